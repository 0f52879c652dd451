use proptest::{prelude::*, sample::Index};
use skaki::pgn::{
    self, Annotations, Arrow, Comment, CommentKind, Date, Eval, GameTree, Highlight, MarkColor,
    Nag, NodeId, Rating, TagValue, Tags,
};
use skaki::{Board, Color, Score};

use crate::{
    common::{data, seeded},
    serde::{bytes, golden, golden_files, json, refusal, survives},
};

const SAMPLE: &str = "[White \"A\"]\n\n1. e4 $1 (1. d4 --) 1... e5 { hi } 1-0\n\n";

fn sample() -> GameTree {
    pgn::games(SAMPLE).next().unwrap().unwrap()
}

#[test]
fn the_form_of_a_tree_is_pinned() {
    golden_files(sample(), "tree");
}

#[test]
fn the_forms_of_its_parts_are_pinned() {
    golden(Nag::BLUNDER, "4", "04");
    golden(Rating(2450), "2450", "92 13");
    golden(
        "1851.06.??".parse::<Date>().unwrap(),
        r#""1851.06.??""#,
        "0a 313835312e30362e3f3f",
    );
    golden(Score::mate(Color::White, -3), r##""#-3""##, "03 232d33");
    golden(
        "0.25,18".parse::<Eval>().unwrap(),
        r#""0.25,18""#,
        "07 302e32352c3138",
    );
    golden(
        "Ge2e4".parse::<Arrow>().unwrap(),
        r#""Ge2e4""#,
        "05 4765326534",
    );
    golden("Rd4".parse::<Highlight>().unwrap(), r#""Rd4""#, "03 526434");
    golden(
        [
            MarkColor::Green,
            MarkColor::Red,
            MarkColor::Yellow,
            MarkColor::Blue,
        ],
        r#"["green","red","yellow","blue"]"#,
        "00 01 02 03",
    );
    golden(
        [CommentKind::Braces, CommentKind::Line],
        r#"["braces","line"]"#,
        "00 01",
    );
    golden(TagValue::from("A"), r#""A""#, "01 41");
    golden(
        sample().tags().clone(),
        r#"[["White","A"]]"#,
        "01 05 5768697465 01 41",
    );
    golden(
        sample().end().annotations().clone(),
        r#"{"comments_before":[],"nags":[],"comments":[{"kind":"braces","text":"hi"}]}"#,
        "00 00 01 00 02 6869",
    );
}

#[test]
fn an_arbiters_result_and_a_path_are_pinned() {
    let tree = |marker| -> GameTree { format!("[Result \"0-0\"] {marker}").parse().unwrap() };
    let (tags, start) = (tree("*").tags().clone(), Board::START);
    for (marker, result) in [("*", None), ("0-0", Some(3u8))] {
        let stored = bytes(&(1u8, &tags, result, start, 0u8, 0u8));
        assert_eq!(bytes(&tree(marker)), stored);
        assert_eq!(tree(marker).recorded_result().as_str(), marker);
        survives(&tree(marker));
    }
    let untagged = bytes(&(1u8, Tags::default(), Some(3u8), start, 0u8, 0u8));
    assert!(postcard::from_bytes::<GameTree>(&untagged).is_err());
    golden(tree("0-0").recorded_result(), r#""0-0""#, "03 302d30");
    let e4 = sample().mainline().next().unwrap().path();
    golden(e4, r#""e2e4""#, "04 65326534");
}

/// The first release read this castling field as Chess960's, and the reader now drops it as stale.
#[test]
fn a_stored_tree_keeps_the_castling_that_it_was_read_with() {
    let fen = "r3k2r/8/8/8/8/8/8/R2K3R w HQkq - 0 1";
    let start: Board = fen.replace("HQkq", "HAha").parse().unwrap();
    let castling = start.parse_san("O-O").unwrap();
    let moves = vec![(0usize, Some(castling))];
    let packed = bytes(&(1u8, vec![("FEN", fen)], None::<u8>, start, moves, 0u8));
    let text = json(&format!("[FEN \"{fen}\"]\n\n1. O-O *\n\n"));
    for tree in [
        postcard::from_bytes::<GameTree>(&packed).unwrap(),
        serde_json::from_str(&text).unwrap(),
    ] {
        assert_eq!(tree.root().board(), start);
        assert_eq!(tree.end().mv(), Some(castling));
        assert_eq!(tree.tags().get("FEN"), Some(fen));
        survives(&tree);
    }
}

#[cfg(feature = "variant")]
#[test]
fn the_form_of_a_variants_tree_is_pinned() {
    let text = "[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *\n\n";
    let tree: GameTree<skaki::variant::Position> = text.parse().unwrap();
    let moves = ["e2e4", "d7d5", "e4d5", "d8d5", "P@e4"].map(|mv| (0usize, Some(mv)));
    let start = tree.root().board();
    let stored = bytes(&(1u8, tree.tags(), None::<u8>, start, &moves[..], 0u8));
    assert_eq!((json(&tree), bytes(&tree)), (json(&text), stored));
    survives(&tree);
    assert!(refusal::<GameTree>(&json(&text)).contains("variant"));
}

#[cfg(feature = "variant")]
#[test]
fn a_variants_tree_that_needs_the_chess960_reading_is_stored_again() {
    type Tree = GameTree<skaki::variant::Position>;
    let text = "[Variant \"Crazyhouse\"] [FEN \"4k3/8/8/8/8/8/8/5KR1[] w K - 0 1\"] 1. O-O *";
    let tree: Tree = serde_json::from_str(&json(&text)).unwrap();
    assert_eq!(tree.end().san().unwrap(), "O-O");
    assert_eq!(tree.to_string().parse().as_ref(), Ok(&tree));
    survives(&tree);

    // 0.1.1 wrote such a tree with the tags as they were read.
    let tags = vec![
        ("Variant", "Crazyhouse"),
        ("FEN", "4k3/8/8/8/8/8/8/5KR1[] w K - 0 1"),
    ];
    let moves = vec![(0usize, Some("f1g1"))];
    let stored = bytes(&(1u8, tags, None::<u8>, tree.root().board(), moves, 0u8));
    assert_eq!(postcard::from_bytes::<Tree>(&stored), Ok(tree));
}

#[cfg(feature = "variant")]
#[test]
fn the_json_of_a_standard_tree_opens_as_either_type() {
    let wide: GameTree<skaki::variant::Position> = serde_json::from_str(&json(&sample())).unwrap();
    assert_eq!(
        serde_json::from_str::<GameTree>(&json(&wide)).unwrap(),
        sample()
    );
}

#[test]
fn comments_are_stored_in_their_places_among_variations() {
    let text = "1. e4 { a } (1. d4) (1. c4) { b } (1. b3) { c } 1... e5 *\n\n";
    let tree: GameTree = text.parse().unwrap();
    assert_eq!(
        postcard::from_bytes::<GameTree>(&bytes(&tree))
            .unwrap()
            .to_string(),
        text
    );
    let titled: GameTree = format!("Title\n\n[A \"b\"]\n\n{text}").parse().unwrap();
    survives(&titled);
}

#[test]
fn text_that_would_break_out_of_its_place_is_refused() {
    assert!(refusal::<Comment>(r#"{"kind":"braces","text":"} 1. h4 {"}"#).contains("cannot write"));
    assert!(
        refusal::<Annotations>(
            r#"{"comments_before":[{"kind":"line","text":"a\nb"}],"nags":[],"comments":[]}"#
        )
        .contains("cannot write")
    );
    assert!(refusal::<TagValue>(r#""a\nb""#).contains("line end"));
    assert!(refusal::<Tags>(r#"[["A] [B","x"]]"#).contains("A] [B"));
}

#[test]
fn a_tree_must_be_one_whole_legal_game() {
    for (text, cause) in [
        ("", "exactly one game"),
        (
            "[Event \"a\"]\n1. e4 *\n\n[Event \"b\"]\n1. d4 *",
            "exactly one game",
        ),
        ("1. e4 e5", "cut short"),
        ("1. e4 e4 *", "a pawn does not move from e7 to e4"),
        ("1. e4 (1. e5) *", "costs the variation"),
    ] {
        let error = refusal::<GameTree>(&json(&text));
        assert!(error.contains(cause), "{text}: {error}");
    }
    let packed = bytes(&sample());
    assert!((0..packed.len()).all(|cut| postcard::from_bytes::<GameTree>(&packed[..cut]).is_err()));
    assert!(
        (0..SAMPLE.trim_end().len())
            .all(|cut| serde_json::from_str::<GameTree>(&json(&&SAMPLE[..cut])).is_err())
    );
}

#[test]
fn every_game_as_people_save_them_survives() {
    let mut games = 0;
    for entry in std::fs::read_dir(data("wild/pgn")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "pgn") {
            games += pgn::games(&std::fs::read(path).unwrap())
                .flatten()
                .inspect(survives)
                .count();
        }
    }
    assert!(games > 150);
}

#[test]
fn variations_may_nest_past_the_readers_usual_limit() {
    let (mut tree, mut node) = (GameTree::new(), NodeId::ROOT);
    for [main, side] in [
        ["Nc3", "Nf3"],
        ["Nc6", "Nf6"],
        ["Nh4", "Ng1"],
        ["Nh5", "Ng8"],
    ]
    .into_iter()
    .cycle()
    .take(10_100)
    {
        tree.add_san(node, main).unwrap();
        node = tree.add_san(node, side).unwrap();
    }
    survives(&tree);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn damaged_bytes_are_refused_or_make_a_sound_tree(place: Index, byte: u8) {
        let mut damaged = bytes(&sample());
        *place.get_mut(&mut damaged) = byte;
        if let Ok(tree) = postcard::from_bytes::<GameTree>(&damaged) {
            survives(&tree);
        }
    }
}
