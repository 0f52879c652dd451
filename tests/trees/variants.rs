//! The same tree, edits and writer for the variants.

use proptest::prelude::*;
use skaki::{
    Board,
    pgn::{self, EditError, ErrorKind, GameTree, NodeId, Reader, Writer},
    variant::{Position, Variant},
};

use crate::{
    common::seeded,
    trees::support::{grow, movetext, plan},
};

#[test]
fn a_mixed_file_needs_the_variants_position() {
    let text = "[Event \"a\"]\n\n1. e4 *\n\n[Variant \"Antichess\"]\n\n1. e3 b5 2. Bxb5 *\n\n";
    let games: Result<Vec<_>, _> = Reader::new().variants().games(text).collect();
    let written = String::from_iter(games.unwrap().iter().map(GameTree::to_string));
    assert_eq!(written, text);
    let refused = pgn::games(text).last().unwrap().unwrap_err();
    assert_eq!(refused.error().kind(), &ErrorKind::UnsupportedVariant);
}

#[test]
fn drops_are_pasted_addressed_and_written() {
    let mut game = GameTree::from_position(Position::new(Variant::Crazyhouse));
    let pasted = game.add_movetext(NodeId::ROOT, "e4 d5 exd5 Qxd5 @e4 (Q@e4)");
    let path = game.node(pasted.unwrap().0).unwrap().path().to_string();
    assert_eq!(path, "e2e4 d7d5 e4d5 d8d5 P@e4");
    let found = game.node_at(&path.parse().unwrap()).unwrap();
    assert_eq!(found.id(), game.end().id());
    assert_eq!(
        movetext(&game),
        "1. e4 d5 2. exd5 Qxd5 3. P@e4 { (Q@e4) } *"
    );
    assert_eq!(game.remove_tag("Variant"), Err(EditError::SetupTag));
    let standard = GameTree::from_position(Position::from(Board::START));
    assert_eq!(game.merge(&standard), Err(EditError::OtherPosition));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_variants_tree_reads_back(variant in prop::sample::select(Variant::ALL.to_vec()), opening in plan(), plan in plan()) {
        let middle = grow(Position::new(variant), &opening, "o").nodes().max_by_key(|node| node.ply()).unwrap().board();
        for start in [Position::new(variant), middle] {
            let game = grow(start, &plan, "c");
            prop_assert_eq!(&game.to_string().parse::<GameTree<Position>>().unwrap(), &game);
            let export: GameTree<Position> = Writer::export().display(&game).to_string().parse().unwrap();
            prop_assert!(export.nodes().map(|node| node.board()).eq(game.nodes().map(|node| node.board())));
        }
    }

    #[test]
    fn standard_chess_is_written_alike_on_either_position(plan in plan()) {
        let text = grow(Board::START, &plan, "c").to_string();
        prop_assert_eq!(text.parse::<GameTree<Position>>().unwrap().to_string(), text);
    }
}
