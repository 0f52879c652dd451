//! The tag section.

use alloc::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{dates, lines::Lines};
use crate::{
    Playable,
    pgn::{Date, GameTree, RecordedResult, Tags, tree::read_result, values::setup},
};

const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
const DATES: [&str; 3] = ["Date", "EventDate", "UTCDate"];

pub(super) fn write_as_kept(tags: &Tags, lines: &mut Lines<'_>) {
    match tags.as_pgn() {
        Some(text) => lines.verbatim(text),
        None => tags
            .iter()
            .for_each(|(name, value)| write_tag(name, value, lines)),
    }
    if tags.iter().len() > 0 {
        lines.verbatim("\n");
    }
}

/// Writes only the tags that the moves cannot be read without.
pub(super) fn write_start<P: Playable>(game: &GameTree<P>, lines: &mut Lines<'_>) {
    let mut tags = Tags::default();
    for (name, value) in setup::tags_for_export(&game.root().board(), None, game.tag("Variant")) {
        tags.push(name, value.into());
    }
    write_as_kept(&tags, lines);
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

/// The seven tag roster, then the other tags in ASCII order, each under a name of its own.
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

    let (mut first_values, mut repeats) = (BTreeMap::new(), BTreeSet::new());
    let mut extra = Vec::new();
    for (name, value) in tags.iter() {
        let key = name.to_ascii_lowercase();
        if *first_values.entry(key.clone()).or_insert(value) != value
            && repeats.insert((key, value))
        {
            extra.push((
                plain_name(name).unwrap_or(name.into()) + "_2",
                printable(value),
            ));
        }
    }
    let is_lost = |text: &&str| {
        read_result(text).is_none_or(|said| said.result().is_some() && said != result)
    };
    extra.extend(
        tags.get("Result")
            .filter(is_lost)
            .map(|text| ("ResultText".into(), printable(text))),
    );

    let is_odd = |text: &&str| !matches!(text.trim(), "" | "0" | "1");
    extra.extend(
        tags.get("SetUp")
            .filter(is_odd)
            .map(|text| ("SetUpText".into(), printable(text))),
    );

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
    for (name, value) in extra {
        all.push((unused(name, all.len()), value));
    }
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
    let mut from = 0;
    for (at, _) in value.match_indices(['"', '\\']) {
        lines.verbatim(&value[from..at]);
        lines.verbatim("\\");
        from = at;
    }
    lines.verbatim(&value[from..]);
    lines.verbatim("\"]\n");
}
