//! Ids, paths and positions as ways to a node.

use proptest::{prelude::*, sample::Index};
use skaki::{
    Board,
    pgn::{EditError, GameTree, NodeId, NodePath, ParseGameError},
};

use crate::{
    common::{board, seeded},
    trees::support::{at, grow, movetext, plan, tree},
};

#[test]
fn an_id_of_another_tree_is_refused() {
    let ours = tree("1. e4 e5 *");
    for text in ["1. d4 d5 *", "1. e4 e5 *"] {
        let mut other = tree(text);
        for id in ours.mainline().map(|node| node.id()) {
            assert!(other.node(id).is_none());
            assert_eq!(other.delete(id), Err(EditError::NoSuchNode(id)));
            assert_eq!(other.add_san(id, "a3"), Err(EditError::NoSuchNode(id)));
            assert_eq!(other.promote(id), Err(EditError::NoSuchNode(id)));
        }
        assert_eq!(other.root().id(), NodeId::ROOT);
        assert_eq!(movetext(&other), text);
    }
}

#[test]
fn clones_share_ids_until_they_differ() {
    let mut game = tree("1. e4 *");
    let (e4, mut copy) = (game.end().id(), game.clone());
    assert_eq!(game.add_san(e4, "e5"), copy.add_san(e4, "e5"));
    let (c5, c6) = (game.add_san(e4, "c5"), copy.add_san(e4, "c6"));
    assert!(copy.node(c5.unwrap()).is_none() && game.node(c6.unwrap()).is_none());
}

#[test]
fn a_path_tells_repeated_moves_apart() {
    let game = tree("1. e4 (1. d4 --) (1. e4 c5) e5 *");
    let paths = Vec::from_iter(game.nodes().map(|node| node.path().to_string()));
    let expected = "|e2e4|e2e4 e7e5|d2d4|d2d4 0000|e2e4:2|e2e4:2 c7c5";
    assert_eq!(paths.join("|"), expected);
    for (node, path) in game.nodes().zip(paths) {
        assert_eq!(at(&game, &path), node.id());
    }
    for absent in ["e2e4:3", "e2e4 c7c5", "N@f3", "a7a8k"] {
        assert!(game.node_at(&absent.parse().unwrap()).is_none());
    }
    for text in [
        "e4", "e2e4:1", "e2e4:0", "e2e4:", "E2E4", "e2e9", "é2e", "e2e4x",
    ] {
        assert!(text.parse::<NodePath>().is_err(), "{text}");
    }
}

#[test]
fn a_path_is_taken_apart_and_put_together() {
    let game = tree("1. e4 (1. e4 -- 2. Nf3 -- 3. Be2 -- 4. O-O) *");
    let last = game.nodes().last().unwrap();
    let path = last.path();
    assert_eq!((path.len(), last.line().len()), (7, 7));
    for (node, mv) in last.line().zip(path.moves()) {
        let parent = node.parent().unwrap();
        assert_eq!(mv.resolve(&parent.board()), Ok(node.mv()));
        assert_eq!(node.path().parent(), Some(parent.path()));
        assert!(path.starts_with(&node.path()) && !parent.path().starts_with(&node.path()));
    }
    assert!(!path.starts_with(&game.end().path()));
    assert_eq!(game.root().path().parent(), None);
    assert_eq!(path.parent().unwrap().child(last.mv().unwrap()), path);
    assert_eq!(
        at(&game, &path.to_string().replace("e1g1", "e1h1")),
        last.id()
    );
}

#[test]
fn a_part_keeps_the_tags_that_still_hold() {
    let game = tree(
        "[White \"A\"][Result \"1-0\"][PlyCount \"2\"][Termination \"normal\"] {r} 1. e4 $1 {a} (1. d4 {b} d5 (1... f5)) e5 1-0",
    );
    assert_eq!(game.subtree(NodeId::ROOT).as_ref(), Ok(&game));
    let part = game.subtree(at(&game, "e2e4")).unwrap();
    let names = Vec::from_iter(part.tags().iter().map(|(name, _)| name));
    assert_eq!(names, ["White", "Result", "Termination", "SetUp", "FEN"]);
    assert_eq!(movetext(&part), "{ a } 1... e5 1-0");
    assert_eq!(
        game.single_line(at(&game, "d2d4")),
        Ok(tree("[White \"A\"][Result \"*\"] {r} 1. d4 {b} d5 *"))
    );
}

#[test]
fn a_position_is_found_whatever_its_counters() {
    let game = tree("1. Nf3 (1. Nc3 Nc6 2. Nb1 Nb8) Nf6 2. Ng1 Ng8 3. e4 *");
    let plies = |board| Vec::from_iter(game.find_position(&board).map(|node| node.ply()));
    assert_eq!(plies(Board::START), [0, 4, 4]);
    assert_eq!(plies(board("4k3/8/8/8/8/8/8/4K3 w - - 0 1")), [0; 0]);
}

#[test]
fn a_text_parses_if_it_is_one_game() {
    let parse = |text: &str| text.parse::<GameTree>().unwrap_err();
    assert_eq!(parse(" \n"), ParseGameError::NoGame);
    assert!(matches!(parse("1. e4 e4 *"), ParseGameError::Broken(_)));
    let second = parse("1. e4 *\n\n1. d4 *");
    assert!(matches!(second, ParseGameError::SecondGame(place) if place.line() == 3));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn deleting_leaves_the_other_nodes_as_they_were(plan in plan(), doomed in any::<[Index; 8]>()) {
        let mut game = grow(Board::START, &plan, "c");
        // This line passes two stored boards.
        let shuffle = game.add_movetext(NodeId::ROOT, &"Nf3 Nf6 Ng1 Ng8 ".repeat(9)).unwrap().0;
        game.annotations_mut(shuffle).unwrap().set_prose("far");
        let whole = game.clone();
        for doomed in doomed {
            let ids = Vec::from_iter(game.nodes().map(|node| node.id()));
            let Some(gone) = whole.node(*doomed.get(&ids)).filter(|node| node.ply() > 0) else { continue };
            let path = format!("{} ", gone.path());
            game.delete(gone.id()).unwrap();
            for old in ids.iter().flat_map(|&id| whole.node(id)) {
                let said = |node: skaki::pgn::Node<'_>| (node.path(), node.board(), node.annotations().clone());
                let stays = !format!("{} ", old.path()).starts_with(&path);
                prop_assert_eq!(game.node(old.id()).map(said), stays.then(|| said(old)));
            }
            prop_assert_eq!(&tree(&game.to_string()), &game);
        }
        let new = game.add_null_move(NodeId::ROOT).unwrap();
        prop_assert!(game.node(new).is_some() && whole.nodes().all(|node| node.id() < new));
    }

    #[test]
    fn a_part_reads_back_and_adds_nothing_to_its_whole(number in 0..960u16, plan in plan(), node: Index) {
        let game = grow(Board::chess960(number.into()).unwrap(), &plan, "c");
        let node = *node.get(&Vec::from_iter(game.nodes()));
        let (subtree, line) = (game.subtree(node.id()).unwrap(), game.single_line(node.id()).unwrap());
        prop_assert_eq!(subtree.end().board(), line.end().board());
        prop_assert_eq!(line.nodes().count(), 1 + node.ply() + subtree.end().ply());
        for (part, start) in [(subtree, node.id()), (line, NodeId::ROOT)] {
            prop_assert_eq!(&tree(&part.to_string()), &part);
            let mut whole = game.clone();
            whole.merge_at(start, part.root()).unwrap();
            prop_assert_eq!(&whole, &game);
        }
    }

    #[test]
    fn paths_survive_promoting_and_saving(plan in plan(), promoted: Index) {
        let mut game = grow(Board::START, &plan, "c");
        let nodes = Vec::from_iter(game.nodes().map(|node| (node.id(), node.path().to_string(), node.board())));
        game.make_mainline(promoted.get(&nodes).0).unwrap();
        let saved = tree(&game.to_string());
        for (_, path, board) in nodes {
            let id = at(&saved, &path);
            prop_assert_eq!(saved.node(id).unwrap().board(), board);
            prop_assert!(saved.find_position(&board).any(|node| node.id() == id));
        }
    }
}
