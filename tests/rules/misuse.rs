//! Whatever the caller does, the safe API neither panics nor leaves memory.

use std::hint::black_box;

use proptest::prelude::*;
use skaki::{Color, Square};

use crate::common::{boards::any_board, seeded};

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn play_takes_only_legal_moves_from_other_positions(board in any_board(), other in any_board()) {
        for mv in other.legal_moves() {
            let mut next = board;
            let is_legal = board.legal_moves().contains(&mv);
            prop_assert_eq!(next.play(mv).is_ok(), is_legal, "{}", mv);
            prop_assert_eq!(next == board, !is_legal);
        }
    }

    #[test]
    fn foreign_moves_on_the_unchecked_path_break_nothing_but_the_board(mut board in any_board(), other in any_board()) {
        for mv in other.legal_moves() {
            black_box((board.san(mv), board.gives_check(mv), board.captured_by(mv), { board }.play(mv).is_ok()));
            board.play_unchecked(mv);
            prop_assert!(board.legal_moves().len() < 512);
            black_box((board.perft(2), board.tactical_moves(), board.has_legal_move(), board.position_hash()));
            black_box((board.faults(), board.pinned(Color::White), board.flipped(), board.is_insufficient_material()));
            black_box((format!("{board:#?}"), board.parse_san("Nxe5").is_ok(), board.find_move(Square::E1, Square::G1, None).is_ok()));
        }
    }
}
