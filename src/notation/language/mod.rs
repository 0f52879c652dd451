//! The letters that other languages use in algebraic notation.

mod custom;
mod letter;
mod script;
mod value;

pub use custom::LanguageError;
pub(super) use script::Script;
pub use value::Language;
