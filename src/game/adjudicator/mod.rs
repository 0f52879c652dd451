//! Ending engine games early.
