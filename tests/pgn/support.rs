//! Short ways to read a game and to say what was read.

use skaki::{
    Board,
    notation::{CastlingStyle, FenWriter},
    pgn::{self, BrokenGame, Error, Event, GameTree, RawGame, Reader, Replay, Warning},
};

pub(crate) type Read = Result<GameTree, BrokenGame>;

#[track_caller]
fn only(text: &[u8]) -> Read {
    let mut games: Vec<_> = pgn::games(text).collect();
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0)
}

/// The only game of `text`.
#[track_caller]
pub(crate) fn game(text: impl AsRef<[u8]>) -> GameTree {
    match only(text.as_ref()) {
        Ok(game) => game,
        Err(broken) => panic!("{}: {broken}", text.as_ref().escape_ascii()),
    }
}

/// The only game of `text`, which has an error.
#[track_caller]
pub(crate) fn broken(text: impl AsRef<[u8]>) -> BrokenGame {
    only(text.as_ref()).expect_err("the game has an error")
}

pub(crate) fn x_fen(board: &Board) -> String {
    FenWriter::new()
        .castling(CastlingStyle::XFen)
        .write(board)
        .to_string()
}

/// The main line's plies and last position.
pub(crate) fn follow(mut replay: Replay<'_>) -> Result<(usize, Board), Error> {
    let mut plies = 0;
    while let Some(event) = replay.next().transpose()? {
        plies +=
            usize::from(replay.depth() == 0 && matches!(event, Event::Move(_) | Event::NullMove));
    }
    Ok((plies, *replay.board()))
}

/// The plies and warnings of a plain replay of the only game of `text`.
#[track_caller]
pub(crate) fn replayed(text: &str) -> (usize, Vec<pgn::WarningKind>) {
    let plies = game(text).end().ply();
    let raw = Reader::new().stream(text).next().unwrap();
    assert_eq!(follow(raw.mainline()).unwrap().0, plies, "{text}");
    let mut replay = raw.replay();
    replay.by_ref().for_each(|event| _ = event.unwrap());
    let kinds = replay
        .warnings()
        .iter()
        .map(|warning| warning.kind().clone());
    (plies, kinds.collect())
}

#[track_caller]
pub(crate) fn assert_strict_refuses(text: &str) {
    let game = Reader::new().strict().games(text).next().unwrap();
    assert!(game.is_err(), "{text}");
}

/// Everything that reading a game gives, warnings and places included.
#[derive(Debug, PartialEq)]
pub(crate) struct Reading {
    pub(crate) read: Read,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) place: pgn::Place,
}

impl From<RawGame<'_>> for Reading {
    fn from(game: RawGame<'_>) -> Self {
        let read = game.to_tree();
        let warnings = read
            .as_ref()
            .unwrap_or_else(|broken| broken.game())
            .warnings()
            .to_vec();
        Self {
            read,
            warnings,
            place: game.place(),
        }
    }
}

pub(crate) fn read_whole(reader: &Reader, bytes: &[u8]) -> Vec<Reading> {
    reader.stream(bytes).map(Reading::from).collect()
}

/// Feeds chunks of the given sizes, over and over.
pub(crate) fn read_chunked(reader: &Reader, mut bytes: &[u8], sizes: &[usize]) -> Vec<Reading> {
    let (mut feed, mut games) = (reader.feed(), Vec::new());
    for &size in sizes.iter().cycle() {
        let Some(chunk) = bytes.split_off(..size) else {
            break;
        };
        games.extend(feed.push(chunk).map(Reading::from));
    }
    games.extend(feed.push(bytes).map(Reading::from));
    games.extend(feed.finish().map(Reading::from));
    games
}

/// The game as it is written, without its tags.
pub(crate) fn movetext(game: &GameTree) -> String {
    let writer = pgn::Writer::new().outside_text(pgn::OutsideText::Omitted);
    let text = writer.display(game).to_string();
    let moves = text
        .strip_prefix('[')
        .and_then(|text| text.split_once("\n\n"))
        .map_or(&*text, |(_, moves)| moves);
    moves.trim_end().into()
}
