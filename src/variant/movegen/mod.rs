//! The legal moves of each variant, and what gives check.

pub(super) mod generator;
mod move_list;
mod perft;
pub(super) mod sinks;

pub use move_list::{MoveList, Moves};

use super::{
    Move, Position, Variant,
    rules::{atomic, horde, racing},
};
use crate::{
    attacks,
    simd::dispatch,
    types::{Bitboard, Color, PieceKind},
};
use generator::Limits;
use sinks::{Counter, Sink};

const ANTICHESS_PROMOTIONS: [PieceKind; 5] = [
    PieceKind::Queen,
    PieceKind::Rook,
    PieceKind::Bishop,
    PieceKind::Knight,
    PieceKind::King,
];

impl Position {
    /// Every legal move; none after the variant's [own ending](crate::Status::Variant). Their order is the same on
    /// every machine, but may change between releases.
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.list_into(&mut moves);
        moves
    }

    /// The legal captures, en passant included, and all promotions.
    #[must_use]
    pub fn tactical_moves(&self) -> MoveList {
        self.moves_where(|mv| self.is_capture(mv) || mv.promotion().is_some())
    }

    /// The legal moves that are not [tactical](Self::tactical_moves), castling and drops among them.
    #[must_use]
    pub fn quiet_moves(&self) -> MoveList {
        self.moves_where(|mv| !self.is_capture(mv) && mv.promotion().is_none())
    }

    /// The legal moves whose [`from`](Move::from) is in the first set and whose [`to`](Move::to) is in
    /// the second. Drops come from no square: see [`drop_destinations`](Self::drop_destinations).
    #[must_use]
    pub fn legal_moves_between(
        &self,
        from: impl Into<Bitboard>,
        to: impl Into<Bitboard>,
    ) -> MoveList {
        let (from, to) = (from.into(), to.into());
        self.moves_where(|mv| {
            mv.from().is_some_and(|square| from.contains(square)) && to.contains(mv.to())
        })
    }

    fn moves_where(&self, is_wanted: impl FnMut(Move) -> bool) -> MoveList {
        let mut moves = self.legal_moves();
        moves.retain(is_wanted);
        moves
    }

    /// The number of legal moves, found without listing them.
    #[must_use]
    pub fn count_legal_moves(&self) -> usize {
        // The back ends bring the CPU's instruction for counting bits.
        dispatch!(|_kernels| self.count_inline())
    }

    /// Whether the side to move has any legal move.
    #[must_use]
    pub fn has_legal_move(&self) -> bool {
        match self.variant {
            Variant::Standard
            | Variant::Crazyhouse
            | Variant::ThreeCheck
            | Variant::KingOfTheHill
                if self.board.has_legal_move() =>
            {
                !self.has_reached_goal()
            }
            _ => self.count_legal_moves() != 0,
        }
    }

    /// The pieces that give check to the side to move. In atomic, a threatened explosion is no check.
    #[inline]
    #[must_use]
    pub fn checkers(&self) -> Bitboard {
        let us = self.turn();
        match (self.variant, self.pieces(us, PieceKind::King).first()) {
            (Variant::Antichess, _) | (_, None) => Bitboard::EMPTY,
            (Variant::Atomic, Some(king)) => {
                atomic::checkers(&self.board, us, king, self.occupied())
            }
            _ => self.board.checkers(),
        }
    }

    /// Whether the side to move is in check.
    #[inline]
    #[must_use]
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// Whether the legal move `mv` would give check.
    #[must_use]
    pub fn gives_check(&self, mv: Move) -> bool {
        self.after(mv).is_check()
    }

    #[inline(never)]
    pub(in crate::variant) fn list_into(&self, moves: &mut MoveList) {
        moves.clear();
        self.generate(moves);
    }

    #[inline(always)]
    pub(in crate::variant) fn count_inline(&self) -> usize {
        let mut counter = Counter(0);
        self.generate(&mut counter);
        counter.0
    }

    /// `sink` is empty.
    #[inline(always)]
    fn generate(&self, sink: &mut impl Sink) {
        if self.has_reached_goal() {
            return;
        }
        let board = &self.board;
        match self.variant {
            Variant::Standard | Variant::ThreeCheck | Variant::KingOfTheHill => {
                sink.board_moves(board)
            }
            Variant::Crazyhouse => {
                sink.board_moves(board);
                self.drops(sink);
            }
            Variant::RacingKings => racing::generate(board, sink),
            Variant::Atomic => {
                atomic::generate(board, sink);
                for mv in self.en_passant_candidates() {
                    sink.move_if(atomic::is_safe(board, mv.0), mv);
                }
            }
            Variant::Horde => {
                horde::generate(board, sink);
                for mv in self.en_passant_candidates() {
                    sink.move_if(self.turn() == Color::White || board.is_legal(mv.0), mv);
                }
            }
            Variant::Antichess => {
                self.antichess_captures(sink);
                if sink.count() == 0 {
                    self.antichess_moves(!self.occupied(), Bitboard::EMPTY, sink);
                }
            }
        }
    }

    #[inline(always)]
    fn antichess_captures(&self, sink: &mut impl Sink) {
        self.antichess_moves(Bitboard::EMPTY, self.by_color(!self.turn()), sink);
        for mv in self.en_passant_candidates() {
            sink.move_if(true, mv);
        }
    }

    #[inline(always)]
    fn antichess_moves(&self, quiet: Bitboard, captures: Bitboard, sink: &mut impl Sink) {
        let limits = Limits {
            promotions: &ANTICHESS_PROMOTIONS,
            ..Limits::new(quiet, captures)
        };
        limits.generate(&self.board, sink);
        limits.piece_moves(&self.board, PieceKind::King, attacks::king, sink);
    }

    /// Whether the mover has a capture, by the rules of antichess.
    #[inline]
    pub(in crate::variant) fn must_capture(&self) -> bool {
        let mut counter = Counter(0);
        self.antichess_captures(&mut counter);
        counter.0 != 0
    }

    #[inline(always)]
    fn drops(&self, sink: &mut impl Sink) {
        let pocket = self.pocket(self.turn());
        if pocket.is_empty() {
            return;
        }
        let squares = self.drop_squares();
        for &kind in &PieceKind::ALL[..PieceKind::King.index()] {
            sink.drops(kind, squares & self.reach_from_pocket(kind));
        }
    }

    /// Where the mover could drop a piece of `kind` on an empty board.
    #[inline(always)]
    pub(in crate::variant) fn reach_from_pocket(&self, kind: PieceKind) -> Bitboard {
        let barred = Bitboard::END_RANKS.when(kind == PieceKind::Pawn);
        (!barred).when(self.pocket(self.turn()).count(kind) != 0)
    }

    /// The empty squares; in check, only those where a piece ends it.
    #[inline(always)]
    pub(in crate::variant) fn drop_squares(&self) -> Bitboard {
        let checkers = self.board.checkers();
        let ray = attacks::between(self.board.king(self.turn()), checkers.first_or_a1());
        if checkers.is_empty() {
            !self.occupied()
        } else {
            ray.when(!checkers.has_many())
        }
    }

    /// Whether `mv` is among the [`legal_moves`](Self::legal_moves), whichever position it came from.
    #[inline]
    #[must_use]
    pub fn is_legal(&self, mv: Move) -> bool {
        match mv.to_standard() {
            Some(mv) if self.moves_as_in_chess() => self.board.is_legal(mv) && self.allows(mv),
            _ => self.find_again(mv) == Ok(mv),
        }
    }

    /// Whether the variant allows a move that is legal in standard chess.
    #[inline(always)]
    pub(in crate::variant) fn allows(&self, mv: crate::Move) -> bool {
        !(self.has_reached_goal()
            || self.variant == Variant::RacingKings && self.board.gives_check(mv))
    }
}
