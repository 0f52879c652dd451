//! Writing a tree as PGN.

mod comments;
mod dates;
mod lines;
mod movetext;
mod tags;
mod writer;

use core::fmt;

use lines::Lines;
pub use writer::Writer;
use writer::{Form, Parts};

use crate::{
    Playable,
    pgn::{Comment, GameTree, RecordedResult},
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
        let mut lines = Lines::new(f, writer.line_width);
        let has_tags = writer.parts.contains(Parts::TAGS);
        write_outside_text(writer, game.text_before(), &mut lines);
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
        write_outside_text(writer, game.text_after(), &mut lines);
        lines.finish()
    }
}

/// The standard has `%` lines for text that is not PGN.
fn write_outside_text(writer: &Writer, text: &str, lines: &mut Lines<'_>) {
    if text.is_empty() || !writer.parts.contains(Parts::OUTSIDE_TEXT) {
        return;
    }
    if writer.form == Form::Kept {
        lines.verbatim(text);
        return lines.verbatim("\n\n");
    }
    for line in text.split(['\r', '\n']) {
        let line = line.replace(char::is_control, " ");
        if !line.trim().is_empty() {
            lines.verbatim(if line.starts_with('%') { "" } else { "% " });
            lines.verbatim(line.trim_end());
            lines.verbatim("\n");
        }
    }
    lines.verbatim("\n");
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
