//! Compiles and runs skaki's column of `docs/porting.md`, and shows that its traps are real.

#![cfg(all(
    feature = "game",
    feature = "pgn",
    feature = "syzygy",
    feature = "variant"
))]

use std::io::Read;

use skaki::{
    Bitboard, Board, CastlingSide, Color, Game, Piece, PieceKind, San, Square, Status, UciMove,
    attacks,
    notation::{Epd, FenReader, OrNull},
    pgn::Reader,
    syzygy::Tablebase,
    variant::{Position, Variant},
};

use crate::common::board;

/// Evaluates each call with a fresh `$board`, and gives their texts.
macro_rules! calls {
    ($board:ident: $($call:expr,)*) => {
        [$({
            #[allow(unused_mut, unused_variables)]
            let mut $board = Board::START;
            let _ = $call;
            stringify!($call)
        }),*]
    };
}

#[test]
fn every_call_in_the_tables_compiles() {
    let (other, setup, mut game) = (Board::START, Board::START.to_setup(), Game::new());
    let (n, fen, epd, san, uci) = (0, "", "", "e4", "e2e4");
    let (sq, from, to, set) = (Square::A1, Square::E2, Square::E4, Bitboard::FULL);
    let (color, kind, side) = (Color::White, PieceKind::Rook, CastlingSide::Kingside);
    let (piece, promotion, m) = (Piece::new(color, kind), None, other.parse_san(san).unwrap());
    let (name, variant, p) = ("atomic", Variant::Atomic, Position::default());
    let (mut tables, bytes, mut file) = (Tablebase::new(), Vec::<u8>::new(), &b""[..]);
    let raw = Reader::new().stream("1. e4 *").next().unwrap();
    let compiled = calls![b:
        Board::default(),
        Board::chess960(n),
        b.chess960_number(),
        Board::from_fen(fen),
        FenReader::forgiving().chess960().read(fen),
        b.fen(),
        b.fen().without_counters(),
        b.fen().placement(),
        b.to_setup().put(sq, piece),
        Board::try_from(setup),
        b.faults(),
        b.flipped(),
        b.turn(),
        b.piece_at(sq),
        b.by_color(color),
        b.by_kind(kind),
        b.pieces(color, kind),
        b.king(color),
        b.castling_rook(color, side),
        b.castling_rights(),
        b.en_passant(),
        b.double_step(),
        b.halfmove_clock(),
        b.fullmove_number(),
        b.ply(),
        b.position_hash(),
        b.polyglot_key(),
        b.position_hash128(),
        b.legal_moves(),
        b.tactical_moves(),
        b.legal_moves_between(set, set),
        b.find_move(from, to, promotion),
        b.is_legal(m),
        b.play(m),
        b.play_unchecked(m),
        b.play_null(),
        m.piece_kind(),
        b.is_capture(m),
        b.captured_by(m),
        m.is_castling(),
        m.castling_side(),
        b.gives_check(m),
        b.is_capture(m) || m.piece_kind() == PieceKind::Pawn,
        b.is_irreversible(m),
        b.checkers(),
        b.attackers(sq, color),
        b.attackers_with(sq, color, set),
        b.pinned(color),
        b.pin_line(sq),
        attacks::pawn(color, sq),
        attacks::rook(sq, set),
        attacks::piece(piece, sq, set),
        attacks::between(from, to),
        attacks::line(from, to),
        b.parse_san(san),
        b.play_san(san),
        b.play_uci(uci),
        b.san(m),
        b.lan(m),
        b.variation_san([m]),
        b.parse_uci(uci),
        m.to_uci(),
        UciMove::king_takes_rook(m),
        OrNull::<UciMove>::NULL,
        OrNull::<San>::NULL,
        epd.parse::<Epd>(),
        b.status(),
        game.outcome(),
        b.is_checkmate(),
        b.is_stalemate(),
        !b.has_mating_material(color),
        b.same_position(&other),
        game.repetitions() >= 3,
        game.claims(),
        game.claims_after(m),
        game.take_back(),
        name.parse::<Variant>(),
        variant.uci_name(),
        Position::new(variant),
        Position::from_fen(variant, fen),
        Position::from_setup(variant, setup),
        p.pocket(color).count(kind),
        p.promoted(),
        p.remaining_checks(color),
        p.find_drop(kind, to),
        UciMove::drop(kind, to),
        matches!(p.status(), Status::Variant { .. }),
        tables.add(bytes),
        tables.wdl(&b),
        tables.verdict(&b),
        tables.dtz(&b),
        tables.best_move(&b),
        tables.ranked_moves(&b),
        Reader::new().stream_from(|buffer| file.read(buffer)),
        raw.tag("White"),
        raw.tokens(),
        raw.mainline(),
        raw.replay(),
        raw.to_tree(),
        raw.result(),
        Reader::new().variants(),
        Board::from_fen(fen),
        b.legal_moves(),
        b.legal_moves_between(Bitboard::FULL, set),
        b.find_move(from, to, promotion),
        b.parse_san(san),
        b.parse_uci(uci),
        m.from(),
        m.to(),
        { let mut next = b; next.play_unchecked(m); next },
        b.piece_at(sq),
        b.occupied(),
        b.by_color(color),
        b.by_kind(kind),
        b.position_hash(),
        b.status(),
        game.outcome(),
    ];
    let squeezed = |call: &str| call.replace([' ', '\n', '\\'], "");
    let page = include_str!("../../docs/porting.md");
    let tables = page.split("## Traps").next().unwrap().lines();
    let cells = tables.filter_map(|row| row.strip_suffix(" |")?.rsplit(" | ").next());
    let listed = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    assert_eq!(Vec::from_iter(listed.map(squeezed)), compiled.map(squeezed));
}

#[test]
fn chess960_castling_does_not_survive_from_and_to() {
    let step = board("4k3/8/8/8/8/8/8/5K1R w H - 0 1");
    let castling = step.parse_san("O-O").unwrap();
    let rebuilt = step
        .find_move(castling.from(), castling.to(), None)
        .unwrap();
    assert_eq!(step.san(rebuilt), "Kg1");
    assert_eq!(UciMove::from(castling).resolve(&step), Ok(castling));

    let staying = board("4k3/8/8/8/8/8/8/6KR w H - 0 1")
        .parse_san("O-O")
        .unwrap();
    assert_eq!(staying.from(), staying.to());
    assert!("4k3/8/8/8/8/8/8/6KR w K - 0 1".parse::<Board>().is_err());
}

#[test]
fn the_polyglot_key_counts_a_pinned_pawn() {
    let pinned = board("8/8/8/8/k2Pp2R/8/8/4K3 b - d3 0 1");
    assert_eq!(pinned.polyglot_key(), 0xc90cf3fb73c107b2);
    assert_eq!(
        (pinned.en_passant(), pinned.double_step()),
        (None, Some(Square::D3))
    );
}
