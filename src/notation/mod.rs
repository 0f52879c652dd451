//! Positions and moves as text: FEN, EPD, SAN and UCI.
//!
//! For everyday use, `Board` parses from and prints as FEN, and has [`parse_san`](crate::Board::parse_san),
//! [`san`](crate::Board::san) and [`parse_uci`](crate::Board::parse_uci). The types here add strict
//! reading, reports of what was repaired, other FEN dialects and [languages](Language), and moves that are parsed before their
//! position is known.

#[cfg(feature = "alloc")]
mod epd;
mod fen;
mod grid;
mod language;
#[cfg(feature = "alloc")]
mod line;
mod null;
mod san;
mod typography;
mod uci;

#[cfg(feature = "alloc")]
pub use epd::{Epd, EpdError, EpdErrorKind, Operands, OperationError};
#[cfg(feature = "variant")]
pub use fen::VariantFen;
pub use fen::{
    CastlingStyle, EnPassantStyle, Fen, FenError, FenErrorKind, FenField, FenReader, FenRepairs,
    FenWriter,
};
#[cfg(feature = "variant")]
pub(crate) use fen::{Extension, Extras, Spelling};
pub use language::{Language, LanguageError};
#[cfg(feature = "alloc")]
pub(crate) use line::without_move_number;
pub use null::OrNull;
pub use san::{Candidates, CheckMark, San, SanError, SanRepairs};
#[cfg(feature = "variant")]
pub(crate) use san::{MoveFinder, PlainSan};
pub(crate) use typography::{is_blank, is_dash};
pub use uci::{UciError, UciMove};
