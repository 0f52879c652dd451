//! Each job through each library's public API, by the fastest way that it offers.

use std::{
    fmt::{Display, Write},
    hint::black_box,
};

use arrayvec::{ArrayString, ArrayVec};
use shakmaty::{CastlingMode, EnPassantMode, Position};

pub trait Library {
    type Board;
    type Move: Copy;

    fn read_fen(fen: &str) -> Self::Board;
    /// `scratch` is kept between calls, for a library that writes into a vector.
    fn write_fen<R>(
        board: &Self::Board,
        scratch: &mut Vec<u8>,
        use_text: impl FnOnce(&[u8]) -> R,
    ) -> R;
    fn read_san(board: &Self::Board, san: &str) -> Self::Move;
    fn write_san<R>(
        board: &Self::Board,
        mv: Self::Move,
        scratch: &mut Vec<u8>,
        use_text: impl FnOnce(&[u8]) -> R,
    ) -> R;
    fn fill_list(board: &Self::Board) -> usize;
    fn perft(board: &Self::Board, depth: u8) -> u64;
    /// The loop that a user would write. Each leaf's board and hash are made and observed.
    fn play_every_leaf(board: &Self::Board, depth: u8) -> u64;
    fn occupied(board: &Self::Board) -> u64;
    fn origin(mv: Self::Move) -> u64;
}

/// Formats on the stack, to spare the peers an allocation.
fn displayed<R>(value: impl Display, use_text: impl FnOnce(&[u8]) -> R) -> R {
    let mut text = ArrayString::<128>::new();
    write!(text, "{value}").unwrap();
    use_text(text.as_bytes())
}

pub struct Skaki;

impl Library for Skaki {
    type Board = skaki::Board;
    type Move = skaki::Move;

    fn read_fen(fen: &str) -> Self::Board {
        fen.parse().unwrap()
    }

    fn write_fen<R>(board: &Self::Board, _: &mut Vec<u8>, use_text: impl FnOnce(&[u8]) -> R) -> R {
        use_text(board.fen().as_bytes())
    }

    fn read_san(board: &Self::Board, san: &str) -> Self::Move {
        board.parse_san(san).unwrap()
    }

    fn write_san<R>(
        board: &Self::Board,
        mv: Self::Move,
        _: &mut Vec<u8>,
        use_text: impl FnOnce(&[u8]) -> R,
    ) -> R {
        use_text(board.san(mv).as_str().as_bytes())
    }

    fn fill_list(board: &Self::Board) -> usize {
        black_box(&board.legal_moves()[..]).len()
    }

    fn perft(board: &Self::Board, depth: u8) -> u64 {
        board.perft(depth)
    }

    fn play_every_leaf(board: &Self::Board, depth: u8) -> u64 {
        let mut leaves = 0;
        for mv in board.legal_moves() {
            let mut child = *board;
            child.play_unchecked(mv);
            black_box(child.position_hash());
            leaves += if depth == 1 {
                observed(&child)
            } else {
                Self::play_every_leaf(&child, depth - 1)
            };
        }
        leaves
    }

    fn occupied(board: &Self::Board) -> u64 {
        board.occupied().bits()
    }

    fn origin(mv: Self::Move) -> u64 {
        mv.from() as u64
    }
}

#[inline(always)]
fn observed<B>(leaf: &B) -> u64 {
    black_box(leaf);
    1
}

pub struct Gigachess;

impl Library for Gigachess {
    type Board = gigachess::Board;
    type Move = gigachess::Move;

    fn read_fen(fen: &str) -> Self::Board {
        gigachess::fen::parse_fen(fen).unwrap()
    }

    fn write_fen<R>(board: &Self::Board, _: &mut Vec<u8>, use_text: impl FnOnce(&[u8]) -> R) -> R {
        use_text(board.to_fen().as_bytes())
    }

    fn read_san(board: &Self::Board, san: &str) -> Self::Move {
        gigachess::san::san_to_move(board, san).unwrap()
    }

    fn write_san<R>(
        board: &Self::Board,
        mv: Self::Move,
        _: &mut Vec<u8>,
        use_text: impl FnOnce(&[u8]) -> R,
    ) -> R {
        use_text(gigachess::san::move_to_san(board, mv).unwrap().as_bytes())
    }

    fn fill_list(board: &Self::Board) -> usize {
        let mut moves = gigachess::movegen::MoveList::new();
        board.generate_moves_into(&mut moves);
        black_box(moves.as_slice()).len()
    }

    fn perft(board: &Self::Board, depth: u8) -> u64 {
        board.perft(depth.into())
    }

    fn play_every_leaf(board: &Self::Board, depth: u8) -> u64 {
        let (mut moves, mut leaves) = (gigachess::movegen::MoveList::new(), 0);
        board.generate_moves_into(&mut moves);
        for &mv in moves.as_slice() {
            let mut child = *board;
            child.make_move_unchecked(mv);
            black_box(child.zobrist());
            leaves += if depth == 1 {
                observed(&child)
            } else {
                Self::play_every_leaf(&child, depth - 1)
            };
        }
        leaves
    }

    fn occupied(board: &Self::Board) -> u64 {
        board.occupied()
    }

    fn origin(mv: Self::Move) -> u64 {
        mv.from().index() as u64
    }
}

pub struct Cozy;

impl Library for Cozy {
    type Board = cozy_chess::Board;
    type Move = cozy_chess::Move;

    fn read_fen(fen: &str) -> Self::Board {
        cozy_chess::Board::from_fen(fen, false).unwrap()
    }

    fn write_fen<R>(board: &Self::Board, _: &mut Vec<u8>, use_text: impl FnOnce(&[u8]) -> R) -> R {
        displayed(board, use_text)
    }

    fn read_san(board: &Self::Board, san: &str) -> Self::Move {
        cozy_chess::util::parse_san_move(board, san).unwrap()
    }

    fn write_san<R>(
        board: &Self::Board,
        mv: Self::Move,
        _: &mut Vec<u8>,
        use_text: impl FnOnce(&[u8]) -> R,
    ) -> R {
        displayed(cozy_chess::util::display_san_move(board, mv), use_text)
    }

    fn fill_list(board: &Self::Board) -> usize {
        let mut list = ArrayVec::<_, 218>::new();
        board.generate_moves(|moves| {
            list.extend(moves);
            false
        });
        black_box(&list[..]).len()
    }

    fn perft(board: &Self::Board, depth: u8) -> u64 {
        let mut leaves = 0;
        if depth == 1 {
            board.generate_moves(|moves| {
                leaves += moves.len() as u64;
                false
            });
            return leaves;
        }
        cozy_children(board, |child| leaves += Self::perft(child, depth - 1));
        leaves
    }

    fn play_every_leaf(board: &Self::Board, depth: u8) -> u64 {
        let mut leaves = 0;
        cozy_children(board, |child| {
            black_box(child.hash());
            leaves += if depth == 1 {
                observed(child)
            } else {
                Self::play_every_leaf(child, depth - 1)
            };
        });
        leaves
    }

    fn occupied(board: &Self::Board) -> u64 {
        board.occupied().0
    }

    fn origin(mv: Self::Move) -> u64 {
        mv.from as u64
    }
}

#[inline(always)]
fn cozy_children(board: &cozy_chess::Board, mut visit: impl FnMut(&cozy_chess::Board)) {
    board.generate_moves(|moves| {
        for mv in moves {
            let mut child = board.clone();
            child.play_unchecked(mv);
            visit(&child);
        }
        false
    });
}

pub struct Shakmaty;

impl Library for Shakmaty {
    type Board = shakmaty::Chess;
    type Move = shakmaty::Move;

    fn read_fen(fen: &str) -> Self::Board {
        let fen = shakmaty::fen::Fen::from_ascii(fen.as_bytes()).unwrap();
        fen.into_position(CastlingMode::Standard).unwrap()
    }

    fn write_fen<R>(
        board: &Self::Board,
        scratch: &mut Vec<u8>,
        use_text: impl FnOnce(&[u8]) -> R,
    ) -> R {
        scratch.clear();
        shakmaty::fen::Fen::from_position(board, EnPassantMode::Legal).append_ascii_to(scratch);
        use_text(scratch)
    }

    fn read_san(board: &Self::Board, san: &str) -> Self::Move {
        shakmaty::san::SanPlus::from_ascii(san.as_bytes())
            .unwrap()
            .san
            .to_move(board)
            .unwrap()
    }

    fn write_san<R>(
        board: &Self::Board,
        mv: Self::Move,
        scratch: &mut Vec<u8>,
        use_text: impl FnOnce(&[u8]) -> R,
    ) -> R {
        scratch.clear();
        shakmaty::san::SanPlus::from_move(board.clone(), mv).append_ascii_to(scratch);
        use_text(scratch)
    }

    fn fill_list(board: &Self::Board) -> usize {
        black_box(&board.legal_moves()[..]).len()
    }

    fn perft(board: &Self::Board, depth: u8) -> u64 {
        shakmaty::perft(board, depth.into())
    }

    /// Its board keeps no hash, and it is not asked for one: it does less work than the others.
    fn play_every_leaf(board: &Self::Board, depth: u8) -> u64 {
        let mut leaves = 0;
        for &mv in &board.legal_moves() {
            let mut child = board.clone();
            child.play_unchecked(mv);
            leaves += if depth == 1 {
                observed(&child)
            } else {
                Self::play_every_leaf(&child, depth - 1)
            };
        }
        leaves
    }

    fn occupied(board: &Self::Board) -> u64 {
        board.board().occupied().0
    }

    fn origin(mv: Self::Move) -> u64 {
        mv.from().unwrap() as u64
    }
}
