//! Perft as a WebAssembly module, which `perft.mjs` drives.

use std::sync::Mutex;

use skaki::{Backend, Board};

static FEN: Mutex<String> = Mutex::new(String::new());

/// Appends to the next FEN. Passing it a byte at a time needs no pointers.
#[unsafe(no_mangle)]
pub extern "C" fn push_fen_byte(byte: u8) {
    FEN.lock().unwrap().push(byte.into());
}

/// Counts the leaves below the FEN pushed since the last call. Traps if it is invalid, or is
/// written back differently.
#[unsafe(no_mangle)]
pub extern "C" fn perft(depth: u8) -> u64 {
    let fen = std::mem::take(&mut *FEN.lock().unwrap());
    let board: Board = fen.parse().unwrap();
    assert_eq!(board.fen(), fen.as_str());
    board.perft(depth)
}

#[unsafe(no_mangle)]
pub extern "C" fn uses_simd128() -> bool {
    Backend::active() == Backend::Simd128
}
