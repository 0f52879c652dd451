//! Languages, exchanges, the facts behind first lessons, and diagrams.

#[cfg(feature = "alloc")]
mod diagrams;
mod exchanges;
mod facts;
mod languages;
