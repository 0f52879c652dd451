//! The tag section.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Write};

use crate::pgn::{Date, GameTree, marker_text, values::setup};

pub(super) fn write_as_kept(game: &GameTree, out: &mut dyn Write) -> fmt::Result {
    let mut tags = game.tags().iter();
    let has_tags = tags.len() > 0;
    tags.try_for_each(|(name, value)| write_tag(name, value, out))?;
    if has_tags {
        out.write_char('\n')
    } else {
        Ok(())
    }
}

/// The seven tag roster, then each other name once, in ASCII order.
pub(super) fn write_for_export(game: &GameTree, out: &mut dyn Write) -> fmt::Result {
    let tags = game.tags();
    let known = |name| (name, tags.get(name).unwrap_or("?").to_string());
    let date = printable(tags.get("Date").unwrap_or_default()).parse::<Date>();
    let date = date.map_or_else(|_| known("Date"), |date| ("Date", date.to_string()));
    let result = ("Result", marker_text(game.result()).to_string());
    let mut all = Vec::from([
        known("Event"),
        known("Site"),
        date,
        known("Round"),
        known("White"),
        known("Black"),
        result,
    ]);
    let roster = all.len();

    // The start is written afresh, since other programs may not make the repairs that we did.
    all.extend(setup::tags_for_export(
        &game.root().board(),
        tags.get("FEN"),
        tags.get("Variant"),
    ));
    all.extend(tags.iter().map(|(name, value)| (name, value.to_string())));
    let mut names = alloc::collections::BTreeSet::new();
    all.retain(|(name, _)| names.insert(name.to_ascii_lowercase()));
    all[roster..].sort_unstable_by_key(|&(name, _)| name);

    for (name, value) in all {
        write_tag(name, &printable(&value), out)?;
    }
    out.write_char('\n')
}

fn printable(value: &str) -> String {
    value.replace(char::is_control, " ")
}

fn write_tag(name: &str, value: &str, out: &mut dyn Write) -> fmt::Result {
    write!(out, "[{name} \"")?;
    let mut from = 0;
    for (at, _) in value.match_indices(['"', '\\']) {
        write!(out, "{}\\", &value[from..at])?;
        from = at;
    }
    writeln!(out, "{}\"]", &value[from..])
}
