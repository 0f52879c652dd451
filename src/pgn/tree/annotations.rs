use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt::Display, time::Duration};

use crate::pgn::{
    Arrow, Commands, Comment, Eval, Highlight, Nag,
    values::commands::{self, Time},
};

/// What is said about a move; or, at the root, about the game before its first move.
///
/// ```
/// use std::time::Duration;
/// use skaki::pgn::{GameTree, Nag, NodeId};
///
/// let mut game = GameTree::new();
/// let e4 = game.add_san(NodeId::ROOT, "e4")?;
/// let notes = game.annotations_mut(e4)?;
/// notes.nags.push(Nag::GOOD);
/// notes.comments.push("Best by test.".into());
/// notes.set_clock(Some(Duration::from_secs(299)));
/// assert_eq!(game.to_string(), "1. e4 $1 { [%clk 0:04:59] Best by test. } *\n\n");
/// # Ok::<(), skaki::pgn::EditError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotations {
    /// The comments before the move. The root has no move, so there they read back among `comments`.
    pub comments_before: Vec<Comment>,
    /// The glyphs.
    pub nags: Vec<Nag>,
    /// The comments after the move.
    pub comments: Vec<Comment>,
}

pub(super) static NONE: Annotations = Annotations {
    comments_before: Vec::new(),
    nags: Vec::new(),
    comments: Vec::new(),
};

impl Annotations {
    /// The commands in the comments after the move.
    #[must_use]
    pub fn commands(&self) -> Commands<'_> {
        Commands::in_comments(&self.comments)
    }

    /// Sets or removes `[%clk]`.
    pub fn set_clock(&mut self, time: Option<Duration>) {
        self.set_command(commands::CLOCK, time.map(|time| Time(time).to_string()));
    }

    /// Sets or removes `[%emt]`.
    pub fn set_elapsed(&mut self, time: Option<Duration>) {
        self.set_command(commands::ELAPSED, time.map(|time| Time(time).to_string()));
    }

    /// Sets or removes `[%eval]`.
    pub fn set_eval(&mut self, eval: Option<Eval>) {
        self.set_command(commands::EVAL, eval.map(|eval| eval.to_string()));
    }

    /// Sets `[%csl]`; an empty list removes it.
    pub fn set_highlights(&mut self, highlights: &[Highlight]) {
        self.set_command(commands::HIGHLIGHTS, list(highlights));
    }

    /// Sets `[%cal]`; an empty list removes it.
    pub fn set_arrows(&mut self, arrows: &[Arrow]) {
        self.set_command(commands::ARROWS, list(arrows));
    }

    /// Other commands and prose stay; a comment that held nothing else goes.
    fn set_command(&mut self, name: &str, argument: Option<String>) {
        self.comments.retain_mut(|comment| {
            let holds_it = commands::contains(comment.as_str(), name);
            if holds_it {
                let rest = commands::without(comment.as_str(), |other| other == name.as_bytes());
                *comment = Comment::of_kind(comment.kind(), &rest);
            }
            !holds_it || !comment.as_str().is_empty()
        });
        let Some(argument) = argument else { return };
        let command = format!("[%{name} {argument}]");
        match self.comments.first_mut() {
            Some(first) => *first = Comment::of_kind(first.kind(), &format!("{command} {first}")),
            None => self.comments.push(Comment::new(&command)),
        }
    }
}

fn list(entries: &[impl Display]) -> Option<String> {
    (!entries.is_empty()).then(|| {
        entries
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(",")
    })
}
