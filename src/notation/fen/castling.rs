//! Reads the castling field: `KQkq`, X-FEN and Shredder's file letters.

use super::{FenError, FenField, FenRepairs, Purpose, fields::Fields};
use crate::{
    board::Setup,
    types::{Bitboard, CastlingRights, CastlingSide, Color, File, PieceKind, Square},
};

pub(super) const STANDARD_LETTERS: [(u8, Square); 4] = [
    (b'K', Square::H1),
    (b'Q', Square::A1),
    (b'k', Square::H8),
    (b'q', Square::A8),
];

/// Which game `KQkq` is written for, if the king and rook do not stand on their standard squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    Unknown,
    Chess960,
}

/// The rooks that stand as standard castling needs them, with their king.
#[inline(always)]
pub(super) fn standard_rooks(setup: &Setup) -> Bitboard {
    let of = |color: Color| {
        let king_is_home =
            setup.pieces(color, PieceKind::King) == Square::E1.relative_to(color).bitboard();
        (setup.pieces(color, PieceKind::Rook) & color.back_rank()).when(king_is_home)
    };
    (of(Color::White) | of(Color::Black)) & Bitboard::CORNERS
}

/// Gives `setup`, which has its pieces, its castling rights.
pub(super) fn read(
    fields: &mut Fields<'_>,
    setup: &mut Setup,
    dialect: Dialect,
    purpose: Purpose,
) -> Result<(), FenError> {
    if fields.next(FenField::Castling)? == b"-" || fields.is_void(FenRepairs::MISSING_RIGHTS)? {
        return Ok(());
    }
    let text = fields.current();
    let names_a_file = text.contains(|c: char| File::from_char(c.to_ascii_lowercase()).is_some());
    let is_known_chess960 = dialect == Dialect::Chess960 || setup.placement.is_chess960_start();
    let is_chess960 = is_known_chess960 || names_a_file || purpose == Purpose::NoCastling;

    let mut previous = None;
    for (offset, letter) in text.char_indices() {
        let color = color_of(letter);
        let rook = match letter.to_ascii_lowercase() {
            'k' => rook_on_side(fields, setup, color, CastlingSide::Kingside, is_chess960)?,
            'q' => rook_on_side(fields, setup, color, CastlingSide::Queenside, is_chess960)?,
            // Some programs keep a place for each right, as in `KQ--`.
            '-' => fields.repair(FenRepairs::SPELLING).map(|()| None)?,
            name => Some(Square::new(
                File::from_char(name).ok_or_else(|| fields.unexpected(offset, letter))?,
                color.back_rank(),
            )),
        };
        let Some(rook) = rook else { continue };
        // The standard order is White first and kingside first; file letters come in either order.
        let place = Some((color, rook.mirrored()));
        if setup.castling.rooks().contains(rook) || !names_a_file && place < previous {
            fields.repair(FenRepairs::SPELLING)?;
        }
        previous = place;
        setup.castling |= CastlingRights::from_rooks(rook.bitboard());
    }
    let is_kingless = |&color: &Color| setup.pieces(color, PieceKind::King).is_empty();
    let exploded = Color::ALL
        .into_iter()
        .filter(|_| purpose == Purpose::Atomic)
        .find(is_kingless);
    if let Some(color) = exploded {
        setup.castling = setup.castling.of(!color);
    }
    let rights = match purpose {
        Purpose::Setup => return Ok(()),
        Purpose::NoCastling => CastlingRights::empty(),
        _ if names_a_file
            && !is_known_chess960
            && exploded.is_none()
            && is_stale_mixture(text, setup) =>
        {
            CastlingRights::from_rooks(setup.castling.rooks() & standard_rooks(setup))
        }
        _ => setup.possible_castling_rights(),
    };
    if rights != setup.castling {
        fields.repair(FenRepairs::STALE_CASTLING)?;
    }
    setup.castling = rights;
    Ok(())
}

fn color_of(letter: char) -> Color {
    Color::wrapping(usize::from(!letter.is_ascii_uppercase()))
}

/// Whether the field is like `HQkq`, which board editors write for standard chess when they keep all
/// rights after the pieces have moved. `setup` has the rights that the field claims.
///
/// Such a field mixes sides and files. So do X-FEN, which names a file only for an inner rook, and
/// our own FEN, in which every right is possible and `KQkq` are standard.
fn is_stale_mixture(text: &str, setup: &Setup) -> bool {
    let possible = setup.possible_castling_rights();
    let (mut names_a_side, mut fits) = (false, possible == setup.castling);
    for letter in text.chars() {
        let color = color_of(letter);
        let side = match letter.to_ascii_lowercase() {
            'k' => CastlingSide::Kingside,
            'q' => CastlingSide::Queenside,
            name => {
                let rook = File::from_char(name).map(|file| Square::new(file, color.back_rank()));
                if rook.is_some_and(|rook| (possible.rooks() - Bitboard::CORNERS).contains(rook)) {
                    return false;
                }
                continue;
            }
        };
        names_a_side = true;
        fits &= standard_rooks(setup).contains(side.corner(color));
    }
    names_a_side && !fits
}

/// The square that `K` or `Q` stands for: the outermost rook on that side, or the corner if there is
/// no such rook. Nothing if that would be a guess.
fn rook_on_side(
    fields: &mut Fields<'_>,
    setup: &Setup,
    color: Color,
    side: CastlingSide,
    is_chess960: bool,
) -> Result<Option<Square>, FenError> {
    let king = setup.king_at_home(color);
    match king.and_then(|king| Some((king, outermost_rook(setup, color, king, side)?))) {
        None => Ok(Some(side.corner(color))),
        Some((king, rook)) if is_chess960 || CastlingSide::is_standard(king, rook) => {
            Ok(Some(rook))
        }
        Some(_) => fields.repair(FenRepairs::CHESS960_CASTLING).map(|()| None),
    }
}

/// The rook that X-FEN's `K` or `Q` names.
pub(super) fn outermost_rook(
    setup: &Setup,
    color: Color,
    king: Square,
    side: CastlingSide,
) -> Option<Square> {
    let rooks = setup.pieces(color, PieceKind::Rook) & side.wing(king);
    match side {
        CastlingSide::Kingside => rooks.last(),
        CastlingSide::Queenside => rooks.first(),
    }
}
