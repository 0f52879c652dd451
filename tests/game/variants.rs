//! Games of the variants: their endings, draws and timeouts.

use proptest::prelude::*;
use skaki::{
    Color::{Black, White},
    Game,
    GameResult::{self, BlackWins, Draw, WhiteWins},
    Rules,
    game::{Claims, Reason},
    pgn::{GameTree, Reader},
    variant::{Ending, Position, Variant, Variant::*},
};

use crate::{
    common::{seeded, shared, table},
    game::{
        action::check_pgn,
        random::{actions, fresh, fresh_variant, play},
    },
};

const LOCKED: &str = "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w - - 0 1";

#[track_caller]
fn game(variant: Variant, rules: Rules, fen: &str, moves: &str) -> Game<Position> {
    let start = Position::from_fen(variant, fen).unwrap();
    play(Game::from_position(start, rules), moves)
}

fn ending(game: &Game<Position>) -> Option<(GameResult, Reason)> {
    game.outcome().map(|it| (it.result(), it.reason()))
}

#[test]
fn each_ending_has_its_reason_and_survives_pgn() {
    use Ending::*;
    for (variant, fen, moves, result, own) in [
        (
            Atomic,
            "4k3/4p3/8/8/8/8/8/K3R3 w - - 0 1",
            "Rxe7",
            WhiteWins,
            KingExploded,
        ),
        (
            Antichess,
            "8/8/8/8/8/8/p7/R7 w - - 0 1",
            "Rxa2",
            BlackWins,
            NoPieces,
        ),
        (
            Antichess,
            "8/8/8/p7/8/P7/8/8 w - - 0 1",
            "a4",
            BlackWins,
            NoMoves,
        ),
        (
            ThreeCheck,
            "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1",
            "Ra8",
            WhiteWins,
            ThirdCheck,
        ),
        (
            KingOfTheHill,
            "4k3/8/8/8/8/4K3/8/8 w - - 0 1",
            "Ke4",
            WhiteWins,
            KingOnHill,
        ),
        (
            Horde,
            "4k3/4P3/8/8/8/8/8/8 b - - 0 1",
            "Kxe7",
            BlackWins,
            HordeCaptured,
        ),
        (
            RacingKings,
            "8/K7/8/7k/8/8/8/8 w - - 0 1",
            "Ka8",
            WhiteWins,
            RaceWon,
        ),
        (
            RacingKings,
            "8/K6k/8/8/8/8/8/8 w - - 0 1",
            "Ka8 Kh8",
            Draw,
            RaceTied,
        ),
    ] {
        let game = game(variant, Rules::LICHESS, fen, moves);
        assert_eq!(ending(&game), Some((result, Reason::Variant(own))));
        assert_eq!(Reason::Variant(own).name(), "variant");
        assert!(!game.to_pgn().to_string().contains("Skaki"));
        check_pgn(&game);
    }
}

#[test]
fn the_analysis_of_standard_chess_is_never_applied() {
    let dead = Some((Draw, Reason::DeadPosition));
    assert_eq!(ending(&game(Standard, Rules::FIDE, LOCKED, "")), dead);
    for variant in [Crazyhouse, ThreeCheck, KingOfTheHill] {
        for rules in [Rules::FIDE, Rules::CHESS_COM, Rules::US_CHESS] {
            let mut game = game(variant, rules, LOCKED, "Kd2");
            assert_eq!(game.time_out(White).unwrap().result(), BlackWins);
        }
    }
}

#[test]
fn material_draws_and_timeouts_go_by_the_variant() {
    for (variant, is_drawn, knight_wins, king_wins) in [
        (Standard, true, false, false),
        (Crazyhouse, false, true, true),
        (KingOfTheHill, false, true, true),
        (ThreeCheck, true, true, false),
    ] {
        let bare = game(variant, Rules::LICHESS, "4k3/8/8/8/8/8/8/4K3 w - - 0 1", "");
        assert_eq!(bare.is_over(), is_drawn, "{variant}");
        for (fen, wins) in [
            ("3qk3/8/8/8/8/8/8/1N2K3", knight_wins),
            ("3qk3/8/8/8/8/8/8/4K3", king_wins),
        ] {
            let mut game = game(variant, Rules::LICHESS, &format!("{fen} b - - 0 1"), "");
            assert_eq!(
                game.time_out(Black).unwrap().winner().is_some(),
                wins,
                "{variant} {fen}"
            );
        }
    }
}

#[test]
fn in_crazyhouse_positions_recur_across_captures_and_no_count_draws() {
    let cycle = "N@d7 Kxd7 Kd1 N@d2 Kxd2 Ke8 Ke1 Kd8 Ke2 Ke7 Kd1 Kd8 Ke1 Ke8 ";
    let after = |cycles| {
        let fen = "4k3/8/8/8/8/8/8/4K3[N] w - - 140 90";
        game(Crazyhouse, Rules::LICHESS, fen, &cycle.repeat(cycles))
    };
    assert_eq!((after(0).outcome(), after(1).repetitions()), (None, 2));
    assert_eq!(after(2).claims(), Claims::THREEFOLD);
}

#[test]
fn a_variant_is_chess960_by_its_castling_rights() {
    let fen = "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1[] w GBgb - 0 1";
    let game = game(Crazyhouse, Rules::LICHESS, fen, "a3");
    assert!(game.is_chess960());
    check_pgn(&game);
    for &variant in Variant::ALL {
        assert!(!Game::from_position(Position::new(variant), Rules::LICHESS).is_chess960());
    }
}

#[test]
fn checks_given_tell_positions_apart() {
    let game = game(
        ThreeCheck,
        Rules::LICHESS,
        "4k3/8/8/8/8/8/8/R3K3 w - - 0 1",
        "Ra8 Ke7 Ra1 Ke8",
    );
    assert_eq!(game.repetitions(), 1);
}

#[test]
#[ignore = "reads ../shared"]
fn the_sample_games_end_as_expected_and_come_back_from_pgn() {
    for variant in &Variant::ALL[1..] {
        let path = |ending| shared(&format!("variants/{}.{ending}", variant.name()));
        let (text, rows) = (std::fs::read(path("pgn")).unwrap(), table(&path("expect")));
        let trees: Vec<GameTree<Position>> =
            Reader::new().variants().games(&text).flatten().collect();
        assert_eq!(trees.len(), rows.len());
        for (tree, row) in trees.iter().zip(rows) {
            let (game, omissions) = Game::from_pgn(tree).unwrap();
            let result = game.outcome().map_or("*", |it| it.result().as_str());
            assert_eq!(omissions, [], "{tree}");
            assert_eq!(game.history().len().to_string(), row[1]);
            assert!(
                result == row[3] || row[3] == "*" && tree.result().is_some(),
                "{tree}"
            );
            check_pgn(&game);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_actions_keep_a_game_sound_and_it_resumes(mut game in fresh_variant(), actions in actions()) {
        actions.into_iter().for_each(|action| action.apply_and_check(&mut game));
        check_pgn(&game);
    }

    #[test]
    fn a_position_of_standard_chess_is_judged_as_a_board_is(mut game in fresh(), actions in actions()) {
        let mut twin = crate::game::random::begin(Position::from(*game.start()), *game.rules(), game.clock().cloned());
        if game.is_chess960() {
            twin = twin.with_chess960();
        }
        for action in actions {
            prop_assert_eq!(action.apply(&mut twin), action.apply(&mut game));
            prop_assert_eq!((twin.outcome(), twin.claims()), (game.outcome(), game.claims()));
        }
        prop_assert_eq!(twin.to_pgn().to_string(), game.to_pgn().to_string());
    }
}

#[test]
fn antichess_without_en_passant_is_saved_whole() {
    let clock = skaki::game::Clock::new("60+1".parse().unwrap());
    for clock in [None, Some(clock)] {
        let game =
            crate::game::random::begin(Position::new(Variant::Antichess), Rules::HOME, clock);
        let mut game = play(game, "e4 h6 e5 d5 a3");
        let _ = game.elapse(crate::game::seconds(3));
        game = play(game, "a6");
        assert!(
            game.to_pgn()
                .tags()
                .get("SkakiMoves")
                .unwrap()
                .starts_with("a2a3")
        );
        crate::game::action::check_pgn(&game);
        while let Some(&mv) = game.legal_moves().first() {
            game.play(mv).unwrap();
        }
        assert_eq!(
            Game::from_pgn(&game.to_pgn().to_string().parse().unwrap()),
            Ok((game, vec![]))
        );
    }
}
