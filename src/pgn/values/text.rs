//! Text borrowed from the input, decoded only when somebody asks for it.

use alloc::{borrow::Cow, string::String};
use core::fmt;

use super::Charset;

/// `text` without the part of a UTF-8 character that cutting it may have left at its end.
pub(in crate::pgn) fn without_cut_character(text: &[u8]) -> &[u8] {
    let is_cut = |&start: &usize| {
        str::from_utf8(&text[start..])
            .is_err_and(|e| e.valid_up_to() == 0 && e.error_len().is_none())
    };
    &text[..(text.len().saturating_sub(3)..text.len())
        .find(is_cut)
        .unwrap_or(text.len())]
}

/// A tag's name or value, or a comment, as it stands in the input.
///
/// It compares with `str` and prints as the decoded text.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    bytes: &'a [u8],
    encoding: Charset,
    /// Whether `\"` and `\\` stand for one character, as they do in a tag's value.
    escaped: bool,
}

impl<'a> Text<'a> {
    #[inline]
    pub(in crate::pgn) fn new(bytes: &'a [u8], encoding: Charset) -> Self {
        Self {
            bytes,
            encoding,
            escaped: false,
        }
    }

    #[inline]
    pub(in crate::pgn) fn with_escapes(self, escaped: bool) -> Self {
        Self { escaped, ..self }
    }

    /// This part of [`RawGame::as_bytes`](crate::pgn::RawGame::as_bytes), neither decoded nor unescaped.
    #[inline]
    #[must_use]
    pub fn as_bytes(self) -> &'a [u8] {
        self.bytes
    }

    /// The decoded text. It is borrowed unless it holds escapes, letters that are not in UTF-8, or
    /// damaged characters, which become U+FFFD.
    #[must_use]
    pub fn to_str(self) -> Cow<'a, str> {
        let (text, _) = self.encoding.0.decode_without_bom_handling(self.bytes);
        if self.escaped {
            Cow::Owned(unescape(&text))
        } else {
            text
        }
    }
}

/// A backslash that escapes nothing, as in `C:\games`, stays.
fn unescape(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        plain.push(
            chars
                .next_if(|next| c == '\\' && matches!(next, '\\' | '"'))
                .unwrap_or(c),
        );
    }
    plain
}

impl PartialEq<str> for Text<'_> {
    #[inline]
    fn eq(&self, other: &str) -> bool {
        if self.escaped || !self.bytes.is_ascii() {
            self.to_str() == other
        } else {
            self.bytes == other.as_bytes()
        }
    }
}

impl PartialEq<&str> for Text<'_> {
    #[inline]
    fn eq(&self, other: &&str) -> bool {
        *self == **other
    }
}

impl PartialEq for Text<'_> {
    fn eq(&self, other: &Self) -> bool {
        *self == *other.to_str()
    }
}

impl Eq for Text<'_> {}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_str())
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.to_str(), f)
    }
}
