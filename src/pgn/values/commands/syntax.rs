//! Finding commands in a comment's text, parting them from its prose, and reading their numbers.

use alloc::{borrow::Cow, string::String};
use core::{ops::Range, str::FromStr};

use crate::pgn::values::chars::find;

/// FIDE's sign for a draw offer on a scoresheet. PGN has no glyph for it, so it is a comment's whole prose.
pub(in crate::pgn) const DRAW_OFFER: &str = "(=)";
/// The same sign as mere text.
pub(in crate::pgn) const NO_DRAW_OFFER: &str = "( = )";

pub(in crate::pgn) struct Command<'a> {
    pub(in crate::pgn) span: Range<usize>,
    pub(in crate::pgn) name: &'a [u8],
    pub(in crate::pgn) argument: &'a [u8],
}

impl Command<'_> {
    pub(in crate::pgn) fn is(&self, name: &str) -> bool {
        self.name == name.as_bytes()
    }
}

pub(in crate::pgn) fn each(text: &[u8]) -> impl Iterator<Item = Command<'_>> {
    let mut end = 0;
    core::iter::from_fn(move || {
        loop {
            let start = find(text, end, |byte| byte == b'[');
            text.get(start)?;
            end = find(text, start + 1, |byte| (byte == b']') | (byte == b'['));
            if let [b'[', b'%', inner @ .., b']'] = text.get(start..=end)? {
                let (name, argument) =
                    inner.split_at(find(inner, 0, |byte| byte.is_ascii_whitespace()));
                return Some(Command {
                    span: start..end + 1,
                    name,
                    argument: argument.trim_ascii(),
                });
            }
        }
    })
}

/// The entries of a list of arrows or highlights.
pub(in crate::pgn) fn entries(argument: &str) -> impl Iterator<Item = &str> + Clone {
    let entries = argument.split([',', ' ', '\t', '\r', '\n']);
    entries.filter(|entry| !entry.is_empty())
}

/// `text` with each command replaced by what `new` gives for it, if anything. An empty text removes
/// the command, and leaves one space where there are words on both sides.
pub(in crate::pgn) fn replace(
    text: &str,
    mut new: impl FnMut(&Command<'_>) -> Option<String>,
) -> Cow<'_, str> {
    let (mut result, mut from, mut has_gap) = (String::new(), 0, false);
    let append = |result: &mut String, has_gap: &mut bool, piece: &str| {
        let piece = if *has_gap { piece.trim_start() } else { piece };
        if !piece.is_empty() && core::mem::take(has_gap) && !result.is_empty() {
            result.push(' ');
        }
        result.push_str(piece);
    };
    for command in each(text.as_bytes()) {
        let Some(new) = new(&command) else { continue };
        append(&mut result, &mut has_gap, &text[from..command.span.start]);
        append(&mut result, &mut has_gap, &new);
        from = command.span.end;
        if new.is_empty() {
            result.truncate(result.trim_end().len());
            has_gap = true;
        }
    }
    if from == 0 {
        return text.into();
    }
    append(&mut result, &mut has_gap, &text[from..]);
    result.into()
}

/// `text` without the commands that `unwanted` accepts.
pub(in crate::pgn) fn without(text: &str, unwanted: impl Fn(&Command<'_>) -> bool) -> String {
    replace(text, |command| unwanted(command).then(String::new)).into()
}

/// `text` without its prose.
pub(in crate::pgn) fn only_commands(text: &str) -> String {
    let commands = each(text.as_bytes()).flat_map(|command| [" ", &text[command.span]]);
    commands.skip(1).collect()
}

/// Whether the prose of a comment with this `text` is a draw offer.
pub(in crate::pgn) fn is_draw_offer(text: &str) -> bool {
    text.contains(DRAW_OFFER) && without(text, |_| true) == DRAW_OFFER
}

/// What a comment in braces makes of `text` in the export format, but for its line breaks.
pub(in crate::pgn) fn printable(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c.is_control());
    let printable = |c: char| match c {
        '}' => ')',
        _ if c.is_control() => ' ',
        _ => c,
    };
    text.chars().map(printable).collect()
}

/// `text` with a space in each `[%`, so that no program takes any of it for a command; nor, however
/// it is written later, for a draw offer.
pub(in crate::pgn) fn as_prose(text: &str) -> String {
    if printable(text) == DRAW_OFFER {
        return NO_DRAW_OFFER.into();
    }
    text.replace("[%", "[ %")
}

/// The value of a non-empty run of ASCII digits.
pub(in crate::pgn) fn whole<T: FromStr>(digits: &str) -> Option<T> {
    digits
        .bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| digits.parse().ok())?
}

/// The digits after a decimal point, in units of `places` decimal places, rounded down.
pub(super) fn fraction(digits: &str, places: usize) -> Option<u32> {
    let mut padded = digits
        .bytes()
        .chain(core::iter::repeat(b'0'))
        .take(places.max(digits.len()))
        .enumerate();
    padded.try_fold(0, |value, (place, byte)| {
        let digit = char::from(byte).to_digit(10)?;
        Some(if place < places {
            value * 10 + digit
        } else {
            value
        })
    })
}
