//! Following a live game.

use proptest::{prelude::*, sample::Index};
use skaki::{
    Board, Color, GameResult, Score,
    pgn::{EditError, GameTree, Nag, Node, NodeId},
};

use crate::{
    common::seeded,
    trees::support::{at, grow, movetext, plan, prose, tree},
};

/// Follows the feed through its `states`; the user pastes `added` into the first.
fn followed(states: &[&str], added: &str) -> String {
    let states = Vec::from_iter(states.iter().map(|state| tree(&format!("{state} *"))));
    let mut game = states[0].clone();
    game.add_movetext(NodeId::ROOT, added).unwrap();
    for pair in states.windows(2) {
        assert_eq!(game.follow(&pair[0], &pair[1]), Ok(game.end().id()));
        assert_eq!(tree(&game.to_string()), game);
    }
    movetext(&game).replace(" *", "")
}

#[test]
fn the_feeds_corrections_are_made_and_the_users_work_stays() {
    for (states, added, expected) in [
        (&["e4 e6 d4", "e4 e5"][..], "", "1. e4 e5"),
        (&["e4 e6 d4", "e4"], "e4 {mine}", "1. e4 { mine }"),
        (
            &["e4 e6 {feed} d4", "e4 e5"],
            "e4 e6 {mine}",
            "1. e4 e5 (1... e6 { mine })",
        ),
        (&["e4 e6", "e4"], "e4 e6 d4", "1. e4 (1. e4 e6 2. d4)"),
        (
            &["e4 $2 {God}", "e4 $1 {Good}", "e4 $1 {Best}"],
            "e4 $14 {mine}",
            "1. e4 $14 $1 { mine } { Best }",
        ),
        (
            &["e4 {[%clk 9] a}", "e4 {[%clk 8] a}"],
            "e4 {mine}",
            "1. e4 { a } { mine } { [%clk 8] }",
        ),
        (
            &["e4 {[%cal Ga1a2]}", "e4 {[%cal Gc1c2]}"],
            "e4 {[%cal Rb1b2]}",
            "1. e4 { [%cal Rb1b2] } { [%cal Gc1c2] }",
        ),
        (
            &["e4 e5", "e4 e5"],
            "e4 e5 f4 exf4",
            "1. e4 e5 (1... e5 2. f4 exf4)",
        ),
        (
            &["e4 e5", "e4 e5", "e4 e5", "e4 e5 Nf3"],
            "e4 e5 f4 exf4",
            "1. e4 e5 2. Nf3 (2. f4 exf4)",
        ),
        (
            &["e4 e5", "e4 e5 f4"],
            "e4 e5 f4 exf4",
            "1. e4 e5 2. f4 (2. f4 exf4)",
        ),
        (
            &["e4 e5 (c5 Nf3)", "e4 c5 (e5)"],
            "e4 {mine}",
            "1. e4 { mine } 1... c5 (1... e5)",
        ),
        (
            &["e4 (e4 c5)", "e4 (e4 c5) e5"],
            "e4 {mine}",
            "1. e4 { mine } (1. e4 c5) 1... e5",
        ),
    ] {
        assert_eq!(followed(states, added), expected, "{states:?}");
    }
}

#[test]
fn what_the_user_deleted_or_set_stays_so() {
    let previous = tree("1. e4 $1 {[%eval 0.1] chatter} (1. d4) e5 *");
    let next = tree("1. e4 $1 {[%eval 0.2] [%clk 9] chatter} (1. d4) e5 2. Nf3 *");
    let mut game = previous.clone();
    let notes = game.annotations_mut(at(&previous, "e2e4")).unwrap();
    notes.nags = vec![Nag::DUBIOUS];
    notes.set_prose("");
    notes.set_eval(Some(Score::centipawns(Color::White, 50).into()));
    for path in ["d2d4", "e2e4 e7e5"] {
        game.delete(at(&game, path)).unwrap();
    }
    game.follow(&previous, &next).unwrap();
    assert_eq!(
        movetext(&game),
        "1. e4 $6 { [%eval 0.50] } { [%clk 9] } 1... e5 2. Nf3 *"
    );
}

#[test]
fn tags_and_results_are_corrected() {
    let previous =
        tree("[White \"Tall\"][Round \"1\"][Result \"1-0\"][Termination \"normal\"] 1. e4 1-0");
    let next = tree("[White \"Tal\"][Round \"1\"][Result \"*\"][ECO \"B00\"] 1. e4 *");
    let mut game = previous.clone();
    game.set_tag("Annotator", "Me").unwrap();
    game.set_tag("Round", "1.2").unwrap();
    game.follow(&previous, &next).unwrap();
    let expected =
        "[White \"Tal\"][Round \"1.2\"][Result \"*\"][Annotator \"Me\"][ECO \"B00\"] 1. e4 *";
    assert_eq!(game, tree(expected));
    game.follow(&next, &previous).unwrap();
    assert_eq!(game.result(), Some(GameResult::WhiteWins));

    let (before, other) = (game.clone(), GameTree::from_position(game.end().board()));
    assert_eq!(game.follow(&next, &other), Err(EditError::OtherPosition));
    assert_eq!(game, before);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_followed_game_is_the_feeds_with_all_of_the_users(
        first in plan(),
        changes in prop::collection::vec((any::<(Index, Index, Index)>(), plan()), 1..5),
    ) {
        let (mut plan, mut previous) = (first.clone(), grow(Board::START, &first, "f"));
        let (mut game, mut own) = (previous.clone(), Vec::new());
        for (round, ((kept, node, mv), more)) in changes.into_iter().enumerate() {
            let node = *node.get(&Vec::from_iter(game.nodes()));
            let (mut id, moves) = (node.id(), node.board().legal_moves());
            if !moves.is_empty() {
                id = game.add_move(id, *mv.get(&moves)).unwrap();
            }
            game.annotations_mut(id).unwrap().comments.push(format!("user{round}").into());
            own.push((id, game.node(id).unwrap().board(), format!("user{round}")));

            plan.splice(1 + kept.index(plan.len()).., more.into_iter().take(round * 3));
            let next = grow(Board::START, &plan, "f");
            game.follow(&previous, &next).unwrap();

            let said = |node: Node<'_>| (node.mv(), node.annotations().commands().clock());
            prop_assert!(game.mainline().map(said).eq(next.mainline().map(said)));
            for (id, board, text) in &own {
                let node = game.node(*id).unwrap();
                prop_assert!(node.board() == *board && node.annotations().prose().contains(text));
            }
            let (mut found, mut all) = (prose(&game), prose(&next));
            all.extend(own.iter().map(|(.., text)| text.clone()));
            found.sort();
            all.sort();
            prop_assert_eq!(found, all);
            prop_assert_eq!(&tree(&game.to_string()), &game);
            previous = next;
        }
    }
}
