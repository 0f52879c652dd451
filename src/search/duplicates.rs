use alloc::{collections::BTreeSet, string::String, vec::Vec};
use core::fmt;

use super::{
    Fingerprint,
    names::{Name, push_plain},
};
use crate::board::mix;

/// The games seen so far, to tell which are duplicates: those whose [`Fingerprint`]s are the same, and
/// whose players [are the same](super::same_player) with the same colours.
///
/// It takes about 30 bytes a game and the letters of the two names, and stays quick however many
/// strangers play the same moves.
///
/// ```
/// use skaki::{Board, search::{Duplicates, Fingerprint}};
///
/// let mut game = Fingerprint::new(&Board::START);
/// game.push(Board::START.parse_san("c4")?);
///
/// let mut seen = Duplicates::new();
/// assert!(seen.insert(game, "Hübner, Robert", "Rogoff, Kenneth"));
/// assert!(!seen.insert(game, "R. Hubner", "K. Rogoff"));
/// assert!(seen.insert(game, "Rogoff, Kenneth", "Hübner, Robert"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Duplicates {
    /// Each game's key or keys, with its place in `names`. Unlike a hash table, a tree never holds two
    /// copies of itself to grow, and no input makes it slow.
    games: BTreeSet<(u64, usize)>,
    /// White's name and Black's, a line each.
    names: String,
}

/// How many games share a key before the next go under narrower ones.
const MOST_UNDER_A_KEY: usize = 8;

impl Duplicates {
    /// No games.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            games: BTreeSet::new(),
            names: String::new(),
        }
    }

    /// Adds a game and gives true, or gives false if it duplicates one that was added before.
    pub fn insert(&mut self, fingerprint: Fingerprint, white: &str, black: &str) -> bool {
        let place = self.names.len();
        for name in [white, black] {
            push_plain(&mut self.names, name);
            self.names.push('\n');
        }
        let Some(keys) = self.keys_if_new(fingerprint.to_u64(), self.players(place)) else {
            self.names.truncate(place);
            return false;
        };
        self.games.extend(keys.into_iter().map(|key| (key, place)));
        true
    }

    fn players(&self, place: usize) -> [Name<'_>; 2] {
        let mut names = self.names[place..].split('\n').map(Name);
        core::array::from_fn(|_| names.next().unwrap_or(Name("")))
    }

    /// The keys to file a game under, unless it is a duplicate.
    ///
    /// The key is the fingerprint. If that is full, each pair of possible surnames is hashed in; and if
    /// one of those is full of namesakes, the whole names.
    fn keys_if_new(&self, fingerprint: u64, [white, black]: [Name<'_>; 2]) -> Option<Vec<u64>> {
        let has_room = |key: u64| {
            let mut count = 0;
            for &(_, place) in self.games.range((key, 0)..=(key, usize::MAX)) {
                let [a, b] = self.players(place);
                if white.agrees_with(a) && black.agrees_with(b) {
                    return None;
                }
                count += 1;
            }
            Some(count < MOST_UNDER_A_KEY)
        };
        if has_room(fingerprint)? {
            return Some([fingerprint].into());
        }
        let (mut keys, mut is_crowded) = (Vec::new(), false);
        for a in white.readings() {
            for b in black.readings() {
                let key = hash(hash(fingerprint, a.surname()), b.surname());
                if has_room(key)? {
                    keys.push(key);
                } else {
                    is_crowded = true;
                }
            }
        }
        if is_crowded {
            let key = hash(hash(!fingerprint, white.0.bytes()), black.0.bytes());
            keys.extend(has_room(key)?.then_some(key));
        }
        Some(keys)
    }
}

fn hash(seed: u64, bytes: impl Iterator<Item = u8>) -> u64 {
    let end_mark = u64::from(u8::MAX) + 1;
    mix(bytes.fold(seed, |hash, byte| mix(hash ^ u64::from(byte))) ^ end_mark)
}

impl fmt::Debug for Duplicates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Duplicates({} games)", self.names.lines().count() / 2)
    }
}
