use std::collections::BTreeSet;

use proptest::prelude::*;
use skaki::{
    Bitboard, Board, CastlingTarget, Color, PieceKind, Square,
    analysis::{PieceValues, material_difference},
};

use crate::common::{
    board,
    boards::{after, any_board},
    seeded,
};

const CONVENTIONS: [CastlingTarget; 3] = [
    CastlingTarget::Destination,
    CastlingTarget::Rook,
    CastlingTarget::Both,
];

fn names(squares: Bitboard) -> String {
    Vec::from_iter(squares.into_iter().map(|square| square.to_string())).join(" ")
}

#[test]
fn castling_follows_the_convention_where_that_is_unambiguous() {
    for (first_rank, expected) in [
        (
            "R3K2R w KQ",
            ["c1 d1 f1 g1", "a1 d1 f1 h1", "a1 c1 d1 f1 g1 h1"],
        ),
        (
            "R4K1R w HA",
            ["c1 e1 g1 h1", "a1 e1 g1 h1", "a1 c1 e1 g1 h1"],
        ),
        ("6KR w H", ["f1 h1"; 3]),
    ] {
        let board = board(&format!("4k3/8/8/8/8/8/PPPPPPPP/{first_rank}"));
        let king = board.king(Color::White);
        assert_eq!(
            CONVENTIONS.map(|c| names(board.destinations(king, c))),
            expected
        );
    }
}

#[test]
fn premoves_ignore_the_other_pieces() {
    let premoves = |from| names(Board::START.premove_destinations(from, CastlingTarget::default()));
    assert_eq!(premoves(Square::E7), "e5 d6 e6 f6");
    assert_eq!(premoves(Square::A2), "a3 b3 a4");
    assert_eq!(premoves(Square::C8), "h3 g4 f5 a6 e6 b7 d7");
    assert_eq!(premoves(Square::E8), "d7 e7 f7 c8 d8 f8 g8");
    assert_eq!(premoves(Square::E4), "");
}

#[test]
fn the_material_difference_counts_promoted_pieces() {
    let difference = material_difference(&board("4k3/pp6/2n2b2/8/8/5B2/8/QQ2K3 w"));
    let surplus = |color| PieceKind::ALL.map(|kind| difference.surplus(color, kind));
    assert_eq!(surplus(Color::White), [0, 0, 0, 0, 2, 0]);
    assert_eq!(surplus(Color::Black), [2, 1, 0, 0, 0, 0]);
    assert_eq!(difference.value(&PieceValues::CLASSIC), 1800 - 500);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_destinations_lead_to_all_legal_moves_and_no_others(board in any_board()) {
        let legal = board.legal_moves().into_iter();
        let legal = BTreeSet::from_iter(legal.filter(|mv| matches!(mv.promotion(), None | Some(PieceKind::Queen))));
        for convention in CONVENTIONS {
            let mut found = BTreeSet::new();
            for from in Square::ALL {
                for to in board.destinations(from, convention) {
                    let promoting = |_| board.find_move(from, to, Some(PieceKind::Queen));
                    found.insert(board.find_move(from, to, None).or_else(promoting).unwrap());
                }
            }
            prop_assert_eq!(&found, &legal);
        }
    }

    #[test]
    fn premoves_include_every_reply(board in any_board()) {
        for mv in board.legal_moves().into_iter().take(12) {
            let next = after(board, mv);
            for from in next.by_color(next.turn()) {
                for convention in CONVENTIONS {
                    let missed = next.destinations(from, convention) - board.premove_destinations(from, convention);
                    prop_assert_eq!(missed, Bitboard::EMPTY);
                }
            }
        }
    }
}
