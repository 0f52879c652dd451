//! Any bytes as PGN, of any variant and in any encoding: whole, chunked and split reads agree, and what is written reads back equal.

#![no_main]

mod lots;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/pgn/support.rs"]
mod support;
#[path = "../../tests/pgn/variant_ways.rs"]
mod variant_ways;
#[path = "../../tests/pgn/ways.rs"]
mod ways;

use libfuzzer_sys::fuzz_target;
use lots::Lots;
use skaki::{
    Game, Rules,
    pgn::{self, GameTree, Limits, Reader, Writer},
    winnability::Budget,
};
use support::{Reading, read_chunked, read_whole};

const LABELS: [&str; 7] = [
    "windows-1251",
    "windows-1253",
    "shift_jis",
    "euc-jp",
    "gb18030",
    "utf-8",
    "utf-16le",
];

fuzz_target!(|bytes: &[u8]| {
    let mut lots = Lots::new(bytes);
    let (chunk, batch) = (1 + lots.below(70), lots.below(300));
    let reader = match lots.below(8) {
        0 => Reader::new().strict(),
        1 => Reader::new().limits(
            Limits::new()
                .game_bytes(batch)
                .variation_depth(2)
                .warnings(3),
        ),
        2 => Reader::new().charset(LABELS[lots.below(LABELS.len())].parse().unwrap()),
        3 => Reader::new().chess960(),
        _ => Reader::new(),
    };
    let first_tree = || pgn::games(bytes).flatten().next();
    match lots.below(16) {
        0..3 => assert_eq!(
            read_chunked(&reader, bytes, &[chunk]),
            read_whole(&reader, bytes)
        ),
        3 => assert_eq!(
            read_pulled(&reader, bytes, chunk),
            read_whole(&reader, bytes)
        ),
        4 => ways::assert_batches_agree(&reader, bytes, batch, chunk),
        5 | 6 => ways::assert_stream_and_tree_agree(bytes),
        7 | 8 => variant_ways::assert_variants_agree(bytes),
        9 | 10 => first_tree().iter().for_each(check_export),
        11 => first_tree().iter().for_each(check_conversion),
        12 => first_tree().iter().for_each(read_commands),
        _ => reader
            .variants()
            .stream(bytes)
            .for_each(|game| _ = game.replay().finish()),
    }
});

fn read_pulled(reader: &Reader, bytes: &[u8], chunk: usize) -> Vec<Reading> {
    let mut chunks = bytes.chunks(chunk);
    let pulled = reader.stream_from(|buffer| {
        let chunk = chunks.next().unwrap_or_default();
        buffer[..chunk.len()].copy_from_slice(chunk);
        Ok::<_, ()>(chunk.len())
    });
    pulled.flatten().map(Reading::from).collect()
}

fn check_export(tree: &GameTree) {
    let text = Writer::export().display(tree).to_string();
    let read = support::game(&text);
    let boards =
        |tree: &GameTree| Vec::from_iter(tree.nodes().map(|node| (node.ply(), node.board())));
    assert_eq!(boards(&read), boards(tree), "{text}");
}

fn read_commands(tree: &GameTree) {
    for node in tree.nodes() {
        let commands = node.annotations().commands();
        _ = (
            commands.clock(),
            commands.eval(),
            commands.arrows(),
            commands.highlights(),
        );
    }
}

fn check_conversion(tree: &GameTree) {
    let rules = Rules::FIDE.with_budget(Budget::from_nodes(100));
    if let Ok((game, _)) = Game::from_pgn_under(tree, rules) {
        let saved = support::game(game.to_pgn().to_string());
        let (resumed, omissions) = Game::from_pgn(&saved).expect("a saved game opens");
        assert_eq!(
            (resumed.board(), resumed.outcome()),
            (game.board(), game.outcome())
        );
        assert_eq!(omissions, []);
    }
}
