//! Character encodings. All decoding is `encoding_rs`'s.

use core::{fmt, str::FromStr};

use encoding_rs::{EncoderResult, Encoding, ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::ParseValueError;

/// A character encoding: one to name to [`Reader::charset`](crate::pgn::Reader::charset), or the one that
/// a game [was read in](crate::pgn::RawGame::encoding).
///
/// It parses from any label of the WHATWG Encoding Standard but those of ISO-2022-JP, whose text
/// cannot be cut into games. It prints as its name.
///
/// ```
/// use skaki::pgn::Charset;
///
/// assert_eq!("cp1251".parse::<Charset>()?.to_string(), "windows-1251");
/// assert!("klingon".parse::<Charset>().is_err());
/// # Ok::<(), skaki::ParseValueError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias = "Encoding")]
pub struct Charset(pub(in crate::pgn) &'static Encoding);

impl Charset {
    /// UTF-8, which includes plain ASCII.
    pub const UTF_8: Self = Self(&encoding_rs::UTF_8_INIT);

    pub(in crate::pgn) fn is_utf8(self) -> bool {
        self.0 == UTF_8
    }

    pub(in crate::pgn) fn is_utf16(self) -> bool {
        self.0 == UTF_16LE || self.0 == UTF_16BE
    }

    /// How many bytes the input had for `c`. A damaged character counts as one code unit.
    pub(in crate::pgn) fn width(self, c: char) -> usize {
        if self.is_utf16() {
            return 2 * c.len_utf16();
        } else if c.is_ascii() || c == char::REPLACEMENT_CHARACTER || self.0.is_single_byte() {
            return 1;
        }
        let encoded = self.0.new_encoder().encode_from_utf8_without_replacement(
            c.encode_utf8(&mut [0; 4]),
            &mut [0; 8],
            true,
        );
        match encoded {
            (EncoderResult::InputEmpty, _, written) => written,
            // Some characters can be read but not written. Nearly all of them take two bytes.
            _ => 2,
        }
    }
}

impl FromStr for Charset {
    type Err = ParseValueError;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        Encoding::for_label_no_replacement(label.as_bytes())
            .filter(|&encoding| encoding != ISO_2022_JP)
            .map(Self)
            .ok_or(ParseValueError::expected(
                "an encoding such as utf-8, windows-1251 or shift_jis (but not ISO-2022-JP)",
            ))
    }
}

impl fmt::Display for Charset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

impl fmt::Debug for Charset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Charset({self})")
    }
}

/// What `byte` is in Windows-1252.
pub(super) fn windows_1252(byte: u8) -> char {
    let mut unit = [0];
    let mut decoder = WINDOWS_1252.new_decoder_without_bom_handling();
    _ = decoder.decode_to_utf16(&[byte], &mut unit, true);
    char::from_u32(unit[0].into()).unwrap_or(char::REPLACEMENT_CHARACTER)
}
