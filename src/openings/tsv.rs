//! Reads the tab-separated form of Lichess's list.

use alloc::{borrow::Cow, string::String, vec::Vec};

use super::Openings;
use crate::{
    board::Board,
    notation::{SanError, is_blank, without_move_number},
    types::Move,
};

const COLUMNS: [&str; 3] = ["eco", "name", "pgn"];
const LONGEST_QUOTED_WORD: usize = 20;

impl Openings {
    /// Adds the lines of a table whose columns are `eco`, `name` and `pgn`, with tabs between them.
    ///
    /// `pgn` is SAN from the standard start, with or without numbers. A header line may put the columns
    /// in another order, and other columns are ignored. A title above the header, blank lines, any line ends, a byte order mark
    /// and a spreadsheet's quotes are understood.
    ///
    /// # Errors
    ///
    /// Names the first line that lacks a name or moves, or has a bad move, and adds nothing.
    pub fn add_tsv(&mut self, text: &str) -> Result<(), OpeningsError> {
        let mut places = [0, 1, 2];
        let mut rows = Vec::new();
        // Lines that are no rows are a title if a header follows them, and otherwise an error.
        let mut title = None;
        for (line, row) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let cells = Vec::from_iter(row.split('\t').map(cell));
            if cells.iter().all(|cell| cell.is_empty()) {
                continue;
            }
            let place = |name| {
                cells
                    .iter()
                    .position(|cell| cell.eq_ignore_ascii_case(name))
            };
            if let [Some(eco), Some(name), Some(pgn)] = COLUMNS.map(place) {
                (places, title) = ([eco, name, pgn], title.filter(|_| !rows.is_empty()));
                continue;
            }
            let error = |kind| OpeningsError { line, kind };
            match places.map(|place| cells.get(place)) {
                [Some(eco), Some(name), Some(pgn)] if !name.is_empty() && !pgn.is_empty() => {
                    title.take().map_or(Ok(()), Err)?;
                    rows.push((eco.clone(), name.clone(), replay(pgn).map_err(error)?));
                }
                _ => title = title.or(Some(error(OpeningsErrorKind::MissingColumn))),
            }
        }
        title.map_or(Ok(()), Err)?;
        for (eco, name, (moves, end)) in rows {
            self.push(&eco, &name, moves, &end);
        }
        Ok(())
    }
}

/// A spreadsheet quotes a cell that has a comma or a quote, and doubles the quotes inside.
fn cell(text: &str) -> Cow<'_, str> {
    let text = text.trim_matches(is_blank);
    match text
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    {
        Some(inner) if inner.split("\"\"").all(|part| !part.contains('"')) => {
            inner.replace("\"\"", "\"").into()
        }
        _ => text.into(),
    }
}

/// The moves of `pgn`, and the position that they reach.
fn replay(pgn: &str) -> Result<(Vec<Move>, Board), OpeningsErrorKind> {
    let (mut moves, mut board) = (Vec::new(), Board::START);
    let words = pgn.trim_end_matches('*').split(is_blank);
    for word in words
        .map(without_move_number)
        .filter(|word| !word.is_empty())
    {
        let mv = board.parse_san(word).map_err(|cause| {
            let text = word.chars().take(LONGEST_QUOTED_WORD).collect();
            OpeningsErrorKind::Move { text, cause }
        })?;
        board.play_unchecked(mv);
        moves.push(mv);
    }
    Ok((moves, board))
}

/// Why a table of openings cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the openings: {kind}")]
pub struct OpeningsError {
    line: usize,
    kind: OpeningsErrorKind,
}

impl OpeningsError {
    /// What is wrong.
    #[must_use]
    pub const fn kind(&self) -> &OpeningsErrorKind {
        &self.kind
    }

    /// The number of the line, from 1.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }
}

/// The cause of an [`OpeningsError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpeningsErrorKind {
    /// The line lacks one of the three columns, or its name or moves are empty.
    #[error("expected an ECO code, a name and moves, with tabs between them")]
    MissingColumn,
    /// A word among the moves does not name exactly one legal move.
    #[error("{text:?}: {cause}")]
    #[non_exhaustive]
    Move {
        /// That word, or its start if it is long.
        text: String,
        /// Why it does not.
        cause: SanError,
    },
}
