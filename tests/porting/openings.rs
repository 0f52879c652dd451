use std::{collections::HashMap, fs};

use skaki::{
    Board,
    openings::{Openings, OpeningsErrorKind},
    pgn::{Event, Reader},
};

use crate::common::{board, shared, table};

const LIST: &str = "eco\tname\tpgn
B00\tKing's Pawn\t1. e4
C00\tFrench: Normal, \"Main\"\t1. e4 e6 2. d4
A00\tVan Geet\t1. Nc3 e5 2. f4 exf4 3. e4
C33\tMason\t1. e4 e5 2. f4 exf4 3. Nc3
A40\tA second name\t1. d4 e6 2. e4
";

fn list(text: &str) -> Openings {
    let mut openings = Openings::new();
    openings.add_tsv(text).unwrap();
    openings
}

/// The start, and the position after each move of `pgn`.
fn positions(mut board: Board, pgn: &str) -> Vec<Board> {
    let mut positions = vec![board];
    for san in pgn.split_whitespace().filter(|word| !word.ends_with('.')) {
        board.play(board.parse_san(san).unwrap()).unwrap();
        positions.push(board);
    }
    positions
}

#[test]
fn a_game_takes_its_last_named_position() {
    let openings = list(LIST);
    let dance = |times| "Nf3 Nf6 Ng1 Ng8 ".repeat(times);
    for (pgn, expected) in [
        ("", None),
        ("a3", None),
        ("e4 a6 a3", Some(("B00", 1))),
        ("d4 e6 e4 a6", Some(("C00", 3))),
        // Only the capture en passant tells these two apart.
        ("Nc3 e5 f4 exf4 e4", Some(("A00", 5))),
        ("e4 e5 f4 exf4 Nc3", Some(("C33", 5))),
        (&(dance(9) + "e4 e6 d4"), Some(("C00", 39))),
        (&(dance(10) + "e4"), None),
    ] {
        let found = openings.of_game(&Board::START, &positions(Board::START, pgn)[1..]);
        assert_eq!(
            found.map(|(opening, plies)| (opening.eco(), plies)),
            expected,
            "{pgn}"
        );
    }
    let set_up = board("rnbqkbnr/pppppppp/8/8/8/4P3/PPPP1PPP/RNBQKBNR w KQkq - 0 1");
    let game = positions(set_up, "e4");
    assert_eq!(openings.get(&game[1]).unwrap().name(), "King's Pawn");
    assert_eq!(openings.of_game(&set_up, &game[1..]), None);
}

#[test]
fn a_table_reads_as_people_save_it() {
    let clean = list(LIST);
    assert_eq!(clean.iter().len(), 5);
    let reordered = LIST.lines().map(|line| {
        let cells = Vec::from_iter(line.split('\t'));
        format!("{}\textra\t{}\t{}\n", cells[2], cells[0], cells[1])
    });
    for text in [
        format!("\u{feff}{}\r\n\t\t\r\n", LIST.replace('\n', "\r\n")),
        LIST.replace('\n', "\r"),
        format!("My repertoire\t\t\nSaved\ttoday\n\n{LIST}"),
        LIST.replace("eco\tname\tpgn\n", "").replace(". ", "."),
        LIST.replace("French: Normal, \"Main\"", r#""French: Normal, ""Main""""#),
        reordered.collect(),
    ] {
        assert!(list(&text).iter().eq(clean.iter()), "{text}");
    }

    let mut copy = Openings::new();
    for opening in clean.iter() {
        let moves = opening.moves().iter().copied();
        copy.add(opening.eco(), opening.name(), moves.clone())
            .unwrap();
        assert!(copy.add("", "", moves.clone().chain(moves)).is_err());
    }
    assert!(copy.iter().eq(clean.iter()));
}

#[test]
fn a_bad_line_is_named_and_nothing_is_added() {
    let mut openings = Openings::new();
    let error = openings
        .add_tsv(&format!("{LIST}\nA00,Commas,1. a3"))
        .unwrap_err();
    assert_eq!(
        (error.line(), error.kind()),
        (8, &OpeningsErrorKind::MissingColumn)
    );
    let error = openings.add_tsv("A00\tBad\t1. e4 e4").unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("line 1 of the openings: \"e4\": "),
        "{error}"
    );
    for (text, line) in [
        ("A title\t\t\nB00\tName\t1. e4", 1),
        ("eco\tname\tpgn\nB00\t\t1. e4", 2),
    ] {
        assert_eq!(openings.add_tsv(text).unwrap_err().line(), line);
    }
    assert_eq!(openings.iter().len(), 0);
}

#[test]
#[ignore = "reads ../shared"]
fn master_games_are_named_as_by_a_plain_lookup_of_each_position() {
    let four_fields = |board: &Board| board.fen().without_counters().to_owned();
    let (mut openings, mut plain) = (Openings::new(), HashMap::new());
    for volume in 'a'..='e' {
        let path = shared(&format!("public/openings/{volume}.tsv"));
        openings
            .add_tsv(&fs::read_to_string(&path).unwrap())
            .unwrap();
        for row in table(&path).into_iter().skip(1) {
            let end = *positions(Board::START, &row[2]).last().unwrap();
            plain.insert(four_fields(&end), row);
        }
    }
    assert_eq!((openings.iter().len(), plain.len()), (3807, 3807));

    let (bytes, mut named) = (fs::read(shared("games/masters.pgn")).unwrap(), 0);
    for game in Reader::new().stream(&bytes) {
        let mut replay = game.mainline();
        let mut boards = vec![*replay.board()];
        while let Some(event) = replay.next() {
            if matches!(event.unwrap(), Event::Move(_)) {
                boards.push(*replay.board());
            }
        }
        let last_first = boards.iter().enumerate().take(41).skip(1).rev();
        let mut rows =
            last_first.filter_map(|(plies, board)| Some((plain.get(&four_fields(board))?, plies)));
        let expected = rows.next().filter(|_| boards[0] == Board::START);
        assert_eq!(
            openings
                .of_game(&boards[0], &boards[1..])
                .map(|(opening, plies)| (opening.eco(), opening.name(), plies)),
            expected.map(|(row, plies)| (&*row[0], &*row[1], plies))
        );
        named += usize::from(expected.is_some());
    }
    println!("{named} games named");
    assert!(named > 1000);
}
