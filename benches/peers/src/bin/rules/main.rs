//! Move generation and notation, beside gigachess, cozy-chess and shakmaty.

mod libraries;

use std::hint::black_box;

use libraries::{Cozy, Gigachess, Library, Shakmaty, Skaki};
use skaki_peers::{Race, Standings, digest, is_wanted, read_data};

/// The six standard perft positions, each with a depth of a few million leaves.
const PERFT_POSITIONS: [(&str, u8); 6] = [
    (
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        5,
    ),
    (
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        4,
    ),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6),
    (
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
        5,
    ),
    (
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
        4,
    ),
    (
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
        4,
    ),
];

/// A position from a master game, and the move played there.
#[derive(Clone, Copy)]
struct Sample<'a> {
    fen: &'a str,
    san: &'a str,
}

/// Enters `$job` once for each library.
macro_rules! everyone {
    ($race:expr, $job:ident($($argument:expr),*)) => {
        $race
            .enter("skaki", $job::<Skaki>($($argument),*))
            .enter("gigachess", $job::<Gigachess>($($argument),*))
            .enter("cozy-chess", $job::<Cozy>($($argument),*))
            .enter("shakmaty", $job::<Shakmaty>($($argument),*))
            .run()
    };
}

fn main() {
    println!("back end: {}", skaki::Backend::active());
    macro_rules! perft_row {
        ($name:literal, $job:ident) => {
            if is_wanted($name) {
                let races = PERFT_POSITIONS.map(|(fen, depth)| {
                    let leaves = Skaki::perft(&Skaki::read_fen(fen), depth);
                    everyone!(Race::new(fen, leaves, "leaf"), $job(fen, depth))
                });
                Standings::geometric_mean($name, &races).print();
            }
        };
    }
    perft_row!("Perft, leaves counted", count_leaves);
    perft_row!("Perft, every leaf played", play_leaves);

    let text = String::from_utf8(read_data("games/positions.tsv")).expect("the table is UTF-8");
    let rows = text
        .lines()
        .map(|line| line.split_once('\t').expect("two columns"));
    let samples: Vec<Sample> = rows.map(|(fen, san)| Sample { fen, san }).collect();
    macro_rules! corpus_row {
        ($name:literal, $job:ident) => {
            if is_wanted($name) {
                everyone!(
                    Race::new($name, samples.len() as u64, "position"),
                    $job(&samples)
                )
                .print();
            }
        };
    }
    corpus_row!("Fill a move list", fill_lists);
    corpus_row!("FEN read", read_fens);
    corpus_row!("FEN write", write_fens);
    corpus_row!("SAN read and resolve", read_sans);
    corpus_row!("SAN write", write_sans);
}

fn count_leaves<L: Library>(fen: &str, depth: u8) -> impl FnMut() -> u64 {
    let board = L::read_fen(fen);
    move || L::perft(black_box(&board), depth)
}

fn play_leaves<L: Library>(fen: &str, depth: u8) -> impl FnMut() -> u64 {
    let board = L::read_fen(fen);
    move || L::play_every_leaf(black_box(&board), depth)
}

fn boards<L: Library>(samples: &[Sample]) -> Vec<L::Board> {
    samples
        .iter()
        .map(|sample| L::read_fen(sample.fen))
        .collect()
}

fn fill_lists<L: Library>(samples: &[Sample]) -> impl FnMut() -> u64 {
    let boards = boards::<L>(samples);
    move || {
        boards
            .iter()
            .map(L::fill_list)
            .fold(0, |so_far, len| digest(so_far, len as u64))
    }
}

fn read_fens<L: Library>(samples: &[Sample]) -> impl FnMut() -> u64 {
    move || {
        samples
            .iter()
            .map(|sample| L::occupied(black_box(&L::read_fen(sample.fen))))
            .fold(0, digest)
    }
}

fn write_fens<L: Library>(samples: &[Sample]) -> impl FnMut() -> u64 {
    let boards = boards::<L>(samples);
    for (board, sample) in boards.iter().zip(samples) {
        L::write_fen(board, |text| assert_eq!(text, sample.fen));
    }
    move || {
        boards
            .iter()
            .map(|board| L::write_fen(board, consume))
            .fold(0, digest)
    }
}

fn read_sans<L: Library>(samples: &[Sample]) -> impl FnMut() -> u64 {
    let boards = boards::<L>(samples);
    // Packed together, so that the row times the parser and not the cache misses of a long file.
    let text: String = samples.iter().map(|sample| sample.san).collect();
    let lengths: Vec<usize> = samples.iter().map(|sample| sample.san.len()).collect();
    move || {
        let mut rest = text.as_str();
        let origins = boards.iter().zip(&lengths).map(|(board, &len)| {
            let san;
            (san, rest) = rest.split_at(len);
            L::origin(black_box(L::read_san(board, san)))
        });
        origins.fold(0, digest)
    }
}

fn write_sans<L: Library>(samples: &[Sample]) -> impl FnMut() -> u64 {
    let boards = boards::<L>(samples);
    let moves: Vec<L::Move> = boards
        .iter()
        .zip(samples)
        .map(|(board, sample)| L::read_san(board, sample.san))
        .collect();
    for ((board, &mv), sample) in boards.iter().zip(&moves).zip(samples) {
        L::write_san(board, mv, |text| assert_eq!(text, sample.san));
    }
    move || {
        boards
            .iter()
            .zip(&moves)
            .map(|(board, &mv)| L::write_san(board, mv, consume))
            .fold(0, digest)
    }
}

/// The whole texts were compared before the timing; here it is enough that they get written.
#[inline]
fn consume(text: &str) -> u64 {
    black_box(text).len() as u64
}
