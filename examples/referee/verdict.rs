//! What the rules say about a game, and whether its recorded result agrees.

use std::str::FromStr;

use skaki::{
    Outcome, Playable, Rules,
    game::{Ground, RulesError},
    pgn::{Error, Event, Judge, Replay},
};

#[derive(Clone, Copy)]
pub(crate) enum RuleChoice {
    Fixed(Rules),
    Auto,
}

impl RuleChoice {
    pub(crate) fn judge(self) -> Judge {
        match self {
            Self::Fixed(rules) => Judge::new(rules),
            Self::Auto => Judge::auto(),
        }
    }
}

impl FromStr for RuleChoice {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        if text.eq_ignore_ascii_case("auto") {
            Ok(Self::Auto)
        } else {
            text.parse().map(Self::Fixed)
        }
    }
}

pub(crate) struct Verdict<P> {
    pub(crate) plies: usize,
    pub(crate) end: P,
    /// How the game ended by the rules, if they say.
    pub(crate) ruling: Option<Outcome>,
    /// The ruling, if it contradicts the recorded result.
    pub(crate) correction: Option<Outcome>,
}

impl<P: Playable> Verdict<P> {
    /// Checks every move, in variations too. With no judge, the rules say nothing.
    pub(crate) fn new(
        judge: Option<&mut Judge>,
        replay: &mut Replay<'_, P>,
    ) -> Result<Self, Error> {
        let Some(judge) = judge else {
            return Ok(Self {
                plies: count_plies(replay)?,
                end: *replay.board(),
                ruling: None,
                correction: None,
            });
        };
        let verdict = judge.check_replay(replay)?;
        Ok(Self {
            plies: verdict.plies(),
            end: *verdict.board(),
            ruling: verdict.outcome().or(verdict.correction()),
            correction: verdict.correction(),
        })
    }

    pub(crate) fn reason(&self) -> &'static str {
        match self.ruling {
            None => "none",
            // Lichess tags a draw that is claimed against an absent player as a time forfeit.
            Some(ruling) if ruling.ground() == Some(Ground::Abandonment) => "timeout",
            Some(ruling) => ruling.reason().name(),
        }
    }
}

fn count_plies(replay: &mut Replay<'_, impl Playable>) -> Result<usize, Error> {
    let mut plies = 0;
    while let Some(event) = replay.next() {
        let is_ply = matches!(event?, Event::Move(_) | Event::NullMove);
        plies += usize::from(is_ply && replay.depth() == 0);
    }
    Ok(plies)
}
