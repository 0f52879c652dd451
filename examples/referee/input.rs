//! Cuts a file into pieces at sync points as it arrives, holding only a little of it at a time.

use std::{
    fs::File,
    io::{self, Read},
    mem,
    path::Path,
};

use skaki::pgn::{self, Feed, Origin};

use crate::review::{Review, Reviewer};

/// The least size of a piece, and how much more is read in search of its end.
const PIECE: usize = 128 << 10;
const SEARCH: usize = 16 << 10;
/// Input with no sync point for this long is read by one thread, until there is one again.
const LONGEST_PIECE: usize = 4 * PIECE;

pub(crate) enum Job {
    Piece(Origin, Vec<u8>),
    Reviewed(Review),
}

pub(crate) struct Input {
    name: String,
    source: Box<dyn Read + Send>,
    size: Option<u64>,
    /// What has been read but not given out, and where it starts.
    buffer: Vec<u8>,
    origin: Origin,
    /// The reader of a long stretch with no sync point.
    stretch: Option<Feed>,
    turns: usize,
    is_exhausted: bool,
}

pub(crate) fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "<stdin>".into()
    } else {
        path.display().to_string()
    }
}

fn naming(name: &str, error: &io::Error) -> io::Error {
    io::Error::other(format!("{name}: {error}"))
}

impl Input {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let name = name(path);
        let (source, size): (Box<dyn Read + Send>, _) = if path == Path::new("-") {
            (Box::new(io::stdin()), None)
        } else {
            let file = File::open(path).map_err(|error| naming(&name, &error))?;
            let size = file
                .metadata()
                .ok()
                .filter(|data| data.is_file())
                .map(|data| data.len());
            (Box::new(file), size)
        };
        let (buffer, origin) = Default::default();
        Ok(Self {
            name,
            source,
            size,
            buffer,
            origin,
            stretch: None,
            turns: 0,
            is_exhausted: false,
        })
    }

    /// The size in bytes, unless this is a pipe.
    pub(crate) fn size(&self) -> Option<u64> {
        self.size
    }

    /// The next job, with its place in the order of printing.
    pub(crate) fn next(&mut self, reviewer: &Reviewer) -> Option<(usize, io::Result<Job>)> {
        if self.is_exhausted {
            return None;
        }
        let job = match self.stretch.take() {
            Some(feed) => self.continue_stretch(feed, reviewer),
            None => self.next_piece(reviewer),
        };
        self.is_exhausted |= job.is_err();
        self.turns += 1;
        Some((self.turns - 1, job))
    }

    fn next_piece(&mut self, reviewer: &Reviewer) -> io::Result<Job> {
        for len in (PIECE + SEARCH..LONGEST_PIECE).step_by(PIECE) {
            self.fill(len)?;
            let end = if self.is_exhausted {
                Some(self.buffer.len())
            } else {
                pgn::next_sync_point(&self.buffer, PIECE)
            };
            if let Some(end) = end {
                return Ok(Job::Piece(self.origin, self.take(end)));
            }
        }
        self.continue_stretch(
            reviewer.reader.clone().starting_at(self.origin).feed(),
            reviewer,
        )
    }

    fn continue_stretch(&mut self, mut feed: Feed, reviewer: &Reviewer) -> io::Result<Job> {
        self.fill(PIECE)?;
        let end = if self.is_exhausted {
            Some(self.buffer.len())
        } else {
            pgn::next_sync_point(&self.buffer, 0)
        };
        // The start of a `\r\n` or `\r\r\n` waits for the rest, so that the line is counted once.
        let returns = self
            .buffer
            .iter()
            .rev()
            .take(2)
            .take_while(|&&byte| byte == b'\r')
            .count();
        let chunk = self.take(end.unwrap_or(self.buffer.len() - returns));
        let mut review = Review::of_bytes(chunk.len());
        reviewer.games(feed.push(&chunk), &mut review);
        match end {
            Some(_) => reviewer.games(feed.finish(), &mut review),
            None => self.stretch = Some(feed),
        }
        Ok(Job::Reviewed(review))
    }

    fn fill(&mut self, len: usize) -> io::Result<()> {
        let wanted = len.saturating_sub(self.buffer.len());
        self.buffer.reserve_exact(wanted);
        let read = self
            .source
            .by_ref()
            .take(wanted as u64)
            .read_to_end(&mut self.buffer);
        self.is_exhausted = read.map_err(|error| naming(&self.name, &error))? < wanted;
        Ok(())
    }

    fn take(&mut self, len: usize) -> Vec<u8> {
        let rest = self.buffer.split_off(len);
        self.origin = self.origin.after(&self.buffer);
        mem::replace(&mut self.buffer, rest)
    }
}
