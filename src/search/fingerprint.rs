use crate::{Playable, PlayableMove, board::mix};

/// A 64-bit hash of a game's start and moves, whatever its tags, comments and spelling.
///
/// It is the same on every machine and in every release, so it may be stored; `docs/formats.md` specifies
/// it. Strangers do play the same short draw, so to find [`Duplicates`](super::Duplicates), compare the
/// players too. It is no defence against games that are made to collide.
///
/// ```
/// use skaki::{Board, search::Fingerprint};
///
/// let mut board = Board::START;
/// let mut fingerprint = Fingerprint::new(&board);
/// for san in ["f3", "e5", "g4", "Qh4#"] {
///     fingerprint.push(board.play_san(san)?);
/// }
/// assert_eq!(fingerprint.to_u64(), 0x28b9_de06_6aa1_ec07);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u64);

/// No move has this code.
const NULL_MOVE: u64 = 0xffff;

impl Fingerprint {
    /// The fingerprint of a game from `start` that has no moves yet.
    #[inline]
    #[must_use]
    pub fn new(start: &impl Playable) -> Self {
        Self(start.position_hash())
    }

    /// Adds the game's next move.
    #[inline]
    pub fn push(&mut self, mv: impl PlayableMove) {
        let target = mv.castling_rook().unwrap_or(mv.to());
        let (origin, new_piece) = match mv.from() {
            Some(from) => (from, mv.promotion()),
            None => (target, Some(mv.piece_kind())),
        };
        let new_piece = new_piece.map_or(0, |kind| kind as u64 + 1);
        self.0 = mix(self.0 ^ (new_piece << 12 | (origin as u64) << 6 | target as u64));
    }

    /// Adds a null move.
    #[inline]
    pub const fn push_null(&mut self) {
        self.0 = mix(self.0 ^ NULL_MOVE);
    }

    /// The number to store.
    #[inline]
    #[must_use]
    pub const fn to_u64(self) -> u64 {
        self.0
    }

    /// The fingerprint that was stored as `number`.
    #[inline]
    #[must_use]
    pub const fn from_u64(number: u64) -> Self {
        Self(number)
    }
}
