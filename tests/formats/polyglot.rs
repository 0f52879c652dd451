use skaki::{
    Board, Square,
    binary::{Book, BookBuilder, BookError},
};

use crate::{
    common::{board, boards::after, shared, table},
    formats::line,
};

fn record(key: u64, code: u16, weight: u16) -> Vec<u8> {
    [
        &key.to_be_bytes()[..],
        &code.to_be_bytes(),
        &weight.to_be_bytes(),
        &[0, 0, 1, 2],
    ]
    .concat()
}

fn code(from: Square, to: Square) -> u16 {
    (from as u16) << 6 | to as u16
}

/// What a book of these codes, between two entries for other positions, offers on `board`.
fn offers(board: &Board, codes: &[u16]) -> Vec<Result<String, BookError>> {
    let key = board.polyglot_key();
    let mut bytes = record(key - 1, 1, 1);
    bytes.extend(codes.iter().flat_map(|&code| record(key, code, 1)));
    bytes.extend(record(key + 1, 1, 1));
    let entries = Book::new(&bytes).unwrap().entries(board);
    entries
        .map(|entry| Ok(board.san(entry?.mv()).to_string()))
        .collect()
}

#[test]
fn keys_are_those_of_the_format_description() {
    for (sans, key) in [
        ("e4", 0x823c9b50fd114196),
        ("e4 d5 e5 f5", 0x22a48b5a8e47ff78),
        ("e4 d5 e5 f5 Ke2 Kf7", 0x00fdd303c946bdd9),
        ("a4 b5 h4 b4 c4 bxc3 Ra3", 0x5c3f9b829b279560),
    ] {
        let start = Board::default();
        let board = line(start, sans).into_iter().fold(start, after);
        assert_eq!(board.polyglot_key(), key, "{sans}");
    }
}

#[test]
fn a_double_step_beside_a_pinned_pawn_counts() {
    let with = board("8/8/8/8/k2pP2R/8/8/4K3 b - e3 0 1");
    let without = board("8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1");
    assert_eq!(with, without);
    assert_eq!(
        with.polyglot_key() ^ without.polyglot_key(),
        0xcf3145de0add4289
    );
}

#[test]
fn special_moves_are_read() {
    use Square::*;
    for (fen, code, san) in [
        ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", code(E1, H1), "O-O"),
        (
            "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1",
            code(E8, A8),
            "O-O-O",
        ),
        ("4k3/8/8/8/8/8/8/1RK5 w B - 0 1", code(C1, B1), "O-O-O"),
        ("k7/8/8/8/8/8/1K6/4R3 w - - 0 1", code(E1, H1), "Rh1"),
        (
            "8/P7/7k/8/8/8/8/K7 w - - 0 1",
            1 << 12 | code(A7, A8),
            "a8=N",
        ),
        (
            "8/P7/7k/8/8/8/8/K7 w - - 0 1",
            4 << 12 | code(A7, A8),
            "a8=Q",
        ),
        ("k7/8/8/3pP3/8/8/8/K7 w - d6 0 2", code(E5, D6), "exd6"),
    ] {
        assert_eq!(offers(&board(fen), &[code]), [Ok(san.into())]);
    }
}

#[test]
fn an_entry_has_its_weight_and_learn_field() {
    let start = Board::default();
    let bytes = record(start.polyglot_key(), code(Square::E2, Square::E4), 700);
    let entry = Book::new(&bytes)
        .unwrap()
        .entries(&start)
        .next()
        .unwrap()
        .unwrap();
    assert_eq!((entry.weight(), entry.learn()), (700, 258));
}

#[test]
fn unknown_positions_and_deleted_entries_give_nothing() {
    let start = Board::default();
    assert_eq!(Book::new(&[]).unwrap().entries(&start).count(), 0);
    assert_eq!(offers(&start, &[]), []);
    assert_eq!(offers(&start, &[0]), []);
}

#[test]
fn a_damaged_book_is_an_error() {
    let bytes = [record(1, 1, 1), record(3, 1, 1), record(2, 1, 1)].concat();
    assert_eq!(
        Book::new(&bytes).err(),
        Some(BookError::Unsorted { offset: 32 })
    );
    assert_eq!(
        Book::new(&bytes[..20]).err(),
        Some(BookError::Truncated { offset: 16 })
    );

    let e4 = code(Square::E2, Square::E4);
    let found = offers(
        &Board::default(),
        &[5 << 12 | e4, code(Square::E2, Square::E5), e4],
    );
    assert_eq!(found[0], Err(BookError::MalformedMove { offset: 16 }));
    assert!(matches!(
        found[1],
        Err(BookError::IllegalMove { offset: 32, .. })
    ));
    assert_eq!(found[2], Ok("e4".into()));
}

#[test]
#[ignore = "reads ../shared"]
fn the_public_keys_hold() {
    for row in table(&shared("public/polyglot/keys.tsv")) {
        assert_eq!(format!("{:#018x}", board(&row[0]).polyglot_key()), row[1]);
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_public_book_gives_all_its_moves() {
    let bytes = std::fs::read(shared("public/polyglot/lasker-trap.bin")).unwrap();
    let book = Book::new(&bytes).unwrap();
    let mut board = Board::default();
    let mut found = Vec::new();
    for mv in line(
        board,
        "d4 d5 c4 e5 dxe5 d4 e3 Bb4+ Bd2 dxe3 Bxb4 exf2+ Ke2 fxg1=N+",
    ) {
        found.extend(
            book.entries(&board)
                .map(|entry| board.san(entry.unwrap().mv()).to_string()),
        );
        board.play(mv).unwrap();
    }
    assert_eq!(
        found,
        ["d5", "e5", "d4", "Bb4+", "dxe3", "exf2+", "fxg1=N+"]
    );
}

#[test]
fn records_are_read_without_a_board() {
    let e4 = code(Square::E2, Square::E4);
    let bytes = [
        (1, e4, 5),
        (2, 0, 1),
        (2, 4 << 12 | e4, 6),
        (2, 7 << 12, 1),
        (3, e4, 7),
    ];
    let bytes = bytes
        .map(|(key, code, weight)| record(key, code, weight))
        .concat();
    let book = Book::new(&bytes).unwrap();
    let shown = |record: Result<skaki::binary::BookRecord, _>| {
        record.map(|r| format!("{} {} {} {}", r.key(), r.mv(), r.weight(), r.learn()))
    };
    let all = [
        Ok("1 e2e4 5 258".to_owned()),
        Ok("2 e2e4q 6 258".to_owned()),
        Err(BookError::MalformedMove { offset: 48 }),
        Ok("3 e2e4 7 258".to_owned()),
    ];
    assert_eq!(Vec::from_iter(book.records().map(shown)), all);
    assert_eq!(
        Vec::from_iter(book.records_with_key(2).map(shown)),
        all[1..3]
    );
    assert_eq!(book.records_with_key(4).count(), 0);
}

#[test]
fn a_built_book_has_the_bytes_of_the_format() {
    let special = board("4k3/1P6/8/8/8/8/8/4K2R w K - 0 1");
    let mut builder = BookBuilder::new();
    for (board, san, weight) in [
        (special, "Kd1", 0),
        (special, "b8=N", 1),
        (special, "Kf1", 100_000),
        (special, "O-O", 150_000),
        (Board::START, "e4", 1),
        (Board::START, "d4", 2),
        (special, "O-O", 50_000),
        (Board::START, "e4", 2),
    ] {
        builder.add(&board, line(board, san)[0], weight).unwrap();
    }
    assert!(
        builder
            .add(&special, line(Board::START, "e4")[0], 1)
            .is_err()
    );

    let (start, other) = (Board::START.polyglot_key(), special.polyglot_key());
    let mut expected = [
        (start, code(Square::E2, Square::E4), 3),
        (start, code(Square::D2, Square::D4), 2),
        (other, code(Square::E1, Square::H1), 65_535),
        (other, code(Square::E1, Square::F1), 32_768),
        (other, 1 << 12 | code(Square::B7, Square::B8), 1),
        (other, code(Square::E1, Square::D1), 0),
    ];
    expected.sort_by_key(|&(key, ..)| key);
    let unlearnt = |(key, code, weight)| [&record(key, code, weight)[..12], &[0; 4]].concat();
    assert_eq!(builder.to_bytes(), expected.map(unlearnt).concat());
}
