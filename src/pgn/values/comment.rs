//! Comments, borrowed from the input or owned by a tree.

use alloc::string::String;
use core::fmt;

use crate::pgn::{
    Commands, Text,
    lex::{
        chars::{Gap, ends_line_at},
        tag::opens_tag,
    },
    values::commands,
};

/// PGN's two ways to write a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CommentKind {
    /// `{ between braces }`
    Braces,
    /// `; to the end of the line`
    Line,
}

/// A comment as it stands in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawComment<'a> {
    pub(in crate::pgn) text: Text<'a>,
    pub(in crate::pgn) kind: CommentKind,
}

impl<'a> RawComment<'a> {
    /// Everything between the braces or after the semicolon, untrimmed.
    #[inline]
    #[must_use]
    pub fn text(self) -> Text<'a> {
        self.text
    }

    /// How the comment is written.
    #[inline]
    #[must_use]
    pub fn kind(self) -> CommentKind {
        self.kind
    }

    /// The commands in the comment, such as `[%clk 0:05:00]`.
    #[inline]
    #[must_use]
    pub fn commands(self) -> Commands<'a> {
        Commands::in_text(self.text.as_bytes())
    }
}

/// A comment whose text stays text: written as PGN, it reads back as the same comment.
///
/// PGN has no escapes for comments, so the constructors change what could not be written.
///
/// ```
/// use skaki::pgn::Comment;
///
/// assert_eq!(Comment::new(" a smile :-} ").as_str(), "a smile :-)");
/// assert_eq!(Comment::new("see\n\n[Event \"x\"]").as_str(), "see [Event \"x\"]");
/// assert_eq!(Comment::line("two\nlines }").as_str(), "two lines }");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Comment {
    text: String,
    kind: CommentKind,
}

impl Comment {
    /// A comment in braces. The text is trimmed, `}` becomes `)`, every line end becomes `\n`,
    /// and a line that starts like a tag is joined to the text before it with a space.
    #[must_use]
    pub fn new(text: &str) -> Self {
        let source = text.trim();
        let mut text = String::with_capacity(source.len());
        for (at, c) in source.char_indices() {
            match c {
                '}' => text.push(')'),
                '\r' if ends_line_at(source.as_bytes(), at) => text.push('\n'),
                '\r' => {}
                '[' if opens_tag(source.as_bytes(), at) => {
                    join_line(&mut text);
                    text.push(c);
                }
                _ => text.push(c),
            }
        }
        Self {
            text,
            kind: CommentKind::Braces,
        }
    }

    /// A comment that runs from `;` to the end of its line. The text is trimmed, and each line end
    /// becomes a space.
    #[must_use]
    pub fn line(text: &str) -> Self {
        Self {
            text: on_one_line(text.trim()),
            kind: CommentKind::Line,
        }
    }

    pub(crate) fn of_kind(kind: CommentKind, text: &str) -> Self {
        match kind {
            CommentKind::Braces => Self::new(text),
            CommentKind::Line => Self::line(text),
        }
    }

    /// The text, commands included.
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// How the comment is written.
    #[must_use]
    pub fn kind(&self) -> CommentKind {
        self.kind
    }

    /// The text for people: without commands such as `[%clk 0:05:00]`.
    #[must_use]
    pub fn prose(&self) -> String {
        commands::without(&self.text, |_| true)
    }
}

fn join_line(text: &mut String) {
    let gap = Gap::before(text.as_bytes(), text.len());
    if text[gap.start..].contains('\n') {
        text.truncate(gap.start);
        if !text.is_empty() {
            text.push(' ');
        }
    }
}

/// Turns each line end into a space.
pub(in crate::pgn) fn on_one_line(text: &str) -> String {
    let keep = |(at, c)| match c {
        '\r' | '\n' => ends_line_at(text.as_bytes(), at).then_some(' '),
        _ => Some(c),
    };
    if text.contains(['\r', '\n']) {
        text.char_indices().filter_map(keep).collect()
    } else {
        text.into()
    }
}

impl From<&str> for Comment {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl From<String> for Comment {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<RawComment<'_>> for Comment {
    fn from(comment: RawComment<'_>) -> Self {
        Self::of_kind(comment.kind, &comment.text.to_str())
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
