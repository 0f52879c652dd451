//! Reading a string or bytes without needing to own them.

use core::fmt::{self, Display};

use serde::de::{self, Deserializer, Visitor};

struct Text<F>(&'static str, F);
struct Bytes<F>(&'static str, F);

/// How many characters of a refused text its error repeats.
const QUOTED: usize = 100;

pub(super) fn text<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    expecting: &'static str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    deserializer.deserialize_str(Text(expecting, parse))
}

pub(super) fn bytes<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    expecting: &'static str,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, D::Error> {
    deserializer.deserialize_bytes(Bytes(expecting, parse))
}

/// As [`text`] for a long one: some formats lend only what fits a small buffer.
#[cfg(feature = "alloc")]
pub(super) fn long_text<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    expecting: &'static str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    deserializer.deserialize_string(Text(expecting, parse))
}

/// As [`bytes`] for many.
#[cfg(feature = "alloc")]
pub(super) fn owned_bytes<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<alloc::vec::Vec<u8>, D::Error> {
    deserializer.deserialize_byte_buf(Bytes("bytes", |bytes: &[u8]| Ok::<_, &str>(bytes.to_vec())))
}

impl<T, E: Display, F: FnOnce(&str) -> Result<T, E>> Visitor<'_> for Text<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<Error: de::Error>(self, text: &str) -> Result<T, Error> {
        let quoted = text
            .char_indices()
            .nth(QUOTED)
            .map_or(text, |(end, _)| &text[..end]);
        self.1(text).map_err(|error| Error::custom(format_args!("{quoted:?}: {error}")))
    }
}

impl<T, E: Display, F: FnOnce(&[u8]) -> Result<T, E>> Visitor<'_> for Bytes<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_bytes<Error: de::Error>(self, bytes: &[u8]) -> Result<T, Error> {
        self.1(bytes).map_err(Error::custom)
    }
}
