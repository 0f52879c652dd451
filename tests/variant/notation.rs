//! One notation layer: whatever prints also parses back, in every variant, alone and through serde.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use proptest::{collection::vec, prelude::*};
use skaki::{
    Board, Color, IllegalMove, PieceKind, Playable, Pocket, San, Setup, SetupError, UciMove,
    notation::{
        CastlingStyle, EnPassantStyle, Epd, FenErrorKind, FenField, FenReader, FenWriter, Language,
        OrNull,
    },
    variant::{
        Position,
        Variant::{self, *},
    },
};

use crate::{
    common::seeded,
    variant::{after, position, properties::any_line},
};

#[cfg(feature = "serde")]
use crate::variant::stored::assert_round_trips;

/// The value parses from what it prints, and comes back from JSON and postcard.
macro_rules! assert_returns {
    ($value:expr) => {{
        assert_parses_back(&$value);
        #[cfg(feature = "serde")]
        assert_round_trips(&$value);
    }};
}

#[track_caller]
fn assert_parses_back<T: FromStr<Err: Debug> + Display + PartialEq + Debug>(value: &T) {
    let text = value.to_string();
    assert_eq!(&text.parse::<T>().expect(&text), value);
}

/// The position reopens by every road, and so is valid.
fn assert_reopens(position: &Position) {
    let (variant, setup) = (position.variant(), position.to_setup());
    assert_returns!(setup);
    assert_eq!(
        Position::from_setup(variant, setup).map(|it| it.to_setup()),
        Ok(setup)
    );
    let shredder = FenWriter::new()
        .castling(CastlingStyle::Shredder)
        .en_passant(EnPassantStyle::Always);
    for writer in [FenWriter::new(), FenWriter::new().lichess(), shredder] {
        let fen = writer.write(position);
        let strict = FenReader::strict().read_variant(variant, &fen);
        assert_eq!(strict.map(|(read, _)| read), Ok(*position), "{fen}");
        let loose = fen.replace(' ', "_").parse().expect(&fen);
        assert_eq!(Position::from_setup(variant, loose), Ok(*position), "{fen}");
    }
    let four_fields = Position::from_fen(variant, position.fen().without_counters());
    assert!(four_fields.unwrap().same_position(position), "{position:?}");
    #[cfg(feature = "serde")]
    assert_round_trips(position);
    if let Some(&board) = position.as_standard() {
        assert_returns!(board);
    }
}

fn assert_moves_return(position: &Position) {
    for mv in position.legal_moves() {
        let (san, uci) = (position.san(mv), mv.to_uci());
        assert_returns!(san);
        assert_returns!(uci);
        assert_parses_back(&OrNull::from(Some(san)));
        assert_eq!(
            (san.resolve(position), uci.resolve(position)),
            (Ok(mv), Ok(mv))
        );
        assert_eq!(UciMove::king_takes_rook(mv).resolve(position), Ok(mv));
        assert_eq!(position.parse_san(&position.lan(mv).to_string()), Ok(mv));
        for language in [Language::DUTCH, Language::GREEK, Language::RUSSIAN] {
            let text = san.in_language(language).to_string();
            assert_eq!(position.parse_san_in(&text, language), Ok(mv), "{text}");
        }
    }
}

/// `ed` and `Pxd5` name the one capture that fits, or all that do.
fn assert_short_captures_read(position: &Position) {
    let moves = position.legal_moves();
    let captures = || {
        moves
            .iter()
            .filter(|&&mv| mv.piece_kind() == PieceKind::Pawn && position.is_capture(mv))
    };
    let spellings = |mv: skaki::variant::Move| {
        let promotion = mv
            .promotion()
            .map_or(String::new(), |kind| format!("={}", kind.to_char()));
        [
            format!("{}{}{promotion}", mv.from().unwrap().file(), mv.to().file()),
            format!("Px{}{promotion}", mv.to()),
        ]
    };
    for (&mv, form) in captures().flat_map(|mv| [(mv, 0), (mv, 1)]) {
        let text = &spellings(mv)[form];
        assert_returns!(text.parse::<San>().unwrap());
        let fitting = Vec::from_iter(captures().filter(|&&other| spellings(other)[form] == *text));
        match position.parse_san(text) {
            Err(skaki::notation::SanError::Ambiguous(candidates)) if fitting.len() > 1 => {
                let named =
                    Vec::from_iter(candidates.sans().map(|san| san.resolve(position).unwrap()));
                assert!(
                    named.len() == fitting.len() && fitting.iter().all(|mv| named.contains(mv))
                );
                assert!(candidates.moves().all(|mv| named.contains(&mv.into())));
            }
            read => assert_eq!((read, fitting.len()), (Ok(mv), 1), "{text} in {position:?}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_value_that_prints_parses_back(line in any_line(40)) {
        for position in &line {
            assert_reopens(position);
            assert_short_captures_read(position);
            let mut passed = *position;
            if passed.play_null().is_ok() {
                assert_reopens(&passed);
            }
        }
        assert_moves_return(&line[0]);
        assert_moves_return(line.last().unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn drops_never_lead_out_of_the_valid_positions(pockets in "[PNBRQpnbrq]{0,32}", choices in vec(any::<usize>(), 80)) {
        let mut position = position(Crazyhouse, &format!("{}[{pockets}] w KQkq -", Board::START.fen().placement()));
        for choice in choices {
            let moves = position.legal_moves();
            let Some(index) = choice.checked_rem(moves.len()) else { break };
            position.play(moves[index]).unwrap();
            assert_reopens(&position);
        }
    }
}

#[test]
fn a_thirty_third_piece_reopens_and_a_sixty_fifth_is_refused() {
    let start = position(
        Crazyhouse,
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQkq - 0 1",
    );
    assert_reopens(&after(start, "N@e4"));
    let mut setup = Setup::START;
    setup.set_pocket(
        Color::White,
        Pocket::EMPTY.with(PieceKind::Pawn, 32).unwrap(),
    );
    assert_reopens(&Position::from_setup(Crazyhouse, setup).unwrap());
    setup.set_pocket(
        Color::Black,
        Pocket::EMPTY.with(PieceKind::Pawn, 1).unwrap(),
    );
    assert!(matches!(
        Position::from_setup(Crazyhouse, setup),
        Err(SetupError::TooManyPieces { limit: 64, .. })
    ));
}

#[test]
fn variants_parse_from_the_names_that_others_use() {
    let keys = Vec::from_iter(Variant::ALL.iter().map(|variant| variant.lichess_key()));
    assert_eq!(
        keys.join(" "),
        "standard crazyhouse atomic antichess threeCheck kingOfTheHill horde racingKings"
    );
    let options = Vec::from_iter(Variant::ALL.iter().map(|variant| variant.uci_name()));
    assert_eq!(
        options.join(" "),
        "chess crazyhouse atomic antichess 3check kingofthehill horde racingkings"
    );
    for &variant in Variant::ALL {
        assert_returns!(variant);
        for name in [
            variant.lichess_key(),
            variant.uci_name(),
            variant.pgn_name(),
        ] {
            assert_eq!(name.parse(), Ok(variant));
            #[cfg(feature = "serde")]
            assert_eq!(
                serde_json::from_value::<Variant>(name.into()).unwrap(),
                variant
            );
        }
    }
}

#[test]
fn what_belongs_to_another_variant_is_refused_by_name() {
    use SetupError::{NeedsCrazyhouse, NeedsThreeCheck};
    for (rest, cause, field, culprit) in [
        ("K3[] w - - 0 1", NeedsCrazyhouse, FenField::Pockets, "[]"),
        ("K3/Pn w - - 0 1", NeedsCrazyhouse, FenField::Pockets, "/Pn"),
        (
            "K2Q~ w - - 0 1",
            NeedsCrazyhouse,
            FenField::Placement,
            "4k3/8/8/8/8/8/8/4K2Q~",
        ),
        ("K3 w - - 3+3 0 1", NeedsThreeCheck, FenField::Checks, "3+3"),
        (
            "K3 w - - 0 1 +0+1",
            NeedsThreeCheck,
            FenField::Checks,
            "+0+1",
        ),
    ] {
        let fen = format!("4k3/8/8/8/8/8/8/4{rest}");
        let error = Board::from_fen(&fen).unwrap_err();
        assert_eq!(
            (error.kind(), error.field(), &fen[error.span()]),
            (FenErrorKind::Unplayable(cause), field, culprit)
        );
        assert!(
            fen.parse::<Epd>()
                .unwrap_err()
                .to_string()
                .contains("to the variant"),
            "{fen}"
        );
        assert_eq!(Position::from_fen(Atomic, &fen), Err(error));
        let setup: Setup = fen.parse().unwrap();
        assert_eq!(Board::try_from(setup), Err(cause));
        for variant in [
            Standard,
            Antichess,
            if cause == NeedsCrazyhouse {
                ThreeCheck
            } else {
                Crazyhouse
            },
        ] {
            assert_eq!(Position::from_setup(variant, setup), Err(cause));
        }
    }
    assert_eq!(
        Board::START.parse_san("N@f3"),
        Err(IllegalMove::DropNotInRules.into())
    );
    assert_eq!(
        Board::START.parse_uci("N@f3"),
        Err(IllegalMove::DropNotInRules.into())
    );
}

#[test]
fn lines_and_long_notation_mean_the_same_for_both_types() {
    fn written<P: Playable>(start: P, sans: &str) -> [String; 2] {
        let (mut position, mut moves, mut long) = (start, Vec::new(), Vec::new());
        for san in sans.split(' ') {
            let mv = position.parse_san(san).unwrap();
            long.push(position.lan(mv).to_string());
            position.play(mv).unwrap();
            moves.push(mv);
        }
        [start.variation_san(moves).unwrap(), long.join(" ")]
    }
    let expected = ["1. e4 d5 2. exd5 Qxd5", "e2-e4 d7-d5 e4xd5 Qd8xd5"];
    assert_eq!(written(Board::START, "e4 d5 ed Qd5"), expected);
    assert_eq!(written(Position::default(), "e4 d5 ed Qd5"), expected);
    let pocket = position(Crazyhouse, "4k3/8/8/8/8/8/8/4K2R[n] b K - 0 9");
    assert_eq!(
        written(pocket, "N@a5 O-O"),
        ["9... N@a5 10. O-O", "N@a5 O-O"]
    );
    let castling = after(pocket, "N@a5").parse_san("O-O").unwrap();
    assert_eq!(UciMove::king_takes_rook(castling).to_string(), "e1h1");
    let crowning = position(Antichess, "8/P7/8/8/8/8/8/7k w - - 0 1");
    assert_eq!(written(crowning, "a8=K"), ["1. a8=K", "a7-a8=K"]);
}
