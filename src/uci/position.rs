use alloc::{string::String, vec::Vec};
use core::{fmt, iter};

use super::{
    history::History,
    words::{Text, Words},
};
use crate::{
    IllegalMove, Playable, PlayableMove, UciMove,
    notation::{CastlingStyle, FenError, FenReader, FenRepairs, FenWriter, OrNull},
};

/// What to search, as text: the arguments of `position`. [`resolve`](Self::resolve) makes a board of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// `None` if the line has neither `startpos` nor `fen`.
    start: Option<Start>,
    /// `None` if the line lacks the word `moves`.
    moves: Option<Vec<OrNull<UciMove>>>,
    unknown: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Start {
    Usual,
    Fen(String),
}

/// Why a [`Position`] names no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The command does not begin with `startpos` or `fen`.
    #[error("expected position startpos or position fen FEN, then perhaps moves")]
    NoStart,
    /// The FEN is malformed or unplayable.
    #[error(transparent)]
    Fen(#[from] FenError),
    /// A move cannot be played.
    #[error("move {number}, {mv}: {reason}")]
    #[non_exhaustive]
    IllegalMove {
        /// Its place in the list, from 1.
        number: usize,
        /// The move.
        mv: OrNull<UciMove>,
        /// Why not.
        reason: IllegalMove,
    },
    /// This word stands where a move, or the word `moves`, should.
    #[error("{0:?} does not belong among the position's moves")]
    UnknownWord(String),
}

/// `mv` as an engine expects it with `UCI_Chess960` on or off.
pub(super) fn spell(mv: impl PlayableMove, is_chess960: bool) -> UciMove {
    if is_chess960 {
        UciMove::king_takes_rook(mv)
    } else {
        mv.to_uci()
    }
}

impl Position {
    /// The command for `history`. With `is_chess960`, for an engine with `UCI_Chess960` on, the FEN names the
    /// rooks' files and the king castles by taking its rook.
    #[must_use]
    pub fn new<P: Playable>(history: &History<P>, is_chess960: bool) -> Self {
        let start = if is_chess960 {
            Start::Fen(
                FenWriter::new()
                    .castling(CastlingStyle::Shredder)
                    .write(history.start())
                    .as_str()
                    .into(),
            )
        } else if *history.start() == P::default() {
            Start::Usual
        } else {
            Start::Fen(FenWriter::new().write(history.start()).as_str().into())
        };
        let moves = history
            .moves()
            .iter()
            .map(|&mv| Some(spell(mv, is_chess960)).into());
        Self {
            start: Some(start),
            moves: (moves.len() > 0).then(|| moves.collect()),
            unknown: String::new(),
        }
    }

    /// The FEN, if there is one rather than `startpos`.
    #[must_use]
    pub fn fen(&self) -> Option<&str> {
        match &self.start {
            Some(Start::Fen(fen)) => Some(fen),
            _ => None,
        }
    }

    /// The moves.
    #[must_use]
    pub fn moves(&self) -> &[OrNull<UciMove>] {
        self.moves.as_deref().unwrap_or_default()
    }

    /// The rest of the line, from the first word that was not understood.
    #[must_use]
    pub fn unknown(&self) -> &str {
        &self.unknown
    }

    /// The board with its history, and what `reader` repaired in the FEN. Both forms of castling are read.
    ///
    /// `startpos` is the position of that name: `Board::default()`, or the start of the variant that `UCI_Variant`
    /// names, in which the FEN is then read. Under `UCI_Chess960`, pass a reader for [Chess960](FenReader::chess960).
    ///
    /// # Errors
    ///
    /// The FEN or a move is wrong, or a word is unknown: to pass one over could give another position.
    pub fn resolve<P: Playable>(
        &self,
        startpos: P,
        reader: FenReader,
    ) -> Result<(History<P>, FenRepairs), PositionError> {
        let (start, repairs) = match self.start.as_ref().ok_or(PositionError::NoStart)? {
            Start::Usual => (startpos, FenRepairs::empty()),
            Start::Fen(fen) => startpos.read_fen(reader, fen)?,
        };
        let mut history = History::new(start);
        for (&mv, number) in self.moves().iter().zip(1..) {
            let played = match mv.get() {
                Some(mv) => mv.resolve(history.board()).and_then(|mv| history.play(mv)),
                None => history.play_null(),
            };
            played.map_err(|reason| PositionError::IllegalMove { number, mv, reason })?;
        }
        match Words::within(&self.unknown).next() {
            Some(word) => Err(PositionError::UnknownWord(word.into())),
            None => Ok((history, repairs)),
        }
    }

    pub(super) fn read(mut words: Words<'_>) -> Self {
        let start = words
            .keyword("startpos")
            .map(|()| Start::Usual)
            .or_else(|| {
                words.keyword("fen")?;
                Some(Start::Fen(words.until(|word| word == "moves").text()))
            });
        let moves = start
            .as_ref()
            .and_then(|_| words.keyword("moves"))
            .map(|()| iter::from_fn(|| words.read(|word| word.parse().ok())).collect());
        Self {
            start,
            moves,
            unknown: words.text(),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.start {
            Some(Start::Usual) => f.write_str("position startpos")?,
            Some(Start::Fen(fen)) => write!(f, "position fen{}", Text(fen))?,
            None => f.write_str("position")?,
        }
        if let Some(moves) = &self.moves {
            f.write_str(" moves")?;
            moves.iter().try_for_each(|mv| write!(f, " {mv}"))?;
        }
        Text(&self.unknown).fmt(f)
    }
}
