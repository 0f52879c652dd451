//! Foreign moves on the unchecked path, on crowded boards too. The answers are meaningless, and the
//! sanitizer watches memory.

#![no_main]

mod lots;
mod position;

use std::hint::black_box;

use libfuzzer_sys::fuzz_target;
use lots::Lots;
use skaki::{
    Bitboard, Board, Color, Move, Square,
    analysis::{self, PieceValues},
    binary,
};

const MOST_PLIES: usize = 32;

fuzz_target!(|bytes: &[u8]| {
    let Some((mut board, rest)) = position::take(bytes) else {
        return;
    };
    let Some((other, choices)) = position::take(rest) else {
        return;
    };
    let (mut lots, foreign) = (Lots::new(bytes), other.legal_moves());
    if let Some(mv) = lots.pick(&foreign) {
        let is_legal = board.legal_moves().contains(&mv);
        assert_eq!({ board }.play(mv).is_ok(), is_legal, "{mv} on {board}");
    }
    for &choice in choices.iter().take(1 + lots.below(MOST_PLIES)) {
        // Moves generated on the ruined board are as foreign as any.
        let source = if choice < 192 { other } else { board };
        if let Some(mv) = position::chosen(&source, choice) {
            board.play_unchecked(mv);
        }
    }
    match lots.pick(&foreign) {
        Some(mv) if lots.below(2) == 0 => ask_about_move(&board, mv),
        _ => ask_about_board(&board),
    }
});

fn ask_about_move(board: &Board, mv: Move) {
    black_box((board.san(mv), board.gives_check(mv), board.captured_by(mv)));
    black_box(board.exchange_value(mv, &PieceValues::CLASSIC));
    black_box(board.exchange_at_least(mv, 0, &PieceValues::CLASSIC));
    black_box({ *board }.play(mv).map_err(|why| why.to_string())).ok();
    black_box(board.parse_san(board.san(mv).as_str())).ok();
    black_box(board.parse_uci(&mv.to_string())).ok();
}

fn ask_about_board(board: &Board) {
    black_box((board.legal_moves(), board.tactical_moves(), board.perft(2)));
    black_box(board.legal_moves_between(Square::E1, Bitboard::FULL));
    black_box((board.position_hash(), board.polyglot_key(), board.faults()));
    black_box((board.flipped(), board.mirrored(), board.is_stalemate()));
    black_box((format!("{board} {board:#}"), binary::pack_board(board)));
    black_box(analysis::check_escapes(board));
    for color in Color::ALL {
        black_box((board.pinned(color), board.has_mating_material(color)));
        black_box(analysis::threats(board, color, &PieceValues::CLASSIC).count());
    }
}
