//! A [`Setup`], which may hold anything, and what it takes to become a board.

mod chess960;
mod faults;
mod validate;
mod value;

pub use faults::Faults;
pub use validate::SetupError;
pub use value::Setup;
