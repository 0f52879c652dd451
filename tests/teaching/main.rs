//! Languages, exchanges, the facts behind first lessons, and diagrams.

#[path = "../common/mod.rs"]
mod common;
#[cfg(feature = "alloc")]
mod diagrams;
mod exchanges;
mod facts;
mod languages;
