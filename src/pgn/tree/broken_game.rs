use alloc::{boxed::Box, string::String};

use super::game_tree::GameTree;
use crate::{
    Board, Playable, Setup,
    pgn::{Error, RawGame},
};

/// A game that could not be read to its end: the error, and all that came before it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
pub struct BrokenGame<P: Playable = Board> {
    error: Error,
    remains: Box<Remains<P>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Remains<P: Playable> {
    game: GameTree<P>,
    setup: Option<Setup>,
    text: String,
}

impl<P: Playable> BrokenGame<P> {
    #[cold]
    pub(super) fn new(error: Error, game: GameTree<P>, source: &RawGame<'_, P>) -> Self {
        let remains = Box::new(Remains {
            game,
            setup: source.setup(),
            text: source.text().into_owned(),
        });
        Self { error, remains }
    }

    /// What is wrong, and where.
    #[must_use]
    pub fn error(&self) -> &Error {
        &self.error
    }

    /// The tags, the moves before the fault, and the warnings. If the fault is in the `FEN` or
    /// `Variant` tag, the root has the standard position; after a bad `FEN`, it has all the comments too.
    #[must_use]
    pub fn game(&self) -> &GameTree<P> {
        &self.remains.game
    }

    /// What the `FEN` tag shows, even if no game can be played from it; `None` if there is no such
    /// tag, or it cannot be read.
    ///
    /// ```
    /// use skaki::{Square, pgn};
    ///
    /// let lesson = "[FEN \"8/8/8/8/3N4/8/8/8 w - - 0 1\"]\n\n{ The knight jumps. [%cal Gd4f5] } *";
    /// let diagram = pgn::games(lesson).next().unwrap().unwrap_err();
    /// assert!(diagram.setup().unwrap().piece_at(Square::D4).is_some());
    /// assert_eq!(diagram.game().root().annotations().prose(), "The knight jumps.");
    /// ```
    #[must_use]
    pub fn setup(&self) -> Option<&Setup> {
        self.remains.setup.as_ref()
    }

    /// The game as it stands in the input, decoded. Of a game over the size limit, only the start is here.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.remains.text
    }

    /// The error and the game, to keep.
    #[must_use]
    pub fn into_parts(self) -> (Error, GameTree<P>) {
        (self.error, self.remains.game)
    }
}

impl<P: Playable> From<BrokenGame<P>> for Error {
    fn from(broken: BrokenGame<P>) -> Self {
        broken.error
    }
}
