//! Prose, commands, scores and glyphs.

use skaki::{
    Color, Score,
    pgn::{Annotations, Comment, Eval, Nag},
};

use crate::support::{movetext, tree};

fn notes(text: &str) -> Annotations {
    tree(&format!("1. e4 {text} *")).end().annotations().clone()
}

#[test]
fn a_whole_number_with_a_depth_is_centipawns() {
    for (text, score, printed) in [
        ("25,18", Score::centipawns(Color::White, 25), "0.25,18"),
        ("-130,0", Score::centipawns(Color::White, -130), "-1.30,0"),
        ("25.0,18", Score::centipawns(Color::White, 2500), "25.00,18"),
        ("3", Score::centipawns(Color::White, 300), "3.00"),
        ("#-0", Score::mated(Color::White), "#-0"),
        ("#0,5", Score::mated(Color::Black), "#0,5"),
    ] {
        let eval: Eval = text.parse().unwrap();
        assert_eq!((eval.score, eval.to_string()), (score, printed.into()));
        assert_eq!(printed.parse(), Ok(eval));
    }
}

#[test]
fn scores_order_from_blacks_win_to_whites() {
    let texts = [
        "#-0",
        "#-1",
        "#-9",
        "#-2147483648",
        "-99",
        "0",
        "99",
        "#2147483647",
        "#9",
        "#1",
        "#0",
    ];
    let scores = texts.map(|text| text.parse::<Eval>().unwrap().score);
    assert!(scores.is_sorted_by(|a, b| a < b));
    assert!(
        scores
            .iter()
            .rev()
            .map(|&score| -score)
            .is_sorted_by(|a, b| a < b)
    );
    assert_eq!(
        scores.map(|score| -score)[..3],
        [scores[10], scores[9], scores[8]]
    );
    assert_eq!(
        -Score::centipawns(Color::White, i32::MIN),
        Score::centipawns(Color::White, i32::MAX)
    );
}

#[test]
fn an_unknown_colour_costs_only_its_own_mark() {
    let notes = notes("{[%cal Ge2e4,Od2d4,Rc2c4] [%csl Ca1,Bh8]}");
    let commands = notes.commands();
    let arrows = ["Ge2e4", "Rc2c4"].map(|text| text.parse().unwrap());
    assert_eq!(commands.arrows(), Ok(arrows.into()));
    assert_eq!(commands.highlights(), Ok(vec!["Bh8".parse().unwrap()]));
    assert_eq!(commands.get("cal"), Ok(Some("Ge2e4,Od2d4,Rc2c4")));
    assert!(
        self::notes("{[%cal Ge2e4,Gz9]}")
            .commands()
            .arrows()
            .is_err()
    );
}

#[test]
fn any_command_is_read_by_name() {
    let notes = notes("{[%novag] x} {[%tqu \"Find it\",10] [%tqu 2]}");
    let found = ["novag", "tqu", "tq"].map(|name| notes.commands().get(name).unwrap());
    assert_eq!(found, [Some(""), Some("\"Find it\",10"), None]);
}

#[test]
fn any_command_is_written_by_name_and_cannot_break_out() {
    let mut notes = notes("{[%wdl 1] x}");
    notes.set_command("wdl", Some("2, 3")).unwrap();
    notes.set_command("novag", Some("")).unwrap();
    for (name, argument) in [
        ("", "1"),
        ("a b", "1"),
        ("a", "1] [%clk 0"),
        ("a", "}"),
        ("a", "\n"),
    ] {
        assert!(notes.set_command(name, Some(argument)).is_err());
    }
    assert_eq!(notes.comments[0].as_str(), "[%novag] [%wdl 2, 3] x");
    notes.set_command("wdl", None).unwrap();
    assert_eq!(notes.comments[0].as_str(), "[%novag] x");
}

#[test]
fn prose_is_replaced_and_the_rest_stays() {
    let mut notes = notes("(=) {old [%clk 0:01:00] text} {more} ;x [%foo 1]\n");
    assert_eq!(notes.prose(), "old text more x");
    notes.set_prose("new } [%eval 9]");
    let texts = Vec::from_iter(notes.comments.iter().map(Comment::as_str));
    assert_eq!(
        texts,
        ["(=)", "[%clk 0:01:00] new ) [ %eval 9]", "[%foo 1]"]
    );
    assert_eq!(notes.commands().eval(), Ok(None));

    let mut notes = Annotations::default();
    notes.set_prose("one");
    assert_eq!(notes.prose(), "one");
    notes.set_prose("(=)");
    assert_eq!(
        (notes.prose().as_str(), notes.offers_draw()),
        ("( = )", false)
    );
    notes.set_prose(" ");
    assert_eq!(notes, Annotations::default());
}

#[test]
fn a_draw_offer_is_no_evaluation() {
    let game = tree("1. e4 (=) e5 = *");
    assert_eq!(movetext(&game), "1. e4 { (=) } 1... e5 $10 *");
    let saved = tree(&game.to_string());
    let offers = saved
        .mainline()
        .map(|node| node.annotations().offers_draw());
    assert_eq!(Vec::from_iter(offers), [true, false]);
}

#[test]
fn a_glyph_parses_from_its_number_or_sign() {
    for nag in (0..=u8::MAX).map(Nag::new) {
        assert_eq!(nag.to_string().parse(), Ok(nag));
        assert!(nag.symbol().is_none_or(|sign| sign.parse() == Ok(nag)));
    }
    for text in ["", "$", "$256", "$+1", "1", "!!!"] {
        assert!(text.parse::<Nag>().is_err(), "{text}");
    }
}
