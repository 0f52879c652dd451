//! The generator that atomic, antichess and horde share. It assumes nothing about kings: each variant
//! says by masks where its pieces may go.

use super::sinks::Sink;
use crate::{
    attacks,
    board::{Board, KingLines},
    types::{Bitboard, MoveTag, PieceKind, Rank, Square},
};

/// Where the mover's pieces may go.
#[derive(Clone, Copy)]
pub(in crate::variant) struct Limits {
    /// Empty squares.
    pub(in crate::variant) quiet: Bitboard,
    /// Enemy pieces.
    pub(in crate::variant) captures: Bitboard,
    /// The pieces that must stay on their line through `king`.
    pub(in crate::variant) pinned: Bitboard,
    pub(in crate::variant) king: Square,
    pub(in crate::variant) promotions: &'static [PieceKind],
}

impl Limits {
    /// No piece is pinned.
    #[inline(always)]
    pub(in crate::variant) const fn new(quiet: Bitboard, captures: Bitboard) -> Self {
        Self {
            quiet,
            captures,
            pinned: Bitboard::EMPTY,
            king: Square::A1,
            promotions: &PieceKind::PROMOTIONS,
        }
    }

    /// Gives `sink` the moves of all pieces but kings, en passant aside. Returns the squares that
    /// those pieces attack, pinned or not.
    #[inline(always)]
    pub(in crate::variant) fn generate(&self, board: &Board, sink: &mut impl Sink) -> Bitboard {
        let (us, occupied) = (board.turn(), board.occupied());
        let pawns = board.pieces(us, PieceKind::Pawn);
        self.pawn_moves(board, pawns - self.pinned, Bitboard::FULL, sink);
        for from in pawns & self.pinned {
            self.pawn_moves(board, from.bitboard(), attacks::line(self.king, from), sink);
        }
        attacks::pawns(us, pawns)
            | self.piece_moves(board, PieceKind::Knight, attacks::knight, sink)
            | self.piece_moves(
                board,
                PieceKind::Bishop,
                |from| attacks::bishop(from, occupied),
                sink,
            )
            | self.piece_moves(
                board,
                PieceKind::Rook,
                |from| attacks::rook(from, occupied),
                sink,
            )
            | self.piece_moves(
                board,
                PieceKind::Queen,
                |from| attacks::queen(from, occupied),
                sink,
            )
    }

    #[inline(always)]
    pub(in crate::variant) fn piece_moves(
        &self,
        board: &Board,
        kind: PieceKind,
        attacks_from: impl Fn(Square) -> Bitboard,
        sink: &mut impl Sink,
    ) -> Bitboard {
        let mut attacked = Bitboard::EMPTY;
        for from in board.pieces(board.turn(), kind) {
            let mut targets = attacks_from(from);
            attacked |= targets;
            if self.pinned.contains(from) {
                targets &= attacks::line(self.king, from);
            }
            sink.piece_moves(kind, from, targets & (self.quiet | self.captures));
        }
        attacked
    }

    #[inline(always)]
    fn pawn_moves(&self, board: &Board, pawns: Bitboard, within: Bitboard, sink: &mut impl Sink) {
        let (us, forward) = (board.turn(), board.turn().forward());
        let single = pawns.rotated(forward) - board.occupied();
        // Only the horde has pawns on the first rank, and they may step twice too.
        let halfway = Bitboard::rank(Rank::Second.relative_to(us)) | Rank::Third.relative_to(us);
        let double = (single & halfway).rotated(forward) & self.quiet & within;
        let capture = |files| pawns.offset(files, 0).rotated(forward) & self.captures & within;
        let steps = [
            (forward, single & self.quiet & within),
            (forward - 1, capture(-1)),
            (forward + 1, capture(1)),
        ];

        let plain = MoveTag::plain(PieceKind::Pawn);
        sink.pawn_moves(plain, 2 * forward, double);
        for (step, targets) in steps {
            sink.pawn_moves(plain, step, targets - Bitboard::END_RANKS);
        }
        if Bitboard::END_RANKS.intersects(steps[0].1 | steps[1].1 | steps[2].1) {
            for (step, targets) in steps {
                for &kind in self.promotions {
                    sink.pawn_moves(
                        MoveTag::promotion(kind),
                        step,
                        targets & Bitboard::END_RANKS,
                    );
                }
            }
        }
    }
}

/// What the enemy's pieces other than a king do to the mover's king.
pub(in crate::variant) struct KingThreats {
    pub(in crate::variant) checkers: Bitboard,
    /// Where another piece may land: anywhere, or in check only on the checker or in its way.
    pub(in crate::variant) evasions: Bitboard,
    pub(in crate::variant) pinned: Bitboard,
    /// The enemy sliders in line with the king, whatever stands between.
    pub(in crate::variant) snipers: Bitboard,
}

impl KingThreats {
    #[inline(always)]
    pub(in crate::variant) fn new(board: &Board, king: Square) -> Self {
        let (us, enemy) = (board.turn(), board.by_color(!board.turn()));
        let leapers = attacks::pawn(us, king) & board.by_kind(PieceKind::Pawn)
            | attacks::knight(king) & board.by_kind(PieceKind::Knight);
        let snipers = board.placement().snipers(king, !us);
        let lines = KingLines::new(king, snipers, board.occupied());
        let checkers = (leapers | lines.checks) & enemy;
        Self {
            checkers,
            evasions: Bitboard::FULL.when(checkers.is_empty())
                | (checkers | lines.checks).when(!checkers.has_many()),
            pinned: lines.blockers - enemy,
            snipers,
        }
    }
}

/// Those of `steps` on which no enemy piece other than a king would attack the mover's king.
#[inline(always)]
pub(in crate::variant) fn safe_steps(board: &Board, king: Square, steps: Bitboard) -> Bitboard {
    let (them, placement) = (!board.turn(), board.placement());
    let mut safe = steps
        - attacks::pawns(them, board.pieces(them, PieceKind::Pawn))
        - attacks::knights(board.pieces(them, PieceKind::Knight));
    if !safe.is_empty() {
        let occupied = board.occupied() - king;
        for from in placement.diagonal_sliders() & board.by_color(them) {
            safe -= attacks::bishop(from, occupied);
        }
        for from in placement.straight_sliders() & board.by_color(them) {
            safe -= attacks::rook(from, occupied);
        }
    }
    safe
}
