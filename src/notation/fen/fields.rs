//! Walks through a FEN's fields, keeping account of the repairs.

use core::ops::Range;

use super::{
    FenError, FenErrorKind, FenField, FenRepairs,
    ending::{Ending, is_separator},
};
use crate::notation::is_dash;

pub(super) struct Fields<'a> {
    /// All but the ending.
    pub(super) text: &'a str,
    pub(super) ending: Option<Ending>,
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
        let ending = Ending::of(text);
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
