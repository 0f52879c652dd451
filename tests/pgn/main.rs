//! Reading, editing and writing PGN.

#![cfg(feature = "alloc")]

mod agreement;
#[path = "../common/mod.rs"]
mod common;
mod errors;
mod files;
mod forgiving;
mod framing;
mod support;
mod tree;
mod ways;
mod writing;
