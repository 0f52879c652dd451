//! Holds the back ends equal, for the tests and the fuzzer.

use super::{
    Board,
    movegen::{MoveBuffer, Selection},
};
use crate::{
    simd::{Portable, Token, dispatch},
    types::Bitboard,
};

impl Board {
    /// Panics unless every back end of this CPU gives the portable one's answers, in its order.
    #[doc(hidden)]
    pub fn assert_back_ends_agree(&self, from: Bitboard, to: Bitboard) {
        let expected = self.answers(Token::Portable(Portable), Selection::between(from, to));
        for token in Token::available() {
            let found = self.answers(token, Selection::between(from, to));
            let lists = found.lists.iter().zip(&expected.lists);
            for (found, expected) in lists {
                assert_eq!(found.as_slice(), expected.as_slice(), "{token:?} on {self}");
            }
            assert_eq!(found.counts, expected.counts, "{token:?} on {self}");
        }
    }

    fn answers(&self, token: Token, selection: Selection) -> Answers {
        Answers {
            lists: [
                MoveBuffer::filled_by(|buffer| self.list_all(token, buffer)),
                MoveBuffer::filled_by(|buffer| self.list_tactical(token, buffer)),
                MoveBuffer::filled_by(|buffer| self.list_selected(token, &selection, buffer)),
            ],
            counts: [
                dispatch!(token, |kernels| self.count_with(kernels)) as u64,
                self.perft_with(token, 2),
            ],
        }
    }
}

struct Answers {
    lists: [MoveBuffer; 3],
    counts: [u64; 2],
}
