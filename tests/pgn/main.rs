//! Reading, editing and writing PGN.

#![cfg(feature = "alloc")]

#[path = "../common/mod.rs"]
mod common;
mod files;
mod support;
