//! No proof that a side cannot mate survives a mate: after any moves, or in the mirrored position.

#![no_main]

mod position;

use libfuzzer_sys::fuzz_target;
use skaki::{
    Board, Color,
    winnability::{Budget, Winnability, analyze, analyze_quick},
};

const BUDGET: Budget = Budget::from_nodes(1_500);

fuzz_target!(|bytes: &[u8]| {
    // Scattered pieces are seldom locked, so the input may be a FEN, and then a line of choices.
    let from_fen = || {
        let end = bytes.iter().position(|&byte| byte == b'\n')?;
        Some((
            str::from_utf8(&bytes[..end]).ok()?.parse().ok()?,
            &bytes[end + 1..],
        ))
    };
    let Some((board, choices)) = from_fen().or_else(|| position::take(bytes)) else {
        return;
    };
    for side in Color::ALL {
        check(board, side, choices);
    }
});

fn check(start: Board, side: Color, choices: &[u8]) {
    match analyze(&start, side, BUDGET) {
        Winnability::Winnable(line) => {
            let mut board = start;
            for mv in line {
                assert_eq!(
                    analyze_quick(&board, side),
                    None,
                    "{side} mates from {board}"
                );
                board.play(mv).expect("a mating line is legal");
            }
            assert!(board.is_checkmate() && board.turn() != side, "{start}");
        }
        Winnability::Unwinnable(_) => {
            let mut board = start;
            for &choice in choices {
                match position::chosen(&board, choice) {
                    Some(mv) => board.play_unchecked(mv),
                    None => break,
                }
            }
            for (board, side) in [(board, side), (start.flipped(), !side)] {
                let answer = analyze(&board, side, BUDGET);
                assert!(
                    !matches!(answer, Winnability::Winnable(_)),
                    "{start}, then {board}"
                );
            }
        }
        Winnability::Unknown => {}
    }
}
