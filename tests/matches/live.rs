//! A match between two real engines, which `scripts/engine-match` runs.

use std::{
    collections::BTreeMap,
    env,
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::Instant,
};

use skaki::{
    Board, ByColor, Color, Game, Rules,
    game::{Adjudicator, Clock},
    uci::{Engine, Go},
};

struct Player {
    engine: Engine,
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Player {
    fn start(program: &str) -> Self {
        let mut child = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut player = Self {
            engine: Engine::new(),
            child,
            output,
        };
        player.converse();
        player
    }

    fn converse(&mut self) {
        while self.engine.is_busy() {
            while let Some(command) = self.engine.next_command() {
                self.child
                    .stdin
                    .as_ref()
                    .unwrap()
                    .write_all(format!("{command}\n").as_bytes())
                    .unwrap();
            }
            let line = self.output.next().expect("the engine has ended").unwrap();
            assert!(!line.starts_with("info string error"), "{line}");
            self.engine.receive(&line).unwrap();
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn play(mut game: Game, mut players: ByColor<&mut Player>) -> Game {
    let mut adjudicator = Adjudicator::new()
        .with_draw(8, 10)
        .with_draw_from_move(40)
        .with_two_sided_resignation(3, 600)
        .with_max_moves(150);
    for side in Color::ALL {
        players[side].engine.new_game();
        players[side].converse();
    }
    while !game.is_over() {
        let (player, started) = (&mut players[game.turn()], Instant::now());
        player
            .engine
            .go(&game, Go::new().with_clock(game.clock().unwrap()))
            .unwrap();
        player.converse();
        game.elapse(started.elapsed()).unwrap();
        if !game.is_over() {
            let analysis = player.engine.analysis();
            game.play(analysis.best_move().unwrap()).unwrap();
            adjudicator.after_move(&mut game, analysis.score());
        }
    }
    game
}

#[test]
#[ignore = "needs two engines: run scripts/engine-match"]
fn a_match_is_played_to_its_end() {
    let setting =
        |name| env::var(name).unwrap_or_else(|_| panic!("scripts/engine-match sets {name}"));
    let [mut ours, mut theirs] =
        ["SKAKI_ENGINE", "SKAKI_OPPONENT"].map(|name| Player::start(&setting(name)));
    theirs
        .engine
        .set_option("Skill Level", setting("SKAKI_SKILL"))
        .unwrap();
    // On a busy machine Stockfish would lose most games on time.
    theirs.engine.set_option("Move Overhead", 300).unwrap();
    let mut tally = BTreeMap::<_, u32>::new();
    for number in 0..setting("SKAKI_GAMES").parse::<u32>().unwrap() {
        // Each start is played with both colours, and every other one is from Chess960.
        let start = Board::chess960(if number % 4 < 2 {
            518
        } else {
            number / 2 * 97 % 960
        })
        .unwrap();
        let game = Game::timed(
            start,
            Rules::FIDE,
            Clock::new(setting("SKAKI_CLOCK").parse().unwrap()),
        );
        let (us, game) = match number % 2 {
            0 => (
                Color::White,
                play(game, ByColor::new(&mut ours, &mut theirs)),
            ),
            _ => (
                Color::Black,
                play(game, ByColor::new(&mut theirs, &mut ours)),
            ),
        };
        let outcome = game.outcome().unwrap();
        let (reread, _) = Game::from_pgn(&game.to_pgn()).unwrap();
        assert_eq!(
            (reread.board(), reread.outcome()),
            (game.board(), Some(outcome))
        );
        let result = outcome
            .winner()
            .map_or("drawn", |winner| if winner == us { "won" } else { "lost" });
        *tally
            .entry(format!("{result}: {:?}", outcome.reason()))
            .or_default() += 1;
    }
    tally
        .iter()
        .for_each(|(ending, games)| println!("{games:4} {ending}"));
}
