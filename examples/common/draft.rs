use std::{
    fmt::{self, Write as _},
    io::{self, Write},
};

use skaki::pgn::Place;

/// Text with gaps for game numbers, which are known only once the earlier batches have been counted.
#[derive(Default)]
pub(crate) struct Draft {
    text: String,
    /// Each gap's offset, and its game's number within the batch.
    gaps: Vec<(usize, u64)>,
}

impl Draft {
    pub(crate) fn add(&mut self, text: fmt::Arguments<'_>) -> &mut Self {
        self.text.write_fmt(text).expect("a string takes any text");
        self
    }

    pub(crate) fn game(&mut self, number: u64) -> &mut Self {
        self.text.push_str("game ");
        self.gaps.push((self.text.len(), number));
        self
    }

    /// Starts a line with `FILE:LINE:COLUMN: LABEL: game N: `, which editors can jump to.
    pub(crate) fn at(&mut self, file: &str, place: &Place, label: &str) -> &mut Self {
        let (line, column) = (place.line(), place.column());
        self.add(format_args!("{file}:{line}:{column}: {label}: "))
            .game(place.game())
            .add(format_args!(": "))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn print(&self, games_before: u64, out: &mut impl Write) -> io::Result<()> {
        let mut from = 0;
        for &(gap, number) in &self.gaps {
            write!(out, "{}{}", &self.text[from..gap], games_before + number)?;
            from = gap;
        }
        out.write_all(&self.text.as_bytes()[from..])
    }
}
