//! Time controls as people write and say them.

use std::{str::FromStr, time::Duration};

use skaki::game::{Bonus, Period, TimeControl, TimeControlError};

use crate::locale::{Locale, say};

const UNITS: [(&str, f64); 5] = [
    ("min", 60.0),
    ("m", 60.0),
    ("λ", 60.0),
    ("h", 3600.0),
    ("s", 1.0),
];

/// The value of `--clock`: PGN's form, in which a number may also have a unit.
#[derive(Clone)]
pub(crate) struct ClockOption {
    pub(crate) control: TimeControl,
    text: String,
}

impl FromStr for ClockOption {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let control = text.parse().or_else(|_| in_seconds(text).parse())?;
        Ok(Self {
            control,
            text: text.trim().into(),
        })
    }
}

/// `text` with each number that has a unit turned into seconds.
fn in_seconds(mut text: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit() || c == '.';
    let mut converted = String::new();
    while let Some(start) = text.find(is_digit) {
        let (before, from_number) = text.split_at(start);
        let (number, rest) = from_number.split_at(
            from_number
                .find(|c| !is_digit(c))
                .unwrap_or(from_number.len()),
        );
        // In `1h30m` the two numbers would run together, so that stays as it is, and is refused.
        let unit = UNITS
            .iter()
            .find_map(|&(unit, seconds)| Some((seconds, rest.strip_prefix(unit)?)));
        converted += before;
        match (
            number.parse::<f64>(),
            unit.filter(|(_, rest)| !rest.starts_with(is_digit)),
        ) {
            (Ok(number), Some((seconds, rest))) => {
                converted += &format!("{:.3}", number * seconds);
                text = rest;
            }
            _ => {
                converted += number;
                text = rest;
            }
        }
    }
    converted + text
}

impl ClockOption {
    /// Chess sites write five minutes as `5+3`, which here is five seconds.
    pub(crate) fn warning(&self, locale: Locale) -> Option<String> {
        const LONGEST_IN_MINUTES: u32 = 90;
        let (base, bonus) = self
            .text
            .split_at(self.text.find(['+', 'd', 'b']).unwrap_or(self.text.len()));
        let base = base
            .parse()
            .ok()
            .filter(|base| (1..=LONGEST_IN_MINUTES).contains(base))?;
        let text = &self.text;
        Some(say!(
            locale,
            "Note: --clock {text} counts seconds. For minutes, write --clock {base}m{bonus}.",
            "Προσοχή: το --clock {text} μετρά δευτερόλεπτα. Για λεπτά, γράψτε --clock {base}m{bonus}."
        ))
    }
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
