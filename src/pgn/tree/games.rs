//! Reading games into trees.

use core::{iter::FusedIterator, marker::PhantomData, str::FromStr};

use super::{broken::BrokenGame, build, error::ParseGameError, game_tree::GameTree};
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

impl Reader {
    /// Reads each game of `input` into a tree. A bad game is an `Err`, and the next one is still read.
    #[must_use]
    pub fn games<'a>(&self, input: &'a (impl AsRef<[u8]> + ?Sized)) -> Games<'a> {
        self.games_as(input)
    }

    /// As [`games`](Self::games), with positions of the type `P`. A `variant::Position` reads
    /// standard chess and the variants alike.
    #[must_use]
    pub fn games_as<'a, P: Playable>(
        &self,
        input: &'a (impl AsRef<[u8]> + ?Sized),
    ) -> Games<'a, P> {
        Games(self.stream(input), PhantomData)
    }

    pub(crate) fn only_game<'a>(&self, text: &'a str) -> Result<RawGame<'a>, ParseGameError> {
        let mut games = self.stream(text);
        let game = games.next().ok_or(ParseGameError::NoGame)?;
        let second = games.next().map(|second| second.place());
        second.map_or(Ok(game), |place| Err(ParseGameError::SecondGame(place)))
    }
}

impl RawGame<'_> {
    /// Reads the game into an editable tree.
    ///
    /// # Errors
    /// The game has an [`Error`](crate::pgn::Error). Its tags and the moves before the fault come with it.
    pub fn to_tree(&self) -> Result<GameTree, BrokenGame> {
        self.to_tree_as()
    }

    /// As [`to_tree`](Self::to_tree), with positions of the type `P`. A `variant::Position` reads
    /// standard chess and the variants alike.
    ///
    /// # Errors
    /// As for `to_tree`.
    pub fn to_tree_as<P: Playable>(&self) -> Result<GameTree<P>, BrokenGame<P>> {
        build::game(self)
    }
}

/// Reads one game, as [`games`] does.
impl<P: Playable> FromStr for GameTree<P> {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let tree = Reader::new().only_game(text)?.to_tree_as();
        tree.map_err(|broken| ParseGameError::Broken(broken.into()))
    }
}

/// The games of a slice, each read into a tree. Made by [`games`] and [`Reader::games`].
#[derive(Clone, Debug)]
pub struct Games<'a, P: Playable = Board>(Stream<'a>, PhantomData<P>);

impl<P: Playable> Iterator for Games<'_, P> {
    type Item = Result<GameTree<P>, BrokenGame<P>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|game| game.to_tree_as())
    }
}

impl<P: Playable> FusedIterator for Games<'_, P> {}
