use skaki::{Bitboard, CastlingRights, Color, File, GameResult, Piece, PieceKind, Rank, Square};

fn assert_round_trips<T>(values: impl IntoIterator<Item = T>, bad: &[&str])
where
    T: std::fmt::Display + std::fmt::Debug + std::str::FromStr + PartialEq,
{
    for value in values {
        assert_eq!(value.to_string().parse::<T>().ok(), Some(value));
    }
    for text in bad.iter().chain(&["", "é", "  "]) {
        assert!(text.parse::<T>().is_err(), "{text:?}");
    }
}

#[test]
fn values_read_back_what_they_print() {
    assert_round_trips(Color::ALL, &["red"]);
    assert_round_trips(File::ALL, &["i", "`", "ab"]);
    assert_round_trips(Rank::ALL, &["0", "9"]);
    assert_round_trips(Square::ALL, &["a9", "i1", "a", "a10"]);
    assert_round_trips(PieceKind::ALL, &["x", "pawns"]);
    assert_round_trips(Piece::ALL, &["x", "PP"]);
    assert_round_trips(
        [
            GameResult::WhiteWins,
            GameResult::BlackWins,
            GameResult::Draw,
        ],
        &["*"],
    );
}

#[test]
fn indices_match_the_lists() {
    assert!(
        Square::ALL
            .iter()
            .enumerate()
            .all(|(index, square)| Square::from_index(index) == Some(*square)
                && square.index() == index)
    );
    assert!(
        Piece::ALL
            .iter()
            .enumerate()
            .all(|(index, piece)| piece.index() == index)
    );
    assert_eq!(
        (Square::from_index(64), PieceKind::from_index(6)),
        (None, None)
    );
    assert_eq!(
        Color::ALL.map(|color| GameResult::won_by(color).winner()),
        Color::ALL.map(Some)
    );
}

#[test]
fn sets_move_as_their_squares_do() {
    for square in Square::ALL {
        let set = square.bitboard();
        assert_eq!(
            (set.flipped().single(), set.mirrored().single()),
            (Some(square.flipped()), Some(square.mirrored()))
        );
        assert_eq!(set.forward(Color::Black).first(), square.offset(0, -1));
        assert_eq!(
            square.is_light(),
            (square.file().index() + square.rank().index()) % 2 == 1
        );
        let steps = || (-9..=9).chain([i32::MIN, i32::MAX]);
        for (files, ranks) in steps().flat_map(|files| steps().map(move |ranks| (files, ranks))) {
            assert_eq!(
                set.offset(files, ranks).first(),
                square.offset(files, ranks),
                "{square} {files} {ranks}"
            );
        }
    }
    assert_eq!(
        (
            Square::B2.flipped(),
            Square::B2.mirrored(),
            Square::B2.distance(Square::D7)
        ),
        (Square::B7, Square::G2, 5)
    );
}

#[test]
fn set_operations() {
    let (a, b) = (Bitboard::new(0b0110), Bitboard::new(0b0011));
    assert_eq!(
        [a & b, a | b, a ^ b, a - b].map(Bitboard::bits),
        [0b0010, 0b0111, 0b0101, 0b0100]
    );
    assert_eq!(
        (a.first(), a.last(), a.single(), a.len()),
        (Some(Square::B1), Some(Square::C1), None, 2)
    );
    assert_eq!(
        Vec::from_iter(a.into_iter().rev()),
        [Square::C1, Square::B1]
    );
    assert_eq!(format!("{a:?} {a:x}"), "{B1, C1} 6");
    assert_eq!(
        a.to_string().lines().collect::<Vec<_>>()[6..],
        [". . . . . . . .", ". x x . . . . ."]
    );
}

#[test]
fn castling_rights_are_named_by_their_rooks() {
    assert_eq!(CastlingRights::WHITE_B.rooks().single(), Some(Square::B1));
    assert_eq!(CastlingRights::BLACK_G.rooks().single(), Some(Square::G8));
    assert_eq!(
        CastlingRights::from_rooks(Bitboard::FULL),
        CastlingRights::all()
    );
    assert_eq!(
        CastlingRights::STANDARD.of(Color::Black),
        CastlingRights::BLACK_A | CastlingRights::BLACK_H
    );
}
