//! From a replay to a tree.

use alloc::{format, string::String, vec::Vec};

use super::{
    annotations::Annotations,
    arena::{Arena, Link, Played},
    broken_game::BrokenGame,
    game_tree::GameTree,
    tags::Tags,
};
use crate::{
    Playable,
    pgn::{Comment, Error, ErrorKind, Event, Nag, RawGame, Replay, Text, values::commands::syntax},
};

/// Reads the whole game.
pub(super) fn game<P: Playable>(source: &RawGame<'_, P>) -> Result<GameTree<P>, BrokenGame<P>> {
    // Most games fit without growing, and a short text gets little room.
    let room = (source.as_bytes().len() / 6).min(127);
    let (mut tree, outcome) = moves(source.proofreading_replay(), room);
    (tree.tags, tree.result) = (Tags::of(source), source.recorded_result());
    (tree.text_before, tree.text_after) = (source.text_before().into(), source.text_after().into());
    // A reader may have been told more than the tags say, and the tree must read back without that.
    if *tree.arena.start() != P::default() {
        tree.tags.fit_start(tree.arena.start());
    }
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
        interrupted: Vec::new(),
        variations: Variations::after(Link::ROOT),
        ahead: None,
    };
    let outcome = builder.read(&mut replay);
    builder.settle();
    let mut tree = GameTree::of_moves(builder.arena);
    tree.warnings = replay.into_warnings();
    (tree, outcome)
}

/// How far the variations of a move have been counted.
#[derive(Clone, Copy)]
struct Variations {
    of: Link,
    last: Link,
    count: u32,
}

impl Variations {
    fn after(of: Link) -> Self {
        Self {
            of,
            last: of,
            count: 0,
        }
    }
}

struct Builder<P: Playable> {
    arena: Arena<P>,
    /// The last move of the line that is being read; before a variation's first move, the one it replaces.
    last: Link,
    /// The parent of the next move: `last`, except before a variation's first move.
    tip: Link,
    /// For each open variation, the move that it replaces, where reading goes on afterwards.
    interrupted: Vec<Variations>,
    variations: Variations,
    /// The comments and glyphs that wait for the next move.
    ahead: Option<Annotations>,
}

impl<P: Playable> Builder<P> {
    fn read(&mut self, replay: &mut Replay<'_, P>) -> Result<(), Error> {
        while let Some(event) = replay.next() {
            match event? {
                Event::Move(mv) => self.add(Some((mv, replay.last_san(mv))), replay)?,
                Event::NullMove => self.add(None, replay)?,
                Event::Nag(nag) => self.nag(nag),
                Event::Comment(comment) if self.starts_variation() || replay.is_after_number() => {
                    self.ahead().comments_before.push(comment.into());
                }
                Event::Comment(comment) => self.comment(Comment::from(comment)),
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

    fn ahead(&mut self) -> &mut Annotations {
        self.ahead.get_or_insert_default()
    }

    #[inline(always)]
    fn add(&mut self, played: Played<P>, replay: &mut Replay<'_, P>) -> Result<(), Error> {
        let node = self.arena.append(self.tip, played, replay.board());
        let node = node.ok_or_else(|| replay.tree_is_full())?;
        (self.last, self.tip) = (node, node);
        if self.ahead.is_some() {
            self.introduce();
        }
        Ok(())
    }

    #[cold]
    fn introduce(&mut self) {
        *self.arena.annotations_mut(self.last) = self.ahead.take().unwrap_or_default();
    }

    /// Gives the last move a comment, after as many of its variations as have been read.
    #[inline(always)]
    fn comment(&mut self, mut comment: Comment) {
        let slot = &self.arena[self.last];
        if slot.next.is_some() && slot.previous.is_none() {
            comment.variations_before = self.count_variations().count;
        }
        self.arena.push_comment(self.last, comment);
    }

    fn count_variations(&mut self) -> Variations {
        let counted = &mut self.variations;
        if counted.of != self.last {
            *counted = Variations::after(self.last);
        }
        while let Some(next) = self.arena[counted.last].next {
            (counted.last, counted.count) = (next, counted.count + 1);
        }
        *counted
    }

    fn nag(&mut self, nag: Nag) {
        if self.starts_variation() {
            self.ahead().nags.push(nag);
        } else {
            self.arena.annotations_mut(self.last).nags.push(nag);
        }
    }

    /// Gives the last move whatever was waiting for a next one that has not come.
    fn settle(&mut self) {
        if let Some(ahead) = self.ahead.take() {
            self.arena
                .annotations_mut(self.last)
                .nags
                .extend(ahead.nags);
            ahead
                .comments_before
                .into_iter()
                .for_each(|comment| self.comment(comment));
        }
    }

    fn enter_variation(&mut self) {
        self.settle();
        let variations = self.count_variations();
        self.interrupted.push(variations);
        self.tip = self.arena[self.last].parent.unwrap_or(Link::ROOT);
    }

    fn leave_variation(&mut self) {
        self.settle();
        if let Some(variations) = self.interrupted.pop() {
            (self.last, self.tip, self.variations) = (variations.of, variations.of, variations);
        }
    }

    /// Keeps the `rest` of a faulty variation. One with no legal move is kept whole, in its
    /// brackets, on the move that it was to replace.
    #[cold]
    fn keep_as_comment(&mut self, rest: Option<Text<'_>>) {
        let mut text = rest.map(Text::to_str).unwrap_or_default().into_owned();
        if self.starts_variation() {
            let ahead = self.ahead.take().unwrap_or_default();
            let comments = ahead.comments_before.iter();
            let opening: String = comments
                .map(|comment| format!("{{{comment}}} "))
                .chain(ahead.nags.iter().map(|nag| format!("{nag} ")))
                .collect();
            text = format!("({opening}{})", text.trim());
        }
        // The commands in it were about other moves than the one that gets the comment.
        let text = syntax::as_prose(&text.replace('{', "("));
        self.ahead().comments_before.push(Comment::new(&text));
    }
}
