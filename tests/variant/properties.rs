use proptest::{collection::vec, prelude::*, sample::select};
use skaki::variant::{Position, Variant};

use crate::{checks, common::seeded, scatter};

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
