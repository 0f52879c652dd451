//! What the test binaries share.

#![allow(dead_code, reason = "each test binary uses a part")]

pub(crate) mod boards;
pub(crate) mod locked;
pub(crate) mod naive;
pub(crate) mod scatter;

use std::path::{Path, PathBuf};

use proptest::{prelude::ProptestConfig, test_runner::RngSeed};
use skaki::Board;

/// The same `cases` inputs on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(0x5ca1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[track_caller]
pub(crate) fn board(fen: &str) -> Board {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

/// A file under `tests/data`.
pub(crate) fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/data")
        .join(path)
}

/// A file of the outside data beside the checkout. Tests that call this are `#[ignore]`d.
pub(crate) fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared/data")
        .join(path)
}

/// The rows of a tab-separated table, which has at least one.
pub(crate) fn table(path: &Path) -> Vec<Vec<String>> {
    let text =
        std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    assert!(!text.is_empty(), "{} is empty", path.display());
    text.lines()
        .map(|line| line.split('\t').map(String::from).collect())
        .collect()
}
