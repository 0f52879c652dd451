//! The tables of endings and repetitions in `tests/data`.

use skaki::Rules;

use crate::{
    common::{data, table},
    game::game,
};

#[test]
fn every_row_of_the_endings_table() {
    for row in table(&data("endings/endings.tsv")) {
        let mut game = game(Rules::FIDE, &row[1], "");
        for uci in row[2].split_whitespace() {
            game.play_uci(uci).unwrap();
        }
        let (result, reason) = game.outcome().map_or(("*", "none"), |outcome| {
            (outcome.result().as_str(), outcome.reason().name())
        });
        assert_eq!(
            [result, reason, &game.claims().to_string()],
            row[3..],
            "{}",
            row[0]
        );
    }
}

#[test]
fn every_row_of_the_repetition_table() {
    for row in table(&data("wild/repetition.tsv")) {
        assert_eq!(
            game(Rules::FIDE, &row[1], &row[2])
                .repetitions()
                .to_string(),
            row[3],
            "{}",
            row[0]
        );
    }
}
