use proptest::prelude::*;
use skaki::{
    Bitboard, Board, CastlingSide, Color, File, Move, PieceKind, Rank, Square,
    analysis::{self, CastlingStatus, Phase, PieceValues},
};

use crate::{
    common::{
        board,
        boards::{after, any_board},
        seeded,
    },
    teaching::exchanges::reference,
};

fn squares(names: &str) -> Bitboard {
    names
        .split_whitespace()
        .map(|name| name.parse::<Square>().unwrap())
        .collect()
}

/// The moves of a line from the starting position, and the board after them.
fn line(sans: &str) -> (Vec<Move>, Board) {
    let (mut moves, mut board) = (Vec::new(), Board::START);
    for san in sans.split_whitespace() {
        let mv = board.parse_san(san).unwrap();
        moves.push(mv);
        board = after(board, mv);
    }
    (moves, board)
}

fn sans(board: &Board, moves: impl Iterator<Item = Move>) -> String {
    let mut sans = Vec::from_iter(moves.map(|mv| board.san(mv).to_string()));
    sans.sort();
    sans.join(" ")
}

#[test]
fn phases_change_at_the_stated_limits() {
    for (fen, phase) in [
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 15",
            Phase::Opening,
        ),
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 16",
            Phase::Middlegame,
        ),
        (
            "r1bq1rk1/ppppbppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 w - - 0 6",
            Phase::Opening,
        ),
        (
            "r1bq1rk1/ppppbppp/2n2n2/4p3/2B1P3/2N2N2/PPPP1PPP/R1BQ1RK1 b - - 0 6",
            Phase::Middlegame,
        ),
        ("r1bqkb1r/8/8/8/8/8/8/R1BQKB1R w - - 0 1", Phase::Opening),
        ("r1bqkb1r/8/8/8/8/8/8/R1BQK2R w - - 0 1", Phase::Middlegame),
        ("r1b1k2r/8/8/8/8/8/8/R1B1K2R w - - 0 1", Phase::Endgame),
        ("r1bqk3/8/8/8/8/8/8/R3K2R w - - 0 1", Phase::Middlegame),
        (
            "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1",
            Phase::Endgame,
        ),
    ] {
        assert_eq!(analysis::phase(&board(fen)), phase, "{fen}");
    }
}

#[test]
fn castling_is_told_from_walking() {
    let status =
        |sans, color| analysis::castling_status(&Board::START, line(sans).0, color).unwrap();
    let castled = "e4 a5 Nf3 Ra6 Be2 e5 O-O";
    assert_eq!(
        status(castled, Color::White),
        CastlingStatus::Castled(CastlingSide::Kingside)
    );
    assert_eq!(
        status(castled, Color::Black),
        CastlingStatus::StillMay {
            kingside: true,
            queenside: false
        }
    );
    assert_eq!(
        status("e4 e5 Ke2 a6 Ke1", Color::White),
        CastlingStatus::Lost
    );
    assert_eq!(
        analysis::castling_status(&line(castled).1, [], Color::White),
        Ok(CastlingStatus::CastledOrLost)
    );
    assert!(analysis::castling_status(&line(castled).1, line(castled).0, Color::White).is_err());
}

#[test]
fn pawn_cover_is_two_ranks_deep() {
    let board = board("k7/1p6/8/p7/5P2/6P1/7P/6K1 w - - 0 1");
    let [white, black] = Color::ALL.map(|color| analysis::pawn_cover(&board, color));
    assert_eq!(
        (white.pawns(), Vec::from_iter(white.gaps())),
        (squares("g3 h2"), vec![File::F])
    );
    assert_eq!(
        (black.pawns(), Vec::from_iter(black.gaps())),
        (squares("b7"), vec![File::A])
    );
}

#[test]
fn pawns_leave_holes_behind() {
    assert_eq!(analysis::holes(&Board::START, Color::White).count(), 0);
    assert_eq!(
        !analysis::unguarded_by_pawns(&Board::START, Color::Black),
        Rank::Sixth.into()
    );

    let (_, sveshnikov) = line("e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5 Ndb5 d6");
    let holes = analysis::holes(&sveshnikov, Color::Black)
        .map(|hole| (hole.square, hole.defenders, hole.attackers));
    assert_eq!(
        Vec::from_iter(holes),
        [(Square::D5, squares("f6"), squares("d1 c3 e4"))]
    );
}

#[test]
fn control_goes_to_the_side_with_more_attackers() {
    let (_, board) = line("e4 e5 Nf3 Nc6");
    let centre = squares("d4 e4 d5 e5");
    assert_eq!(
        analysis::attacked_squares(&board, Color::White) & centre,
        squares("d4 d5 e5")
    );
    assert_eq!(
        analysis::controlled_squares(&board, Color::White) & centre,
        squares("d5")
    );
    assert_eq!(
        analysis::controlled_squares(&board, Color::Black) & centre,
        squares("d4")
    );
    assert_eq!(
        analysis::undefended(&board, Color::White),
        squares("a1 h1 e4")
    );
}

#[test]
fn threats_name_the_capture_and_its_gain() {
    for (why, fen, expected) in [
        (
            "a checking fork",
            "r3k3/2N5/8/8/8/8/8/4K3 b - - 0 1",
            "a8 c7a8 500",
        ),
        (
            "a check leaves defenders be",
            "4k3/8/3p4/1B2p3/8/5N2/8/K7 b - - 0 1",
            "",
        ),
        (
            "a pinned defender",
            "3k4/2p5/3p4/4p3/8/5N2/8/K2R4 w - - 0 1",
            "e5 f3e5 100",
        ),
        (
            "the cheaper taker",
            "k7/2p5/3r4/4P3/8/8/8/K2Q4 w - - 0 1",
            "d6 e5d6 500",
        ),
        (
            "en passant",
            "k7/8/8/3pP3/8/8/8/K7 w - d6 0 1",
            "d5 e5d6 100",
        ),
    ] {
        let threats = analysis::threats(&board(fen), Color::Black, &PieceValues::CLASSIC);
        let found = String::from_iter(
            threats.map(|threat| format!("{} {} {}", threat.victim, threat.capture, threat.gain)),
        );
        assert_eq!(found, expected, "{why}");
    }
}

#[test]
fn ways_out_of_check_are_grouped() {
    assert!(analysis::check_escapes(&Board::START).is_none());
    for (fen, expected) in [
        ("k7/8/8/8/8/8/3nq3/4K3 w - - 0 1", ["", "", "Kxe2"]),
        (
            "k3r3/8/8/8/8/8/3n3R/4K3 w - - 0 1",
            ["Kd1 Kf2 Kxd2", "Re2", ""],
        ),
        (
            "k7/8/8/5pP1/4K3/r7/8/3r4 w - f6 0 1",
            ["Ke5 Kf4", "", "Kxf5 gxf6"],
        ),
        ("k7/8/8/8/8/8/6PP/r6K w - - 0 1", ["", "", ""]),
    ] {
        let board = board(fen);
        let ways = analysis::check_escapes(&board).unwrap();
        assert_eq!(
            [
                sans(&board, ways.king_moves()),
                sans(&board, ways.blocks()),
                sans(&board, ways.captures())
            ],
            expected,
            "{fen}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_ways_out_partition_the_legal_moves(board in any_board()) {
        if let Some(ways) = analysis::check_escapes(&board) {
            let all = ways.king_moves().chain(ways.blocks()).chain(ways.captures());
            prop_assert_eq!(sans(&board, all), sans(&board, board.legal_moves().into_iter()));
            for mv in ways.blocks() {
                let line = skaki::attacks::between(board.king(board.turn()), board.checkers().single().unwrap());
                prop_assert!(line.contains(mv.to()));
            }
        }
    }

    #[test]
    fn threats_are_the_winning_captures(board in any_board()) {
        let values = PieceValues::CLASSIC;
        let mut expected = std::collections::BTreeMap::new();
        for mv in board.legal_moves().into_iter().filter(|&mv| board.is_capture(mv)) {
            let lost = board.by_color(!board.turn()) - after(board, mv).by_color(!board.turn());
            let best = expected.entry(lost.single().unwrap()).or_insert(0);
            *best = reference(&board, mv, &values).max(*best);
        }
        expected.retain(|_, gain| *gain > 0);
        let found = analysis::threats(&board, !board.turn(), &values).map(|threat| (threat.victim, threat.gain));
        prop_assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));

        for threat in analysis::threats(&board, board.turn(), &values) {
            prop_assert!(board.attackers(threat.victim, !board.turn()).contains(threat.capture.from()));
            prop_assert_ne!(threat.victim, board.king(board.turn()));
        }
    }

    #[test]
    fn sets_agree_with_asking_square_by_square(board in any_board()) {
        for color in Color::ALL {
            let (attacked, never) = (analysis::attacked_squares(&board, color), analysis::never_guarded_by_pawns(&board, color));
            for square in Square::ALL {
                prop_assert_eq!(attacked.contains(square), !board.attackers(square, color).is_empty());
                let could_guard = |pawn: Square| {
                    pawn.file().distance(square.file()) == 1 && pawn.rank().relative_to(color) < square.rank().relative_to(color)
                };
                prop_assert_eq!(never.contains(square), !board.pieces(color, PieceKind::Pawn).into_iter().any(could_guard));
            }
        }
    }
}
