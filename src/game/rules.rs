use core::time::Duration;

use crate::winnability::Budget;

/// The rules by which a game is played and ends: a preset, changed at will.
///
/// They print as the preset's name, or as `fide` and the settings that differ, and parse back.
///
/// ```
/// use skaki::{Rules, game::DrawRule};
///
/// assert_eq!("home".parse(), Ok(Rules::HOME));
/// let rules = Rules::FIDE.with_repetition(DrawRule::Automatic);
/// assert_eq!(rules.to_string(), "fide,repetition=automatic");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Rules {
    en_passant: bool,
    repetition: DrawRule,
    fifty_moves: DrawRule,
    pawn_resets_count: bool,
    mate_test: MateTest,
    resignation_can_draw: bool,
    illegal_moves_lose: bool,
    time_penalty: Duration,
    budget: Budget,
}

/// How a repetition, or fifty moves without progress, draws a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DrawRule {
    /// On a claim from the third occurrence or the fiftieth move, and at once on the fifth or the 75th.
    Claimed,
    /// At once on the third occurrence or the fiftieth move.
    Automatic,
    /// It does not.
    Never,
}

/// How it is decided that a side cannot mate: for dead positions, flag falls and other forfeits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MateTest {
    /// By any sequence of legal moves, as the [`winnability`](crate::winnability) module finds: its
    /// quick test after each move, and its full analysis for a forfeit.
    Analysis,
    /// By [material](crate::Board::has_mating_material) alone.
    Material,
}

impl Rules {
    /// The FIDE Laws of Chess of 2023, which are the default. Named `fide`.
    pub const FIDE: Self = Self {
        en_passant: true,
        repetition: DrawRule::Claimed,
        fifty_moves: DrawRule::Claimed,
        pawn_resets_count: true,
        mate_test: MateTest::Analysis,
        resignation_can_draw: true,
        illegal_moves_lose: true,
        time_penalty: Duration::from_secs(120),
        budget: Budget::DEFAULT,
    };

    /// FIDE's online regulations: a third occurrence and fifty moves draw at once. Named `fide-online`.
    pub const FIDE_ONLINE: Self = Self::FIDE
        .without_penalties()
        .with_repetition(DrawRule::Automatic)
        .with_fifty_moves(DrawRule::Automatic);

    /// As on Lichess: fifty moves draw at once, and only material is counted. Named `lichess`.
    pub const LICHESS: Self = Self::FIDE
        .without_penalties()
        .with_fifty_moves(DrawRule::Automatic)
        .with_mate_test(MateTest::Material);

    /// The rules printed with boxed sets: no en passant, no draw by repetition, and a draw at once
    /// after fifty moves each without a capture. Named `home`.
    pub const HOME: Self = Self::LICHESS
        .with_en_passant(false)
        .with_repetition(DrawRule::Never)
        .with_pawn_resets_count(false)
        .with_resignation_can_draw(false);

    const fn without_penalties(self) -> Self {
        self.with_illegal_moves_lose(false)
            .with_time_penalty(Duration::ZERO)
    }

    /// Whether pawns capture en passant.
    #[must_use]
    pub const fn en_passant(&self) -> bool {
        self.en_passant
    }

    /// Sets [`en_passant`](Self::en_passant).
    pub const fn with_en_passant(self, en_passant: bool) -> Self {
        Self { en_passant, ..self }
    }

    /// How a repetition draws.
    #[must_use]
    pub const fn repetition(&self) -> DrawRule {
        self.repetition
    }

    /// Sets [`repetition`](Self::repetition).
    pub const fn with_repetition(self, repetition: DrawRule) -> Self {
        Self { repetition, ..self }
    }

    /// How fifty moves by each side without progress draw.
    #[must_use]
    pub const fn fifty_moves(&self) -> DrawRule {
        self.fifty_moves
    }

    /// Sets [`fifty_moves`](Self::fifty_moves).
    pub const fn with_fifty_moves(self, fifty_moves: DrawRule) -> Self {
        Self {
            fifty_moves,
            ..self
        }
    }

    /// Whether a pawn's move starts the fifty moves afresh, as a capture always does.
    #[must_use]
    pub const fn pawn_resets_count(&self) -> bool {
        self.pawn_resets_count
    }

    /// Sets [`pawn_resets_count`](Self::pawn_resets_count).
    pub const fn with_pawn_resets_count(self, pawn_resets_count: bool) -> Self {
        Self {
            pawn_resets_count,
            ..self
        }
    }

    /// How it is decided that a side cannot mate. The analysis assumes en passant, so in rules
    /// without it material decides, whatever is set here.
    #[must_use]
    pub const fn mate_test(&self) -> MateTest {
        self.mate_test
    }

    /// Sets [`mate_test`](Self::mate_test).
    pub const fn with_mate_test(self, mate_test: MateTest) -> Self {
        Self { mate_test, ..self }
    }

    /// Whether resigning draws when the opponent cannot mate.
    #[must_use]
    pub const fn resignation_can_draw(&self) -> bool {
        self.resignation_can_draw
    }

    /// Sets [`resignation_can_draw`](Self::resignation_can_draw).
    pub const fn with_resignation_can_draw(self, resignation_can_draw: bool) -> Self {
        Self {
            resignation_can_draw,
            ..self
        }
    }

    /// Whether a player's second [illegal move](super::Game::penalize_illegal_move) ends the game.
    #[must_use]
    pub const fn illegal_moves_lose(&self) -> bool {
        self.illegal_moves_lose
    }

    /// Sets [`illegal_moves_lose`](Self::illegal_moves_lose).
    pub const fn with_illegal_moves_lose(self, illegal_moves_lose: bool) -> Self {
        Self {
            illegal_moves_lose,
            ..self
        }
    }

    /// The time that an illegal move gives the opponent. FIDE gives two minutes, and one in rapid play.
    #[must_use]
    pub const fn time_penalty(&self) -> Duration {
        self.time_penalty
    }

    /// Sets [`time_penalty`](Self::time_penalty).
    pub const fn with_time_penalty(self, time_penalty: Duration) -> Self {
        Self {
            time_penalty,
            ..self
        }
    }

    /// What the analysis of a forfeit may spend before the loss stands [unproved](super::Outcome::is_unproved).
    #[must_use]
    pub const fn budget(&self) -> Budget {
        self.budget
    }

    /// Sets [`budget`](Self::budget).
    pub const fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    #[inline]
    pub(crate) fn uses_analysis(&self) -> bool {
        self.mate_test == MateTest::Analysis && self.en_passant
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::FIDE
    }
}
