//! The mates in a corner that a knight or bishop can give.
//!
//! Each is written for a king on a1. The winner's king covers a2 and b2, which leaves the flight b1.

use crate::types::{
    Color, File,
    PieceKind::{self, Bishop, Knight, Pawn, Rook},
    Rank,
    Square::{self, A1, A3, B1, B2, B3, C2},
};

/// What keeps the mated king from its last flight.
#[derive(Clone, Copy, Debug)]
pub(super) enum Guard {
    /// A piece of the loser's stands there, and cannot answer the check.
    Blocker(PieceKind),
    /// A second piece of the winner's attacks it.
    Attacker(PieceKind),
}

/// A mate, as the squares of four pieces.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pattern {
    /// Where the loser's king is mated.
    pub(super) corner: Square,
    pub(super) winner_king: Square,
    pub(super) checker: PieceKind,
    /// Where the checker gives mate. Nothing can be put between it and the corner.
    pub(super) check: Square,
    pub(super) guard: Guard,
    pub(super) flight: Square,
}

const ON_A1: [Pattern; 11] = [
    Pattern::new(A3, Knight, C2, Guard::Blocker(Rook)),
    Pattern::new(B3, Knight, C2, Guard::Blocker(Knight)),
    Pattern::new(A3, Knight, B3, Guard::Blocker(Bishop)),
    Pattern::new(A3, Knight, B3, Guard::Blocker(Pawn)),
    Pattern::new(B3, Knight, C2, Guard::Attacker(Knight)),
    Pattern::new(A3, Knight, B3, Guard::Attacker(Bishop)),
    Pattern::new(B3, Bishop, B2, Guard::Blocker(Knight)),
    Pattern::new(B3, Bishop, B2, Guard::Blocker(Bishop)),
    Pattern::new(B3, Bishop, B2, Guard::Blocker(Pawn)),
    Pattern::new(B3, Bishop, B2, Guard::Attacker(Knight)),
    Pattern::new(B3, Bishop, B2, Guard::Attacker(Bishop)),
];

impl Pattern {
    const fn new(winner_king: Square, checker: PieceKind, check: Square, guard: Guard) -> Self {
        Self {
            corner: A1,
            winner_king,
            checker,
            check,
            guard,
            flight: B1,
        }
    }

    /// Every pattern, under each of the board's eight symmetries. Their order is relative to
    /// `winner`, so that both colours are treated alike.
    pub(super) fn all(winner: Color) -> impl Iterator<Item = Self> {
        let transposed = |square: Square| {
            Square::new(
                File::ALL[square.rank().index()],
                Rank::ALL[square.file().index()],
            )
        };
        ON_A1
            .into_iter()
            .flat_map(move |pattern| [pattern, pattern.map(transposed)])
            .flat_map(|pattern| [pattern, pattern.map(Square::mirrored)])
            .flat_map(|pattern| [pattern, pattern.map(Square::flipped)])
            .map(move |pattern| pattern.map(|square| square.relative_to(winner)))
            .filter(|pattern| {
                !matches!(pattern.guard, Guard::Blocker(Pawn))
                    || pattern.flight.rank() != pattern.corner.rank()
            })
    }

    fn map(self, transform: impl Fn(Square) -> Square) -> Self {
        Self {
            corner: transform(self.corner),
            winner_king: transform(self.winner_king),
            check: transform(self.check),
            flight: transform(self.flight),
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Bitboard, Board, Piece, Setup, attacks};

    #[test]
    fn every_pattern_is_a_mate() {
        for winner in Color::ALL {
            assert_eq!(Pattern::all(winner).count(), 9 * 8 + 2 * 4);
            for pattern in Pattern::all(winner) {
                let mut setup = Setup::EMPTY;
                setup.set_turn(!winner);
                setup.put(pattern.corner, Piece::new(!winner, PieceKind::King));
                setup.put(pattern.winner_king, Piece::new(winner, PieceKind::King));
                setup.put(pattern.check, Piece::new(winner, pattern.checker));
                let (piece, squares) = match pattern.guard {
                    Guard::Blocker(kind) => (Piece::new(!winner, kind), pattern.flight.into()),
                    Guard::Attacker(kind) => {
                        let piece = Piece::new(winner, kind);
                        (
                            piece,
                            attacks::piece(piece, pattern.flight, Bitboard::EMPTY),
                        )
                    }
                };
                let mates = (squares - setup.occupied()).into_iter().any(|square| {
                    let mut setup = setup;
                    setup.put(square, piece);
                    Board::try_from(setup).is_ok_and(|board| board.is_checkmate())
                });
                assert!(mates, "{pattern:?}");
            }
        }
    }
}
