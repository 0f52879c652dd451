use proptest::{collection::vec, prelude::*, sample::select};
use skaki::{
    CastlingTarget, Color, Playable, Square,
    variant::{Position, Variant},
};

use crate::{
    common::{boards::any_board, seeded},
    variant::{checks, scatter},
};

/// A start or scattered pieces, and then each position of a random game from there.
pub(crate) fn any_line(plies: usize) -> impl Strategy<Value = Vec<Position>> {
    let bytes = prop_oneof![1 => Just(Vec::new()), 4 => vec(any::<u8>(), 6..24), 3 => vec(any::<u8>(), 24..70)];
    let start = (select(Variant::ALL), bytes).prop_filter_map("unplayable", |(variant, bytes)| {
        scatter::from_bytes(variant, &bytes)
    });
    (start, vec(any::<usize>(), 0..plies)).prop_map(|(mut position, choices)| {
        let mut line = vec![position];
        line.extend(choices.into_iter().map_while(|choice| {
            let moves = position.legal_moves();
            position.play_unchecked(moves[choice.checked_rem(moves.len())?]);
            Some(position)
        }));
        line
    })
}

fn answers<P: Playable>(position: &P) -> String {
    let squares = position.occupied().into_iter().map(|square| {
        let destinations = position.destinations(square, CastlingTarget::Both);
        (destinations, position.attackers(square, position.turn()))
    });
    let moves = position
        .tactical_moves()
        .into_iter()
        .chain(position.quiet_moves());
    let moves = moves.map(|mv| {
        (
            mv.to_string(),
            position.is_irreversible(mv),
            position.piece_changes(mv),
        )
    });
    let pinned = Color::ALL.map(|color| position.pinned(color));
    format!(
        "{:?}",
        (
            position.status(),
            position.ply(),
            pinned,
            Vec::from_iter(squares),
            Vec::from_iter(moves)
        )
    )
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn moves_and_results_are_the_naive_ones(line in any_line(6)) {
        line.iter().for_each(checks::assert_follows_the_rules);
    }

    #[test]
    fn squares_and_foreign_moves_give_only_legal_moves(line in any_line(5)) {
        let last = line.last().unwrap();
        checks::assert_finds_only_legal_moves(&line[0]);
        checks::assert_finds_only_legal_moves(last);
        line.iter().for_each(|earlier| checks::assert_judges_foreign_moves(last, earlier));
    }

    #[test]
    fn the_facts_about_a_move_are_what_playing_it_shows(line in any_line(6)) {
        let position = line.last().unwrap();
        let (tactical, quiet) = (position.tactical_moves(), position.quiet_moves());
        prop_assert_eq!(tactical.len() + quiet.len(), position.count_legal_moves());
        for mv in position.legal_moves() {
            let (mut after, mut setup) = (*position, position.to_setup());
            after.play_unchecked(mv);
            let changes = position.piece_changes(mv);
            for &(square, piece) in changes.removed() {
                prop_assert_eq!(setup.remove(square), Some(piece));
            }
            for &(square, piece) in changes.added() {
                prop_assert_eq!(setup.put(square, piece), None);
            }
            prop_assert!(Square::ALL.iter().all(|&at| setup.piece_at(at) == after.piece_at(at)));
            let is_quiet = after.occupied().len() >= position.occupied().len() && mv.promotion().is_none();
            prop_assert_eq!((quiet.contains(&mv), tactical.contains(&mv)), (is_quiet, !is_quiet));
            if mv == position.legal_moves()[0] {
                prop_assert_eq!(position.find_move_to(&setup), Some(mv));
            }
        }
    }

    #[test]
    fn a_board_and_its_position_answer_alike(board in any_board()) {
        prop_assert_eq!(answers(&board), answers(&Position::from(board)));
    }

    #[test]
    fn notation_reads_back_and_the_hash_equals_a_fresh_one(line in any_line(60)) {
        checks::assert_reads_back(&line[0]);
        checks::assert_reads_back(line.last().unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn long_games_follow_the_naive_rules(line in any_line(150)) {
        line.iter().rev().step_by(5).for_each(checks::assert_follows_the_rules);
    }

    #[test]
    fn perft_is_the_sum_of_its_shares(line in any_line(4)) {
        let position = line.last().unwrap();
        prop_assume!(position.perft(2) < 3_000);
        prop_assert_eq!(position.perft(3), position.divide(3).map(|(_, count)| count).sum::<u64>());
        prop_assert_eq!(position.divide(0).count(), 0);
    }
}
