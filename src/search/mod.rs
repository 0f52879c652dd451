//! Tests on positions, and games' fingerprints.
