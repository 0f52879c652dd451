//! What must hold of every position, for the property tests and the fuzzer.

use skaki::{
    GameResult, PieceKind, Square,
    notation::{CheckMark, FenReader, FenWriter, Language},
    variant::{Move, Position},
};

use super::naive::{Naive, NaiveMove};

/// The moves, the positions after them, check and the result are those of the naive rules.
pub(crate) fn assert_follows_the_rules(position: &Position) {
    assert_moves_and_result_are_naive(position);
    let naive = Naive::new(position);
    for mv in position.legal_moves() {
        assert_plays_as_naive(position, &naive, mv);
    }
    assert_counts_replies(position);
}

pub(crate) fn assert_moves_and_result_are_naive(position: &Position) {
    let (naive, moves) = (Naive::new(position), position.legal_moves());
    let mut sorted = Vec::from_iter(moves.iter().map(|&mv| NaiveMove::from(mv)));
    sorted.sort();
    assert_eq!(sorted, naive.legal_moves(), "{position:?}");
    assert_eq!(position.count_legal_moves(), moves.len(), "{position:?}");
    assert_eq!(position.has_legal_move(), !moves.is_empty(), "{position:?}");
    let is_check = naive.is_in_check(position.turn());
    assert_eq!(position.is_check(), is_check, "{position:?}");
    let capture = moves.iter().find(|mv| mv.is_en_passant());
    assert_eq!(
        position.en_passant(),
        capture.map(|mv| mv.to()),
        "{position:?}"
    );

    assert_eq!(
        matches!(position.status(), skaki::Status::Variant { .. }),
        naive.own_result().is_some() && !position.is_checkmate(),
        "{position:?}"
    );
    let mate = (moves.is_empty() && is_check).then(|| GameResult::won_by(!position.turn()));
    let is_idle = position.halfmove_clock() >= 150
        && position.variant() != skaki::variant::Variant::Crazyhouse;
    let draw = (moves.is_empty() || position.is_insufficient_material() || is_idle)
        .then_some(GameResult::Draw);
    assert_eq!(
        position.status().result(),
        naive.own_result().or(mate).or(draw),
        "{position:?}"
    );
}

pub(crate) fn assert_plays_as_naive(position: &Position, naive: &Naive, mv: Move) {
    let mut next = *position;
    assert_eq!(next.play(mv), Ok(()), "{mv} in {position:?}");
    assert_eq!(
        Naive::new(&next),
        naive.after(mv.into()),
        "{mv} in {position:?}"
    );
}

pub(crate) fn assert_counts_replies(position: &Position) {
    let mut replies = 0;
    for mv in position.legal_moves() {
        let mut next = *position;
        next.play_unchecked(mv);
        replies += next.count_legal_moves() as u64;
    }
    assert_eq!(position.perft(2), replies, "{position:?}");
}

/// Of all pairs of squares and all drops, exactly the legal moves are found.
pub(crate) fn assert_finds_only_legal_moves(position: &Position) {
    for to in Square::ALL {
        assert_finds_only_legal_moves_to(position, to);
    }
}

pub(crate) fn assert_finds_only_legal_moves_to(position: &Position, to: Square) {
    let mut found = Vec::new();
    found.extend(
        PieceKind::ALL
            .into_iter()
            .filter_map(|kind| position.find_drop(kind, to).ok()),
    );
    for from in position.by_color(position.turn()) {
        let kinds = PieceKind::ALL
            .map(Some)
            .into_iter()
            .filter(|_| position.by_kind(PieceKind::Pawn).contains(from));
        found.extend(
            kinds
                .chain([None])
                .filter_map(|kind| position.find_move(from, to, kind).ok()),
        );
    }
    let moves = position.legal_moves();
    assert!(
        found.iter().all(|mv| moves.contains(mv)),
        "{found:?} in {position:?}"
    );
    // Castling is always found on the rook's square, and only at times on the king's destination.
    let leads_there = |mv: &&Move| mv.castling_rook().unwrap_or(mv.to()) == to;
    let expected = Vec::from_iter(moves.iter().filter(leads_there));
    assert!(
        expected.iter().all(|mv| found.contains(mv)),
        "{to} in {position:?}"
    );
}

/// A move or its notation from elsewhere is accepted only as a legal move.
pub(crate) fn assert_judges_foreign_moves(position: &Position, other: &Position) {
    for mv in other.legal_moves() {
        assert_judges_foreign_move(position, other, mv);
    }
}

pub(crate) fn assert_judges_foreign_move(position: &Position, other: &Position, mv: Move) {
    let is_legal = position.legal_moves().contains(&mv);
    let mut next = *position;
    assert_eq!(next.play(mv).is_ok(), is_legal, "{mv} in {position:?}");
    assert!(is_legal || next == *position);
    assert_reads_only_legal_moves(position, other.san(mv).as_str());
}

/// The fast and the general reader of SAN agree, and UCI is as careful.
pub(crate) fn assert_reads_only_legal_moves(position: &Position, text: &str) {
    let san = position.parse_san(text);
    assert_eq!(
        san,
        position.parse_san_in(text, Language::ENGLISH),
        "{text} in {position:?}"
    );
    for mv in [san.ok(), position.parse_uci(text).ok()]
        .into_iter()
        .flatten()
    {
        assert!(
            position.legal_moves().contains(&mv),
            "{text} in {position:?}"
        );
    }
}

/// FEN in both dialects, and each move's SAN and UCI, read back. The hash equals a fresh one.
pub(crate) fn assert_reads_back(position: &Position) {
    assert_fen_reads_back(position);
    for mv in position.legal_moves() {
        assert_move_reads_back(position, mv);
    }
}

pub(crate) fn assert_fen_reads_back(position: &Position) {
    for fen in [
        position.to_string(),
        FenWriter::new().lichess().write(position).to_string(),
    ] {
        let read = FenReader::strict().read_variant(position.variant(), &fen);
        let fresh = read.ok().map(|(fresh, _)| (fresh, fresh.position_hash()));
        assert_eq!(fresh, Some((*position, position.position_hash())), "{fen}");
    }
}

pub(crate) fn assert_move_reads_back(position: &Position, mv: Move) {
    let san = position.san(mv);
    assert_eq!(
        position.parse_san(san.as_str()),
        Ok(mv),
        "{san} in {position:?}"
    );
    assert_eq!(san.resolve(position), Ok(mv), "{san} in {position:?}");
    assert_eq!(position.parse_uci(&mv.to_string()), Ok(mv), "{position:?}");
    let mut next = *position;
    next.play_unchecked(mv);
    let mate = next
        .status()
        .result()
        .and_then(GameResult::winner)
        .map(|_| CheckMark::Mate);
    assert_eq!(
        san.check_mark(),
        mate.or(next.is_check().then_some(CheckMark::Check)),
        "{san} in {position:?}"
    );
}
