use core::convert::Infallible;

use super::error::{Damage, TableError};

/// The bytes of one table file.
///
/// Whatever is `AsRef<[u8]>` is a source already: a `Vec<u8>`, a memory map, `include_bytes!`.
/// Implement this to read a file or fetch ranges instead. A lookup then makes about three reads, of
/// at most 1,040 bytes each.
///
/// ```
/// # #[cfg(unix)] {
/// use std::{fs::File, io, os::unix::fs::FileExt};
///
/// struct OnDisk {
///     file: File,
///     size: u64,
/// }
///
/// impl skaki::syzygy::Source for OnDisk {
///     type Error = io::Error;
///
///     fn size(&self) -> u64 {
///         self.size
///     }
///
///     fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
///         self.file.read_exact_at(buffer, offset)
///     }
/// }
/// # }
/// ```
pub trait Source {
    /// Why a read can fail.
    type Error;

    /// The length of the file, in bytes.
    fn size(&self) -> u64;

    /// Fills all of `buffer` with the bytes from `offset` on. No byte past the [size](Self::size) is asked for.
    ///
    /// # Errors
    ///
    /// The source's own, which the caller of the probe gets back.
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Self::Error>;

    /// The whole file, if it is in memory. Probes then use it in place.
    #[inline]
    fn as_slice(&self) -> Option<&[u8]> {
        None
    }
}

impl<T: AsRef<[u8]>> Source for T {
    type Error = Infallible;

    #[inline]
    fn size(&self) -> u64 {
        self.as_ref().len() as u64
    }

    /// Past the end, it reads zeros.
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Infallible> {
        let rest = tail(self.as_ref(), offset).unwrap_or_default();
        let (present, absent) = buffer.split_at_mut(rest.len().min(buffer.len()));
        present.copy_from_slice(&rest[..present.len()]);
        absent.fill(0);
        Ok(())
    }

    #[inline]
    fn as_slice(&self) -> Option<&[u8]> {
        Some(self.as_ref())
    }
}

#[inline]
fn tail(bytes: &[u8], offset: u64) -> Option<&[u8]> {
    bytes.get(usize::try_from(offset).ok()?..)
}

pub(super) fn read<S: Source>(
    source: &S,
    offset: u64,
    buffer: &mut [u8],
) -> Result<(), TableError<S::Error>> {
    source
        .read_at(offset, buffer)
        .map_err(|error| TableError::Read { offset, error })
}

/// Shows `inspect` the `length` bytes at `offset`: in place, or in a buffer of `MAX` bytes on the stack.
#[inline(always)]
pub(super) fn with_bytes<const MAX: usize, S: Source, T>(
    source: &S,
    offset: u64,
    length: usize,
    inspect: impl FnOnce(&[u8]) -> T,
) -> Result<T, TableError<S::Error>> {
    if let Some(file) = source.as_slice() {
        let bytes = tail(file, offset).and_then(|rest| rest.get(..length));
        return bytes
            .map(inspect)
            .ok_or_else(|| Damage::Truncated.at(offset));
    }
    let buffer = &mut [0; MAX][..length];
    read(source, offset, buffer)?;
    Ok(inspect(buffer))
}
