//! The values here were computed from `docs/formats.md` by a separate program. They never change.

use skaki::{
    Color,
    binary::{pack_board, pack_moves, unpack_board, unpack_moves},
};

use crate::{
    common::{board, data, table},
    hex, line,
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
