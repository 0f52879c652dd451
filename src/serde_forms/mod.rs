//! `Serialize` and `Deserialize`: text in human-readable formats, numbers and bytes in the others.
//! These are stored forms, which `docs/formats.md` specifies.

#[cfg(feature = "game")]
mod clock;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "game")]
mod moves;
#[cfg(feature = "game")]
mod outcome;
#[cfg(feature = "pgn")]
mod pgn;
mod position;
#[cfg(feature = "alloc")]
mod settings;
mod values;
#[cfg(feature = "variant")]
mod variant;
#[cfg(any(feature = "game", feature = "pgn"))]
mod version;
mod visitors;

/// Stores a type as the text that it prints and parses, in every format.
macro_rules! as_text {
    ($($type:ty: $expecting:literal),* $(,)?) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::serde_forms::visitors::text(deserializer, $expecting, str::parse)
            }
        }
    )*};
}
use as_text;

/// Stores a type as text in human-readable formats, and as `$compact` in the others. Both readers give an `Option`.
macro_rules! as_text_or {
    ($type:ty: $expecting:literal, $print:expr, $parse:expr, $compact:ty, $pack:expr, $unpack:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let (print, pack): (fn(Self) -> _, fn(Self) -> $compact) = ($print, $pack);
                if serializer.is_human_readable() {
                    serializer.collect_str(&print(*self))
                } else {
                    serde::Serialize::serialize(&pack(*self), serializer)
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::serde_forms::visitors::text_or_compact::<D, Self, $compact>(
                    deserializer,
                    $expecting,
                    $parse,
                    $unpack,
                )
            }
        }
    };
}
use as_text_or;

/// Stores a fieldless enum as one of these names, or as the name's place in the list. With
/// `or_parse`, it also reads whatever else its `FromStr` does.
macro_rules! as_name {
    (@ $type:ty: $expecting:literal, $otherwise:expr, $($name:literal => $variant:ident),+ $(,)?) => {
        const _: () = {
            const ALL: &[$type] = &[$(<$type>::$variant),+];
            const fn name(value: $type) -> &'static str {
                match value { $(<$type>::$variant => $name),+ }
            }
            $crate::serde_forms::as_text_or!($type: $expecting,
                name, |text| ALL.iter().copied().find(|&value| name(value) == text).or_else(|| $otherwise(text)),
                u8, |value| ALL.iter().take_while(|&&other| other != value).count() as u8,
                |index| ALL.get(usize::from(index)).copied());
        };
    };
    ($type:ty: $expecting:literal, or_parse, $($names:tt)+) => {
        as_name!(@ $type: $expecting, |text: &str| text.parse().ok(), $($names)+);
    };
    ($type:ty: $expecting:literal, $($names:tt)+) => {
        as_name!(@ $type: $expecting, |_| None, $($names)+);
    };
}
use as_name;

/// Stores a set of flags as their names, `A | B`, or as its bits.
macro_rules! as_flags {
    ($type:ty: $expecting:literal, $bits:ty) => {
        $crate::serde_forms::as_text_or!($type: $expecting,
            $crate::serde_forms::values::FlagNames, |text| bitflags::parser::from_str_strict(text).ok(),
            $bits, |flags| flags.bits() & <$type>::all().bits(), <$type>::from_bits);
    };
}
use as_flags;

/// Stores a type as a `$form` that derives both traits. Reading goes through a check that may refuse it.
#[cfg(feature = "alloc")]
macro_rules! as_form {
    ($type:ty: $form:ty, $write:expr, $read:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $form = $write;
                serde::Serialize::serialize(&write(self), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($form) -> Result<Self, alloc::string::String> = $read;
                read(serde::Deserialize::deserialize(deserializer)?)
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
#[cfg(feature = "alloc")]
use as_form;

/// Stores a type as text that may be long, in every format.
#[cfg(feature = "alloc")]
macro_rules! as_long_text {
    ($type:ty: $expecting:literal, $print:expr, $parse:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let print: fn(&Self) -> alloc::string::String = $print;
                serializer.serialize_str(&print(self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::serde_forms::visitors::long_text(deserializer, $expecting, $parse)
            }
        }
    };
}
#[cfg(feature = "alloc")]
use as_long_text;

#[cfg(any(feature = "game", feature = "pgn"))]
fn require(holds: bool, refusal: &str) -> Result<(), alloc::string::String> {
    holds.then_some(()).ok_or_else(|| refusal.into())
}
