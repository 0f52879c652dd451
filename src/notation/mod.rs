//! Positions and moves as text: FEN, EPD, SAN and UCI, for chess and its variants.
//!
//! For everyday use, a position has [`from_fen`](crate::Board::from_fen), [`fen`](crate::Board::fen),
//! [`play_san`](crate::Board::play_san), [`play_uci`](crate::Board::play_uci) and [`san`](crate::Board::san).
//! The types here add strict reading, reports of what was repaired, other FEN dialects and
//! [languages](Language), and moves that are parsed before their position is known.

mod display;
#[cfg(feature = "alloc")]
mod epd;
mod fen;
mod language;
mod or_null;
mod san;
mod uci_move;

use core::fmt;

#[cfg(feature = "variant")]
pub(crate) use display::write_debug;
#[cfg(feature = "alloc")]
pub use epd::{Epd, EpdError, EpdErrorKind, Operands, OperationError};
#[cfg(feature = "variant")]
pub(crate) use fen::Purpose;
pub use fen::{
    CastlingStyle, EnPassantStyle, Fen, FenError, FenErrorKind, FenField, FenReader, FenRepairs,
    FenWriter,
};
pub use language::{Language, LanguageError};
pub use or_null::OrNull;
#[cfg(feature = "variant")]
pub(crate) use san::PlainSan;
#[cfg(feature = "alloc")]
pub(crate) use san::numbered_line;
pub use san::{Candidates, CheckMark, San, SanError, SanRepairs};
pub use uci_move::{UciError, UciMove};

/// A hyphen, or a character that is put in its place.
pub(crate) const fn is_dash(c: char) -> bool {
    matches!(
        c,
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}'
    )
}

/// A space of any width, a line end, or an invisible mark such as a byte order mark.
pub(crate) const fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Lists the descriptions of the repairs that are `present`.
fn write_repairs<R: Copy>(
    f: &mut fmt::Formatter<'_>,
    descriptions: &[(R, &str)],
    present: impl Fn(R) -> bool,
) -> fmt::Result {
    let mut found = descriptions
        .iter()
        .filter(|(repair, _)| present(*repair))
        .map(|(_, text)| text);
    f.write_str(found.next().unwrap_or(&"nothing to repair"))?;
    found.try_for_each(|text| write!(f, "; {text}"))
}

/// `word` without a leading `1.` or `1...`.
#[cfg(feature = "alloc")]
pub(crate) fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    match rest.trim_start_matches(['.', '…']) {
        after_dots if after_dots.len() < rest.len() => after_dots,
        _ => word,
    }
}
