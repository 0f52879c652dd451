//! Reads PGN files in batches on many threads, and prints the results in file order under a progress bar.

use std::{
    collections::BTreeMap,
    fmt::Display,
    io::{self, Read, Write},
    num::NonZeroUsize,
    path::PathBuf,
    sync::{Condvar, Mutex},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use skaki::pgn::{Batch, Reader};

use super::{Draft, Input, Status, Tally, Warnings};

const BATCH_BYTES: usize = 128 << 10;
/// How many batches a thread may run ahead of the printing, which bounds the memory.
const LEAD: usize = 8;
/// Work that takes less than this shows no progress bar.
const SHORT_WORK: Duration = Duration::from_millis(700);

#[derive(clap::Args)]
pub(crate) struct Files {
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// PGN files, plain or packed by gzip or zstd; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

/// What every program has to say about a batch. Games are numbered within the batch.
#[derive(Default)]
pub(crate) struct Notes {
    /// The file's name, safe to print.
    pub(crate) file: String,
    /// How many games the batch holds.
    pub(crate) games: u64,
    /// For standard output.
    pub(crate) report: Draft,
    /// For standard error, like the warnings, but never left out.
    pub(crate) remarks: Draft,
    pub(crate) warnings: Tally,
}

impl Files {
    /// Runs `work` on each batch, on any thread, and `gather` on its results, in file order. What `gather` adds
    /// to its buffer goes to standard output.
    ///
    /// A file that cannot be read to its end is reported, and gives [`Status::Unreadable`] once the others are read.
    /// An error is one of writing. The threads print for themselves, so standard output must not be locked.
    pub(crate) fn read<T: Send>(
        &self,
        reader: &Reader,
        work: impl Fn(&Batch<'_>, &mut Notes) -> T + Sync,
        gather: impl FnMut(T, &mut Vec<u8>) + Send,
    ) -> io::Result<Status> {
        let inputs = self.files.iter().map(|path| Input::open(path));
        let (mut out, mut warnings) = (io::stdout(), Warnings::new());
        self.read_inputs(inputs, reader, work, gather, &mut out, &mut warnings)
    }

    /// [`read`](Self::read), with other sources and sinks.
    pub(crate) fn read_inputs<T: Send>(
        &self,
        inputs: impl IntoIterator<Item = io::Result<Input>>,
        reader: &Reader,
        work: impl Fn(&Batch<'_>, &mut Notes) -> T + Sync,
        mut gather: impl FnMut(T, &mut Vec<u8>) + Send,
        out: &mut (dyn Write + Send),
        warnings: &mut Warnings,
    ) -> io::Result<Status> {
        let threads = self
            .threads
            .or_else(|| thread::available_parallelism().ok());
        let threads = threads.map_or(1, NonZeroUsize::get);
        let mut status = Status::Fine;
        let mut unreadable = |error: &dyn Display, warnings: &mut Warnings| {
            warnings.line(format_args!("error: {error}"));
            warnings.flush();
            status = Status::Unreadable;
        };
        for input in inputs {
            let mut input = match input {
                Ok(input) => input,
                Err(error) => {
                    unreadable(&error, warnings);
                    continue;
                }
            };
            let (file, bar, mut failure) = (input.name.clone(), progress_bar(input.size), None);
            let batches = reader.split_from(|buffer| input.read(buffer), BATCH_BYTES);
            let batches =
                batches.map_while(|batch| batch.map_err(|error| failure = Some(error)).ok());
            let work = |batch: Batch<'_>| {
                let mut notes = Notes {
                    file: file.clone(),
                    ..Notes::default()
                };
                (work(&batch, &mut notes), notes, batch.span().end)
            };
            let (mut games, mut text) = (0, Vec::new());
            let printed = map_in_order(batches, threads, work, |(part, notes, end)| {
                text.clear();
                notes.report.print(games, &mut text)?;
                gather(part, &mut text);
                if !(text.is_empty() && notes.warnings.is_empty() && notes.remarks.is_empty()) {
                    bar.suspend(|| {
                        warnings.add_notes(games, &notes);
                        out.write_all(&text)
                    })?;
                }
                games += notes.games;
                if bar.is_hidden() && bar.elapsed() > SHORT_WORK {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.set_position(end);
                Ok(())
            });
            bar.finish_and_clear();
            printed?;
            if let Some(error) = failure {
                unreadable(&error, warnings);
            }
        }
        Ok(status)
    }
}

fn progress_bar(size: Option<u64>) -> ProgressBar {
    let template = match size {
        Some(_) => "{wide_bar} {bytes}/{total_bytes}, {eta} left",
        None => "{spinner} {bytes} at {bytes_per_sec}",
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::with_draw_target(size, ProgressDrawTarget::hidden()).with_style(style)
}

/// Results that wait for their turn.
struct Queue<T, F> {
    turn: usize,
    waiting: BTreeMap<usize, T>,
    print: F,
    printed: io::Result<()>,
}

/// Each thread takes the next item, works on it, and prints whatever is then in order. So all of them share
/// the unpacking, and none stands idle. It stops at the first error of `print`.
fn map_in_order<I, T: Send>(
    items: impl Iterator<Item = I> + Send,
    threads: usize,
    work: impl Fn(I) -> T + Sync,
    print: impl FnMut(T) -> io::Result<()> + Send,
) -> io::Result<()> {
    const SOUND: &str = "no thread panics";
    let items = Mutex::new(items.fuse().enumerate());
    let queue = Mutex::new(Queue {
        turn: 0,
        waiting: BTreeMap::new(),
        print,
        printed: Ok(()),
    });
    let (turn_passed, lead) = (Condvar::new(), threads.saturating_mul(LEAD));
    let run = || {
        loop {
            let Some((turn, item)) = items.lock().expect(SOUND).next() else {
                return;
            };
            let result = work(item);
            let mut guard = queue.lock().expect(SOUND);
            let queue = &mut *guard;
            queue.waiting.insert(turn, result);
            while queue.printed.is_ok()
                && let Some(result) = queue.waiting.remove(&queue.turn)
            {
                queue.turn += 1;
                queue.printed = (queue.print)(result);
            }
            turn_passed.notify_all();
            let queue = turn_passed.wait_while(guard, |queue| {
                queue.printed.is_ok() && turn.saturating_sub(queue.turn) > lead
            });
            if queue.expect(SOUND).printed.is_err() {
                return;
            }
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        (1..threads).try_for_each(|_| {
            thread::Builder::new()
                .spawn_scoped(scope, run)
                .ok()
                .map(drop)
        });
        run();
    });
    queue.into_inner().expect(SOUND).printed
}
