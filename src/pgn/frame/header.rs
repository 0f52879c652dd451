//! A game's tag section.

use core::ops::Range;

use super::outside::{Opening, opening, text_end};
use crate::pgn::{
    lex::{
        Lexeme,
        boundary::is_sync_point,
        next_lexeme,
        plain_tag::PlainTag,
        tag::{TagForm, TagParts, name_start, read_tag, starts_like_tag},
    },
    values::{
        chars::{Gap, byte_at, skip_space},
        tag_name::{lacks_bracket, name_end, opens_tag},
    },
};
use crate::simd::dispatch;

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
        let next = skip_space(bytes, self.index_plain_tags(bytes));
        if byte_at(bytes, next).is_ascii_digit() && bytes.get(next + 1) == Some(&b'.') {
            return AfterHeader {
                movetext: next,
                next_game: None,
            };
        }
        self.read_rest(bytes, seen)
    }

    /// Takes in the plain tags that the section starts with, and gives the offset after them.
    fn index_plain_tags(&mut self, bytes: &[u8]) -> usize {
        dispatch!(|simd| {
            let (mut at, mut count) = (self.span.start, 0);
            while count < INDEXED_TAGS
                && byte_at(bytes, at) == b'['
                && let Some((plain, name)) = PlainTag::at(simd, bytes, at)
                && self.add(name, plain.parts(at))
            {
                self.index[count] = plain;
                (at, count) = (skip_line_end(bytes, self.span.end), count + 1);
            }
            self.indexed = count as u8;
            at
        })
    }

    /// Takes in a tag, unless it shows by repeating `Event` that another game has begun. `name` is a
    /// little-endian word that starts with the name and a space, if they fit.
    #[inline(always)]
    fn add(&mut self, name: u64, tag: TagParts) -> bool {
        if is_named(name, b"event ") && core::mem::replace(&mut self.has_event, true) {
            return false;
        } else if is_named(name, b"result ") {
            self.result.get_or_insert(tag.value);
        } else if is_named(name, b"fen ") || is_named(name, b"variant ") {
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
                    || name_end(bytes, tag.name.start) != tag.name.end
                    || bytes[at] != b'[';
                if is_kept_as_comment(bytes, &tag) {
                    first_comment.get_or_insert(at);
                }
                if !self.add(name_word(&bytes[tag.name.clone()]), tag) {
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
            let start = name_start(bytes, tag);
            &bytes[start..name_end(bytes, start)]
        };
        !self.span.is_empty()
            && (opens_tag(bytes, at) || lacks_bracket(bytes, at))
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

/// A name as [`Header::add`] takes it. One with more than letters is none of those that matter.
fn name_word(name: &[u8]) -> u64 {
    let mut word = [b' '; 8];
    match word.get_mut(..name.len()) {
        Some(start) if name.iter().all(u8::is_ascii_alphabetic) => start.copy_from_slice(name),
        _ => {}
    }
    u64::from_le_bytes(word)
}

/// Whether `name` starts with `wanted`, which is in small letters, in any case.
#[inline(always)]
fn is_named<const N: usize>(name: u64, wanted: &[u8; N]) -> bool {
    const SMALL: u64 = u64::from_le_bytes([0x20; 8]);
    let mut word = [0; 8];
    word[..N].copy_from_slice(wanted);
    ((name | SMALL) ^ u64::from_le_bytes(word)) << (64 - 8 * N) == 0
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
        || lacks_bracket(bytes, at)
}

/// Text among the tags that is no tag becomes a comment, unless it is only brackets.
pub(in crate::pgn) fn is_kept_as_comment(bytes: &[u8], tag: &TagParts) -> bool {
    tag.form == TagForm::Malformed
        && bytes[tag.span.clone()]
            .iter()
            .any(|byte| !b"[]".contains(byte))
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
