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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::{
        simd::Token,
        testing::{board, boards::any_board, seeded},
        types::Bitboard,
    };

    #[test]
    fn every_back_end_gives_the_published_counts() {
        for (fen, depth, leaves) in [
            (
                "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                4,
                197_281,
            ),
            (
                "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
                4,
                4_085_603,
            ),
            ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624),
            (
                "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
                4,
                422_333,
            ),
            (
                "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
                3,
                62_379,
            ),
            (
                "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
                3,
                89_890,
            ),
            (
                "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
                4,
                326_672,
            ),
        ] {
            for token in Token::available() {
                assert_eq!(
                    board(fen).perft_with(token, depth),
                    leaves,
                    "{token:?} on {fen}"
                );
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(10_000))]

        #[test]
        fn back_ends_agree(board in any_board(), from: u64, to: u64) {
            board.assert_back_ends_agree(Bitboard::new(from), Bitboard::new(to));
        }
    }
}
