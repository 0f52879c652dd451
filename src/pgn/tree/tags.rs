use alloc::{string::String, vec::Vec};
use core::fmt;

use crate::{
    Color, ParseValueError,
    pgn::{Date, Rating, RawGame, TagValue, values::comment::on_one_line},
};

/// A game's tags, in order. Names are looked up in any case; of a repeated name, the first counts.
///
/// [`GameTree::set_tag`](super::GameTree::set_tag) changes them.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Tags {
    /// All names and values, one after the other, which spares two allocations a tag.
    text: String,
    /// Where each tag's name and value start, and where the value ends.
    bounds: Vec<[usize; 3]>,
}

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
        self.bounds
            .iter()
            .map(|&[name, value, end]| (&self.text[name..value], &self.text[value..end]))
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
    pub(super) fn of(game: &RawGame<'_, impl crate::Playable>) -> Self {
        let mut tags = Self {
            text: String::with_capacity((game.as_bytes().len() / 4).min(512)),
            bounds: Vec::with_capacity(game.tags().size_hint().1.unwrap_or(8)),
        };
        for tag in game.tags() {
            tags.push_line(&tag.name.to_str(), &on_one_line(&tag.value.to_str()));
        }
        if let Some((name, value)) = game.implied_tag() {
            tags.set(name, &value.into());
        }
        tags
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
    #[cfg(feature = "serde")]
    pub(crate) fn describe<P: crate::Playable>(&self, board: &P) -> bool {
        crate::pgn::values::setup::describes(self.get("FEN"), self.get("Variant"), board)
    }

    /// Whether a game with these tags has a start, but not `board`.
    #[cfg(feature = "serde")]
    pub(crate) fn describe_another<P: crate::Playable>(&self, board: &P) -> bool {
        let usual = crate::notation::FenReader::forgiving();
        crate::pgn::values::setup::start::<P>(usual, self.get("FEN"), self.get("Variant"))
            .is_ok_and(|(start, _)| start != *board)
    }

    pub(in crate::pgn) fn push(&mut self, name: &str, value: TagValue) {
        self.push_line(name, value.as_str());
    }

    /// `value` has no line end.
    #[inline]
    fn push_line(&mut self, name: &str, value: &str) {
        let start = self.text.len();
        self.text.push_str(name);
        self.text.push_str(value);
        self.bounds
            .push([start, start + name.len(), self.text.len()]);
    }

    pub(crate) fn set(&mut self, name: &str, value: &TagValue) {
        let value = value.as_str();
        let is_named = |(other, _): (&str, &str)| other.eq_ignore_ascii_case(name);
        let Some(index) = self.iter().position(is_named) else {
            return self.push_line(name, value);
        };
        let [_, start, end] = self.bounds[index];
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

impl fmt::Debug for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
