//! Replays games and words what there is to say about each.

use std::ops::AddAssign;

use skaki::{
    Board, GameResult, Outcome, Playable,
    notation::{CastlingStyle, FenWriter},
    pgn::{Batch, Error, Judge, RawGame},
};

use crate::{
    common::{Notes, is_of_variant, message, safe},
    verdict::{RuleChoice, Verdict},
};

/// People get a line for each game of a file that is no larger. In a larger one, those would bury the findings.
const LISTED_BYTES: u64 = 32 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    People,
    Summary,
    Tsv,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    pub(crate) games: u64,
    pub(crate) errors: u64,
    pub(crate) findings: u64,
    /// This and the rest count the main lines of the games without an error.
    pub(crate) plies: u64,
    pub(crate) white_wins: u64,
    pub(crate) black_wins: u64,
    pub(crate) draws: u64,
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.errors += other.errors;
        self.findings += other.findings;
        self.plies += other.plies;
        self.white_wins += other.white_wins;
        self.black_wins += other.black_wins;
        self.draws += other.draws;
    }
}

pub(crate) struct Reviewer {
    pub(crate) form: Form,
    /// `None` leaves adjudication out.
    pub(crate) rules: Option<RuleChoice>,
}

impl Reviewer {
    pub(crate) fn review(&self, batch: &Batch<'_>, notes: &mut Notes) -> Totals {
        let mut review = Review {
            form: match self.form {
                Form::People if batch.span().end > LISTED_BYTES => Form::Summary,
                form => form,
            },
            judge: self.rules.map(RuleChoice::judge),
            totals: Totals::default(),
            notes,
        };
        for game in batch.stream() {
            review.totals.games += 1;
            let played = review.play::<Board>(&game);
            // A `Position` would read standard chess too, but a `Board` is faster.
            #[cfg(feature = "variant")]
            let played = match played {
                Err(error) if is_of_variant(&error) => review.play(&game.variants()),
                played => played,
            };
            if let Err(error) = played {
                review.broken_game(&error);
            }
        }
        review.notes.games = review.totals.games;
        review.totals
    }
}

/// The work on one batch.
struct Review<'a> {
    form: Form,
    judge: Option<Judge>,
    totals: Totals,
    notes: &'a mut Notes,
}

impl Review<'_> {
    fn play<P: Playable>(&mut self, game: &RawGame<'_, P>) -> Result<(), Error> {
        let mut replay = game.replay();
        let verdict = Verdict::new(self.judge.as_mut(), &mut replay);
        if !verdict.as_ref().is_err_and(is_of_variant) {
            self.notes.warnings.add(replay.warnings());
        }
        verdict.map(|verdict| self.sound_game(game, &verdict))
    }

    fn sound_game(&mut self, game: &RawGame<'_, impl Playable>, verdict: &Verdict<impl Playable>) {
        let Notes {
            file,
            report,
            remarks,
            ..
        } = self.notes;
        let (plies, reason, recorded) = (verdict.plies, verdict.reason(), game.recorded_result());
        let result = verdict.ruling.map(Outcome::result);
        self.totals.plies += plies as u64;
        match game.result() {
            Some(GameResult::WhiteWins) => self.totals.white_wins += 1,
            Some(GameResult::BlackWins) => self.totals.black_wins += 1,
            Some(GameResult::Draw) => self.totals.draws += 1,
            None => {}
        }
        match self.form {
            Form::Tsv => {
                let fen = FenWriter::new().castling(CastlingStyle::XFen);
                report.add(format_args!(
                    "ok\t{plies}\t{}\t{recorded}\t{}\t{reason}\n",
                    fen.write(&verdict.end),
                    result.map_or("*", |result| result.as_str())
                ));
            }
            Form::People => {
                let [white, black] = ["White", "Black"]
                    .map(|tag| safe(game.tag(tag).map_or("?".into(), |name| name.to_str())));
                let line = report.game(self.totals.games).add(format_args!(
                    ": {white} - {black}, {recorded} after {plies} plies"
                ));
                match result {
                    Some(result) => line.add(format_args!("; by the rules {result}, {reason}\n")),
                    None => line.add(format_args!("\n")),
                };
            }
            Form::Summary => {}
        }
        if let Some(correct) = verdict.correction {
            self.totals.findings += 1;
            let draft = if self.form == Form::Tsv {
                remarks
            } else {
                report
            };
            draft.at(file, &game.place(), "finding").add(format_args!(
                "recorded as {recorded}, but the rules give {} ({correct})\n",
                correct.result()
            ));
        } else if let Some(ruling) = verdict.ruling.filter(|ruling| ruling.is_unproved()) {
            (remarks.at(file, &game.place(), "warning")).add(format_args!("{ruling}\n"));
        }
    }

    fn broken_game(&mut self, error: &Error) {
        self.totals.errors += 1;
        let (Notes { file, report, .. }, place) = (&mut *self.notes, error.place());
        let line = if self.form == Form::Tsv {
            (report.add(format_args!("error\t{}:{}\t", place.line(), place.column())))
                .game(place.game())
                .add(format_args!(": "))
        } else {
            report.at(file, place, "error")
        };
        line.add(format_args!("{}\n", message(error)));
    }
}
