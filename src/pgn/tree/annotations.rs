use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt::Display, mem::take, time::Duration};

use super::error::EditError;
use crate::pgn::{
    Arrow, Commands, Comment, Comments, Eval, Highlight, Nag,
    values::commands::{
        self, Time,
        syntax::{self, DRAW_OFFER},
    },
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
    pub comments_before: Comments,
    /// The glyphs.
    pub nags: Vec<Nag>,
    /// The comments after the move, which include those between and after its variations.
    pub comments: Comments,
}

pub(super) static NONE: Annotations = Annotations {
    comments_before: Comments::new(),
    nags: Vec::new(),
    comments: Comments::new(),
};

impl Annotations {
    /// The text for people in the comments after the move, with a space between comments.
    /// Commands and a draw offer are left out.
    #[must_use]
    #[doc(alias = "comment")]
    pub fn prose(&self) -> String {
        let mut parts: Vec<_> = self.comments.iter().map(Comment::prose).collect();
        parts.retain(|part| !part.is_empty() && part != DRAW_OFFER);
        parts.join(" ")
    }

    /// Replaces what [`prose`](Self::prose) gives, as [`Comment::set_prose`] does.
    ///
    /// ```
    /// let mut game: skaki::pgn::GameTree = "1. e4 { Good. [%clk 0:05:00] } { Very. } *".parse()?;
    /// game.annotations_mut(game.end().id())?.set_prose("Best by test.");
    /// assert_eq!(game.to_string(), "1. e4 { [%clk 0:05:00] Best by test. } *\n\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_prose(&mut self, prose: &str) {
        let mut prose = Some(prose);
        for comment in self
            .comments
            .iter_mut()
            .filter(|comment| !is_draw_offer(comment))
        {
            comment.set_prose(prose.take().unwrap_or_default());
        }
        self.comments.retain(|comment| !comment.as_str().is_empty());
        if let Some(prose) = prose.filter(|prose| !prose.trim().is_empty()) {
            self.comments.push(Comment::new(&syntax::as_prose(prose)));
        }
    }

    /// Whether the player offered a draw with the move: `(=)` in the text that was read, and the
    /// comment `{ (=) }` in the tree. To record one, add `Comment::new("(=)")` to `comments`.
    #[must_use]
    pub fn offers_draw(&self) -> bool {
        self.comments.iter().any(is_draw_offer)
    }

    /// The commands in the comments after the move.
    #[must_use]
    pub fn commands(&self) -> Commands<'_> {
        Commands::in_comments(&self.comments)
    }

    /// Sets or removes `[%clk]`.
    pub fn set_clock(&mut self, time: Option<Duration>) {
        self.replace_command(commands::CLOCK, time.map(|time| Time(time).to_string()));
    }

    /// Sets or removes `[%emt]`.
    pub fn set_elapsed(&mut self, time: Option<Duration>) {
        self.replace_command(commands::ELAPSED, time.map(|time| Time(time).to_string()));
    }

    /// Sets or removes `[%eval]`.
    pub fn set_eval(&mut self, eval: Option<Eval>) {
        self.replace_command(commands::EVAL, eval.map(|eval| eval.to_string()));
    }

    /// Sets `[%csl]`; an empty list removes it.
    pub fn set_highlights(&mut self, highlights: &[Highlight]) {
        self.replace_command(commands::HIGHLIGHTS, list(highlights));
    }

    /// Sets `[%cal]`; an empty list removes it.
    pub fn set_arrows(&mut self, arrows: &[Arrow]) {
        self.replace_command(commands::ARROWS, list(arrows));
    }

    /// Sets or removes any command, as [`Commands::get`] reads it.
    ///
    /// ```
    /// let mut notes = skaki::pgn::Annotations::default();
    /// notes.set_command("wdl", Some("60,930,10"))?;
    /// assert_eq!(notes.comments[0].as_str(), "[%wdl 60,930,10]");
    /// # Ok::<(), skaki::pgn::EditError>(())
    /// ```
    ///
    /// # Errors
    /// The name is not ASCII letters, digits and `_`, or the argument has a square bracket, a brace
    /// or a control character.
    pub fn set_command(&mut self, name: &str, argument: Option<&str>) -> Result<(), EditError> {
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let breaks_out = |c: char| c.is_control() || "[]{}".contains(c);
        if name.is_empty()
            || !name.chars().all(is_in_name)
            || argument.is_some_and(|argument| argument.contains(breaks_out))
        {
            return Err(EditError::Command);
        }
        self.replace_command(name, argument.map(String::from));
        Ok(())
    }

    /// Other commands and prose stay; a comment that held nothing else goes.
    fn replace_command(&mut self, name: &str, argument: Option<String>) {
        let rest = |comment: Comment| match syntax::without(comment.as_str(), |command| {
            command.is(name)
        }) {
            rest if rest == comment.as_str() => Some(comment),
            rest => (!rest.is_empty()).then(|| comment.with_text(&rest)),
        };
        self.comments = take(&mut self.comments)
            .into_iter()
            .filter_map(rest)
            .collect();
        let Some(argument) = argument else { return };
        let command = format!("[%{}]", format!("{name} {argument}").trim_end());
        match self.comments.first_mut() {
            Some(first) => *first = first.with_text(&format!("{command} {first}")),
            None => self.comments.push(Comment::new(&command)),
        }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.comments_before.is_empty() & self.nags.is_empty() & self.comments.is_empty()
    }
}

fn is_draw_offer(comment: &Comment) -> bool {
    syntax::is_draw_offer(comment.as_str())
}

fn list(entries: &[impl Display]) -> Option<String> {
    let texts = Vec::from_iter(entries.iter().map(ToString::to_string));
    (!texts.is_empty()).then(|| texts.join(","))
}
