//! Reading a file's header, and finding from it where everything else lies.

use alloc::vec::Vec;

use super::{
    cursor::Cursor,
    index::{Indexer, Slots},
    stream::Stream,
};
use crate::{
    Color, Piece, PieceKind,
    syzygy::{
        error::{Damage, TableError},
        material::{MAX_PIECES, Material, Metric},
        source::Source,
    },
};

const WDL_MAGIC: [u8; 4] = [0x71, 0xe8, 0x23, 0x5d];
const DTZ_MAGIC: [u8; 4] = [0xd7, 0x66, 0x0c, 0xa5];
/// The offset of the byte that has the number of pieces and these two flags.
const SHAPE: u64 = 4;
const IS_ASYMMETRIC: u8 = 1;
const HAS_PAWNS: u8 = 2;
/// Added to the code of a piece's kind, which runs from 1 for a pawn to 6 for a king.
const BLACK: u8 = 8;
const PAWN: u8 = 1;
const CHECKSUM_ALIGNMENT: u64 = 64;
const CHECKSUM_BYTES: u64 = 16;

#[derive(Clone)]
pub(super) struct Header {
    pub(super) metric: Metric,
    /// In the file's own colours.
    pub(super) material: Material,
    /// The colour of the leading pawns, if there are pawns.
    pub(super) leader: Option<Color>,
    /// The streams in each part.
    pub(super) sides: usize,
    pub(super) streams: Vec<Stream>,
}

impl Header {
    pub(super) fn read<S: Source>(source: &S) -> Result<Self, TableError<S::Error>> {
        let cursor = &mut Cursor::new(source);
        let metric = match cursor.array()? {
            WDL_MAGIC => Metric::Wdl,
            DTZ_MAGIC => Metric::Dtz,
            _ => return Err(Damage::Magic.at(0)),
        };
        let (mut header, indexers) = Self::read_descriptors(cursor, metric)?;
        cursor.align(2)?;
        header.streams.reserve_exact(indexers.len());
        for indexer in indexers {
            header.streams.push(Stream::read(cursor, indexer, metric)?);
        }
        if metric == Metric::Dtz {
            for stream in &mut header.streams {
                stream.read_maps(cursor)?;
            }
            cursor.align(2)?;
        }
        place_sections(cursor, &mut header.streams)?;
        Ok(header)
    }

    /// Reads each part's lists of pieces. A byte has the first stream's entry in its low half, and the
    /// second's in its high half.
    fn read_descriptors<S: Source>(
        cursor: &mut Cursor<'_, S>,
        metric: Metric,
    ) -> Result<(Self, Vec<Indexer>), TableError<S::Error>> {
        let [shape] = cursor.array()?;
        let count = usize::from(shape >> 4);
        if !(3..=MAX_PIECES).contains(&count) {
            return Err(Damage::Pieces.at(SHAPE));
        }
        let (is_asymmetric, has_pawns) = (shape & IS_ASYMMETRIC != 0, shape & HAS_PAWNS != 0);
        let parts = if has_pawns { 4 } else { 1 };
        let sides = if is_asymmetric && metric == Metric::Wdl {
            2
        } else {
            1
        };

        // The pawns of a second colour have a slot byte of their own. Only the list tells whether they exist.
        let start = cursor.offset();
        let mut bytes = cursor.bytes(1 + count)?;
        let has_code = |code| bytes[2..].iter().any(|byte| byte & 15 == code);
        let slot_bytes = 1 + usize::from(has_pawns && has_code(PAWN) && has_code(BLACK + PAWN));
        let length = slot_bytes + count;
        bytes.extend(cursor.bytes(parts * length - bytes.len())?);

        let (mut indexers, mut agreed) = (Vec::new(), None);
        for (part, descriptor) in bytes.chunks(length).enumerate() {
            let invalid = || Damage::Pieces.at(start + (part * length) as u64);
            for side in 0..sides {
                let entry = |byte: &u8| byte >> (4 * side) & 15;
                let slots = Slots {
                    lead: entry(&descriptor[0]).into(),
                    pawns: (slot_bytes == 2).then(|| entry(&descriptor[1]).into()),
                };
                let list: Option<Vec<Piece>> = descriptor[slot_bytes..]
                    .iter()
                    .map(entry)
                    .map(piece)
                    .collect();
                let list = list.ok_or_else(invalid)?;
                indexers.push(Indexer::new(&list, slots, part).ok_or_else(invalid)?);

                let leader = (list[0].kind() == PieceKind::Pawn).then_some(list[0].color());
                let pieces = (Material::from_pieces(list.into_iter()), leader);
                if *agreed.get_or_insert(pieces) != pieces {
                    return Err(invalid());
                }
            }
        }
        let (material, leader) = agreed
            .filter(|(material, leader)| {
                material.is_symmetric() != is_asymmetric && leader.is_some() == has_pawns
            })
            .ok_or_else(|| Damage::Pieces.at(SHAPE))?;
        let header = Self {
            metric,
            material,
            leader,
            sides,
            streams: Vec::new(),
        };
        Ok((header, indexers))
    }
}

fn piece(code: u8) -> Option<Piece> {
    let kind = PieceKind::ALL.get(usize::from((code % BLACK).checked_sub(PAWN)?))?;
    Some(Piece::new(Color::ALL[usize::from(code / BLACK)], *kind))
}

/// Finds where the streams' sections lie, without reading them, and checks that they fill the file.
fn place_sections<S: Source>(
    cursor: &mut Cursor<'_, S>,
    streams: &mut [Stream],
) -> Result<(), TableError<S::Error>> {
    let mut compressed: Vec<_> = streams
        .iter_mut()
        .filter_map(|stream| Some((stream.blocks.as_mut()?, stream.indexer.size())))
        .collect();
    for (blocks, values) in &mut compressed {
        blocks.place_sparse_index(cursor, *values)?;
    }
    for (blocks, _) in &mut compressed {
        blocks.place_lengths(cursor)?;
    }
    for (blocks, _) in &mut compressed {
        blocks.place_data(cursor)?;
    }
    cursor.align(CHECKSUM_ALIGNMENT)?;
    cursor.skip(CHECKSUM_BYTES)?;
    if cursor.is_at_end() {
        Ok(())
    } else {
        Err(Damage::TrailingBytes.at(cursor.offset()))
    }
}
