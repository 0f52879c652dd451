use core::str::FromStr;

use super::{
    FenError, FenErrorKind, FenField, FenRepairs, Purpose,
    castling::{self, Dialect},
    extras,
    fields::{Fields, counter, is_separator},
    placement, standard,
};
use crate::{
    board::{Board, Setup, SetupError},
    types::{Color, Square},
};

/// Reads FEN, X-FEN and Shredder-FEN, forgivingly or strictly, and reports what it repaired.
///
/// With the `variant` feature, `read_variant` reads a variant's position.
///
/// [`Board::from_fen`] is the forgiving reader without the report. It refuses one repair: dropping
/// a `KQkq` letter that would be right in Chess960, because that is a guess.
///
/// ```
/// use skaki::notation::{FenReader, FenRepairs};
///
/// let text = "4k3/8/8/8/8/8/8/4K1R1 w K -";
/// let (board, repairs) = FenReader::forgiving().read(text)?;
/// assert_eq!(board.to_string(), "4k3/8/8/8/8/8/8/4K1R1 w - - 0 1");
/// assert_eq!(repairs, FenRepairs::CHESS960_CASTLING | FenRepairs::MISSING_COUNTERS);
///
/// let (board, _) = FenReader::forgiving().chess960().read(text)?;
/// assert_eq!(board.to_string(), "4k3/8/8/8/8/8/8/4K1R1 w G - 0 1");
/// assert!(FenReader::strict().read(text).is_err());
/// # Ok::<(), skaki::notation::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct FenReader {
    refused: FenRepairs,
    dialect: Dialect,
}

impl FenReader {
    pub(crate) const FROM_STR: Self = Self {
        refused: FenRepairs::CHESS960_CASTLING,
        dialect: Dialect::Unknown,
    };

    /// For stored text, where a loss could be damage: it neither drops a right nor assumes one.
    #[cfg(feature = "serde")]
    pub(crate) const STORED: Self = Self {
        refused: FenRepairs::MISSING_TURN
            .union(FenRepairs::MISSING_RIGHTS)
            .union(FenRepairs::STALE_CASTLING)
            .union(FenRepairs::CHESS960_CASTLING)
            .union(FenRepairs::IMPOSSIBLE_EN_PASSANT),
        dialect: Dialect::Unknown,
    };

    /// A reader that makes any of the [`FenRepairs`].
    pub const fn forgiving() -> Self {
        Self {
            refused: FenRepairs::empty(),
            dialect: Dialect::Unknown,
        }
    }

    /// A reader that makes no repair.
    pub const fn strict() -> Self {
        Self {
            refused: FenRepairs::all(),
            dialect: Dialect::Unknown,
        }
    }

    /// Tells the reader that the game is Chess960, so that `KQkq` names the outermost rooks wherever
    /// they stand. It assumes so by itself in a Chess960 starting position, and where a castling
    /// letter is a file, except in a board editor's mixture such as `HQkq` that does not fit the pieces.
    pub const fn chess960(self) -> Self {
        Self {
            dialect: Dialect::Chess960,
            ..self
        }
    }

    #[cfg(feature = "alloc")]
    pub(in crate::notation) const fn refused(self) -> FenRepairs {
        self.refused
    }

    /// Reads a playable position.
    ///
    /// # Errors
    ///
    /// Names the field and the bytes that are malformed or would need a refused repair, or says why
    /// the position cannot be played.
    #[inline]
    pub fn read(self, text: &str) -> Result<(Board, FenRepairs), FenError> {
        match standard::read(text) {
            Some(board) => Ok((board, FenRepairs::empty())),
            None => self.read_unusual(text),
        }
    }

    fn read_unusual(self, text: &str) -> Result<(Board, FenRepairs), FenError> {
        let (setup, key, repairs) = self.read_fields(text, Purpose::Board)?;
        match setup.board_with_key(key) {
            Ok(board) => Ok((board, repairs)),
            Err(reason) => Err(FenError::unplayable(text, reason)),
        }
    }

    /// Reads any position, with its castling rights and en passant square as written, possible or not,
    /// and with any pockets, promoted marks and check counts.
    ///
    /// # Errors
    ///
    /// Names the field and the bytes that are malformed or would need a refused repair.
    pub fn read_setup(self, text: &str) -> Result<(Setup, FenRepairs), FenError> {
        self.read_fields(text, Purpose::Setup)
            .map(|(setup, _, repairs)| (setup, repairs))
    }

    /// The setup, the hash of its pieces, and the repairs.
    pub(crate) fn read_fields(
        self,
        text: &str,
        purpose: Purpose,
    ) -> Result<(Setup, u64, FenRepairs), FenError> {
        let fields = &mut Fields::new(text, self.refused);
        let mut setup = Setup::EMPTY;
        let key = placement::read(fields, &mut setup, purpose)?;
        setup.turn = read_turn(fields)?;
        castling::read(fields, &mut setup, self.dialect, purpose)?;
        setup.en_passant = match purpose {
            Purpose::Setup => read_en_passant(fields)?,
            _ => read_double_step(fields, &setup)?,
        };
        // One search spares most texts two looks ahead.
        let may_count_checks = fields.text.as_bytes()[fields.span.end..].contains(&b'+');
        if may_count_checks {
            setup.extras.checks = extras::read_checks(fields, purpose)?;
        }
        setup.halfmove_clock = read_counter(fields, FenField::HalfmoveClock, 0)?;
        setup.fullmove_number = read_counter(fields, FenField::FullmoveNumber, 1)?;
        if may_count_checks && setup.extras.checks.is_none() {
            setup.extras.checks = extras::read_checks(fields, purpose)?;
        }
        fields.finish()?;
        Ok((setup, key, fields.repairs))
    }
}

impl FenError {
    /// The error for a well-formed `text` whose position cannot be played.
    pub(crate) fn unplayable(text: &str, reason: SetupError) -> Self {
        let start = text.len() - text.trim_start_matches(is_separator).len();
        let end = text[start..]
            .find(is_separator)
            .map_or(text.len(), |len| start + len);
        Self::new(
            FenErrorKind::Unplayable(reason),
            FenField::Placement,
            start..end,
        )
    }
}

fn read_turn(fields: &mut Fields<'_>) -> Result<Color, FenError> {
    match *fields.next(FenField::Turn)? {
        [letter] if (letter == b'w') | (letter == b'b') => {
            Ok(Color::wrapping((letter == b'b').into()))
        }
        [] => fields
            .repair(FenRepairs::MISSING_TURN)
            .map(|()| Color::White),
        _ => {
            let turn = fields
                .current()
                .parse()
                .map_err(|_| fields.error(FenErrorKind::ExpectedTurn))?;
            fields.repair(FenRepairs::SPELLING).map(|()| turn)
        }
    }
}

/// The en passant square, unless no pawn of `setup` can have skipped it.
fn read_double_step(fields: &mut Fields<'_>, setup: &Setup) -> Result<Option<Square>, FenError> {
    match read_en_passant(fields)? {
        Some(square) if !setup.could_have_skipped(square) => fields
            .repair(FenRepairs::IMPOSSIBLE_EN_PASSANT)
            .map(|()| None),
        square => Ok(square),
    }
}

fn read_en_passant(fields: &mut Fields<'_>) -> Result<Option<Square>, FenError> {
    let bytes = fields.next(FenField::EnPassant)?;
    if bytes == b"-" || fields.is_void(FenRepairs::MISSING_RIGHTS)? {
        return Ok(None);
    }
    let square = fields
        .current()
        .parse()
        .map_err(|_| fields.error(FenErrorKind::ExpectedSquare))?;
    if bytes.iter().any(u8::is_ascii_uppercase) {
        fields.repair(FenRepairs::SPELLING)?;
    }
    Ok(Some(square))
}

/// A counter that starts at `least`, which is also its default.
fn read_counter(fields: &mut Fields<'_>, field: FenField, least: u16) -> Result<u16, FenError> {
    let bytes = fields.next(field)?;
    let stated = fields.ending.and_then(|ending| ending.counter(field));
    let value = match counter(bytes) {
        None if bytes.is_empty() => stated,
        value => value.map(|value| stated.unwrap_or(value)),
    };
    match value.map(u16::try_from) {
        Some(Ok(value)) if value >= least => Ok(value),
        Some(value) => fields
            .repair(FenRepairs::COUNTER_OUT_OF_RANGE)
            .map(|()| value.map_or(u16::MAX, |_| least)),
        None if fields.is_void(FenRepairs::MISSING_COUNTERS)? => Ok(least),
        None if fields.text.contains(';') => Err(fields.trailing_text(fields.span.start)),
        None => Err(fields.error(FenErrorKind::ExpectedNumber)),
    }
}

impl Board {
    /// Reads a FEN, X-FEN or Shredder-FEN, as `text.parse()` does.
    ///
    /// It takes a FEN as people paste it: without its counters, say, or with underscores from a URL.
    /// A [`FenReader`] can be strict, and tells what it repaired.
    ///
    /// ```
    /// let board = skaki::Board::from_fen("4k3/8/8/8/8/8/8/4K2R_w_K_-")?;
    /// assert_eq!(board.fen(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    /// # Ok::<(), skaki::notation::FenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names the field and the bytes that are malformed, or says why the position cannot be played.
    #[doc(alias("set_fen", "into_position"))]
    #[inline]
    pub fn from_fen(text: &str) -> Result<Self, FenError> {
        text.parse()
    }
}

/// Reads a FEN as [`FenReader`] describes.
impl FromStr for Board {
    type Err = FenError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, FenError> {
        match standard::read(text) {
            Some(board) => Ok(board),
            None => FenReader::FROM_STR
                .read_unusual(text)
                .map(|(board, _)| board),
        }
    }
}

/// Reads a FEN as [`FenReader::read_setup`] describes.
impl FromStr for Setup {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        FenReader::FROM_STR.read_setup(text).map(|(setup, _)| setup)
    }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::{boards::any_board, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_fast_path_accepts_only_what_the_strict_reader_does(board in any_board()) {
            let fen = board.to_string();
            for place in 0..fen.len() {
                for replacement in ["", " ", "/", "-", "0", "1", "8", "K", "q", "p", "b", "e3", "é"] {
                    for end in [place, place + 1] {
                        let text = [&fen[..place], replacement, &fen[end..]].concat();
                        if let Some(fast) = standard::read(&text) {
                            let (full, _) = FenReader::strict().read_unusual(&text).expect(&text);
                            prop_assert_eq!(fast.to_setup(), full.to_setup());
                            prop_assert_eq!(fast.position_hash(), full.position_hash());
                        }
                    }
                }
            }
        }
    }

    #[test]
    fn everyday_fens_take_the_fast_path() {
        for fen in [
            "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1",
            "r3k3/8/8/8/8/8/8/4K2R w Kq - 12 345",
            "k7/8/8/8/8/8/8/7K w - - 0 1",
        ] {
            assert!(standard::read(fen).is_some(), "{fen}");
        }
    }
}
