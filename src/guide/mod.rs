//! A guide, with one chapter for each job. Every chapter opens with a whole program.
//!
//! 1. [Positions and moves](positions)
//! 2. [Play a game to its end](playing)
//! 3. [Read a big PGN file](reading_pgn)
//! 4. [Edit and write annotated games](annotating)
//! 5. [Run a game on a server](server)
//! 6. [Play the variants](variants)
//! 7. [Write an engine](engines)
//! 8. [Analyse with an engine](analysing)
//! 9. [Search and store games](collections)
//! 10. [Use tablebases](tablebases)
//! 11. [Teach and draw](teaching)

#[doc = include_str!("positions.md")]
pub mod positions {}

#[doc = include_str!("playing.md")]
pub mod playing {}

#[doc = include_str!("reading_pgn.md")]
pub mod reading_pgn {}

#[doc = include_str!("annotating.md")]
pub mod annotating {}

#[doc = include_str!("server.md")]
pub mod server {}

#[doc = include_str!("variants.md")]
pub mod variants {}

#[doc = include_str!("engines.md")]
pub mod engines {}

#[doc = include_str!("analysing.md")]
pub mod analysing {}

#[doc = include_str!("collections.md")]
pub mod collections {}

#[doc = include_str!("tablebases.md")]
pub mod tablebases {}

#[doc = include_str!("teaching.md")]
pub mod teaching {}
