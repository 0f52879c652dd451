//! The lexer's two paths. The fast path takes clean moves and comments from a list of marks, made a
//! batch at a time; everything else is read by the grammar, which goes on from the end of the last token.

use core::ops::Range;

use super::{
    blocks::{Marks, mark_tokens},
    lexeme::{Lexeme, next_lexeme},
    word::{self, load},
};
use crate::pgn::values::chars::{byte_at, is_space};

const SPACES: u64 = 1 << b' ' | 1 << b'\n' | 1 << b'\r' | 1 << b'\t';

/// What the fast path does with move numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::pgn) enum Numbers {
    Skipped,
    Shown,
}

/// What the fast path sees next.
pub(in crate::pgn) enum Plain {
    /// `len` bytes between spaces, at the low end of `word`. It is a token only if it is a clean move.
    Word {
        word: u64,
        start: usize,
        len: usize,
        /// How many marks it takes: two if its number comes first.
        marks: usize,
    },
    /// The text between a pair of braces.
    Comment(Range<usize>),
}

#[derive(Clone, Debug)]
pub(in crate::pgn) struct Lexer<'a> {
    bytes: &'a [u8],
    at: usize,
    end: usize,
    marks: Marks,
    /// The offset that the marks count from.
    base: usize,
    /// The offset that the marks reach to.
    marked: usize,
    next_mark: usize,
    mark_count: usize,
    /// The marks before this one may be used; none while a token is glued to the last one.
    usable: usize,
    runs_ahead: bool,
    numbers: Numbers,
}

impl<'a> Lexer<'a> {
    #[inline]
    pub(in crate::pgn) fn new(bytes: &'a [u8], movetext: Range<usize>, numbers: Numbers) -> Self {
        Self {
            bytes,
            at: movetext.start,
            end: movetext.end,
            marks: [0; _],
            base: 0,
            marked: 0,
            next_mark: 0,
            mark_count: 0,
            usable: 0,
            runs_ahead: true,
            numbers,
        }
    }

    /// Where the last token ended.
    pub(in crate::pgn) fn offset(&self) -> usize {
        self.at
    }

    /// The eight bytes from `at`, as the fast paths for moves take them.
    pub(in crate::pgn) fn word_at(&self, at: usize) -> Option<u64> {
        load(self.bytes, at)
    }

    #[inline(always)]
    fn mark(&self, index: usize) -> usize {
        self.base + usize::from(self.marks[index % self.marks.len()])
    }

    /// The next token if it looks clean, after any move number that `is_due` accepts.
    /// [`take_word`](Self::take_word) or [`take_comment`](Self::take_comment) then moves past it.
    #[inline(always)]
    pub(in crate::pgn) fn peek(&self, is_due: impl FnOnce(u64) -> bool) -> Option<Plain> {
        let (mut start, mut word) = self.word_of(self.next_mark)?;
        let mut marks = 1;
        if word as u8 == b'{' {
            let close =
                (self.next_mark + 1 < self.usable).then(|| self.mark(self.next_mark + 1))?;
            return (byte_at(self.bytes, close) == b'}')
                .then_some(Plain::Comment(start + 1..close));
        } else if word as u8 <= b'9' && is_due(word) {
            (start, word) = self.word_of(self.next_mark + 1)?;
            marks = 2;
        }
        let len = word::first(word::below(word, b' ' + 1));
        let is_spaced = len < 8 && SPACES.wrapping_shr((word >> (8 * len)) as u32) & 1 != 0;
        is_spaced.then_some(Plain::Word {
            word,
            start,
            len,
            marks,
        })
    }

    #[inline(always)]
    fn word_of(&self, mark: usize) -> Option<(usize, u64)> {
        let start = (mark < self.usable).then(|| self.mark(mark))?;
        Some((start, load(self.bytes, start)?))
    }

    #[inline(always)]
    pub(in crate::pgn) fn take_word(&mut self, end: usize, marks: usize) {
        (self.at, self.next_mark) = (end, self.next_mark + marks);
    }

    #[inline(always)]
    pub(in crate::pgn) fn take_comment(&mut self, text: &Range<usize>) {
        (self.at, self.next_mark) = (text.end + 1, self.next_mark + 2);
    }

    /// Marks another batch if the last one is used up, and says whether it did.
    #[inline]
    pub(in crate::pgn) fn refill(&mut self) -> bool {
        let is_due = self.next_mark == self.mark_count && self.marked < self.end;
        let is_stuck = self.base == self.at && self.marked > 0;
        if !(self.runs_ahead && is_due) || is_stuck {
            return false;
        }
        (self.mark_count, self.marked) = mark_tokens(
            self.bytes,
            self.at..self.end,
            self.numbers == Numbers::Skipped,
            &mut self.marks,
        );
        (self.base, self.next_mark, self.usable) = (self.at, 0, self.mark_count);
        true
    }

    /// Leaves all further tokens to the grammar.
    pub(in crate::pgn) fn stop_running_ahead(&mut self) {
        self.runs_ahead = false;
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
            while self.next_mark < self.mark_count && self.mark(self.next_mark) < self.at {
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
