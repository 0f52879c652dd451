//! Merging trees and pasting movetext.

use proptest::prelude::*;
use skaki::{
    Board,
    pgn::{EditError, GameTree, NodeId, WarningKind},
};

use crate::{
    common::seeded,
    support::{at, grow, movetext, plan, prose, tree},
};

#[test]
fn nothing_is_said_twice() {
    for [ours, theirs, merged] in [
        ["e4 e5", "e4 c5 (e5 Nf3)", "1. e4 e5 (1... c5) 2. Nf3"],
        ["e4 $1 {a}", "e4 $14 $1 {a} {b}", "1. e4 $1 $14 { a } { b }"],
        ["e4 {not good}", "e4 {good}", "1. e4 { not good } { good }"],
        ["e4 {a b}", "e4 {a\nb}", "1. e4 { a b }"],
        ["e4 {a} {b}", "e4 {a b}", "1. e4 { a } { b }"],
        ["e4 {a b}", "e4 {a} {b}", "1. e4 { a b }"],
        [
            "e4 {A. B! C}",
            "e4 {B!} {A.} {B}",
            "1. e4 { A. B! C } { B }",
        ],
        [
            "e4 {[%wdl 1] a}",
            "e4 {[%wdl 2]}",
            "1. e4 { a } { [%wdl 2] }",
        ],
        ["1. {a} e4", "e4 {a}", "1. { a } e4"],
        ["{a} e4", "{a} {b} e4", "{ a } { b } 1. e4"],
        ["e4 {a}", "e4 {a [%clk 9]}", "1. e4 { a } { [%clk 9] }"],
        [
            "e4 {[%clk 9] a}",
            "e4 {[%clk 8] b}",
            "1. e4 { [%clk 8] a } { b }",
        ],
        [
            "e4 {[%cal Ga1a2,Ob1b2]}",
            "e4 {[%cal Rc1c2,Ga1a2]}",
            "1. e4 { [%cal Ga1a2,Ob1b2,Rc1c2] }",
        ],
        [
            "e4 {[%by A]}",
            "e4 {[%by A] [%by B]}",
            "1. e4 { [%by A] } { [%by B] }",
        ],
        [
            "e4 (e4 c5) e5",
            "e4 (e4 c6) e5",
            "1. e4 (1. e4 c5 (1... c6)) 1... e5",
        ],
    ] {
        let (mut game, other) = (tree(&format!("{ours} *")), tree(&format!("{theirs} *")));
        for _ in 0..2 {
            let end = game.merge(&other).unwrap();
            assert_eq!(movetext(&game), format!("{merged} *"));
            assert_eq!(game.node(end).unwrap().path(), other.end().path());
        }
    }
}

#[test]
fn a_transposition_is_merged_at_its_node() {
    let (mut game, other) = (tree("1. d4 e6 2. c4 *"), tree("1. c4 e6 2. d4 {a} d5 *"));
    let (end, before) = (game.end().id(), game.clone());
    assert_eq!(
        game.merge_at(end, other.end()),
        Err(EditError::OtherPosition)
    );
    let elsewhere = GameTree::from_position(other.end().board());
    assert_eq!(game.merge(&elsewhere), Err(EditError::OtherPosition));
    assert_eq!(game, before);
    let same = other.find_position(&game.end().board()).next().unwrap();
    game.merge_at(end, same).unwrap();
    assert_eq!(movetext(&game), "1. d4 e6 2. c4 { a } 2... d5 *");
}

#[test]
fn movetext_is_pasted_whole_or_not_at_all() {
    let mut game = tree("1. e4 e5 2. Nf3 *");
    let (e4, before) = (at(&game, "e2e4"), game.clone());
    for (text, place) in [("c5\n2. Ke3", (2, 4)), ("oops c5", (1, 1))] {
        let Err(EditError::Movetext(error)) = game.add_movetext(e4, text) else {
            panic!("{text} has an error");
        };
        assert_eq!((error.place().line(), error.place().column()), place);
    }
    assert_eq!(game.add_movetext(e4, ""), Ok((e4, vec![])));
    assert_eq!(game, before);

    let (end, warnings) = game.add_movetext(e4, "{Or} 1... c5 5. c3 1-0").unwrap();
    assert_eq!(end, at(&game, "e2e4 c7c5 c2c3"));
    let kinds = Vec::from_iter(warnings.iter().map(|warning| warning.kind()));
    assert_eq!(kinds, [&WarningKind::MoveNumber { expected: 2 }]);
    game.add_movetext(NodeId::ROOT, "e4 e5 Nf3 Nc6").unwrap();
    assert_eq!(
        movetext(&game),
        "1. e4 e5 ({ Or } 1... c5 2. c3) 2. Nf3 Nc6 *"
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_merged_tree_has_all_of_both_once(ours in plan(), shared in 0..4usize, mut theirs in plan()) {
        theirs.splice(..0, ours[..shared].iter().cloned());
        let (a, b) = (grow(Board::START, &ours, "a"), grow(Board::START, &theirs, "b"));
        let mut merged = a.clone();
        merged.merge(&a).unwrap();
        prop_assert_eq!(&merged, &a);

        merged.merge(&b).unwrap();
        let (mut all, mut found) = ([prose(&a), prose(&b)].concat(), prose(&merged));
        all.sort();
        found.sort();
        prop_assert_eq!(found, all);
        for node in a.nodes().chain(b.nodes()) {
            prop_assert_eq!(merged.node_at(&node.path()).map(|node| node.board()), Some(node.board()));
        }
        for notes in merged.nodes().map(|node| node.annotations()) {
            prop_assert!(notes.comments.iter().filter(|comment| comment.as_str().contains("%clk")).count() < 2);
        }
        let once = merged.clone();
        merged.merge(&b).unwrap();
        prop_assert_eq!(merged, once);
    }
}
