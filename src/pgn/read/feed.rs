use alloc::vec::Vec;
use core::fmt;

use super::{
    cursor::{Cursor, Input},
    decode::{Intake, SIGNATURE_LEN},
    options::Reader,
    raw_game::RawGame,
};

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
#[derive(Clone)]
pub struct Feed {
    pub(super) buffer: Vec<u8>,
    pub(super) cursor: Cursor,
    /// `None` until enough bytes have arrived to tell.
    intake: Option<Intake>,
    pub(super) input: Input,
}

impl Reader {
    /// As [`stream`](Self::stream), for input that arrives in chunks.
    #[must_use]
    pub fn feed(&self) -> Feed {
        Feed {
            buffer: Vec::new(),
            cursor: Cursor::new(self),
            intake: None,
            input: Input::Partial,
        }
    }
}

impl Feed {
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
        match &mut self.intake {
            None | Some(Intake::Direct) => self.buffer.extend_from_slice(chunk),
            Some(Intake::Decoded(decoder)) => decoder.decode(chunk, &mut self.buffer),
            Some(Intake::Compressed(_)) => {}
        }
        if self.buffer.len() >= SIGNATURE_LEN {
            self.decide();
        }
        if let Some(Intake::Compressed(_)) = self.intake {
            self.input = Input::Complete;
        }
    }

    pub(super) fn close(&mut self) {
        self.input = Input::Complete;
        self.decide();
        if let Some(Intake::Decoded(decoder)) = &mut self.intake {
            decoder.finish(&mut self.buffer);
        }
    }

    /// Whether it wants no more input.
    pub(super) fn has_ended(&self) -> bool {
        self.input == Input::Complete
    }

    fn decide(&mut self) {
        if self.intake.is_none() {
            match self.intake.insert(self.cursor.begin(&self.buffer)) {
                Intake::Direct => {}
                Intake::Decoded(decoder) => {
                    decoder.decode(&core::mem::take(&mut self.buffer), &mut self.buffer);
                }
                Intake::Compressed(_) => self.buffer.clear(),
            }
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
