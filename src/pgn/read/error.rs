use alloc::{boxed::Box, string::String};
use core::fmt;

use crate::notation::{FenError, SanError};
use crate::pgn::{Place, WarningKind};

/// Why a game cannot be read to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input has text but no game.
    #[error("there is text here, but no PGN game")]
    NoGame,
    /// A tag is cut short or too damaged to read.
    #[error("expected a tag such as [Name \"value\"]")]
    MalformedTag,
    /// The `Variant` tag names a game other than chess or Chess960.
    #[error("this variant is not supported")]
    UnsupportedVariant,
    /// A Chess960 game does not say how it starts.
    #[error("a Chess960 game needs a FEN tag")]
    MissingFen,
    /// A game with no tags starts after White's first move, so its position is unknown.
    #[error("these moves do not start at move 1, and there is no FEN tag")]
    MissingStart,
    /// The `FEN` tag is not a playable position.
    #[error("{0}")]
    Fen(FenError),
    /// The token is not a move, nor anything else that movetext may hold. The cause says why it is no move.
    #[error("not understood: {0}")]
    UnknownToken(SanError),
    /// The move is illegal or ambiguous.
    #[error("{0}")]
    IllegalMove(SanError),
    /// A player in check passes.
    #[error("a player in check cannot pass")]
    NullMoveInCheck,
    /// `e.p.` follows something other than a capture en passant.
    #[error("the move before this is not a capture en passant")]
    NotEnPassant,
    /// A `{` has no `}` before the next game or the end of the input.
    #[error("this comment is never closed")]
    UnclosedComment,
    /// A `(` has no `)`.
    #[error("this variation is never closed")]
    UnclosedVariation,
    /// A `)` has no `(`.
    #[error("there is no variation to close")]
    UnopenedVariation,
    /// A variation has no move before it to replace.
    #[error("a variation must follow the move that it replaces")]
    VariationWithoutMove,
    /// The movetext goes on after the result.
    #[error("the game goes on after its result")]
    MovesAfterResult,
    /// The game is over [`Limits::game_bytes`](crate::pgn::Limits::game_bytes).
    #[error("the game is over the size limit of {limit} bytes")]
    GameTooLarge {
        /// The limit in force.
        limit: usize,
    },
    /// Variations nest deeper than [`Limits::variation_depth`](crate::pgn::Limits::variation_depth).
    #[error("variations are nested past the depth limit of {limit}")]
    VariationTooDeep {
        /// The limit in force.
        limit: usize,
    },
    /// The game has more moves than a tree has ids.
    #[error("the game has more moves than a tree can hold")]
    TreeFull,
    /// A strict reader met what a forgiving one would have warned of.
    #[error("not standard PGN: {0}")]
    NotStandard(WarningKind),
}

/// What is wrong with a game, and where.
///
/// ```
/// use skaki::pgn::{self, ErrorKind};
///
/// let broken = pgn::games("1. e4 e5\n2. Nf9 *").next().unwrap().unwrap_err();
/// let error = broken.error();
/// assert!(matches!(error.kind(), ErrorKind::UnknownToken(_)));
/// assert_eq!((error.token(), error.place().span()), ("Nf9", 12..15));
/// assert!(error.to_string().starts_with("game 1, line 2, column 4: `Nf9`: "));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", .0.place, self.message())]
pub struct Error(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    kind: ErrorKind,
    place: Place,
    token: String,
}

impl Error {
    pub(in crate::pgn) fn new(kind: ErrorKind, place: Place, token: String) -> Self {
        Self(Box::new(Fault { kind, place, token }))
    }

    /// The cause.
    #[must_use]
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// Where the token stands.
    #[must_use]
    pub fn place(&self) -> &Place {
        &self.0.place
    }

    /// The text at fault, or its first 16 KiB.
    #[must_use]
    pub fn token(&self) -> &str {
        &self.0.token
    }

    /// The token and the cause on one short line, without the place.
    #[must_use]
    pub fn message(&self) -> impl fmt::Display {
        Message {
            text: self.token(),
            cause: self.kind(),
        }
    }
}

/// `` `text`: cause ``, with the text cut short and made safe to print.
pub(in crate::pgn) struct Message<'a> {
    pub(in crate::pgn) text: &'a str,
    pub(in crate::pgn) cause: &'a dyn fmt::Display,
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.text.is_empty() {
            write!(f, "`{}`: ", Excerpt(self.text))?;
        }
        self.cause.fmt(f)
    }
}

/// The start of a text, on one line and with no control characters.
pub(in crate::pgn) struct Excerpt<'a>(pub(in crate::pgn) &'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 100;
        let mut chars = self.0.chars();
        for c in chars.by_ref().take(SHOWN) {
            if c.is_control() {
                write!(f, "{}", c.escape_debug())
            } else {
                write!(f, "{c}")
            }?;
        }
        if chars.next().is_some() {
            f.write_str("...")
        } else {
            Ok(())
        }
    }
}
