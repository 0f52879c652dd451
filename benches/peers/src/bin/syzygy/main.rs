//! Syzygy probing beside pyrrhic-rs and shakmaty-syzygy, all on mapped tables.
//!
//! Without arguments it runs the timings, and words choose among their rows. `sample` checks DTZ,
//! verdicts and best moves on a million seeded positions, and `every` checks the WDL of every legal
//! position with three or four pieces.

mod agreement;
mod libraries;
#[path = "../../../../../tests/syzygy/support.rs"]
mod support;

use std::{env, thread};

use libraries::{Libraries, to_shakmaty};
use skaki::Board;
use skaki_peers::{Race, digest, is_wanted};
use support::Random;

fn main() {
    let libraries = Libraries::open();
    match env::args().nth(1).as_deref() {
        Some("sample") => agreement::sample(&libraries),
        Some("every") => agreement::every(&libraries),
        _ => time(&libraries),
    }
}

fn time(libraries: &Libraries) {
    let Libraries {
        skaki, shakmaty, ..
    } = libraries;
    let (endings, mut random) = (libraries.endings(), Random(1));
    let boards = endings
        .iter()
        .cycle()
        .map(|(_, pieces)| random.position(pieces));
    // Each library must have the tables for each job, and a move to find.
    let is_usable = |board: &Board| {
        let position = to_shakmaty(board);
        skaki.ranked_moves(board).is_ok()
            && shakmaty.probe_dtz(&position).is_ok()
            && shakmaty
                .best_move(&position)
                .is_ok_and(|best| best.is_some())
    };
    let boards = Vec::from_iter(boards.take(50_000));
    let wanted = if is_wanted("DTZ") || is_wanted("best move") {
        4_000
    } else {
        0
    };
    let few = Vec::from_iter(boards.iter().copied().filter(is_usable).take(wanted));
    let [positions, few_positions] =
        [&boards, &few].map(|boards| Vec::from_iter(boards.iter().map(to_shakmaty)));
    let count = |boards: &[Board]| boards.len() as u64;

    let wdl = |boards: &[Board]| sum(boards, |board| skaki.wdl(board).unwrap() as i32);
    if is_wanted("WDL") {
        let arguments = Vec::from_iter(boards.iter().map(libraries::PyrrhicPosition::new));
        Race::new("WDL", count(&boards), "probe")
            .enter("skaki", || wdl(&boards))
            .enter("pyrrhic-rs", || {
                sum(&arguments, |position| libraries.pyrrhic_wdl(position))
            })
            .enter("shakmaty-syzygy", || {
                sum(&positions, |position| {
                    shakmaty.probe_wdl_after_zeroing(position).unwrap() as i32
                })
            })
            .run()
            .print();
    }
    if is_wanted("DTZ") {
        Race::new("DTZ", count(&few), "probe")
            .enter("skaki", || {
                sum(&few, |board| skaki.dtz(board).unwrap().plies())
            })
            .enter("shakmaty-syzygy", || {
                sum(&few_positions, |position| {
                    shakmaty.probe_dtz(position).unwrap().ignore_rounding().0
                })
            })
            .run()
            .print();
    }
    if is_wanted("best move") {
        // Equally good moves may differ, so the digest is of who wins. shakmaty gives the opponent's view.
        let (few, few_positions) = (&few[..1_000], &few_positions[..1_000]);
        Race::new("best move", count(few), "position")
            .enter("skaki", || {
                sum(few, |board| {
                    skaki
                        .best_move(board)
                        .unwrap()
                        .unwrap()
                        .dtz()
                        .plies()
                        .signum()
                })
            })
            .enter("shakmaty-syzygy", || {
                sum(few_positions, |position| {
                    -shakmaty.best_move(position).unwrap().unwrap().1.signum()
                })
            })
            .run()
            .print();
    }
    if is_wanted("two threads") {
        let work = || (0..4).fold(0, |so_far, _| digest(so_far, wdl(&boards)));
        let both = || {
            thread::scope(|scope| {
                let other = scope.spawn(work);
                digest(work(), other.join().unwrap())
            })
        };
        Race::new(
            "WDL on two threads, against one",
            8 * count(&boards),
            "probe",
        )
        .enter("two", both)
        .enter("one", || digest(work(), work()))
        .run()
        .print();
    }
}

fn sum<T>(positions: &[T], answer: impl Fn(&T) -> i32) -> u64 {
    positions.iter().fold(0, |so_far, position| {
        digest(so_far, answer(position) as u64)
    })
}
