//! The fast path for tags: exactly `[Name "value"]`, with only letters in the name and no escapes.

use super::{
    blocks::{BLOCK, padded},
    tag::{TagForm, TagParts},
};
use crate::simd::{Block, Simd};

/// The lengths within a plain tag.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::pgn) struct PlainTag {
    name_len: u8,
    value_len: u8,
}

impl PlainTag {
    /// The plain tag at `start`, if one is there, and the eight bytes after its `[` as a little-endian word.
    #[inline(always)]
    pub(in crate::pgn) fn at(simd: impl Simd, bytes: &[u8], start: usize) -> Option<(Self, u64)> {
        let mut spare = None;
        let text = padded::<BLOCK>(bytes, start, &mut spare);
        let block = simd.block(text);
        let letters = (block.within(b'A', b'Z') | block.within(b'a', b'z')).top_bits();
        let name_len = (letters >> 1).trailing_ones() as usize;
        let opening = text.get(name_len + 1..name_len + 3)?;
        if text[0] != b'[' || name_len == 0 || opening != b" \"" {
            return None;
        }
        let name = u64::from_le_bytes(*text[1..].first_chunk()?);
        // The first stop is the opening quote.
        let mut stops = value_stops(block);
        stops &= stops.wrapping_sub(1);
        let mut at = start;
        while stops == 0 {
            at += BLOCK;
            if at - start > usize::from(u8::MAX) {
                return None;
            }
            stops = value_stops(simd.block(padded(bytes, at, &mut spare)));
        }
        let value_end = at + stops.trailing_zeros() as usize;
        let tag = Self {
            name_len: name_len as u8,
            value_len: (value_end - start - name_len - 3) as u8,
        };
        (bytes.get(value_end..value_end + 2)? == b"\"]").then_some((tag, name))
    }

    /// The parts of this tag, given that it starts at `start`.
    #[inline(always)]
    pub(in crate::pgn) fn parts(self, start: usize) -> TagParts {
        let name = start + 1..start + 1 + usize::from(self.name_len);
        let value = name.end + 2..name.end + 2 + usize::from(self.value_len);
        TagParts {
            span: start..value.end + 2,
            name,
            value,
            form: TagForm::Plain,
        }
    }
}

/// The bytes that a plain value cannot hold.
#[inline(always)]
fn value_stops(block: impl Block) -> u64 {
    (block.equals(b'"') | block.equals(b'\\') | block.within(0, b' ' - 1)).top_bits()
}
