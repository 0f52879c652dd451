//! What stands for one piece, kept inline so that a language needs no heap.

/// One or two characters. A missing second one is zero.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Letter([u8; Self::MAX_BYTES]);

impl Letter {
    pub(super) const MAX_CHARS: usize = 2;
    pub(super) const MAX_BYTES: usize = 4 * Self::MAX_CHARS;

    /// `text` has at most [`MAX_CHARS`](Self::MAX_CHARS) characters.
    pub(super) const fn new(text: &str) -> Self {
        let mut bytes = [0; Self::MAX_BYTES];
        let (used, _) = bytes.split_at_mut(text.len());
        used.copy_from_slice(text.as_bytes());
        Self(bytes)
    }

    pub(super) fn as_str(&self) -> &str {
        let padding = u64::from_le_bytes(self.0).leading_zeros() as usize / 8;
        str::from_utf8(&self.0[..Self::MAX_BYTES - padding]).unwrap_or_default()
    }

    /// What follows this letter at the start of `text`, where it is written with a small initial.
    pub(super) fn strip_small<'a>(&self, text: &'a str) -> Option<&'a str> {
        let (mut own, mut written) = (self.as_str().chars(), text.chars());
        let matches = own.next()?.to_lowercase().eq([written.next()?]);
        matches.then_some(written.as_str().strip_prefix(own.as_str())?)
    }
}
