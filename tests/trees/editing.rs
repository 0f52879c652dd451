//! Editing a tree, and its typed tags and commands.

use std::time::Duration;

use proptest::prelude::*;
use skaki::{
    Board, Color, GameResult, Score, Square,
    pgn::{
        Annotations, Arrow, Date, EditError, Eval, GameTree, Highlight, MarkColor, NodeId, Rating,
    },
};

use crate::{
    common::{boards, seeded},
    trees::support::{movetext, tree},
};

fn find(game: &GameTree, san: &str) -> NodeId {
    game.nodes()
        .find(|node| node.san().is_some_and(|written| written == san))
        .unwrap()
        .id()
}

#[test]
fn lines_are_promoted_demoted_and_deleted() {
    type Edit = fn(&mut GameTree, NodeId) -> Result<(), EditError>;
    let cases: [(Edit, &str, &str); 8] = [
        (
            GameTree::promote,
            "g3",
            "1. e4 (1. c4 e5 (1... c5) 2. g3) (1. d4) 1... e6 *",
        ),
        (
            GameTree::promote,
            "c5",
            "1. e4 (1. d4) (1. c4 c5 (1... e5 2. g3)) 1... e6 *",
        ),
        (
            GameTree::promote,
            "e6",
            "1. e4 (1. d4) (1. c4 e5 (1... c5) 2. g3) 1... e6 *",
        ),
        (
            GameTree::demote,
            "e6",
            "1. d4 (1. e4 e6) (1. c4 e5 (1... c5) 2. g3) *",
        ),
        (
            GameTree::demote,
            "c4",
            "1. e4 (1. d4) (1. c4 e5 (1... c5) 2. g3) 1... e6 *",
        ),
        (
            GameTree::make_mainline,
            "c5",
            "1. c4 (1. e4 e6) (1. d4) 1... c5 (1... e5 2. g3) *",
        ),
        (GameTree::delete, "e4", "1. d4 (1. c4 e5 (1... c5) 2. g3) *"),
        (GameTree::delete, "c4", "1. e4 (1. d4) 1... e6 *"),
    ];
    for (edit, san, expected) in cases {
        let mut game = tree("1. e4 (1. d4) (1. c4 e5 (1... c5) 2. g3) e6 *");
        let (id, d4) = (find(&game, san), find(&game, "d4"));
        edit(&mut game, id).unwrap();
        assert_eq!((movetext(&game), find(&game, "d4")), (expected.into(), d4));
        assert_eq!(
            game.node(d4).unwrap().is_mainline(),
            expected.starts_with("1. d4")
        );
    }
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut game = tree("1. e4 (1. d4 d5) f5 2. Qh5+ *");
    let (d4, d5) = (find(&game, "d4"), find(&game, "d5"));
    game.delete(d4).unwrap();
    let before = game.clone();
    let c4 = Board::START.parse_san("c4").unwrap();
    assert_eq!(game.add_san(d5, "c4"), Err(EditError::NoSuchNode(d5)));
    assert_eq!(game.delete(NodeId::ROOT), Err(EditError::Root));
    assert!(matches!(
        game.add_line(NodeId::ROOT, &[c4, c4]),
        Err(EditError::IllegalMove(_))
    ));
    assert!(matches!(
        game.add_null_move(game.end().id()),
        Err(EditError::IllegalMove(_))
    ));
    assert!(matches!(
        game.add_san(NodeId::ROOT, "e5"),
        Err(EditError::San(_))
    ));
    for name in ["", "a b", "a\"]", "1a", "é"] {
        assert_eq!(
            game.set_tag(name, "x"),
            Err(EditError::TagName(name.into()))
        );
    }
    assert_eq!(game.set_tag("Result", "won"), Err(EditError::ResultTag));
    assert_eq!(game.set_tag("Variant", "Atomic"), Err(EditError::SetupTag));
    assert_eq!(
        game.set_tag("fen", "4k3/8/8/8/8/8/8/4K3 w - - 0 1"),
        Err(EditError::SetupTag)
    );
    assert_eq!(game.add_san(NodeId::ROOT, "e4"), Ok(find(&before, "e4")));
    assert_eq!(game, before);
    assert!(
        game.add_move(NodeId::ROOT, c4)
            .is_ok_and(|id| id != d4 && id != d5)
    );
}

#[test]
fn a_tag_can_be_set_to_what_was_read() {
    for result in ["?", "", "-", "½-½", "0-0", "1:0"] {
        let read = tree(&format!("[Event \"x\"]\n[Result \"{result}\"]\n\n1. e4"));
        let mut game = tree("[Event \"x\"] 1. e4 0-1");
        game.set_tag("Result", result).unwrap();
        assert_eq!(game, read);
    }
    let read = tree("[Event \"x\"]\n[Time Control \"a\"]\n[Result \"won\"]\n\n1. e4 1-0");
    let mut game = read.clone();
    for (name, value) in read.tags().iter() {
        game.set_tag(name, value).unwrap();
    }
    assert_eq!(game, read);
}

#[test]
fn trees_that_say_different_things_differ() {
    let texts = [
        "e4 e5 *",
        "e4 (d4) e5 *",
        "e4 e5 (e6) *",
        "e4 e5 1-0",
        "e4 $1 e5 *",
        "e4 {a} e5 *",
        "e4 1... {a} e5 *",
        "{a} e4 e5 *",
        "e4 ;a\ne5 *",
        "[A \"\"] e4 e5 *",
    ];
    for a in texts {
        for b in texts {
            assert_eq!(tree(a) == tree(b), a == b, "{a} and {b}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_node_has_its_board(start in boards::start(), choices in boards::choices(100)) {
        let (boards, moves): (Vec<_>, Vec<_>) = boards::playout(start, &choices).unzip();
        let mut game = GameTree::from_position(start);
        prop_assert_eq!(game.add_line(NodeId::ROOT, &moves), Ok(game.end().id()));
        prop_assert_eq!(game.mainline().map(|node| node.parent().unwrap().board()).collect::<Vec<_>>(), boards);
    }
}

#[test]
fn tags_keep_their_order_and_have_types() {
    let mut game = tree("[WhiteElo \"2450\"][BlackElo \"-\"][Date \"1999.02.??\"] *");
    assert_eq!(
        Color::ALL.map(|player| game.tags().rating(player)),
        [Ok(Some(Rating(2450))), Ok(None)]
    );
    assert_eq!(
        game.tags().date().ok(),
        Date::new(Some(1999), Some(2), None)
    );
    game.set_tag("blackelo", Rating(900)).unwrap();
    game.set_tag("Date", Date::new(Some(2000), Some(2), Some(29)).unwrap())
        .unwrap();
    game.set_tag("Result", "0-1").unwrap();
    game.remove_tag("WhiteElo").unwrap();
    assert_eq!(
        game.to_string(),
        "[BlackElo \"900\"]\n[Date \"2000.02.29\"]\n[Result \"0-1\"]\n\n0-1\n\n"
    );
    assert_eq!(game.result(), Some(GameResult::BlackWins));

    for text in [
        "1900.02.29",
        "2020.13.01",
        "01.02.2020",
        "2020.1.2.3",
        "20200102",
        "+202.01.01",
    ] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
    assert!("2450x".parse::<Rating>().is_err());
    assert_eq!(
        GameTree::from_position(Board::chess960(0).unwrap()).remove_tag("FEN"),
        Err(EditError::SetupTag)
    );
}

fn annotated(comments: &str) -> Annotations {
    tree(&format!("1. e4 {comments} *"))
        .end()
        .annotations()
        .clone()
}

#[test]
fn commands_are_read() {
    let notes = annotated(
        "{Good [so] [%clk 1:02:03.25][%emt\n7] idea} {[%eval -0.305,18] [%csl Ra1, Yh8] [%cal Ge2e4][%cal Bd2d4]}",
    );
    let commands = notes.commands();
    assert_eq!(commands.clock(), Ok(Some(Duration::from_millis(3_723_250))));
    assert_eq!(commands.elapsed(), Ok(Some(Duration::from_secs(7))));
    assert_eq!(
        commands.eval(),
        Ok(Some(Eval {
            score: Score::centipawns(Color::White, -31),
            depth: Some(18)
        }))
    );
    let highlights = [
        (MarkColor::Red, Square::A1),
        (MarkColor::Yellow, Square::H8),
    ];
    assert_eq!(
        commands.highlights().unwrap(),
        highlights.map(|(color, square)| Highlight { color, square })
    );
    assert_eq!(
        commands.arrows().unwrap()[1],
        Arrow {
            color: MarkColor::Blue,
            from: Square::D2,
            to: Square::D4
        }
    );
    assert_eq!(notes.comments[0].prose(), "Good [so] idea");

    assert_eq!(annotated("{[%clkx 1]}").commands().clock(), Ok(None));
    let bad =
        annotated("{[%clk soon] [%emt 99999999999999999999] [%eval 1e9] [%csl Xa1] [%cal Gé2e4]}");
    let bad = bad.commands();
    assert!(bad.clock().is_err() && bad.elapsed().is_err() && bad.eval().is_err());
    assert!(bad.highlights().is_err() && bad.arrows().is_err());
}

#[test]
fn commands_are_written_among_the_rest() {
    let mut notes = annotated("{Good [%clk 0:00:01] [%foo 1] idea} {[%eval 0.1]}");
    notes.set_clock(Some(Duration::from_millis(3_723_050)));
    notes.set_eval(None);
    notes.set_arrows(&["Ge2e4".parse().unwrap(), "Rd7d5".parse().unwrap()]);
    let texts: Vec<_> = notes
        .comments
        .iter()
        .map(|comment| comment.as_str())
        .collect();
    assert_eq!(
        texts,
        ["[%cal Ge2e4,Rd7d5] [%clk 1:02:03.05] Good [%foo 1] idea"]
    );

    for score in [
        Score::centipawns(Color::White, -5),
        Score::centipawns(Color::White, i32::MIN),
        Score::centipawns(Color::White, i32::MAX),
        Score::mate(Color::White, -3),
    ] {
        notes.set_eval(Some(score.into()));
        assert_eq!(notes.commands().eval(), Ok(Some(score.into())));
    }
    for time in [Duration::ZERO, Duration::MAX] {
        notes.set_elapsed(Some(time));
        assert_eq!(notes.commands().elapsed(), Ok(Some(time)));
    }
}
