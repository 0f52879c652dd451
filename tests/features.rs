//! The tests that do not depend on the back end. They are one program, since each costs build time.

mod common;
mod formats;
mod game;
mod heap;
mod matches;
mod porting;
#[cfg(feature = "syzygy")]
mod syzygy;
mod teaching;
mod trees;
#[cfg(feature = "variant")]
mod variant;
mod winnability;
