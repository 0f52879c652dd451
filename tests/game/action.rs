//! Everything that can be done to a game, as data, and what must hold whatever is done. The property
//! tests and the fuzzer share it.

#![allow(dead_code, reason = "each user takes a part")]

use std::time::Duration;

use skaki::{
    Color, Game, GameResult, Playable,
    game::Ground,
    pgn::{Extras, GameTree},
};

pub(crate) const RESULTS: [GameResult; 3] = [
    GameResult::WhiteWins,
    GameResult::BlackWins,
    GameResult::Draw,
];
pub(crate) const GROUNDS: [Ground; 7] = [
    Ground::Abandonment,
    Ground::Infraction,
    Ground::Emergency,
    Ground::Death,
    Ground::Score,
    Ground::Length,
    Ground::Tablebase,
];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Play(u16),
    /// Undoes the player's own last move with a new one, which is how positions come to repeat.
    Retreat,
    TakeBack,
    TakeBackWithRefund,
    OfferTakeback(Color),
    AcceptTakeback(Color),
    DeclineTakeback(Color),
    Elapse(Duration),
    ElapseWithLag(Duration, Duration),
    AddTime(Color),
    SetTime(Color, Duration),
    Pause,
    Resume,
    Berserk(Color),
    Offer(Color),
    Accept(Color),
    Decline(Color),
    Claim(Color),
    ClaimByRetreat,
    Illegal(Color),
    Resign(Color),
    TimeOut(Color),
    Decide(GameResult),
    DecideOn(GameResult, Ground),
    Abort,
}

impl Action {
    /// Gives whether the game accepted the action.
    pub(crate) fn apply<P: Playable>(self, game: &mut Game<P>) -> bool {
        match self {
            Self::Play(choice) => {
                chosen(game.board(), choice).is_some_and(|mv| game.play(mv).is_ok())
            }
            Self::Retreat => retreat(game).is_some_and(|mv| game.play(mv).is_ok()),
            Self::TakeBack => game.take_back().is_ok(),
            Self::TakeBackWithRefund => game.take_back_with_refund().is_ok(),
            Self::OfferTakeback(player) => game.offer_takeback(player).is_ok(),
            Self::AcceptTakeback(player) => game.accept_takeback(player).is_ok(),
            Self::DeclineTakeback(player) => game.decline_takeback(player).is_ok(),
            Self::Elapse(time) => game.elapse(time).is_ok(),
            Self::ElapseWithLag(time, lag) => game.elapse_with_lag(time, lag).is_ok(),
            Self::AddTime(player) => game.add_time(player, Duration::from_secs(15)).is_ok(),
            Self::SetTime(player, time) => game.set_time(player, time).is_ok(),
            Self::Pause => game.pause().is_ok(),
            Self::Resume => game.resume().is_ok(),
            Self::Berserk(player) => game.berserk(player).is_ok(),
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
            Self::DecideOn(result, ground) => game.decide_on(result, ground).is_ok(),
            Self::Abort => game.abort().is_ok(),
        }
    }

    /// Whether even a finished game accepts it.
    pub(crate) fn is_takeback(self) -> bool {
        matches!(self, Self::TakeBack | Self::TakeBackWithRefund)
    }

    /// Applies the action, and checks what every action must keep to.
    pub(crate) fn apply_and_check<P: Playable>(self, game: &mut Game<P>) {
        let mut before = game.clone();
        if !self.apply(game) {
            return assert_eq!(*game, before, "{self:?} was refused");
        }
        assert!(!before.is_over() || self.is_takeback());
        if let (Self::SetTime(player, time), Some(clock)) = (self, game.clock()) {
            assert_eq!(clock.remaining(player), time);
        }
        if game.history().len() > before.history().len() {
            let mut undone = game.clone();
            undone.take_back().expect("a move was just made");
            drop_takeback_offer(&mut before);
            assert_eq!(undone, before);
        }
        let hash = game.board().position_hash();
        let earlier = game
            .history()
            .filter(|ply| ply.before().position_hash() == hash);
        assert_eq!(game.repetitions() as usize, earlier.count() + 1);
    }
}

/// A move ends any takeback offer for good.
pub(crate) fn drop_takeback_offer<P: Playable>(game: &mut Game<P>) {
    if let Some(asker) = game.takeback_offer() {
        game.decline_takeback(!asker).expect("the offer stands");
    }
}

/// Checks that the game's PGN gives it back as it stands, with or without the moves' times.
pub(crate) fn check_pgn<P: Playable>(game: &Game<P>) {
    for left_out in LEFT_OUT {
        check_pgn_without(game, left_out);
    }
}

pub(crate) const LEFT_OUT: [Extras; 3] = [Extras::empty(), Extras::ELAPSED, Extras::CLOCK];

pub(crate) fn check_pgn_without<P: Playable>(game: &Game<P>, left_out: Extras) {
    let state = |game: &Game<P>| {
        let offenses = Color::ALL.map(|player| game.illegal_move_count(player));
        let offers = (game.draw_offer(), game.takeback_offer());
        let ending = (game.outcome(), game.is_aborted());
        let kind = (*game.rules(), game.is_chess960());
        (kind, ending, game.clock().cloned(), offers, offenses)
    };
    let text = game.to_pgn_without(left_out).to_string();
    let tree: GameTree<P> = text.parse().expect(&text);
    let (resumed, omissions) = Game::from_pgn(&tree).expect(&text);
    assert_eq!(omissions, [], "{text}");
    assert!(resumed.history().eq(game.history()), "{text}");
    assert_eq!(state(&resumed), state(game), "{text}");
    if left_out.is_empty() {
        assert_eq!(resumed.to_pgn().to_string(), text);
    }
}

pub(crate) fn chosen<P: Playable>(board: &P, choice: u16) -> Option<P::Move> {
    let moves = board.legal_moves();
    Some(moves[usize::from(choice).checked_rem(moves.len())?])
}

fn retreat<P: Playable>(game: &Game<P>) -> Option<P::Move> {
    let last = game.history().nth_back(1)?.mv().to_string();
    game.board()
        .parse_uci(&format!("{}{}", &last[2..4], &last[..2]))
        .ok()
}
