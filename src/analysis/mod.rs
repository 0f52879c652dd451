//! What can be told of a position without a search: exchanges, and the facts behind first lessons.
//!
//! Static exchange evaluation is [`Board::exchange_value`](crate::Board::exchange_value) and
//! [`Board::exchange_at_least`](crate::Board::exchange_at_least). The functions here answer for either
//! side, whoever is to move, and each states its rule. None allocates.
//!
//! ```
//! use skaki::{Board, Color, Square};
//! use skaki::analysis::{self, Phase, PieceValues};
//!
//! // After 1. e4 e5 2. Nf3
//! let board: Board = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2".parse()?;
//! assert_eq!(analysis::phase(&board), Phase::Opening);
//!
//! let threat = analysis::threats(&board, Color::Black, &PieceValues::CLASSIC).next().unwrap();
//! assert_eq!((threat.victim, threat.capture.from(), threat.gain), (Square::E5, Square::F3, 100));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod danger;
mod exchange;
mod king;
mod material;
mod squares;

pub use check::{CheckEscapes, check_escapes};
pub use danger::{Threat, threats, undefended};
pub use king::{CastlingStatus, PawnCover, castling_status, pawn_cover};
pub use material::{MaterialDifference, Phase, PieceValues, material_difference, phase};
pub use squares::{
    Hole, attacked_squares, controlled_squares, holes, never_guarded_by_pawns, unguarded_by_pawns,
};
