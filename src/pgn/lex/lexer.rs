//! The lexer's paths. The grammar reads anything, from the end of the last token. Two fast paths take
//! clean moves and comments. A replay steps from word to word, since the wait for each length hides
//! behind its work on the board. Bare tokens have no such work, and come from a list of marks that is
//! made a batch at a time.

use core::ops::Range;

use super::{
    blocks::{BLOCK, Marks, mark_tokens},
    lexeme::{Lexeme, next_lexeme},
};
use crate::{
    pgn::values::chars::{byte_at, find, is_space},
    simd::{Block, Simd},
};

/// What stands at the next mark.
pub(in crate::pgn) enum Plain<'a> {
    Word(Word<'a>),
    /// The text between a pair of braces, and the offset after them.
    Comment(&'a [u8], usize),
}

/// The start of a word. It is a token only if it is a clean move with a space after it.
#[derive(Clone, Copy)]
pub(in crate::pgn) struct Word<'a> {
    pub(in crate::pgn) bytes: &'a [u8; 8],
    pub(in crate::pgn) start: usize,
    /// The mark after it.
    next_mark: usize,
}

impl Word<'_> {
    /// The bytes, little-endian.
    #[inline(always)]
    pub(in crate::pgn) fn bits(self) -> u64 {
        u64::from_le_bytes(*self.bytes)
    }

    /// Its length, if a space ends it within its bytes.
    #[inline(always)]
    pub(in crate::pgn) fn spaced_len(self) -> Option<usize> {
        const ONES: u64 = u64::from_le_bytes([1; 8]);
        static IS_SPACE: [bool; 256] = {
            let mut table = [false; _];
            let mut byte = 0;
            while byte <= b' ' {
                table[byte as usize] = is_space(byte);
                byte += 1;
            }
            table
        };
        // The first byte below `!` borrows, which sets its top bit. A byte beyond ASCII may keep its
        // own, but is no space.
        let stops = self.bits().wrapping_sub(ONES * u64::from(b'!')) & ONES << 7;
        let len = (stops | 1 << 63).trailing_zeros() as usize / 8;
        IS_SPACE[usize::from(self.bytes[len])].then_some(len)
    }

    /// Its length up to a space, a suffix such as `!?`, or the end of a variation. After such a marked word,
    /// call [`Lexer::mind_glued_token`].
    pub(in crate::pgn) fn delimited_len(self) -> Option<usize> {
        (self.bytes.iter()).position(|&byte| is_space(byte) || matches!(byte, b'!' | b'?' | b')'))
    }
}

#[derive(Clone, Debug)]
pub(in crate::pgn) struct Lexer<'a> {
    bytes: &'a [u8],
    at: usize,
    end: usize,
    marks: Marks,
    /// The offset that the marks count from.
    base: usize,
    /// The bytes from there on.
    batch: &'a [u8],
    /// The offset that the marks reach to.
    marked: usize,
    next_mark: usize,
    mark_count: usize,
    /// The marks before this one may be used; none while a token is glued to the last one.
    usable: usize,
    runs_ahead: bool,
    /// The bytes that stepping may look at, in which no word fits after the movetext.
    steppable: &'a [u8],
}

impl<'a> Lexer<'a> {
    #[inline]
    pub(in crate::pgn) fn new(bytes: &'a [u8], movetext: Range<usize>) -> Self {
        Self {
            bytes,
            at: movetext.start,
            end: movetext.end,
            marks: [0; _],
            base: 0,
            batch: bytes,
            marked: 0,
            next_mark: 0,
            mark_count: 0,
            usable: 0,
            runs_ahead: true,
            steppable: &bytes[..bytes.len().min(movetext.end + 7)],
        }
    }

    /// Where the last token ended, or the space after it.
    pub(in crate::pgn) fn offset(&self) -> usize {
        self.at
    }

    /// The eight bytes from `at`, as the fast paths for moves take them.
    pub(in crate::pgn) fn word_at(&self, at: usize) -> Option<u64> {
        Some(u64::from_le_bytes(*self.bytes.get(at..)?.first_chunk()?))
    }

    /// The first word from `start` on.
    #[inline(always)]
    fn word_from(&self, mut start: usize) -> Option<Word<'a>> {
        loop {
            let bytes = self
                .steppable
                .get(start..start.wrapping_add(8))?
                .first_chunk()?;
            if bytes[0] > b' ' {
                return Some(Word {
                    bytes,
                    start,
                    next_mark: 0,
                });
            } else if !is_space(bytes[0]) {
                return None;
            }
            start += 1;
        }
    }

    /// The next word, after any move number of which `due_len` gives the length.
    /// [`step_to`](Self::step_to) then moves past it.
    #[inline(always)]
    pub(in crate::pgn) fn look(
        &self,
        due_len: impl FnOnce(u64) -> Option<usize>,
    ) -> Option<Word<'a>> {
        let word = self.word_from(self.at)?;
        match word.bytes[0] {
            ..=b'9' => self.word_from(word.start + due_len(word.bits())?),
            _ => Some(word),
        }
    }

    #[inline(always)]
    pub(in crate::pgn) fn step_to(&mut self, at: usize) {
        self.at = at;
    }

    /// Steps over a comment that starts right here and ends within a block, as clocks and evaluations
    /// do, and gives its text.
    #[inline(always)]
    pub(in crate::pgn) fn step_over_short_comment(&mut self, simd: impl Simd) -> Option<&'a [u8]> {
        if byte_at(self.steppable, self.at) != b'{' {
            return None;
        }
        let ahead: &[u8; BLOCK] = self.steppable[self.at + 1..].first_chunk()?;
        let len = simd
            .block(ahead)
            .within(b'{', b'}')
            .top_bits()
            .trailing_zeros() as usize;
        let end = self.at + len + 2;
        (ahead.get(len..len + 2)? == b"} " && end <= self.end).then(|| {
            self.at = end + 1;
            &ahead[..len]
        })
    }

    /// Steps over the next token if it is a comment with no `{` in it, and gives its text.
    pub(in crate::pgn) fn step_over_comment(&mut self) -> Option<&'a [u8]> {
        let open = self
            .word_from(self.at)
            .filter(|word| word.bytes[0] == b'{')?
            .start;
        let movetext = &self.bytes[..self.end];
        let close = find(movetext, open + 1, |byte| (byte == b'{') | (byte == b'}'));
        (byte_at(movetext, close) == b'}').then(|| {
            self.at = close + 1;
            &movetext[open + 1..close]
        })
    }

    /// The offset in the batch of a mark that may be used.
    #[inline(always)]
    fn mark(&self, index: usize) -> Option<usize> {
        (index < self.usable).then(|| self.marks[index % self.marks.len()].into())
    }

    #[inline(always)]
    fn word(&self, index: usize) -> Option<Word<'a>> {
        let start = self.mark(index)?;
        let bytes = self.batch.get(start..start + 8)?.first_chunk()?;
        Some(Word {
            bytes,
            start,
            next_mark: index + 1,
        })
    }

    /// The next marked token, if it looks clean.
    /// [`take_word`](Self::take_word) or [`take_comment`](Self::take_comment) then moves past it.
    #[inline(always)]
    pub(in crate::pgn) fn peek(&self) -> Option<Plain<'a>> {
        let word = self.word(self.next_mark)?;
        match word.bytes[0] {
            b'{' => {
                let end = self.mark(word.next_mark)? + 1;
                let text = self.batch.get(word.start + 1..end)?.strip_suffix(b"}")?;
                Some(Plain::Comment(text, self.base + end))
            }
            _ => Some(Plain::Word(word)),
        }
    }

    /// Moves past `len` bytes of `word`, and gives the offset after them.
    #[inline(always)]
    pub(in crate::pgn) fn take_word(&mut self, word: Word<'_>, len: usize) -> usize {
        (self.at, self.next_mark) = (self.base + word.start + len, word.next_mark);
        self.at
    }

    #[inline(always)]
    pub(in crate::pgn) fn take_comment(&mut self, end: usize) {
        (self.at, self.next_mark) = (end, self.next_mark + 2);
    }

    /// Leaves the next token to the grammar if it is glued to the last one, and so has no mark.
    pub(in crate::pgn) fn mind_glued_token(&mut self) {
        if !is_space(byte_at(self.bytes, self.at)) {
            self.usable = 0;
        }
    }

    /// Marks another batch if the last one is used up.
    #[inline]
    pub(in crate::pgn) fn refill(&mut self) {
        let is_due = self.next_mark == self.mark_count && self.marked < self.end;
        // Marking the same text again would find nothing new.
        let is_stuck = self.at < self.marked && (self.base == self.at || self.mark_count == 0);
        if !(self.runs_ahead && is_due) || is_stuck {
            return;
        }
        self.batch = &self.bytes[self.at..];
        let len = self.end.saturating_sub(self.at);
        let (count, reach) = mark_tokens(self.batch, len, &mut self.marks);
        (self.mark_count, self.marked) = (count, self.at + reach);
        (self.base, self.next_mark, self.usable) = (self.at, 0, self.mark_count);
    }

    /// Whether only spaces are left.
    #[inline]
    pub(in crate::pgn) fn is_at_end(&self) -> bool {
        (self.at..self.end).all(|at| is_space(byte_at(self.bytes, at)))
    }

    /// Leaves all further tokens to the grammar.
    pub(in crate::pgn) fn stop_running_ahead(&mut self) {
        (self.runs_ahead, self.steppable) = (false, &[]);
        self.drop_marks();
    }

    fn drop_marks(&mut self) {
        (self.next_mark, self.mark_count, self.usable, self.marked) = (0, 0, 0, 0);
    }

    /// The next token, by the grammar.
    pub(in crate::pgn) fn next(&mut self) -> (Lexeme, Range<usize>) {
        let (lexeme, span) = next_lexeme(&self.bytes[..self.end], self.at);
        if matches!(lexeme, Lexeme::LineComment | Lexeme::EscapeLine) {
            self.jump_to(span.end);
        } else {
            self.at = span.end;
            let is_passed = |&mark: &u16| self.base + usize::from(mark) < self.at;
            while self.marks[..self.mark_count]
                .get(self.next_mark)
                .is_some_and(is_passed)
            {
                self.next_mark += 1;
            }
            let next = byte_at(self.bytes, self.at);
            self.usable = if is_space(next) || matches!(lexeme, Lexeme::Number(_)) && next == b'.' {
                self.mark_count
            } else {
                0
            };
        }
        (lexeme, span)
    }

    /// Goes on after text in which braces mean nothing, and may have misled the marks.
    pub(in crate::pgn) fn jump_to(&mut self, at: usize) {
        self.at = at;
        self.drop_marks();
    }
}
