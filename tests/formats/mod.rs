//! EPD, Polyglot books, the packed forms, the stored hashes and search.

mod compressed_moves;
mod epd;
mod golden;
mod packed_moves;
mod packed_position;
mod polyglot;
mod search;

use skaki::{Board, Move};

fn hex(text: &str) -> Vec<u8> {
    let byte = |at| u8::from_str_radix(&text[at..at + 2], 16).unwrap();
    (0..text.len()).step_by(2).map(byte).collect()
}

/// The moves of a line in SAN.
fn line(mut board: Board, sans: &str) -> Vec<Move> {
    let play = |san| {
        let mv = board.parse_san(san).unwrap();
        board.play(mv).unwrap();
        mv
    };
    sans.split_whitespace().map(play).collect()
}

/// `body` with the checksum of `prefix` and itself, so that damage reaches the checks behind it.
fn sealed(prefix: &[u8], body: &[u8]) -> Vec<u8> {
    let crc = prefix.iter().chain(body).fold(0xffff_u16, |crc, &byte| {
        let shift = |crc: u16, _| (crc << 1) ^ ((crc >> 15) * 0x1021);
        (0..8).fold(crc ^ u16::from(byte) << 8, shift)
    });
    [body, &crc.to_be_bytes()].concat()
}

/// `bytes` cut at every length, with every bit flipped, and with a byte added.
fn damaged(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let cuts = (0..bytes.len()).map(|len| bytes[..len].to_vec());
    let flips = (0..8 * bytes.len()).map(|bit| {
        let mut bytes = bytes.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    });
    cuts.chain(flips).chain([[bytes, &[0]].concat()])
}
