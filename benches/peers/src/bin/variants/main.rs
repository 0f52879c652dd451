//! The variants beside shakmaty, pgn-reader and atomic-movegen.
//!
//! The rows are `agreement` (random games, not timed), `perft` and `PGN`.

mod agreement;
mod replay;

use std::hint::black_box;

use shakmaty::{CastlingMode, FromSetup, fen::Fen, variant as theirs};
use skaki::variant::{Position, Variant};
use skaki_peers::{Race, Standings, is_wanted, read_data};

/// How many positions of each suite are timed.
const POSITIONS: usize = 24;

fn main() {
    println!("back end: {}", skaki::Backend::active());
    run::<theirs::Crazyhouse>(Variant::Crazyhouse);
    run::<theirs::Atomic>(Variant::Atomic);
    run::<theirs::Antichess>(Variant::Antichess);
    run::<theirs::ThreeCheck>(Variant::ThreeCheck);
    run::<theirs::KingOfTheHill>(Variant::KingOfTheHill);
    run::<theirs::Horde>(Variant::Horde);
    run::<theirs::RacingKings>(Variant::RacingKings);
}

/// shakmaty at its best: the variant's own type, with no dispatch at run time.
trait Peer: shakmaty::Position + FromSetup + Clone + Default {
    fn read(fen: &[u8]) -> Self {
        let fen = Fen::from_ascii(fen).expect("the FEN is well formed");
        fen.into_position(CastlingMode::Standard)
            .unwrap_or_else(|error| panic!("{error}"))
    }
}

impl<P: shakmaty::Position + FromSetup + Clone + Default> Peer for P {}

fn run<P: Peer>(variant: Variant) {
    if is_wanted(&format!("agreement, {variant}")) {
        agreement::check::<P>(variant);
    }
    if is_wanted(&format!("perft, {variant}")) {
        let (start_depth, suite_depth) = if variant == Variant::Antichess {
            (5, 5)
        } else {
            (5, 3)
        };
        let suite = String::from_utf8(read_data(&format!("variants/{variant}.epd")))
            .expect("the suite is text");
        let fens = suite
            .lines()
            .filter_map(|line| Some(line.split_once(" ;")?.0));
        let start = Position::new(variant).to_string();
        perft::<P>(variant, "start", &[&start], start_depth).print();
        perft::<P>(
            variant,
            "suite",
            &Vec::from_iter(fens.take(POSITIONS)),
            suite_depth,
        )
        .print();
    }
    if is_wanted(&format!("PGN replay, {variant}")) {
        replay::race::<P>(variant).print();
    }
}

fn perft<P: Peer>(variant: Variant, name: &str, fens: &[&str], depth: u8) -> Standings {
    let ours = Vec::from_iter(
        fens.iter()
            .map(|fen| Position::from_fen(variant, fen).expect("the FEN is valid")),
    );
    let theirs = Vec::from_iter(fens.iter().map(|fen| P::read(fen.as_bytes())));
    let count = || {
        ours.iter()
            .map(|position| black_box(position).perft(depth))
            .sum()
    };
    let mut race = Race::new(format!("perft, {variant}, {name}"), count(), "leaf")
        .enter("skaki", count)
        .enter("shakmaty", || {
            theirs
                .iter()
                .map(|position| shakmaty::perft(black_box(position), depth.into()))
                .sum()
        });
    if variant == Variant::Atomic {
        let read =
            |fen: &&str| atomic_movegen::board::Board::from_fen(fen).expect("the FEN is valid");
        let mut boards = Vec::from_iter(fens.iter().map(read));
        race = race.enter("atomic-movegen", move || {
            boards
                .iter_mut()
                .map(|board| atomic_movegen::perft(black_box(board), depth.into()))
                .sum()
        });
    }
    race.run()
}
