//! Every back end's kernels against their definitions.

use proptest::prelude::*;

use super::{Kernels, MoveBuffer, Token, ascii_str, dispatch, move_buffer::CAPACITY};
use crate::{
    attacks,
    testing::seeded,
    types::{Bitboard, PieceKind, Square},
};

#[test]
fn capacity_is_the_bound_that_its_comment_derives() {
    let knight_pairs = Square::ALL
        .map(|square| attacks::knight(square).len())
        .iter()
        .sum::<usize>()
        / 2;
    let splits =
        (0..=64).flat_map(|knights| (0..=64 - knights).map(move |others| (knights, others)));
    let most = splits
        .map(|(n, q): (usize, usize)| (8 * n).min(knight_pairs) + (27 * q).min(8 * (64 - n - q)))
        .max();
    assert_eq!(most.map(|pairs| pairs + 3 * (8 + 7 + 7) + 2), Some(500));
    const { assert!(CAPACITY > 500) };
}

#[test]
fn a_full_buffer_wraps_round() {
    let targets = attacks::queen(Square::D4, Bitboard::EMPTY);
    for token in Token::available() {
        let mut buffer = MoveBuffer::new();
        dispatch!(token, |kernels| {
            let mut out = buffer.rewrite();
            for _ in 0..100 {
                kernels.push_targets(&mut out, PieceKind::Queen, Square::D4.bitboard(), targets);
            }
        });
        assert_eq!(buffer.as_slice().len(), 100 * 27 % CAPACITY);
        assert!(buffer.as_slice().iter().all(|mv| targets.contains(mv.to())));
    }
}

#[test]
fn text_is_never_made_of_other_bytes() {
    assert_eq!(ascii_str(b"e4 e5 d4", 2), "e4");
    assert_eq!(ascii_str(b"e4 e5 d4", 9), "e4 e5 d4");
    assert_eq!(ascii_str(b"e\xff e5 d4", 2), "");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn bits_are_listed_in_order(bits: [u64; 2], is_sparse: bool, base in 0..5000u16) {
        let bits = if is_sparse { bits[0] & bits[1] } else { bits[0] | bits[1] };
        let expected = Vec::from_iter((0..64).filter(|index| bits >> index & 1 == 1).map(|index| base + index));
        for token in Token::available() {
            let mut out = [0; 64];
            dispatch!(token, |kernels| kernels.list_bits(bits, base, &mut out));
            prop_assert_eq!(&out[..expected.len()], &expected[..], "{:?}", token);
        }
    }

    #[test]
    fn top_bits_are_gathered_in_order(bytes in any::<[u8; 64]>()) {
        let expected: u64 = (0..64).map(|at| u64::from(bytes[at] >> 7) << at).sum();
        for token in Token::available() {
            prop_assert_eq!(dispatch!(token, |kernels| kernels.top_bits(&bytes)), expected, "{:?}", token);
        }
    }
}
