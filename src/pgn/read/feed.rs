use alloc::vec::Vec;
use core::{fmt, marker::PhantomData, mem};

use encoding_rs::Decoder;

use super::{
    cursor::{Cursor, Format, Input},
    encoding::{SIGNATURE_LEN, decode},
    raw_game::RawGame,
    reader::Reader,
};
use crate::{Board, Playable};

/// How much a feed is given at a time, where that is the library's choice.
pub(super) const CHUNK: usize = 64 << 10;

/// Reads input that arrives in chunks, from a file, a pipe or a decompressor. Made by [`Reader::feed`].
///
/// The games are the same wherever the chunks are cut. It holds on to the last chunk and to the
/// game that is not yet complete; a game comes out once some of the next has arrived.
///
/// ```
/// use skaki::pgn::Reader;
///
/// let mut feed = Reader::new().feed();
/// let mut games = Vec::new();
/// for chunk in b"1. e4 e5 1-0\n1. d4 d5 0-1".chunks(5) {
///     games.extend(feed.push(chunk).map(|game| game.to_tree()));
/// }
/// games.extend(feed.finish().map(|game| game.to_tree()));
/// assert_eq!(games.len(), 2);
/// ```
pub struct Feed<P: Playable = Board> {
    pub(super) buffer: Vec<u8>,
    pub(super) cursor: Cursor,
    pub(super) input: Input,
    /// `None` until enough bytes have arrived to tell.
    format: Option<Format>,
    decoder: Option<Decoder>,
    position: PhantomData<fn() -> P>,
}

impl<P: Playable> Reader<P> {
    /// As [`stream`](Self::stream), for input that arrives in chunks. It does not copy each game.
    #[must_use]
    pub fn feed(&self) -> Feed<P> {
        Feed {
            buffer: Vec::new(),
            cursor: Cursor::new(&self.options),
            input: Input::Partial,
            format: None,
            decoder: None,
            position: PhantomData,
        }
    }
}

impl<P: Playable> Feed<P> {
    /// Adds a chunk, and gives the games that are now complete. Those that are not taken come
    /// again from the next call.
    pub fn push<'a>(
        &'a mut self,
        chunk: &[u8],
    ) -> impl Iterator<Item = RawGame<'a, P>> + use<'a, P> {
        self.append(chunk);
        self.ready()
    }

    /// Declares the end of the input, and gives the remaining games.
    #[must_use = "the last game is in this iterator"]
    pub fn finish(&mut self) -> impl Iterator<Item = RawGame<'_, P>> {
        self.close(Input::Complete);
        self.ready()
    }

    pub(super) fn append(&mut self, chunk: &[u8]) {
        self.input = Input::Partial;
        if self.cursor.at >= self.buffer.len() / 2 {
            self.buffer.drain(..mem::take(&mut self.cursor.at));
        }
        match self.format {
            None | Some(Format::Plain) => self.buffer.extend_from_slice(chunk),
            Some(Format::Encoded(charset)) => {
                let new = || charset.0.new_decoder_without_bom_handling();
                let decoder = self.decoder.get_or_insert_with(new);
                decode(decoder, chunk, false, &mut self.buffer);
            }
            Some(Format::Compressed) => self.input = Input::Complete,
        }
        if self.buffer.len() >= SIGNATURE_LEN {
            self.settle_format();
        }
    }

    pub(super) fn close(&mut self, input: Input) {
        self.settle_format();
        self.input = input;
        if let Some(mut decoder) = self.decoder.take() {
            decode(&mut decoder, &[], true, &mut self.buffer);
        }
    }

    /// Whether it wants no more input.
    pub(super) fn has_ended(&self) -> bool {
        self.input != Input::Partial
    }

    fn settle_format(&mut self) {
        if self.format.is_none()
            && *self.format.insert(self.cursor.begin(&self.buffer)) != Format::Plain
        {
            let start = mem::take(&mut self.buffer);
            self.append(&start);
        }
    }

    pub(super) fn ready(&mut self) -> impl Iterator<Item = RawGame<'_, P>> {
        let (buffer, cursor, input) = (&self.buffer, &mut self.cursor, self.input);
        core::iter::from_fn(move || cursor.next(buffer, input).map(RawGame::new))
    }
}

impl<P: Playable> fmt::Debug for Feed<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Feed")
            .field("waiting", &(self.buffer.len() - self.cursor.at))
            .finish_non_exhaustive()
    }
}
