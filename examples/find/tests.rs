use std::{
    io::{Cursor, Read, Seek},
    path::Path,
};

use clap::Parser;

use crate::{
    Arguments, Gatherer,
    common::{Input, Status, Warnings},
    filter::Filter,
};

const FRENCH: &str =
    "[White \"Tal, Mikhail\"]\n[Black \"Euwe\"]\n\n1. e4 e6 2. d4 {c'est ça} d5 1-0\n\n";
const TRANSPOSED: &str = "[White \"Keres\"]\n\n1. d4 e6 2. e4 c5 *\n\n";
const REVERSED: &str = "[White \"Tal, M.\"]\n\n1. e3 e5 2. -- d5 *\n\n";
const POSITION: &str = "--position=rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 9";

/// Standard output, standard error and the status.
fn find(flags: &[&str], files: &[&str]) -> (String, String, Status) {
    let arguments = Arguments::parse_from([&["find", "-"], flags].concat());
    let filter = Filter::new(&arguments).unwrap();
    let (mut gatherer, mut out) = (Gatherer::default(), Vec::new());
    let (mut log, mut remarks) = (tempfile::tempfile().unwrap(), String::new());
    let open = |text: &&str| Input::new(Path::new("a.pgn"), None, Cursor::new(text.to_string()));
    let read = arguments.files.read_inputs(
        files.iter().map(open),
        &arguments.pgn.reader(),
        |batch, notes| filter.search(batch, notes),
        |found, out| gatherer.gather(found, out),
        &mut out,
        &mut Warnings::to(log.try_clone().unwrap()),
    );
    let status = (read.unwrap()).max(gatherer.finish(arguments.count, &mut out).unwrap());
    log.rewind().unwrap();
    log.read_to_string(&mut remarks).unwrap();
    (String::from_utf8(out).unwrap(), remarks, status)
}

#[test]
fn the_games_that_match_are_written_as_they_stand() {
    let all = [FRENCH, TRANSPOSED, REVERSED].concat();
    for (flags, games) in [
        (&[][..], &[FRENCH, TRANSPOSED, REVERSED][..]),
        (&[POSITION], &[FRENCH, TRANSPOSED]),
        (
            &[POSITION, "--either-color", "--tag=White=Tal"],
            &[FRENCH, REVERSED],
        ),
        (&["--tag=White=Tal", "--tag=Black=Euwe"], &[FRENCH]),
        (&["--pattern=8/8/8/2p5/8/8/8/8"], &[TRANSPOSED]),
        (
            &["--material=KQRRBBNNP*vKQRRBBNNP*", "--count"],
            &["games 3, matches 3\n"],
        ),
        // Each holds in some position, but never both.
        (&[POSITION, "--pattern=8/8/8/2p5/8/8/8/8"], &[]),
    ] {
        for flags in [flags, &[flags, &["--quick"]].concat()] {
            assert_eq!(find(flags, &[&all]).0, games.concat(), "{flags:?}");
        }
    }
}

#[test]
fn an_error_is_reported_however_early_the_answer_is_known() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(10);
    let broken = format!("[White \"Keres\"]\n\n1. e4 e5 {shuffle} Ke3 *\n\n");
    for flag in [POSITION, "--tag=White=Tal", "--pattern=8/8/8/8/4P3/8/8/8"] {
        let (games, remarks, status) = find(&[flag], &[&[FRENCH, &broken].concat()]);
        assert_eq!(games, FRENCH);
        assert!(
            remarks.contains("a.pgn:8:171: error: game 2: "),
            "{remarks}"
        );
        assert!(status == Status::InputErrors);

        // Even a quick search reads a game that matches to its end.
        let (games, remarks, _) = find(&[flag, "--quick"], &[&[FRENCH, &broken].concat()]);
        assert_eq!(games, FRENCH);
        assert_eq!(remarks.contains("error"), flag.starts_with("--pattern"));
    }
}

#[test]
fn duplicates_are_left_out_across_files_and_batches() {
    let copy = "[White \"Mikhail Tal\"] [Black \"Euwe, Max\"] e2e4 e6 d4! d5 1-0\n\n";
    let strangers = FRENCH.replace("Euwe", "Fine");
    let files = [FRENCH, &copy.repeat(5000), &strangers];
    let games = find(&["--unique", "--threads=3"], &files).0;
    assert_eq!(games, [FRENCH, &strangers].concat());
}

#[test]
fn files_that_end_abruptly_do_not_run_together() {
    let games = find(&[], &[FRENCH.trim_end(), TRANSPOSED]).0;
    assert_eq!(games, [FRENCH, TRANSPOSED].concat());
}

#[test]
fn a_position_that_no_game_can_have_is_refused() {
    let arguments = Arguments::parse_from(["find", "--position=8/8/8 w", "-"]);
    assert!(Filter::new(&arguments).is_err());
}

#[test]
#[cfg(feature = "variant")]
fn variants_are_searched_too() {
    let game = "[Variant \"Crazyhouse\"] 1. e4 d5 2. exd5 Qxd5 3. @e4 *\n\n";
    for flag in [
        "--position=rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR[p] b KQkq -",
        "--pattern=8/8/8/3q4/4P3/8/8/8",
    ] {
        assert_eq!(find(&[flag], &[FRENCH, game]).0, game);
    }
}
