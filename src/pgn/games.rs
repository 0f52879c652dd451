//! Reading games into trees.

use core::iter::FusedIterator;

use super::{
    read::{RawGame, Reader, Stream},
    tree::{BrokenGame, GameTree},
};

/// Reads each game of `input` into a tree. A bad game is an `Err`, and the next one is still read.
///
/// This is [`Reader::games`] with the default options.
pub fn games(input: &(impl AsRef<[u8]> + ?Sized)) -> Games<'_> {
    Reader::new().games(input)
}

impl Reader {
    /// Reads each game of `input` into a tree. A bad game is an `Err`, and the next one is still read.
    #[must_use]
    pub fn games<'a>(&self, input: &'a (impl AsRef<[u8]> + ?Sized)) -> Games<'a> {
        Games(self.stream(input))
    }
}

impl RawGame<'_> {
    /// Reads the game into an editable tree.
    ///
    /// # Errors
    /// The game has an [`Error`](crate::pgn::Error). Its tags and the moves before the fault come with it.
    pub fn to_tree(&self) -> Result<GameTree, BrokenGame> {
        GameTree::build(self, self.proofreading_replay())
    }
}

/// The games of a slice, each read into a tree. Made by [`games`](crate::pgn::games) and [`Reader::games`].
#[derive(Clone, Debug)]
pub struct Games<'a>(Stream<'a>);

impl Iterator for Games<'_> {
    type Item = Result<GameTree, BrokenGame>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|game| game.to_tree())
    }
}

impl FusedIterator for Games<'_> {}
