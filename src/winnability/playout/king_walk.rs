//! A mate by two pieces' moves alone: the loser's king walks to a square on which one queen or rook
//! can mate it, and that piece passes the time and then does.
//!
//! All other pieces stand still, so their attacks are worked out once, and all such squares are found
//! together. A plan overlooks some things, such as a pawn that can block. Playing it out shows them.

use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, PieceKind, Square},
};

/// The king takes at least two steps, so that the piece has the time to get ready.
const FEWEST_STEPS: usize = 2;
const MOST_STEPS: usize = 12;

pub(super) struct KingWalk {
    /// The mating piece: a queen or a rook.
    kind: PieceKind,
    /// The pieces that stand still.
    still: Bitboard,
    /// The winner's share of them.
    friends: Bitboard,
    /// Where the piece mates, once the king has arrived.
    mates: Bitboard,
    /// The king's squares, from the last step to the first.
    path: [Square; MOST_STEPS],
    steps: usize,
}

impl KingWalk {
    /// The shortest walk to a mate by the queen or rook on `piece`, whose side is to move.
    pub(super) fn plan(board: &Board, piece: Square) -> Option<Self> {
        let (winner, kind) = (board.turn(), board.placement().kind_on(piece));
        let king = board.king(!winner);
        let still = board.occupied() - piece - king;
        let defended = attacked(board, !winner, still);
        // A check comes first, and a pinned piece is not free to roam.
        if defended.contains(board.king(winner)) {
            return None;
        }
        let friends = board.by_color(winner) & still;
        let covered = attacked(board, winner, still) | attacks::king(board.king(winner));
        let flights = !(covered | (still - friends));
        let landings = !(defended | friends);
        let nets = nets(flights, (landings & covered).when(kind == PieceKind::Queen));
        let mates_on = |square| {
            // A check along a defended square can be blocked, and the king takes a piece that is not covered.
            let checks = slides(kind, square, still | defended) - (attacks::king(square) - covered);
            (attacks::king(square) & flights)
                .into_iter()
                .fold(checks & landings, |mates, flight| {
                    mates & slides(kind, flight, still)
                })
        };
        let mut walk = Self {
            kind,
            still,
            friends,
            mates: Bitboard::EMPTY,
            path: [king; MOST_STEPS],
            steps: 0,
        };
        if nets.contains(king) {
            walk.mates = mates_on(king) & slides(kind, piece, board.occupied());
            if !walk.mates.is_empty() {
                return Some(walk);
            }
        }

        // A breadth-first search. Each ring holds the squares that the king reaches in so many steps.
        let mut rings = [Bitboard::EMPTY; MOST_STEPS];
        let (mut ring, mut unseen) = (king.bitboard(), flights - still);
        for steps in 1..=MOST_STEPS {
            rings[steps - 1] = ring;
            ring = attacks::kings(ring) & unseen;
            if ring.is_empty() {
                break;
            } else if steps < FEWEST_STEPS {
                continue;
            }
            unseen -= ring;
            for mut square in ring & nets {
                walk.mates = mates_on(square);
                if !walk.mates.is_empty() {
                    for (step, &before) in walk.path.iter_mut().zip(rings[..steps].iter().rev()) {
                        *step = square;
                        square = (attacks::king(square) & before).first()?;
                    }
                    walk.steps = steps;
                    return Some(walk);
                }
            }
        }
        None
    }

    /// Passes each move to `play` as its kind of piece, origin and target, the winner's first. If all
    /// are taken, the last should mate.
    #[inline]
    pub(super) fn follow(
        &self,
        mut piece: Square,
        mut king: Square,
        mut play: impl FnMut(PieceKind, Square, Square) -> Option<()>,
    ) -> Option<()> {
        let (kind, end) = (self.kind, self.path[0]);
        let reach = |square| slides(kind, square, self.still);
        // Where the piece waits for the king's last step: a move from the mate, and out of the king's way.
        let posts = self
            .mates
            .into_iter()
            .fold(Bitboard::EMPTY, |all, mate| all | reach(mate))
            - (reach(end) | end | self.friends);
        for (left, &next) in self.path[..self.steps].iter().enumerate().rev() {
            // The piece may check, if the king's next square is safe. An early capture would spoil the plan.
            let barred = reach(next) | next | king | self.friends | self.still.when(left > 0);
            let options = slides(kind, piece, self.still | king) - barred;
            let is_before_post =
                |&to: &Square| slides(kind, to, self.still | next).intersects(posts);
            let to = match left {
                1 => options.into_iter().find(is_before_post),
                _ => (options & posts).first(),
            };
            let to = to.or(options.first())?;
            play(kind, piece, to)?;
            play(PieceKind::King, king, next)?;
            (piece, king) = (to, next);
        }
        let mate = (slides(kind, piece, self.still | king) & self.mates).first()?;
        play(kind, piece, mate)
    }
}

/// The squares on which one piece could cover all that a king has of `flights`: a rook or queen along a
/// rank or file, or a queen on a neighbour in `contacts`, which misses two flights a knight's move from it.
#[inline]
fn nets(flights: Bitboard, contacts: Bitboard) -> Bitboard {
    let [n, ne, e, se, s, sw, w, nw] = neighbors(flights);
    let [by_n, by_ne, by_e, by_se, by_s, by_sw, by_w, by_nw] = neighbors(contacts);
    let along_a_line = !(ne | se | sw | nw | ((n | s) & (e | w)));
    let from_a_side = (by_n - se - sw) | (by_e - nw - sw) | (by_s - ne - nw) | (by_w - ne - se);
    let from_a_corner = (by_ne - s - w) | (by_se - n - w) | (by_sw - n - e) | (by_nw - s - e);
    along_a_line | from_a_side | from_a_corner
}

/// For each direction, clockwise from north, the squares whose neighbour that way is in `set`.
#[inline]
fn neighbors(set: Bitboard) -> [Bitboard; 8] {
    let (east, west) = (set.offset(-1, 0), set.offset(1, 0));
    let (north, south) = (
        |set: Bitboard| set.offset(0, -1),
        |set: Bitboard| set.offset(0, 1),
    );
    [
        north(set),
        north(east),
        east,
        south(east),
        south(set),
        south(west),
        west,
        north(west),
    ]
}

/// What a queen or rook attacks.
#[inline]
fn slides(kind: PieceKind, square: Square, occupied: Bitboard) -> Bitboard {
    match kind {
        PieceKind::Queen => attacks::queen(square, occupied),
        _ => attacks::rook(square, occupied),
    }
}

/// What `color`'s pieces among `still` attack, the king aside, if no others are on the board.
#[inline]
fn attacked(board: &Board, color: Color, still: Bitboard) -> Bitboard {
    let own = board.by_color(color) & still;
    let mut all = attacks::pawns(color, own & board.by_kind(PieceKind::Pawn))
        | attacks::knights(own & board.by_kind(PieceKind::Knight));
    for square in own & board.placement().straight_sliders() {
        all |= attacks::rook(square, still);
    }
    for square in own & board.placement().diagonal_sliders() {
        all |= attacks::bishop(square, still);
    }
    all
}
