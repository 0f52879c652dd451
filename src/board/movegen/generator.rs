//! Legal move generation.
//!
//! [`Danger`] tells once what the enemy forbids; every piece's targets are then masked by it, so no
//! move is made and taken back. The code avoids branches that depend on the position, because on
//! varied positions their mispredictions cost more than all the arithmetic.

use super::{
    kernels::{Kernels, KingAndSliders, Movers, PawnStep, Scalar},
    sinks::Sink,
};
use crate::{
    attacks::{self, RookTable},
    board::{Board, legality::CastlingPath},
    types::{Bitboard, CastlingSide, Move, MoveTag, PieceKind, Square},
};

/// Which of the legal moves are wanted.
#[derive(Clone, Copy)]
pub(in crate::board) struct Selection {
    from: Bitboard,
    /// Destinations of ordinary moves and castling.
    to: Bitboard,
    promotion_to: Bitboard,
    en_passant_to: Bitboard,
    /// False only if `to` holds nothing but enemies, which saves looking at pawn pushes.
    may_be_quiet: bool,
}

impl Selection {
    pub(in crate::board) const ALL: Self = Self::between(Bitboard::FULL, Bitboard::FULL);

    pub(in crate::board) const fn between(from: Bitboard, to: Bitboard) -> Self {
        Self {
            from,
            to,
            promotion_to: to,
            en_passant_to: to,
            may_be_quiet: true,
        }
    }

    /// Captures and promotions.
    #[inline(always)]
    pub(super) fn tactical(board: &Board) -> Self {
        Self {
            to: board.by_color(!board.turn()),
            may_be_quiet: false,
            ..Self::ALL
        }
    }

    /// Every move out of a check. Looking back from the few squares that end it, most pieces can be left out.
    #[inline(always)]
    pub(super) fn evasions(board: &Board, danger: &Danger) -> Self {
        let (placement, occupied) = (&board.placement, board.occupied());
        let mut from = board.by_kind(PieceKind::Pawn) | danger.king;
        for to in danger.check_mask {
            from |= attacks::knight(to) & board.by_kind(PieceKind::Knight)
                | attacks::bishop(to, occupied) & placement.diagonal_sliders()
                | attacks::rook(to, occupied) & placement.straight_sliders();
        }
        Self::between(from, Bitboard::FULL)
    }

    /// All that are not tactical.
    #[inline(always)]
    pub(super) fn quiet(board: &Board) -> Self {
        Self {
            to: !board.by_color(!board.turn()),
            ..Self::between(Bitboard::FULL, Bitboard::EMPTY)
        }
    }
}

pub(super) struct Generator<'a> {
    pub(super) board: &'a Board,
    pub(super) danger: Danger,
    pub(super) selection: Selection,
}

impl<'a> Generator<'a> {
    /// Gives `sink` the selected moves.
    #[inline(always)]
    pub(super) fn generate<S: Sink>(
        kernels: impl Kernels,
        board: &'a Board,
        selection: Selection,
        sink: &mut S,
    ) {
        let (danger, attacked) = Danger::with_attacks(kernels, board, S::ROOKS);
        let generator = Self {
            board,
            danger,
            selection,
        };
        generator.pawn_moves(sink);
        generator.movers_moves(sink);
        generator.king_steps(attacked, sink);
        generator.castling(attacked, sink);
        generator.en_passant(sink);
    }

    /// The same for [`Selection::tactical`].
    #[inline(always)]
    pub(super) fn generate_tactical(&self, sink: &mut impl Sink) {
        self.pawn_moves(sink);
        self.movers_moves(sink);
        self.king_captures(sink);
        self.en_passant(sink);
    }

    /// The same for [`Selection::evasions`].
    #[inline(always)]
    pub(super) fn generate_evasions<S: Sink>(&self, sink: &mut S) {
        self.pawn_moves(sink);
        self.movers_moves(sink);
        let (_, attacked) = Danger::with_attacks(Scalar, self.board, S::ROOKS);
        self.king_steps(attacked, sink);
        self.en_passant(sink);
    }

    #[inline(always)]
    fn movers_moves(&self, sink: &mut impl Sink) {
        let movers = self.movers();
        if !sink.all_movers(&movers) {
            piece_moves(sink, &movers, PieceKind::Knight, 2);
            piece_moves(sink, &movers, PieceKind::Bishop, 2);
            piece_moves(sink, &movers, PieceKind::Rook, 2);
            piece_moves(sink, &movers, PieceKind::Queen, 1);
        }
    }

    #[inline(always)]
    fn movers(&self) -> Movers {
        let own = self.board.by_color(self.board.turn());
        let [_, kinds @ .., _] = self.board.placement.kinds;
        Movers {
            kinds,
            origins: own & self.selection.from,
            occupied: self.board.occupied(),
            allowed: (self.selection.to & self.danger.check_mask) - own,
            pinned: self.danger.pinned,
            king: self.danger.king,
        }
    }

    #[inline(always)]
    fn pawn_moves(&self, sink: &mut impl Sink) {
        let Self {
            board,
            danger,
            selection,
        } = self;
        let us = board.turn();
        let forward = us.forward();
        let pawns = board.pieces(us, PieceKind::Pawn) & selection.from;
        let free = pawns - danger.pinned;

        // A pinned pawn keeps the one step that runs along its line to the king. A capture does
        // so exactly when it both starts and ends on the king's diagonals.
        let (single, double) = board.pawn_pushes(free | pawns & danger.king.file());
        let diagonals = attacks::bishop_rays(danger.king);
        let prey = board.by_color(!us) & danger.check_mask;
        let captures = |files| {
            let targets = |from: Bitboard| from.offset(files, 0).rotated(forward);
            (targets(free) | targets(pawns & diagonals) & diagonals) & prey
        };
        let (west, east) = (captures(-1), captures(1));
        let single = single & danger.check_mask;

        let ordinary = selection.to - Bitboard::END_RANKS;
        if selection.may_be_quiet {
            let double = double & danger.check_mask & selection.to;
            sink.pawn_moves(us, PawnStep::Single, single & ordinary);
            sink.pawn_moves(us, PawnStep::Double, double);
        }
        sink.pawn_moves(us, PawnStep::CaptureWest, west & ordinary);
        sink.pawn_moves(us, PawnStep::CaptureEast, east & ordinary);

        let promoting = selection.promotion_to & Bitboard::END_RANKS;
        if promoting.intersects(single | west | east) {
            for (step, targets) in [(forward, single), (forward - 1, west), (forward + 1, east)] {
                sink.promotions(step, targets & promoting);
            }
        }
    }

    /// Where the king's moves are wanted.
    #[inline(always)]
    fn king_targets(&self) -> Bitboard {
        let Selection { from, to, .. } = self.selection;
        to.when(from.contains(self.danger.king))
    }

    #[inline(always)]
    fn king_steps(&self, attacked: Bitboard, sink: &mut impl Sink) {
        let (board, king) = (self.board, self.danger.king);
        let steps = attacks::king(king) - board.by_color(board.turn()) - attacked;
        sink.piece_moves(
            PieceKind::King,
            king.bitboard(),
            steps & self.king_targets(),
        );
    }

    #[inline(always)]
    fn castling(&self, attacked: Bitboard, sink: &mut impl Sink) {
        let Self { board, danger, .. } = self;
        let (us, king, wanted) = (board.turn(), danger.king, self.king_targets());
        // Only a rook that the king sees can castle. If it is pinned, its leaving uncovers the king.
        // Leaving out the other ranks keeps the lookup among a few cached entries.
        let seen = attacks::rook(king, board.occupied() & us.back_rank());
        let rooks = board.castling_rights().of(us).rooks() & seen;
        for rook in rooks - danger.pinned {
            let path = CastlingPath::new(us, king, rook);
            let obstacles = path.vacant & board.occupied() | path.safe & attacked;
            let is_wanted = wanted.contains(CastlingSide::of(king, rook).king_destination(us));
            sink.move_if(
                obstacles.is_empty() & is_wanted,
                Move::new(MoveTag::CASTLING, king, rook),
            );
        }
    }

    /// The king seldom has a piece to take, so each is tried by itself rather than map the enemy's attacks.
    #[inline(always)]
    fn king_captures(&self, sink: &mut impl Sink) {
        let king = self.danger.king;
        for to in attacks::king(king) & self.selection.to {
            let is_safe = self.board.checkers_after(king, to).is_empty();
            sink.move_if(
                is_safe,
                Move::new(MoveTag::plain(PieceKind::King), king, to),
            );
        }
    }

    #[inline(always)]
    fn en_passant(&self, sink: &mut impl Sink) {
        for from in self.board.en_passant_capturers() & self.selection.from {
            if let Some(to) = self.board.double_step() {
                let mv = Move::new(MoveTag::EN_PASSANT, from, to);
                sink.move_if(self.selection.en_passant_to.contains(to), mv);
            }
        }
    }
}

/// Visits `usual` pieces of `kind` whether or not there are so many, and loops only for more or for a pin.
#[inline(always)]
fn piece_moves<S: Sink>(sink: &mut S, movers: &Movers, kind: PieceKind, usual: usize) {
    let Movers {
        occupied,
        allowed,
        pinned,
        king,
        ..
    } = *movers;
    // A pinned knight cannot stay on its line.
    let mut pieces =
        (movers.kinds[kind.index() - 1] & movers.origins) - pinned.when(kind == PieceKind::Knight);
    if S::TAKES_ABSENT_PIECES && !pieces.intersects(pinned) {
        for _ in 0..usual {
            sink.piece_moves(
                kind,
                pieces,
                attacks_of_first(kind, pieces, occupied, S::ROOKS) & allowed,
            );
            pieces = pieces.without_first();
        }
    }
    while let Some(from) = pieces.first() {
        let mut targets = attacks_of_first(kind, pieces, occupied, S::ROOKS) & allowed;
        if kind != PieceKind::Knight && pinned.contains(from) {
            targets &= attacks::line(king, from);
        }
        sink.piece_moves(kind, pieces, targets);
        pieces = pieces.without_first();
    }
}

#[inline(always)]
fn attacks_of_first(
    kind: PieceKind,
    pieces: Bitboard,
    occupied: Bitboard,
    rooks: RookTable,
) -> Bitboard {
    match kind {
        PieceKind::Bishop => attacks::first_bishop(pieces, occupied),
        PieceKind::Rook => rooks.first_rook(pieces, occupied),
        PieceKind::Queen => {
            attacks::first_bishop(pieces, occupied) | rooks.first_rook(pieces, occupied)
        }
        _ => attacks::first_knight(pieces),
    }
}

/// The checks and pins that bind the side to move, worked out once for all its moves.
pub(super) struct Danger {
    pub(super) king: Square,
    /// Where pieces other than the king may land: anywhere out of check, on the checker or between it
    /// and the king in a single check, nowhere in a double one.
    pub(super) check_mask: Bitboard,
    pub(super) pinned: Bitboard,
}

impl Danger {
    /// `checks` holds the checkers, and the squares between them and the king.
    #[inline(always)]
    pub(super) fn new(board: &Board, checks: Bitboard, pinned: Bitboard) -> Self {
        let checkers = checks & board.by_color(!board.turn());
        Self {
            king: board.king(board.turn()),
            check_mask: Bitboard::FULL.when(checks.is_empty()) | checks.when(!checkers.has_many()),
            pinned,
        }
    }

    /// Also gives the squares that the enemy attacks, with our king lifted off the board.
    #[inline(always)]
    pub(super) fn with_attacks(
        kernels: impl Kernels,
        board: &Board,
        rooks: RookTable,
    ) -> (Self, Bitboard) {
        let (us, them) = (board.turn(), !board.turn());
        let (own, enemy) = (board.by_color(us), board.by_color(them));
        let pieces = KingAndSliders {
            king: board.king(us),
            own,
            enemy,
            straight: board.placement.straight_sliders() & enemy,
            diagonal: board.placement.diagonal_sliders() & enemy,
        };
        let sliders = kernels.slider_threats(pieces, rooks);

        let pawns = board.pieces(them, PieceKind::Pawn);
        let beside_pawns = pawns.offset(-1, 0) | pawns.offset(1, 0);
        let leaper_attacks = beside_pawns.rotated(them.forward())
            | attacks::knights(board.pieces(them, PieceKind::Knight))
            | attacks::king(board.king(them));

        let checks = (sliders.at_king - own) | board.leaper_checkers();
        (
            Self::new(board, checks, sliders.at_king & own),
            sliders.attacked | leaper_attacks,
        )
    }
}

impl Board {
    /// The pawns and knights that give check to the side to move.
    #[inline(always)]
    pub(in crate::board) fn leaper_checkers(&self) -> Bitboard {
        let (us, king) = (self.turn(), self.king(self.turn()));
        attacks::pawn(us, king) & self.pieces(!us, PieceKind::Pawn)
            | attacks::knight(king) & self.pieces(!us, PieceKind::Knight)
    }
}
