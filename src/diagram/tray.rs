//! What a variant shows beside the board, on each player's side.

use alloc::vec::Vec;

use crate::types::PieceKind;
#[cfg(feature = "variant")]
use crate::{
    types::Color,
    variant::{Position, Variant},
};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "variant"), allow(dead_code))]
pub(super) enum Tray {
    /// Each kind that it holds, with its count.
    Pocket(Vec<(PieceKind, usize)>),
    /// How many the player has given.
    Checks(u32),
}

impl Tray {
    pub(super) const CHECKS_TO_WIN: u32 = 3;

    /// By colour; `None` in a variant that needs none.
    #[cfg(feature = "variant")]
    pub(super) fn both_of(position: &Position) -> Option<[Self; 2]> {
        let [white, black] = Color::ALL.map(|color| match position.variant() {
            Variant::Crazyhouse => Some(Self::Pocket(position.pocket(color).iter().collect())),
            _ => Some(Self::Checks(
                Self::CHECKS_TO_WIN - position.remaining_checks(color)?,
            )),
        });
        Some([white?, black?])
    }

    pub(super) fn pocket(&self) -> &[(PieceKind, usize)] {
        match self {
            Self::Pocket(pocket) => pocket,
            Self::Checks(_) => &[],
        }
    }
}
