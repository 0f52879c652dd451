//! Seeded inputs for the unit tests.

use proptest::{prelude::*, test_runner::RngSeed};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(0x5ca1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
