//! The rules that were in force where and when a game was played.

use alloc::borrow::Cow;

use crate::{
    game::Rules,
    pgn::{Date, game::game_tags},
};

/// Year, month and day.
type Day = (u16, u8, u8);

/// FIDE's fivefold and 75-move rules came into force.
const FIDE_2014: Day = (2014, 7, 1);
/// From these days on, resigning to a side that cannot mate draws. Lichess's is the earliest that it can have been.
const FIDE_2023: Day = (2023, 1, 1);
const LICHESS_2026: Day = (2026, 4, 4);

/// The rules that a game's tags point to. `tag` gives a tag's value by its name.
pub(super) fn rules<'a>(tag: impl Fn(&str) -> Option<Cow<'a, str>>, is_standard: bool) -> Rules {
    if let Some(rules) = tag(game_tags::RULES).and_then(|text| text.parse::<Rules>().ok()) {
        return rules.cap_budget();
    }
    let day = ["Date", "UTCDate"]
        .into_iter()
        .find_map(|name| earliest_day(tag(name)?.parse().ok()?));
    let is_before = |change: Day| day.is_some_and(|day| day < change);
    let site = tag("Site").unwrap_or_default().to_ascii_lowercase();
    if !is_standard || is_played_on(&site, "lichess.org") || site.trim() == "lichess" {
        Rules::LICHESS.with_resignation_can_draw(!is_before(LICHESS_2026))
    } else if is_played_on(&site, "chess.com") {
        let is_daily = tag(game_tags::TIME_CONTROL).is_some_and(|text| text.starts_with("1/"));
        if is_daily {
            Rules::CHESS_COM_DAILY
        } else {
            Rules::CHESS_COM
        }
    } else if is_before(FIDE_2014) {
        Rules::FIDE_BEFORE_2014
    } else {
        Rules::FIDE.with_resignation_can_draw(!is_before(FIDE_2023))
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
    site.split_once(host).is_some_and(|(before, after)| {
        !before.ends_with(is_of_a_name)
            && !after.starts_with(|letter| is_of_a_name(letter) || letter == '.')
            && !ELSEWHERE.iter().any(|path| after.starts_with(path))
    })
}
