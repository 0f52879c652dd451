//! Move generation and notation, beside gigachess, cozy-chess and shakmaty.

mod libraries;
#[path = "../../../../positions/mod.rs"]
mod positions;

use std::hint::black_box;

use libraries::{Cozy, Gigachess, Library, Shakmaty, Skaki};
use skaki_peers::{Race, Standings, digest, is_wanted, samples, say};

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
    say(&format!("back end: {}", skaki::Backend::active()));
    macro_rules! perft_row {
        ($name:literal, $job:ident) => {
            if is_wanted($name) {
                let races = positions::STANDARD.map(|position| {
                    let (fen, depth) = (position.fen, position.depth);
                    assert_eq!($job::<Skaki>(fen, depth)(), position.leaves);
                    everyone!(
                        Race::new(position.name, position.leaves, "leaf"),
                        $job(fen, depth)
                    )
                });
                Standings::geometric_mean($name, &races).print();
            }
        };
    }
    perft_row!("Perft, leaves counted", count_leaves);
    perft_row!("Perft, every leaf played", play_leaves);

    let drawn = samples();
    let samples = Vec::from_iter(drawn.iter().map(|(fen, san)| Sample { fen, san }));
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
    let mut scratch = Vec::new();
    for (board, sample) in boards.iter().zip(samples) {
        L::write_fen(board, &mut scratch, |text| {
            assert_eq!(text, sample.fen.as_bytes())
        });
    }
    move || {
        boards
            .iter()
            .map(|board| L::write_fen(board, &mut scratch, consume))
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
    let mut scratch = Vec::new();
    for ((board, &mv), sample) in boards.iter().zip(&moves).zip(samples) {
        L::write_san(board, mv, &mut scratch, |text| {
            assert_eq!(text, sample.san.as_bytes())
        });
    }
    move || {
        boards
            .iter()
            .zip(&moves)
            .map(|(board, &mv)| L::write_san(board, mv, &mut scratch, consume))
            .fold(0, digest)
    }
}

/// The whole texts were compared before the timing; here it is enough that they get written.
#[inline]
fn consume(text: &[u8]) -> u64 {
    black_box(text).len() as u64
}
