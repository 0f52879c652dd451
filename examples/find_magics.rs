//! The seeded search that found the library's magic multipliers.
//!
//! It takes no arguments, and its output is `src/attacks/magics.rs`, byte for byte.

#[allow(dead_code, reason = "the search needs only the rays")]
#[path = "../src/attacks/rays.rs"]
mod rays;

use std::io::{self, Write};

use clap::Parser;
use rays::Slider;

/// "skaki" in ASCII.
const SEED: u64 = 0x73_6b_61_6b_69;

/// Repeat the search for magic multipliers and print them as Rust source.
#[derive(Parser)]
struct Arguments {}

struct XorShift(u64);

impl XorShift {
    fn next(&mut self) -> u64 {
        self.0 ^= self.0 >> 12;
        self.0 ^= self.0 << 25;
        self.0 ^= self.0 >> 27;
        self.0.wrapping_mul(0x2545_f491_4f6c_dd1d)
    }

    /// Multipliers with few bits set succeed far more often.
    fn sparse(&mut self) -> u64 {
        self.next() & self.next() & self.next()
    }
}

/// Tries multipliers until one sends no two blocker sets with different attacks to the same slot.
fn find_magic(slider: Slider, square: usize, random: &mut XorShift) -> u64 {
    let mask = slider.blocker_mask(square);
    let next_subset = |set: &u64| Some(set.wrapping_sub(mask) & mask).filter(|&next| next != 0);
    let cases: Vec<(u64, u64)> = std::iter::successors(Some(0), next_subset)
        .map(|blockers| (blockers, slider.attacks(square, blockers)))
        .collect();
    // A slot remembers which multiplier wrote it, which saves clearing the table.
    let mut slots = vec![(0, 0); cases.len()];
    loop {
        let magic = random.sparse();
        let fits = cases.iter().all(|&(blockers, attacks)| {
            let slot = &mut slots[(blockers.wrapping_mul(magic) >> mask.count_zeros()) as usize];
            let (writer, stored) = std::mem::replace(slot, (magic, attacks));
            writer != magic || stored == attacks
        });
        if fits {
            return magic;
        }
    }
}

fn print_source(out: &mut impl Write) -> io::Result<()> {
    let mut random = XorShift(SEED);
    writeln!(
        out,
        "//! Magic multipliers by square, as `examples/find_magics.rs` prints them."
    )?;
    for (name, slider) in [("BISHOP", Slider::Bishop), ("ROOK", Slider::Rook)] {
        writeln!(
            out,
            "\n#[rustfmt::skip]\npub(crate) const {name}: [u64; 64] = ["
        )?;
        for first in (0..64).step_by(4) {
            let row: Vec<String> = (first..first + 4)
                .map(|square| format!("{:#018x},", find_magic(slider, square, &mut random)))
                .collect();
            writeln!(out, "    {}", row.join(" "))?;
        }
        writeln!(out, "];")?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    Arguments::parse();
    match print_source(&mut io::stdout().lock()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
