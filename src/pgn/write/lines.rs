//! Fills lines with tokens. They gather in a buffer, since a call through `fmt` costs more than a move does.

use core::fmt::{self, Write};

use crate::pgn::values::comment::SHORT;

const CAPACITY: usize = 2048;
const WORD: usize = size_of::<u64>();

/// Widths are in bytes, which keeps within them for programs that know nothing of UTF-8.
pub(super) struct Lines<'a> {
    out: &'a mut dyn Write,
    /// The first error from `out`, after which nothing more is sent.
    status: fmt::Result,
    /// Holds whole characters only.
    buffer: [u8; CAPACITY],
    filled: usize,
    width: usize,
    column: usize,
    /// Whether a `(` waits to be joined to the next token.
    opens: bool,
}

impl<'a> Lines<'a> {
    #[inline]
    pub(super) fn new(out: &'a mut dyn Write, width: usize) -> Self {
        Self {
            out,
            status: Ok(()),
            buffer: [0; CAPACITY],
            filled: 0,
            width,
            column: 0,
            opens: false,
        }
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// Writes a token of up to eight ASCII bytes, which are a little-endian `word` padded with zeros.
    pub(super) fn word(&mut self, word: u64) {
        let len = word_len(word);
        self.start_token(len);
        self.buffer[self.filled..][..WORD].copy_from_slice(&word.to_le_bytes());
        self.filled += len;
    }

    /// A quicker way to go on with a line that has been begun.
    #[inline(always)]
    pub(super) fn run(&mut self) -> Option<Run<'_, 'a>> {
        (self.column > 0 && !self.opens).then(|| Run {
            filled: self.filled,
            column: self.column,
            width: self.width,
            lines: self,
        })
    }

    /// Writes `parts` as one token, after a space or on a new line.
    #[inline(always)]
    pub(super) fn token<const N: usize>(&mut self, parts: [&str; N]) {
        self.start_token(parts.iter().map(|part| part.len()).sum());
        for part in parts {
            self.verbatim(part);
        }
    }

    /// Corrects the column after a token that had line ends in it, and ended with so many `bytes`.
    pub(super) fn set_column(&mut self, bytes: usize) {
        self.column = bytes;
    }

    /// Writes what comes before a token of `len` bytes, and leaves room for a word.
    #[inline(always)]
    fn start_token(&mut self, len: usize) {
        if self.filled > CAPACITY - 2 - WORD {
            self.flush();
        }
        let len = len + usize::from(self.opens);
        let fits = self.column + 1 + len <= self.width;
        self.buffer[self.filled] = if fits { b' ' } else { b'\n' };
        let separator = usize::from(self.column > 0);
        self.filled += separator;
        self.column = if fits { self.column + separator } else { 0 } + len;
        if self.opens {
            self.buffer[self.filled] = b'(';
            (self.filled, self.opens) = (self.filled + 1, false);
        }
    }

    #[inline]
    pub(super) fn open_bracket(&mut self) {
        self.opens = true;
    }

    pub(super) fn close_bracket(&mut self) {
        if self.column >= self.width {
            self.end_line();
        }
        self.verbatim(")");
        self.column += 1;
    }

    /// Ends the line unless it is empty.
    pub(super) fn end_line(&mut self) {
        if self.column > 0 {
            self.verbatim("\n");
            self.column = 0;
        }
    }

    /// Writes `text` without counting its columns.
    #[inline(always)]
    pub(super) fn verbatim(&mut self, text: &str) {
        match self.buffer.get_mut(self.filled..self.filled + text.len()) {
            Some(room) => {
                room.copy_from_slice(text.as_bytes());
                self.filled += text.len();
            }
            None => self.overflow(text),
        }
    }

    #[cold]
    fn overflow(&mut self, text: &str) {
        self.flush();
        self.status = self.status.and_then(|()| self.out.write_str(text));
    }

    #[cold]
    fn flush(&mut self) {
        let text = str::from_utf8(&self.buffer[..self.filled]).map_err(|_| fmt::Error);
        self.status = self.status.and_then(|()| self.out.write_str(text?));
        self.filled = 0;
    }

    pub(super) fn finish(&mut self) -> fmt::Result {
        self.flush();
        self.status
    }
}

/// Writes moves and short comments with its counters in registers, and copies of fixed sizes only.
pub(super) struct Run<'r, 'a> {
    lines: &'r mut Lines<'a>,
    filled: usize,
    column: usize,
    width: usize,
}

impl Run<'_, '_> {
    /// Room for a number, a move and a short comment, each with its padding.
    const PLY: usize = 2 * (1 + WORD) + " {  }".len() + SHORT;

    /// Whether another ply may be written.
    #[inline(always)]
    pub(super) fn has_room(&self) -> bool {
        self.filled <= CAPACITY - Self::PLY
    }

    /// Moves past a space or a line end and a token of `len` bytes, and gives `N` bytes to write the token in.
    #[inline(always)]
    fn token<const N: usize>(&mut self, len: usize) -> &mut [u8] {
        let (at, mut separator) = (self.filled, b' ');
        self.filled += 1 + len;
        self.column += 1 + len;
        if self.column > self.width {
            (separator, self.column) = (b'\n', len);
        }
        let room = &mut self.lines.buffer[at..][..1 + N];
        room[0] = separator;
        &mut room[1..]
    }

    /// As [`Lines::word`].
    #[inline(always)]
    pub(super) fn word(&mut self, word: u64) {
        self.token::<WORD>(word_len(word))
            .copy_from_slice(&word.to_le_bytes());
    }

    /// Writes the first `len` bytes of `text`, which is ASCII padded with spaces, in braces.
    #[inline(always)]
    pub(super) fn comment(&mut self, text: &[u8; SHORT], len: usize) {
        let len = len.min(SHORT);
        let room = self.token::<{ SHORT + 4 }>(len + 4);
        room[..2].copy_from_slice(b"{ ");
        room[2..][..SHORT].copy_from_slice(text);
        room[2 + len..][..2].copy_from_slice(b" }");
    }
}

impl Drop for Run<'_, '_> {
    #[inline(always)]
    fn drop(&mut self) {
        (self.lines.filled, self.lines.column) = (self.filled, self.column);
    }
}

/// The length of a word that is not empty.
#[inline(always)]
fn word_len(word: u64) -> usize {
    (word | 1).ilog2() as usize / 8 + 1
}
