//! The ways to read the same bytes, and checks that they agree. The fuzzer uses them too.

use skaki::pgn::{Batch, BrokenGame, Error, Event, Place, RawGame, Reader, Token};

use super::support::{follow, game};

/// The tokens up to any error, and that error.
fn tokens<'a>(game: &'a RawGame<'_>) -> Vec<Result<Token<'a>, Error>> {
    game.tokens().collect()
}

fn events<'a>(game: &'a RawGame<'_>) -> Vec<Result<Event<'a>, Error>> {
    game.replay().collect()
}

/// All that reading the games gives, but for their numbers.
pub(crate) fn summaries<'a>(games: impl Iterator<Item = RawGame<'a>>) -> Vec<String> {
    let at = |place: &Place| format!("{}:{} {:?}", place.line(), place.column(), place.span());
    let summary = |game: RawGame<'_>| {
        let (fault, tree) = match game.to_tree().map_err(BrokenGame::into_parts) {
            Ok(tree) => (None, tree),
            Err((error, tree)) => (
                Some(format!("{} {}", at(error.place()), error.message())),
                tree,
            ),
        };
        let warnings: Vec<_> = tree
            .warnings()
            .iter()
            .map(|warning| format!("{} {}", at(warning.place()), warning.message()))
            .collect();
        let around = [game.text_before(), game.text_after()];
        format!(
            "{} {fault:?} {warnings:?} {around:?} {tree}",
            at(&game.place())
        )
    };
    games.map(summary).collect()
}

pub(crate) fn read_batches<'a>(batches: impl IntoIterator<Item = Batch<'a>>) -> Vec<String> {
    let read = |batch: Batch<'_>| {
        assert!(
            batch
                .stream()
                .zip(1..)
                .all(|(game, number)| game.number() == number)
        );
        summaries(batch.stream())
    };
    batches.into_iter().flat_map(read).collect()
}

pub(crate) fn split_chunked(
    reader: &Reader,
    bytes: &[u8],
    size: usize,
    chunk: usize,
) -> Vec<Batch<'static>> {
    let (mut splitter, mut batches) = (reader.splitter(size), Vec::new());
    bytes
        .chunks(chunk)
        .for_each(|chunk| batches.extend(splitter.push(chunk)));
    batches.extend(splitter.finish());
    batches
}

pub(crate) fn assert_batches_agree(reader: &Reader, bytes: &[u8], size: usize, chunk: usize) {
    let whole = summaries(reader.stream(bytes));
    assert_eq!(read_batches(reader.split(bytes, size)), whole);
    assert_eq!(
        read_batches(split_chunked(reader, bytes, size, chunk)),
        whole
    );
}

/// Tokens, replay and tree agree, with and without proofreading, and a written tree reads back equal.
pub(crate) fn assert_stream_and_tree_agree(bytes: &[u8]) {
    let proofread = Reader::new().proofreading().stream(bytes);
    for (raw, proofread) in Reader::new().stream(bytes).zip(proofread) {
        assert_eq!(tokens(&raw), tokens(&proofread));
        assert_eq!(events(&raw), events(&proofread));
        let tree = raw.to_tree();
        let from_tree = match &tree {
            Ok(tree) => Ok((tree.end().ply(), tree.end().board())),
            Err(broken) => Err(broken.error().clone()),
        };
        assert_eq!(follow(raw.replay()), from_tree);
        assert_eq!(follow(raw.mainline()), from_tree);
        if let Ok(tree) = tree {
            assert_eq!(game(tree.to_string()), tree);
        }
    }
}
