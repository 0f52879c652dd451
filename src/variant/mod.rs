//! The variants that Lichess plays.
