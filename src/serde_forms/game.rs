//! Games, which are replayed and checked on the way in, and the values around them.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::{as_flags, as_form, as_name, as_text, visitors};
use crate::{
    Board, Color, GameResult, Move, UciMove, binary,
    game::{
        Claims, Clock, DrawRule, Game, MateTest, Outcome, Ply, Reading, Reason, Rules, Scoresheet,
    },
    notation::Epd,
    winnability::{Budget, Proof},
};

as_text!(Rules: "the name of a rule set", Epd: "an EPD record");
as_name!(DrawRule: "claimed, automatic or never", "claimed" => Claimed, "automatic" => Automatic, "never" => Never);
as_name!(MateTest: "analysis or material", "analysis" => Analysis, "material" => Material);
as_name!(Proof: "material, locked or exhausted", "material" => Material, "locked" => Locked, "exhausted" => Exhausted);
as_flags!(Claims: "the names of claims", u8);
as_form!(Budget: u64, |budget| budget.nodes(), |nodes| Ok(Budget::from_nodes(nodes)));

/// The version of the forms of games and trees, which comes first in each.
pub(super) struct Version;

const VERSION: u8 = 1;

as_form!(Version: u8, |_| VERSION, |version| match version {
    VERSION => Ok(Version),
    _ => Err(format!("version {version} of the stored form is unknown: this release reads version {VERSION}")),
});

#[derive(Serialize, Deserialize)]
#[serde(remote = "Reason", rename = "Reason", rename_all = "lowercase")]
enum ReasonForm {
    Checkmate,
    Stalemate,
    #[serde(rename = "dead")]
    DeadPosition,
    #[serde(rename = "fivefold")]
    FivefoldRepetition,
    #[serde(rename = "seventyfive")]
    SeventyFiveMoves,
    #[serde(rename = "threefold")]
    ThreefoldRepetition,
    #[serde(rename = "fifty")]
    FiftyMoves,
    Agreement,
    Resignation(Color),
    Timeout(Color),
    #[serde(rename = "illegal")]
    IllegalMoves(Color),
    Decision,
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ReasonForm::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Reason {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ReasonForm::deserialize(deserializer)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome", deny_unknown_fields)]
struct OutcomeForm {
    result: GameResult,
    reason: Reason,
    unproved: bool,
}

as_form!(Outcome: OutcomeForm, write_outcome, read_outcome);

fn write_outcome(outcome: &Outcome) -> OutcomeForm {
    OutcomeForm {
        result: outcome.result(),
        reason: outcome.reason(),
        unproved: outcome.is_unproved(),
    }
}

fn read_outcome(form: OutcomeForm) -> Result<Outcome, String> {
    let outcome = Outcome::new(form.result, form.reason);
    let outcome = if form.unproved {
        outcome.unproved()
    } else {
        outcome
    };
    require(outcome.is_coherent(), "the result does not fit its reason").map(|()| outcome)
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Ply", deny_unknown_fields)]
struct PlyForm {
    before: Board,
    #[serde(rename = "move")]
    mv: UciMove,
    after: Board,
}

as_form!(Ply: PlyForm, |ply| PlyForm { before: *ply.before(), mv: ply.mv().into(), after: *ply.after() }, read_ply);

fn read_ply(PlyForm { before, mv, after }: PlyForm) -> Result<Ply, String> {
    let mv = mv.resolve(&before).map_err(|reason| reason.to_string())?;
    let reached = before.after(mv);
    let fits = [reached, reached.without_double_step()].contains(&after);
    require(fits, "the move does not lead to the board after it").map(|()| Ply {
        before,
        mv,
        after,
    })
}

/// A record's moves on the way out: a list in UCI form, or packed.
struct MovesOf<'a>(&'a Scoresheet);

impl Serialize for MovesOf<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = self.0.history().map(|ply| ply.mv());
        if serializer.is_human_readable() {
            serializer.collect_seq(moves)
        } else {
            serializer.serialize_bytes(
                &binary::pack_moves(self.0.start(), moves).map_err(ser::Error::custom)?,
            )
        }
    }
}

/// The same on the way in, before they have met their board.
enum StoredMoves {
    Listed(Vec<UciMove>),
    Packed(Vec<u8>),
}

impl<'de> Deserialize<'de> for StoredMoves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            Vec::deserialize(deserializer).map(Self::Listed)
        } else {
            visitors::owned_bytes(deserializer).map(Self::Packed)
        }
    }
}

impl StoredMoves {
    /// Hands each move to `play`, and names the ply in any refusal.
    fn replay(
        self,
        start: Board,
        mut play: impl FnMut(Move) -> Result<(), String>,
    ) -> Result<(), String> {
        let moves = match self {
            Self::Listed(moves) => moves,
            Self::Packed(bytes) => {
                let moves =
                    binary::unpack_moves(&start, &bytes).map_err(|error| error.to_string())?;
                moves.into_iter().map(UciMove::from).collect()
            }
        };
        let mut board = start;
        (1..).zip(moves).try_for_each(|(ply, text): (usize, _)| {
            let mv = text.resolve(&board).map_err(|reason| reason.to_string());
            let played = mv.and_then(|mv| play(mv).map(|()| board.play_unchecked(mv)));
            played.map_err(|refusal| format!("ply {ply}, {text}: {refusal}"))
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Scoresheet", deny_unknown_fields)]
struct SheetForm<M> {
    version: Version,
    rules: Rules,
    start: Board,
    moves: M,
}

impl Serialize for Scoresheet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SheetForm {
            version: Version,
            rules: *self.rules(),
            start: *self.start(),
            moves: MovesOf(self),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Scoresheet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = SheetForm::<StoredMoves>::deserialize(deserializer)?;
        let mut sheet = Self::new(form.start, form.rules);
        let played = form.moves.replay(*sheet.start(), |mv| {
            sheet.play(mv).map_err(|reason| reason.to_string())
        });
        played.map(|()| sheet).map_err(de::Error::custom)
    }
}

/// Naming a function for an `Option` makes its field required, where serde would take a missing one for `None`.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct GameForm<M> {
    version: Version,
    rules: Rules,
    start: Board,
    moves: M,
    board: Board,
    #[serde(deserialize_with = "Option::deserialize")]
    clock: Option<Clock>,
    readings: Vec<Reading>,
    offers: Vec<(usize, Color)>,
    illegal_moves: Vec<(usize, Color)>,
    #[serde(deserialize_with = "Option::deserialize")]
    outcome: Option<Outcome>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = GameForm {
            version: Version,
            rules: *self.rules(),
            start: *self.start(),
            moves: MovesOf(&self.sheet),
            board: *self.board(),
            clock: self.clock.clone(),
            readings: self.readings.clone(),
            offers: self.offers.clone(),
            illegal_moves: self.offenses.clone(),
            outcome: self.outcome(),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_game(GameForm::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

fn read_game(form: GameForm<StoredMoves>) -> Result<Game, String> {
    let mut sheet = Scoresheet::unjudged(form.start, form.rules);
    form.moves.replay(*sheet.start(), |mv| {
        if let Some(outcome) = sheet.plain_ending() {
            return Err(format!("the game is over ({outcome})"));
        }
        let board = sheet.board_after(mv).map_err(|reason| reason.to_string())?;
        sheet.push(mv, board);
        Ok(())
    })?;
    require(
        *sheet.board() == form.board,
        "the moves do not lead to the stored board",
    )?;
    let GameForm {
        clock,
        readings,
        offers,
        illegal_moves: offenses,
        outcome,
        ..
    } = form;
    let mut game = Game {
        sheet,
        clock,
        readings,
        offers,
        offenses,
    };
    require(clock_fits(&game), "the clock does not fit the moves")?;
    require(game.offers_fit(), "the offers do not fit the moves")?;
    require(game.offenses_fit(), "the illegal moves do not fit the game")?;
    require(game.admits(outcome), "the outcome does not fit the game")?;
    if let Some(outcome) = outcome {
        game.sheet.end(outcome);
    }
    Ok(game)
}

fn clock_fits(game: &Game) -> bool {
    let Some(clock) = game.clock() else {
        return game.readings.is_empty();
    };
    (clock.running, clock.presses, game.readings.len())
        == (game.turn(), game.plies() as u64, game.plies())
        && game.past_clocks().all(|clock| clock.flagged().is_none())
}

pub(super) fn require(holds: bool, refusal: &str) -> Result<(), String> {
    holds.then_some(()).ok_or_else(|| refusal.into())
}
