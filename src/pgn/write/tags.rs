//! The tag section.

use alloc::{
    borrow::Cow,
    collections::BTreeSet,
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{dates, lines::Lines};
use crate::{
    Playable,
    pgn::{
        Date, GameTree, RecordedResult, Tags,
        values::{comment::has_byte, setup},
    },
};

const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
const DATES: [&str; 3] = ["Date", "EventDate", "UTCDate"];

pub(super) fn write_as_kept(tags: &Tags, lines: &mut Lines<'_>) {
    for (name, value) in tags.iter() {
        write_tag(name, value, lines);
    }
    if tags.iter().len() > 0 {
        lines.verbatim("\n");
    }
}

pub(super) fn write_for_export<P: Playable>(game: &GameTree<P>, lines: &mut Lines<'_>) {
    let tags = game.tags();
    // The start is written afresh, since other programs may not make the repairs that we did.
    let start = setup::tags_for_export(&game.root().board(), tags.get("FEN"), tags.get("Variant"));
    for (name, value) in exported(tags, game.result().into(), start) {
        write_tag(&name, &value, lines);
    }
    lines.verbatim("\n");
}

/// The seven tag roster, then each other name once, in ASCII order.
fn exported<'a>(
    tags: &'a Tags,
    result: RecordedResult,
    start: Vec<(&'static str, String)>,
) -> Vec<(Cow<'a, str>, String)> {
    let roster = ROSTER.map(|name| match name {
        "Result" => (name, result.as_str().into()),
        _ => (name, printable(tags.get(name).unwrap_or("?"))),
    });
    let own = tags
        .iter()
        .filter(|(name, _)| !name.eq_ignore_ascii_case("SetUp"))
        .map(|(name, value)| (name, printable(value)));
    let mut names = BTreeSet::new();
    let mut all: Vec<(Cow<'_, str>, _)> = Vec::new();
    for (name, value) in roster.into_iter().chain(start).chain(own) {
        if names.insert(name.to_ascii_lowercase()) {
            all.push((name.into(), value));
        }
    }

    // A name that is made up here must not take the place of another.
    let mut unused = |mut name: String, place: usize| {
        while !names.insert(name.to_ascii_lowercase()) {
            name = format!("{name}_{place}");
        }
        Cow::Owned(name)
    };
    let mut odd_dates = Vec::new();
    for (place, (name, value)) in all.iter_mut().enumerate() {
        if DATES.iter().any(|date| name.eq_ignore_ascii_case(date)) {
            let date = value.parse::<Date>().unwrap_or_else(|_| {
                odd_dates.push((unused(format!("{name}Text"), place), value.clone()));
                dates::salvage(value)
            });
            *value = date.to_string();
        } else if let Some(plain) = plain_name(name) {
            *name = unused(plain, place);
        }
    }
    all.extend(odd_dates);
    all[ROSTER.len()..].sort_unstable();
    all
}

/// What takes the place of a name that other programs would not read.
fn plain_name(name: &str) -> Option<String> {
    let is_odd = |c: char| !c.is_ascii_alphanumeric() && !"_+#=:-".contains(c);
    let starts_well = name.starts_with(|c: char| c.is_ascii_alphanumeric());
    let prefix = if starts_well { "" } else { "X" };
    (!starts_well || name.contains(is_odd)).then(|| [prefix, &name.replace(is_odd, "_")].concat())
}

fn printable(value: &str) -> String {
    value.replace(char::is_control, " ")
}

fn write_tag(name: &str, value: &str, lines: &mut Lines<'_>) {
    lines.verbatim("[");
    lines.verbatim(name);
    lines.verbatim(" \"");
    if has_byte(value, |byte| (byte == b'"') | (byte == b'\\')) {
        lines.verbatim(&value.replace('\\', "\\\\").replace('"', "\\\""));
    } else {
        lines.verbatim(value);
    }
    lines.verbatim("\"]\n");
}
