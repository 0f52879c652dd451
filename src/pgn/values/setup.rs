//! The tags that say how a game starts: `FEN`, `SetUp` and `Variant`.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use crate::pgn::ErrorKind;
use crate::{
    Board, CastlingRights, Color, File,
    notation::{CastlingStyle, FenReader, FenRepairs, FenWriter},
};

/// `Variant` values, in small letters and with only their letters and digits.
const STANDARD_NAMES: [&str; 21] = [
    "",
    "standard",
    "standardchess",
    "chess",
    "normal",
    "orthodox",
    "regular",
    "classic",
    "none",
    "classical",
    "rapid",
    "blitz",
    "bullet",
    "ultrabullet",
    "lightning",
    "untimed",
    "correspondence",
    "fromposition",
    "setup",
    "thematic",
    "odds",
];
const CHESS960_NAMES: [&str; 23] = [
    "chess960",
    "960",
    "fischerandom",
    "fischerrandom",
    "fischerandomchess",
    "fischerrandomchess",
    "frc",
    "wildfr",
    "wild22",
    "fischer",
    "fischer960",
    "fischerrandom960",
    "chess960fischerrandom",
    "chess960frc",
    "fischerchess",
    "schach960",
    "freestyle",
    "freestylechess",
    "chess9lx",
    "dfrc",
    "doublechess960",
    "doublefischerandom",
    "doublefischerrandom",
];

fn is_among(names: &[&str], variant: Option<&str>) -> bool {
    let letters = variant
        .unwrap_or_default()
        .chars()
        .filter(|c| c.is_alphanumeric());
    names.iter().any(|name| {
        letters
            .clone()
            .map(|c| c.to_ascii_lowercase())
            .eq(name.chars())
    })
}

/// The position that these tag values give, and the repairs that the FEN needed.
pub(in crate::pgn) fn start(
    fen: Option<&str>,
    variant: Option<&str>,
) -> Result<(Board, FenRepairs), ErrorKind> {
    let is_standard = is_among(&STANDARD_NAMES, variant);
    if !is_standard && !is_among(&CHESS960_NAMES, variant) {
        return Err(ErrorKind::UnsupportedVariant);
    }
    let reader = if is_standard {
        FenReader::forgiving()
    } else {
        FenReader::forgiving().chess960()
    };
    match fen.filter(|fen| !fen.trim().is_empty()) {
        Some(fen) => reader.read(fen).map_err(ErrorKind::Fen),
        None if is_standard => Ok((Board::START, FenRepairs::empty())),
        None => Err(ErrorKind::MissingFen),
    }
}

pub(in crate::pgn) fn describes(fen: Option<&str>, variant: Option<&str>, board: &Board) -> bool {
    start(fen, variant).is_ok_and(|(start, _)| start == *board)
}

fn castles_unusually(board: &Board) -> bool {
    let rights = board.castling_rights();
    let has_odd_king =
        |&color: &Color| !rights.of(color).is_empty() && board.king(color).file() != File::E;
    !CastlingRights::STANDARD.contains(rights) || Color::ALL.iter().any(has_odd_king)
}

fn tags(board: &Board, is_chess960: bool) -> Vec<(&'static str, String)> {
    let mut tags = Vec::new();
    if is_chess960 {
        tags.push(("Variant", "Chess960".into()));
    }
    if is_chess960 || *board != Board::START {
        let fen = FenWriter::new().castling(CastlingStyle::XFen).write(board);
        tags.extend([("SetUp", "1".into()), ("FEN", fen.to_string())]);
    }
    tags
}

/// The tags that a game from `board` needs.
pub(in crate::pgn) fn tags_for(board: &Board) -> Vec<(&'static str, String)> {
    tags(board, castles_unusually(board))
}

/// What is to replace a game's own tags, so that any program finds the same start.
pub(in crate::pgn) fn tags_for_export(
    board: &Board,
    fen: Option<&str>,
    variant: Option<&str>,
) -> Vec<(&'static str, String)> {
    let mut tags = tags(
        board,
        castles_unusually(board) || is_among(&CHESS960_NAMES, variant),
    );
    if tags.is_empty() && fen.is_some() {
        tags.extend([("SetUp", "1".into()), ("FEN", board.to_string())]);
    }
    tags
}
