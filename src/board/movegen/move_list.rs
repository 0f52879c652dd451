use crate::{
    simd::{CAPACITY, WordBuffer, WordWriter, word_wrapper},
    types::Move,
};

/// Moves on the stack, with room for those of any position. It dereferences to a slice, so it can be
/// indexed, searched and sorted.
#[derive(Clone)]
pub struct MoveList {
    pub(in crate::board) buffer: MoveBuffer,
}

/// Writes all methods of the `MoveList` of `Move`s that is in scope, and its iterator. The list's `buffer`
/// starts as `$empty`, is a slice, and can be truncated.
macro_rules! list_methods {
    ($empty:expr) => {
        impl MoveList {
            /// An empty list.
            #[inline]
            #[must_use]
            pub const fn new() -> Self {
                Self { buffer: $empty }
            }

            /// Keeps only the moves that `keep` accepts, in their order.
            #[inline]
            pub fn retain(&mut self, mut keep: impl FnMut(Move) -> bool) {
                let mut kept = 0;
                for index in 0..self.len() {
                    let mv = self[index];
                    self[kept] = mv;
                    kept += usize::from(keep(mv));
                }
                self.buffer.truncate(kept);
            }

            /// Removes the last move and returns it.
            #[inline]
            pub fn pop(&mut self) -> Option<Move> {
                let last = *self.last()?;
                self.buffer.truncate(self.len() - 1);
                Some(last)
            }
        }

        impl Default for MoveList {
            #[inline]
            fn default() -> Self {
                Self::new()
            }
        }

        impl core::ops::Deref for MoveList {
            type Target = [Move];

            #[inline]
            fn deref(&self) -> &[Move] {
                self.buffer.as_slice()
            }
        }

        impl core::ops::DerefMut for MoveList {
            #[inline]
            fn deref_mut(&mut self) -> &mut [Move] {
                self.buffer.as_mut_slice()
            }
        }

        impl AsRef<[Move]> for MoveList {
            #[inline]
            fn as_ref(&self) -> &[Move] {
                self
            }
        }

        impl PartialEq for MoveList {
            fn eq(&self, other: &Self) -> bool {
                **self == **other
            }
        }

        impl Eq for MoveList {}

        impl core::fmt::Debug for MoveList {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                (**self).fmt(f)
            }
        }

        impl<'a> IntoIterator for &'a MoveList {
            type Item = &'a Move;
            type IntoIter = core::slice::Iter<'a, Move>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl IntoIterator for MoveList {
            type Item = Move;
            type IntoIter = Moves;

            #[inline]
            fn into_iter(self) -> Moves {
                Moves {
                    list: self,
                    next: 0,
                }
            }
        }

        /// The moves of a [`MoveList`], by value.
        #[derive(Clone, Debug)]
        pub struct Moves {
            list: MoveList,
            next: usize,
        }

        impl Iterator for Moves {
            type Item = Move;

            #[inline]
            fn next(&mut self) -> Option<Move> {
                let mv = *self.list.get(self.next)?;
                self.next += 1;
                Some(mv)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                let left = self.list.len() - self.next;
                (left, Some(left))
            }
        }

        impl DoubleEndedIterator for Moves {
            #[inline]
            fn next_back(&mut self) -> Option<Move> {
                if self.next < self.list.len() {
                    self.list.pop()
                } else {
                    None
                }
            }
        }

        impl ExactSizeIterator for Moves {}
        impl core::iter::FusedIterator for Moves {}
    };
}
#[cfg(feature = "variant")]
pub(crate) use list_methods;

list_methods!(MoveBuffer::new());

/// No playable placement has more moves.
///
/// Say that the mover has `n` knights and `q` other pieces. Each of the 168 pairs of squares a knight's
/// move apart gives at most one move, and a knight has at most 8. Another piece has at most 27, and
/// each of the `64 - n - q` possible targets is reached along each of 8 directions by at most one
/// piece. The largest `min(8n, 168) + min(27q, 8(64 - n - q))` is 432. The 22 ways to step onto the
/// last rank add 3 more promotions each, and there are 2 castlings.
///
/// Memory safety does not rest on this: a buffer's length wraps round rather than leave it.
pub(crate) const MOST_MOVES: usize = 500;
const _: () = assert!(MOST_MOVES < CAPACITY);

word_wrapper!(Move);

pub(in crate::board) type MoveBuffer = WordBuffer<Move>;
pub(in crate::board) type MoveWriter<'a> = WordWriter<'a, Move>;

#[cfg(test)]
mod tests {
    use super::{MOST_MOVES, MoveBuffer};
    use crate::{
        attacks,
        board::movegen::kernels::Kernels,
        simd::{CAPACITY, Token, dispatch},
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
            .map(|(n, q): (usize, usize)| {
                (8 * n).min(knight_pairs) + (27 * q).min(8 * (64 - n - q))
            })
            .max();
        assert_eq!(
            most.map(|pairs| pairs + 3 * (8 + 7 + 7) + 2),
            Some(MOST_MOVES)
        );
    }

    #[test]
    fn a_full_buffer_wraps_round() {
        let targets = attacks::queen(Square::D4, Bitboard::EMPTY);
        for token in Token::available() {
            let mut buffer = MoveBuffer::new();
            dispatch!(token, |kernels| {
                let mut out = buffer.rewrite();
                for _ in 0..100 {
                    kernels.push_targets(
                        &mut out,
                        PieceKind::Queen,
                        Square::D4.bitboard(),
                        targets,
                    );
                }
            });
            assert_eq!(buffer.as_slice().len(), 100 * 27 % CAPACITY);
            assert!(buffer.as_slice().iter().all(|mv| targets.contains(mv.to())));
        }
    }
}
