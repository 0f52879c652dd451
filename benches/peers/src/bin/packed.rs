//! Unpacking games and positions, beside reading them from PGN and FEN with skaki's own readers.
//!
//! Both sides check that every move is legal. The PGN side leaves the tags unread.

use std::hint::black_box;

use skaki::{
    Board, Move,
    binary::{self, MoveUnpacker},
    pgn::{Event, Reader, Replay},
};
use skaki_peers::{Race, collections, digest, is_wanted, samples};

fn main() {
    if is_wanted("game") {
        race_games(&collections()[0].text);
    }
    if is_wanted("position") {
        race_positions(&samples());
    }
}

fn moves(replay: &mut Replay<'_>) -> impl Iterator<Item = Move> {
    replay.filter_map(|event| match event.expect("the corpus has no errors") {
        Event::Move(mv) => Some(mv),
        _ => None,
    })
}

#[inline(always)]
fn digest_moves(mut sum: u64, moves: impl Iterator<Item = Move>) -> u64 {
    for mv in moves {
        sum = digest(sum, mv.to_u16().into());
    }
    sum
}

fn race_games(text: &[u8]) {
    let start = Board::default();
    let pack = |game: skaki::pgn::RawGame<'_>| {
        binary::pack_moves(&start, moves(&mut game.mainline())).unwrap()
    };
    let packed: Vec<Vec<u8>> = Reader::new().stream(text).map(pack).collect();
    let unpack = |bytes: &Vec<u8>| binary::unpack_moves(&start, bytes).unwrap();
    let plies: usize = packed.iter().map(|bytes| unpack(bytes).len()).sum();
    let size: usize = packed.iter().map(Vec::len).sum();
    println!(
        "{} games, {plies} plies, {:.3} bytes a ply",
        packed.len(),
        size as f64 / plies as f64
    );

    Race::new("game replay", plies as u64, "ply")
        .enter("packed", || {
            black_box(&packed).iter().fold(0, |sum, bytes| {
                let mut game = MoveUnpacker::new(&start, bytes).unwrap();
                digest_moves(sum, game.by_ref().map(Result::unwrap)) ^ game.board().position_hash()
            })
        })
        .enter("PGN", || {
            Reader::new().stream(black_box(text)).fold(0, |sum, game| {
                let mut replay = game.mainline();
                digest_moves(sum, moves(&mut replay)) ^ replay.board().position_hash()
            })
        })
        .run()
        .print();
}

fn race_positions(samples: &[(String, String)]) {
    let fens = Vec::from_iter(samples.iter().map(|(fen, _)| fen.as_str()));
    let parse = |fen: &&str| fen.parse::<Board>().unwrap();
    let packed: Vec<_> = fens
        .iter()
        .map(|fen| binary::pack_board(&parse(fen)))
        .collect();
    let size: usize = packed.iter().map(|bytes| bytes.len()).sum();
    println!(
        "{} positions, {:.1} bytes each",
        fens.len(),
        size as f64 / fens.len() as f64
    );

    let observe = |sum, board: Board| digest(sum, black_box(&board).position_hash());
    Race::new("position read", fens.len() as u64, "position")
        .enter("packed", || {
            packed
                .iter()
                .map(|bytes| binary::unpack_board(bytes).unwrap())
                .fold(0, observe)
        })
        .enter("FEN", || fens.iter().map(parse).fold(0, observe))
        .run()
        .print();
}
