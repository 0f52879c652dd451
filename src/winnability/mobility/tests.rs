//! The bound against real lines, and its rules one by one.

use super::*;
use crate::{
    testing::board,
    winnability::{
        is_won,
        samples::{children, line, positions},
    },
};

/// Whether each piece of `board` can be given a bound of its own, and no piece is missing that cannot be captured.
fn holds(bounds: &[PieceBound], board: &Board) -> bool {
    Piece::ALL.into_iter().all(|piece| {
        let squares = board.pieces(piece.color(), piece.kind());
        let own = || bounds.iter().filter(|bound| bound.piece == piece);
        can_fill(squares, &Vec::from_iter(own().map(|bound| bound.reach)))
            && own().all(|bound| bound.capturable || bound.reach.intersects(squares))
    })
}

#[test]
fn no_line_leaves_the_bound_and_the_bound_is_tight() {
    let (mut bounded, mut squares, mut capturable, mut hopeless) = (0, 0, 0, 0);
    for start in positions(3000) {
        let Some(bounds) = fixpoint(&start) else {
            continue;
        };
        // The bound does not cover a capture en passant on the first move.
        for board in line(start)
            .take(20)
            .filter(|_| start.en_passant().is_none())
        {
            assert!(holds(&bounds, &board), "from {start} to {board}");
            let winner = board.turn();
            if children(&board).any(|child| is_won(&child, winner)) {
                assert!(admits_mate(&bounds, winner), "from {start} to {board}");
            }
        }
        bounded += 1;
        squares += bounds.iter().map(|bound| bound.reach.len()).sum::<usize>();
        capturable += bounds.iter().filter(|bound| bound.capturable).count();
        hopeless += Color::ALL
            .into_iter()
            .filter(|&side| rules_out_mate(&start, side))
            .count();
    }
    // The quick test rests on the bound, and must prove just what it did.
    assert_eq!(
        (bounded, squares, capturable, hopeless),
        (473, 86_503, 796, 617)
    );
}

#[test]
fn castling_widens_the_reach_of_its_own_king_and_rook_alone() {
    let board = board("4k3/8/8/8/8/8/8/RK4NR w A -");
    let destinations = [Square::A1, Square::B1, Square::G1, Square::H1].map(|home| {
        let (piece, reach) = (board.piece_at(home).unwrap(), home.into());
        let bound = PieceBound {
            piece,
            home,
            reach,
            capturable: false,
        };
        [Bitboard::EMPTY, Square::C1.into()]
            .map(|fixed| castling_destinations(&board, &bound, fixed).first())
    });
    assert_eq!(
        destinations,
        [
            [Some(Square::D1), None],
            [Some(Square::C1), None],
            [None; 2],
            [None; 2]
        ]
    );
}

#[test]
fn only_a_fixed_piece_on_a_path_or_a_destination_bars_castling() {
    for (fen, bars) in [
        ("4k3/8/8/8/8/8/8/R3K3 w Q -", "b1 c1 d1"),
        ("4k3/8/8/8/8/8/8/RK6 w A -", "c1 d1"),
        ("4k3/8/8/8/8/8/8/5RK1 w F -", "c1 d1 e1"),
        ("4k3/8/8/8/8/8/8/1KR5 w C -", "d1 e1 f1 g1"),
        ("4k3/8/8/8/8/8/8/1K5R w H -", "c1 d1 e1 f1 g1"),
    ] {
        let board = board(fen);
        let home = board.king(Color::White);
        let piece = Piece::new(Color::White, PieceKind::King);
        let king = PieceBound {
            piece,
            home,
            reach: home.into(),
            capturable: false,
        };
        let is_bar =
            |square: &Square| castling_destinations(&board, &king, square.bitboard()).is_empty();
        let found = Square::ALL
            .into_iter()
            .filter(is_bar)
            .map(|square| square.to_string());
        assert_eq!(Vec::from_iter(found).join(" "), bars, "{fen}");
    }
}

#[test]
fn only_a_pawn_that_stays_on_its_file_for_good_bars_one_that_does_too() {
    use Square::{C3, D2, D6, D7, D8};
    let pawn = |color, home: Square, reach, capturable| PieceBound {
        piece: Piece::new(color, PieceKind::Pawn),
        home,
        reach: home.bitboard() | reach,
        capturable,
    };
    let board = board("4k3/3p4/8/8/8/8/3P4/4K3 w - -");
    let passes = |white: PieceBound, black: PieceBound| {
        let mut enemy = Side::default();
        enemy.add(&black);
        let (reach, _) = widen(
            &board,
            &white,
            &Side::default(),
            &Side {
                targets: Bitboard::EMPTY,
                ..enemy
            },
        );
        reach.contains(D8)
    };
    let (white, black) = (
        pawn(Color::White, D2, D2, false),
        pawn(Color::Black, D7, D6, false),
    );
    assert!(!passes(white, black));
    let piece = Piece::new(Color::Black, PieceKind::Rook);
    assert!(passes(white, PieceBound { piece, ..black }));
    assert!(passes(white, pawn(Color::Black, D7, D6, true)));
    assert!(passes(white, pawn(Color::Black, D7, C3, false)));
    assert!(passes(pawn(Color::White, D2, C3, false), black));
}

#[test]
fn a_fixed_piece_of_either_side_keeps_a_caged_king_from_castling() {
    let board = board("4k3/8/8/8/8/8/8/4K2R w K -");
    let (piece, home) = (Piece::new(Color::White, PieceKind::King), Square::E1);
    let king = PieceBound {
        piece,
        home,
        reach: home.into(),
        capturable: false,
    };
    let castles = |own_fixed, enemy_fixed| {
        let own = Side {
            fixed: own_fixed,
            ..Side::default()
        };
        let enemy = Side {
            fixed: enemy_fixed,
            guarded: Bitboard::FULL,
            ..Side::default()
        };
        widen(&board, &king, &own, &enemy).0.contains(Square::G1)
    };
    let (none, f1) = (Bitboard::EMPTY, Square::F1.bitboard());
    assert_eq!(
        [castles(none, none), castles(f1, none), castles(none, f1)],
        [true, false, false]
    );
}
