use core::fmt;

use crate::board::SetupError;

/// Why bytes are not a packed position, or packed or compressed moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UnpackError {
    /// The first byte is that of another form, of a later version, or of something else.
    UnknownFormat {
        /// That byte.
        found: u8,
        /// The first byte of the form that was asked for.
        expected: u8,
    },
    /// The first byte is not that of compressed moves, but of a packed form, a later version or something else.
    NotCompressed {
        /// That byte.
        found: u8,
    },
    /// The bytes end too soon.
    Truncated {
        /// How many there are.
        len: usize,
    },
    /// More bytes follow the end.
    TrailingBytes {
        /// The place of the first byte too many.
        offset: usize,
    },
    /// The bytes were changed, or they are moves that were packed from another starting position.
    /// Compressed moves that are cut short give this error too.
    WrongChecksum,
    /// A byte of a position has no meaning in its place.
    InvalidByte {
        /// Its place.
        offset: usize,
    },
    /// The position cannot be played.
    Unplayable(SetupError),
    /// A move's code names no legal move.
    InvalidMove {
        /// The place of the code.
        offset: usize,
    },
}

impl fmt::Display for UnpackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownFormat { found, expected } => write!(
                f,
                "the packed bytes begin with {found:#04x}, not {expected:#04x}: another format or a later version"
            ),
            Self::NotCompressed { found } => write!(
                f,
                "compressed moves do not begin with {found:#04x}: this is another format or a later version"
            ),
            Self::Truncated { len } => write!(f, "the packed bytes are cut short at byte {len}"),
            Self::TrailingBytes { offset } => {
                write!(f, "the packed bytes should end at byte {offset}, but go on")
            }
            Self::WrongChecksum => write!(
                f,
                "the checksum is wrong: the packed bytes are damaged, or belong to another position"
            ),
            Self::InvalidByte { offset } => {
                write!(f, "byte {offset} of the packed position has no meaning")
            }
            Self::Unplayable(reason) => write!(f, "the packed position cannot be played: {reason}"),
            Self::InvalidMove { offset } => write!(
                f,
                "the code at byte {offset} of the packed moves names no legal move"
            ),
        }
    }
}

impl core::error::Error for UnpackError {}

/// Checks the byte that names a form and its version.
pub(super) fn check_format(bytes: &[u8], expected: u8) -> Result<(), UnpackError> {
    match bytes.first() {
        None => Err(UnpackError::Truncated { len: 0 }),
        Some(&found) if found != expected => Err(UnpackError::UnknownFormat { found, expected }),
        Some(_) => Ok(()),
    }
}

pub(super) fn check_len(bytes: &[u8], expected: usize) -> Result<(), UnpackError> {
    match bytes.len() {
        len if len < expected => Err(UnpackError::Truncated { len }),
        len if len > expected => Err(UnpackError::TrailingBytes { offset: expected }),
        _ => Ok(()),
    }
}
