//! Which encoding an input or a game is in.

use alloc::vec::Vec;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{CoderResult, Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::pgn::values::{
    Charset,
    chars::{char_at, find, is_space, is_wide_space},
};

/// How many bytes at the start of the input decide how it is taken.
pub(super) const SIGNATURE_LEN: usize = 6;

/// The encoding of the whole input, unless each game has its own.
pub(super) fn charset_of(start: &[u8], named: Option<Charset>) -> Option<Charset> {
    match (start, named) {
        ([0xff, 0xfe, ..], _) | ([1..=0xff, 0, 1..=0xff, 0, ..], None) => Some(Charset(UTF_16LE)),
        ([0xfe, 0xff, ..], _) | ([0, 1..=0xff, 0, 1..=0xff, ..], None) => Some(Charset(UTF_16BE)),
        ([0xef, 0xbb, 0xbf, ..], Some(_)) => Some(Charset::UTF_8),
        _ => named,
    }
}

/// The format of the archive or compressed data that has this `start`.
pub(super) fn compression_of(start: &[u8]) -> Option<&'static str> {
    Some(match start {
        [0x1f, 0x8b, 8, ..] => "gzip",
        // The second is the frame to be skipped that parallel compressors start with.
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => "zstd",
        [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A', ..] => "bzip2",
        [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => "xz",
        [0x04, 0x22, 0x4d, 0x18, ..] => "lz4",
        [b'P', b'K', 3, 4, _, ..] => "zip",
        [b'7', b'z', 0xbc, 0xaf, 0x27, 0x1c, ..] => "7z",
        [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => "rar",
        _ => return None,
    })
}

/// What a game's bytes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GameEncoding {
    Utf8,
    /// UTF-8 but for some bytes.
    DamagedUtf8,
    /// Most likely this.
    Detected(Charset),
    /// UTF-8 that has been made from this.
    Decoded(Charset),
}

impl GameEncoding {
    #[inline]
    pub(super) fn of(bytes: &[u8], charset: Option<Charset>) -> Self {
        if let Some(charset) = charset.filter(|charset| !charset.is_utf8()) {
            Self::Decoded(charset)
        } else if bytes.is_empty() || Encoding::utf8_valid_up_to(bytes) == bytes.len() {
            Self::Utf8
        } else if charset.is_some() || is_mostly_utf8(bytes) {
            Self::DamagedUtf8
        } else {
            Self::Detected(detect(bytes))
        }
    }

    /// The encoding of the bytes that the lexer reads.
    #[inline]
    pub(super) fn of_bytes(self) -> Charset {
        match self {
            Self::Detected(charset) => charset,
            _ => Charset::UTF_8,
        }
    }

    /// The encoding of the input.
    pub(super) fn of_input(self) -> Charset {
        match self {
            Self::Detected(charset) | Self::Decoded(charset) => charset,
            _ => Charset::UTF_8,
        }
    }
}

fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    sound >= damaged
}

/// The detector is slow, so it gets only a sample, of the words that are not ASCII.
#[cold]
fn detect(bytes: &[u8]) -> Charset {
    const SAMPLE: usize = 4 << 10;
    const WESTERN_DOMAIN: &[u8] = b"fr";
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let (mut at, mut room) = (0, SAMPLE);
    while room > 0
        && let found = find(bytes, at, |byte| !byte.is_ascii())
        && found < bytes.len()
    {
        let before = bytes[at..found].iter().rev();
        let start = found - before.take_while(|b| b.is_ascii_alphabetic()).count();
        at = (find(bytes, found, is_space) + 1).min(bytes.len());
        let word = &bytes[start..at.min(found + room)];
        detector.feed(word, false);
        room = room.saturating_sub(word.len());
    }
    let guess = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Deny);
    // Lone bytes are letters of a code page that it does not know, such as DOS's. As halves of
    // characters they would take the ASCII letters after them along.
    let has_pair = || bytes.windows(2).any(|pair| !(pair[0] & pair[1]).is_ascii());
    Charset(if guess.is_single_byte() || has_pair() {
        guess
    } else {
        WINDOWS_1252
    })
}

/// Whether the lexer would take some of `bytes` for what they are not. In Shift_JIS, half of a
/// character can look like a brace; in DOS's Cyrillic, a letter like a no-break space.
pub(super) fn misleads_lexer(charset: Charset, bytes: &[u8]) -> bool {
    let is_mistaken = |(at, c)| {
        char_at(bytes, at).is_some_and(|(seen, _)| is_wide_space(seen) != is_wide_space(c))
    };
    !charset.0.is_single_byte()
        || charset.0 != WINDOWS_1252 && {
            let (text, _) = charset.0.decode_without_bom_handling(bytes);
            text.chars().enumerate().any(is_mistaken)
        }
}

/// Adds the UTF-8 for `chunk` to `out`.
pub(super) fn decode(decoder: &mut Decoder, mut chunk: &[u8], is_last: bool, out: &mut Vec<u8>) {
    let mut block = [0; 1024];
    loop {
        let (result, read, written, _) = decoder.decode_to_utf8(chunk, &mut block, is_last);
        out.extend_from_slice(&block[..written]);
        if result == CoderResult::InputEmpty {
            return;
        }
        chunk = &chunk[read..];
    }
}
