//! What is left of EPD after a FEN that was copied from it: `;`, or `hmvc 3; fmvn 20;`.

use super::FenField;
use crate::notation::is_blank;

const OPCODES: [&str; 2] = ["hmvc", "fmvn"];

#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub(super) start: usize,
    pub(super) end: usize,
    /// The operands of [`OPCODES`].
    counters: [Option<u32>; 2],
}

impl Ending {
    /// `None` also if it says anything but the counters, which a board could not keep.
    pub(super) fn of(text: &str) -> Option<Self> {
        // No field has a semicolon or an `m`, and both opcodes have the latter second.
        let at = text.bytes().position(|byte| matches!(byte, b';' | b'm'))?;
        let fen = match text.as_bytes()[at] {
            b';' => &text[..at],
            _ => text[..at]
                .strip_suffix(['h', 'f'])?
                .strip_suffix(is_separator)?,
        };
        let start = fen.trim_end_matches(is_separator).len();
        let mut words = text[start..]
            .split(|c| is_separator(c) || c == ';')
            .filter(|word| !word.is_empty());
        let mut counters = [None; 2];
        while let Some(opcode) = words.next() {
            let index = OPCODES.iter().position(|&known| known == opcode)?;
            let value = counter(words.next()?.as_bytes())?;
            if counters[index].replace(value).is_some() {
                return None;
            }
        }
        Some(Self {
            start,
            end: text.len(),
            counters,
        })
    }

    pub(super) const fn counter(self, field: FenField) -> Option<u32> {
        match field {
            FenField::HalfmoveClock => self.counters[0],
            FenField::FullmoveNumber => self.counters[1],
            _ => None,
        }
    }
}

pub(super) fn is_separator(c: char) -> bool {
    is_blank(c) || c == '_'
}

/// The number that `digits` spell, or 65,536 for any greater one.
pub(super) fn counter(digits: &[u8]) -> Option<u32> {
    const TOO_LARGE: u32 = u16::MAX as u32 + 1;
    let value = digits.iter().try_fold(0, |value, &byte| {
        Some((10 * value + char::from(byte).to_digit(10)?).min(TOO_LARGE))
    });
    value.filter(|_| !digits.is_empty())
}
