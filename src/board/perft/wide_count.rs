//! Counts Black's replies to several of White's moves at once, one position in each vector lane.
//!
//! Lanes cannot look up tables, so this restates the rules with shifts alone; the tests hold it equal
//! to the ordinary generator. Castling, en passant and a double step that could be answered en passant
//! are rare, and go to that generator instead.

use crate::{
    attacks,
    board::{Board, legality::CastlingPath},
    simd::{Vector, Vectors, numbers},
    types::{Bitboard, Color, File, Move, MoveTag, PieceKind, Rank, Square},
};

/// A step of so many files and ranks.
type Direction = (i32, i32);

/// One step along each line through a square; the other is its negative.
const STRAIGHT: [Direction; 2] = [(1, 0), (0, 1)];
const DIAGONAL: [Direction; 2] = [(1, 1), (-1, 1)];

/// The total of Black's legal moves after each of White's `moves`.
#[inline(always)]
pub(super) fn count_replies<S: Vectors>(simd: S, board: &Board, moves: &[Move]) -> u64 {
    let splat = |set: Bitboard| simd.splat(set.bits());
    let number = |value: u16| splat(Bitboard::new(value.into()));
    let double_steppers = board.pieces(Color::White, PieceKind::Pawn) & Rank::Second;
    let black_pawns = board.pieces(Color::Black, PieceKind::Pawn) & Rank::Fourth;
    let beside_black_pawns = black_pawns.offset(-1, 0) | black_pawns.offset(1, 0);

    let (mut total, mut totals) = (0, number(0));
    for batch in moves.chunks(S::Vector::LANES) {
        let bits = simd.load_words(numbers(batch));
        let from = (bits.shift(-(Move::ORIGIN_SHIFT as i32)) & number(63)).bit_at();
        let to = (bits & number(63)).bit_at();
        let tag = bits.shift(-(MoveTag::SHIFT as i32)).bit_at();
        let special = tag & splat(tags(&[MoveTag::EN_PASSANT, MoveTag::CASTLING]))
            | (to & splat(beside_black_pawns)).if_any(from & splat(double_steppers));

        let replies = Siblings::new(simd, board, [from, to, tag])
            .count()
            .finish_count();
        totals = totals + replies.if_zero(special).if_any(bits);
        let mut lanes = special.nonzero_lanes();
        while lanes != 0 {
            total += board
                .after(batch[lanes.trailing_zeros() as usize])
                .count_legal_moves() as u64;
            lanes &= lanes - 1;
        }
    }
    total + totals.lanes().as_ref().iter().sum::<u64>()
}

/// The line through `square` along `step`.
#[inline(always)]
fn line_through(square: Square, step: Direction) -> Bitboard {
    let west = Bitboard::new(Bitboard::file(File::A).bits() * ((1 << square.file().index()) - 1));
    // Squares to the west come earlier on a rising diagonal, and later on a falling one.
    let falling = west ^ Bitboard::new(square.bitboard().bits() - 1);
    match step {
        (_, 0) => Bitboard::rank(square.rank()),
        (0, _) => Bitboard::file(square.file()),
        (1, _) => attacks::bishop_rays(square) - falling,
        _ => attacks::bishop_rays(square) & falling,
    }
}

/// A set with a bit for each of these tags.
#[inline(always)]
fn tags(tags: &[MoveTag]) -> Bitboard {
    Bitboard::new(
        tags.iter()
            .fold(0, |bits, tag| bits | 1 << (tag.bits() >> MoveTag::SHIFT)),
    )
}

/// The positions after some white moves. Black's pieces are the parent's, less any captured.
struct Siblings<'a, S: Vectors> {
    simd: S,
    parent: &'a Board,
    from: S::Vector,
    to: S::Vector,
    /// The move's tag, as one of the bits of [`tags`].
    tag: S::Vector,
    black: S::Vector,
    empty: S::Vector,
}

/// What White forbids, as in the generator, gathered line by line.
struct Threats<L> {
    attacked: L,
    checkers: L,
    /// Where a ray from the king meets an opposite white one: on a lone blocker, or along a check.
    overlaps: L,
}

impl<'a, S: Vectors> Siblings<'a, S> {
    #[inline(always)]
    fn new(simd: S, parent: &'a Board, [from, to, tag]: [S::Vector; 3]) -> Self {
        let black = simd.splat(parent.by_color(Color::Black).bits()) - to;
        let empty = (simd.splat(!parent.occupied().bits()) | from) - to;
        Self {
            simd,
            parent,
            from,
            to,
            tag,
            black,
            empty,
        }
    }

    #[inline(always)]
    fn splat(&self, set: impl Into<Bitboard>) -> S::Vector {
        self.simd.splat(set.into().bits())
    }

    /// An unfinished count. At most sixteen pieces reach a square, so no rank's byte overflows in a sum.
    #[inline(always)]
    fn size(&self, sets: S::Vector) -> S::Vector {
        self.simd.count_ones(sets)
    }

    /// The parent's pieces of these `kinds`, of both sides.
    #[inline(always)]
    fn of_kinds<const N: usize>(&self, kinds: [PieceKind; N]) -> Bitboard {
        kinds.iter().fold(Bitboard::EMPTY, |pieces, &kind| {
            pieces | self.parent.by_kind(kind)
        })
    }

    /// White's pieces of these `kinds`, after the move. A pawn that promotes is not among the pawns.
    #[inline(always)]
    fn white<const N: usize>(&self, kinds: [PieceKind; N]) -> S::Vector {
        let arrivals = kinds.iter().fold(Bitboard::EMPTY, |all, &kind| {
            let promotes = PieceKind::PROMOTIONS.contains(&kind);
            all | tags(&[MoveTag::plain(kind)]) | tags(&[MoveTag::promotion(kind)]).when(promotes)
        });
        let pieces = self.splat(self.of_kinds(kinds) & self.parent.by_color(Color::White));
        (pieces - self.from) | self.to.if_any(self.tag & self.splat(arrivals))
    }

    #[inline(always)]
    fn step(&self, set: S::Vector, (files, ranks): Direction) -> S::Vector {
        set.shift(8 * ranks + files) & self.landings(files)
    }

    /// The squares that a step of so many files reaches without wrapping round the board.
    #[inline(always)]
    fn landings(&self, files: i32) -> S::Vector {
        self.splat(Bitboard::FULL.offset(files, 0))
    }

    /// The rays from `sources` in one direction, blockers included, filled by doubling steps.
    #[inline(always)]
    fn rays(&self, sources: S::Vector, (files, ranks): Direction) -> S::Vector {
        if (files, ranks) == (1, 0) {
            // Towards h a borrow does it: from each source it runs to the next piece.
            let occupied = (self.splat(Bitboard::FULL) - self.empty) | sources;
            return (occupied ^ sources).subtract_bytes(sources) ^ occupied;
        }
        let shift = 8 * ranks + files;
        let one = self.empty & self.landings(files);
        let two = one & one.shift(shift);
        let four = two & two.shift(2 * shift);
        let fill = sources | one & sources.shift(shift);
        let fill = fill | two & fill.shift(2 * shift);
        let fill = fill | four & fill.shift(4 * shift);
        self.step(fill, (files, ranks))
    }

    #[inline(always)]
    fn leaper_threats(&self) -> Threats<S::Vector> {
        let pawns = self.white([PieceKind::Pawn]);
        let knights = self.white([PieceKind::Knight]);
        let king = self.white([PieceKind::King]);
        // Whatever attacks a file to the side and the same number of ranks away shares its shifts.
        let beside_king = self.sideways(king, 1);
        let (near, far) = (
            self.sideways(knights, 1),
            self.sideways(knights, 2) | beside_king | king,
        );
        let attacked = beside_king
            | (far | self.sideways(pawns, 1)).shift(8)
            | far.shift(-8)
            | near.shift(16)
            | near.shift(-16);

        let target = self.parent.king(Color::Black);
        let checkers = pawns & self.splat(attacks::pawn(Color::Black, target))
            | knights & self.splat(attacks::knight(target));
        Threats {
            attacked,
            checkers,
            overlaps: self.splat(Bitboard::EMPTY),
        }
    }

    #[inline(always)]
    fn sideways(&self, set: S::Vector, files: i32) -> S::Vector {
        self.step(set, (files, 0)) | self.step(set, (-files, 0))
    }

    /// Adds what White's `sliders` do along one line, and returns the overlaps on that line alone.
    #[inline(always)]
    fn add_line(
        &self,
        threats: &mut Threats<S::Vector>,
        sliders: S::Vector,
        up: Direction,
    ) -> S::Vector {
        let down = (-up.0, -up.1);
        let square = self.parent.king(Color::Black);
        let (white_up, white_down) = (self.rays(sliders, up), self.rays(sliders, down));
        threats.attacked = threats.attacked | white_up | white_down;
        if (sliders & self.splat(line_through(square, up))).nonzero_lanes() == 0 {
            return self.splat(Bitboard::EMPTY);
        }
        let king = self.splat(square);
        let (king_up, king_down) = (self.rays(king, up), self.rays(king, down));
        let behind_king = self.step(white_up & king, up) | self.step(white_down & king, down);
        let overlaps = king_up & white_down | king_down & white_up;
        threats.attacked = threats.attacked | behind_king;
        threats.checkers = threats.checkers | (king_up | king_down) & sliders;
        threats.overlaps = threats.overlaps | overlaps;
        overlaps
    }

    /// [`add_line`](Self::add_line) for both lines of the sliders of these `kinds`, unless White can have none.
    #[inline(always)]
    fn add_lines(
        &self,
        threats: &mut Threats<S::Vector>,
        kinds: [PieceKind; 2],
        steps: [Direction; 2],
    ) -> [S::Vector; 2] {
        let promoting = self.parent.by_kind(PieceKind::Pawn) & Rank::Seventh;
        if !(self.of_kinds(kinds) | promoting).intersects(self.parent.by_color(Color::White)) {
            return [self.splat(Bitboard::EMPTY); 2];
        }
        let sliders = self.white(kinds);
        [
            self.add_line(threats, sliders, steps[0]),
            self.add_line(threats, sliders, steps[1]),
        ]
    }

    #[inline(always)]
    fn count(&self) -> S::Vector {
        let (straight, diagonal) = (
            [PieceKind::Rook, PieceKind::Queen],
            [PieceKind::Bishop, PieceKind::Queen],
        );
        let mut threats = self.leaper_threats();
        let [on_rank, on_file] = self.add_lines(&mut threats, straight, STRAIGHT);
        let [on_rising, on_falling] = self.add_lines(&mut threats, diagonal, DIAGONAL);
        let Threats {
            attacked,
            checkers,
            overlaps,
        } = threats;

        let single_check = (checkers | overlaps & self.empty)
            .if_zero(checkers & (checkers + self.splat(Bitboard::FULL)));
        let allowed = (single_check | self.splat(Bitboard::FULL).if_zero(checkers)) - self.black;
        // A piece may move along a line unless it is pinned on another.
        let free = self.black - overlaps;
        let [rank, file] = [free | on_rank & self.black, free | on_file & self.black];
        let [rising, falling] = [
            free | on_rising & self.black,
            free | on_falling & self.black,
        ];

        self.count_king(attacked, free)
            + self.count_pawns([file, rising, falling], allowed)
            + self.count_knights(free, allowed)
            + self.count_sliders(self.of_kinds(straight), STRAIGHT, [rank, file], allowed)
            + self.count_sliders(
                self.of_kinds(diagonal),
                DIAGONAL,
                [rising, falling],
                allowed,
            )
    }

    #[inline(always)]
    fn count_king(&self, attacked: S::Vector, free: S::Vector) -> S::Vector {
        let king = self.parent.king(Color::Black);
        let mut count = self.size(self.splat(attacks::king(king)) - self.black - attacked);
        for rook in self.parent.castling_rights().of(Color::Black).rooks() {
            let path = CastlingPath::new(Color::Black, king, rook);
            let obstacles = (self.splat(path.vacant) - self.empty)
                | self.splat(path.safe) & attacked
                | (self.splat(rook) - free);
            count = count + self.splat(Bitboard::new(1)).if_zero(obstacles);
        }
        count
    }

    #[inline(always)]
    fn count_pawns(
        &self,
        [file, rising, falling]: [S::Vector; 3],
        allowed: S::Vector,
    ) -> S::Vector {
        let pawns = self.parent.pieces(Color::Black, PieceKind::Pawn);
        let single = (self.splat(pawns) & file).shift(-8) & self.empty;
        let double = (single & self.splat(Rank::Sixth)).shift(-8) & self.empty;
        let pushes = (single | double) & allowed;
        let west = self.step(self.splat(pawns) & rising, (-1, -1)) & (allowed - self.empty);
        let east = self.step(self.splat(pawns) & falling, (1, -1)) & (allowed - self.empty);
        let count = self.size(pushes) + self.size(west) + self.size(east);
        if (pawns & Rank::Second).is_empty() {
            return count;
        }
        // Each promotion is three moves more. The three first ranks fit side by side in one word.
        let last = self.splat(Rank::First);
        let promotions =
            self.size(pushes & last | (west & last).shift(8) | (east & last).shift(16));
        count + promotions + promotions.shift(1)
    }

    #[inline(always)]
    fn count_knights(&self, free: S::Vector, allowed: S::Vector) -> S::Vector {
        let mut count = self.splat(Bitboard::EMPTY);
        for knight in self.parent.pieces(Color::Black, PieceKind::Knight) {
            let targets =
                (self.splat(attacks::knight(knight)) & allowed).if_any(free & self.splat(knight));
            count = count + self.size(targets);
        }
        count
    }

    /// In one direction a square is reached by at most one slider, so each ray set is counted whole.
    #[inline(always)]
    fn count_sliders(
        &self,
        pieces: Bitboard,
        steps: [Direction; 2],
        movable: [S::Vector; 2],
        allowed: S::Vector,
    ) -> S::Vector {
        if !pieces.intersects(self.parent.by_color(Color::Black)) {
            return self.splat(Bitboard::EMPTY);
        }
        self.count_line(self.splat(pieces) & movable[0], steps[0], allowed)
            + self.count_line(self.splat(pieces) & movable[1], steps[1], allowed)
    }

    #[inline(always)]
    fn count_line(&self, sliders: S::Vector, up: Direction, allowed: S::Vector) -> S::Vector {
        self.size(self.rays(sliders, up) & allowed)
            + self.size(self.rays(sliders, (-up.0, -up.1)) & allowed)
    }
}
