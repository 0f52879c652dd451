//! Why a move is illegal.

use proptest::prelude::*;
use skaki::{
    Bitboard, Board, CastlingSide, Color, IllegalMove, Piece, PieceKind, Rank, Square, attacks,
};

use crate::common::{
    board,
    boards::any_board,
    naive::{Naive, NaiveMove},
    seeded,
};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// A position, the same illegal move in UCI and in SAN (where each can say it), and the sentence.
#[rustfmt::skip]
const CASES: &[(&str, &str, &str, &str)] = &[
    (START, "e3e4", "e3-e4", "there is no piece on e3"),
    (START, "e7e5", "e7-e5", "the pawn on e7 is black, but white is to move"),
    (START, "", "Ndf3", "white has no knight on the d-file"),
    (START, "", "N3f3", "white has no knight on rank 3"),
    (START, "", "Nc1d3", "white has no knight on c1"),
    ("4k3/8/8/8/8/8/8/4K3 w - -", "", "Qd4", "white has no queen"),
    (START, "", "Nd4", "no white knight can move to d4 from b1 and g1"),
    (START, "e2e5", "e5", "a pawn does not move from e2 to e5"),
    ("4k3/8/8/8/8/8/8/4K2R w K -", "", "Kg1", "a king does not move from e1 to g1"),
    (START, "a1a3", "Ra3", "the rook on a1 cannot reach a3: the white pawn on a2 is in the way"),
    ("4k3/8/8/4p3/4P3/8/8/4K3 w - -", "e4e5", "e5", "the pawn on e4 cannot reach e5: the black pawn on e5 is in the way"),
    (START, "g1e2", "Ne2", "white's own pawn stands on e2"),
    (START, "e2d3", "exd3", "the pawn on e2 has nothing to capture on d3"),
    ("4k3/8/8/3pP3/8/8/8/4K3 w - -", "e5d6", "exd6", "the pawn on e5 cannot capture en passant on d6: that is possible only directly after a double step"),
    ("7k/8/8/K2pP2r/8/8/8/8 w - d6", "e5d6", "exd6", "capturing en passant on d6 would expose the king to the black rook on h5"),
    ("4r1k1/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "exd6", "the pawn on e5 is pinned to its king by the black rook on e8"),
    ("4k3/8/8/b7/8/2N5/8/4K3 w - -", "c3d5", "Nd5", "the knight on c3 is pinned to its king by the black bishop on a5"),
    ("3rk3/8/8/8/8/4n3/8/4K3 w - -", "e1d1", "Kd1", "the king would be in check on d1, from e3 and d8"),
    ("4k3/8/8/8/8/8/7P/r3K3 w - -", "h2h3", "h3", "the king on e1 would stay in check from a1"),
    ("8/4P2k/8/8/8/8/8/K7 w - -", "e7e8", "e8", "the pawn must become a queen, rook, bishop or knight on e8"),
    ("8/4P2k/8/8/8/8/8/K7 w - -", "e7e8k", "e8=K", "a pawn cannot promote to a king"),
    (START, "e2e4q", "e4=Q", "the move from e2 to e4 is no promotion: only a pawn promotes, on the last rank"),
    ("4k3/8/8/8/8/8/8/R3K2R w Q -", "e1g1", "O-O", "white no longer has the right to castle kingside"),
    ("4k3/8/8/8/8/8/8/R3K2R w K -", "e1a1", "O-O-O", "white no longer has the right to castle queenside"),
    ("4r1k1/8/8/8/8/8/8/4K2R w K -", "e1g1", "O-O", "the king cannot castle while in check from e8"),
    ("4k3/8/8/8/8/8/8/RN2K3 w Q -", "e1c1", "O-O-O", "the king cannot castle: the white knight on b1 is in the way"),
    ("4kr2/8/8/8/8/8/8/4K2R w K -", "e1h1", "O-O", "the king cannot castle across f1, which is attacked from f8"),
    ("4k1r1/8/8/8/8/8/8/4K2R w K -", "e1g1", "O-O", "the king cannot castle into check on g1, from g8"),
    ("4k3/8/8/8/8/8/8/rR2K3 w B -", "e1b1", "O-O-O", "the king cannot castle into check on c1, from a1"),
];

#[test]
fn each_reason_is_given_for_uci_and_san_alike() {
    for &(fen, uci, san, sentence) in CASES {
        if !uci.is_empty() {
            assert_eq!(board(fen).parse_uci(uci).unwrap_err().to_string(), sentence);
        }
        assert_eq!(board(fen).parse_san(san).unwrap_err().to_string(), sentence);
    }
}

#[test]
fn a_move_from_another_position_is_explained_here() {
    let (rooks, king) = (
        board("3k4/8/8/8/8/8/8/K3R3 w - -"),
        board("4k3/8/8/8/8/8/8/4K2R w K -"),
    );
    let (mv, castling) = (
        rooks.parse_uci("e1g1").unwrap(),
        king.parse_san("O-O").unwrap(),
    );
    assert_eq!(
        { king }.play(mv),
        Err(IllegalMove::FromAnotherPosition { mv })
    );
    let lost = IllegalMove::CastlingRightLost {
        color: Color::White,
        side: CastlingSide::Kingside,
    };
    assert_eq!(
        board("4k3/8/8/8/8/8/8/4K2R w - -").play(castling),
        Err(lost)
    );
    assert_eq!(
        board("4k3/8/8/8/8/8/8/K7 w - -").play(mv),
        Err(IllegalMove::NoPiece { from: Square::E1 })
    );
}

/// The castling that moving the king from `from` to `to` could mean, by its rook or its destination.
fn names_castling(board: &Board, from: Square, to: Square, side: CastlingSide) -> bool {
    let rook = board.castling_rook(board.turn(), side);
    let onto_any_rook = CastlingSide::ALL
        .iter()
        .any(|&side| board.castling_rook(board.turn(), side) == Some(to));
    let by_destination =
        to == side.king_destination(board.turn()) && from.distance(to) > 1 && !onto_any_rook;
    from == board.king(board.turn()) && rook.is_some() && (rook == Some(to) || by_destination)
}

/// Whether `piece` could make the move on an empty board, given something to capture.
fn has_shape(piece: Piece, from: Square, to: Square) -> bool {
    let ranks =
        to.rank().relative_to(piece.color()) as i32 - from.rank().relative_to(piece.color()) as i32;
    let is_at_home = from.rank() == Rank::Second.relative_to(piece.color());
    let is_push = piece.kind() == PieceKind::Pawn
        && from.file() == to.file()
        && (ranks == 1 || ranks == 2 && is_at_home);
    is_push || attacks::piece(piece, from, Bitboard::EMPTY).contains(to)
}

/// Checks what `reason` says about the attempt, by the naive rules.
fn is_true(reason: IllegalMove, board: &Board, naive: &Naive, mv: NaiveMove) -> bool {
    use IllegalMove::*;
    let NaiveMove {
        from,
        to,
        promotion,
    } = mv;
    let (us, king) = (board.turn(), board.king(board.turn()));
    let stands = |piece, square| board.piece_at(square) == Some(piece);
    let moves_pawn = stands(Piece::new(us, PieceKind::Pawn), from);
    let promotes = moves_pawn && to.rank() == (!us).back_rank();
    let takes_air =
        moves_pawn && attacks::pawn(us, from).contains(to) && board.piece_at(to).is_none();
    let checkers_after = || {
        naive
            .after(NaiveMove {
                promotion: None,
                ..mv
            })
            .checkers_of(us)
    };
    let castling = CastlingSide::ALL
        .into_iter()
        .find(|&side| names_castling(board, from, to, side));
    let rook = castling.and_then(|side| board.castling_rook(us, side));
    let king_to = castling.map(|side| side.king_destination(us));
    match reason {
        NoPiece { from: at } => at == from && board.piece_at(from).is_none(),
        NotYourTurn { piece, from: at } => at == from && stands(piece, from) && piece.color() != us,
        DoesNotMoveSo { piece, .. } => {
            stands(piece, from) && !has_shape(piece, from, to) && castling.is_none()
        }
        Blocked {
            piece, by, blocker, ..
        } => {
            let is_on_the_way = attacks::between(from, to).contains(blocker)
                || blocker == to && moves_pawn && from.file() == to.file();
            let is_first = !attacks::between(from, blocker).intersects(board.occupied());
            has_shape(piece, from, to) && stands(by, blocker) && is_on_the_way && is_first
        }
        OwnPieceOnTarget { piece, to: at } => at == to && stands(piece, to) && piece.color() == us,
        NothingToCapture { .. } => takes_air && board.double_step() != Some(to),
        EnPassantUnavailable { .. } => {
            let victim = Square::new(to.file(), from.rank());
            takes_air
                && board.double_step() != Some(to)
                && stands(Piece::new(!us, PieceKind::Pawn), victim)
        }
        EnPassantExposesKing { by, attacker, .. } => {
            takes_air && stands(by, attacker) && checkers_after().contains(attacker)
        }
        Pinned {
            piece, by, pinner, ..
        } => {
            let is_uncovered = naive.without(from).checkers_of(us).contains(pinner)
                && !board.checkers().contains(pinner);
            stands(piece, from)
                && stands(by, pinner)
                && is_uncovered
                && checkers_after().contains(pinner)
        }
        KingIntoCheck { attackers, .. } => {
            from == king && !attackers.is_empty() && attackers == checkers_after()
        }
        KingLeftInCheck {
            king: at,
            attackers,
        } => {
            at == king && !attackers.is_empty() && attackers == checkers_after() & board.checkers()
        }
        PromotionMissing { .. } => promotes && promotion.is_none() && checkers_after().is_empty(),
        PromotionToWrongKind { kind } => {
            promotes && promotion == Some(kind) && !PieceKind::PROMOTIONS.contains(&kind)
        }
        NotAPromotion { .. } => !promotes && promotion.is_some(),
        CastlingRightLost { color, side } => {
            color == us && from == king && board.castling_rook(us, side).is_none()
        }
        CastlingOutOfCheck { attackers } => {
            castling.is_some() && !attackers.is_empty() && attackers == naive.checkers_of(us)
        }
        CastlingBlocked { by, blocker } => castling.zip(rook).is_some_and(|(side, rook)| {
            let crosses = |a, b| b == blocker || attacks::between(a, b).contains(blocker);
            let is_in_the_way = crosses(king, side.king_destination(us))
                || crosses(rook, side.rook_destination(us));
            stands(by, blocker) && is_in_the_way && blocker != king && blocker != rook
        }),
        CastlingThroughCheck { square, attackers } => {
            king_to.is_some_and(|end| attacks::between(king, end).contains(square))
                && !attackers.is_empty()
                && attackers == naive.attackers(square, !us)
        }
        CastlingIntoCheck { to: at, attackers } => rook.is_some_and(|rook| {
            Some(at) == king_to
                && !attackers.is_empty()
                && attackers == naive.without(rook).attackers(at, !us)
        }),
        _ => false,
    }
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn a_true_reason_is_given_exactly_when_the_move_is_illegal(board in any_board()) {
        let naive = Naive::new(&board);
        let legal = naive.legal_moves();
        for (from, to) in Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| (from, to))) {
            let castling = CastlingSide::ALL.into_iter().find(|&side| names_castling(&board, from, to, side));
            let target = castling.and_then(|side| board.castling_rook(board.turn(), side)).unwrap_or(to);
            for promotion in PieceKind::ALL.map(Some).into_iter().chain([None]) {
                let meant = NaiveMove { from, to: target, promotion };
                match board.find_move(from, to, promotion) {
                    Ok(mv) => prop_assert!(NaiveMove::from(mv) == meant && legal.binary_search(&meant).is_ok() && board.is_legal(mv), "{}", mv),
                    Err(reason) => {
                        prop_assert!(legal.binary_search(&meant).is_err(), "{}", reason);
                        prop_assert!(is_true(reason, &board, &naive, NaiveMove { from, to, promotion }), "{}{}: {}", from, to, reason);
                    }
                }
            }
        }
    }
}
