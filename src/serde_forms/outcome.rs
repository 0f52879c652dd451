//! Outcomes and their reasons. Their structs cannot grow, as postcard names no fields, so what later
//! releases add is further cases of the enums.

use alloc::string::String;

use serde::{Deserialize, Serialize};

use super::{as_form, as_name, require};
#[cfg(feature = "variant")]
use crate::variant::Ending;
use crate::{
    Color, GameResult,
    game::{Ground, Outcome, Reason},
};

as_name!(Ground: "the ground of a decision, such as abandonment",
    "abandonment" => Abandonment, "infraction" => Infraction, "emergency" => Emergency, "death" => Death,
    "score" => Score, "length" => Length, "tablebase" => Tablebase);
#[cfg(feature = "variant")]
as_name!(Ending: "a variant's ending, such as third-check",
    "king-exploded" => KingExploded, "no-pieces" => NoPieces, "no-moves" => NoMoves, "third-check" => ThirdCheck,
    "king-on-hill" => KingOnHill, "horde-captured" => HordeCaptured, "race-won" => RaceWon, "race-tied" => RaceTied);

/// A reason, or in an outcome a decision's ground.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Reason", rename_all = "lowercase")]
enum ReasonForm {
    Checkmate,
    Stalemate,
    Dead,
    Fivefold,
    SeventyFive,
    Threefold,
    Fifty,
    Agreement,
    Resignation(Color),
    Timeout(Color),
    Illegal(Color),
    Decision,
    Ground(Ground),
    #[cfg(feature = "variant")]
    Variant(Ending),
}

as_form!(Reason: ReasonForm, |&reason| write_reason(reason), |form| match form {
    ReasonForm::Ground(_) => Err("a ground is part of an outcome, not a reason".into()),
    form => Ok(read_reason(GameResult::Draw, form).reason()),
});

fn write_reason(reason: Reason) -> ReasonForm {
    match reason {
        Reason::Checkmate => ReasonForm::Checkmate,
        Reason::Stalemate => ReasonForm::Stalemate,
        Reason::DeadPosition => ReasonForm::Dead,
        Reason::FivefoldRepetition => ReasonForm::Fivefold,
        Reason::SeventyFiveMoves => ReasonForm::SeventyFive,
        Reason::ThreefoldRepetition => ReasonForm::Threefold,
        Reason::FiftyMoves => ReasonForm::Fifty,
        Reason::Agreement => ReasonForm::Agreement,
        Reason::Resignation(player) => ReasonForm::Resignation(player),
        Reason::Timeout(player) => ReasonForm::Timeout(player),
        Reason::IllegalMoves(player) => ReasonForm::Illegal(player),
        Reason::Decision => ReasonForm::Decision,
        #[cfg(feature = "variant")]
        Reason::Variant(ending) => ReasonForm::Variant(ending),
    }
}

fn read_reason(result: GameResult, form: ReasonForm) -> Outcome {
    let reason = match form {
        ReasonForm::Checkmate => Reason::Checkmate,
        ReasonForm::Stalemate => Reason::Stalemate,
        ReasonForm::Dead => Reason::DeadPosition,
        ReasonForm::Fivefold => Reason::FivefoldRepetition,
        ReasonForm::SeventyFive => Reason::SeventyFiveMoves,
        ReasonForm::Threefold => Reason::ThreefoldRepetition,
        ReasonForm::Fifty => Reason::FiftyMoves,
        ReasonForm::Agreement => Reason::Agreement,
        ReasonForm::Resignation(player) => Reason::Resignation(player),
        ReasonForm::Timeout(player) => Reason::Timeout(player),
        ReasonForm::Illegal(player) => Reason::IllegalMoves(player),
        ReasonForm::Decision => Reason::Decision,
        ReasonForm::Ground(ground) => return Outcome::decided(result, ground),
        #[cfg(feature = "variant")]
        ReasonForm::Variant(ending) => Reason::Variant(ending),
    };
    Outcome::new(result, reason)
}

/// A `GameResult`, or a win by draw odds.
#[derive(Clone, Copy, PartialEq)]
enum ResultForm {
    White,
    Black,
    Draw,
    WhiteByOdds,
    BlackByOdds,
}

as_name!(ResultForm: "a result: 1-0, 0-1 or 1/2-1/2", "1-0" => White, "0-1" => Black, "1/2-1/2" => Draw,
    "1-0 draw-odds" => WhiteByOdds, "0-1 draw-odds" => BlackByOdds);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome", deny_unknown_fields)]
struct OutcomeForm {
    result: ResultForm,
    reason: ReasonForm,
    unproved: bool,
}

as_form!(Outcome: OutcomeForm, write_outcome, read_outcome);

fn write_outcome(outcome: &Outcome) -> OutcomeForm {
    OutcomeForm {
        result: match (outcome.winner(), outcome.is_by_draw_odds()) {
            (Some(Color::White), false) => ResultForm::White,
            (Some(Color::Black), false) => ResultForm::Black,
            (None, _) => ResultForm::Draw,
            (Some(Color::White), true) => ResultForm::WhiteByOdds,
            (Some(Color::Black), true) => ResultForm::BlackByOdds,
        },
        reason: outcome
            .ground()
            .map_or(write_reason(outcome.reason()), ReasonForm::Ground),
        unproved: outcome.is_unproved(),
    }
}

fn read_outcome(form: OutcomeForm) -> Result<Outcome, String> {
    let (result, draw_odds) = match form.result {
        ResultForm::White => (GameResult::WhiteWins, None),
        ResultForm::Black => (GameResult::BlackWins, None),
        ResultForm::Draw => (GameResult::Draw, None),
        ResultForm::WhiteByOdds => (GameResult::Draw, Some(Color::White)),
        ResultForm::BlackByOdds => (GameResult::Draw, Some(Color::Black)),
    };
    let mut outcome = read_reason(result, form.reason);
    if let Some(winner) = draw_odds {
        outcome = outcome.by_draw_odds(winner);
    }
    if form.unproved {
        outcome = outcome.unproved();
    }
    require(outcome.is_coherent(), "the result does not fit its reason").map(|()| outcome)
}
