//! Pictures of a position: ASCII, Unicode and SVG.
//!
//! ```
//! use skaki::{Board, Color, diagram::Diagram};
//!
//! let mut board = Board::default();
//! let mv = board.play_san("e4")?;
//!
//! let diagram = Diagram::new(board).viewed_from(Color::Black).last_move(mv).arrows(["Gc7c5".parse()?]);
//! assert_eq!(diagram.ascii().to_string().lines().nth(3), Some("4  :  .  : [P] :  .  :  ."));
//! assert!(diagram.svg().to_string().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod caption;
mod drawings;
mod svg;
mod text;
mod trays;

use alloc::{string::String, vec::Vec};

pub use crate::types::{Arrow, Highlight, MarkColor};
#[cfg(feature = "variant")]
use crate::variant::Position;
use crate::{
    Playable, PlayableMove,
    board::{Board, Setup},
    notation::Language,
    types::{Bitboard, Color, PieceKind, Square},
};

/// A position with its marks, to be drawn by [`ascii`](Self::ascii), [`unicode`](Self::unicode) or [`svg`](Self::svg).
///
/// By default White is at the bottom, the coordinates are shown, and so is any king that is attacked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Diagram {
    setup: Setup,
    bottom: Color,
    has_coordinates: bool,
    language: Language,
    last_move: Bitboard,
    checked_kings: Bitboard,
    highlights: Vec<Highlight>,
    /// Each leads from one square to another.
    arrows: Vec<Arrow>,
    caption: String,
    width: u32,
}

impl From<Setup> for Diagram {
    fn from(setup: Setup) -> Self {
        Self {
            setup,
            bottom: Color::White,
            has_coordinates: true,
            language: Language::ENGLISH,
            last_move: Bitboard::EMPTY,
            checked_kings: attacked_kings(&setup, Color::White)
                | attacked_kings(&setup, Color::Black),
            highlights: Vec::new(),
            arrows: Vec::new(),
            caption: String::new(),
            width: 480,
        }
    }
}

impl From<&Setup> for Diagram {
    fn from(setup: &Setup) -> Self {
        Self::from(*setup)
    }
}

impl<P: Playable> From<&P> for Diagram {
    fn from(position: &P) -> Self {
        let kings = position.pieces(position.turn(), PieceKind::King);
        Self {
            checked_kings: kings.when(position.is_check()),
            ..position.to_setup().into()
        }
    }
}

impl From<Board> for Diagram {
    fn from(board: Board) -> Self {
        Self::from(&board)
    }
}

#[cfg(feature = "variant")]
impl From<Position> for Diagram {
    fn from(position: Position) -> Self {
        Self::from(&position)
    }
}

impl Diagram {
    /// A diagram of a [`Board`], a variant's position or any [`Setup`], by value or by reference.
    ///
    /// It shows the pockets and promoted pieces of crazyhouse, and the checks given in three-check. A
    /// position's check is marked by the rules of its variant, and a setup need not be playable.
    ///
    /// ```
    /// use skaki::{Setup, diagram::Diagram};
    ///
    /// let setup: Setup = "8/8/8/8/8/8/8/N7[Qp] w".parse()?;
    /// let text = Diagram::new(setup).without_coordinates().ascii().to_string();
    /// assert!(text.starts_with("[p]\n") && text.ends_with(" N  .  :  .  :  .  :  .\n[Q]"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(position: impl Into<Self>) -> Self {
        position.into()
    }

    /// Puts `color`'s side of the board at the bottom.
    #[doc(alias = "orientation", alias = "flipped")]
    pub fn viewed_from(mut self, color: Color) -> Self {
        self.bottom = color;
        self
    }

    /// Leaves out the names of the files and ranks.
    pub fn without_coordinates(mut self) -> Self {
        self.has_coordinates = false;
        self
    }

    /// Leaves a king in check unmarked, as a puzzle may want.
    pub fn without_check(mut self) -> Self {
        self.checked_kings = Bitboard::EMPTY;
        self
    }

    /// Names the files as `language` does.
    pub fn language(mut self, language: Language) -> Self {
        self.language = language;
        self
    }

    /// Marks the move that led to the position: in castling, the king's, or the rook's if the king stayed.
    /// A drop marks one square.
    #[doc(alias = "lastmove")]
    pub fn last_move(self, mv: impl PlayableMove) -> Self {
        let (from, to) = (mv.from().unwrap_or(mv.to()), mv.to());
        match mv.castling_side().zip(mv.castling_rook()) {
            Some((side, rook)) if from == to => {
                let file = side.rook_destination(Color::White).file();
                self.last_move_squares(rook, Square::new(file, rook.rank()))
            }
            _ => self.last_move_squares(from, to),
        }
    }

    /// As [`last_move`](Self::last_move), where only the squares are known.
    pub fn last_move_squares(mut self, from: Square, to: Square) -> Self {
        self.last_move = from.bitboard() | to;
        self
    }

    /// Adds coloured squares, such as those of PGN's `[%csl]`. A square takes its latest colour.
    pub fn highlights(mut self, highlights: impl IntoIterator<Item = Highlight>) -> Self {
        for highlight in highlights {
            self.highlights
                .retain(|earlier| earlier.square != highlight.square);
            self.highlights.push(highlight);
        }
        self
    }

    /// Adds arrows, such as those of PGN's `[%cal]`. One that ends where it starts colours its square.
    pub fn arrows(mut self, arrows: impl IntoIterator<Item = Arrow>) -> Self {
        for arrow in arrows {
            if arrow.from == arrow.to {
                self = self.highlights([Highlight {
                    color: arrow.color,
                    square: arrow.to,
                }]);
            } else {
                self.arrows.push(arrow);
            }
        }
        self
    }

    /// Sets the words below the board.
    ///
    /// They stay words: markup is escaped, a line end breaks the line, a tab is a space, and any other
    /// control character is spelt out, as in `\u{1b}`.
    pub fn caption(mut self, caption: impl Into<String>) -> Self {
        self.caption = caption.into();
        self
    }

    /// Sets the SVG's width in pixels, which is 480 by default and at least 1.
    pub fn width(mut self, pixels: u32) -> Self {
        self.width = pixels.max(1);
        self
    }

    /// The squares as they are seen: rows from the top, each from the left.
    fn rows(&self) -> [[Square; 8]; 8] {
        core::array::from_fn(|row| {
            core::array::from_fn(|column| self.as_seen(Square::wrapping(8 * row + column)))
        })
    }

    /// The square whose file and rank count the columns and rows of `square` from the top left, and the reverse.
    fn as_seen(&self, square: Square) -> Square {
        match self.bottom {
            Color::White => square.flipped(),
            Color::Black => square.mirrored(),
        }
    }
}

fn attacked_kings(setup: &Setup, color: Color) -> Bitboard {
    (setup.pieces(color, PieceKind::King).into_iter())
        .filter(|&king| {
            !setup
                .placement
                .attackers(king, !color, setup.occupied())
                .is_empty()
        })
        .collect()
}
