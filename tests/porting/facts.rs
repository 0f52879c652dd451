use std::collections::HashMap;

use proptest::prelude::*;
use skaki::{Bitboard, Board, Color, Piece, PieceKind, Square, Status, attacks};

use crate::common::{
    board,
    boards::{after, any_board, choices, playout, start},
    seeded,
};

/// The pieces of `a` that `b` does not have on the same square.
fn only_in(a: &Board, b: &Board) -> Vec<(Square, Piece)> {
    let differs = |&square: &Square| a.piece_at(square) != b.piece_at(square);
    let squares = a.occupied().into_iter().filter(differs);
    squares
        .map(|square| (square, a.piece_at(square).unwrap()))
        .collect()
}

fn check_piece_changes(board: &Board) {
    let sorted = |pieces: &[(Square, Piece)]| {
        let mut pieces = pieces.to_vec();
        pieces.sort_by_key(|&(square, _)| square);
        pieces
    };
    for mv in board.legal_moves() {
        let (changes, next) = (board.piece_changes(mv), after(*board, mv));
        assert_eq!(
            sorted(changes.removed()),
            only_in(board, &next),
            "{board} {mv}"
        );
        assert_eq!(
            sorted(changes.added()),
            only_in(&next, board),
            "{board} {mv}"
        );
        if mv.from() != mv.to() {
            assert_eq!(
                (changes.removed()[0].0, changes.added()[0].0),
                (mv.from(), mv.to())
            );
        }
        assert_eq!(board.find_move_to(&next.to_setup()), Some(mv));
    }
    assert_eq!(board.find_move_to(&board.to_setup()), None);
}

#[test]
fn piece_changes_of_special_moves() {
    for fen in [
        "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1",
        // In Chess960 the king may stay, the rook may stay, or they may swap.
        "4k3/8/8/8/8/8/8/6KR w H - 0 1",
        "4k3/8/8/8/8/8/8/3RK3 w D - 0 1",
        "5kr1/8/8/8/8/8/8/4K3 b g - 0 1",
    ] {
        assert!(board(fen).legal_moves().iter().any(|mv| mv.is_castling()));
        check_piece_changes(&board(fen));
    }
}

#[test]
fn the_status_is_the_first_that_applies() {
    use Status::*;
    for (fen, status) in [
        ("4k3/8/8/8/8/8/8/R3K3 w - - 149 90", Ongoing),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 150 90", SeventyFiveMoves),
        (
            "R3k3/8/4K3/8/8/8/8/8 b - - 150 90",
            Checkmate {
                winner: Color::White,
            },
        ),
        ("k7/8/1K6/4B3/8/8/8/8 b - - 0 1", Stalemate),
        ("k7/8/1K6/4B3/8/8/8/8 w - - 150 90", InsufficientMaterial),
    ] {
        assert_eq!(board(fen).status(), status, "{fen}");
    }
}

#[test]
fn irreversible_moves() {
    let open = board("r3k3/8/8/8/8/2p5/P7/1N2K2R w Kq - 5 9");
    let irreversible = |board: &Board, san| board.is_irreversible(board.parse_san(san).unwrap());
    for (san, expected) in [
        ("a3", true),
        ("Nxc3", true),
        ("Kf1", true),
        ("Rh2", true),
        ("O-O", true),
        ("Na3", false),
    ] {
        assert_eq!(irreversible(&open, san), expected, "{san}");
    }
    assert!(irreversible(
        &board("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"),
        "Kd1"
    ));
    assert!(!irreversible(
        &board("4k3/8/8/3p4/8/8/8/4K3 w - d6 0 2"),
        "Kd1"
    ));
}

#[test]
fn every_chess960_start_knows_its_number() {
    for number in 0..960 {
        assert_eq!(
            Board::chess960(number).unwrap().chess960_number(),
            Some(number)
        );
    }
    let standard = |rest| board(&format!("{} {rest}", Board::START.fen().placement()));
    assert_eq!(standard("w KQkq - 4 3").chess960_number(), Some(518));
    for other in [
        standard("b KQkq -"),
        standard("w KQk -"),
        Board::double_chess960(1, 2).unwrap(),
    ] {
        assert_eq!(other.chess960_number(), None, "{other}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn piece_changes_are_the_difference_of_the_boards(board in any_board()) {
        check_piece_changes(&board);
    }

    #[test]
    fn attackers_and_pins_match_their_definitions(board in any_board(), lifted: u64) {
        let occupied = board.occupied() - Bitboard::new(lifted);
        for square in Square::ALL {
            for by in Color::ALL {
                let attacks = |&from: &Square| {
                    attacks::piece(board.piece_at(from).unwrap(), from, occupied).contains(square)
                };
                let expected: Bitboard = board.by_color(by).into_iter().filter(attacks).collect();
                prop_assert_eq!(board.attackers_with(square, by, occupied), expected);
            }
            let line = board.piece_at(square).and_then(|piece| {
                let (king, enemy) = (board.king(piece.color()), !piece.color());
                let behind = board.attackers_with(king, enemy, board.occupied() - square);
                Some(attacks::line(king, (behind - board.attackers(king, enemy)).first()?))
            });
            prop_assert_eq!(board.pin_line(square), line);
        }
        let setup = board.to_setup();
        prop_assert_eq!(Color::ALL.map(|c| setup.by_color(c)), Color::ALL.map(|c| board.by_color(c)));
        prop_assert_eq!(PieceKind::ALL.map(|k| setup.by_kind(k)), PieceKind::ALL.map(|k| board.by_kind(k)));
    }

    /// Along a game, each hash is a one-to-one function of what it covers.
    #[test]
    fn plies_count_and_hashes_cover_what_they_say(start in start(), choices in choices(80)) {
        let (mut subjects, mut hashes) = (HashMap::new(), HashMap::new());
        for (ply, (board, _)) in playout(start, &choices).enumerate() {
            prop_assert_eq!(board.ply() as usize, ply);
            let sets = Piece::ALL.map(|piece| board.pieces(piece.color(), piece.kind()));
            let bits = sets.map(Bitboard::bits);
            for (subject, hash) in [
                (format!("{:?}", sets.map(Bitboard::len)), board.material_hash()),
                (format!("w {:x?}", &bits[1..6]), board.non_pawn_hash(Color::White)),
                (format!("b {:x?}", &bits[7..]), board.non_pawn_hash(Color::Black)),
                (board.fen().without_counters().into(), (board.position_hash128() >> 64) as u64),
            ] {
                prop_assert_eq!(*hashes.entry(subject.clone()).or_insert(hash), hash);
                prop_assert_eq!(&*subjects.entry(hash).or_insert(subject.clone()), &subject);
            }
        }
    }
}
