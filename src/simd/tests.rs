//! Every back end's operations against their definitions.

use proptest::prelude::*;

use super::{Block, Simd, Token, ascii_str, dispatch};
use crate::testing::seeded;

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
            dispatch!(token, |simd| simd.list_bits(bits, base, &mut out));
            prop_assert_eq!(&out[..expected.len()], &expected[..], "{:?}", token);
        }
    }

    #[test]
    fn blocks_are_compared_byte_by_byte(bytes in any::<[u8; 64]>(), ends: [u8; 2], at in 0..64usize) {
        let (first, last, one) = (ends[0].min(ends[1]), ends[0].max(ends[1]), bytes[at]);
        let mask = |test: &dyn Fn(u8) -> bool| (0..64).map(|at| u64::from(test(bytes[at])) << at).sum::<u64>();
        let (range, same) = (mask(&|byte| (first..=last).contains(&byte)), mask(&|byte| byte == one));
        for token in Token::available() {
            let found = dispatch!(token, |simd| {
                let (a, b) = (simd.block(&bytes).within(first, last), simd.block(&bytes).equals(one));
                [a, b, a & b, a | b, a - b].map(Block::top_bits)
            });
            prop_assert_eq!(found, [range, same, range & same, range | same, range & !same], "{:?}", token);
        }
    }

    #[test]
    fn scalar_products_are_exact(words: [i16; 16], bytes: [i8; 16]) {
        let expected: i64 = (0..16).map(|at| i64::from(words[at]) * i64::from(bytes[at])).sum();
        for token in Token::available() {
            let found = dispatch!(token, |simd| simd.dot(words, bytes.map(i8::cast_unsigned)));
            prop_assert_eq!(i64::from(found), expected, "{:?}", token);
        }
    }

    #[test]
    fn top_bits_are_gathered_in_order(bytes in any::<[u8; 64]>()) {
        let expected: u64 = (0..64).map(|at| u64::from(bytes[at] >> 7) << at).sum();
        for token in Token::available() {
            prop_assert_eq!(dispatch!(token, |simd| simd.block(&bytes).top_bits()), expected, "{:?}", token);
        }
    }
}
