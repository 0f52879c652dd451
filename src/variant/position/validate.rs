//! Starting positions, and the way from a setup to a playable position.

use crate::{
    board::{Board, Extras, Placement, Pocket, Setup, SetupError},
    types::{Bitboard, CastlingRights, Color, PieceKind, Rank},
    variant::{Position, Variant, rules::atomic},
};

const HORDE: Board = {
    const PAWNS: Bitboard = Bitboard::new(0x0000_0066_ffff_ffff);
    let mut setup = Setup::START;
    let mut index = 0;
    while let Some(kind) = PieceKind::from_index(index) {
        setup
            .placement
            .toggle(Color::White, kind, Setup::START.pieces(Color::White, kind));
        index += 1;
    }
    setup.placement.toggle(Color::White, PieceKind::Pawn, PAWNS);
    setup.castling = CastlingRights::STANDARD.of(Color::Black);
    Board::unchecked(&setup)
};

const RACING_KINGS: Board = {
    use PieceKind::{Bishop, King, Knight, Queen, Rook};
    // Black's squares on the first two ranks. White's mirror them.
    let pieces = [
        (King, 0x0100),
        (Queen, 0x0001),
        (Rook, 0x0202),
        (Bishop, 0x0404),
        (Knight, 0x0808),
    ];
    let (mut placement, mut index) = (Placement::EMPTY, 0);
    while index < pieces.len() {
        let (kind, squares) = (pieces[index].0, Bitboard::new(pieces[index].1));
        placement.toggle(Color::Black, kind, squares);
        placement.toggle(Color::White, kind, squares.mirrored());
        index += 1;
    }
    Board::unchecked(&Setup {
        placement,
        ..Setup::EMPTY
    })
};

const ANTICHESS: Board = Board::unchecked(&Setup {
    castling: CastlingRights::empty(),
    ..Setup::START
});

impl Position {
    /// The starting position of `variant`.
    #[must_use]
    pub const fn new(variant: Variant) -> Self {
        let board = match variant {
            Variant::Antichess => ANTICHESS,
            Variant::Horde => HORDE,
            Variant::RacingKings => RACING_KINGS,
            _ => Board::START,
        };
        Self::with_board(variant, board)
    }

    /// The position of `variant` that `setup` describes. Without pockets or check counts it has empty
    /// pockets, and no check has been given. Whatever legal play reaches from here is accepted too.
    ///
    /// ```
    /// use skaki::{Color, Setup, variant::{Position, Variant}};
    ///
    /// let mut setup = Setup::START;
    /// setup.set_remaining_checks(Color::Black, 1);
    /// assert_eq!(Position::from_setup(Variant::ThreeCheck, setup)?.remaining_checks(Color::Black), Some(1));
    /// assert!(Position::from_setup(Variant::Atomic, setup).is_err());
    /// # Ok::<(), skaki::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Says why the variant has no such position.
    pub fn from_setup(variant: Variant, setup: Setup) -> Result<Self, SetupError> {
        check_extras(variant, &setup)?;
        let (extras, setup) = (setup.extras, setup.without_extras());
        if let Some(rook) = setup
            .castling
            .rooks()
            .first()
            .filter(|_| !variant.has_castling())
        {
            return Err(SetupError::ImpossibleCastlingRight { rook });
        }
        let board = match variant {
            Variant::Atomic | Variant::Antichess | Variant::Horde => {
                check_kings(variant, &setup)?;
                check_pawns(variant, &setup)?;
                setup.check_rights()?;
                let board = Board::unchecked(&setup);
                check_waiting_king(variant, &board)?;
                board
            }
            _ => Board::try_from(setup)?,
        };
        if variant == Variant::RacingKings && board.is_check() {
            return Err(SetupError::CheckInRace {
                king: board.king(board.turn()),
            });
        }
        Ok(Self {
            promoted: extras.promoted,
            pockets: extras.pockets.unwrap_or_default(),
            checks: extras.checks.unwrap_or([Extras::CHECKS_TO_WIN; 2]),
            ..Self::with_board(variant, board)
        })
    }
}

fn check_extras(variant: Variant, setup: &Setup) -> Result<(), SetupError> {
    // Only the total is limited, since no move changes it, while drops can crowd the board.
    let in_pockets: usize = Color::ALL
        .into_iter()
        .map(|color| setup.pocket(color).len())
        .sum();
    let limit = Pocket::MAX_LEN;
    if setup.extras.is_crazyhouse() && variant != Variant::Crazyhouse {
        Err(SetupError::NeedsCrazyhouse)
    } else if setup.extras.checks.is_some() && variant != Variant::ThreeCheck {
        Err(SetupError::NeedsThreeCheck)
    } else if setup.occupied().len() + in_pockets > limit {
        Err(SetupError::TooManyPieces { limit })
    } else if setup.extras.checks == Some([0; 2]) {
        Err(SetupError::ChecksExhausted)
    } else {
        Ok(())
    }
}

fn check_kings(variant: Variant, setup: &Setup) -> Result<(), SetupError> {
    for color in Color::ALL {
        let kings = setup.pieces(color, PieceKind::King);
        match (variant, kings.first()) {
            (Variant::Antichess, _) => {}
            (Variant::Horde, Some(square)) if color == Color::White => {
                return Err(SetupError::KingInHorde { square });
            }
            (Variant::Horde, None) if color == Color::White => {}
            // The last move exploded it.
            (Variant::Atomic, None) if color == setup.turn => {}
            (_, None) => return Err(SetupError::MissingKing { color }),
            _ if kings.has_many() => return Err(SetupError::SeveralKings { color, kings }),
            _ => {}
        }
    }
    Ok(())
}

fn check_pawns(variant: Variant, setup: &Setup) -> Result<(), SetupError> {
    let horde =
        (setup.pieces(Color::White, PieceKind::Pawn) & Rank::First).when(variant == Variant::Horde);
    let misplaced = (setup.placement.kind(PieceKind::Pawn) & Bitboard::END_RANKS) - horde;
    misplaced
        .first()
        .map_or(Ok(()), |square| Err(SetupError::PawnOnEndRank { square }))
}

fn check_waiting_king(variant: Variant, board: &Board) -> Result<(), SetupError> {
    let waiting = !board.turn();
    let (king, attackers) = match (variant, board.pieces(waiting, PieceKind::King).first()) {
        (Variant::Antichess, _) | (_, None) => return Ok(()),
        (Variant::Atomic, Some(king)) => (
            king,
            atomic::checkers(board, waiting, king, board.occupied()),
        ),
        (_, Some(king)) => (king, board.attackers(king, !waiting)),
    };
    if attackers.is_empty() {
        Ok(())
    } else {
        Err(SetupError::WaitingSideInCheck { king, attackers })
    }
}
