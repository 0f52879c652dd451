use core::time::Duration;

use super::MateTest;
use crate::{Color, game::ClockStart, winnability::Budget};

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
    early_agreement: bool,
    claims_out_of_turn: bool,
    offer_can_draw: bool,
    abandonment_can_draw: bool,
    lichess_conventions: bool,
    clock_start: ClockStart,
    draw_odds: Option<Color>,
    time_penalty: Duration,
    rapid_time_penalty: Duration,
    budget: Budget,
    /// Whether the budget exceeds the default, and came from stored data that the caller has not vouched for.
    is_budget_capped: bool,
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
    /// On a claim, and never without one: FIDE's rule until July 2014.
    ClaimedOnly,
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
        early_agreement: false,
        claims_out_of_turn: false,
        offer_can_draw: false,
        abandonment_can_draw: false,
        lichess_conventions: false,
        clock_start: ClockStart::AtOnce,
        draw_odds: None,
        time_penalty: Duration::from_secs(120),
        rapid_time_penalty: Duration::from_secs(60),
        budget: Budget::DEFAULT,
        is_budget_capped: false,
    };

    /// FIDE's online regulations: a third occurrence and fifty moves draw at once, a resignation
    /// always loses, and a draw may be agreed at any time. Named `fide-online`.
    pub const FIDE_ONLINE: Self = Self::FIDE
        .without_penalties()
        .with_draws(DrawRule::Automatic)
        .with_resignation_can_draw(false)
        .with_early_agreement(true);

    /// As on Lichess: fifty moves draw at once, only material is counted, either player may claim,
    /// the first moves are untimed, and [its conventions](Self::lichess_conventions) hold. Named `lichess`.
    pub const LICHESS: Self = Self::FIDE
        .without_penalties()
        .with_fifty_moves(DrawRule::Automatic)
        .with_mate_test(MateTest::Material)
        .with_claims_out_of_turn(true)
        .with_offer_can_draw(true)
        .with_abandonment_can_draw(true)
        .with_lichess_conventions(true)
        .with_clock_start(ClockStart::AfterFirstMoves);

    /// As in live games on chess.com: a third occurrence and fifty moves draw at once, and a lone
    /// bishop or knight never wins on time. Named `chess.com`.
    pub const CHESS_COM: Self = Self::FIDE
        .without_penalties()
        .with_draws(DrawRule::Automatic)
        .with_mate_test(MateTest::ChessCom)
        .with_resignation_can_draw(false);

    /// The rules of US Chess: repetition and fifty moves draw only on a claim, and a lone bishop or
    /// knight wins on time only with a forced mate. Named `us-chess`.
    pub const US_CHESS: Self = Self::FIDE
        .with_draws(DrawRule::ClaimedOnly)
        .with_mate_test(MateTest::UsChess)
        .with_resignation_can_draw(false)
        .with_illegal_moves_lose(false)
        .with_clock_start(ClockStart::WithIncrement)
        .with_time_penalty(Duration::from_secs(120));

    /// The rules printed with boxed sets: no en passant, no draw by repetition, a draw at once after
    /// fifty moves each without a capture, and agreement at any time. Named `home`.
    pub const HOME: Self = Self::FIDE
        .without_penalties()
        .with_en_passant(false)
        .with_repetition(DrawRule::Never)
        .with_fifty_moves(DrawRule::Automatic)
        .with_pawn_resets_count(false)
        .with_mate_test(MateTest::Material)
        .with_resignation_can_draw(false)
        .with_early_agreement(true);

    /// Before 1 July 2014 FIDE had no fivefold or 75-move rule, and a resignation always lost.
    pub(crate) const FIDE_BEFORE_2014: Self = Self::FIDE
        .with_draws(DrawRule::ClaimedOnly)
        .with_resignation_can_draw(false);

    /// In daily games, a repetition or fifty moves draw only on a claim.
    pub(crate) const CHESS_COM_DAILY: Self = Self::CHESS_COM.with_draws(DrawRule::ClaimedOnly);

    const fn with_draws(self, rule: DrawRule) -> Self {
        self.with_repetition(rule).with_fifty_moves(rule)
    }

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

    /// Whether a player's second [illegal move](crate::game::Game::penalize_illegal_move) ends the game.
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

    /// Whether a draw may be agreed before each player has moved.
    #[must_use]
    pub const fn early_agreement(&self) -> bool {
        self.early_agreement
    }

    /// Sets [`early_agreement`](Self::early_agreement).
    pub const fn with_early_agreement(self, early_agreement: bool) -> Self {
        Self {
            early_agreement,
            ..self
        }
    }

    /// Whether the player who is not to move may [claim a draw](crate::game::Game::claim_draw) too.
    #[must_use]
    pub const fn claims_out_of_turn(&self) -> bool {
        self.claims_out_of_turn
    }

    /// Sets [`claims_out_of_turn`](Self::claims_out_of_turn).
    pub const fn with_claims_out_of_turn(self, claims_out_of_turn: bool) -> Self {
        Self {
            claims_out_of_turn,
            ..self
        }
    }

    /// Whether a [draw offer](crate::game::Game::offer_draw) counts as accepted when the opponent has too little material to win.
    #[must_use]
    pub const fn offer_can_draw(&self) -> bool {
        self.offer_can_draw
    }

    /// Sets [`offer_can_draw`](Self::offer_can_draw).
    pub const fn with_offer_can_draw(self, offer_can_draw: bool) -> Self {
        Self {
            offer_can_draw,
            ..self
        }
    }

    /// Whether a player may claim a draw against an opponent who has left. Lichess records that as a
    /// draw by `Time forfeit`, which under these rules is then no wrong result.
    #[must_use]
    pub const fn abandonment_can_draw(&self) -> bool {
        self.abandonment_can_draw
    }

    /// Sets [`abandonment_can_draw`](Self::abandonment_can_draw).
    pub const fn with_abandonment_can_draw(self, abandonment_can_draw: bool) -> Self {
        Self {
            abandonment_can_draw,
            ..self
        }
    }

    /// Whether these ways of Lichess's hold:
    ///
    /// - A draw offer claims a threefold repetition, and so does an offer that stands when one arises.
    /// - A flag that falls while the opponent offers a draw accepts the offer.
    /// - A takeback can be asked for once both players have moved, and asking in reply grants it.
    ///   The asker's clock stays as their move left it.
    /// - A player may go berserk until the clock starts, even after their first move.
    /// - A move that ends the game earns no increment.
    /// - In horde, a fortress is a draw.
    #[must_use]
    pub const fn lichess_conventions(&self) -> bool {
        self.lichess_conventions
    }

    /// Sets [`lichess_conventions`](Self::lichess_conventions).
    pub const fn with_lichess_conventions(self, lichess_conventions: bool) -> Self {
        Self {
            lichess_conventions,
            ..self
        }
    }

    /// How a game's clock begins, unless it was [told otherwise](crate::game::Clock::with_start).
    #[must_use]
    pub const fn clock_start(&self) -> ClockStart {
        self.clock_start
    }

    /// Sets [`clock_start`](Self::clock_start).
    pub const fn with_clock_start(self, clock_start: ClockStart) -> Self {
        Self {
            clock_start,
            ..self
        }
    }

    /// The player who wins if the game is drawn, as Black does in armageddon.
    #[must_use]
    pub const fn draw_odds(&self) -> Option<Color> {
        self.draw_odds
    }

    /// Sets [`draw_odds`](Self::draw_odds).
    pub const fn with_draw_odds(self, draw_odds: Option<Color>) -> Self {
        Self { draw_odds, ..self }
    }

    /// The time that an illegal move gives the opponent. FIDE gives two minutes.
    #[must_use]
    pub const fn time_penalty(&self) -> Duration {
        self.time_penalty
    }

    /// Sets [`time_penalty`](Self::time_penalty), and [`rapid_time_penalty`](Self::rapid_time_penalty) to the same.
    pub const fn with_time_penalty(self, time_penalty: Duration) -> Self {
        Self {
            time_penalty,
            rapid_time_penalty: time_penalty,
            ..self
        }
    }

    /// The time penalty in rapid and blitz, where each player has under an hour for sixty moves. FIDE gives one minute.
    #[must_use]
    pub const fn rapid_time_penalty(&self) -> Duration {
        self.rapid_time_penalty
    }

    /// Sets [`rapid_time_penalty`](Self::rapid_time_penalty).
    pub const fn with_rapid_time_penalty(self, rapid_time_penalty: Duration) -> Self {
        Self {
            rapid_time_penalty,
            ..self
        }
    }

    /// What the analysis of a forfeit may spend before the loss stands [unproved](crate::game::Outcome::is_unproved).
    ///
    /// In rules that were read from PGN or by serde it is at most the default, until they are [trusted](Self::with_trusted_budget).
    #[must_use]
    pub const fn budget(&self) -> Budget {
        if self.is_budget_capped {
            Budget::DEFAULT
        } else {
            self.budget
        }
    }

    /// Sets [`budget`](Self::budget).
    pub const fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }.with_trusted_budget()
    }

    /// Allows the whole [budget](Self::budget) that was stored with these rules.
    ///
    /// A stranger's file could name a budget that exhausts memory, so rules from PGN or serde use at
    /// most [`Budget::DEFAULT`] until this is called.
    pub const fn with_trusted_budget(self) -> Self {
        Self {
            is_budget_capped: false,
            ..self
        }
    }

    /// For rules from stored data, which must not choose how much work it costs.
    pub(crate) fn cap_budget(self) -> Self {
        Self {
            is_budget_capped: self.budget > Budget::DEFAULT,
            ..self
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::FIDE
    }
}
