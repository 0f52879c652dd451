//! What is written reads back, whatever text it holds.

use proptest::prelude::*;
use skaki::{
    Board, GameResult,
    pgn::{self, Comment, GameTree, Nag, NodeId, Reader, Writer},
};

use crate::{
    common::{boards, seeded},
    trees::support::tree,
};

const HOSTILE: [&str; 30] = [
    "\"",
    "\\",
    "}",
    "{",
    "]",
    "[",
    "\n",
    "\n\n",
    "\r",
    "\r\n",
    "[Event \"x\"]",
    "[Event ",
    "[A \"",
    "\"]",
    ";",
    "%",
    "1-0",
    "*",
    "1. e4",
    "(",
    ")",
    " ",
    "\t",
    "\0",
    "\u{1a}",
    "\u{feff}",
    "\u{a0}",
    "é😀",
    "[%clk 0:01:00]",
    "a-word-of-some-length",
];

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(&HOSTILE[..]), 0..10)
        .prop_map(|parts| parts.concat())
}

#[derive(Clone, Debug)]
enum Edit {
    Move(usize),
    Null,
    Comment {
        text: String,
        is_line: bool,
        is_before: bool,
    },
    Nag(u8),
    Tag(&'static str, String),
    Promote,
    Demote,
    Delete,
}

fn edit() -> impl Strategy<Value = Edit> {
    let comment =
        (text(), any::<[bool; 2]>()).prop_map(|(text, [is_line, is_before])| Edit::Comment {
            text,
            is_line,
            is_before,
        });
    let name = prop::sample::select(&["Event", "event", "Site", "Date", "X_1+"][..]);
    prop_oneof![
        20 => any::<usize>().prop_map(Edit::Move),
        10 => comment,
        2 => any::<u8>().prop_map(Edit::Nag),
        2 => (name, text()).prop_map(|(name, value)| Edit::Tag(name, value)),
        4 => prop::sample::select(vec![Edit::Null, Edit::Promote, Edit::Demote, Edit::Delete]),
    ]
}

fn apply(game: &mut GameTree, id: NodeId, edit: Edit) -> Result<(), pgn::EditError> {
    let board = game.node(id).unwrap().board();
    match edit {
        Edit::Move(choice) if board.has_legal_move() => {
            _ = game.add_move(id, board.legal_moves()[choice % board.legal_moves().len()])?
        }
        Edit::Null if !board.is_check() => _ = game.add_null_move(id)?,
        Edit::Comment {
            text,
            is_line,
            is_before,
        } => {
            let notes = game.annotations_mut(id)?;
            let comments = if is_before {
                &mut notes.comments_before
            } else {
                &mut notes.comments
            };
            comments.push(if is_line {
                Comment::line(&text)
            } else {
                Comment::new(&text)
            });
        }
        Edit::Nag(number) => game.annotations_mut(id)?.nags.push(Nag::new(number)),
        Edit::Tag(name, value) => game.set_tag(name, value)?,
        Edit::Promote => game.promote(id)?,
        Edit::Demote => game.demote(id)?,
        Edit::Delete if id != NodeId::ROOT => game.delete(id)?,
        Edit::Move(_) | Edit::Null | Edit::Delete => {}
    }
    Ok(())
}

fn edited_tree() -> impl Strategy<Value = GameTree> {
    let start = prop_oneof![3 => Just(Board::START), 1 => boards::any_board()];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), edit()), 0..50);
    (
        start,
        edits,
        prop::option::weighted(0.3, Just(GameResult::Draw)),
    )
        .prop_map(|(start, edits, result)| {
            let mut game = GameTree::from_position(start);
            for (node, edit) in edits {
                let ids: Vec<_> = game.nodes().map(|node| node.id()).collect();
                apply(&mut game, *node.get(&ids), edit).unwrap();
            }
            if result.is_some() {
                game.set_result(result);
            }
            game
        })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn written_games_read_back_equal(games in prop::collection::vec(edited_tree(), 1..4)) {
        let text: String = games.iter().map(GameTree::to_string).collect();
        prop_assert_eq!(pgn::games(&text).collect::<Result<Vec<_>, _>>(), Ok(games));
    }

    #[test]
    fn export_format_is_standard_and_keeps_the_moves(game in edited_tree()) {
        let text = Writer::export().display(&game).to_string();
        let has_null_move = game.nodes().any(|node| node.is_null_move());
        let reader = if has_null_move { Reader::new() } else { Reader::new().strict() };
        let read = reader.games(text.as_bytes()).collect::<Result<Vec<_>, _>>().unwrap();
        prop_assert_eq!(read.len(), 1);
        let moves = |game: &GameTree| game.nodes().map(|node| (node.ply(), node.board(), node.annotations().nags.clone())).collect::<Vec<_>>();
        prop_assert_eq!(moves(&read[0]), moves(&game));
        prop_assert_eq!(Writer::export().display(&read[0]).to_string(), text.clone());
        for line in text.split_once("\n\n").unwrap().1.lines() {
            // Only words that cannot be parted may overfill a line.
            let is_one_piece = line.split(' ').skip(1).all(|word| word.trim_start_matches('\u{feff}').starts_with(['[', '%']) || word.trim_matches('\u{feff}').is_empty());
            prop_assert!(line.len() < 80 || is_one_piece, "{}", line);
            prop_assert!(!line.starts_with([' ', '%', '[']) && !line.ends_with(' ') && !line.contains(char::is_control), "{}", line);
        }
    }

    #[test]
    fn normalising_twice_changes_nothing(text in text()) {
        for make in [Comment::new, Comment::line] {
            prop_assert_eq!(make(make(&text).as_str()), make(&text));
        }
    }
}

#[test]
fn everything_read_is_kept_in_its_place() {
    let text = "[Z \"a \\\"b\\\" \\\\\"]\n[A \"\"]\n\n\
        { root } 1. { before } e4 $1 { [%foo bar] one\n\ntwo } ; line }\n\
        ({ instead } 1. d4 (1. c4)) { then } 1... e5 { } 1-0\n\n";
    assert_eq!(
        tree(text).to_string(),
        text.replace(" (1. c4))", ") (1. c4)")
    );
}

#[test]
fn export_format_follows_the_standard() {
    let game = tree(
        "[b \"1\"][white \"W\"][ECO \"C20\"][Date \"2020-1-2\"][Result \"0-1\"][b \"2\"][FEN \"4k3/8/8/8/8/8/8/4K2R b Kq -\"]\n\
         Kd7 0-0!? ; a\tline }\n(Rh7+) Kc7 1-0",
    );
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"2020.01.02\"]\n[Round \"?\"]\n[White \"W\"]\n[Black \"?\"]\n[Result \"1-0\"]\n\
        [ECO \"C20\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 1\"]\n[ResultText \"0-1\"]\n[SetUp \"1\"]\n[b \"1\"]\n[b_2 \"2\"]\n\n\
        1... Kd7 2. O-O $5 { a line ) } (2. Rh7+) 2... Kc7 1-0\n\n";
    assert_eq!(Writer::export().display(&game).to_string(), expected);
}

#[test]
fn export_breaks_no_line_within_a_command() {
    let moves = "Nf3 {[%eval 0.1] [%clk 0:03:00]} Nf6 {[%clk 0:03:00]} Ng1 Ng8 ".repeat(30);
    let export = Writer::export().display(&tree(&moves)).to_string();
    let counts = ["[%clk 0:03:00]", "[%eval 0.1]"].map(|command| export.matches(command).count());
    assert_eq!(counts, [60, 30]);
}
