use core::{fmt, str::FromStr};

use super::material::{Material, has_drops};
use crate::{
    Bitboard, Color, PieceKind, Playable, Rank, Setup, attacks,
    board::Placement,
    notation::{FenError, FenReader, FenWriter},
};

/// Some pieces on their squares, whatever else stands on the board.
///
/// As text it is the first field of a FEN, whose empty squares may hold anything.
///
/// ```
/// use skaki::{Board, search::Pattern};
///
/// let fianchetto: Pattern = "8/8/8/8/8/6P1/5PBP/8".parse()?;
/// let mut board = Board::START;
/// for san in ["g3", "h5", "Bg2"] {
///     board.play_san(san)?;
/// }
/// assert!(fianchetto.matches(&board));
///
/// // Black's pawn cannot go back to h7.
/// assert!(!fianchetto.flipped().is_reachable_from(&board));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pattern {
    placement: Placement,
    material: Material,
}

/// Why a text is no [`Pattern`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// It is not eight ranks of pieces and empty squares.
    #[error(transparent)]
    Malformed(FenError),
    /// It says more than where pieces stand, which a pattern would not test.
    #[error("a pattern is only the eight ranks of a FEN, but the text has more at byte {offset}")]
    #[non_exhaustive]
    MoreThanPieces {
        /// Where that begins.
        offset: usize,
    },
}

impl Pattern {
    /// The pieces on the board of `setup`. Its other fields play no part.
    #[must_use]
    pub fn new(setup: &Setup) -> Self {
        Self {
            placement: setup.placement,
            material: Material::counting(|color, kind| setup.pieces(color, kind).len()),
        }
    }

    /// Whether each of the pieces stands on its square in `position`.
    #[inline]
    #[must_use]
    pub fn matches(&self, position: &impl Playable) -> bool {
        let lacks_color = |color| self.placement.color(color) - position.by_color(color);
        let has_kind = |kind| (self.placement.kind(kind) - position.by_kind(kind)).is_empty();
        (lacks_color(Color::White) | lacks_color(Color::Black)).is_empty()
            && PieceKind::ALL.into_iter().all(has_kind)
    }

    /// False only if neither `position` nor any that follows it can match: no pawn is free to reach a
    /// square that needs one, or [too little material](Material::is_reachable_from).
    #[inline]
    #[must_use]
    pub fn is_reachable_from(&self, position: &impl Playable) -> bool {
        let pawns_can_arrive = |color| {
            let wanted = self.placement.pieces(color, PieceKind::Pawn);
            let pawns = position.pieces(color, PieceKind::Pawn);
            (wanted - pawns).is_empty() || can_advance_to(color, pawns, wanted)
        };
        has_drops(position)
            || pawns_can_arrive(Color::White)
                && pawns_can_arrive(Color::Black)
                && self.material.is_reachable_from(position)
    }

    /// The same with the colours swapped and the ranks reversed.
    #[must_use]
    pub fn flipped(self) -> Self {
        let mut placement = self.placement.map(Bitboard::flipped);
        placement.colors.reverse();
        Self {
            placement,
            material: self.material.flipped(),
        }
    }

    pub(super) const fn to_setup(self) -> Setup {
        Setup {
            placement: self.placement,
            ..Setup::EMPTY
        }
    }
}

/// Whether, rank by rank, each of the `wanted` squares has one of `pawns` on it or within reach behind it.
#[inline]
fn can_advance_to(color: Color, pawns: Bitboard, wanted: Bitboard) -> bool {
    let mut movers = Bitboard::EMPTY;
    // The horde has pawns on its first rank.
    Rank::ALL.into_iter().all(|rank| {
        let rank = Bitboard::rank(rank.relative_to(color));
        let arrivals = movers.forward(color) | attacks::pawns(color, movers);
        // A wanted pawn that no other can replace must stay.
        let staying = (wanted & rank) - arrivals;
        movers = arrivals | ((pawns & rank) - staying);
        (staying - pawns).is_empty()
    })
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let read = FenReader::forgiving().read_setup(text);
        let (setup, _) = read.map_err(PatternError::Malformed)?;
        let (ranks, mut slashes) = (text.trim().trim_end_matches('/'), 0);
        let is_more = |c: char| {
            slashes += u32::from(c == '/');
            slashes == 8 || !(c == '/' || c.is_ascii_alphanumeric())
        };
        match ranks.find(is_more) {
            Some(at) => Err(PatternError::MoreThanPieces {
                offset: text.len() - text.trim_start().len() + at,
            }),
            None => Ok(Self::new(&setup)),
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fen = FenWriter::new().write_setup(&self.to_setup());
        f.pad(fen.split(' ').next().unwrap_or_default())
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pattern({self})")
    }
}
