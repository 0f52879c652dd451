//! Everything that can be done to a game, as data, for the property tests and the fuzzer.

use std::time::Duration;

use skaki::{Board, Color, Game, GameResult, Move};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Play(u16),
    /// Undoes the player's own last move with a new one, which is how positions come to repeat.
    Retreat,
    TakeBack,
    Elapse(Duration),
    AddTime(Color),
    Offer(Color),
    Accept(Color),
    Decline(Color),
    Claim(Color),
    ClaimByRetreat,
    Illegal(Color),
    Resign(Color),
    TimeOut(Color),
    Decide(GameResult),
}

impl Action {
    /// Gives whether the game accepted the action.
    pub(crate) fn apply(self, game: &mut Game) -> bool {
        match self {
            Self::Play(choice) => {
                chosen(game.board(), choice).is_some_and(|mv| game.play(mv).is_ok())
            }
            Self::Retreat => retreat(game).is_some_and(|mv| game.play(mv).is_ok()),
            Self::TakeBack => game.take_back().is_ok(),
            Self::Elapse(time) => game.elapse(time).is_ok(),
            Self::AddTime(player) => game.add_time(player, Duration::from_secs(15)).is_ok(),
            Self::Offer(player) => game.offer_draw(player).is_ok(),
            Self::Accept(player) => game.accept_draw(player).is_ok(),
            Self::Decline(player) => game.decline_draw(player).is_ok(),
            Self::Claim(player) => game.claim_draw(player).is_ok(),
            Self::ClaimByRetreat => {
                retreat(game).is_some_and(|mv| game.claim_draw_with(game.turn(), mv).is_ok())
            }
            Self::Illegal(player) => game.penalize_illegal_move(player).is_ok(),
            Self::Resign(player) => game.resign(player).is_ok(),
            Self::TimeOut(player) => game.time_out(player).is_ok(),
            Self::Decide(result) => game.decide(result).is_ok(),
        }
    }
}

pub(crate) fn chosen(board: &Board, choice: u16) -> Option<Move> {
    let moves = board.legal_moves();
    Some(moves[usize::from(choice).checked_rem(moves.len())?])
}

fn retreat(game: &Game) -> Option<Move> {
    let last = game.history().nth_back(1)?.mv();
    game.board().find_move(last.to(), last.from(), None).ok()
}
