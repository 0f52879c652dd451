//! The serde forms, in JSON for the human-readable ones and postcard for the binary ones.

mod formats;
mod games;
mod released;
#[cfg(feature = "variant")]
mod server;
mod trees;
mod values;

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};

use crate::game::{action, random};

trait Stored: Serialize + DeserializeOwned + PartialEq + Debug {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Stored for T {}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

fn bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap()
}

/// The value after a trip through each format. A reader lends no strings, and a slice does.
#[track_caller]
fn reloaded<T: Stored>(value: &T) -> [T; 2] {
    [
        serde_json::from_reader(json(value).as_bytes()).unwrap(),
        postcard::from_bytes(&bytes(value)).unwrap(),
    ]
}

#[track_caller]
fn survives<T: Stored>(value: &T) {
    reloaded(value)
        .iter()
        .for_each(|copy| assert_eq!(copy, value));
}

/// Pins both forms. These must never change.
#[track_caller]
fn golden<T: Stored>(value: T, text: &str, digits: &str) {
    assert_eq!(
        (json(&value).as_str(), hex(&bytes(&value))),
        (text, digits.replace(' ', ""))
    );
    survives(&value);
}

/// The same for files, which a separate program wrote from `docs/formats.md`.
#[track_caller]
fn golden_files<T: Stored>(value: T, name: &str) {
    let [text, packed] = ["json", "bin"].map(|ending| {
        std::fs::read(crate::common::data(&format!(
            "golden/serde/{name}.{ending}"
        )))
        .unwrap()
    });
    golden(
        value,
        str::from_utf8(&text).unwrap().trim_end(),
        &hex(&packed),
    );
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[track_caller]
fn refusal<T: Stored>(text: &str) -> String {
    serde_json::from_str::<T>(text).unwrap_err().to_string()
}
