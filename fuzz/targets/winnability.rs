//! No proof that a side cannot mate survives a mate: after any moves, or in the mirrored position.

#![no_main]

mod lots;
mod position;

use libfuzzer_sys::fuzz_target;
use lots::Lots;
use skaki::{
    Board, Color,
    winnability::{Budget, Winnability, analyze, analyze_quick},
};

const BUDGET: Budget = Budget::from_nodes(80);
/// This reaches the search and its proofs, and takes so long that it is seldom given.
const LARGE_BUDGET: Budget = Budget::from_nodes(5_000);
const MOST_PLIES: usize = 24;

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
    let mut lots = Lots::new(bytes);
    let side = Color::ALL[lots.below(2)];
    let budget = if lots.below(400) == 0 {
        LARGE_BUDGET
    } else {
        BUDGET
    };
    check(
        board,
        side,
        &choices[..choices.len().min(MOST_PLIES)],
        budget,
        lots,
    );
});

fn check(start: Board, side: Color, choices: &[u8], budget: Budget, mut lots: Lots) {
    match analyze(&start, side, budget) {
        Winnability::Winnable(line) => {
            let mut board = start;
            let checked = lots.below(line.len().max(1));
            for (ply, mv) in line.into_iter().enumerate() {
                if ply == checked {
                    let answer = analyze(&board, side, budget);
                    assert!(
                        !matches!(answer, Winnability::Unwinnable(_)),
                        "{side} mates from {board}"
                    );
                }
                if ply == checked && lots.below(16) == 0 {
                    assert_eq!(
                        analyze_quick(&board, side),
                        None,
                        "{side} mates from {board}"
                    );
                }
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
                let answer = analyze(&board, side, budget);
                assert!(
                    !matches!(answer, Winnability::Winnable(_)),
                    "{start}, then {board}"
                );
            }
        }
        Winnability::Unknown => {}
    }
}
