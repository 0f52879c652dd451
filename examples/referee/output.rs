//! Prints the batches' reviews in file order, under a progress bar.

use std::{
    collections::BTreeMap,
    io,
    ops::{AddAssign, ControlFlow},
    sync::{Condvar, Mutex},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::review::Review;

/// Work that takes less than this shows no progress bar.
const SHORT_WORK: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    pub(crate) games: u64,
    /// Of the main lines of the games without an error.
    pub(crate) plies: u64,
    pub(crate) errors: u64,
    pub(crate) findings: u64,
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.plies += other.plies;
        self.errors += other.errors;
        self.findings += other.findings;
    }
}

pub(crate) struct Output {
    queue: Mutex<Queue>,
    turn_passed: Condvar,
    /// How far a thread may run ahead of the printing, which bounds the memory.
    lead: usize,
}

struct Queue {
    turn: usize,
    waiting: BTreeMap<usize, io::Result<Review>>,
    totals: io::Result<Totals>,
    bar: ProgressBar,
}

impl Output {
    pub(crate) fn new(size: Option<u64>, threads: usize) -> Self {
        let template = match size {
            Some(_) => "{wide_bar} {bytes}/{total_bytes}, {eta} left",
            None => "{spinner} {bytes} at {bytes_per_sec}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar =
            ProgressBar::with_draw_target(size, ProgressDrawTarget::hidden()).with_style(style);
        let queue = Queue {
            turn: 0,
            waiting: BTreeMap::new(),
            totals: Ok(Totals::default()),
            bar,
        };
        Self {
            queue: Mutex::new(queue),
            turn_passed: Condvar::new(),
            lead: threads.saturating_mul(8),
        }
    }

    /// Prints whatever is now in order. Breaks once reading or printing has failed.
    pub(crate) fn hand_in(&self, turn: usize, review: io::Result<Review>) -> ControlFlow<()> {
        let mut queue = self.queue.lock().expect("no thread panics");
        queue.waiting.insert(turn, review);
        queue.print_ready();
        self.turn_passed.notify_all();
        let is_far_ahead =
            |queue: &mut Queue| queue.totals.is_ok() && turn.saturating_sub(queue.turn) > self.lead;
        let queue = self
            .turn_passed
            .wait_while(queue, is_far_ahead)
            .expect("no thread panics");
        if queue.totals.is_ok() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    pub(crate) fn finish(self) -> io::Result<Totals> {
        let queue = self.queue.into_inner().expect("no thread panics");
        queue.bar.finish_and_clear();
        queue.totals
    }
}

impl Queue {
    fn print_ready(&mut self) {
        while let Ok(totals) = self.totals
            && let Some(review) = self.waiting.remove(&self.turn)
        {
            self.turn += 1;
            self.totals = review.and_then(|review| self.print(&review, totals));
        }
    }

    fn print(&self, review: &Review, mut totals: Totals) -> io::Result<Totals> {
        if !review.warnings.is_empty() || !review.report.is_empty() {
            self.bar.suspend(|| {
                // Losing the warnings is no reason to stop.
                _ = review.warnings.print(totals.games, &mut io::stderr());
                review.report.print(totals.games, &mut io::stdout())
            })?;
        }
        if self.bar.is_hidden() && self.bar.elapsed() > SHORT_WORK {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_position(review.end);
        totals += review.totals;
        Ok(totals)
    }
}
