//! The same tables, opened by each library.

use std::fs::{self, File};

use memmap2::Mmap;
use pyrrhic_rs::{EngineAdapter, TableBases, WdlProbeResult};
use shakmaty::{CastlingMode, Chess, FromSetup};
use skaki::{Bitboard, Board, Color, Piece, PieceKind, Square, attacks, syzygy::Tablebase};

use crate::support::pieces_of;

pub struct Libraries {
    pub skaki: Tablebase<Mmap>,
    pub shakmaty: shakmaty_syzygy::Tablebase<Chess>,
    pyrrhic: TableBases<Attacks>,
}

impl Libraries {
    pub fn open() -> Self {
        let folder = skaki_peers::data_path("public/syzygy");
        let mut skaki = Tablebase::new();
        for entry in fs::read_dir(&folder).expect("SKAKI_DATA holds public/syzygy") {
            let path = entry.unwrap().path();
            if path
                .extension()
                .is_some_and(|end| end == "rtbw" || end == "rtbz")
            {
                // SAFETY: nothing changes the tables while this runs.
                skaki
                    .add(unsafe { Mmap::map(&File::open(path).unwrap()) }.unwrap())
                    .unwrap();
            }
        }
        // SAFETY: as above.
        let mut shakmaty = unsafe { shakmaty_syzygy::Tablebase::with_mmap_filesystem() };
        shakmaty.add_directory(&folder).unwrap();
        let pyrrhic = TableBases::new(folder.to_str().unwrap()).unwrap();
        Self {
            skaki,
            shakmaty,
            pyrrhic,
        }
    }

    /// The names and pieces of the endings that have both tables.
    pub fn endings(&self) -> Vec<(String, Vec<Piece>)> {
        let names = Vec::from_iter(self.skaki.tables().map(|name| name.to_string()));
        let stems = names.iter().filter_map(|name| name.strip_suffix(".rtbw"));
        let complete = stems.filter(|stem| names.contains(&format!("{stem}.rtbz")));
        let mut endings = Vec::from_iter(complete.map(|stem| (stem.to_owned(), pieces_of(stem))));
        endings.sort_by(|a, b| a.0.cmp(&b.0));
        endings
    }

    pub fn pyrrhic_wdl(&self, position: &PyrrhicPosition) -> i32 {
        let ([white, black], [pawns, knights, bishops, rooks, queens, kings]) =
            (position.colors, position.kinds);
        let (en_passant, turn) = (position.en_passant, position.is_white_to_move);
        match self
            .pyrrhic
            .probe_wdl(
                white, black, kings, queens, rooks, bishops, knights, pawns, en_passant, turn,
            )
            .unwrap()
        {
            WdlProbeResult::Loss => -2,
            WdlProbeResult::BlessedLoss => -1,
            WdlProbeResult::Draw => 0,
            WdlProbeResult::CursedWin => 1,
            WdlProbeResult::Win => 2,
        }
    }
}

pub struct PyrrhicPosition {
    colors: [u64; 2],
    kinds: [u64; 6],
    en_passant: u32,
    is_white_to_move: bool,
}

impl PyrrhicPosition {
    pub fn new(board: &Board) -> Self {
        Self {
            colors: Color::ALL.map(|color| board.by_color(color).bits()),
            kinds: PieceKind::ALL.map(|kind| board.by_kind(kind).bits()),
            en_passant: board.en_passant().map_or(0, |square| square.index() as u32),
            is_white_to_move: board.turn() == Color::White,
        }
    }
}

/// pyrrhic-rs takes its attack tables from the caller, so it gets the same as skaki has.
#[derive(Clone)]
struct Attacks;

fn square(number: u64) -> Square {
    Square::ALL[number as usize % 64]
}

impl EngineAdapter for Attacks {
    fn pawn_attacks(color: pyrrhic_rs::Color, from: u64) -> u64 {
        attacks::pawn(
            Color::ALL[usize::from(color == pyrrhic_rs::Color::Black)],
            square(from),
        )
        .bits()
    }

    fn knight_attacks(from: u64) -> u64 {
        attacks::knight(square(from)).bits()
    }

    fn bishop_attacks(from: u64, occupied: u64) -> u64 {
        attacks::bishop(square(from), Bitboard::new(occupied)).bits()
    }

    fn rook_attacks(from: u64, occupied: u64) -> u64 {
        attacks::rook(square(from), Bitboard::new(occupied)).bits()
    }

    fn queen_attacks(from: u64, occupied: u64) -> u64 {
        attacks::queen(square(from), Bitboard::new(occupied)).bits()
    }

    fn king_attacks(from: u64) -> u64 {
        attacks::king(square(from)).bits()
    }
}

pub fn to_shakmaty(board: &Board) -> Chess {
    let mut setup = shakmaty::Setup::empty();
    let convert = |square: Square| shakmaty::Square::new(square.index() as u32);
    for square in board.occupied() {
        let piece = shakmaty::Piece::from_char(board.piece_at(square).unwrap().to_char()).unwrap();
        setup.board.set_piece_at(convert(square), piece);
    }
    setup.turn = shakmaty::Color::from_white(board.turn() == Color::White);
    setup.ep_square = board.en_passant().map(convert);
    setup.halfmoves = board.halfmove_clock();
    Chess::from_setup(setup, CastlingMode::Standard)
        .or_else(shakmaty::PositionError::ignore_impossible_check)
        .unwrap()
}
