//! Any bytes as Syzygy tables, a new one starting at each magic number: no panic, and slices and reads agree.

#![no_main]

#[path = "../../tests/syzygy/support.rs"]
mod support;

use libfuzzer_sys::fuzz_target;
use skaki::syzygy::Tablebase;
use support::{Random, Reads, pieces_of};

const MAGICS: [[u8; 4]; 2] = [[0x71, 0xe8, 0x23, 0x5d], [0xd7, 0x66, 0x0c, 0xa5]];
const MAX_FILES: usize = 6;

fuzz_target!(|bytes: &[u8]| {
    let is_start = |&start: &usize| MAGICS.iter().any(|magic| bytes[start..].starts_with(magic));
    let mut cuts = vec![0];
    cuts.extend((1..bytes.len()).filter(is_start).take(MAX_FILES - 1));
    cuts.push(bytes.len());

    let (mut slices, mut reads) = (Tablebase::new(), Tablebase::new());
    for file in cuts.windows(2).map(|cut| &bytes[cut[0]..cut[1]]) {
        assert_eq!(slices.add(file), reads.add(Reads(file)));
    }
    // The last bytes are a checksum that nothing reads, so they are free to choose the positions.
    let mut random = Random(bytes.last_chunk().copied().map_or(0, u64::from_le_bytes));
    let chosen = random.below(slices.tables().count().max(1));
    if let Some(name) = slices.tables().nth(chosen) {
        let pieces = pieces_of(&name.to_string());
        for _ in 0..3 {
            let board = random.position(&pieces);
            assert_eq!(slices.dtz(&board), reads.dtz(&board));
        }
        let mut setup = random.position(&pieces).to_setup();
        setup.set_halfmove_clock(random.below(110) as u32);
        let Ok(board) = setup.try_into() else {
            return;
        };
        assert_eq!(slices.verdict(&board), reads.verdict(&board));
        // Ranking probes after every move, which takes as long as all the rest.
        let lot = random.below(8);
        if lot == 0
            && let Ok(ranked) = slices.ranked_moves(&board)
        {
            assert_eq!(ranked.len(), board.legal_moves().len());
        }
        if lot == 1
            && let Ok(best) = slices.best_move(&board)
        {
            assert!(best.map_or(!board.has_legal_move(), |best| board.is_legal(best.mv())));
        }
    }
});
