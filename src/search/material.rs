use core::{fmt, str::FromStr};

#[cfg(feature = "variant")]
use crate::variant::Variant;
use crate::{Color, PieceKind, Playable};

/// How many pieces of each kind each side has, wherever they stand.
///
/// As text it is White's pieces, `v` and Black's, in any order and either case: `KRPvKR`. A letter with
/// a `*` after it is any number of that kind, so `KRP*vKRP*` is every rook ending and `KPP*vK` has a pawn
/// or more. Kings may be left out, except in antichess, where they are pieces like any other. The pieces
/// in a pocket do not count.
///
/// ```
/// use skaki::{Board, search::Material};
///
/// let board: Board = "8/5k2/8/1r6/4P3/4K3/8/R7 w - - 0 60".parse()?;
/// assert_eq!(Material::of(&board).to_string(), "KRPvKR");
/// assert!("KRP*vKRP*".parse::<Material>()?.matches(&board));
///
/// // White's pawn may promote, but Black has none left.
/// let queening: Material = "KQRvKR".parse()?;
/// assert!(queening.is_reachable_from(&board));
/// assert!(!queening.flipped().is_reachable_from(&board));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Material {
    /// By colour and kind: the fewest pieces, and whether there may be more.
    least: [[u8; 6]; 2],
    or_more: [[bool; 6]; 2],
    /// The fewest and the most pieces that are neither pawns nor kings: a quick first test.
    officers: (u8, u8),
}

/// Why a text is no [`Material`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MaterialError {
    /// A character has no meaning in its place.
    #[error(
        "{found:?} at byte {offset} has no place in material, which is written like KRPvKR or KRP*vKR"
    )]
    #[non_exhaustive]
    Unexpected {
        /// The character.
        found: char,
        /// Its place.
        offset: usize,
    },
    /// There is no `v`.
    #[error("material needs a v between White's pieces and Black's, as in KRPvKR")]
    OneSide,
    /// There are more pieces than squares.
    #[error("the material has more than 64 pieces")]
    TooManyPieces,
}

const SQUARES: u8 = 64;

impl Material {
    /// The material of `position`.
    #[must_use]
    pub fn of(position: &impl Playable) -> Self {
        Self::counting(|color, kind| position.pieces(color, kind).len())
    }

    pub(super) fn counting(count: impl Fn(Color, PieceKind) -> usize) -> Self {
        let least = Color::ALL.map(|color| PieceKind::ALL.map(|kind| count(color, kind) as u8));
        Self::new(least, [[false; 6]; 2])
    }

    fn new(least: [[u8; 6]; 2], or_more: [[bool; 6]; 2]) -> Self {
        let kinds = PieceKind::Knight.index()..PieceKind::King.index();
        let fewest = least.iter().flat_map(|side| &side[kinds.clone()]).sum();
        let is_open = or_more
            .iter()
            .any(|side| side[kinds.clone()].contains(&true));
        Self {
            least,
            or_more,
            officers: (fewest, if is_open { SQUARES } else { fewest }),
        }
    }

    /// Whether `position` has this material.
    #[inline]
    #[must_use]
    pub fn matches(&self, position: &impl Playable) -> bool {
        let others = position.by_kind(PieceKind::Pawn) | position.by_kind(PieceKind::King);
        let officers = (position.occupied() - others).len() as u8;
        (self.officers.0..=self.officers.1).contains(&officers) && self.has_each_kind(position)
    }

    fn has_each_kind(&self, position: &impl Playable) -> bool {
        let has = |color: Color, kind: PieceKind| {
            let least = self.least[color.index()][kind.index()];
            let count = position.pieces(color, kind).len() as u8;
            count == least
                || count > least && self.or_more[color.index()][kind.index()]
                || kind == PieceKind::King && least == 0 && !is_antichess(position)
        };
        (PieceKind::ALL.into_iter()).all(|kind| has(Color::White, kind) && has(Color::Black, kind))
    }

    /// False only if neither `position` nor any that follows it can match: a side has too few pawns left
    /// to promote to the pieces that it lacks.
    #[inline]
    #[must_use]
    pub fn is_reachable_from(&self, position: &impl Playable) -> bool {
        let has_enough = |color: Color| {
            let count = |kind| position.pieces(color, kind).len();
            let [pawns, pieces @ ..] = self.least[color.index()].map(usize::from);
            // Kings are among them, since antichess promotes to one.
            let wanted = pieces.into_iter().zip(&PieceKind::ALL[1..]);
            let lacking = wanted.map(|(least, &kind)| least.saturating_sub(count(kind)));
            pawns + lacking.sum::<usize>() <= count(PieceKind::Pawn)
        };
        has_drops(position) || has_enough(Color::White) && has_enough(Color::Black)
    }

    /// The same with the colours swapped.
    #[must_use]
    pub fn flipped(mut self) -> Self {
        self.least.reverse();
        self.or_more.reverse();
        self
    }
}

/// Whether captured pieces come back, to either side and anywhere.
#[inline]
pub(super) fn has_drops(_position: &impl Playable) -> bool {
    #[cfg(feature = "variant")]
    return variant_of(_position) == Variant::Crazyhouse;
    #[cfg(not(feature = "variant"))]
    false
}

fn is_antichess(_position: &impl Playable) -> bool {
    #[cfg(feature = "variant")]
    return variant_of(_position) == Variant::Antichess;
    #[cfg(not(feature = "variant"))]
    false
}

#[cfg(feature = "variant")]
#[inline]
pub(super) fn variant_of(position: &impl Playable) -> Variant {
    (position.as_variant()).map_or(Variant::Standard, |position| position.variant())
}

impl FromStr for Material {
    type Err = MaterialError;

    fn from_str(text: &str) -> Result<Self, MaterialError> {
        let (mut least, mut or_more) = ([[0; 6]; 2], [[false; 6]; 2]);
        let (mut side, mut pieces) = (Color::White, 0);
        let mut chars = text.char_indices().peekable();
        while let Some((offset, found)) = chars.next() {
            match PieceKind::from_char(found.to_ascii_uppercase()) {
                Some(kind) if chars.next_if(|&(_, next)| next == '*').is_some() => {
                    or_more[side.index()][kind.index()] = true;
                }
                Some(_) if pieces == SQUARES => return Err(MaterialError::TooManyPieces),
                Some(kind) => {
                    least[side.index()][kind.index()] += 1;
                    pieces += 1;
                }
                None if matches!(found, 'v' | 'V') && side == Color::White => side = Color::Black,
                None if found.is_whitespace() => {}
                None => return Err(MaterialError::Unexpected { found, offset }),
            }
        }
        match side {
            Color::White => Err(MaterialError::OneSide),
            Color::Black => Ok(Self::new(least, or_more)),
        }
    }
}

/// Writes each side's pieces from the king down.
impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (side, separator) in ["v", ""].into_iter().enumerate() {
            for kind in PieceKind::ALL.into_iter().rev() {
                let letter = kind.to_char();
                (0..self.least[side][kind.index()]).try_for_each(|_| write!(f, "{letter}"))?;
                if self.or_more[side][kind.index()] {
                    write!(f, "{letter}*")?;
                }
            }
            f.write_str(separator)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Material({self})")
    }
}
