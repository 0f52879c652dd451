//! Unpacking games and positions, beside reading them from PGN and FEN with skaki's own readers; and
//! compressed games beside chess-huffman's.
//!
//! Both sides check that every move is legal. The PGN side leaves the tags unread.

use std::hint::black_box;

use chess_huffman::MoveByMoveDecoder;
use skaki::{
    Board, Move,
    binary::{self, MoveUnpacker},
    pgn::{Event, Reader, Replay},
};
use skaki_peers::{Collection, Race, collections, digest, is_wanted, samples};

fn main() {
    if is_wanted("game") {
        race_games(&collections()[0].text);
    }
    if is_wanted("compressed") {
        collections().iter().for_each(race_compressed);
    }
    if is_wanted("position") {
        race_positions(&samples());
    }
}

fn moves(replay: &mut Replay<'_>) -> impl Iterator<Item = Move> {
    replay.filter_map(|event| match event.expect("the corpus has no errors") {
        Event::Move(mv) => Some(mv),
        _ => None,
    })
}

#[inline(always)]
fn digest_moves(mut sum: u64, moves: impl Iterator<Item = Move>) -> u64 {
    for mv in moves {
        sum = digest(sum, mv.to_u16().into());
    }
    sum
}

fn race_games(text: &[u8]) {
    let start = Board::default();
    let pack = |game: skaki::pgn::RawGame<'_>| {
        binary::pack_moves(&start, moves(&mut game.mainline())).unwrap()
    };
    let packed: Vec<Vec<u8>> = Reader::new().stream(text).map(pack).collect();
    let unpack = |bytes: &Vec<u8>| binary::unpack_moves(&start, bytes).unwrap();
    let plies: usize = packed.iter().map(|bytes| unpack(bytes).len()).sum();
    let size: usize = packed.iter().map(Vec::len).sum();
    println!(
        "{} games, {plies} plies, {:.3} bytes a ply",
        packed.len(),
        size as f64 / plies as f64
    );

    Race::new("game replay", plies as u64, "ply")
        .enter("packed", || {
            black_box(&packed).iter().fold(0, |sum, bytes| {
                let mut game = MoveUnpacker::new(&start, bytes).unwrap();
                digest_moves(sum, game.by_ref().map(Result::unwrap)) ^ game.board().position_hash()
            })
        })
        .enter("PGN", || {
            Reader::new().stream(black_box(text)).fold(0, |sum, game| {
                let mut replay = game.mainline();
                digest_moves(sum, moves(&mut replay)) ^ replay.board().position_hash()
            })
        })
        .run()
        .print();
}

/// Whether `examples/fit_moves.rs` leaves such a game out of the fit.
fn is_held_out(moves: &[Move]) -> bool {
    let mut board = Board::START;
    moves
        .iter()
        .take(20)
        .for_each(|&mv| board.play_unchecked(mv));
    board.position_hash().is_multiple_of(8)
}

/// Each game is compressed alone, and every byte of it counts.
fn race_compressed(Collection { name, text }: &Collection) {
    let (mut ours, mut theirs, mut plies) = (Vec::new(), Vec::new(), 0);
    for game in Reader::new().stream(text) {
        let moves = Vec::from_iter(moves(&mut game.mainline()));
        if !moves.is_empty() && is_held_out(&moves) {
            plies += moves.len();
            ours.push(binary::compress_moves(&Board::START, &moves).unwrap());
            theirs.push(chess_huffman::encode_pgn(game.as_bytes()).unwrap());
        }
    }
    let bits = |bytes: usize| 8.0 * bytes as f64 / plies as f64;
    println!(
        "{name}: {} games left out of the fit, {plies} plies; bits a ply: skaki {:.3}, chess-huffman {:.3}",
        ours.len(),
        bits(ours.iter().map(Vec::len).sum()),
        bits(theirs.iter().map(|game| game.to_bytes().len()).sum()),
    );

    Race::new(format!("compressed game, {name}"), plies as u64, "ply")
        .enter("skaki", || {
            let decompress = |bytes: &Vec<u8>| binary::decompress_moves(&Board::START, bytes);
            let moves = black_box(&ours)
                .iter()
                .flat_map(|it| decompress(it).unwrap());
            moves.fold(0, |sum, mv| digest(sum, mv.from() as u64))
        })
        .enter("chess-huffman", || {
            let decoders = black_box(&theirs).iter().map(MoveByMoveDecoder::new);
            let moves = decoders.flat_map(MoveByMoveDecoder::into_iter_moves);
            moves.fold(0, |sum, mv| digest(sum, mv.unwrap().from().unwrap() as u64))
        })
        .run()
        .print();
}

fn race_positions(samples: &[(String, String)]) {
    let fens = Vec::from_iter(samples.iter().map(|(fen, _)| fen.as_str()));
    let parse = |fen: &&str| fen.parse::<Board>().unwrap();
    let packed: Vec<_> = fens
        .iter()
        .map(|fen| binary::pack_board(&parse(fen)))
        .collect();
    let size: usize = packed.iter().map(|bytes| bytes.len()).sum();
    println!(
        "{} positions, {:.1} bytes each",
        fens.len(),
        size as f64 / fens.len() as f64
    );

    let observe = |sum, board: Board| digest(sum, black_box(&board).position_hash());
    Race::new("position read", fens.len() as u64, "position")
        .enter("packed", || {
            packed
                .iter()
                .map(|bytes| binary::unpack_board(bytes).unwrap())
                .fold(0, observe)
        })
        .enter("FEN", || fens.iter().map(parse).fold(0, observe))
        .run()
        .print();
}
