use alloc::vec::Vec;
use core::fmt;

use super::{
    RawGame, Reader,
    cursor::{Cursor, Input},
    utf16::{SIGNATURE_LEN, Utf16},
};

#[derive(Clone, Debug)]
enum Decoder {
    /// Too few bytes have arrived to tell.
    Undecided,
    Bytes,
    Utf16(Utf16),
}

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
#[derive(Clone)]
pub struct Feed {
    pub(super) buffer: Vec<u8>,
    pub(super) cursor: Cursor,
    decoder: Decoder,
    pub(super) input: Input,
}

impl Feed {
    pub(super) fn new(reader: &Reader) -> Self {
        Self {
            buffer: Vec::new(),
            cursor: Cursor::new(reader),
            decoder: Decoder::Undecided,
            input: Input::Partial,
        }
    }

    /// Adds a chunk, and gives the games that are now complete. Those that are not taken come
    /// again from the next call.
    pub fn push<'a>(&'a mut self, chunk: &[u8]) -> impl Iterator<Item = RawGame<'a>> + use<'a> {
        self.append(chunk);
        self.ready()
    }

    /// Declares the end of the input, and gives the remaining games.
    #[must_use = "the last game is in this iterator"]
    pub fn finish(&mut self) -> impl Iterator<Item = RawGame<'_>> {
        self.close();
        self.ready()
    }

    pub(super) fn append(&mut self, chunk: &[u8]) {
        self.input = Input::Partial;
        if self.cursor.at >= self.buffer.len() / 2 {
            self.buffer.drain(..core::mem::take(&mut self.cursor.at));
        }
        match &mut self.decoder {
            Decoder::Utf16(utf16) => utf16.decode(chunk, &mut self.buffer),
            Decoder::Bytes | Decoder::Undecided => self.buffer.extend_from_slice(chunk),
        }
        if self.buffer.len() >= SIGNATURE_LEN {
            self.decide();
        }
    }

    pub(super) fn close(&mut self) {
        self.input = Input::Complete;
        self.decide();
        if let Decoder::Utf16(utf16) = &mut self.decoder {
            utf16.finish(&mut self.buffer);
        }
    }

    fn decide(&mut self) {
        if let Decoder::Undecided = self.decoder {
            self.decoder = Utf16::detect(&self.buffer).map_or(Decoder::Bytes, |mut utf16| {
                utf16.decode(&core::mem::take(&mut self.buffer), &mut self.buffer);
                self.cursor.is_utf16 = true;
                Decoder::Utf16(utf16)
            });
        }
    }

    pub(super) fn ready(&mut self) -> impl Iterator<Item = RawGame<'_>> {
        let (buffer, cursor, input) = (&self.buffer, &mut self.cursor, self.input);
        core::iter::from_fn(move || cursor.next(buffer, input))
    }
}

impl fmt::Debug for Feed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Feed")
            .field("waiting", &(self.buffer.len() - self.cursor.at))
            .finish_non_exhaustive()
    }
}
