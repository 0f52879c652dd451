//! The variants: any position and moves from it, or any FEN and move texts.

#![no_main]

#[path = "../../tests/variant/checks.rs"]
mod checks;
#[path = "../../tests/variant/naive.rs"]
mod naive;
#[path = "../../tests/variant/scatter.rs"]
mod scatter;

use libfuzzer_sys::fuzz_target;
use skaki::{
    Game, Rules,
    diagram::Diagram,
    pgn::GameTree,
    variant::{Position, Variant},
};

/// The checks are slow, so a short line finds more in the same time.
const MOST_PLIES: usize = 24;

// The first byte's low bits choose the variant. If its top bit is set, a count of bytes that scatter
// pieces follows, and then a byte a move. If not, a FEN follows, and then a move a line.
fuzz_target!(|bytes: &[u8]| {
    let Some((&first, rest)) = bytes.split_first() else {
        return;
    };
    let variant = Variant::ALL[usize::from(first) % Variant::ALL.len()];
    match (first >= 0x80, rest) {
        (true, [len, rest @ ..]) => {
            let (pieces, choices) = rest.split_at(rest.len().min((*len).into()));
            if let Some(start) = scatter::from_bytes(variant, pieces) {
                play(start, choices);
            }
        }
        _ => read(variant, &String::from_utf8_lossy(rest)),
    }
});

fn check(position: &Position, earlier: &Position) {
    checks::assert_follows_the_rules(position);
    checks::assert_finds_only_legal_moves(position);
    checks::assert_judges_foreign_moves(position, earlier);
    checks::assert_reads_back(position);
}

fn play(start: Position, choices: &[u8]) {
    let mut game = Game::from_position(start, Rules::LICHESS);
    for &choice in choices.iter().take(MOST_PLIES) {
        let moves = game.legal_moves();
        let Some(index) = usize::from(choice).checked_rem(moves.len()) else {
            break;
        };
        game.play(moves[index]).unwrap();
    }
    check(&start, game.board());
    check(game.board(), &start);

    let tree = game.to_pgn();
    assert_eq!(
        tree.to_string().parse::<GameTree<Position>>().ok(),
        Some(tree)
    );
    let bytes = postcard::to_allocvec(&game).unwrap();
    assert_eq!(
        postcard::from_bytes::<Game<Position>>(&bytes).unwrap(),
        game
    );
    misuse(*game.board(), &start);
}

fn read(variant: Variant, text: &str) {
    let mut lines = text.lines();
    let start = match Position::from_fen(variant, lines.next().unwrap_or_default()) {
        Ok(start) => start,
        Err(error) => return assert!(text.get(error.span()).is_some(), "{error}"),
    };
    let mut position = start;
    for text in lines.take(MOST_PLIES) {
        checks::assert_reads_only_legal_moves(&position, text);
        if let Ok(mv) = position.parse_san(text) {
            position.play(mv).unwrap();
        }
    }
    check(&position, &start);
}

/// Moves of another position, played unchecked, give nonsense but no panic.
fn misuse(mut position: Position, other: &Position) {
    for mv in other.legal_moves().into_iter().take(MOST_PLIES) {
        _ = position.san(mv);
        position.play_unchecked(mv);
        _ = (
            position.legal_moves(),
            position.status().result(),
            position.position_hash(),
            position.to_string(),
        );
    }
    _ = Diagram::new(position).svg().to_string();
}
