//! The generator and its shortcuts, against the naive rules and against each other.

use proptest::prelude::*;
use skaki::{Bitboard, Board, Color, Move, PieceKind, Square};

use crate::common::{
    board,
    boards::{after, any_board, choices, playout},
    naive::{Naive, assert_equals_naive},
    seeded,
};

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut moves = Vec::from_iter(moves);
    moves.sort();
    moves
}

#[test]
fn lists_hold_more_than_256_moves() {
    let crowded = board("QQQQQQBk/Q6B/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1");
    assert!(crowded.legal_moves().len() > 256);
    assert_equals_naive(&crowded);
    assert_eq!(
        board("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1")
            .legal_moves()
            .len(),
        218
    );
}

#[test]
fn a_rook_that_shields_the_kings_destination_cannot_castle() {
    for (fen, can_castle) in [
        ("4k3/8/8/8/8/8/8/rR2K3 w B - 0 1", false),
        ("4k3/8/8/8/8/8/8/nR2K3 w B - 0 1", true),
    ] {
        assert_eq!(
            board(fen).legal_moves().iter().any(|mv| mv.is_castling()),
            can_castle,
            "{fen}"
        );
    }
}

#[test]
fn move_lists_are_edited_and_iterated_from_both_ends() {
    let mut moves = Board::default().legal_moves();
    moves.retain(|mv| mv.piece_kind() == PieceKind::Knight);
    moves.sort_by_key(|mv| mv.to());
    assert_eq!(moves.pop().map(Move::to), Some(Square::H3));
    let mut rest = moves.into_iter();
    assert_eq!(
        (rest.next().map(Move::to), rest.len()),
        (Some(Square::A3), 2)
    );
    assert_eq!(
        Vec::from_iter(rest.rev().map(Move::to)),
        [Square::F3, Square::C3]
    );
}

proptest! {
    #![proptest_config(seeded(4_000))]

    #[test]
    fn moves_and_their_effects_equal_the_naive_rules(board in any_board()) {
        assert_equals_naive(&board);
    }

    #[test]
    fn attack_queries_equal_the_naive_rules(board in any_board(), index in 0..64usize) {
        let (naive, square) = (Naive::new(&board), Square::ALL[index]);
        prop_assert_eq!(board.checkers(), naive.checkers_of(board.turn()));
        for color in Color::ALL {
            prop_assert_eq!(board.attackers(square, color), naive.attackers(square, color));
            let shields = |&square: &Square| naive.without(square).checkers_of(color) != naive.checkers_of(color);
            let pinned: Bitboard = (board.by_color(color) - board.king(color)).into_iter().filter(shields).collect();
            prop_assert_eq!(board.pinned(color), pinned);
        }
    }

    #[test]
    fn shortcuts_agree_with_the_list(board in any_board()) {
        let moves = board.legal_moves();
        prop_assert_eq!(board.count_legal_moves(), moves.len());
        prop_assert_eq!(board.has_legal_move(), !moves.is_empty());
        prop_assert_eq!(board.is_checkmate(), moves.is_empty() && board.is_check());
        prop_assert_eq!(board.is_stalemate(), moves.is_empty() && !board.is_check());
        prop_assert_eq!(board.en_passant(), moves.iter().find(|mv| mv.is_en_passant()).map(|mv| mv.to()));
        let replies = moves.iter().map(|&mv| after(board, mv).legal_moves().len() as u64);
        prop_assert_eq!(board.perft(2), replies.sum::<u64>());
    }

    #[test]
    fn predictions_equal_playing_the_move(board in any_board()) {
        for mv in board.legal_moves() {
            let (next, them) = (after(board, mv), !board.turn());
            let lost = PieceKind::ALL.into_iter().find(|&kind| next.pieces(them, kind) != board.pieces(them, kind));
            prop_assert_eq!(board.gives_check(mv), next.is_check(), "{}", mv);
            prop_assert_eq!((board.captured_by(mv), board.is_capture(mv)), (lost, lost.is_some()), "{}", mv);
        }
    }

    #[test]
    fn the_stages_partition_the_legal_moves(board in any_board(), from: u64, to: u64) {
        let those = |keep: &dyn Fn(Move) -> bool| sorted(board.legal_moves().into_iter().filter(|&mv| keep(mv)));
        let is_tactical = |mv: Move| board.is_capture(mv) || mv.promotion().is_some();
        prop_assert_eq!(sorted(board.tactical_moves()), those(&is_tactical));
        prop_assert_eq!(sorted(board.quiet_moves()), those(&|mv| !is_tactical(mv)));
        let (from, to) = (Bitboard::new(from), Bitboard::new(to));
        let is_between = |mv: Move| from.contains(mv.from()) && to.contains(mv.to());
        prop_assert_eq!(sorted(board.legal_moves_between(from, to)), those(&is_between));
    }

    #[test]
    fn the_move_generator_agrees_with_the_board(board in any_board()) {
        let generator = board.move_generator();
        prop_assert_eq!(generator.is_check(), board.is_check());
        prop_assert_eq!(generator.checkers(), board.checkers());
        prop_assert_eq!(generator.pinned(), board.pinned(board.turn()));

        let (mut tactical, mut quiet, mut legal) = (Vec::new(), Vec::new(), Vec::new());
        generator.for_each_tactical(|mv, victim| tactical.push((mv, victim)));
        generator.for_each_quiet(|mv| quiet.push((mv, None)));
        generator.for_each_legal(|mv, victim| legal.push((mv, victim)));
        let with_victims = |moves: &[Move]| Vec::from_iter(moves.iter().map(|&mv| (mv, board.captured_by(mv))));
        prop_assert_eq!(tactical, with_victims(&board.tactical_moves()));
        prop_assert_eq!(quiet, with_victims(&board.quiet_moves()));
        prop_assert_eq!(legal, with_victims(&board.legal_moves()));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn exactly_the_legal_moves_come_back_from_numbers(board in any_board()) {
        let accepted = (0..=u16::MAX).filter_map(|number| board.move_from_u16(number));
        prop_assert_eq!(sorted(accepted), sorted(board.legal_moves()));
    }

    #[test]
    fn the_incremental_hash_equals_a_fresh_one(start in any_board(), choices in choices(120)) {
        for (before, mv) in playout(start, &choices) {
            let board = after(before, mv);
            let fresh: Board = board.fen().parse().unwrap();
            prop_assert_eq!(board.position_hash(), fresh.position_hash());
            prop_assert_eq!(board.position_hash(), Board::try_from(board.to_setup()).unwrap().position_hash());
            prop_assert_ne!(board.position_hash(), before.position_hash());
            let same_pawns = Color::ALL.map(|color| board.pieces(color, PieceKind::Pawn)) == Color::ALL.map(|color| before.pieces(color, PieceKind::Pawn));
            prop_assert_eq!(board.pawn_hash() == before.pawn_hash(), same_pawns);
        }
    }
}
