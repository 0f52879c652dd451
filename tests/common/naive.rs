//! Chess written straight from the Laws, with no bitboard, table or shortcut: every move that a piece's
//! shape allows is made on a copy, and kept if the king is then safe.

use skaki::{Bitboard, Board, CastlingRights, Color, Move, Piece, PieceKind, Setup, Square};

/// A file and a rank, from zero.
type Place = (i32, i32);

/// For castling, `to` is the rook's square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NaiveMove {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) promotion: Option<PieceKind>,
}

impl From<Move> for NaiveMove {
    fn from(mv: Move) -> Self {
        Self {
            from: mv.from(),
            to: mv.castling_rook().unwrap_or(mv.to()),
            promotion: mv.promotion(),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Naive {
    pieces: [[Option<Piece>; 8]; 8],
    turn: Color,
    castling_rooks: Vec<Place>,
    skipped: Option<Place>,
    clock: u32,
    number: u32,
}

fn place(square: Square) -> Place {
    (square.file() as i32, square.rank() as i32)
}

fn square((file, rank): Place) -> Square {
    Square::ALL[(8 * rank + file) as usize]
}

fn places() -> impl Iterator<Item = Place> {
    Square::ALL.into_iter().map(place)
}

fn forward(color: Color) -> i32 {
    if color == Color::White { 1 } else { -1 }
}

/// The places from `a` to `b` along a rank, both included.
fn span(a: Place, b: Place) -> impl Iterator<Item = Place> {
    (a.0.min(b.0)..=a.0.max(b.0)).map(move |file| (file, a.1))
}

/// Where the king and the rook end up.
fn castled(king: Place, rook: Place) -> (Place, Place) {
    if rook.0 > king.0 {
        ((6, king.1), (5, king.1))
    } else {
        ((2, king.1), (3, king.1))
    }
}

impl Naive {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            pieces: [0, 1, 2, 3, 4, 5, 6, 7].map(|file| {
                std::array::from_fn(|rank| board.piece_at(square((file, rank as i32))))
            }),
            turn: board.turn(),
            castling_rooks: board
                .castling_rights()
                .rooks()
                .into_iter()
                .map(place)
                .collect(),
            skipped: board.double_step().map(place),
            clock: board.halfmove_clock(),
            number: board.fullmove_number(),
        }
    }

    pub(crate) fn to_setup(&self) -> Setup {
        let mut setup = Setup::EMPTY;
        for (at, piece) in places().filter_map(|at| Some((at, self.at(at)?))) {
            setup.put(square(at), piece);
        }
        setup.set_turn(self.turn);
        setup.set_castling_rights(CastlingRights::from_rooks(
            self.castling_rooks.iter().copied().map(square).collect(),
        ));
        setup.set_en_passant(self.skipped.map(square));
        setup.set_halfmove_clock(self.clock);
        setup.set_fullmove_number(self.number);
        setup
    }

    pub(crate) fn without(&self, square: Square) -> Self {
        let mut rest = self.clone();
        rest.set(place(square), None);
        rest
    }

    fn at(&self, (file, rank): Place) -> Option<Piece> {
        self.pieces[file as usize][rank as usize]
    }

    fn set(&mut self, (file, rank): Place, piece: Option<Piece>) -> Option<Piece> {
        std::mem::replace(&mut self.pieces[file as usize][rank as usize], piece)
    }

    fn attacks(&self, from: Place, to: Place) -> bool {
        let Some(piece) = self.at(from).filter(|_| from != to) else {
            return false;
        };
        let (files, ranks) = (to.0 - from.0, to.1 - from.1);
        let distance = files.abs().max(ranks.abs());
        let (straight, diagonal) = (files == 0 || ranks == 0, files.abs() == ranks.abs());
        let clear = || {
            (1..distance).all(|n| {
                self.at((from.0 + n * files.signum(), from.1 + n * ranks.signum()))
                    .is_none()
            })
        };
        match piece.kind() {
            PieceKind::Pawn => files.abs() == 1 && ranks == forward(piece.color()),
            PieceKind::Knight => (files * ranks).abs() == 2,
            PieceKind::Bishop => diagonal && clear(),
            PieceKind::Rook => straight && clear(),
            PieceKind::Queen => (straight || diagonal) && clear(),
            PieceKind::King => distance == 1,
        }
    }

    fn pieces_of(&self, color: Color) -> impl Iterator<Item = Place> {
        places().filter(move |&at| self.at(at).is_some_and(|piece| piece.color() == color))
    }

    pub(crate) fn attackers(&self, target: Square, by: Color) -> Bitboard {
        self.pieces_of(by)
            .filter(|&from| self.attacks(from, place(target)))
            .map(square)
            .collect()
    }

    pub(crate) fn checkers_of(&self, color: Color) -> Bitboard {
        let king = places().find(|&at| self.at(at) == Some(Piece::new(color, PieceKind::King)));
        self.attackers(square(king.expect("each side has a king")), !color)
    }

    fn pawn_may_go(&self, from: Place, to: Place) -> bool {
        let step = forward(self.turn);
        let is_at_home = from.1 == if self.turn == Color::White { 1 } else { 6 };
        let is_double = is_at_home
            && to == (from.0, from.1 + 2 * step)
            && self.at((from.0, from.1 + step)).is_none();
        if self.attacks(from, to) {
            self.at(to).is_some() || self.skipped == Some(to)
        } else {
            self.at(to).is_none() && (to == (from.0, from.1 + step) || is_double)
        }
    }

    fn may_castle(&self, king: Place, rook: Place) -> bool {
        let (king_to, rook_to) = castled(king, rook);
        let is_free = |at| at == king || at == rook || self.at(at).is_none();
        self.castling_rooks.contains(&rook)
            && rook.1 == king.1
            && span(king, king_to).chain(span(rook, rook_to)).all(is_free)
            && span(king, king_to).all(|at| self.attackers(square(at), !self.turn).is_empty())
    }

    /// The legal moves, sorted.
    pub(crate) fn legal_moves(&self) -> Vec<NaiveMove> {
        let mut moves = Vec::new();
        for (from, to) in self
            .pieces_of(self.turn)
            .flat_map(|from| places().map(move |to| (from, to)))
        {
            let kind = self.at(from).expect("a piece stands there").kind();
            let fits = match self.at(to) {
                Some(target) if target.color() == self.turn => {
                    kind == PieceKind::King && self.may_castle(from, to)
                }
                _ if kind == PieceKind::Pawn => self.pawn_may_go(from, to),
                _ => self.attacks(from, to),
            };
            let promotions: &[_] = if kind == PieceKind::Pawn && matches!(to.1, 0 | 7) {
                &[
                    Some(PieceKind::Knight),
                    Some(PieceKind::Bishop),
                    Some(PieceKind::Rook),
                    Some(PieceKind::Queen),
                ]
            } else {
                &[None]
            };
            if fits {
                moves.extend(promotions.iter().map(|&promotion| NaiveMove {
                    from: square(from),
                    to: square(to),
                    promotion,
                }));
            }
        }
        moves.retain(|&mv| self.after(mv).checkers_of(self.turn).is_empty());
        moves.sort();
        moves
    }

    pub(crate) fn after(&self, mv: NaiveMove) -> Self {
        let (from, to, mut next) = (place(mv.from), place(mv.to), self.clone());
        let piece = next.set(from, None).expect("a piece moves");
        let target = next.set(to, None);
        let is_pawn = piece.kind() == PieceKind::Pawn;
        next.clock += 1;
        if target.is_some_and(|target| target.color() == self.turn) {
            let (king_to, rook_to) = castled(from, to);
            next.set(king_to, Some(piece));
            next.set(rook_to, target);
        } else {
            next.set(
                to,
                Some(Piece::new(self.turn, mv.promotion.unwrap_or(piece.kind()))),
            );
            if is_pawn && from.0 != to.0 && target.is_none() {
                next.set((to.0, from.1), None);
            }
            if is_pawn || target.is_some() {
                next.clock = 0;
            }
        }
        let home_rank = if self.turn == Color::White { 0 } else { 7 };
        next.castling_rooks.retain(|&rook| {
            rook != from && rook != to && !(piece.kind() == PieceKind::King && rook.1 == home_rank)
        });
        next.skipped =
            (is_pawn && (to.1 - from.1).abs() == 2).then_some((from.0, (from.1 + to.1) / 2));
        next.number += u32::from(self.turn == Color::Black);
        next.turn = !self.turn;
        next
    }
}

/// Panics unless `board` has the naive rules' moves, and each leads to their position.
pub(crate) fn assert_equals_naive(board: &Board) {
    let naive = Naive::new(board);
    let mut moves = Vec::from_iter(board.legal_moves().into_iter().map(NaiveMove::from));
    moves.sort();
    assert_eq!(moves, naive.legal_moves(), "{board}");
    for mv in board.legal_moves() {
        let mut after = *board;
        after.play_unchecked(mv);
        assert_eq!(
            after.to_setup(),
            naive.after(mv.into()).to_setup(),
            "{mv} on {board}"
        );
    }
}
