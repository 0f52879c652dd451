//! Any bytes as a packed form, a book, JSON, postcard or a game in PGN. What loads is sound, and saves again.

#![no_main]

mod lots;
use std::fmt::Debug;

use libfuzzer_sys::fuzz_target;
use lots::Lots;
use serde::{Serialize, de::DeserializeOwned};
use skaki::{
    Board, Game, Outcome, Playable, Rules, San, Setup, UciMove,
    binary::{self, Book},
    game::{Clock, Ply, Scoresheet, TimeControl},
    notation::{Epd, Language},
    pgn::GameTree,
    variant::Position,
    winnability::Budget,
};

const SMALL_BUDGET: Budget = Budget::from_nodes(300);

fuzz_target!(|bytes: &[u8]| check(bytes));

fn check(bytes: &[u8]) {
    match Lots::new(bytes).below(8) {
        0 => {
            check_packed(bytes);
            if let Ok(book) = Book::new(bytes) {
                assert!(
                    book.entries(&Board::START)
                        .flatten()
                        .all(|entry| Board::START.is_legal(entry.mv()))
                );
            }
            for board in load::<Board>(bytes) {
                assert_playable(&board);
            }
        }
        1 => {
            for game in load::<Game>(bytes) {
                assert_playable(game.board());
                check_game(game, bytes);
            }
        }
        2 => {
            load::<Game<Position>>(bytes)
                .into_iter()
                .for_each(|game| check_game(game, bytes));
        }
        3 => {
            if let Ok(Ok(tree)) = str::from_utf8(bytes).map(str::parse::<GameTree<Position>>)
                && let Ok((game, _)) =
                    Game::from_pgn_under(&tree, Rules::FIDE.with_budget(SMALL_BUDGET))
            {
                assert_survives(&game);
                check_game(game, bytes);
            }
        }
        4 => {
            for tree in load::<GameTree>(bytes) {
                assert_playable(&tree.end().board());
                let written = tree.to_string();
                assert!(skaki::pgn::games(&written).eq([Ok(tree)]), "{written}");
            }
        }
        5 => {
            for mut clock in load::<Clock>(bytes) {
                clock.elapse(clock.until_flag() / 2);
                clock.set_time(!clock.running(), clock.used() / 2);
                clock.press();
                assert_survives(&clock);
            }
            load::<Setup>(bytes);
        }
        6 => {
            load::<Scoresheet>(bytes);
            load::<Scoresheet<Position>>(bytes);
        }
        _ => {
            load::<Ply>(bytes);
            load::<Ply<Position>>(bytes);
            load::<Outcome>(bytes);
            load::<Rules>(bytes);
            load::<TimeControl>(bytes);
            load::<Epd>(bytes);
            load::<Language>(bytes);
            load::<San>(bytes);
            load::<UciMove>(bytes);
        }
    }
}

fn check_game<P: Playable + Serialize + DeserializeOwned>(mut game: Game<P>, bytes: &[u8]) {
    assert_eq!(game.to_pgn().end().board(), *game.board());
    let mut refunded = game.clone();
    let plies = game.history().len();
    // The lots that chose this check must not also choose the depth.
    for _ in 0..=Lots::new(&bytes[bytes.len() / 2..]).below(plies.max(1)) {
        _ = (game.take_back(), refunded.take_back_with_refund());
    }
    assert_survives(&game);
    assert_survives(&refunded);
}

/// Each input is also tried with a right checksum, or the checks behind it would seldom run.
fn check_packed(bytes: &[u8]) {
    for packed in [bytes, &sealed(&[], bytes)] {
        if let Ok(board) = binary::unpack_board(packed) {
            assert_playable(&board);
            assert_eq!(&*binary::pack_board(&board), packed);
        }
    }
    let start = Board::START;
    for packed in [bytes, &sealed(&start.position_hash().to_be_bytes(), bytes)] {
        if let Ok(moves) = binary::unpack_moves(&start, packed) {
            assert_eq!(binary::pack_moves(&start, moves).as_deref(), Ok(packed));
        }
    }
    if let Ok(moves) = binary::decompress_moves(&start, bytes) {
        assert!(moves.len() <= 200 * bytes.len());
        assert_eq!(binary::compress_moves(&start, moves).as_deref(), Ok(bytes));
    }
}

/// `body` and the checksum of `context` and `body`, as `docs/formats.md` defines it.
fn sealed(context: &[u8], body: &[u8]) -> Vec<u8> {
    let shift = |crc: u16, _| (crc << 1) ^ ((crc >> 15) * 0x1021);
    let all = context.iter().chain(body);
    let crc = all.fold(0xffff, |crc, &byte| {
        (0..8).fold(crc ^ u16::from(byte) << 8, shift)
    });
    [body, &crc.to_be_bytes()].concat()
}

fn assert_playable(board: &Board) {
    assert_eq!(Board::try_from(board.to_setup()), Ok(*board));
}

/// What each format makes of `bytes`.
fn load<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) -> Vec<T> {
    let loaded = [
        serde_json::from_slice(bytes).ok(),
        postcard::from_bytes(bytes).ok(),
    ];
    loaded
        .into_iter()
        .flatten()
        .inspect(assert_survives)
        .collect()
}

fn assert_survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).expect("what was loaded can be saved");
    assert_eq!(serde_json::from_str::<T>(&json).expect(&json), *value);
    let bytes = postcard::to_allocvec(value).expect("what was loaded can be saved");
    assert_eq!(postcard::from_bytes::<T>(&bytes).as_ref(), Ok(value));
}
