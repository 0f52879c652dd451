//! The `Termination` tag, and what it and the result say of how a game ended.

use crate::{
    Color, GameResult, Playable,
    game::{Ground, Outcome, Reason, Scoresheet},
    pgn::GameTree,
};

pub(in crate::pgn) const TAG: &str = "Termination";
/// With no result, this is a game that was aborted.
pub(super) const ABANDONED: &str = "abandoned";

/// The standard's values that state a ground.
const GROUNDS: [(&str, Ground); 4] = [
    (ABANDONED, Ground::Abandonment),
    ("rules infraction", Ground::Infraction),
    ("emergency", Ground::Emergency),
    ("death", Ground::Death),
];
/// cutechess's words for the same.
const OTHER_GROUNDS: [(&str, Ground); 2] = [
    ("stalled connection", Ground::Abandonment),
    ("illegal move", Ground::Infraction),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::pgn) enum Termination {
    /// On the board, by resignation or by agreement; also if there is no tag.
    Normal,
    TimeForfeit,
    /// Abandonment, adjudication, an infraction and the like, for which the rules have no say.
    Other(Option<Ground>),
}

impl Termination {
    /// Reads the standard's values in any case, and the sentences of chess.com and some engines' hosts.
    pub(in crate::pgn) fn read(value: Option<&str>) -> Self {
        Self::of_bytes(value.unwrap_or_default().as_bytes())
    }

    pub(super) fn of_bytes(value: &[u8]) -> Self {
        let mut text = value.trim_ascii();
        while let [sentence @ .., b'.'] = text {
            text = sentence;
        }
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
            let mut grounds = GROUNDS.into_iter().chain(OTHER_GROUNDS);
            let stated = grounds.find(|&(value, _)| ends_with(value));
            Self::Other(stated.map(|(_, ground)| ground))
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

    /// The likeliest reason why the game stopped, when the position did not end it.
    pub(super) fn reason<P: Playable>(
        self,
        recorded: Option<GameResult>,
        sheet: &Scoresheet<P>,
    ) -> Option<Reason> {
        if let Some(player) = self.flagged(recorded, sheet.board().turn()) {
            return Some(Reason::Timeout(player));
        }
        Some(match (self, recorded?.winner()) {
            (Self::Normal, Some(winner)) => Reason::Resignation(!winner),
            (Self::Normal, None) => {
                let agreement = sheet.may_agree().then_some(Reason::Agreement);
                let claim = sheet.grounds_for_claims().reason();
                claim.or(agreement).unwrap_or(Reason::Decision)
            }
            _ => Reason::Decision,
        })
    }

    /// The outcome for that [`reason`](Self::reason). A forfeit is judged by the rules, which may take the full analysis.
    pub(super) fn outcome<P: Playable>(
        self,
        recorded: Option<GameResult>,
        sheet: &Scoresheet<P>,
    ) -> Option<Outcome> {
        let (reason, rules) = (self.reason(recorded, sheet)?, sheet.rules());
        Some(rules.score(match (reason.forfeited_by(), self) {
            (Some(player), _) => rules.read_time_forfeit(sheet.forfeit(player, reason), recorded),
            (None, Self::Other(Some(ground))) => Outcome::decided(recorded?, ground),
            (None, _) => Outcome::new(recorded?, reason),
        }))
    }
}

/// Whether [`value_for`] gives it. The sites' own values have capitals, or are sentences.
pub(super) fn is_ours(value: &str) -> bool {
    ["unterminated", "time forfeit", "adjudication", "normal"].contains(&value)
        || GROUNDS.iter().any(|&(other, _)| other == value)
}

/// The standard's value for a game with this outcome.
pub(super) fn value_for(outcome: Option<Outcome>) -> &'static str {
    let of_ground = |ground| {
        let stated = GROUNDS
            .into_iter()
            .find(|&(_, other)| Some(other) == ground);
        stated.map_or("adjudication", |(value, _)| value)
    };
    match outcome.map(Outcome::reason) {
        None => "unterminated",
        Some(Reason::Timeout(_)) => "time forfeit",
        Some(Reason::IllegalMoves(_)) => of_ground(Some(Ground::Infraction)),
        Some(Reason::Decision) => of_ground(outcome.and_then(Outcome::ground)),
        Some(_) => "normal",
    }
}

/// Whether the recorded loser lost on time, and yet made the last move: fastchess records the move that came too late.
/// It says so in the `Termination` tag, and in the last comment.
pub(super) fn ends_with_late_move<P: Playable>(game: &GameTree<P>) -> bool {
    let last = game.end();
    let comments = &last.annotations().comments;
    last.mv().is_some()
        && game.result().and_then(GameResult::winner) == Some(last.board().turn())
        && (Termination::read(game.tags().get(TAG)) == Termination::TimeForfeit
            || comments
                .iter()
                .any(|comment| comment.as_str().contains("loses on time")))
}
