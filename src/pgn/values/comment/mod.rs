//! Comments, borrowed from the input or owned by a tree.

mod storage;

use alloc::{borrow::Cow, format, string::String};
use core::fmt;

use super::{
    chars::{Gap, ends_line_at, is_line_end},
    commands::syntax,
    tag_name::opens_tag,
    text::Text,
};
use storage::CommentText;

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
    text: CommentText,
    kind: CommentKind,
}

impl Comment {
    /// A comment in braces. The text is trimmed, `}` becomes `)`, every line end becomes `\n`,
    /// and a line that starts like a tag is joined to the text before it with a space.
    #[must_use]
    pub fn new(text: &str) -> Self {
        let text = text.trim();
        let is_plain = !has_byte(text, |byte| (byte == b'}') | is_line_end(byte));
        Self {
            text: if is_plain {
                CommentText::new(text)
            } else {
                CommentText::new(&brace_safe(text))
            },
            kind: CommentKind::Braces,
        }
    }

    /// A comment that runs from `;` to the end of its line. The text is trimmed, and each line end
    /// becomes a space.
    #[must_use]
    pub fn line(text: &str) -> Self {
        Self {
            text: CommentText::new(&on_one_line(text.trim())),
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
    #[inline]
    #[must_use]
    pub fn as_str(&self) -> &str {
        self.text.as_str()
    }

    #[inline]
    pub(in crate::pgn) fn has_line_end(&self) -> bool {
        !self.text.is_short() && self.as_str().contains('\n')
    }

    /// How the comment is written.
    #[must_use]
    pub fn kind(&self) -> CommentKind {
        self.kind
    }

    /// The text for people: without commands such as `[%clk 0:05:00]`.
    #[must_use]
    pub fn prose(&self) -> String {
        syntax::without(self.as_str(), |_| true)
    }

    /// Replaces the text for people, which then follows the commands. A `[%` in it becomes `[ %`,
    /// and a lone `(=)` becomes `( = )`, so that a user's text cannot set a clock or offer a draw.
    pub fn set_prose(&mut self, prose: &str) {
        let (commands, prose) = (
            syntax::only_commands(self.as_str()),
            syntax::as_prose(prose),
        );
        *self = Self::of_kind(self.kind, &format!("{commands} {}", prose.trim()));
    }
}

/// Looks at every byte, with no early exit, which compiles to vector instructions.
#[inline]
pub(in crate::pgn) fn has_byte(text: &str, wanted: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(false, |any, byte| any | wanted(byte))
}

fn brace_safe(source: &str) -> String {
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
    text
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
#[inline]
pub(in crate::pgn) fn on_one_line(text: &str) -> Cow<'_, str> {
    let keep = |(at, c)| match c {
        '\r' | '\n' => ends_line_at(text.as_bytes(), at).then_some(' '),
        _ => Some(c),
    };
    if has_byte(text, is_line_end) {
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
    #[inline]
    fn from(RawComment { text, kind }: RawComment<'_>) -> Self {
        match CommentText::short(text.as_bytes().trim_ascii()) {
            Some(text) => Self { text, kind },
            None => Self::of_kind(kind, &text.to_str()),
        }
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
