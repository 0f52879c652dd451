//! Pictures of a position: ASCII, Unicode and SVG.
//!
//! ```
//! use skaki::{Board, Color, diagram::Diagram};
//!
//! let mut board = Board::default();
//! let mv = board.parse_san("e4")?;
//! board.play(mv)?;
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
#[cfg(feature = "variant")]
mod trays;

use alloc::{string::String, vec::Vec};

pub use crate::types::{Arrow, Highlight, MarkColor};
#[cfg(feature = "variant")]
use crate::variant::{self, Position};
use crate::{
    Playable,
    board::{Board, Setup},
    notation::Language,
    types::{Bitboard, Color, Move, PieceKind, Square},
};

/// A position with its marks, to be drawn by [`ascii`](Self::ascii), [`unicode`](Self::unicode) or [`svg`](Self::svg).
///
/// By default White is at the bottom, the coordinates are shown, and so is any king that is attacked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Diagram {
    setup: Setup,
    /// The position, if it is not of standard chess.
    #[cfg(feature = "variant")]
    variant: Option<Position>,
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

impl Diagram {
    /// A diagram of a [`Board`], by value or by reference, or of any [`Setup`], playable or not.
    pub fn new(position: impl Into<Setup>) -> Self {
        let setup = position.into();
        Self {
            setup,
            #[cfg(feature = "variant")]
            variant: None,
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

    /// A diagram of a [`Board`] or of a variant's position, with the move that led to it marked.
    ///
    /// It shows the pockets and promoted pieces of crazyhouse and the checks given in three-check, and
    /// marks a check by the variant's rules.
    pub fn from_position<P: Playable>(position: &P, last_move: Option<P::Move>) -> Self {
        let standard_move = last_move.and_then(P::standard_move);
        let diagram = standard_move
            .into_iter()
            .fold(Self::new(position.to_setup()), Self::last_move);
        #[cfg(feature = "variant")]
        if let Some(position) = position
            .as_variant()
            .filter(|it| it.as_standard().is_none())
        {
            let unusual_move = last_move.filter(|_| standard_move.is_none());
            return diagram.of_variant(position, unusual_move.map(P::variant_move));
        }
        diagram
    }

    #[cfg(feature = "variant")]
    fn of_variant(self, position: &Position, unusual_move: Option<variant::Move>) -> Self {
        let squares = |mv: variant::Move| mv.to().bitboard() | mv.from().unwrap_or(mv.to());
        Self {
            variant: Some(*position),
            last_move: unusual_move.map_or(self.last_move, squares),
            checked_kings: position
                .pieces(position.turn(), PieceKind::King)
                .when(position.is_check()),
            ..self
        }
    }

    /// Puts `color`'s side of the board at the bottom.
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
    pub fn last_move(self, mv: Move) -> Self {
        match mv.castling_side() {
            Some(side) if mv.from() == mv.to() => {
                let file = side.rook_destination(Color::White).file();
                self.last_move_squares(mv.target(), Square::new(file, mv.from().rank()))
            }
            _ => self.last_move_squares(mv.from(), mv.to()),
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

impl From<&Board> for Setup {
    #[inline]
    fn from(board: &Board) -> Self {
        board.to_setup()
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
