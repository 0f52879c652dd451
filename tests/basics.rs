//! The tests of all that vector code computes, which CI runs on each back end.

mod common;
mod notation;
mod pgn;
mod rules;

/// CI names the back end that each run is meant to test.
#[test]
fn the_expected_back_end_is_in_use() {
    if let Ok(expected) = std::env::var("SKAKI_EXPECT_BACKEND") {
        assert_eq!(skaki::Backend::active().to_string(), expected);
    }
}
