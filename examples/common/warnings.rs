//! PGN warnings on standard error: the first few of each kind, and a count of the rest.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
    mem::discriminant,
};

use skaki::pgn::{Error, ErrorKind, Warning, WarningKind};

use super::{Notes, safe::safe};

const SHOWN_OF_A_KIND: u64 = 5;

/// Whether a reader of boards has refused a game for its variant.
pub(crate) fn is_of_variant(error: &Error) -> bool {
    *error.kind() == ErrorKind::UnsupportedVariant
}

/// What is wrong with a game, safe to print, and what to do if this build lacks the variants.
pub(crate) fn message(error: &Error) -> String {
    let advice = if is_of_variant(error) && !cfg!(feature = "variant") {
        " (build with --all-features for Lichess's variants)"
    } else {
        ""
    };
    format!("{}{advice}", safe(error.message()))
}

/// How many warnings there have been of each kind, in the order of their first.
#[derive(Default)]
struct Counts(Vec<(WarningKind, u64)>);

impl Counts {
    /// Counts `more` of `kind`, and tells whether they are among the first few.
    fn add(&mut self, kind: &WarningKind, more: u64) -> bool {
        let index = self.0.iter().position(|(other, _)| is_like(kind, other));
        let index = index.unwrap_or_else(|| {
            self.0.push((kind.clone(), 0));
            self.0.len() - 1
        });
        self.0[index].1 += more;
        self.0[index].1 <= SHOWN_OF_A_KIND
    }

    /// Each kind that has more than a few, and how many more.
    fn unshown(&self) -> impl Iterator<Item = (&WarningKind, u64)> {
        (self.0.iter())
            .filter(|&&(_, count)| count > SHOWN_OF_A_KIND)
            .map(|(kind, count)| (kind, count - SHOWN_OF_A_KIND))
    }
}

fn is_like(one: &WarningKind, other: &WarningKind) -> bool {
    match one {
        WarningKind::Move(_) | WarningKind::Fen(_) => one == other,
        _ => discriminant(one) == discriminant(other),
    }
}

/// What [`Warnings`] needs of one batch of games, gathered on another thread.
#[derive(Default)]
pub(crate) struct Tally {
    first: Vec<Warning>,
    counts: Counts,
}

impl Tally {
    pub(crate) fn is_empty(&self) -> bool {
        self.first.is_empty()
    }

    pub(crate) fn add(&mut self, warnings: &[Warning]) {
        let first = warnings
            .iter()
            .filter(|warning| self.counts.add(warning.kind(), 1));
        self.first.extend(first.cloned());
    }
}

/// Standard error, through a buffer. When dropped, it says how many warnings it has not shown.
///
/// Failing to write there is no reason to stop, so nothing here gives an error.
pub(crate) struct Warnings {
    out: BufWriter<Box<dyn Write + Send>>,
    counts: Counts,
}

impl Warnings {
    pub(crate) fn new() -> Self {
        Self::to(io::stderr())
    }

    pub(crate) fn to(out: impl Write + Send + 'static) -> Self {
        Self {
            out: BufWriter::new(Box::new(out)),
            counts: Counts::default(),
        }
    }

    /// Shows or counts the warnings of a game in `file`.
    pub(crate) fn add(&mut self, file: &str, warnings: &[Warning]) {
        self.add_after(file, 0, warnings);
    }

    /// The same for a batch that has `games_before` it, followed by its remarks.
    pub(super) fn add_notes(&mut self, games_before: u64, notes: &Notes) {
        self.add_after(&notes.file, games_before, &notes.warnings.first);
        for (kind, more) in notes.warnings.counts.unshown() {
            self.counts.add(kind, more);
        }
        _ = notes.remarks.print(games_before, &mut self.out);
        self.flush();
    }

    fn add_after(&mut self, file: &str, games_before: u64, warnings: &[Warning]) {
        for warning in warnings {
            if self.counts.add(warning.kind(), 1) {
                let place = warning.place();
                self.line(format_args!(
                    "{file}:{}:{}: warning: game {}: {}",
                    place.line(),
                    place.column(),
                    games_before + place.game(),
                    warning.message()
                ));
            }
        }
    }

    /// Writes a line that is always shown, such as an error, in its turn among the warnings.
    pub(crate) fn line(&mut self, text: impl Display) {
        _ = writeln!(self.out, "{}", safe(text));
    }

    /// Shows what is in the buffer now.
    pub(crate) fn flush(&mut self) {
        _ = self.out.flush();
    }
}

impl Drop for Warnings {
    fn drop(&mut self) {
        for (kind, more) in std::mem::take(&mut self.counts).unshown() {
            let kind = match kind {
                WarningKind::MoveNumber { .. } => &"a wrong move number" as &dyn Display,
                WarningKind::WrongSide { .. } => &"dots for the side that is not to move",
                WarningKind::DroppedVariation { .. } => &"a fault in a variation",
                kind => kind,
            };
            self.line(format_args!("warning: {more} more of this kind: {kind}"));
        }
    }
}
