use core::fmt;

use super::Reason;

bitflags::bitflags! {
    /// The draws that may be claimed. It prints as `none`, `threefold`, `fifty` or `threefold+fifty`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Claims: u8 {
        /// The position has occurred at least three times (FIDE's article 9.2).
        const THREEFOLD = 1;
        /// Each side has made at least fifty moves without progress (9.3).
        const FIFTY_MOVES = 1 << 1;
    }
}

impl Claims {
    /// The reason that a claim gives the game's end.
    pub(crate) fn reason(self) -> Option<Reason> {
        if self.contains(Self::THREEFOLD) {
            Some(Reason::ThreefoldRepetition)
        } else {
            self.contains(Self::FIFTY_MOVES)
                .then_some(Reason::FiftyMoves)
        }
    }
}

impl fmt::Display for Claims {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = ["none", "threefold", "fifty", "threefold+fifty"];
        f.pad(names[usize::from((*self & Self::all()).bits())])
    }
}
