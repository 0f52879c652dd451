//! Finding commands in a comment's text, and parting them from its prose.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use crate::pgn::values::chars::find;

/// FIDE's sign for a draw offer on a scoresheet. PGN has no glyph for it, so it is a comment's whole prose.
pub(in crate::pgn) const DRAW_OFFER: &str = "(=)";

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

/// `text` without the commands that `unwanted` accepts.
pub(in crate::pgn) fn without(text: &str, unwanted: impl Fn(&Command<'_>) -> bool) -> String {
    let mut parts = Vec::new();
    let mut from = 0;
    for command in each(text.as_bytes()).filter(unwanted) {
        parts.push(text[from..command.span.start].trim());
        from = command.span.end;
    }
    parts.push(text[from..].trim());
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

/// `text` without its prose.
pub(in crate::pgn) fn only_commands(text: &str) -> String {
    let commands = each(text.as_bytes()).map(|command| &text[command.span]);
    commands.collect::<Vec<_>>().join(" ")
}

/// `text` with a space in each `[%`, so that no program takes any of it for a command; nor for a draw offer.
pub(in crate::pgn) fn as_prose(text: &str) -> String {
    if text.trim() == DRAW_OFFER {
        return "( = )".into();
    }
    text.replace("[%", "[ %")
}
