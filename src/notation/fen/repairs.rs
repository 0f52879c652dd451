use core::fmt;

use crate::notation::write_repairs;

bitflags::bitflags! {
    /// What the forgiving reader did to make sense of a FEN or an EPD record. It prints as a list of the repairs.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct FenRepairs: u32 {
        /// Something other than one space stands between fields (several, a tab, an underscore, a
        /// no-break space), or blanks or a byte order mark stand around them, or a NUL ends an EPD line.
        const SPACING = 1;
        /// An unusual spelling of a clear meaning: a typographic dash, `W` for `w`, `44` for `8`,
        /// castling letters repeated, out of order or padded with hyphens, a hyphen too many after an EPD's fields.
        const SPELLING = 1 << 1;
        /// The side to move is missing, and White was assumed.
        const MISSING_TURN = 1 << 2;
        /// The castling or the en passant field is missing, and `-` was assumed.
        const MISSING_RIGHTS = 1 << 3;
        /// A move counter is missing, and 0 or 1 was assumed.
        const MISSING_COUNTERS = 1 << 4;
        /// The move number was 0 and became 1, or a counter was cut to 65,535.
        const COUNTER_OUT_OF_RANGE = 1 << 5;
        /// A castling right was dropped because the king or the rook is not there, or another rook claims its side too.
        const STALE_CASTLING = 1 << 6;
        /// A castling letter from `KQkq` was dropped because it fits only Chess960, which the reader was not told to expect.
        const CHESS960_CASTLING = 1 << 7;
        /// An en passant square was dropped because no pawn can have skipped it.
        const IMPOSSIBLE_EN_PASSANT = 1 << 8;
        /// Backslashes part the ranks, or a slash follows the last one.
        const SLASHES = 1 << 9;
        /// A FEN ends as EPD does: with a semicolon, or with its counters as `hmvc` and `fmvn`.
        const EPD_ENDING = 1 << 10;
        /// An EPD operation is in an unusual spelling: `v=-20`, `bm Ra8 +`, or `c0 "C:\"` with a bare backslash.
        const OPERATION_SPELLING = 1 << 11;
        /// An EPD opcode is repeated. The moves of `am` or `bm` were joined, and other operations all kept.
        const REPEATED_OPCODE = 1 << 12;
    }
}

impl fmt::Display for FenRepairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let descriptions = [
            (Self::SPACING, "irregular spacing"),
            (Self::SPELLING, "a field in unusual spelling"),
            (Self::MISSING_TURN, "no side to move (White by default)"),
            (
                Self::MISSING_RIGHTS,
                "no castling or en passant field (none by default)",
            ),
            (
                Self::MISSING_COUNTERS,
                "a missing move counter (0 and 1 by default)",
            ),
            (Self::COUNTER_OUT_OF_RANGE, "a move counter out of range"),
            (
                Self::STALE_CASTLING,
                "a castling right without its king and rook in place, or two on one side",
            ),
            (
                Self::CHESS960_CASTLING,
                "a castling letter that fits only Chess960 (read it as Chess960, or name the rook's file)",
            ),
            (
                Self::IMPOSSIBLE_EN_PASSANT,
                "an en passant square that no pawn can have skipped",
            ),
            (
                Self::SLASHES,
                "backslashes between the ranks, or a slash after the last",
            ),
            (
                Self::EPD_ENDING,
                "EPD's semicolon, hmvc or fmvn after a FEN",
            ),
            (Self::OPERATION_SPELLING, "an operation in unusual spelling"),
            (Self::REPEATED_OPCODE, "a repeated opcode"),
        ];
        write_repairs(f, &descriptions, |repair| self.contains(repair))
    }
}
