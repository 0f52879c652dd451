//! Decoding a block: canonical Huffman codes of symbols, the longer codes being the smaller numbers.

use super::{
    cursor::Cursor,
    symbols::{LEAF, Symbols},
};
use crate::syzygy::{
    error::{Damage, TableError},
    source::Source,
};

const MAX_LENGTH: usize = 32;
/// The first bits of a code, which nearly always tell its length.
const PREFIX_BITS: u32 = 8;
/// The bytes past a block's end that the decoder may load. The checksum puts as many after the last block.
pub(super) const LOOKAHEAD: usize = 16;

/// The codes of one length.
#[derive(Clone, Copy, Default)]
struct Level {
    /// The least of them, followed by zeros.
    floor: u32,
    /// What to add to a code, with wrapping, to get its symbol.
    to_symbol: u32,
}

#[derive(Clone)]
pub(super) struct Decoder {
    /// By prefix, the length of the shortest code that begins so.
    shortest: [u8; 1 << PREFIX_BITS],
    /// By length.
    levels: [Level; MAX_LENGTH + 1],
    /// The length of the longest code.
    longest: u32,
    symbols: Symbols,
    /// The symbol whose code is a single 1, if there is one.
    commonest: Option<usize>,
}

impl Decoder {
    pub(super) fn read<S: Source>(
        cursor: &mut Cursor<'_, S>,
    ) -> Result<Self, TableError<S::Error>> {
        let start = cursor.offset();
        let [max, min] = cursor.array()?.map(usize::from);
        if min == 0 || min > max || max > MAX_LENGTH {
            return Err(Damage::Coding.at(start));
        }
        let first_symbols = cursor.u16s(max - min + 1)?;
        let levels = levels(min, &first_symbols).ok_or_else(|| Damage::Coding.at(start + 2))?;

        let count = usize::from(cursor.u16()?);
        let entries = cursor.offset();
        if count > LEAF {
            return Err(Damage::Coding.at(entries - 2));
        }
        let symbols = Symbols::new(cursor.bytes(3 * count + count % 2)?.as_chunks().0)
            .map_err(|symbol| Damage::Symbol.at(entries + 3 * symbol as u64))?;
        Ok(Self::new(min, max, levels, symbols))
    }

    fn new(min: usize, max: usize, levels: [Level; MAX_LENGTH + 1], symbols: Symbols) -> Self {
        let shortest = core::array::from_fn(|prefix| {
            let greatest = (prefix as u32) << (32 - PREFIX_BITS) | u32::MAX >> PREFIX_BITS;
            (min + levels[min..]
                .iter()
                .take_while(|level| greatest < level.floor)
                .count()) as u8
        });
        let commonest = levels[1].to_symbol.wrapping_add(1) as usize;
        Self {
            shortest,
            levels,
            longest: max as u32,
            commonest: (min == 1 && symbols.span(commonest).is_some()).then_some(commonest),
            symbols,
        }
    }

    /// The value at `place` in a block. `bytes` are the block and the [`LOOKAHEAD`].
    pub(super) fn value(&self, bytes: &[u8], place: u32) -> Option<u16> {
        let mut bits = Bits::new(bytes);
        let (symbol, place) = match self.commonest {
            Some(commonest) => self.find_among_runs(&mut bits, place, commonest)?,
            None => self.find(&mut bits, place)?,
        };
        bits.is_within_block()
            .then(|| self.symbols.value(symbol, place))
    }

    /// The symbol that covers `place`, and the place within it.
    #[inline(always)]
    fn find(&self, bits: &mut Bits<'_>, mut place: u32) -> Option<(usize, u32)> {
        loop {
            bits.refill()?;
            // A full window nearly always holds three codes, so the test in here is well predicted.
            for _ in 0..3 {
                let symbol = self.next_symbol(bits)?;
                match place.checked_sub(self.symbols.span(symbol)?) {
                    Some(rest) => place = rest,
                    None => return Some((symbol, place)),
                }
                if bits.count < self.longest {
                    break;
                }
            }
        }
    }

    /// The same, where one symbol makes up about half of a block or more: its runs are passed in one step.
    #[inline(always)]
    fn find_among_runs(
        &self,
        bits: &mut Bits<'_>,
        mut place: u32,
        commonest: usize,
    ) -> Option<(usize, u32)> {
        let span = self.symbols.span(commonest)?;
        loop {
            bits.refill()?;
            let run = bits.leading_ones();
            if place < run * span {
                bits.consume(place / span + 1);
                return Some((commonest, place % span));
            }
            bits.consume(run);
            place -= run * span;
            let symbol = self.next_symbol(bits)?;
            match place.checked_sub(self.symbols.span(symbol)?) {
                Some(rest) => place = rest,
                None => return Some((symbol, place)),
            }
        }
    }

    #[inline(always)]
    fn next_symbol(&self, bits: &mut Bits<'_>) -> Option<usize> {
        let next = bits.peek(32);
        let mut length = u32::from(self.shortest[bits.peek(PREFIX_BITS) as usize]);
        let mut level = self.levels.get(length as usize)?;
        while next < level.floor {
            length += 1;
            level = self.levels.get(length as usize)?;
        }
        let symbol = bits.peek(length).wrapping_add(level.to_symbol);
        bits.consume(length);
        Some(symbol as usize)
    }
}

/// `first_symbols` has the symbol of the least code of each length, from `min` on.
fn levels(min: usize, first_symbols: &[u16]) -> Option<[Level; MAX_LENGTH + 1]> {
    let mut levels = [Level::default(); MAX_LENGTH + 1];
    let (mut least_code, mut first_of_longer) = (0_u32, *first_symbols.last()?);
    for (step, &first) in first_symbols.iter().enumerate().rev() {
        let length = min + step;
        least_code = (least_code + u32::from(first.checked_sub(first_of_longer)?)) / 2;
        first_of_longer = first;
        levels[length] = Level {
            floor: u32::try_from(u64::from(least_code) << (MAX_LENGTH - length)).ok()?,
            to_symbol: u32::from(first).wrapping_sub(least_code),
        };
    }
    Some(levels)
}

/// The bits of a block, the most significant first.
struct Bits<'a> {
    bytes: &'a [u8],
    /// The bytes that are wholly loaded.
    loaded: usize,
    /// The next bits, at the top.
    window: u64,
    /// How many of them come from the loaded bytes.
    count: u32,
}

impl<'a> Bits<'a> {
    /// The bits that a refill guarantees.
    const FULL: u32 = 56;

    #[inline(always)]
    fn new(bytes: &'a [u8]) -> Self {
        Self {
            bytes,
            loaded: 0,
            window: 0,
            count: 0,
        }
    }

    /// Tops the window up without a branch on how full it is. Bits that are loaded twice are the same both times.
    #[inline(always)]
    fn refill(&mut self) -> Option<()> {
        let next = self.bytes.get(self.loaded..self.loaded + 8)?;
        self.window |= u64::from_be_bytes(next.try_into().ok()?) >> self.count;
        self.loaded += (63 - self.count as usize) / 8;
        self.count |= Self::FULL;
        Some(())
    }

    /// The next 1 to 32 bits.
    #[inline(always)]
    fn peek(&self, count: u32) -> u32 {
        (self.window >> (64 - count)) as u32
    }

    #[inline(always)]
    fn consume(&mut self, count: u32) {
        self.window <<= count;
        self.count -= count;
    }

    /// The ones that come next, but only so many that a whole code is left in a full window.
    #[inline(always)]
    fn leading_ones(&self) -> u32 {
        const LIMIT: u32 = Bits::FULL - MAX_LENGTH as u32;
        (!self.window | 1 << (63 - LIMIT)).leading_zeros()
    }

    #[inline(always)]
    fn is_within_block(&self) -> bool {
        8 * (self.loaded + LOOKAHEAD) - self.count as usize <= 8 * self.bytes.len()
    }
}
