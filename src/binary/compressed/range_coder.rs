//! A range coder: the bytes are a fraction, and each choice narrows the interval that holds it.

use alloc::vec::Vec;
use core::ops::Range;

/// The coder works on this many bytes of the fraction at a time.
const WINDOW_LEN: usize = 6;
const WINDOW: u64 = 1 << (8 * WINDOW_LEN);
/// What the window's first byte counts. A narrower interval moves the window on.
const FIRST_BYTE: u64 = WINDOW / 256;

/// The interval, as far as the window shows it.
struct Interval {
    low: u64,
    len: u64,
}

impl Interval {
    const WHOLE: Self = Self {
        low: 0,
        len: WINDOW,
    };

    /// Keeps these `shares` of `total`, and tells how far the low end has risen.
    #[inline]
    fn narrow(&mut self, shares: Range<u32>, total: u32) -> u64 {
        let unit = self.len / u64::from(total);
        let rise = unit * u64::from(shares.start);
        self.low += rise;
        self.len = unit * u64::from(shares.end - shares.start);
        rise
    }

    /// Moves the window on if it is time to, and gives the byte that leaves it.
    #[inline]
    fn shift(&mut self) -> Option<u8> {
        (self.len < FIRST_BYTE).then(|| {
            let byte = (self.low / FIRST_BYTE) as u8;
            self.low = self.low % FIRST_BYTE * 256;
            self.len *= 256;
            byte
        })
    }

    /// The fewest last bytes that stay within the interval whatever follows them, so that no code
    /// begins another: their number, and the offsets from the low end that they cover.
    fn ending(&self) -> (usize, Range<u64>) {
        let cell = |size: u64| {
            let start = self.low.next_multiple_of(size) - self.low;
            start..start + size
        };
        match cell(FIRST_BYTE) {
            cell if cell.end <= self.len => (1, cell),
            _ => (2, cell(FIRST_BYTE / 256)),
        }
    }
}

pub(super) struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Encoder {
    pub(super) const fn new() -> Self {
        Self {
            interval: Interval::WHOLE,
            bytes: Vec::new(),
        }
    }

    pub(super) fn put(&mut self, shares: Range<u32>, total: u32) {
        self.interval.narrow(shares, total);
        self.carry();
        while let Some(byte) = self.interval.shift() {
            self.bytes.push(byte);
        }
    }

    fn carry(&mut self) {
        if self.interval.low >= WINDOW {
            self.interval.low -= WINDOW;
            for byte in self.bytes.iter_mut().rev() {
                *byte = byte.wrapping_add(1);
                if *byte != 0 {
                    break;
                }
            }
        }
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        let (len, cell) = self.interval.ending();
        self.interval.low += cell.start;
        self.carry();
        let window = &self.interval.low.to_be_bytes()[8 - WINDOW_LEN..];
        self.bytes.extend(&window[..len]);
        self.bytes
    }
}

/// Its methods give `None` for bytes that the encoder cannot have written.
pub(super) struct Decoder<'a> {
    interval: Interval,
    /// How far the fraction lies above the low end.
    offset: u64,
    bytes: &'a [u8],
    /// How many bytes have left the window.
    passed: usize,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self {
            interval: Interval::WHOLE,
            offset: (0..WINDOW_LEN).fold(0, |sum, at| 256 * sum + padded(bytes, at)),
            bytes,
            passed: 0,
        }
    }

    /// The one of `options` in whose shares the fraction lies. They come in the order of their shares.
    #[inline(always)]
    pub(super) fn choose<T>(
        &mut self,
        options: impl IntoIterator<Item = (T, Range<u32>)>,
        total: u32,
    ) -> Option<T> {
        let unit = self.interval.len / u64::from(total);
        let reaches = |shares: &Range<u32>| self.offset < unit * u64::from(shares.end);
        let (option, shares) = options.into_iter().find(|(_, shares)| reaches(shares))?;
        self.take(shares, total).map(|()| option)
    }

    /// Follows the encoder's choice of `shares`, if the fraction lies there.
    #[inline(always)]
    pub(super) fn take(&mut self, shares: Range<u32>, total: u32) -> Option<()> {
        let rise = self.interval.narrow(shares, total);
        self.offset = (self.offset.checked_sub(rise)).filter(|&left| left < self.interval.len)?;
        while self.interval.shift().is_some() {
            self.offset = 256 * self.offset + padded(self.bytes, self.passed + WINDOW_LEN);
            self.passed += 1;
        }
        (self.passed < self.bytes.len()).then_some(())
    }

    /// The length of what the encoder wrote, if the bytes begin with all of it.
    pub(super) fn finish(self) -> Option<usize> {
        let (len, cell) = self.interval.ending();
        Some(self.passed + len)
            .filter(|&end| end <= self.bytes.len() && cell.contains(&self.offset))
    }
}

#[inline]
fn padded(bytes: &[u8], at: usize) -> u64 {
    bytes.get(at).map_or(0, |&byte| byte.into())
}
