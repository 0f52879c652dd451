//! From the bytes of the input to those that the lexer reads.

use alloc::vec::Vec;

use encoding_rs::{UTF_16BE, UTF_16LE};

use crate::pgn::values::{Charset, Encoding};

/// How many bytes at the start of the input decide how it is taken.
pub(super) const SIGNATURE_LEN: usize = 6;

/// The encoding of the whole input, unless each game has its own.
pub(super) fn charset_of(start: &[u8], named: Option<Charset>) -> Option<Charset> {
    match (start, named) {
        ([0xff, 0xfe, ..], _) | ([1..=0xff, 0, 1..=0xff, 0, ..], None) => Some(Charset(UTF_16LE)),
        ([0xfe, 0xff, ..], _) | ([0, 1..=0xff, 0, 1..=0xff, ..], None) => Some(Charset(UTF_16BE)),
        ([0xef, 0xbb, 0xbf, ..], Some(_)) => Some(Charset(encoding_rs::UTF_8)),
        _ => named,
    }
}

/// What a game's bytes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Utf8,
    /// UTF-8 but for some bytes.
    DamagedUtf8,
    Windows1252,
    /// UTF-8 that has been made from this.
    Decoded(Charset),
}

impl Source {
    /// A game with no `charset` is UTF-8, unless it has more bad bytes than good characters beyond ASCII.
    #[inline]
    pub(super) fn of_game(bytes: &[u8], charset: Option<Charset>) -> Self {
        if let Some(charset) = charset.filter(|charset| !charset.is_utf8()) {
            return Self::Decoded(charset);
        } else if bytes.is_empty() || encoding_rs::Encoding::utf8_valid_up_to(bytes) == bytes.len()
        {
            return Self::Utf8;
        }
        let (mut good, mut bad) = (0, 0);
        for chunk in bytes.utf8_chunks() {
            good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
            bad += chunk.invalid().len();
        }
        if charset.is_some() || good >= bad {
            Self::DamagedUtf8
        } else {
            Self::Windows1252
        }
    }

    #[inline]
    pub(super) fn encoding(self) -> Encoding {
        match self {
            Self::Utf8 | Self::DamagedUtf8 => Encoding::Utf8,
            Self::Windows1252 => Encoding::Windows1252,
            Self::Decoded(charset) if charset.is_utf16() => Encoding::Utf16,
            Self::Decoded(_) => Encoding::Named,
        }
    }
}

/// How the bytes of an input are taken.
#[derive(Clone, Debug)]
pub(super) enum Intake {
    Direct,
    Decoded(Decoder),
    /// Not at all: they are in this format.
    Compressed(&'static str),
}

impl Intake {
    pub(super) fn new(start: &[u8], charset: Option<Charset>) -> Self {
        Self::Compressed(match start {
            [0x1f, 0x8b, 8, ..] => "gzip",
            // The second is the frame to be skipped that parallel compressors start with.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => "zstd",
            [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A', ..] => "bzip2",
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => "xz",
            [0x04, 0x22, 0x4d, 0x18, ..] => "lz4",
            [b'P', b'K', 3, 4, _, ..] => "zip",
            [b'7', b'z', 0xbc, 0xaf, 0x27, 0x1c, ..] => "7z",
            [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => "rar",
            _ => {
                let charset = charset.filter(|charset| !charset.is_utf8());
                return charset.map_or(Self::Direct, |charset| {
                    let pending = Vec::new();
                    Self::Decoded(Decoder { charset, pending })
                });
            }
        })
    }
}

/// Makes UTF-8 of chunks that are cut anywhere.
///
/// A feed can be cloned and `encoding_rs`'s decoder cannot, so this keeps bytes and not that state.
#[derive(Clone, Debug)]
pub(super) struct Decoder {
    charset: Charset,
    /// The bytes of a character that the last chunk ended in.
    pending: Vec<u8>,
}

impl Decoder {
    pub(super) fn decode(&mut self, chunk: &[u8], out: &mut Vec<u8>) {
        /// The most bytes of a character that can be waiting for the rest.
        const LONGEST_PART: usize = 3;
        self.pending.extend_from_slice(chunk);
        let (len, kept) = (self.pending.len(), out.len());
        let unit = 1 + usize::from(self.charset.is_utf16());
        let mut end = 0;
        for held in (len % unit..=LONGEST_PART.min(len)).step_by(unit) {
            out.truncate(kept);
            end = len - held;
            if self.append(end, out) {
                break;
            }
        }
        self.pending.drain(..end);
    }

    /// Marks a character that the input ended in the middle of.
    pub(super) fn finish(&mut self, out: &mut Vec<u8>) {
        self.append(self.pending.len(), out);
        self.pending.clear();
    }

    /// Decodes the first `len` pending bytes, and tells whether they end between characters.
    fn append(&self, len: usize, out: &mut Vec<u8>) -> bool {
        let mut decoder = self.charset.0.new_decoder_without_bom_handling();
        let (mut rest, mut block) = (&self.pending[..len], [0; 1024]);
        loop {
            let is_last = rest.is_empty();
            let (_, read, written, _) = decoder.decode_to_utf8(rest, &mut block, is_last);
            out.extend_from_slice(&block[..written]);
            if is_last {
                return written == 0;
            }
            rest = &rest[read..];
        }
    }
}
