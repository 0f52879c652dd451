//! Endings like those of real games are decided within a small budget.

use proptest::{collection::vec, prelude::*, sample::select};
use skaki::{
    Board, Color, Piece,
    PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook},
    Setup, Square,
};

use crate::{
    common::{board, seeded},
    winnability::{SMALL_BUDGET, can_mate},
};

/// The kings and the given pieces of White and Black, on random squares.
fn ending(
    white: impl Strategy<Value = Vec<PieceKind>>,
    black: impl Strategy<Value = Vec<PieceKind>>,
) -> impl Strategy<Value = Board> {
    let squares = vec(select(&Square::ALL[..]), 12);
    let turn = select(&Color::ALL[..]);
    (white, black, squares, turn).prop_filter_map(
        "not playable",
        |(white, black, squares, turn)| {
            let sides = Color::ALL.into_iter().zip([white, black]);
            let pieces = sides.flat_map(|(color, kinds)| {
                kinds
                    .into_iter()
                    .chain([King])
                    .map(move |kind| Piece::new(color, kind))
            });
            let mut setup = Setup::EMPTY;
            for (piece, square) in pieces.zip(squares) {
                setup.put(square, piece);
            }
            setup.set_turn(turn);
            Board::try_from(setup).ok()
        },
    )
}

fn any_kinds(most: usize) -> impl Strategy<Value = Vec<PieceKind>> {
    vec(
        select(&[Pawn, Pawn, Knight, Bishop, Rook, Queen][..]),
        0..=most,
    )
}

proptest! {
    #![proptest_config(ProptestConfig { max_local_rejects: u32::MAX, ..seeded(3000) })]

    #[test]
    fn a_sparse_ending_is_soon_decided(board in ending(any_kinds(3), any_kinds(3))) {
        for side in Color::ALL {
            prop_assert!(can_mate(&board, side, SMALL_BUDGET).is_some(), "{side} in {board}");
        }
    }

    #[test]
    fn so_is_one_with_only_minor_pieces_to_mate_with(
        board in ending(vec(select(&[Knight, Bishop][..]), 1..=2), any_kinds(5)),
    ) {
        prop_assert!(can_mate(&board, Color::White, SMALL_BUDGET).is_some(), "{board}");
    }
}

#[test]
fn a_blocked_pawn_gets_past_with_help() {
    for fen in [
        "8/8/8/3k4/1p6/1P6/8/6K1 w - -",
        "1k6/p7/P7/8/8/5r2/2q5/7K w - -",
        "8/5p2/2p2P2/2P5/8/3k4/7p/K7 b - -",
    ] {
        assert_eq!(
            can_mate(&board(fen), Color::White, SMALL_BUDGET),
            Some(true),
            "{fen}"
        );
    }
}
