//! Writing a tree as PGN.

mod comments;
mod dates;
mod lines;
mod movetext;
mod tags;
mod writer;

use alloc::{format, string::String};
use core::fmt;

use lines::Lines;
use writer::{Form, Parts};
pub use writer::{OutsideText, Writer};

use crate::{
    Playable,
    pgn::{Comment, GameTree, Limits, Reader, RecordedResult},
};

impl Writer {
    /// The game as a value to print or to turn into a string.
    pub fn display<'a, P: Playable>(&'a self, game: &'a GameTree<P>) -> impl fmt::Display + 'a {
        Written(self, game)
    }
}

struct Written<'a, P: Playable>(&'a Writer, &'a GameTree<P>);

impl<P: Playable> fmt::Display for Written<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self(writer, game) = self;
        let [before, after] = [game.text_before(), game.text_after()];
        if before.is_empty() && after.is_empty() || writer.outside_text == OutsideText::Omitted {
            return write_game(writer, game, f);
        }
        if writer.outside_text == OutsideText::Kept {
            let mut text = paragraph(before);
            write_game(writer, game, &mut text)?;
            text += &paragraph(after);
            if has_one_game_between(&text, before, after) {
                return f.write_str(&text);
            }
        }
        write_escaped(before, f)?;
        write_game(writer, game, f)?;
        write_escaped(after, f)
    }
}

fn write_game<P: Playable>(
    writer: &Writer,
    game: &GameTree<P>,
    out: &mut dyn fmt::Write,
) -> fmt::Result {
    let mut lines = Lines::new(out, writer.line_width);
    let has_tags = writer.parts.contains(Parts::TAGS);
    match writer.form {
        _ if !has_tags => tags::write_start(game, &mut lines),
        Form::Kept => tags::write_as_kept(game.tags(), &mut lines),
        Form::Export => tags::write_for_export(game, &mut lines),
    }
    // The standard has four results, and without its tag `0-0` would read back as castling.
    let recorded = game.recorded_result();
    let (result, remark) = if recorded.is_standard() || has_tags && writer.form == Form::Kept {
        (recorded, None)
    } else {
        let remark = Comment::new(recorded.as_str());
        (RecordedResult::from(game.result()), Some(remark))
    };
    movetext::write(writer, game.root(), remark, &mut lines);
    lines.token([result.as_str()]);
    lines.end_line();
    lines.verbatim("\n");
    lines.finish()
}

fn paragraph(text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        format!("{text}\n\n")
    }
}

/// What is text in one layout can be a game in another, as a repeated result is after a blank line.
fn has_one_game_between(text: &str, before: &str, after: &str) -> bool {
    let limits = Limits::new().game_bytes(usize::MAX).tokens(usize::MAX);
    let mut games = Reader::new().limits(limits).stream(text);
    let first = games.next();
    first.is_some_and(|game| game.text_before() == before && game.text_after() == after)
        && games.next().is_none()
}

fn write_escaped(text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for line in text.split(['\r', '\n']) {
        let line = line.replace(char::is_control, " ");
        match line.trim_end() {
            "" => {}
            line if line.starts_with('%') => writeln!(f, "{line}")?,
            line => writeln!(f, "% {line}")?,
        }
    }
    f.write_str(if text.is_empty() { "" } else { "\n" })
}

impl<P: Playable> fmt::Display for GameTree<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Written(&Writer::new(), self).fmt(f)
    }
}

impl<P: Playable> fmt::Debug for GameTree<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GameTree(\n{self})")
    }
}
