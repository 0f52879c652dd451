//! From a replay to a tree.

use alloc::{boxed::Box, vec::Vec};
use core::mem::take;

use super::{Annotations, GameTree, NodeId, Tags};
use crate::{
    Move,
    pgn::{Comment, Error, Event, Nag, RawGame, Replay},
};

/// A game that could not be read to its end: the error, and all that came before it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
pub struct BrokenGame {
    error: Error,
    game: Box<GameTree>,
}

impl BrokenGame {
    /// What is wrong, and where.
    #[must_use]
    pub fn error(&self) -> &Error {
        &self.error
    }

    /// The tags, the moves before the fault, and the warnings. If the fault is in the `FEN` or
    /// `Variant` tag, the root has the standard position.
    #[must_use]
    pub fn game(&self) -> &GameTree {
        &self.game
    }

    /// The error and the game, to keep.
    #[must_use]
    pub fn into_parts(self) -> (Error, GameTree) {
        (self.error, *self.game)
    }
}

impl From<BrokenGame> for Error {
    fn from(broken: BrokenGame) -> Self {
        broken.error
    }
}

/// A variation that is being read.
struct Variation {
    /// The move that it replaces, where reading goes on afterwards.
    replaced: NodeId,
    first: Option<NodeId>,
}

struct Builder {
    tree: GameTree,
    /// The last move of the line that is being read; before a variation's first move, the one it replaces.
    last: NodeId,
    variations: Vec<Variation>,
    /// Whether a bracket has come since the last move, so that comments look ahead to the next.
    after_bracket: bool,
    comments_ahead: Vec<Comment>,
    nags_ahead: Vec<Nag>,
}

impl GameTree {
    pub(in crate::pgn) fn build(
        game: &RawGame<'_>,
        mut replay: Replay<'_>,
    ) -> Result<Self, BrokenGame> {
        let mut tags = Tags::default();
        game.tags()
            .for_each(|tag| tags.push(&tag.name.to_str(), tag.value.to_str().as_ref().into()));
        let mut builder = Builder {
            tree: Self::with_tags(*replay.board(), tags, game.result()),
            last: NodeId::ROOT,
            variations: Vec::new(),
            after_bracket: false,
            comments_ahead: Vec::new(),
            nags_ahead: Vec::new(),
        };
        let outcome = builder.read(&mut replay);
        builder.settle();
        let tree = Self {
            warnings: replay.into_warnings(),
            ..builder.tree
        };
        match outcome {
            Ok(()) => Ok(tree),
            Err(error) => Err(BrokenGame {
                error,
                game: Box::new(tree),
            }),
        }
    }
}

impl Builder {
    fn read(&mut self, replay: &mut Replay<'_>) -> Result<(), Error> {
        while let Some(event) = replay.next().transpose()? {
            match event {
                Event::Move(mv) => self.add(Some(mv), replay)?,
                Event::NullMove => self.add(None, replay)?,
                Event::Nag(nag) if self.starts_variation() => self.nags_ahead.push(nag),
                Event::Nag(nag) => self.annotations().nags.push(nag),
                Event::Comment(comment) if self.after_bracket || replay.is_after_number() => {
                    self.comments_ahead.push(comment.into());
                }
                Event::Comment(comment) => {
                    push_sparingly(&mut self.annotations().comments, comment.into())
                }
                Event::VariationStart => {
                    self.settle();
                    self.variations.push(Variation {
                        replaced: self.last,
                        first: None,
                    });
                    self.after_bracket = true;
                }
                Event::VariationEnd => {
                    self.settle();
                    self.leave_variation();
                }
                Event::VariationDropped => self.drop_variation(),
            }
        }
        Ok(())
    }

    fn starts_variation(&self) -> bool {
        self.variations
            .last()
            .is_some_and(|variation| variation.first.is_none())
    }

    fn annotations(&mut self) -> &mut Annotations {
        self.tree.arena[self.last]
            .annotations
            .get_or_insert_default()
    }

    fn add(&mut self, mv: Option<Move>, replay: &mut Replay<'_>) -> Result<(), Error> {
        let parent = self.tree.arena[self.last]
            .parent
            .filter(|_| self.starts_variation())
            .unwrap_or(self.last);
        self.last = self
            .tree
            .arena
            .append(parent, mv, replay.board())
            .ok_or_else(|| replay.tree_is_full())?;
        if let Some(variation) = self.variations.last_mut() {
            variation.first.get_or_insert(self.last);
        }
        self.after_bracket = false;
        if !self.comments_ahead.is_empty() || !self.nags_ahead.is_empty() {
            let (comments_before, nags) =
                (take(&mut self.comments_ahead), take(&mut self.nags_ahead));
            *self.annotations() = Annotations {
                comments_before,
                nags,
                comments: Vec::new(),
            };
        }
        Ok(())
    }

    /// Gives the last move whatever was waiting for a next one that has not come.
    fn settle(&mut self) {
        if !self.comments_ahead.is_empty() || !self.nags_ahead.is_empty() {
            let (comments, nags) = (take(&mut self.comments_ahead), take(&mut self.nags_ahead));
            let annotations = self.annotations();
            annotations.comments.extend(comments);
            annotations.nags.extend(nags);
        }
    }

    /// Gives the variation's first move.
    fn leave_variation(&mut self) -> Option<NodeId> {
        let variation = self.variations.pop()?;
        (self.last, self.after_bracket) = (variation.replaced, true);
        variation.first
    }

    /// Alternatives to the variation's first move were written within it, and are its later siblings.
    fn drop_variation(&mut self) {
        (self.comments_ahead, self.nags_ahead) = (Vec::new(), Vec::new());
        let mut doomed = self.leave_variation();
        while let Some(id) = doomed {
            doomed = self.tree.arena[id].next;
            self.tree.arena.delete(id);
        }
    }
}

/// Most moves that have a comment have just one, so the first gets no spare room.
fn push_sparingly(comments: &mut Vec<Comment>, comment: Comment) {
    if comments.is_empty() {
        comments.reserve_exact(1);
    }
    comments.push(comment);
}
