//! Reading through a closure that fills a buffer.

use alloc::vec;
use core::iter;

use super::{
    batch::{Batch, Splitter},
    feed::{CHUNK, Feed},
    options::Reader,
    raw_game::RawGame,
};

impl Reader {
    /// As [`stream`](Self::stream), for a file, a pipe or a decompressor of any size.
    ///
    /// `fill` works as `std::io::Read::read` does: it puts bytes at the start of the buffer and says
    /// how many, or 0 at the end. Its first error is the last item, after the games that are complete.
    /// No error is retried, so a source that can be interrupted must be retried within `fill`.
    ///
    /// ```
    /// use std::io::Read;
    ///
    /// # let mut file = std::io::Cursor::new("1. e4 e5 1-0\n\n1. d4 d5 0-1");
    /// for game in skaki::pgn::Reader::new().stream_from(|buffer| file.read(buffer)) {
    ///     println!("{}", game?.mainline().finish()?);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stream_from<E, F: FnMut(&mut [u8]) -> Result<usize, E>>(
        &self,
        fill: F,
    ) -> impl Iterator<Item = Result<RawGame<'static>, E>> + use<E, F> {
        let next = |feed: &mut Feed| feed.ready().next().map(RawGame::into_owned);
        pull(self.feed(), |feed| feed, next, next, fill)
    }

    /// As [`split`](Self::split), with input from `fill` as for [`stream_from`](Self::stream_from).
    /// The batches are a [`Splitter`]'s.
    pub fn split_from<E, F: FnMut(&mut [u8]) -> Result<usize, E>>(
        &self,
        fill: F,
        size: usize,
    ) -> impl Iterator<Item = Result<Batch<'static>, E>> + use<E, F> {
        let (next, salvage) = (Splitter::next_batch, Splitter::find_games);
        pull(
            self.splitter(size),
            |splitter| &mut splitter.feed,
            next,
            salvage,
            fill,
        )
    }
}

/// Fills the feed of `cutter` whenever `next` has nothing. After an error, `salvage` gives what is complete.
fn pull<C, T, E>(
    mut cutter: C,
    feed_of: fn(&mut C) -> &mut Feed,
    next: fn(&mut C) -> Option<T>,
    salvage: fn(&mut C) -> Option<T>,
    mut fill: impl FnMut(&mut [u8]) -> Result<usize, E>,
) -> impl Iterator<Item = Result<T, E>> {
    let (mut chunk, mut has_ended, mut error) = (vec![0; CHUNK], false, None);
    let items = iter::from_fn(move || {
        while error.is_none() {
            let item = next(&mut cutter);
            if item.is_some() || has_ended {
                return item.map(Ok);
            }
            let feed = feed_of(&mut cutter);
            match fill(&mut chunk) {
                Ok(0) => feed.close(),
                Ok(len) => feed.append(&chunk[..len.min(CHUNK)]),
                Err(cause) => {
                    feed.cursor.retry_now();
                    error = Some(cause);
                }
            }
            has_ended = error.is_some() || feed.has_ended();
        }
        salvage(&mut cutter)
            .map(Ok)
            .or_else(|| error.take().map(Err))
    });
    items.fuse()
}
