use proptest::prelude::*;
use skaki::{
    Board, Color, SetupError,
    binary::{PackedBoard, UnpackError, pack_board, pack_moves, unpack_board},
};

use crate::{
    common::{board, boards::any_board, seeded},
    formats::{damaged, sealed},
};

/// The packed board with one byte replaced and the checksum mended.
fn forged(board: &Board, offset: usize, byte: u8) -> Vec<u8> {
    let mut bytes = pack_board(board).to_vec();
    bytes[offset] = byte;
    sealed(&[], &bytes[..bytes.len() - 2])
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn round_trips_with_everything_kept(board in any_board(), clock: u16, number: u16) {
        let mut setup = board.to_setup();
        setup.set_halfmove_clock(clock.into());
        setup.set_fullmove_number(number.into());
        let board = Board::try_from(setup).unwrap();
        let packed = pack_board(&board);
        let unpacked = unpack_board(&packed).unwrap();
        prop_assert_eq!(unpacked.to_setup(), setup);
        prop_assert_eq!(unpacked.position_hash(), board.position_hash());
        prop_assert!(packed.len() <= 32 || board.occupied().len() > 32);
    }

    #[test]
    fn damage_is_an_error(board in any_board()) {
        for bytes in damaged(&pack_board(&board)) {
            prop_assert!(unpack_board(&bytes).is_err(), "{bytes:02x?}");
        }
    }

    #[test]
    fn only_what_packing_writes_is_accepted(board in any_board(), offset: usize) {
        let offset = offset % (pack_board(&board).len() - 2);
        for byte in 0..=255 {
            let bytes = forged(&board, offset, byte);
            if let Ok(found) = unpack_board(&bytes) {
                prop_assert_eq!(found.to_string().parse(), Ok(found));
                prop_assert_eq!(&*pack_board(&found), bytes);
            }
        }
    }
}

#[test]
fn a_full_board_packs() {
    let full =
        board("knnnnnnn/nnnnnnnn/nnnnnnnn/pppppppp/PPPPPPPP/NNNNNNNN/NNNNNNNN/KNNNNNNN w - - 0 1");
    let packed = pack_board(&full);
    assert_eq!((packed.len(), PackedBoard::MAX_LEN), (48, 48));
    assert_eq!(unpack_board(&packed), Ok(full));
}

#[test]
fn errors_name_the_cause() {
    use UnpackError::*;
    let board = board("4k3/8/8/8/8/8/8/4K2R w K - 3 40");
    let packed = pack_board(&board);
    let color = Color::White;
    for (bytes, error) in [
        (vec![], Truncated { len: 0 }),
        (packed[..17].to_vec(), Truncated { len: 17 }),
        ([&packed, &[0][..]].concat(), TrailingBytes { offset: 18 }),
        ([&packed[..16], &[0, 0]].concat(), WrongChecksum),
        (
            forged(&board, 0, 0x12),
            UnknownFormat {
                found: 0x12,
                expected: 0x11,
            },
        ),
        (
            pack_moves(&board, board.legal_moves().first()).unwrap(),
            UnknownFormat {
                found: 0x21,
                expected: 0x11,
            },
        ),
        (forged(&board, 1, 3), InvalidByte { offset: 1 }),
        (forged(&board, 5, 0), InvalidByte { offset: 4 }),
        (forged(&board, 14, 0x57), InvalidByte { offset: 14 }),
        (forged(&board, 15, 0xd1), InvalidByte { offset: 15 }),
        (
            forged(&board, 14, 0x13),
            Unplayable(SetupError::MissingKing { color }),
        ),
    ] {
        assert_eq!(unpack_board(&bytes), Err(error));
    }
}
