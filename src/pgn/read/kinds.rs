//! The kinds of errors and warnings. Each can be the cause of the other.

use alloc::{boxed::Box, string::String};
use core::fmt;

use crate::{
    Color,
    notation::{FenError, FenRepairs, Language, San, SanError, SanRepairs},
    pgn::values::Charset,
};

/// Why a game cannot be read to its end.
///
/// An error costs that game only. On the main line, a token that is not understood is never skipped, and
/// never read as another move. In a variation, a fault in a move costs
/// [only the rest of it](WarningKind::DroppedVariation).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input has text but no game.
    #[error("there is text here, but no PGN game")]
    NoGame,
    /// The game is cut short in a tag, or a tag that affects play is too damaged to read.
    #[error("expected a tag such as [Name \"value\"]")]
    MalformedTag,
    /// The `Variant` tag names a game that the position's type cannot play. Even where the moves are
    /// legal, the endings differ. Lichess's variants are read after `Reader::variants`.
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
    ///
    /// Small piece letters are refused, since `b` is a file too. So is text between a comment and a `}`, as
    /// in `{a {b} c}`, since the standard ends a comment at the first `}`.
    #[error("not understood: {0}")]
    UnknownToken(SanError),
    /// The move is illegal or ambiguous. A promotion with no piece is not taken for a queen's, nor `Kg1` for
    /// castling, though `Ke1g1` and `e1g1` are.
    #[error("{0}")]
    IllegalMove(SanError),
    /// A player in check passes.
    #[error("a player in check cannot pass")]
    NullMoveInCheck,
    /// `e.p.` follows something other than a capture en passant.
    #[error("the move before this is not a capture en passant")]
    NotEnPassant,
    /// A `{` has no `}` before the next game or the end of the input.
    ///
    /// The next game starts within a comment at a [sync point](crate::pgn::next_sync_point), at a tag on the
    /// line after a result, or at a line that starts with a tag when another `{` or the end of the input
    /// comes before any `}`. A comment that holds a `{` is unclosed too if move numbers are missing after it.
    #[error("this comment is never closed")]
    UnclosedComment,
    /// A `(` has no `)`.
    #[error("this variation is never closed")]
    UnclosedVariation,
    /// A `)` has no `(`. Only a strict reader minds.
    #[error("there is no variation to close")]
    UnopenedVariation,
    /// A variation has no move before it to replace.
    #[error("a variation must follow the move that it replaces")]
    VariationWithoutMove,
    /// The movetext goes on after the result, and not with move 1 of another game.
    #[error("the game goes on after its result")]
    MovesAfterResult,
    /// The game is over [`Limits::game_bytes`](crate::pgn::Limits::game_bytes).
    #[error("the game is over the size limit of {limit} bytes")]
    GameTooLarge {
        /// The limit in force.
        limit: usize,
    },
    /// The game is over [`Limits::tokens`](crate::pgn::Limits::tokens).
    #[error("the game is over the limit of {limit} tags, moves and annotations")]
    #[non_exhaustive]
    TooManyTokens {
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
    /// A variation goes on from the move before it, where PGN has it replace that move.
    #[error("this continues the line, but a variation must replace the move before it")]
    Continuation,
    /// No language is named, and the game is legal in two that give different moves, as when `Pf3` is an
    /// English pawn's move or a Dutch knight's.
    #[error("this is {} in {} and {} in {}, and the game is legal in both: name its language",
        .readings[0].1, language_name(&.readings[0].0), .readings[1].1, language_name(&.readings[1].0))]
    #[non_exhaustive]
    AmbiguousLanguage {
        /// Each language, with the move that the token is in it.
        readings: Box<[(Language, San); 2]>,
    },
    /// The dots give the move to the side that is not to move, and either side could make it.
    #[error("it is {}'s turn, but the dots say {}, and either could make this move", side_name(*.turn), side_name(!*.turn))]
    #[non_exhaustive]
    AmbiguousSide {
        /// The side to move.
        turn: Color,
    },
    /// The moves are in the numeric notation of correspondence chess, such as `5254` for e2-e4.
    #[error(
        "this is a move in ICCF numeric notation, which is not read: PGN needs algebraic moves"
    )]
    NumericMove,
    /// A number with no dot is not that of the move that is due, and so may be what is left of a move or a result.
    #[error("this is neither a move nor the number of move {expected}")]
    #[non_exhaustive]
    StrayNumber {
        /// The number of the move that is due.
        expected: u32,
    },
    /// A game with no `Variant` tag has a drop, or pockets or check counters in its `FEN` tag.
    #[error("this is {variant}, but the game has no Variant tag: add [Variant \"{variant}\"]")]
    #[non_exhaustive]
    MissingVariant {
        /// The tag's value that would fit.
        variant: &'static str,
    },
    /// The input is an archive or compressed. None of it is read.
    #[error("this is {format} data, not PGN: unpack it first")]
    #[non_exhaustive]
    Compressed {
        /// One of `gzip`, `zstd`, `bzip2`, `xz`, `lz4`, `zip`, `7z` and `rar`. These names stay, and others
        /// may join them.
        format: &'static str,
    },
}

/// What a forgiving reader repaired or had to work out.
///
/// A [strict](crate::pgn::Reader::strict) reader makes each an error, unless the PGN standard allows the
/// text. Any line ends, missing or extra blank lines, and move numbers that are glued to their moves or
/// have no dot draw no warning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WarningKind {
    /// There is [text outside any game](crate::pgn::RawGame::text_after).
    OutsideText,
    /// There are comments or `%` lines [outside any game](crate::pgn::RawGame::text_after).
    OutsideComment,
    /// A line of a game starts with `%`. It is not read, as the standard asks, and is kept as a comment.
    EscapeLine,
    /// The game is not UTF-8, so it was read in this encoding: see [`Reader::charset`](crate::pgn::Reader::charset).
    Encoding(Charset),
    /// The input is UTF-16. Only a strict reader minds.
    Utf16,
    /// Bytes are no character in the game's encoding. U+FFFD takes their place.
    DamagedCharacter,
    /// The game has no tags.
    NoTags,
    /// A tag has unescaped, typographic or missing quotes, a lone backslash, a missing bracket, no
    /// value, or a value over several lines.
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
    /// A player passes (`--`, `---`, `Z0`, `0000`, `@@@@`, `<>` or `null`); it counts as a ply.
    NullMove,
    /// An evaluation sign such as `+-`, `±`, `RR` or Scid's `D` was read as a glyph.
    Sign,
    /// A comma, an ellipsis, a full stop after a glyph or a space that is not ASCII was read as a space.
    Separator,
    /// A comment holds a `{`. If its own `}` was forgotten, it has taken in the moves up to the next one.
    BraceInComment,
    /// A variation has no moves.
    EmptyVariation,
    /// A variation was read only up to this fault in it. A tree keeps the rest as a comment.
    DroppedVariation {
        /// What is wrong.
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
    /// The dots before a move give it to the side that is not to move. Where
    /// [either side could make it](ErrorKind::AmbiguousSide), that is an error, but for a single dot after the
    /// right number in the course of a game, as in `5. O-O 5. O-O`.
    #[non_exhaustive]
    WrongSide {
        /// The side to move, for whom the move was read.
        turn: Color,
    },
    /// The game ends with an arbiter's score such as `0-0`: see [`RecordedResult`](crate::pgn::RecordedResult).
    /// After its own move number, `0-0` is still castling.
    UnusualResult,
    /// A move is glued to a glyph before it or to the result after it.
    MissingSpace,
    /// A `}` or `)` that closes nothing was passed over.
    StrayBracket,
    /// `(=)`, which marks a draw offer on a scoresheet, was kept as a comment.
    DrawOffer,
    /// A tag's name has a space, an accent or another character that the standard does not allow.
    TagName,
    /// Text among the tags is not a tag, and is kept as a comment.
    UnreadableTag,
    /// The `Variant` tag only names another start, so the game was read as chess from its `FEN` tag.
    VariantAsStart,
    /// The moves were read in this language: see [`Reader::language`](crate::pgn::Reader::language).
    Language(Language),
}

fn language_name(language: &Language) -> &'static str {
    let known = Language::BUILT_IN
        .iter()
        .find(|(_, known)| known == language);
    known.map_or("another language", |(name, _)| name)
}

fn side_name(side: Color) -> &'static str {
    match side {
        Color::White => "White",
        Color::Black => "Black",
    }
}

impl WarningKind {
    /// Whether the standard allows it, so that a strict reader too only warns.
    pub(super) fn is_standard(&self) -> bool {
        matches!(
            self,
            Self::OutsideComment
                | Self::BraceInComment
                | Self::EscapeLine
                | Self::Encoding(_)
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
                    "{cause}; no further move is read in the variation `{}`",
                    Excerpt(variation)
                );
            }
            Self::WrongSide { turn } => {
                let side = side_name(*turn);
                return write!(f, "the dots are the other side's, but it is {side}'s move");
            }
            Self::Language(language) => {
                return write!(
                    f,
                    "the moves are read as {} ({language})",
                    language_name(language)
                );
            }
            Self::UnusualResult => "a result other than a win, a loss or a draw at the board",
            Self::MissingSpace => "no space between this and a move",
            Self::StrayBracket => "a bracket that closes nothing",
            Self::DrawOffer => "a scoresheet's mark for a draw offer",
            Self::TagName => "a tag whose name is not only letters, digits and underscores",
            Self::UnreadableTag => "text among the tags that is not a tag",
            Self::VariantAsStart => "this variant is read as chess from the FEN tag",
            Self::OutsideText => "text outside any game",
            Self::OutsideComment => "a comment outside any game",
            Self::EscapeLine => "an escape line, which is kept as a comment",
            Self::Encoding(charset) => {
                return write!(f, "not UTF-8, so the game is read as {charset}");
            }
            Self::Utf16 => "the input is UTF-16",
            Self::DamagedCharacter => "a damaged character",
            Self::NoTags => "the game has no tags",
            Self::TagSyntax => "irregular quotes, backslashes or brackets in a tag",
            Self::RepeatedTag => "a repeated tag",
            Self::FenWithoutSetUp => "a FEN tag without [SetUp \"1\"]",
            Self::LooseMark => "a mark apart from its move",
            Self::NullMove => "a null move",
            Self::Sign => "a sign in place of a numbered glyph",
            Self::Separator => "punctuation or an unusual space between tokens",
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

/// `` `text`: cause ``, with the text cut short and made safe to print.
pub(super) struct Message<'a> {
    pub(super) text: &'a str,
    pub(super) cause: &'a dyn fmt::Display,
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
struct Excerpt<'a>(&'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 100;
        let mut chars = self.0.chars();
        for c in chars.by_ref().take(SHOWN) {
            // The others reverse the direction of the text after them.
            if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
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
