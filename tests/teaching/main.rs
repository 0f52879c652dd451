//! Languages, exchanges, the facts behind first lessons, and diagrams.

#[path = "../common/mod.rs"]
mod common;
mod exchanges;
mod facts;
mod languages;
