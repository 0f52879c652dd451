//! The `Termination` tag, and what it and the result say of how a game ended.

use crate::{
    Color, GameResult,
    game::{Game, Outcome, Reason},
};

pub(in crate::pgn) const TAG: &str = "Termination";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::pgn) enum Termination {
    /// On the board, by resignation or by agreement; also if there is no tag.
    Normal,
    TimeForfeit,
    /// Abandonment, adjudication, an infraction and the like, for which the rules have no say.
    Other,
}

impl Termination {
    /// Reads the standard's values in any case, and the sentences of chess.com and some engines' hosts.
    pub(in crate::pgn) fn read(value: Option<&str>) -> Self {
        let text = value
            .unwrap_or_default()
            .trim()
            .trim_end_matches('.')
            .as_bytes();
        let is = |word: &str| text.eq_ignore_ascii_case(word.as_bytes());
        let ends_with = |end: &str| {
            let start = text.len().checked_sub(end.len());
            start.is_some_and(|start| text[start..].eq_ignore_ascii_case(end.as_bytes()))
        };
        let flags = [
            "time forfeit",
            " on time",
            " by timeout vs insufficient material",
        ];
        let ordinary = [
            " resignation",
            " agreement",
            " repetition",
            " 50-move rule",
            "insufficient material",
        ];
        if ["time", "timeout", "time-forfeit", "time_forfeit"]
            .into_iter()
            .any(is)
            || flags.into_iter().any(ends_with)
        {
            Self::TimeForfeit
        } else if ["", "?", "normal", "unknown", "unterminated"]
            .into_iter()
            .any(is)
            || ordinary.into_iter().any(ends_with)
        {
            Self::Normal
        } else {
            Self::Other
        }
    }

    /// The player whose flag fell, if one did: the recorded loser, or else the player to move.
    pub(in crate::pgn) fn flagged(
        self,
        recorded: Option<GameResult>,
        turn: Color,
    ) -> Option<Color> {
        let loser = recorded.and_then(GameResult::winner).map(Color::opponent);
        (self == Self::TimeForfeit).then_some(loser.unwrap_or(turn))
    }

    /// The likeliest reason why `game` stopped, when the position did not end it.
    pub(in crate::pgn) fn reason(
        self,
        recorded: Option<GameResult>,
        game: &Game,
    ) -> Option<Reason> {
        if let Some(player) = self.flagged(recorded, game.turn()) {
            return Some(Reason::Timeout(player));
        }
        Some(match (self, recorded?.winner()) {
            (Self::Normal, Some(winner)) => Reason::Resignation(!winner),
            (Self::Normal, None) => {
                let agreement = game.may_agree().then_some(Reason::Agreement);
                game.sheet
                    .grounds_for_claims()
                    .reason()
                    .or(agreement)
                    .unwrap_or(Reason::Decision)
            }
            _ => Reason::Decision,
        })
    }
}

/// The standard's value for a game that stands so.
pub(in crate::pgn) fn value_for(outcome: Option<Outcome>) -> &'static str {
    match outcome.map(Outcome::reason) {
        None => "unterminated",
        Some(Reason::Timeout(_)) => "time forfeit",
        Some(Reason::IllegalMoves(_)) => "rules infraction",
        Some(Reason::Decision) => "adjudication",
        Some(_) => "normal",
    }
}
