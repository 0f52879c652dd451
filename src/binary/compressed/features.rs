//! What the model of compressed moves sees of a move, as places in its table.
//!
//! A move is two choices: a piece, and then its target. So only one piece's moves are ever scored, and
//! the others are judged by a few facts about where they can go.
//!
//! This is a stored format, which `docs/formats.md` specifies. `examples/fit_moves.rs` compiles this
//! file too, so it uses only the public API.

use crate::{
    Bitboard, Board, Color, Move, Piece,
    PieceKind::{self, Knight, Pawn},
    Square, attacks,
};

/// The length of a vector. The table begins with groups of vectors, one for each kind and square.
pub(super) const WIDTH: usize = 16;
const GROUP_LEN: usize = 6 * 64 * WIDTH;
const OUR_PIECES: usize = 0;
const THEIR_PIECES: usize = 1;
const LAST_MOVE: usize = 2;
const ORIGINS: usize = 3;
const TARGETS: usize = 4;

/// Then come each kind's pages of 256 single terms.
pub(super) const TERMS_START: usize = 5 * GROUP_LEN;
const ORIGIN_PAGES: usize = 0;
const TARGET_PAGES: usize = 2;
const PAGES: usize = 7;

/// Last is a vector for each side to move.
pub(super) const TERMS_END: usize = TERMS_START + 6 * PAGES * 256;
pub(super) const TABLE_LEN: usize = TERMS_END + 2 * WIDTH;

/// A score is the logarithm of a choice's odds, in this many parts of a bit.
pub(super) const SCORE_UNIT: u32 = 16;
/// A product of vectors is this many bits finer than a score.
pub(super) const PRODUCT_SHIFT: u32 = 8;

/// How far a score counts on either side of zero. The weights of 27 targets must fit in 32 bits.
const MOST_SCORE: i32 = 10 * SCORE_UNIT as i32;

/// The odds of a choice. They double with each bit of its score, along a straight line in between.
#[inline(always)]
pub(super) fn weight(score: i32) -> u32 {
    static WEIGHTS: [u32; 2 * MOST_SCORE as usize + 1] = {
        let (mut weights, mut step) = ([0; _], 0);
        while step <= 2 * MOST_SCORE as u32 {
            weights[step as usize] = (SCORE_UNIT + step % SCORE_UNIT) << (step / SCORE_UNIT);
            step += 1;
        }
        weights
    };
    WEIGHTS[(score + MOST_SCORE).clamp(0, 2 * MOST_SCORE) as usize]
}

/// A move's origin and target, with the board turned so that `mover` plays up it. The target of
/// castling is the rook.
#[inline(always)]
pub(super) fn squares(mv: Move, mover: Color) -> [Square; 2] {
    let target = mv.castling_rook().unwrap_or(mv.to());
    [mv.from().relative_to(mover), target.relative_to(mover)]
}

#[inline]
pub(super) fn pieces(board: &Board) -> impl Iterator<Item = (Square, Piece)> {
    (board.occupied().into_iter()).filter_map(|square| Some((square, board.piece_at(square)?)))
}

/// A piece's part of the situation's vector, with `mover` to move.
#[inline(always)]
pub(super) fn piece_vector(mover: Color, square: Square, piece: Piece) -> usize {
    let group = if piece.color() == mover {
        OUR_PIECES
    } else {
        THEIR_PIECES
    };
    vector(group, piece.kind(), square.relative_to(mover))
}

/// A position, and the two moves that led to it.
#[derive(Clone, Copy)]
pub(super) struct Situation {
    pub(super) board: Board,
    theirs: Option<Move>,
    ours: Option<Move>,
}

impl Situation {
    pub(super) fn new(start: &Board) -> Self {
        Self {
            board: *start,
            theirs: None,
            ours: None,
        }
    }

    #[inline]
    pub(super) fn play(&mut self, legal: Move) {
        self.board.play_unchecked(legal);
        self.ours = self.theirs.replace(legal);
    }
}

/// The legal moves by origin, on the board as it stands.
pub(super) struct LegalMoves {
    origins: Bitboard,
    targets: [Bitboard; 64],
    kinds: [PieceKind; 64],
}

impl LegalMoves {
    pub(super) const NONE: Self = Self {
        origins: Bitboard::EMPTY,
        targets: [Bitboard::EMPTY; 64],
        kinds: [Pawn; 64],
    };

    #[inline(always)]
    pub(super) fn add(&mut self, kind: PieceKind, from: Square, targets: Bitboard) {
        self.origins |= Bitboard::new(u64::from(!targets.is_empty()) << from.index());
        self.targets[from.index()] |= targets;
        self.kinds[from.index()] = kind;
    }
}

/// A piece or a target. It scores the product of its vector with the situation's, plus its terms.
pub(super) struct Features<const N: usize> {
    pub(super) vector: usize,
    pub(super) terms: [usize; N],
}

/// The facts about a position, with the board turned so that the side to move plays up it, as White does.
pub(super) struct Survey<'a> {
    moves: &'a LegalMoves,
    pub(super) turn: Color,
    /// By kind.
    theirs: [Bitboard; 6],
    last_move: Option<(PieceKind, Square)>,
    /// The pieces that have a legal move.
    pub(super) origins: Bitboard,
    control: Flags,
    /// By the kind of piece that moves.
    prospects: [Prospects; 6],
    /// The square that our last move left.
    vacated: Bitboard,
    their_king: Square,
    last_target: Square,
}

/// What the squares offer to one kind of piece.
#[derive(Clone, Copy, Default)]
struct Prospects {
    /// Their pieces that are worth as much.
    trades: Bitboard,
    /// Their pieces that are worth more, or have no defender.
    gains: Bitboard,
    /// No lesser piece attacks it there, and if another does, it has support.
    safe: Bitboard,
    checks: Bitboard,
    /// A pawn or a knight would attack a piece that is worth more.
    threats: Bitboard,
}

impl<'a> Survey<'a> {
    #[inline(always)]
    pub(super) fn new(situation: &Situation, moves: &'a LegalMoves) -> Self {
        let (board, us) = (&situation.board, situation.board.turn());
        let [own, enemies] = [us, !us].map(|color| turned(board.by_color(color), us));
        let (mut ours, mut theirs) = ([own; 6], [enemies; 6]);
        for kind in PieceKind::ALL {
            ours[kind.index()] &= turned(board.by_kind(kind), us);
            theirs[kind.index()] &= turned(board.by_kind(kind), us);
        }
        let we = Attacks::new(Color::White, &ours, own | enemies);
        let they = Attacks::new(Color::Black, &theirs, own | enemies);

        let [vacated, arrived] = match situation.ours {
            Some(mv) => squares(mv, us).map(Square::bitboard),
            None => [Bitboard::EMPTY; 2],
        };
        let their_king = board.king(!us).relative_to(us);
        let last_move = (situation.theirs).map(|mv| (mv.piece_kind(), squares(mv, us)[1]));
        let last_target = last_move.map_or(their_king, |(_, target)| target);
        Self {
            moves,
            turn: us,
            theirs,
            last_move,
            origins: turned(moves.origins, us),
            control: Flags::new([
                they.by_pawns,
                they.by_minors,
                they.by_rooks,
                they.once,
                arrived,
                we.once,
                we.twice,
                enemies,
            ]),
            prospects: Prospects::by_kind(&theirs, own | enemies, [&we, &they]),
            vacated,
            their_king,
            last_target,
        }
    }

    /// The kind of piece on one of the origins.
    #[inline(always)]
    pub(super) fn kind(&self, from: Square) -> PieceKind {
        self.moves.kinds[from.relative_to(self.turn).index()]
    }

    /// The targets of its legal moves.
    #[inline(always)]
    pub(super) fn targets(&self, from: Square) -> Bitboard {
        turned(
            self.moves.targets[from.relative_to(self.turn).index()],
            self.turn,
        )
    }

    /// Visits the vectors that, with [those of the pieces](piece_vector), add up to the situation's.
    #[inline(always)]
    pub(super) fn for_each_vector(&self, mut visit: impl FnMut(usize)) {
        visit(TERMS_END + WIDTH * self.turn.index());
        if let Some((kind, target)) = self.last_move {
            visit(vector(LAST_MOVE, kind, target));
        }
    }

    #[inline(always)]
    pub(super) fn origin(&self, from: Square) -> Features<2> {
        let (kind, targets) = (self.kind(from), self.targets(from));
        let it = &self.prospects[kind.index()];
        let aims = [
            self.last_target.bitboard(),
            it.trades,
            it.gains,
            it.safe & (it.checks | it.threats),
        ];
        let safe_moves = (targets & it.safe).len().min(15);
        let indices = [
            self.control.get(from),
            meets(targets, aims) + 16 * safe_moves,
        ];
        Features {
            vector: vector(ORIGINS, kind, from),
            terms: terms(kind, ORIGIN_PAGES, indices),
        }
    }

    #[inline(always)]
    pub(super) fn target(&self, from: Square, to: Square) -> Features<5> {
        let (kind, [_, knights, bishops, rooks, queens, _]) = (self.kind(from), self.theirs);
        let it = &self.prospects[kind.index()];
        let sets = [
            knights | bishops | queens,
            rooks | queens,
            self.vacated,
            it.safe,
            it.checks,
            it.threats,
        ];
        let indices = [
            self.control.get(to),
            meets(to.bitboard(), sets),
            offset(to, from),
            offset(to, self.last_target),
            offset(to, self.their_king),
        ];
        Features {
            vector: vector(TARGETS, kind, to),
            terms: terms(kind, TARGET_PAGES, indices),
        }
    }
}

impl Prospects {
    #[inline(always)]
    fn by_kind(theirs: &[Bitboard; 6], occupied: Bitboard, [we, they]: [&Attacks; 2]) -> [Self; 6] {
        const NONE: Bitboard = Bitboard::EMPTY;
        let [pawns, knights, bishops, rooks, queens, kings] = *theirs;
        let (minors, majors) = (knights | bishops, rooks | queens);
        let equal = [pawns, minors, minors, rooks, queens, NONE];
        let greater = [minors | majors, majors, majors, queens, NONE, NONE];
        let loose = (pawns | minors | majors) - they.once;
        let king = kings.first().unwrap_or(Square::A1);
        let (diagonal, straight) = (
            attacks::bishop(king, occupied),
            attacks::rook(king, occupied),
        );
        let checks = [
            attacks::pawn(Color::Black, king),
            attacks::knight(king),
            diagonal,
            straight,
            diagonal | straight,
            NONE,
        ];
        let mut threats = [NONE; 6];
        threats[Pawn.index()] = attacks::pawns(Color::Black, minors | majors);
        threats[Knight.index()] = attacks::knights(majors);
        // A piece attacks its own target, so another must too. A pawn's step is no attack.
        let safe_for_minors = (!they.once | we.twice) - they.by_pawns;
        let safe = [
            !they.once | we.once,
            safe_for_minors,
            safe_for_minors,
            safe_for_minors - they.by_minors,
            safe_for_minors - they.by_minors - they.by_rooks,
            !they.once,
        ];
        let mut all = [Self::default(); 6];
        for (kind, prospects) in all.iter_mut().enumerate() {
            *prospects = Self {
                trades: equal[kind],
                gains: greater[kind] | loose,
                safe: safe[kind],
                checks: checks[kind],
                threats: threats[kind],
            };
        }
        all
    }
}

#[inline(always)]
fn turned(set: Bitboard, mover: Color) -> Bitboard {
    match mover {
        Color::White => set,
        Color::Black => set.flipped(),
    }
}

/// A bit for each of `sets` that has one of `squares`.
#[inline(always)]
fn meets<const N: usize>(squares: Bitboard, sets: [Bitboard; N]) -> usize {
    let bit = |bits, &set| 2 * bits + usize::from(squares.intersects(set));
    sets.iter().rev().fold(0, bit)
}

#[inline(always)]
fn vector(group: usize, kind: PieceKind, square: Square) -> usize {
    group * GROUP_LEN + (64 * kind.index() + square.index()) * WIDTH
}

#[inline(always)]
fn terms<const N: usize>(kind: PieceKind, first_page: usize, indices: [usize; N]) -> [usize; N] {
    let mut terms = [TERMS_START + (PAGES * kind.index() + first_page) * 256; N];
    for (page, term) in terms.iter_mut().enumerate() {
        *term += 256 * page + indices[page];
    }
    terms
}

/// The difference of two squares' 0x88 numbers, which tells the files and the ranks between them.
#[inline(always)]
fn offset(a: Square, b: Square) -> usize {
    let spaced = |square: Square| square.index() + (square.index() & 56);
    spaced(a).wrapping_sub(spaced(b)) % 256
}

/// The squares that one side attacks, with pinned pieces too.
#[derive(Default)]
struct Attacks {
    by_pawns: Bitboard,
    by_minors: Bitboard,
    by_rooks: Bitboard,
    once: Bitboard,
    twice: Bitboard,
}

impl Attacks {
    #[inline(always)]
    fn new(color: Color, pieces: &[Bitboard; 6], occupied: Bitboard) -> Self {
        let [pawns, knights, bishops, rooks, queens, kings] = *pieces;
        let (mut all, ahead) = (Self::default(), pawns.forward(color));
        let (mut by_minors, mut by_rooks) = (Bitboard::EMPTY, Bitboard::EMPTY);
        all.by_pawns = all.add(ahead.offset(-1, 0)) | all.add(ahead.offset(1, 0));
        for square in knights {
            by_minors |= all.add(attacks::knight(square));
        }
        for square in bishops {
            by_minors |= all.add(attacks::bishop(square, occupied));
        }
        for square in rooks {
            by_rooks |= all.add(attacks::rook(square, occupied));
        }
        for square in queens {
            all.add(attacks::queen(square, occupied));
        }
        all.add(attacks::kings(kings));
        Self {
            by_minors,
            by_rooks,
            ..all
        }
    }

    #[inline(always)]
    fn add(&mut self, attacked: Bitboard) -> Bitboard {
        self.twice |= self.once & attacked;
        self.once |= attacked;
        attacked
    }
}

/// Eight bitboards turned into a byte for each square, by file and rank.
struct Flags([[u8; 8]; 8]);

impl Flags {
    #[inline(always)]
    fn new(sets: [Bitboard; 8]) -> Self {
        const A_FILE: u64 = 0x0101_0101_0101_0101;
        let mut files = [0; 8];
        for (bit, set) in sets.into_iter().enumerate() {
            for (file, bytes) in files.iter_mut().enumerate() {
                *bytes |= (set.bits() >> file & A_FILE) << bit;
            }
        }
        Self(files.map(u64::to_le_bytes))
    }

    #[inline(always)]
    fn get(&self, square: Square) -> usize {
        // The product has the file above the rank in its top six bits.
        let index = (square.index() as u32).wrapping_mul(0x2080_0000) >> 26;
        self.0.as_flattened()[index as usize].into()
    }
}
