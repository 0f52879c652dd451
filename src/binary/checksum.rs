//! CRC-16 with the polynomial 0x1021, started at 0xffff, most significant bit first.
//!
//! The `crc` crate takes sixteen bytes at a time or one, which is slower on forms as short as ours.

const POLYNOMIAL: u16 = 0x1021;

/// Row `n` holds the remainder of each byte followed by `n` zero bytes, so that the eight bytes of
/// a word are looked up side by side instead of one after another.
static REMAINDERS: [[u16; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut byte = 0;
    while byte < 256 {
        let mut crc = (byte as u16) << 8;
        let mut bit = 0;
        while bit < 8 {
            crc = (crc << 1) ^ ((crc >> 15) * POLYNOMIAL);
            bit += 1;
        }
        table[0][byte] = crc;
        byte += 1;
    }
    let mut index = 256;
    while index < 8 * 256 {
        let shorter = table[index / 256 - 1][index % 256];
        table[index / 256][index % 256] = (shorter << 8) ^ table[0][(shorter >> 8) as usize];
        index += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub(super) struct Checksum(u16);

impl Checksum {
    pub(super) const LEN: usize = 2;
    pub(super) const START: Self = Self(0xffff);

    pub(super) fn with(self, bytes: &[u8]) -> Self {
        let (words, rest) = bytes.as_chunks::<8>();
        let crc = words.iter().fold(self.0, |crc, &word| {
            let word = u64::from_be_bytes(word) ^ u64::from(crc) << 48;
            let rows = REMAINDERS.iter().zip(word.to_le_bytes());
            rows.fold(0, |crc, (row, byte)| crc ^ row[usize::from(byte)])
        });
        Self(rest.iter().fold(crc, |crc, &byte| {
            (crc << 8) ^ REMAINDERS[0][usize::from((crc >> 8) as u8 ^ byte)]
        }))
    }

    pub(super) const fn to_bytes(self) -> [u8; Self::LEN] {
        self.0.to_be_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::Checksum;

    #[test]
    fn gives_the_published_check_value_however_the_input_is_split() {
        for cut in 0..=9 {
            let (head, tail) = b"123456789".split_at(cut);
            let checksum = Checksum::START.with(head).with(tail);
            assert_eq!(checksum.to_bytes(), [0x29, 0xb1]);
        }
    }
}
