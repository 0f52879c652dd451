use std::{
    fmt::{Debug, Display},
    str::FromStr,
    time::Duration,
};

use proptest::prelude::*;
use skaki::{
    Bitboard, Board, CastlingRights, CastlingSide, Color, Faults, File, GameResult, Piece,
    PieceKind, Pocket, Rank, Rules, San, Setup, Square, UciMove,
    analysis::{Phase, PieceValues},
    game::{
        Bonus, Claims, Clock, ClockStart, DrawRule, MateTest, Period, Reason, Speed, TimeControl,
    },
    notation::{CheckMark, Epd, FenRepairs, Language, SanRepairs},
    winnability::{Budget, Proof},
};

use crate::{
    common::{board, boards, seeded},
    serde::{Stored, bytes, golden, json, refusal, reloaded, survives},
};

/// Each value is stored as its name, or its place in the list.
#[track_caller]
fn named<T: Stored, const N: usize>(values: [T; N], names: [&str; N]) {
    for (index, (value, name)) in values.into_iter().zip(names).enumerate() {
        golden(value, &format!("{name:?}"), &format!("{index:02x}"));
    }
    assert!(postcard::from_bytes::<T>(&[N as u8]).is_err());
    assert!(refusal::<T>("\"nonsense\"").contains("nonsense"));
}

#[test]
fn enums_are_names_or_numbers() {
    named(Color::ALL, ["white", "black"]);
    named(
        PieceKind::ALL,
        ["pawn", "knight", "bishop", "rook", "queen", "king"],
    );
    named(
        Piece::ALL,
        ["P", "N", "B", "R", "Q", "K", "p", "n", "b", "r", "q", "k"],
    );
    named(File::ALL, ["a", "b", "c", "d", "e", "f", "g", "h"]);
    named(Rank::ALL, ["1", "2", "3", "4", "5", "6", "7", "8"]);
    named(CastlingSide::ALL, ["kingside", "queenside"]);
    named(
        [
            GameResult::WhiteWins,
            GameResult::BlackWins,
            GameResult::Draw,
        ],
        ["1-0", "0-1", "1/2-1/2"],
    );
    named([CheckMark::Check, CheckMark::Mate], ["check", "mate"]);
    named(
        [Phase::Opening, Phase::Middlegame, Phase::Endgame],
        ["opening", "middlegame", "endgame"],
    );
    named(
        [
            DrawRule::Claimed,
            DrawRule::Automatic,
            DrawRule::Never,
            DrawRule::ClaimedOnly,
        ],
        ["claimed", "automatic", "never", "claimed-only"],
    );
    named(
        [
            MateTest::Analysis,
            MateTest::Material,
            MateTest::ChessCom,
            MateTest::UsChess,
        ],
        ["analysis", "material", "chess.com", "us-chess"],
    );
    named(
        crate::serde::action::GROUNDS,
        [
            "abandonment",
            "infraction",
            "emergency",
            "death",
            "score",
            "length",
            "tablebase",
        ],
    );
    named(
        [
            ClockStart::AtOnce,
            ClockStart::WithIncrement,
            ClockStart::AfterFirstMoves,
        ],
        ["at-once", "with-increment", "after-first-moves"],
    );
    named(
        [
            Speed::UltraBullet,
            Speed::Bullet,
            Speed::Blitz,
            Speed::Rapid,
            Speed::Classical,
            Speed::Correspondence,
        ],
        [
            "ultrabullet",
            "bullet",
            "blitz",
            "rapid",
            "classical",
            "correspondence",
        ],
    );
    named(
        [Proof::Material, Proof::Locked, Proof::Exhausted],
        ["material", "locked", "exhausted"],
    );
    golden(Square::E4, r#""e4""#, "1c");
}

#[test]
fn reasons() {
    use Reason::*;
    let plain = [
        Checkmate,
        Stalemate,
        DeadPosition,
        FivefoldRepetition,
        SeventyFiveMoves,
        ThreefoldRepetition,
        FiftyMoves,
        Agreement,
    ];
    named(
        plain,
        [
            "checkmate",
            "stalemate",
            "dead",
            "fivefold",
            "seventyfive",
            "threefold",
            "fifty",
            "agreement",
        ],
    );
    golden(
        Resignation(Color::White),
        r#"{"resignation":"white"}"#,
        "08 00",
    );
    golden(Timeout(Color::Black), r#"{"timeout":"black"}"#, "09 01");
    golden(
        IllegalMoves(Color::Black),
        r#"{"illegal":"black"}"#,
        "0a 01",
    );
    golden(Decision, r#""decision""#, "0b");
}

#[test]
fn sets() {
    golden(Square::A1.bitboard() | Square::B2, r#""a1 b2""#, "81 04");
    golden(Bitboard::EMPTY, r#""""#, "00");
    golden(CastlingRights::STANDARD, r#""HAha""#, "81 83 02");
    golden(CastlingRights::empty(), r#""-""#, "00");
    golden(Claims::all(), r#""THREEFOLD | FIFTY_MOVES""#, "03");
    golden(Claims::empty(), r#""""#, "00");
    golden(Faults::TOO_MANY_PIECES, r#""TOO_MANY_PIECES""#, "02");
    golden(FenRepairs::MISSING_TURN, r#""MISSING_TURN""#, "04");
    survives(&SanRepairs::all());
    assert!(postcard::from_bytes::<Claims>(&[4]).is_err());
}

#[test]
fn moves_and_notation() {
    golden(
        "e7e8q".parse::<UciMove>().unwrap(),
        r#""e7e8q""#,
        "bc ba 01",
    );
    golden("Nf3+".parse::<San>().unwrap(), r#""Nf3+""#, "04 4e66332b");
    golden(Language::GREEK, r#""el""#, "02 656c");
    survives(&Language::GREEK.with_latin_files());
    survives(
        &"4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id \"one\";"
            .parse::<Epd>()
            .unwrap(),
    );
    let castling = board("4k3/8/8/8/8/8/8/4K2R w K - 0 1")
        .parse_san("O-O")
        .unwrap();
    assert_eq!(
        (json(&castling).as_str(), bytes(&castling)),
        (r#""e1g1""#, vec![0x86, 0x02])
    );
}

#[test]
fn settings_and_clocks() {
    golden(Rules::HOME, r#""home""#, "04 686f6d65");
    golden(Budget::from_nodes(300), "300", "ac 02");
    golden(
        PieceValues::new([1, 3, 3, 5, 9]),
        "[1,3,3,5,9]",
        "01 03 03 05 09",
    );
    golden(
        "60+1".parse::<Period>().unwrap(),
        r#""60+1""#,
        "04 36302b31",
    );
    golden(
        "2/9:5".parse::<TimeControl>().unwrap(),
        r#""2/9:5""#,
        "05 322f393a35",
    );
    let time = Duration::new(5, 1);
    golden(Bonus::None, r#""none""#, "00");
    golden(
        Bonus::Increment(time),
        r#"{"increment":"5.000000001"}"#,
        "01 05 01",
    );
    golden(Bonus::Delay(time), r#"{"delay":"5.000000001"}"#, "02 05 01");
    golden(
        Bonus::Bronstein(time),
        r#"{"bronstein":"5.000000001"}"#,
        "03 05 01",
    );
    golden(Bonus::Hourglass, r#""hourglass""#, "04");
    golden(Bonus::PerMove, r#""per-move""#, "05");
    // The stored form gives each player's time, where PGN gives their sum.
    golden("*18".parse::<TimeControl>().unwrap(), r#""*9""#, "02 2a39");
    let mut late = Clock::new("9/move".parse().unwrap()).with_start(ClockStart::AfterFirstMoves);
    late.pause();
    golden(
        late,
        r#"{"controls":["9/move","9/move"],"running":"white after-first-moves paused","presses":0,"reading":["9","9","0"]}"#,
        "06 392f6d6f7665 06 392f6d6f7665 22 00 0900 0900 0000",
    );
    let clock =
        r#"{"controls":["60","60"],"running":"white","presses":0,"reading":["60","60","0"]}"#;
    golden(
        Clock::new("60".parse().unwrap()),
        clock,
        "02 3630 02 3630 00 00 3c00 3c00 0000",
    );
    assert!(refusal::<Clock>(&clock.replace(r#""0"]"#, r#""61"]"#)).contains("past its flag"));
}

#[test]
fn positions() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K - 3 40";
    golden(
        board(fen),
        &format!("{fen:?}"),
        "12 11 00 0003 0028 1000000000000090 56d0 a5be",
    );
    golden(
        board(fen).to_setup(),
        &format!("{fen:?}"),
        "12 00 40 8000 0003 0028 1000000000000090 53b0",
    );
}

#[test]
fn drops_and_a_setups_extras() {
    golden("N@f3".parse::<UciMove>().unwrap(), r#""N@f3""#, "95 c0 02");
    for (fen, extras) in [
        (
            "Q~7[PPn] w - - 0 1",
            "0000000000000001 0200000000 0001000000 ffff",
        ),
        (
            "Q7 w - - 3+1 0 1",
            "0000000000000000 ffffffffff ffffffffff 0301",
        ),
    ] {
        let fen = format!("8/8/8/8/8/8/8/{fen}");
        let digits = format!("25 00 40 0000 0000 0001 0000000000000001 40 {extras}");
        golden(fen.parse::<Setup>().unwrap(), &format!("{fen:?}"), &digits);
    }
    let decode = |code: u16| postcard::from_bytes::<UciMove>(&bytes(&code)).ok();
    let moves = Vec::from_iter((0..=u16::MAX).filter_map(decode));
    assert_eq!(moves.len(), 64 * 64 * 7 + 64 * 6);
    moves
        .iter()
        .for_each(|mv| assert_eq!(mv.to_string().parse(), Ok(*mv)));
}

#[test]
fn small_values_parse_from_what_they_print() {
    fn check<T: Stored + Display + FromStr<Err: Debug>>(values: impl IntoIterator<Item = T>) {
        for value in values {
            assert_eq!(value.to_string().parse::<T>().unwrap(), value);
            survives(&value);
        }
    }
    check(Color::ALL);
    check(PieceKind::ALL);
    check(Piece::ALL);
    check(File::ALL);
    check(Rank::ALL);
    check(Square::ALL);
    check(CastlingSide::ALL);
    check([Phase::Opening, Phase::Middlegame, Phase::Endgame]);
    check([
        GameResult::WhiteWins,
        GameResult::BlackWins,
        GameResult::Draw,
    ]);
    check(
        [
            "en",
            "figurines",
            "el",
            "de",
            "fr",
            "es",
            "it",
            "nl",
            "ru",
            "K H W G S",
        ]
        .map(|name| name.parse::<Language>().unwrap()),
    );
}

#[test]
fn a_fen_is_read_as_others_write_it_but_no_right_is_dropped_or_assumed() {
    let read = |text: &str| serde_json::from_value::<Board>(text.into()).ok();
    let fen = Board::START.fen();
    let four_fields = fen.without_counters();
    for text in [
        four_fields,
        &fen.replace(' ', "_"),
        &format!("{four_fields} 0 0\n"),
    ] {
        assert_eq!(read(text), Some(Board::START), "{text}");
        assert_eq!(
            serde_json::from_value::<Setup>(text.into()).unwrap(),
            Setup::START
        );
    }
    (0..four_fields.len()).for_each(|cut| assert_eq!(read(&fen[..cut]), None));
    assert_eq!(read("4k3/8/8/8/8/8/8/4K3 w K - 0 1"), None);
    assert!(refusal::<Board>(r#""8/8/8/8/8/8/8/4K3 w - - 0 1""#).contains("black has no king"));
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let men = prop::collection::vec((0..64usize, 0..12usize), 0..90);
    let extras = (
        prop::option::of(any::<u64>()),
        prop::option::of((0..5usize, 0..=64usize)),
        prop::option::of(0..4u32),
    );
    (
        men,
        any::<(bool, u16, u16, u16, u16)>(),
        0..128usize,
        extras,
    )
        .prop_map(
            |(men, (black, a, b, clock, number), square, (promoted, pocket, checks))| {
                let mut setup = Setup::EMPTY;
                men.into_iter().for_each(|(square, piece)| {
                    _ = setup.put(Square::ALL[square], Piece::ALL[piece])
                });
                setup.set_turn(Color::ALL[usize::from(black)]);
                setup.set_castling_rights(CastlingRights::from_bits_retain(a & b));
                setup.set_en_passant(Square::from_index(square));
                setup.set_halfmove_clock(clock.into());
                setup.set_fullmove_number(number.into());
                setup.set_promoted(Bitboard::new(promoted.unwrap_or(0)));
                if let Some((kind, count)) = pocket {
                    setup.set_pocket(
                        setup.turn(),
                        Pocket::EMPTY.with(PieceKind::ALL[kind], count).unwrap(),
                    );
                }
                checks
                    .into_iter()
                    .for_each(|checks| setup.set_remaining_checks(setup.turn(), checks));
                setup
            },
        )
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_board_keeps_even_a_double_step_that_cannot_be_captured(board in boards::any_board()) {
        prop_assert_eq!(reloaded(&board).map(|copy| copy.to_setup()), [board.to_setup(); 2]);
        survives(&board.to_setup());
        for mv in board.legal_moves() {
            survives(&board.san(mv));
            prop_assert_eq!(reloaded(&UciMove::from(mv)).map(|uci| uci.resolve(&board)), [Ok(mv); 2]);
        }
    }

    #[test]
    fn any_setup_survives(setup in any_setup()) {
        survives(&setup);
        survives(&setup.occupied());
        survives(&setup.castling_rights());
    }

    #[test]
    fn damage_to_a_packed_setup_is_refused_or_is_another_setup(setup in any_setup(), place: prop::sample::Index, byte: u8) {
        let mut damaged = bytes(&setup);
        *place.get_mut(&mut damaged) = byte;
        if let Ok((other, [])) = postcard::take_from_bytes::<Setup>(&damaged) {
            prop_assert_eq!(bytes(&other), damaged);
        }
    }
}
