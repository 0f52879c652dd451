//! Reading a string or bytes without needing to own them.

use core::fmt::{self, Debug, Display};

use serde::de::{self, Deserialize, Deserializer, IntoDeserializer, SeqAccess, Visitor};

struct Text<F>(&'static str, F);
struct Bytes<F>(&'static str, F);
/// Takes a string as the first would, and anything else as the second.
struct TextOr<F, V>(Text<F>, V);
/// Reads a number or a sequence as a `C`, and unpacks that.
struct Compact<C, T>(&'static str, fn(C) -> Option<T>);

/// How many characters of a refused text its error repeats.
const QUOTED: usize = 100;

/// Whether `D` replays what serde has buffered for `#[serde(tag)]`, `untagged` or `flatten`.
///
/// It calls itself human-readable whatever the format was, so it may hold either form of a value.
/// Only its name tells it from a real format, which must not be asked for "any" value: CSV and XML
/// would guess, and guess wrong.
pub(super) fn is_buffered<D>() -> bool {
    let name = core::any::type_name::<D>();
    name.starts_with("serde") && name.contains("::de::content::Content")
}

/// Reads `parse`'s text from a human-readable format, and `unpack`'s bytes from the others.
pub(super) fn text_or_bytes<'de, D: Deserializer<'de>, T, E: Display, F: Display>(
    deserializer: D,
    (text_name, parse): (&'static str, impl FnOnce(&str) -> Result<T, E>),
    (bytes_name, unpack): (&'static str, impl FnOnce(&[u8]) -> Result<T, F>),
) -> Result<T, D::Error> {
    let (text, bytes) = (Text(text_name, parse), Bytes(bytes_name, unpack));
    if is_buffered::<D>() {
        deserializer.deserialize_any(TextOr(text, bytes))
    } else if deserializer.is_human_readable() {
        deserializer.deserialize_str(text)
    } else {
        deserializer.deserialize_bytes(bytes)
    }
}

/// Reads `parse`'s text from a human-readable format, and a `C` from the others.
pub(super) fn text_or_compact<'de, D: Deserializer<'de>, T, C: Deserialize<'de> + Debug + Copy>(
    deserializer: D,
    expecting: &'static str,
    parse: fn(&str) -> Option<T>,
    unpack: fn(C) -> Option<T>,
) -> Result<T, D::Error> {
    let text = Text(expecting, |text: &str| {
        parse(text).ok_or(Expected(expecting))
    });
    let compact = Compact(expecting, unpack);
    if is_buffered::<D>() {
        deserializer.deserialize_any(TextOr(text, compact))
    } else if deserializer.is_human_readable() {
        deserializer.deserialize_str(text)
    } else {
        compact.read(deserializer)
    }
}

struct Expected(&'static str);

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.0)
    }
}

pub(super) fn text<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    expecting: &'static str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    deserializer.deserialize_str(Text(expecting, parse))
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

impl<'de, C: Deserialize<'de> + Debug + Copy, T> Compact<C, T> {
    fn read<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        let compact = C::deserialize(deserializer)?;
        let refusal = || de::Error::custom(format_args!("{compact:?}: {}", Expected(self.0)));
        self.1(compact).ok_or_else(refusal)
    }
}

impl<'de, C: Deserialize<'de> + Debug + Copy, T> Visitor<'de> for Compact<C, T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_u64<Error: de::Error>(self, number: u64) -> Result<T, Error> {
        self.read(number.into_deserializer())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<T, A::Error> {
        self.read(de::value::SeqAccessDeserializer::new(seq))
    }
}

impl<'de, E: Display, F, V: Visitor<'de>> Visitor<'de> for TextOr<F, V>
where
    F: FnOnce(&str) -> Result<V::Value, E>,
{
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    fn visit_str<Error: de::Error>(self, text: &str) -> Result<V::Value, Error> {
        self.0.visit_str(text)
    }

    fn visit_u64<Error: de::Error>(self, number: u64) -> Result<V::Value, Error> {
        self.1.visit_u64(number)
    }

    fn visit_bytes<Error: de::Error>(self, bytes: &[u8]) -> Result<V::Value, Error> {
        self.1.visit_bytes(bytes)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<V::Value, A::Error> {
        self.1.visit_seq(seq)
    }
}
