//! Lines of the protocol, each read in both directions. A command becomes a call on an `Engine`, and any other
//! line is the engine's.

#![no_main]

mod lots;

use libfuzzer_sys::fuzz_target;
use lots::Lots;
use skaki::{
    notation::FenReader,
    uci::{Analysis, Engine, FromEngine, History, Position as Command, ToEngine},
    variant::{Position, Variant},
};

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let mut lots = Lots::new(bytes);
    match lots.below(8) {
        0 => return read_back(&text),
        1..5 => {
            let line = lots.pick(&Vec::from_iter(text.lines())).unwrap_or_default();
            return read_back(line.trim_start_matches(['<', '>']));
        }
        _ => {}
    }
    let (mut engine, mut variant) = (Engine::new(), Variant::Standard);
    let (mut history, mut is_searching) = (History::new(Position::default()), false);
    for line in text.lines() {
        let line = line.trim_start_matches(['<', '>']);
        match ToEngine::parse(line) {
            ToEngine::SetOption { name, value } => {
                let value = value.unwrap_or_default();
                variant = value.parse().unwrap_or(variant);
                _ = engine.set_option(&name, value);
            }
            ToEngine::Position(position) => {
                history = resolve(&position, variant).unwrap_or(history)
            }
            ToEngine::Go(go) => _ = engine.go(&history, go),
            ToEngine::NewGame => engine.new_game(),
            ToEngine::IsReady => engine.ping(),
            ToEngine::Stop => engine.stop(),
            ToEngine::PonderHit => engine.ponder_hit(),
            _ => {
                let printed = FromEngine::parse(line).to_string();
                is_searching &= printed.split([' ', '\t']).next() != Some("bestmove");
                _ = engine.receive(line);
            }
        }
        while let Some(command) = engine.next_command() {
            one_line(&command.to_string());
            assert!(
                !is_searching
                    || matches!(
                        command,
                        ToEngine::Stop | ToEngine::PonderHit | ToEngine::IsReady
                    )
            );
            is_searching |= matches!(command, ToEngine::Go(_));
        }
        assert!(engine.is_busy() || !is_searching);
    }
    check_legal(engine.analysis());
});

fn one_line(text: &str) {
    assert!(
        !text.contains(|c: char| c.is_control() && c != '\t'),
        "{text:?}"
    );
}

/// Unknown words are printed side by side, where two of them may make a field, so such lines are left out.
fn read_back(line: &str) {
    let command = ToEngine::parse(line);
    let printed = command.to_string();
    one_line(&printed);
    if !matches!(&command, ToEngine::Go(go) if !go.unknown().is_empty()) {
        assert_eq!(ToEngine::parse(&printed), command);
    }
    let message = FromEngine::parse(line);
    let printed = message.to_string();
    one_line(&printed);
    if !matches!(&message, FromEngine::Info(info) if !info.unknown().is_empty()) {
        assert_eq!(FromEngine::parse(&printed), message);
    }
}

fn resolve(position: &Command, variant: Variant) -> Option<History<Position>> {
    let (start, reader) = (Position::new(variant), FenReader::forgiving());
    let (history, _) = position.resolve(start, reader).ok()?;
    let (again, _) = Command::new(&history, true)
        .resolve(start, reader.chess960())
        .expect("it was written so");
    assert_eq!(again.moves(), history.moves());
    assert!(again.board().same_position(history.board()));
    Some(history)
}

fn check_legal(analysis: &Analysis<Position>) {
    let chosen = Vec::from_iter(analysis.best_move().into_iter().chain(analysis.ponder()));
    for moves in analysis
        .lines()
        .iter()
        .map(|line| line.moves())
        .chain([&chosen[..]])
    {
        let mut board = *analysis.board();
        moves
            .iter()
            .for_each(|&mv| board.play(mv).expect("a gathered move is legal"));
    }
}
