//! The rule sets, and what each means by "cannot mate".

mod mate_test;
#[expect(clippy::module_inception, reason = "a type is in the file of its name")]
mod rules;
mod text;

pub use mate_test::MateTest;
pub use rules::{DrawRule, Rules};
pub use text::RulesError;
