//! A rook's attacks from two small tables, one for its rank and one for its file (kindergarten bitboards).

use super::{
    by_square::{RECORDS, StoredBitboard, built_table},
    rays::FILE_TO_INDEX,
};
use crate::types::Bitboard;

const A2_TO_A7: u64 = 0x0001_0101_0101_0100;

/// By the rook's file and the six inner squares of its rank, its attacks along the first rank.
const RANKS: &[u8; 8 * 64] = built_table!("ranks.bin")
    .as_flattened()
    .first_chunk()
    .unwrap();
/// By the rook's rank and the six inner squares of its file, its attacks along the a-file.
const FILES: &[StoredBitboard; 8 * 64] = built_table!("files.bin").first_chunk().unwrap();

/// Where a rook's attacks are looked up.
#[derive(Clone, Copy)]
pub(crate) enum RookTable {
    /// 800 kB and the fewest instructions: the best where one position is much like the last.
    Magic,
    /// Under 5 kB, which stay in the nearest cache however the positions vary.
    Compact,
}

impl RookTable {
    /// What a rook on the first of `squares` attacks, or nothing if there is none.
    #[inline(always)]
    pub(crate) fn first_rook(self, squares: Bitboard, occupied: Bitboard) -> Bitboard {
        let slot = squares.first_slot();
        match self {
            Self::Magic => RECORDS[slot].rook.attacks(occupied),
            Self::Compact => look_up(slot % 64, occupied.bits()) & RECORDS[slot].rook_rays,
        }
    }
}

#[inline(always)]
fn look_up(square: usize, occupied: u64) -> Bitboard {
    let (file, rank) = (square % 8, square / 8);
    let on_rank = (occupied >> (8 * rank + 1)) as usize % 64;
    let on_file = (occupied >> file & A2_TO_A7).wrapping_mul(FILE_TO_INDEX) >> 58;
    let along_rank = u64::from(RANKS[64 * file + on_rank]) << (8 * rank);
    let along_file = u64::from_le_bytes(FILES[64 * rank + on_file as usize]) << file;
    Bitboard::new(along_rank | along_file)
}

#[cfg(test)]
mod tests {
    use super::{Bitboard, RookTable};
    use crate::{attacks, types::Square};

    #[test]
    fn the_tables_agree_on_all_blockers() {
        for square in Square::ALL {
            for line in [Bitboard::from(square.rank()), square.file().into()] {
                for chosen in 0..256 {
                    let blockers = line
                        .into_iter()
                        .enumerate()
                        .filter(|(place, _)| chosen >> place & 1 == 1);
                    let blockers: Bitboard = blockers.map(|(_, square)| square).collect();
                    for occupied in [blockers, !blockers] {
                        let found = RookTable::Compact.first_rook(square.into(), occupied);
                        assert_eq!(found, attacks::rook(square, occupied));
                    }
                }
            }
        }
        assert!(
            RookTable::Compact
                .first_rook(Bitboard::EMPTY, Bitboard::EMPTY)
                .is_empty()
        );
    }
}
