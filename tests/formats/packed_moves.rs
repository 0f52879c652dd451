use std::collections::BTreeSet;

use proptest::prelude::*;
use skaki::{
    Board, Move,
    binary::{MoveUnpacker, UnpackError, pack_moves, unpack_moves},
    pgn::{Event, Reader},
};

use crate::{
    common::{
        boards::{after, any_board, choices, playout},
        seeded, shared,
    },
    formats::{damaged, line, sealed},
};

/// Packed moves with these codes and the right checksum.
fn forged(start: &Board, codes: &[u8]) -> Vec<u8> {
    let body = [&[0x21], codes, &[0xff]].concat();
    sealed(&start.position_hash().to_be_bytes(), &body)
}

/// The moves that `codes` name on `board`, each of which must pack to its code again.
fn named_moves(board: &Board, codes: impl Iterator<Item = Vec<u8>>) -> BTreeSet<Move> {
    let named = codes.filter_map(|code| {
        let bytes = forged(board, &code);
        let moves = unpack_moves(board, &bytes).ok()?;
        assert_eq!(pack_moves(board, &moves), Ok(bytes), "{board}");
        Some(moves[0])
    });
    named.collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn games_round_trip(start in any_board(), choices in choices(300)) {
        let moves: Vec<Move> = playout(start, &choices).map(|(_, mv)| mv).collect();
        let bytes = pack_moves(&start, &moves).unwrap();
        prop_assert_eq!(unpack_moves(&start, &bytes), Ok(moves));
        let mut unpacker = MoveUnpacker::new(&start, &bytes).unwrap();
        for (before, mv) in playout(start, &choices) {
            prop_assert_eq!(unpacker.next(), Some(Ok(mv)));
            prop_assert_eq!(*unpacker.board(), after(before, mv));
        }
        prop_assert_eq!(unpacker.next(), None);
    }

    #[test]
    fn the_codes_name_exactly_the_legal_moves_once_each(board in any_board()) {
        let short = (0..=255).map(|code| vec![code]);
        let long = board.by_color(board.turn()).into_iter().flat_map(|from| {
            (0xf0..=0xf5).flat_map(move |code| (0..=64).map(move |to| vec![code, from as u8, to]))
        });
        let legal = BTreeSet::from_iter(board.legal_moves());
        prop_assert_eq!(named_moves(&board, short.chain(long)), legal);
    }

    #[test]
    fn damage_is_an_error(start in any_board(), choices in choices(40)) {
        let bytes = pack_moves(&start, playout(start, &choices).map(|(_, mv)| mv)).unwrap();
        for bytes in damaged(&bytes) {
            prop_assert!(unpack_moves(&start, &bytes).is_err(), "{bytes:02x?}");
        }
    }
}

#[test]
fn errors_name_the_cause() {
    use UnpackError::*;
    let start = Board::default();
    let packed = pack_moves(&start, line(start, "e4 e5")).unwrap();
    for (bytes, error) in [
        (packed[..2].to_vec(), Truncated { len: 2 }),
        (packed[..5].to_vec(), Truncated { len: 5 }),
        (packed.repeat(2), TrailingBytes { offset: 6 }),
        (
            vec![0x22],
            UnknownFormat {
                found: 0x22,
                expected: 0x21,
            },
        ),
        (
            forged(&start, &[packed[1], 0xe0]),
            InvalidMove { offset: 2 },
        ),
        (forged(&start, &[0xf0, 12]), InvalidMove { offset: 1 }),
    ] {
        assert_eq!(unpack_moves(&start, &bytes), Err(error));
    }
}

#[test]
fn nothing_follows_an_error() {
    let start = Board::default();
    let bytes = forged(&start, &[0xe0, 0]);
    let items = Vec::from_iter(MoveUnpacker::new(&start, &bytes).unwrap());
    assert_eq!(items, [Err(UnpackError::InvalidMove { offset: 1 })]);
}

#[test]
fn another_start_is_refused_although_the_moves_are_legal_there() {
    let (start, other) = (Board::default(), Board::chess960(0).unwrap());
    let bytes = pack_moves(&start, line(start, "e4 e5")).unwrap();
    assert_eq!(
        unpack_moves(&other, &bytes),
        Err(UnpackError::WrongChecksum)
    );
}

#[test]
fn an_illegal_move_does_not_pack() {
    let start = Board::default();
    let moves = line(start, "e4 e5");
    let error = pack_moves(&start, [moves[0], moves[1], moves[0]]).unwrap_err();
    assert_eq!(error.index(), 2);
    assert_eq!(
        error.reason(),
        skaki::IllegalMove::NoPiece {
            from: skaki::Square::E2
        }
    );
}

#[test]
#[ignore = "reads ../shared"]
fn master_games_round_trip_in_at_most_eleven_bytes_for_ten_plies() {
    let text = std::fs::read(shared("games/masters.pgn")).unwrap();
    let (mut plies, mut size) = (0, 0);
    for game in Reader::new().stream(&text) {
        let moves = Vec::from_iter(game.mainline().filter_map(|event| match event.unwrap() {
            Event::Move(mv) => Some(mv),
            _ => None,
        }));
        let bytes = pack_moves(&Board::START, &moves).unwrap();
        plies += moves.len();
        size += bytes.len();
        assert_eq!(unpack_moves(&Board::START, &bytes), Ok(moves));
    }
    assert_eq!(plies, 1_048_729);
    assert!(10 * size <= 11 * plies, "{size} bytes");
}
