//! Turns UTF-16 input into the UTF-8 that the lexer reads, wherever its chunks are cut.

use alloc::vec::Vec;

/// How many bytes at the start of the input decide whether it is UTF-16.
pub(super) const SIGNATURE_LEN: usize = 4;

#[derive(Clone, Debug)]
pub(in crate::pgn) struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    /// The bytes of a character that the last chunk ended in.
    pending: Vec<u8>,
}

impl Utf16 {
    /// Recognises a byte order mark, or two characters with the zero bytes that ASCII has in UTF-16.
    pub(in crate::pgn) fn detect(start: &[u8]) -> Option<Self> {
        let unit = match start {
            [0xff, 0xfe, ..] | [1..=0xff, 0, 1..=0xff, 0, ..] => u16::from_le_bytes,
            [0xfe, 0xff, ..] | [0, 1..=0xff, 0, 1..=0xff, ..] => u16::from_be_bytes,
            _ => return None,
        };
        Some(Self {
            unit,
            pending: Vec::new(),
        })
    }

    pub(super) fn decode(&mut self, chunk: &[u8], out: &mut Vec<u8>) {
        self.pending.extend_from_slice(chunk);
        let (mut pairs, _) = self.pending.as_chunks();
        if let [whole @ .., last] = pairs
            && (0xd800..0xdc00).contains(&(self.unit)(*last))
        {
            pairs = whole;
        }
        for c in char::decode_utf16(pairs.iter().copied().map(self.unit)) {
            push(c.unwrap_or(char::REPLACEMENT_CHARACTER), out);
        }
        self.pending.drain(..2 * pairs.len());
    }

    pub(super) fn decode_all(mut self, input: &[u8]) -> Vec<u8> {
        let mut text = Vec::with_capacity(input.len() / 2);
        self.decode(input, &mut text);
        self.finish(&mut text);
        text
    }

    /// Marks a character that the input ended in the middle of.
    pub(super) fn finish(&mut self, out: &mut Vec<u8>) {
        if !self.pending.is_empty() {
            self.pending.clear();
            push(char::REPLACEMENT_CHARACTER, out);
        }
    }
}

fn push(c: char, out: &mut Vec<u8>) {
    out.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes());
}
