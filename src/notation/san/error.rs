use core::fmt;

use super::{Body, San, SanRepairs, write::standard_parts};
use crate::{
    board::IllegalMove,
    types::{Bitboard, Move, MoveTag, PieceKind, Square},
};

/// Why a text does not name exactly one legal move in algebraic notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SanError {
    /// A character has no place in a move.
    UnexpectedCharacter {
        /// That character.
        found: char,
        /// Its place, in bytes from the start of the text.
        offset: usize,
    },
    /// A letter of another alphabet looks like one of the language's own, and may mean another piece.
    LookAlike {
        /// The letter in the text.
        found: char,
        /// The language's own letter.
        resembles: char,
        /// The place, in bytes from the start of the text.
        offset: usize,
    },
    /// The text ends before it has named a target square.
    UnexpectedEnd {
        /// The end's place, in bytes from the start of the text.
        offset: usize,
    },
    /// The strict parser met what only the forgiving one reads.
    NotStandard(SanRepairs),
    /// No legal move fits.
    Illegal(IllegalMove),
    /// Several legal moves fit.
    Ambiguous(Candidates),
    /// As in `bc4` or German `de5`, the small letter could name a pawn's file or stand for a piece, and both can move there.
    PawnOrPiece {
        /// The piece that the letter could stand for.
        kind: PieceKind,
        /// The target.
        to: Square,
    },
}

impl fmt::Display for SanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnexpectedCharacter { found, offset } => {
                write!(f, "{found:?} at byte {offset} does not belong in a move")
            }
            Self::LookAlike {
                found,
                resembles,
                offset,
            } => write!(
                f,
                "{found:?} (U+{:04X}) at byte {offset} only looks like this language's {resembles:?} (U+{:04X})",
                u32::from(found),
                u32::from(resembles)
            ),
            Self::UnexpectedEnd { offset } => write!(
                f,
                "the move ends at byte {offset}, before its target square"
            ),
            Self::NotStandard(repairs) => write!(f, "not standard SAN: {repairs}"),
            Self::Illegal(reason) => reason.fmt(f),
            Self::Ambiguous(candidates) => {
                write!(f, "the move is ambiguous: it could be {candidates}")
            }
            Self::PawnOrPiece { kind, to } => write!(
                f,
                "the move is ambiguous: write x for the pawn's capture on {to}, or a capital letter for the {kind}"
            ),
        }
    }
}

impl core::error::Error for SanError {}

impl From<IllegalMove> for SanError {
    fn from(reason: IllegalMove) -> Self {
        Self::Illegal(reason)
    }
}

/// The legal moves that fit an ambiguous notation. They print as `Nbd2 or Nfd2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidates(Choice);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    Pieces {
        kind: PieceKind,
        to: Square,
        captures: bool,
        /// The origins that fit.
        origins: Bitboard,
        /// The origins of all legal moves of this kind to the target.
        rivals: Bitboard,
    },
    /// Pawns' captures, and how many of them there are.
    Pawns([Move; MOST_PAWNS], u8),
}

/// As many as one file can hold, in horde.
const MOST_PAWNS: usize = 7;

impl Candidates {
    pub(super) const fn pieces(
        kind: PieceKind,
        to: Square,
        captures: bool,
        origins: Bitboard,
        rivals: Bitboard,
    ) -> Self {
        Self(Choice::Pieces {
            kind,
            to,
            captures,
            origins,
            rivals,
        })
    }

    pub(super) fn pawns(captures: impl Iterator<Item = Move>) -> Self {
        let mut moves = [Move::new(MoveTag::EN_PASSANT, Square::A1, Square::A1); MOST_PAWNS];
        let filled = moves
            .iter_mut()
            .zip(captures)
            .map(|(slot, mv)| *slot = mv)
            .count();
        Self(Choice::Pawns(moves, filled as u8))
    }

    /// Each move with its notation.
    fn all(self) -> impl Iterator<Item = (Move, San)> {
        (0..).map_while(move |index: usize| {
            let (mv, captures, rivals) = match self.0 {
                Choice::Pieces {
                    kind,
                    to,
                    captures,
                    origins,
                    rivals,
                } => {
                    let from = origins.into_iter().nth(index)?;
                    (
                        Move::new(MoveTag::plain(kind), from, to),
                        captures,
                        rivals - from,
                    )
                }
                Choice::Pawns(moves, len) => {
                    (*moves[..len.into()].get(index)?, true, Bitboard::EMPTY)
                }
            };
            Some((
                mv,
                San::new(Body::Normal(standard_parts(mv, captures, rivals)), None),
            ))
        })
    }

    /// The moves, in the order of their origins. A promotion to king is no [`Move`], and is only among the [`sans`](Self::sans).
    pub fn moves(self) -> impl Iterator<Item = Move> {
        (self.all().map(|(mv, _)| mv)).filter(|mv| mv.promotion() != Some(PieceKind::King))
    }

    /// The moves in notation that tells them apart, without check marks.
    pub fn sans(self) -> impl Iterator<Item = San> {
        self.all().map(|(_, san)| san)
    }
}

impl fmt::Display for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (san, left) in self.sans().zip((0..self.all().count()).rev()) {
            write!(f, "{san}{}", ["", " or ", ", "][left.min(2)])?;
        }
        Ok(())
    }
}
