//! What the model of compressed moves sees of a move, as places in its table.
//!
//! A move is two choices: a piece, and then its target. So only one piece's moves are ever scored, and
//! the others are judged by a few facts about where they can go.
//!
//! This is a stored format, which `docs/formats.md` specifies. `examples/fit_moves.rs` compiles this
//! file too, so it uses only the public API.

use crate::{
    Bitboard, Board, Color, Move,
    PieceKind::{self, Bishop, King, Knight, Pawn, Rook},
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
const TARGET_PAGES: usize = 4;
const PAGES: usize = 9;

/// Last is a vector for each side to move.
pub(super) const TERMS_END: usize = TERMS_START + 6 * PAGES * 256;
pub(super) const TABLE_LEN: usize = TERMS_END + 2 * WIDTH;

/// A score is the logarithm of a choice's odds, in this many parts of a bit.
pub(super) const SCORE_UNIT: u32 = 16;
/// A product of vectors is this many bits finer than a score.
pub(super) const PRODUCT_SHIFT: u32 = 8;

/// The odds of a choice whose score is `deficit` below the best. They halve with each bit, along a
/// straight line in between, and never vanish.
#[inline(always)]
pub(super) fn weight(deficit: u32) -> u32 {
    let (bits, parts) = (deficit / SCORE_UNIT, deficit % SCORE_UNIT);
    ((2 * SCORE_UNIT - parts) << 11 >> bits.min(17)) + 4
}

/// A move's origin and target, with the board turned so that `mover` plays up it. The target of
/// castling is the rook.
#[inline(always)]
pub(super) fn squares(mv: Move, mover: Color) -> [Square; 2] {
    let target = mv.castling_rook().unwrap_or(mv.to());
    [mv.from().relative_to(mover), target.relative_to(mover)]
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
    turn: Color,
    /// By kind.
    ours: [Bitboard; 6],
    theirs: [Bitboard; 6],
    last_move: Option<(PieceKind, Square)>,
    /// The pieces that have a legal move.
    pub(super) origins: Bitboard,
    control: Flags,
    /// By the kind of piece that moves.
    prospects: [Prospects; 6],
    /// By kind too: the sets that a piece's targets are held against.
    aims: [[Bitboard; 8]; 6],
    /// The square that our last move left.
    vacated: Bitboard,
    their_king: u8,
    last_target: u8,
}

/// What the squares offer to one kind of piece.
#[derive(Clone, Copy, Default)]
struct Prospects {
    /// Their pieces that are worth as much, and more.
    equal: Bitboard,
    greater: Bitboard,
    /// No lesser piece attacks it there, and if another does, it has support.
    safe: Bitboard,
    /// It would attack the king, a loose piece, or a greater one.
    checks: Bitboard,
    on_loose: Bitboard,
    on_greater: Bitboard,
    /// A pawn would be passed, and any other piece on a file without our pawns.
    free: Bitboard,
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
        let loose = enemies - theirs[King.index()] - they.once;

        let [vacated, arrived] = match situation.ours {
            Some(mv) => squares(mv, us).map(Square::bitboard),
            None => [Bitboard::EMPTY; 2],
        };
        let their_king = board.king(!us).relative_to(us);
        let last_move = (situation.theirs).map(|mv| (mv.piece_kind(), squares(mv, us)[1]));
        let last_target = last_move.map_or(their_king, |(_, target)| target);
        let our_pawns = ours[Pawn.index()];
        let prospects = Prospects::by_kind(&theirs, loose, our_pawns, own | enemies, [&we, &they]);
        let mut aims = [[Bitboard::EMPTY; 8]; 6];
        for (aims, it) in aims.iter_mut().zip(&prospects) {
            *aims = [
                last_target.bitboard(),
                loose,
                it.equal,
                it.greater,
                it.checks,
                it.safe & it.checks,
                it.safe & (it.on_loose | it.on_greater),
                it.safe & it.free,
            ];
        }
        Self {
            moves,
            turn: us,
            ours,
            theirs,
            last_move,
            origins: turned(moves.origins, us),
            control: Flags::new([
                they.by_pawns,
                they.by_minors,
                they.by_rooks,
                they.once,
                they.twice,
                we.once,
                we.twice,
                enemies | arrived,
            ]),
            prospects,
            aims,
            vacated,
            their_king: spaced(their_king),
            last_target: spaced(last_target),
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

    /// Visits the vectors whose sum describes the situation as a whole.
    #[inline(always)]
    pub(super) fn for_each_vector(&self, mut visit: impl FnMut(usize)) {
        visit(TERMS_END + WIDTH * self.turn.index());
        if let Some((kind, target)) = self.last_move {
            visit(vector(LAST_MOVE, kind, target));
        }
        for (group, pieces) in [(OUR_PIECES, &self.ours), (THEIR_PIECES, &self.theirs)] {
            for kind in PieceKind::ALL {
                for square in pieces[kind.index()] {
                    visit(vector(group, kind, square));
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn origin(&self, from: Square) -> Features<4> {
        let (kind, targets) = (self.kind(from), self.targets(from));
        let safe = targets & self.prospects[kind.index()].safe;
        let forward = safe.bits() >> (8 * from.rank().index()) >> 8;
        let indices = [
            self.control.get(from),
            meets(targets, &self.aims[kind.index()]),
            (8 * safe.len() as u8) + forward.count_ones().min(7) as u8,
            spaced(from).wrapping_sub(self.last_target),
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
            it.on_loose,
            it.on_greater,
            it.free,
        ];
        let indices = [
            self.control.get(to),
            meets(to.bitboard(), &sets),
            spaced(to).wrapping_sub(spaced(from)),
            spaced(to).wrapping_sub(self.last_target),
            spaced(to).wrapping_sub(self.their_king),
        ];
        Features {
            vector: vector(TARGETS, kind, to),
            terms: terms(kind, TARGET_PAGES, indices),
        }
    }
}

impl Prospects {
    #[inline(always)]
    fn by_kind(
        theirs: &[Bitboard; 6],
        loose: Bitboard,
        our_pawns: Bitboard,
        occupied: Bitboard,
        [we, they]: [&Attacks; 2],
    ) -> [Self; 6] {
        const NONE: Bitboard = Bitboard::EMPTY;
        let [pawns, knights, bishops, rooks, queens, kings] = *theirs;
        let (minors, majors) = (knights | bishops, rooks | queens);
        let equal = [pawns, minors, minors, rooks, queens, NONE];
        let greater = [minors | majors, majors, majors, queens, NONE, NONE];
        let (checks, on_loose) = (attacking(kings, occupied), attacking(loose, occupied));
        let on_majors = attacking(majors, occupied);
        let on_greater = [
            attacks::pawns(Color::Black, minors | majors),
            on_majors[Knight.index()],
            on_majors[Bishop.index()],
            attacking(queens, occupied)[Rook.index()],
            NONE,
            NONE,
        ];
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
        let passed = !and_below(pawns.forward(Color::Black) | they.by_pawns);
        let open = !Bitboard::new((and_below(our_pawns).bits() & 0xff) * A_FILE);
        let mut all = [Self::default(); 6];
        for (kind, prospects) in all.iter_mut().enumerate() {
            *prospects = Self {
                equal: equal[kind],
                greater: greater[kind],
                safe: safe[kind],
                checks: checks[kind],
                on_loose: on_loose[kind],
                on_greater: on_greater[kind],
                free: if kind == Pawn.index() { passed } else { open },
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
fn meets(squares: Bitboard, sets: &[Bitboard; 8]) -> u8 {
    let mut bits = 0;
    for (bit, &set) in sets.iter().enumerate() {
        bits |= u8::from(squares.intersects(set)) << bit;
    }
    bits
}

#[inline(always)]
fn vector(group: usize, kind: PieceKind, square: Square) -> usize {
    group * GROUP_LEN + (64 * kind.index() + square.index()) * WIDTH
}

#[inline(always)]
fn terms<const N: usize>(kind: PieceKind, first_page: usize, indices: [u8; N]) -> [usize; N] {
    let mut terms = [TERMS_START + (PAGES * kind.index() + first_page) * 256; N];
    for (page, term) in terms.iter_mut().enumerate() {
        *term += 256 * page + usize::from(indices[page]);
    }
    terms
}

/// A square's 0x88 number: the difference of two tells the files and the ranks between them.
#[inline(always)]
fn spaced(square: Square) -> u8 {
    (square.index() + (square.index() & 56)) as u8
}

const A_FILE: u64 = 0x0101_0101_0101_0101;

/// `squares`, and all those below them on their files.
#[inline(always)]
fn and_below(squares: Bitboard) -> Bitboard {
    let spread = |bits: u64, shift: u32| bits | bits >> shift;
    Bitboard::new([8, 16, 32].into_iter().fold(squares.bits(), spread))
}

/// By kind, the squares from which a piece of ours would attack one of `targets`.
#[inline(always)]
fn attacking(targets: Bitboard, occupied: Bitboard) -> [Bitboard; 6] {
    let (mut diagonal, mut straight) = (Bitboard::EMPTY, Bitboard::EMPTY);
    for target in targets {
        diagonal |= attacks::bishop(target, occupied);
        straight |= attacks::rook(target, occupied);
    }
    [
        attacks::pawns(Color::Black, targets),
        attacks::knights(targets),
        diagonal,
        straight,
        diagonal | straight,
        attacks::kings(targets),
    ]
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
        let mut files = [0; 8];
        for (bit, set) in sets.into_iter().enumerate() {
            for (file, bytes) in files.iter_mut().enumerate() {
                *bytes |= (set.bits() >> file & A_FILE) << bit;
            }
        }
        Self(files.map(u64::to_le_bytes))
    }

    #[inline(always)]
    fn get(&self, square: Square) -> u8 {
        // The product has the file above the rank in its top six bits.
        let index = (square.index() as u32).wrapping_mul(0x2080_0000) >> 26;
        self.0.as_flattened()[index as usize]
    }
}
