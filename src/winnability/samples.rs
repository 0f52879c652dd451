//! Fixed samples of positions and lines, for the tests of the deductions.

use proptest::{
    prelude::*,
    strategy::ValueTree,
    test_runner::{RngAlgorithm, TestRng, TestRunner},
};

use crate::{
    Board, Color, Piece, PieceKind, Setup, Square,
    testing::{board, locked::nearly_locked, seeded},
};

/// The same `count` values on every run.
pub(super) fn sample<T>(strategy: impl Strategy<Value = T>, count: usize) -> Vec<T> {
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut runner = TestRunner::new_with_rng(seeded(1), rng);
    let value = |_| strategy.new_tree(&mut runner).unwrap().current();
    (0..count).map(value).collect()
}

/// `count` doubtful positions, and some that show rules which a sample seldom needs.
pub(super) fn positions(count: usize) -> Vec<Board> {
    let rare = include_str!("rare_positions.txt").lines().map(board);
    sample(doubtful(), count).into_iter().chain(rare).collect()
}

/// Positions that are nearly locked or crowded.
pub(super) fn doubtful() -> impl Strategy<Value = Board> {
    prop_oneof![nearly_locked(), crowded()]
}

/// Pieces of all kinds packed around the kings, and a few elsewhere. Many can hardly move, and pins,
/// discovered checks, promotions and mates are near.
fn crowded() -> impl Strategy<Value = Board> {
    use PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};
    let kind =
        prop::sample::select(&[Pawn, Pawn, Pawn, Pawn, Knight, Bishop, Bishop, Rook, Queen][..]);
    let near = || (0..4usize, 0..4usize).prop_map(|(file, rank)| 8 * rank + file);
    let place = prop_oneof![6 => near(), 1 => 0..64usize];
    let pieces = prop::collection::vec((0..100u8, kind, place), 3..18);
    let kings = [near(), near()];
    (pieces, kings, 10..90u8, any::<bool>()).prop_filter_map(
        "not playable",
        |(pieces, kings, share_of_black, is_blacks_turn)| {
            let color = |is_black: bool| Color::ALL[usize::from(is_black)];
            let mut setup = Setup::EMPTY;
            for (lot, kind, place) in pieces {
                let kind = if kind == Pawn && !(8..56).contains(&place) {
                    Bishop
                } else {
                    kind
                };
                setup.put(
                    Square::ALL[place],
                    Piece::new(color(lot < share_of_black), kind),
                );
            }
            for (color, place) in Color::ALL.into_iter().zip(kings) {
                setup.put(Square::ALL[place], Piece::new(color, King));
            }
            setup.set_turn(color(is_blacks_turn));
            Board::try_from(setup).ok()
        },
    )
}

/// `start` and the positions of a random line from it, which likes checks, captures and pawn moves.
/// The line does not depend on the order in which moves are generated.
pub(super) fn line(start: Board) -> impl Iterator<Item = Board> {
    let next = |board: &Board| {
        children(board).min_by_key(|child| {
            let is_sharp = child.is_check() || child.halfmove_clock() == 0;
            let lot = (child.position_hash() ^ u64::from(child.fullmove_number()))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
            lot >> u32::from(is_sharp)
        })
    };
    core::iter::successors(Some(start), next)
}

/// The position after each legal move.
pub(super) fn children(board: &Board) -> impl Iterator<Item = Board> {
    board.legal_moves().into_iter().map(|mv| board.after(mv))
}
