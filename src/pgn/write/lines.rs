//! Fills lines with tokens.

use core::fmt::{self, Write};

/// The standard's export format wants fewer than 80 characters a line. Counting bytes keeps
/// within that for programs that know nothing of UTF-8.
const WIDTH: usize = 79;

pub(super) struct Lines<'a> {
    out: &'a mut dyn Write,
    column: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(out: &'a mut dyn Write) -> Self {
        Self { out, column: 0 }
    }

    /// Writes `parts` as one, after a space or on a new line.
    pub(super) fn token(&mut self, parts: &[&str]) -> fmt::Result {
        self.put(" ", parts)
    }

    /// Writes `text` directly after the last token, or on a new line.
    pub(super) fn attach(&mut self, text: &str) -> fmt::Result {
        self.put("", &[text])
    }

    fn put(&mut self, separator: &str, parts: &[&str]) -> fmt::Result {
        let len: usize = parts.iter().map(|part| part.len()).sum();
        if self.column + separator.len() + len > WIDTH {
            self.end_line()?;
        } else if self.column > 0 {
            self.write(separator)?;
        }
        parts.iter().try_for_each(|part| self.write(part))
    }

    fn write(&mut self, text: &str) -> fmt::Result {
        self.column = text
            .bytes()
            .rev()
            .position(|byte| byte == b'\n')
            .unwrap_or(self.column + text.len());
        self.out.write_str(text)
    }

    /// Ends the line unless it is empty.
    pub(super) fn end_line(&mut self) -> fmt::Result {
        if self.column > 0 {
            self.write("\n")
        } else {
            Ok(())
        }
    }
}
