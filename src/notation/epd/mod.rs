//! Extended Position Description: a position with named operations, one record a line.

mod error;
mod operands;
mod read;
mod read_operands;
mod record;
mod tokens;

pub use error::{EpdError, EpdErrorKind, OperationError};
pub use operands::Operands;
pub use record::Epd;
