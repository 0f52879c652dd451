//! Runs against shell scripts that stand in for engines.

use std::{
    fs::{self, File},
    io::Cursor,
    path::Path,
    process::{Command, Stdio},
    thread,
};

use clap::Parser;

use crate::{
    Arguments, annotate,
    common::{Input, Status, Warnings},
};

const FOOLS_MATE: &str = "[Event \"a\"]\n\n1. f3 {Weak.} e5 2. g4 Qh4# 0-1\n\n";
const UNTIDY: &str = "[Event   \"b\"]\r\n1.f3   e5  *\r\n";

/// Answers `go` along the fool's mate.
const SEARCH: &str = r#"case $position in
    *g2g4) say "mate 1" d8h4 ;;
    *e7e5) say "cp -70" b1c3 b8c6 ;;
    *f2f3) say "cp 60" e7e5 ;;
    *) say "cp 30" e2e4 e7e5 ;;
esac"#;

fn engine(go: &str) -> String {
    format!(
        r#"say() {{ score=$1; shift; echo "info depth 3 score $score pv $*"; echo "bestmove $1"; }}
echo A banner
while read -r command position; do
    echo "$command $position" >> "$0.log"
    case $command in
        uci) printf 'option name Move Overhead type spin default 1 min 0 max 9\r\nuciok\r\n' ;;
        isready) echo readyok ;;
        position) last=$position ;;
        go) position=$last; {go} ;;
        stop) eval "$on_stop" ;;
        quit) exit ;;
    esac
done"#
    )
}

struct Run {
    out: String,
    errors: String,
    /// What the engine was sent.
    log: String,
    status: Status,
}

/// With no script, the engine is missing. Also checks that the engine has ended.
fn run(script: Option<&str>, flags: &[&str], input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let [program, pid, log, errors] = ["an engine", "an engine.pid", "an engine.log", "errors"]
        .map(|name| folder.path().join(name));
    if let Some(script) = script {
        // A script that we wrote ourselves could not run while another test's child still held it open.
        let text = format!("#!/bin/sh\necho $$ > \"$0.pid\"\n{script}\n");
        let mut write = Command::new("sh");
        write.args(["-c", r#"printf %s "$0" > "$1" && chmod 700 "$1""#, &text]);
        assert!(write.arg(&program).status().unwrap().success());
    }
    let arguments = Arguments::parse_from(
        [
            &["annotate", "--engine", program.to_str().unwrap(), "-"],
            flags,
        ]
        .concat(),
    );
    let input = Input::new(Path::new("games"), None, Cursor::new(input.to_owned())).unwrap();
    let mut out = Vec::new();
    let status = annotate(
        &arguments,
        input,
        &mut out,
        Warnings::to(File::create(&errors).unwrap()),
    )
    .unwrap();
    if let Ok(pid) = fs::read_to_string(pid) {
        let mut probe = Command::new("sh");
        let lives = probe
            .args(["-c", "kill -0 $0", pid.trim()])
            .stderr(Stdio::null())
            .status();
        assert!(!lives.unwrap().success(), "the engine still runs");
    }
    let [errors, log] = [errors, log].map(|path| fs::read_to_string(path).unwrap_or_default());
    Run {
        out: String::from_utf8(out).unwrap(),
        errors,
        log,
        status,
    }
}

fn words(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn a_review_has_scores_glyphs_better_lines_and_accuracies_once() {
    let flags = ["--depth", "3", "--option", "move overhead=7"];
    let first = run(Some(&engine(SEARCH)), &flags, FOOLS_MATE);
    assert_eq!(
        words(&first.out),
        "[Event \"a\"] [WhiteAccuracy \"26.9\"] [BlackAccuracy \"100.0\"] \
         1. f3 $6 { [%eval -0.60,3] Weak. } (1. e4 e5) 1... e5 { [%eval -0.70,3] } \
         2. g4 $4 { [%eval #-1,3] } (2. Nc3 Nc6) 2... Qh4# 0-1"
    );
    assert!(
        first.status == Status::Fine && first.errors.contains("(1 ?!, 0 ?, 1 ??)"),
        "{}",
        first.errors
    );
    assert!(
        first.log.contains("setoption name Move Overhead value 7\n")
            && first.log.contains("go depth 3\n")
    );

    let second = run(Some(&engine(SEARCH)), &[], &first.out);
    assert_eq!(second.out, first.out);
    // Without the tags it is searched again, and still nothing is doubled.
    let third = run(
        Some(&engine(SEARCH)),
        &[],
        &first.out.replace("[WhiteAccuracy", "[Other"),
    );
    assert_eq!(
        third.out.split_once("\n\n").unwrap().1,
        first.out.split_once("\n\n").unwrap().1
    );
}

#[test]
fn what_the_file_says_is_kept() {
    let broken = "[Event \"x\"]\n1.e4   e4 {no} *\n\n";
    let game = "[WhiteAccuracy \"7\"]\n\n1. f3 $1 { [%eval 9.99] [%clk 0:01:00] } (1. e4 c5) 1... e5 { [%eval what] } *";
    let run = run(
        Some(&engine(SEARCH)),
        &["--nodes", "9"],
        &format!("From a book\n\n{game}\n\nBetween  them\n\n{broken}"),
    );
    let expected = game.replace("]\n\n", "] [BlackAccuracy \"100.0\"] ");
    assert!(
        words(&run.out).starts_with(&format!("From a book {expected} Between")),
        "{}",
        run.out
    );
    assert!(
        run.out.ends_with(&format!("Between  them\n\n{broken}")),
        "{}",
        run.out
    );
    assert!(
        run.status == Status::InputErrors && run.errors.contains("error: game 2"),
        "{}",
        run.errors
    );
}

#[test]
fn a_failing_engine_is_named_and_costs_no_game() {
    let input = format!("{FOOLS_MATE}Some  text\n\n{UNTIDY}");
    let quick = ["--timeout", "0.5"];
    // Under qemu, only the exit status shows that a program is missing.
    let missing = match Command::new("./no such engine").status() {
        Err(_) => "cannot be started",
        Ok(_) => "ended with exit status: 127",
    };
    let cases: [(Option<&str>, &[&str], &str); 13] = [
        (None, &[], missing),
        (
            Some("echo 'no network' >&2; exit 3"),
            &[],
            "ended with exit status: 3, and last said \"no network\"",
        ),
        (Some("exec sleep 600"), &quick, "not answered uci"),
        (
            Some("exec yes nonsense"),
            &["--timeout", "2"],
            "last said \"nonsense\"",
        ),
        (Some("exec cat /dev/zero"), &quick, "not answered uci"),
        (
            Some(&engine(SEARCH)),
            &["--option", "Hash=1"],
            "no option \"Hash\"",
        ),
        (
            Some(&engine(SEARCH)),
            &["--option", "Move Overhead=1\nquit"],
            "a whole number from 0 to 9",
        ),
        (Some(&engine("kill -9 $$")), &[], "has ended"),
        (Some(&engine(":")), &quick, "not answered"),
        (
            Some(&engine("exec yes info depth 1")),
            &quick,
            "not answered",
        ),
        (
            Some(&engine("say 'cp 1' e2e5")),
            &[],
            "best move e2e5 is illegal",
        ),
        (
            Some(&engine("printf 'bestmove \\033[2J\\377\\n'")),
            &[],
            "names no move",
        ),
        (Some(&engine("echo bestmove e2e4")), &[], "no score"),
    ];
    let check = |(script, flags, cause): (_, _, &str)| {
        let run = run(script, flags, &input);
        assert!(
            run.errors.contains(cause) && !run.errors.contains('\u{1b}'),
            "{cause}: {}",
            run.errors
        );
        assert!(run.status == Status::Unreadable, "{cause}");
        assert_eq!(run.out, input, "{cause}");
    };
    // Several cases wait for a timeout.
    thread::scope(|scope| {
        for cases in cases.chunks(4) {
            scope.spawn(|| cases.iter().copied().for_each(check));
        }
    });
}

#[test]
fn the_games_before_a_failure_keep_their_review() {
    let script = engine(&format!(
        "searches=$((searches + 1)); [ $searches = 6 ] && exit; {SEARCH}"
    ));
    let run = run(
        Some(&script),
        &[],
        &format!("{FOOLS_MATE}{UNTIDY}{FOOLS_MATE}"),
    );
    assert!(
        words(&run.out).contains("g4 $4") && run.out.ends_with(&format!("{UNTIDY}{FOOLS_MATE}")),
        "{}",
        run.out
    );
    assert!(run.errors.contains("from game 2 on"), "{}", run.errors);
}

#[test]
fn a_search_that_stalls_is_stopped() {
    let script = engine(&format!(
        "if [ \"$position\" = startpos ]; then on_stop='say \"cp 0\" f2f3'; else {SEARCH}; fi"
    ));
    let run = run(Some(&script), &["--timeout", "3"], UNTIDY);
    assert!(
        run.out.contains("[%eval -0.70,3]") && run.errors.contains("1 searches were stopped"),
        "{}",
        run.errors
    );
}

#[test]
fn a_game_that_the_engine_does_not_play_is_copied() {
    let chess960 = "[FEN \"1r2k3/8/8/8/8/8/8/1R2K3 w Bb - 0 1\"]\n1. O-O-O  *\n\n";
    let run = run(
        Some(&engine(SEARCH)),
        &[],
        &format!("{chess960}{FOOLS_MATE}"),
    );
    assert!(
        run.out.starts_with(chess960) && words(&run.out).contains("g4 $4"),
        "{}",
        run.out
    );
    assert!(run.status == Status::InputErrors && run.errors.contains("does not play Chess960"));
}

#[test]
fn another_variant_gets_a_new_process() {
    let other = "[Variant \"From Position\"]\n1. f3 *\n\n";
    let run = run(
        Some(&engine(SEARCH)),
        &[],
        &format!("{FOOLS_MATE}{UNTIDY}{other}"),
    );
    assert_eq!(run.log.lines().filter(|line| *line == "uci ").count(), 2);
    assert!(run.status == Status::Fine, "{}", run.errors);
}
