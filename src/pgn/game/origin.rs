//! The rules that were in force where and when a game was played.

use core::str::FromStr;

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

/// The tags that say where, when and how a game was played and ended. Only their ASCII matters, so
/// they are not decoded.
#[derive(Default)]
pub(super) struct Origin<'a> {
    rules: Option<&'a [u8]>,
    site: Option<&'a [u8]>,
    date: Option<&'a [u8]>,
    utc_date: Option<&'a [u8]>,
    time_control: Option<&'a [u8]>,
    termination: Option<&'a [u8]>,
}

impl<'a> Origin<'a> {
    pub(super) fn of_tags(tags: &'a Tags) -> Self {
        let mut origin = Self::default();
        for (name, value) in tags.iter() {
            origin.note(name.as_bytes(), value.as_bytes());
        }
        origin
    }

    pub(super) fn of_game(game: &'a RawGame<'_, impl Playable>) -> Self {
        let mut origin = Self::default();
        for tag in game.tags() {
            origin.note(tag.name.as_bytes(), tag.value.as_bytes());
        }
        origin
    }

    /// Of several tags with one name, the first counts.
    #[inline(always)]
    fn note(&mut self, name: &[u8], value: &'a [u8]) {
        let is = |wanted: &str| name.eq_ignore_ascii_case(wanted.as_bytes());
        let slot = match name.len() {
            4 if is("Site") => &mut self.site,
            4 if is("Date") => &mut self.date,
            7 if is("UTCDate") => &mut self.utc_date,
            10 if is(game_tags::RULES) => &mut self.rules,
            11 if is(game_tags::TIME_CONTROL) => &mut self.time_control,
            11 if is(termination::TAG) => &mut self.termination,
            _ => return,
        };
        slot.get_or_insert(value);
    }

    pub(super) fn termination(&self) -> Termination {
        Termination::of_bytes(self.termination.unwrap_or_default())
    }

    pub(super) fn rules(&self, start: &impl Playable) -> Rules {
        if let Some(rules) = parse::<Rules>(self.rules) {
            return rules.cap_budget();
        }
        let day = earliest_day(self.date).or_else(|| earliest_day(self.utc_date));
        let is_before = |change: Day| day.is_some_and(|day| day < change);
        let site = self.site.unwrap_or_default();
        if start.as_standard().is_none()
            || is_played_on(site, b"lichess", b"org")
            || site.trim_ascii().eq_ignore_ascii_case(b"lichess")
        {
            Rules::LICHESS.with_resignation_can_draw(!is_before(LICHESS_2026))
        } else if is_played_on(site, b"chess", b"com") {
            match self.time_control {
                Some(text) if text.starts_with(b"1/") => Rules::CHESS_COM_DAILY,
                _ => Rules::CHESS_COM,
            }
        } else if is_before(FIDE_2014) {
            Rules::FIDE_BEFORE_2014
        } else {
            Rules::FIDE.with_resignation_can_draw(!is_before(FIDE_2023))
        }
    }
}

fn parse<T: FromStr>(value: Option<&[u8]>) -> Option<T> {
    str::from_utf8(value?).ok()?.parse().ok()
}

/// A partly known date gets the benefit of the doubt: the older rules end fewer games.
fn earliest_day(value: Option<&[u8]>) -> Option<Day> {
    let date: Date = parse(value)?;
    Some((
        date.year()?,
        date.month().unwrap_or(1),
        date.day().unwrap_or(1),
    ))
}

/// Whether `site` names the host `name.domain`, and not one of its pages for games that were played elsewhere.
#[inline]
fn is_played_on(site: &[u8], name: &[u8], domain: &[u8]) -> bool {
    const ELSEWHERE: [&[u8]; 3] = [b"/broadcast", b"/study", b"/events"];
    let is_of_a_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'-';
    let mut dots = (name.len()..site.len()).filter(|&at| site[at] == b'.');
    let around = dots.find_map(|dot| {
        let (before, host) = site.split_at(dot - name.len());
        let after = without_prefix(&without_prefix(host, name)?[1..], domain)?;
        Some((before, after))
    });
    around.is_some_and(|(before, after)| {
        !before.last().is_some_and(is_of_a_name)
            && !after
                .first()
                .is_some_and(|byte| is_of_a_name(byte) || *byte == b'.')
            && ELSEWHERE
                .iter()
                .all(|path| without_prefix(after, path).is_none())
    })
}

/// In any case.
#[inline]
fn without_prefix<'a>(text: &'a [u8], prefix: &[u8]) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}
