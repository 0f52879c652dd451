//! The grammar of everyday SAN, from which both fast readers build their tables.

/// `P` is a piece, `p` a promotion's piece, `f` a file, `r` a rank, `e` an end rank and `h` a file or a
/// rank. Each shape also occurs with a check mark.
pub(super) const SHAPES: [&[u8]; 10] = [
    b"fr", b"fxfr", b"fe=p", b"fxfe=p", b"Pfr", b"Pxfr", b"Phfr", b"Phxfr", b"O-O", b"O-O-O",
];

/// The bytes that a shape's `symbol` stands for.
pub(super) const fn bytes_of(symbol: &'static u8) -> &'static [u8] {
    match symbol {
        b'P' => b"NBRQK",
        b'p' => b"NBRQ",
        b'f' => b"abcdefgh",
        b'r' => b"12345678",
        b'e' => b"18",
        b'h' => b"abcdefgh12345678",
        _ => core::slice::from_ref(symbol),
    }
}
