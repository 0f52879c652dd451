use core::marker::PhantomData;

use super::{limits::Limits, place::Origin};
use crate::{
    Board, Playable,
    notation::{FenReader, Language},
    pgn::values::Charset,
};

/// Options for reading PGN, and the ways to start. `P` is the type of the games' positions.
///
/// ```
/// use skaki::pgn::{Limits, Reader};
///
/// let text = b"1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 *";
/// assert!(Reader::new().games(text).all(|game| game.is_ok()));
/// assert!(Reader::new().strict().games(text).all(|game| game.is_err()));
/// assert!(Reader::new().limits(Limits::new().game_bytes(20)).games(text).all(|game| game.is_err()));
/// ```
///
/// Every way of reading finds the same games, with the same errors. [`WarningKind`](super::WarningKind)
/// lists what is repaired, and [`ErrorKind`](super::ErrorKind) what is refused.
///
/// # Games and other text
///
/// Outside a game, a line starts one if it starts with a tag or like movetext:
///
/// - a number with a dot, or a number and a move;
/// - a move, or a word with the shape of one, such as `Xf3` or `e9`;
/// - any word and then two moves;
/// - a glyph, or a result on its own.
///
/// So a slip in a first move is an error, and so is a numbered list in prose. Other text goes with the
/// game before it, as its [`text_after`](super::RawGame::text_after), and draws a warning. Input with
/// text but no game is an error; empty input has no games.
///
/// A game with no result ends at the next tag, at a paragraph that starts at move 1, or at a paragraph
/// of other text that no move follows. A second `Event` tag starts a game too.
#[derive(Clone, Debug)]
#[doc(alias = "BufferedReader")]
pub struct Reader<P: Playable = Board> {
    pub(super) options: Options,
    position: PhantomData<fn() -> P>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strictness {
    #[default]
    Forgiving,
    Proofreading,
    Strict,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Options {
    pub(super) strictness: Strictness,
    pub(super) limits: Limits,
    pub(super) origin: Origin,
    pub(super) language: Option<Language>,
    pub(super) charset: Option<Charset>,
    pub(super) is_chess960: bool,
    pub(super) gives_remainders: bool,
}

impl Options {
    pub(super) fn fen_reader(&self) -> FenReader {
        if self.is_chess960 {
            FenReader::forgiving().chess960()
        } else {
            FenReader::forgiving()
        }
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl Reader {
    /// A forgiving reader of standard chess and Chess960, with the default limits.
    #[must_use]
    pub fn new() -> Self {
        Self {
            options: Options::default(),
            position: PhantomData,
        }
    }

    /// Reads games on a [`Position`](crate::variant::Position). Each game's `Variant` and `FEN` tags then
    /// choose its rules and its start, so a file may mix the variants with standard chess.
    ///
    /// ```
    /// use skaki::pgn::Reader;
    ///
    /// let text = "[Variant \"Crazyhouse\"] 1. e4 d5 2. exd5 Qxd5 3. @e4 *\n\n1. d4 *";
    /// for game in Reader::new().variants().stream(text) {
    ///     let end = game.mainline().finish()?;
    ///     println!("{}: {end}", end.variant());
    /// }
    /// # Ok::<(), skaki::pgn::Error>(())
    /// ```
    #[cfg(feature = "variant")]
    #[must_use]
    pub fn variants(self) -> Reader<crate::variant::Position> {
        self.of()
    }

    pub(crate) fn of<P: Playable>(self) -> Reader<P> {
        Reader {
            options: self.options,
            position: PhantomData,
        }
    }
}

impl<P: Playable> Reader<P> {
    /// Takes only what the PGN standard allows: each repair is an error instead of a warning. It checks
    /// syntax, and not which tags there are or what they say.
    #[must_use]
    pub fn strict(mut self) -> Self {
        self.options.strictness = Strictness::Strict;
        self
    }

    /// Makes a [`Replay`](super::Replay) also warn of what does not affect the moves: wrong move
    /// numbers, wrong or missing check marks, needless origins as in `Ngf3`, and repeated tags.
    /// That takes time; trees and strict readers always do it.
    #[must_use]
    pub fn proofreading(mut self) -> Self {
        self.options.strictness = self.options.strictness.max(Strictness::Proofreading);
        self
    }

    /// Reads moves with the letters of `language`.
    ///
    /// Without this, a game is English unless it has a piece letter that standard SAN lacks. Such a game
    /// is tried in each built-in language. If that gives one legal reading it is taken, with a warning;
    /// [two](super::ErrorKind::AmbiguousLanguage) are an error. A French game in which only kings and pawns
    /// move has no such letter, and needs its language named.
    ///
    /// ```
    /// use skaki::{notation::Language, pgn::{self, Reader}};
    ///
    /// assert!(pgn::games("1. e4 e5 2. Sf3 Sc6 *").all(|game| game.is_ok()));
    /// let knights_or_pawns = "1. e4 e5 2. Pf3 Pc6 *";
    /// assert!(pgn::games(knights_or_pawns).all(|game| game.is_err()));
    /// assert!(Reader::new().language(Language::DUTCH).games(knights_or_pawns).all(|game| game.is_ok()));
    /// ```
    #[must_use]
    pub fn language(mut self, language: Language) -> Self {
        self.options.language = Some(language);
        self
    }

    /// Reads all input in `charset`, unless it starts with a byte order mark.
    ///
    /// Without this, UTF-16 is known by its first bytes, and any other input is judged game by game. A
    /// game is UTF-8 unless it has more damaged characters than sound ones beyond ASCII. Otherwise
    /// [`chardetng`](https://docs.rs/chardetng) chooses an encoding, as Firefox would for a Western web
    /// site, and a warning names it. A game with only a few such letters gives it little to go by.
    ///
    /// ```
    /// use skaki::pgn::Reader;
    ///
    /// let reader = Reader::new().charset("windows-1251".parse()?);
    /// let game = reader.stream(b"[White \"\xd2\xe0\xeb\xfc\"] *").next().unwrap();
    /// assert_eq!(game.tag("White").unwrap(), "Таль");
    /// # Ok::<(), skaki::ParseValueError>(())
    /// ```
    #[must_use]
    #[doc(alias = "encoding")]
    pub fn charset(mut self, charset: Charset) -> Self {
        self.options.charset = Some(charset);
        self
    }

    /// Reads each `FEN` tag as Chess960: `KQkq` then names the outermost rooks wherever they stand.
    ///
    /// A game needs no such help if it has a `Variant` tag, castling rights in Shredder's letters, or
    /// one of the 960 starting positions.
    #[must_use]
    pub fn chess960(mut self) -> Self {
        self.options.is_chess960 = true;
        self
    }

    /// Sets the limits.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Self {
        self.options.limits = limits;
        self
    }

    /// Gives the rest of a game that is over [`Limits::game_bytes`] too, for a program that copies all its
    /// input. It comes in pieces, as further items that are [remainders](super::RawGame::is_remainder).
    #[must_use]
    pub fn remainders(mut self) -> Self {
        self.options.gives_remainders = true;
        self
    }

    /// Counts places from `origin`, for input that is a later piece of a file.
    #[must_use]
    pub fn starting_at(mut self, origin: Origin) -> Self {
        self.options.origin = origin;
        self
    }
}
