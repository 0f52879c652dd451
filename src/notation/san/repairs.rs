use core::fmt;

use crate::notation::write_repairs;

bitflags::bitflags! {
    /// The ways in which a move's text departs from standard SAN. It prints as a list of them.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct SanRepairs: u32 {
        /// Blanks around the move.
        const BLANKS = 1;
        /// Castling with zeros, small letters, other dashes or none: `0-0`, `o-o`, `OOO`.
        const CASTLING_SPELLING = 1 << 1;
        /// A promotion not written as `=Q`: `e8Q`, `e8(Q)`, `e8/Q`, `e8=q`.
        const PROMOTION_SPELLING = 1 << 2;
        /// A capture marked with `:`, `×` or `X`.
        const CAPTURE_SPELLING = 1 << 3;
        /// A check marked with `++`, `†` or `‡`.
        const CHECK_SPELLING = 1 << 4;
        /// A figurine in place of a piece letter.
        const FIGURINE = 1 << 5;
        /// Long algebraic or coordinate notation: `Ng1-f3`, `g1f3`, `Pe4`.
        const LONG_FORM = 1 << 6;
        /// `e.p.` after the move.
        const EN_PASSANT_SUFFIX = 1 << 7;
        /// `!` or `?` after the move.
        const ANNOTATION = 1 << 8;
        /// A capture without its mark.
        const MISSING_CAPTURE_MARK = 1 << 9;
        /// A capture mark on a move that captures nothing.
        const FALSE_CAPTURE_MARK = 1 << 10;
        /// A check or mate mark that is missing, false or of the wrong sort.
        const WRONG_CHECK_MARK = 1 << 11;
        /// More of the origin than is needed to tell the move from others.
        const NEEDLESS_ORIGIN = 1 << 12;
        /// A Cyrillic `а`, `с` or `е` for the file that it looks like, in a language of that alphabet.
        const FILE_SPELLING = 1 << 13;
        /// A pawn's capture without its file or without its rank: `Pxd5`, `exd`, `ed`.
        const SHORT_CAPTURE = 1 << 14;
    }
}

impl fmt::Display for SanRepairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let descriptions = [
            (Self::BLANKS, "blanks around the move"),
            (Self::CASTLING_SPELLING, "castling not spelt O-O or O-O-O"),
            (
                Self::PROMOTION_SPELLING,
                "a promotion not spelt with = and a capital",
            ),
            (Self::CAPTURE_SPELLING, "a capture not marked with x"),
            (Self::CHECK_SPELLING, "a check not marked with + or #"),
            (Self::FIGURINE, "a figurine for a piece letter"),
            (Self::LONG_FORM, "long notation"),
            (Self::EN_PASSANT_SUFFIX, "e.p. after the move"),
            (Self::ANNOTATION, "an annotation after the move"),
            (Self::MISSING_CAPTURE_MARK, "a capture without its mark"),
            (
                Self::FALSE_CAPTURE_MARK,
                "a capture mark on a move that captures nothing",
            ),
            (
                Self::WRONG_CHECK_MARK,
                "a check mark that is missing or wrong",
            ),
            (Self::NEEDLESS_ORIGIN, "more of the origin than is needed"),
            (Self::FILE_SPELLING, "a Cyrillic letter for a file"),
            (
                Self::SHORT_CAPTURE,
                "a pawn's capture without its file or rank",
            ),
        ];
        write_repairs(f, &descriptions, |repair| self.contains(repair))
    }
}
