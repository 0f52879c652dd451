//! One tag pair, written by the book or not.

use core::ops::Range;

use super::boundary::{EVENT_TAG, is_sync_point};
use crate::pgn::values::{
    chars::{LOOKAHEAD, byte_at, char_at, find, is_line_end, line_ahead, skip_blanks, skip_space},
    tag_name::{affects_play, lacks_bracket, name_end, odd_name_limit, opens_tag, starts_odd_name},
};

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
    if byte_at(bytes, at) != b'[' {
        return lacks_bracket(bytes, at);
    }
    sure.iter()
        .any(|start| bytes[at..].starts_with(start.as_bytes()))
        || {
            let line = line_ahead(bytes, at);
            let name = skip_blanks(line, 1);
            let close = find(line, name, |byte| byte == b']');
            let is_aside =
                close < line.len() && !(name..close).any(|at| quote_end(line, at).is_some());
            // A name may run on past what can be looked at.
            let limit = odd_name_limit(line, name);
            let has_odd_name = starts_odd_name(byte_at(line, name))
                && (limit == LOOKAHEAD || byte_at(line, limit) == b'"');
            opens_tag(line, 0)
                || has_odd_name
                || !is_aside && line.get(name).is_none_or(u8::is_ascii_alphabetic)
        }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::pgn) enum TagForm {
    Plain,
    /// As the standard has it, with escapes in the value.
    Escaped,
    /// With a backslash that escapes nothing, so that all of them are meant as they stand.
    LoneBackslash,
    /// With quotes that are unescaped, typographic or missing, no closing bracket, no value, or a
    /// value over several lines.
    Repaired,
    /// Too damaged to have a name and a value.
    Malformed,
}

#[derive(Clone, Debug)]
pub(in crate::pgn) struct TagParts {
    pub(in crate::pgn) span: Range<usize>,
    pub(in crate::pgn) name: Range<usize>,
    pub(in crate::pgn) value: Range<usize>,
    pub(in crate::pgn) form: TagForm,
}

/// Reads the tag at `start`, raising `seen` to the furthest offset that it looked at.
pub(in crate::pgn) fn read_tag(bytes: &[u8], start: usize, seen: &mut usize) -> TagParts {
    let name_start = name_start(bytes, start);
    let mut name = name_start..name_end(bytes, name_start);
    let open = skip_space(bytes, name.end);
    let value = if let Some(value_start) = quote_end(bytes, open).filter(|_| !name.is_empty()) {
        let standard = (bytes[open] == b'"').then(|| standard_value(bytes, value_start, seen));
        standard
            .flatten()
            .map_or_else(|| repaired_value(bytes, value_start), Ok)
            .or_else(|line_end| {
                let first_line = value_start..line_end;
                unclosed_value(bytes, name_start, first_line, seen).ok_or(line_end)
            })
    } else if let Some((end, value)) = after_odd_name(bytes, name_start, seen) {
        name.end = end;
        Ok(value)
    } else if name.is_empty() {
        Err(damage_end(bytes, name.end))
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

/// Where the name of the tag at `start` begins.
pub(in crate::pgn) fn name_start(bytes: &[u8], start: usize) -> usize {
    skip_blanks(bytes, start + usize::from(byte_at(bytes, start) == b'['))
}

struct Value {
    text: Range<usize>,
    /// The offset after the whole tag.
    end: usize,
    form: TagForm,
}

impl Value {
    fn repaired(text: Range<usize>, end: usize) -> Self {
        let form = TagForm::Repaired;
        Self { text, end, form }
    }
}

/// Where a name such as `Time Control` ends, and the value after it.
fn after_odd_name(bytes: &[u8], start: usize, seen: &mut usize) -> Option<(usize, Value)> {
    let open = odd_name_limit(bytes, start);
    let is_name = starts_odd_name(byte_at(bytes, start)) && !affects_play(bytes, start);
    if !is_name || byte_at(bytes, open) != b'"' {
        return None;
    }
    let end = start + bytes[start..open].trim_ascii_end().len();
    Some((end, standard_value(bytes, open + 1, seen)?))
}

/// A value whose first line does not close it goes on to a line that does, or else ends there.
fn unclosed_value(
    bytes: &[u8],
    name: usize,
    first_line: Range<usize>,
    seen: &mut usize,
) -> Option<Value> {
    let Range { start, end } = first_line;
    let next = skip_space(bytes, end);
    *seen = next.max(*seen);
    if !is_line_end(byte_at(bytes, end)) || next == bytes.len() || is_sync_point(bytes, next) {
        return None;
    }
    let mut line = end;
    loop {
        line += 1 + usize::from(bytes[line..].starts_with(b"\r\n"));
        let stop = odd_name_limit(bytes, line);
        *seen = stop.max(*seen);
        if bytes[stop..].starts_with(b"\"]") {
            return Some(Value::repaired(start..stop, stop + 2));
        } else if !is_line_end(byte_at(bytes, stop)) || bytes[line..stop].trim_ascii().is_empty() {
            break;
        }
        line = stop;
    }
    // What is left of a FEN could be another position.
    let text = start..start + bytes[start..end].trim_ascii_end().len();
    (!affects_play(bytes, name)).then(|| Value::repaired(text, end))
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
            return Ok(Value::repaired(start..at, end));
        }
        at = next;
    }
    // With the closing quote missing, the bracket must end the line.
    match bytes[start..at].trim_ascii_end().strip_suffix(b"]") {
        Some(text) if is_line_end(byte_at(bytes, at)) && !text.contains(&b'"') => {
            let close = start + text.len();
            Ok(Value::repaired(start..close, close + 1))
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

/// A value with no opening quote, or no value at all.
fn unquoted_value(bytes: &[u8], name_end: usize) -> Result<Value, usize> {
    let start = skip_blanks(bytes, name_end);
    let stop = odd_name_limit(bytes, start);
    let close = stop + usize::from(byte_at(bytes, stop) == b'"');
    if start == name_end && close > start || byte_at(bytes, close) != b']' {
        return Err(damage_end(bytes, start));
    }
    let text = start..start + bytes[start..stop].trim_ascii_end().len();
    Ok(Value::repaired(text, close + 1))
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
