//! Merging trees and pasting movetext.

use proptest::prelude::*;
use skaki::{
    Board,
    pgn::{EditError, GameTree, NodeId, WarningKind},
};

use crate::{
    common::seeded,
    trees::support::{at, grow, movetext, plan, prose, tree},
};

#[test]
fn only_what_is_equal_is_a_repeat() {
    for [ours, theirs, merged] in [
        ["e4 e5", "e4 c5 (e5 Nf3)", "1. e4 e5 (1... c5) 2. Nf3"],
        ["e4 $1 {a}", "e4 $14 $1 {a} {b}", "1. e4 $1 $14 { a } { b }"],
        ["e4 {not good}", "e4 {good}", "1. e4 { not good } { good }"],
        ["e4 {a b}", "e4 {a\nb}", "1. e4 { a b }"],
        ["e4 {a} {b}", "e4 {a b}", "1. e4 { a } { b } { a b }"],
        [
            "e4 {It is a myth that 2. Qh5 wins.}",
            "e4 {Qh5 wins.}",
            "1. e4 { It is a myth that 2. Qh5 wins. } { Qh5 wins. }",
        ],
        [
            "e4 {Play 2. Nf3. Avoid 2. f4.}",
            "e4 {Play 2. f4. Avoid 2. Nf3.}",
            "1. e4 { Play 2. Nf3. Avoid 2. f4. } { Play 2. f4. Avoid 2. Nf3. }",
        ],
        [
            "e4 {[%eval 0.3,40]}",
            "e4 {[%eval -1.0,5] a}",
            "1. e4 { [%eval 0.3,40] } { a }",
        ],
        [
            "e4 {[%eval 0.3,40]}",
            "e4 {[%eval 0.1]}",
            "1. e4 { [%eval 0.3,40] }",
        ],
        [
            "e4 {[%eval 0.3]}",
            "e4 {[%eval ?]}",
            "1. e4 { [%eval 0.3] }",
        ],
        [
            "e4 {[%eval 0.3,5]}",
            "e4 {[%eval 0.1,40]}",
            "1. e4 { [%eval 0.1,40] }",
        ],
        [
            "e4 {[%eval 0.3]}",
            "e4 {[%eval 0.1]}",
            "1. e4 { [%eval 0.1] }",
        ],
        [
            "e4 {[%by A]} {[%by B]} {a}",
            "e4 {[%by C]}",
            "1. e4 { [%by C] } { a }",
        ],
        [
            "e4 (a3)",
            "e4 (d4) {or} (c4)",
            "1. e4 (1. a3) (1. d4) { or } (1. c4)",
        ],
        [
            "e4 {A. B! C}",
            "e4 {B!} {A.} {B}",
            "1. e4 { A. B! C } { B! } { A. } { B }",
        ],
        ["e4 {[%wdl 1] a}", "e4 {[%wdl 2]}", "1. e4 { [%wdl 2] a }"],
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
            "1. e4 { [%by A] [%by B] }",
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
fn a_chapter_joins_the_tree_where_it_starts() {
    let whole = tree("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 {again} d5 (3... c5 {a} 4. c4) 4. g3 *");
    let chapter = whole
        .subtree(at(&whole, "g1f3 g8f6 f3g1 f6g8 g1f3"))
        .unwrap();
    let mut game = tree("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 *");
    let end = game.merge(&chapter).unwrap();
    assert_eq!((&game, end), (&whole, game.end().id()));

    let mut game = tree("1. e4 (1. Nf3) *");
    game.merge(&chapter).unwrap();
    assert_eq!(
        movetext(&game),
        "1. e4 (1. Nf3 { again } 1... d5 (1... c5 { a } 2. c4) 2. g3) *"
    );
}

#[test]
fn a_move_with_many_comments_sees_the_edits_between_merges() {
    let said = |number: usize| {
        tree(&format!(
            "1. e4 {{[%clk {number}] [%cal Ga1a{}] No. {number}}} *",
            2 + number % 7
        ))
    };
    let mut game = said(0);
    let e4 = game.end().id();
    for number in (0..40).chain(0..40) {
        game.merge(&said(number)).unwrap();
    }
    let notes = game.annotations_mut(e4).unwrap();
    let commands = notes.commands();
    assert_eq!(
        (
            notes.comments.len(),
            commands.get("clk"),
            commands.arrows().unwrap().len()
        ),
        (40, Ok(Some("39")), 7)
    );
    notes.comments.remove(0);
    game.merge(&said(0)).unwrap();
    let last = game.end().annotations().comments.last().unwrap();
    assert_eq!(last.as_str(), "[%clk 0] [%cal Ga1a2] No. 0");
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
