//! The draws that Lichess declares by material, and who can win on time.

use super::horde;
use crate::{
    attacks,
    types::{Bitboard, Color, PieceKind},
    variant::{Position, Variant},
};

impl Position {
    /// Whether `color` wins if the opponent's flag falls. Like Lichess, this goes by material alone.
    ///
    /// ```
    /// use skaki::{Color, variant::{Position, Variant}};
    ///
    /// // A lone knight cannot mate, but it can give three checks.
    /// let position = Position::from_fen(Variant::ThreeCheck, "4k3/8/8/8/8/8/8/4KN2 w - - 3+3 0 1")?;
    /// assert!(position.has_mating_material(Color::White));
    /// assert!(!position.has_mating_material(Color::Black));
    /// # Ok::<(), skaki::notation::FenError>(())
    /// ```
    #[must_use]
    pub fn has_mating_material(&self, color: Color) -> bool {
        match self.variant {
            Variant::Standard => self.board.has_mating_material(color),
            Variant::Crazyhouse | Variant::KingOfTheHill | Variant::RacingKings => true,
            Variant::Atomic | Variant::ThreeCheck => !self.beside_king(color).is_empty(),
            Variant::Horde => color == Color::Black || horde::can_mate(&self.board),
            Variant::Antichess => self
                .knight_duel_winner()
                .is_none_or(|winner| winner == color),
        }
    }

    /// Whether the game is drawn at once because neither side can win, as far as Lichess sees that: by
    /// material, by locked pawns in atomic and antichess, or by a stalemate that the horde cannot escape.
    #[inline]
    #[must_use]
    pub fn is_insufficient_material(&self) -> bool {
        match self.variant {
            Variant::Standard => self.board.is_insufficient_material(),
            Variant::Crazyhouse | Variant::KingOfTheHill | Variant::RacingKings => false,
            Variant::ThreeCheck => {
                self.occupied() == self.by_kind(PieceKind::King) && !self.has_reached_goal()
            }
            Variant::Atomic => {
                !self.has_reached_goal()
                    && (self.has_too_little_to_explode() || self.is_locked_atomic())
            }
            Variant::Antichess => self.is_locked_antichess(),
            Variant::Horde => self.is_horde_fortress(),
        }
    }

    /// The draws by material that hold under every rule set. Only Lichess's rules also draw a horde
    /// that could still move.
    #[inline]
    pub(crate) fn is_plain_material_draw(&self) -> bool {
        let mut passed = *self;
        self.is_insufficient_material()
            && (self.variant != Variant::Horde
                || passed.play_null().is_ok() && passed.is_stalemate())
    }

    fn beside_king(&self, color: Color) -> Bitboard {
        self.by_color(color) - self.by_kind(PieceKind::King)
    }

    /// In antichess with a knight each, the only side that can come to be captured.
    fn knight_duel_winner(&self) -> Option<Color> {
        let [white, black] = Color::ALL.map(|color| self.by_color(color).single());
        let shares_color = white?.is_light() == black?.is_light();
        (self.occupied() == self.by_kind(PieceKind::Knight)).then(|| {
            if shares_color {
                self.turn()
            } else {
                !self.turn()
            }
        })
    }

    fn has_too_little_to_explode(&self) -> bool {
        let [white, black] = Color::ALL.map(|color| self.beside_king(color));
        let pieces = white | black;
        if pieces.without_first().has_many() {
            false
        } else if !white.is_empty() && !black.is_empty() {
            pieces == self.by_kind(PieceKind::Bishop) && shade_of(pieces).is_none()
        } else if pieces.has_many() {
            pieces == self.by_kind(PieceKind::Knight)
        } else {
            !pieces.intersects(self.by_kind(PieceKind::Pawn) | self.by_kind(PieceKind::Queen))
        }
    }

    /// Kings cannot capture, so only a bishop could ever open locked pawns.
    fn is_locked_atomic(&self) -> bool {
        let bishops = self.by_kind(PieceKind::Bishop);
        let is_harmless = |color| {
            self.pieces(color, PieceKind::Bishop) == bishops && self.bishops_meet_nothing(color)
        };
        self.occupied() == bishops | self.by_kind(PieceKind::Pawn) | self.by_kind(PieceKind::King)
            && self.pawns_are_locked()
            && (bishops.is_empty() || Color::ALL.into_iter().any(is_harmless))
    }

    fn is_locked_antichess(&self) -> bool {
        self.occupied() == self.by_kind(PieceKind::Bishop) | self.by_kind(PieceKind::Pawn)
            && self.pawns_are_locked()
            && Color::ALL
                .into_iter()
                .all(|color| self.bishops_meet_nothing(color))
    }

    /// Whether `color` has bishops, all on one colour of squares, where the enemy has at most a king.
    fn bishops_meet_nothing(&self, color: Color) -> bool {
        shade_of(self.pieces(color, PieceKind::Bishop))
            .is_some_and(|squares| !squares.intersects(self.beside_king(!color)))
    }

    /// Whether every pawn stands behind another, and has nothing to capture.
    fn pawns_are_locked(&self) -> bool {
        let is_locked = |color| {
            let pawns = self.pieces(color, PieceKind::Pawn);
            (pawns.forward(color) - self.by_kind(PieceKind::Pawn)).is_empty()
                && !attacks::pawns(color, pawns).intersects(self.by_color(!color))
        };
        Color::ALL.into_iter().all(is_locked) && self.en_passant().is_none()
    }

    /// Whether Black is to move, and every move stalemates White.
    fn is_horde_fortress(&self) -> bool {
        // One move can stop two pawns at most: it takes one, and blocks another.
        let steps = self
            .pieces(Color::White, PieceKind::Pawn)
            .forward(Color::White);
        if self.turn() == Color::White || (steps - self.occupied()).len() > 2 {
            return false;
        }
        let moves = self.legal_moves();
        !moves.is_empty() && moves.iter().all(|&mv| self.after(mv).is_stalemate())
    }
}

/// All squares of the one colour that `pieces` stand on; `None` if there is no such colour.
fn shade_of(pieces: Bitboard) -> Option<Bitboard> {
    [Bitboard::LIGHT_SQUARES, Bitboard::DARK_SQUARES]
        .into_iter()
        .find(|&squares| !pieces.is_empty() && (pieces - squares).is_empty())
}
