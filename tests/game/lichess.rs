//! Lichess's conventions, each beside what FIDE's rules make of the same game.

use skaki::{
    Board,
    Color::{Black, White},
    Game,
    GameResult::{BlackWins, Draw},
    Rules,
    game::{ActionError, Clock, ClockStart, Reason},
};

use crate::game::{
    KNIGHTS_OUT_AND_BACK, ending, pgn::convert, random::play, seconds, server_clocks::think, times,
};

/// The game under Lichess's rules and under FIDE's, on the same clock. Each move takes ten seconds.
fn both(moves: &str) -> [Game; 2] {
    let clock = Clock::new("180+2".parse().unwrap()).with_start(ClockStart::AfterFirstMoves);
    [Rules::LICHESS, Rules::FIDE]
        .map(|rules| think(Game::timed(Board::START, rules, clock.clone()), 10, moves))
}

/// The same after `act`. Each must return whole from PGN.
fn after(moves: &str, act: impl Fn(&mut Game)) -> [Game; 2] {
    both(moves).map(|mut game| {
        act(&mut game);
        assert_eq!(convert(&game.to_pgn().to_string()), (game.clone(), vec![]));
        game
    })
}

#[test]
fn berserk_is_allowed_until_both_have_moved() {
    let [lichess, fide] = after("e4", |game| _ = game.berserk(White));
    assert_eq!(
        [times(&lichess)[0], times(&fide)[0]],
        [90, 180].map(seconds)
    );
    for mut game in both("e4 e5") {
        assert_eq!(game.berserk(White), Err(ActionError::CannotBerserk(White)));
    }
}

#[test]
fn an_offer_claims_a_threefold_repetition() {
    let threefold = Some((Draw, Reason::ThreefoldRepetition));
    for player in [White, Black] {
        let offered = after(KNIGHTS_OUT_AND_BACK.repeat(2).trim(), |game| {
            _ = game.offer_draw(player)
        });
        assert_eq!(offered.each_ref().map(ending), [threefold, None]);

        let standing = after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", |game| {
            game.offer_draw(player).unwrap();
            game.play_san("Ng8").unwrap();
        });
        assert_eq!(standing.each_ref().map(ending), [threefold, None]);
    }
}

#[test]
fn a_flag_that_falls_during_the_opponents_offer_is_a_draw() {
    let loss = Some((BlackWins, Reason::Timeout(White)));
    let flags: [fn(&mut Game); 2] = [
        |game| _ = game.elapse(seconds(999)),
        |game| _ = game.time_out(White),
    ];
    for flag in flags {
        for (offerer, on_lichess) in [(Black, Some((Draw, Reason::Agreement))), (White, loss)] {
            let games = after("e4 e5", |game| {
                game.offer_draw(offerer).unwrap();
                flag(game);
            });
            assert_eq!(games.each_ref().map(ending), [on_lichess, loss]);
        }
    }
}

#[test]
fn a_takeback_needs_two_plies_and_is_granted_by_asking_in_reply() {
    let answers = both("e4").map(|mut game| game.offer_takeback(White));
    assert_eq!(answers, [Err(ActionError::NothingToTakeBack), Ok(())]);
    let games = after("e4 e5 d4", |game| {
        game.offer_takeback(White).unwrap();
        _ = game.offer_takeback(Black);
    });
    assert_eq!(games.map(|game| game.history().len()), [2, 3]);
}

#[test]
fn a_takeback_gives_the_asker_no_thinking_time_back() {
    for moves in ["e4 e5 d4", "e4 e5 d4 d5"] {
        let games = after(moves, |game| {
            game.elapse(seconds(5)).unwrap();
            game.offer_takeback(White).unwrap();
            game.accept_takeback(Black).unwrap();
        });
        let expected = [[172, 180], [180, 180]].map(|both| both.map(seconds));
        assert_eq!(games.each_ref().map(times), expected);
    }
}

#[test]
fn a_move_that_ends_the_game_earns_no_increment() {
    let games = after("f3 e5 g4 Qh4", |_| ());
    assert_eq!(
        games.each_ref().map(|game| times(game)[1]),
        [170, 172].map(seconds)
    );
    for mut game in games {
        game.take_back_with_refund().unwrap();
        assert_eq!(times(&game), [172, 180].map(seconds));
    }
    let [unfinished, _] = both("f3 e5 g4");
    assert_eq!(times(&play(unfinished, "Qg5"))[1], seconds(182));
}

#[test]
fn an_exported_game_has_lichesss_rules_and_clock() {
    let (mut game, omissions) = convert(
        "[Site \"https://lichess.org/AbCd1234\"] [TimeControl \"0+2\"] [Termination \"Normal\"]
        1. f3 {[%clk 0:00:03]} e5 {[%clk 0:00:03]} 2. g4 {[%clk 0:00:04]} Qh4# {[%clk 0:00:02]} 0-1",
    );
    assert_eq!((*game.rules(), omissions), (Rules::LICHESS, vec![]));
    assert_eq!(times(&game), [4, 2].map(seconds));
    game.take_back().unwrap();
    assert_eq!(game.clock().unwrap().used(), seconds(1));
}

#[cfg(feature = "variant")]
mod variants {
    use skaki::{
        game::StartError,
        pgn::{GameTree, Judge},
        variant::{Position, Variant},
    };

    use super::*;
    use crate::game::{START, action::check_pgn};

    #[test]
    fn a_fortress_in_horde_is_a_draw() {
        let fen = "8/8/2pk4/2P5/2P5/8/8/8 b - - 0 1";
        let game = Game::from_lichess("horde", Some(fen), None).unwrap();
        assert_eq!(
            game.outcome().map(|it| it.reason()),
            Some(Reason::DeadPosition)
        );
        check_pgn(&game);
        assert!(!Game::from_position(*game.start(), Rules::FIDE).is_over());

        let tree: GameTree<Position> = format!("[Variant \"Horde\"] [FEN \"{fen}\"] 0-1")
            .parse()
            .unwrap();
        assert_eq!(Game::from_pgn(&tree).unwrap().0, game);
        assert_eq!(
            Judge::default().check_tree(&tree).unwrap().correction(),
            game.outcome()
        );
    }

    #[test]
    fn every_variant_key_starts_a_game() {
        for &variant in Variant::ALL {
            let usual = Game::from_position(Position::new(variant), Rules::LICHESS);
            for fen in [None, Some("startpos")] {
                assert_eq!(
                    Game::from_lichess(variant.lichess_key(), fen, None).as_ref(),
                    Ok(&usual)
                );
            }
        }
        for key in ["chess960", "fromPosition"] {
            let game = Game::from_lichess(key, Some(START), None).unwrap();
            assert_eq!(game.is_chess960(), key == "chess960");
            assert_eq!(
                Game::from_lichess(key, None, None),
                Err(StartError::MissingFen(key))
            );
        }
        assert_eq!(
            Game::from_lichess("shogi", None, None),
            Err(StartError::UnknownVariant("shogi".into()))
        );
    }
}
