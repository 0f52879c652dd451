//! The example `find` on one thread, beside pgn-extract, as whole processes that write their matches.
//!
//! `SKAKI_EXAMPLES` names the folder with the built examples, and `PGN_EXTRACT` that program if it is not
//! Debian's. Both check every move of every game, unless `find` is given `--quick`. Their matches need
//! not be quite the same: pgn-extract, for one, takes no account of a duplicate's players.

use std::{
    env,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use skaki::{
    Board,
    pgn::{Event, Reader},
};
use skaki_peers::{Collection, Race, collections, is_wanted};

const SPANISH: &str = "r1bqkbnr/1ppp1ppp/p1n5/4p3/B3P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 1 4";
/// pgn-extract takes seconds for each.
const ROUNDS: usize = 3;
/// Memory is measured on about so many games, so that the rest of the process counts for little.
const MANY_GAMES: usize = 250_000;

fn main() {
    let examples = env::var_os("SKAKI_EXAMPLES").expect("SKAKI_EXAMPLES names a folder");
    let find = PathBuf::from(examples).join("find");
    let peer = PathBuf::from(env::var_os("PGN_EXTRACT").unwrap_or("/usr/games/pgn-extract".into()));
    let this = env::current_exe().expect("the program has a path");
    let [games, criteria] = ["pgn", "criteria"].map(|end| this.with_extension(end));
    let position = [
        format!("--position={SPANISH}"),
        format!("FEN \"{SPANISH}\""),
    ];
    let rows = [
        ("position", &*position[0], "-t", &*position[1]),
        (
            "pattern",
            "--pattern=8/8/8/8/8/6P1/5PBP/8",
            "-t",
            "FENPattern \"*/*/*/*/*/??????P?/?????PBP/*\"",
        ),
        ("material", "--material=KRPvKR", "-z", "1 KRP KR"),
        ("duplicates", "--unique", "-D", ""),
    ];

    for Collection { name: corpus, text } in collections() {
        write(&games, &text);
        for (row, flag, peers_flag, criterion) in rows {
            write(&criteria, format!("{criterion}\n"));
            let theirs = || {
                let mut command = Command::new(&peer);
                command.args(["--quiet", peers_flag]);
                command.args((!criterion.is_empty()).then_some(&criteria));
                command.arg(&games).stderr(Stdio::null());
                command
            };
            let modes = if criterion.is_empty() { 1 } else { 2 };
            for mode in ["", "--quick"].into_iter().take(modes) {
                let name = format!("find {row} {mode}").trim_end().to_owned() + ", " + &corpus;
                let ours = || {
                    let mut command = Command::new(&find);
                    command
                        .args(["--threads=1", flag])
                        .args(mode.split_whitespace());
                    command.arg(&games).stderr(Stdio::null());
                    command
                };
                if is_wanted(&name) {
                    let [a, b] = [ours(), theirs()].map(count_games);
                    println!("{name}: skaki writes {a} games, pgn-extract {b}");
                    Race::new(name, text.len() as u64, "byte")
                        .enter("skaki", || run(ours()))
                        .enter("pgn-extract", || run(theirs()))
                        .run_rounds(ROUNDS)
                        .print();
                }
            }
        }
        if is_wanted(&format!("find duplicates memory, {corpus}")) {
            write(&games, many_games(&text));
            let [(with, kept), (without, _)] =
                ["--unique", "--either-color"].map(|flag| peak_memory(&find, flag, &games));
            let bytes = with.saturating_sub(without) / kept;
            println!("find duplicates memory, {corpus}: {bytes} bytes for each of {kept} games");
        }
    }
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::write(path, bytes).expect("the build folder is writable");
}

/// Gives the exit status, which must be 0.
fn run(mut command: Command) -> u64 {
    let status = command
        .stdout(Stdio::null())
        .status()
        .expect("the program starts");
    assert!(status.success(), "{command:?}: {status}");
    0
}

fn count_games(mut command: Command) -> usize {
    let output = command.output().expect("the program starts");
    Reader::new().stream(&output.stdout).count()
}

/// Different games with real names: each of `text`'s, cut shorter and shorter.
fn many_games(text: &[u8]) -> String {
    let copies = MANY_GAMES.div_ceil(Reader::new().stream(text).count());
    let mut many = String::new();
    for game in Reader::new().stream(text) {
        let (mut board, mut sans) = (Board::START, Vec::new());
        for event in game.mainline() {
            if let Event::Move(mv) = event.expect("the corpus has no errors") {
                sans.push(board.san(mv).to_string());
                board.play_unchecked(mv);
            }
        }
        let [white, black] = ["White", "Black"].map(|tag| {
            game.tag(tag)
                .map_or("?".into(), |name| name.to_str().replace(['"', '\\'], ""))
        });
        for plies in (1..=sans.len()).rev().take(copies) {
            let moves = sans[..plies].join(" ");
            writeln!(
                many,
                "[White \"{white}\"]\n[Black \"{black}\"]\n\n{moves} *\n"
            )
            .unwrap();
        }
    }
    many
}

/// The peak resident memory in bytes, by GNU time, and the number of matches.
fn peak_memory(find: &Path, flag: &str, games: &Path) -> (u64, u64) {
    let mut command = Command::new("time");
    command.args(["-f", "%M"]).arg(find);
    command.args(["--threads=1", "--count", flag]).arg(games);
    let output = command.output().expect("GNU time is installed");
    let [kilobytes, matches] = [output.stderr, output.stdout].map(|bytes| {
        let text = String::from_utf8_lossy(&bytes);
        let last = text
            .split_whitespace()
            .last()
            .and_then(|word| word.parse().ok());
        last.unwrap_or_else(|| panic!("{command:?}: {text}"))
    });
    (1024 * kilobytes, matches)
}
