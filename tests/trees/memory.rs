//! What a tree takes, and that deleted nodes give their memory back.

use skaki::pgn::{GameTree, NodeId, Writer};

use crate::heap::{ALLOCATIONS, HELD, MOST};

const MOVES: usize = 20_000;

#[test]
fn adding_and_deleting_in_turn_does_not_grow_a_tree() {
    let (before, mut game) = (HELD.get(), GameTree::new());
    for _ in 0..MOVES {
        let id = game.add_san(NodeId::ROOT, "e4").unwrap();
        game.annotations_mut(id).unwrap().set_prose("again");
        game.delete(id).unwrap();
    }
    assert!(HELD.get() - before < 1000);
}

#[test]
fn a_large_tree_shrinks_around_its_newest_node() {
    let (before, mut game) = (HELD.get(), GameTree::new());
    let pass = |node, _| game.add_null_move(node).unwrap();
    (0..MOVES).fold(NodeId::ROOT, pass);
    let newest = game.add_san(NodeId::ROOT, "e4").unwrap();
    assert!(HELD.get() - before > 40 * MOVES as isize);
    game.delete(game.mainline().next().unwrap().id()).unwrap();
    assert!(HELD.get() - before < 1000);
    assert_eq!(game.end().id(), newest);
}

/// With the default limit of two million tokens, this keeps a game well under 1 GB.
#[test]
fn no_token_takes_more_than_300_bytes_to_read_and_write() {
    // Just over a power of two, where a vector has the most room to spare.
    const COUNT: usize = (1 << 13) + 1;
    for (start, piece, tokens) in [
        ("", "-- ", 1),
        ("", "--! ", 2),
        ("", "-- {} ", 2),
        ("", "-- {}{} ", 3),
        ("", "{}", 1),
        ("e4 ", "(e4){}", 4),
        ("", "[A \"#\"]\n", 1),
        ("", "[A# \"b\"]\n", 1),
    ] {
        let pieces =
            String::from_iter((0..COUNT).map(|number| piece.replace('#', &number.to_string())));
        let text = format!("[Event \"?\"]\n{start}{}*", pieces);
        let before = HELD.get();
        MOST.set(before);
        let game: GameTree = text.parse().unwrap();
        assert!(!Writer::export().display(&game).to_string().is_empty());
        let bytes = (MOST.get() - before) as usize / (COUNT * tokens);
        assert!(bytes <= 300, "{bytes} bytes a token of {piece}");
    }
}

#[test]
fn a_merge_allocates_for_what_it_brings_and_not_for_what_is_there() {
    let said = |number| -> GameTree {
        format!("1. e4 {{[%clk {number}] No. {number}.}} *")
            .parse()
            .unwrap()
    };
    let mut game = GameTree::new();
    let mut cost = |numbers: std::ops::Range<usize>| {
        let before = ALLOCATIONS.get();
        numbers.for_each(|number| _ = game.merge(&said(number)).unwrap());
        ALLOCATIONS.get() - before
    };
    let [early, _, late] = [0..100, 100..1000, 1000..1100].map(&mut cost);
    assert!(late < 2 * early, "{early} allocations, and then {late}");
}
