//! The replay of clean movetext: a move number, a move and a short comment in one step.
//!
//! The step is a function of its own, so that it has all the registers and the CPU's newer
//! instructions. It is compiled once for each side, which makes all that depends on the turn constant.

use super::{Event, Replay};
use crate::{
    Color, Playable,
    pgn::lex::{Word, number},
    simd::{Simd, dispatch},
};

impl<'a, P: Playable> Replay<'a, P> {
    /// Plays the next move, if it has a space after it and needs no warning.
    #[inline(always)]
    pub(super) fn step(&mut self) -> Option<P::Move> {
        if self.keeps_before {
            self.step_keeping_before()
        } else {
            self.dispatch_step()
        }
    }

    #[inline(never)]
    fn step_keeping_before(&mut self) -> Option<P::Move> {
        let before = self.line.board;
        self.dispatch_step().inspect(|_| self.line.before = before)
    }

    #[inline(always)]
    fn dispatch_step(&mut self) -> Option<P::Move> {
        if self.proofreads() {
            dispatch!(|simd| self.step_for_either_side::<true>(simd))
        } else {
            dispatch!(|simd| self.step_for_either_side::<false>(simd))
        }
    }

    #[inline(always)]
    fn step_for_either_side<const IS_EXACT: bool>(&mut self, simd: impl Simd) -> Option<P::Move> {
        match self.line.board.turn() {
            Color::White => self.step_for::<IS_EXACT>(Color::White, simd),
            Color::Black => self.step_for::<IS_EXACT>(Color::Black, simd),
        }
    }

    #[inline(always)]
    fn step_for<const IS_EXACT: bool>(&mut self, turn: Color, simd: impl Simd) -> Option<P::Move> {
        let word = self.next_word(turn)?;
        let len = word.spaced_len()?;
        // These are read only after a move, so they can be put out of the way before it is tried.
        if IS_EXACT {
            (self.last_word, self.last_len) = (word.bits(), len);
        }
        let end = word.start + len;
        let mv = (self.line.board).play_plain_san(turn, word.bits(), len, IS_EXACT)?;
        self.note_move(mv, end);
        self.parser.lexer.step_to(end + 1);
        if let Some(text) = self.parser.lexer.step_over_short_comment(simd) {
            self.next_comment = Some(text);
        }
        Some(mv)
    }

    #[inline(always)]
    fn next_word(&self, turn: Color) -> Option<Word<'a>> {
        let due = self.line.board.fullmove_number();
        self.parser
            .lexer
            .look(|word| number::plain_number_len(word, due, turn))
    }

    #[inline(always)]
    pub(super) fn note_move(&mut self, mv: P::Move, end: usize) {
        (self.last_move, self.move_end, self.parser.has_move) = (Some(mv), end, true);
    }

    /// What is clean, but too rare for [`step`](Self::step): any other comment, or the move in `Nf3!`.
    pub(super) fn next_clean(&mut self) -> Option<Event<'a, P::Move>> {
        if let Some(text) = self.parser.lexer.step_over_comment() {
            return Some(Event::Comment(self.parser.brace_comment(text)));
        }
        let word = self.next_word(self.line.board.turn())?;
        let len = word.delimited_len()?;
        let mv = self.play_plain(word.bits(), word.start, len)?;
        self.parser.lexer.step_to(word.start + len);
        Some(Event::Move(mv))
    }

    /// Plays the first `len` bytes of `word`, which stands at `start`, if they need no warning.
    #[inline(never)]
    pub(super) fn play_plain(&mut self, word: u64, start: usize, len: usize) -> Option<P::Move> {
        let (before, is_exact) = (self.line.board, self.proofreads());
        let mv = self
            .line
            .board
            .play_plain_san(before.turn(), word, len, is_exact)?;
        (self.line.before, self.last_word, self.last_len) = (before, word, len);
        self.note_move(mv, start + len);
        Some(mv)
    }
}
