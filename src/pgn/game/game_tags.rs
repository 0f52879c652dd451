//! Tags for the parts of a `Game` that PGN has no place for. `docs/formats.md` specifies them.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt::Display, time::Duration};

use super::termination;
use crate::pgn::{RawGame, Tags, values::setup};
use crate::{
    ByColor, Color, GameResult, Playable,
    game::{
        Bonus, Ground, MoveTime, Outcome, Period, Reading, Reason, Rules, RulesError, Seconds,
        TimeControl, TimeControlError, respell_stored,
    },
    notation::FenReader,
};

pub(super) const RULES: &str = "SkakiRules";
pub(super) const ENDING: &str = "SkakiEnding";
pub(super) const CLOCK: &str = "SkakiClock";
pub(super) const CLOCK_MODE: &str = "SkakiClockMode";
pub(super) const MOVES: &str = "SkakiMoves";
pub(super) const TAKEBACK: &str = "SkakiTakeback";
pub(super) const OFFERS: &str = "SkakiOffers";
pub(super) const ILLEGAL_MOVES: &str = "SkakiIllegalMoves";
pub(super) const TIME_CONTROL: &str = "TimeControl";
/// For games with time odds, as engine tournaments write them.
pub(super) const OWN_TIME_CONTROL: ByColor<&str> =
    ByColor::new("WhiteTimeControl", "BlackTimeControl");

/// What [`Game::to_pgn`](crate::Game::to_pgn) begins with, before the result.
pub(super) const UNKNOWN_ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

const UNKNOWN_TIME: &str = "?";
const UNPROVED: &str = "unproved";
const BY_DRAW_ODDS: &str = "draw-odds";
const NO_CONTROL: [&str; 4] = ["", "?", "-", "inf"];

impl<P: Playable> RawGame<'_, P> {
    /// A player's time control, as [`Tags::time_control`] reads it; `None` if it is unknown or the game is untimed.
    ///
    /// # Errors
    ///
    /// The tag's value is not a [`TimeControl`].
    pub fn time_control(&self, player: Color) -> Result<Option<TimeControl>, TimeControlError> {
        Tags::of(self).time_control(player)
    }
}

impl Tags {
    /// A player's time control, from `WhiteTimeControl` or `BlackTimeControl` or else `TimeControl`;
    /// `None` if that is absent, empty, `?` (unknown), or `-` or `inf` (untimed).
    ///
    /// In a game whose `Site` is chess.com, `1/259200` is time [per move](Bonus::PerMove), which does not pile up.
    ///
    /// # Errors
    ///
    /// The value is anything else but a [`TimeControl`].
    pub fn time_control(&self, player: Color) -> Result<Option<TimeControl>, TimeControlError> {
        let value = self
            .get(OWN_TIME_CONTROL[player])
            .or(self.get(TIME_CONTROL));
        let Some(value) = value.filter(|value| !NO_CONTROL.contains(&value.trim())) else {
            return Ok(None);
        };
        // Release 0.1.0 wrote `SkakiClock` with every hourglass, and later ones add `SkakiClockMode`.
        let control: TimeControl = if self.get(CLOCK).is_some() && self.get(CLOCK_MODE).is_none() {
            respell_stored(value).parse()?
        } else {
            value.parse()?
        };
        Ok(Some(match *control.periods() {
            [period]
                if period == Period::new(period.time()).with_moves(1)
                    && self.is_from_chess_com() =>
            {
                Period::new(period.time()).with_bonus(Bonus::PerMove).into()
            }
            _ => control,
        }))
    }

    pub(super) fn name_chess960(&self) -> bool {
        let usual = FenReader::forgiving();
        setup::fen_reader(usual, self.get("Variant")) != usual
    }

    /// Whether chess.com wrote the game. A game that we wrote may have been given its `Site` too.
    pub(super) fn is_from_chess_com(&self) -> bool {
        if self.get(termination::TAG).is_some_and(termination::is_ours) {
            return false;
        }
        let site = self.get("Site").unwrap_or_default().to_ascii_lowercase();
        site.split(['/', ' '])
            .any(|part| matches!(part, "chess.com" | "www.chess.com"))
    }

    /// Whether [`Game::to_pgn`](crate::Game::to_pgn) may have written these tags, whatever `Site` and `Date` they were given since.
    pub(super) fn may_be_ours(&self) -> bool {
        self.get(termination::TAG).is_some_and(termination::is_ours)
            && UNKNOWN_ROSTER
                .iter()
                .all(|(name, _)| self.get(name).is_some())
    }

    /// The rules that [`Game::to_pgn`](crate::Game::to_pgn) recorded, with at most the default budget.
    pub(super) fn rules(&self) -> Result<Option<Rules>, RulesError> {
        let rules = self.get(RULES).map(str::parse).transpose()?;
        Ok(rules.map(Rules::cap_budget))
    }
}

/// The rules of a game of ours that names none.
pub(super) fn usual_rules(start: &impl Playable) -> Rules {
    match start.as_standard() {
        Some(_) => Rules::FIDE,
        None => Rules::LICHESS,
    }
}

pub(super) fn write_ending(outcome: Outcome) -> String {
    let player = outcome
        .reason()
        .forfeited_by()
        .map(|player| format!("{player}"));
    let words = [
        Some(outcome.reason().name()),
        player.as_deref(),
        outcome.ground().map(Ground::name),
        outcome.is_unproved().then_some(UNPROVED),
        outcome.is_by_draw_odds().then_some(BY_DRAW_ODDS),
    ];
    Vec::from_iter(words.into_iter().flatten()).join(" ")
}

/// `None` unless it is an ending with this result that the moves may leave untold.
pub(super) fn read_ending(text: &str, result: GameResult) -> Option<Outcome> {
    let scored = |result| {
        let untold = Reason::STANDARD
            .into_iter()
            .filter(|reason| !matches!(reason, Reason::Checkmate | Reason::Stalemate));
        untold
            .map(move |reason| Outcome::new(result, reason))
            .chain(Ground::ALL.map(|ground| Outcome::decided(result, ground)))
    };
    let by_odds = |draw: Outcome| Some(draw.by_draw_odds(result.winner()?));
    let is_written = |outcome| write_ending(outcome).split(' ').eq(text.split_whitespace());
    scored(result)
        .chain(scored(result).map(Outcome::unproved))
        .chain(scored(GameResult::Draw).filter_map(by_odds))
        .find(|&outcome| outcome.is_coherent() && is_written(outcome))
}

pub(super) fn write_reading(plies: usize, Reading { banked, used }: Reading) -> String {
    format!(
        "{plies} {} {} {}",
        Seconds(banked.white),
        Seconds(banked.black),
        Seconds(used)
    )
}

pub(super) fn read_reading(text: &str) -> Option<(usize, Reading)> {
    let [plies, white, black, used] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let time = |text: &str| text.parse().ok().map(|Seconds(time)| time);
    Some((
        plies.parse().ok()?,
        Reading {
            banked: ByColor::new(time(white)?, time(black)?),
            used: time(used)?,
        },
    ))
}

pub(super) fn write_events(events: &[(usize, Color)]) -> String {
    let entries: Vec<_> = events
        .iter()
        .map(|(plies, player)| format!("{plies} {player}"))
        .collect();
    entries.join(", ")
}

pub(super) fn read_events(text: &str) -> Option<Vec<(usize, Color)>> {
    let read = |entry: &str| {
        let (plies, player) = entry.trim().split_once(' ')?;
        Some((plies.parse().ok()?, player.trim().parse().ok()?))
    };
    text.split(',').map(read).collect()
}

pub(super) fn write_moves(moves: impl Iterator<Item = (impl Display, MoveTime)>) -> String {
    let text =
        |time: Option<Duration>| time.map_or(UNKNOWN_TIME.into(), |time| Seconds(time).to_string());
    let entries = moves.map(|(mv, time)| match time {
        MoveTime {
            left: None,
            used: None,
        } => mv.to_string(),
        MoveTime { left, used } => format!("{mv} {} {}", text(left), text(used)),
    });
    Vec::from_iter(entries).join(", ")
}

/// Each move's UCI text and time.
pub(super) fn read_moves(text: &str) -> Option<Vec<(&str, MoveTime)>> {
    let time = |text: &str| match text {
        UNKNOWN_TIME => Some(None),
        _ => text.parse().ok().map(|Seconds(time)| Some(time)),
    };
    let read = |entry| match Vec::from_iter(str::split_whitespace(entry))[..] {
        [mv] => Some((mv, MoveTime::default())),
        [mv, left, used] => Some((
            mv,
            MoveTime {
                left: time(left)?,
                used: time(used)?,
            },
        )),
        _ => None,
    };
    text.split(',').map(read).collect()
}
