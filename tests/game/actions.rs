//! Moves, their reports, claims, offers and takebacks.

use skaki::{
    CastlingSide,
    Color::{Black, White},
    Game, GameResult, IllegalMove, Piece, Rules, Square,
    game::{ActionError, Claims, MoveError, Reason},
    notation::{SanError, UciError},
};

use crate::game::{KNIGHTS_OUT_AND_BACK, START, ending, game, random::play, seconds, timed, times};

#[test]
fn the_history_has_each_move_with_its_notation_and_boards() {
    let game = play(
        Game::new(),
        "e2e4 d7d5 e4e5 f7f5 e5f6 g8f6 f1b5 c7c6 g1f3 c6b5 e1g1",
    );
    let sans: Vec<_> = game.history().map(|ply| ply.san().to_string()).collect();
    assert_eq!(sans.join(" "), "e4 d5 e5 f5 exf6 Nxf6 Bb5+ c6 Nf3 cxb5 O-O");
    assert!(
        game.history()
            .zip(game.history().skip(1))
            .all(|(ply, next)| ply.after() == next.before())
    );

    let last = game.last_ply().unwrap();
    assert_eq!(
        (last.player(), last.mv().castling_side(), last.after()),
        (White, Some(CastlingSide::Kingside), game.board())
    );
    let captures = |player| {
        game.captured_pieces(player)
            .map(Piece::to_char)
            .collect::<String>()
    };
    assert_eq!([captures(White), captures(Black)], ["p", "PB"]);
}

#[test]
fn an_illegal_move_has_the_same_reason_however_it_is_given() {
    let mut game = play(Game::new(), "e4 e5 Nc3 Bb4 d3 d5");
    let before = game.clone();
    let reason = game.find_move(Square::C3, Square::D5, None).unwrap_err();
    assert!(matches!(
        reason,
        MoveError::Illegal(IllegalMove::Pinned {
            pinner: Square::B4,
            ..
        })
    ));
    assert_eq!(
        [game.play_san("Nxd5"), game.play_uci("c3d5")],
        [Err(reason); 2]
    );
    assert!(matches!(
        game.play_san("Nz3"),
        Err(MoveError::San(SanError::UnexpectedCharacter { .. }))
    ));
    assert_eq!(
        game.play_uci("0000"),
        Err(MoveError::Uci(UciError::NullMove))
    );
    assert_eq!(game, before);
}

#[test]
fn only_the_player_to_move_may_claim() {
    let mut game = game(Rules::FIDE, START, &KNIGHTS_OUT_AND_BACK.repeat(2));
    assert_eq!(game.claim_draw(Black), Err(ActionError::NotToMove(Black)));
    assert_eq!(
        game.claim_draw_with(Black, game.parse_san("Nf3").unwrap()),
        Err(ActionError::NotToMove(Black))
    );
    assert_eq!(
        game.claim_draw(White).map(|outcome| outcome.reason()),
        Ok(Reason::ThreefoldRepetition)
    );
    assert_eq!(game.claims(), Claims::empty());
}

#[test]
fn a_wrong_claim_says_how_far_off_it_is() {
    let mut game = game(Rules::FIDE, START, KNIGHTS_OUT_AND_BACK);
    assert_eq!(
        game.claim_draw(White),
        Err(ActionError::WrongClaim {
            repetitions: 2,
            quiet_plies: 4
        })
    );
    let push = game.parse_san("e4").unwrap();
    assert_eq!(
        game.claim_draw_with(White, push),
        Err(ActionError::WrongClaim {
            repetitions: 1,
            quiet_plies: 0
        })
    );
    assert_eq!(game.history().len(), 4);
}

#[test]
fn a_declared_move_may_complete_fifty_moves() {
    let mut game = game(Rules::FIDE, "6k1/5ppp/8/8/8/8/7P/R3K3 w Q - 99 120", "");
    let claims = |san| {
        game.claims_after(game.parse_san(san).unwrap())
            .unwrap()
            .to_string()
    };
    assert_eq!(
        ["Rb1", "O-O-O", "h3", "Ra8#"].map(claims),
        ["fifty", "fifty", "none", "none"]
    );
    game.claim_draw_with(White, game.parse_san("Rb1").unwrap())
        .unwrap();
    assert_eq!(
        (ending(&game), game.history().len()),
        (Some((GameResult::Draw, Reason::FiftyMoves)), 1)
    );
}

#[test]
fn an_offer_outlasts_its_makers_move_and_lapses_with_the_opponents() {
    let mut game = play(Game::new(), "e4 e5");
    assert_eq!(game.offer_draw(White), Ok(None));
    assert_eq!(
        game.offer_draw(White),
        Err(ActionError::AlreadyOffered(White))
    );
    assert_eq!(game.accept_draw(White), Err(ActionError::NoOffer(White)));
    game = play(game, "Nf3");
    assert_eq!(game.draw_offer(), Some(White));
    game = play(game, "Nc6");
    assert_eq!(game.accept_draw(Black), Err(ActionError::NoOffer(Black)));

    game.take_back().unwrap();
    assert_eq!(game.draw_offer(), Some(White));
    assert_eq!(game.decline_draw(Black), Ok(()));
    assert_eq!(game.decline_draw(Black), Err(ActionError::NoOffer(Black)));
}

#[test]
fn two_offers_are_an_agreement_once_both_players_have_moved() {
    let mut game = play(Game::new(), "e4");
    game.offer_draw(Black).unwrap();
    assert_eq!(game.accept_draw(White), Err(ActionError::TooEarlyToAgree));
    assert_eq!(game.offer_draw(White), Err(ActionError::TooEarlyToAgree));
    game = play(game, "e5");
    assert_eq!(
        game.offer_draw(White)
            .unwrap()
            .map(|outcome| outcome.reason()),
        Some(Reason::Agreement)
    );
    assert_eq!(game.draw_offer(), None);
}

#[test]
fn a_first_illegal_move_gives_the_opponent_time() {
    // Under an hour for sixty moves is rapid or blitz.
    for (control, gain) in [("300", 60), ("3599", 60), ("3600", 120), ("1800+30", 120)] {
        let mut game = timed(control);
        let time = game.clock().unwrap().remaining(White);
        game.penalize_illegal_move(White).unwrap();
        assert_eq!(times(&game), [time, time + seconds(gain)], "{control}");
        assert_eq!(
            [White, Black].map(|player| game.illegal_move_count(player)),
            [1, 0]
        );
    }
}

#[test]
fn a_takeback_undoes_all_since_the_move() {
    let mut game = timed("60+1");
    assert_eq!(game.take_back(), Err(ActionError::NothingToTakeBack));
    game.elapse(seconds(7)).unwrap();
    let before = game.clone();
    game = play(game, "e4");
    game.penalize_illegal_move(Black).unwrap();
    game.offer_draw(Black).unwrap();
    assert!(game.elapse(seconds(60)).unwrap().is_some());
    assert_eq!(game.take_back().unwrap().san(), "e4");
    assert_eq!(game, before);
}

#[test]
fn a_handler_needs_one_error_type() {
    let handle = |game: &mut Game, sender, san| -> Result<(), ActionError> {
        game.require_turn(sender)?;
        game.play_san(san)?;
        Ok(())
    };
    let mut game = play(Game::new(), "f3 e5 g4");
    assert_eq!(
        handle(&mut game, White, "Qh4"),
        Err(ActionError::NotToMove(White))
    );
    assert!(matches!(
        handle(&mut game, Black, "Qh5"),
        Err(ActionError::Move(MoveError::Illegal(_)))
    ));
    assert_eq!(handle(&mut game, Black, "Qh4"), Ok(()));
    let over = ActionError::GameOver(game.outcome().unwrap());
    assert_eq!(handle(&mut game, White, "a3"), Err(over));
    assert_eq!(ActionError::from(game.play_san("a3").unwrap_err()), over);
}
