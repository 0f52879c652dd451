//! Random positions: from games, and from pieces scattered with no regard for how they got there.

use proptest::prelude::*;
use skaki::{Board, Move};

use super::scatter::from_bytes;

/// Either kind of position.
pub(crate) fn any_board() -> impl Strategy<Value = Board> {
    prop_oneof![played(), scattered()]
}

/// A standard, Chess960 or double Chess960 starting position.
pub(crate) fn start() -> impl Strategy<Value = Board> {
    prop_oneof![
        Just(Board::default()),
        (0..960u32).prop_map(|number| Board::chess960(number).unwrap()),
        (0..960u32, 0..960u32)
            .prop_map(|(white, black)| Board::double_chess960(white, black).unwrap()),
    ]
}

/// Numbers that choose the moves of a game of up to `plies`.
pub(crate) fn choices(plies: usize) -> impl Strategy<Value = Vec<u16>> {
    prop::collection::vec(any::<u16>(), 0..=plies)
}

/// Each move that `choices` picks, with the board before it, until they or the legal moves run out.
pub(crate) fn playout(mut board: Board, choices: &[u16]) -> impl Iterator<Item = (Board, Move)> {
    choices.iter().map_while(move |&choice| {
        let (before, moves) = (board, board.legal_moves());
        let mv = moves[usize::from(choice).checked_rem(moves.len())?];
        board.play_unchecked(mv);
        Some((before, mv))
    })
}

pub(crate) fn after(mut board: Board, mv: Move) -> Board {
    board.play_unchecked(mv);
    board
}

/// A position from a random game.
pub(crate) fn played() -> impl Strategy<Value = Board> {
    (start(), choices(160)).prop_map(|(start, choices)| {
        playout(start, &choices)
            .last()
            .map_or(start, |(board, mv)| after(board, mv))
    })
}

/// A playable position of few or very many pieces, often with castling rights and a double step.
pub(crate) fn scattered() -> impl Strategy<Value = Board> {
    let bytes = |most| prop::collection::vec(any::<u8>(), 12..most);
    prop_oneof![3 => bytes(30), 2 => bytes(60), 1 => bytes(200)]
        .prop_filter_map("the kings touch", |bytes| from_bytes(&bytes))
}
