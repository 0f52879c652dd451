//! Stands in for `endgames.rs` without the feature `syzygy`.

use std::io;

use skaki::{Board, Move};

use crate::gui::Gui;

#[derive(Default)]
pub(crate) struct Endgames {}

impl Endgames {
    pub(crate) fn open(_: &str, gui: &mut Gui<'_>) -> io::Result<Self> {
        gui.complain("SyzygyPath needs the feature syzygy: build the engine with --all-features")?;
        Ok(Self {})
    }

    pub(crate) fn score(&self, _: &Board, _: i32) -> Option<i32> {
        None
    }

    pub(crate) fn keep_best(
        &self,
        _: &Board,
        _: &mut [Move],
        _: &mut Gui<'_>,
    ) -> io::Result<Option<i32>> {
        Ok(None)
    }
}
