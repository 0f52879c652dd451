use super::{
    CAPACITY, Fen, Text,
    castling::{STANDARD_LETTERS, outermost_rook, standard_rooks},
    extras,
    rows::{ROW_BYTES, write_rows},
};
use crate::{
    board::{Board, Extras, Placement, Setup},
    playable::Playable,
    simd::Token,
    types::{CastlingSide, Color, Square},
};

/// How a FEN names castling rights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CastlingStyle {
    /// `KQkq` for a king and rook on their standard squares, and the rook's file for any other. This
    /// reads back the same whether or not the reader expects Chess960.
    #[default]
    Unambiguous,
    /// X-FEN: `KQkq` for the outermost rook on its side, and the file for an inner one.
    XFen,
    /// Shredder-FEN: always the rook's file, as in `HAha`.
    Shredder,
}

/// When a position's FEN shows an en passant square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EnPassantStyle {
    /// Only when the capture is legal, so that the same position has the same text.
    #[default]
    Legal,
    /// After every double step, as the PGN standard has it.
    Always,
}

/// Writes FEN in a chosen dialect. The default is what `Display` and [`Board::fen`] write.
///
/// ```
/// use skaki::{Board, notation::{CastlingStyle, FenWriter}};
///
/// let fen = FenWriter::new().castling(CastlingStyle::Shredder).write(&Board::default());
/// assert_eq!(fen, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct FenWriter {
    castling: CastlingStyle,
    en_passant: EnPassantStyle,
    is_lichess: bool,
}

impl FenWriter {
    /// The default dialect.
    pub const fn new() -> Self {
        Self {
            castling: CastlingStyle::Unambiguous,
            en_passant: EnPassantStyle::Legal,
            is_lichess: false,
        }
    }

    /// Chooses how castling rights are named.
    pub const fn castling(self, castling: CastlingStyle) -> Self {
        Self { castling, ..self }
    }

    /// Chooses when a position's en passant square is shown.
    pub const fn en_passant(self, en_passant: EnPassantStyle) -> Self {
        Self { en_passant, ..self }
    }

    /// Spells the variants' extras as Lichess does: pockets as a ninth rank, and the checks given after
    /// the counters. The default is that of most engines: `[Pn]`, and the checks that remain before the counters.
    ///
    /// ```
    /// use skaki::{Setup, notation::FenWriter};
    ///
    /// let setup: Setup = "4k3/8/8/8/8/8/8/4K3 w - - 3+2 0 9".parse()?;
    /// assert_eq!(FenWriter::new().lichess().write_setup(&setup), "4k3/8/8/8/8/8/8/4K3 w - - 0 9 +0+1");
    /// # Ok::<(), skaki::notation::FenError>(())
    /// ```
    pub const fn lichess(self) -> Self {
        Self {
            is_lichess: true,
            ..self
        }
    }

    /// The FEN of `position`, which is a [`Board`] or a variant's.
    #[inline]
    #[must_use]
    pub fn write(self, position: &impl Playable) -> Fen {
        match position.as_standard() {
            Some(board) => self.write_board(board),
            None => self.write_setup(&self.setup_of(position)),
        }
    }

    fn write_board(self, board: &Board) -> Fen {
        self.write_standard(&self.setup_of(board))
    }

    #[inline(always)]
    fn setup_of(self, position: &impl Playable) -> Setup {
        let mut setup = position.to_setup();
        if self.en_passant == EnPassantStyle::Legal {
            setup.en_passant = position.en_passant();
        }
        setup
    }

    /// The FEN of `setup`, with its en passant square as it is.
    #[must_use]
    pub fn write_setup(self, setup: &Setup) -> Fen {
        let standard = self.write_standard(setup);
        if setup.extras == Extras::NONE {
            standard
        } else {
            extras::write(&standard, &setup.extras, self.is_lichess)
        }
    }

    /// The six fields that all variants have.
    #[inline(always)]
    fn write_standard(self, setup: &Setup) -> Fen {
        let mut bytes = [0; CAPACITY];
        let mut out = Output {
            bytes: &mut bytes,
            len: 0,
        };
        out.placement(&setup.placement);
        out.push([b' ', b"wb"[setup.turn.index()], b' '], 3);
        out.castling(setup, self.castling);
        match setup.en_passant.map(Square::to_ascii) {
            Some([file, rank]) => out.push([b' ', file, rank], 3),
            None => out.push(*b" -", 2),
        }
        out.counter(setup.halfmove_clock);
        out.counter(setup.fullmove_number);
        let len = out.len;
        Fen(Text::Standard { bytes, len })
    }
}

struct Output<'a> {
    bytes: &'a mut [u8; CAPACITY],
    len: usize,
}

impl Output<'_> {
    /// Writes all of `bytes` and keeps the first `kept`: a fixed size is one store and no branch.
    #[inline(always)]
    fn push<const N: usize>(&mut self, bytes: [u8; N], kept: usize) {
        self.bytes[self.len..][..N].copy_from_slice(&bytes);
        self.len += kept;
    }

    #[inline(always)]
    fn placement(&mut self, placement: &Placement) {
        let rows = self
            .bytes
            .first_chunk_mut::<ROW_BYTES>()
            .expect("the buffer is longer than the rows");
        self.len = write_rows(Token::best(), placement, rows);
    }

    #[inline(always)]
    fn castling(&mut self, setup: &Setup, style: CastlingStyle) {
        let rooks = setup.castling.rooks();
        if style == CastlingStyle::Shredder || !(rooks - standard_rooks(setup)).is_empty() {
            return self.unusual_castling(setup, style);
        }
        for (letter, corner) in STANDARD_LETTERS {
            self.push([letter], rooks.contains(corner).into());
        }
        self.push([b'-'], rooks.is_empty().into());
    }

    #[cold]
    fn unusual_castling(&mut self, setup: &Setup, style: CastlingStyle) {
        for color in Color::ALL {
            for rook in setup.castling.of(color).rooks().into_iter().rev() {
                let letter = castling_letter(setup, color, rook, style) as u8;
                self.push(
                    [if color == Color::White {
                        letter.to_ascii_uppercase()
                    } else {
                        letter
                    }],
                    1,
                );
            }
        }
        self.push([b'-'], setup.castling.is_empty().into());
    }

    /// A space and a number.
    #[inline(always)]
    fn counter(&mut self, value: u16) {
        let digit = |unit: u16| b'0' + (value / unit % 10) as u8;
        self.push([b' '], 1);
        if value >= 100 {
            for unit in [10_000, 1_000, 100] {
                self.push([digit(unit)], (value >= unit).into());
            }
        }
        self.push([digit(10)], (value >= 10).into());
        self.push([digit(1)], 1);
    }
}

/// The small letter for the right of `color`'s rook on `rook`.
fn castling_letter(setup: &Setup, color: Color, rook: Square, style: CastlingStyle) -> char {
    let Some(king) = setup.king_at_home(color) else {
        return rook.file().to_char();
    };
    let side = CastlingSide::of(king, rook);
    let names_side = outermost_rook(setup, color, king, side) == Some(rook)
        && match style {
            CastlingStyle::Unambiguous => CastlingSide::is_standard(king, rook),
            CastlingStyle::XFen => true,
            CastlingStyle::Shredder => false,
        };
    match side {
        CastlingSide::Kingside if names_side => 'k',
        CastlingSide::Queenside if names_side => 'q',
        _ => rook.file().to_char(),
    }
}

impl Board {
    /// The position's FEN, which reads back to an equal board. It is the text that `Display` writes,
    /// without the cost of formatting or allocating.
    #[inline]
    #[must_use]
    pub fn fen(&self) -> Fen {
        FenWriter::new().write(self)
    }
}
