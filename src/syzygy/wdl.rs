//! Wins, draws and losses, without and with the halfmove clock.

use core::{fmt, ops::Neg};

/// The result of perfect play for the side to move, if the halfmove clock were zero.
///
/// Greater is better, `-wdl` is the opponent's view, and `wdl as i8` is the usual number from −2 to 2.
/// The format has these five values and no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(i8)]
pub enum Wdl {
    /// The opponent can force mate within the fifty-move rule.
    Loss = -2,
    /// The opponent could force mate, but the fifty-move rule draws first.
    BlessedLoss = -1,
    /// Neither side can force mate.
    Draw = 0,
    /// Mate could be forced, but the fifty-move rule draws first.
    CursedWin = 1,
    /// Mate can be forced within the fifty-move rule.
    Win = 2,
}

impl Wdl {
    /// From worst to best, which is also how a table numbers them.
    pub(super) const ALL: [Self; 5] = [
        Self::Loss,
        Self::BlessedLoss,
        Self::Draw,
        Self::CursedWin,
        Self::Win,
    ];

    /// The next worse result, if there is one.
    #[inline]
    pub(super) fn worse(self) -> Self {
        Self::ALL[(self as i8 + 1).max(0) as usize]
    }
}

impl Neg for Wdl {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::BlessedLoss => Self::CursedWin,
            Self::Draw => Self::Draw,
            Self::CursedWin => Self::BlessedLoss,
            Self::Win => Self::Loss,
        }
    }
}

/// Writes `win`, `cursed win`, `draw`, `blessed loss` or `loss`.
impl fmt::Display for Wdl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Verdict::from(*self).fmt(f)
    }
}

/// The result of perfect play for the side to move, under the halfmove clock as it stands. Greater is better.
///
/// It knows nothing of the positions that came before, so it foresees no draw by repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "AmbiguousWdl")]
#[non_exhaustive]
pub enum Verdict {
    /// The opponent can force mate within the fifty-move rule.
    Loss,
    /// A loss or a blessed loss: it turns on the one ply that the table has [rounded](super::Dtz::is_rounded) away.
    MaybeLoss,
    /// The opponent could force mate, but the fifty-move rule draws first.
    BlessedLoss,
    /// Neither side can force mate.
    Draw,
    /// Mate could be forced, but the fifty-move rule draws first.
    CursedWin,
    /// A win or a cursed win: it turns on the one ply that the table has [rounded](super::Dtz::is_rounded) away.
    MaybeWin,
    /// Mate can be forced within the fifty-move rule.
    Win,
}

/// The verdict when the halfmove clock is zero.
impl From<Wdl> for Verdict {
    #[inline]
    fn from(wdl: Wdl) -> Self {
        match wdl {
            Wdl::Loss => Self::Loss,
            Wdl::BlessedLoss => Self::BlessedLoss,
            Wdl::Draw => Self::Draw,
            Wdl::CursedWin => Self::CursedWin,
            Wdl::Win => Self::Win,
        }
    }
}

/// The opponent's view.
impl Neg for Verdict {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::MaybeLoss => Self::MaybeWin,
            Self::BlessedLoss => Self::CursedWin,
            Self::Draw => Self::Draw,
            Self::CursedWin => Self::BlessedLoss,
            Self::MaybeWin => Self::MaybeLoss,
            Self::Win => Self::Loss,
        }
    }
}

/// Writes a phrase, such as `cursed win` or `loss or blessed loss`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::MaybeLoss => "loss or blessed loss",
            Self::BlessedLoss => "blessed loss",
            Self::Draw => "draw",
            Self::CursedWin => "cursed win",
            Self::MaybeWin => "win or cursed win",
            Self::Win => "win",
        })
    }
}
