//! The variants written straight from their rules, with no mask or table: every move that a piece's
//! shape allows is made on a copy, and kept if the variant accepts what follows.

use skaki::{
    Color, GameResult, Piece,
    PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook},
    Square,
    variant::{Move, Position, Variant},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NaiveMove {
    Step(Square, Square, Option<PieceKind>),
    /// By the king's destination.
    Castling(Square),
    Drop(PieceKind, Square),
}

impl From<Move> for NaiveMove {
    fn from(mv: Move) -> Self {
        match (mv.from(), mv.castling_side()) {
            (None, _) => Self::Drop(mv.piece_kind(), mv.to()),
            (_, Some(_)) => Self::Castling(mv.to()),
            (Some(from), None) => Self::Step(from, mv.to(), mv.promotion()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Occupant {
    piece: Piece,
    was_pawn: bool,
    may_castle: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Naive {
    variant: Variant,
    squares: [Option<Occupant>; 64],
    turn: Color,
    skipped: Option<Square>,
    pockets: [[usize; 6]; 2],
    checks_left: [Option<u32>; 2],
    clock: u32,
    number: u32,
}

/// How many files and ranks lie from one square to another.
fn offset(from: Square, to: Square) -> (i32, i32) {
    (
        to.file() as i32 - from.file() as i32,
        to.rank() as i32 - from.rank() as i32,
    )
}

/// The squares of a line, both ends included.
fn line(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let (files, ranks) = offset(from, to);
    (0..=from.distance(to) as i32)
        .filter_map(move |n| from.offset(n * files.signum(), n * ranks.signum()))
}

fn forward(color: Color) -> i32 {
    if color == Color::White { 1 } else { -1 }
}

/// From 0, for the side's own back rank.
fn advance(color: Color, square: Square) -> usize {
    square.relative_to(color).rank().index()
}

impl Naive {
    pub(crate) fn new(position: &Position) -> Self {
        let occupant = |square| {
            position.piece_at(square).map(|piece| Occupant {
                piece,
                was_pawn: position.promoted().contains(square),
                may_castle: position.castling_rights().rooks().contains(square),
            })
        };
        let marked = position.promoted() | position.castling_rights().rooks();
        assert!((marked - position.occupied()).is_empty(), "{position:?}");
        Self {
            variant: position.variant(),
            squares: Square::ALL.map(occupant),
            turn: position.turn(),
            skipped: position.to_setup().en_passant(),
            pockets: Color::ALL
                .map(|color| PieceKind::ALL.map(|kind| position.pocket(color).count(kind))),
            checks_left: Color::ALL.map(|color| position.remaining_checks(color)),
            clock: position.halfmove_clock(),
            number: position.fullmove_number(),
        }
    }

    fn at(&self, square: Square) -> Option<Piece> {
        self.squares[square.index()].map(|occupant| occupant.piece)
    }

    fn pieces_of(&self, color: Color) -> impl Iterator<Item = Square> {
        (Square::ALL.into_iter())
            .filter(move |&at| self.at(at).is_some_and(|piece| piece.color() == color))
    }

    fn king(&self, color: Color) -> Option<Square> {
        (Square::ALL.into_iter()).find(|&at| self.at(at) == Some(Piece::new(color, King)))
    }

    fn is_clear(&self, from: Square, to: Square) -> bool {
        line(from, to).all(|at| at == from || at == to || self.at(at).is_none())
    }

    fn attacks(&self, from: Square, to: Square) -> bool {
        let (piece, (files, ranks)) = (self.at(from).unwrap(), offset(from, to));
        let (straight, diagonal) = (
            (files == 0) != (ranks == 0),
            files != 0 && files.abs() == ranks.abs(),
        );
        match piece.kind() {
            Pawn => files.abs() == 1 && ranks == forward(piece.color()),
            Knight => (files * ranks).abs() == 2,
            Bishop => diagonal && self.is_clear(from, to),
            Rook => straight && self.is_clear(from, to),
            Queen => (straight || diagonal) && self.is_clear(from, to),
            King => from.distance(to) == 1,
        }
    }

    /// Whether a king of `color` would be in check on `square`.
    fn is_unsafe(&self, color: Color, square: Square) -> bool {
        let is_immune = match self.variant {
            Variant::Antichess => true,
            Variant::Atomic => self
                .king(!color)
                .is_none_or(|king| king.distance(square) == 1),
            _ => false,
        };
        !is_immune
            && self
                .pieces_of(!color)
                .any(|from| self.attacks(from, square))
    }

    pub(crate) fn is_in_check(&self, color: Color) -> bool {
        self.king(color)
            .is_some_and(|king| self.is_unsafe(color, king))
    }

    fn can_step(&self, from: Square, to: Square) -> bool {
        let target = self.at(to).map(Piece::color);
        let (files, ranks) = offset(from, to);
        match self.at(from).unwrap().kind() {
            Pawn if files == 0 => {
                let most = if advance(self.turn, from) <= 1 { 2 } else { 1 };
                (1..=most).contains(&(ranks * forward(self.turn)))
                    && target.is_none()
                    && self.is_clear(from, to)
            }
            Pawn => {
                self.attacks(from, to) && (target == Some(!self.turn) || self.skipped == Some(to))
            }
            _ => target != Some(self.turn) && self.attacks(from, to),
        }
    }

    /// The king, the rook and its destination, if the right stands to castle with the king going `to`.
    fn castling(&self, to: Square) -> Option<(Square, Square, Square)> {
        let king = self.king(self.turn)?;
        let way = if to.file().index() == 6 { 1 } else { -1 };
        let rook = self.pieces_of(self.turn).find(|&at| {
            self.squares[at.index()].unwrap().may_castle && offset(king, at).0.signum() == way
        })?;
        Some((king, rook, to.offset(-way, 0)?))
    }

    fn can_castle(&self, to: Square) -> bool {
        self.castling(to).is_some_and(|(king, rook, rook_to)| {
            let mut lifted = *self;
            lifted.squares[king.index()] = None;
            line(king, to)
                .chain(line(rook, rook_to))
                .all(|at| at == rook || lifted.at(at).is_none())
                && line(king, to)
                    .all(|at| at == to && to != king || !lifted.is_unsafe(self.turn, at))
        })
    }

    fn moves_by_shape(&self) -> Vec<NaiveMove> {
        let mut moves = Vec::new();
        for from in self.pieces_of(self.turn) {
            for to in Square::ALL
                .into_iter()
                .filter(|&to| self.can_step(from, to))
            {
                if self.at(from).unwrap().kind() == Pawn && advance(self.turn, to) == 7 {
                    let king = (self.variant == Variant::Antichess).then_some(King);
                    let kinds = [Knight, Bishop, Rook, Queen].into_iter().chain(king);
                    moves.extend(kinds.map(|kind| NaiveMove::Step(from, to, Some(kind))));
                } else {
                    moves.push(NaiveMove::Step(from, to, None));
                }
            }
        }
        let destinations = [Square::C1, Square::G1].map(|to| to.relative_to(self.turn));
        moves.extend(
            destinations
                .into_iter()
                .filter(|&to| self.can_castle(to))
                .map(NaiveMove::Castling),
        );
        for kind in PieceKind::ALL
            .into_iter()
            .filter(|kind| self.pockets[self.turn.index()][kind.index()] > 0)
        {
            let fits = |&to: &Square| {
                self.at(to).is_none() && (kind != Pawn || (1..7).contains(&to.rank().index()))
            };
            moves.extend(
                Square::ALL
                    .into_iter()
                    .filter(fits)
                    .map(|to| NaiveMove::Drop(kind, to)),
            );
        }
        moves
    }

    fn moves_if_not_ended(&self) -> Vec<NaiveMove> {
        let (us, mut moves) = (self.turn, self.moves_by_shape());
        moves.retain(|&mv| {
            let next = self.after(mv);
            match self.variant {
                Variant::Atomic if next.king(us).is_none() => false,
                Variant::RacingKings if next.is_in_check(!us) => false,
                _ => !next.is_in_check(us),
            }
        });
        let captures =
            |&mv: &NaiveMove| self.after(mv).pieces_of(!us).count() < self.pieces_of(!us).count();
        if self.variant == Variant::Antichess && moves.iter().any(captures) {
            moves.retain(captures);
        }
        moves.sort();
        moves
    }

    /// The legal moves, sorted.
    pub(crate) fn legal_moves(&self) -> Vec<NaiveMove> {
        if self.own_result().is_some() {
            Vec::new()
        } else {
            self.moves_if_not_ended()
        }
    }

    /// The result by the variant's own ending.
    pub(crate) fn own_result(&self) -> Option<GameResult> {
        let is_home = |naive: &Self, color| naive.king(color).unwrap().rank().index() == 7;
        let can_answer = || {
            self.turn == Color::Black
                && self
                    .moves_if_not_ended()
                    .into_iter()
                    .any(|mv| is_home(&self.after(mv), Color::Black))
        };
        let has_won = |color: Color| match self.variant {
            Variant::Atomic => self.king(!color).is_none(),
            Variant::Antichess => color == self.turn && self.moves_if_not_ended().is_empty(),
            Variant::ThreeCheck => self.checks_left[color.index()] == Some(0),
            Variant::KingOfTheHill => [Square::D4, Square::E4, Square::D5, Square::E5]
                .contains(&self.king(color).unwrap()),
            Variant::Horde => self.pieces_of(!color).next().is_none(),
            Variant::RacingKings => {
                is_home(self, color) && (is_home(self, Color::Black) || !can_answer())
            }
            _ => false,
        };
        match Color::ALL.map(has_won) {
            [true, true] => Some(GameResult::Draw),
            [true, false] => Some(GameResult::WhiteWins),
            [false, true] => Some(GameResult::BlackWins),
            [false, false] => None,
        }
    }

    pub(crate) fn after(&self, mv: NaiveMove) -> Self {
        let us = self.turn;
        let mut next = Self {
            turn: !us,
            skipped: None,
            clock: (self.clock + 1).min(65_535),
            number: (self.number + u32::from(us == Color::Black)).min(65_535),
            ..*self
        };
        match mv {
            NaiveMove::Step(from, to, promotion) => next.step(from, to, promotion),
            NaiveMove::Castling(to) => {
                let (king, rook, rook_to) = self.castling(to).unwrap();
                let [king, rook] = [king, rook].map(|at| next.squares[at.index()].take());
                (next.squares[to.index()], next.squares[rook_to.index()]) = (king, rook);
            }
            NaiveMove::Drop(kind, to) => {
                next.pockets[us.index()][kind.index()] -= 1;
                next.squares[to.index()] = Some(Occupant {
                    piece: Piece::new(us, kind),
                    was_pawn: false,
                    may_castle: false,
                });
                next.clock *= u32::from(kind != Pawn);
            }
        }
        let keeps_rights = Color::ALL.map(|color| {
            next.king(color) == self.king(color)
                && !(color == us && matches!(mv, NaiveMove::Castling(_)))
        });
        for occupant in next.squares.iter_mut().flatten() {
            occupant.may_castle &= keeps_rights[occupant.piece.color().index()];
        }
        if self.variant == Variant::ThreeCheck && next.is_in_check(!us) {
            next.checks_left[us.index()] = self.checks_left[us.index()].map(|left| left - 1);
        }
        next
    }

    fn step(&mut self, from: Square, to: Square, promotion: Option<PieceKind>) {
        let mover = self.squares[from.index()].take().unwrap();
        let (us, is_pawn) = (mover.piece.color(), mover.piece.kind() == Pawn);
        let is_en_passant = is_pawn && from.file() != to.file() && self.at(to).is_none();
        let taken_on = if is_en_passant {
            Square::new(to.file(), from.rank())
        } else {
            to
        };
        let victim = self.squares[taken_on.index()].take();
        self.squares[to.index()] = Some(Occupant {
            piece: Piece::new(us, promotion.unwrap_or(mover.piece.kind())),
            was_pawn: mover.was_pawn || promotion.is_some() && self.variant == Variant::Crazyhouse,
            may_castle: false,
        });
        if is_pawn || victim.is_some() {
            self.clock = 0;
        }
        if is_pawn && (advance(us, from), advance(us, to)) == (1, 3) {
            self.skipped = from.offset(0, forward(us));
        }
        match (victim, self.variant) {
            (Some(victim), Variant::Crazyhouse) => {
                let kind = if victim.was_pawn {
                    Pawn
                } else {
                    victim.piece.kind()
                };
                self.pockets[us.index()][kind.index()] += 1;
            }
            (Some(_), Variant::Atomic) => {
                for at in Square::ALL.into_iter().filter(|at| at.distance(to) <= 1) {
                    self.squares[at.index()]
                        .take_if(|occupant| at == to || occupant.piece.kind() != Pawn);
                }
            }
            _ => {}
        }
    }
}
