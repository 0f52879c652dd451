use proptest::prelude::*;
use skaki::{
    Board, IllegalMove, PieceKind, San, UciMove,
    notation::{OrNull, SanError},
};

use crate::common::{
    board,
    boards::{after, any_board},
    seeded,
};

#[test]
fn a_line_is_numbered_from_its_position() {
    let e4 = Board::START.parse_san("e4").unwrap();
    let second = after(Board::START, e4);
    let e5 = second.parse_san("e5").unwrap();
    let nf3 = after(second, e5).parse_san("Nf3").unwrap();
    assert_eq!(
        Board::START.variation_san([e4, e5, nf3]).unwrap(),
        "1. e4 e5 2. Nf3"
    );
    assert_eq!(second.variation_san([e5, nf3]).unwrap(), "1... e5 2. Nf3");
    assert_eq!(second.variation_san([]).unwrap(), "");
    assert!(matches!(
        Board::START.variation_san([e4, nf3]),
        Err(IllegalMove::NotYourTurn { .. })
    ));
}

#[test]
fn long_notation() {
    let board = board("r3k3/1P6/8/3pP3/8/8/8/RN2K2R w KQ d6 0 1");
    for long in [
        "e5-e6", "e5xd6", "Nb1-c3", "Ra1xa8+", "b7xa8=Q+", "b7-b8=B", "O-O",
    ] {
        assert_eq!(board.lan(board.parse_san(long).unwrap()).to_string(), long);
    }
    assert_eq!(
        format!("{:>7}", board.lan(board.parse_san("e6").unwrap())),
        "  e5-e6"
    );
}

#[test]
fn coordinates_name_no_piece_unless_they_promote() {
    let kind = |text: &str| text.parse::<San>().unwrap().piece_kind();
    assert_eq!(["g1f3", "e7e8q"].map(kind), [None, Some(PieceKind::Pawn)]);
}

#[test]
fn the_null_move_is_read_and_written_only_on_request() {
    for text in ["--", "---", " Z0 ", "0000", "@@@@", "––"] {
        assert_eq!(text.parse(), Ok(OrNull::<San>::NULL), "{text}");
        assert!(text.parse::<San>().is_err());
    }
    assert!("-".parse::<OrNull<San>>().is_err() && "--".parse::<OrNull<UciMove>>().is_err());

    let e4 = Board::START.parse_san("e4").ok();
    for (san, uci, mv) in [("--", "0000", None), ("e4", "e2e4", e4)] {
        let written = (
            OrNull::from(mv.map(|mv| Board::START.san(mv))),
            OrNull::from(mv.map(UciMove::from)),
        );
        assert_eq!(
            (written.0.to_string(), written.1.to_string()),
            (san.into(), uci.into())
        );
        assert_eq!((san.parse(), uci.parse()), (Ok(written.0), Ok(written.1)));
        assert_eq!(
            (
                written.0.resolve(&Board::START),
                written.1.resolve(&Board::START)
            ),
            (Ok(mv), Ok(mv))
        );
        assert_eq!(written.0.get().is_some(), mv.is_some());
    }

    let check = board("4k3/8/8/8/8/8/8/r3K3 w - - 0 1");
    let refusal = OrNull::<UciMove>::NULL.resolve(&check).unwrap_err();
    assert!(matches!(refusal, IllegalMove::KingLeftInCheck { .. }));
    assert_eq!(
        OrNull::<San>::NULL.resolve(&check),
        Err(SanError::Illegal(refusal))
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn notations_tell_the_parts_of_their_moves(board in any_board()) {
        for mv in board.legal_moves() {
            let san = board.san(mv);
            prop_assert_eq!((san.piece_kind(), san.promotion()), (Some(mv.piece_kind()), mv.promotion()));
            prop_assert_eq!(san.check_mark().is_some(), after(board, mv).is_check());
            prop_assert_eq!(san.castling_side(), mv.castling_side());
            prop_assert_eq!(san.target(), (!mv.is_castling()).then(|| mv.to()));
            prop_assert_eq!(board.parse_san(&board.lan(mv).to_string()), Ok(mv));
        }
        let fen = board.fen();
        let fields = Vec::from_iter(fen.split(' '));
        prop_assert_eq!((fen.placement(), fen.without_counters()), (fields[0], &*fields[..4].join(" ")));
    }
}
