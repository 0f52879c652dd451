//! Parsing and printing single lines.

use std::time::Duration;

use proptest::{collection::vec, option, prelude::*, sample::select};
use skaki::{
    Board,
    Color::{self, Black, White},
    Score, UciMove,
    game::Clock,
    notation::FenReader,
    uci::{
        BestMove, Bound, CheckState, EngineOption, FromEngine, Go, History, Info, OptionKind,
        Position, ToEngine, Wdl,
    },
};

use crate::common::{board, seeded};

fn info(line: &str) -> Info {
    match FromEngine::parse(line) {
        FromEngine::Info(info) => info,
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_info_has_every_field_and_keeps_unknown_words() {
    let info = info(
        "\u{feff} info\tdepth 9 ebf 1.5 seldepth 12 multipv 2 score cp -31 upperbound wdl 1 900 99 nodes 99999999999 nps -nan \
         hashfull 3 tbhits 4 sbhits 5 cpuload 6 time 7 currmove e7e8q currmovenumber 8 pv N@f3 e1h1 refutation a2a3 \
         currline 1 b2b3 string pv  e2e4\r\n",
    );
    assert_eq!(
        info.to_string(),
        "info ebf 1.5 nps -nan depth 9 seldepth 12 multipv 2 nodes 99999999999 hashfull 3 tbhits 4 sbhits 5 cpuload 6 time 7 \
         currmovenumber 8 score cp -31 upperbound wdl 1 900 99 currmove e7e8q currline 1 b2b3 refutation a2a3 pv N@f3 e1h1 \
         string pv  e2e4"
    );
    assert_eq!(
        (info.unknown(), info.nps(), info.depth()),
        ("ebf 1.5 nps -nan", None, Some(9))
    );
    assert_eq!(info.score(Black), Some(Score::centipawns(White, 31)));
    assert_eq!(info.score(White), Some(Score::centipawns(White, -31)));
}

#[test]
fn scores_are_the_mover_s() {
    assert_eq!(
        info("info score mate 0").score(Black),
        Some(Score::mated(Black))
    );
    assert_eq!(
        info("info score mate -3").score(Black),
        Some(Score::mate(White, 3))
    );
    assert_eq!(
        info("info score lowerbound cp +5").bound(),
        Some(Bound::Lower)
    );
    let cut = info("info score cp depth 3");
    assert_eq!(
        (cut.score(White), cut.depth(), cut.unknown()),
        (None, Some(3), "score cp")
    );
}

#[test]
fn untidy_lines_print_tidily() {
    for (line, printed) in [
        ("bestmove (none)", "bestmove 0000"),
        ("bestmove a1a1", "bestmove 0000"),
        ("bestmove e2e4 ponder (none)", "bestmove e2e4"),
        (
            "bestmove E7E8Q ponder e1h1 draw",
            "bestmove e7e8q ponder e1h1 draw",
        ),
        ("id  name  Deep  Thought \r", "id name Deep  Thought"),
        (
            "option name Log File type string default ",
            "option name Log File type string default",
        ),
        (
            "option name a type b type check default TRUE",
            "option name a type b type check default true",
        ),
        (
            "option name S type combo var Very Solid var Wild default Wild",
            "option name S type combo default Wild var Very Solid var Wild",
        ),
        (
            "option name N type spin min -1 max 1 default 0",
            "option name N type spin default 0 min -1 max 1",
        ),
    ] {
        assert_eq!(FromEngine::parse(line).to_string(), printed);
    }
    for line in [
        "",
        "No such option: info",
        "bestmove",
        "id",
        "option name x",
    ] {
        assert_eq!(FromEngine::parse(line), FromEngine::Unknown(line.into()));
    }
    let FromEngine::Option(odd) = FromEngine::parse("option name Book type file default a.bin")
    else {
        panic!()
    };
    assert_eq!(
        odd.kind(),
        &OptionKind::Unknown("file default a.bin".into())
    );
    for (line, printed) in [
        ("joho  debug\ton\r\n", "debug on"),
        (
            "go searchmoves e2e4 wtime -5 btime 9.7 perft 3 depth",
            "go perft 3 depth wtime 0 btime 9 searchmoves e2e4",
        ),
        (
            "setoption name Syzygy Path value C:\\a  b value",
            "setoption name Syzygy Path value C:\\a  b value",
        ),
        ("setoption name P value <empty>", "setoption name P value"),
        ("xyzzy  1", "xyzzy  1"),
    ] {
        assert_eq!(ToEngine::parse(line).to_string(), printed);
    }
}

#[test]
fn no_text_carries_a_second_command() {
    for end in [
        "\n", "\r", "\r\n", "\0", "\u{b}", "\u{c}", "\u{1b}", "\u{85}", "\u{2028}", "\u{2029}",
    ] {
        let text = || format!("a{end}quit");
        let option = |kind| EngineOption::new(&text(), kind).to_string();
        for line in [
            ToEngine::SetOption {
                name: text(),
                value: Some(text()),
            }
            .to_string(),
            ToEngine::Register {
                name: text(),
                code: text(),
            }
            .to_string(),
            ToEngine::Unknown(text()).to_string(),
            FromEngine::Name(text()).to_string(),
            FromEngine::Author(text()).to_string(),
            FromEngine::Unknown(text()).to_string(),
            Info::new().with_string(&text()).to_string(),
            option(OptionKind::String { default: text() }),
            option(OptionKind::Combo {
                default: text(),
                choices: vec![text()],
            }),
            option(OptionKind::Unknown(text())),
        ] {
            assert!(
                line.ends_with("quit") && !line.contains(|c| end.contains(c)),
                "{line:?}"
            );
        }
    }
}

#[test]
fn a_position_becomes_a_board_with_its_history() {
    let resolve = |line: &str| match ToEngine::parse(line) {
        ToEngine::Position(position) => position.resolve(Board::default(), FenReader::forgiving()),
        other => panic!("{other:?}"),
    };
    for castling in ["e1g1", "e1h1"] {
        let (history, _) = resolve(&format!(
            "position fen 4k3/8/8/8/8/8/8/4K2R w K - moves {castling} e8e7"
        ))
        .unwrap();
        assert_eq!(history.board(), &board("8/4k3/8/8/8/8/8/5RK1 w - - 2 2"));
        assert_eq!(history.positions().count(), 3);
    }
    let (passed, _) = resolve("position startpos moves e2e4 0000 d2d4").unwrap();
    assert_eq!((passed.start().turn(), passed.moves().len()), (White, 1));
    for (line, error) in [
        ("position moves e2e4", "expected position startpos"),
        ("position fen 8/8 w", "FEN"),
        ("position startpos moves e2e4 e7e4", "move 2, e7e4: "),
        (
            "position startpos moves e2e4 Nf6 d2d4",
            "\"Nf6\" does not belong",
        ),
        ("position startpos e2e4", "\"e2e4\" does not belong"),
    ] {
        assert!(
            resolve(line).unwrap_err().to_string().starts_with(error),
            "{line}"
        );
    }
}

#[test]
fn go_is_written_from_any_clock() {
    for (control, expected) in [
        ("60", "go wtime 50000 btime 60000"),
        ("60+1", "go wtime 51000 btime 60000 winc 1000 binc 1000"),
        ("60d2", "go wtime 52000 btime 60000 winc 2000 binc 2000"),
        ("1/60:30", "go wtime 80000 btime 60000 movestogo 1"),
        ("40/60", "go wtime 50000 btime 60000 movestogo 40"),
        ("60/move", "go wtime 60000 btime 60000 movestogo 1"),
    ] {
        let mut clock = Clock::new(control.parse().unwrap());
        clock.elapse(Duration::from_secs(10));
        clock.press();
        assert_eq!(
            Go::new().with_clock(&clock).to_string(),
            expected,
            "{control}"
        );
    }
    let mut clock = Clock::new("40/60".parse().unwrap());
    clock.press();
    clock.press();
    clock.set_time(White, Duration::ZERO);
    assert_eq!(
        Go::new().with_clock(&clock).to_string(),
        "go wtime 1 btime 60000 movestogo 39"
    );
    assert_eq!(
        Go::new()
            .with_move_time(Duration::from_micros(1))
            .to_string(),
        "go movetime 1"
    );
}

fn text() -> impl Strategy<Value = String> {
    "([A-Zé0-9/<]{1,5}( {1,2}[A-Z_]{1,5}){0,2})?"
}

fn mv() -> impl Strategy<Value = UciMove> {
    "[a-h][1-4][a-h][5-8][qrbnk]?|[PNBRQ]@[a-h][1-8]".prop_map(|text| text.parse().unwrap())
}

/// Applies each setter that has been given a value.
macro_rules! set {
    ($message:expr, $($value:expr => $setter:expr),* $(,)?) => {{
        let message = $message;
        $(let message = match $value { Some(value) => $setter(message, value), None => message };)*
        message
    }};
}

prop_compose! {
    fn gos()(small: [Option<u32>; 3], nodes: Option<u64>, times: [Option<Duration>; 5], flags: [Option<()>; 2], moves in vec(mv(), 0..3)) -> Go {
        set!(Go::new().with_search_moves(moves),
            small[0] => Go::with_depth, small[1] => Go::with_mate, small[2] => Go::with_moves_to_go, nodes => Go::with_nodes,
            times[0] => Go::with_move_time,
            times[1] => |go: Go, time| go.with_time(White, time), times[2] => |go: Go, time| go.with_time(Black, time),
            times[3] => |go: Go, time| go.with_increment(White, time), times[4] => |go: Go, time| go.with_increment(Black, time),
            flags[0] => |go: Go, ()| go.with_infinite(), flags[1] => |go: Go, ()| go.with_ponder())
    }
}

prop_compose! {
    fn infos()(
        small: [Option<u32>; 7], large: [Option<u64>; 4], time: Option<Duration>, wdl: Option<[u16; 3]>,
        score in option::of((select(&Color::ALL[..]), any::<bool>(), prop_oneof![-2..3, any::<i32>()])),
        bound in option::of(select(&[Bound::Lower, Bound::Upper][..])),
        lines in [vec(mv(), 0..4), vec(mv(), 0..4), vec(mv(), 0..4)], current in option::of(mv()), string in option::of(any::<String>()),
    ) -> Info {
        let [pv, refutation, line] = lines;
        set!(Info::new().with_pv(pv).with_refutation(refutation).with_current_line(small[6], line),
            small[0] => Info::with_depth, small[1] => Info::with_selective_depth, small[2] => Info::with_multipv,
            small[3] => Info::with_hash_full, small[4] => Info::with_cpu_load, small[5] => Info::with_current_move_number,
            large[0] => Info::with_nodes, large[1] => Info::with_nps, large[2] => Info::with_tablebase_hits,
            large[3] => Info::with_shredder_hits, time => Info::with_time, bound => Info::with_bound,
            wdl.map(|[win, draw, loss]| Wdl { win, draw, loss }) => Info::with_wdl,
            current => Info::with_current_move, string.as_deref() => Info::with_string,
            score => |info: Info, (turn, is_mate, number)| {
                info.with_score(turn, if is_mate { Score::mate(turn, number) } else { Score::centipawns(turn, number) })
            })
    }
}

prop_compose! {
    fn histories()(number in prop_oneof![Just(518), 0..960u32], choices in vec(any::<usize>(), 0..40)) -> History {
        let mut history = History::new(Board::chess960(number).unwrap());
        for choice in choices {
            let moves = history.board().legal_moves();
            if let Some(&mv) = moves.iter().find(|mv| mv.is_castling()).or(moves.get(choice % moves.len().max(1))) {
                history.play(mv).unwrap();
            }
        }
        history
    }
}

fn commands() -> impl Strategy<Value = ToEngine> {
    use ToEngine::{Debug, IsReady, NewGame, PonderHit, Quit, RegisterLater, Stop, Uci};
    prop_oneof![
        select(vec![
            Uci,
            Debug(true),
            Debug(false),
            IsReady,
            RegisterLater,
            NewGame,
            Stop,
            PonderHit,
            Quit
        ]),
        (text(), option::of(text())).prop_map(|(name, value)| ToEngine::SetOption { name, value }),
        (text(), text()).prop_map(|(name, code)| ToEngine::Register { name, code }),
        (histories(), any::<bool>())
            .prop_map(|(history, is_960)| ToEngine::Position(Position::new(&history, is_960))),
        gos().prop_map(ToEngine::Go),
        text().prop_map(ToEngine::Unknown),
    ]
}

fn replies() -> impl Strategy<Value = FromEngine> {
    let kinds = prop_oneof![
        any::<bool>().prop_map(|default| OptionKind::Check { default }),
        any::<[i64; 3]>().prop_map(|[default, min, max]| OptionKind::Spin { default, min, max }),
        (text(), vec(text(), 0..3))
            .prop_map(|(default, choices)| OptionKind::Combo { default, choices }),
        Just(OptionKind::Button),
        text().prop_map(|default| OptionKind::String { default }),
        text().prop_map(OptionKind::Unknown),
    ];
    let states = || select(&[CheckState::Checking, CheckState::Ok, CheckState::Error][..]);
    prop_oneof![
        select(vec![FromEngine::UciOk, FromEngine::ReadyOk]),
        text().prop_map(FromEngine::Name),
        text().prop_map(FromEngine::Author),
        (text(), kinds).prop_map(|(name, kind)| FromEngine::Option(EngineOption::new(&name, kind))),
        infos().prop_map(FromEngine::Info),
        (option::of(mv()), option::of(mv())).prop_map(|(best, ponder)| FromEngine::BestMove(
            set!(BestMove::new(best), ponder => BestMove::with_ponder)
        )),
        states().prop_map(FromEngine::CopyProtection),
        states().prop_map(FromEngine::Registration),
        text().prop_map(FromEngine::Unknown),
    ]
}

/// The protocol's own words in any order, which is how a line comes to be misread.
fn jumbles() -> impl Strategy<Value = String> {
    let starts = "setoption name|register name|position|position fen|option name|option name type combo|bestmove|id name|x";
    let words = "name|value|code|type|default|var|min|max|spin|string|check|true|<empty>|moves|startpos|ponder|e2e4|0000|7|\u{feff}|\u{85}|\n";
    let pick = |words: &'static str| select(Vec::from_iter(words.split('|')));
    (pick(starts), vec(pick(words), 0..8))
        .prop_map(|(start, words)| format!("{start} {}", words.join(" ")))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_message_survives_printing_and_parsing(command in commands(), reply in replies()) {
        prop_assert_eq!(ToEngine::parse(&command.to_string()), command);
        prop_assert_eq!(FromEngine::parse(&reply.to_string()), reply);
    }

    #[test]
    fn what_was_parsed_survives_too(line in jumbles()) {
        let (command, reply) = (ToEngine::parse(&line), FromEngine::parse(&line));
        prop_assert_eq!(ToEngine::parse(&command.to_string()), command);
        prop_assert_eq!(FromEngine::parse(&reply.to_string()), reply);
    }

    #[test]
    fn a_history_survives_in_both_castling_forms(history in histories(), is_960: bool) {
        let (read, _) = Position::new(&history, is_960).resolve(Board::default(), FenReader::strict().chess960()).unwrap();
        prop_assert_eq!(read, history);
    }
}
