use core::{fmt, str::FromStr};

use super::{ParseValueError, Square};

/// The colour of an arrow or a highlighted square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MarkColor {
    /// `G`
    Green,
    /// `R`
    Red,
    /// `Y`
    Yellow,
    /// `B`
    Blue,
}

impl MarkColor {
    fn letter(self) -> char {
        match self {
            Self::Green => 'G',
            Self::Red => 'R',
            Self::Yellow => 'Y',
            Self::Blue => 'B',
        }
    }

    /// The colour that `text` starts with, and the rest.
    fn split(text: &str) -> Option<(Self, &str)> {
        let colors = [Self::Green, Self::Red, Self::Yellow, Self::Blue];
        colors
            .into_iter()
            .find_map(|color| Some((color, text.strip_prefix(color.letter())?)))
    }
}

/// A coloured square, as `[%csl]` writes it: `Gd4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Highlight {
    /// The colour.
    pub color: MarkColor,
    /// The square.
    pub square: Square,
}

/// A coloured arrow, as `[%cal]` writes it: `Ge2e4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    /// The colour.
    pub color: MarkColor,
    /// The square at its tail.
    pub from: Square,
    /// The square at its head.
    pub to: Square,
}

impl FromStr for Highlight {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parsed = MarkColor::split(text).and_then(|(color, square)| {
            Some(Self {
                color,
                square: square.parse().ok()?,
            })
        });
        parsed.ok_or(ParseValueError::expected(
            "G, R, Y or B and a square, such as Gd4",
        ))
    }
}

impl FromStr for Arrow {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parsed = MarkColor::split(text).and_then(|(color, squares)| {
            let (from, to) = squares.split_at_checked(2)?;
            Some(Self {
                color,
                from: from.parse().ok()?,
                to: to.parse().ok()?,
            })
        });
        parsed.ok_or(ParseValueError::expected(
            "G, R, Y or B and two squares, such as Ge2e4",
        ))
    }
}

impl fmt::Display for Highlight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.color.letter(), self.square)
    }
}

impl fmt::Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.color.letter(), self.from, self.to)
    }
}
