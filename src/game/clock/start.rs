//! What a clock knows besides its controls and times. Its text is a stored form: `docs/formats.md` specifies it.

use core::fmt;

use crate::ByColor;

/// How a [`Clock`](crate::game::Clock) begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClockStart {
    /// It ticks from the first move, and an increment comes after each move.
    #[default]
    AtOnce,
    /// It ticks from the first move, and an increment comes before each move, as on US Chess's
    /// clocks: `180+2` begins at 3:02.
    WithIncrement,
    /// Each player's first move costs no time and earns no increment, as on Lichess. A control that
    /// has no time of its own begins with its increment, and at least three seconds.
    ///
    /// No flag falls until both have moved. A server sets its own deadline for that, and then [aborts](crate::game::Game::abort).
    AfterFirstMoves,
}

impl ClockStart {
    /// In the order of their stored numbers.
    pub(crate) const NAMES: [(&str, Self); 3] = [
        ("at-once", Self::AtOnce),
        ("with-increment", Self::WithIncrement),
        ("after-first-moves", Self::AfterFirstMoves),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ClockMode {
    pub(crate) start: ClockStart,
    pub(crate) is_paused: bool,
    pub(crate) berserk: ByColor<bool>,
}

const FLAG_NAMES: [&str; 3] = ["paused", "white-berserk", "black-berserk"];

impl ClockMode {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace().peekable();
        let name = words.next()?;
        let (_, start) = ClockStart::NAMES
            .into_iter()
            .find(|&(other, _)| other == name)?;
        let flags = FLAG_NAMES.map(|name| words.next_if_eq(&name).is_some());
        words.next().is_none().then(|| Self::new(start, flags))
    }

    pub(crate) const fn new(start: ClockStart, [is_paused, white, black]: [bool; 3]) -> Self {
        Self {
            start,
            is_paused,
            berserk: ByColor::new(white, black),
        }
    }

    pub(crate) const fn flags(self) -> [bool; 3] {
        [self.is_paused, self.berserk.white, self.berserk.black]
    }
}

impl fmt::Display for ClockMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(ClockStart::NAMES[self.start as usize].0)?;
        let flags = FLAG_NAMES.into_iter().zip(self.flags());
        flags
            .filter(|&(_, is_set)| is_set)
            .try_for_each(|(name, _)| write!(f, " {name}"))
    }
}
