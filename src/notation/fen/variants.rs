//! What the variants add to FEN: pockets, promoted marks and check counters.

use core::{
    fmt::{self, Write},
    ops::Deref,
};

use super::{
    EnPassantStyle, FenError, FenErrorKind, FenField, FenReader, FenRepairs, FenWriter,
    castling::{self, Dialect, Purpose},
    ending::is_separator,
    fields::Fields,
    placement,
    read::{read_counter, read_double_step, read_turn},
};
use crate::{
    board::{Placement, Setup},
    simd::ascii_str,
    types::{Bitboard, CastlingRights, Color, Piece, PieceKind, Square},
};

/// How a variant's FEN differs from the standard's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extension {
    None,
    Pockets,
    Checks,
    /// Castling letters are dropped.
    NoCastling,
    /// Lichess keeps the castling letters of a side whose king has exploded.
    ExplodedKings,
}

/// What a [`Setup`] cannot hold. All is by colour, and a pocket by kind.
#[derive(Clone, Copy)]
pub(crate) struct Extras {
    pub(crate) promoted: Bitboard,
    pub(crate) pockets: [[u8; 5]; 2],
    pub(crate) checks_given: [u8; 2],
}

/// A FEN's fields but the standard's own are spelt as most programs have them, or as Lichess does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spelling {
    Common,
    Lichess,
}

const MOST_CHECKS: u8 = 3;
/// On the board and in both pockets: two chess sets, as in bughouse. No move changes the total.
const MOST_PIECES: usize = 64;

impl FenReader {
    /// A setup with only the rights and the en passant square that its pieces can hold.
    pub(crate) fn read_extended(
        self,
        text: &str,
        extension: Extension,
    ) -> Result<(Setup, Extras, FenRepairs), FenError> {
        let fields = &mut Fields::new(text, self.refused);
        let mut extras = Extras {
            promoted: Bitboard::EMPTY,
            pockets: [[0; 5]; 2],
            checks_given: [0; 2],
        };
        let placement = match extension {
            Extension::Pockets => read_with_pockets(fields, &mut extras)?,
            _ => placement::read(fields)?.0,
        };
        let mut setup = Setup {
            placement,
            turn: read_turn(fields)?,
            ..Setup::EMPTY
        };
        setup.castling = read_castling(fields, setup, self.dialect, extension)?;
        setup.en_passant = read_double_step(fields, &setup)?;

        let has_checks = extension == Extension::Checks;
        let early_checks = if has_checks {
            read_checks(fields)?
        } else {
            None
        };
        setup.halfmove_clock = read_counter(fields, FenField::HalfmoveClock, 0)?;
        setup.fullmove_number = read_counter(fields, FenField::FullmoveNumber, 1)?;
        let checks = if has_checks && early_checks.is_none() {
            read_checks(fields)?
        } else {
            early_checks
        };
        extras.checks_given = checks.unwrap_or_default();
        fields.finish()?;
        Ok((setup, extras, fields.repairs))
    }
}

/// The first field of crazyhouse. The pockets are in brackets, or a ninth rank, or absent.
fn read_with_pockets(fields: &mut Fields<'_>, extras: &mut Extras) -> Result<Placement, FenError> {
    fields.open(FenField::Placement, b"")?;
    let start = fields.span.start;
    let text = fields.text[start..]
        .split(is_separator)
        .next()
        .unwrap_or_default();
    let ninth_rank = || text.match_indices('/').nth(7).map(|(at, _)| at);
    let ranks_len = text.find('[').or_else(ninth_rank).unwrap_or(text.len());
    fields.span.end += ranks_len;
    let placement = read_marked_ranks(fields, &mut extras.promoted)?;

    let pockets = &text[ranks_len..];
    if pockets.is_empty() {
        return Ok(placement);
    }
    fields.open(FenField::Pockets, b"")?;
    fields.span = start + ranks_len..start + text.len();
    let letters = match pockets.strip_prefix('[') {
        Some(rest) => rest
            .strip_suffix(']')
            .ok_or_else(|| fields.error(FenErrorKind::UnclosedPockets))?,
        None => pockets.strip_prefix('/').unwrap_or(pockets),
    };
    // Engines write a dash for empty pockets.
    let letters = if letters == "-" { "" } else { letters };
    for (index, letter) in letters.char_indices() {
        let count = Piece::from_char(letter)
            .and_then(|piece| extras.pockets[piece.color().index()].get_mut(piece.kind().index()))
            .ok_or_else(|| fields.unexpected(1 + index, letter))?;
        *count += 1;
        if placement.occupied().len() + index >= MOST_PIECES {
            return Err(fields.error(FenErrorKind::PocketsTooFull { limit: MOST_PIECES }));
        }
    }
    Ok(placement)
}

/// The ranks in the current span, where `~` follows a promoted piece.
fn read_marked_ranks(
    fields: &mut Fields<'_>,
    promoted: &mut Bitboard,
) -> Result<Placement, FenError> {
    let (mut setup, mut squares, mut markable) = (Setup::EMPTY, 0, None);
    for (offset, symbol) in fields.current().char_indices() {
        match (symbol, Piece::from_char(symbol), markable.take()) {
            (_, Some(piece), _) => {
                let square = Square::wrapping(squares).flipped();
                setup.put(square, piece);
                markable = PieceKind::PROMOTIONS
                    .contains(&piece.kind())
                    .then_some(square);
                squares += 1;
            }
            ('~', _, Some(square)) => *promoted |= square,
            ('1'..='8', ..) => squares += symbol as usize - '0' as usize,
            ('/' | '\\', ..) => {}
            _ => return Err(fields.unexpected(offset, symbol)),
        }
    }
    placement::check_ranks(fields).map(|()| setup.placement)
}

fn read_castling(
    fields: &mut Fields<'_>,
    mut setup: Setup,
    dialect: Dialect,
    extension: Extension,
) -> Result<CastlingRights, FenError> {
    let is_kingless = |&color: &Color| setup.pieces(color, PieceKind::King).is_empty();
    let exploded = Color::ALL.into_iter().find(is_kingless);
    let kept = match (extension, exploded) {
        (Extension::NoCastling, _) => {
            setup.castling = castling::read(fields, setup, Dialect::Chess960, Purpose::Setup)?;
            CastlingRights::empty()
        }
        (Extension::ExplodedKings, Some(color)) => {
            setup.castling = castling::read(fields, setup, dialect, Purpose::Setup)?.of(!color);
            setup.possible_castling_rights()
        }
        _ => return castling::read(fields, setup, dialect, Purpose::Board),
    };
    if kept != setup.castling {
        fields.repair(FenRepairs::STALE_CASTLING)?;
    }
    Ok(kept)
}

/// The checks given, if the next field counts them: `+0+1` those given, and `3+2` those that remain.
fn read_checks(fields: &mut Fields<'_>) -> Result<Option<[u8; 2]>, FenError> {
    let mut words = fields.text[fields.span.end..].split(is_separator);
    if !words
        .find(|word| !word.is_empty())
        .is_some_and(|word| word.contains('+'))
    {
        return Ok(None);
    }
    let given = match *fields.next(FenField::Checks)? {
        [b'+', white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => [white - b'0', black - b'0'],
        [white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => [b'3' - white, b'3' - black],
        _ => return Err(fields.error(FenErrorKind::ExpectedChecks)),
    };
    if given == [MOST_CHECKS; 2] {
        return Err(fields.error(FenErrorKind::ChecksExhausted));
    }
    Ok(Some(given))
}

/// The written FEN of a variant's position, on the stack. It dereferences to `str`.
#[derive(Clone, Copy)]
pub struct VariantFen(Buffer);

#[derive(Clone, Copy)]
struct Buffer {
    /// A standard FEN has at most 105 bytes. Each piece adds at most a mark or its letter in a pocket.
    bytes: [u8; 128 + MOST_PIECES],
    len: usize,
}

impl FenWriter {
    /// The en passant square of `setup` is any that was skipped, and `capture` the one with a legal capture.
    pub(crate) fn write_extended(
        self,
        mut setup: Setup,
        capture: Option<Square>,
        extras: &Extras,
        (extension, spelling): (Extension, Spelling),
    ) -> VariantFen {
        if self.en_passant == EnPassantStyle::Legal {
            setup.en_passant = capture;
        }
        let standard = self.write_setup(&setup);
        let (ranks, head) = (standard.placement(), standard.without_counters());
        let (middle, counters) = (&head[ranks.len()..], &standard[head.len()..]);
        let [white, black] = extras.checks_given;

        let mut out = Buffer {
            bytes: [0; 128 + MOST_PIECES],
            len: 0,
        };
        // Only the meaningless position after an illegal unchecked move can be too long, and is cut short.
        _ = match (extension, spelling) {
            (Extension::Pockets, _) => out
                .write_with_pockets(ranks, extras, spelling)
                .and_then(|()| write!(out, "{middle}{counters}")),
            (Extension::Checks, Spelling::Common) => {
                write!(
                    out,
                    "{head} {}+{}{counters}",
                    MOST_CHECKS - white,
                    MOST_CHECKS - black
                )
            }
            (Extension::Checks, Spelling::Lichess) => write!(out, "{standard} +{white}+{black}"),
            _ => out.write_str(&standard),
        };
        VariantFen(out)
    }
}

impl Buffer {
    fn write_with_pockets(
        &mut self,
        ranks: &str,
        extras: &Extras,
        spelling: Spelling,
    ) -> fmt::Result {
        let mut squares = 0;
        for symbol in ranks.chars() {
            self.write_char(symbol)?;
            if symbol.is_ascii_alphabetic()
                && extras
                    .promoted
                    .contains(Square::wrapping(squares).flipped())
            {
                self.write_char('~')?;
            }
            squares += symbol.to_digit(10).unwrap_or((symbol != '/').into()) as usize;
        }
        let [open, close] = match spelling {
            Spelling::Common => ["[", "]"],
            Spelling::Lichess => ["/", ""],
        };
        self.write_str(open)?;
        for (color, counts) in Color::ALL.into_iter().zip(extras.pockets) {
            for (kind, count) in PieceKind::ALL.into_iter().zip(counts) {
                (0..count).try_for_each(|_| self.write_char(Piece::new(color, kind).to_char()))?;
            }
        }
        self.write_str(close)
    }
}

impl Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = self.bytes.get_mut(self.len..self.len + text.len());
        room.ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        self.len += text.len();
        Ok(())
    }
}

impl VariantFen {
    /// The text.
    #[must_use]
    pub fn as_str(&self) -> &str {
        ascii_str(&self.0.bytes, self.0.len)
    }
}

impl Deref for VariantFen {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl PartialEq<&str> for VariantFen {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl fmt::Display for VariantFen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for VariantFen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
