//! What a tree keeps of input that is faulty or not standard.

use proptest::{prelude::*, sample::Index};
use skaki::{
    Board, GameResult, Square,
    pgn::{self, GameTree, Reader, Writer},
};

use crate::{
    common::seeded,
    trees::support::{grow, movetext, plan, prose, tree, written},
};

#[test]
fn the_rest_of_a_faulty_variation_becomes_a_comment() {
    for (variation, kept) in [
        (
            "(1... c5 {prose} 2. Nf3 d6 3. Ke3)",
            "(1... c5 { prose } 2. Nf3 d6 { 3. Ke3 })",
        ),
        (
            "(1... c5 is sharp {very} (1... c6))",
            "(1... c5 { is sharp (very) (1... c6) })",
        ),
        (
            "(1... c5 (1... c6 2. Ke3) 2. Nc3)",
            "(1... c5 2. Nc3) (1... c6 { 2. Ke3 })",
        ),
        (
            "({Or} 1... Ke3 {[%eval 9]})",
            "{ ((Or) 1... Ke3 ([ %eval 9])) }",
        ),
    ] {
        let game = tree(&format!("[Event \"?\"] 1. e4 e5 {variation} 2. Nf3 *"));
        assert_eq!(movetext(&game), format!("1. e4 e5 {kept} 2. Nf3 *"));
        assert_eq!(game.warnings().len(), 1);
        let saved = tree(&game.to_string());
        assert_eq!((&saved, saved.warnings()), (&game, &[][..]));
    }
}

#[test]
fn an_arbiters_result_is_written_back() {
    for result in ["0-0", "1/2-0", "+/-", "+:-", "1F-0F"] {
        let text = format!("[Result \"{result}\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 {result}\n\n");
        let mut game = tree(&text);
        assert_eq!((game.to_string(), game.result()), (text, None));
        assert_eq!(game.recorded_result().as_str(), result);

        let ending = format!("Bc5 {{ {result} }} *");
        let export = Writer::export().display(&game).to_string();
        assert!(export.contains("[Result \"*\"]") && export.trim_end().ends_with(&ending));
        assert!(written(&game, Writer::new()).ends_with(&ending));

        game.set_result(Some(GameResult::Draw));
        assert!(game.to_string().ends_with("Bc5 1/2-1/2\n\n"));
        game.set_tag("Result", result).unwrap();
        assert_eq!(tree(&game.to_string()).recorded_result().as_str(), result);
        game.remove_tag("Result").unwrap();
        assert!(game.to_string().ends_with("Bc5 *\n\n"));
    }
}

#[test]
fn a_broken_game_keeps_its_text_and_a_diagram_its_setup() {
    let text = b"[FEN \"8/8/8/8/3N4/8/8/8 w - - 0 1\"]\n\n{ Caf\xe9 } { [%csl Gf5] } *\n";
    let broken = pgn::games(text).next().unwrap().unwrap_err();
    let notes = broken.game().root().annotations();
    assert_eq!(notes.prose(), "Café");
    assert_eq!(notes.commands().highlights().unwrap()[0].square, Square::F5);
    assert!(broken.setup().unwrap().piece_at(Square::D4).is_some());
    assert!(broken.text().ends_with("{ Café } { [%csl Gf5] } *\n"));

    let broken = pgn::games("1. e4 e4 {x} *").next().unwrap().unwrap_err();
    assert_eq!((broken.setup(), broken.text()), (None, "1. e4 e4 {x} *"));
}

#[test]
fn a_game_that_was_said_to_be_chess960_says_so_itself() {
    let text = "[FEN \"1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1\"] 1. O-O-O *";
    let game = Reader::new().chess960().games(text).next();
    let game = game.unwrap().unwrap();
    assert_eq!(tree(&game.to_string()), game);
}

/// The offsets between tokens, within variations and outside comments.
fn gaps_in_variations(text: &str) -> Vec<usize> {
    let (mut depth, mut in_comment, mut gaps) = (0, false, Vec::new());
    for (at, c) in text.char_indices() {
        if depth > 0 && !in_comment && (matches!(c, ' ' | ')') || text[..at].ends_with('(')) {
            gaps.push(at);
        }
        match c {
            '{' | '}' => in_comment = c == '{',
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
    }
    gaps
}

const BAD_TOKENS: [&str; 16] = [
    "Ke9", "Kxa5", "e8=K", "junk", "é", "@", "$", "$999", "&c.", "<", "\"", "]", "[x]", "e.p.",
    "1-0", "}",
];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_bad_token_in_a_variation_costs_no_comment_and_no_main_move(
        plan in plan(),
        gap: Index,
        token in prop::sample::select(&BAD_TOKENS[..]),
    ) {
        let clean = grow(Board::START, &plan, "c");
        let mut text = movetext(&clean);
        let gaps = gaps_in_variations(&text);
        prop_assume!(!gaps.is_empty());
        text.insert_str(*gap.get(&gaps), &format!(" {token} "));

        let read = tree(&format!("[Event \"?\"]\n\n{text}"));
        prop_assert!(!read.warnings().is_empty(), "{}", text);
        let written = read.to_string();
        for comment in prose(&clean) {
            prop_assert!(written.contains(&comment), "{} of {} is not in {}", comment, text, written);
        }
        // A stray brace is only warned of.
        prop_assert!(written.contains(token) || token == "}", "{} became {}", text, written);
        let saved = tree(&written);
        let main = |game: &GameTree| Vec::from_iter(game.mainline().map(|node| (node.mv(), node.annotations().commands().clock())));
        prop_assert_eq!(main(&saved), main(&clean));
        prop_assert_eq!(saved, read);
    }
}
