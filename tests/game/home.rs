//! Home rules change what is legal, and so notation and explanations too.

use skaki::{
    GameResult, IllegalMove, Rules, Square,
    game::{MateTest, MoveError, Reason},
    notation::Language,
};

use crate::game::{START, ending, game};

const DOUBLE_STEP: &str = "e4 a6 e5 d5";

#[test]
fn en_passant_is_refused_in_every_form_and_the_reason_names_the_rules() {
    let capture = game(Rules::FIDE, START, DOUBLE_STEP)
        .parse_san("exd6")
        .unwrap();
    let mut home = game(Rules::HOME, START, DOUBLE_STEP);
    let reason = MoveError::Illegal(IllegalMove::EnPassantNotInRules {
        from: Square::E5,
        to: Square::D6,
    });
    assert!(!home.legal_moves().contains(&capture));
    assert_eq!(home.play(capture), Err(reason));
    assert_eq!(home.play_san("exd6"), Err(reason));
    assert_eq!(home.play_uci("e5d6"), Err(reason));
    assert_eq!(home.parse_san_in("εxδ6", Language::GREEK), Err(reason));
    assert_eq!(home.find_move(Square::E5, Square::D6, None), Err(reason));
    assert_eq!(
        reason.to_string(),
        "the pawn on e5 cannot capture on d6: these rules have no en passant"
    );
}

#[test]
fn a_starting_position_loses_its_en_passant_square() {
    let home = game(Rules::HOME, "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "");
    assert_eq!(home.board().fen(), "4k3/8/8/3pP3/8/8/8/4K3 w - - 0 2");
}

#[test]
fn a_check_that_only_en_passant_would_answer_is_mate() {
    let fen = "6R1/8/7p/7k/7p/7P/6P1/5K2 w - - 0 1";
    let (mut fide, mut home) = (game(Rules::FIDE, fen, ""), game(Rules::HOME, fen, ""));
    assert_eq!(fide.play_san("g4").unwrap().san(), "g4+");
    assert_eq!(home.san(home.parse_san("g4").unwrap()).unwrap(), "g4#");
    assert!(home.play_san("g4").unwrap().is_checkmate());
    assert_eq!(
        (ending(&fide), ending(&home)),
        (None, Some((GameResult::WhiteWins, Reason::Checkmate)))
    );
}

#[test]
fn a_position_whose_only_move_would_be_en_passant_is_stalemate() {
    let fen = "7k/5Q2/8/8/1p6/1P6/P7/4K3 w - - 0 1";
    assert_eq!(ending(&game(Rules::FIDE, fen, "a4")), None);
    assert_eq!(
        ending(&game(Rules::HOME, fen, "a4")),
        Some((GameResult::Draw, Reason::Stalemate))
    );
}

#[test]
fn only_a_capture_resets_the_fifty_moves() {
    let fen = "4k3/p7/8/8/8/8/7P/R3K3 w - - 97 90";
    assert_eq!(game(Rules::HOME, fen, "h3 Kd8").quiet_plies(), 99);
    assert_eq!(
        ending(&game(Rules::HOME, fen, "h3 Kd8 h4")),
        Some((GameResult::Draw, Reason::FiftyMoves))
    );
    assert_eq!(game(Rules::HOME, fen, "h3 Kd8 Rxa7").quiet_plies(), 0);
    assert_eq!(
        game(Rules::HOME, fen, "h3 Kd8 Rxa7 Ke8 h4").quiet_plies(),
        2
    );
}

#[test]
fn the_analysis_is_not_trusted_without_en_passant() {
    let rules = Rules::HOME.with_mate_test(MateTest::Analysis);
    assert_eq!(
        ending(&game(
            rules,
            "4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 1",
            "h4"
        )),
        None
    );
}
