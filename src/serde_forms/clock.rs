//! Times, time controls and clocks.

use core::{convert::identity, time::Duration};

use serde::{Deserialize, Serialize};

use super::{as_form, as_text, as_text_or};
use crate::{
    Color,
    game::{Bonus, Clock, Period, Reading, Seconds, TimeControl},
};

const NANOS_PER_SECOND: u32 = 1_000_000_000;

as_text!(Period: "a period of a time control", TimeControl: "a time control");
as_text_or!(Seconds: "seconds such as 300 or 0.25", identity, |text| text.parse().ok(),
    (u64, u32), |Seconds(time)| (time.as_secs(), time.subsec_nanos()),
    |(seconds, nanos)| (nanos < NANOS_PER_SECOND).then(|| Seconds(Duration::new(seconds, nanos))));

#[derive(Serialize, Deserialize)]
#[serde(rename = "Bonus", rename_all = "lowercase")]
enum BonusForm {
    None,
    Increment(Seconds),
    Delay(Seconds),
    Bronstein(Seconds),
    Hourglass,
}

as_form!(Bonus: BonusForm, write_bonus, |form| Ok(read_bonus(form)));

fn write_bonus(bonus: &Bonus) -> BonusForm {
    match *bonus {
        Bonus::None => BonusForm::None,
        Bonus::Increment(time) => BonusForm::Increment(Seconds(time)),
        Bonus::Delay(time) => BonusForm::Delay(Seconds(time)),
        Bonus::Bronstein(time) => BonusForm::Bronstein(Seconds(time)),
        Bonus::Hourglass => BonusForm::Hourglass,
    }
}

fn read_bonus(form: BonusForm) -> Bonus {
    match form {
        BonusForm::None => Bonus::None,
        BonusForm::Increment(Seconds(time)) => Bonus::Increment(time),
        BonusForm::Delay(Seconds(time)) => Bonus::Delay(time),
        BonusForm::Bronstein(Seconds(time)) => Bonus::Bronstein(time),
        BonusForm::Hourglass => Bonus::Hourglass,
    }
}

as_form!(Reading: [Seconds; 3],
    |&Reading { banked: [white, black], used }| [white, black, used].map(Seconds),
    |[white, black, used]| Ok(Reading { banked: [white.0, black.0], used: used.0 }));

#[derive(Serialize, Deserialize)]
#[serde(rename = "Clock", deny_unknown_fields)]
struct ClockForm {
    controls: [TimeControl; 2],
    running: Color,
    presses: u64,
    reading: Reading,
}

as_form!(Clock: ClockForm, write_clock, |form| read_clock(form).ok_or_else(|| "the clock has run past its flag".into()));

fn write_clock(clock: &Clock) -> ClockForm {
    let Clock {
        controls,
        running,
        presses,
        reading,
    } = clock.clone();
    ClockForm {
        controls,
        running,
        presses,
        reading,
    }
}

fn read_clock(
    ClockForm {
        controls,
        running,
        presses,
        reading,
    }: ClockForm,
) -> Option<Clock> {
    Some(Clock {
        controls,
        running,
        presses,
        reading,
    })
    .filter(Clock::is_sound)
}
