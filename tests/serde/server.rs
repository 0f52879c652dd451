//! The handler that the guide shows.

use skaki::{
    Color::{Black, White},
    game::Reason,
};

include!("handler.rs");

struct Table(String);

impl Table {
    /// Gives the timer's milliseconds, or the refusal. Every message claims a lag of two seconds.
    fn send(&mut self, waited: u64, player: Color, text: &str) -> Result<Option<u128>, String> {
        let message = Some((player, text, Duration::from_secs(2)));
        let timer = handle(&mut self.0, Duration::from_millis(waited), message);
        Ok(timer
            .map_err(|error| error.to_string())?
            .map(|time| time.as_millis()))
    }

    fn game(&self) -> Game<Position> {
        serde_json::from_str(&self.0).unwrap()
    }
}

#[test]
fn the_guide_has_the_whole_handler_in_under_sixty_lines() {
    let handler = include_str!("handler.rs");
    assert!(include_str!("../../src/guide/server.md").contains(handler));
    assert!(handler.lines().count() < 60);
}

#[test]
fn a_game_with_berserk_lag_a_takeback_and_a_flag() {
    let mut table = Table(create("standard", None, Some("120+1")).unwrap());
    assert_eq!(table.send(9_000, White, "berserk"), Ok(None));
    assert_eq!(table.send(9_000, White, "e2e4"), Ok(None));
    assert_eq!(table.send(9_000, Black, "e7e5"), Ok(Some(60_500)));
    assert_eq!(
        table.send(10_000, Black, "d7d5"),
        Err("it is not black's turn".into())
    );
    assert!(table.send(10_000, White, "e1e3").is_err());
    // It comes 200 ms after the flag, and is credited 500.
    assert_eq!(table.send(40_200, White, "g1f3"), Ok(Some(120_500)));
    assert_eq!(
        table.game().clock().unwrap().remaining(White).as_millis(),
        300
    );

    assert_eq!(table.send(1_000, White, "takeback"), Ok(Some(119_500)));
    assert_eq!(table.send(1_000, Black, "takeback"), Ok(Some(800)));
    assert_eq!(table.send(0, Black, "draw"), Ok(Some(800)));
    assert_eq!(table.send(0, White, "no draw"), Ok(Some(800)));
    assert_eq!(
        handle(&mut table.0, Duration::from_millis(800), None).unwrap(),
        None
    );
    assert_eq!(
        table.game().outcome().unwrap().reason(),
        Reason::Timeout(White)
    );
}

#[test]
fn an_aborted_game_takes_nothing_more() {
    let mut table = Table(create("standard", None, Some("60")).unwrap());
    assert_eq!(table.send(0, Black, "abort"), Ok(None));
    assert_eq!(
        table.send(0, White, "e2e4"),
        Err("the game was aborted".into())
    );
}

#[test]
fn an_untimed_game_is_played_and_a_late_abort_is_only_refused() {
    let mut table = Table(create("threeCheck", None, None).unwrap());
    assert_eq!(table.send(9_000, White, "e2e4"), Ok(None));
    assert_eq!(table.send(9_000, Black, "e7e5"), Ok(None));
    assert_eq!(
        table.send(0, White, "abort"),
        Err("it is too late to abort".into())
    );
    assert!(!table.game().is_over());
}
