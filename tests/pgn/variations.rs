//! Faults in variations, and dots that contradict the side to move.

use skaki::{
    Color,
    pgn::{ErrorKind, Event, Reader, Token, WarningKind as Kind},
};

use crate::pgn::support::{assert_strict_refuses, broken, follow, replayed};

/// The cause and the text passed over, for the only variation of `moves` that is dropped.
#[track_caller]
fn dropped(moves: &str) -> (ErrorKind, String) {
    let text = format!("[A \"\"] {moves} *");
    let game = Reader::new().stream(&text).next().unwrap();
    let (mut replay, mut texts) = (game.replay(), Vec::new());
    while let Some(event) = replay.next() {
        if event.unwrap() == Event::VariationDropped {
            texts.push(replay.dropped_text().unwrap().to_string());
        }
    }
    assert_eq!(follow(game.mainline()).unwrap().1, *replay.board());
    assert_strict_refuses(&text);
    match (replay.warnings(), &texts[..]) {
        ([.., warning], [rest]) => match warning.kind() {
            Kind::DroppedVariation { cause, .. } => ((**cause).clone(), rest.clone()),
            _ => panic!("{warning}"),
        },
        found => panic!("{moves}: {found:?}"),
    }
}

#[test]
fn any_fault_costs_only_the_rest_of_its_variation() {
    for (variation, rest) in [
        ("1... c5 {prose} 2. Nf3 d6 3. Ke3", "3. Ke3"),
        (
            "1... c5 2. Nf3 keeps it {really)} simple",
            "keeps it {really)} simple",
        ),
        (
            "1... c5 2.Nf9 (2. c3 (2. ?? )) d6 ",
            "2.Nf9 (2. c3 (2. ?? )) d6 ",
        ),
        ("1... c5 $1 Zz", "Zz"),
        ("1... c5 2. {why} Nf9", "Nf9"),
        ("1. ... Ke6 1-0", "1. ... Ke6 1-0"),
        ("(1... c5) 1... e6", "(1... c5) 1... e6"),
        ("1... c5 [%clk 0:01:00]", "[%clk 0:01:00]"),
        ("1... c5 $999", "$999"),
        ("1... f5 2. Qh5+ --", "--"),
        ("1... d5 2. exd5 e.p.", "e.p."),
        ("1... c5 {a {b} Nf3 } d6", "} d6"),
    ] {
        assert_eq!(dropped(&format!("1. e4 e5 ({variation}) 2. Nf3")).1, rest);
    }
}

#[test]
fn tokens_go_on_after_a_variation_with_a_bad_one() {
    let game = Reader::new()
        .stream("[A \"\"] 1. e4 (1. d4 is (1. c4) good) e5 *")
        .next()
        .unwrap();
    let san = |text: &str| Token::San(text.parse().unwrap());
    let mut tokens = game.tokens();
    assert_eq!(
        tokens.by_ref().map(Result::unwrap).collect::<Vec<_>>(),
        [
            san("e4"),
            Token::VariationStart,
            san("d4"),
            Token::VariationEnd,
            san("e5")
        ]
    );
    assert_eq!(tokens.warnings()[0].text(), "is");
}

#[test]
fn a_variation_that_is_never_closed_still_costs_the_game() {
    let error = broken("1. e4 (1. d4 junk e5 2. Nf3 *").into_parts().0;
    assert_eq!(error.kind(), &ErrorKind::UnclosedVariation);
}

#[test]
fn a_continuation_is_named_and_never_played_for_the_other_side() {
    for (moves, rest) in [
        ("1. e4 e5 2. Nf3 (2... Nc6)", "2... Nc6"),
        ("1. e4 e5 2. Nf3 (Nc6 3. Bb5)", "Nc6 3. Bb5"),
        ("1. e4 e5 (2. Nf3)", "2. Nf3"),
        // White could go to d4 too.
        ("1. Nf3 Nc6 2. a3 (2... Nd4)", "2... Nd4"),
        ("1. Nf3 Nc6 2. a3 (...Nd4)", "...Nd4"),
    ] {
        assert_eq!(dropped(moves), (ErrorKind::Continuation, rest.into()));
    }
    assert!(
        ErrorKind::Continuation
            .to_string()
            .contains("continues the line")
    );
    assert!(matches!(
        dropped("1. e4 (1. d4 d5 2. Nc6)").0,
        ErrorKind::IllegalMove(_)
    ));
}

#[test]
fn dots_for_a_side_that_cannot_make_the_move_draw_a_warning() {
    let game = |turn: char, moves: &str| {
        let rows = if turn == 'w' {
            "7k/8/8/8/8/8/7K/1R6"
        } else {
            "7k/r7/8/8/8/8/7K/8"
        };
        format!("[SetUp \"1\"] [FEN \"{rows} {turn} - - 0 1\"]\n\n{moves} *\n\n\n\n\n\n")
    };
    let blacks = [
        "1... Ra1",
        "1...Ra1",
        "1. ... Ra1",
        "1.. Ra1",
        "1...\r\n Ra1",
        "1... {c} Ra1",
        "... Ra1",
        "{c}...Ra1",
        "7... Ra1",
    ];
    let whites = ["1. Ra1", "1.Ra1", "1.  {c} Ra1", "300. Ra1"];
    for (spellings, right, wrong, turn) in [
        (&blacks[..], 'b', 'w', Color::White),
        (&whites, 'w', 'b', Color::Black),
    ] {
        for moves in spellings {
            assert_eq!(replayed(&game(right, moves)), (1, vec![]), "{moves}");
            let (plies, warnings) = replayed(&game(wrong, moves));
            assert!(
                plies == 1
                    && matches!(warnings[..], [Kind::WrongSide { turn: found, .. }] if found == turn),
                "{moves}: {warnings:?}"
            );
            assert_strict_refuses(&game(wrong, moves));
        }
    }
    assert!(matches!(
        replayed(&game('w', "1… Ra1")).1[0],
        Kind::WrongSide { .. }
    ));
    for moves in ["1 Ra1", "Ra1"] {
        assert_eq!(
            [replayed(&game('w', moves)).1, replayed(&game('b', moves)).1],
            [[], []]
        );
    }
}
