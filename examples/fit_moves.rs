//! The program that fitted the model of `binary::compress_moves`.
//!
//! Given the 13,832 master games that `docs/formats.md` names, its output is
//! `src/binary/compressed/model.bin`, byte for byte, on any machine: it is seeded, and uses only
//! arithmetic that IEEE 754 defines exactly.

#[path = "../src/binary/compressed/features.rs"]
mod features;

use std::{
    error::Error,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;
use features::{
    Features, LegalMoves, PRODUCT_SHIFT, SCORE_UNIT, Situation, Survey, TABLE_LEN, TERMS_END,
    TERMS_START, WIDTH, piece_vector, pieces, squares, weight,
};
use skaki::{
    Bitboard, Board, Color, Move, Piece, PieceKind, Square, attacks,
    pgn::{Event, Reader},
};

const EPOCHS: usize = 12;
const BATCH: usize = 1024;
const LEARNING_RATE: f32 = 0.012;
/// How hard a vector's number and a single term are pulled towards zero.
const VECTOR_PENALTY: f32 = 10.0;
const TERM_PENALTY: f32 = 2.0;
/// The table holds a vector's numbers in this many parts, so that two make a product's unit.
const VECTOR_UNIT: f32 = (SCORE_UNIT << PRODUCT_SHIFT).isqrt() as f32;

/// Fit the model of compressed moves to games, and write its table to standard output.
#[derive(Parser)]
struct Arguments {
    /// The games, in PGN
    file: PathBuf,
}

/// A position, and the move that was played there.
type Sample = (Situation, Move);
type Vector = [f32; WIDTH];

/// The samples to fit, and those of the one game in eight that is held out.
///
/// The position after twenty plies decides, so that a game's copies stay with it even if they end
/// differently.
fn read_samples(pgn: &[u8]) -> Result<[Vec<Sample>; 2], Box<dyn Error>> {
    let mut parts = [Vec::new(), Vec::new()];
    for game in Reader::new().stream(pgn) {
        let mut replay = game.mainline();
        let (mut situation, mut samples) = (Situation::new(replay.board()), Vec::new());
        for event in &mut replay {
            if let Event::Move(mv) = event? {
                samples.push((situation, mv));
                situation.play(mv);
            }
        }
        let opening = samples.get(20).map_or(situation, |sample| sample.0).board;
        parts[usize::from(opening.position_hash() % 8 == 0)].extend(samples);
    }
    Ok(parts)
}

fn vector(table: &[f32], at: usize) -> &Vector {
    table[at..].first_chunk().expect("the table holds it")
}

fn add_scaled(sum: &mut [f32], factor: f32, vector: &Vector) {
    let sum: &mut Vector = sum.first_chunk_mut().expect("the table holds it");
    *sum = std::array::from_fn(|at| sum[at] + factor * vector[at]);
}

/// The library's model in floating point, for one position. Scores are in bits.
struct Pass<'a> {
    table: &'a [f32],
    context: Vector,
    context_gradient: Vector,
}

impl Pass<'_> {
    fn score<const N: usize>(&self, features: &Features<N>) -> f32 {
        let (a, b) = (&self.context, vector(self.table, features.vector));
        // Four running sums, which fit a vector register.
        let mut sums = [0.0; 4];
        for at in 0..WIDTH {
            sums[at % 4] += a[at] * b[at];
        }
        let terms = features.terms.iter().map(|&at| self.table[at]);
        (sums[0] + sums[2]) + (sums[1] + sums[3]) + terms.sum::<f32>()
    }

    /// The chance of the `chosen` one of `squares`. Adds the gradient of its cost to `gradient`.
    fn choose<const N: usize>(
        &mut self,
        (chosen, squares): (Square, Bitboard),
        features: impl Fn(Square) -> Features<N>,
        gradient: &mut [f32],
    ) -> f32 {
        let options = Vec::from_iter(squares.into_iter().map(|square| {
            let features = features(square);
            (self.score(&features), square, features)
        }));
        let odds = |score: f32| weight((score * SCORE_UNIT as f32).round() as i32);
        let total: u32 = options.iter().map(|it| odds(it.0)).sum();
        let mut chance = 0.0;
        for (score, square, features) in options {
            let mut error = odds(score) as f32 / total as f32;
            if square == chosen {
                chance = error;
                error -= 1.0;
            }
            let vector = vector(self.table, features.vector);
            add_scaled(&mut self.context_gradient, error, vector);
            add_scaled(&mut gradient[features.vector..], error, &self.context);
            for at in features.terms {
                gradient[at] += error;
            }
        }
        chance
    }
}

/// The chance that the model gives the move played. Adds the gradient of its cost to `gradient`.
fn learn(table: &[f32], (situation, played): &Sample, gradient: &mut [f32]) -> f32 {
    let mut moves = LegalMoves::NONE;
    for &mv in &situation.board.legal_moves() {
        let [from, to] = squares(mv, Color::White);
        moves.add(mv.piece_kind(), from, to.into());
    }
    let (survey, mut sum) = (Survey::new(situation, &moves), [0.0; WIDTH]);
    let part = |(square, piece)| piece_vector(survey.turn, square, piece);
    let mut parts = Vec::from_iter(pieces(&situation.board).map(part));
    survey.for_each_vector(|at| parts.push(at));
    for &at in &parts {
        add_scaled(&mut sum, 1.0, vector(table, at));
    }
    let mut pass = Pass {
        table,
        context: sum.map(|value| if value > 0.0 { value } else { 0.0 }),
        context_gradient: [0.0; WIDTH],
    };
    let [from, to] = squares(*played, situation.board.turn());
    let (origins, targets) = ((from, survey.origins), (to, survey.targets(from)));
    let chance = pass.choose(origins, |from| survey.origin(from), gradient)
        * pass.choose(targets, |to| survey.target(from, to), gradient);
    let slope = std::array::from_fn(|at| f32::from(sum[at] > 0.0) * pass.context_gradient[at]);
    for at in parts {
        add_scaled(&mut gradient[at..], 1.0, &slope);
    }
    chance
}

/// The unit and the penalty of the number at this place in the table.
fn scale(at: usize) -> (f32, f32) {
    match at {
        TERMS_START..TERMS_END => (SCORE_UNIT as f32, TERM_PENALTY),
        _ => (VECTOR_UNIT, VECTOR_PENALTY),
    }
}

/// Gradient descent by Adam, with a rate that falls to zero.
fn fit(samples: &mut [Sample]) -> Vec<i8> {
    let mut state = 0x73_6b_61_6b_69_u64;
    let mut random = |below: usize| {
        state = state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        (((state >> 32) * below as u64) >> 32) as usize
    };
    let mut table = Vec::from_iter((0..TABLE_LEN).map(|at| match at {
        ..TERMS_START => (random(201) as f32 - 100.0) / 2000.0,
        TERMS_START..TERMS_END => 0.0,
        TERMS_END.. => 0.5,
    }));
    let [mut gradient, mut mean, mut variance] = [0.0, 0.0, 1.0].map(|x| vec![x; TABLE_LEN]);
    let steps = EPOCHS * samples.len().div_ceil(BATCH);
    let (mut steps_left, share) = (steps, BATCH as f32 / samples.len() as f32);
    for _ in 0..EPOCHS {
        for last in 1..samples.len() {
            samples.swap(last, random(last + 1));
        }
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                learn(&table, sample, &mut gradient);
            }
            let rate = LEARNING_RATE * steps_left as f32 / steps as f32;
            steps_left -= 1;
            for (at, value) in table.iter_mut().enumerate() {
                let (unit, penalty) = scale(at);
                let slope = std::mem::take(&mut gradient[at]) + share * penalty * *value;
                // Numbers that decay towards zero would become subnormal, and slow.
                if slope.abs() > 1e-9 {
                    mean[at] += 0.1 * (slope - mean[at]);
                    variance[at] += 0.005 * (slope * slope - variance[at]);
                    let step = rate * mean[at] / (variance[at].sqrt() + 0.01);
                    *value = (*value - step).clamp(-127.0 / unit, 127.0 / unit);
                }
            }
        }
    }
    let rounded = |(at, value): (usize, f32)| (value * scale(at).0).round() as i8;
    table.into_iter().enumerate().map(rounded).collect()
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let [mut fitted, held_out] = read_samples(&std::fs::read(&arguments.file)?)?;
    if fitted.is_empty() {
        return Err("there are no moves to fit".into());
    }
    let table = fit(&mut fitted);

    let exact = |(at, &value): (usize, &i8)| f32::from(value) / scale(at).0;
    let exact = Vec::from_iter(table.iter().enumerate().map(exact));
    let mut unused = vec![0.0; TABLE_LEN];
    for (name, samples) in [("fitted", &fitted), ("held out", &held_out)] {
        let cost = |sample| -f64::from(learn(&exact, sample, &mut unused)).log2();
        let bits = samples.iter().map(cost).sum::<f64>() / samples.len().max(1) as f64;
        eprintln!("{name}: {} plies, {bits:.3} bits a ply", samples.len());
    }
    let bytes = Vec::from_iter(table.into_iter().map(i8::cast_unsigned));
    match io::stdout().write_all(&bytes) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let Err(error) = run(&arguments) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{}: {error}", arguments.file.display());
    ExitCode::from(2)
}
