//! Published and generated perft counts, games, and the horde's table.

use std::{fs, path::Path};

use skaki::{
    Color, GameResult, Rules,
    game::Scoresheet,
    notation::{CastlingStyle, FenReader, FenWriter},
    pgn::{GameTree, Reader},
    variant::{Position, Variant},
};

use crate::{
    common::{data, shared, table},
    variant::position,
};

fn variants() -> impl Iterator<Item = Variant> {
    Variant::ALL[1..].iter().copied()
}

/// Checks every count of a suite, and gives the number of its positions.
fn check_perft(variant: Variant, path: &Path) -> usize {
    let lines = table(path);
    for line in &lines {
        let (fen, counts) = line[0].split_once(" ;D").unwrap();
        let (position, _) = FenReader::strict()
            .chess960()
            .read_variant(variant, fen)
            .expect(fen);
        let written = FenWriter::new()
            .castling(CastlingStyle::XFen)
            .write(&position);
        assert_eq!(written.to_string(), fen);
        for (depth, count) in counts
            .split(" ;D")
            .map(|field| field.split_once(' ').unwrap())
        {
            assert_eq!(
                position.perft(depth.parse().unwrap()).to_string(),
                count,
                "{variant} {fen}, depth {depth}"
            );
        }
    }
    lines.len()
}

fn games(path: &Path) -> Vec<GameTree<Position>> {
    let text = fs::read(path).unwrap();
    let games = Reader::new().variants().games(&text);
    games
        .map(|game| game.unwrap_or_else(|broken| panic!("{}: {}", path.display(), broken.error())))
        .collect()
}

fn result_by_the_rules(game: &GameTree<Position>) -> Option<GameResult> {
    let mut sheet = Scoresheet::from_position(game.root().board(), Rules::LICHESS);
    game.mainline()
        .for_each(|node| sheet.play(node.mv().unwrap()).unwrap());
    sheet.outcome().map(|outcome| outcome.result())
}

#[test]
fn perft_counts() {
    for variant in variants() {
        assert!(check_perft(variant, &data(&format!("variants/{variant}.epd"))) >= 100);
    }
}

#[test]
fn games_end_as_expected() {
    for variant in variants() {
        let games = games(&data(&format!("variants/{variant}.pgn")));
        let expected = table(&data(&format!("variants/{variant}.expect")));
        assert_eq!(games.len(), expected.len());
        for (game, expected) in games.iter().zip(expected) {
            let end = game.end().board();
            assert_eq!(end.variant(), variant);
            let result = result_by_the_rules(game).map_or("*", GameResult::as_str);
            assert_eq!(
                [
                    "ok",
                    &game.end().ply().to_string(),
                    &end.to_string(),
                    result
                ],
                *expected
            );
        }
    }
}

#[test]
fn san_is_written_as_the_games_have_it() {
    for variant in variants() {
        let path = data(&format!("variants/{variant}.pgn"));
        let text = fs::read_to_string(&path).unwrap();
        let words = text
            .lines()
            .filter(|line| !line.starts_with('['))
            .flat_map(str::split_whitespace);
        let mut written =
            words.filter(|word| !word.starts_with(|c: char| c.is_ascii_digit() || c == '*'));
        for game in games(&path) {
            let mut position = game.root().board();
            for mv in game.mainline().map(|node| node.mv().unwrap()) {
                assert_eq!(
                    Some(position.san(mv).as_str().trim_start_matches('P')),
                    written.next(),
                    "{position:?}"
                );
                position.play_unchecked(mv);
            }
        }
        assert_eq!(written.next(), None);
    }
}

#[test]
#[ignore = "reads outside data"]
fn published_perft_counts() {
    let check = |variant| check_perft(variant, &shared(&format!("public/variants/{variant}.epd")));
    assert_eq!(variants().map(check).sum::<usize>(), 71);
}

#[test]
#[ignore = "reads outside data"]
fn real_games() {
    for (name, count) in [
        ("crazyhouse-fics", 83),
        ("crazyhouse-pychess", 103),
        ("atomic-fics", 10),
        ("crazyhouse-lichess", 2),
        ("antichess-programfox", 2),
        ("antichess-lichess", 2),
        ("horde-lichess", 1),
    ] {
        let games = games(&shared(&format!("public/variants/{name}.pgn")));
        assert_eq!(games.len(), count, "{name}");
        for game in games {
            assert!(name.starts_with(game.end().board().variant().name()));
            assert!(
                result_by_the_rules(&game).is_none_or(|result| Some(result) == game.result()),
                "{game}"
            );
            assert_eq!(
                game.to_string().parse::<GameTree<Position>>().ok(),
                Some(game)
            );
        }
    }
}

#[test]
#[ignore = "reads outside data"]
fn the_hordes_table() {
    let rows = table(&shared("public/variants/horde-insufficient.csv"));
    assert_eq!(rows.len(), 1_688);
    for row in rows {
        let (fen, cannot_mate) = row[0].split_once(',').unwrap();
        let can_mate = position(Variant::Horde, fen).has_mating_material(Color::White);
        assert_eq!((!can_mate).to_string(), cannot_mate, "{fen}");
    }
}
