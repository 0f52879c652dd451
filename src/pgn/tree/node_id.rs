//! Names for nodes, which tell one tree's nodes from another's.

use core::{fmt, num::NonZeroU32};

use crate::San;

/// Names a node of a [`GameTree`](super::GameTree) and its clones. It stays the same through every
/// edit, and is not given to another node once its own is deleted. Other trees refuse it.
///
/// An id lasts as long as the program runs; a [`NodePath`](super::NodePath) can be stored.
///
/// Trees are told apart by a 32-bit serial number. On a target with no atomic counter, such as a
/// Cortex-M0, they have none. Another tree may then take an id, but only for a node that the same
/// moves lead to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId {
    /// Counts the nodes that the tree has ever had.
    pub(super) number: NonZeroU32,
    /// A hash of the tree's serial number and of the moves that lead to the node.
    check: u32,
}

impl NodeId {
    /// The position before the first move, in every tree.
    pub const ROOT: Self = Self {
        number: NonZeroU32::MIN,
        check: 0,
    };

    /// What a new tree derives its ids from, in place of `ROOT`.
    pub(super) fn seed() -> Self {
        Self {
            check: next_serial(),
            ..Self::ROOT
        }
    }

    /// The id of a child. Each step is one-to-one in `self.check`, so two trees never give one line
    /// the same id. `None` is a null move.
    #[inline]
    pub(super) fn child(self, number: NonZeroU32, san: Option<San>) -> Self {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mv = (san.map_or(1, San::to_word).wrapping_mul(ODD) >> 32) as u32;
        let check = (self.check.rotate_left(15) ^ mv).wrapping_mul(ODD as u32);
        Self { number, check }
    }
}

#[cfg(target_has_atomic = "32")]
fn next_serial() -> u32 {
    use core::sync::atomic::{AtomicU32, Ordering};

    static TREES: AtomicU32 = AtomicU32::new(0);
    TREES.fetch_add(1, Ordering::Relaxed)
}

#[cfg(not(target_has_atomic = "32"))]
fn next_serial() -> u32 {
    0
}

impl fmt::Debug for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "NodeId({})", self.number.get() - 1)
    }
}
