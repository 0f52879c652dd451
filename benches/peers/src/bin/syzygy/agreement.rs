//! skaki's answers against shakmaty-syzygy's.

use std::iter;

use shakmaty::uci::UciMove;
use shakmaty_syzygy::AmbiguousWdl;
use skaki::{
    Board, Color, Piece, PieceKind,
    syzygy::{ProbeError, Verdict},
};

use crate::{
    libraries::{Libraries, to_shakmaty},
    support::{Random, setup, with_en_passant},
};

/// DTZ on a million positions of three and four pieces and on more of five; the verdict and the best move on some of them.
pub fn sample(libraries: &Libraries) {
    let (small, large): (Vec<_>, Vec<_>) = libraries
        .endings()
        .into_iter()
        .partition(|(_, pieces)| pieces.len() <= 4);
    let mut random = Random(16);
    for (label, endings, count) in [
        ("three or four", small, 1_000_000),
        ("five", large, 200_000),
    ] {
        let (mut compared, mut judged, mut moves) = (0, 0, 0);
        for (number, (_, pieces)) in endings.iter().cycle().take(count).enumerate() {
            let board = random.position(pieces);
            if !check_dtz(libraries, &board) {
                continue;
            }
            compared += 1;
            if number % 11 == 0 && board.en_passant().is_none() {
                check_verdict(libraries, &board, random.below(4) as u32);
                judged += 1;
            }
            moves += usize::from(number % 23 == 0 && check_best_move(libraries, &board));
        }
        println!(
            "{label} pieces: {compared} DTZ values, {judged} verdicts and {moves} best moves agree"
        );
    }
}

/// False if both lack a table.
fn check_dtz(libraries: &Libraries, board: &Board) -> bool {
    match (
        libraries.skaki.dtz(board),
        libraries.shakmaty.probe_dtz(&to_shakmaty(board)),
    ) {
        (Ok(ours), Ok(theirs)) => {
            assert_eq!(ours.plies(), theirs.ignore_rounding().0, "{board}");
            true
        }
        (Ok(_) | Err(ProbeError::MissingTable(_)), Err(_)) if board.occupied().len() > 4 => false,
        answers => panic!("{board}: {answers:?}"),
    }
}

/// Sets the clock so that zeroing comes at 98 plies and `extra` more. Where one library is in doubt, the other may know.
fn check_verdict(libraries: &Libraries, board: &Board, extra: u32) {
    let plies = libraries.skaki.dtz(board).unwrap().plies().unsigned_abs();
    let mut setup = board.to_setup();
    setup.set_halfmove_clock((98 + extra).saturating_sub(plies).min(99));
    let board = Board::try_from(setup).unwrap();
    let ours = match libraries.skaki.verdict(&board).unwrap() {
        Verdict::Loss => -2..=-2,
        Verdict::MaybeLoss => -2..=-1,
        Verdict::BlessedLoss => -1..=-1,
        Verdict::CursedWin => 1..=1,
        Verdict::MaybeWin => 1..=2,
        Verdict::Win => 2..=2,
        _ => 0..=0,
    };
    let theirs = libraries.shakmaty.probe_wdl(&to_shakmaty(&board)).unwrap();
    let possible = match theirs {
        AmbiguousWdl::MaybeLoss => -2..=-1,
        AmbiguousWdl::MaybeWin => 1..=2,
        _ => theirs.after_zeroing() as i32..=theirs.after_zeroing() as i32,
    };
    assert!(
        ours.start() <= possible.end() && possible.start() <= ours.end(),
        "{board}: {ours:?}, {theirs:?}"
    );
}

/// Their move is no better than ours by our ranking, and no worse but for a rounded ply. False if there is none to compare.
fn check_best_move(libraries: &Libraries, board: &Board) -> bool {
    let (Ok(ranked), Ok(Some((theirs, _)))) = (
        libraries.skaki.ranked_moves(board),
        libraries.shakmaty.best_move(&to_shakmaty(board)),
    ) else {
        return false;
    };
    let theirs = board
        .parse_uci(&UciMove::from_standard(theirs).to_string())
        .unwrap();
    let theirs = ranked.iter().find(|ranked| ranked.mv() == theirs).unwrap();
    assert_eq!(
        libraries.skaki.best_move(board),
        Ok(Some(ranked[0])),
        "{board}"
    );
    assert_eq!(ranked[0].verdict(), theirs.verdict(), "{board}");
    if theirs.verdict() == Verdict::Win || theirs.verdict() == Verdict::Loss {
        assert!(
            ranked[0].dtz().plies().abs_diff(theirs.dtz().plies()) <= 1,
            "{board}: {:?}, {theirs:?}",
            ranked[0]
        );
    }
    true
}

/// The WDL of every legal position with three or four pieces, in both colourings and with each
/// possible capture en passant. skaki is asked about each; shakmaty about one of each set of reflections.
pub fn every(libraries: &Libraries) {
    let mut total = [0; 2];
    for (name, pieces) in libraries
        .endings()
        .iter()
        .filter(|(_, pieces)| pieces.len() <= 4)
    {
        let (white, black) = name.split_once('v').unwrap();
        let mut counts = [0; 2];
        for digits in 0..1 << (6 * pieces.len()) {
            let squares = std::array::from_fn(|place| digits >> (6 * place) & 63);
            if let Some(images) = reflections(pieces, squares) {
                check_reflections(libraries, pieces, &images, white != black, &mut counts);
            }
        }
        println!(
            "{name}: {} positions agree, with {} asked of shakmaty-syzygy",
            counts[0], counts[1]
        );
        total = [total[0] + counts[0], total[1] + counts[1]];
    }
    println!(
        "in all: {} positions agree, with {} asked of shakmaty-syzygy",
        total[0], total[1]
    );
}

/// The different reflections of a placement, itself first. `None` unless it is the least of them.
fn reflections(pieces: &[Piece], squares: [usize; 4]) -> Option<Vec<[usize; 4]>> {
    let has_pawns = pieces.iter().any(|piece| piece.kind() == PieceKind::Pawn);
    let twins = pieces.windows(2).position(|pair| pair[0] == pair[1]);
    let image = |symmetry: usize| {
        let mut image = squares;
        for square in &mut image[..pieces.len()] {
            let reflected = *square ^ (7 * (symmetry & 1)) ^ (28 * (symmetry & 2));
            *square = if symmetry < 4 {
                reflected
            } else {
                reflected % 8 * 8 + reflected / 8
            };
        }
        if let Some(first) = twins {
            image[first..first + 2].sort_unstable();
        }
        image
    };
    let symmetries = 0..if has_pawns { 2 } else { 8 };
    if image(0) != squares || symmetries.clone().any(|symmetry| image(symmetry) < squares) {
        return None;
    }
    let mut images = Vec::from_iter(symmetries.map(image));
    images.sort_unstable();
    images.dedup();
    Some(images)
}

/// Counts skaki's probes and shakmaty's. With equal material, the other colouring comes up by itself.
fn check_reflections(
    libraries: &Libraries,
    pieces: &[Piece],
    images: &[[usize; 4]],
    flips: bool,
    counts: &mut [u64; 2],
) {
    for turn in Color::ALL {
        // Without en passant, and with it. Four pieces allow one such capture at most.
        let mut expected = [None; 2];
        for squares in images {
            let Some(mut setup) = setup(pieces, squares) else {
                return;
            };
            setup.set_turn(turn);
            let Ok(board) = Board::try_from(setup) else {
                break;
            };
            for (board, expected) in iter::once(board)
                .chain(with_en_passant(&board))
                .zip(&mut expected)
            {
                let expected = *expected.get_or_insert_with(|| {
                    counts[1] += 1;
                    libraries
                        .shakmaty
                        .probe_wdl_after_zeroing(&to_shakmaty(&board))
                        .unwrap() as i8
                });
                for board in iter::once(board).chain(flips.then(|| board.flipped())) {
                    assert_eq!(
                        libraries.skaki.wdl(&board).unwrap() as i8,
                        expected,
                        "{board}"
                    );
                    counts[0] += 1;
                }
            }
        }
    }
}
