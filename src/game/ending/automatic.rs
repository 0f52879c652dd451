//! What the rules make of a position and the way to it: repetitions, move counts, claims and endings.

use super::{Claims, Outcome, Reason, Scoresheet, scoresheet::SCANNED_PLIES};
use crate::{
    GameResult, Playable, Status,
    game::{DrawRule, Rules},
    types::SEVENTY_FIVE_MOVES,
    winnability,
};

/// In plies.
pub(crate) const FIFTY_MOVES: u32 = 100;
const THREEFOLD: u32 = 3;
const FIVEFOLD: u32 = 5;
/// The fewest plies in which a position can recur.
pub(crate) const SHORTEST_CYCLE: u32 = 4;

impl DrawRule {
    #[inline]
    pub(in crate::game) fn allows_claim(self) -> bool {
        matches!(self, Self::Claimed | Self::ClaimedOnly)
    }
}

impl Rules {
    /// `outcome`, or the win that draw odds make of it.
    #[inline]
    pub(crate) fn score(&self, outcome: Outcome) -> Outcome {
        match self.draw_odds() {
            Some(player) if outcome.winner().is_none() => outcome.by_draw_odds(player),
            _ => outcome,
        }
    }
}

impl<P: Playable> Scoresheet<P> {
    /// The draws that the player to move may claim without a further move; none after an ending.
    #[must_use]
    pub fn claims(&self) -> Claims {
        if self.ending.is_some() {
            Claims::empty()
        } else {
            self.grounds_for_claims()
        }
    }

    /// How often the last position has occurred, this time included.
    #[inline]
    #[must_use]
    pub fn repetitions(&self) -> u32 {
        self.repetitions_at(&self.board, self.plies())
    }

    /// The plies that count towards fifty moves: those since a capture or, under most rules, a pawn's move.
    #[inline]
    #[must_use]
    pub fn quiet_plies(&self) -> u32 {
        self.quiet_plies_at(&self.board, self.plies())
    }

    /// Here and below, `board` stands after `plies`: it is the last position, or one that a declared move leads to.
    #[inline]
    pub(in crate::game) fn repetitions_at(&self, board: &P, plies: usize) -> u32 {
        let reach = plies.min(board.reversible_plies() as usize);
        if reach > SCANNED_PLIES {
            return self.look_up_repetitions(board, plies);
        }
        let (mut count, mut back) = (1, SHORTEST_CYCLE as usize);
        while back <= reach {
            count += u32::from(self.past[plies - back].0.same_position(board));
            back += 2;
        }
        count
    }

    #[cold]
    fn look_up_repetitions(&self, board: &P, plies: usize) -> u32 {
        let hash = board.position_hash();
        let indexed = self.index.range((hash, 0)..(hash, plies));
        let candidates = indexed.map(|&(_, at)| at).chain(self.index.len()..plies);
        let same = candidates.filter(|&at| self.board_at(at).same_position(board));
        (1 + same.count()).try_into().unwrap_or(u32::MAX)
    }

    #[inline]
    pub(in crate::game) fn quiet_plies_at(&self, board: &P, plies: usize) -> u32 {
        if self.rules.pawn_resets_count() || !board.has_move_limit() {
            board.halfmove_clock()
        } else {
            self.plies_since_capture(board, plies)
        }
    }

    fn plies_since_capture(&self, board: &P, plies: usize) -> u32 {
        let has_more = |earlier: &P| earlier.occupied().len() > board.occupied().len();
        let quiet = match self.past.partition_point(|(earlier, _)| has_more(earlier)) {
            _ if has_more(&self.board) => 0,
            // Of the time before the start, all that is known is that its halfmove clock saw no capture.
            0 => plies + self.start().halfmove_clock() as usize,
            until_capture => plies - until_capture,
        };
        quiet.try_into().unwrap_or(u32::MAX)
    }

    /// The claims that the last position would allow, had the game not ended.
    #[inline]
    pub(crate) fn grounds_for_claims(&self) -> Claims {
        self.claims_at(&self.board, self.plies())
    }

    #[inline]
    pub(in crate::game) fn claims_at(&self, board: &P, plies: usize) -> Claims {
        let mut claims = Claims::empty();
        claims.set(
            Claims::THREEFOLD,
            self.rules.repetition().allows_claim() && self.has_occurred(board, plies, THREEFOLD),
        );
        claims.set(
            Claims::FIFTY_MOVES,
            self.rules.fifty_moves().allows_claim() && self.has_idled(board, plies, FIFTY_MOVES),
        );
        if claims.is_empty() || board.has_legal_move() {
            claims
        } else {
            Claims::empty()
        }
    }

    #[inline]
    fn has_occurred(&self, board: &P, plies: usize, times: u32) -> bool {
        board.reversible_plies() >= SHORTEST_CYCLE * (times - 1)
            && self.repetitions_at(board, plies) >= times
    }

    #[inline]
    fn has_idled(&self, board: &P, plies: usize, limit: u32) -> bool {
        board.has_move_limit() && self.quiet_plies_at(board, plies) >= limit
    }

    /// Whether the last move earns no increment, because it ended the game under Lichess's conventions.
    #[inline]
    pub(crate) fn withholds_increment(&self) -> bool {
        self.rules.lichess_conventions()
            && self.ending.is_some()
            && self.automatic_ending().is_some()
    }

    /// Whether the rules allow a draw by agreement by now.
    pub(crate) fn may_agree(&self) -> bool {
        self.rules.early_agreement() || self.board.fullmove_number() > 1
    }

    /// The ending that needs nobody's word. Of several, the first in the order of [`Reason`] counts.
    #[inline]
    pub(crate) fn automatic_ending(&self) -> Option<Outcome> {
        if self.knows_fortresses() {
            self.ending_if(|| self.board.is_insufficient_material())
        } else {
            self.implied_ending()
        }
    }

    /// Whether the variant's full test for a draw applies, which in horde finds fortresses.
    #[inline]
    pub(crate) fn knows_fortresses(&self) -> bool {
        self.board.as_standard().is_none() && self.rules.lichess_conventions()
    }

    /// The automatic ending that a game which we saved as PGN need not state. It leaves out
    /// fortresses, since release 0.1 saved games that play on in them.
    #[inline]
    pub(crate) fn implied_ending(&self) -> Option<Outcome> {
        self.ending_if(|| match self.board_to_analyze() {
            Some(board) => winnability::is_dead_quick(board),
            None => self.is_material_draw(),
        })
    }

    /// The automatic ending that every release sees here, however strong its analysis.
    pub(in crate::game) fn plain_ending(&self) -> Option<Outcome> {
        self.ending_if(|| self.is_material_draw())
    }

    #[inline]
    fn is_material_draw(&self) -> bool {
        match self.board.as_standard() {
            Some(board) => self.mate_test().is_material_draw(board),
            None => self.board.is_plain_material_draw(),
        }
    }

    #[inline]
    fn ending_if(&self, is_dead: impl FnOnce() -> bool) -> Option<Outcome> {
        let outcome = match self.board.status_without_moves() {
            Some(Status::Checkmate { .. }) => {
                Outcome::new(GameResult::won_by(!self.turn), Reason::Checkmate)
            }
            #[cfg(feature = "variant")]
            Some(Status::Variant { ending, result }) => {
                Outcome::new(result, Reason::Variant(ending))
            }
            Some(_) => Outcome::draw(Reason::Stalemate),
            None if is_dead() => Outcome::draw(Reason::DeadPosition),
            None => Outcome::draw(self.draw_by_repetition().or_else(|| self.draw_by_moves())?),
        };
        Some(self.rules.score(outcome))
    }

    #[inline]
    fn draw_by_repetition(&self) -> Option<Reason> {
        let (times, reason) = match self.rules.repetition() {
            DrawRule::Claimed => (FIVEFOLD, Reason::FivefoldRepetition),
            DrawRule::Automatic => (THREEFOLD, Reason::ThreefoldRepetition),
            DrawRule::Never | DrawRule::ClaimedOnly => return None,
        };
        self.has_occurred(&self.board, self.plies(), times)
            .then_some(reason)
    }

    #[inline]
    fn draw_by_moves(&self) -> Option<Reason> {
        let (limit, reason) = match self.rules.fifty_moves() {
            DrawRule::Claimed => (SEVENTY_FIVE_MOVES, Reason::SeventyFiveMoves),
            DrawRule::Automatic => (FIFTY_MOVES, Reason::FiftyMoves),
            DrawRule::Never | DrawRule::ClaimedOnly => return None,
        };
        self.has_idled(&self.board, self.plies(), limit)
            .then_some(reason)
    }
}
