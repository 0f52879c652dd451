//! From a replay to a tree.

use alloc::{format, string::String, vec::Vec};
use core::mem::take;

use super::{
    annotations::Annotations,
    arena::{Arena, Link, Played},
    broken::BrokenGame,
    game_tree::GameTree,
    tags::Tags,
};
use crate::{
    Playable,
    pgn::{
        Comment, Error, ErrorKind, Event, Nag, RawGame, RecordedResult, Replay, Text,
        values::commands::syntax,
    },
};

/// Reads the whole game.
pub(super) fn game<P: Playable>(source: &RawGame<'_, P>) -> Result<GameTree<P>, BrokenGame<P>> {
    // Most games fit without growing, and a short text gets little room.
    let room = (source.as_bytes().len() / 6).min(127);
    let (mut tree, outcome) = moves(source.proofreading_replay(), room);
    (tree.tags, tree.result) = (Tags::of(source), source.recorded_result());
    let Err(error) = outcome else { return Ok(tree) };
    if matches!(error.kind(), ErrorKind::Fen(_)) {
        let comments = source.comments().map(Comment::from);
        tree.arena.annotations_mut(Link::ROOT).comments = comments.collect();
    }
    Err(BrokenGame::new(error, tree, source))
}

/// A tree with no tags and no result, of all that comes before any error. It starts with `room` for so many moves.
pub(super) fn moves<P: Playable>(
    mut replay: Replay<'_, P>,
    room: usize,
) -> (GameTree<P>, Result<(), Error>) {
    let mut builder = Builder {
        arena: Arena::new(*replay.board(), room),
        last: Link::ROOT,
        tip: Link::ROOT,
        replaced: Vec::new(),
        after_bracket: false,
        ahead: Annotations::default(),
    };
    let outcome = builder.read(&mut replay);
    builder.settle();
    let tree = GameTree {
        tags: Tags::default(),
        result: RecordedResult::default(),
        arena: builder.arena,
        warnings: replay.into_warnings(),
    };
    (tree, outcome)
}

struct Builder<P: Playable> {
    arena: Arena<P>,
    /// The last move of the line that is being read; before a variation's first move, the one it replaces.
    last: Link,
    /// The parent of the next move: `last`, except before a variation's first move.
    tip: Link,
    /// For each open variation, the move that it replaces, where reading goes on afterwards.
    replaced: Vec<Link>,
    /// Whether a bracket has come since the last move, so that comments look ahead to the next.
    after_bracket: bool,
    /// The comments and glyphs that wait for the next move.
    ahead: Annotations,
}

impl<P: Playable> Builder<P> {
    fn read(&mut self, replay: &mut Replay<'_, P>) -> Result<(), Error> {
        while let Some(event) = replay.next() {
            match event? {
                Event::Move(mv) => self.add(Some((mv, replay.last_san(mv))), replay)?,
                Event::NullMove => self.add(None, replay)?,
                Event::Nag(nag) => self.nag(nag),
                Event::Comment(comment) if self.after_bracket || replay.is_after_number() => {
                    self.ahead.comments_before.push(comment.into());
                }
                Event::Comment(comment) => {
                    let comments = &mut self.arena.annotations_mut(self.last).comments;
                    push_sparingly(comments, comment.into());
                }
                Event::VariationStart => self.enter_variation(),
                Event::VariationEnd => self.leave_variation(),
                Event::VariationDropped => {
                    self.keep_as_comment(replay.dropped_text());
                    self.leave_variation();
                }
            }
        }
        Ok(())
    }

    fn starts_variation(&self) -> bool {
        self.tip != self.last
    }

    #[inline(always)]
    fn add(&mut self, played: Played<P>, replay: &mut Replay<'_, P>) -> Result<(), Error> {
        let node = self.arena.append(self.tip, played, replay.board());
        let node = node.ok_or_else(|| replay.tree_is_full())?;
        (self.last, self.tip, self.after_bracket) = (node, node, false);
        if !self.ahead.is_empty() {
            *self.arena.annotations_mut(node) = take(&mut self.ahead);
        }
        Ok(())
    }

    fn nag(&mut self, nag: Nag) {
        if self.starts_variation() {
            self.ahead.nags.push(nag);
        } else {
            self.arena.annotations_mut(self.last).nags.push(nag);
        }
    }

    /// Gives the last move whatever was waiting for a next one that has not come.
    fn settle(&mut self) {
        if !self.ahead.is_empty() {
            let annotations = self.arena.annotations_mut(self.last);
            annotations.comments.append(&mut self.ahead.comments_before);
            annotations.nags.append(&mut self.ahead.nags);
        }
    }

    fn enter_variation(&mut self) {
        self.settle();
        self.replaced.push(self.last);
        self.tip = self.arena[self.last].parent.unwrap_or(Link::ROOT);
        self.after_bracket = true;
    }

    fn leave_variation(&mut self) {
        self.settle();
        if let Some(replaced) = self.replaced.pop() {
            (self.last, self.tip, self.after_bracket) = (replaced, replaced, true);
        }
    }

    /// Keeps the `rest` of a faulty variation. One with no legal move is kept whole, in its
    /// brackets, on the move that it was to replace.
    #[cold]
    fn keep_as_comment(&mut self, rest: Option<Text<'_>>) {
        let mut text = rest.map(Text::to_str).unwrap_or_default().into_owned();
        if self.starts_variation() {
            let ahead = take(&mut self.ahead);
            let comments = ahead.comments_before.iter();
            let opening: String = comments
                .map(|comment| format!("{{{comment}}} "))
                .chain(ahead.nags.iter().map(|nag| format!("{nag} ")))
                .collect();
            text = format!("({opening}{})", text.trim());
        }
        // The commands in it were about other moves than the one that gets the comment.
        let text = syntax::as_prose(&text.replace('{', "("));
        self.ahead.comments_before.push(Comment::new(&text));
    }
}

/// Most moves that have a comment have just one, so the first gets no spare room.
#[inline]
fn push_sparingly(comments: &mut Vec<Comment>, comment: Comment) {
    if comments.is_empty() {
        *comments = Vec::from([comment]);
    } else {
        comments.push(comment);
    }
}
