//! How much work an analysis may do.

/// A limit on the work of [`analyze`](super::analyze), in nodes.
///
/// A node is a position that a search plays from or stores. Each takes under 80 bytes, so the budget
/// bounds memory as well as time. Clocks play no part: a budget buys the same answer on every machine.
///
/// For the end of a real game 20,000 nodes have always been enough, so a server can rule on a flag fall inline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Budget {
    nodes: u64,
}

impl Budget {
    /// Three million nodes: under 256 MB, and seconds at the very worst.
    pub const DEFAULT: Self = Self::from_nodes(3_000_000);

    /// A budget of so many nodes.
    #[must_use]
    pub const fn from_nodes(nodes: u64) -> Self {
        Self { nodes }
    }

    /// The number of nodes.
    #[must_use]
    pub const fn nodes(self) -> u64 {
        self.nodes
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// What is left of a budget.
pub(super) struct Meter {
    left: u64,
}

impl Meter {
    pub(super) const fn new(nodes: u64) -> Self {
        Self { left: nodes }
    }

    pub(super) const fn left(&self) -> u64 {
        self.left
    }

    /// Takes `nodes`, or nothing and gives `None` if there are not so many.
    #[inline]
    #[must_use]
    pub(super) fn spend(&mut self, nodes: u64) -> Option<()> {
        self.left = self.left.checked_sub(nodes)?;
        Some(())
    }

    /// Runs `work` on at most `limit` of the nodes left.
    #[inline]
    pub(super) fn lend<T>(&mut self, limit: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.left.saturating_sub(limit);
        self.left -= kept;
        let result = work(self);
        self.left += kept;
        result
    }
}
