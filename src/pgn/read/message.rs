//! Text from the input, made fit for a message.

use core::fmt;

/// `` `text`: cause ``, with the text cut short and made safe to print.
pub(super) struct Message<'a> {
    pub(super) text: &'a str,
    pub(super) cause: &'a dyn fmt::Display,
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.text.is_empty() {
            write!(f, "`{}`: ", Excerpt(self.text))?;
        }
        self.cause.fmt(f)
    }
}

/// The start of a text, on one line and with no control characters.
pub(super) struct Excerpt<'a>(pub(super) &'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 100;
        let mut chars = self.0.chars();
        for c in chars.by_ref().take(SHOWN) {
            // The others reverse the direction of the text after them.
            if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
                write!(f, "{}", c.escape_debug())
            } else {
                write!(f, "{c}")
            }?;
        }
        if chars.next().is_some() {
            f.write_str("...")
        } else {
            Ok(())
        }
    }
}
