use super::Board;
use crate::types::{Bitboard, Color};

impl Board {
    /// Whether the pieces on the board could, by their kinds alone, ever let `color` mate.
    ///
    /// They could not if it has a bare king; a lone knight against nothing but queens; or only
    /// bishops, when all bishops on the board share a square colour and there is no knight or pawn.
    /// The `winnability` module also sees what the pieces' places rule out.
    #[inline]
    #[must_use]
    pub fn has_mating_material(&self, color: Color) -> bool {
        let [pawns, knights, bishops, rooks, queens, kings] = self.placement.kinds;
        let own = self.by_color(color) - kings;
        if own.intersects(pawns | rooks | queens) {
            true
        } else if own.intersects(knights) {
            own.has_many() || !(self.by_color(!color) - kings - queens).is_empty()
        } else {
            let both_colors = bishops.intersects(Bitboard::LIGHT_SQUARES)
                && bishops.intersects(Bitboard::DARK_SQUARES);
            !own.is_empty() && (both_colors || !(pawns | knights).is_empty())
        }
    }

    /// Whether neither side [has mating material](Self::has_mating_material).
    #[inline]
    #[must_use]
    pub fn is_insufficient_material(&self) -> bool {
        !self.has_mating_material(Color::White) && !self.has_mating_material(Color::Black)
    }
}
