//! Positions from arbitrary bytes, for the property tests and the fuzzer.

use skaki::{
    Bitboard, CastlingRights, Color, Piece, PieceKind, Setup, Square,
    notation::FenReader,
    variant::{Position, Variant},
};

/// The first six bytes choose the kings, the turn, the rights and the extras; each pair after them puts
/// a piece. Fewer bytes give the start. It is `None` if the variant has no such position.
pub(crate) fn from_bytes(variant: Variant, bytes: &[u8]) -> Option<Position> {
    let Some((&[white, black, flags, rooks, skipped, extras], rest)) = bytes.split_first_chunk()
    else {
        return Some(Position::new(variant));
    };
    let square = |byte: u8| Square::ALL[usize::from(byte) % 64];
    let turn = Color::ALL[usize::from(flags & 1)];
    let mut setup = Setup::EMPTY;
    setup.set_turn(turn);
    for &[at, piece] in rest.as_chunks().0 {
        let piece = Piece::ALL[usize::from(piece) % 12];
        let depth = square(at).rank().index();
        let is_welcome = match piece.kind() {
            PieceKind::King => variant == Variant::Antichess,
            PieceKind::Pawn if variant == Variant::Horde && piece.color() == Color::White => {
                depth < 7
            }
            PieceKind::Pawn => (1..7).contains(&depth),
            _ => true,
        };
        if is_welcome {
            setup.put(square(at), piece);
        }
    }
    if flags & 2 != 0 {
        let skipped = square(16 + skipped % 8).relative_to(!turn);
        let stepper = skipped.bitboard().forward(!turn).first()?;
        setup.put(stepper, Piece::new(!turn, PieceKind::Pawn));
        for beside in [-1, 1]
            .into_iter()
            .filter_map(|files| stepper.offset(files, 0))
        {
            setup.put(beside, Piece::new(turn, PieceKind::Pawn));
        }
        setup.set_en_passant(Some(skipped));
    }
    let mut rights = Bitboard::EMPTY;
    for (color, at) in [(Color::White, white), (Color::Black, black)] {
        let mut king = square(at);
        if flags & 4 << color.index() != 0 {
            king = Square::new(king.file(), color.back_rank());
            for rook in [rooks % 8, rooks / 8 % 8].map(|file| square(file).relative_to(color)) {
                setup.put(rook, Piece::new(color, PieceKind::Rook));
                rights |= rook;
            }
        }
        if (variant, color) != (Variant::Horde, Color::White) {
            setup.put(king, Piece::new(color, PieceKind::King));
        }
    }
    setup.set_castling_rights(CastlingRights::from_rooks(rights));

    let fen = setup.to_string();
    let (ranks, fields) = fen.split_once(' ')?;
    let fen = match variant {
        Variant::Crazyhouse => {
            let pocket = (0..8)
                .filter(|bit| extras >> bit & 1 != 0)
                .map(|bit| &"PNBQpnrq"[bit..=bit]);
            let marked = ranks.replacen('Q', "Q~", 1).replacen('r', "r~", 1);
            format!("{marked}[{}] {fields}", String::from_iter(pocket))
        }
        Variant::ThreeCheck => format!("{fen} +{}+{}", extras % 3, extras / 3 % 3),
        _ => fen,
    };
    let read = FenReader::forgiving()
        .chess960()
        .read_variant(variant, &fen);
    read.ok().map(|(position, _)| position)
}
