//! Framing: finding where a game's parts start and end, without reading its moves.
//!
//! This alone decides what the games of an input are, so they are the same whichever of them are
//! then read, and whatever is wrong with them. Text between games goes with the game before it.

mod header;
mod movetext;
mod outside;

use core::ops::Range;

pub(super) use header::{Header, comment_end, is_kept_as_comment, tag_at};
pub(super) use movetext::{Ending, Found};
pub(super) use outside::is_only_comments;
use outside::{NextGame, Opening, comment_at, next_game};

use super::{
    lex::boundary::EVENT_TAG,
    values::{
        chars::{Gap, byte_at, skip_blanks, skip_space, text_start},
        tag_name::lacks_bracket,
    },
};
use crate::GameResult;

/// The parts of one game, as offsets from the start of its bytes.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    /// Text above the first game of an input.
    pub(super) above: Range<usize>,
    pub(super) header: Header,
    /// What the lexer has to read: it stops short of a standard result that nothing follows.
    pub(super) movetext: Range<usize>,
    pub(super) ending: Ending,
    /// Whether the game has no tags and starts with a numbered move other than White's first.
    pub(super) starts_late: bool,
    /// Whether it is only movetext, which needs neither tags nor a result.
    pub(super) is_fragment: bool,
    /// False only if the movetext has no variation.
    pub(super) may_branch: bool,
    /// Text after the game, up to the next one.
    pub(super) below: Range<usize>,
    /// The furthest offset at which something was decided.
    pub(super) seen: usize,
}

/// Where the first game in `bytes` starts, or their length.
pub(super) fn first_game(bytes: &[u8]) -> usize {
    next_game(bytes, 0).start
}

impl Frame {
    /// Frames the first game in `bytes`, taking their end for the end of the input.
    #[inline]
    pub(super) fn new(bytes: &[u8]) -> Self {
        let NextGame {
            start,
            body,
            opening,
        } = next(bytes, 0);
        let mut frame = Self {
            above: text_start(&bytes[..start], 0)..start,
            header: Header::default(),
            movetext: start..start,
            ending: Ending::Missing {
                told: None,
                at: start,
                next: start,
            },
            starts_late: opening == Opening::LaterMove,
            is_fragment: false,
            may_branch: false,
            below: start..start,
            seen: body,
        };
        let mut next_game = None;
        if byte_at(bytes, start) == b'[' || lacks_bracket(bytes, start) {
            let after = frame.header.read(bytes, start, &mut frame.seen);
            (frame.movetext.start, next_game) = (after.movetext, after.next_game);
        }
        match next_game {
            Some(at) => frame.end_unmarked(at, at, None),
            None => frame.read_movetext(bytes),
        }
        frame
    }

    /// Takes all of `len` bytes for movetext.
    pub(super) fn fragment(len: usize) -> Self {
        Self {
            above: 0..0,
            header: Header::default(),
            movetext: 0..len,
            ending: Ending::Marker {
                result: None,
                span: len..len,
                found: Found::Clean,
            },
            starts_late: false,
            is_fragment: true,
            may_branch: true,
            below: len..len,
            seen: len,
        }
    }

    #[inline]
    fn read_movetext(&mut self, bytes: &[u8]) {
        let has_tags = !self.header.span.is_empty();
        let mut from = self.movetext.start.max(self.header.span.end);
        let mut is_first_marker = true;
        loop {
            let ending = movetext::ending(
                bytes,
                from,
                &self.header,
                &mut self.seen,
                &mut self.may_branch,
            );
            let (span, found) = match ending {
                Ending::Marker {
                    ref span, found, ..
                } => (span, found),
                Ending::Missing { told, at, next } => return self.end_unmarked(at, next, told),
            };
            let after_remarks = skip_remarks(bytes, span.end);
            let next = next(bytes, after_remarks);
            self.seen = self.seen.max(next.body);
            if continues_game(bytes, after_remarks, &next, has_tags) {
                (from, is_first_marker) = (next.body, false);
                continue;
            }
            let attached = skip_attached_comments(&bytes[..next.start], after_remarks);
            self.movetext.end = if found == Found::Clean && is_first_marker && attached == span.end
            {
                span.start
            } else {
                attached
            };
            self.below = text_start(&bytes[..next.start], attached)..next.start;
            self.ending = ending;
            return;
        }
    }

    fn end_unmarked(&mut self, at: usize, next: usize, told: Option<GameResult>) {
        (self.movetext.end, self.below, self.ending) =
            (at, at..next, Ending::Missing { told, at, next });
        self.seen = self.seen.max(next);
    }

    /// Where the next game starts.
    #[inline]
    pub(super) fn end(&self) -> usize {
        self.below.end
    }

    /// The game without the text around it, which may have come from elsewhere in another encoding.
    pub(super) fn own_bytes(&self) -> Range<usize> {
        self.above.end..self.below.start
    }

    /// Whether there is anything but text outside games.
    #[inline]
    pub(super) fn has_game(&self) -> bool {
        self.above.end < self.end()
    }
}

/// [`next_game`], with a short cut for the usual case.
#[inline]
fn next(bytes: &[u8], from: usize) -> NextGame {
    let start = skip_space(bytes, from);
    if bytes[start..].starts_with(EVENT_TAG) {
        return NextGame {
            start,
            body: start,
            opening: Opening::Game,
        };
    }
    next_game(bytes, from)
}

/// Skips the comments on the rest of a result's line.
#[inline]
fn skip_remarks(bytes: &[u8], mut at: usize) -> usize {
    while let Some(Ok(end)) = comment_at(bytes, skip_blanks(bytes, at)) {
        at = end;
    }
    at
}

/// Skips the comments that follow with no blank line before them.
#[inline]
fn skip_attached_comments(bytes: &[u8], mut at: usize) -> usize {
    loop {
        let start = skip_space(bytes, at);
        match comment_at(bytes, start) {
            Some(Ok(end)) if !Gap::before(bytes, start).has_blank_line() => at = end,
            _ => return at,
        }
    }
}

/// Whether moves that directly follow a result go on from it, which is an error, rather than start a game.
#[inline]
fn continues_game(bytes: &[u8], after_result: usize, next: &NextGame, has_tags: bool) -> bool {
    let is_direct = || skip_space(bytes, after_result) == next.start;
    match next.opening {
        Opening::LaterMove => is_direct(),
        // Games with no tags are often written one to a line.
        Opening::BareMove if !has_tags => {
            is_direct() && !Gap::before(bytes, next.start).starts_line()
        }
        Opening::BareMove => is_direct() && !Gap::before(bytes, next.start).has_blank_line(),
        Opening::Game | Opening::Text => false,
    }
}
