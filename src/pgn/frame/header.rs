//! A game's tag section.

use core::ops::Range;

use super::outside::{Opening, opening, text_end};
use crate::pgn::{
    lex::{
        Lexeme, next_lexeme,
        sync::is_sync_point,
        tag::{PlainTag, TagForm, TagParts, read_tag, starts_like_tag},
    },
    values::{
        chars::{Gap, byte_at, skip_blanks, skip_space},
        tag_name::{name_end, opens_tag},
    },
};

/// Enough for every tag of a game from the big servers.
const INDEXED_TAGS: usize = 32;

#[derive(Clone, Debug, Default)]
pub(in crate::pgn) struct Header {
    /// From the first tag to the last.
    pub(in crate::pgn) span: Range<usize>,
    /// The shapes of the plain tags that the section starts with, so that they are lexed only once.
    index: [PlainTag; INDEXED_TAGS],
    indexed: u8,
    /// Whether some tag needs a warning or an error.
    pub(in crate::pgn) is_irregular: bool,
    /// Whether there is a `FEN` or a `Variant` tag.
    pub(in crate::pgn) has_setup: bool,
    /// The value of the first `Result` tag.
    pub(in crate::pgn) result: Option<Range<usize>>,
    has_event: bool,
}

/// What follows a tag section.
pub(super) struct AfterHeader {
    /// Where movetext starts: after the last tag, or at the first comment among the tags.
    pub(super) movetext: usize,
    /// Where the next game starts, if this one has nothing but tags and comments.
    pub(super) next_game: Option<usize>,
}

impl Header {
    /// Reads the tags from `start`, raising `seen` to the furthest offset that it looked at.
    #[inline]
    pub(super) fn read(&mut self, bytes: &[u8], start: usize, seen: &mut usize) -> AfterHeader {
        self.span = start..start;
        let mut at = start;
        while let Some(slot) = self.index.get_mut(usize::from(self.indexed))
            && let Some(plain) = PlainTag::at(bytes, at)
        {
            *slot = plain;
            if !self.add(bytes, plain.parts(at)) {
                break;
            }
            self.indexed += 1;
            at = skip_line_end(bytes, self.span.end);
        }
        let next = skip_space(bytes, at);
        if byte_at(bytes, next).is_ascii_digit() && bytes.get(next + 1) == Some(&b'.') {
            return AfterHeader {
                movetext: next,
                next_game: None,
            };
        }
        self.read_rest(bytes, seen)
    }

    /// Takes in a tag, unless it shows by repeating `Event` that another game has begun.
    #[inline(always)]
    fn add(&mut self, bytes: &[u8], tag: TagParts) -> bool {
        let name = &bytes[tag.name];
        if is_named(name, b"event") && core::mem::replace(&mut self.has_event, true) {
            return false;
        } else if is_named(name, b"result") {
            self.result.get_or_insert(tag.value);
        } else if is_named(name, b"fen") || is_named(name, b"variant") {
            self.has_setup = true;
        }
        self.span.end = tag.span.end;
        true
    }

    #[cold]
    fn read_rest(&mut self, bytes: &[u8], seen: &mut usize) -> AfterHeader {
        let mut first_comment = None;
        let mut at = self.span.end;
        let next_game = loop {
            at = skip_space(bytes, at);
            if let Some(end) = comment_end(bytes, at) {
                first_comment.get_or_insert(at);
                at = end;
            } else if self.is_next_game(bytes, at) {
                break Some(at);
            } else if let Some(tag) = self.tag_or_litter(bytes, at, seen) {
                let is_irregular = !matches!(tag.form, TagForm::Plain | TagForm::Escaped)
                    || name_end(bytes, tag.name.start) != tag.name.end;
                if !self.add(bytes, tag) {
                    break Some(at);
                }
                self.is_irregular |= is_irregular;
                at = self.span.end;
            } else {
                break None;
            }
        };
        AfterHeader {
            movetext: first_comment.unwrap_or(at),
            next_game,
        }
    }

    /// A blank line among tags starts another game only before `Event` or the name that this one started with.
    fn is_next_game(&self, bytes: &[u8], at: usize) -> bool {
        let name = |tag: usize| {
            let start = skip_blanks(bytes, tag + 1);
            &bytes[start..name_end(bytes, start)]
        };
        !self.span.is_empty()
            && opens_tag(bytes, at)
            && Gap::before(bytes, at).has_blank_line()
            && (is_sync_point(bytes, at) || name(at) == name(self.span.start))
    }

    /// The tag at `at`. Other text wedged between two tags counts as a malformed one, so that it
    /// does not cut the game in two.
    fn tag_or_litter(&self, bytes: &[u8], at: usize, seen: &mut usize) -> Option<TagParts> {
        if is_tag(bytes, at) {
            return Some(read_tag(bytes, at, seen));
        }
        if at == self.span.end && byte_at(bytes, at) == b']' {
            return Some(litter(bytes, at));
        }
        if self.span.is_empty()
            || matches!(bytes.get(at), None | Some(b'{'))
            || opening(bytes, at) != Opening::Text
        {
            return None;
        }
        let litter = litter(bytes, at);
        let next = skip_space(bytes, litter.span.end);
        *seen = next.max(*seen);
        let is_wedged = opens_tag(bytes, next)
            && !Gap::before(bytes, next).has_blank_line()
            && !Gap::before(bytes, at).has_blank_line();
        is_wedged.then_some(litter)
    }

    #[inline]
    pub(in crate::pgn) fn tags<'a>(&'a self, bytes: &'a [u8]) -> HeaderTags<'a> {
        let index = self.index[..usize::from(self.indexed)].iter();
        HeaderTags {
            bytes,
            index,
            at: self.span.start,
            end: self.span.end,
        }
    }
}

/// `wanted` is in small letters.
#[inline(always)]
fn is_named<const N: usize>(name: &[u8], wanted: &[u8; N]) -> bool {
    <[u8; N]>::try_from(name).is_ok_and(|name| name.map(|byte| byte | 0x20) == *wanted)
}

#[inline(always)]
fn skip_line_end(bytes: &[u8], at: usize) -> usize {
    match bytes[at..] {
        [b'\n', ..] => at + 1,
        [b'\r', b'\n', ..] => at + 2,
        _ => at,
    }
}

fn is_tag(bytes: &[u8], at: usize) -> bool {
    byte_at(bytes, at) == b'['
        && (byte_at(bytes, at + 1).is_ascii_alphabetic() || starts_like_tag(bytes, at))
}

/// The offset after the comment or escape line at `at`, if one stands there.
pub(in crate::pgn) fn comment_end(bytes: &[u8], at: usize) -> Option<usize> {
    if !matches!(byte_at(bytes, at), b'{' | b';' | b'%') {
        return None;
    }
    let (lexeme, span) = next_lexeme(bytes, at);
    matches!(
        lexeme,
        Lexeme::BraceComment | Lexeme::LineComment | Lexeme::EscapeLine
    )
    .then_some(span.end)
}

/// A tag's spare closing brackets, or else the rest of the line.
fn litter(bytes: &[u8], at: usize) -> TagParts {
    let end = match bytes[at..].iter().take_while(|&&byte| byte == b']').count() {
        0 => text_end(bytes, at),
        brackets => at + brackets,
    };
    TagParts {
        span: at..end,
        name: at..at,
        value: at..at,
        form: TagForm::Malformed,
    }
}

/// The tag or litter at `at`, which lies within a tag section.
pub(in crate::pgn) fn tag_at(bytes: &[u8], at: usize) -> TagParts {
    if is_tag(bytes, at) {
        read_tag(bytes, at, &mut 0)
    } else {
        litter(bytes, at)
    }
}

/// The tags of a section in order, malformed ones included.
#[derive(Clone, Debug)]
pub(in crate::pgn) struct HeaderTags<'a> {
    bytes: &'a [u8],
    index: core::slice::Iter<'a, PlainTag>,
    at: usize,
    end: usize,
}

impl HeaderTags<'_> {
    #[cold]
    fn next_unindexed(&mut self) -> Option<TagParts> {
        self.at = skip_space(self.bytes, self.at);
        while let Some(end) = comment_end(self.bytes, self.at) {
            self.at = skip_space(self.bytes, end);
        }
        let tag = (self.at < self.end).then(|| tag_at(self.bytes, self.at))?;
        self.at = tag.span.end;
        Some(tag)
    }
}

impl Iterator for HeaderTags<'_> {
    type Item = TagParts;

    #[inline]
    fn next(&mut self) -> Option<TagParts> {
        match self.index.next() {
            Some(plain) => {
                let tag = plain.parts(self.at);
                self.at = skip_line_end(self.bytes, tag.span.end);
                Some(tag)
            }
            None if self.at >= self.end => None,
            None => self.next_unindexed(),
        }
    }
}
