//! A FEN or EPD line, then a move a line; or a table of openings. What is accepted is legal, and reads back once written.

#![no_main]

mod lots;

use libfuzzer_sys::fuzz_target;
use lots::Lots;
use skaki::{
    Board, Move, San, Setup, UciMove,
    notation::{CastlingStyle, EnPassantStyle, Epd, FenReader, FenWriter, Language, OrNull},
    openings::Openings,
    search::{self, ExactPosition, Material, Pattern},
};

const LANGUAGES: [Language; 4] = [
    Language::FIGURINES,
    Language::GREEK,
    Language::GERMAN,
    Language::RUSSIAN,
];

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let mut lots = Lots::new(bytes);
    match lots.below(6) {
        0 => return read_openings(&text),
        1 => return read_search(&text),
        _ => {}
    }
    let mut lines = text.lines();
    let first = lines.next().unwrap_or_default();
    let from_epd = read_epd(first);
    let mut board = read_fen(first).or(from_epd).unwrap_or_default();
    let checked = lots.below(lines.clone().count().max(1));
    for (index, line) in lines.enumerate() {
        let read = if index == checked {
            read_move(&board, line).inspect(|&mv| {
                check_spellings(&board, mv);
                check_changes(&board, mv);
            })
        } else {
            board.parse_san(line).ok()
        };
        if let Some(mv) = read {
            board.play(mv).expect("a move that was read is legal");
        } else if line.parse().map(|san: OrNull<San>| san.resolve(&board)) == Ok(Ok(None)) {
            board.play_null().expect("a pass that was read is legal");
        }
    }
});

fn read_fen(text: &str) -> Option<Board> {
    if let Ok(setup) = text.parse::<Setup>() {
        assert_eq!(setup.to_string().parse(), Ok(setup));
    }
    let strict = FenReader::strict().read(text);
    if let Ok((_, repairs)) = strict {
        assert!(repairs.is_empty());
        assert_eq!(FenReader::forgiving().read(text), strict);
    }
    let read = FenReader::forgiving().read(text).or_else(|error| {
        assert!(text.get(error.span()).is_some(), "{error}");
        FenReader::forgiving().chess960().read(text)
    });
    let (board, _) = read.ok()?;
    assert_eq!(board.to_string().parse(), Ok(board));
    for style in [CastlingStyle::XFen, CastlingStyle::Shredder] {
        let fen = FenWriter::new()
            .castling(style)
            .en_passant(EnPassantStyle::Always)
            .write(&board);
        let (again, _) = FenReader::strict()
            .chess960()
            .read(&fen)
            .expect("a written FEN is standard");
        assert_eq!((again, again.double_step()), (board, board.double_step()));
    }
    Some(board)
}

fn read_epd(text: &str) -> Option<Board> {
    let strict = Epd::read(text, FenReader::strict());
    if let Ok((_, repairs)) = strict {
        assert!(repairs.is_empty());
        assert_eq!(Epd::read(text, FenReader::forgiving()), strict);
    }
    match text.parse::<Epd>() {
        Ok(record) => {
            assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
            Some(*record.board())
        }
        Err(error) => {
            assert!(text.get(error.span()).is_some(), "{error}");
            None
        }
    }
}

fn read_openings(text: &str) {
    let mut openings = Openings::new();
    if openings.add_tsv(text).is_err() {
        assert_eq!(openings.iter().len(), 0);
    }
    for opening in openings.iter() {
        let mut board = Board::default();
        for &mv in opening.moves() {
            board.play(mv).expect("an opening is legal");
        }
        assert!(openings.get(&board).is_some());
    }
}

fn check_changes(board: &Board, mv: Move) {
    let (changes, mut setup) = (board.piece_changes(mv), board.to_setup());
    for &(square, piece) in changes.removed() {
        assert_eq!(setup.remove(square), Some(piece));
    }
    for &(square, piece) in changes.added() {
        assert_eq!(setup.put(square, piece), None);
    }
    assert_eq!(board.find_move_to(&setup), Some(mv));
}

fn read_move(board: &Board, text: &str) -> Option<Move> {
    let san = text.parse::<San>();
    if let Ok(san) = san {
        assert_eq!(
            San::parse_forgiving(san.as_str()).map(|(san, _)| san),
            Ok(san)
        );
    }
    let in_one_step = board.parse_san(text);
    assert_eq!(in_one_step, san.and_then(|san| san.resolve(board)));
    let foreign = LANGUAGES.map(|language| board.parse_san_in(text, language).ok());
    let read = in_one_step.map_err(|error| error.to_string());
    let read = read.or_else(|_| board.parse_uci(text).map_err(|error| error.to_string()));
    read.ok().or(foreign.into_iter().flatten().next())
}

fn check_spellings(board: &Board, mv: Move) {
    let san = board.san(mv);
    assert_eq!(San::parse_strict(san.as_str()), Ok(san));
    assert_eq!(board.parse_san(san.as_str()), Ok(mv));
    assert!(san.mismatches(board, mv).is_empty());
    let mut after = *board;
    after.play_unchecked(mv);
    assert_eq!(san.check_mark().is_some(), after.is_check());
    assert_eq!(san.as_str().ends_with('#'), after.is_checkmate());
    assert_eq!(board.parse_san(&board.lan(mv).to_string()), Ok(mv));
    assert_eq!(board.parse_uci(&mv.to_string()), Ok(mv));
    assert_eq!(UciMove::king_takes_rook(mv).resolve(board), Ok(mv));
    for language in LANGUAGES {
        assert_eq!(
            board.parse_san_in(&san.in_language(language).to_string(), language),
            Ok(mv)
        );
    }
}

/// The first line as each value of a search, and the first two as players' names.
fn read_search(text: &str) {
    let mut lines = text.lines();
    let [first, second] = [lines.next(), lines.next()].map(Option::unwrap_or_default);
    if let Ok(material) = first.parse::<Material>() {
        assert_eq!(material.to_string().parse(), Ok(material));
        assert!(material.is_reachable_from(&Board::START) || !material.matches(&Board::START));
    }
    if let Ok(pattern) = first.parse::<Pattern>() {
        assert_eq!(pattern.to_string().parse(), Ok(pattern));
        assert!(pattern.is_reachable_from(&Board::START) || !pattern.matches(&Board::START));
    }
    if let Ok(position) = first.parse::<ExactPosition>() {
        assert_eq!(position.flipped().flipped(), position);
    }
    assert!(search::same_player(first, first));
    assert_eq!(
        search::same_player(first, second),
        search::same_player(second, first)
    );
}
