//! Time controls as people write and say them.

use std::time::Duration;

use skaki::game::{Bonus, Period, TimeControl, TimeControlError};

use crate::locale::{Locale, say};

const EXPECTED: &str = "expected minutes and seconds like 5+3, 30s, 90d5 or 40/90+30:30+30";
const UNITS: [(&str, f64); 5] = [
    ("min", 60.0),
    ("m", 60.0),
    ("λ", 60.0),
    ("h", 3600.0),
    ("s", 1.0),
];

/// Reads `--clock`: PGN's form, but as players say it. A period's time is in minutes and a bonus in
/// seconds, unless the number has a unit.
pub(crate) fn parse(mut text: &str) -> Result<TimeControl, String> {
    let is_digit = |c: char| c.is_ascii_digit() || c == '.';
    let mut in_seconds = String::new();
    while let Some(start) = text.find(is_digit) {
        let (before, rest) = text.split_at(start);
        let (number, rest) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
        let word = rest.trim_start();
        let counts_moves = word.starts_with('/') && !word.starts_with("/move");
        let is_bonus = before.trim_end().ends_with(['+', 'd', 'D', 'b', 'B']);
        let usual = if counts_moves || is_bonus || word.starts_with("day") {
            1.0
        } else {
            60.0
        };
        let (unit, rest) = (UNITS.iter())
            .find_map(|&(unit, seconds)| Some((seconds, word.strip_prefix(unit)?)))
            .unwrap_or((usual, rest));
        // In `1h30m` the two numbers would run together.
        let number = number
            .parse::<f64>()
            .ok()
            .filter(|_| !rest.starts_with(is_digit));
        let milliseconds = (number.ok_or(EXPECTED)? * unit * 1000.0).round();
        in_seconds += &format!("{before}{}", milliseconds / 1000.0);
        text = rest;
    }
    (in_seconds + text).parse().map_err(|error| match error {
        TimeControlError::Malformed { .. } => EXPECTED.into(),
        _ => error.to_string(),
    })
}

pub(crate) fn describe(control: &TimeControl, locale: Locale) -> String {
    let periods = Vec::from_iter(
        control
            .periods()
            .iter()
            .map(|period| describe_period(period, locale)),
    );
    let periods = periods.join(locale.pick("; then ", "· μετά "));
    say!(
        locale,
        "Each player has {periods}.",
        "Κάθε παίκτης έχει {periods}."
    )
}

fn describe_period(period: &Period, locale: Locale) -> String {
    let mut text = in_words(period.time(), locale);
    match period.moves() {
        Some(1) => text += locale.pick(" for one move", " για μία κίνηση"),
        Some(moves) => text += &say!(locale, " for {moves} moves", " για {moves} κινήσεις"),
        None => {}
    }
    text + &match period.bonus() {
        Bonus::Increment(time) => {
            let time = in_words(time, locale);
            say!(locale, ", plus {time} a move", ", συν {time} ανά κίνηση")
        }
        Bonus::Delay(time) | Bonus::Bronstein(time) => {
            let time = in_words(time, locale);
            say!(
                locale,
                ", with a delay of {time} a move",
                ", με {time} καθυστέρηση ανά κίνηση"
            )
        }
        Bonus::Hourglass => say!(
            locale,
            ", and gains what the other uses",
            ", και κερδίζει όσο χρόνο ξοδεύει ο άλλος"
        ),
        Bonus::PerMove => say!(locale, " for each move", " για κάθε κίνηση"),
        _ => String::new(),
    }
}

/// In minutes if they are whole, and otherwise in seconds.
fn in_words(time: Duration, locale: Locale) -> String {
    let seconds = time.as_secs_f64();
    let (count, english, greek) = if seconds > 0.0 && seconds % 60.0 == 0.0 {
        (seconds / 60.0, ["minute", "minutes"], ["λεπτό", "λεπτά"])
    } else {
        (
            seconds,
            ["second", "seconds"],
            ["δευτερόλεπτο", "δευτερόλεπτα"],
        )
    };
    let number = count.to_string().replace('.', locale.pick(".", ","));
    format!(
        "{number} {}",
        locale.pick(english, greek)[usize::from(count != 1.0)]
    )
}
