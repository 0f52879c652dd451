//! Prose, commands, scores and glyphs.

use skaki::{
    Color, Score,
    pgn::{Annotations, Comment, Eval, Nag, Writer},
};

use crate::trees::support::{at, movetext, tree, written};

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
fn prose_never_becomes_a_draw_offer() {
    let long = format!("{} (=)", "word ".repeat(3));
    for prose in ["\x1b(=)", "(=)\0", "(=}", " (=)\u{a0}", &long] {
        for comment in [
            "",
            "; old\n",
            &format!("{{{}}}", "[%cal Ge2e4,Gd2d4]".repeat(9)),
        ] {
            let mut game = tree(&format!("1. e4 {comment} *"));
            game.annotations_mut(game.end().id())
                .unwrap()
                .set_prose(prose);
            for writer in [Writer::new(), Writer::export()] {
                let text = writer.display(&game).to_string();
                assert!(!tree(&text).end().annotations().offers_draw(), "{text}");
            }
        }
    }
    let cut = format!("(=) {} word", "[%cal Ge2e4,Gd2d4]".repeat(9));
    for comment in ["{\x1b(=)}", ";(=}\n", &format!("{{{cut}}}")] {
        let text = Writer::export()
            .display(&tree(&format!("1. e4 {comment} *")))
            .to_string();
        assert!(!tree(&text).end().annotations().offers_draw(), "{text}");
    }
}

#[test]
fn a_comment_after_a_variation_stays_there_and_is_its_moves() {
    for moves in [
        "1. e4 e5 (1... c5) { or else } (1... e6) *",
        "1. e4 e5 { a } (1... c5) (1... c6) { b } { c } (1... e6 2. d4 (2. d3) { d }) { e } 2. { f } Nf3 *",
    ] {
        assert_eq!(movetext(&tree(moves)), moves);
    }
    let moves = "1. e4 e5 (1... c5) { [%clk 0:00:40] Solid. } 2. Nf3 *";
    for writer in [Writer::new(), Writer::export()] {
        let text = written(&tree(moves), writer);
        assert_eq!(text, moves);
        let game = tree(&text);
        let e5 = game.end().parent().unwrap().annotations();
        assert_eq!(
            (e5.prose().as_str(), e5.commands().get("clk")),
            ("Solid.", Ok(Some("0:00:40")))
        );
        assert_eq!(game.end().annotations(), &Annotations::default());
    }
    assert_eq!(
        written(&tree(moves), Writer::new().without_variations()),
        moves.replace("(1... c5) ", "")
    );
}

#[test]
fn a_comment_between_variations_keeps_its_place_through_edits() {
    let mut game = tree("1. e4 (1. d4) (1. c4) {or} (1. b3) (1. g3) *");
    game.annotations_mut(game.end().id())
        .unwrap()
        .set_prose("else");
    for gone in ["d2d4", "g2g3"] {
        game.delete(at(&game, gone)).unwrap();
    }
    assert_eq!(movetext(&game), "1. e4 (1. c4) { else } (1. b3) *");
    game.promote(at(&game, "c2c4")).unwrap();
    assert_eq!(movetext(&game), "1. c4 (1. e4 { else }) (1. b3) *");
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
