//! The ways in which people write a game's result.

use super::boundary::ends_word_or_sentence;
use crate::{
    GameResult::{self, BlackWins, Draw, WhiteWins},
    pgn::values::chars::{char_at, skip_blanks, skip_space, skip_text},
};

/// White's score and Black's.
const SCORES: [(&str, &str, GameResult); 9] = [
    ("1", "0", WhiteWins),
    ("0", "1", BlackWins),
    ("1/2", "1/2", Draw),
    ("½", "½", Draw),
    ("1⁄2", "1⁄2", Draw),
    ("0.5", "0.5", Draw),
    ("0,5", "0,5", Draw),
    ("1", "O", WhiteWins),
    ("O", "1", BlackWins),
];

/// Longer phrases come before those that they start with.
const PHRASES: [(&str, Option<GameResult>); 25] = [
    ("White resigns", Some(BlackWins)),
    ("White resigned", Some(BlackWins)),
    ("Black resigns", Some(WhiteWins)),
    ("Black resigned", Some(WhiteWins)),
    ("White wins", Some(WhiteWins)),
    ("White won", Some(WhiteWins)),
    ("Black wins", Some(BlackWins)),
    ("Black won", Some(BlackWins)),
    ("White lost", Some(BlackWins)),
    ("White loses", Some(BlackWins)),
    ("White forfeits", Some(BlackWins)),
    ("Black lost", Some(WhiteWins)),
    ("Black loses", Some(WhiteWins)),
    ("Black forfeits", Some(WhiteWins)),
    ("draw agreed", Some(Draw)),
    ("drawn game", Some(Draw)),
    ("game drawn", Some(Draw)),
    ("drawn", Some(Draw)),
    ("draw", Some(Draw)),
    ("stalemate", Some(Draw)),
    ("resigns", None),
    ("resigned", None),
    ("resign", None),
    ("checkmate", None),
    ("mate", None),
];

/// What may follow a phrase.
const CAUSES: [&str; 8] = [
    "on time",
    "by resignation",
    "by checkmate",
    "by forfeit",
    "by agreement",
    "by repetition",
    "by stalemate",
    "by insufficient material",
];

/// The result that a score such as `1-0`, `½–½` or `0 : 1` at `at` gives, and the offset after it.
pub(super) fn score(bytes: &[u8], at: usize) -> Option<(GameResult, usize)> {
    let complete = |&end: &usize| ends_word_or_sentence(bytes, end);
    let pair = SCORES.iter().find_map(|&(white, black, result)| {
        let dash = skip_blanks(bytes, skip_text(bytes, at, white)?);
        let after_dash = ["--", "-", ":"]
            .iter()
            .find_map(|sign| skip_text(bytes, dash, sign))?;
        Some((
            result,
            skip_text(bytes, skip_blanks(bytes, after_dash), black).filter(complete)?,
        ))
    });
    pair.or_else(|| {
        Some((
            Draw,
            ["1/2", "½"]
                .iter()
                .find_map(|half| skip_text(bytes, at, half).filter(complete))?,
        ))
    })
}

/// What a phrase such as `Black resigns` at `at` says of the result, and the offset after it.
pub(super) fn phrase(bytes: &[u8], at: usize) -> Option<(Option<GameResult>, usize)> {
    let start = bytes.get(at..at + 2)?;
    let mut likely = PHRASES
        .iter()
        .filter(|(phrase, _)| phrase.as_bytes()[..2].eq_ignore_ascii_case(start));
    likely.find_map(|&(phrase, result)| {
        let end = skip_words(bytes, at, phrase)?;
        let cause = CAUSES
            .iter()
            .find_map(|cause| skip_words(bytes, end, cause));
        Some((result, cause.unwrap_or(end)))
    })
}

/// Skips whole words, with any spaces or line ends between them.
fn skip_words(bytes: &[u8], at: usize, words: &str) -> Option<usize> {
    words.split_whitespace().try_fold(at, |at, word| {
        let end = skip_text(bytes, skip_space(bytes, at), word)?;
        char_at(bytes, end)
            .is_none_or(|(next, _)| !next.is_alphanumeric())
            .then_some(end)
    })
}
