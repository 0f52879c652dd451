//! Any placement and any moves from it: the generator against the naive rules, and across back ends.

#![no_main]

mod lots;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/common/naive.rs"]
mod naive;
mod position;

use libfuzzer_sys::fuzz_target;
use lots::Lots;
use skaki::{Bitboard, Board};

const MOST_PLIES: usize = 24;

fuzz_target!(|bytes: &[u8]| {
    let Some((mut board, choices)) = position::take(bytes) else {
        return;
    };
    let mut lots = Lots::new(bytes);
    for &choice in choices
        .iter()
        .take(lots.below(2 * MOST_PLIES).min(MOST_PLIES))
    {
        let Some(mv) = position::chosen(&board, choice) else {
            break;
        };
        board.play(mv).expect("a listed move is legal");
    }
    let hash = board.position_hash();
    match lots.below(12) {
        0 => naive::assert_equals_naive(&board),
        1 | 2 => {
            board.assert_back_ends_agree(Bitboard::new(hash), Bitboard::new(hash.reverse_bits()))
        }
        _ => check(&board),
    }
});

fn check(board: &Board) {
    let hash = board.position_hash();
    let fresh = Board::try_from(board.to_setup()).expect("a board's setup is playable");
    assert_eq!((fresh, fresh.position_hash()), (*board, hash));

    let mut moves = board.legal_moves().to_vec();
    assert_eq!(board.count_legal_moves(), moves.len(), "{board}");
    assert_eq!(board.has_legal_move(), !moves.is_empty(), "{board}");
    let mut visited = Vec::new();
    board.move_generator().for_each_tactical(|mv, victim| {
        assert_eq!(victim, board.captured_by(mv), "{mv} on {board}");
        visited.push(mv);
    });
    assert_eq!(visited, &board.tactical_moves()[..], "{board}");
    let mut staged = [&board.tactical_moves()[..], &board.quiet_moves()].concat();
    staged.sort();
    moves.sort();
    assert_eq!(staged, moves, "{board}");

    for mv in moves {
        let mut after = *board;
        after.play_unchecked(mv);
        assert_eq!(board.gives_check(mv), after.is_check(), "{mv} on {board}");
        assert_eq!(board.move_from_u16(mv.to_u16()), Some(mv), "{board}");
    }
}
