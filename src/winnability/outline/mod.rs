//! An exhaustive search of a simpler game, in which every real line has an image.
//!
//! An *outline* keeps the kings, the pawns, the turn and the pieces that cannot move, and knows of
//! each other piece only its region. Millions of positions that differ in where the bishops stand
//! share one outline, yet stalemates, lost tempi and the order of pawn moves still show.

mod layout;
mod stage;

use alloc::{boxed::Box, collections::BTreeMap, vec::Vec};

use self::{
    layout::{Layout, Mover},
    stage::{LastMove, Stage, StageId},
};
use super::budget::Meter;
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Square},
};

/// What a stage costs in nodes, besides one for each shift: about its size in the search's positions.
const STAGE_COST: u64 = 48;
/// What it costs in nodes to work out the layout after a shift.
const SHIFT_COST: u64 = 4;

#[derive(Clone, Copy)]
struct Outline {
    stage: StageId,
    turn: Color,
    kings: [Square; 2],
}

/// A set of the outlines of one stage: Black's king squares, by turn and White's king square.
struct OutlineSet([[Bitboard; 64]; 2]);

impl OutlineSet {
    const EMPTY: Self = Self([[Bitboard::EMPTY; 64]; 2]);

    fn contains(&self, outline: Outline) -> bool {
        self.0[outline.turn.index()][outline.kings[0].index()].contains(outline.kings[1])
    }

    fn toggle(&mut self, outline: Outline) {
        self.0[outline.turn.index()][outline.kings[0].index()] ^= outline.kings[1];
    }
}

struct Marks {
    /// Outlines met by the running search, or by one that ended in a proof.
    seen: OutlineSet,
    /// Outlines known to lead to a possible mate.
    hopeful: OutlineSet,
}

/// Why a search ended without a proof.
pub(super) enum Stop {
    /// Some outline in reach admits a mate.
    MightMate,
    /// The meter ran out.
    Spent,
}

/// What a search does when a pawn promotes, after which a proof is rare and long.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Promotions {
    Follow,
    GiveUp,
}

/// Searches outlines, and remembers from one search to the next what it has settled.
pub(super) struct Outlines {
    winner: Color,
    promotions: Promotions,
    ids: BTreeMap<Layout, StageId>,
    stages: Vec<Stage>,
    #[expect(
        clippy::vec_box,
        reason = "spare capacity in 2 KB items would break the memory bound"
    )]
    marks: Vec<Box<Marks>>,
    /// The outlines met by the running search, each with the index of its parent.
    trail: Vec<(Outline, u32)>,
    /// Indices into the trail of the outlines still to expand.
    pending: Vec<u32>,
    /// The index of the outline being expanded.
    current: u32,
}

impl Outlines {
    pub(super) fn new(winner: Color, promotions: Promotions) -> Self {
        Self {
            winner,
            promotions,
            ids: BTreeMap::new(),
            stages: Vec::new(),
            marks: Vec::new(),
            trail: Vec::new(),
            pending: Vec::new(),
            current: 0,
        }
    }

    /// Tries to prove that no line of one move or more from `board` ends in a mate by the winner.
    pub(super) fn rule_out_mate(&mut self, board: &Board, meter: &mut Meter) -> Result<(), Stop> {
        // Outlines know nothing of castling.
        if !board.castling_rights().is_empty() {
            return Err(Stop::MightMate);
        }
        self.trail.clear();
        self.pending.clear();
        self.current = 0;
        self.search(board, meter).inspect_err(|stop| {
            for &(outline, _) in &self.trail {
                self.marks[outline.stage as usize].seen.toggle(outline);
            }
            if matches!(stop, Stop::MightMate) {
                self.mark_current_line_hopeful();
            }
        })
    }

    fn mark_current_line_hopeful(&mut self) {
        let mut index = self.current;
        while let Some(&(outline, parent)) = self.trail.get(index as usize) {
            self.marks[outline.stage as usize].hopeful.toggle(outline);
            if index == 0 {
                break;
            }
            index = parent;
        }
    }

    fn search(&mut self, board: &Board, meter: &mut Meter) -> Result<(), Stop> {
        let stage = self.stage_of(Layout::of(board), meter)?;
        let kings = Color::ALL.map(|color| board.king(color));
        self.visit(Outline {
            stage,
            turn: board.turn(),
            kings,
        })?;
        while let Some(index) = self.pending.pop() {
            self.current = index;
            let met = self.trail.len();
            let (outline, _) = self.trail[index as usize];
            self.walk(outline)?;
            // Last in, so first out: where there is a mate, shifts soon lead to it.
            self.shift(outline, meter)?;
            meter
                .spend((self.trail.len() - met) as u64)
                .ok_or(Stop::Spent)?;
        }
        Ok(())
    }

    fn stage_of(&mut self, layout: Layout, meter: &mut Meter) -> Result<StageId, Stop> {
        if let Some(&id) = self.ids.get(&layout) {
            return Ok(id);
        }
        meter.spend(STAGE_COST).ok_or(Stop::Spent)?;
        let id = StageId::try_from(self.stages.len()).map_err(|_| Stop::Spent)?;
        let stage = Stage::new(layout, self.winner);
        let shifts = stage.exits.iter().map(Vec::len).sum::<usize>();
        meter.spend(shifts as u64).ok_or(Stop::Spent)?;
        self.ids.insert(stage.layout.clone(), id);
        self.stages.push(stage);
        self.marks.push(
            Marks {
                seen: OutlineSet::EMPTY,
                hopeful: OutlineSet::EMPTY,
            }
            .into(),
        );
        Ok(id)
    }

    /// Makes the moves that keep the layout: the king's, and those of roaming pieces.
    fn walk(&mut self, outline: Outline) -> Result<(), Stop> {
        let Outline { turn, kings, .. } = outline;
        let stage = &self.stages[outline.stage as usize];
        let (king, other_king) = (kings[turn.index()], kings[(!turn).index()]);
        let guarded = stage.guarded_by(!turn, other_king);
        let steps = attacks::king(king) - stage.solid - guarded - attacks::king(other_king);
        // A roaming piece can answer a sure check only by a capture, which is a shift.
        if stage.can_wait[turn.index()] && !guarded.contains(king) {
            self.arrive(
                Outline {
                    turn: !turn,
                    ..outline
                },
                LastMove::Any,
            )?;
        }
        for to in steps {
            let mut next = Outline {
                turn: !turn,
                ..outline
            };
            next.kings[turn.index()] = to;
            self.arrive(next, LastMove::Vacated(king))?;
        }
        Ok(())
    }

    /// Makes the moves that change the layout.
    fn shift(&mut self, outline: Outline, meter: &mut Meter) -> Result<(), Stop> {
        let Outline { turn, kings, .. } = outline;
        let (here, us, them) = (outline.stage as usize, turn.index(), (!turn).index());
        for exit in 0..self.stages[here].exits[us].len() {
            let stage = &self.stages[here];
            let (shift, known) = stage.exits[us][exit];
            let mut next = Outline {
                turn: !turn,
                ..outline
            };
            let last = match shift.mover {
                Mover::King
                    if (attacks::king(kings[us]) - attacks::king(kings[them]))
                        .contains(shift.to) =>
                {
                    next.kings[us] = shift.to;
                    LastMove::Vacated(kings[us])
                }
                Mover::King => continue,
                Mover::Pawn { from, .. }
                    if (attacks::between(from, shift.to) | shift.to)
                        .intersects(kings[0].bitboard() | kings[1]) =>
                {
                    continue;
                }
                Mover::Pawn {
                    from,
                    promotion: None,
                } if !stage.layout.is_en_passant(shift) => LastMove::Vacated(from),
                Mover::Unit(_) if kings.contains(&shift.to) => continue,
                Mover::Pawn { .. } | Mover::Unit(_) => LastMove::Any,
            };
            if self.promotions == Promotions::GiveUp && shift.is_promotion() {
                return Err(Stop::MightMate);
            }
            next.stage = match known {
                Some(id) => id,
                None => {
                    meter.spend(SHIFT_COST).ok_or(Stop::Spent)?;
                    self.stage_of(stage.layout.after(turn, shift), meter)?
                }
            };
            self.stages[here].exits[us][exit].1 = Some(next.stage);
            let stage = &self.stages[next.stage as usize];
            let is_left_in_check = stage
                .guarded_by(!turn, kings[them])
                .contains(next.kings[us]);
            if !is_left_in_check && stage.layout.has_men(self.winner) {
                self.arrive(next, last)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn arrive(&mut self, outline: Outline, last: LastMove) -> Result<(), Stop> {
        let stage = &self.stages[outline.stage as usize];
        if outline.turn != self.winner && stage.admits_mate(self.winner, outline.kings, last) {
            return Err(Stop::MightMate);
        }
        self.visit(outline)
    }

    #[inline]
    fn visit(&mut self, outline: Outline) -> Result<(), Stop> {
        let marks = &mut self.marks[outline.stage as usize];
        if marks.seen.contains(outline) {
            return Ok(());
        }
        if marks.hopeful.contains(outline) {
            return Err(Stop::MightMate);
        }
        self.pending
            .push(u32::try_from(self.trail.len()).map_err(|_| Stop::Spent)?);
        self.trail.push((outline, self.current));
        marks.seen.toggle(outline);
        Ok(())
    }
}
