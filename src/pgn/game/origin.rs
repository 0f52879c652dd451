//! The rules that were in force where and when a game was played.

use alloc::borrow::Cow;

use super::{
    game_tags,
    termination::{self, Termination},
};
use crate::{
    Playable,
    game::Rules,
    pgn::{Date, RawGame, Tags},
};

/// Year, month and day.
type Day = (u16, u8, u8);

/// FIDE's fivefold and 75-move rules came into force.
const FIDE_2014: Day = (2014, 7, 1);
/// From these days on, resigning to a side that cannot mate draws. Lichess's is the earliest that it can have been.
const FIDE_2023: Day = (2023, 1, 1);
const LICHESS_2026: Day = (2026, 4, 4);

/// The tags that say where, when and how a game was played and ended.
#[derive(Default)]
pub(super) struct Origin<'a> {
    rules: Option<Cow<'a, str>>,
    site: Option<Cow<'a, str>>,
    date: Option<Cow<'a, str>>,
    utc_date: Option<Cow<'a, str>>,
    time_control: Option<Cow<'a, str>>,
    termination: Option<Cow<'a, str>>,
}

impl<'a> Origin<'a> {
    pub(super) fn of_tags(tags: &'a Tags) -> Self {
        let mut origin = Self::default();
        for (name, value) in tags.iter() {
            origin.note(name.as_bytes(), || value.into());
        }
        origin
    }

    pub(super) fn of_game(game: &'a RawGame<'_, impl Playable>) -> Self {
        let mut origin = Self::default();
        for tag in game.tags() {
            origin.note(tag.name.as_bytes(), || tag.value.to_str());
        }
        origin
    }

    /// Of several tags with one name, the first counts.
    #[inline]
    fn note(&mut self, name: &[u8], value: impl FnOnce() -> Cow<'a, str>) {
        let is = |wanted: &str| name.eq_ignore_ascii_case(wanted.as_bytes());
        let slot = match name.first().map(u8::to_ascii_uppercase) {
            Some(b'S') if is("Site") => &mut self.site,
            Some(b'S') if is(game_tags::RULES) => &mut self.rules,
            Some(b'D') if is("Date") => &mut self.date,
            Some(b'U') if is("UTCDate") => &mut self.utc_date,
            Some(b'T') if is(game_tags::TIME_CONTROL) => &mut self.time_control,
            Some(b'T') if is(termination::TAG) => &mut self.termination,
            _ => return,
        };
        slot.get_or_insert_with(value);
    }

    pub(super) fn termination(&self) -> Termination {
        Termination::read(self.termination.as_deref())
    }

    pub(super) fn rules(&self, start: &impl Playable) -> Rules {
        if let Some(rules) = self
            .rules
            .as_ref()
            .and_then(|text| text.parse::<Rules>().ok())
        {
            return rules.cap_budget();
        }
        let day = [&self.date, &self.utc_date]
            .into_iter()
            .find_map(|text| earliest_day(text.as_ref()?.parse().ok()?));
        let is_before = |change: Day| day.is_some_and(|day| day < change);
        let site = self.site.as_deref().unwrap_or_default();
        if start.as_standard().is_none()
            || is_played_on(site, "lichess.org")
            || site.trim().eq_ignore_ascii_case("lichess")
        {
            Rules::LICHESS.with_resignation_can_draw(!is_before(LICHESS_2026))
        } else if is_played_on(site, "chess.com") {
            match &self.time_control {
                Some(text) if text.starts_with("1/") => Rules::CHESS_COM_DAILY,
                _ => Rules::CHESS_COM,
            }
        } else if is_before(FIDE_2014) {
            Rules::FIDE_BEFORE_2014
        } else {
            Rules::FIDE.with_resignation_can_draw(!is_before(FIDE_2023))
        }
    }
}

/// A partly known date gets the benefit of the doubt: the older rules end fewer games.
fn earliest_day(date: Date) -> Option<Day> {
    let month = date.month().unwrap_or(1);
    Some((date.year()?, month, date.day().unwrap_or(1)))
}

/// Whether `site` names `host`, and not one of its pages for games that were played elsewhere.
fn is_played_on(site: &str, host: &str) -> bool {
    const ELSEWHERE: [&str; 3] = ["/broadcast", "/study", "/events"];
    let is_of_a_name = |letter: char| letter.is_alphanumeric() || letter == '-';
    let is_host = |bytes: &[u8]| bytes.eq_ignore_ascii_case(host.as_bytes());
    site.as_bytes()
        .windows(host.len())
        .position(is_host)
        .is_some_and(|at| {
            let (before, after) = (&site[..at], &site[at + host.len()..]);
            let is_at = |path: &&str| {
                after
                    .get(..path.len())
                    .is_some_and(|it| it.eq_ignore_ascii_case(path))
            };
            !before.ends_with(is_of_a_name)
                && !after.starts_with(|letter| is_of_a_name(letter) || letter == '.')
                && !ELSEWHERE.iter().any(is_at)
        })
}
