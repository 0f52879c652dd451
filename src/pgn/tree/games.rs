//! Reading games into trees.

use core::{iter::FusedIterator, str::FromStr};

use super::{broken_game::BrokenGame, build, error::ParseGameError, game_tree::GameTree};
use crate::{
    Board, Playable,
    pgn::read::{RawGame, Reader, Stream},
};

/// Reads each game of `input` into a tree. A bad game is an `Err`, and the next one is still read.
///
/// This is [`Reader::games`] with the default options.
pub fn games(input: &(impl AsRef<[u8]> + ?Sized)) -> Games<'_> {
    Reader::new().games(input)
}

impl<P: Playable> Reader<P> {
    /// Reads each game of `input` into a tree. A bad game is an `Err`, and the next one is still read.
    #[must_use]
    pub fn games<'a>(&self, input: &'a (impl AsRef<[u8]> + ?Sized)) -> Games<'a, P> {
        Games(self.stream(input))
    }

    pub(crate) fn only_game<'a>(&self, text: &'a str) -> Result<RawGame<'a, P>, ParseGameError> {
        let mut games = self.stream(text);
        let game = games.next().ok_or(ParseGameError::NoGame)?;
        let second = games.next().map(|second| second.place());
        second.map_or(Ok(game), |place| Err(ParseGameError::SecondGame(place)))
    }
}

impl<P: Playable> RawGame<'_, P> {
    /// Reads the game into an editable tree.
    ///
    /// # Errors
    /// The game has an [`Error`](crate::pgn::Error). Its tags and the moves before the fault come with it.
    pub fn to_tree(&self) -> Result<GameTree<P>, BrokenGame<P>> {
        build::game(self)
    }
}

/// Reads one game, as [`games`] does.
impl<P: Playable> FromStr for GameTree<P> {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let tree = Reader::new().of().only_game(text)?.to_tree();
        tree.map_err(|broken| ParseGameError::Broken(broken.into()))
    }
}

/// The games of a slice, each read into a tree. Made by [`games`] and [`Reader::games`].
#[derive(Debug)]
pub struct Games<'a, P: Playable = Board>(Stream<'a, P>);

impl<P: Playable> Iterator for Games<'_, P> {
    type Item = Result<GameTree<P>, BrokenGame<P>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|game| game.to_tree())
    }
}

impl<P: Playable> FusedIterator for Games<'_, P> {}
