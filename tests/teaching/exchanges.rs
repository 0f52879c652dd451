use proptest::prelude::*;
use skaki::{Board, Move, PieceKind, analysis::PieceValues};

use crate::common::{
    board,
    boards::{after, any_board},
    seeded,
};

/// The documented rule, played out with legal moves on real boards.
pub(crate) fn reference(board: &Board, mv: Move, values: &PieceValues) -> i32 {
    let gain = board.captured_by(mv).map_or(0, |kind| values.of(kind))
        + mv.promotion()
            .map_or(0, |kind| values.of(kind) - values.of(PieceKind::Pawn));
    let next = after(*board, mv);
    let replies = next.legal_moves();
    let cheapest = (replies.iter())
        .filter(|reply| reply.to() == mv.to() && next.is_capture(**reply))
        .filter(|reply| matches!(reply.promotion(), None | Some(PieceKind::Queen)))
        .min_by_key(|reply| {
            let kind = reply.piece_kind();
            (
                kind == PieceKind::King,
                values.of(kind),
                kind,
                reply.from().relative_to(next.turn()),
            )
        });
    let en_passant = replies.iter().filter(|reply| reply.is_en_passant());
    gain - cheapest
        .into_iter()
        .chain(en_passant)
        .map(|&reply| reference(&next, reply, values))
        .fold(0, i32::max)
}

fn any_values() -> impl Strategy<Value = PieceValues> {
    prop_oneof![
        2 => Just(PieceValues::CLASSIC),
        1 => prop::array::uniform5(0..4u16).prop_map(PieceValues::new),
        1 => any::<[u16; 5]>().prop_map(PieceValues::new),
    ]
}

#[test]
fn known_exchanges() {
    for (why, fen, san, value) in [
        (
            "a free pawn",
            "4k3/8/8/4p3/8/8/8/K3R3 w - - 0 1",
            "Rxe5",
            100,
        ),
        (
            "a quiet move into attack",
            "4k3/8/3p4/8/8/5N2/8/K7 w - - 0 1",
            "Ne5",
            -300,
        ),
        (
            "a rook behind a rook",
            "k3r3/8/8/4p3/8/8/4R3/K3R3 w - - 0 1",
            "Rxe5",
            100,
        ),
        (
            "a queen behind a pawn",
            "k7/6q1/5p2/4p3/3P4/5N2/8/1K6 w - - 0 1",
            "dxe5",
            0,
        ),
        (
            "a pinned defender",
            "3k4/8/3p4/4p3/8/5N2/8/K2R4 w - - 0 1",
            "Nxe5",
            100,
        ),
        (
            "a pin that the capture lifts",
            "3k4/8/3p4/3Rp3/8/8/8/K7 w - - 0 1",
            "Rxe5",
            -400,
        ),
        (
            "a discovered check",
            "3k4/8/5p2/4p3/8/3N4/8/K2R4 w - - 0 1",
            "Nxe5+",
            100,
        ),
        (
            "a king that may take",
            "4k3/5p2/8/7Q/8/8/8/K7 w - - 0 1",
            "Qxf7+",
            -800,
        ),
        (
            "a king that may not",
            "4k3/5p2/8/7Q/2B5/8/8/K7 w - - 0 1",
            "Qxf7+",
            100,
        ),
        (
            "en passant opens a file",
            "k2r4/8/8/3pP3/8/8/8/1K1R4 w - d6 0 1",
            "exd6",
            100,
        ),
        (
            "a double step taken en passant",
            "k7/8/8/8/3p4/8/4P3/K7 w - - 0 1",
            "e4",
            -100,
        ),
        (
            "a safe promotion",
            "8/4P3/8/8/8/7k/8/K7 w - - 0 1",
            "e8=Q",
            800,
        ),
        (
            "a promotion that is taken",
            "1r6/4P3/8/8/8/7k/8/K7 w - - 0 1",
            "e8=Q",
            -100,
        ),
        (
            "a recapture that promotes",
            "1k1r4/8/8/8/8/8/4p1K1/R7 w - - 0 1",
            "Rd1",
            -1300,
        ),
        ("castling", "k7/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", 0),
    ] {
        let board = board(fen);
        let mv = board.parse_san(san).unwrap();
        assert_eq!(
            board.exchange_value(mv, &PieceValues::CLASSIC),
            value,
            "{why}"
        );
    }
}

#[test]
fn the_callers_values_choose_the_capturer() {
    let board = board("k7/3n2b1/8/4p3/3P4/8/8/1K2R3 w - - 0 1");
    let mv = board.parse_san("dxe5").unwrap();
    // The rook would give 500 for the first recapturer, which must be the cheaper of the two.
    assert_eq!(
        board.exchange_value(mv, &PieceValues::new([100, 700, 600, 500, 900])),
        100
    );
    assert_eq!(
        board.exchange_value(mv, &PieceValues::new([100, 700, 550, 500, 900])),
        50
    );
    assert_eq!(
        board.exchange_value(mv, &PieceValues::new([100, 520, 550, 500, 900])),
        20
    );
}

#[test]
#[cfg(feature = "alloc")]
#[ignore = "reads ../shared"]
fn exchanges_of_master_games_equal_the_reference() {
    let text = std::fs::read(crate::common::shared("games/masters.pgn")).unwrap();
    let (values, mut count) = (PieceValues::CLASSIC, 0);
    for game in skaki::pgn::games(&text).take(1000) {
        for board in game.unwrap().mainline().map(|node| node.board()) {
            for mv in board.legal_moves() {
                let value = reference(&board, mv, &values);
                assert_eq!(board.exchange_value(mv, &values), value, "{board} {mv}");
                assert_eq!(
                    board.exchange_at_least(mv, 0, &values),
                    value >= 0,
                    "{board} {mv}"
                );
                count += 1;
            }
        }
    }
    println!("{count} moves");
    assert!(count > 1_000_000);
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn exchanges_equal_the_reference(board in any_board(), values in any_values(), offset in -1000..1000) {
        for mv in board.legal_moves() {
            let value = reference(&board, mv, &values);
            prop_assert_eq!(board.exchange_value(mv, &values), value, "{}", mv);
            for threshold in [i32::MIN, value - 1, value, value + 1, 0, value + offset, i32::MAX] {
                prop_assert_eq!(board.exchange_at_least(mv, threshold, &values), value >= threshold, "{} {}", mv, threshold);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn both_colours_get_the_same_values(board in any_board()) {
        let flipped = board.flipped();
        for mv in board.legal_moves().into_iter().filter(|mv| !mv.is_castling()) {
            let twin = flipped.find_move(mv.from().flipped(), mv.to().flipped(), mv.promotion()).unwrap();
            let values = PieceValues::CLASSIC;
            prop_assert_eq!(board.exchange_value(mv, &values), flipped.exchange_value(twin, &values));
        }
    }

    #[test]
    fn moves_of_another_position_get_consistent_answers(board in any_board(), other in any_board(), values in any_values()) {
        for mv in other.legal_moves() {
            prop_assert!(board.exchange_at_least(mv, board.exchange_value(mv, &values), &values));
        }
    }
}
