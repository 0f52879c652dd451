use std::ops::AddAssign;

#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    pub(crate) games: u64,
    /// Of the main lines of the games without an error.
    pub(crate) plies: u64,
    pub(crate) errors: u64,
    pub(crate) findings: u64,
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.plies += other.plies;
        self.errors += other.errors;
        self.findings += other.findings;
    }
}
