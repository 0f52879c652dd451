//! The tag section.

use alloc::{
    borrow::Cow,
    collections::BTreeMap,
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
        write_tag(&name, &printable(&value), lines);
    }
    lines.verbatim("\n");
}

/// The seven tag roster, then the other tags in ASCII order, each under a name of its own.
fn exported<'a>(
    tags: &'a Tags,
    result: RecordedResult,
    start: Vec<(&'static str, String)>,
) -> Vec<(Cow<'a, str>, Cow<'a, str>)> {
    let mut all = Vec::with_capacity(tags.iter().len() + 2 * ROSTER.len());
    all.extend(ROSTER.map(|name| match name {
        "Result" => (Cow::from(name), Cow::from(result.to_string())),
        _ => (name.into(), tags.get(name).unwrap_or("?").into()),
    }));
    all.extend(
        start
            .into_iter()
            .map(|(name, value)| (name.into(), value.into())),
    );

    // Each name in small letters, with the first value that the game gives it.
    let mut names = BTreeMap::from_iter(
        all.iter()
            .map(|(name, _)| (name.to_ascii_lowercase(), None)),
    );
    names.insert("setup".into(), None);
    let mut repeats = Vec::new();
    for (name, value) in tags.iter() {
        let first = names.entry(name.to_ascii_lowercase()).or_insert_with(|| {
            all.push((name.into(), value.into()));
            None
        });
        if *first.get_or_insert(value) != value {
            repeats.push((name, value));
        }
    }

    // A name that is made up here must not take the place of another.
    let mut unused = |mut name: String, place: usize| {
        while names.insert(name.to_ascii_lowercase(), None).is_some() {
            name = format!("{name}_{place}");
        }
        Cow::Owned(name)
    };
    let mut texts = Vec::new();
    for (place, (name, value)) in all.iter_mut().enumerate() {
        if DATES.iter().any(|date| name.eq_ignore_ascii_case(date)) {
            let date = printable(value).parse::<Date>().unwrap_or_else(|_| {
                texts.push((unused(format!("{name}Text"), place), value.clone()));
                dates::salvage(value)
            });
            *value = date.to_string().into();
        } else if let Some(plain) = plain_name(name) {
            *name = unused(plain, place);
        }
    }
    all.extend(texts);
    if let Some(text) = tags.get("Result")
        && read_result(text).is_none_or(|said| said.result().is_some() && said != result)
    {
        all.push((unused("ResultText".into(), all.len()), text.into()));
    }
    if let Some(text) = tags
        .get("SetUp")
        .filter(|text| !matches!(text.trim(), "" | "0" | "1"))
    {
        all.push((unused("SetUpText".into(), all.len()), text.into()));
    }
    for (name, value) in repeats {
        let name = plain_name(name).unwrap_or_else(|| name.into()) + "_2";
        all.push((unused(name, all.len()), value.into()));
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
