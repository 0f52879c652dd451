//! Games and PGN of the variants, as a user meets them.

use proptest::prelude::*;
use skaki::{
    Color, Game, GameResult, Rules,
    game::Reason,
    pgn::{self, ErrorKind, Reader},
    variant::{
        Ending, Position,
        Variant::{self, *},
    },
};

use crate::{
    common::seeded,
    variant::{position, properties::any_line},
};

fn game(start: Position, moves: &str) -> Game<Position> {
    let mut game = Game::from_position(start, Rules::LICHESS);
    for san in moves.split_whitespace() {
        game.play_san(san)
            .unwrap_or_else(|error| panic!("{san}: {error}"));
    }
    game
}

/// The game through these positions, as far as the rules let it go.
pub(crate) fn game_along(line: &[Position]) -> Game<Position> {
    let mut game = game(line[0], "");
    for next in &line[1..] {
        let leads_there = |&mv: &_| {
            let mut position = *game.board();
            position.play(mv).is_ok() && position == *next
        };
        if let Some(mv) = game.legal_moves().into_iter().find(leads_there) {
            game.play(mv).unwrap();
        }
    }
    game
}

fn reason(game: &Game<Position>) -> Option<Reason> {
    game.outcome().map(|outcome| outcome.reason())
}

#[test]
fn checkmate_is_named_before_the_variants_ending() {
    let start = position(ThreeCheck, "k7/8/1K6/8/8/8/8/7R w - - 1+3");
    assert_eq!(reason(&game(start, "Rh8")), Some(Reason::Checkmate));
    assert_eq!(
        reason(&game(start, "Ra1")),
        Some(Reason::Variant(Ending::ThirdCheck))
    );
}

#[test]
fn crazyhouse_repeats_across_captures_and_has_no_move_limit() {
    let start = position(Crazyhouse, "4k3/8/8/8/8/8/8/4K3[Nn] w - - 400 300");
    let cycle = "N@e7 N@e2 Kxe2 Kxe7 Ke1 Ke8 ";
    let thrice = game(start, &cycle.repeat(2));
    assert_eq!((thrice.repetitions(), reason(&thrice)), (3, None));
    let again = cycle.repeat(4);
    assert_eq!(
        reason(&game(start, &again)),
        Some(Reason::FivefoldRepetition)
    );
}

#[test]
fn a_check_given_makes_a_new_position() {
    let start = position(ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - 3+3");
    assert_eq!(game(start, "Ra8 Ke7 Ra1 Ke8").repetitions(), 1);
}

#[test]
fn the_standard_analysis_is_never_applied() {
    // Dead in standard chess, but here a king can still walk to the hill.
    let start = position(KingOfTheHill, "4k3/8/1p4p1/pP4Pp/P6P/8/8/4K3 w");
    for start in [start, position(KingOfTheHill, "4k3/8/8/8/8/8/8/4K3 w")] {
        let mut game = Game::from_position(start, Rules::FIDE);
        assert_eq!(
            game.time_out(Color::White).unwrap().result(),
            GameResult::BlackWins
        );
    }
    let mut bare = game(position(Atomic, "4k3/8/8/8/8/8/8/3QK3 w"), "");
    assert_eq!(
        bare.time_out(Color::White).unwrap().result(),
        GameResult::Draw
    );
}

#[test]
fn a_mixed_file_takes_one_code_path() {
    let text = "[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. @e4 (3. P@c4) *\n\n\
        [Event \"Plain\"]\n\n1. e4 *\n\n\
        [Variant \"Racing Kings\"]\n\n1. Ne1c2 *\n\n\
        [Variant \"suicide\"]\n\n1. e3 *\n";
    let read = Vec::from_iter(Reader::new().variants().games(text).map(|game| {
        game.map(|game| game.end().board().variant())
            .map_err(|broken| broken.error().kind().clone())
    }));
    assert_eq!(
        read,
        [
            Ok(Crazyhouse),
            Ok(Variant::Standard),
            Ok(RacingKings),
            Err(ErrorKind::UnsupportedVariant)
        ]
    );
    assert_eq!(pgn::games(text).filter(Result::is_ok).count(), 1);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn games_survive_pgn_and_takebacks(line in any_line(40)) {
        let mut game = game_along(&line);
        let text = game.to_pgn().to_string();
        let tree = Reader::new().strict().variants().games(&text).next().unwrap().expect(&text);
        prop_assert_eq!(&tree, &game.to_pgn());
        prop_assert_eq!(&Game::from_pgn(&tree).unwrap().0, &game);
        while game.take_back().is_ok() {}
        prop_assert_eq!(game.board(), &line[0]);
    }
}
