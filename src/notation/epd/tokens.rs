//! Splits a line into words, strings and operations.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::{EpdError, EpdErrorKind};
use crate::notation::{FenRepairs, is_blank};

pub(super) struct Token<'a> {
    /// As written, quotes included.
    pub(super) text: &'a str,
    pub(super) span: Range<usize>,
    /// What a quoted token says.
    pub(super) string: Option<String>,
}

impl Token<'_> {
    pub(super) fn error(&self, kind: EpdErrorKind) -> EpdError {
        EpdError::new(kind, self.span.clone())
    }
}

#[derive(Clone)]
pub(super) struct Repairs {
    pub(super) made: FenRepairs,
    refused: FenRepairs,
}

impl Repairs {
    /// Notes `repair`, and says whether the reader allows it.
    pub(super) fn make(&mut self, repair: FenRepairs) -> bool {
        let is_allowed = !self.refused.contains(repair);
        if is_allowed {
            self.made |= repair;
        }
        is_allowed
    }
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub(super) line: &'a str,
    pub(super) offset: usize,
    pub(super) repairs: Repairs,
    /// Whether `\"` before a semicolon or the line's end closes an operation's only string, as in `"C:\";`.
    pub(super) takes_bare_backslash: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(mut line: &'a str, refused: FenRepairs) -> Result<Self, EpdError> {
        let made = FenRepairs::empty();
        let mut repairs = Repairs { made, refused };
        let trimmed = line.trim_end_matches(|c| is_blank(c) || c == '\0');
        if line[trimmed.len()..].contains('\0') {
            if !repairs.make(FenRepairs::SPACING) {
                let span = trimmed.len()..line.len();
                return Err(EpdError::new(EpdErrorKind::ExpectedOpcode, span));
            }
            line = trimmed;
        }
        let start = line.len() - line.trim_start_matches(is_blank).len();
        match line.trim_matches(is_blank).find(['\n', '\r']) {
            Some(at) => Err(EpdError::new(
                EpdErrorKind::SeveralLines,
                start + at..line.len(),
            )),
            None => Ok(Self {
                line,
                offset: 0,
                repairs,
                takes_bare_backslash: false,
            }),
        }
    }

    /// Passes what `is_skipped` accepts, and returns the rest of the line.
    fn skip(&mut self, is_skipped: fn(char) -> bool) -> &'a str {
        let rest = self.line[self.offset..].trim_start_matches(is_skipped);
        self.offset = self.line.len() - rest.len();
        rest
    }

    /// Passes the next word, unless a semicolon comes first or `is_wanted` refuses it.
    pub(super) fn word_if(&mut self, is_wanted: fn(&str) -> bool) -> Option<Token<'a>> {
        let mut ahead = self.clone();
        let rest = ahead.skip(is_blank);
        let len = rest.find(|c| is_blank(c) || c == ';').unwrap_or(rest.len());
        (len > 0 && is_wanted(&rest[..len])).then(|| {
            *self = ahead;
            self.take(len, None)
        })
    }

    /// The opcode that begins the next operation. Empty operations are passed over.
    pub(super) fn opcode(&mut self) -> Option<Token<'a>> {
        self.skip(|c| is_blank(c) || c == ';');
        let word = self.word_if(|_| true)?;
        match word.text.find('=') {
            Some(len @ 1..) if self.repairs.make(FenRepairs::OPERATION_SPELLING) => {
                self.offset = word.span.start;
                let opcode = self.take(len, None);
                self.offset += 1;
                Some(opcode)
            }
            _ => Some(word),
        }
    }

    /// The tokens up to the next semicolon that is not in a string.
    pub(super) fn operands(&mut self) -> Result<Vec<Token<'a>>, EpdError> {
        let mut tokens = Vec::new();
        loop {
            let rest = self.skip(is_blank);
            if rest.starts_with(['"', '“']) {
                let span = self.offset..self.line.len();
                let unclosed = EpdError::new(EpdErrorKind::UnclosedString, span);
                let (len, string) = self.unquote(rest, tokens.is_empty()).ok_or(unclosed)?;
                tokens.push(self.take(len, Some(string)));
            } else if let Some(word) = self.word_if(|_| true) {
                tokens.push(word);
            } else {
                return Ok(tokens);
            }
        }
    }

    fn take(&mut self, len: usize, string: Option<String>) -> Token<'a> {
        let span = self.offset..self.offset + len;
        self.offset = span.end;
        let text = &self.line[span.clone()];
        Token { text, span, string }
    }

    /// The length and the content of the string that begins `text`.
    ///
    /// As in PGN, a backslash escapes only a quote or a backslash, so a Windows path reads as it is written.
    fn unquote(&mut self, text: &str, is_first_operand: bool) -> Option<(usize, String)> {
        let mut chars = text.char_indices().peekable();
        let closing = if chars.next()?.1 == '“' { '”' } else { '"' };
        let ends_operation = |rest: &str| {
            matches!(
                rest.trim_start_matches(is_blank).chars().next(),
                None | Some(';')
            )
        };
        let mut string = String::new();
        while let Some((at, c)) = chars.next() {
            if c == closing {
                return Some((at + c.len_utf8(), string));
            }
            let is_bare = self.takes_bare_backslash
                && is_first_operand
                && text[at..].strip_prefix("\\\"").is_some_and(ends_operation)
                && self.repairs.make(FenRepairs::OPERATION_SPELLING);
            let escapes = c == '\\' && !is_bare;
            let escaped = chars.next_if(|&(_, next)| escapes && matches!(next, '"' | '\\'));
            string.push(escaped.map_or(c, |(_, next)| next));
        }
        None
    }
}
