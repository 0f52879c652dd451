//! Whole files against their expected games.

use std::{fs, path::Path};

use skaki::{
    GameResult,
    pgn::{self, Reader, Writer},
};

use crate::{
    common::{data, shared, table},
    pgn::support::{follow, game, read_chunked, read_whole, x_fen},
};

fn expectations(path: &Path) -> Vec<String> {
    fs::read_to_string(path.with_extension("expect"))
        .unwrap()
        .lines()
        .map(String::from)
        .collect()
}

/// Every way of reading the file gives what is expected, and its games survive writing.
fn check_file(path: &Path, expected: &[String]) {
    let (bytes, name) = (fs::read(path).unwrap(), path.display());
    let games: Vec<_> = Reader::new().stream(&bytes).collect();
    assert_eq!(games.len(), expected.len(), "{name}");
    for (raw, expected) in games.iter().zip(expected) {
        let tree = raw.to_tree();
        let from_tree = tree
            .as_ref()
            .map(|tree| (tree.end().ply(), tree.end().board()))
            .map_err(|broken| broken.error().clone());
        for read in [from_tree, follow(raw.mainline()), follow(raw.replay())] {
            let found = read.as_ref().map_or("error".into(), |(plies, board)| {
                format!("ok\t{plies}\t{}", x_fen(board))
            });
            assert_eq!(&found, expected, "{name}: {read:?}");
        }
        if let Ok(tree) = tree {
            assert_eq!(game(tree.to_string()), tree, "{name}");
            assert_eq!(
                game(Writer::export().display(&tree).to_string())
                    .end()
                    .board(),
                tree.end().board(),
                "{name}"
            );
        }
    }
    for size in [1, 7, 300] {
        assert_eq!(
            read_chunked(&Reader::new(), &bytes, &[size]),
            read_whole(&Reader::new(), &bytes),
            "{name}"
        );
    }
}

#[test]
fn untidy_files_read_as_expected() {
    let index = table(&data("wild/index.tsv"));
    assert_eq!(index.len(), 165);
    for row in index {
        let path = data(&format!("wild/pgn/{}.pgn", row[0]));
        let expected = expectations(&path);
        assert_eq!(expected.len().to_string(), row[2]);
        check_file(&path, &expected);
    }
}

#[test]
fn files_from_collections_read_as_expected_with_a_warning() {
    let index = table(&data("wild/pgn-2/index.tsv"));
    assert_eq!(index.len(), 15);
    for row in index {
        let path = data(&format!("wild/pgn-2/{}.pgn", row[0]));
        check_file(&path, &expectations(&path));
        let bytes = fs::read(path).unwrap();
        let first = pgn::games(&bytes).next().unwrap().unwrap();
        assert!(!first.warnings().is_empty(), "{}", row[0]);
    }
}

#[test]
fn files_that_are_easy_to_misread_need_no_option() {
    let index = table(&data("wild/pgn-3/index.tsv"));
    assert_eq!(index.len(), 15);
    for row in index.iter().filter(|row| row[1] != "variant") {
        let path = data(&format!("wild/pgn-3/{}.pgn", row[0]));
        check_file(&path, &expectations(&path));
    }
    let greek = game(fs::read(data("wild/pgn-3/codepage-greek.pgn")).unwrap());
    assert_eq!(greek.tag("White"), Some("Πύργου, Ελένη"));
    assert!(greek.warnings()[0].to_string().ends_with("windows-1253"));
}

#[test]
fn untidy_tags_are_decoded() {
    for row in table(&data("wild/tags.tsv")) {
        let [file, number, name, value] = &row[..] else {
            panic!("{row:?}")
        };
        let bytes = fs::read(data(&format!("wild/pgn/{file}.pgn"))).unwrap();
        let raw = Reader::new()
            .stream(&bytes)
            .nth(number.parse::<usize>().unwrap() - 1)
            .unwrap();
        let tree = raw.to_tree().unwrap();
        if name == "@result" {
            assert!(raw.has_result_token(), "{file}");
            assert_eq!(
                [raw.result(), tree.result()],
                [value.parse::<GameResult>().ok(); 2],
                "{file}"
            );
        } else {
            assert_eq!(raw.tag(name).unwrap(), value.as_str(), "{file}");
            assert_eq!(tree.tags().get(name), Some(value.as_str()), "{file}");
        }
    }
}

/// Files of these kinds are standard PGN, or differ from it only in how they were saved.
#[test]
fn only_files_that_need_a_repair_draw_a_warning() {
    let clean_kinds = [
        "clean", "export", "eol", "eof", "empty", "join", "blank", "indent", "rules",
    ];
    let repaired_kinds = [
        "codepage",
        "notags",
        "noresult",
        "prose",
        "zeros",
        "castlecase",
        "ep",
        "promo",
        "long",
        "figurine",
        "dash",
        "half",
        "ellipsis",
        "nbsp",
        "marks",
        "null",
        "percent",
        "words",
        "false",
    ];
    for row in table(&data("wild/index.tsv")) {
        let bytes = fs::read(data(&format!("wild/pgn/{}.pgn", row[0]))).unwrap();
        let warns = pgn::games(&bytes)
            .flatten()
            .any(|game| !game.warnings().is_empty());
        let is_standard = Reader::new()
            .strict()
            .games(&bytes)
            .all(|game| game.is_ok());
        if clean_kinds.contains(&&*row[1]) {
            assert!(!warns && is_standard, "{}", row[0]);
        } else if repaired_kinds.contains(&&*row[1]) {
            assert!(warns, "{}", row[0]);
            let is_allowed =
                matches!(&*row[1], "codepage" | "percent") || row[0] == "prose-brace-banner";
            assert_eq!(is_standard, is_allowed, "{}", row[0]);
        }
    }
}

#[test]
fn the_sample_games_are_in_export_format() {
    let text = include_str!("../../examples/data/classics.pgn");
    let games: Vec<_> = Reader::new()
        .strict()
        .games(text.as_bytes())
        .map(Result::unwrap)
        .collect();
    assert_eq!(
        games
            .iter()
            .map(|game| game.end().ply())
            .collect::<Vec<_>>(),
        [45, 47, 33, 36, 82, 37]
    );
    assert_eq!(
        games
            .iter()
            .map(|game| Writer::export().display(game).to_string())
            .collect::<String>(),
        text
    );
}

/// The expectations for these files come from readers that end a game at any blank line, and so
/// count a comment with a blank line after it as an extra game with no moves, at this index. In
/// `eco` the comment is a banner above the first game, as in the untidy file `prose-brace-banner`;
/// in the others it stands between a game's tags and its moves.
const PHANTOM_GAMES: [(&str, usize); 8] = [
    ("pgn-extract-eco", 0),
    ("pgn-extract-barnes-horton", 0),
    ("pgn-extract-test-C", 0),
    ("pgn-extract-test-F-text", 0),
    ("pgn-extract-test-Ta", 0),
    ("pgn-extract-test-checkmate", 1),
    ("pgn-extract-test-nochecks", 1),
    ("pgn-extract-test-stalemate", 1),
];

#[test]
#[ignore = "reads ../shared"]
fn other_projects_test_files_read_as_expected() {
    let paths = fs::read_dir(shared("public/pgn"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "pgn"))
        .collect();
    assert_eq!(files.len(), 61);
    for path in files {
        let mut expected = expectations(&path);
        if let Some(&(_, index)) = PHANTOM_GAMES
            .iter()
            .find(|(name, _)| path.file_stem().unwrap() == *name)
        {
            assert_eq!(
                expected.remove(index),
                format!("ok\t0\t{}", skaki::Board::START)
            );
        }
        check_file(&path, &expected);
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_corpora_replay_and_survive_writing() {
    for (name, expected) in [("masters", (13_832, 1_048_729)), ("lichess", (438, 28_538))] {
        let bytes = fs::read(shared(&format!("games/{name}.pgn"))).unwrap();
        let (mut games, mut plies) = (0, 0);
        for raw in Reader::new().stream(&bytes) {
            let (tree, (count, end)) = (raw.to_tree().unwrap(), follow(raw.mainline()).unwrap());
            assert_eq!((tree.end().ply(), tree.end().board()), (count, end));
            assert_eq!(game(tree.to_string()), tree);
            (games, plies) = (games + 1, plies + count);
        }
        assert_eq!((games, plies), expected);
    }
}
