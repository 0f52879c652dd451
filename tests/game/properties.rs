use proptest::prelude::*;
use skaki::{Game, PieceKind, Square, game::MoveError};

use crate::{
    common::{
        action::{Action, chosen},
        seeded,
    },
    random::{action, actions, any_game, fresh},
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
    fn a_move_and_its_takeback_change_nothing(game in any_game(), choice: u16, later in actions()) {
        let mut played = game.clone();
        if let Some(ply) = chosen(game.board(), choice).and_then(|mv| played.play(mv).ok()) {
            let moves = |action: &Action| matches!(action, Action::Play(_) | Action::Retreat | Action::ClaimByRetreat | Action::TakeBack);
            later.into_iter().filter(|action| !moves(action)).for_each(|action| _ = action.apply(&mut played));
            prop_assert_eq!(played.take_back(), Ok(ply));
        }
        prop_assert_eq!(played, game);
    }

    #[test]
    fn a_refused_action_changes_nothing(mut game in fresh(), actions in actions()) {
        for action in actions {
            let before = game.clone();
            prop_assert!(action.apply(&mut game) || game == before, "{action:?}");
        }
    }

    #[test]
    fn a_finished_game_accepts_nothing_but_a_takeback(mut game in any_game(), action in action()) {
        let outcome = game.outcome().unwrap_or_else(|| game.resign(game.turn()).unwrap());
        prop_assert!(game.legal_moves().is_empty() && game.claims().is_empty() && game.draw_offer().is_none());
        for mv in game.board().legal_moves() {
            let san = game.board().san(mv);
            let answers = [game.play(mv), game.play_san(san.as_str()), game.play_uci(&mv.to_string())];
            prop_assert_eq!(answers, [Err(MoveError::GameOver(outcome)); 3]);
        }
        prop_assert!(matches!(action, Action::TakeBack) || !action.apply(&mut game));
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
