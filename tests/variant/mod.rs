//! The variants: their rules, notation, games and stored forms.

mod checks;
mod data;
mod diagrams;
mod endings;
mod fen;
mod games;
mod moves;
mod naive;
mod notation;
mod properties;
mod scatter;
#[cfg(feature = "serde")]
mod stored;

use skaki::variant::{Position, Variant};

#[track_caller]
fn position(variant: Variant, fen: &str) -> Position {
    Position::from_fen(variant, fen).unwrap_or_else(|error| panic!("{fen}: {error}"))
}

/// The position after `moves`, which are in SAN with spaces between.
#[track_caller]
fn after(mut position: Position, moves: &str) -> Position {
    for san in moves.split_whitespace() {
        let mv = position.parse_san(san);
        position
            .play(mv.unwrap_or_else(|error| panic!("{san} in {position}: {error}")))
            .unwrap();
    }
    position
}
