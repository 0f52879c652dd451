use super::Outcome;
use crate::{
    Color, IllegalMove,
    notation::{SanError, UciError},
};

/// Why a game refused a move. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over ({0})")]
    GameOver(Outcome),
    /// The move is illegal, however it was given: as a [`Move`](crate::Move), squares, SAN or UCI.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The SAN is malformed or ambiguous.
    #[error(transparent)]
    San(SanError),
    /// The UCI text is malformed.
    #[error(transparent)]
    Uci(UciError),
    /// The game was called off.
    #[error("the game was aborted")]
    Aborted,
}

impl From<SanError> for MoveError {
    fn from(error: SanError) -> Self {
        match error {
            SanError::Illegal(reason) => Self::Illegal(reason),
            _ => Self::San(error),
        }
    }
}

impl From<UciError> for MoveError {
    fn from(error: UciError) -> Self {
        match error {
            UciError::Illegal(reason) => Self::Illegal(reason),
            _ => Self::Uci(error),
        }
    }
}

/// Why a game refused an action. Nothing has changed.
///
/// A [`MoveError`] converts into it, so one handler can use `?` on moves and all other actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The game has ended.
    #[error("the game is over ({0})")]
    GameOver(Outcome),
    /// This player is not to move, and so can neither move nor claim a draw.
    #[error("it is not {0}'s turn")]
    NotToMove(Color),
    /// The rules let no draw be claimed.
    #[error("these rules have no draws by claim")]
    NoClaimsInRules,
    /// The claim is wrong.
    #[error(
        "no draw can be claimed: this is occurrence {repetitions} of the position (3 are needed), and the count of plies without progress is {quiet_plies} (100 are needed)"
    )]
    WrongClaim {
        /// How often the position has occurred, after the declared move if there is one.
        repetitions: u32,
        /// The plies that count towards fifty moves, likewise.
        quiet_plies: u32,
    },
    /// A move is illegal or cannot be read. It never holds [`MoveError::GameOver`] or [`MoveError::Aborted`].
    #[error(transparent)]
    Move(MoveError),
    /// This player answered an offer that the opponent has not made, or that has lapsed.
    #[error("{0} has no draw offer to answer")]
    NoOffer(Color),
    /// This player's offer already stands.
    #[error("{0} has already offered a draw")]
    AlreadyOffered(Color),
    /// A draw was to be agreed before both players had moved.
    #[error("a draw can be agreed only after each player has made a move")]
    TooEarlyToAgree,
    /// The game is untimed.
    #[error("the game has no clock")]
    NoClock,
    /// No move has been played, or too few for this player to ask for a takeback.
    #[error("there is no move to take back")]
    NothingToTakeBack,
    /// The game was called off.
    #[error("the game was aborted")]
    Aborted,
    /// This player answered a takeback that the opponent has not asked for, or that has lapsed.
    #[error("{0} has no takeback offer to answer")]
    NoTakebackOffer(Color),
    /// This player has asked for a takeback, and has had no answer yet.
    #[error("{0} has already asked for a takeback")]
    AlreadyAskedTakeback(Color),
    /// This player is too late, has gone berserk already, or has a time control that does not allow it.
    #[error(
        "{0} cannot go berserk: that is done once, at the game's start, and needs a time control of one period, with time to give up and at most an increment"
    )]
    CannotBerserk(Color),
}

impl From<MoveError> for ActionError {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::GameOver(outcome) => Self::GameOver(outcome),
            MoveError::Aborted => Self::Aborted,
            _ => Self::Move(error),
        }
    }
}
