//! The tags that say how a game starts: `FEN`, `SetUp` and `Variant`.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use crate::{
    Board, CastlingRights, Color, File, Playable,
    notation::{CastlingStyle, EnPassantStyle, FenError, FenReader, FenRepairs, FenWriter},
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

/// The usual rules from another start, which only a `FEN` tag can give. The chess servers' wild/0 and
/// wild/1 are not among them, since they castle differently.
const OTHER_START_NAMES: [&str; 32] = [
    "wild2",
    "wild3",
    "wild4",
    "wild5",
    "wild7",
    "wild8",
    "wild8a",
    "wild10",
    "wild11",
    "wild12",
    "wild13",
    "wild14",
    "wild15",
    "wild18",
    "wild19",
    "wild20",
    "wild21",
    "oddschess",
    "oddsgame",
    "materialodds",
    "handicap",
    "handicapchess",
    "nocastle",
    "nocastling",
    "nocastlingchess",
    "shuffle",
    "shufflechess",
    "upsidedown",
    "custom",
    "customposition",
    "position",
    "setupposition",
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

/// The `Atomic` of `Atomic960` or `Atomic Chess960`, which start from one of Chess960's arrays.
fn without_960(variant: &str) -> Option<&str> {
    let name = variant
        .trim()
        .strip_suffix("960")?
        .trim_end_matches([' ', '-', '_']);
    let before_chess = name.len().saturating_sub("chess".len());
    match name.split_at_checked(before_chess) {
        // In antichess, those letters are part of the name.
        Some((name, chess))
            if chess.eq_ignore_ascii_case("chess") && !name.eq_ignore_ascii_case("anti") =>
        {
            Some(name.trim_end_matches([' ', '-', '_']))
        }
        _ => Some(name),
    }
}

/// Whether `P` plays the variant that this tag names.
#[cfg(feature = "variant")]
pub(in crate::pgn) fn plays<P: Playable>(variant: &str) -> bool {
    P::variant_start(without_960(variant).unwrap_or(variant)).is_some()
}

/// Why tags give no position.
pub(in crate::pgn) enum StartError {
    UnsupportedVariant,
    MissingFen,
    Fen(FenError),
}

/// Whether the `Variant` tag names another start for the usual rules.
pub(in crate::pgn) fn names_other_start(variant: Option<&str>) -> bool {
    is_among(&OTHER_START_NAMES, variant)
}

/// The reader for the `FEN` tag of a game with this `Variant` tag; `usual` unless that says Chess960.
pub(in crate::pgn) fn fen_reader(usual: FenReader, variant: Option<&str>) -> FenReader {
    if is_among(&CHESS960_NAMES, variant) || variant.and_then(without_960).is_some() {
        usual.chess960()
    } else {
        usual
    }
}

/// The position that these tag values give, and the repairs that the FEN needed.
pub(in crate::pgn) fn start<P: Playable>(
    usual: FenReader,
    fen: Option<&str>,
    variant: Option<&str>,
) -> Result<(P, FenRepairs), StartError> {
    let (start, without_fen) = if is_among(&STANDARD_NAMES, variant) {
        (P::default(), Ok(()))
    } else if is_among(&CHESS960_NAMES, variant) {
        (P::default(), Err(StartError::MissingFen))
    } else if names_other_start(variant) {
        (P::default(), Err(StartError::UnsupportedVariant))
    } else if let Some(start) = variant.and_then(without_960).and_then(P::variant_start) {
        (start, Err(StartError::MissingFen))
    } else {
        let start = variant.and_then(P::variant_start);
        (start.ok_or(StartError::UnsupportedVariant)?, Ok(()))
    };
    match fen.filter(|fen| !fen.trim().is_empty()) {
        Some(fen) => (start.read_fen(fen_reader(usual, variant), fen)).map_err(StartError::Fen),
        None => without_fen.map(|()| (start, FenRepairs::empty())),
    }
}

/// Whether a game with these tag values starts from `position`.
pub(in crate::pgn) fn describes<P: Playable>(
    fen: Option<&str>,
    variant: Option<&str>,
    position: &P,
) -> bool {
    start::<P>(FenReader::forgiving(), fen, variant).is_ok_and(|(start, _)| start == *position)
}

fn castles_unusually(board: &Board) -> bool {
    let rights = board.castling_rights();
    let has_odd_king =
        |&color: &Color| !rights.of(color).is_empty() && board.king(color).file() != File::E;
    !CastlingRights::STANDARD.contains(rights) || Color::ALL.iter().any(has_odd_king)
}

fn tags<P: Playable>(
    position: &P,
    is_chess960: bool,
    writer: FenWriter,
) -> Vec<(&'static str, String)> {
    let is_chess960 =
        (position.as_standard()).is_some_and(|board| is_chess960 || castles_unusually(board));
    let variant = position.variant_tag().or(is_chess960.then_some("Chess960"));
    let mut tags = Vec::from_iter(variant.map(|name| ("Variant", name.into())));
    if !describes(None, variant, position) {
        let write = |style| writer.castling(style).write(position).to_string();
        // No tag says that a variant castles as Chess960 does, so its FEN has to.
        let fen = Some(write(CastlingStyle::XFen))
            .filter(|fen| describes(Some(fen), variant, position))
            .unwrap_or_else(|| write(CastlingStyle::Shredder));
        tags.extend([("SetUp", "1".into()), ("FEN", fen)]);
    }
    tags
}

/// The tags that a game from `position` needs.
pub(in crate::pgn) fn tags_for<P: Playable>(position: &P) -> Vec<(&'static str, String)> {
    tags(position, false, FenWriter::new())
}

/// What is to replace a game's own tags, so that any program finds the same start.
pub(in crate::pgn) fn tags_for_export<P: Playable>(
    position: &P,
    fen: Option<&str>,
    variant: Option<&str>,
) -> Vec<(&'static str, String)> {
    let writer = FenWriter::new().en_passant(EnPassantStyle::Always);
    let mut tags = tags(position, is_among(&CHESS960_NAMES, variant), writer);
    if fen.is_some() && tags.iter().all(|&(name, _)| name != "FEN") {
        tags.extend([("SetUp", "1".into()), ("FEN", position.to_string())]);
    }
    tags
}
