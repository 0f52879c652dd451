//! A position without its kings and its turn, in which only the region of each free piece is known.

use alloc::vec::Vec;

use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Piece, PieceKind},
    winnability::geometry::{contacts, minors_and_majors},
};

/// A knight, bishop, rook or queen. A pawn here is a *runner*: a free piece that stands for a pawn and
/// for all that it might promote to, and so moves as both a queen and a knight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Located {
    pub(super) region: Bitboard,
    pub(super) piece: Piece,
    /// A tracked piece surely stands on the one square of its region, and each of its moves is a
    /// transition. Any other is *free*: it is somewhere in its region, or already captured.
    pub(super) tracked: bool,
}

impl Located {
    /// Every square that the piece might attack, given the `solid` pieces.
    pub(super) fn attacks(&self, solid: Bitboard) -> Bitboard {
        match self.region.first() {
            Some(square) if self.tracked => attacks::piece(self.piece, square, solid),
            // The region holds every empty square that a slide passes.
            _ => self.steps(self.region),
        }
    }

    /// What the piece attacks by contact from any of `squares`.
    pub(super) fn steps(&self, squares: Bitboard) -> Bitboard {
        if self.is_runner() {
            attacks::kings(squares) | attacks::knights(squares)
        } else {
            contacts(self.piece, squares)
        }
    }

    pub(super) fn is_runner(&self) -> bool {
        self.piece.kind() == PieceKind::Pawn
    }

    pub(super) fn is_slider(&self) -> bool {
        self.piece.kind() != PieceKind::Knight
    }
}

/// Pawns, tracked pieces and tracked kings are the *solid* pieces: only they block and guard.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Layout {
    pub(super) pawns: [Bitboard; 2],
    /// The square of each king that can move only by taking a solid piece.
    pub(super) tracked_kings: [Bitboard; 2],
    /// The square that a double step passed. The right lasts as long as the layout does, which
    /// only adds moves.
    pub(super) en_passant: Bitboard,
    pub(super) pieces: Vec<Located>,
}

impl Layout {
    /// The layout of `board`, exact and not yet [settled](Self::settled).
    pub(super) fn of(board: &Board) -> Self {
        let by_color = |kind| Color::ALL.map(|color| board.pieces(color, kind));
        let squares =
            minors_and_majors(board, Color::White) | minors_and_majors(board, Color::Black);
        let pieces = squares.into_iter().filter_map(|square| {
            Some(Located {
                region: square.into(),
                piece: board.piece_at(square)?,
                tracked: true,
            })
        });
        Self {
            pawns: by_color(PieceKind::Pawn),
            tracked_kings: by_color(PieceKind::King),
            en_passant: board.en_passant().into_iter().collect(),
            pieces: pieces.collect(),
        }
    }

    /// Whether `color` has anything but its king.
    pub(super) fn has_more_than_king(&self, color: Color) -> bool {
        !self.pawns[color.index()].is_empty() || self.pieces_of(color).next().is_some()
    }

    pub(super) fn pieces_of(&self, color: Color) -> impl Iterator<Item = &Located> {
        self.pieces
            .iter()
            .filter(move |located| located.piece.color() == color)
    }

    /// The squares of `color`'s solid pieces.
    pub(super) fn solid(&self, color: Color) -> Bitboard {
        let solid = self.pawns[color.index()] | self.tracked_kings[color.index()];
        self.tracked(color)
            .fold(solid, |solid, located| solid | located.region)
    }

    /// The squares of both sides' solid pieces.
    pub(super) fn all_solid(&self) -> Bitboard {
        self.solid(Color::White) | self.solid(Color::Black)
    }

    /// Where a piece other than a free king might stand.
    pub(super) fn maybe_occupied(&self) -> Bitboard {
        let solid = self.all_solid();
        self.pieces
            .iter()
            .fold(solid, |all, located| all | located.region)
    }

    /// What `color`'s solid pieces attack by contact.
    pub(super) fn guarded(&self, color: Color) -> Bitboard {
        let guarded = attacks::pawns(color, self.pawns[color.index()])
            | attacks::kings(self.tracked_kings[color.index()]);
        self.tracked(color).fold(guarded, |all, located| {
            all | contacts(located.piece, located.region)
        })
    }

    /// What `color`'s tracked pieces attack, if the pieces stand on `occupied`.
    pub(super) fn tracked_attacks(&self, color: Color, occupied: Bitboard) -> Bitboard {
        self.tracked(color).fold(Bitboard::EMPTY, |all, located| {
            all | located.attacks(occupied)
        })
    }

    /// `color`'s pieces that are not tracked.
    pub(super) fn free(&self, color: Color) -> impl Iterator<Item = &Located> {
        self.pieces_of(color).filter(|located| !located.tracked)
    }

    pub(super) fn tracked(&self, color: Color) -> impl Iterator<Item = &Located> {
        self.pieces_of(color).filter(|located| located.tracked)
    }
}
