use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use super::words::{EMPTY, Text, Words, harmless};

/// A setting that an engine declares with `option`.
///
/// ```
/// use skaki::uci::{EngineOption, OptionKind};
///
/// let hash = EngineOption::new("Hash", OptionKind::Spin { default: 16, min: 1, max: 1024 });
/// assert_eq!(hash.to_string(), "option name Hash type spin default 16 min 1 max 1024");
/// assert!(hash.is_named("hash"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EngineOption {
    name: String,
    kind: OptionKind,
    /// The default is the text `<empty>`. Other engines would take that for a file's name.
    spells_empty: bool,
}

/// What values an option takes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OptionKind {
    /// `true` or `false`.
    Check {
        /// The value at the start.
        default: bool,
    },
    /// A whole number.
    Spin {
        /// The value at the start.
        default: i64,
        /// The least value.
        min: i64,
        /// The greatest value.
        max: i64,
    },
    /// One of some texts.
    Combo {
        /// The value at the start.
        default: String,
        /// The texts.
        choices: Vec<String>,
    },
    /// An action, with no value.
    Button,
    /// Any text.
    String {
        /// The value at the start. `<empty>` reads as the empty text.
        default: String,
    },
    /// All that follows `type` in a declaration that is not understood. Any value may be set.
    Unknown(String),
}

impl EngineOption {
    /// The option of this name and kind.
    #[must_use]
    pub fn new(name: &str, kind: OptionKind) -> Self {
        Self {
            name: Words::within(name).text(),
            spells_empty: matches!(&kind, OptionKind::String { default } if default.is_empty()),
            kind,
        }
    }

    /// The name, which may have spaces.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether this is the option's name, whatever the case and the spacing.
    #[must_use]
    pub fn is_named(&self, name: &str) -> bool {
        let (mut own, mut other) = (Words::within(&self.name), Words::within(name));
        own.all(|own| {
            other
                .next()
                .is_some_and(|other| own.eq_ignore_ascii_case(other))
        }) && other.next().is_none()
    }

    /// What values it takes.
    #[must_use]
    pub fn kind(&self) -> &OptionKind {
        &self.kind
    }

    /// `value` as the engine spells it, if the option takes it.
    pub(super) fn spell(&self, value: &str) -> Option<String> {
        if value.chars().any(|c| harmless(c) != c) {
            return None;
        }
        match (&self.kind, value.trim_ascii()) {
            (OptionKind::Check { .. }, value) => boolean(value).map(|value| value.to_string()),
            (&OptionKind::Spin { min, max, .. }, value) => {
                let number = value
                    .parse()
                    .ok()
                    .filter(|number| (min..=max).contains(number));
                number.map(|number: i64| number.to_string())
            }
            (OptionKind::Combo { choices, .. }, value) => choices
                .iter()
                .find(|choice| choice.eq_ignore_ascii_case(value))
                .cloned(),
            (OptionKind::Button, value) => value.is_empty().then(String::new),
            (_, "") if self.spells_empty => Some(EMPTY.into()),
            (_, value) => Some(value.into()),
        }
    }

    /// The value at the start, for the kinds that `UCI_Chess960` and `UCI_Variant` have.
    pub(super) fn default(&self) -> Option<String> {
        match &self.kind {
            OptionKind::Check { default } => Some(default.to_string()),
            OptionKind::Combo { default, .. } | OptionKind::String { default } => {
                Some(default.clone())
            }
            _ => None,
        }
    }

    pub(super) fn read(mut words: Words<'_>) -> Option<Self> {
        words.keyword("name")?;
        // The name itself may hold the word `type`.
        let is_kind = |word| matches!(word, "check" | "spin" | "combo" | "button" | "string");
        let (name, rest) = words
            .split_where(|word, mut rest| word == "type" && rest.next().is_some_and(is_kind))
            .or_else(|| words.split_where(|word, _| word == "type"))?;
        let kind = OptionKind::read(rest).unwrap_or_else(|| OptionKind::Unknown(rest.text()));
        let mut option = Self::new(&name.text(), kind);
        option.spells_empty &= rest.last() == Some(EMPTY);
        Some(option)
    }
}

fn boolean(word: &str) -> Option<bool> {
    word.to_ascii_lowercase().parse().ok()
}

impl OptionKind {
    fn read(mut words: Words<'_>) -> Option<Self> {
        let kind = words.next()?;
        let field = |keyword| words.split(keyword).1;
        let number = |mut words: Words<'_>| words.next()?.parse().ok();
        Some(match kind {
            "button" => Self::Button,
            "check" => Self::Check {
                default: boolean(field("default")?.next()?)?,
            },
            "spin" => Self::Spin {
                default: number(field("default")?)?,
                min: field("min").map_or(Some(i64::MIN), number)?,
                max: field("max").map_or(Some(i64::MAX), number)?,
            },
            "string" => Self::String {
                default: field("default").map(Words::value).unwrap_or_default(),
            },
            "combo" => {
                let (mut default, mut choices) = (None, Vec::new());
                while let Some(keyword) = words.next() {
                    let text = words
                        .until(|word| word == "var" || word == "default")
                        .value();
                    match keyword {
                        "var" => choices.push(text),
                        "default" => default = Some(text),
                        _ => return None,
                    }
                }
                Self::Combo {
                    default: default?,
                    choices,
                }
            }
            _ => return None,
        })
    }
}

/// In words, for a message: `a whole number from 1 to 500`.
impl fmt::Display for OptionKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Check { .. } => f.write_str("true or false"),
            Self::Spin { min, max, .. } => write!(f, "a whole number from {min} to {max}"),
            Self::Combo { choices, .. } => write!(f, "one of{}", Text(&choices.join(", "))),
            Self::Button => f.write_str("no value"),
            Self::String { .. } | Self::Unknown(_) => f.write_str("one line of text"),
        }
    }
}

impl fmt::Display for EngineOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "option name{} type", Text(&self.name))?;
        match &self.kind {
            OptionKind::Check { default } => write!(f, " check default {default}"),
            OptionKind::Spin { default, min, max } => {
                write!(f, " spin default {default} min {min} max {max}")
            }
            OptionKind::Combo { default, choices } => {
                write!(f, " combo default{}", Text(default))?;
                choices
                    .iter()
                    .try_for_each(|choice| write!(f, " var{}", Text(choice)))
            }
            OptionKind::Button => f.write_str(" button"),
            OptionKind::String { .. } if self.spells_empty => write!(f, " string default {EMPTY}"),
            OptionKind::String { default } => write!(f, " string default{}", Text(default)),
            OptionKind::Unknown(text) => Text(text).fmt(f),
        }
    }
}
