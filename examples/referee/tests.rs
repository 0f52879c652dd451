use std::{
    io::{self, Cursor, Read, Seek, Write},
    path::Path,
};

use clap::Parser;

use crate::{
    Arguments,
    common::{Input, Status, Warnings},
    review::Totals,
    summarize,
};

const BARE_KING_WINS: &str = "[SetUp \"1\"] [FEN \"4k3/8/8/8/8/8/8/3QK3 w - - 0 1\"] 0-1";
const GAME: &str = "[Event \"?\"]\n\n1. e4 e5 2. Nf3 1-0\n\n";

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> io::Result<Input> {
    Input::new(Path::new(name), None, Cursor::new(bytes.into()))
}

/// Standard output, standard error and the status.
fn referee_files(
    flags: &str,
    inputs: impl IntoIterator<Item = io::Result<Input>>,
) -> (String, String, Status) {
    let arguments = Arguments::parse_from(format!("referee {flags} -").split(' '));
    let (reviewer, mut totals, mut out) = (arguments.reviewer(), Totals::default(), Vec::new());
    let (mut log, mut remarks) = (tempfile::tempfile().unwrap(), String::new());
    let read = arguments.files.read_inputs(
        inputs,
        &arguments.reader(),
        |batch, notes| reviewer.review(batch, notes),
        |part, _| totals += part,
        &mut out,
        &mut Warnings::to(log.try_clone().unwrap()),
    );
    let status = (read.unwrap()).max(summarize(&totals, reviewer.form, &mut out).unwrap());
    log.rewind().unwrap();
    log.read_to_string(&mut remarks).unwrap();
    (String::from_utf8(out).unwrap(), remarks, status)
}

fn referee(flags: &str, text: &str) -> [String; 2] {
    let (report, remarks, _) = referee_files(flags, [file("games.pgn", text)]);
    [report, remarks]
}

fn gzip(text: &str) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

fn zstd(text: &str) -> Vec<u8> {
    zstd::encode_all(text.as_bytes(), 1).unwrap()
}

#[test]
fn packed_input_is_known_by_its_bytes() {
    let skippable_frame = b"\x50\x2a\x4d\x18\x04\0\0\0size".to_vec();
    for (name, bytes) in [
        ("pipe", [gzip(GAME), gzip(GAME)].concat()),
        (
            "padded.gz",
            [gzip(GAME), vec![0; 3], gzip(GAME), vec![0; 20_000]].concat(),
        ),
        ("pipe", [zstd(GAME), zstd(GAME)].concat()),
        (
            "pipe",
            [&skippable_frame[..], &zstd(GAME)].concat().repeat(2),
        ),
        ("unpacked.gz", GAME.repeat(2).into()),
    ] {
        let (report, remarks, status) = referee_files("--summary", [file(name, bytes)]);
        assert_eq!(
            [report, remarks],
            ["games 2, plies 6, errors 0\n", ""],
            "{name}"
        );
        assert!(status == Status::Fine);
    }
}

#[test]
fn a_cut_off_file_gives_every_whole_game_and_then_the_error() {
    let text = String::from_iter((0..20_000).map(|round| format!("[Round \"{round}\"]\n{GAME}")));
    let packed = zstd(&text);
    for len in [0, 2, 20, packed.len() / 2, packed.len() - 1] {
        let mut unpacked = Vec::new();
        zstd::stream::copy_decode(&packed[..len], &mut unpacked).unwrap_err();
        let games = str::from_utf8(&unpacked).unwrap().matches("1-0").count();
        assert_eq!(games > 5000, len > 20);
        let (report, remarks, status) = referee_files("--summary", [file("a.zst", &packed[..len])]);
        assert_eq!(
            report,
            format!("games {games}, plies {}, errors 0\n", 3 * games)
        );
        assert_eq!(
            remarks,
            "error: a.zst: cannot unpack it as zstd: it is cut short\n"
        );
        assert!(status == Status::Unreadable);
    }
}

#[test]
fn an_unreadable_file_does_not_end_the_run() {
    let missing = Input::open(Path::new("no such file.pgn"));
    let inputs = [
        file("a.pgn", GAME),
        missing,
        file("empty.gz", ""),
        file("b.pgn", GAME),
    ];
    let (report, remarks, status) = referee_files("--summary", inputs);
    assert_eq!(report, "games 2, plies 6, errors 0\n");
    assert!(
        remarks.contains("no such file.pgn") && remarks.contains("empty.gz"),
        "{remarks}"
    );
    assert!(status == Status::Unreadable);
}

#[test]
fn a_large_file_shows_only_what_needs_people_on_any_number_of_threads() {
    let text = format!("{}[Event \"?\"]\n1. e5 *\n\n{GAME}", GAME.repeat(20_000));
    for flags in ["--threads=1", "--threads=5"] {
        let [report, _] = referee(flags, &text);
        let lines: Vec<_> = report.lines().collect();
        assert!(
            lines[0].starts_with("games.pgn:80002:4: error: game 20001: "),
            "{}",
            lines[0]
        );
        assert_eq!(
            lines[1..],
            [
                "as recorded: 20001 won by White, 0 won by Black, 0 drawn, 0 without a result",
                "games 20002, plies 60003, errors 1"
            ]
        );
    }
    assert!(referee("--threads=1", GAME)[0].starts_with("game 1: ? - ?, 1-0 after 3 plies\n"));
}

#[test]
fn the_language_can_be_named() {
    let [report, _] = referee("--tsv --language nl", "1. e4 e5 2. Pf3 Pc6 *");
    assert!(report.contains("/2n5/4p3/4P3/5N2/"), "{report}");
}

#[test]
fn a_drawn_resignation_has_its_result_and_reason() {
    let [report, remarks] = referee("--tsv", BARE_KING_WINS);
    assert!(
        report.ends_with("\t0-1\t1/2-1/2\tresignation\n"),
        "{report}"
    );
    assert!(remarks.contains("finding"), "{remarks}");
}

#[test]
fn the_default_is_the_rules_of_the_day() {
    let [report, remarks] = referee("--tsv", &format!("[Date \"1999.??.??\"] {BARE_KING_WINS}"));
    assert!(report.ends_with("\t0-1\t*\tnone\n"), "{report}");
    assert_eq!(remarks, "");
}

#[test]
fn an_unproved_ruling_is_said_to_be_so_in_every_form() {
    for form in ["--tsv", "--summary", "--threads=1"] {
        let flags = format!("{form} --rules fide,budget=1");
        let [_, remarks] = referee(&flags, "[Termination \"time forfeit\"] 1. e4 1-0");
        assert!(
            remarks.contains("unproved") && !remarks.contains("finding"),
            "{remarks}"
        );
    }
}

#[test]
fn a_draw_claimed_against_a_player_who_left_is_no_finding_on_lichess() {
    let text = "[Termination \"Time forfeit\"] 1. e4 e5 1/2-1/2";
    let [report, remarks] = referee("--tsv --rules lichess", text);
    assert!(
        report.ends_with("\t1/2-1/2\t1/2-1/2\ttimeout\n"),
        "{report}"
    );
    assert_eq!(remarks, "");
}

#[test]
fn an_arbiters_score_is_shown_as_recorded() {
    let [report, _] = referee(
        "--tsv",
        "[Result \"0-0\"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 0-0",
    );
    assert!(
        report.starts_with("ok\t6\t") && report.ends_with("\t0-0\t*\tnone\n"),
        "{report}"
    );
}

#[test]
fn escape_codes_do_not_reach_the_terminal() {
    let text = "[White \"\x1b[2J\"] 1. e4 *\n\n[Event \"?\"] 1. \x1b[31me4 *";
    let [report, _] = referee("--threads=1", text);
    assert!(
        report.lines().count() == 4 && !report.contains('\x1b'),
        "{report:?}"
    );
}

#[test]
#[cfg(feature = "variant")]
fn variants_and_standard_games_share_a_file() {
    let text = "[Variant \"Atomic\"] 1. Nf3 a6 2. Ng5 a5 3. Nxf7# 1-0\n\n[Event \"?\"] 1. e4 *\n\n[Variant \"Bughouse\"] 1. e4 *";
    let [report, _] = referee("--tsv", text);
    let lines: Vec<_> = report.lines().collect();
    assert!(lines[0].ends_with("\t1-0\t1-0\tvariant"), "{report}");
    assert!(
        lines[1].starts_with("ok\t1\t") && lines[2].starts_with("error\t"),
        "{report}"
    );
}
