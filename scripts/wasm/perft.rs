//! Perft as a WebAssembly module, which `perft.mjs` drives.

use std::sync::Mutex;

use skaki::Board;

static FEN: Mutex<String> = Mutex::new(String::new());

/// Appends to the next FEN. Passing it a byte at a time needs no pointers.
#[unsafe(no_mangle)]
pub extern "C" fn push_fen_byte(byte: u8) {
    FEN.lock().unwrap().push(byte.into());
}

/// Counts the leaves below the FEN pushed since the last call. Traps if it is invalid.
#[unsafe(no_mangle)]
pub extern "C" fn perft(depth: u8) -> u64 {
    let fen = std::mem::take(&mut *FEN.lock().unwrap());
    fen.parse::<Board>().unwrap().perft(depth.into())
}
