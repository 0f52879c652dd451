//! One file, and the values that it stores. These are not yet answers: `probe` makes them so.
//!
//! A file has one part, or with pawns one for each file of the leading pawn, from a to d. A part of a
//! WDL file has a stream for each side to move, unless the sides have the same pieces. A part of a DTZ
//! file has one stream, for whichever side compresses better.

mod blocks;
mod cursor;
mod header;
mod huffman;
pub(super) mod index;
mod numbering;
mod stream;
mod symbols;

use self::{header::Header, index::View, stream::Stream};
use super::{
    dtz::Distance,
    error::{Damage, ProbeError, TableError},
    material::{Material, TableName},
    source::Source,
    wdl::Wdl,
};
use crate::{Board, Color};

#[derive(Clone)]
pub(super) struct Table<S> {
    pub(super) source: S,
    header: Header,
}

impl<S: Source> Table<S> {
    pub(super) fn open(source: S) -> Result<Self, TableError<S::Error>> {
        Header::read(&source).map(|header| Self { source, header })
    }

    pub(super) fn name(&self) -> TableName {
        TableName::new(self.header.material, self.header.metric)
    }

    /// The stream for `board`, whose `material` is the table's in one of the two colourings.
    #[inline]
    pub(super) fn stream(&self, board: &Board, material: Material) -> (&Stream, View) {
        let header = &self.header;
        let swaps_colors = (material != header.material)
            | (material.is_symmetric() & (board.turn() == Color::Black));
        let view = View::new(board, swaps_colors, header.leader);
        let side = view.turn.index() & (header.sides - 1);
        (&header.streams[view.part * header.sides + side], view)
    }

    /// What a WDL table stores for `board`.
    pub(super) fn wdl(
        &self,
        board: &Board,
        material: Material,
    ) -> Result<Wdl, ProbeError<S::Error>> {
        let (stream, view) = self.stream(board, material);
        let (raw, offset) = self.raw_value(stream, board, view)?;
        let wdl = Wdl::ALL.get(usize::from(raw));
        wdl.copied()
            .ok_or_else(|| Damage::Value.at(offset).in_table(self.name()))
    }

    /// What a DTZ table stores for `board`, whose result is `wdl`. `None` if it has only the other side to move.
    pub(super) fn distance(
        &self,
        board: &Board,
        material: Material,
        wdl: Wdl,
    ) -> Result<Option<Distance>, ProbeError<S::Error>> {
        let (stream, view) = self.stream(board, material);
        if view.turn != stream.turn() && !material.is_symmetric() {
            return Ok(None);
        }
        let (raw, offset) = self.raw_value(stream, board, view)?;
        let distance = stream.distance(raw, wdl);
        distance
            .map(Some)
            .map_err(|damage| damage.at(offset).in_table(self.name()))
    }

    /// The error for a `board` whose value no move bears out. It points at the block that holds that value.
    #[cold]
    pub(super) fn contradiction(&self, board: &Board, material: Material) -> ProbeError<S::Error> {
        let (stream, view) = self.stream(board, material);
        match self.raw_value(stream, board, view) {
            Ok((_, offset)) => Damage::Contradiction.at(offset).in_table(self.name()),
            Err(error) => error,
        }
    }

    #[inline]
    fn raw_value(
        &self,
        stream: &Stream,
        board: &Board,
        view: View,
    ) -> Result<(u16, u64), ProbeError<S::Error>> {
        stream
            .raw_value(&self.source, |indexer| indexer.index(board, view))
            .map_err(|error| error.in_table(self.name()))
    }
}
