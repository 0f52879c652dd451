use alloc::{vec, vec::Vec};

use crate::syzygy::{
    error::{Damage, TableError},
    source::{self, Source},
};

/// A place in a file whose header is being read. Nothing is read or allocated for bytes that the file lacks.
pub(super) struct Cursor<'a, S> {
    source: &'a S,
    size: u64,
    offset: u64,
}

impl<'a, S: Source> Cursor<'a, S> {
    pub(super) fn new(source: &'a S) -> Self {
        Self {
            source,
            size: source.size(),
            offset: 0,
        }
    }

    pub(super) fn offset(&self) -> u64 {
        self.offset
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.offset == self.size
    }

    /// Passes over `length` bytes without reading them, and gives their offset.
    pub(super) fn skip(&mut self, length: u64) -> Result<u64, TableError<S::Error>> {
        if length > self.size - self.offset {
            return Err(Damage::Truncated.at(self.size));
        }
        self.offset += length;
        Ok(self.offset - length)
    }

    pub(super) fn align(&mut self, alignment: u64) -> Result<(), TableError<S::Error>> {
        self.skip(self.offset.wrapping_neg() % alignment).map(drop)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N], TableError<S::Error>> {
        let mut bytes = [0; N];
        source::read(self.source, self.skip(N as u64)?, &mut bytes)?;
        Ok(bytes)
    }

    pub(super) fn bytes(&mut self, length: usize) -> Result<Vec<u8>, TableError<S::Error>> {
        let offset = self.skip(length as u64)?;
        let mut bytes = vec![0; length];
        if length > 0 {
            source::read(self.source, offset, &mut bytes)?;
        }
        Ok(bytes)
    }

    pub(super) fn u16(&mut self) -> Result<u16, TableError<S::Error>> {
        self.array().map(u16::from_le_bytes)
    }

    pub(super) fn u16s(&mut self, count: usize) -> Result<Vec<u16>, TableError<S::Error>> {
        let bytes = self.bytes(2 * count)?;
        Ok(bytes
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(u16::from_le_bytes)
            .collect())
    }
}
