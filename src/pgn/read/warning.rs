use alloc::{boxed::Box, string::String};
use core::fmt;

use crate::notation::{FenRepairs, SanRepairs};
use crate::pgn::{
    ErrorKind, Place,
    read::error::{Excerpt, Message},
};

/// What a forgiving reader repaired, guessed or passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WarningKind {
    /// Text outside any game was passed over.
    OutsideText,
    /// Comments or `%` lines outside any game were passed over.
    OutsideComment,
    /// A line that starts with `%` was passed over, as the standard asks.
    EscapeLine,
    /// The game is not valid UTF-8, so it was read as Windows-1252.
    Windows1252,
    /// The input is UTF-16. Only a strict reader minds.
    Utf16,
    /// UTF-16 text has U+FFFD, which takes the place of any damaged character.
    DamagedCharacter,
    /// The game has no tags.
    NoTags,
    /// A tag has unescaped, typographic or missing quotes, a lone backslash, or no closing bracket.
    TagSyntax,
    /// A tag's name has been used before. Both are kept, and the first counts.
    RepeatedTag,
    /// A `FEN` tag was used although no `SetUp` tag says `1`.
    FenWithoutSetUp,
    /// The `FEN` tag needed these repairs.
    Fen(FenRepairs),
    /// A move needed these repairs.
    Move(SanRepairs),
    /// `e.p.`, `+` or `#` stands apart from its move.
    LooseMark,
    /// A move number is wrong.
    MoveNumber {
        /// The number of the move that is due.
        expected: u32,
    },
    /// A player passes; it counts as a ply.
    NullMove,
    /// An evaluation sign such as `+-` was read as a glyph.
    Sign,
    /// A comma, an ellipsis or a space that is not ASCII was read as a space.
    Separator,
    /// A comment holds a `{`. If its own `}` was forgotten, it has taken in the moves up to the next one.
    BraceInComment,
    /// A variation has no moves.
    EmptyVariation,
    /// A variation was dropped because of this move in it.
    DroppedVariation {
        /// What is wrong with the move.
        cause: Box<ErrorKind>,
        /// The whole variation, or its first 16 KiB.
        variation: String,
    },
    /// The result is not spelt `1-0`, `0-1` or `1/2-1/2`.
    ResultSpelling,
    /// A phrase such as `Black resigns`, or a result within a variation, was kept as a comment.
    ResultAsComment,
    /// A comment after the result was moved before it.
    CommentAfterResult,
    /// The movetext does not end with a result or `*`.
    MissingResult,
    /// The `Result` tag differs from the result that ends the movetext, which counts.
    ResultsDisagree,
    /// There were more warnings than [`Limits::warnings`](crate::pgn::Limits::warnings), from here on.
    TooManyWarnings,
}

impl WarningKind {
    /// Whether the standard allows it, so that a strict reader too only warns.
    pub(in crate::pgn) fn is_standard(&self) -> bool {
        matches!(
            self,
            Self::OutsideComment
                | Self::BraceInComment
                | Self::EscapeLine
                | Self::Windows1252
                | Self::CommentAfterResult
        )
    }
}

impl fmt::Display for WarningKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fen(repairs) => return write!(f, "irregular FEN ({repairs})"),
            Self::Move(repairs) => return write!(f, "irregular move ({repairs})"),
            Self::MoveNumber { expected } => return write!(f, "this should be move {expected}"),
            Self::DroppedVariation { cause, variation } => {
                return write!(
                    f,
                    "{cause}; this costs the variation `{}`",
                    Excerpt(variation)
                );
            }
            Self::OutsideText => "text outside any game",
            Self::OutsideComment => "a comment outside any game",
            Self::EscapeLine => "an escape line, which is not part of the game",
            Self::Windows1252 => "not UTF-8, so the game is read as Windows-1252",
            Self::Utf16 => "the input is UTF-16",
            Self::DamagedCharacter => "a damaged character",
            Self::NoTags => "the game has no tags",
            Self::TagSyntax => "irregular quotes, backslashes or brackets in a tag",
            Self::RepeatedTag => "a repeated tag",
            Self::FenWithoutSetUp => "a FEN tag without [SetUp \"1\"]",
            Self::LooseMark => "a mark apart from its move",
            Self::NullMove => "a null move",
            Self::Sign => "a sign in place of a numbered glyph",
            Self::Separator => "something other than a plain space or dot between tokens",
            Self::BraceInComment => "a comment that holds a {, and so may lack its own }",
            Self::EmptyVariation => "a variation with no moves",
            Self::ResultSpelling => "a result not spelt 1-0, 0-1 or 1/2-1/2",
            Self::ResultAsComment => "a result in words or within a variation",
            Self::CommentAfterResult => "a comment after the result",
            Self::MissingResult => "the moves do not end with a result",
            Self::ResultsDisagree => "the Result tag says otherwise",
            Self::TooManyWarnings => "further warnings are over the limit, and not listed",
        })
    }
}

/// Something that a reader repaired, guessed or passed over, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(in crate::pgn) kind: WarningKind,
    pub(in crate::pgn) place: Place,
    pub(in crate::pgn) text: String,
}

impl Warning {
    /// What it was.
    #[must_use]
    pub fn kind(&self) -> &WarningKind {
        &self.kind
    }

    /// Where the text stands.
    #[must_use]
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The text concerned, or its first 16 KiB.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text and the kind on one short line, without the place.
    #[must_use]
    pub fn message(&self) -> impl fmt::Display {
        Message {
            text: &self.text,
            cause: &self.kind,
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message())
    }
}
