//! Writes the large lookup tables and chooses which back ends to compile.
//!
//! The tables could be `const`, but the compiler's interpreter needs seconds for what takes a
//! millisecond here.

#[path = "../src/attacks/magics.rs"]
mod magics;
#[path = "../src/attacks/rays.rs"]
mod rays;

use std::{env, fs, io, path::PathBuf};

use rays::Slider;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    // CI caps the back end through this variable, since RUSTFLAGS would rebuild every dependency.
    println!("cargo::rerun-if-env-changed=CARGO_CFG_SKAKI_BACKEND");
    choose_back_ends();

    // The leading entry is the attack set of a slider that is not there.
    let mut sliders = vec![0];
    sliders.extend(slider_table(Slider::Bishop, &magics::BISHOP));
    sliders.extend(slider_table(Slider::Rook, &magics::ROOK));
    write_table("sliders.bin", &sliders)?;
    write_table("ranks.bin", &rank_table())?;
    write_table("files.bin", &file_table())?;
    write_table("between.bin", &pair_table(between))?;
    write_table("lines.bin", &pair_table(line))
}

/// Sets a `cfg` for each back end that is to be compiled, and two that say what those have in common.
fn choose_back_ends() {
    /// In ascending order.
    const CAPS: [&str; 5] = ["portable", "sse2", "sse4", "avx2", ""];
    let setting = |name: &str| env::var(format!("CARGO_CFG_{name}")).unwrap_or_default();
    let cap = setting("SKAKI_BACKEND");
    let Some(cap) = CAPS.iter().position(|&name| name == cap) else {
        panic!(
            "skaki_backend is {cap:?}, but must be one of {:?}",
            &CAPS[..4]
        );
    };
    // Targets for operating system kernels have the vector registers switched off.
    let has = |arch: &str, feature: &str| {
        cap > 0
            && setting("TARGET_ARCH") == arch
            && setting("TARGET_ENDIAN") == "little"
            && setting("TARGET_FEATURE")
                .split(',')
                .any(|name| name == feature)
    };
    let (sse2, neon, simd128) = (
        has("x86_64", "sse2"),
        has("aarch64", "neon"),
        has("wasm32", "simd128"),
    );
    let sse4 = sse2 && cap > 1;
    for (name, is_set) in [
        ("sse2", sse2),
        ("sse4", sse4),
        ("avx2", sse2 && cap > 2),
        ("avx512", sse2 && cap > 3),
        ("neon", neon),
        ("simd128", simd128),
        ("vectors", sse2 || neon || simd128),
        ("lookup", sse4 || neon || simd128),
    ] {
        println!("cargo::rustc-check-cfg=cfg(skaki_{name})");
        if is_set {
            println!("cargo::rustc-cfg=skaki_{name}");
        }
    }
}

fn slider_table(slider: Slider, magics: &[u64; 64]) -> Vec<u64> {
    let mut table = Vec::new();
    for (square, magic) in magics.iter().enumerate() {
        let mask = slider.blocker_mask(square);
        let start = table.len();
        table.resize(start + (1 << mask.count_ones()), 0);
        let mut blockers = 0u64;
        loop {
            let index = blockers.wrapping_mul(*magic) >> mask.count_zeros();
            table[start + index as usize] = slider.attacks(square, blockers);
            blockers = blockers.wrapping_sub(mask) & mask;
            if blockers == 0 {
                break;
            }
        }
    }
    table
}

/// A byte for each file and each filling of b1 to g1, eight to a word.
fn rank_table() -> Vec<u64> {
    let entry = |index: usize| Slider::Rook.attacks(index / 64, (index as u64 % 64) << 1) as u8;
    let word = |word: usize| u64::from_le_bytes(std::array::from_fn(|byte| entry(8 * word + byte)));
    (0..64).map(word).collect()
}

/// An entry for each rank and each filling of a2 to a7.
fn file_table() -> Vec<u64> {
    const A_FILE: u64 = u64::from_ne_bytes([1; 8]);
    let mut table = vec![0; 8 * 64];
    for (rank, filling) in (0..8).flat_map(|rank| (0..64).map(move |filling| (rank, filling))) {
        let blockers: u64 = (0..6)
            .map(|bit| (filling >> bit & 1) << (8 * bit + 8))
            .sum();
        let index = blockers.wrapping_mul(rays::FILE_TO_INDEX) >> 58;
        table[64 * rank + index as usize] = Slider::Rook.attacks(8 * rank, blockers) & A_FILE;
    }
    table
}

/// Tabulates `entry` for the pairs of squares that a slider joins, and zero for the others.
fn pair_table(entry: fn(Slider, usize, usize) -> u64) -> Vec<u64> {
    let pairs = (0..64).flat_map(|a| (0..64).map(move |b| (a, b)));
    pairs
        .map(|(a, b)| {
            [Slider::Bishop, Slider::Rook]
                .into_iter()
                .find(|slider| slider.attacks(a, 0) >> b & 1 == 1)
                .map_or(0, |slider| entry(slider, a, b))
        })
        .collect()
}

fn between(slider: Slider, a: usize, b: usize) -> u64 {
    slider.attacks(a, 1 << b) & slider.attacks(b, 1 << a)
}

fn line(slider: Slider, a: usize, b: usize) -> u64 {
    slider.attacks(a, 0) & slider.attacks(b, 0) | 1 << a | 1 << b
}

fn write_table(name: &str, table: &[u64]) -> io::Result<()> {
    let folder = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    let bytes: Vec<u8> = table.iter().flat_map(|word| word.to_le_bytes()).collect();
    fs::write(PathBuf::from(folder).join(name), bytes)
}
