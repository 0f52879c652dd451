//! Games: endings, rule sets, claims, offers, clocks, and PGN.

pub(crate) mod action;
mod actions;
mod clocks;
mod endings;
mod home;
mod lichess;
mod pgn;
mod pgn_edits;
mod properties;
pub(crate) mod random;
mod rule_sets;
mod rules;
mod rulings;
mod server_clocks;
mod server_endings;
mod tables;
#[cfg(feature = "variant")]
mod variants;

use std::time::Duration;

use skaki::{
    Board, Color, Game, GameResult, Rules,
    game::{Clock, Reason},
};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// White has a queen, and Black a bare king.
const QUEEN_UP: &str = "4k3/8/8/8/8/8/8/3QK3 w - - 0 1";
const KNIGHTS_OUT_AND_BACK: &str = "Nf3 Nf6 Ng1 Ng8 ";

#[track_caller]
fn game(rules: Rules, fen: &str, moves: &str) -> Game {
    random::play(Game::from_position(crate::common::board(fen), rules), moves)
}

fn timed(control: &str) -> Game {
    Game::timed(
        Board::default(),
        Rules::FIDE,
        Clock::new(control.parse().unwrap()),
    )
}

fn times(game: &Game) -> [Duration; 2] {
    Color::ALL.map(|player| game.clock().unwrap().remaining(player))
}

fn ending(game: &Game) -> Option<(GameResult, Reason)> {
    game.outcome()
        .map(|outcome| (outcome.result(), outcome.reason()))
}

const fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}
