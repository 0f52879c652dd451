//! The rules of single variants, and how a position alone ends a game.

pub(super) mod atomic;
pub(super) mod horde;
mod material;
pub(super) mod racing;

use super::{Ending, Position, Variant};
use crate::types::{Bitboard, Color, GameResult, PieceKind, Status};

/// d4, e4, d5 and e5.
pub(in crate::variant) const HILL: Bitboard = Bitboard::new(0x0000_0018_1800_0000);

impl Position {
    /// Whether the position by itself ends the game, and how. A third check or a step onto the hill that
    /// is also checkmate counts as checkmate.
    #[doc(alias("outcome", "result", "ending", "is_game_over", "is_variant_end"))]
    #[must_use]
    pub fn status(&self) -> Status {
        self.status_without_moves().unwrap_or_else(|| {
            let quiet_plies = self.halfmove_clock() * u32::from(self.has_move_limit());
            Status::with_moves(self.is_insufficient_material(), quiet_plies)
        })
    }

    /// The status, if there is no legal move.
    #[inline]
    pub(crate) fn status_without_moves(&self) -> Option<Status> {
        if self.has_legal_move() {
            None
        } else if self.is_checkmate() {
            let winner = !self.turn();
            Some(Status::Checkmate { winner })
        } else if let Some((ending, result)) = self.ending() {
            Some(Status::Variant { ending, result })
        } else {
            Some(Status::Stalemate)
        }
    }

    /// Whether the fifty-move and 75-move rules exist.
    #[inline]
    pub(crate) fn has_move_limit(&self) -> bool {
        self.variant != Variant::Crazyhouse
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

    /// The variant's own ending, if it has come.
    #[inline]
    pub(in crate::variant) fn ending(&self) -> Option<(Ending, GameResult)> {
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
    pub(in crate::variant) fn has_reached_goal(&self) -> bool {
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
