use proptest::prelude::*;
use skaki::{
    Board, Move,
    binary::{UnpackError, compress_moves, decompress_moves, pack_moves, unpack_moves},
    pgn::{Event, Reader},
};

use crate::{
    common::{
        board,
        boards::{any_board, choices, playout},
        seeded, shared,
    },
    formats::{damaged, line},
};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn games_round_trip(start in any_board(), choices in choices(200)) {
        let moves: Vec<Move> = playout(start, &choices).map(|(_, mv)| mv).collect();
        let bytes = compress_moves(&start, &moves).unwrap();
        prop_assert_eq!(decompress_moves(&start, &bytes), Ok(moves));
    }

    #[test]
    fn every_legal_move_round_trips(start in any_board()) {
        for mv in start.legal_moves() {
            let bytes = compress_moves(&start, [mv]).unwrap();
            prop_assert_eq!(decompress_moves(&start, &bytes), Ok(vec![mv]));
        }
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    /// A changed bit may give another game, but only the one that has exactly those bytes.
    #[test]
    fn damage_is_an_error_or_another_game(start in any_board(), choices in choices(16)) {
        let bytes = compress_moves(&start, playout(start, &choices).map(|(_, mv)| mv)).unwrap();
        let mut unnoticed = 0;
        for damaged in damaged(&bytes) {
            if let Ok(moves) = decompress_moves(&start, &damaged) {
                prop_assert_eq!(damaged.len(), bytes.len());
                prop_assert_eq!(compress_moves(&start, moves), Ok(damaged));
                unnoticed += 1;
            }
        }
        prop_assert!(unnoticed <= 1);
    }
}

#[test]
fn errors_name_the_cause() {
    let start = Board::START;
    let moves = line(start, "e4 e5 Nf3 Nc6");
    let bytes = compress_moves(&start, &moves).unwrap();
    let error = |bytes: &[u8]| decompress_moves(&start, bytes).unwrap_err();
    assert_eq!(error(&[]), UnpackError::Truncated { len: 0 });
    assert_eq!(error(&bytes[..2]), UnpackError::WrongChecksum);
    let offset = bytes.len();
    assert_eq!(
        error(&bytes.repeat(2)),
        UnpackError::TrailingBytes { offset }
    );
    let packed = pack_moves(&start, &moves).unwrap();
    assert_eq!(error(&packed), UnpackError::NotCompressed { found: 0x21 });
    let unpacked = unpack_moves(&start, &bytes);
    assert!(matches!(unpacked, Err(UnpackError::UnknownFormat { .. })));

    let without_rights = board("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w Kkq - 0 1");
    let elsewhere = decompress_moves(&without_rights, &bytes);
    assert_eq!(elsewhere, Err(UnpackError::WrongChecksum));
    let illegal = compress_moves(&start, [moves[0], moves[1], moves[0]]);
    assert_eq!(illegal.unwrap_err().index(), 2);
}

#[test]
fn even_forced_moves_use_up_the_bytes() {
    let start = board("k1b5/1p1p4/1P1P4/8/8/4p1p1/4P1P1/5B1K w - - 0 1");
    let moves = line(start, &"Kg1 Kb8 Kh1 Ka8 ".repeat(1000));
    assert_eq!(start.legal_moves().len(), 1);
    let bytes = compress_moves(&start, &moves).unwrap();
    assert!(moves.len() <= 200 * bytes.len(), "{} bytes", bytes.len());
    assert_eq!(decompress_moves(&start, &bytes), Ok(moves));
}

#[test]
#[ignore = "reads ../shared"]
fn master_games_left_out_of_the_fit_take_under_three_and_a_half_bits_a_ply() {
    let text = std::fs::read(shared("games/masters.pgn")).unwrap();
    let (mut plies, mut size) = (0, 0);
    for game in Reader::new().stream(&text) {
        let moves = Vec::from_iter(game.mainline().filter_map(|event| match event.unwrap() {
            Event::Move(mv) => Some(mv),
            _ => None,
        }));
        let mut opening = Board::START;
        (moves.iter().take(20)).for_each(|&mv| opening.play_unchecked(mv));
        if opening.position_hash().is_multiple_of(8) {
            let bytes = compress_moves(&Board::START, &moves).unwrap();
            plies += moves.len();
            size += bytes.len();
            assert_eq!(decompress_moves(&Board::START, &bytes), Ok(moves));
        }
    }
    assert_eq!(plies, 129_755);
    assert!(80 * size < 35 * plies, "{size} bytes");
}
