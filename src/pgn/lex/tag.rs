//! One tag pair, written by the book or not.

use core::ops::Range;

use super::{
    chars::{byte_at, char_at, find, is_line_end, skip_blanks, skip_space},
    comment::{EVENT_TAG, is_sync_point},
    line_ahead, word,
};

const IN_NAME: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric()
            || matches!(byte, b'_' | b'+' | b'#' | b'=' | b':' | b'-' | b'.');
        byte += 1;
    }
    table
};

/// The offset after the tag name at `start`, which is `start` if there is none.
#[inline]
pub(in crate::pgn) fn name_end(bytes: &[u8], start: usize) -> usize {
    let mut at = start;
    if byte_at(bytes, at).is_ascii_alphanumeric() {
        while IN_NAME[usize::from(byte_at(bytes, at))] {
            at += 1;
        }
    }
    at
}

/// Whether `[Name "` stands at `at`, which leaves no doubt that this is a tag.
pub(in crate::pgn) fn opens_tag(bytes: &[u8], at: usize) -> bool {
    byte_at(bytes, at) == b'[' && byte_at(bytes, at + 1) != b'%' && {
        let line = line_ahead(bytes, at);
        let name = skip_blanks(line, 1);
        let end = name_end(line, name);
        end > name && byte_at(line, skip_blanks(line, end)) == b'"'
    }
}

/// Whether a tag, maybe a damaged one, starts at `at`, and not an aside such as `[pgn]` or `[1]`.
pub(in crate::pgn) fn starts_like_tag(bytes: &[u8], at: usize) -> bool {
    // These are tags even without quotes. `[White to move]` is not.
    let sure = [
        "[Event ",
        "[Site ",
        "[Date ",
        "[Result ",
        "[FEN ",
        "[SetUp ",
        "[Variant ",
    ];
    sure.iter()
        .any(|start| bytes[at..].starts_with(start.as_bytes()))
        || byte_at(bytes, at) == b'[' && {
            let line = line_ahead(bytes, at);
            let name = skip_blanks(line, 1);
            let close = find(line, name, |byte| byte == b']');
            let is_aside =
                close < line.len() && !(name..close).any(|at| quote_end(line, at).is_some());
            opens_tag(line, 0) || !is_aside && line.get(name).is_none_or(u8::is_ascii_alphabetic)
        }
}

/// The lengths within a tag that is exactly `[Name "value"]`, with only letters in its name and no escapes.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::pgn) struct PlainTag {
    name_len: u8,
    value_len: u8,
}

impl PlainTag {
    #[inline(always)]
    pub(in crate::pgn) fn at(bytes: &[u8], start: usize) -> Option<Self> {
        if byte_at(bytes, start) != b'[' {
            return None;
        }
        let name_end = word::find(bytes, start + 1, word::non_letters)?;
        if name_end == start + 1 || bytes.get(name_end..name_end + 2)? != b" \"" {
            return None;
        }
        let stops =
            |word| word::equal(word, b'"') | word::equal(word, b'\\') | word::below(word, b' ');
        let value_end = word::find(bytes, name_end + 2, stops)?;
        if bytes.get(value_end..value_end + 2)? != b"\"]" {
            return None;
        }
        let name_len = u8::try_from(name_end - start - 1).ok()?;
        Some(Self {
            name_len,
            value_len: u8::try_from(value_end - name_end - 2).ok()?,
        })
    }

    /// The parts of this tag, given that it starts at `start`.
    #[inline(always)]
    pub(in crate::pgn) fn parts(self, start: usize) -> TagParts {
        let name = start + 1..start + 1 + usize::from(self.name_len);
        let value = name.end + 2..name.end + 2 + usize::from(self.value_len);
        TagParts {
            span: start..value.end + 2,
            name,
            value,
            form: TagForm::Plain,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::pgn) enum TagForm {
    Plain,
    /// As the standard has it, with escapes in the value.
    Escaped,
    /// With a backslash that escapes nothing, so that all of them are meant as they stand.
    LoneBackslash,
    /// With quotes that are unescaped, typographic or missing, or with no closing bracket.
    Repaired,
    Malformed,
}

#[derive(Clone, Debug)]
pub(in crate::pgn) struct TagParts {
    pub(in crate::pgn) span: Range<usize>,
    pub(in crate::pgn) name: Range<usize>,
    pub(in crate::pgn) value: Range<usize>,
    pub(in crate::pgn) form: TagForm,
}

/// Reads the tag whose `[` is at `start`, raising `seen` to the furthest offset that it looked at.
pub(in crate::pgn) fn read_tag(bytes: &[u8], start: usize, seen: &mut usize) -> TagParts {
    let name_start = skip_blanks(bytes, start + 1);
    let name = name_start..name_end(bytes, name_start);
    let open = skip_space(bytes, name.end);
    let value = if name.is_empty() {
        Err(damage_end(bytes, name.end))
    } else if let Some(value_start) = quote_end(bytes, open) {
        let standard = (bytes[open] == b'"').then(|| standard_value(bytes, value_start, seen));
        standard
            .flatten()
            .map_or_else(|| repaired_value(bytes, value_start), Ok)
    } else {
        unquoted_value(bytes, name.end)
    };
    let Value { text, end, form } = value.unwrap_or_else(|end| Value {
        text: end..end,
        end,
        form: TagForm::Malformed,
    });
    TagParts {
        span: start..end,
        name,
        value: text,
        form,
    }
}

struct Value {
    text: Range<usize>,
    /// The offset after the whole tag.
    end: usize,
    form: TagForm,
}

fn standard_value(bytes: &[u8], start: usize, seen: &mut usize) -> Option<Value> {
    let (mut at, mut form) = (start, TagForm::Plain);
    loop {
        at = find(bytes, at, |byte| {
            (byte == b'"') | (byte == b'\\') | is_line_end(byte)
        });
        match (byte_at(bytes, at), byte_at(bytes, at + 1)) {
            (b'\\', b'\\' | b'"') if form == TagForm::Plain => {
                (at, form) = (at + 2, TagForm::Escaped)
            }
            (b'\\', b'\\' | b'"') => at += 2,
            (b'\\', _) => (at, form) = (at + 1, TagForm::LoneBackslash),
            _ => break,
        }
    }
    let quoted = byte_at(bytes, at) == b'"';
    let close = if quoted {
        skip_space(bytes, at + 1)
    } else {
        at
    };
    *seen = close.max(*seen);
    (quoted && byte_at(bytes, close) == b']').then_some(Value {
        text: start..at,
        end: close + 1,
        form,
    })
}

/// Ends the value at the first quote that the end of a tag follows. The error is where the damage ends.
fn repaired_value(bytes: &[u8], start: usize) -> Result<Value, usize> {
    let mut at = start;
    while let Some((_, next)) = char_at(bytes, at).filter(|_| !ends_damage(bytes, at)) {
        if let Some(end) = quote_end(bytes, at).and_then(|after| tag_end(bytes, after)) {
            return Ok(Value {
                text: start..at,
                end,
                form: TagForm::Repaired,
            });
        }
        at = next;
    }
    // With the closing quote missing, the bracket must end the line.
    match bytes[start..at].trim_ascii_end().strip_suffix(b"]") {
        Some(text) if is_line_end(byte_at(bytes, at)) && !text.contains(&b'"') => {
            let close = start + text.len();
            Ok(Value {
                text: start..close,
                end: close + 1,
                form: TagForm::Repaired,
            })
        }
        _ => Err(at),
    }
}

fn tag_end(bytes: &[u8], after_quote: usize) -> Option<usize> {
    let close = skip_blanks(bytes, after_quote);
    match byte_at(bytes, close) {
        b']' => {
            let next = skip_blanks(bytes, close + 1);
            let mut rest = line_ahead(bytes, next).iter();
            let value_goes_on = byte_at(bytes, next).is_ascii_alphabetic()
                || byte_at(bytes, next) == b']'
                || rest.find(|byte| b"\"[{;".contains(byte)) == Some(&b'"');
            (!value_goes_on).then_some(close + 1)
        }
        // With the bracket missing, only more of the same game shows that the file was not cut short.
        b'\r' | b'\n' => {
            let next = skip_space(bytes, close);
            (next < bytes.len() && !is_sync_point(bytes, next)).then_some(after_quote)
        }
        _ => None,
    }
}

fn unquoted_value(bytes: &[u8], name_end: usize) -> Result<Value, usize> {
    let start = skip_blanks(bytes, name_end);
    let close = find(bytes, start, |byte| {
        matches!(byte, b']' | b'[' | b'"' | b'\r' | b'\n')
    });
    if start == name_end || byte_at(bytes, close) != b']' {
        return Err(damage_end(bytes, start));
    }
    let text = start..start + bytes[start..close].trim_ascii_end().len();
    Ok(Value {
        text,
        end: close + 1,
        form: TagForm::Repaired,
    })
}

/// The offset after the quote at `at`, straight or typographic.
fn quote_end(bytes: &[u8], at: usize) -> Option<usize> {
    char_at(bytes, at)
        .filter(|(c, _)| matches!(c, '"' | '“' | '”' | '„' | '«' | '»'))
        .map(|(_, end)| end)
}

/// A damaged tag takes the rest of its line with it, short of another game.
fn ends_damage(bytes: &[u8], at: usize) -> bool {
    is_line_end(bytes[at]) || bytes[at..].starts_with(EVENT_TAG)
}

fn damage_end(bytes: &[u8], from: usize) -> usize {
    (from..bytes.len())
        .find(|&at| ends_damage(bytes, at))
        .unwrap_or(bytes.len())
}
