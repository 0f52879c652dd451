use alloc::boxed::Box;
use core::{fmt, iter::FusedIterator};

use super::{
    Feed, RawGame, Reader,
    cursor::{Cursor, Input},
    utf16::Utf16,
};
use crate::pgn::{BrokenGame, GameTree};

/// How much UTF-16 is decoded at a time.
const UTF16_CHUNK: usize = 64 << 10;

/// The games of a slice, each borrowed from it and not yet read. Made by [`Reader::stream`].
///
/// It allocates nothing, unless the input is UTF-16, which has to be decoded.
#[derive(Clone)]
pub struct Stream<'a> {
    input: &'a [u8],
    cursor: Cursor,
    utf16: Option<Box<Feed>>,
}

impl<'a> Stream<'a> {
    pub(super) fn new(reader: &Reader, input: &'a [u8]) -> Self {
        Self {
            input,
            cursor: Cursor::new(reader),
            utf16: Utf16::detect(input).map(|_| Box::new(reader.feed())),
        }
    }
}

#[cold]
fn next_decoded(feed: &mut Feed, input: &mut &[u8]) -> Option<RawGame<'static>> {
    while !input.is_empty() {
        if let Some(game) = feed.ready().next() {
            return Some(game.into_owned());
        }
        feed.append(input.split_off(..UTF16_CHUNK.min(input.len()))?);
    }
    feed.finish().next().map(RawGame::into_owned)
}

impl<'a> Iterator for Stream<'a> {
    type Item = RawGame<'a>;

    #[inline]
    fn next(&mut self) -> Option<RawGame<'a>> {
        match &mut self.utf16 {
            None => self.cursor.next(self.input, Input::Complete),
            Some(feed) => next_decoded(feed, &mut self.input),
        }
    }
}

impl FusedIterator for Stream<'_> {}

impl fmt::Debug for Stream<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stream").finish_non_exhaustive()
    }
}

/// The games of a slice, each read into a tree. Made by [`games`](crate::pgn::games) and [`Reader::games`].
#[derive(Clone, Debug)]
pub struct Games<'a>(pub(super) Stream<'a>);

impl Iterator for Games<'_> {
    type Item = Result<GameTree, BrokenGame>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|game| game.to_tree())
    }
}

impl FusedIterator for Games<'_> {}
