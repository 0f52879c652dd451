//! Tags for the parts of a `Game` that PGN has no place for. `docs/formats.md` specifies them.

use alloc::{format, string::String, vec::Vec};

use crate::pgn::Tags;
use crate::{
    Color, GameResult,
    game::{Outcome, Reading, Reason, Seconds, TimeControl, TimeControlError},
};

pub(in crate::pgn) const RULES: &str = "SkakiRules";
pub(in crate::pgn) const ENDING: &str = "SkakiEnding";
pub(in crate::pgn) const CLOCK: &str = "SkakiClock";
pub(in crate::pgn) const OFFERS: &str = "SkakiOffers";
pub(in crate::pgn) const ILLEGAL_MOVES: &str = "SkakiIllegalMoves";
pub(in crate::pgn) const TIME_CONTROL: &str = "TimeControl";
/// By colour, for games with time odds, as engine tournaments write them.
pub(in crate::pgn) const OWN_TIME_CONTROL: [&str; 2] = ["WhiteTimeControl", "BlackTimeControl"];

const UNPROVED: &str = "unproved";

impl Tags {
    /// A player's time control, from `WhiteTimeControl` or `BlackTimeControl` or else `TimeControl`;
    /// `None` if that is absent, empty, `?` (unknown) or `-` (untimed).
    ///
    /// # Errors
    ///
    /// The value is anything else but a [`TimeControl`].
    pub fn time_control(&self, player: Color) -> Result<Option<TimeControl>, TimeControlError> {
        let value = self
            .get(OWN_TIME_CONTROL[player.index()])
            .or(self.get(TIME_CONTROL));
        value
            .filter(|value| !["", "?", "-"].contains(&value.trim()))
            .map(str::parse)
            .transpose()
    }
}

pub(in crate::pgn) fn write_ending(outcome: Outcome) -> String {
    let mut text = String::from(outcome.reason().name());
    if let Some(player) = outcome.reason().forfeited_by() {
        text += &format!(" {player}");
    }
    if outcome.is_unproved() {
        text += &format!(" {UNPROVED}");
    }
    text
}

pub(in crate::pgn) fn read_ending(text: &str, result: GameResult) -> Option<Outcome> {
    let outcome = |reason| Outcome::new(result, reason);
    let written = |outcome: &Outcome| {
        write_ending(*outcome)
            .split(' ')
            .eq(text.split_whitespace())
    };
    Reason::ALL
        .into_iter()
        .flat_map(|reason| [outcome(reason), outcome(reason).unproved()])
        .find(written)
}

pub(in crate::pgn) fn write_reading(plies: usize, Reading { banked, used }: Reading) -> String {
    format!(
        "{plies} {} {} {}",
        Seconds(banked[0]),
        Seconds(banked[1]),
        Seconds(used)
    )
}

pub(in crate::pgn) fn read_reading(text: &str) -> Option<(usize, Reading)> {
    let [plies, white, black, used] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let time = |text: &str| text.parse().ok().map(|Seconds(time)| time);
    Some((
        plies.parse().ok()?,
        Reading {
            banked: [time(white)?, time(black)?],
            used: time(used)?,
        },
    ))
}

pub(in crate::pgn) fn write_events(events: &[(usize, Color)]) -> String {
    let entries: Vec<_> = events
        .iter()
        .map(|(plies, player)| format!("{plies} {player}"))
        .collect();
    entries.join(", ")
}

pub(in crate::pgn) fn read_events(text: &str) -> Option<Vec<(usize, Color)>> {
    let read = |entry: &str| {
        let (plies, player) = entry.trim().split_once(' ')?;
        Some((plies.parse().ok()?, player.trim().parse().ok()?))
    };
    text.split(',').map(read).collect()
}
