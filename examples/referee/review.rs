//! Replays games and words what there is to say about each.

use std::{
    fmt::{self, Write as _},
    io::{self, Write},
};

use skaki::{
    Board, GameResult, Move, Rules,
    notation::{CastlingStyle, Fen, FenWriter},
    pgn::{Batch, Error, Event, Judge, Place, RawGame, Replay},
};

use crate::{output::Totals, verdict::Verdict};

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
    pub(crate) report: Draft,
    pub(crate) warnings: Draft,
}

/// Text with gaps for game numbers, which are known only once the earlier batches have been counted.
#[derive(Default)]
pub(crate) struct Draft {
    text: String,
    /// Each gap's offset, and its game's number within the batch.
    gaps: Vec<(usize, u64)>,
}

impl Draft {
    fn add(&mut self, text: fmt::Arguments<'_>) -> &mut Self {
        self.text.write_fmt(text).expect("a string takes any text");
        self
    }

    fn game(&mut self, number: u64) -> &mut Self {
        self.text.push_str("game ");
        self.gaps.push((self.text.len(), number));
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn print(&self, games_before: u64, out: &mut impl Write) -> io::Result<()> {
        let mut text = Vec::with_capacity(self.text.len() + 8 * self.gaps.len());
        let mut from = 0;
        for &(gap, number) in &self.gaps {
            write!(text, "{}{}", &self.text[from..gap], games_before + number)?;
            from = gap;
        }
        text.extend_from_slice(&self.text.as_bytes()[from..]);
        out.write_all(&text)
    }
}

/// A game's main line; `None` is a null move.
pub(crate) struct Mainline<'a> {
    pub(crate) start: Board,
    pub(crate) moves: &'a [Option<Move>],
    pub(crate) end: Board,
}

pub(crate) struct Reviewer {
    pub(crate) file: String,
    pub(crate) form: Form,

    /// `None` leaves adjudication out.
    pub(crate) rules: Option<Rules>,
}

impl Reviewer {
    pub(crate) fn review(&self, batch: &Batch<'_>) -> Review {
        let mut review = Review {
            end: batch.span().end,
            ..Review::default()
        };
        let (mut moves, mut judge) = (Vec::new(), self.rules.map(Judge::new));
        for game in batch.stream() {
            review.totals.games += 1;
            let mut replay = game.replay();
            let mainline = follow(&mut replay, &mut moves);
            for warning in replay.warnings() {
                let line = self.start_line(
                    &mut review.warnings,
                    warning.place(),
                    "warning",
                    review.totals.games,
                );
                line.add(format_args!("{}\n", warning.message()));
            }
            match mainline.and_then(|line| {
                Ok((
                    line.moves.len(),
                    Verdict::new(judge.as_mut(), &game, &line)?,
                ))
            }) {
                Ok((plies, verdict)) => self.sound_game(&game, plies, verdict, &mut review),
                Err(error) => self.broken_game(&error, &mut review),
            }
        }
        review
    }

    fn sound_game(&self, game: &RawGame<'_>, plies: usize, verdict: Verdict, review: &mut Review) {
        let (number, recorded) = (review.totals.games, score(game.result()));
        let Verdict {
            end,
            result,
            reason,
            finding,
        } = verdict;
        review.totals.plies += plies as u64;
        match self.form {
            Form::Tsv => {
                let fen = x_fen(&end);
                review.report.add(format_args!(
                    "ok\t{plies}\t{fen}\t{recorded}\t{}\t{reason}\n",
                    score(result)
                ));
            }
            Form::People => {
                let [white, black] = ["White", "Black"].map(|tag| player(game, tag));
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
        if let Some(finding) = finding {
            review.totals.findings += 1;
            let draft = if self.form == Form::Tsv {
                &mut review.warnings
            } else {
                &mut review.report
            };
            self.start_line(draft, &game.place(), "finding", number)
                .add(format_args!("{finding}\n"));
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
        line.add(format_args!("{}\n", error.message()));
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

/// Checks every move, in variations too, and keeps those of the main line.
fn follow<'a>(
    replay: &mut Replay<'_>,
    moves: &'a mut Vec<Option<Move>>,
) -> Result<Mainline<'a>, Error> {
    let start = *replay.board();
    moves.clear();
    while let Some(event) = replay.next() {
        match event? {
            Event::Move(mv) if replay.depth() == 0 => moves.push(Some(mv)),
            Event::NullMove if replay.depth() == 0 => moves.push(None),
            _ => {}
        }
    }
    Ok(Mainline {
        start,
        moves,
        end: *replay.board(),
    })
}

fn score(result: Option<GameResult>) -> &'static str {
    result.map_or("*", GameResult::as_str)
}

fn x_fen(board: &Board) -> Fen {
    FenWriter::new().castling(CastlingStyle::XFen).write(board)
}

/// A name from the file must not be able to steer the terminal.
fn player(game: &RawGame<'_>, tag: &str) -> String {
    game.tag(tag).map_or("?".into(), |name| {
        name.to_str().replace(char::is_control, " ")
    })
}
