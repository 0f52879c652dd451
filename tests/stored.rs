//! The tests of the serde forms. They take as long to build as those of `features`, so the two are built side by side.

#![cfg(feature = "serde")]

mod common;
mod game {
    pub(crate) mod action;
    #[allow(dead_code, reason = "the tests of games use the rest")]
    pub(crate) mod random;
}
mod serde;
