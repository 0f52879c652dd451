//! Solves the endings of three pieces by retrograde analysis, and writes their tables.

use std::sync::LazyLock;

use skaki::{
    Board, Color, PieceKind,
    syzygy::{Metric, Source, Tablebase},
};

use crate::syzygy::{
    encode::{self, BLACK_TO_MOVE, Coding, IN_PLIES, MAPPED, Stream, WIDE_MAPS},
    naive_index::Layout,
    support::setup,
};

pub(crate) static ENDINGS: LazyLock<Vec<Ending>> = LazyLock::new(|| {
    let mut endings = Vec::new();
    for (list, lead_slot) in [("KQk", 0), ("kRK", 0), ("PKk", 1)] {
        endings.push(Ending::solve(Layout::new(list, lead_slot, None), &endings));
    }
    endings
});

/// The WDL and DTZ files of KQvK, KRvK and KPvK in turn, then the WDL files of KBvK and KNvK.
pub(crate) static FILES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let dtz_flags: [&[u8]; 3] = [
        &[MAPPED],
        &[BLACK_TO_MOVE | IN_PLIES | MAPPED | WIDE_MAPS],
        &[
            MAPPED,
            BLACK_TO_MOVE,
            IN_PLIES | MAPPED | WIDE_MAPS,
            BLACK_TO_MOVE | IN_PLIES,
        ],
    ];
    let solved = ENDINGS
        .iter()
        .zip(dtz_flags)
        .flat_map(|(ending, flags)| [ending.wdl_file(), ending.dtz_file(flags)]);
    let drawn = ["KBk", "NkK"].map(|list| {
        encode::file(
            Metric::Wdl,
            &vec![Stream::constant(&Layout::new(list, 0, None), 0, 2); 2],
        )
    });
    solved.chain(drawn).collect()
});

pub(crate) fn tablebase<S: Source<Error: std::fmt::Debug>>(
    source: impl Fn(&'static [u8]) -> S,
) -> Tablebase<S> {
    let mut tables = Tablebase::new();
    for file in FILES.iter() {
        tables.add(source(file)).unwrap();
    }
    tables
}

#[derive(Clone, Copy)]
pub(crate) struct Solved {
    pub(crate) board: Board,
    /// For the side to move: 1 for a win, 0 or -1.
    pub(crate) sign: i32,
    /// To a zeroing move or mate; 0 when mated.
    pub(crate) plies: u16,
    /// A zeroing move is best, so that a table need not have the value.
    zeroes: bool,
}

pub(crate) struct Ending {
    layout: Layout,
    /// The positions in each stream.
    size: usize,
    /// By part, side to move and index.
    pub(crate) positions: Vec<Option<Solved>>,
}

/// The solution of `board`, in which White has the third piece. `None` with bare kings or a minor piece.
pub(crate) fn solution<'a>(
    endings: impl IntoIterator<Item = &'a Ending>,
    board: &Board,
) -> Option<Solved> {
    let mut endings = endings.into_iter();
    let ending = endings.find(|ending| {
        ending
            .layout
            .pieces
            .iter()
            .all(|piece| !board.by_kind(piece.kind()).is_empty())
    })?;
    ending.positions[ending.cell(board)]
}

impl Ending {
    fn cell(&self, board: &Board) -> usize {
        let (part, index) = self.layout.place(board);
        (2 * part + board.turn().index()) * self.size + index as usize
    }

    fn solve(layout: Layout, known: &[Self]) -> Self {
        let size = layout.size(0) as usize;
        // A pawn never goes back, so the ranks can be solved one by one from the seventh.
        let (parts, stages) = if layout.has_pawns() {
            (
                4,
                (1..7)
                    .rev()
                    .map(|rank| Vec::from_iter(8 * rank..8 * rank + 4))
                    .collect(),
            )
        } else {
            (1, vec![vec![0, 1, 2, 3, 9, 10, 11, 18, 19, 27]])
        };
        let positions = vec![None; 2 * parts * size];
        let mut ending = Self {
            layout,
            size,
            positions,
        };
        for first_squares in stages {
            let placements = first_squares
                .iter()
                .flat_map(|&first| (0..64 * 64).map(move |rest| [first, rest / 64, rest % 64]));
            let mut open = Vec::new();
            for mut setup in Vec::from_iter(
                placements.filter_map(|squares| setup(&ending.layout.pieces, &squares)),
            ) {
                for turn in Color::ALL {
                    setup.set_turn(turn);
                    open.extend(
                        Board::try_from(setup)
                            .ok()
                            .and_then(|board| ending.start(board, known)),
                    );
                }
            }
            ending.finish(open);
        }
        ending
    }

    /// Enters what the zeroing moves show. If the others decide, gives its cell and those that they lead to.
    fn start(&mut self, board: Board, known: &[Self]) -> Option<(usize, Vec<usize>)> {
        let (mut by_zeroing, mut children) = (None, Vec::new());
        for mv in board.legal_moves() {
            let mut child = board;
            child.play_unchecked(mv);
            if mv.piece_kind() == PieceKind::Pawn || board.is_capture(mv) {
                let solved = solution(known.iter().chain([&*self]), &child);
                by_zeroing = by_zeroing.max(Some(solved.map_or(0, |child| -child.sign)));
            } else {
                children.push(self.cell(&child));
            }
        }
        let (sign, plies) = match by_zeroing {
            Some(1) => (1, 1),
            _ if board.is_checkmate() => (-1, 0),
            _ => (0, 0),
        };
        let (cell, zeroes) = (self.cell(&board), by_zeroing == Some(sign));
        self.positions[cell] = Some(Solved {
            board,
            sign,
            plies,
            zeroes,
        });
        // The bare king draws by any capture.
        let is_open =
            sign == 0 && !children.is_empty() && !(zeroes && board.turn() == Color::Black);
        is_open.then_some((cell, children))
    }

    /// White wins if a move leads to a loss, and Black loses if all do, a ply further in each round.
    fn finish(&mut self, mut open: Vec<(usize, Vec<usize>)>) {
        for plies in 1.. {
            let before = open.len();
            open.retain(|(cell, children)| {
                let is_decided = |&child: &usize| matches!(&self.positions[child], Some(child) if child.sign != 0 && child.plies < plies);
                let sign = match cell / self.size % 2 {
                    0 if children.iter().any(is_decided) => 1,
                    1 if children.iter().all(is_decided) => -1,
                    _ => return true,
                };
                let solved = self.positions[*cell].as_mut().unwrap();
                (solved.sign, solved.plies, solved.zeroes) = (sign, plies, false);
                false
            });
            if open.len() == before && plies > 1 {
                break;
            }
        }
    }

    /// Where a capture is best, this stores the worst value that the format allows.
    fn wdl_file(&self) -> Vec<u8> {
        let stream = |positions: &[Option<Solved>]| {
            let value = |solved: &Solved| match solved.board.turn() {
                Color::Black if solved.zeroes => 0,
                _ => (2 + 2 * solved.sign) as u16,
            };
            Stream::compressed(
                &self.layout,
                0,
                &filled(positions.iter().map(|solved| solved.as_ref().map(value))),
                Coding::USUAL,
            )
        };
        encode::file(
            Metric::Wdl,
            &Vec::from_iter(self.positions.chunks(self.size).map(stream)),
        )
    }

    fn dtz_file(&self, flags: &[u8]) -> Vec<u8> {
        let stream = |(part, &flags): (usize, &u8)| {
            let side = usize::from(flags & BLACK_TO_MOVE);
            let positions = &self.positions[(2 * part + side) * self.size..][..self.size];
            // The map counts down, so that a prober that ignored it would be wrong.
            let map = Vec::from_iter((0..40).rev());
            let value = |solved: Solved| {
                let extra =
                    solved.plies.saturating_sub(1) / if flags & IN_PLIES == 0 { 2 } else { 1 };
                if flags & MAPPED == 0 {
                    extra
                } else {
                    map[usize::from(extra)]
                }
            };
            let stored = positions
                .iter()
                .map(|solved| solved.filter(|solved| solved.sign != 0 && !solved.zeroes));
            let mut stream = Stream::compressed(
                &self.layout,
                flags,
                &filled(stored.map(|solved| solved.map(value))),
                Coding::USUAL,
            );
            stream.maps[side] = map;
            stream
        };
        encode::file(
            Metric::Dtz,
            &Vec::from_iter(flags.iter().enumerate().map(stream)),
        )
    }
}

/// A value that does not matter repeats the one before it.
fn filled(values: impl Iterator<Item = Option<u16>>) -> Vec<u16> {
    let mut last = 0;
    let fill = |value: Option<u16>| {
        last = value.unwrap_or(last);
        last
    };
    values.map(fill).collect()
}
