use std::time::Duration;

use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};
use skaki::{
    Board, Color, Game, GameResult, Outcome, Rules,
    game::{Clock, Ground, Reason, Scoresheet},
    winnability::Budget,
};

use crate::{
    common::{board, seeded},
    serde::{
        bytes, golden, golden_files,
        random::{actions, any_game, fresh, play},
        refusal, reloaded, survives,
    },
};

fn sample() -> Game {
    let mut game = Game::timed(
        board("4k3/8/8/8/8/8/8/4K2R w K - 3 40"),
        Rules::FIDE,
        Clock::new("60+1".parse().unwrap()),
    );
    game.elapse(Duration::from_millis(2500)).unwrap();
    game = play(game, "O-O");
    game.offer_draw(Color::White).unwrap();
    game.penalize_illegal_move(Color::Black).unwrap();
    // The golden files are from release 0.1.0, whose penalty was two minutes in blitz too.
    game.add_time(Color::White, Duration::from_secs(60))
        .unwrap();
    game.resign(Color::Black).unwrap();
    game
}

/// The game with one field of its JSON replaced.
fn tampered(game: &Game, pointer: &str, value: Value) -> Result<Game, String> {
    let mut form = serde_json::to_value(game).unwrap();
    *form.pointer_mut(pointer).unwrap() = value;
    serde_json::from_value(form).map_err(|error| error.to_string())
}

fn outcome(result: &str, reason: Value) -> Value {
    json!({"result": result, "reason": reason, "unproved": false})
}

#[test]
fn the_form_of_a_game_is_pinned() {
    golden_files(sample(), "game");
}

#[test]
fn only_what_is_new_makes_version_2() {
    let pgn = "[Variant \"Chess960\"] [FEN \"4k3/8/8/8/8/8/8/4K2R w K - 3 40\"] [TimeControl \"60\"] 40. O-O *";
    let (mut game, _) = Game::from_pgn(&pgn.parse().unwrap()).unwrap();
    game.offer_takeback(Color::White).unwrap();
    game.abort().unwrap();
    let form = serde_json::to_value(&game).unwrap();
    let extra = json!({"aborted": true, "chess960": true, "takeback_offer": "white", "unknown_times": [[0, "both"]]});
    assert_eq!((&form["version"], &form["extra"]), (&json!(2), &extra));
    let packed = bytes(&game);
    assert!(packed[0] == 2 && packed.ends_with(&[1, 1, 1, 1, 0, 1, 0, 2]));
    survives(&game);
    // What follows a game of either version is not taken for a part of it.
    survives(&(sample(), game.clone(), sample(), 7u8));

    for (pointer, value, cause) in [
        ("/version", json!(1), "version 1 has not"),
        ("/version", json!(3), "version 3"),
        (
            "/extra/takeback_offer",
            json!("black"),
            "takeback offer does not fit",
        ),
        ("/extra/unknown_times/0/0", json!(1), "clock does not fit"),
        (
            "/outcome",
            outcome("1-0", json!("decision")),
            "outcome does not fit",
        ),
    ] {
        let error = tampered(&game, pointer, value).unwrap_err();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}

#[test]
fn a_ground_and_draw_odds_are_pinned() {
    let mut game =
        Game::from_position(Board::START, Rules::FIDE.with_draw_odds(Some(Color::Black)));
    golden(
        game.decide_on(GameResult::Draw, Ground::Length).unwrap(),
        r#"{"result":"0-1 draw-odds","reason":{"ground":"length"},"unproved":false}"#,
        "04 0c05 00",
    );
    assert!(tampered(&game, "/rules", json!("fide")).is_err());
    assert!(tampered(&game, "/outcome/result", json!("1/2-1/2")).is_err());
}

#[test]
fn a_stored_budget_buys_no_more_than_the_default_until_it_is_trusted() {
    let rules = Rules::FIDE.with_budget(Budget::from_nodes(2_000_000_000));
    for loaded in reloaded(&rules) {
        assert_eq!(
            (loaded.budget(), loaded.with_trusted_budget()),
            (Budget::DEFAULT, rules)
        );
        assert_eq!(bytes(&loaded), bytes(&rules));
    }
    for mut game in reloaded(&Game::from_position(Board::START, rules)) {
        assert_eq!(game.rules().budget(), Budget::DEFAULT);
        game.trust_budget();
        assert_eq!(*game.rules(), rules);
    }
    for sheet in reloaded(&Scoresheet::from_position(Board::START, rules)) {
        assert_eq!(sheet.rules().budget(), Budget::DEFAULT);
    }
}

#[test]
fn the_released_names_still_mean_standard_chess() {
    let form = serde_json::to_value(sample()).unwrap();
    assert_eq!(Game::deserialize(form).unwrap().history().len(), 1);
}

/// At a cost of moves times periods, this would take minutes.
#[test]
fn a_control_with_a_period_for_each_move_is_stored_and_read() {
    const PLIES: usize = 20_000;
    let clock = Clock::new(["1/60"; PLIES].join(":").parse().unwrap());
    let rules = "lichess,repetition=never,fifty-moves=never"
        .parse()
        .unwrap();
    let game = play(
        Game::timed(Board::START, rules, clock),
        &"Nf3 Nf6 Ng1 Ng8 ".repeat(PLIES / 4),
    );
    survives(&game);
    assert!(Game::from_pgn(&game.to_pgn()) == Ok((game, vec![])));
}

#[test]
fn the_forms_of_a_scoresheet_and_a_ply_are_pinned() {
    let game = sample();
    let ply = game.history().next().unwrap();
    let mut sheet = Scoresheet::from_position(*game.start(), Rules::FIDE);
    sheet.play(ply.mv()).unwrap();
    golden_files(sheet, "scoresheet");
    golden_files(ply, "ply");
}

#[test]
fn tampering_is_refused_with_its_cause() {
    for (pointer, value, cause) in [
        ("/version", json!(2), "version 2"),
        ("/rules", json!("shogi"), "unknown rules"),
        (
            "/start",
            json!("8/8/8/8/8/8/8/4K2R w K - 3 40"),
            "black has no king",
        ),
        (
            "/moves/0",
            json!("e1e3"),
            "ply 1, e1e3: a king does not move",
        ),
        ("/moves/0", json!("h1h2"), "do not lead to the stored board"),
        ("/moves", json!([]), "do not lead to the stored board"),
        ("/clock", json!(null), "the clock does not fit"),
        ("/clock/running", json!("white"), "the clock does not fit"),
        ("/clock/presses", json!(0), "the clock does not fit"),
        ("/clock/reading/2", json!("60"), "the outcome does not fit"),
        ("/readings", json!([]), "the clock does not fit"),
        ("/readings/0/2", json!("60"), "the clock does not fit"),
        ("/offers/0/0", json!(2), "the offers do not fit"),
        (
            "/offers",
            json!([[1, "white"], [1, "black"]]),
            "the offers do not fit",
        ),
        (
            "/illegal_moves",
            json!([[0, "black"], [0, "black"]]),
            "the illegal moves do not fit",
        ),
        (
            "/illegal_moves",
            json!([[0, "black"], [1, "black"]]),
            "the outcome does not fit",
        ),
        ("/outcome/result", json!("0-1"), "does not fit its reason"),
        (
            "/outcome",
            outcome("1-0", json!("checkmate")),
            "the outcome does not fit",
        ),
        (
            "/outcome",
            outcome("1/2-1/2", json!("threefold")),
            "the outcome does not fit",
        ),
        (
            "/outcome",
            outcome("0-1", json!({"timeout": "white"})),
            "the outcome does not fit",
        ),
        (
            "/outcome",
            outcome("1-0", json!({"illegal": "black"})),
            "the outcome does not fit",
        ),
    ] {
        let error = tampered(&sample(), pointer, value).unwrap_err();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
    assert!(
        refusal::<Outcome>(r#"{"result":"1/2-1/2","reason":"fifty","unproved":true}"#)
            .contains("does not fit")
    );
}

#[test]
fn an_ending_cannot_be_removed_changed_or_played_past() {
    let mate = play(Game::new(), "f3 e5 g4 Qh4");
    for other in [
        json!(null),
        outcome("1-0", json!("checkmate")),
        outcome("1/2-1/2", json!("dead")),
        outcome("1-0", json!("decision")),
    ] {
        assert!(tampered(&mate, "/outcome", other).is_err());
    }
    let repeated = play(
        Game::from_position(Board::default(), Rules::HOME),
        &"Nf3 Nf6 Ng1 Ng8 ".repeat(5),
    );
    assert!(
        tampered(&repeated, "/rules", json!("fide"))
            .unwrap_err()
            .contains("ply 17, g1f3: the game is over")
    );
    let en_passant = play(Game::new(), "e4 a6 e5 d5 exd6");
    assert!(
        tampered(&en_passant, "/rules", json!("home"))
            .unwrap_err()
            .contains("no en passant")
    );
}

#[test]
fn every_field_that_cannot_be_none_is_required_and_no_other_is_allowed() {
    let Value::Object(form) = serde_json::to_value(Game::new()).unwrap() else {
        panic!("a game is an object")
    };
    for name in form.keys() {
        let mut short = form.clone();
        short.remove(name);
        if ["clock", "outcome"].contains(&name.as_str()) {
            assert_eq!(serde_json::from_value(short.into()).ok(), Some(Game::new()));
        } else {
            assert!(refusal::<Game>(&crate::serde::json(&short)).contains(name));
        }
    }
    assert!(
        refusal::<Game>(&crate::serde::json(&form).replacen('{', r#"{"winner":1,"#, 1))
            .contains("winner")
    );
}

/// A game saved by a release whose analysis is weaker or stronger than this one's must still open.
#[test]
fn loading_does_not_run_the_analysis_again() {
    let overlooked = play(
        Game::from_position(
            board("4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 1"),
            Rules::LICHESS,
        ),
        "h4 Kd8",
    );
    assert_eq!(
        tampered(&overlooked, "/rules", json!("fide"))
            .unwrap()
            .outcome(),
        None
    );
    let foreseen = tampered(&Game::new(), "/outcome", outcome("1/2-1/2", json!("dead"))).unwrap();
    assert_eq!(
        foreseen.outcome().map(Outcome::reason),
        Some(Reason::DeadPosition)
    );
    assert!(
        tampered(&overlooked, "/outcome", outcome("1/2-1/2", json!("dead"))).is_err(),
        "material needs no analysis"
    );
}

#[test]
fn a_truncated_game_is_an_error() {
    let (text, packed) = (crate::serde::json(&sample()), bytes(&sample()));
    assert!((0..text.len()).all(|cut| serde_json::from_str::<Game>(&text[..cut]).is_err()));
    assert!((0..packed.len()).all(|cut| postcard::from_bytes::<Game>(&packed[..cut]).is_err()));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_game_survives_after_each_action_and_goes_on_alike(mut game in fresh(), actions in actions()) {
        for action in actions {
            let copies = reloaded(&game);
            let accepted = action.apply(&mut game);
            for mut copy in copies {
                prop_assert_eq!((action.apply(&mut copy), &copy), (accepted, &game));
            }
        }
        survives(&game);
        game.history().for_each(|ply| survives(&ply));
    }

    #[test]
    fn damaged_bytes_are_refused_or_make_a_sound_game(game in any_game(), damage: [(Index, u8); 24]) {
        for (place, byte) in damage {
            let mut damaged = bytes(&game);
            *place.get_mut(&mut damaged) = byte;
            if let Ok(mut other) = postcard::from_bytes::<Game>(&damaged) {
                prop_assert_eq!(Board::try_from(other.board().to_setup()), Ok(*other.board()));
                while other.take_back().is_ok() {
                    survives(&other);
                }
            }
        }
    }
}

#[cfg(feature = "variant")]
mod variants {
    use skaki::variant::{Position, Variant};

    use super::*;

    #[test]
    fn the_form_is_pinned() {
        let start = Position::from_fen(Variant::Crazyhouse, "k7/8/1K6/8/8/8/8/8[R] w - - 0 1");
        let game = play(
            Game::from_position(start.unwrap(), Rules::LICHESS),
            "R@h1 Kb8",
        );
        assert_eq!(
            serde_json::to_value(&game).unwrap()["moves"],
            json!(["R@h1", "a8b8"])
        );
        assert!(
            bytes(&game)
                .windows(10)
                .any(|part| part == b"\x09R@h1 a8b8")
        );
        assert!(serde_json::from_str::<Game>(&crate::serde::json(&game)).is_err());

        survives(&game.history().next().unwrap().san());

        let atomic = Game::from_position(Position::new(Variant::Atomic), Rules::LICHESS);
        golden(
            play(atomic, "Nf3 a6 Ne5 a5 Nxf7").outcome().unwrap(),
            r#"{"result":"1-0","reason":{"variant":"king-exploded"},"unproved":false}"#,
            "00 0d00 00",
        );
    }

    #[test]
    fn the_json_of_a_standard_game_opens_as_either_type() {
        let game = play(Game::new(), "e4 a6 e5 d5");
        let twin = play(
            Game::from_position(Position::default(), Rules::FIDE),
            "e4 a6 e5 d5",
        );
        for text in [crate::serde::json(&game), crate::serde::json(&twin)] {
            assert_eq!(serde_json::from_str::<Game>(&text).unwrap(), game);
            assert_eq!(serde_json::from_str::<Game<Position>>(&text).unwrap(), twin);
        }
    }

    proptest! {
        #![proptest_config(seeded(4))]

        #[test]
        fn a_game_of_every_variant_under_every_preset_returns_whole(
            choices in prop::collection::vec(any::<u16>(), 150),
            clock in crate::serde::random::clock(),
        ) {
            use crate::serde::{action::Action, random::{PRESETS, begin}};
            for &variant in Variant::ALL {
                for rules in PRESETS.into_iter().chain([Rules::CHESS_COM, Rules::US_CHESS]) {
                    let mut game = begin(Position::new(variant), rules, clock.clone());
                    for &choice in &choices {
                        Action::Elapse(std::time::Duration::from_millis(u64::from(choice % 300))).apply(&mut game);
                        Action::Play(choice).apply(&mut game);
                    }
                    survives(&game);
                    let tree = game.to_pgn().to_string().parse().unwrap();
                    prop_assert_eq!(Game::from_pgn(&tree), Ok((game, vec![])));
                }
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_game_survives(mut game in crate::serde::random::fresh_variant(), actions in actions()) {
            actions.into_iter().for_each(|action| _ = action.apply(&mut game));
            survives(&game);
            let mut sheet = Scoresheet::from_position(*game.start(), *game.rules());
            for ply in game.history() {
                survives(&ply);
                survives(&ply.san());
                sheet.play(ply.mv()).unwrap();
            }
            survives(&sheet);
        }
    }
}
