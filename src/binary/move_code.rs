//! A move in one byte, or rarely three.
//!
//! A short code names a step, such as "a knight goes one file right and two ranks up", and whether
//! the first or the second piece that has room for that step makes it. One table row and a few masks
//! decode it: no moves are generated, and no branch depends on the kind of piece.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use crate::{
    board::Board,
    types::{Bitboard, CastlingSide, Color, File, Move, MoveTag, PieceKind, Rank, Square},
};

// The numbers of each kind's first step. Twice a step's number, plus one for the second piece, is its code.
const KNIGHT_STEPS: usize = 32;
const BISHOP_STEPS: usize = 40;
const ROOK_STEPS: usize = 54;
const QUEEN_STEPS: usize = 68;
const KING_STEPS: usize = 96;
const STEP_COUNT: usize = 104;

const KINGSIDE: u8 = 0xe0;
const QUEENSIDE: u8 = 0xe1;
/// Plus the index of the kind that a pawn becomes, if any. The two squares follow.
const LONG: u8 = 0xf0;
const LAST_LONG: u8 = LONG + PieceKind::Queen as u8;

// Files to the right and ranks up. A pawn's ranks count forward.
const PAWN: [(i32, i32); 4] = [(0, 1), (0, 2), (-1, 1), (1, 1)];
#[rustfmt::skip]
const KNIGHT: [(i32, i32); 8] = [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];
#[rustfmt::skip]
const KING: [(i32, i32); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
/// The bishop's two lines, then the rook's.
const LINES: [(i32, i32); 4] = [(1, 1), (-1, 1), (1, 0), (0, 1)];

#[derive(Clone, Copy)]
struct PieceStep {
    /// Where a piece has room for this step.
    origins: Bitboard,
    kind: PieceKind,
    /// Modulo 8, which makes `n` squares along a line the same step as `8 - n` squares back.
    files: u8,
    ranks: u8,
    may_capture: bool,
    must_capture: bool,
}

/// By the mover's colour and the step's number.
static STEPS: [[PieceStep; STEP_COUNT]; 2] = {
    let mut table = [[PieceStep::new(Color::White, 0); STEP_COUNT]; 2];
    let mut index = 0;
    while index < 2 * STEP_COUNT {
        let (color, number) = (index / STEP_COUNT, index % STEP_COUNT);
        table[color][number] = PieceStep::new(Color::wrapping(color), number);
        index += 1;
    }
    table
};

impl PieceStep {
    const fn new(color: Color, number: usize) -> Self {
        match number {
            ..KNIGHT_STEPS => Self::pawn(color, File::wrapping(number / 4), PAWN[number % 4]),
            KNIGHT_STEPS..BISHOP_STEPS => {
                Self::leap(PieceKind::Knight, KNIGHT[number - KNIGHT_STEPS])
            }
            BISHOP_STEPS..ROOK_STEPS => Self::slide(PieceKind::Bishop, number - BISHOP_STEPS),
            ROOK_STEPS..QUEEN_STEPS => Self::slide(PieceKind::Rook, number - BISHOP_STEPS),
            QUEEN_STEPS..KING_STEPS => Self::slide(PieceKind::Queen, number - QUEEN_STEPS),
            KING_STEPS.. => Self::leap(PieceKind::King, KING[number - KING_STEPS]),
        }
    }

    const fn leap(kind: PieceKind, (files, ranks): (i32, i32)) -> Self {
        Self {
            origins: Bitboard::FULL.offset(-files, -ranks),
            kind,
            files: files.rem_euclid(8) as u8,
            ranks: ranks.rem_euclid(8) as u8,
            may_capture: true,
            must_capture: false,
        }
    }

    /// `index` counts through [`LINES`], seven distances to a line.
    const fn slide(kind: PieceKind, index: usize) -> Self {
        let ((files, ranks), distance) = (LINES[index / 7], (index % 7 + 1) as i32);
        let ahead = Self::leap(kind, (files * distance, ranks * distance));
        let back = Self::leap(kind, (files * (distance - 8), ranks * (distance - 8)));
        Self {
            origins: Bitboard::new(ahead.origins.bits() | back.origins.bits()),
            ..ahead
        }
    }

    const fn pawn(color: Color, file: File, (files, ranks): (i32, i32)) -> Self {
        let forward = color.forward().signum() as i32;
        let step = Self::leap(PieceKind::Pawn, (files, ranks * forward));
        let on_ranks = if ranks == 2 {
            Bitboard::rank(Rank::Second.relative_to(color)).bits()
        } else {
            !Bitboard::rank(Rank::Seventh.relative_to(color)).bits()
        };
        Self {
            origins: Bitboard::new(step.origins.bits() & Bitboard::file(file).bits() & on_ranks),
            may_capture: files != 0,
            must_capture: files != 0,
            ..step
        }
    }

    /// The pieces that have room for this step.
    #[inline(always)]
    fn pieces(&self, board: &Board) -> Bitboard {
        board.pieces(board.turn(), self.kind) & self.origins
    }

    #[inline(always)]
    fn target(&self, from: Square) -> Square {
        Square::new(
            File::wrapping(from.file().index() + usize::from(self.files)),
            Rank::wrapping(from.rank().index() + usize::from(self.ranks)),
        )
    }
}

/// Appends the code of the legal move `mv`.
pub(super) fn encode(board: &Board, mv: Move, out: &mut Vec<u8>) {
    match short_code(board, mv) {
        Some(code) => out.push(code),
        None => out.extend([
            LONG + mv.promotion().map_or(0, |kind| kind as u8),
            mv.from() as u8,
            mv.to() as u8,
        ]),
    }
}

fn short_code(board: &Board, mv: Move) -> Option<u8> {
    if !mv.is_plain() {
        return mv.castling_side().map(|side| match side {
            CastlingSide::Kingside => KINGSIDE,
            CastlingSide::Queenside => QUEENSIDE,
        });
    }
    let kind = mv.piece_kind();
    let number = step_number(kind, mv.from(), mv.to())?;
    let pieces = STEPS[board.turn().index()][number].pieces(board);
    let which = pieces
        .into_iter()
        .take(2)
        .position(|from| from == mv.from())?;
    Some((2 * number + which) as u8)
}

fn step_number(kind: PieceKind, from: Square, to: Square) -> Option<usize> {
    let files = to.file() as i32 - from.file() as i32;
    let ranks = to.rank() as i32 - from.rank() as i32;
    let place = |steps: &[_], wanted| steps.iter().position(|&step| step == wanted);
    let slide = || {
        let distance = if ranks == 0 { files } else { ranks };
        let line = place(
            &LINES,
            (files.signum() * distance.signum(), ranks.signum().abs()),
        )?;
        Some(7 * line + distance.rem_euclid(8) as usize - 1)
    };
    Some(match kind {
        PieceKind::Pawn => PAWN.len() * from.file().index() + place(&PAWN, (files, ranks.abs()))?,
        PieceKind::Knight => KNIGHT_STEPS + place(&KNIGHT, (files, ranks))?,
        PieceKind::Bishop | PieceKind::Rook => BISHOP_STEPS + slide()?,
        PieceKind::Queen => QUEEN_STEPS + slide()?,
        PieceKind::King => KING_STEPS + place(&KING, (files, ranks))?,
    })
}

/// The legal move whose code begins `bytes`, and the bytes after that code.
#[inline(always)]
pub(super) fn decode<'a>(board: &Board, bytes: &'a [u8]) -> Option<(Move, &'a [u8])> {
    let (&code, rest) = bytes.split_first()?;
    let us = board.turn();
    let Some(step) = STEPS[us.index()].get(usize::from(code / 2)) else {
        return decode_special(board, bytes);
    };
    let pieces = step.pieces(board);
    let from = select_unpredictable(code % 2 == 0, pieces, pieces.without_first()).first()?;
    let to = step.target(from);
    let victims = board.by_color(!us).when(step.may_capture);
    let allowed = victims | (!board.occupied()).when(!step.must_capture);
    let objections = (to.bitboard() - allowed) | board.obstacles(board.turn(), from, to);
    objections
        .is_empty()
        .then(|| (Move::new(MoveTag::plain(step.kind), from, to), rest))
}

#[inline(never)]
fn decode_special<'a>(board: &Board, bytes: &'a [u8]) -> Option<(Move, &'a [u8])> {
    match *bytes {
        [KINGSIDE, ref rest @ ..] => Some((board.legal_castling(CastlingSide::Kingside)?, rest)),
        [QUEENSIDE, ref rest @ ..] => Some((board.legal_castling(CastlingSide::Queenside)?, rest)),
        [code @ LONG..=LAST_LONG, from, to, ref rest @ ..] => {
            let promotion = PieceKind::from_index((code - LONG).into()).filter(|_| code != LONG);
            let (from, to) = (
                Square::from_index(from.into())?,
                Square::from_index(to.into())?,
            );
            let mv = board.find_move(from, to, promotion).ok()?;
            // Each move has just one code, so equal games have equal bytes.
            short_code(board, mv).is_none().then_some((mv, rest))
        }
        _ => None,
    }
}
