//! The variants: any position and moves from it, or any FEN and move texts.

#![no_main]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/variant/checks.rs"]
mod checks;
mod lots;
#[path = "../../tests/variant/naive.rs"]
mod naive;
#[path = "../../tests/variant/scatter.rs"]
mod scatter;

use libfuzzer_sys::fuzz_target;
use lots::Lots;
use naive::Naive;
use skaki::{
    Game, Rules, Square,
    diagram::Diagram,
    pgn::GameTree,
    variant::{Position, Variant},
};

const MOST_PLIES: usize = 16;

// The first byte's low bits choose the variant. If its top bit is set, a count of bytes that scatter
// pieces follows, and then a byte a move. If not, a FEN follows, and then a move a line.
fuzz_target!(|bytes: &[u8]| {
    let Some((&first, rest)) = bytes.split_first() else {
        return;
    };
    let variant = Variant::ALL[usize::from(first) % Variant::ALL.len()];
    let lots = &mut Lots::new(bytes);
    match (first >= 0x80, rest) {
        (true, [len, rest @ ..]) => {
            let (pieces, choices) = rest.split_at(rest.len().min((*len).into()));
            if let Some(start) = scatter::from_bytes(variant, pieces) {
                play(start, choices, lots);
            }
        }
        _ => read(variant, &String::from_utf8_lossy(rest), lots),
    }
});

/// Makes one check of `position`. The moves of `other` are foreign to it.
fn check(position: &Position, other: &Position, lots: &mut Lots) {
    let mut any_move = |position: &Position| lots.pick(&position.legal_moves());
    let (own, foreign) = (any_move(position), any_move(other));
    match (lots.below(16), own, foreign) {
        (0..4, Some(mv), _) => checks::assert_plays_as_naive(position, &Naive::new(position), mv),
        (4..7, Some(mv), _) => checks::assert_move_reads_back(position, mv),
        (7 | 8, _, Some(mv)) => checks::assert_judges_foreign_move(position, other, mv),
        (9 | 10, ..) => {
            checks::assert_finds_only_legal_moves_to(position, Square::ALL[lots.below(64)])
        }
        (11 | 12, ..) => checks::assert_fen_reads_back(position),
        (13, ..) => checks::assert_counts_replies(position),
        (14, ..) => misuse(*position, other, lots),
        _ => checks::assert_moves_and_result_are_naive(position),
    }
}

fn play(start: Position, choices: &[u8], lots: &mut Lots) {
    let (mut end, mut line) = (start, Vec::new());
    for &choice in choices.iter().take(MOST_PLIES) {
        let moves = end.legal_moves();
        let Some(index) = usize::from(choice).checked_rem(moves.len()) else {
            break;
        };
        end.play(moves[index]).unwrap();
        line.push(moves[index]);
    }
    let game = || {
        let mut game = Game::from_position(start, Rules::LICHESS);
        for &mv in &line {
            assert!(game.is_over() || game.play(mv).is_ok());
        }
        game
    };
    match lots.below(40) {
        0 => {
            let tree = game().to_pgn();
            assert_eq!(
                tree.to_string().parse::<GameTree<Position>>().ok(),
                Some(tree)
            );
        }
        1 => {
            let game = game();
            let bytes = postcard::to_allocvec(&game).unwrap();
            assert_eq!(
                postcard::from_bytes::<Game<Position>>(&bytes).unwrap(),
                game
            );
        }
        2..14 => check(&start, &end, lots),
        _ => check(&end, &start, lots),
    }
}

fn read(variant: Variant, text: &str, lots: &mut Lots) {
    let mut lines = text.lines();
    let start = match Position::from_fen(variant, lines.next().unwrap_or_default()) {
        Ok(start) => start,
        Err(error) => return assert!(text.get(error.span()).is_some(), "{error}"),
    };
    let mut position = start;
    let lines = Vec::from_iter(lines.take(MOST_PLIES));
    let checked = lots.below(lines.len().max(1));
    for (index, text) in lines.into_iter().enumerate() {
        if index == checked {
            checks::assert_reads_only_legal_moves(&position, text);
        }
        if let Ok(mv) = position.parse_san(text) {
            position.play(mv).unwrap();
        }
    }
    check(&position, &start, lots);
}

/// Moves of another position, played unchecked, give nonsense but no panic.
fn misuse(mut position: Position, other: &Position, lots: &mut Lots) {
    let moves = other.legal_moves();
    let skipped = lots.below(moves.len().max(1));
    for &mv in moves[skipped..].iter().take(MOST_PLIES) {
        _ = position.san(mv);
        position.play_unchecked(mv);
    }
    _ = (
        position.legal_moves(),
        position.status(),
        position.position_hash(),
        position.to_string(),
    );
    if lots.below(8) == 0 {
        _ = Diagram::new(position).svg().to_string();
    }
}
