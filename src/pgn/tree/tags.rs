use alloc::{string::String, vec::Vec};

use crate::{
    Color, ParseValueError,
    pgn::{Date, Rating, TagValue},
};

/// A game's tags, in order. Names are looked up in any case; of a repeated name, the first counts.
///
/// [`GameTree::set_tag`](super::GameTree::set_tag) changes them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, TagValue)>);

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
        self.0
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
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

    /// These tags, or the first name that would not read back as part of one game.
    #[cfg(feature = "serde")]
    pub(crate) fn from_pairs(pairs: Vec<(String, TagValue)>) -> Result<Self, String> {
        let mut names = pairs.iter().map(|(name, _)| name);
        let second_event = names.clone().filter(|name| *name == "Event").nth(1);
        let is_malformed = |name: &&String| {
            name.is_empty() || crate::pgn::lex::tag::name_end(name.as_bytes(), 0) != name.len()
        };
        match names.find(is_malformed).or(second_event) {
            Some(name) => Err(name.clone()),
            None => Ok(Self(pairs)),
        }
    }

    /// Whether a game with these tags starts from `board`.
    #[cfg(feature = "serde")]
    pub(crate) fn describe(&self, board: &crate::Board) -> bool {
        crate::pgn::setup::describes(self.get("FEN"), self.get("Variant"), board)
    }

    pub(in crate::pgn) fn push(&mut self, name: &str, value: TagValue) {
        self.0.push((name.into(), value));
    }

    pub(super) fn set(&mut self, name: &str, value: TagValue) {
        match self
            .0
            .iter_mut()
            .find(|(other, _)| other.eq_ignore_ascii_case(name))
        {
            Some((_, old)) => *old = value,
            None => self.push(name, value),
        }
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.0
            .retain(|(other, _)| !other.eq_ignore_ascii_case(name));
    }
}
