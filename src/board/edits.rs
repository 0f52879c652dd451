//! The edits that variants make to a board. They may leave it unplayable.

use super::{
    Board, Setup,
    hash::{key, mix},
    state::{State, StateMask},
};
use crate::types::{Bitboard, CastlingRights, Color, PieceKind, Square};

/// Past the keys of standard chess.
const FIRST_EXTRA_KEY: usize = 1024;

impl Board {
    pub(crate) const fn unchecked(setup: &Setup) -> Self {
        Self::from_valid(setup, setup.placement.key())
    }

    /// Puts a piece of the mover's on the empty square `to`, as its move.
    #[inline(always)]
    pub(crate) fn play_drop(&mut self, kind: PieceKind, to: Square) {
        self.toggle(self.turn(), kind, to);
        self.pass_turn(match kind {
            PieceKind::Pawn => StateMask::PASS.without_clock(),
            _ => StateMask::PASS,
        });
    }

    /// After a capture, removes the pieces on `squares` with their castling rights.
    #[inline]
    pub(crate) fn explode(&mut self, squares: Bitboard) {
        let mut rooks = self.castling_rights().rooks() - squares;
        for color in Color::ALL {
            let has_lost_king = squares.intersects(self.pieces(color, PieceKind::King));
            rooks -= self.by_color(color).when(has_lost_king);
        }
        for square in squares & self.occupied() {
            let color = Color::wrapping(self.by_color(Color::Black).contains(square).into());
            self.toggle(color, self.placement.kind_on(square), square);
        }
        let rights = CastlingRights::from_rooks(rooks);
        self.state = State::new(self.turn(), rights, None, 0, self.state.fullmove_number());
    }

    /// The hash with this capture `en_passant`, and with the words that only a variant has.
    #[inline]
    pub(crate) fn hash_with<const N: usize>(
        &self,
        en_passant: Option<Square>,
        extras: [u64; N],
    ) -> u64 {
        let keys = (FIRST_EXTRA_KEY..).map(key);
        let shares = extras
            .into_iter()
            .zip(keys)
            .map(|(word, key)| mix(word ^ key));
        shares.fold(self.hash_given(en_passant), |hash, share| hash ^ share)
    }
}
