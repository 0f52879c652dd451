//! The checks on a game that do not concern its moves.

use alloc::{collections::BTreeSet, vec::Vec};
use core::ops::Range;

use super::{
    encoding::GameEncoding,
    error::Error,
    framed_game::{FramedGame, Refusal},
    kinds::{ErrorKind, WarningKind},
    limits::Limits,
    reader::Strictness,
    report::Report,
};
use crate::pgn::{
    frame::{Ending, Found, Header, is_only_comments},
    lex::tag::{TagForm, TagParts},
    values::{
        chars::{Gap, end_of_line, find},
        marker_text,
        tag_name::{affects_play, name_end},
    },
};

impl Report<'_> {
    /// Checks everything before the moves.
    #[inline]
    pub(super) fn check_opening(&mut self) -> Result<(), Error> {
        let FramedGame {
            frame,
            encoding,
            refusal,
            bytes,
            ..
        } = self.game;
        let is_clean =
            frame.above.is_empty() && !frame.header.span.is_empty() && !frame.header.is_irregular;
        if is_clean
            && *encoding == GameEncoding::Utf8
            && refusal.is_none()
            && (self.strictness == Strictness::Forgiving
                || !may_repeat_a_name(&frame.header, bytes))
        {
            return Ok(());
        }
        self.check_opening_closely()
    }

    #[cold]
    fn check_opening_closely(&mut self) -> Result<(), Error> {
        let FramedGame {
            frame,
            options,
            refusal,
            bytes,
            ..
        } = self.game;
        if let Some(refusal) = *refusal {
            let Limits {
                game_bytes, tokens, ..
            } = options.limits;
            let kind = match refusal {
                Refusal::TooLarge | Refusal::Remainder => {
                    ErrorKind::GameTooLarge { limit: game_bytes }
                }
                Refusal::TooManyTokens => ErrorKind::TooManyTokens { limit: tokens },
                Refusal::Compressed(format) => ErrorKind::Compressed { format },
            };
            return Err(self.error(kind, 0..bytes.len()));
        }
        if frame.is_fragment {
            return Ok(());
        } else if !frame.has_game() {
            return Err(self.error(ErrorKind::NoGame, self.trimmed(frame.above.clone())));
        }
        self.outside(frame.above.clone())?;
        self.check_encoding()?;
        if frame.starts_late {
            let first_line = frame.movetext.start..end_of_line(bytes, frame.movetext.start);
            return Err(self.error(ErrorKind::MissingStart, first_line));
        }
        if frame.header.span.is_empty() {
            return self.warn(
                WarningKind::NoTags,
                frame.movetext.start..frame.movetext.start,
            );
        }
        self.check_tags()
    }

    fn check_encoding(&mut self) -> Result<(), Error> {
        let FramedGame { bytes, frame, .. } = self.game;
        let own = frame.own_bytes();
        let mut at = own.start;
        let mut not_utf8 = bytes[own].utf8_chunks().filter_map(|chunk| {
            let start = at + chunk.valid().len();
            at = start + chunk.invalid().len();
            (at > start).then_some(start..at)
        });
        match self.game.encoding {
            GameEncoding::Utf8 => Ok(()),
            GameEncoding::DamagedUtf8 => {
                not_utf8.try_for_each(|span| self.warn(WarningKind::DamagedCharacter, span))
            }
            GameEncoding::Detected(charset) => not_utf8.next().map_or(Ok(()), |span| {
                self.warn(WarningKind::Encoding(charset), span.start..span.start + 1)
            }),
            GameEncoding::Decoded(charset)
                if charset.is_utf16() && self.strictness == Strictness::Strict =>
            {
                self.warn(WarningKind::Utf16, 0..0)
            }
            GameEncoding::Decoded(charset) => {
                if self.game.options.charset.is_none() {
                    let first = find(bytes, 0, |byte| !byte.is_ascii());
                    self.warn(WarningKind::Encoding(charset), first..first)?;
                }
                let text = str::from_utf8(bytes).unwrap_or_default();
                let mut damage = text.match_indices(char::REPLACEMENT_CHARACTER);
                damage.try_for_each(|(at, found)| {
                    self.warn(WarningKind::DamagedCharacter, at..at + found.len())
                })
            }
        }
    }

    fn check_tags(&mut self) -> Result<(), Error> {
        let FramedGame { frame, bytes, .. } = self.game;
        let mut names = Names::default();
        for tag in frame.header.tags(bytes) {
            match tag.form {
                TagForm::Plain | TagForm::Escaped if bytes[tag.span.start] == b'[' => {}
                TagForm::Malformed => {
                    self.pass_over_tag(tag)?;
                    continue;
                }
                _ => self.warn(WarningKind::TagSyntax, tag.span.clone())?,
            }
            if name_end(bytes, tag.name.start) != tag.name.end {
                self.warn(WarningKind::TagName, tag.span.clone())?;
            }
            if self.strictness > Strictness::Forgiving && !names.insert(&bytes[tag.name]) {
                self.warn(WarningKind::RepeatedTag, tag.span)?;
            }
        }
        Ok(())
    }

    /// A tag that cannot be read costs the game only if it affects play, or the game is cut short in it.
    fn pass_over_tag(&mut self, tag: TagParts) -> Result<(), Error> {
        let FramedGame { frame, bytes, .. } = self.game;
        let is_cut = matches!(frame.ending, Ending::Missing { at, .. } if Gap::before(bytes, at).start <= tag.span.end);
        if is_cut
            || self.strictness == Strictness::Strict
            || may_affect_play(&bytes[tag.span.clone()])
        {
            return Err(self.error(ErrorKind::MalformedTag, tag.span));
        }
        self.warn(WarningKind::UnreadableTag, tag.span)
    }

    /// Checks the result and what follows it.
    #[inline]
    pub(super) fn check_ending(&mut self) -> Result<(), Error> {
        let FramedGame { frame, bytes, .. } = self.game;
        match frame.ending.clone() {
            Ending::Marker {
                found: Found::Tagged,
                ..
            } => {}
            Ending::Marker { result, span, .. } => {
                let agrees = |tag: Range<usize>| {
                    let value = &bytes[tag];
                    value == marker_text(result).as_bytes()
                        || matches!(value.trim_ascii(), b"" | b"?")
                };
                if !frame.header.result.clone().is_none_or(agrees)
                    && self.game.result_tag() != Some(result)
                {
                    self.warn(WarningKind::ResultsDisagree, span)?;
                }
            }
            Ending::Missing { at, .. } => {
                let at = Gap::before(bytes, at).start;
                self.warn(WarningKind::MissingResult, at..at)?;
            }
        }
        self.check_text_below()
    }

    #[inline]
    pub(super) fn check_text_below(&mut self) -> Result<(), Error> {
        self.outside(self.game.frame.below.clone())
    }

    #[inline]
    fn outside(&mut self, span: Range<usize>) -> Result<(), Error> {
        if span.is_empty() {
            return Ok(());
        }
        let is_standard = is_only_comments(&self.game.bytes[span.clone()]);
        self.warn(
            if is_standard {
                WarningKind::OutsideComment
            } else {
                WarningKind::OutsideText
            },
            self.trimmed(span),
        )
    }
}

/// Whether a tag that cannot be read may have said how the game starts, or which rules it has.
fn may_affect_play(text: &[u8]) -> bool {
    let name = text.iter().position(u8::is_ascii_alphabetic);
    let slashes = text.iter().filter(|&&byte| byte == b'/').count();
    name.is_some_and(|name| affects_play(text, name)) || slashes >= 7
}

/// False if the names of the tags surely differ. A hash spares nearly all comparisons.
#[inline]
fn may_repeat_a_name(header: &Header, bytes: &[u8]) -> bool {
    const MOST_COMPARED: usize = 64;
    let mut seen = [0u64; 16];
    header.tags(bytes).enumerate().any(|(index, tag)| {
        let Some(&start) = bytes[tag.name.start..].first_chunk() else {
            return true;
        };
        let len = tag.name.len();
        let small = u64::from_le_bytes(start) | u64::from_le_bytes([0x20; 8]);
        let sample = (small << (64 - 8 * len.clamp(1, 8))).swap_bytes() + len as u64;
        // Fibonacci hashing, to ten bits.
        let hash = (sample.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54) as usize;
        let (word, bit) = (&mut seen[hash / 64], 1 << (hash % 64));
        let is_taken = *word & bit != 0;
        *word |= bit;
        let is_same =
            |earlier: TagParts| bytes[earlier.name].eq_ignore_ascii_case(&bytes[tag.name.clone()]);
        is_taken && (index > MOST_COMPARED || header.tags(bytes).take(index).any(is_same))
    })
}

/// The tag names seen so far: in a list while they are few, which needs no allocation, and then in a set.
#[derive(Default)]
struct Names<'a> {
    few: [&'a [u8]; 32],
    count: usize,
    more: BTreeSet<Vec<u8>>,
}

impl<'a> Names<'a> {
    /// Whether the name is new.
    fn insert(&mut self, name: &'a [u8]) -> bool {
        if self.few[..self.count]
            .iter()
            .any(|seen| seen.eq_ignore_ascii_case(name))
        {
            return false;
        }
        let Some(slot) = self.few.get_mut(self.count) else {
            return self.more.insert(name.to_ascii_lowercase());
        };
        (*slot, self.count) = (name, self.count + 1);
        true
    }
}
