//! Where a comment keeps its text. Most are as short as a clock, and those stay off the heap.

use alloc::boxed::Box;
use core::fmt;

use crate::simd::ascii_str;

const SHORT: usize = 32;

/// A text that can be `Short` always is, so equal texts are equal values.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum CommentText {
    /// Printable ASCII with no `}`, padded with spaces.
    Short {
        bytes: [u8; SHORT],
        len: u8,
    },
    Long(Box<str>),
}

impl CommentText {
    /// `None` unless `text` is short, and needs neither decoding nor any change to stand in a comment.
    #[inline]
    pub(super) fn short(text: &[u8]) -> Option<Self> {
        let mut bytes = [b' '; SHORT];
        bytes.get_mut(..text.len())?.copy_from_slice(text);
        // A fixed length and no early exit compile to a few vector instructions.
        let is_odd = |byte: u8| !(b' '..=b'~').contains(&byte) | (byte == b'}');
        let has_odd = bytes.iter().fold(false, |any, &byte| any | is_odd(byte));
        let len = text.len() as u8;
        (!has_odd).then_some(Self::Short { bytes, len })
    }

    pub(super) fn new(text: &str) -> Self {
        Self::short(text.as_bytes()).unwrap_or_else(|| Self::Long(text.into()))
    }

    #[inline]
    pub(super) fn as_str(&self) -> &str {
        match self {
            Self::Short { bytes, len } => ascii_str(bytes, usize::from(*len)),
            Self::Long(text) => text,
        }
    }

    #[inline]
    pub(super) fn is_short(&self) -> bool {
        matches!(self, Self::Short { .. })
    }
}

impl fmt::Debug for CommentText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
