//! Rules as text. This is a stored form: `docs/formats.md` specifies it.

use alloc::string::{String, ToString};
use core::{fmt, str::FromStr};

use super::{DrawRule, MateTest, Rules};
use crate::{
    Color,
    game::{ClockStart, Seconds},
    winnability::Budget,
};

/// Why a text does not describe [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text does not start with a preset's name.
    #[error(
        "unknown rules {0:?}: expected fide, fide-online, lichess, chess.com, us-chess or home"
    )]
    UnknownPreset(String),
    /// What follows a comma is not a known setting with a value that fits it.
    #[error("{0:?} is no setting of the rules: expected one like repetition=automatic")]
    BadSetting(String),
}

const PRESETS: &Names<Rules> = &[
    ("fide", Rules::FIDE),
    ("fide-online", Rules::FIDE_ONLINE),
    ("lichess", Rules::LICHESS),
    ("chess.com", Rules::CHESS_COM),
    ("us-chess", Rules::US_CHESS),
    ("home", Rules::HOME),
];
const SWITCH: &Names<bool> = &[("yes", true), ("no", false)];
const DRAW_RULES: &Names<DrawRule> = &[
    ("claimed", DrawRule::Claimed),
    ("automatic", DrawRule::Automatic),
    ("never", DrawRule::Never),
    ("claimed-only", DrawRule::ClaimedOnly),
];
const MATE_TESTS: &Names<MateTest> = &[
    ("analysis", MateTest::Analysis),
    ("material", MateTest::Material),
    ("chess.com", MateTest::ChessCom),
    ("us-chess", MateTest::UsChess),
];
const CLOCK_STARTS: &Names<ClockStart> = &ClockStart::NAMES;
const PLAYERS: &Names<Option<Color>> = &[
    ("none", None),
    ("white", Some(Color::White)),
    ("black", Some(Color::Black)),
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

struct Setting {
    name: &'static str,
    get: fn(&Rules) -> Option<String>,
    set: fn(Rules, &str) -> Option<Rules>,
}

macro_rules! choice {
    ($name:literal, $names:ident, $get:ident, $set:ident) => {
        Setting {
            name: $name,
            get: |rules| name_of($names, rules.$get()).map(String::from),
            set: |rules, text| Some(rules.$set(named($names, text)?)),
        }
    };
}

macro_rules! time {
    ($name:literal, $get:ident, $set:ident) => {
        Setting {
            name: $name,
            get: |rules| Some(Seconds(rules.$get()).to_string()),
            set: |rules, text| Some(rules.$set(text.parse::<Seconds>().ok()?.0)),
        }
    };
}

/// In the order in which they are written.
const SETTINGS: &[Setting] = &[
    choice!("en-passant", SWITCH, en_passant, with_en_passant),
    choice!("repetition", DRAW_RULES, repetition, with_repetition),
    choice!("fifty-moves", DRAW_RULES, fifty_moves, with_fifty_moves),
    choice!(
        "pawn-resets-count",
        SWITCH,
        pawn_resets_count,
        with_pawn_resets_count
    ),
    choice!("mate-test", MATE_TESTS, mate_test, with_mate_test),
    choice!(
        "resignation-can-draw",
        SWITCH,
        resignation_can_draw,
        with_resignation_can_draw
    ),
    choice!(
        "illegal-moves-lose",
        SWITCH,
        illegal_moves_lose,
        with_illegal_moves_lose
    ),
    choice!(
        "early-agreement",
        SWITCH,
        early_agreement,
        with_early_agreement
    ),
    choice!(
        "claims-out-of-turn",
        SWITCH,
        claims_out_of_turn,
        with_claims_out_of_turn
    ),
    choice!(
        "offer-can-draw",
        SWITCH,
        offer_can_draw,
        with_offer_can_draw
    ),
    choice!(
        "abandonment-can-draw",
        SWITCH,
        abandonment_can_draw,
        with_abandonment_can_draw
    ),
    choice!(
        "lichess-conventions",
        SWITCH,
        lichess_conventions,
        with_lichess_conventions
    ),
    choice!("clock-start", CLOCK_STARTS, clock_start, with_clock_start),
    choice!("draw-odds", PLAYERS, draw_odds, with_draw_odds),
    time!("time-penalty", time_penalty, with_time_penalty),
    time!(
        "rapid-time-penalty",
        rapid_time_penalty,
        with_rapid_time_penalty
    ),
    Setting {
        name: "budget",
        get: |rules| Some(rules.budget().nodes().to_string()),
        set: |rules, text| Some(rules.with_budget(Budget::from_nodes(text.trim().parse().ok()?))),
    },
];

impl Rules {
    fn with_setting(self, text: &str) -> Option<Self> {
        let (name, value) = text.split_once('=')?;
        let is_named = |setting: &&Setting| setting.name.eq_ignore_ascii_case(name.trim());
        (SETTINGS.iter().find(is_named)?.set)(self, value)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.with_trusted_budget();
        if let Some(name) = name_of(PRESETS, rules) {
            return f.pad(name);
        }
        f.write_str("fide")?;
        // One setting may imply a later one, so each is compared with what the text says so far.
        let mut written = Self::FIDE;
        for Setting { name, get, set } in SETTINGS {
            let value = get(&rules).ok_or(fmt::Error)?;
            if get(&written).as_ref() != Some(&value) {
                write!(f, ",{name}={value}")?;
                written = set(written, &value).ok_or(fmt::Error)?;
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
