//! Sync points: the places that start a game whatever comes before them.

use crate::pgn::values::chars::Gap;

/// What every sync point starts with.
pub(in crate::pgn) const EVENT_TAG: &[u8] = b"[Event \"";

/// Whether `at` is a sync point: `[Event "` after a blank line.
pub(in crate::pgn) fn is_sync_point(bytes: &[u8], at: usize) -> bool {
    bytes[at..].starts_with(EVENT_TAG) && Gap::before(bytes, at).has_blank_line()
}
