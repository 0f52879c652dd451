//! Outlines against the real game, move by move.

use super::{
    Effort, Outlines, Stop,
    graph::{Graph, Outline},
    layout::{Layout, Located},
    vertex::Vertex,
};
use crate::{
    Bitboard, Board, Color, PieceKind, Square, attacks,
    testing::{self, boards::scattered},
    winnability::{
        budget::Meter,
        geometry::can_fill,
        is_won,
        samples::{children, doubtful, line, positions, sample},
    },
};

/// Whether `board` is one of the positions that `outline` stands for.
fn stands_for(graph: &Graph, outline: Outline, board: &Board) -> bool {
    let layout = &graph.vertex(outline.vertex).layout;
    let squares_of = |located: &Located| {
        let color = located.piece.color();
        located.region
            & match located.piece.kind() {
                PieceKind::Pawn => board.by_color(color),
                kind => board.pieces(color, kind),
            }
    };
    let side_matches = |color: Color| {
        let king = board.king(color);
        let free = || Vec::from_iter(layout.free(color).map(squares_of));
        outline.kings[color.index()] == king
            && (layout.tracked_kings[color.index()] - king).is_empty()
            && (layout.pawns[color.index()] - board.pieces(color, PieceKind::Pawn)).is_empty()
            && layout
                .tracked(color)
                .all(|located| !squares_of(located).is_empty())
            && can_fill(board.by_color(color) - layout.solid(color) - king, &free())
    };
    outline.turn == board.turn()
        && board
            .en_passant()
            .is_none_or(|square| layout.en_passant.contains(square))
        && Color::ALL.into_iter().all(side_matches)
}

/// What the outlines allowed along some lines. Less is stronger.
#[derive(Default)]
struct Allowed {
    moves: usize,
    mates: usize,
}

/// Follows a line from `start` with an outline, and checks at each step that every legal move has an
/// image, and that the image of every mate might be mate. Gives the number of mates.
fn simulate(start: Board, winner: Color, effort: Effort, allowed: &mut Allowed) -> usize {
    let meter = &mut Meter::new(u64::MAX);
    let mut graph = Graph::new(winner, effort);
    let mut candidates = vec![(graph.outline_of(&start, meter).unwrap(), false)];
    let mut mates = 0;
    let has_pieces = |board: &Board| board.by_color(winner).has_many();
    for board in line(start).take(8).take_while(has_pieces) {
        let image = |graph: &Graph, candidates: &[(Outline, bool)], board: &Board| {
            let mut images = candidates
                .iter()
                .filter(|(next, _)| stands_for(graph, *next, board));
            let first = *images
                .next()
                .unwrap_or_else(|| panic!("{winner}, from {start} to {board}"));
            (
                first.0,
                first.1 || images.any(|(_, might_be_mate)| *might_be_mate),
            )
        };
        let (outline, _) = image(&graph, &candidates, &board);
        candidates.clear();
        let listed = graph.successors(outline, meter, |next, might_be_mate| {
            candidates.push((next, might_be_mate));
            Ok(())
        });
        if listed.is_err() {
            assert!(effort == Effort::Quick, "{start}");
            break;
        }
        allowed.moves += candidates.len();
        allowed.mates += candidates
            .iter()
            .filter(|(_, might_be_mate)| *might_be_mate)
            .count();
        for child in children(&board).filter(has_pieces) {
            let (_, might_be_mate) = image(&graph, &candidates, &child);
            if is_won(&child, winner) {
                assert!(might_be_mate, "{winner}, from {start} to {child}");
                mates += 1;
            }
        }
    }
    mates
}

/// Locks that the samples seldom hold, each with a side that cannot mate. The first five vary
/// themes that Miguel Ambrona collected.
const LOCKS: [(&str, Color); 6] = [
    // The bishops slide into one hole, and each pawn stays guarded, one of them from afar.
    (
        "1B1B1B1B/1pBpBpBp/1P1P1P1P/8/8/1b6/8/3K1k2 w - -",
        Color::White,
    ),
    (
        "1B1B1B1B/1pBpBpBp/1P1P1P1P/8/8/1b6/8/3K1k2 w - -",
        Color::Black,
    ),
    // The pawn moves that would free Black's bishop are mate.
    (
        "8/1k6/4ppp1/1p3b2/1Pp1pKp1/2P1P1P1/8/B7 b - -",
        Color::White,
    ),
    // Each move of the pieces around Black's king mates, and the queen is lost if it takes one.
    ("8/1pp1p3/8/8/5ppp/5pkb/1Q3pnq/5K1n b - -", Color::White),
    (
        "3k1b2/2p1pBp1/KpP1P1P1/1P3B2/4B1B1/5B2/8/8 w - -",
        Color::Black,
    ),
    (
        "4k3/8/p1p1p1p1/P1P1P1P1/7B/1p1p1p2/1P1PpP2/BRK1B3 b - -",
        Color::White,
    ),
];

#[test]
fn every_move_and_every_mate_has_an_image_and_little_else_is_allowed() {
    let locks = LOCKS.map(|(fen, _)| testing::board(fen));
    let mut boards = [positions(1200), locks.to_vec()].concat();
    boards.retain(|board| board.castling_rights().is_empty());
    let allowed = [Effort::Quick, Effort::Full].map(|effort| {
        let (mut allowed, mut mates) = (Allowed::default(), 0);
        for (board, winner) in boards
            .iter()
            .flat_map(|board| Color::ALL.map(|side| (*board, side)))
        {
            mates += simulate(board, winner, effort, &mut allowed);
        }
        assert!(mates >= 200, "{mates}");
        (allowed.moves, allowed.mates)
    });
    // A rise is a weaker deduction. The quick test may not get stronger either.
    assert_eq!(allowed, [(112_994, 9_894), (150_913, 20_342)]);
}

#[test]
fn a_transition_of_an_exact_layout_gives_the_layout_of_the_real_position() {
    let sorted = |mut layout: Layout| {
        layout.pieces.sort_unstable();
        layout
    };
    let mut lapsed_rights = 0;
    for board in sample(scattered(), 400) {
        let (layout, mover) = (Layout::of(&board), board.turn());
        let mut images = Vec::new();
        layout.transitions(mover, |transition| {
            images.push(sorted(layout.after(mover, transition)))
        });
        for mv in board.legal_moves() {
            if mv.piece_kind() == PieceKind::King && !board.is_capture(mv) {
                continue;
            }
            let child = board.after(mv);
            let mut expected = sorted(Layout::of(&child));
            // A layout does not ask whether the capture is legal, only whether a pawn stands ready.
            let pawns = child.pieces(!mover, PieceKind::Pawn);
            expected.en_passant =
                Bitboard::from_iter(child.double_step()) & attacks::pawns(!mover, pawns);
            assert!(images.contains(&expected), "{mv} in {board}");
            lapsed_rights += usize::from(board.en_passant().is_some());
        }
    }
    assert!(lapsed_rights > 0);
}

#[test]
fn tracked_pieces_surely_attack_what_they_really_do_as_far_as_their_own_king() {
    for board in sample(scattered(), 400) {
        let tracked_kings = [Bitboard::EMPTY; 2];
        let vertex = Vertex::new(
            Layout {
                tracked_kings,
                ..Layout::of(&board)
            },
            Color::White,
        );
        let kings = Color::ALL.map(|color| board.king(color));
        for color in Color::ALL {
            let occupied = board.occupied() - board.king(!color);
            let attacks_from =
                |square| attacks::piece(board.piece_at(square).unwrap(), square, occupied);
            let pieces = (board.by_color(color) - board.king(color)).into_iter();
            let expected = Bitboard::from_iter(pieces.flat_map(attacks_from));
            assert_eq!(
                vertex.guarded_by(color, kings),
                expected,
                "{color} in {board}"
            );
        }
    }
}

#[test]
fn only_the_other_side_may_capture_en_passant() {
    let layout = Layout::of(&testing::board("4k3/8/8/8/1pP5/8/1P6/4K3 b - c3"));
    let captures = Color::ALL.map(|color| {
        let mut captures = 0;
        layout.transitions(color, |transition| {
            captures += u32::from(transition.to == Square::C3)
        });
        captures
    });
    assert_eq!(captures, [0, 1]);
}

#[test]
fn a_free_piece_with_no_square_left_has_been_captured() {
    let mut layout = Layout::of(&testing::board("4k3/8/8/8/8/8/P7/1N2K3 w - -"));
    (layout.pieces[0].region, layout.pieces[0].tracked) = (Square::A2.into(), false);
    assert!(layout.settled(Color::White, Effort::Full).pieces.is_empty());
}

#[test]
fn outlines_alone_see_through_composed_locks_at_little_cost() {
    let costs = LOCKS.map(|(fen, winner)| {
        let meter = &mut Meter::new(1_000_000);
        let proof = Outlines::new(winner, Effort::Full).rule_out_mate(&testing::board(fen), meter);
        assert!(proof.is_ok(), "{winner} in {fen}: {proof:?}");
        1_000_000 - meter.left()
    });
    assert_eq!(costs, [23_895, 23_895, 261, 647, 142, 91]);
}

#[test]
fn what_earlier_searches_left_behind_changes_no_answer() {
    let answer = |outlines: &mut Outlines, board: &Board, nodes| match outlines
        .rule_out_mate(board, &mut Meter::new(nodes))
    {
        Ok(()) => Some(true),
        Err(Stop::MightMate) => Some(false),
        Err(Stop::Spent) => None,
    };
    let mut answers = [0; 2];
    for start in sample(doubtful(), 150) {
        let used = &mut Outlines::new(Color::White, Effort::Full);
        for board in line(start).take(4) {
            let Some(is_proved) = answer(
                &mut Outlines::new(Color::White, Effort::Full),
                &board,
                5_000,
            ) else {
                continue;
            };
            assert_ne!(answer(used, &board, 300), Some(!is_proved), "{board}");
            assert_eq!(answer(used, &board, 50_000), Some(is_proved), "{board}");
            // Asking again is free.
            assert_eq!(answer(used, &board, 0), Some(is_proved), "{board}");
            answers[usize::from(is_proved)] += 1;
        }
    }
    assert!(answers.iter().all(|&count| count >= 20), "{answers:?}");
}

#[test]
fn a_search_that_was_cut_short_leaves_nothing_to_the_next() {
    let outlines = &mut Outlines::new(Color::White, Effort::Full);
    let [large, small] = [0, 5].map(|lock| testing::board(LOCKS[lock].0));
    let cut_short = outlines.rule_out_mate(&large, &mut Meter::new(5_000));
    assert!(matches!(cut_short, Err(Stop::Spent)));
    assert!(outlines.rule_out_mate(&small, &mut Meter::new(100)).is_ok());
}

#[test]
fn the_whole_line_to_a_possible_mate_is_remembered() {
    let outlines = &mut Outlines::new(Color::White, Effort::Full);
    let board = testing::board("8/8/8/4k3/8/8/8/KQ6 b - -");
    let answer = outlines.rule_out_mate(&board, &mut Meter::new(100_000));
    assert!(matches!(answer, Err(Stop::MightMate)));
    let is_remembered = |child: Board| {
        let answer = outlines.rule_out_mate(&child, &mut Meter::new(0));
        matches!(answer, Err(Stop::MightMate))
    };
    assert!(children(&board).any(is_remembered));
}

#[test]
fn outlines_abstain_while_a_side_may_castle() {
    // Castling would lift the rook out of the last of the locks.
    let board = testing::board("4k3/8/p1p1p1p1/P1P1P1P1/7B/1p1p1p2/1P1PpP2/BRK1B3 b B -");
    let proof =
        Outlines::new(Color::White, Effort::Full).rule_out_mate(&board, &mut Meter::new(u64::MAX));
    assert!(matches!(proof, Err(Stop::MightMate)));
}
