//! Cutting input into batches of games that can be read independently.

use alloc::{borrow::Cow, vec::Vec};
use core::{fmt, iter, marker::PhantomData, mem, ops::Range};

use super::{
    cursor::{Cursor, Format, Input},
    feed::{CHUNK, Feed},
    framed_game::FramedGame,
    raw_game::RawGame,
    reader::Reader,
    sync,
};
use crate::{Board, Playable, pgn::lex::boundary::EVENT_TAG};

/// How far past its least size a [`Splitter`] looks for the end of a batch.
const SEARCH: usize = 256 << 10;

/// Consecutive games, for one thread to read. Made by [`Reader::split`] and by a [`Splitter`].
///
/// Together, the batches give the games of a sequential read, with the same lines, columns and byte
/// spans. Only the games' numbers differ: they start again from 1 in each batch, since nothing has counted
/// the games before it. A [`Place`](super::Place) in a later batch therefore prints without its game.
#[derive(Clone)]
pub struct Batch<'a, P: Playable = Board> {
    span: Range<u64>,
    /// Games that had to be found one by one, for want of a sync point.
    found: Vec<FramedGame<'static>>,
    text: Cow<'a, [u8]>,
    /// At the start of `text`.
    cursor: Cursor,
    position: PhantomData<fn() -> P>,
}

impl<'a, P: Playable> Batch<'a, P> {
    /// Moves `cursor` over `text`, which ends where a game does.
    fn of_text(cursor: &mut Cursor, text: Cow<'a, [u8]>) -> Self {
        let start = cursor.branch();
        cursor.pass_over_games(&text);
        Self {
            span: start.offset()..cursor.offset(),
            found: Vec::new(),
            text,
            cursor: start,
            position: PhantomData,
        }
    }

    /// The games, not yet read, as [`Reader::stream`] gives them.
    pub fn stream(&self) -> impl Iterator<Item = RawGame<'_, P>> + Clone {
        let mut cursor = self.cursor.clone();
        let in_text = iter::from_fn(move || cursor.next(&self.text, Input::Complete));
        let found = self.found.iter().map(FramedGame::borrowed);
        found.chain(in_text).map(RawGame::new)
    }

    /// The bytes of the input that the batch covers.
    #[must_use]
    pub fn span(&self) -> Range<u64> {
        self.span.clone()
    }
}

impl<P: Playable> fmt::Debug for Batch<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("span", &self.span)
            .finish_non_exhaustive()
    }
}

impl<P: Playable> Reader<P> {
    /// Cuts `input` at [sync points](crate::pgn::next_sync_point) into batches of at least `size`
    /// bytes, but for the last. Input with no sync point is one batch. Input that has to be decoded,
    /// from UTF-16 or a named encoding, is cut as by a [`Splitter`].
    ///
    /// ```
    /// use rayon::prelude::*;
    /// use skaki::pgn::Reader;
    ///
    /// let text = "[Event \"?\"]\n\n1. e4 e5 *\n\n".repeat(1000);
    /// let batches = Reader::new().split(&text, 4096).par_bridge();
    /// assert_eq!(batches.map(|batch| batch.stream().count()).sum::<usize>(), 1000);
    /// ```
    pub fn split<'a, T: AsRef<[u8]> + ?Sized>(
        &self,
        input: &'a T,
        size: usize,
    ) -> impl Iterator<Item = Batch<'a, P>> + use<'a, T, P> {
        let (mut input, mut cursor) = (input.as_ref(), Cursor::new(&self.options));
        let is_direct = cursor.begin(input) == Format::Plain;
        let mut decoding = (!is_direct).then(|| self.splitter(size));
        iter::from_fn(move || {
            if let Some(splitter) = &mut decoding {
                return splitter.next_from(&mut input);
            }
            let end = sync::after_first_game(input, size).unwrap_or(input.len());
            let text = input.split_off(..end).filter(|text| !text.is_empty())?;
            Some(Batch::of_text(&mut cursor, text.into()))
        })
    }

    /// As [`split`](Self::split), for input that arrives in chunks. A batch then holds about `size`
    /// bytes, and at most 256 KiB more unless a single game is longer.
    #[must_use]
    pub fn splitter(&self, size: usize) -> Splitter<P> {
        Splitter {
            feed: self.feed(),
            size,
            searched: 0,
        }
    }
}

/// Cuts input that arrives in chunks into [`Batch`]es, to read a pipe or a compressed file on many
/// threads. Made by [`Reader::splitter`].
///
/// It cuts at [sync points](crate::pgn::next_sync_point), which costs little more than copying. Where
/// there are none it finds the games one by one, so its memory is bounded for any input.
///
/// ```
/// use skaki::pgn::Reader;
///
/// let text = "[Event \"?\"]\n\n1. e4 e5 *\n\n".repeat(1000);
/// let mut splitter = Reader::new().splitter(8192);
/// let mut workers = Vec::new();
/// let mut start = |batch: skaki::pgn::Batch<'static>| workers.push(std::thread::spawn(move || batch.stream().count()));
/// for chunk in text.as_bytes().chunks(1000) {
///     splitter.push(chunk).for_each(&mut start);
/// }
/// splitter.finish().for_each(start);
/// assert_eq!(workers.into_iter().map(|worker| worker.join().unwrap()).sum::<usize>(), 1000);
/// ```
#[derive(Debug)]
pub struct Splitter<P: Playable = Board> {
    pub(super) feed: Feed<P>,
    size: usize,
    /// How much of the waiting input is known not to hold the next batch's end.
    searched: usize,
}

impl<P: Playable> Splitter<P> {
    /// Adds a chunk, and gives the batches that are now complete. Those that are not taken come
    /// again from the next call.
    pub fn push<'a>(
        &'a mut self,
        chunk: &[u8],
    ) -> impl Iterator<Item = Batch<'static, P>> + use<'a, P> {
        self.feed.append(chunk);
        iter::from_fn(|| self.next_batch())
    }

    /// Declares the end of the input, and gives the remaining batches.
    #[must_use = "the last games are in this iterator"]
    pub fn finish(&mut self) -> impl Iterator<Item = Batch<'static, P>> {
        self.feed.close(Input::Complete);
        iter::from_fn(|| self.next_batch())
    }

    /// The next batch of a whole input, of which it takes what it needs.
    fn next_from(&mut self, input: &mut &[u8]) -> Option<Batch<'static, P>> {
        while !input.is_empty() {
            if let Some(batch) = self.next_batch() {
                return Some(batch);
            }
            self.feed.append(input.split_off(..CHUNK.min(input.len()))?);
        }
        self.finish().next()
    }

    pub(super) fn next_batch(&mut self) -> Option<Batch<'static, P>> {
        let Feed {
            buffer,
            cursor,
            input,
            ..
        } = &mut self.feed;
        let (waiting, longest) = (&buffer[cursor.at..], self.size.saturating_add(SEARCH));
        let window = &waiting[..waiting.len().min(longest)];
        let from = self.searched.max(self.size);
        let end = sync::after_first_game(window, from).filter(|_| !cursor.is_skipping());
        self.searched = window.len().saturating_sub(EVENT_TAG.len());
        let batch = match end {
            // Where what follows the batch is shorter, that is copied and the batch takes the buffer.
            Some(end) if cursor.at == 0 && buffer.len() < 2 * end => {
                let mut rest = Vec::with_capacity(end + CHUNK);
                rest.extend_from_slice(&buffer[end..]);
                buffer.truncate(end);
                let batch = Batch::of_text(cursor, mem::replace(buffer, rest).into());
                cursor.at = 0;
                batch
            }
            Some(end) => Batch::of_text(cursor, waiting[..end].to_vec().into()),
            None if waiting.len() > longest || *input != Input::Partial || cursor.is_skipping() => {
                self.find_games()?
            }
            None => return None,
        };
        self.searched = 0;
        Some(batch)
    }

    fn find_games(&mut self) -> Option<Batch<'static, P>> {
        self.feed.cursor.restart_numbers();
        let (start, mut found, mut memory) = (self.feed.cursor.offset(), Vec::new(), 0);
        for game in self.feed.ready() {
            memory += game.as_bytes().len() + size_of::<RawGame<'_>>();
            found.push(game.framed.into_owned());
            if memory >= self.size {
                break;
            }
        }
        (!found.is_empty()).then(|| Batch {
            span: start..self.feed.cursor.offset(),
            found,
            text: Cow::Borrowed(&[]),
            cursor: self.feed.cursor.branch(),
            position: PhantomData,
        })
    }
}
