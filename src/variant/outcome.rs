//! How a position alone ends a game.

use super::{Ending, Position, Variant, racing};
use crate::types::{Bitboard, Color, GameResult, PieceKind};

/// d4, e4, d5 and e5.
pub(super) const HILL: Bitboard = Bitboard::new(0x0000_0018_1800_0000);

impl Position {
    /// The variant's own ending, if it has come. No move is legal then.
    ///
    /// A third check or a step onto the hill can be checkmate too, and games then give that as the reason.
    #[inline]
    #[must_use]
    pub fn ending(&self) -> Option<Ending> {
        self.ending_with_result().map(|(ending, _)| ending)
    }

    /// The result, if the position alone ends the game: by checkmate, the variant's [`ending`](Self::ending),
    /// stalemate or [insufficient material](Self::is_insufficient_material). Repetition and the
    /// count of moves are for a game to judge.
    #[must_use]
    pub fn result(&self) -> Option<GameResult> {
        if let Some((_, result)) = self.ending_with_result() {
            Some(result)
        } else if self.has_legal_move() {
            self.is_insufficient_material().then_some(GameResult::Draw)
        } else if self.is_check() {
            Some(GameResult::won_by(!self.turn()))
        } else {
            Some(GameResult::Draw)
        }
    }

    /// Whether the side to move is in check, and no move would end that.
    #[inline]
    #[must_use]
    pub fn is_checkmate(&self) -> bool {
        self.is_check()
            && match self.goal_reached() {
                None => !self.has_legal_move(),
                Some((_, result)) => {
                    result == GameResult::won_by(!self.turn()) && self.board.is_checkmate()
                }
            }
    }

    /// Whether the game is drawn because the side to move has no move. In antichess that is a win.
    #[must_use]
    pub fn is_stalemate(&self) -> bool {
        !self.has_legal_move() && !self.is_check() && self.ending().is_none()
    }

    #[inline]
    pub(crate) fn ending_with_result(&self) -> Option<(Ending, GameResult)> {
        if self.variant != Variant::Antichess {
            return self.goal_reached();
        }
        let has_pieces = !self.by_color(self.turn()).is_empty();
        let ending = if has_pieces {
            Ending::NoMoves
        } else {
            Ending::NoPieces
        };
        (!self.has_legal_move()).then_some((ending, GameResult::won_by(self.turn())))
    }

    #[inline(always)]
    pub(super) fn has_reached_goal(&self) -> bool {
        self.goal_reached().is_some()
    }

    /// The endings that forbid moves which the pieces could make. Antichess has none.
    #[inline(always)]
    fn goal_reached(&self) -> Option<(Ending, GameResult)> {
        let kings = |color| self.pieces(color, PieceKind::King);
        let (ending, white_won, black_won) = match self.variant {
            Variant::Standard | Variant::Crazyhouse | Variant::Antichess => return None,
            Variant::RacingKings => return racing::ending(&self.board),
            Variant::Atomic => (
                Ending::KingExploded,
                kings(Color::Black).is_empty(),
                kings(Color::White).is_empty(),
            ),
            Variant::ThreeCheck => (Ending::ThirdCheck, self.checks[0] == 0, self.checks[1] == 0),
            Variant::KingOfTheHill => (
                Ending::KingOnHill,
                kings(Color::White).intersects(HILL),
                kings(Color::Black).intersects(HILL),
            ),
            Variant::Horde => (
                Ending::HordeCaptured,
                false,
                self.by_color(Color::White).is_empty(),
            ),
        };
        let winner = if white_won {
            Color::White
        } else {
            Color::Black
        };
        (white_won | black_won).then_some((ending, GameResult::won_by(winner)))
    }
}
