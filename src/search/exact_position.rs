use core::str::FromStr;

use super::Pattern;
use crate::{Board, CastlingRights, Playable, Setup, Square, notation::FenError};

/// One position by the repetition rule: the same pieces, turn, castling rights and legal capture en
/// passant, whatever the move counters.
///
/// It parses from the FEN of a [`Board`]. For a variant, make it with [`new`](Self::new): it then matches
/// only that variant's games, with the same pockets and checks.
///
/// ```
/// use skaki::{Board, search::ExactPosition};
///
/// let french: ExactPosition = "rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq -".parse()?;
/// let mut board = Board::START;
/// for san in ["d4", "e6", "e4"] {
///     assert!(french.is_reachable_from(&board));
///     board.play_san(san)?;
/// }
/// assert!(french.matches(&board));
///
/// board.play_san("d5")?;
/// assert!(!french.is_reachable_from(&board));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExactPosition {
    /// Its counters are those of an empty setup, and its capture en passant is legal.
    setup: Setup,
    pattern: Pattern,
    #[cfg(feature = "variant")]
    variant: crate::variant::Variant,
}

impl ExactPosition {
    /// Matches what is the [`same_position`](Playable::same_position) as `position`.
    #[must_use]
    pub fn new(position: &impl Playable) -> Self {
        let setup = Setup {
            en_passant: position.en_passant(),
            halfmove_clock: Setup::EMPTY.halfmove_clock,
            fullmove_number: Setup::EMPTY.fullmove_number,
            ..position.to_setup()
        };
        Self {
            setup,
            pattern: Pattern::new(&setup),
            #[cfg(feature = "variant")]
            variant: super::material::variant_of(position),
        }
    }

    /// Whether `position` is this one.
    #[inline]
    #[must_use]
    pub fn matches(&self, position: &impl Playable) -> bool {
        position.occupied() == self.setup.occupied() && self.equals(position)
    }

    #[cold]
    fn equals(&self, position: &impl Playable) -> bool {
        *self == Self::new(position)
    }

    /// False only if neither `position` nor any that follows it can match: a castling right is gone, or
    /// [the pieces cannot get there](Pattern::is_reachable_from).
    #[inline]
    #[must_use]
    pub fn is_reachable_from(&self, position: &impl Playable) -> bool {
        (self.setup.castling.rooks() - position.castling_rights().rooks()).is_empty()
            && self.pattern.is_reachable_from(position)
    }

    /// The same with the colours swapped and the ranks reversed, so the other side is to move.
    #[must_use]
    pub fn flipped(mut self) -> Self {
        self.pattern = self.pattern.flipped();
        let setup = &mut self.setup;
        setup.placement = self.pattern.to_setup().placement;
        setup.turn = !setup.turn;
        setup.castling = CastlingRights::from_rooks(setup.castling.rooks().flipped());
        setup.en_passant = setup.en_passant.map(Square::flipped);
        let extras = &mut setup.extras;
        extras.promoted = extras.promoted.flipped();
        extras.pockets = extras.pockets.map(|[white, black]| [black, white]);
        extras.checks = extras.checks.map(|[white, black]| [black, white]);
        self
    }
}

impl FromStr for ExactPosition {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Board::from_fen(text).map(|board| Self::new(&board))
    }
}
