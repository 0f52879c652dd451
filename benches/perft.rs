//! Perft on the six standard positions, for seeing what a change does. `benches/peers` compares crates.

#![allow(missing_docs, reason = "criterion_group! defines a public function")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use skaki::Board;

mod positions;

/// The loop that a user would write, which makes every leaf's board and hash.
fn play_every_leaf(board: &Board, depth: u8) -> u64 {
    let leaves_after = |mv| {
        let mut child = *board;
        child.play_unchecked(mv);
        black_box((&child, child.position_hash()));
        if depth == 1 {
            1
        } else {
            play_every_leaf(&child, depth - 1)
        }
    };
    board.legal_moves().into_iter().map(leaves_after).sum()
}

fn measure(criterion: &mut Criterion, name: &str, count: impl Fn(&Board, u8) -> u64) {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10);
    for position in positions::STANDARD {
        let board: Board = position.fen.parse().expect("the FEN is valid");
        assert_eq!(
            count(&board, position.depth),
            position.leaves,
            "{}",
            position.name
        );
        group.throughput(Throughput::Elements(position.leaves));
        group.bench_function(position.name, |bencher| {
            bencher.iter(|| count(black_box(&board), position.depth));
        });
    }
    group.finish();
}

fn perft(criterion: &mut Criterion) {
    measure(criterion, "leaves counted", Board::perft);
    measure(criterion, "every leaf played", play_every_leaf);
}

criterion_group!(benches, perft);
criterion_main!(benches);
