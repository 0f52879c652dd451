//! Times rival implementations of one job in alternation, checks that they agree, and prints ratios.
//!
//! A shared machine's speed drifts, so the contestants take turns in short rounds, and each is compared
//! with the first round by round. Their best rounds would not do: those may fall in different spells.

mod games;
mod host;

use std::{
    env,
    hint::black_box,
    path::{Path, PathBuf},
};

pub use games::{Collection, collections, samples};
pub use host::say;

/// One row of the table. The first contestant is skaki.
pub struct Race<'a> {
    name: String,
    /// How many units of work one run does, and what a unit is.
    units: (u64, &'static str),
    contestants: Vec<Contestant<'a>>,
}

struct Contestant<'a> {
    name: &'static str,
    run: Box<dyn FnMut() -> u64 + 'a>,
}

/// Nanoseconds a unit: the first contestant's best, and for each other that times its median ratio to the first.
pub struct Standings {
    pub name: String,
    pub unit: &'static str,
    pub times: Vec<(&'static str, f64)>,
}

impl<'a> Race<'a> {
    pub fn new(name: impl Into<String>, count: u64, unit: &'static str) -> Self {
        Self {
            name: name.into(),
            units: (count, unit),
            contestants: Vec::new(),
        }
    }

    /// `run` does the whole job once and returns a digest of its answers.
    pub fn enter(mut self, name: &'static str, run: impl FnMut() -> u64 + 'a) -> Self {
        self.contestants.push(Contestant {
            name,
            run: Box::new(run),
        });
        self
    }

    /// Runs `ROUNDS` rounds (an environment variable, 15 by default).
    pub fn run(self) -> Standings {
        let rounds =
            host::variable("ROUNDS").map_or(15, |text| text.parse().expect("ROUNDS is a number"));
        self.run_rounds(rounds)
    }

    /// Panics if two digests ever differ.
    pub fn run_rounds(mut self, rounds: usize) -> Standings {
        let mut seconds = vec![Vec::new(); self.contestants.len()];
        let mut agreed = None;
        for _ in 0..rounds {
            for (contestant, seconds) in self.contestants.iter_mut().zip(&mut seconds) {
                let start = host::now();
                let digest = black_box((contestant.run)());
                seconds.push((host::now() - start).as_secs_f64());
                assert_eq!(
                    *agreed.get_or_insert(digest),
                    digest,
                    "{}: {} disagrees",
                    self.name,
                    contestant.name
                );
            }
        }
        let best = seconds[0].iter().copied().fold(f64::INFINITY, f64::min);
        let per_unit = seconds.iter().map(|theirs| {
            let mut ratios = Vec::from_iter(theirs.iter().zip(&seconds[0]).map(|(a, b)| a / b));
            ratios.sort_by(f64::total_cmp);
            ratios[ratios.len() / 2] * best * 1e9 / self.units.0 as f64
        });
        let times = self
            .contestants
            .iter()
            .map(|contestant| contestant.name)
            .zip(per_unit)
            .collect();
        Standings {
            name: self.name,
            unit: self.units.1,
            times,
        }
    }
}

impl Standings {
    /// Each contestant's geometric mean over several races among the same contestants.
    pub fn geometric_mean(name: &str, races: &[Self]) -> Self {
        let mean = |place: usize| {
            let logs = races.iter().map(|race| race.times[place].1.ln());
            (logs.sum::<f64>() / races.len() as f64).exp()
        };
        let times = races[0]
            .times
            .iter()
            .enumerate()
            .map(|(place, (name, _))| (*name, mean(place)));
        Self {
            name: name.into(),
            unit: races[0].unit,
            times: times.collect(),
        }
    }

    /// Prints how many times as fast the first contestant is as the best of the others, and all times.
    pub fn print(&self) {
        let best_peer = self.times[1..]
            .iter()
            .map(|(_, time)| *time)
            .fold(f64::INFINITY, f64::min);
        let times: Vec<String> = self
            .times
            .iter()
            .map(|(name, time)| format!("{name} {time:.2}"))
            .collect();
        say(&format!(
            "{:<40}{:>7.2}x   ns a {}: {}",
            self.name,
            best_peer / self.times[0].1,
            self.unit,
            times.join(", ")
        ));
    }
}

/// Folds one more answer into a digest.
#[inline]
pub fn digest(so_far: u64, answer: u64) -> u64 {
    so_far.rotate_left(7).wrapping_add(answer)
}

/// Whether a row was asked for: the arguments are words to look for in its name, and none means all.
pub fn is_wanted(name: &str) -> bool {
    let words: Vec<String> = host::arguments();
    words.is_empty()
        || words
            .iter()
            .any(|word| name.to_lowercase().contains(&word.to_lowercase()))
}

/// The path of a data file: under `SKAKI_DATA`, or else under `shared/data` beside the checkout.
pub fn data_path(name: &str) -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    env::var_os("SKAKI_DATA")
        .map_or_else(beside, PathBuf::from)
        .join(name)
}

/// The bytes of a file under [`data_path`].
pub fn read_data(name: &str) -> Vec<u8> {
    host::read(&data_path(name).to_string_lossy())
}
