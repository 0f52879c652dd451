//! Dates that are not written year first.

use alloc::vec::Vec;

use crate::pgn::{Date, values::commands::whole};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// A longer text is prose, in which any number may stand.
const LONGEST: usize = 200;

/// What is certain of a date such as `21.06.1851`, `June 1851` or `18510621`. Of `01/02/2020`, that is the year.
pub(super) fn salvage(text: &str) -> Date {
    let text = text.trim();
    if text.len() > LONGEST {
        return Date::default();
    } else if text.len() == 8
        && whole::<u32>(text).is_some()
        && let Ok(date) = [&text[..4], &text[4..6], &text[6..]].join(".").parse()
    {
        return date;
    }
    let runs = |wanted: fn(&char) -> bool| {
        let runs = text.split(move |c| !wanted(&c));
        runs.filter(|run| !run.is_empty())
    };
    let (years, others): (Vec<_>, Vec<_>) =
        runs(char::is_ascii_digit).partition(|run| run.len() == 4);
    let [year] = years[..] else {
        return Date::default();
    };
    let date = |month, day| Date::new(whole(year), month, day);
    let months: Vec<_> = runs(char::is_ascii_alphabetic).filter_map(month).collect();
    let numbers: Option<Vec<u8>> = others.iter().map(|run| whole(run)).collect();
    let certain = match (&months[..], &numbers.unwrap_or_default()[..]) {
        (&[month], &[day]) => date(Some(month), Some(day)),
        (&[month], []) => date(Some(month), None),
        // A time of day may follow.
        ([], &[month, day, ..]) if text.starts_with(year) => {
            date(Some(month), Some(day)).or(date(Some(month), None))
        }
        ([], &[a, b]) if a == b => date(Some(a), Some(b)),
        ([], &[a, b]) => date(Some(a), Some(b)).xor(date(Some(b), Some(a))),
        _ => None,
    };
    certain.or(date(None, None)).unwrap_or_default()
}

/// The number of the month that an English name, or three or more of its letters, stand for.
fn month(word: &str) -> Option<u8> {
    let word = word.to_ascii_lowercase();
    let is_meant = |name: &str| word.len() >= 3 && name.starts_with(&word);
    (1..)
        .zip(MONTHS)
        .find_map(|(number, name)| is_meant(name).then_some(number))
}
