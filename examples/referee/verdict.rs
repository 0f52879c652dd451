//! What the rules say about a game, and whether its recorded result agrees.

use skaki::{
    Board, GameResult, Rules,
    pgn::{Error, Judge, RawGame, Text},
};

use crate::review::Mainline;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The rules to adjudicate by: fide, fide-online, lichess or home
    #[arg(long, value_name = "NAME", default_value_t)]
    pub(crate) rules: Rules,
}

pub(crate) struct Verdict {
    pub(crate) end: Board,
    pub(crate) result: Option<GameResult>,
    pub(crate) reason: &'static str,
    /// How the recorded result contradicts the rules, if it does.
    pub(crate) finding: Option<String>,
}

impl Verdict {
    /// With no judge, the rules say nothing. The error is a move that the judge's rules forbid.
    pub(crate) fn new(
        judge: Option<&mut Judge>,
        game: &RawGame<'_>,
        mainline: &Mainline<'_>,
    ) -> Result<Self, Error> {
        let Some(judge) = judge else {
            return Ok(Self {
                end: mainline.end,
                result: None,
                reason: "none",
                finding: None,
            });
        };
        let (moves, termination) = (
            mainline.moves.iter().copied(),
            game.tag("Termination").map(Text::to_str),
        );
        let verdict =
            judge.check_moves(mainline.start, moves, game.result(), termination.as_deref());
        // Only reading the game again finds the place of a forbidden move.
        let verdict = verdict.or_else(|_| judge.check(game))?;
        let finding = game
            .result()
            .zip(verdict.correction())
            .map(|(recorded, correct)| {
                format!(
                    "recorded as {recorded}, but the rules give {} ({correct})",
                    correct.result()
                )
            });
        Ok(Self {
            end: *verdict.board(),
            result: verdict.outcome().map(|outcome| outcome.result()),
            reason: verdict
                .outcome()
                .map_or("none", |outcome| outcome.reason().name()),
            finding,
        })
    }
}
