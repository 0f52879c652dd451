//! The writer's options, and the details of the export format.

use std::{fmt::Write, time::Duration};

use proptest::prelude::*;
use skaki::{
    Board, Color, Game, Rules,
    pgn::{GameTree, NodeId, OutsideText, Writer},
};

use crate::{
    common::seeded,
    trees::support::{at, grow, plan, tree, written},
};

fn export(game: &GameTree) -> String {
    Writer::export().display(game).to_string()
}

#[test]
fn parts_are_left_out() {
    let game = tree("[A \"b\"] {r} 1. e4 $1 {a} ({b} 1. d4 $2) e5 2. {c} Nf3 Nc6 *");
    for (writer, expected) in [
        (
            Writer::new().without_comments(),
            "1. e4 $1 (1. d4 $2) 1... e5 2. Nf3 Nc6 *",
        ),
        (
            Writer::new().without_nags(),
            "{ r } 1. e4 { a } ({ b } 1. d4) 1... e5 2. { c } Nf3 Nc6 *",
        ),
        (
            Writer::new().without_variations().without_comments(),
            "1. e4 $1 e5 2. Nf3 Nc6 *",
        ),
        (
            Writer::export().without_variations().without_comments(),
            "1. e4 $1 1... e5 2. Nf3 Nc6 *",
        ),
    ] {
        assert_eq!(written(&game, writer), expected);
    }
}

#[test]
fn without_tags_a_game_keeps_its_start() {
    for start in [
        Board::from_fen("4k3/8/8/8/8/8/8/R3K3 b Q - 0 9").unwrap(),
        Board::chess960(0).unwrap(),
    ] {
        let mut game = GameTree::from_position(start);
        game.add_move(NodeId::ROOT, start.legal_moves()[0]).unwrap();
        let bare = game.clone();
        game.set_tag("White", "A").unwrap();
        for writer in [Writer::new(), Writer::export()] {
            assert_eq!(
                tree(&writer.without_tags().display(&game).to_string()),
                bare
            );
        }
    }
}

#[test]
fn the_text_between_games_is_written_in_its_place() {
    let text = "Club night\n\n[Round \"1\"]\n\n1. e4 *\n\n% adjourned\r\nfor tea\n\n[Round \"2\"]\n\n1. d4 *\n\n";
    let games = Vec::from_iter(skaki::pgn::games(text).flatten());
    let all = |writer: Writer| {
        String::from_iter(games.iter().map(|game| writer.display(game).to_string()))
    };
    assert_eq!(all(Writer::new()), text);
    assert_eq!(all(Writer::new().without_tags()), "1. e4 *\n\n1. d4 *\n\n");
    assert!(!all(Writer::new().outside_text(OutsideText::Omitted)).contains("Club"));
    let export = all(Writer::export());
    assert!(
        export.starts_with("% Club night\n\n[")
            && export.contains("*\n\n% adjourned\n% for tea\n\n[")
    );
    assert_eq!(
        skaki::pgn::Reader::new()
            .strict()
            .games(&export)
            .flatten()
            .count(),
        2
    );
}

#[test]
fn text_that_would_become_a_game_is_escaped() {
    let written = tree("[Round \"1\"]\n\n1. e4 1-0\n1-0\n").to_string();
    assert_eq!(written, "[Round \"1\"]\n\n1. e4 1-0\n\n% 1-0\n\n");
}

#[test]
fn times_are_cut_and_nothing_else_is() {
    let game =
        tree("1. e4 {0.123 [%clk 0:10:00.279590478] [%emt 1.99] [%eval 0.25] [%clk x.12]} *");
    assert!(export(&game).contains("[%clk 0:10:00.279]"));
    for (places, clock, elapsed) in [
        (0, "0:10:00", "0:00:01"),
        (2, "0:10:00.27", "1.99"),
        (200, "0:10:00.279590478", "1.99"),
    ] {
        assert_eq!(
            written(&game, Writer::export().time_decimals(places)),
            format!("1. e4 {{ 0.123 [%clk {clock}] [%emt {elapsed}] [%eval 0.25] [%clk x.12] }} *")
        );
    }
}

#[test]
fn a_timed_game_resumes_from_its_export_to_the_millisecond() {
    let clock = skaki::game::Clock::new("600+2".parse().unwrap());
    let mut game = Game::timed(Board::START, Rules::FIDE, clock);
    for san in ["e4", "e5", "Nf3"] {
        _ = game.elapse(Duration::new(3, 720_409_522));
        game.play_san(san).unwrap();
    }
    let (resumed, omissions) = Game::from_pgn(&tree(&export(&game.to_pgn()))).unwrap();
    assert_eq!((resumed.board(), omissions), (game.board(), vec![]));
    for player in Color::ALL {
        let left = |game: &Game| game.clock().unwrap().remaining(player).as_millis();
        assert_eq!(left(&resumed), left(&game));
    }
}

#[test]
fn many_commands_keep_lines_short() {
    let arrows = Vec::from_iter(
        ('a'..='h').flat_map(|file| (2..8).map(move |rank| format!("G{file}1{file}{rank}"))),
    );
    for gap in ["", " "] {
        let commands = [
            "[%eval -10.25,18]".into(),
            "[%clk 1:10:00.279]".into(),
            "[%emt 0:00:03.72]".into(),
            "[%csl Ga1,Rb2,Yc3,Bd4]".into(),
            format!("[%cal {}]", arrows.join(",")),
        ];
        let game = tree(&format!(
            "1. e4 (1. d4 {{so {} there}}) *",
            commands.join(gap)
        ));
        let text = export(&game);
        for line in text.split_once("\n\n").unwrap().1.lines() {
            assert!(line.len() < 80 && !line.starts_with('['), "{text}");
        }
        let said = |game: &GameTree| {
            let notes = game.node(at(game, "d2d4")).unwrap().annotations();
            let all = notes.commands();
            let times = (all.clock(), all.elapsed());
            (
                notes.prose(),
                all.eval(),
                times,
                all.highlights(),
                all.arrows(),
            )
        };
        assert_eq!(said(&tree(&text)), said(&game));
        assert_eq!(export(&tree(&text)), text);
    }
}

#[test]
fn a_comment_before_a_promoted_move_follows_it_in_export() {
    let mut game = tree("1. e4 (1. d4) e5 ({Or} 1... c5 $1 {sharp}) *");
    game.promote(at(&game, "e2e4 c7c5")).unwrap();
    assert_eq!(
        written(&game, Writer::export()),
        "1. e4 (1. d4) 1... c5 $1 { Or } { sharp } (1... e5) *"
    );
    let game = tree("1. {[%eval 0]} e4 {[%eval 1]} ({Or} 1. d4) *");
    assert_eq!(
        written(&game, Writer::export()),
        "1. e4 { [%eval 1] } { [%eval 0] } ({ Or } 1. d4) *"
    );
}

#[test]
fn the_start_is_exported_as_the_standard_has_it() {
    let fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1";
    let game = tree(&format!("[FEN \"{fen}\"] *"));
    assert!(export(&game).contains(&format!("[FEN \"{fen}\"]\n[SetUp \"1\"]\n")));
    assert!(!export(&tree("[SetUp \"1\"] 1. e4 *")).contains("SetUp"));
}

#[test]
fn dates_are_exported_in_the_standards_form_and_their_text_is_kept() {
    for (text, date) in [
        ("21.06.1851", "1851.06.21"),
        ("6/21/1851", "1851.06.21"),
        ("01/02/2020", "2020.??.??"),
        ("3rd March 1999", "1999.03.03"),
        ("Sept. 1972", "1972.09.??"),
        ("20200102", "2020.01.02"),
        ("2020-01-02T10:00", "2020.01.02"),
        ("1900.02.29", "1900.02.??"),
        ("1984/1985", "????.??.??"),
        ("soon", "????.??.??"),
    ] {
        let written = export(&tree(&format!("[Date \"{text}\"][EventDate \"1851\"] *")));
        let game = tree(&written);
        let found = ["Date", "DateText", "EventDate"].map(|name| game.tags().get(name));
        assert_eq!(found, [date, text, "1851.??.??"].map(Some));
        assert_eq!(export(&game), written);
    }
}

#[test]
fn odd_tag_names_are_exported_as_plain_ones() {
    let game = tree("[Event \"?\"]\n[Time Control \"a\"]\n[Тур \"b\"]\n[Год \"c\"]\n\n*");
    assert!(export(&game).contains("[Time_Control \"a\"]\n[X___ \"b\"]\n[X____9 \"c\"]\n"));
}

#[test]
fn an_error_of_the_output_is_passed_on() {
    struct Full;
    impl Write for Full {
        fn write_str(&mut self, _: &str) -> std::fmt::Result {
            Err(std::fmt::Error)
        }
    }
    assert!(write!(Full, "{}", GameTree::new()).is_err());
}

#[test]
fn text_of_any_length_is_written_whole() {
    for len in (990..1030).chain([5000]) {
        let (mut game, comment) = (tree("1. e4 e5 *"), "é".repeat(len));
        let root = game.annotations_mut(NodeId::ROOT).unwrap();
        root.set_prose(&comment);
        assert_eq!(game.to_string(), format!("{{ {comment} }}\n1. e4 e5 *\n\n"));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn lines_keep_to_any_width(plan in plan(), width in 0..100usize) {
        let game = grow(Board::START, &plan, "c");
        let kept = Writer::new().line_width(width).display(&game).to_string();
        prop_assert_eq!(&tree(&kept), &game);
        let text = Writer::export().without_tags().line_width(width).display(&game).to_string();
        let longest_token = "({ [%clk 0:00:00]".len();
        prop_assert!(text.lines().all(|line| line.len() <= width.max(longest_token)), "{}", text);
    }
}

#[test]
fn move_numbers_are_the_boards() {
    let mut game = tree("[FEN \"4k3/8/8/8/8/8/8/4K3 b - - 0 65533\"] -- Kd1 Kd8 -- Ke8 Ke1 Kd8 *");
    for id in Vec::from_iter(game.nodes().map(|node| node.id())) {
        game.annotations_mut(id).unwrap().set_prose("x");
    }
    let text = written(&game, Writer::new());
    let numbers = text
        .split(' ')
        .filter_map(|word| word.split_once('.')?.0.parse().ok());
    let boards = game.mainline().map(|node| node.parent().unwrap().board());
    let expected = Vec::from_iter(boards.map(|board| board.fullmove_number()));
    assert_eq!(Vec::<u32>::from_iter(numbers), expected);
}
