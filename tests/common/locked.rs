//! Positions that are locked or nearly so, and a plain search for mates in them.

use std::collections::HashSet;

use proptest::prelude::*;
use skaki::{Board, Color, File, Piece, PieceKind, Rank, Setup, Square};

use super::boards::after;

/// Either kind of position.
pub(crate) fn nearly_locked() -> impl Strategy<Value = Board> {
    prop_oneof![walled(), cramped()]
}

/// Both kings and a few pieces crowded into a corner, where stalemates and lost tempi decide.
fn cramped() -> impl Strategy<Value = Board> {
    use PieceKind::{Bishop, Knight, Pawn, Rook};
    let kind = prop_oneof![10 => Just(Pawn), 3 => Just(Bishop), 1 => Just(Knight), 1 => Just(Rook)];
    let place = |files: usize, ranks: usize| {
        (0..files, 0..ranks).prop_map(|(file, rank)| Square::ALL[8 * rank + file])
    };
    let pieces = prop::collection::vec((any::<bool>(), kind, place(3, 5)), 1..5);
    (
        pieces,
        place(2, 2),
        place(4, 4),
        any::<bool>(),
        any::<bool>(),
    )
        .prop_filter_map(
            "not playable",
            |(pieces, white_king, black_king, is_blacks_turn, is_flipped)| {
                let color = |is_black: bool| Color::ALL[usize::from(is_black)];
                let mut setup = Setup::EMPTY;
                for (is_black, kind, square) in pieces {
                    let color = color(is_black);
                    setup.put(square, Piece::new(color, kind));
                    for ahead in square
                        .bitboard()
                        .forward(color)
                        .into_iter()
                        .filter(|_| kind == Pawn)
                    {
                        setup.put(ahead, Piece::new(!color, Pawn));
                    }
                }
                setup.put(white_king, Piece::new(Color::White, PieceKind::King));
                setup.put(black_king, Piece::new(Color::Black, PieceKind::King));
                setup.set_turn(color(is_blacks_turn));
                let board = Board::try_from(setup).ok()?;
                Some(if is_flipped { board.flipped() } else { board })
            },
        )
}

/// A wall of blocked pawns, maybe with gaps and loose pawns, and a few pieces on either side of it.
fn walled() -> impl Strategy<Value = Board> {
    use PieceKind::{Bishop, Knight, Pawn, Queen, Rook};
    let kind = prop_oneof![10 => Just(Bishop), 3 => Just(Pawn), 1 => Just(Knight), 1 => Just(Rook), 1 => Just(Queen)];
    // Counted from the owner's own corner, so mostly behind its wall.
    let place = || prop_oneof![8 => 0..16usize, 1 => 0..64usize];
    let pieces = prop::collection::vec((any::<bool>(), kind, place()), 0..4);
    (wall(), pieces, [place(), place()], any::<bool>()).prop_filter_map(
        "not playable",
        |(mut setup, pieces, kings, is_blacks_turn)| {
            let color = |is_black: bool| Color::ALL[usize::from(is_black)];
            let pieces = pieces
                .into_iter()
                .map(|(is_black, kind, place)| (Piece::new(color(is_black), kind), place));
            let kings = Color::ALL
                .map(|color| Piece::new(color, PieceKind::King))
                .into_iter()
                .zip(kings);
            for (piece, place) in kings.chain(pieces) {
                let squares = Square::ALL.into_iter().cycle().skip(place);
                let free = squares
                    .map(|square| square.relative_to(piece.color()))
                    .find(|&square| setup.piece_at(square).is_none())?;
                setup.put(free, piece);
            }
            setup.set_turn(color(is_blacks_turn));
            Board::try_from(setup).ok()
        },
    )
}

/// Pairs of opposed pawns whose ranks mostly go up or down by one from file to file, which no king can cross.
fn wall() -> impl Strategy<Value = Setup> {
    let step = prop_oneof![30 => Just(1), 30 => Just(-1), 1 => Just(0), 1 => Just(2)];
    let gap = prop_oneof![30 => Just(Some(0)), 1 => Just(Some(1)), 2 => Just(None)];
    (1..6i32, prop::array::uniform8((step, gap))).prop_map(|(mut rank, files)| {
        let mut setup = Setup::EMPTY;
        for (file, (step, gap)) in File::ALL.into_iter().zip(files) {
            rank += if (1..6).contains(&(rank + step)) {
                step
            } else {
                -step
            };
            let Some(gap) = gap else { continue };
            for (color, rank) in [
                (Color::White, rank),
                (Color::Black, (rank + 1 + gap).min(6)),
            ] {
                let square = Square::new(file, Rank::ALL[rank as usize]);
                setup.put(square, Piece::new(color, PieceKind::Pawn));
            }
        }
        setup
    })
}

/// What [`search`] found.
pub(crate) enum Found {
    /// The positions of a shortest line, from the mate back to the start.
    Mate(Vec<Board>),
    /// Every position in reach was seen.
    NoMate,
    TooMany,
}

/// Looks for a mate by `winner`, breadth first, in at most about `limit` positions.
pub(crate) fn search(start: Board, winner: Color, limit: usize) -> Found {
    let mut seen = HashSet::from([start.position_hash()]);
    let mut queue = vec![(start, None)];
    let mut next = 0;
    while let Some(&(board, _)) = queue.get(next) {
        if board.turn() != winner && board.is_checkmate() {
            let line = std::iter::successors(Some(next), |&index| queue[index].1);
            return Found::Mate(line.map(|index| queue[index].0).collect());
        }
        if next > limit {
            return Found::TooMany;
        }
        let children = board.legal_moves().into_iter().map(|mv| after(board, mv));
        let fresh = children.filter(|child| seen.insert(child.position_hash()));
        queue.extend(fresh.map(|child| (child, Some(next))));
        next += 1;
    }
    Found::NoMate
}
