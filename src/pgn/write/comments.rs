//! Comments: as they are, or refilled for the export format.

use alloc::{
    format,
    string::{String, ToString},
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
            if text.contains('\n') {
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
    comment.with_text(&syntax::replace(comment.as_str(), |command| {
        let mut names = [commands::CLOCK, commands::ELAPSED].into_iter();
        let name = names.find(|name| command.is(name))?;
        let argument = str::from_utf8(command.argument).ok()?;
        let (_, decimals) = argument.split_once('.')?;
        let time = argument.parse::<Time>().ok()?;
        (decimals.len() > places.into()).then(|| format!("[%{name} {}]", time.truncated(places)))
    }))
}

/// No line may start with `%` or `[`, which other programs take for an escape or a tag even
/// within braces, so such a word stays in a group with the one before it. So does a command's argument.
#[inline(never)]
fn refill(text: &str, lines: &mut Lines<'_>) {
    let is_offer = syntax::is_draw_offer(text);
    let mut text = syntax::printable(text);
    // Neither cleaning a comment nor cutting it in two may leave a draw offer that was not one.
    let may_be_cut = || text.len() + "({ ".len() > lines.width() && text.contains("[%");
    if !is_offer && (syntax::is_draw_offer(&text) || may_be_cut()) {
        text = text.replace(syntax::DRAW_OFFER, syntax::NO_DRAW_OFFER);
    }
    let mut group = "{".to_string();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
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
    for_each_part(group, room.saturating_sub(OPENING.len()), |part| {
        let so_far = line.trim_end_matches(' ');
        // A reader trims a comment, so it must not end in a space of any kind.
        let may_end = !matches!(so_far, "" | "{") && !so_far.ends_with(char::is_whitespace);
        if may_end && line.len() + part.trim_end_matches(' ').len() > room {
            lines.token([so_far]);
            lines.token(["}"]);
            line = OPENING.into();
        }
        line += part;
    });
    lines.token([&line]);
}

/// Cuts `group` before each command. A list of arrows or highlights that is longer than `room` becomes several.
fn for_each_part(group: &str, room: usize, mut take: impl FnMut(&str)) {
    let (mut part, mut from) = (String::new(), 0);
    let mut end_part = |part: &mut String| {
        if !part.is_empty() {
            take(part);
            part.clear();
        }
    };
    for command in syntax::each(group.as_bytes()) {
        part += &group[from..command.span.start];
        end_part(&mut part);
        from = command.span.start;
        let mut names = [commands::HIGHLIGHTS, commands::ARROWS].into_iter();
        if let Some(name) = names.find(|name| command.is(name))
            && command.span.len() > room
            && let Ok(list) = str::from_utf8(command.argument)
        {
            for entry in list.split(',') {
                if !part.is_empty() && part.len() + entry.len() < room {
                    part.insert_str(part.len() - "]".len(), &format!(",{entry}"));
                } else {
                    end_part(&mut part);
                    part = format!("[%{name} {entry}]");
                }
            }
            from = command.span.end;
        }
    }
    part += &group[from..];
    end_part(&mut part);
}
