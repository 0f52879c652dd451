use clap::Parser;

use crate::{Arguments, review::Reviewer};

const BARE_KING_WINS: &str = "[SetUp \"1\"] [FEN \"4k3/8/8/8/8/8/8/3QK3 w - - 0 1\"] 0-1";

/// Standard output and the remarks on standard error.
fn referee(flags: &str, text: &str) -> [String; 2] {
    let arguments = Arguments::parse_from(format!("referee {flags} -").split(' '));
    let reviewer = Reviewer {
        file: "games.pgn".into(),
        form: arguments.form(),
        rules: Some(arguments.rules),
    };
    let batch = arguments.reader().split(text, usize::MAX).next().unwrap();
    let review = reviewer.review(&batch);
    [review.report, review.remarks].map(|draft| {
        let mut text = Vec::new();
        draft.print(0, &mut text).unwrap();
        String::from_utf8(text).unwrap()
    })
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
fn auto_takes_the_rules_of_the_day() {
    let [report, remarks] = referee(
        "--tsv --rules auto",
        &format!("[Date \"1999.??.??\"] {BARE_KING_WINS}"),
    );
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
        report.lines().count() == 2 && !report.contains('\x1b'),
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
