//! Times, time controls and clocks.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{convert::identity, fmt, time::Duration};

use serde::{Deserialize, Serialize};

use super::{as_form, as_long_text, as_name, as_text_or, require};
use crate::{
    ByColor, Color,
    game::{
        Bonus, Clock, ClockMode, ClockStart, Period, Reading, Seconds, Speed, TimeControl,
        UnknownTime, respell_stored,
    },
};

const NANOS_PER_SECOND: u32 = 1_000_000_000;

as_text_or!(Speed: "a speed, such as blitz", identity, |text| text.parse().ok(),
    u8, |speed| speed as u8, |index| Some(Speed::NAMES.get(usize::from(index))?.1));
as_name!(ClockStart: "at-once, with-increment or after-first-moves",
    "at-once" => AtOnce, "with-increment" => WithIncrement, "after-first-moves" => AfterFirstMoves);
as_name!(UnknownTime: "used, left or both", "used" => Used, "left" => Left, "both" => Both);
as_long_text!(Period: "a period of a time control", period_text, |text| respell_stored(text).parse());
as_long_text!(TimeControl: "a time control",
    |control| Vec::from_iter(control.periods().iter().map(period_text)).join(":"),
    |text| respell_stored(text).parse());
as_text_or!(Seconds: "seconds such as 300 or 0.25", identity, |text| text.parse().ok(),
    (u64, u32), |Seconds(time)| (time.as_secs(), time.subsec_nanos()),
    |(seconds, nanos)| (nanos < NANOS_PER_SECOND).then(|| Seconds(Duration::new(seconds, nanos))));

/// As it prints, but an hourglass has each player's time after its `*`, as it has had from the first release.
fn period_text(period: &Period) -> String {
    if period.bonus() != Bonus::Hourglass {
        return period.to_string();
    }
    let moves = period.moves().map(|moves| format!("{moves}/"));
    format!("{}*{}", moves.unwrap_or_default(), Seconds(period.time()))
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Bonus", rename_all = "lowercase")]
enum BonusForm {
    None,
    Increment(Seconds),
    Delay(Seconds),
    Bronstein(Seconds),
    Hourglass,
    #[serde(rename = "per-move")]
    PerMove,
}

as_form!(Bonus: BonusForm, write_bonus, |form| Ok(read_bonus(form)));

fn write_bonus(bonus: &Bonus) -> BonusForm {
    match *bonus {
        Bonus::None => BonusForm::None,
        Bonus::Increment(time) => BonusForm::Increment(Seconds(time)),
        Bonus::Delay(time) => BonusForm::Delay(Seconds(time)),
        Bonus::Bronstein(time) => BonusForm::Bronstein(Seconds(time)),
        Bonus::Hourglass => BonusForm::Hourglass,
        Bonus::PerMove => BonusForm::PerMove,
    }
}

fn read_bonus(form: BonusForm) -> Bonus {
    match form {
        BonusForm::None => Bonus::None,
        BonusForm::Increment(Seconds(time)) => Bonus::Increment(time),
        BonusForm::Delay(Seconds(time)) => Bonus::Delay(time),
        BonusForm::Bronstein(Seconds(time)) => Bonus::Bronstein(time),
        BonusForm::Hourglass => Bonus::Hourglass,
        BonusForm::PerMove => Bonus::PerMove,
    }
}

as_form!(Reading: [Seconds; 3],
    |&Reading { banked: ByColor { white, black }, used }| [white, black, used].map(Seconds),
    |[white, black, used]| Ok(Reading { banked: ByColor::new(white.0, black.0), used: used.0 }));

/// The running player and the clock's mode share a field, since a clock's form has no version and
/// cannot grow. In the usual mode it is a plain `Color`.
#[derive(Clone, Copy)]
struct Running(Color, ClockMode);

as_text_or!(Running: "the running player, and any mode of the clock", identity, Running::parse,
    u8, Running::pack, Running::unpack);

/// The bits are the colour, the mode's flags, and from here on its start.
const START_SHIFT: usize = 4;

impl Running {
    fn parse(text: &str) -> Option<Self> {
        Some(match text.trim().split_once(' ') {
            Some((player, mode)) => Self(player.parse().ok()?, ClockMode::parse(mode)?),
            None => Self(text.parse().ok()?, ClockMode::default()),
        })
    }

    fn pack(self) -> u8 {
        let flags = (1..).zip(self.1.flags());
        let flags = flags.fold(0, |bits, (bit, is_set)| bits | u8::from(is_set) << bit);
        self.0.index() as u8 | flags | (self.1.start as u8) << START_SHIFT
    }

    fn unpack(bits: u8) -> Option<Self> {
        let &(_, start) = ClockStart::NAMES.get(usize::from(bits) >> START_SHIFT)?;
        let mode = ClockMode::new(start, [1, 2, 3].map(|bit| bits >> bit & 1 == 1));
        Some(Self(Color::ALL[usize::from(bits & 1)], mode))
    }
}

impl fmt::Display for Running {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(player, mode) if mode == ClockMode::default() => write!(f, "{player}"),
            Self(player, mode) => write!(f, "{player} {mode}"),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Clock", deny_unknown_fields)]
struct ClockForm {
    controls: [TimeControl; 2],
    running: Running,
    presses: u64,
    reading: Reading,
}

as_form!(Clock: ClockForm, write_clock, read_clock);

fn write_clock(clock: &Clock) -> ClockForm {
    ClockForm {
        controls: clock.controls.clone().into(),
        running: Running(clock.running, clock.mode),
        presses: clock.presses,
        reading: clock.reading,
    }
}

fn read_clock(form: ClockForm) -> Result<Clock, String> {
    let clock = Clock {
        controls: form.controls.into(),
        mode: form.running.1,
        running: form.running.0,
        presses: form.presses,
        reading: form.reading,
        has_default_start: false,
    };
    require(clock.is_sound(), "the clock has run past its flag").map(|()| clock)
}
