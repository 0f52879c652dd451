//! Reads a move however a beginner writes it, by trying the text against each legal move.

use skaki::{CastlingSide, PieceKind, game::MoveError};

use crate::{
    Game,
    locale::Locale,
    spelling::{Spelling, Symbol, castling_sides},
    variants::{Move, origin},
};

/// A longer line is not tried as a move.
const MAX_BYTES: usize = 200;
const MAX_SUGGESTIONS: usize = 8;

pub(crate) enum Reading {
    Move(Move),
    /// One pawn's move, with each piece that it can become.
    Promotions(Vec<Move>),
    Ambiguous(Vec<Move>),
    /// No legal move fits. There is no reason if the text is no move at all.
    Refused {
        reasons: Vec<MoveError>,
        likely: Vec<Move>,
    },
}

pub(crate) fn read(game: &Game, text: &str, locale: Locale) -> Reading {
    let parse = |text: &str| game.parse_san_in(text, locale.notation());
    let error = match parse(text) {
        Ok(mv) => return Reading::Move(mv),
        Err(error) => error,
    };
    let is_reason = |error: &MoveError| !matches!(error, MoveError::San(_));
    if game.is_over() || text.len() > MAX_BYTES {
        return Reading::Refused {
            reasons: Vec::from_iter(Some(error).filter(is_reason)),
            likely: Vec::new(),
        };
    }
    if let Some(sides) = castling_sides(text) {
        return castling(game, sides);
    }
    let spelling = Spelling::new(text, locale);
    let fitting = Vec::from_iter(
        game.legal_moves()
            .into_iter()
            .filter(|&mv| fits(&spelling, mv)),
    );
    choose(fitting).unwrap_or_else(|| {
        let tidied = spelling.tidied();
        let errors = [error]
            .into_iter()
            .chain(tidied.iter().filter_map(|text| parse(text).err()));
        Reading::Refused {
            reasons: errors.filter(is_reason).take(1).collect(),
            likely: likely(game, &spelling),
        }
    })
}

/// Those of `promotions` that `text` names by their piece alone.
pub(crate) fn promotions_to(promotions: &[Move], text: &str, locale: Locale) -> Vec<Move> {
    let symbols = Spelling::new(text, locale).symbols;
    let is_named = |mv: &Move| matches!((&symbols[..], mv.promotion()), ([symbol], Some(kind)) if symbol.is_piece(kind));
    promotions.iter().copied().filter(is_named).collect()
}

fn choose(moves: Vec<Move>) -> Option<Reading> {
    let first = *moves.first()?;
    let is_same_promotion = |&mv: &Move| {
        mv.promotion().is_some() && (origin(mv), mv.to()) == (origin(first), first.to())
    };
    Some(if moves.len() == 1 {
        Reading::Move(first)
    } else if moves.iter().all(is_same_promotion) {
        Reading::Promotions(moves)
    } else {
        Reading::Ambiguous(moves)
    })
}

fn castling(game: &Game, sides: &[CastlingSide]) -> Reading {
    let attempt = |side: &CastlingSide| {
        game.parse_san(match side {
            CastlingSide::Kingside => "O-O",
            CastlingSide::Queenside => "O-O-O",
        })
    };
    choose(sides.iter().flat_map(attempt).collect()).unwrap_or_else(|| {
        let mut reasons = Vec::from_iter(sides.iter().filter_map(|side| attempt(side).err()));
        reasons.dedup();
        Reading::Refused {
            reasons,
            likely: Vec::new(),
        }
    })
}

/// Whether the text is `mv`'s piece, origin, target and promotion, less any parts that may be left out.
fn fits(spelling: &Spelling, mv: Move) -> bool {
    let symbols = match (&spelling.symbols[..], mv.promotion()) {
        ([rest @ .., last], Some(kind)) if last.is_piece(kind) => rest,
        (all, _) => all,
    };
    let [start @ .., file, rank] = symbols else {
        return false;
    };
    if !file.is_file(mv.to().file())
        || !rank.is_rank(mv.to().rank())
        || spelling.is_drop != origin(mv).is_none()
    {
        return false;
    }
    let (is_pawn, from) = (mv.piece_kind() == PieceKind::Pawn, origin(mv));
    let is_origin = |symbols: &[Symbol]| match (symbols, from) {
        ([], _) => true,
        ([one], Some(from)) => one.is_file(from.file()) || one.is_rank(from.rank()),
        ([file, rank], Some(from)) => file.is_file(from.file()) && rank.is_rank(from.rank()),
        _ => false,
    };
    match start {
        // `b2` is a square, and no bishop on the second rank.
        [_, _] if spelling.squares().len() == 2 => is_origin(start),
        [piece, rest @ ..] if piece.is_piece(mv.piece_kind()) && is_origin(rest) => true,
        // A square alone is a pawn's step, and no capture.
        [] => is_pawn && from.is_none_or(|from| from.file() == mv.to().file()),
        [file] => {
            is_pawn
                && from
                    .is_some_and(|from| file.is_file(from.file()) && from.file() != mv.to().file())
        }
        _ => is_origin(start),
    }
}

/// The legal moves that have the most in common with the text, if that is enough and they are few.
fn likely(game: &Game, spelling: &Spelling) -> Vec<Move> {
    const SAME: u32 = 3;
    let squares = spelling.squares();
    let closeness = |&mv: &Move| {
        let (Some(&first), Some(&target)) = (squares.first(), squares.last()) else {
            return SAME
                * u32::from(spelling.symbols.len() == 1 && spelling.names(mv.piece_kind()));
        };
        let is_pawn_of_file = mv.piece_kind() == PieceKind::Pawn && mv.to().file() == target.file();
        let by_piece = if origin(mv) == Some(first) || spelling.names(mv.piece_kind()) {
            SAME
        } else {
            (SAME - 1) * u32::from(spelling.symbols.len() == 2 && is_pawn_of_file)
        };
        // A lone square that holds the piece asks for all of its moves.
        let by_target = match mv.to().distance(target) {
            0 => SAME,
            1 if origin(mv) != Some(target) => 1,
            _ => 0,
        };
        by_piece + by_target
    };
    let mut moves = game.legal_moves().to_vec();
    let closest = moves.iter().map(closeness).fold(SAME, u32::max);
    moves.retain(|mv| closeness(mv) == closest);
    if moves.len() > MAX_SUGGESTIONS {
        moves.clear();
    }
    moves
}
