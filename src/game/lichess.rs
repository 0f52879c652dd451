//! Starting a game from the fields of Lichess's API.

use alloc::string::String;

use super::{Clock, Game, Rules};
use crate::{
    notation::{FenError, FenReader},
    variant::{Position, Variant},
};

/// Why [`Game::from_lichess`] cannot start a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The key names no variant.
    #[error("{0:?} is no variant key of Lichess's, such as standard, chess960 or kingOfTheHill")]
    UnknownVariant(String),
    /// `chess960` and `fromPosition` have no start of their own.
    #[error("a game of {0} needs the FEN of its start")]
    MissingFen(&'static str),
    /// The FEN is no position of the variant.
    #[error(transparent)]
    Fen(#[from] FenError),
}

const CHESS960: &str = "chess960";
const FROM_POSITION: &str = "fromPosition";

impl Game<Position> {
    /// A game under [Lichess's rules](Rules::LICHESS), from a variant key and an `initialFen` of its API.
    ///
    /// No FEN, or `startpos`, is the variant's usual start. The library draws no random numbers, so
    /// `chess960` needs a FEN, as `fromPosition` does.
    ///
    /// ```
    /// use skaki::{Game, game::{Clock, TimeControl}, variant::Variant};
    ///
    /// let clock = Clock::new(TimeControl::from_minutes(3, 2));
    /// let game = Game::from_lichess("kingOfTheHill", None, Some(clock))?;
    /// assert_eq!(game.board().variant(), Variant::KingOfTheHill);
    ///
    /// let fen = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1";
    /// assert!(Game::from_lichess("chess960", Some(fen), None)?.is_chess960());
    /// # Ok::<(), skaki::game::StartError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The key is unknown, or the FEN is wrong or missing.
    pub fn from_lichess(
        key: &str,
        fen: Option<&str>,
        clock: Option<Clock>,
    ) -> Result<Self, StartError> {
        let setup_key = [CHESS960, FROM_POSITION]
            .into_iter()
            .find(|name| name.eq_ignore_ascii_case(key));
        let variant = match setup_key {
            Some(_) => Variant::Standard,
            None => (key.parse()).map_err(|_| StartError::UnknownVariant(key.into()))?,
        };
        let is_chess960 = setup_key == Some(CHESS960);
        let start = match (fen, setup_key) {
            (None, Some(key)) => return Err(StartError::MissingFen(key)),
            (None | Some("startpos"), _) => Position::new(variant),
            (Some(fen), _) if is_chess960 => FenReader::forgiving().chess960().read(fen)?.0.into(),
            (Some(fen), _) => FenReader::forgiving().read_variant(variant, fen)?.0,
        };
        let game = Self::begin(start, Rules::LICHESS, clock);
        Ok(if is_chess960 {
            game.with_chess960()
        } else {
            game
        })
    }
}
