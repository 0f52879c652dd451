//! The set of tables.

use alloc::vec::Vec;
use core::fmt;

use super::{
    error::{ProbeError, TableError},
    material::{Material, Metric, TableName},
    source::Source,
    table::Table,
};

/// There are 1,511 endings, so the hash table is never half full.
const SLOT_BITS: u32 = 12;
const VACANT: u16 = u16::MAX;

/// The two tables of one material.
#[derive(Clone)]
struct Ending<S> {
    material: Material,
    /// By metric.
    tables: [Option<Table<S>>; 2],
}

/// A set of Syzygy tables, whose bytes come from sources of the type `S`.
///
/// Threads can share it if they can share the sources. The guide's chapter `tablebases` has an example.
#[derive(Clone)]
pub struct Tablebase<S> {
    endings: Vec<Ending<S>>,
    /// A hash table of places in `endings`, with linear probing. It is empty until a table is added.
    slots: Vec<u16>,
    max_pieces: usize,
}

impl<S> Tablebase<S> {
    /// A tablebase without tables. It knows only that bare kings draw.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            endings: Vec::new(),
            slots: Vec::new(),
            max_pieces: 2,
        }
    }

    /// The pieces in the largest WDL table, kings included; 2 if there is none. A position with more has no answer.
    #[inline]
    #[must_use]
    pub const fn max_pieces(&self) -> usize {
        self.max_pieces
    }

    /// The names of the tables that have been added.
    pub fn tables(&self) -> impl Iterator<Item = TableName> {
        self.endings.iter().flat_map(|ending| {
            [Metric::Wdl, Metric::Dtz]
                .into_iter()
                .filter(|&metric| ending.tables[metric as usize].is_some())
                .map(|metric| TableName::new(ending.material, metric))
        })
    }

    /// The slot of the normalized `material`, and its ending if it has one.
    #[inline]
    fn find(&self, material: Material) -> (usize, Option<&Ending<S>>) {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mut slot = (material.key().wrapping_mul(GOLDEN_RATIO) >> (64 - SLOT_BITS)) as usize;
        loop {
            let place = self.slots.get(slot).copied().unwrap_or(VACANT);
            match self.endings.get(usize::from(place)) {
                Some(ending) if ending.material != material => slot = (slot + 1) % (1 << SLOT_BITS),
                ending => return (slot, ending),
            }
        }
    }
}

impl<S: Source> Tablebase<S> {
    /// Adds the table in `source`, and gives its name. The bytes say which table it is, and one of the
    /// same name is replaced.
    ///
    /// Only the header is read, and it is kept in memory: at most 180 kB for a WDL table. Blocks of
    /// over 1,024 bytes are refused.
    ///
    /// # Errors
    ///
    /// The header is damaged, the length is not what the header says, or the source fails. The
    /// tablebase is then as it was. A file that is no table at all gives
    /// [`Damage::Magic`](super::Damage::Magic), so of a folder add only the `.rtbw` and `.rtbz` files.
    #[doc(alias = "add_file", alias = "add_directory", alias = "open_tablebase")]
    pub fn add(&mut self, source: S) -> Result<TableName, TableError<S::Error>> {
        let table = Table::open(source)?;
        let name = table.name();
        self.slots.resize(1 << SLOT_BITS, VACANT);
        let (slot, ending) = self.find(name.material);
        if ending.is_none() {
            self.slots[slot] = self.endings.len() as u16;
            self.endings.push(Ending {
                material: name.material,
                tables: [None, None],
            });
        }
        self.endings[usize::from(self.slots[slot])].tables[name.metric() as usize] = Some(table);
        if name.metric() == Metric::Wdl {
            self.max_pieces = self.max_pieces.max(name.piece_count());
        }
        Ok(name)
    }

    #[inline]
    pub(super) fn table(
        &self,
        material: Material,
        metric: Metric,
    ) -> Result<&Table<S>, ProbeError<S::Error>> {
        let (_, ending) = self.find(material.normalized());
        ending
            .and_then(|ending| ending.tables[metric as usize].as_ref())
            .ok_or_else(|| ProbeError::MissingTable(TableName::new(material, metric)))
    }
}

impl<S> Default for Tablebase<S> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S> fmt::Debug for Tablebase<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Tablebase ")?;
        f.debug_set().entries(self.tables()).finish()
    }
}
