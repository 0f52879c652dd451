//! What the rules say about a game, and whether its recorded result agrees.

use std::collections::HashMap;

use skaki::{Board, Color, GameResult, pgn::RawGame};

use crate::review::Mainline;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Rules {
    Fide,
    FideOnline,
    Lichess,
    Home,
}

#[derive(clap::Args)]
pub(crate) struct Judge {
    /// The rules to adjudicate by
    #[arg(long, value_name = "NAME", default_value = "fide")]
    rules: Rules,
}

pub(crate) struct Verdict {
    pub(crate) result: Option<GameResult>,
    pub(crate) reason: &'static str,
    /// How the recorded result contradicts the rules, if it does.
    pub(crate) finding: Option<String>,
}

impl Verdict {
    pub(crate) const NONE: Self = Self {
        result: None,
        reason: "none",
        finding: None,
    };
}

impl Judge {
    pub(crate) fn verdict(&self, game: &RawGame<'_>, mainline: &Mainline<'_>) -> Verdict {
        let Some((result, reason)) = self
            .first_ending(mainline)
            .or_else(|| timeout(game, &mainline.end))
        else {
            return Verdict::NONE;
        };
        let contradicted = game.result().filter(|&recorded| recorded != result);
        let finding = contradicted.map(|recorded| {
            format!("recorded as {recorded}, but the rules give {result} ({reason})")
        });
        Verdict {
            result: Some(result),
            reason,
            finding,
        }
    }

    fn first_ending(&self, mainline: &Mainline<'_>) -> Option<(GameResult, &'static str)> {
        let (mut board, mut moves) = (mainline.start, mainline.moves.iter());
        let mut seen = HashMap::new();
        loop {
            let times = seen.entry(board.position_hash()).or_insert(0);
            *times += 1;
            if let Some(ending) = self.ending(&board, *times) {
                return Some(ending);
            }
            board.play_unchecked((*moves.next()?)?);
        }
    }

    fn ending(&self, board: &Board, times: u32) -> Option<(GameResult, &'static str)> {
        if board.is_checkmate() {
            return Some((GameResult::won_by(!board.turn()), "checkmate"));
        }
        let ends_early = matches!(self.rules, Rules::FideOnline | Rules::Lichess);
        let draws = [
            (board.is_stalemate(), "stalemate"),
            (
                !Color::ALL
                    .iter()
                    .any(|&color| board.has_mating_material(color)),
                "dead",
            ),
            (self.rules == Rules::FideOnline && times >= 3, "threefold"),
            (self.rules != Rules::Home && times >= 5, "fivefold"),
            (ends_early && board.halfmove_clock() >= 100, "fifty"),
            (board.halfmove_clock() >= 150, "seventyfive"),
        ];
        draws
            .into_iter()
            .find_map(|(applies, reason)| applies.then_some((GameResult::Draw, reason)))
    }
}

fn timeout(game: &RawGame<'_>, end: &Board) -> Option<(GameResult, &'static str)> {
    game.tag("Termination")
        .filter(|how| how.to_str().eq_ignore_ascii_case("time forfeit"))?;
    let opponent = game
        .result()
        .and_then(GameResult::winner)
        .unwrap_or(!end.turn());
    Some((
        if end.has_mating_material(opponent) {
            GameResult::won_by(opponent)
        } else {
            GameResult::Draw
        },
        "timeout",
    ))
}
