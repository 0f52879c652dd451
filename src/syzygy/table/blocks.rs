//! From an index to its value: a sparse index leads near the right block, and the blocks' lengths lead to it.

use super::{
    cursor::Cursor,
    huffman::{Decoder, LOOKAHEAD},
};
use crate::syzygy::{
    error::{Damage, TableError},
    source::{Source, with_bytes},
};

/// The generator's largest blocks have 1,024 bytes.
const MAX_BLOCK_BITS: u8 = 10;
const MAX_STRIDE_BITS: u8 = 31;
const BLOCK_ALIGNMENT: u64 = 64;
const SPARSE_ENTRY_BYTES: usize = 6;
/// The block lengths that one read fetches.
const WINDOW: u64 = 64;

/// The compressed values of a stream.
#[derive(Clone)]
pub(super) struct Blocks {
    /// A block has two to this power bytes.
    block_bits: u8,
    /// The sparse index has an entry for every two to this power values.
    stride_bits: u8,
    block_count: u64,
    /// There may be lengths after the last block's, for the last sparse entry to point at.
    length_count: u64,
    // Where the three sections start in the file.
    sparse_index: u64,
    lengths: u64,
    data: u64,
    decoder: Decoder,
}

impl Blocks {
    /// Reads the coding header. The sections come later in the file, and are then placed one by one.
    pub(super) fn read<S: Source>(
        cursor: &mut Cursor<'_, S>,
    ) -> Result<Self, TableError<S::Error>> {
        let start = cursor.offset();
        let [block_bits, stride_bits, padding, block_count @ ..] = cursor.array::<7>()?;
        if block_bits > MAX_BLOCK_BITS || !(1..=MAX_STRIDE_BITS).contains(&stride_bits) {
            return Err(Damage::Coding.at(start));
        }
        let block_count = u64::from(u32::from_le_bytes(block_count));
        Ok(Self {
            block_bits,
            stride_bits,
            block_count,
            length_count: block_count + u64::from(padding),
            sparse_index: 0,
            lengths: 0,
            data: 0,
            decoder: Decoder::read(cursor)?,
        })
    }

    pub(super) fn place_sparse_index<S: Source>(
        &mut self,
        cursor: &mut Cursor<'_, S>,
        values: u64,
    ) -> Result<(), TableError<S::Error>> {
        let entries = values.div_ceil(1 << self.stride_bits);
        self.sparse_index = cursor.skip(entries * SPARSE_ENTRY_BYTES as u64)?;
        Ok(())
    }

    pub(super) fn place_lengths<S: Source>(
        &mut self,
        cursor: &mut Cursor<'_, S>,
    ) -> Result<(), TableError<S::Error>> {
        self.lengths = cursor.skip(2 * self.length_count)?;
        Ok(())
    }

    pub(super) fn place_data<S: Source>(
        &mut self,
        cursor: &mut Cursor<'_, S>,
    ) -> Result<(), TableError<S::Error>> {
        cursor.align(BLOCK_ALIGNMENT)?;
        self.data = cursor.skip(self.block_count << self.block_bits)?;
        Ok(())
    }

    /// The value at `index`, and the offset of its block.
    #[inline]
    pub(super) fn value<S: Source>(
        &self,
        source: &S,
        index: u64,
    ) -> Result<(u16, u64), TableError<S::Error>> {
        const MAX_BYTES: usize = (1 << MAX_BLOCK_BITS) + LOOKAHEAD;

        let (block, place) = self.locate(source, index)?;
        let offset = self.data + (block << self.block_bits);
        let length = (1 << self.block_bits) + LOOKAHEAD;
        let decode = |bytes: &[u8]| self.decoder.value(bytes, place);
        match with_bytes::<MAX_BYTES, _, _>(source, offset, length, decode)? {
            Some(value) => Ok((value, offset)),
            None => Err(Damage::Block.at(offset)),
        }
    }

    /// The block that holds `index`, and the place in it.
    #[inline]
    fn locate<S: Source>(
        &self,
        source: &S,
        index: u64,
    ) -> Result<(u64, u32), TableError<S::Error>> {
        let entry = self.sparse_index + (index >> self.stride_bits) * SPARSE_ENTRY_BYTES as u64;
        let (mut block, middle) =
            with_bytes::<SPARSE_ENTRY_BYTES, _, _>(source, entry, SPARSE_ENTRY_BYTES, |bytes| {
                let block = u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
                (u64::from(block), u16::from_le_bytes([bytes[4], bytes[5]]))
            })?;
        // An entry locates the middle one of its values.
        let stride = 1_i64 << self.stride_bits;
        let mut place = i64::from(middle) + (index as i64 & (stride - 1)) - stride / 2;

        let mut is_found = false;
        while !is_found {
            let window = if place < 0 {
                block.saturating_sub(WINDOW)..block
            } else {
                block..self.length_count.min(block + WINDOW)
            };
            if window.is_empty() || window.end > self.length_count {
                return Err(Damage::Index.at(entry));
            }
            let offset = self.lengths + 2 * window.start;
            let length = 2 * (window.end - window.start) as usize;
            is_found =
                with_bytes::<{ 2 * WINDOW as usize }, _, _>(source, offset, length, |bytes| {
                    walk(bytes.as_chunks().0, &mut block, &mut place)
                })?;
        }
        if block < self.block_count {
            Ok((block, place as u32))
        } else {
            Err(Damage::Index.at(entry))
        }
    }
}

/// Moves `block` until `place`, which counts from its start, is inside it, and says whether that
/// happened. `lengths` are those of the blocks before it if `place` is negative, else from it on.
#[inline]
fn walk(lengths: &[[u8; 2]], block: &mut u64, place: &mut i64) -> bool {
    let mut sizes = lengths
        .iter()
        .map(|&length| i64::from(u16::from_le_bytes(length)) + 1);
    if *place < 0 {
        sizes.rev().any(|size| {
            *block -= 1;
            *place += size;
            *place >= 0
        })
    } else {
        sizes.any(|size| {
            let is_inside = *place < size;
            if !is_inside {
                *block += 1;
                *place -= size;
            }
            is_inside
        })
    }
}
