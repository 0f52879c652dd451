//! An `Engine` in conversations. Those in `tests/data/uci` were recorded from Stockfish 15.1 and Fairy-Stockfish 11.1.

use std::{collections::VecDeque, fs, iter};

use skaki::{
    Board,
    Color::{Black, White},
    Game, Playable, Score,
    uci::{Engine, EngineError, Event, FromEngine, Go, History},
};

use crate::common::{board, data};

/// Lines that start with `> ` must be sent, and those with `< ` are received.
struct Recording(VecDeque<String>);

impl Recording {
    fn open(name: &str) -> Self {
        Self(
            fs::read_to_string(data(name))
                .unwrap()
                .lines()
                .map(String::from)
                .collect(),
        )
    }

    #[track_caller]
    fn run<P: Playable>(&mut self, engine: &mut Engine<P>) {
        while engine.is_busy() {
            for command in sent(engine) {
                assert_eq!(Some(format!("> {command}")), self.0.pop_front());
            }
            engine
                .receive(self.0.pop_front().unwrap().strip_prefix('<').unwrap())
                .unwrap();
        }
    }
}

fn sent<P: Playable>(engine: &mut Engine<P>) -> Vec<String> {
    iter::from_fn(|| engine.next_command())
        .map(|command| command.to_string())
        .collect()
}

fn played(mut game: Game, moves: &str) -> Game {
    moves
        .split(' ')
        .for_each(|san| _ = game.play_san(san).unwrap());
    game
}

fn depth(plies: u32) -> Go {
    Go::new().with_depth(plies)
}

/// Each line's score and moves.
fn lines<P: Playable>(engine: &Engine<P>) -> Vec<String> {
    let lines = engine.analysis().lines().iter();
    lines
        .map(|line| {
            line.moves()
                .iter()
                .fold(line.score().to_string(), |text, mv| format!("{text} {mv}"))
        })
        .collect()
}

fn started(options: &[&str]) -> Engine {
    let mut engine = Engine::new();
    assert_eq!(sent(&mut engine), ["uci"]);
    options
        .iter()
        .for_each(|option| _ = engine.receive(&format!("option name {option}")).unwrap());
    engine.receive("uciok").unwrap();
    engine
}

fn searching(board: &Board) -> Engine {
    let mut engine = started(&["Hash type spin default 1 min 1 max 9"]);
    engine.go(board, Go::new().with_infinite()).unwrap();
    assert_eq!(sent(&mut engine)[1], "go infinite");
    engine
}

const CHESS960: &str = "1r2k3/8/8/8/8/8/8/1R2K3 w Bb - 0 1";

#[test]
fn stockfish_analyses_chess_and_chess960() {
    let (mut engine, mut recording) = (Engine::new(), Recording::open("uci/stockfish.txt"));
    assert_eq!(engine.set_option("Hash", 1), Err(EngineError::NotStarted));
    recording.run(&mut engine);
    assert_eq!(
        (engine.name(), engine.options().len()),
        (Some("Stockfish 15.1"), 21)
    );

    engine.set_option("multipv", 2).unwrap();
    engine.set_option("UCI_ShowWDL", "True").unwrap();
    engine.set_option("clear  hash", "").unwrap();
    engine.new_game();
    engine.go(&played(Game::new(), "e4"), depth(6)).unwrap();
    recording.run(&mut engine);
    assert_eq!(
        lines(&engine),
        ["0.43 d7d5 e4d5 d8d5 d2d4", "0.50 b8c6 d2d4 e7e5"]
    );
    let analysis = engine.analysis();
    assert_eq!(analysis.lines()[1].info().wdl().unwrap().loss, 100);
    assert_eq!(
        [analysis.best_move(), analysis.ponder()].map(|mv| mv.unwrap().to_string()),
        ["d7d5", "e4d5"]
    );

    let game = played(Game::from_fen(CHESS960).unwrap(), "O-O-O");
    engine
        .go(
            &game,
            depth(2).with_search_moves([game.parse_san("Ke7").unwrap()]),
        )
        .unwrap();
    recording.run(&mut engine);
    assert_eq!(lines(&engine), ["0.00 e8e7"]);

    engine
        .go(&played(Game::new(), "f3 e5 g4 Qh4#"), depth(2))
        .unwrap();
    recording.run(&mut engine);
    assert_eq!(
        (engine.analysis().score(), engine.analysis().best_move()),
        (Some(Score::mated(White)), None)
    );
    assert!(recording.0.is_empty());
}

#[cfg(feature = "variant")]
#[test]
fn fairy_stockfish_is_told_each_variant() {
    use skaki::variant::{Position, Variant};

    let (mut engine, mut recording) = (Engine::new(), Recording::open("uci/fairy-stockfish.txt"));
    recording.run(&mut engine);
    let start =
        Position::from_fen(Variant::Crazyhouse, "6k1/5ppp/8/8/8/8/8/4K3[Rp] b - - 0 1").unwrap();
    let mut history = History::new(start);
    history.play(start.parse_san("@a5").unwrap()).unwrap();
    engine.go(&history, depth(3)).unwrap();
    recording.run(&mut engine);
    assert_eq!(lines(&engine), ["#1 R@a8"]);

    // White has won by losing everything, and the engine says `mate 0` all the same.
    engine
        .go(
            &Position::from_fen(Variant::Antichess, "8/8/8/8/8/8/8/k7 w - - 0 1").unwrap(),
            depth(3),
        )
        .unwrap();
    recording.run(&mut engine);
    assert_eq!(engine.analysis().score(), Some(Score::mated(Black)));

    engine.go(&Position::default(), depth(1)).unwrap();
    recording.run(&mut engine);
    assert!(recording.0.is_empty());
    let atomic = Position::new(Variant::Atomic);
    assert_eq!(
        engine.go(&atomic, depth(1)),
        Err(EngineError::Unsupported("atomic"))
    );

    let mut plain = Engine::new();
    plain.receive("uciok").unwrap();
    assert_eq!(
        plain.go(&start, depth(1)),
        Err(EngineError::Unsupported("crazyhouse"))
    );
}

#[test]
fn options_are_checked_against_their_declarations() {
    let mut engine = started(&[
        "Hash type spin default 1 min 1 max 9",
        "Ponder type check default false",
        "Style type combo default Solid var Solid var Very Wild",
        "Clear type button",
        "Path type string default <empty>",
        "Log type string default ",
    ]);
    for (name, value, error) in [
        ("Threads", "1", "the engine has no option \"Threads\""),
        (
            "Hash",
            "10",
            "the option \"Hash\" takes a whole number from 1 to 9, not \"10\"",
        ),
        (
            "Ponder",
            "1",
            "the option \"Ponder\" takes true or false, not \"1\"",
        ),
        (
            "Style",
            "Wild",
            "the option \"Style\" takes one of Solid, Very Wild, not \"Wild\"",
        ),
        (
            "Clear",
            "x",
            "the option \"Clear\" takes no value, not \"x\"",
        ),
        (
            "Path",
            "a\nquit",
            "the option \"Path\" takes one line of text, not \"a\\nquit\"",
        ),
    ] {
        assert_eq!(
            engine.set_option(name, value).unwrap_err().to_string(),
            error
        );
    }
    assert!(!engine.is_busy());
    for (name, value) in [("style", "very wild"), ("Path", ""), ("Log", "")] {
        engine.set_option(name, value).unwrap();
    }
    assert_eq!(
        sent(&mut engine),
        [
            "setoption name Style value Very Wild",
            "setoption name Path value <empty>",
            "setoption name Log value",
            "isready"
        ]
    );
}

#[test]
fn castling_takes_the_form_that_the_engine_expects() {
    let start = board("r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
    let mut history = History::new(start).with_chess960();
    history.play(start.parse_san("O-O").unwrap()).unwrap();
    let go = depth(1).with_search_moves([history.board().parse_san("O-O-O").unwrap()]);

    let mut able = started(&["UCI_Chess960 type check default true"]);
    able.go(&history, go.clone()).unwrap();
    assert_eq!(
        sent(&mut able),
        [
            "position fen r3k3/8/8/8/8/8/8/4K2R w Ha - 0 1 moves e1h1",
            "go depth 1 searchmoves e8a8"
        ]
    );

    let mut plain = started(&[]);
    assert_eq!(
        plain.go(&board(CHESS960), depth(1)),
        Err(EngineError::Unsupported("Chess960"))
    );
    assert!(matches!(
        plain.go(&start, go.clone()),
        Err(EngineError::IllegalSearchMove(..))
    ));
    plain.go(&history, go).unwrap();
    assert_eq!(
        sent(&mut plain),
        [
            "position fen r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1 moves e1g1",
            "go depth 1 searchmoves e8c8"
        ]
    );
}

#[test]
fn an_abandoned_search_leaves_nothing_behind() {
    let mut engine = searching(&Board::default());
    engine.receive("info score cp 1 pv e2e4").unwrap();
    engine.set_option("Hash", 2).unwrap();
    assert!(sent(&mut engine).is_empty());
    engine.go(&played(Game::new(), "d4"), depth(1)).unwrap();
    engine.go(&Board::default(), depth(2)).unwrap();
    engine.stop();
    assert_eq!(sent(&mut engine), ["stop"]);
    assert_eq!(engine.receive("info score cp 2 pv e2e4"), Ok(Event::Stale));
    assert!(matches!(
        engine.receive("info string oh"),
        Ok(Event::Message(FromEngine::Info(_)))
    ));
    assert_eq!(engine.receive("bestmove e2e5"), Ok(Event::Stale));
    assert!(lines(&engine).is_empty() && engine.is_busy());

    assert_eq!(
        sent(&mut engine),
        ["setoption name Hash value 2", "isready"]
    );
    engine.receive("readyok").unwrap();
    assert_eq!(
        sent(&mut engine),
        ["position startpos", "go depth 2", "stop"]
    );
    assert_eq!(
        engine.receive("info score cp 3 pv d2d4"),
        Ok(Event::Line(0))
    );
    assert_eq!(
        engine.receive("bestmove d2d4 ponder d2d4"),
        Ok(Event::Finished)
    );
    assert!(matches!(
        engine.receive("bestmove a2a3"),
        Ok(Event::Message(_))
    ));
    assert_eq!(
        (
            engine.analysis().best_move().unwrap().to_string(),
            engine.analysis().ponder()
        ),
        ("d2d4".into(), None)
    );
    engine.stop();
    assert!(sent(&mut engine).is_empty() && !engine.is_busy());
}

#[test]
fn a_search_can_be_pinged_and_told_of_a_ponder_hit() {
    let mut engine = searching(&Board::default());
    engine.ping();
    assert_eq!(sent(&mut engine), ["isready"]);
    engine.ponder_hit();
    assert_eq!(sent(&mut engine), ["ponderhit"]);
    engine.receive("bestmove e2e4").unwrap();
    assert!(engine.is_busy());
    engine.receive("readyok").unwrap();
    assert!(!engine.is_busy());
}

#[test]
fn only_whole_legal_lines_replace_others() {
    let mut engine = searching(played(Game::new(), "e4").board());
    for (line, expected) in [
        ("multipv 2 score cp 5", &["-0.05"][..]),
        ("score cp 9 lowerbound pv e7e5", &["-0.09 e7e5", "-0.05"]),
        (
            "multipv 2 score cp 1 pv c7c5 g1f3 g1f3 a7a6",
            &["-0.09 e7e5", "-0.01 c7c5 g1f3"],
        ),
        (
            "multipv 1 score mate 2 pv d7d5",
            &["#-2 d7d5", "-0.01 c7c5 g1f3"],
        ),
    ] {
        assert!(matches!(
            engine.receive(&format!("info {line}")),
            Ok(Event::Line(_))
        ));
        assert_eq!(lines(&engine), expected);
    }
    let before = lines(&engine);
    for line in [
        "score cp 7 upperbound pv a7a6",
        "score cp 7",
        "pv a7a6",
        "score cp 7 pv e2e4",
        "multipv 21 score cp 7 pv a7a6",
    ] {
        assert!(
            matches!(
                engine.receive(&format!("info {line}")),
                Ok(Event::Message(_))
            ),
            "{line}"
        );
        assert_eq!(lines(&engine), before);
    }
}

#[test]
fn a_bad_best_move_is_an_error_that_names_it() {
    for word in ["e2e5", "Q@e4", "Nf3", "(none)", "0000", ""] {
        let mut engine = searching(&Board::default());
        let error = engine
            .receive(&format!("bestmove {word}\r\n"))
            .unwrap_err()
            .to_string();
        assert!(error.contains(word) && error.contains("move"), "{error}");
        assert!(!engine.is_busy() && engine.analysis().best_move().is_none());
    }
}
