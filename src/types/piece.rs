use core::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{Color, ParseValueError, numbered_enum, parse_char};

numbered_enum! {
    /// What a piece is, whatever its colour.
    PieceKind[6] {
        /// A pawn.
        Pawn,
        /// A knight.
        Knight,
        /// A bishop.
        Bishop,
        /// A rook.
        Rook,
        /// A queen.
        Queen,
        /// A king.
        King,
    }
}

const NAMES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];

impl PieceKind {
    /// What a pawn may become, the strongest first.
    pub const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// The English capital: `P`, `N`, `B`, `R`, `Q` or `K`.
    #[inline]
    #[must_use]
    pub const fn to_char(self) -> char {
        b"PNBRQK"[self.index()] as char
    }

    /// The kind that an English letter of either case stands for.
    #[inline]
    #[must_use]
    pub const fn from_char(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_uppercase() {
            'P' => Self::Pawn,
            'N' => Self::Knight,
            'B' => Self::Bishop,
            'R' => Self::Rook,
            'Q' => Self::Queen,
            'K' => Self::King,
            _ => return None,
        })
    }
}

/// Writes the English name in lower case, such as `knight`.
impl fmt::Display for PieceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[self.index()])
    }
}

/// Reads the English name or letter, in either case.
impl FromStr for PieceKind {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match NAMES
            .iter()
            .position(|name| name.eq_ignore_ascii_case(text))
        {
            Some(index) => Ok(Self::wrapping(index)),
            None => parse_char(text, Self::from_char, "a piece's English name or letter"),
        }
    }
}

/// A piece of one colour.
///
/// ```
/// use skaki::{Color, Piece, PieceKind};
///
/// let piece = Piece::new(Color::Black, PieceKind::Knight);
/// assert_eq!((piece.to_char(), piece.figurine()), ('n', '♞'));
/// assert_eq!("n".parse(), Ok(piece));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    color: Color,
    kind: PieceKind,
}

impl Piece {
    /// Every piece, in the order of [`index`](Self::index): White's pawn to king, then Black's.
    pub const ALL: [Self; 12] = {
        let mut all = [Self::new(Color::White, PieceKind::Pawn); 12];
        let mut index = 0;
        while index < 12 {
            all[index] = Self::new(Color::wrapping(index / 6), PieceKind::wrapping(index));
            index += 1;
        }
        all
    };

    /// The piece of this colour and kind.
    #[inline]
    #[must_use]
    pub const fn new(color: Color, kind: PieceKind) -> Self {
        Self { color, kind }
    }

    /// Whose piece it is.
    #[inline]
    #[must_use]
    pub const fn color(self) -> Color {
        self.color
    }

    /// What it is.
    #[inline]
    #[must_use]
    pub const fn kind(self) -> PieceKind {
        self.kind
    }

    /// The piece's place in [`ALL`](Self::ALL), for indexing tables.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        6 * self.color.index() + self.kind.index()
    }

    /// The FEN letter: a capital for White, a small letter for Black.
    #[inline]
    #[must_use]
    pub const fn to_char(self) -> char {
        match self.color {
            Color::White => self.kind.to_char(),
            Color::Black => self.kind.to_char().to_ascii_lowercase(),
        }
    }

    /// The piece that a FEN letter stands for.
    #[inline]
    #[must_use]
    pub const fn from_char(letter: char) -> Option<Self> {
        let color = Color::wrapping(letter.is_ascii_lowercase() as usize);
        match PieceKind::from_char(letter) {
            Some(kind) => Some(Self::new(color, kind)),
            None => None,
        }
    }

    /// The Unicode chess symbol.
    #[must_use]
    pub const fn figurine(self) -> char {
        ['♙', '♘', '♗', '♖', '♕', '♔', '♟', '♞', '♝', '♜', '♛', '♚'][self.index()]
    }
}

/// Writes the FEN letter, or with `{:#}` the name, such as `black knight`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            write!(f, "{} {}", self.color, self.kind)
        } else {
            f.write_char(self.to_char())
        }
    }
}

/// Reads a FEN letter.
impl FromStr for Piece {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_char(
            text,
            Self::from_char,
            "a piece letter from PNBRQK or pnbrqk",
        )
    }
}
