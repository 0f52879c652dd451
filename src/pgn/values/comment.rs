//! Comments, borrowed from the input or owned by a tree.

use alloc::{borrow::Cow, boxed::Box, format, string::String};
use core::{
    fmt,
    hash::{Hash, Hasher},
};

use super::{
    chars::{Gap, ends_line_at, is_line_end},
    commands::syntax,
    tag_name::opens_tag,
    text::Text,
};
use crate::simd::ascii_str;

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
///
/// A comment that was read after a variation is written there again. Like a line break, that place
/// does not count when comments are compared.
#[derive(Clone)]
pub struct Comment {
    text: Storage,
    kind: CommentKind,
    /// How many of its move's variations are written before it.
    pub(crate) variations_before: u32,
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
                Storage::new(text)
            } else {
                Storage::new(&brace_safe(text))
            },
            kind: CommentKind::Braces,
            variations_before: 0,
        }
    }

    /// A comment that runs from `;` to the end of its line. The text is trimmed, and each line end
    /// becomes a space.
    #[must_use]
    pub fn line(text: &str) -> Self {
        Self {
            text: Storage::new(&on_one_line(text.trim())),
            kind: CommentKind::Line,
            variations_before: 0,
        }
    }

    pub(crate) fn of_kind(kind: CommentKind, text: &str) -> Self {
        match kind {
            CommentKind::Braces => Self::new(text),
            CommentKind::Line => Self::line(text),
        }
    }

    /// A comment of the same kind and in the same place.
    pub(in crate::pgn) fn with_text(&self, text: &str) -> Self {
        Self {
            variations_before: self.variations_before,
            ..Self::of_kind(self.kind, text)
        }
    }

    /// The text, commands included.
    #[inline]
    #[must_use]
    pub fn as_str(&self) -> &str {
        self.text.as_str()
    }

    /// The padded text and its length, if this is a short line of ASCII in braces, such as a clock.
    #[inline]
    pub(in crate::pgn) fn as_short(&self) -> Option<(&[u8; SHORT], usize)> {
        match (&self.text, self.kind) {
            (
                Storage::Short {
                    bytes,
                    len: len @ 1..,
                },
                CommentKind::Braces,
            ) => Some((bytes, usize::from(*len))),
            _ => None,
        }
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
        *self = self.with_text(&format!("{commands} {}", prose.trim()));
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
    #[inline(always)]
    fn from(RawComment { text, kind }: RawComment<'_>) -> Self {
        match Storage::short(text.as_bytes().trim_ascii()) {
            Some(text) => Self {
                text,
                kind,
                variations_before: 0,
            },
            None => Self::of_kind(kind, &text.to_str()),
        }
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut comment = f.debug_struct("Comment");
        comment
            .field("text", &self.as_str())
            .field("kind", &self.kind)
            .finish()
    }
}

impl PartialEq for Comment {
    fn eq(&self, other: &Self) -> bool {
        (self.as_str(), self.kind) == (other.as_str(), other.kind)
    }
}

impl Eq for Comment {}

impl Hash for Comment {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.as_str(), self.kind).hash(state);
    }
}

/// The most bytes that a comment keeps off the heap: enough for a clock and an evaluation.
pub(in crate::pgn) const SHORT: usize = 32;

#[derive(Clone)]
enum Storage {
    /// Printable ASCII with no `}`, padded with spaces.
    Short {
        bytes: [u8; SHORT],
        len: u8,
    },
    Long(Box<str>),
}

impl Storage {
    /// `None` unless `text` is short, and needs neither decoding nor any change to stand in a comment.
    #[inline(always)]
    fn short(text: &[u8]) -> Option<Self> {
        let mut bytes = [b' '; SHORT];
        let room = bytes.get_mut(..text.len())?;
        match text.len() {
            16.. => copy_ends::<16>(text, room),
            8.. => copy_ends::<8>(text, room),
            _ => room.copy_from_slice(text),
        }
        // A fixed length and no early exit compile to a few vector instructions.
        let is_odd = |byte: u8| !(b' '..=b'~').contains(&byte) | (byte == b'}');
        let has_odd = bytes.iter().fold(false, |any, &byte| any | is_odd(byte));
        let len = text.len() as u8;
        (!has_odd).then_some(Self::Short { bytes, len })
    }

    fn new(text: &str) -> Self {
        Self::short(text.as_bytes()).unwrap_or_else(|| Self::Long(text.into()))
    }

    #[inline]
    fn as_str(&self) -> &str {
        match self {
            Self::Short { bytes, len } => ascii_str(bytes, usize::from(*len)),
            Self::Long(text) => text,
        }
    }
}

/// Copies `N` to `2 * N` bytes as two pieces that may overlap, which is quicker than a call.
#[inline(always)]
fn copy_ends<const N: usize>(from: &[u8], to: &mut [u8]) {
    let last = from.len() - N;
    to[..N].copy_from_slice(&from[..N]);
    to[last..][..N].copy_from_slice(&from[last..][..N]);
}
