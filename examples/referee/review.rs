//! Replays games and words what there is to say about each.

use skaki::{
    Board, Outcome, Playable,
    notation::{CastlingStyle, FenWriter},
    pgn::{Batch, Error, Judge, Place, RawGame},
};

use crate::{
    common::{Tally, safe},
    draft::Draft,
    totals::Totals,
    verdict::{RuleChoice, Verdict},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    People,
    Summary,
    Tsv,
}

/// What there is to say about one batch of a file.
#[derive(Default)]
pub(crate) struct Review {
    /// How far into the file it reaches.
    pub(crate) end: u64,
    pub(crate) totals: Totals,
    /// For standard output.
    pub(crate) report: Draft,
    /// For standard error, like the warnings, but never left out.
    pub(crate) remarks: Draft,
    pub(crate) warnings: Tally,
}

pub(crate) struct Reviewer {
    pub(crate) file: String,
    pub(crate) form: Form,
    /// `None` leaves adjudication out.
    pub(crate) rules: Option<RuleChoice>,
}

impl Reviewer {
    pub(crate) fn review(&self, batch: &Batch<'_>) -> Review {
        let mut review = Review {
            end: batch.span().end,
            ..Review::default()
        };
        let mut judge = self.rules.map(RuleChoice::judge);
        for game in batch.stream() {
            review.totals.games += 1;
            let played = self.play::<Board>(&game, judge.as_mut(), &mut review);
            // A `Position` would read standard chess too, but a `Board` is faster.
            #[cfg(feature = "variant")]
            let played = match played {
                Err(error) if is_of_variant(&error) => {
                    self.play::<skaki::variant::Position>(&game, judge.as_mut(), &mut review)
                }
                played => played,
            };
            if let Err(error) = played {
                self.broken_game(&error, &mut review);
            }
        }
        review
    }

    fn play<P: Playable>(
        &self,
        game: &RawGame<'_>,
        judge: Option<&mut Judge>,
        review: &mut Review,
    ) -> Result<(), Error> {
        let mut replay = game.replay_as::<P>();
        let verdict = Verdict::new(judge, &mut replay);
        if !verdict.as_ref().is_err_and(is_of_variant) {
            review.warnings.add(replay.warnings());
        }
        verdict.map(|verdict| self.sound_game(game, &verdict, review))
    }

    fn sound_game(
        &self,
        game: &RawGame<'_>,
        verdict: &Verdict<impl Playable>,
        review: &mut Review,
    ) {
        let (number, recorded) = (review.totals.games, game.recorded_result());
        let (plies, reason) = (verdict.plies, verdict.reason());
        let result = verdict.ruling.map(Outcome::result);
        review.totals.plies += plies as u64;
        match self.form {
            Form::Tsv => {
                let fen = FenWriter::new().castling(CastlingStyle::XFen);
                review.report.add(format_args!(
                    "ok\t{plies}\t{}\t{recorded}\t{}\t{reason}\n",
                    verdict.end.write_fen(fen),
                    result.map_or("*", |result| result.as_str())
                ));
            }
            Form::People => {
                let [white, black] = ["White", "Black"]
                    .map(|tag| safe(game.tag(tag).map_or("?".into(), |name| name.to_str())));
                let line = review.report.game(number).add(format_args!(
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
            review.totals.findings += 1;
            let draft = match self.form {
                Form::Tsv => &mut review.remarks,
                _ => &mut review.report,
            };
            self.start_line(draft, &game.place(), "finding", number)
                .add(format_args!(
                    "recorded as {recorded}, but the rules give {} ({correct})\n",
                    correct.result()
                ));
        } else if let Some(ruling) = verdict.ruling.filter(|ruling| ruling.is_unproved()) {
            self.start_line(&mut review.remarks, &game.place(), "warning", number)
                .add(format_args!("{ruling}\n"));
        }
    }

    fn broken_game(&self, error: &Error, review: &mut Review) {
        review.totals.errors += 1;
        let (place, number) = (error.place(), review.totals.games);
        let line = if self.form == Form::Tsv {
            let line =
                review
                    .report
                    .add(format_args!("error\t{}:{}\t", place.line(), place.column()));
            line.game(number).add(format_args!(": "))
        } else {
            self.start_line(&mut review.report, place, "error", number)
        };
        let advice = if is_of_variant(error) && !cfg!(feature = "variant") {
            " (build with --all-features for Lichess's variants)"
        } else {
            ""
        };
        line.add(format_args!("{}{advice}\n", safe(error.message())));
    }

    /// `FILE:LINE:COLUMN: error: game N: `, which editors can jump to.
    fn start_line<'a>(
        &self,
        draft: &'a mut Draft,
        place: &Place,
        label: &str,
        game: u64,
    ) -> &'a mut Draft {
        let line = draft.add(format_args!(
            "{}:{}:{}: {label}: ",
            self.file,
            place.line(),
            place.column()
        ));
        line.game(game).add(format_args!(": "))
    }
}

fn is_of_variant(error: &Error) -> bool {
    matches!(error.kind(), skaki::pgn::ErrorKind::UnsupportedVariant)
}
