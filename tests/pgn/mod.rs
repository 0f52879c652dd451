//! Reading, editing and writing PGN.

mod agreement;
mod errors;
mod files;
mod forgiving;
mod framing;
mod input;
mod languages;
mod mixed;
mod results;
mod support;
mod tags;
#[cfg(feature = "variant")]
mod variant_ways;
mod variations;
mod ways;
