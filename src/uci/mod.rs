//! The UCI protocol, without I/O.
