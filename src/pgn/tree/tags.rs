use alloc::{string::String, vec::Vec};
use core::fmt;

use crate::{
    Color, ParseValueError, Playable,
    pgn::{
        Date, Rating, RawGame, TagValue,
        values::{
            comment::{has_byte, on_one_line},
            setup,
        },
    },
};

/// A game's tags, in order. Names are looked up in any case; of a repeated name, the first counts.
///
/// [`GameTree::set_tag`](super::GameTree::set_tag) changes them.
#[derive(Clone, Default)]
pub struct Tags {
    /// The tags as PGN, but with no escapes. One text spares two allocations a tag, and is written at once.
    text: String,
    /// Where each tag's name starts and ends, and where its value ends.
    bounds: Vec<[usize; 3]>,
    /// False only if no value has a quote or a backslash.
    may_need_escapes: bool,
}

/// What stands before a tag's name, between that and the value, and after the value.
const OPEN: &str = "[";
const MIDDLE: &str = " \"";
const CLOSE: &str = "\"]\n";

/// The tags that say where a game starts.
pub(super) const START_TAGS: [&str; 3] = ["FEN", "SetUp", "Variant"];

impl Tags {
    /// The value of the tag `name`.
    #[must_use]
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter()
            .find(|(other, _)| other.eq_ignore_ascii_case(name))
            .map(|(_, value)| value)
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.bounds.iter().map(|&[start, middle, end]| {
            (
                &self.text[start..middle],
                &self.text[middle + MIDDLE.len()..end],
            )
        })
    }

    /// The `Date` tag; wholly unknown if there is none.
    ///
    /// # Errors
    /// The value is not a [`Date`].
    pub fn date(&self) -> Result<Date, ParseValueError> {
        self.get("Date").unwrap_or_default().parse()
    }

    /// A player's rating; `None` if the tag is absent, empty, `?`, `-` or `0`.
    ///
    /// # Errors
    /// The value is anything else but a number.
    pub fn rating(&self, player: Color) -> Result<Option<Rating>, ParseValueError> {
        Rating::from_tag(self.get(Rating::tag(player)))
    }

    /// The tags of a game that is being read.
    pub(in crate::pgn) fn of(game: &RawGame<'_, impl Playable>) -> Self {
        Self::of_plain(game).unwrap_or_else(|| {
            let mut tags = Self::default();
            for tag in game.tags() {
                tags.push_line(&tag.name.to_str(), &on_one_line(&tag.value.to_str()));
            }
            tags
        })
    }

    /// The same if no tag needs decoding or has an escape or a line end, which is checked once for all.
    fn of_plain(game: &RawGame<'_, impl Playable>) -> Option<Self> {
        let mut bytes = Vec::with_capacity(game.as_bytes().len().min(512));
        let mut bounds = Vec::with_capacity(game.tags().size_hint().1.unwrap_or(8));
        for tag in game.tags() {
            let (name, value) = (tag.name.as_bytes(), tag.value.as_bytes());
            bounds.push(bounds_at(bytes.len(), name, value));
            bytes.extend_from_slice(OPEN.as_bytes());
            bytes.extend_from_slice(name);
            bytes.extend_from_slice(MIDDLE.as_bytes());
            bytes.extend_from_slice(value);
            bytes.extend_from_slice(CLOSE.as_bytes());
        }
        // Each tag has two quotes and a line end of its own. Sums of bytes compile to vector instructions.
        let is_special = |byte: u8| (byte == b'"') | (byte == b'\\') | (byte < b' ');
        let count = |chunk: &[u8]| {
            usize::from(
                chunk
                    .iter()
                    .map(|&byte| u8::from(is_special(byte)))
                    .sum::<u8>(),
            )
        };
        let is_plain = bytes.chunks(224).map(count).sum::<usize>() == 3 * bounds.len()
            && (game.encoding().is_utf8() || bytes.is_ascii());
        let text = String::from_utf8(bytes).ok().filter(|_| is_plain)?;
        Some(Self {
            text,
            bounds,
            may_need_escapes: false,
        })
    }

    /// The tags as PGN, unless a value needs escapes.
    pub(in crate::pgn) fn as_pgn(&self) -> Option<&str> {
        (!self.may_need_escapes).then_some(&self.text)
    }

    /// These tags, or the first name that would not read back as part of one game.
    #[cfg(feature = "serde")]
    pub(crate) fn from_pairs(pairs: Vec<(String, TagValue)>) -> Result<Self, String> {
        let mut names = pairs.iter().map(|(name, _)| name);
        let second_event = names.clone().filter(|name| *name == "Event").nth(1);
        let is_malformed = |name: &&String| !crate::pgn::values::tag_name::is_readable(name);
        if let Some(name) = names.find(is_malformed).or(second_event) {
            return Err(name.clone());
        }
        let mut tags = Self::default();
        for (name, value) in pairs {
            tags.push(&name, value);
        }
        Ok(tags)
    }

    /// Whether a game with these tags starts from `board`.
    pub(crate) fn describe<P: Playable>(&self, board: &P) -> bool {
        setup::describes(self.get("FEN"), self.get("Variant"), board)
    }

    /// Whether it does if the `FEN` tag is read as Chess960.
    #[cfg(feature = "serde")]
    pub(crate) fn describe_as_chess960<P: Playable>(&self, board: &P) -> bool {
        let reader = crate::notation::FenReader::forgiving().chess960();
        setup::start::<P>(reader, self.get("FEN"), self.get("Variant"))
            .is_ok_and(|(start, _)| start == *board)
    }

    /// Changes as little as it takes for the tags to describe `board`.
    pub(crate) fn fit_start<P: Playable>(&mut self, board: &P) {
        if !self.describe(board) && board.as_standard().is_some() {
            self.set("Variant", &"Chess960".into());
        }
        if !self.describe(board) {
            for (name, value) in setup::tags_for(board) {
                self.set(name, &value.into());
            }
        }
        if !self.describe(board) {
            self.remove("Variant");
        }
    }

    pub(in crate::pgn) fn push(&mut self, name: &str, value: TagValue) {
        self.push_line(name, value.as_str());
    }

    /// `value` has no line end.
    #[inline]
    fn push_line(&mut self, name: &str, value: &str) {
        self.bounds.push(bounds_at(
            self.text.len(),
            name.as_bytes(),
            value.as_bytes(),
        ));
        self.text.extend([OPEN, name, MIDDLE, value, CLOSE]);
        self.may_need_escapes |= needs_escapes(value);
    }

    pub(crate) fn set(&mut self, name: &str, value: &TagValue) {
        let value = value.as_str();
        let is_named = |(other, _): (&str, &str)| other.eq_ignore_ascii_case(name);
        let Some(index) = self.iter().position(is_named) else {
            return self.push_line(name, value);
        };
        let [_, middle, end] = self.bounds[index];
        let start = middle + MIDDLE.len();
        self.may_need_escapes |= needs_escapes(value);
        self.text.replace_range(start..end, value);
        for bound in self.bounds[index..].as_flattened_mut().iter_mut().skip(2) {
            *bound = *bound - end + start + value.len();
        }
    }

    pub(super) fn remove(&mut self, name: &str) {
        let all = core::mem::take(self);
        all.iter()
            .filter(|(other, _)| !other.eq_ignore_ascii_case(name))
            .for_each(|(name, value)| self.push_line(name, value));
    }
}

#[inline]
fn bounds_at(at: usize, name: &[u8], value: &[u8]) -> [usize; 3] {
    let start = at + OPEN.len();
    let middle = start + name.len();
    [start, middle, middle + MIDDLE.len() + value.len()]
}

fn needs_escapes(value: &str) -> bool {
    has_byte(value, |byte| (byte == b'"') | (byte == b'\\'))
}

impl PartialEq for Tags {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Tags {}

impl fmt::Debug for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
