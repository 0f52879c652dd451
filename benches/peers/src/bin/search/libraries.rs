//! What a search needs, through each library's public API. All three copy the board to make a move.

use gigachess::movegen::MoveVisitor;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Captures and promotions.
    Tactical,
    Quiet,
    All,
}

/// A move in the libraries' common numbering: pawn 0 to king 5, a1 0 to h8 63, castling onto the rook.
#[derive(Clone, Copy)]
pub struct Facts {
    pub mover: usize,
    pub from: usize,
    pub to: usize,
    pub victim: Option<usize>,
    pub promotion: Option<usize>,
}

const PAWN: usize = 0;

pub trait Library {
    type Board: Clone;
    type Move: Copy;
    /// What a node's moves are drawn from: the board itself, if it keeps its own checks.
    type Node<'a>: Copy
    where
        Self::Board: 'a;

    fn read_fen(fen: &str) -> Self::Board;
    fn node(board: &Self::Board) -> Self::Node<'_>;
    fn for_each_move(node: Self::Node<'_>, stage: Stage, visit: impl FnMut(Self::Move, Facts));
    fn play(board: &mut Self::Board, mv: Self::Move);
    fn is_check(node: Self::Node<'_>) -> bool;
    fn is_black_to_move(board: &Self::Board) -> bool;
    fn hash(board: &Self::Board) -> u64;
    fn halfmove_clock(board: &Self::Board) -> usize;
}

pub struct Skaki;

impl Library for Skaki {
    type Board = skaki::Board;
    type Move = skaki::Move;
    type Node<'a> = skaki::MoveGenerator<'a>;

    fn read_fen(fen: &str) -> Self::Board {
        fen.parse().unwrap()
    }

    #[inline(always)]
    fn node(board: &Self::Board) -> Self::Node<'_> {
        board.move_generator()
    }

    #[inline(always)]
    fn for_each_move(node: Self::Node<'_>, stage: Stage, mut visit: impl FnMut(Self::Move, Facts)) {
        match stage {
            Stage::Tactical => node.for_each_tactical(
                #[inline(always)]
                |mv, victim| visit(mv, skaki_facts(mv, victim)),
            ),
            Stage::Quiet => node.for_each_quiet(
                #[inline(always)]
                |mv| {
                    visit(
                        mv,
                        Facts {
                            promotion: None,
                            ..skaki_facts(mv, None)
                        },
                    )
                },
            ),
            Stage::All => node.for_each_legal(
                #[inline(always)]
                |mv, victim| visit(mv, skaki_facts(mv, victim)),
            ),
        }
    }

    #[inline(always)]
    fn play(board: &mut Self::Board, mv: Self::Move) {
        board.play_unchecked(mv);
    }

    #[inline(always)]
    fn is_check(node: Self::Node<'_>) -> bool {
        node.is_check()
    }

    fn is_black_to_move(board: &Self::Board) -> bool {
        board.turn() == skaki::Color::Black
    }

    fn hash(board: &Self::Board) -> u64 {
        board.position_hash()
    }

    fn halfmove_clock(board: &Self::Board) -> usize {
        board.halfmove_clock() as usize
    }
}

#[inline(always)]
fn skaki_facts(mv: skaki::Move, victim: Option<skaki::PieceKind>) -> Facts {
    Facts {
        mover: mv.piece_kind().index(),
        from: mv.from().index(),
        to: mv.castling_rook().unwrap_or(mv.to()).index(),
        victim: victim.map(|kind| kind.index()),
        promotion: mv.promotion().map(|kind| kind.index()),
    }
}

pub struct Cozy;

impl Library for Cozy {
    type Board = cozy_chess::Board;
    type Move = cozy_chess::Move;
    type Node<'a> = &'a Self::Board;

    fn read_fen(fen: &str) -> Self::Board {
        cozy_chess::Board::from_fen(fen, false).unwrap()
    }

    fn node(board: &Self::Board) -> &Self::Board {
        board
    }

    /// Masks each piece's set of targets, so that unwanted moves are never listed.
    #[inline(always)]
    fn for_each_move(
        board: Self::Node<'_>,
        stage: Stage,
        mut visit: impl FnMut(Self::Move, Facts),
    ) {
        use cozy_chess::{BitBoard, Piece, Rank, Square};
        let us = board.side_to_move();
        let enemy = board.colors(!us);
        let en_passant = board.en_passant().map_or(BitBoard::EMPTY, |file| {
            Square::new(file, Rank::Sixth.relative_to(us)).bitboard()
        });
        let pawn_tactics = enemy | en_passant | Rank::Eighth.relative_to(us).bitboard();
        board.generate_moves(
            #[inline(always)]
            |mut moves| {
                let is_pawn = moves.piece == Piece::Pawn;
                let (tactics, prey) = if is_pawn {
                    (pawn_tactics, enemy | en_passant)
                } else {
                    (enemy, enemy)
                };
                moves.to &= BitBoard(stage.targets(tactics.0));
                for mv in moves {
                    let captures = stage != Stage::Quiet && prey.has(mv.to);
                    let facts = Facts {
                        mover: moves.piece as usize,
                        from: mv.from as usize,
                        to: mv.to as usize,
                        victim: captures
                            .then(|| board.piece_on(mv.to).map_or(PAWN, |piece| piece as usize)),
                        promotion: mv.promotion.map(|piece| piece as usize),
                    };
                    visit(mv, facts);
                }
                false
            },
        );
    }

    #[inline(always)]
    fn play(board: &mut Self::Board, mv: Self::Move) {
        board.play_unchecked(mv);
    }

    fn is_check(board: Self::Node<'_>) -> bool {
        !board.checkers().is_empty()
    }

    fn is_black_to_move(board: &Self::Board) -> bool {
        board.side_to_move() == cozy_chess::Color::Black
    }

    fn hash(board: &Self::Board) -> u64 {
        board.hash()
    }

    fn halfmove_clock(board: &Self::Board) -> usize {
        board.halfmove_clock().into()
    }
}

impl Stage {
    /// The targets that this stage wants, given those of the tactical moves.
    #[inline(always)]
    fn targets(self, tactical: u64) -> u64 {
        match self {
            Self::Tactical => tactical,
            Self::Quiet => !tactical,
            Self::All => !0,
        }
    }
}

pub struct Gigachess;

impl Library for Gigachess {
    type Board = gigachess::Board;
    type Move = gigachess::Move;
    type Node<'a> = &'a Self::Board;

    fn read_fen(fen: &str) -> Self::Board {
        gigachess::fen::parse_fen(fen).unwrap()
    }

    fn node(board: &Self::Board) -> &Self::Board {
        board
    }

    #[inline(always)]
    fn for_each_move(board: Self::Node<'_>, stage: Stage, visit: impl FnMut(Self::Move, Facts)) {
        let enemy = board.occ_color(board.turn().other());
        board.generate_visitor(&mut StageVisitor {
            board,
            stage,
            enemy,
            visit,
        });
    }

    #[inline(always)]
    fn play(board: &mut Self::Board, mv: Self::Move) {
        board.make_move_unchecked(mv);
    }

    fn is_check(board: Self::Node<'_>) -> bool {
        board.in_check()
    }

    fn is_black_to_move(board: &Self::Board) -> bool {
        board.turn() == gigachess::Color::Black
    }

    fn hash(board: &Self::Board) -> u64 {
        board.zobrist()
    }

    fn halfmove_clock(board: &Self::Board) -> usize {
        board.halfmove_clock().into()
    }
}

/// Masks gigachess's sets of targets, so that unwanted moves are never listed.
struct StageVisitor<'a, F> {
    board: &'a gigachess::Board,
    stage: Stage,
    enemy: u64,
    visit: F,
}

impl<F: FnMut(gigachess::Move, Facts)> StageVisitor<'_, F> {
    #[inline(always)]
    fn kind_on(&self, square: gigachess::Square) -> usize {
        self.board
            .piece_at(square)
            .map_or(PAWN, |piece| piece.role.index())
    }

    #[inline(always)]
    fn wanted(&self, targets: u64) -> impl Iterator<Item = u8> + use<F> {
        squares(targets & self.stage.targets(self.enemy))
    }

    #[inline(always)]
    fn emit(&mut self, mover: usize, from: u8, to: u8, promotion: Option<gigachess::Role>) {
        let mv = gigachess::Move::new(gigachess::Square(from), gigachess::Square(to), promotion);
        let captures = self.stage != Stage::Quiet && self.captures(mover, mv);
        let facts = Facts {
            mover,
            from: from.into(),
            to: to.into(),
            victim: captures.then(|| self.kind_on(mv.to())),
            promotion: promotion.map(|role| role.index()),
        };
        (self.visit)(mv, facts);
    }

    #[inline(always)]
    fn captures(&self, mover: usize, mv: gigachess::Move) -> bool {
        self.enemy & mv.to().bit() != 0 || (mover == PAWN && mv.from().file() != mv.to().file())
    }
}

#[inline(always)]
fn squares(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let square = std::num::NonZero::new(set)?.trailing_zeros() as u8;
        set &= set - 1;
        Some(square)
    })
}

impl<F: FnMut(gigachess::Move, Facts)> MoveVisitor for StageVisitor<'_, F> {
    #[inline(always)]
    fn visit_targets(&mut self, from: u8, targets: u64) {
        for to in self.wanted(targets) {
            self.emit(self.kind_on(gigachess::Square(from)), from, to, None);
        }
    }

    #[inline(always)]
    fn visit_pawn_offset(&mut self, targets: u64, offset: i8) {
        for to in self.wanted(targets) {
            self.emit(PAWN, to.wrapping_add_signed(-offset), to, None);
        }
    }

    #[inline(always)]
    fn visit_promotion_offset(&mut self, targets: u64, offset: i8) {
        use gigachess::Role::{Bishop, Knight, Queen, Rook};
        for to in squares(if self.stage == Stage::Quiet {
            0
        } else {
            targets
        }) {
            for role in [Knight, Bishop, Rook, Queen] {
                self.emit(PAWN, to.wrapping_add_signed(-offset), to, Some(role));
            }
        }
    }

    #[inline(always)]
    fn visit_one(&mut self, mv: gigachess::Move) {
        let mover = self.kind_on(mv.from());
        let is_tactical = self.captures(mover, mv) || mv.promotion().is_some();
        if self.stage
            != (if is_tactical {
                Stage::Quiet
            } else {
                Stage::Tactical
            })
        {
            self.emit(mover, mv.from().0, mv.to().0, mv.promotion());
        }
    }
}
