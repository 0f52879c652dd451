//! The values here were computed from `docs/formats.md` by a separate program. They never change.

use skaki::{
    Color,
    binary::{
        compress_moves, decompress_moves, pack_board, pack_moves, unpack_board, unpack_moves,
    },
    search::Fingerprint,
};

use crate::{
    common::{board, data, table},
    formats::{hex, line},
};

#[test]
fn hashes() {
    for row in table(&data("golden/positions.tsv")) {
        let board = board(&row[0]);
        assert_eq!(format!("{:016x}", board.position_hash()), row[1], "{board}");
        assert_eq!(format!("{:016x}", board.pawn_hash()), row[2], "{board}");
    }
}

#[test]
fn hashes_that_are_computed_on_request() {
    for row in table(&data("golden/hashes.tsv")) {
        let board = board(&row[0]);
        let [white, black] = Color::ALL.map(|color| board.non_pawn_hash(color));
        let (material, wide) = (board.material_hash(), board.position_hash128());
        let found = format!("{material:016x} {white:016x} {black:016x} {wide:032x}");
        assert_eq!(found, row[1..].join(" "), "{board}");
    }
}

#[test]
fn positions() {
    for row in table(&data("golden/positions.tsv")) {
        let (board, bytes) = (board(&row[0]), hex(&row[3]));
        assert_eq!(*pack_board(&board), bytes, "{board}");
        assert_eq!(unpack_board(&bytes).unwrap().to_setup(), board.to_setup());
    }
}

/// Between them, the games use every step that either side can make.
#[test]
fn moves() {
    for row in table(&data("golden/moves.tsv")) {
        let (start, bytes) = (board(&row[0]), hex(&row[2]));
        let moves = line(start, &row[1]);
        assert_eq!(pack_moves(&start, &moves).unwrap(), bytes, "{}", row[1]);
        assert_eq!(unpack_moves(&start, &bytes), Ok(moves));
    }
}

#[test]
fn compressed_moves_and_fingerprints() {
    for row in table(&data("golden/compressed.tsv")) {
        let (start, bytes) = (board(&row[0]), hex(&row[2]));
        let (moves, mut fingerprint) = (line(start, &row[1]), Fingerprint::new(&start));
        moves.iter().for_each(|&mv| fingerprint.push(mv));
        assert_eq!(format!("{:016x}", fingerprint.to_u64()), row[3]);
        assert_eq!(compress_moves(&start, &moves).unwrap(), bytes, "{}", row[1]);
        assert_eq!(decompress_moves(&start, &bytes), Ok(moves));
    }
}

/// The games above read only a part of the table.
#[test]
fn the_table_of_compressed_moves() {
    let table = include_bytes!("../../src/binary/compressed/model.bin");
    let mut crc = flate2::Crc::new();
    crc.update(table);
    assert_eq!(crc.sum(), 0xd2e7_87ec);
}

#[test]
#[cfg(feature = "variant")]
fn fingerprints_of_moves_that_chess_lacks() {
    use skaki::variant::{Position, Variant};
    let mut fingerprint = Fingerprint::from_u64(1);
    for (variant, fen, uci) in [
        (Variant::Crazyhouse, "4k3/8/8/8/8/8/8/4K3[N] w", "N@f3"),
        (Variant::Antichess, "8/P7/8/8/8/8/8/7r w", "a7a8k"),
    ] {
        let position = Position::from_fen(variant, fen).unwrap();
        fingerprint.push(position.parse_uci(uci).unwrap());
    }
    fingerprint.push_null();
    assert_eq!(fingerprint.to_u64(), 0x3dbc_8bf1_af5f_73bd);
}
