//! Comments: as they are, or refilled for the export format.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    lines::Lines,
    writer::{Form, Writer},
};
use crate::pgn::{
    Comment, CommentKind,
    values::commands::{self, Time, syntax},
};

#[inline]
pub(super) fn write(writer: &Writer, comment: &Comment, lines: &mut Lines<'_>) {
    match writer.time_decimals {
        Some(places) => write_as(writer.form, &with_times_cut(comment, places), lines),
        None => write_as(writer.form, comment, lines),
    }
}

fn write_as(form: Form, comment: &Comment, lines: &mut Lines<'_>) {
    let text = comment.as_str();
    match (form, comment.kind()) {
        (Form::Export, _) => refill(text, lines),
        (Form::Kept, CommentKind::Braces) if text.is_empty() => lines.token(["{ }"]),
        (Form::Kept, CommentKind::Braces) => {
            lines.token(["{ ", text, " }"]);
            if comment.has_line_end() {
                let last_line = text.rsplit('\n').next().unwrap_or(text);
                lines.set_column(last_line.len() + " }".len());
            }
        }
        (Form::Kept, CommentKind::Line) => {
            lines.token([if text.is_empty() { ";" } else { "; " }, text]);
            lines.end_line();
        }
    }
}

/// A time that cannot be read, or that is short enough, stays as it is written.
fn with_times_cut(comment: &Comment, places: u8) -> Comment {
    let (text, mut cut, mut from) = (comment.as_str(), String::new(), 0);
    for command in syntax::each(text.as_bytes()) {
        let mut names = [commands::CLOCK, commands::ELAPSED].into_iter();
        if let Some(name) = names.find(|name| command.is(name))
            && let Ok(argument) = str::from_utf8(command.argument)
            && let Some((_, decimals)) = argument.split_once('.')
            && decimals.len() > places.into()
            && let Ok(time) = argument.parse::<Time>()
        {
            cut += &text[from..command.span.start];
            cut += &format!("[%{name} {}]", time.truncated(places));
            from = command.span.end;
        }
    }
    Comment::of_kind(comment.kind(), &(cut + &text[from..]))
}

/// No line may start with `%` or `[`, which other programs take for an escape or a tag even
/// within braces, so such a word stays in a group with the one before it. So does a command's argument.
#[inline(never)]
fn refill(text: &str, lines: &mut Lines<'_>) {
    let text = text
        .trim_matches(|c: char| c.is_whitespace() || c.is_control())
        .replace('}', ")");
    let mut group = "{".to_string();
    for word in text
        .split(|c: char| c == ' ' || c.is_control())
        .filter(|word| !word.is_empty())
    {
        if word.trim_start_matches('\u{feff}').starts_with(['%', '['])
            || word.chars().all(|c| c == '\u{feff}')
            || ends_in_command_name(&group)
        {
            group.push(' ');
        } else {
            write_group(&group, lines);
            group.clear();
        }
        group.push_str(word);
    }
    write_group(&group, lines);
    lines.token(["}"]);
}

/// Whether the last word is like `[%clk`, after which readers expect a space and no line end.
fn ends_in_command_name(text: &str) -> bool {
    let word = text.rsplit(' ').next().unwrap_or(text);
    word.rsplit_once("[%")
        .is_some_and(|(_, name)| !name.contains(']'))
}

/// Where a group has too many commands for a line, the comment ends and another starts.
fn write_group(group: &str, lines: &mut Lines<'_>) {
    const OPENING: &str = "{ ";
    let room = lines.width().saturating_sub("(".len());
    if group.len() <= room {
        return lines.token([group]);
    }
    let mut line = String::new();
    for part in parts(group, room.saturating_sub(OPENING.len())) {
        let so_far = line.trim_end_matches(' ');
        // A reader trims a comment, so it must not end in a space of any kind.
        let may_end = !matches!(so_far, "" | "{") && !so_far.ends_with(char::is_whitespace);
        if may_end && line.len() + part.trim_end_matches(' ').len() > room {
            lines.token([so_far]);
            lines.token(["}"]);
            line = OPENING.into();
        }
        line += &part;
    }
    lines.token([&line]);
}

/// `group`, cut before each command. A list of arrows or highlights that is longer than `room` becomes several.
fn parts(group: &str, room: usize) -> Vec<String> {
    let mut parts = Vec::new();
    let mut from = 0;
    for command in syntax::each(group.as_bytes()) {
        parts.push(group[from..command.span.start].into());
        from = command.span.start;
        let mut names = [commands::HIGHLIGHTS, commands::ARROWS].into_iter();
        if let Some(name) = names.find(|name| command.is(name))
            && command.span.len() > room
            && let Ok(list) = str::from_utf8(command.argument)
        {
            parts.extend(short_lists(name, list, room));
            from = command.span.end;
        }
    }
    parts.push(group[from..].into());
    // What follows a list in its word stays with it.
    parts.dedup_by(|part: &mut String, last| {
        let is_tail = !part.starts_with("[%");
        if is_tail {
            last.push_str(part);
        }
        is_tail
    });
    parts
}

fn short_lists(name: &str, list: &str, room: usize) -> Vec<String> {
    let mut lists: Vec<String> = Vec::new();
    for entry in list.split(',') {
        match lists.last_mut() {
            Some(last) if last.len() + entry.len() < room => {
                last.insert_str(last.len() - "]".len(), &format!(",{entry}"));
            }
            _ => lists.push(format!("[%{name} {entry}]")),
        }
    }
    lists
}
