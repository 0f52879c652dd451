//! Prints the batches' reviews in file order, under a progress bar.

use std::{
    collections::BTreeMap,
    io,
    ops::ControlFlow,
    sync::{Condvar, Mutex},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::{
    common::{Input, Warnings},
    review::Review,
    totals::Totals,
};

/// Work that takes less than this shows no progress bar.
const SHORT_WORK: Duration = Duration::from_millis(700);

pub(crate) struct Output<'a> {
    queue: Mutex<Queue<'a>>,
    turn_passed: Condvar,
    /// How far a thread may run ahead of the printing, which bounds the memory.
    lead: usize,
}

struct Queue<'a> {
    file: String,
    warnings: &'a mut Warnings,
    turn: usize,
    waiting: BTreeMap<usize, io::Result<Review>>,
    totals: io::Result<Totals>,
    bar: ProgressBar,
}

impl<'a> Output<'a> {
    pub(crate) fn new(input: &Input, warnings: &'a mut Warnings, threads: usize) -> Self {
        let size = input.size;
        let template = match size {
            Some(_) => "{wide_bar} {bytes}/{total_bytes}, {eta} left",
            None => "{spinner} {bytes} at {bytes_per_sec}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar =
            ProgressBar::with_draw_target(size, ProgressDrawTarget::hidden()).with_style(style);
        let queue = Queue {
            file: input.name.clone(),
            warnings,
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

impl Queue<'_> {
    fn print_ready(&mut self) {
        while let Ok(totals) = self.totals
            && let Some(review) = self.waiting.remove(&self.turn)
        {
            self.turn += 1;
            self.totals = review.and_then(|review| self.print(&review, totals));
        }
    }

    fn print(&mut self, review: &Review, mut totals: Totals) -> io::Result<Totals> {
        if !(review.warnings.is_empty() && review.remarks.is_empty() && review.report.is_empty()) {
            self.bar.suspend(|| {
                self.warnings
                    .add_tally(&self.file, totals.games, &review.warnings);
                self.warnings.flush();
                // Losing the remarks is no reason to stop.
                _ = review.remarks.print(totals.games, &mut io::stderr());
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
