//! Checks that the ways to read variants agree. The fuzzer uses them too.

use skaki::{pgn::Reader, variant::Position};

/// Replays and trees agree, a written tree reads back equal, and standard chess goes as on a board.
pub(crate) fn assert_variants_agree(bytes: &[u8]) {
    for raw in Reader::new().stream(bytes) {
        let end = raw.mainline_as::<Position>().finish();
        assert_eq!(raw.replay_as::<Position>().finish(), end);
        if let Ok(board) = raw.mainline().finish() {
            assert_eq!(end, Ok(board.into()));
        }
        match raw.to_tree_as::<Position>() {
            Ok(tree) => {
                assert_eq!(Ok(tree.end().board()), end);
                let text = tree.to_string();
                let read: Vec<_> = Reader::new().games_as::<Position>(&text).collect();
                assert_eq!(read, [Ok(tree)], "{text}");
            }
            Err(broken) => assert_eq!(Err(broken.error()), end.as_ref()),
        }
    }
}
