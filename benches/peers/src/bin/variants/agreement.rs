//! Random games, compared with shakmaty at every ply: the legal moves, the SAN of the one played, the
//! FEN and the outcome. `GAMES` sets how many are played.
//!
//! The two differ on purpose only in which positions are drawn by material, where skaki follows
//! Lichess. Those are counted, and must be of the kinds that `src/variant/rules.md` lists.

use std::env;

use shakmaty::{CastlingMode, EnPassantMode, fen::Fen, san::SanPlus};
use skaki::{
    Color, GameResult, PieceKind,
    variant::{Position, Variant},
};

use crate::Peer;

const MOST_PLIES: usize = 300;

pub fn check<P: Peer>(variant: Variant) {
    let games: u64 =
        env::var("GAMES").map_or(10_000, |text| text.parse().expect("GAMES is a number"));
    let (mut plies, mut finished, mut disputed) = (0, 0, 0);
    let mut random = 0x9e37_79b9_7f4a_7c15_u64;
    for _ in 0..games {
        let (mut ours, mut theirs) = (Position::new(variant), P::default());
        for _ in 0..MOST_PLIES {
            assert_eq!(ours.to_string(), fen_of(&theirs, variant));
            let (mut our_moves, mut their_moves) = (ours.legal_moves(), theirs.legal_moves());
            our_moves.sort_unstable_by_key(|&mv| our_key(mv));
            their_moves.sort_unstable_by_key(|&mv| their_key(mv));
            let our_keys = our_moves.iter().map(|&mv| our_key(mv));
            assert!(
                our_keys.eq(their_moves.iter().map(|&mv| their_key(mv))),
                "{ours:?}"
            );

            if ours.status().result().map_or("*", GameResult::as_str) != theirs.outcome().as_str() {
                assert!(ours.has_legal_move() && is_disputed(&ours), "{ours:?}");
                disputed += 1;
                break;
            }
            if ours.status().result().is_some() {
                finished += 1;
                break;
            }
            // Marsaglia's xorshift.
            random ^= random << 13;
            random ^= random >> 7;
            random ^= random << 17;
            let index = (random >> 32) as usize % our_moves.len();
            let (our_move, their_move) = (our_moves[index], their_moves[index]);
            assert_eq!(
                our_move.to_string(),
                their_move.to_uci(CastlingMode::Standard).to_string()
            );
            let san = SanPlus::from_move_and_play_unchecked(&mut theirs, their_move).to_string();
            assert_eq!(
                ours.san(our_move).as_str().trim_start_matches('P'),
                san,
                "{ours:?}"
            );
            ours.play(our_move).expect("the move is in the list");
            plies += 1;
        }
    }
    println!(
        "agreement, {variant}: {games} games, {plies} plies; {finished} end alike, {disputed} in a disputed draw"
    );
}

/// The origin, the destination, and the piece that is dropped or promoted to.
type Key = (Option<usize>, usize, Option<char>);

fn our_key(mv: skaki::variant::Move) -> Key {
    let piece = mv.promotion().or(mv.is_drop().then(|| mv.piece_kind()));
    (
        mv.from().map(|from| from.index()),
        mv.to().index(),
        piece.map(PieceKind::to_char),
    )
}

fn their_key(mv: shakmaty::Move) -> Key {
    let piece = mv.promotion().or(mv.is_put().then(|| mv.role()));
    let to = match (mv.castling_side(), mv.from()) {
        (Some(side), Some(king)) => shakmaty::Square::from_coords(side.king_to_file(), king.rank()),
        _ => mv.to(),
    };
    (
        mv.from().map(usize::from),
        to.into(),
        piece.map(|role| role.upper_char()),
    )
}

fn fen_of<P: Peer>(position: &P, variant: Variant) -> String {
    let fen = Fen::from_position(position, EnPassantMode::Legal).to_string();
    if variant == Variant::Crazyhouse {
        fen
    } else {
        fen.replace('~', "")
    }
}

/// Whether the material is that of a draw which only Lichess, or only the peers, declare.
fn is_disputed(position: &Position) -> bool {
    let only = |kinds: &[PieceKind]| {
        kinds
            .iter()
            .fold(position.occupied(), |rest, &kind| {
                rest - position.by_kind(kind)
            })
            .is_empty()
    };
    let has_pawns = !position.by_kind(PieceKind::Pawn).is_empty();
    match (position.variant(), position.is_insufficient_material()) {
        (Variant::Crazyhouse, false) => {
            position.occupied().len()
                + Color::ALL
                    .map(|color| position.pocket(color).len())
                    .iter()
                    .sum::<usize>()
                <= 3
        }
        (Variant::Atomic, true) => only(&[PieceKind::King, PieceKind::Bishop, PieceKind::Pawn]),
        (Variant::Atomic, false) => only(&[PieceKind::King, PieceKind::Bishop]),
        (Variant::Antichess, true) => has_pawns && only(&[PieceKind::Bishop, PieceKind::Pawn]),
        (Variant::Horde, true) => true,
        _ => false,
    }
}
