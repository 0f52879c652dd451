use std::{
    fmt::{self, Write as _},
    io::{self, Write},
};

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
