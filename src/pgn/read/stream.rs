use alloc::boxed::Box;
use core::{fmt, iter::FusedIterator};

use super::{
    cursor::{Cursor, Input},
    decode::Intake,
    feed::{CHUNK, Feed},
    options::Reader,
    raw_game::RawGame,
};

/// The games of a slice, each borrowed from it and not yet read. Made by [`Reader::stream`].
///
/// It allocates nothing, unless the input is in UTF-16 or a named encoding, and has to be decoded.
#[derive(Clone)]
pub struct Stream<'a> {
    input: &'a [u8],
    cursor: Cursor,
    decoding: Option<Box<Feed>>,
}

impl Reader {
    /// Finds each game of `input`, and leaves it to the caller how much of it to read.
    #[must_use]
    pub fn stream<'a>(&self, input: &'a (impl AsRef<[u8]> + ?Sized)) -> Stream<'a> {
        let (input, mut cursor) = (input.as_ref(), Cursor::new(self));
        let is_direct = matches!(cursor.begin(input), Intake::Direct);
        let decoding = (!is_direct).then(|| Box::new(self.feed()));
        Stream {
            input,
            cursor,
            decoding,
        }
    }
}

#[cold]
fn next_decoded(feed: &mut Feed, input: &mut &[u8]) -> Option<RawGame<'static>> {
    while !input.is_empty() {
        if let Some(game) = feed.ready().next() {
            return Some(game.into_owned());
        }
        feed.append(input.split_off(..CHUNK.min(input.len()))?);
    }
    feed.finish().next().map(RawGame::into_owned)
}

impl<'a> Iterator for Stream<'a> {
    type Item = RawGame<'a>;

    #[inline]
    fn next(&mut self) -> Option<RawGame<'a>> {
        match &mut self.decoding {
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
