use std::time::Duration;

use proptest::prelude::*;
use skaki::{Color, Game, PieceKind, Square, game::MoveError};

use crate::{
    common::seeded,
    game::{
        action::{Action, chosen, drop_takeback_offer},
        random::{action, actions, any_game, fresh},
    },
};

/// The plies since progress, counted one by one.
fn quiet_plies(game: &Game) -> u32 {
    game.history()
        .fold(game.start().halfmove_clock(), |count, ply| {
            let pawn_resets =
                game.rules().pawn_resets_count() && ply.mv().piece_kind() == PieceKind::Pawn;
            if pawn_resets || ply.captured().is_some() {
                0
            } else {
                count + 1
            }
        })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_move_and_its_takeback_change_nothing(mut game in any_game(), choice: u16, later in actions()) {
        drop_takeback_offer(&mut game);
        let mut played = game.clone();
        if let Some(ply) = chosen(game.board(), choice).and_then(|mv| played.play(mv).ok()) {
            let grants_by_asking = game.rules().lichess_conventions();
            let moves = |action: &Action| action.is_takeback() || grants_by_asking && matches!(action, Action::OfferTakeback(_)) || matches!(action, Action::Play(_) | Action::Retreat | Action::ClaimByRetreat | Action::AcceptTakeback(_));
            let lasts = |action: &Action| matches!(action, Action::Pause | Action::Resume | Action::Berserk(_));
            later.into_iter().filter(|action| !moves(action) && !lasts(action)).for_each(|action| _ = action.apply(&mut played));
            prop_assert_eq!(played.take_back(), Ok(ply));
        }
        prop_assert_eq!(played, game);
    }

    #[test]
    fn a_refused_action_changes_nothing_and_any_other_keeps_the_game_sound(mut game in fresh(), actions in actions()) {
        actions.into_iter().for_each(|action| action.apply_and_check(&mut game));
    }

    #[test]
    fn a_refund_keeps_only_the_gifts(mut game in any_game(), choice: u16, thought in 0..9_000u64, gift in 0..99u64) {
        // A refund goes back to the turn's beginning.
        let _ = game.resume();
        let _ = game.elapse_with_lag(Duration::ZERO, Duration::MAX);
        drop_takeback_offer(&mut game);
        let (mut played, thought, gift) = (game.clone(), Duration::from_millis(thought), Duration::from_secs(gift));
        if played.elapse(thought) == Ok(None) && Action::Play(choice).apply(&mut played) && played.add_time(Color::Black, gift).is_ok() {
            played.elapse(thought).unwrap();
            played.take_back_with_refund().unwrap();
            game.add_time(Color::Black, gift).unwrap();
            prop_assert_eq!(played, game);
        }
    }

    #[test]
    fn a_finished_game_accepts_nothing_but_a_takeback(mut game in any_game(), action in action()) {
        let _ = game.resign(game.turn());
        let refusal = game.outcome().map_or(MoveError::Aborted, MoveError::GameOver);
        prop_assert!(game.legal_moves().is_empty() && game.claims().is_empty() && game.draw_offer().or(game.takeback_offer()).is_none());
        for mv in game.board().legal_moves() {
            let san = game.board().san(mv);
            let answers = [game.play(mv), game.play_san(san.as_str()), game.play_uci(&mv.to_string())];
            prop_assert_eq!(answers, [Err(refusal); 3]);
        }
        prop_assert!(action.is_takeback() || !action.apply(&mut game));
    }

    #[test]
    fn the_counts_equal_a_plain_recount(game in any_game()) {
        let earlier = game.history().filter(|ply| ply.before().same_position(game.board())).count();
        prop_assert_eq!(game.repetitions() as usize, earlier + 1);
        prop_assert_eq!(game.quiet_plies(), quiet_plies(&game));
    }

    #[test]
    fn a_declared_move_gives_the_claims_that_playing_it_would(game in any_game()) {
        for mv in game.legal_moves() {
            let mut played = game.clone();
            played.play(mv).unwrap();
            prop_assert!(played.outcome().is_some() || game.claims_after(mv) == Ok(played.claims()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn squares_are_refused_exactly_when_no_legal_move_joins_them(game in any_game()) {
        let mut found = Vec::new();
        for (from, to) in Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| (from, to))) {
            let promotions = PieceKind::ALL.map(Some).into_iter().chain([None]);
            found.extend(promotions.filter_map(|promotion| game.find_move(from, to, promotion).ok()));
        }
        let mut legal = game.legal_moves().to_vec();
        legal.sort();
        found.sort();
        found.dedup();
        prop_assert_eq!(found, legal);
    }
}
