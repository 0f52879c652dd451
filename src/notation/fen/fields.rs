//! Walks through a FEN's fields, keeping account of the repairs.

use core::ops::Range;

use super::{FenError, FenErrorKind, FenField, FenRepairs};
use crate::notation::{is_blank, is_dash};

pub(super) struct Fields<'a> {
    /// All but the ending.
    pub(super) text: &'a str,
    pub(super) ending: Option<EpdEnding>,
    /// The field being read, and its bytes.
    field: FenField,
    pub(super) span: Range<usize>,
    pub(super) repairs: FenRepairs,
    refused: FenRepairs,
}

/// Whether a byte is certainly part of a field.
fn is_plain(byte: u8) -> bool {
    byte.is_ascii_graphic() & (byte != b'_')
}

impl<'a> Fields<'a> {
    pub(super) fn new(text: &'a str, refused: FenRepairs) -> Self {
        let ending = EpdEnding::of(text);
        Self {
            text: ending.map_or(text, |ending| &text[..ending.start]),
            ending,
            field: FenField::Placement,
            span: 0..0,
            repairs: FenRepairs::empty(),
            refused,
        }
    }

    /// Passes what stands before `field`, where `expected` is the standard's separator.
    pub(super) fn open(&mut self, field: FenField, expected: &[u8]) -> Result<(), FenError> {
        let start = self.span.end;
        self.field = field;
        self.span = start..start + expected.len();
        let after = self
            .text
            .as_bytes()
            .get(start..)
            .and_then(|rest| rest.strip_prefix(expected));
        if !after
            .and_then(<[u8]>::first)
            .is_some_and(|&byte| is_plain(byte))
        {
            self.pass_unusual_separator(start, expected)?;
        }
        self.span.start = self.span.end;
        Ok(())
    }

    #[cold]
    fn pass_unusual_separator(&mut self, start: usize, expected: &[u8]) -> Result<(), FenError> {
        let rest = self.text[start..].trim_start_matches(is_separator);
        self.span = start..self.text.len() - rest.len();
        let is_standard = self.bytes() == if rest.is_empty() { b"" } else { expected };
        if is_standard {
            Ok(())
        } else {
            self.repair(FenRepairs::SPACING)
        }
    }

    /// Moves on to `field` and returns its bytes, which are none if the text has ended.
    pub(super) fn next(&mut self, field: FenField) -> Result<&'a [u8], FenError> {
        self.open(field, b" ")?;
        let rest = &self.text[self.span.start..];
        self.span.end += rest.find(is_separator).unwrap_or(rest.len());
        Ok(self.bytes())
    }

    /// The word after the current field, which is empty if there is none.
    pub(super) fn peek(&self) -> &'a str {
        let rest = self.text[self.span.end..].trim_start_matches(is_separator);
        &rest[..rest.find(is_separator).unwrap_or(rest.len())]
    }

    /// Checks that nothing follows the last field.
    pub(super) fn finish(&mut self) -> Result<(), FenError> {
        if self.span.end != self.text.len() {
            if self.text[self.span.end..].contains(|c| !is_separator(c)) {
                return Err(self.trailing_text(self.span.end));
            }
            self.pass_unusual_separator(self.span.end, b"")?;
        }
        if let Some(ending) = self.ending {
            self.span = ending.start..ending.end;
            self.repair(FenRepairs::EPD_ENDING)?;
        }
        Ok(())
    }

    #[cold]
    pub(super) fn trailing_text(&self, start: usize) -> FenError {
        let rest = self.text[start..].trim_start_matches(is_separator);
        self.error_at(
            FenErrorKind::TrailingText,
            self.text.len() - rest.len()..self.text.len(),
        )
    }

    fn bytes(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.span.clone()]
    }

    pub(super) fn current(&self) -> &'a str {
        &self.text[self.span.clone()]
    }

    /// Whether the field is absent or a dash of any sort, noting the repair that this takes.
    #[cold]
    pub(super) fn is_void(&mut self, if_missing: FenRepairs) -> Result<bool, FenError> {
        match self.current() {
            "" => self.repair(if_missing)?,
            text if text.chars().all(is_dash) => self.repair(FenRepairs::SPELLING)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Notes a repair to the current field, unless the reader is to refuse it.
    #[cold]
    pub(super) fn repair(&mut self, repair: FenRepairs) -> Result<(), FenError> {
        if self.refused.intersects(repair) {
            return Err(self.error(FenErrorKind::NeedsRepair(repair)));
        }
        self.repairs |= repair;
        Ok(())
    }

    pub(super) fn error(&self, kind: FenErrorKind) -> FenError {
        self.error_at(kind, self.span.clone())
    }

    pub(super) fn error_at(&self, kind: FenErrorKind, span: Range<usize>) -> FenError {
        FenError::new(kind, self.field, span)
    }

    /// The error for the character `found`, which stands `offset` bytes into the current field.
    pub(super) fn unexpected(&self, offset: usize, found: char) -> FenError {
        let start = self.span.start + offset;
        self.error_at(
            FenErrorKind::UnexpectedCharacter(found),
            start..start + found.len_utf8(),
        )
    }
}

const OPCODES: [&str; 2] = ["hmvc", "fmvn"];

/// What is left of EPD after a FEN that was copied from it: `;`, or `hmvc 3; fmvn 20;`.
#[derive(Clone, Copy)]
pub(super) struct EpdEnding {
    start: usize,
    end: usize,
    /// The operands of [`OPCODES`].
    counters: [Option<u32>; 2],
}

impl EpdEnding {
    /// `None` also if it says anything but the counters, which a board could not keep.
    fn of(text: &str) -> Option<Self> {
        // No field has a semicolon or an `m`, and both opcodes have the latter second.
        let at = text.bytes().position(|byte| matches!(byte, b';' | b'm'))?;
        let fen = match text.as_bytes()[at] {
            b';' => &text[..at],
            _ => text[..at]
                .strip_suffix(['h', 'f'])?
                .strip_suffix(is_separator)?,
        };
        let start = fen.trim_end_matches(is_separator).len();
        let mut words = text[start..]
            .split(|c| is_separator(c) || c == ';')
            .filter(|word| !word.is_empty());
        let mut counters = [None; 2];
        while let Some(opcode) = words.next() {
            let index = OPCODES.iter().position(|&known| known == opcode)?;
            let value = counter(words.next()?.as_bytes())?;
            if counters[index].replace(value).is_some() {
                return None;
            }
        }
        Some(Self {
            start,
            end: text.len(),
            counters,
        })
    }

    pub(super) const fn counter(self, field: FenField) -> Option<u32> {
        match field {
            FenField::HalfmoveClock => self.counters[0],
            FenField::FullmoveNumber => self.counters[1],
            _ => None,
        }
    }
}

pub(super) fn is_separator(c: char) -> bool {
    is_blank(c) || c == '_'
}

/// The number that `digits` spell, or 65,536 for any greater one.
pub(super) fn counter(digits: &[u8]) -> Option<u32> {
    const TOO_LARGE: u32 = u16::MAX as u32 + 1;
    let value = digits.iter().try_fold(0, |value, &byte| {
        Some((10 * value + char::from(byte).to_digit(10)?).min(TOO_LARGE))
    });
    value.filter(|_| !digits.is_empty())
}
