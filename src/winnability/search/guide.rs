use alloc::{vec, vec::Vec};

use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Move, Piece, PieceKind, Square},
    winnability::{dash::*, quick::behind},
};

pub(super) const PLANS: usize = 2;

pub(super) struct Guide {
    winner: Color,
    rows: Vec<[Bitboard; 4]>,
    counts: Vec<u32>,
    seen: usize,
}

fn mix(a: u64, b: u64) -> u64 {
    let x = (a.rotate_left(29) ^ b).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    x ^ x >> 32
}

fn promotion_distance(board: &Board, color: Color, w: i32) -> Option<i32> {
    let enemy = board.pieces(!color, PieceKind::Pawn);
    board
        .pieces(color, PieceKind::Pawn)
        .into_iter()
        .map(|pawn| {
            let ahead = behind(pawn.into(), !color);
            7 - pawn.rank().relative_to(color).index() as i32
                + w * i32::from(ahead.intersects(enemy))
                + (ahead & board.occupied()).len() as i32
        })
        .min()
}

impl Guide {
    pub(super) fn new(winner: Color) -> Self {
        Self {
            winner,
            rows: vec![[Bitboard::EMPTY; 4]; 256],
            counts: vec![0; 256],
            seen: 0,
        }
    }
    fn novel(&mut self, key: u64, board: &Board) -> bool {
        let n = self.rows.len();
        let row = &mut self.rows[key as usize & (n - 1)];
        let kings = board.by_kind(PieceKind::King);
        let [w, b] = Color::ALL.map(|c| board.by_color(c));
        let mut new = false;
        for (known, set) in row
            .iter_mut()
            .zip([w & kings, b & kings, w - kings, b - kings])
        {
            new |= !(set - *known).is_empty();
            *known |= set;
        }
        new
    }
    fn count(&mut self, key: u64) -> i32 {
        let n = self.counts.len();
        let c = &mut self.counts[key as usize & (n - 1)];
        *c += 1;
        c.ilog2() as i32
    }

    pub(super) fn rank(&mut self, board: &Board, mv: Move, ply: u16) -> [usize; PLANS] {
        self.seen += 1;
        if self.seen > self.rows.len() && self.rows.len() < 1 << 18 {
            self.rows = vec![[Bitboard::EMPTY; 4]; self.rows.len() * 4];
            self.counts = vec![0; self.rows.len()];
        }
        let (w, l) = (self.winner, !self.winner);
        let (hunter, prey) = (board.king(w), board.king(l));
        let pawns = board.by_kind(PieceKind::Pawn);
        let kings = board.by_kind(PieceKind::King);
        let occupied = board.occupied() - prey;
        let mut attacked = attacks::pawns(w, pawns & board.by_color(w))
            | attacks::knights(board.pieces(w, PieceKind::Knight));
        let queens = board.pieces(w, PieceKind::Queen);
        let bishops = board.pieces(w, PieceKind::Bishop);
        for s in bishops | queens {
            attacked |= attacks::bishop(s, occupied);
        }
        for s in majors(board, w) {
            attacked |= attacks::rook(s, occupied);
        }
        let open = (attacks::king(prey) - board.by_color(l) - attacked - attacks::king(hunter))
            .len() as i32;
        let armed = !majors(board, w).is_empty();
        let knights = board.pieces(w, PieceKind::Knight);
        let mut good = Bitboard::FULL;
        if !armed && knights.is_empty() && !bishops.is_empty() {
            good = Bitboard::LIGHT_SQUARES.when(bishops.intersects(Bitboard::LIGHT_SQUARES))
                | Bitboard::DARK_SQUARES.when(bishops.intersects(Bitboard::DARK_SQUARES));
        }
        let corner = (Bitboard::CORNERS & good)
            .into_iter()
            .map(|c| taxicab(c, prey))
            .min()
            .unwrap_or(0);
        let mut helpers = board.by_color(l) - pawns - kings;
        if good != Bitboard::FULL {
            helpers &= board.by_kind(PieceKind::Knight) | (board.by_kind(PieceKind::Bishop) - good);
        } else {
            helpers -= board.by_kind(PieceKind::Queen);
        }
        let near = helpers.into_iter().map(|s| s.distance(prey) as i32).min();
        let lp = promotion_distance(board, l, 4).unwrap_or(12);
        let help = if armed { 0 } else { near.unwrap_or(6 + lp) };
        let wp = if armed {
            0
        } else {
            2 + promotion_distance(board, w, 4).unwrap_or(12)
        };
        let pieces = board.by_color(w) - pawns - kings;
        let checker = if attacked.contains(prey) {
            0
        } else {
            knights
                .into_iter()
                .map(|s| (s.distance(prey) as i32 - 1).max(1))
                .min()
                .unwrap_or(1)
        };
        let lmaj = majors(board, l).len() as i32;
        let structure = mix(
            mix(
                (pawns & board.by_color(w)).bits(),
                (pawns & board.by_color(l)).bits(),
            ),
            (pieces.len() * 64 + board.by_color(l).len()) as u64,
        );
        let atom =
            (Piece::new(!board.turn(), mv.piece_kind()).index() * 64 + mv.to().index()) as u64;
        let material =
            (pieces.len() * 64 + board.by_color(l).len()) as u64 * 64 + pawns.len() as u64;
        let a = !self.novel(mix(structure, atom), board);
        let b = !self.novel(
            mix(
                mix(
                    material,
                    (open + 16 * wp + 1024 * i32::from(near.is_some())) as u64,
                ),
                atom,
            ),
            board,
        );
        let f = [
            open,
            (hunter.distance(prey) as i32 - 2),
            corner,
            help,
            wp,
            checker,
            lmaj,
            pawns.len() as i32,
            i32::from(a) * 4,
            i32::from(b) * 4,
            self.count(structure),
            self.count(mix(
                structure,
                (hunter.index() * 64 + prey.index() + 1) as u64,
            )),
            self.count(mix(material, (prey.index() * 16 + open as usize) as u64)),
            i32::from(ply).min(400) / 8,
            i32::from(!good.contains(prey)),
            8 - pieces.len().min(8) as i32,
            8 - (board.by_color(l) - pawns - kings).len().min(8) as i32,
            if armed {
                0
            } else {
                lp.min(if near.is_some() { 0 } else { 99 })
            },
            self.count(mix(material, 9999)),
            self.count(mix(mix(material, atom), 77)),
        ];
        let _ = Square::A1;
        core::array::from_fn(|q| {
            f.iter()
                .enumerate()
                .map(|(i, x)| x * WEIGHTS[20 * q + i])
                .sum::<i32>()
                .max(0) as usize
        })
    }
}

const WEIGHTS: [i32; 40] = [
    6, 3, 3, 3, 0, 2, 2, 0, 3, 3, 0, 2, 2, 1, 2, 2, 0, 1, 0, 1, 2, 1, 1, 0, 8, 0, 1, 3, 3, 3, 2, 2,
    1, 1, 0, 0, 0, 0, 0, 1,
];
