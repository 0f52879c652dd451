//! Checks that the ways to read variants agree. The fuzzer uses them too.

use skaki::pgn::Reader;

/// Replays and trees agree, a written tree reads back equal, and standard chess goes as on a board.
pub(crate) fn assert_variants_agree(bytes: &[u8]) {
    for raw in Reader::new().stream(bytes) {
        let end = raw.variants().mainline().finish();
        assert_eq!(raw.variants().replay().finish(), end);
        if let Ok(board) = raw.mainline().finish() {
            assert_eq!(end, Ok(board.into()));
        }
        match raw.variants().to_tree() {
            Ok(tree) => {
                assert_eq!(Ok(tree.end().board()), end);
                let text = tree.to_string();
                let read: Vec<_> = Reader::new().variants().games(&text).collect();
                assert_eq!(read, [Ok(tree)], "{text}");
            }
            Err(broken) => assert_eq!(Err(broken.error()), end.as_ref()),
        }
    }
}
