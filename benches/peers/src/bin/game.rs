//! A move with all of FIDE's adjudication: beside chasolver's quick test alone, and in a very long game.
//! Also what a long game costs to load.
//!
//! The rows are each PGN file's name, `length` and `loading`.

use std::hint::black_box;

use skaki::{Board, Game, Move, PieceKind, game::Reason, pgn};
use skaki_peers::{Collection, Race, collections, digest, is_wanted};

const GAMES: usize = 2_000;
const LONG: usize = 10_000;
const SHORT: usize = 1_000;
/// The long game makes progress only from here on, shortly before the 75-move rule would end it.
const QUIET_PLIES: u32 = 140;

struct Record {
    start: Board,
    moves: Vec<Move>,
}

fn main() {
    for Collection { name, text } in collections() {
        if is_wanted(&name) {
            race_quick_test(&name, &text);
        }
    }
    if is_wanted("length") {
        race_lengths();
    }
    if is_wanted("loading") {
        race_loading();
    }
}

/// Plays the records as a server would, asking after each move for the ending and the claims.
fn arbitrate(records: &[Record], observe: impl Fn(u64, &Game) -> u64) -> u64 {
    let mut sum = 0;
    for record in black_box(records) {
        let mut game = Game::from_position(record.start, skaki::Rules::FIDE);
        for &mv in &record.moves {
            game.play(mv).expect("the record is legal");
            black_box((game.outcome(), game.claims()));
            sum = observe(sum, &game);
        }
    }
    sum
}

/// Both sides count the positions in which nobody can mate. chasolver is given its boards ready-made.
fn race_quick_test(name: &str, text: &[u8]) {
    let (mut records, mut boards) = (Vec::new(), Vec::<chess::Board>::new());
    for tree in pgn::games(text).take(GAMES) {
        let (game, _) =
            Game::from_pgn(&tree.expect("the corpus has no errors")).expect("the game is legal");
        boards.extend(game.history().map(|ply| {
            ply.after()
                .fen()
                .parse::<chess::Board>()
                .expect("chasolver reads the FEN")
        }));
        records.push(Record {
            start: *game.start(),
            moves: game.history().map(|ply| ply.mv()).collect(),
        });
    }
    let count_dead = |sum, game: &Game| {
        let reason = game.outcome().map(|outcome| outcome.reason());
        sum + u64::from(matches!(
            reason,
            Some(Reason::DeadPosition | Reason::Stalemate)
        ))
    };
    // Like ours, it stops at the first side that may still mate.
    let is_dead = |board: &&chess::Board| {
        let cannot_mate = |side| chasolver::is_unwinnable_fast(board, side);
        chess::ALL_COLORS.into_iter().all(cannot_mate)
    };
    Race::new(
        format!("adjudicated move, {name}"),
        boards.len() as u64,
        "ply",
    )
    .enter("skaki", || arbitrate(&records, count_dead))
    .enter("chasolver", || {
        black_box(&boards).iter().filter(is_dead).count() as u64
    })
    .run()
    .print();
}

/// The same moves as one game and as ten, so that only the length of the history differs.
fn race_lengths() {
    let game = (1..).find_map(long_game).expect("the seeds never run out");
    let plies: Vec<_> = game.history().collect();
    let cut = |length| {
        let record = |part: &[skaki::game::Ply]| Record {
            start: *part[0].before(),
            moves: part.iter().map(|ply| ply.mv()).collect(),
        };
        plies.chunks(length).map(record).collect::<Vec<_>>()
    };
    let (long, short) = (cut(LONG), cut(SHORT));
    let observe = |sum, game: &Game| digest(sum, game.board().position_hash());
    Race::new("game length", LONG as u64, "ply")
        .enter("10,000 plies", || arbitrate(&long, observe))
        .enter("1,000 plies", || arbitrate(&short, observe))
        .run()
        .print();
}

/// PGN to a game and back, with a period of the clock for each move and no progress: one long game, and ten short ones.
fn race_loading() {
    let convert = |plies: usize| {
        let text = format!(
            "[SkakiRules \"lichess,repetition=never,fifty-moves=never\"] [TimeControl \"{}\"] {} *",
            vec!["1/60"; plies].join(":"),
            "Nf3 Nf6 Ng1 Ng8 ".repeat(plies / 4)
        );
        let tree: pgn::GameTree = text.parse().expect("the game is legal");
        move || {
            let once = |_| {
                let (game, _) = Game::from_pgn(black_box(&tree)).expect("the game is legal");
                game.to_pgn().end().ply() as u64
            };
            (0..LONG / plies).map(once).sum()
        }
    };
    Race::new("loading", LONG as u64, "ply")
        .enter("10,000 plies", convert(LONG))
        .enter("1,000 plies", convert(SHORT))
        .run()
        .print();
}

/// A random game that spends its pawn moves and captures as slowly as it can, if it lasts.
fn long_game(mut state: u64) -> Option<Game> {
    let mut game = Game::new();
    while game.history().len() < LONG {
        let (board, is_due) = (*game.board(), game.quiet_plies() >= QUIET_PLIES);
        let mut moves = game.legal_moves().to_vec();
        moves.sort_by_cached_key(|&mv| {
            // Knuth's linear congruential generator.
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            let mut after = board;
            after.play_unchecked(mv);
            let is_progress = after.halfmove_clock() == 0;
            (
                after.is_check(),
                is_progress != is_due,
                is_progress && mv.piece_kind() != PieceKind::Pawn,
                state >> 32,
            )
        });
        game.play(*moves.first()?).ok()?;
    }
    Some(game)
}
