use std::collections::HashSet;

use skaki::{
    Board, Setup, SetupError,
    notation::{FenReader, FenRepairs, FenWriter},
    variant::{
        Position,
        Variant::{self, *},
    },
};

use crate::variant::{after, position};

const KINGS: &str = "4k3/8/8/8/8/8/8/4K3";

#[test]
fn the_starts() {
    for (variant, fen) in [
        (
            Crazyhouse,
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1",
        ),
        (
            Antichess,
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1",
        ),
        (
            ThreeCheck,
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1",
        ),
        (
            Horde,
            "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1",
        ),
        (RacingKings, "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1"),
    ] {
        let start = Position::new(variant);
        assert_eq!(start.to_string(), fen);
        assert_eq!(Position::from_setup(variant, start.to_setup()), Ok(start));
    }
}

#[test]
fn every_dialect_reads_strictly() {
    for (variant, text, common, lichess) in [
        (
            Crazyhouse,
            "[nQP] w - - 0 1",
            "[PQn] w - - 0 1",
            "/PQn w - - 0 1",
        ),
        (
            Crazyhouse,
            "/Pn w - - 0 1",
            "[Pn] w - - 0 1",
            "/Pn w - - 0 1",
        ),
        (Crazyhouse, "/ w - - 0 1", "[] w - - 0 1", "/ w - - 0 1"),
        (Crazyhouse, "[-] w - - 0 1", "[] w - - 0 1", "/ w - - 0 1"),
        (Crazyhouse, " w - - 0 1", "[] w - - 0 1", "/ w - - 0 1"),
        (
            ThreeCheck,
            " w - - 3+2 0 1",
            " w - - 3+2 0 1",
            " w - - 0 1 +0+1",
        ),
        (
            ThreeCheck,
            " w - - 0 1 +0+1",
            " w - - 3+2 0 1",
            " w - - 0 1 +0+1",
        ),
        (
            ThreeCheck,
            " w - - 0 1",
            " w - - 3+3 0 1",
            " w - - 0 1 +0+0",
        ),
    ] {
        let (read, _) = FenReader::strict()
            .read_variant(variant, &format!("{KINGS}{text}"))
            .expect(text);
        assert_eq!(read.to_string(), format!("{KINGS}{common}"));
        assert_eq!(
            FenWriter::new().lichess().write(&read).to_string(),
            format!("{KINGS}{lichess}")
        );
    }
}

#[test]
fn castling_letters_that_the_variant_drops() {
    let start = Board::START.to_string();
    let read = FenReader::forgiving().read_variant(Antichess, &start);
    assert_eq!(
        read,
        Ok((Position::new(Antichess), FenRepairs::STALE_CASTLING))
    );
    assert!(matches!(
        Position::from_setup(Antichess, Setup::START),
        Err(SetupError::ImpossibleCastlingRight { .. })
    ));

    // Lichess keeps an exploded king's, so they need no repair.
    let (exploded, _) = FenReader::strict()
        .read_variant(Atomic, "r6r/8/8/8/8/8/8/4K2R b Kkq - 0 9")
        .unwrap();
    assert_eq!(exploded.to_string(), "r6r/8/8/8/8/8/8/4K2R b K - 0 9");
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    let full = format!("{KINGS}[{}] w", "Q".repeat(300));
    #[rustfmt::skip]
    let cases = [
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[PK] w", "pockets, at byte 21: unexpected 'K'"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3/Pé w", "pockets, at byte 21: unexpected 'é'"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[P w", "pockets, at byte 19: expected ] after the pockets"),
        (Crazyhouse, &full, "pockets, at byte 19: the board and the pockets hold more than 64 pieces"),
        (Crazyhouse, "4k~3/8/8/8/8/8/8/4K3 w", "placement, at byte 2: unexpected '~'"),
        (Crazyhouse, "4k3/Q~8/8/8/8/8/8/4K3 w", "placement, at byte 4: rank 7 has 9 squares, not 8"),
        (Crazyhouse, "4k3/8/8/8/8/8/4K3[] w", "placement, at byte 0: expected 8 ranks, found 7"),
        (Crazyhouse, "", "placement, at byte 0: the text is empty"),
        (Atomic, "4k3/8/8/8/8/8/8/4K3[] w", "pockets, at byte 19: pockets and promoted marks belong to the variant crazyhouse"),
        (Atomic, "8/8/8/8/8/8/8/4K3 w", "placement, at byte 0: black has no king"),
        (Atomic, "4k3/8/8/8/8/8/8/K3R3 w", "placement, at byte 0: the king on e8 is attacked from e1 although its side is not to move"),
        (Antichess, "8/8/8/8/8/8/8/P7 w", "placement, at byte 0: a pawn cannot stand on a1"),
        (ThreeCheck, "4k3/8/8/8/8/8/8/4K3 w - - 4+3 0 1", "checks, at byte 26: expected the checks that remain, as in 3+2, or those given, as in +0+1"),
        (ThreeCheck, "4k3/8/8/8/8/8/8/4K3 w - - 0+0 0 1", "checks, at byte 26: both sides cannot have given a third check"),
        (Horde, "4k3/8/8/8/8/8/8/4K3 w", "placement, at byte 0: the horde has no king, but a white one stands on e1"),
        (Horde, "4k3/8/8/8/8/8/8/p6P w", "placement, at byte 0: a pawn cannot stand on a1"),
        (RacingKings, "8/8/8/8/8/8/k6R/7K b", "placement, at byte 0: the king on a2 is in check, which racing kings forbids"),
    ];
    for (variant, fen, message) in cases {
        assert_eq!(
            Position::from_fen(variant, fen).unwrap_err().to_string(),
            format!("FEN {message}")
        );
    }
    assert!(Position::from_fen(ThreeCheck, &format!("{KINGS} w - - 3+3 0 1 +0+1")).is_err());
    assert!(Position::from_fen(Crazyhouse, "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w").is_ok());
}

#[test]
fn pockets_marks_counters_and_the_variant_tell_positions_apart() {
    let queen = "4k3/8/8/8/8/8/8/Q3K3";
    let zh = ["[P]", "[p]", "[PP]", "[N]", "[Pp]"]
        .map(|pocket| position(Crazyhouse, &format!("{queen}{pocket} w")));
    let counted =
        ["2+3", "3+2"].map(|checks| position(ThreeCheck, &format!("{queen} w - - {checks}")));
    let plain = [Standard, Crazyhouse, Atomic, ThreeCheck].map(|variant| position(variant, queen));
    let all = [
        &zh[..],
        &counted,
        &plain,
        &[position(Crazyhouse, "4k3/8/8/8/8/8/8/Q~3K3")],
    ]
    .concat();
    for (index, a) in all.iter().enumerate() {
        assert!(all[..index].iter().all(|b| !a.same_position(b)), "{a:?}");
    }
    assert_eq!(
        HashSet::<_>::from_iter(all.iter().map(Position::position_hash)).len(),
        all.len()
    );
    assert!(after(zh[0], "Qa2 Kd8 Qa1 Ke8").same_position(&zh[0]));
}

/// The hash as `docs/formats.md` specifies it.
#[test]
fn the_hash_is_the_specified_one() {
    let mix = |z: u64| {
        let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ z >> 31
    };
    let key = |index: u64| {
        mix(0x73_6b_61_6b_69_u64.wrapping_add((index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    };
    let expected = |position: &Position, words: [u64; 4]| {
        let standard = Board::try_from(position.to_setup().without_extras())
            .unwrap()
            .position_hash();
        (1024..).zip(words).fold(standard, |hash, (index, word)| {
            hash ^ mix(word ^ key(index))
        })
    };
    let zh = position(Crazyhouse, "4k3/8/8/8/8/8/8/1Q~2K3[PPQn] b");
    assert_eq!(
        zh.position_hash(),
        expected(&zh, [1, 2, 0x01_0000_0002, 0x0100])
    );
    let counted = position(ThreeCheck, &format!("{KINGS} w - - 0 1 +1+2"));
    assert_eq!(
        counted.position_hash(),
        expected(&counted, [0x02_01_04, 0, 0, 0])
    );
    for (number, variant) in [
        (2, Atomic),
        (3, Antichess),
        (5, KingOfTheHill),
        (7, RacingKings),
    ] {
        let kings = position(variant, KINGS);
        assert_eq!(kings.position_hash(), expected(&kings, [number, 0, 0, 0]));
    }
    let extras = [6, 0, 0, 0]
        .into_iter()
        .zip(1024..)
        .fold(0, |hash, (word, index)| hash ^ mix(word ^ key(index)));
    assert_eq!(
        position(Horde, "k7/8/8/8/8/8/8/8").position_hash(),
        extras ^ key(11 * 64 + 56)
    );
    assert_eq!(
        Position::new(Variant::Standard).position_hash(),
        Board::START.position_hash()
    );
}
