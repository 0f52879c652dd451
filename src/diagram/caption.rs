//! A caller's words, made safe to show.

use alloc::{string::String, vec::Vec};
use core::fmt::{self, Write};

/// The caption's lines, with nothing in them that a terminal obeys or XML forbids.
pub(super) fn lines(caption: &str) -> Vec<String> {
    let caption = caption.trim().replace("\r\n", "\n");
    caption
        .split_terminator(['\n', '\r'])
        .map(printable)
        .collect()
}

fn printable(line: &str) -> String {
    let mut text = String::new();
    for c in line.chars() {
        match c {
            '\t' => text.push(' '),
            _ if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => {
                text.extend(c.escape_unicode())
            }
            _ => text.push(c),
        }
    }
    text
}

/// Breaks `line` into pieces about `ems` wide at most, at spaces where it can.
pub(super) fn wrap(mut line: &str, ems: u32) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some(overflow) = first_overflow(line, 10 * ems) {
        let space = line[..overflow]
            .rfind(' ')
            .filter(|&at| at > 0 && !line[overflow..].starts_with(' '));
        let (piece, rest) = line.split_at(space.unwrap_or(overflow));
        pieces.push(piece);
        line = rest.trim_start_matches(' ');
    }
    pieces.push(line);
    pieces
}

/// The offset of the first character that does not fit in so many tenths of an em.
fn first_overflow(line: &str, room: u32) -> Option<usize> {
    let mut used = 0;
    line.char_indices().find_map(|(at, c)| {
        used += tenths_of_em(c);
        (used > room).then_some(at)
    })
}

/// The viewer chooses the font, so this is a generous guess.
fn tenths_of_em(c: char) -> u32 {
    match c {
        ' ' | '.' | ',' | 'i' | 'j' | 'l' => 4,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{2000}'.. => 10,
        _ if c.is_lowercase() || c.is_ascii_digit() => 7,
        _ => 8,
    }
}

/// Printable text as the content of an XML element.
pub(super) struct Escaped<'a>(pub(super) &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            _ => f.write_char(c),
        })
    }
}
