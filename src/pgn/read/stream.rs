use alloc::{boxed::Box, vec};
use core::{
    fmt,
    iter::{self, FusedIterator},
};

use super::{
    batch::{Batch, Splitter},
    cursor::{Cursor, Format, Input},
    feed::{CHUNK, Feed},
    raw_game::RawGame,
    reader::Reader,
};
use crate::{Board, Playable};

/// The games of a slice, each borrowed from it and not yet read. Made by [`Reader::stream`].
///
/// It allocates nothing, unless the input has to be decoded.
pub struct Stream<'a, P: Playable = Board> {
    input: &'a [u8],
    cursor: Cursor,
    decoding: Option<Box<Feed<P>>>,
}

impl<P: Playable> Reader<P> {
    /// Finds each game of `input`, and leaves it to the caller how much of it to read.
    #[must_use]
    pub fn stream<'a>(&self, input: &'a (impl AsRef<[u8]> + ?Sized)) -> Stream<'a, P> {
        let (input, mut cursor) = (input.as_ref(), Cursor::new(&self.options));
        let is_direct = cursor.begin(input) == Format::Plain;
        let decoding = (!is_direct).then(|| Box::new(self.feed()));
        Stream {
            input,
            cursor,
            decoding,
        }
    }
}

#[cold]
fn next_decoded<P: Playable>(feed: &mut Feed<P>, input: &mut &[u8]) -> Option<RawGame<'static, P>> {
    while !input.is_empty() {
        if let Some(game) = feed.ready().next() {
            return Some(game.into_owned());
        }
        feed.append(input.split_off(..CHUNK.min(input.len()))?);
    }
    feed.finish().next().map(RawGame::into_owned)
}

impl<'a, P: Playable> Iterator for Stream<'a, P> {
    type Item = RawGame<'a, P>;

    #[inline]
    fn next(&mut self) -> Option<RawGame<'a, P>> {
        match &mut self.decoding {
            None => self
                .cursor
                .next(self.input, Input::Complete)
                .map(RawGame::new),
            Some(feed) => next_decoded(feed, &mut self.input),
        }
    }
}

impl<P: Playable> FusedIterator for Stream<'_, P> {}

impl<P: Playable> fmt::Debug for Stream<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stream").finish_non_exhaustive()
    }
}

impl<P: Playable> Reader<P> {
    /// As [`stream`](Self::stream), for a file, a pipe or a decompressor of any size.
    ///
    /// `fill` works as `std::io::Read::read` does: it puts bytes at the start of the buffer and says
    /// how many, or 0 at the end. Its first error is the last item, after every game whose result has arrived.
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
    #[doc(alias = "read_game")]
    pub fn stream_from<E, F: FnMut(&mut [u8]) -> Result<usize, E>>(
        &self,
        fill: F,
    ) -> impl Iterator<Item = Result<RawGame<'static, P>, E>> + use<E, F, P> {
        let next = |feed: &mut Feed<P>| feed.ready().next().map(RawGame::into_owned);
        pull(self.feed(), |feed| feed, next, fill)
    }

    /// As [`split`](Self::split), with input from `fill` as for [`stream_from`](Self::stream_from).
    /// The batches are a [`Splitter`]'s.
    pub fn split_from<E, F: FnMut(&mut [u8]) -> Result<usize, E>>(
        &self,
        fill: F,
        size: usize,
    ) -> impl Iterator<Item = Result<Batch<'static, P>, E>> + use<E, F, P> {
        pull(
            self.splitter(size),
            |splitter| &mut splitter.feed,
            Splitter::next_batch,
            fill,
        )
    }
}

/// Fills the feed of `cutter` whenever `next` has nothing.
fn pull<P: Playable, C, T, E>(
    mut cutter: C,
    feed_of: fn(&mut C) -> &mut Feed<P>,
    next: fn(&mut C) -> Option<T>,
    mut fill: impl FnMut(&mut [u8]) -> Result<usize, E>,
) -> impl Iterator<Item = Result<T, E>> {
    let (mut chunk, mut error) = (vec![0; CHUNK], None);
    let items = iter::from_fn(move || {
        loop {
            if let Some(item) = next(&mut cutter) {
                return Some(Ok(item));
            }
            let feed = feed_of(&mut cutter);
            if feed.has_ended() {
                return error.take().map(Err);
            }
            match fill(&mut chunk) {
                Ok(0) => feed.close(Input::Complete),
                Ok(len) => feed.append(&chunk[..len.min(CHUNK)]),
                Err(cause) => {
                    feed.close(Input::CutOff);
                    error = Some(cause);
                }
            }
        }
    });
    items.fuse()
}
