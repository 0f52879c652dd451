//! Random endings, and a source that only reads. The fuzz target and the benchmark use them too.

#![allow(dead_code, reason = "each user takes a part")]

use std::convert::Infallible;

use skaki::{Board, Color, Piece, Setup, Square, syzygy::Source};

/// SplitMix64.
pub(crate) struct Random(pub(crate) u64);

impl Random {
    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        (self.next() % limit as u64) as usize
    }

    /// A legal position of `pieces` or of their opposites, at times just after a double step.
    pub(crate) fn position(&mut self, pieces: &[Piece]) -> Board {
        loop {
            let squares = Vec::from_iter(pieces.iter().map(|_| self.below(64)));
            let Some(mut setup) = setup(pieces, &squares) else {
                continue;
            };
            setup.set_turn(Color::ALL[self.below(2)]);
            if let Ok(board) = Board::try_from(setup) {
                let board = with_en_passant(&board).next().unwrap_or(board);
                return if self.below(2) == 0 {
                    board
                } else {
                    board.flipped()
                };
            }
        }
    }
}

/// The pieces in a name such as `KRvKP` or `KRvKP.rtbw`.
pub(crate) fn pieces_of(name: &str) -> Vec<Piece> {
    let (white, black) = name.split('.').next().unwrap().split_once('v').unwrap();
    letters(&format!("{white}{}", black.to_lowercase()))
}

/// The pieces with these letters of FEN.
pub(crate) fn letters(text: &str) -> Vec<Piece> {
    text.chars()
        .map(|letter| Piece::from_char(letter).unwrap())
        .collect()
}

/// `None` if two pieces share a square.
pub(crate) fn setup(pieces: &[Piece], squares: &[usize]) -> Option<Setup> {
    let mut setup = Setup::EMPTY;
    let mut placed = pieces.iter().zip(squares);
    placed
        .all(|(&piece, &square)| setup.put(Square::ALL[square], piece).is_none())
        .then_some(setup)
}

/// `board` with each right to capture en passant that it could have and use.
pub(crate) fn with_en_passant(board: &Board) -> impl Iterator<Item = Board> + use<> {
    let mut setup = board.to_setup();
    let pawns = board.pieces(!board.turn(), skaki::PieceKind::Pawn);
    let skipped = pawns.forward(board.turn()) & skaki::Rank::Sixth.relative_to(board.turn());
    skipped.into_iter().filter_map(move |square| {
        setup.set_en_passant(Some(square));
        Board::try_from(setup)
            .ok()
            .filter(|board| board.en_passant().is_some())
    })
}

/// Bytes that are only given through `read_at`, which panics past their end.
pub(crate) struct Reads<T>(pub(crate) T);

impl<T: AsRef<[u8]>> Source for Reads<T> {
    type Error = Infallible;

    fn size(&self) -> u64 {
        self.0.as_ref().len() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Infallible> {
        buffer.copy_from_slice(&self.0.as_ref()[offset as usize..][..buffer.len()]);
        Ok(())
    }
}
