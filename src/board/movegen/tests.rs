use super::{
    buffer::{MOST_MOVES, MoveBuffer},
    kernels::Kernels,
};
use crate::{
    attacks,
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
        .map(|(n, q): (usize, usize)| (8 * n).min(knight_pairs) + (27 * q).min(8 * (64 - n - q)))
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
                kernels.push_targets(&mut out, PieceKind::Queen, Square::D4.bitboard(), targets);
            }
        });
        assert_eq!(buffer.as_slice().len(), 100 * 27 % CAPACITY);
        assert!(buffer.as_slice().iter().all(|mv| targets.contains(mv.to())));
    }
}
