//! Each ending under each preset. Lists of four follow `PRESETS`: FIDE, FIDE online, Lichess, home.

use skaki::{
    Color::{Black, White},
    Game,
    GameResult::{self, BlackWins, Draw, WhiteWins},
    Rules,
    game::{ActionError, Reason, Scoresheet},
    winnability::Budget,
};

use crate::{
    common::board,
    game::{KNIGHTS_OUT_AND_BACK, QUEEN_UP, START, ending, game, random::PRESETS},
};

type Ending = Option<(GameResult, Reason)>;

/// Black has the pieces to mate with, but White's only move takes the last of them.
const FORCED_CAPTURE: &str = "7k/8/8/8/8/8/6q1/R6K w - - 0 1";

fn after(fen: &str, moves: &str, act: impl Fn(&mut Game)) -> [Ending; 4] {
    PRESETS.map(|rules| {
        let mut game = game(rules, fen, moves);
        act(&mut game);
        ending(&game)
    })
}

/// The reason of the first ending, and the plies before it.
fn first_endings(fen: &str, moves: &str) -> [Option<(Reason, usize)>; 4] {
    PRESETS.map(|rules| {
        let mut sheet = Scoresheet::from_position(board(fen), rules);
        moves
            .split_whitespace()
            .for_each(|san| sheet.play(sheet.parse_san(san).unwrap()).unwrap());
        sheet
            .outcome()
            .map(|outcome| outcome.reason())
            .zip(sheet.ended_after())
    })
}

#[test]
fn checkmate() {
    assert_eq!(
        after(START, "f3 e5 g4 Qh4", |_| ()),
        [Some((BlackWins, Reason::Checkmate)); 4]
    );
}

#[test]
fn stalemate_comes_before_want_of_material() {
    assert_eq!(
        after("k7/8/1K6/8/5r2/8/8/2B5 w - - 0 1", "Bxf4", |_| ()),
        [Some((Draw, Reason::Stalemate)); 4]
    );
}

#[test]
fn too_little_material() {
    assert_eq!(
        after("4k3/8/8/8/8/8/3p4/4K3 w - - 0 1", "Kxd2", |_| ()),
        [Some((Draw, Reason::DeadPosition)); 4]
    );
}

#[test]
fn locked_pawns_are_dead_only_by_analysis() {
    let dead = Some((Draw, Reason::DeadPosition));
    assert_eq!(
        after("4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 1", "h4", |_| ()),
        [dead, dead, None, None]
    );
}

#[test]
fn repetition() {
    let (fifth, third) = (
        Some((Reason::FivefoldRepetition, 16)),
        Some((Reason::ThreefoldRepetition, 8)),
    );
    assert_eq!(
        first_endings(START, &KNIGHTS_OUT_AND_BACK.repeat(6)),
        [fifth, third, fifth, None]
    );
}

#[test]
fn fifty_and_seventy_five_moves() {
    let fifty = Some((Reason::FiftyMoves, 2));
    assert_eq!(
        first_endings("4k3/8/8/8/8/8/8/R3K3 w - - 98 90", "Ra2 Kd8 Ra3"),
        [None, fifty, fifty, fifty]
    );
    let overdue = Some((Reason::FiftyMoves, 0));
    assert_eq!(
        first_endings("4k3/8/8/8/8/8/8/R3K3 w - - 148 90", "Ra2 Kd8 Ra3"),
        [
            Some((Reason::SeventyFiveMoves, 2)),
            overdue,
            overdue,
            overdue
        ]
    );
}

#[test]
fn mate_comes_before_the_move_limit() {
    let mate = Some((WhiteWins, Reason::Checkmate));
    assert_eq!(
        after("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 120", "Ra8", |_| ()),
        [mate; 4]
    );
    assert_eq!(
        ending(&game(
            Rules::FIDE,
            "6k1/5ppp/8/8/8/8/8/R3K3 w - - 149 120",
            "Ra8"
        )),
        mate
    );
}

#[test]
fn claims() {
    let claim = |game: &mut Game| _ = game.claim_draw(game.turn());
    let threefold = Some((Draw, Reason::ThreefoldRepetition));
    assert_eq!(
        after(START, &KNIGHTS_OUT_AND_BACK.repeat(2), claim),
        [threefold, threefold, threefold, None]
    );
    assert_eq!(
        after("4k3/8/8/8/8/8/8/R3K3 w - - 99 90", "Ra2", claim),
        [Some((Draw, Reason::FiftyMoves)); 4]
    );
    assert_eq!(
        game(Rules::HOME, START, "").claim_draw(White),
        Err(ActionError::NoClaimsInRules)
    );
}

#[test]
fn agreement() {
    let agree = |game: &mut Game| _ = game.offer_draw(White).and_then(|_| game.accept_draw(Black));
    assert_eq!(
        after(START, "e4 e5", agree),
        [Some((Draw, Reason::Agreement)); 4]
    );
}

#[test]
fn resignation() {
    let [lost, drawn] = [BlackWins, Draw].map(|result| Some((result, Reason::Resignation(White))));
    let resign = |game: &mut Game| _ = game.resign(White);
    assert_eq!(after(START, "e4", resign), [lost; 4]);
    assert_eq!(after(QUEEN_UP, "", resign), [drawn, lost, drawn, lost]);
    assert_eq!(after(FORCED_CAPTURE, "", resign), [drawn, lost, lost, lost]);
}

#[test]
fn flag_fall() {
    let [lost, drawn] = [BlackWins, Draw].map(|result| Some((result, Reason::Timeout(White))));
    let flag = |game: &mut Game| _ = game.time_out(White);
    assert_eq!(after(START, "", flag), [lost; 4]);
    assert_eq!(after(QUEEN_UP, "", flag), [drawn; 4]);
    assert_eq!(after(FORCED_CAPTURE, "", flag), [drawn, drawn, lost, lost]);
    assert_eq!(
        after("1n2k3/8/8/8/8/8/P7/4K3 w - - 0 1", "", flag),
        [lost; 4],
        "a knight can mate with a pawn's help"
    );
}

#[test]
fn a_second_illegal_move() {
    let twice = |game: &mut Game| {
        assert_eq!(game.penalize_illegal_move(White), Ok(None));
        assert_eq!(game.penalize_illegal_move(Black), Ok(None));
        assert_eq!(game.penalize_illegal_move(White), Ok(game.outcome()));
    };
    let [lost, drawn] = [BlackWins, Draw].map(|result| Some((result, Reason::IllegalMoves(White))));
    assert_eq!(after(START, "", twice), [lost, None, None, None]);
    assert_eq!(after(QUEEN_UP, "", twice), [drawn, None, None, None]);
}

#[test]
fn the_arbiter_may_give_a_bare_king_the_win() {
    assert_eq!(
        after(QUEEN_UP, "", |game| _ = game.decide(BlackWins)),
        [Some((BlackWins, Reason::Decision)); 4]
    );
}

#[test]
fn a_loss_that_the_analysis_cannot_settle_stands_unproved() {
    let hasty = Rules::FIDE.with_budget(Budget::from_nodes(0));
    let outcome = game(hasty, START, "").time_out(White).unwrap();
    assert_eq!((outcome.result(), outcome.is_unproved()), (BlackWins, true));
    assert_eq!(
        outcome.to_string(),
        "black wins: white ran out of time (unproved that black could mate)"
    );
    assert!(
        !game(Rules::FIDE, START, "")
            .time_out(White)
            .unwrap()
            .is_unproved()
    );
    assert_eq!(
        game(hasty, QUEEN_UP, "").time_out(White).unwrap().result(),
        Draw
    );
}

#[test]
fn a_game_may_be_over_from_its_start() {
    let game = game(Rules::FIDE, "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1", "");
    assert_eq!(ending(&game), Some((WhiteWins, Reason::Checkmate)));
}
