//! One alpha-beta search over one tree, on skaki, gigachess and cozy-chess.
//!
//! Each peer runs twice, with its moves generated in two stages and in one, and its better time counts.

mod libraries;
mod tree;

use libraries::{Cozy, Gigachess, Library, Skaki};
use skaki_peers::{Race, digest, is_wanted, samples, say};
use tree::{Search, Tally};

const DEPTH: u32 = 4;
/// So many of the sampled positions are searched.
const POSITIONS: usize = 50;

fn searcher<L: Library, const STAGED: bool>(fens: &[&str]) -> impl Fn() -> Tally + use<L, STAGED> {
    let boards: Vec<L::Board> = fens.iter().map(|fen| L::read_fen(fen)).collect();
    move || {
        let mut search = Search::<L, STAGED>::new();
        for board in &boards {
            search.run(board, DEPTH);
        }
        search.tally
    }
}

fn checked(search: impl Fn() -> Tally) -> impl Fn() -> u64 {
    move || {
        let tally = search();
        digest(digest(tally.scores, tally.nodes), tally.quiescent_nodes)
    }
}

fn main() {
    let samples = samples();
    let rows = samples.iter().step_by(samples.len().div_ceil(POSITIONS));
    let fens: Vec<&str> = rows.map(|(fen, _)| fen.as_str()).collect();
    let name = format!("alpha-beta, depth {DEPTH}");
    if !is_wanted(&name) {
        return;
    }
    let tally = searcher::<Skaki, true>(&fens)();
    say(&format!(
        "{} positions, {} nodes, {} of them in quiescence",
        fens.len(),
        tally.nodes,
        tally.quiescent_nodes
    ));
    Race::new(name, tally.nodes, "node")
        .enter("skaki", checked(searcher::<Skaki, true>(&fens)))
        .enter("gigachess", checked(searcher::<Gigachess, true>(&fens)))
        .enter(
            "gigachess unstaged",
            checked(searcher::<Gigachess, false>(&fens)),
        )
        .enter("cozy-chess", checked(searcher::<Cozy, true>(&fens)))
        .enter(
            "cozy-chess unstaged",
            checked(searcher::<Cozy, false>(&fens)),
        )
        .run()
        .print();
}
