use std::{error::Error, time::Duration};

use skaki::{Color, Game, game::Clock, variant::Position};

type Answer<T> = Result<T, Box<dyn Error>>;
const MOST_LAG: Duration = Duration::from_millis(500);

/// Takes Lichess's key for a variant, and a control in seconds unless the game is untimed.
fn create(variant: &str, fen: Option<&str>, control: Option<&str>) -> Answer<String> {
    let clock = control.map(str::parse).transpose()?.map(Clock::new);
    let game = Game::from_lichess(variant, fen, clock)?;
    Ok(serde_json::to_string(&game)?)
}

/// Takes a player's message and its measured lag, or `None` from the timer. `waited` is the
/// time since the last call. Gives the time to set the timer to.
fn handle(
    saved: &mut String,
    waited: Duration,
    message: Option<(Color, &str, Duration)>,
) -> Answer<Option<Duration>> {
    let mut game: Game<Position> = serde_json::from_str(saved)?;
    // Only a legal move earns credit for its lag.
    let mv = message.filter(|&(by, text, _)| by == game.turn() && game.parse_uci(text).is_ok());
    let lag = mv.map_or(Duration::ZERO, |(.., lag)| lag.min(MOST_LAG));
    let has_flagged = game.clock().is_some() && game.elapse_with_lag(waited, lag)?.is_some();
    let done = match message {
        Some((player, text, _)) if !has_flagged => act(&mut game, player, text),
        _ => Ok(()),
    };
    // Time has passed even if the action was refused.
    *saved = serde_json::to_string(&game)?;
    done?;
    let clock = game.clock().filter(|it| it.is_ticking() && !game.is_over());
    Ok(clock.map(|clock| clock.until_flag() + MOST_LAG))
}

fn act(game: &mut Game<Position>, player: Color, text: &str) -> Answer<()> {
    match text {
        "berserk" => game.berserk(player)?,
        "draw" => _ = game.offer_draw(player)?,
        "no draw" => game.decline_draw(player)?,
        "claim" => _ = game.claim_draw(player)?,
        "takeback" => game.offer_takeback(player)?,
        "no takeback" => game.decline_takeback(player)?,
        "abort" if game.may_abort() => game.abort()?,
        "abort" => return Err("it is too late to abort".into()),
        "resign" => _ = game.resign(player)?,
        uci => {
            game.require_turn(player)?;
            game.play_uci(uci)?;
        }
    }
    Ok(())
}
