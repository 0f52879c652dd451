//! Slider attacks found by walking, on bare integers so that the build script and the magic search
//! can share this file.

#[derive(Clone, Copy, Debug)]
pub(crate) enum Slider {
    Bishop,
    Rook,
}

impl Slider {
    const fn steps(self) -> [(i32, i32); 4] {
        match self {
            Self::Bishop => [(1, 1), (1, -1), (-1, 1), (-1, -1)],
            Self::Rook => [(1, 0), (-1, 0), (0, 1), (0, -1)],
        }
    }

    /// Every square along each ray, up to and including the first blocker.
    pub(crate) const fn attacks(self, square: usize, blockers: u64) -> u64 {
        let mut attacks = 0;
        let mut direction = 0;
        while direction < 4 {
            let (file_step, rank_step) = self.steps()[direction];
            let mut file = square as i32 % 8 + file_step;
            let mut rank = square as i32 / 8 + rank_step;
            while 0 <= file && file < 8 && 0 <= rank && rank < 8 {
                let bit = 1 << (8 * rank + file);
                attacks |= bit;
                if blockers & bit != 0 {
                    break;
                }
                file += file_step;
                rank += rank_step;
            }
            direction += 1;
        }
        attacks
    }

    /// The squares whose occupancy matters: a piece at the end of a ray hides nothing.
    pub(crate) const fn blocker_mask(self, square: usize) -> u64 {
        const END_RANKS: u64 = 0xff00_0000_0000_00ff;
        const END_FILES: u64 = 0x8181_8181_8181_8181;
        let own_rank = 0xff << (square / 8 * 8);
        let own_file = 0x0101_0101_0101_0101 << (square % 8);
        self.attacks(square, 0) & !(END_RANKS & !own_rank | END_FILES & !own_file)
    }
}

/// The product of this and a part of the a-file has the squares a2 to a7 in its top six bits.
pub(super) const FILE_TO_INDEX: u64 = 0x0004_0810_2040_8000;
