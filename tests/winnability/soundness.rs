//! Properties that an unsound rule would break.

use proptest::prelude::*;
use skaki::{
    Board, Color,
    winnability::{Budget, Winnability, analyze, analyze_quick},
};

use crate::{
    common::{
        boards::{after, choices, playout, scattered},
        locked::{Found, nearly_locked, search},
        seeded,
    },
    winnability::can_mate,
};

const BUDGET: Budget = Budget::from_nodes(8_000);

fn doubtful() -> impl Strategy<Value = Board> {
    prop_oneof![5 => nearly_locked(), 1 => scattered()]
}

fn side() -> impl Strategy<Value = Color> {
    prop::sample::select(&Color::ALL[..])
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_playout_or_search_mates_after_a_proof(board in doubtful(), side in side(), choices in choices(200)) {
        if can_mate(&board, side, BUDGET) == Some(false) {
            let end = playout(board, &choices).last().map_or(board, |(board, mv)| after(board, mv));
            for from in [board, end] {
                prop_assert!(!matches!(search(from, side, 3_000), Found::Mate(_)), "{board}, then {from}");
                prop_assert_ne!(can_mate(&from, side, BUDGET), Some(true), "{}, then {}", board, from);
            }
        }
    }

    #[test]
    fn nothing_on_a_mating_line_is_called_unwinnable(mut board in doubtful(), side in side()) {
        if let Winnability::Winnable(line) = analyze(&board, side, BUDGET) {
            for (ply, mv) in line.into_iter().enumerate() {
                board.play(mv).unwrap();
                prop_assert_eq!(analyze_quick(&board, side), None, "{}", board);
                if ply % 8 == 0 {
                    prop_assert_ne!(can_mate(&board, side, BUDGET), Some(false), "{}", board);
                }
            }
        }
    }

    #[test]
    fn flipped_and_mirrored_positions_never_contradict(board in doubtful(), side in side()) {
        let mut images = vec![(board, side), (board.flipped(), !side)];
        // Castling has no mirror image.
        if board.castling_rights().is_empty() {
            images.push((board.mirrored(), side));
        }
        let answers: Vec<_> = images.iter().map(|(board, side)| can_mate(board, *side, BUDGET)).collect();
        prop_assert!(!(answers.contains(&Some(true)) && answers.contains(&Some(false))), "{board}");
    }

    #[test]
    fn what_a_plain_search_exhausts_is_proved(board in nearly_locked(), side in side()) {
        if matches!(search(board, side, 2_000), Found::NoMate) {
            prop_assert_eq!(can_mate(&board, side, Budget::from_nodes(50_000)), Some(false), "{}", board);
        }
    }
}
