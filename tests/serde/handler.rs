use std::{error::Error, time::Duration};

use skaki::game::{ActionError, Clock, ClockStart};
use skaki::{Board, Color, Game, Rules};

type Answer<T> = Result<T, Box<dyn Error>>;
const MOST_LAG: Duration = Duration::from_millis(500);

pub(crate) fn create(control: &str) -> Answer<String> {
    let clock = Clock::new(control.parse()?).with_start(ClockStart::AfterFirstMoves);
    let game = Game::timed(Board::default(), Rules::LICHESS, clock);
    Ok(serde_json::to_string(&game)?)
}

/// Takes a player's message and its measured lag, or `None` from the timer. `waited` is the
/// time since the last call. Gives the time to set the timer to.
pub(crate) fn handle(
    saved: &mut String,
    waited: Duration,
    message: Option<(Color, &str, Duration)>,
) -> Answer<Option<Duration>> {
    let mut game: Game = serde_json::from_str(saved)?;
    // Only a legal move earns credit for its lag.
    let mv = message.filter(|&(by, text, _)| by == game.turn() && game.parse_uci(text).is_ok());
    let lag = mv.map_or(Duration::ZERO, |(.., lag)| lag.min(MOST_LAG));
    let done = match (game.elapse_with_lag(waited, lag)?, message) {
        (None, Some((player, text, _))) => act(&mut game, player, text),
        _ => Ok(()),
    };
    // Time has passed even if the action was refused.
    *saved = serde_json::to_string(&game)?;
    done?;
    let clock = game.clock().filter(|it| it.is_ticking() && !game.is_over());
    Ok(clock.map(|clock| clock.until_flag() + MOST_LAG))
}

fn act(game: &mut Game, player: Color, text: &str) -> Result<(), ActionError> {
    match text {
        "berserk" => game.berserk(player),
        "draw" => game.offer_draw(player).map(drop),
        "no draw" => game.decline_draw(player),
        "claim" => game.claim_draw(player).map(drop),
        "takeback" => game.offer_takeback(player),
        "grant takeback" => game.accept_takeback(player).map(drop),
        "no takeback" => game.decline_takeback(player),
        "abort" if game.may_abort() => game.abort(),
        "abort" | "resign" => game.resign(player).map(drop),
        uci => {
            game.require_turn(player)?;
            Ok(game.play_uci(uci).map(drop)?)
        }
    }
}
