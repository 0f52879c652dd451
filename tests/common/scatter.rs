//! A position from arbitrary bytes, for the property tests and the fuzzer.

use skaki::{Bitboard, Board, CastlingRights, Color, File, Piece, PieceKind, Rank, Setup, Square};

/// Makes a playable position of nearly any bytes: ten for the kings, rights and double step, then two a piece.
pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Board> {
    let (header, pieces) = bytes.split_first_chunk::<10>()?;
    let [
        flags,
        white_king,
        black_king,
        double_step,
        clock,
        number,
        rooks @ ..,
    ] = *header;
    let square = |byte: u8| Square::ALL[usize::from(byte % 64)];
    let file = |byte: u8| File::ALL[usize::from(byte % 8)];
    let turn = Color::ALL[usize::from(flags % 2)];
    let mut setup = Setup::EMPTY;
    setup.set_turn(turn);
    setup.set_halfmove_clock((clock % 160).into());
    setup.set_fullmove_number(number.into());

    for &[place, piece] in pieces.as_chunks().0 {
        let piece = Piece::new(
            Color::ALL[usize::from(piece % 2)],
            PieceKind::ALL[usize::from(piece / 2 % 6 % 5)],
        );
        if piece.kind() != PieceKind::Pawn
            || !matches!(square(place).rank(), Rank::First | Rank::Eighth)
        {
            setup.put(square(place), piece);
        }
    }
    let skipped = Square::new(file(double_step), Rank::Sixth.relative_to(turn));
    if flags & 2 != 0 {
        let on_rank = |file, rank: Rank| Square::new(file, rank.relative_to(turn));
        setup.remove(skipped);
        setup.remove(on_rank(skipped.file(), Rank::Seventh));
        setup.put(
            on_rank(skipped.file(), Rank::Fifth),
            Piece::new(!turn, PieceKind::Pawn),
        );
        for (bit, side) in [(8, -1), (16, 1)] {
            if let Some(file) = skipped
                .file()
                .offset(side)
                .filter(|_| double_step & bit != 0)
            {
                setup.put(
                    on_rank(file, Rank::Fifth),
                    Piece::new(turn, PieceKind::Pawn),
                );
            }
        }
    }
    let mut claimed = Bitboard::EMPTY;
    for (color, king, rooks) in [
        (Color::White, white_king, &rooks[..2]),
        (Color::Black, black_king, &rooks[2..]),
    ] {
        let mut place = square(king);
        if king >= 128 {
            place = Square::new(place.file(), color.back_rank());
            for &rook in rooks {
                setup.put(
                    Square::new(file(rook), color.back_rank()),
                    Piece::new(color, PieceKind::Rook),
                );
                claimed |= Square::new(file(rook), color.back_rank());
            }
        }
        setup.put(place, Piece::new(color, PieceKind::King));
    }

    while let Err(skaki::SetupError::WaitingSideInCheck { attackers, .. }) = Board::try_from(setup)
    {
        setup.remove(attackers.first()?);
    }
    // Whichever claims the pieces can hold are kept.
    let mut board = Board::try_from(setup).ok()?;
    for rook in claimed {
        setup
            .set_castling_rights(board.castling_rights() | CastlingRights::from_rooks(rook.into()));
        board = Board::try_from(setup).unwrap_or(board);
    }
    setup = board.to_setup();
    setup.set_en_passant((flags & 2 != 0).then_some(skipped));
    Some(Board::try_from(setup).unwrap_or(board))
}
