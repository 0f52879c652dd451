//! The match adjudicator's tablebase rule.

use skaki::{
    Game, GameResult,
    game::{Adjudicator, Ground, Reason},
    syzygy::{Metric, ProbeError, Tablebase},
};

use crate::{
    common::board,
    syzygy::{
        encode::{self, Stream},
        naive_index::Layout,
        solve,
    },
};

fn ruling(adjudicator: &Adjudicator, tables: &Tablebase<Vec<u8>>, fen: &str) -> Option<GameResult> {
    let mut game = Game::from_position(board(fen), skaki::Rules::FIDE);
    let outcome = adjudicator.probe_tablebase(&mut game, tables).unwrap();
    assert_eq!(outcome, game.outcome());
    assert!(outcome.is_none_or(|outcome| outcome.ground() == Some(Ground::Tablebase)));
    outcome.map(|outcome| outcome.result())
}

#[test]
fn the_verdict_ends_the_game() {
    use GameResult::{BlackWins, Draw, WhiteWins};
    let tables = solve::tablebase(Vec::from);
    let (usual, patient) = (
        Adjudicator::new(),
        Adjudicator::new().without_fifty_move_rule(),
    );
    for (fen, with_rule, without) in [
        (
            "8/8/8/4k3/8/8/8/KR6 w - - 0 1",
            Some(WhiteWins),
            Some(WhiteWins),
        ),
        (
            "kr6/8/8/8/4K3/8/8/8 w - - 20 40",
            Some(BlackWins),
            Some(BlackWins),
        ),
        (
            "8/8/8/4k3/8/8/8/KR6 b - - 90 80",
            Some(Draw),
            Some(WhiteWins),
        ),
        ("k7/8/8/8/8/8/P7/K7 w - - 0 1", Some(Draw), Some(Draw)),
        // Mate in two, from a table that rounds.
        ("k7/8/2K5/8/8/8/8/3Q4 w - - 97 80", None, Some(WhiteWins)),
        ("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", None, None),
        ("4k3/8/8/8/8/8/8/RR2K3 w - - 0 1", None, None),
    ] {
        assert_eq!(
            [&usual, &patient].map(|adjudicator| ruling(adjudicator, &tables, fen)),
            [with_rule, without],
            "{fen}"
        );
    }
    assert_eq!(
        ruling(
            &usual.clone().with_tablebase_pieces(2),
            &tables,
            "8/8/8/4k3/8/8/8/KR6 w - - 0 1"
        ),
        None
    );

    let mut mated =
        Game::from_position(board("k7/1Q6/1K6/8/8/8/8/8 b - - 0 1"), skaki::Rules::FIDE);
    assert_eq!(
        usual
            .probe_tablebase(&mut mated, &tables)
            .unwrap()
            .unwrap()
            .reason(),
        Reason::Checkmate
    );
}

#[test]
fn a_cursed_win_is_a_draw_and_a_missing_table_is_not() {
    let mut tables = Tablebase::new();
    let streams = [3, 1].map(|value| Stream::constant(&Layout::new("KRk", 0, None), 0, value));
    tables.add(encode::file(Metric::Wdl, &streams)).unwrap();
    for fen in [
        "8/8/8/4k3/8/8/8/KR6 w - - 0 1",
        "8/8/8/4k3/8/8/8/KR6 b - - 9 9",
    ] {
        assert_eq!(
            ruling(&Adjudicator::new(), &tables, fen),
            Some(GameResult::Draw)
        );
        assert_eq!(
            ruling(&Adjudicator::new().without_fifty_move_rule(), &tables, fen),
            Some(GameResult::WhiteWins)
        );
    }
    let mut game = Game::from_position(board("8/8/8/4k3/8/8/8/KQ6 w - - 0 1"), skaki::Rules::FIDE);
    assert!(matches!(
        Adjudicator::new().probe_tablebase(&mut game, &tables),
        Err(ProbeError::MissingTable(_))
    ));
    assert!(!game.is_over());
}
