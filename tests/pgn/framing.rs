//! Where games start and end, and what counts as text between them.

use skaki::pgn::{self, WarningKind};

/// Each game's plies, or `None` if it has an error.
fn plies(text: &str) -> Vec<Option<usize>> {
    pgn::games(text)
        .map(|game| Some(game.ok()?.end().ply()))
        .collect()
}

#[test]
fn games_are_told_apart() {
    let cases: &[(&str, &[Option<usize>])] = &[
        (
            "1. e4 e5\n1. d4 d5 2. c4\n\n1. c4",
            &[Some(2), Some(3), Some(1)],
        ),
        ("e4 e5 1-0\nd4 0-1 1. c4 *", &[Some(2), Some(1), Some(1)]),
        ("1. e4 Black resigns\n1. d4 d5 draw", &[Some(1), Some(2)]),
        ("[A \"\"]\n1. e4 e5\n\n1. d4 *", &[Some(2), Some(1)]),
        ("1. e4 e5 (\n1... c5) 2. Nf3 *", &[Some(3)]),
        ("1. e4\n1. ... e5 *", &[Some(2)]),
        ("[A \"\"]\n\n{Intro}\n\n1. e4 *", &[Some(1)]),
        (
            "[Event \"a\"]\n[Site \"\"]\n[Event \"b\"]\n1. e4 *",
            &[Some(0), Some(1)],
        ),
        (
            "[ECO \"a\"]\n\n[ECO \"b\"]\n\n[Opening \"\"]\n1. e4 *",
            &[Some(0), Some(1)],
        ),
        ("[Site \"\"]\n[Event \"a\"]\n\n1. e4 *", &[Some(1)]),
        (
            "[A \"\"] 1. e4[A \"\"] 1. d4 d5*[A \"\"]*",
            &[Some(1), Some(2), Some(0)],
        ),
        (
            "1. e4 {see\n[Event \"x\"]\n[Site \"y\"]\n1. d4 1-0} e5 *",
            &[Some(2)],
        ),
        ("*\n\n*", &[Some(0), Some(0)]),
        ("[A \"\"] 1. e4 1-0\n1-0", &[Some(1)]),
        ("1 e4 e5\n\n1 d4 d5 2 c4 *", &[Some(2), Some(3)]),
        ("Moves: 1. e4 e5\n2. Nf3 Nc6 *", &[None]),
        (
            "[FEN 4k3/8/8/8/8/8/8/R3K3 w Q - 0 1]\n1. O-O-O *",
            &[Some(1)],
        ),
        (
            "[A \"\"]\n\n=====\n\n[Event \"\"] 1. e4 *",
            &[Some(0), Some(1)],
        ),
        (
            "[A \"\"]\n\nP-K4 P-K4\n\n[Event \"\"] 1. e4 *",
            &[None, Some(1)],
        ),
        ("1. e4 e5\n\nGame 2\n\n1. d4", &[Some(2), Some(1)]),
        ("1. e4 e5\n\nthen\n2. d4", &[None]),
        ("1. e4 e5\n\nthen 1-0", &[None]),
        (
            "[A \"\"] 1. e4 {open\n[A \"\"]\n1. d4 d5 *",
            &[None, Some(2)],
        ),
        ("\u{feff}\r\n\u{1a}", &[]),
    ];
    for &(text, expected) in cases {
        assert_eq!(plies(text), expected, "{text}");
    }
}

#[test]
fn a_fault_costs_its_own_game_only() {
    let faults = [
        "1. e4 {open 1-0\n",
        "1. e4 {open *\n\n",
        "1. e4 {open e5\n",
        "1. e4 {open e5 ½-½\n",
        "1. e4 e5 1-0\nNf3 Nc6 1-0\n",
        "1 e4 e5 2 N f3 *\n",
        "1. e4 (1. d4 1-0\n",
        "1. e4 [better is\n1. d4] e5 *\n",
        "1. e4 {a {b} e5 } *\n",
        "1. e4 [%clk 0:01:00] e5 *\n",
        "1. e4 \0\0\0 e5 *\n",
        "1. e4 1-0 e5 2. d4 1-0\n",
        "1. e4 e5 1-0\n\n2. d4 1-0\n",
        "[FEN \"4k3/8/8/8/8/8/4P3/4K3\n1. e4 *\n",
        "FEN 4k3/8/8/8/8/8/4P3/4K3 w - -\n[Site \"\"]\n1. e4 *\n",
        "[Variant name \"Atomic\"]\n1. e4 *\n",
        "[Variant \"Шашки\"] 1. e4 *\n",
    ];
    for fault in faults {
        let text = format!("[A \"\"] 1. c4 *\n[White \"\"]\n{fault}[A \"\"]\n1. d4 {{fine}} d5 *");
        assert_eq!(plies(&text), [Some(1), None, Some(2)], "{fault}");
    }
}

#[test]
fn text_outside_games_is_passed_over_with_a_warning() {
    let texts = [
        "Round 2",
        "2020.01.02 club night",
        "12 games",
        "* * *",
        "-----",
        "[pgn]",
        "[/pgn]",
        "[Примечание без конца",
        "[1] a footnote",
        "B12 Caro-Kann",
        "Smith - Jones 1-0",
        "1-0 for the home team",
        "(see above)",
        "{never closed",
        "Game 1: a win",
        "# Títle",
        "<pre>",
    ];
    for text in texts {
        let input =
            format!("{text}\n[A \"\"]\n1. e4 *\n\n{text}\n\n[A \"\"]\n1. d4 {{}} *\n{text}");
        let games: Vec<_> = pgn::games(&input)
            .map(|game| game.unwrap_or_else(|broken| panic!("{text}: {broken}")))
            .collect();
        let warnings: Vec<_> = games
            .iter()
            .flat_map(|game| game.warnings())
            .map(|w| (w.kind(), w.text()))
            .collect();
        assert_eq!(
            (games.len(), warnings),
            (2, vec![(&WarningKind::OutsideText, text); 3])
        );
    }
}

#[test]
fn what_starts_like_movetext_is_a_game() {
    for text in [
        "1. Xf3 Nf6",
        "1.P-K4",
        "1 e9 e5",
        "Xf3 Nf6",
        "e9 e5",
        "nf3",
        "4e e5 Nf3",
        "1. Introduction",
        "[Eve",
        "[",
    ] {
        assert_eq!(
            plies(&format!("[A \"\"] 1. e4 *\n\n{text}")),
            [Some(1), None],
            "{text}"
        );
    }
}

#[test]
fn text_with_no_game_is_an_error() {
    for text in [
        "Not found",
        "{only a comment}",
        "% escape",
        "\0\0\0\0",
        "PK\u{3}\u{4}",
    ] {
        let games: Vec<_> = pgn::games(text).collect();
        assert!(
            matches!(&games[..], [Err(broken)] if *broken.error().kind() == pgn::ErrorKind::NoGame),
            "{text}"
        );
    }
}

#[test]
fn comments_above_a_game_with_no_tags_belong_to_it() {
    let games: Vec<_> = pgn::games("1. e4 * {ours}\n{theirs} 1. d4 *")
        .map(|game| game.unwrap().to_string())
        .collect();
    assert_eq!(games, ["1. e4 { ours } *\n\n", "{ theirs } 1. d4 *\n\n"]);
}

#[test]
fn text_after_a_game_with_no_result_is_outside_it() {
    for text in [
        "=====",
        "Round 2",
        "12 games",
        "1.1. Notes",
        "# Title\nand more (of it)",
    ] {
        let input = format!("[A \"\"]\n1. e4 e5\n\n{text}\n\n[A \"\"]\n1. d4 *");
        assert_eq!(plies(&input), [Some(2), Some(1)], "{text}");
        let first = pgn::games(&input).next().unwrap().unwrap();
        let warnings: Vec<_> = first
            .warnings()
            .iter()
            .map(|w| (w.kind(), w.text()))
            .collect();
        assert_eq!(
            warnings,
            [
                (&WarningKind::MissingResult, ""),
                (&WarningKind::OutsideText, text)
            ]
        );
    }
}

#[test]
fn a_comment_that_may_have_taken_in_moves_draws_a_warning() {
    let text = "[A \"\"] 1. e4 {open e5 2. Nf3 {closed} Nc6 *";
    let game = pgn::Reader::new().stream(text).next().unwrap();
    let mut replay = game.mainline();
    assert_eq!(replay.by_ref().map(Result::unwrap).count(), 3);
    let kinds: Vec<_> = replay.warnings().iter().map(pgn::Warning::kind).collect();
    assert_eq!(kinds, [&WarningKind::BraceInComment]);
}
