//! Games that releases 0.1.0 and 0.1.1 wrote, and what those releases said of them.

use skaki::{Color, Game, Playable, Rules};

use crate::{
    common::{data, table},
    serde::{Stored, bytes, json},
};

const FOLDER: &str = "golden/serde/0.1.0";

/// The plies, the outcome, and both players' milliseconds: now, and after each takeback.
fn summary<P: Playable>(mut game: Game<P>) -> [String; 3] {
    let plies = game.history().len();
    let outcome = game.outcome().map_or("*".into(), |outcome| {
        let doubt = if outcome.is_unproved() {
            " unproved"
        } else {
            ""
        };
        format!("{} {}{doubt}", outcome.result(), outcome.reason().name())
    });
    let times = (0..=plies).map(|_| {
        let times = game.clock().map_or("-".into(), |clock| {
            Color::ALL
                .map(|player| clock.remaining(player).as_millis().to_string())
                .join("/")
        });
        let _ = game.take_back();
        times
    });
    [plies.to_string(), outcome, Vec::from_iter(times).join(" ")]
}

#[test]
fn each_opens_with_its_moves_clocks_and_outcome_and_is_stored_as_before() {
    for row in table(&data(&format!("{FOLDER}/games.tsv"))) {
        let name = &row[0];
        let read = |ending| std::fs::read(data(&format!("{FOLDER}/{name}.{ending}"))).unwrap();
        let [text, pgn] = ["json", "pgn"].map(|ending| String::from_utf8(read(ending)).unwrap());

        let game: Game = serde_json::from_str(&text).unwrap();
        assert_eq!(summary(game.clone()), row[1..], "{name}");
        assert_eq!(postcard::from_bytes(&read("bin")).as_ref(), Ok(&game));
        assert_eq!((json(&game) + "\n", bytes(&game)), (text, read("bin")));

        for tree in [pgn.parse().unwrap(), game.to_pgn()] {
            let (resumed, omissions) = Game::from_pgn(&tree).unwrap();
            assert!(omissions.is_empty() && resumed.history().eq(game.history()));
            assert_eq!(
                (resumed.clock(), resumed.outcome()),
                (game.clock(), game.outcome())
            );
            // PGN does not say between which plies time was added.
            assert!(resumed == game || name == "blitz-penalty", "{name}");
        }
        // Only an hourglass is written otherwise now.
        assert_eq!(
            game.to_pgn().to_string() == pgn,
            !name.starts_with("hourglass"),
            "{name}"
        );
    }
}

#[test]
fn a_presets_name_gives_the_corrected_preset() {
    let text = std::fs::read(data(&format!("{FOLDER}/online-resignation.json"))).unwrap();
    let game: Game = serde_json::from_slice(&text).unwrap();
    assert_eq!(*game.rules(), Rules::FIDE_ONLINE);
    assert_eq!(game.outcome().unwrap().winner(), None);
}

/// Each of these would go otherwise if it were played again.
#[test]
fn a_game_keeps_its_moves_clocks_and_outcome_where_its_rules_were_corrected() {
    for row in table(&data("golden/serde/0.1.1/games.tsv")) {
        if !row[0].starts_with("horde") && !row[0].starts_with("antichess") {
            opens_whole::<skaki::Board>(&row);
        } else {
            #[cfg(feature = "variant")]
            opens_whole::<skaki::variant::Position>(&row);
        }
    }
}

fn opens_whole<P: Playable>(row: &[String])
where
    Game<P>: Stored,
{
    let name = &row[0];
    let read =
        |ending| std::fs::read(data(&format!("golden/serde/0.1.1/{name}.{ending}"))).unwrap();
    let text = |ending| String::from_utf8(read(ending)).unwrap();

    let game: Game<P> = serde_json::from_str(&text("json")).unwrap();
    assert_eq!(summary(game.clone()), row[1..], "{name}");
    assert_eq!(postcard::from_bytes(&read("bin")).as_ref(), Ok(&game));
    assert_eq!(
        (json(&game) + "\n", bytes(&game)),
        (text("json"), read("bin"))
    );

    // Release 0.1.1 could not write this one as PGN.
    let released = (name != "antichess-home").then(|| text("pgn"));
    for pgn in released.into_iter().chain([game.to_pgn().to_string()]) {
        let resumed = Game::from_pgn(&pgn.parse().unwrap());
        assert_eq!(resumed, Ok((game.clone(), vec![])), "{pgn}");
    }
}
