//! Generating, playing, reading and writing moves never touch the heap.

use std::hint::black_box;

use skaki::Board;

use super::ALLOCATIONS;

fn allocations_in(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn the_core_does_not_allocate() {
    assert_eq!(allocations_in(|| drop(black_box(Box::new(1)))), 1);
    let allocations = allocations_in(|| {
        let board: Board = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
            .parse()
            .unwrap();
        for mv in board.legal_moves() {
            let mut next = board;
            next.play(board.parse_san(board.san(mv).as_str()).unwrap())
                .unwrap();
            black_box((
                next.fen(),
                next.perft(3),
                next.tactical_moves(),
                next.play(mv).is_err(),
            ));
        }
    });
    assert_eq!(allocations, 0);
}

#[cfg(all(feature = "game", feature = "pgn"))]
#[test]
fn judging_a_game_that_ends_in_an_open_position_does_not_allocate() {
    use skaki::pgn::{Judge, Reader};

    for (site, termination) in [
        ("https://Lichess.org/AbCd1234", "Time forfeit"),
        ("Hastings", "Normal"),
    ] {
        let text = format!(
            "[Site \"{site}\"]\n[Date \"2024.05.01\"]\n[Termination \"{termination}\"]\n\n1. e4 d5 2. exd5 Qxd5 3. Nc3 1-0"
        );
        let game = Reader::new().stream(&text).next().unwrap();
        let check = || assert_eq!(Judge::default().check(&game).unwrap().correction(), None);
        assert_eq!(allocations_in(check), 0, "{site}");
    }
}
