//! What the variants add to FEN: pockets, promoted marks and check counts.

use arrayvec::ArrayString;

use super::{Fen, FenError, FenErrorKind, FenField, Purpose, Text, fields::Fields, placement};
use crate::{
    board::{Extras, Pocket, Setup, SetupError},
    types::{Color, Piece, PieceKind, Square},
};

/// Reads the first field if it has marks or pockets, and tells whether it has.
///
/// The pockets are in brackets or a ninth rank. Unless crazyhouse is expected or a piece is marked, a
/// ninth rank that is empty or could not be pockets is left for the usual reader to repair or refuse.
#[cold]
pub(super) fn read_placement(
    fields: &mut Fields<'_>,
    setup: &mut Setup,
    purpose: Purpose,
) -> Result<bool, FenError> {
    let (start, text) = (fields.span.start, fields.peek());
    let is_expected = purpose == Purpose::Crazyhouse || text.contains('~');
    let could_be_pockets =
        |rank: &str| !rank.is_empty() && rank.chars().all(|c| "PNBRQpnbrq-".contains(c));
    let ninth_rank = || {
        let (slash, _) = text.match_indices('/').nth(7)?;
        (is_expected || could_be_pockets(&text[slash + 1..])).then_some(slash)
    };
    let pockets_start = text.find('[').or_else(ninth_rank);
    if pockets_start.is_none() && !is_expected {
        return Ok(false);
    }
    fields.span.end += pockets_start.unwrap_or(text.len());
    read_marked_ranks(fields, setup)?;
    if pockets_start.is_some() {
        fields.open(FenField::Pockets, b"")?;
        fields.span.end = start + text.len();
        read_pockets(fields, setup, purpose)?;
    }
    match purpose {
        Purpose::Setup | Purpose::Crazyhouse => Ok(true),
        _ => Err(fields.error(FenErrorKind::Unplayable(SetupError::NeedsCrazyhouse))),
    }
}

/// The ranks in the current span, where `~` follows a promoted piece.
fn read_marked_ranks(fields: &mut Fields<'_>, setup: &mut Setup) -> Result<(), FenError> {
    let (mut squares, mut markable) = (0, None);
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
            ('~', _, Some(square)) => setup.extras.promoted |= square,
            ('1'..='8', ..) => squares += symbol as usize - '0' as usize,
            ('/' | '\\', ..) => {}
            _ => return Err(fields.unexpected(offset, symbol)),
        }
    }
    placement::check_ranks(fields)
}

/// The pockets in the current span, which begins with their bracket or slash.
fn read_pockets(fields: &Fields<'_>, setup: &mut Setup, purpose: Purpose) -> Result<(), FenError> {
    let letters = match fields.current().split_at(1) {
        ("[", rest) => rest
            .strip_suffix(']')
            .ok_or_else(|| fields.error(FenErrorKind::UnclosedPockets))?,
        (_, rest) => rest,
    };
    // Engines write a dash for empty pockets.
    let letters = if letters == "-" { "" } else { letters };
    let room = match purpose {
        Purpose::Setup => usize::MAX,
        _ => Pocket::MAX_LEN - setup.occupied().len(),
    };
    let pockets = setup.extras.pockets.get_or_insert_default();
    for (index, letter) in letters.char_indices() {
        let piece = Piece::from_char(letter)
            .filter(|piece| piece.kind() != PieceKind::King)
            .ok_or_else(|| fields.unexpected(1 + index, letter))?;
        let pocket = &mut pockets[piece.color().index()];
        *pocket = (pocket.with(piece.kind(), pocket.count(piece.kind()) + 1))
            .filter(|_| index < room)
            .ok_or_else(|| {
                fields.error(FenErrorKind::PocketsTooFull {
                    limit: Pocket::MAX_LEN,
                })
            })?;
    }
    Ok(())
}

/// Whether `word` is like `3+2` or `+0+1`.
pub(in crate::notation) fn is_check_count(word: &str) -> bool {
    let counts = word.strip_prefix('+').unwrap_or(word);
    matches!(counts.as_bytes(), [b'0'..=b'9', b'+', b'0'..=b'9'])
}

/// The checks that remain, if the next field counts them: `3+2` those that remain, and `+0+1` those given.
pub(super) fn read_checks(
    fields: &mut Fields<'_>,
    purpose: Purpose,
) -> Result<Option<[u8; 2]>, FenError> {
    let word = fields.peek();
    if !(is_check_count(word) || purpose == Purpose::ThreeCheck && word.contains('+')) {
        return Ok(None);
    }
    let bytes = fields.next(FenField::Checks)?;
    let unplayable = |reason| Err(fields.error(FenErrorKind::Unplayable(reason)));
    let remaining = match *bytes {
        _ if !matches!(purpose, Purpose::Setup | Purpose::ThreeCheck) => {
            return unplayable(SetupError::NeedsThreeCheck);
        }
        [b'+', white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => [b'3' - white, b'3' - black],
        [white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => [white - b'0', black - b'0'],
        _ => return Err(fields.error(FenErrorKind::ExpectedChecks)),
    };
    #[cfg(feature = "variant")]
    if purpose == Purpose::ThreeCheck && remaining == [0; 2] {
        return unplayable(SetupError::ChecksExhausted);
    }
    Ok(Some(remaining))
}

/// Puts the `extras` into the `standard` FEN of the same position.
pub(super) fn write(standard: &Fen, extras: &Extras, is_lichess: bool) -> Fen {
    let (ranks, head) = (standard.placement(), standard.without_counters());
    let (mut text, mut squares) = (ArrayString::new(), 0);
    for symbol in ranks.chars() {
        text.push(symbol);
        if symbol.is_ascii_alphabetic()
            && extras
                .promoted
                .contains(Square::wrapping(squares).flipped())
        {
            text.push('~');
        }
        squares += symbol.to_digit(10).unwrap_or((symbol != '/').into()) as usize;
    }
    if let Some(pockets) = extras.pockets {
        text.push(if is_lichess { '/' } else { '[' });
        for (color, pocket) in Color::ALL.into_iter().zip(pockets) {
            let pieces = pocket
                .iter()
                .flat_map(|(kind, count)| core::iter::repeat_n(kind, count));
            // Only an illegal unchecked drop can leave a pocket with more.
            for kind in pieces.take(Pocket::MAX_LEN) {
                text.push(Piece::new(color, kind).to_char());
            }
        }
        text.push_str(if is_lichess { "" } else { "]" });
    }
    text.push_str(&head[ranks.len()..]);
    let digit = |count: u8| char::from(b'0' + count);
    if let Some([white, black]) = extras.checks.filter(|_| !is_lichess) {
        [' ', digit(white), '+', digit(black)]
            .into_iter()
            .for_each(|c| text.push(c));
    }
    text.push_str(&standard[head.len()..]);
    if let Some(remaining) = extras.checks.filter(|_| is_lichess) {
        let [white, black] = remaining.map(|left| digit(Extras::CHECKS_TO_WIN - left));
        [' ', '+', white, '+', black]
            .into_iter()
            .for_each(|c| text.push(c));
    }
    Fen(Text::WithExtras(text))
}
