//! The starting positions, in Scharnagl's numbering.

use crate::{
    board::{Board, Placement, Setup},
    types::{Bitboard, CastlingRights, Color, File, PieceKind, Rank, Square},
};

/// The number of standard chess's starting position.
const STANDARD: u32 = 518;
const COUNT: u32 = 960;

impl Setup {
    /// The standard starting position, which is also the default.
    pub const START: Self = start([STANDARD; 2]);
}

impl Board {
    /// The Chess960 starting position with this number, if it is below 960. Number 518 is standard chess.
    ///
    /// ```
    /// let board = skaki::Board::chess960(0).unwrap();
    /// assert_eq!(board.to_string(), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1");
    /// ```
    #[must_use]
    pub fn chess960(number: u32) -> Option<Self> {
        Self::double_chess960(number, number)
    }

    /// The double Chess960 starting position in which each side has its own array, if both numbers are below 960.
    ///
    /// ```
    /// # use skaki::*;
    /// assert_eq!(Board::double_chess960(518, 518), Some(Board::START));
    /// ```
    #[must_use]
    pub fn double_chess960(white: u32, black: u32) -> Option<Self> {
        let setup = (white < COUNT && black < COUNT).then(|| start([white, black]))?;
        Some(Self::from_valid(&setup, setup.placement.key()))
    }
}

/// White's and Black's numbers are below 960.
const fn start(numbers: [u32; 2]) -> Setup {
    let mut setup = Setup::EMPTY;
    let mut side = 0;
    while let Some(color) = Color::from_index(side) {
        setup.placement.toggle(
            color,
            PieceKind::Pawn,
            Bitboard::rank(Rank::Second.relative_to(color)),
        );
        let kinds = back_rank(numbers[side] as usize);
        let mut index = 0;
        while let Some(file) = File::from_index(index) {
            setup.placement.toggle(
                color,
                kinds[index],
                Square::new(file, color.back_rank()).bitboard(),
            );
            index += 1;
        }
        side += 1;
    }
    setup.castling = CastlingRights::from_rooks(setup.placement.kind(PieceKind::Rook));
    setup
}

/// The number's digits place the bishops, the queen and the knights; rook, king and rook fill the gaps.
const fn back_rank(number: usize) -> [PieceKind; 8] {
    use PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};
    const KNIGHT_GAPS: [(usize, usize); 10] = [
        (0, 1),
        (0, 2),
        (0, 3),
        (0, 4),
        (1, 2),
        (1, 3),
        (1, 4),
        (2, 3),
        (2, 4),
        (3, 4),
    ];

    // Pawns mark the gaps.
    let mut rank = [Pawn; 8];
    rank[2 * (number % 4) + 1] = Bishop;
    rank[2 * (number / 4 % 4)] = Bishop;
    let (left, right) = KNIGHT_GAPS[number / 96];
    let steps = [
        (Queen, number / 16 % 6),
        (Knight, right),
        (Knight, left),
        (Rook, 0),
        (King, 0),
        (Rook, 0),
    ];
    let mut step = 0;
    while step < steps.len() {
        let (kind, mut gaps_to_pass) = steps[step];
        let mut file = 0;
        while gaps_to_pass > 0 || !matches!(rank[file], Pawn) {
            gaps_to_pass -= matches!(rank[file], Pawn) as usize;
            file += 1;
        }
        rank[file] = kind;
        step += 1;
    }
    rank
}

impl Placement {
    /// Whether both sides stand in one of the 960 starting arrays, not necessarily the same one.
    pub(crate) fn is_chess960_start(&self) -> bool {
        Color::ALL.into_iter().all(|color| {
            let pieces = |kind| self.pieces(color, kind);
            let pawn_rank = Bitboard::rank(Rank::Second.relative_to(color));
            let (rooks, bishops) = (pieces(PieceKind::Rook), pieces(PieceKind::Bishop));
            self.color(color) == pawn_rank | color.back_rank()
                && pieces(PieceKind::Pawn) == pawn_rank
                && PieceKind::ALL.map(|kind| pieces(kind).len()) == [8, 2, 2, 2, 1, 1]
                && (bishops & Bitboard::LIGHT_SQUARES).len() == 1
                && (rooks.first()..rooks.last()).contains(&pieces(PieceKind::King).first())
        })
    }
}

/// The bishops' places are a Chess960 number's remainder by this.
const BISHOP_PLACINGS: usize = 16;

impl Board {
    /// The number under which [`chess960`](Self::chess960) gives the [same position](Self::same_position),
    /// if any does. Standard chess is 518.
    ///
    /// ```
    /// let board: skaki::Board = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1".parse()?;
    /// assert_eq!(board.chess960_number(), Some(0));
    /// # Ok::<(), skaki::notation::FenError>(())
    /// ```
    #[doc(alias("chess960_pos", "scharnagl"))]
    #[must_use]
    pub fn chess960_number(&self) -> Option<u32> {
        if !self.placement().is_chess960_start() {
            return None;
        }
        let bishops = self.pieces(Color::White, PieceKind::Bishop);
        let digit = |squares: Bitboard| Some((bishops & squares).first()?.file() as u32 / 2);
        let first = digit(Bitboard::LIGHT_SQUARES)? + 4 * digit(Bitboard::DARK_SQUARES)?;
        (first..960)
            .step_by(BISHOP_PLACINGS)
            .find(|&number| Self::chess960(number).is_some_and(|start| start.same_position(self)))
    }
}
