//! Text from outside, made safe to print on a terminal.

use std::fmt::{self, Display, Write};

/// `text` on one line, with escapes such as `\u{1b}` for the characters that could steer a terminal.
pub(crate) fn safe(text: impl Display) -> impl Display {
    Safe { text, kept: &[] }
}

/// As [`safe`], but tabs and line feeds stay, for text that the program has laid out.
pub(crate) fn safe_lines(text: impl Display) -> impl Display {
    Safe {
        text,
        kept: &['\t', '\n'],
    }
}

struct Safe<T> {
    text: T,
    kept: &'static [char],
}

impl<T: Display> Display for Safe<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            Escaper {
                out: f,
                kept: self.kept
            },
            "{}",
            self.text
        )
    }
}

struct Escaper<'a> {
    out: &'a mut dyn Write,
    kept: &'a [char],
}

impl Write for Escaper<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut from = 0;
        for (at, found) in text.match_indices(|c| steers(c) && !self.kept.contains(&c)) {
            write!(self.out, "{}{}", &text[from..at], found.escape_default())?;
            from = at + found.len();
        }
        self.out.write_str(&text[from..])
    }
}

/// A control character, or one that reverses the direction of the text after it.
fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
