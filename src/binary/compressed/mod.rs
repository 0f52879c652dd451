//! Compressed moves: a model gives each legal move its odds, and a range coder spends few bits on the
//! likely ones. Nothing here may change what is written: `docs/formats.md` specifies it.

mod features;
mod model;
mod range_coder;

use alloc::vec::Vec;
use core::{borrow::Borrow, ops::Range};

use self::{
    features::{LegalMoves, Situation, Survey, squares},
    model::{Model, Odds, PieceSums},
    range_coder::{Decoder, Encoder},
};
use super::{PackError, UnpackError};
use crate::{
    board::Board,
    simd::{Simd, dispatch},
    types::{Bitboard, Move, MoveTag, PieceKind, Square},
};

/// This version takes the upper of two halves, so its first bit is set. The other first bytes are left
/// to the packed forms and to later versions.
const VERSION: Range<u32> = 1..2;
const HALVES: u32 = 2;
const LOWEST_FIRST_BYTE: u8 = 0x80;

/// Before each move, the game ends or goes on.
const END_OR_MORE: u32 = 4096;
const CHECK_VALUES: u32 = 256;
const PROMOTION_SHARES: u32 = 64;

/// The shares of what a pawn becomes. The model sees only a move's squares.
fn promotion(kind: PieceKind) -> Range<u32> {
    match kind {
        PieceKind::Queen => 3..PROMOTION_SHARES,
        _ => kind as u32 - 1..kind as u32,
    }
}

/// The shares for ending after so many plies, and for going on. Since going on is never free, even
/// forced moves use up the bytes.
#[inline]
fn end_and_more(plies: usize) -> [Range<u32>; 2] {
    let end = 1 + plies.min(127) as u32;
    [0..end, end..END_OR_MORE]
}

/// `hashes` is the sum over all the game's positions, so that another start is noticed too.
#[inline]
fn check(hashes: u64) -> Range<u32> {
    let value = (hashes >> 56) as u32;
    value..value + 1
}

#[inline]
fn generate(board: &Board, moves: &mut LegalMoves) {
    board.for_each_targets(
        #[inline(always)]
        |kind, from, targets| moves.add(kind, from, targets),
    );
}

/// Compresses moves played from `start` into about 3.4 bits a ply, if they are a master's.
///
/// That is two fifths of what [`pack_moves`](super::pack_moves) takes, and far slower to read. Any
/// legal game compresses, though weak moves take more room. The starting position is not stored: where
/// it varies, keep it with [`pack_board`](super::pack_board).
///
/// ```
/// use skaki::{Board, binary};
///
/// let (mut board, mut moves) = (Board::START, Vec::new());
/// for san in "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2 e5 Nb3 Be7 O-O O-O".split(' ') {
///     moves.push(board.play_san(san)?);
/// }
/// let bytes = binary::compress_moves(&Board::START, &moves)?;
/// assert_eq!(bytes.len(), 5);
/// assert_eq!(binary::decompress_moves(&Board::START, &bytes)?, moves);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Names the first move that is illegal.
#[doc(alias = "encode_game", alias = "huffman")]
pub fn compress_moves(
    start: &Board,
    moves: impl IntoIterator<Item: Borrow<Move>>,
) -> Result<Vec<u8>, PackError> {
    let (mut encoder, mut odds, mut pieces) = (Encoder::new(), Odds::NONE, PieceSums::new(start));
    let (mut situation, mut hashes, mut plies) = (Situation::new(start), start.position_hash(), 0);
    encoder.put(VERSION, HALVES);
    for mv in moves {
        let mv = *mv.borrow();
        let illegal = |reason| PackError::new(plies, reason);
        { situation.board }.play(mv).map_err(illegal)?;
        let [_, more] = end_and_more(plies);
        encoder.put(more, END_OR_MORE);
        dispatch!(|simd| encode_move(simd, &situation, &pieces, mv, &mut odds, &mut encoder));
        pieces.play(&situation.board, mv);
        situation.play(mv);
        hashes = hashes.wrapping_add(situation.board.position_hash());
        plies += 1;
    }
    if situation.board.has_legal_move() {
        let [end, _] = end_and_more(plies);
        encoder.put(end, END_OR_MORE);
    }
    encoder.put(check(hashes), CHECK_VALUES);
    Ok(encoder.finish())
}

#[inline(always)]
fn encode_move(
    simd: impl Simd,
    situation: &Situation,
    pieces: &PieceSums,
    legal: Move,
    odds: &mut Odds,
    encoder: &mut Encoder,
) {
    let mut put = |odds: &Odds, chosen: Square| {
        if let Some((_, shares)) = odds.iter().find(|(square, _)| *square == chosen) {
            encoder.put(shares, odds.total);
        }
    };
    let mut legal_moves = LegalMoves::NONE;
    generate(&situation.board, &mut legal_moves);
    let survey = Survey::new(situation, &legal_moves);
    let (model, [from, to]) = (
        Model::new(simd, &survey, pieces),
        squares(legal, situation.board.turn()),
    );
    model.weigh_origins(odds);
    put(odds, from);
    model.weigh_targets(from, odds);
    put(odds, to);
    if let Some(kind) = legal.promotion() {
        encoder.put(promotion(kind), PROMOTION_SHARES);
    }
}

/// The moves that [`compress_moves`] made these bytes of.
///
/// Bytes that are cut short or go on too long are always an error. Other damage, or another `start`, is
/// one with rare exceptions, and those give legal moves. A byte never gives more than 200 plies.
///
/// # Errors
///
/// The bytes are of another form, are damaged, or were not compressed from `start`.
#[doc(alias = "decode_game")]
// `#[inline]` leaves the code for each back end to the programs that use it.
#[inline]
pub fn decompress_moves(start: &Board, bytes: &[u8]) -> Result<Vec<Move>, UnpackError> {
    match *bytes {
        [] => Err(UnpackError::Truncated { len: 0 }),
        [found @ ..LOWEST_FIRST_BYTE, ..] => Err(UnpackError::NotCompressed { found }),
        _ => {
            match dispatch!(|simd| decode(simd, start, bytes)).ok_or(UnpackError::WrongChecksum)? {
                (_, offset) if offset < bytes.len() => Err(UnpackError::TrailingBytes { offset }),
                (moves, _) => Ok(moves),
            }
        }
    }
}

/// The moves, and how many bytes hold them.
#[inline(always)]
fn decode(simd: impl Simd, start: &Board, bytes: &[u8]) -> Option<(Vec<Move>, usize)> {
    let (mut decoder, mut odds, mut pieces) =
        (Decoder::new(bytes), Odds::NONE, PieceSums::new(start));
    let (mut situation, mut hashes) = (Situation::new(start), start.position_hash());
    let mut moves = Vec::with_capacity(3 * bytes.len().min(100));
    decoder.take(VERSION, HALVES)?;
    loop {
        let mut legal_moves = LegalMoves::NONE;
        generate(&situation.board, &mut legal_moves);
        let survey = Survey::new(&situation, &legal_moves);
        if survey.origins.is_empty() {
            break;
        }
        let [end, more] = end_and_more(moves.len());
        if decoder.choose([(true, end), (false, more)], END_OR_MORE)? {
            break;
        }
        let mv = decode_move(
            simd,
            &situation.board,
            &survey,
            &pieces,
            &mut odds,
            &mut decoder,
        )?;
        pieces.play(&situation.board, mv);
        situation.play(mv);
        hashes = hashes.wrapping_add(situation.board.position_hash());
        moves.push(mv);
    }
    decoder.take(check(hashes), CHECK_VALUES)?;
    Some((moves, decoder.finish()?))
}

#[inline(always)]
fn decode_move(
    simd: impl Simd,
    board: &Board,
    survey: &Survey<'_>,
    pieces: &PieceSums,
    odds: &mut Odds,
    decoder: &mut Decoder<'_>,
) -> Option<Move> {
    let (model, us) = (Model::new(simd, survey, pieces), board.turn());
    model.weigh_origins(odds);
    let from = decoder.choose(odds.iter(), odds.total)?;
    model.weigh_targets(from, odds);
    let to = decoder.choose(odds.iter(), odds.total)?;

    let (kind, from, to) = (survey.kind(from), from.relative_to(us), to.relative_to(us));
    let is_pawn = kind == PieceKind::Pawn;
    if is_pawn & Bitboard::END_RANKS.contains(to) {
        use PieceKind::{Bishop, Knight, Queen, Rook};
        let kinds = [Knight, Bishop, Rook, Queen].map(|kind| (kind, promotion(kind)));
        let kind = decoder.choose(kinds, PROMOTION_SHARES)?;
        board.find_move(from, to, Some(kind)).ok()
    } else if board.by_color(us).contains(to) | (is_pawn & (board.double_step() == Some(to))) {
        board.find_move(from, to, None).ok()
    } else {
        Some(Move::new(MoveTag::plain(kind), from, to))
    }
}
