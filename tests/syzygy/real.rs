//! The standard tables, which lie beside the checkout.

use std::{fmt::Debug, fs};

use skaki::syzygy::{ProbeError, Source, Tablebase, Verdict, Wdl};

use crate::{
    common::{board, shared, table},
    syzygy::{
        damage::try_damaged,
        probing::winner,
        support::{Random, Reads, pieces_of},
    },
};

fn files(folder: &str) -> Vec<Vec<u8>> {
    let mut paths = Vec::from_iter(
        fs::read_dir(shared(folder))
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    paths.retain(|path| {
        path.extension()
            .is_some_and(|end| end == "rtbw" || end == "rtbz")
    });
    paths.sort();
    assert!(!paths.is_empty());
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn tablebase<S: Source<Error: Debug>>(folders: &[&str], source: fn(Vec<u8>) -> S) -> Tablebase<S> {
    let mut tables = Tablebase::new();
    for file in folders.iter().flat_map(|folder| files(folder)) {
        tables.add(source(file)).unwrap();
    }
    tables
}

fn check_positions<S: Source<Error: Debug>>(tables: &Tablebase<S>) {
    for row in table(&shared("syzygy/positions.tsv")) {
        let board = board(&row[0]);
        let (wdl, dtz) = (tables.wdl(&board).unwrap(), tables.dtz(&board).unwrap());
        assert_eq!(
            [(wdl as i8).to_string(), dtz.to_string()],
            row[1..],
            "{board}"
        );
        assert_eq!(dtz.wdl(), wdl, "{board}");
    }
}

#[test]
#[ignore = "reads the tables beside the checkout"]
fn labelled_positions() {
    for folders in [&["public/syzygy"][..], &["public/syzygy", "syzygy/wide"]] {
        check_positions(&tablebase(folders, |bytes| bytes));
        check_positions(&tablebase(folders, Reads));
    }
}

#[test]
#[ignore = "reads the tables beside the checkout"]
fn the_best_move_heads_the_ranking_and_keeps_the_result() {
    let tables = tablebase(&["public/syzygy"], |bytes| bytes);
    for row in table(&shared("syzygy/positions.tsv")) {
        let board = board(&row[0]);
        match tables.ranked_moves(&board) {
            Ok(ranked) => assert_eq!(
                tables.best_move(&board),
                Ok(ranked.first().copied()),
                "{board}"
            ),
            Err(error) => assert!(
                matches!(error, ProbeError::MissingTable(_)) && board.occupied().len() == 5,
                "{board}: {error}"
            ),
        }
        if let Ok(Some(best)) = tables.best_move(&board) {
            let dtz = tables.dtz(&board).unwrap();
            assert_eq!(best.verdict(), Verdict::from(dtz.wdl()), "{board}");
            assert!(
                best.dtz().plies().abs_diff(dtz.plies()) <= 1 || dtz.plies().abs() > 100,
                "{board}: {best:?}"
            );
        }
    }
}

#[test]
#[ignore = "reads the tables beside the checkout"]
fn best_moves_mate_in_time_from_a_thousand_wins() {
    let tables = tablebase(&["public/syzygy"], |bytes| bytes);
    let endings = tables
        .tables()
        .filter(|name| name.piece_count() <= 4)
        .map(|name| name.to_string());
    let long_endings =
        ["KRBvKR", "KBNvKB", "KBBvKB", "KBBvKR", "KNNvKR", "KRRRvK"].map(String::from);
    let endings = Vec::from_iter(
        endings
            .filter(|name| name.ends_with('w'))
            .chain(long_endings)
            .map(|name| pieces_of(&name)),
    );
    let mut random = Random(1_000);
    let boards = endings.iter().cycle().map(|pieces| random.position(pieces));
    for board in boards
        .filter(|board| tables.wdl(board) == Ok(Wdl::Win))
        .take(1_000)
    {
        assert_eq!(winner(&tables, board), Ok(Some(board.turn())), "{board}");

        // And with the clock as high as the verdict allows.
        let dtz = tables.dtz(&board).unwrap();
        let mut setup = board.to_setup();
        setup
            .set_halfmove_clock((100 - dtz.plies() as u32).saturating_sub(dtz.is_rounded().into()));
        if let Ok(late) = setup.try_into() {
            assert_eq!(tables.verdict(&late), Ok(Verdict::Win), "{late}");
            assert_eq!(winner(&tables, late), Ok(Some(board.turn())), "{late}");
        }
    }
}

#[test]
#[ignore = "reads the tables beside the checkout"]
fn a_hundred_thousand_damaged_tables() {
    let sound = files("public/syzygy");
    let mut victims = [sound.clone(), files("syzygy/wide")].concat();
    victims.retain(|file| file.len() < 300_000);
    assert_eq!(try_damaged(&sound, &victims, 100_000).len(), 10);
}
