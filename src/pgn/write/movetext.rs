//! The moves, comments and variations.

use alloc::{
    string::{String, ToString},
    vec,
};
use core::fmt::{self, Write};

use super::{Form, Writer, lines::Lines};
use crate::{
    Board, Color,
    pgn::{Comment, CommentKind, GameTree, Nag, Node, marker_text, tree::play},
};

/// What is left to write. A stack of these takes the place of recursion.
enum Task<'a> {
    /// The moves after this node, which has this board.
    Continue(Node<'a>, Board),
    /// The variation that starts with this node, played from this board; then its later siblings.
    Variation(Node<'a>, Board),
    Close,
}

/// What the last token was.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    /// A move and its glyphs: Black's reply needs no number.
    Move,
    /// The game's start or a comment: a further comment would read back as part of those.
    Comment,
    /// A bracket: a comment here reads back as standing before the next move.
    Bracket,
}

pub(super) struct Movetext<'a> {
    writer: &'a Writer,
    lines: Lines<'a>,
    after: After,
    /// An opening bracket that waits to be joined to the next token, or nothing.
    open: &'static str,
    scratch: String,
}

impl<'a> Movetext<'a> {
    pub(super) fn new(writer: &'a Writer, out: &'a mut dyn Write) -> Self {
        Self {
            writer,
            lines: Lines::new(out),
            after: After::Comment,
            open: "",
            scratch: String::new(),
        }
    }

    pub(super) fn write(mut self, game: &GameTree) -> fmt::Result {
        let root = game.root();
        self.nags(&root.annotations().nags)?;
        self.comments(&root.annotations().comments_before)?;
        self.comments(&root.annotations().comments)?;
        let mut tasks = vec![Task::Continue(root, root.board())];
        while let Some(task) = tasks.pop() {
            match task {
                Task::Continue(parent, board) => {
                    let Some(node) = parent.first_child() else {
                        continue;
                    };
                    tasks.push(Task::Continue(node, self.node(node, board)?));
                    tasks.extend(
                        node.next_sibling()
                            .map(|sibling| Task::Variation(sibling, board)),
                    );
                }
                Task::Variation(node, board) => {
                    (self.open, self.after) = ("(", After::Bracket);
                    tasks.extend(
                        node.next_sibling()
                            .map(|sibling| Task::Variation(sibling, board)),
                    );
                    tasks.extend([Task::Close, Task::Continue(node, self.node(node, board)?)]);
                }
                Task::Close => {
                    self.after = After::Bracket;
                    self.lines.attach(")")?;
                }
            }
        }
        self.lines.token(&[marker_text(game.result())])?;
        self.lines.end_line()
    }

    /// Writes a move with its annotations, and gives the board after it.
    fn node(&mut self, node: Node<'_>, mut board: Board) -> Result<Board, fmt::Error> {
        let before = &node.annotations().comments_before;
        // Only the number can part a comment before this move from one after the last.
        let number_first = !before.is_empty() && self.after != After::Bracket;
        if !number_first {
            self.comments(before)?;
        }
        if number_first || board.turn() == Color::White || self.after != After::Move {
            let dots = if board.turn() == Color::White {
                "."
            } else {
                "..."
            };
            self.formatted(format_args!("{}{dots}", board.fullmove_number()))?;
        }
        if number_first {
            self.comments(before)?;
        }
        match node.mv() {
            Some(mv) if self.writer.language.is_english() => {
                self.token(&[board.san(mv).as_str()])?
            }
            Some(mv) => self.formatted(format_args!(
                "{}",
                board.san(mv).in_language(self.writer.language)
            ))?,
            None => self.token(&["--"])?,
        }
        self.after = After::Move;
        self.nags(&node.annotations().nags)?;
        self.comments(&node.annotations().comments)?;
        play(&mut board, node.mv());
        Ok(board)
    }

    fn nags(&mut self, nags: &[Nag]) -> fmt::Result {
        nags.iter()
            .try_for_each(|nag| self.formatted(format_args!("{nag}")))
    }

    fn comments(&mut self, comments: &[Comment]) -> fmt::Result {
        for comment in comments {
            self.after = After::Comment;
            let text = comment.as_str();
            let space = if text.is_empty() { "" } else { " " };
            match (self.writer.form, comment.kind()) {
                (Form::Export, _) => self.refilled_comment(text)?,
                (Form::Kept, CommentKind::Braces) => self.token(&["{ ", text, space, "}"])?,
                (Form::Kept, CommentKind::Line) => {
                    self.token(&[";", space, text])?;
                    self.lines.end_line()?;
                }
            }
        }
        Ok(())
    }

    /// No line may start with `%` or `[`, which other programs take for an escape or a tag even
    /// within braces, so such a word stays with the one before it. So does a command's argument.
    fn refilled_comment(&mut self, text: &str) -> fmt::Result {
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
                self.token(&[&group])?;
                group.clear();
            }
            group.push_str(word);
        }
        self.token(&[&group])?;
        self.token(&["}"])
    }

    fn formatted(&mut self, text: fmt::Arguments<'_>) -> fmt::Result {
        self.scratch.clear();
        self.scratch.write_fmt(text)?;
        self.lines
            .token(&[core::mem::take(&mut self.open), &self.scratch])
    }

    fn token(&mut self, parts: &[&str]) -> fmt::Result {
        let mut all = [core::mem::take(&mut self.open); 5];
        all[1..=parts.len()].copy_from_slice(parts);
        self.lines.token(&all[..=parts.len()])
    }
}

/// Whether the last word is like `[%clk`, after which readers expect a space and no line end.
fn ends_in_command_name(text: &str) -> bool {
    let word = text.rsplit(' ').next().unwrap_or(text);
    word.rsplit_once("[%")
        .is_some_and(|(_, name)| !name.contains(']'))
}
