//! The values of all positions with one side to move and, with pawns, one file of the leading pawn.

use alloc::{boxed::Box, vec::Vec};

use super::{blocks::Blocks, cursor::Cursor, index::Indexer};
use crate::{
    Color,
    syzygy::{
        dtz::Distance,
        error::{Damage, TableError},
        material::Metric,
        source::Source,
        wdl::Wdl,
    },
};

bitflags::bitflags! {
    /// All but the last mean something only in a DTZ table.
    #[derive(Clone, Copy)]
    struct Flags: u8 {
        const BLACK_TO_MOVE = 1;
        const MAPPED = 2;
        const WINS_IN_PLIES = 4;
        const LOSSES_IN_PLIES = 8;
        const WIDE_MAPS = 16;
        const CONSTANT = 128;
    }
}

#[derive(Clone)]
pub(in crate::syzygy) struct Stream {
    pub(in crate::syzygy) indexer: Indexer,
    /// Where its coding header is in the file.
    offset: u64,
    flags: Flags,
    /// Without blocks, every value is the constant.
    pub(super) blocks: Option<Blocks>,
    constant: u8,
    /// The distances that the values stand for, in a win, a loss, a cursed win and a blessed loss.
    maps: Option<Box<[Vec<u16>; 4]>>,
}

impl Stream {
    /// Reads the coding header.
    pub(super) fn read<S: Source>(
        cursor: &mut Cursor<'_, S>,
        indexer: Indexer,
        metric: Metric,
    ) -> Result<Self, TableError<S::Error>> {
        let offset = cursor.offset();
        let [flags] = cursor.array()?.map(Flags::from_bits_retain);
        let (blocks, [constant]) = if flags.contains(Flags::CONSTANT) {
            (None, cursor.array()?)
        } else {
            (Some(Blocks::read(cursor)?), [0])
        };
        Ok(Self {
            indexer,
            offset,
            flags,
            blocks,
            constant: if metric == Metric::Wdl { constant } else { 0 },
            maps: None,
        })
    }

    /// Reads the maps of a DTZ stream, if it has them.
    pub(super) fn read_maps<S: Source>(
        &mut self,
        cursor: &mut Cursor<'_, S>,
    ) -> Result<(), TableError<S::Error>> {
        if !self.flags.contains(Flags::MAPPED) {
            return Ok(());
        }
        for map in self.maps.insert(Box::default()).iter_mut() {
            *map = if self.flags.contains(Flags::WIDE_MAPS) {
                cursor.align(2)?;
                let count = cursor.u16()?;
                cursor.u16s(count.into())?
            } else {
                let [count] = cursor.array()?;
                cursor
                    .bytes(count.into())?
                    .into_iter()
                    .map(u16::from)
                    .collect()
            };
        }
        Ok(())
    }

    /// The side to move in the positions of a DTZ stream.
    #[inline]
    pub(super) fn turn(&self) -> Color {
        Color::ALL[usize::from(self.flags.contains(Flags::BLACK_TO_MOVE))]
    }

    /// The value at `index` as it is stored, and the offset that it came from.
    #[inline]
    pub(in crate::syzygy) fn raw_value<S: Source>(
        &self,
        source: &S,
        index: impl FnOnce(&Indexer) -> u64,
    ) -> Result<(u16, u64), TableError<S::Error>> {
        match &self.blocks {
            Some(blocks) => blocks.value(source, index(&self.indexer)),
            None => Ok((self.constant.into(), self.offset)),
        }
    }

    /// What a raw value of a DTZ stream means in a position whose result is `wdl`, which is no draw.
    #[inline]
    pub(super) fn distance(&self, raw: u16, wdl: Wdl) -> Result<Distance, Damage> {
        let (map, is_in_plies) = match wdl {
            Wdl::Win => (0, self.flags.contains(Flags::WINS_IN_PLIES)),
            Wdl::Loss => (1, self.flags.contains(Flags::LOSSES_IN_PLIES)),
            Wdl::CursedWin => (2, false),
            Wdl::BlessedLoss | Wdl::Draw => (3, false),
        };
        let value = match &self.maps {
            Some(maps) => *maps[map].get(usize::from(raw)).ok_or(Damage::Value)?,
            None => raw,
        };
        let extra = u32::from(value) * if is_in_plies { 1 } else { 2 };
        Ok(Distance::new(
            Distance::of_zeroing(wdl).plies() + extra,
            !is_in_plies,
        ))
    }
}
