//! Rules as text. This is a stored form: `docs/formats.md` specifies it.

use alloc::string::{String, ToString};
use core::{fmt, str::FromStr};

use super::{DrawRule, MateTest, Rules, seconds::Seconds};
use crate::winnability::Budget;

/// Why a text does not describe [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text does not start with a preset's name.
    #[error("unknown rules {0:?}: expected fide, fide-online, lichess or home")]
    UnknownPreset(String),
    /// What follows a comma is not a known setting with a value that fits it.
    #[error("{0:?} is no setting of the rules: expected one like repetition=automatic")]
    BadSetting(String),
}

const PRESETS: &Names<Rules> = &[
    ("fide", Rules::FIDE),
    ("fide-online", Rules::FIDE_ONLINE),
    ("lichess", Rules::LICHESS),
    ("home", Rules::HOME),
];
const SWITCH: &Names<bool> = &[("yes", true), ("no", false)];
const DRAW_RULES: &Names<DrawRule> = &[
    ("claimed", DrawRule::Claimed),
    ("automatic", DrawRule::Automatic),
    ("never", DrawRule::Never),
];
const MATE_TESTS: &Names<MateTest> = &[
    ("analysis", MateTest::Analysis),
    ("material", MateTest::Material),
];

type Names<T> = [(&'static str, T)];

fn name_of<T: PartialEq>(names: &Names<T>, value: T) -> Option<&'static str> {
    names
        .iter()
        .find(|(_, other)| *other == value)
        .map(|&(name, _)| name)
}

fn named<T: Copy>(names: &Names<T>, text: &str) -> Option<T> {
    names
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(text.trim()))
        .map(|&(_, value)| value)
}

impl Rules {
    fn settings(&self) -> [(&'static str, Option<String>); 9] {
        let switch = |on| name_of(SWITCH, on).map(String::from);
        let draw_rule = |rule| name_of(DRAW_RULES, rule).map(String::from);
        [
            ("en-passant", switch(self.en_passant())),
            ("repetition", draw_rule(self.repetition())),
            ("fifty-moves", draw_rule(self.fifty_moves())),
            ("pawn-resets-count", switch(self.pawn_resets_count())),
            (
                "mate-test",
                name_of(MATE_TESTS, self.mate_test()).map(String::from),
            ),
            ("resignation-can-draw", switch(self.resignation_can_draw())),
            ("illegal-moves-lose", switch(self.illegal_moves_lose())),
            (
                "time-penalty",
                Some(Seconds(self.time_penalty()).to_string()),
            ),
            ("budget", Some(self.budget().nodes().to_string())),
        ]
    }

    fn with_setting(self, setting: &str) -> Option<Self> {
        let (name, value) = setting.split_once('=')?;
        Some(match name.trim().to_ascii_lowercase().as_str() {
            "en-passant" => self.with_en_passant(named(SWITCH, value)?),
            "repetition" => self.with_repetition(named(DRAW_RULES, value)?),
            "fifty-moves" => self.with_fifty_moves(named(DRAW_RULES, value)?),
            "pawn-resets-count" => self.with_pawn_resets_count(named(SWITCH, value)?),
            "mate-test" => self.with_mate_test(named(MATE_TESTS, value)?),
            "resignation-can-draw" => self.with_resignation_can_draw(named(SWITCH, value)?),
            "illegal-moves-lose" => self.with_illegal_moves_lose(named(SWITCH, value)?),
            "time-penalty" => self.with_time_penalty(value.parse::<Seconds>().ok()?.0),
            "budget" => self.with_budget(Budget::from_nodes(value.trim().parse().ok()?)),
            _ => return None,
        })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = name_of(PRESETS, *self) {
            return f.pad(name);
        }
        f.write_str("fide")?;
        for ((name, value), (_, usual)) in self.settings().into_iter().zip(Self::FIDE.settings()) {
            if value != usual {
                write!(f, ",{name}={}", value.ok_or(fmt::Error)?)?;
            }
        }
        Ok(())
    }
}

/// Reads a preset's name and any settings after it, as in `home,en-passant=yes`, in either case.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut parts = text.split(',');
        let name = parts.next().unwrap_or_default();
        let preset = named(PRESETS, name).ok_or_else(|| RulesError::UnknownPreset(name.into()))?;
        parts.try_fold(preset, |rules, setting| {
            rules
                .with_setting(setting)
                .ok_or_else(|| RulesError::BadSetting(setting.into()))
        })
    }
}
