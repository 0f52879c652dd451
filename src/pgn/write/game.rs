//! A whole game, and the ways to print one.

use core::fmt;

use super::{
    lines::Lines,
    movetext, tags,
    writer::{Form, Parts, Writer},
};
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
        match writer.form {
            Form::Kept if has_tags => tags::write_as_kept(game.tags(), &mut lines),
            Form::Export if has_tags => tags::write_for_export(game, &mut lines),
            _ => {}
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
