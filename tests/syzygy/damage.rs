//! Damaged tables give errors or wrong values, but no panic, hang or outsized allocation.

use std::{collections::HashSet, fs, path::Path};

use skaki::syzygy::{Damage, Metric, ProbeError, TableError, Tablebase};

use crate::{
    common::board,
    syzygy::{
        encode::{self, BLACK_TO_MOVE, Coding, IN_PLIES, MAPPED, Stream, WIDE_MAPS},
        heap,
        naive_index::Layout,
        solve::FILES,
        support::{Random, pieces_of},
    },
};

fn damaged(file: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = file.to_vec();
    // The header is a small part of a file, and has the most to go wrong.
    let reach = bytes.len().min(1 << (4 + random.below(16)));
    let place = random.below(reach);
    match random.below(8) {
        0 => bytes.truncate(place),
        1 => bytes.truncate(place / 64 * 64 + 16),
        2 => bytes[place..reach].fill([0, 0xff][random.below(2)]),
        3 => bytes[place..reach].fill_with(|| random.next() as u8),
        4 => (0..=random.below(20)).for_each(|_| bytes[random.below(reach)] = random.next() as u8),
        5 => bytes[place] = [0, 1, 0x7f, 0xff][random.below(4)],
        _ => bytes[place] ^= 1 << random.below(8),
    }
    bytes
}

/// Puts `count` damaged copies of the `victims` among the `sound` files, one at a time, and gives the kinds of damage found.
pub(crate) fn try_damaged(sound: &[Vec<u8>], victims: &[Vec<u8>], count: usize) -> HashSet<Damage> {
    let mut tables = Tablebase::new();
    for file in sound {
        tables.add(file.clone()).unwrap();
    }
    let (mut random, mut found) = (Random(16), HashSet::new());
    for file in victims.iter().cycle().take(count) {
        let bytes = damaged(file, &mut random);
        let size = bytes.len();
        let (added, allocated) = heap::measured(|| tables.add(bytes));
        assert!(
            allocated <= 40_000 + 5 * size,
            "{allocated} bytes for a file of {size}"
        );
        match added {
            Ok(name) => {
                let pieces = pieces_of(&name.to_string());
                for round in 0..8 {
                    let board = random.position(&pieces);
                    let error = match round {
                        0 => tables.ranked_moves(&board).err(),
                        1 => tables.best_move(&board).err(),
                        _ => tables.dtz(&board).err(),
                    };
                    if let Some(ProbeError::Damaged { damage, .. }) = error {
                        found.insert(damage);
                    }
                }
                tables.add(file.clone()).unwrap();
            }
            Err(TableError::Damaged { offset, damage, .. }) => {
                assert!(offset <= size as u64);
                found.insert(damage);
            }
            Err(error) => panic!("{error}"),
        }
    }
    found
}

#[test]
fn random_damage_is_survived_and_every_kind_is_found() {
    let found = try_damaged(&FILES, &FILES[..6], 2_500);
    assert_eq!(found.len(), 10, "{found:?}");
}

#[test]
fn errors_name_the_damage_and_its_place() {
    let file = &FILES[2];
    let refusal = |edit: &dyn Fn(&mut Vec<u8>)| {
        let mut bytes = file.clone();
        edit(&mut bytes);
        match Tablebase::new().add(bytes) {
            Err(TableError::Damaged { offset, damage, .. }) => (damage, offset as usize),
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(refusal(&|bytes| bytes.clear()), (Damage::Truncated, 0));
    assert_eq!(
        refusal(&|bytes| bytes.truncate(file.len() - 1)),
        (Damage::Truncated, file.len() - 1)
    );
    assert_eq!(
        refusal(&|bytes| bytes.extend([0; 64])),
        (Damage::TrailingBytes, file.len())
    );
    assert_eq!(refusal(&|bytes| bytes[0] = b'<'), (Damage::Magic, 0));
    assert_eq!(refusal(&|bytes| bytes[4] = 0x81), (Damage::Pieces, 4));
    assert_eq!(refusal(&|bytes| bytes[7] = 0x54), (Damage::Pieces, 5));
    assert_eq!(refusal(&|bytes| bytes[12] = 0), (Damage::Coding, 11));
    assert_eq!(refusal(&|bytes| bytes[18] = 33), (Damage::Coding, 18));
    // The first symbol is made its own child.
    let symbols = 22 + 2 * usize::from(file[18] - file[19] + 1);
    assert_eq!(
        refusal(&|bytes| bytes[symbols..symbols + 3].fill(0)),
        (Damage::Symbol, symbols)
    );

    let mut tables = Tablebase::new();
    tables
        .add(encode::file(
            Metric::Wdl,
            &vec![Stream::constant(&Layout::new("KRk", 0, None), 0, 5); 2],
        ))
        .unwrap();
    let error = tables
        .wdl(&board("8/8/8/4k3/8/8/8/KR6 b - - 0 1"))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "KRvK.rtbw is damaged at byte 12: a value is out of range"
    );
}

/// A WDL and a DTZ file of made-up values. The first part is compressed, unless it is large.
fn seed(list: &str, pawn_slot: Option<usize>, flags: u8) -> Vec<u8> {
    let (layout, mut random) = (Layout::new(list, 0, pawn_slot), Random(3));
    let parts = if layout.has_pawns() { 4 } else { 1 };
    let mut stream = |part: usize, flags: u8| {
        let size = layout.size(part) as usize;
        let mut stream = Stream::constant(&layout, flags, random.below(5) as u8);
        if part == 0 && size < 50_000 {
            let runs =
                std::iter::repeat_with(|| vec![random.below(5) as u16; 1 + random.below(1_500)]);
            let coding = Coding {
                block_bits: 4,
                ..Coding::USUAL
            };
            stream = Stream::compressed(
                &layout,
                flags,
                &Vec::from_iter(runs.flatten().take(size)),
                coding,
            );
        }
        stream.maps.fill(vec![0, 3, 49, 7, 200]);
        stream
    };
    let sides = if list == "PpKk" { 1 } else { 2 };
    let wdl = Vec::from_iter((0..parts * sides).map(|place| stream(place / sides, 0)));
    let dtz = Vec::from_iter((0..parts).map(|part| stream(part, flags)));
    [
        encode::file(Metric::Wdl, &wdl),
        encode::file(Metric::Dtz, &dtz),
    ]
    .concat()
}

/// With `WRITE_SEEDS` set, this writes them.
#[test]
fn the_fuzz_seeds_are_tables_built_here() {
    let seeds = [
        ("rook", seed("KRk", None, MAPPED)),
        ("queen", seed("kQK", None, BLACK_TO_MOVE | IN_PLIES)),
        ("pawn", seed("PKk", None, MAPPED | WIDE_MAPS)),
        (
            "pawn-each",
            [seed("PpKk", Some(1), MAPPED), seed("PkK", None, 0)].concat(),
        ),
        ("like-pieces", seed("KkRRnnn", None, BLACK_TO_MOVE)),
        (
            "seven-with-pawns",
            seed("pPPKkRn", Some(3), MAPPED | WIDE_MAPS),
        ),
    ];
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds/syzygy");
    for (name, bytes) in seeds {
        if std::env::var_os("WRITE_SEEDS").is_some() {
            fs::write(folder.join(name), &bytes).unwrap();
        }
        assert!(fs::read(folder.join(name)).unwrap() == bytes, "{name}");
    }
}
