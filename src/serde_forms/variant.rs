//! The forms of variants, their positions and their moves.
