//! Aborts, takeback offers, draw odds and the grounds of decisions.

use skaki::{
    Color::{Black, White},
    Game,
    GameResult::{BlackWins, Draw, WhiteWins},
    Rules,
    game::{ActionError, Ground, MoveError, Reason},
};

use crate::game::{
    QUEEN_UP, START,
    action::{GROUNDS, check_pgn},
    ending, game,
    pgn::convert,
    random::play,
};

#[test]
fn an_aborted_game_has_no_result_and_survives_pgn() {
    let mut game = play(Game::new(), "e4");
    assert!(game.may_abort() && !play(game.clone(), "e5").may_abort());
    game.abort().unwrap();
    assert_eq!((game.is_over(), game.outcome()), (true, None));
    assert_eq!(game.play_san("e5"), Err(MoveError::Aborted));
    assert_eq!(game.resign(White), Err(ActionError::Aborted));
    let text = game.to_pgn().to_string();
    assert!(text.ends_with("[Result \"*\"]\n[Termination \"abandoned\"]\n\n1. e4 *\n\n"));
    assert_eq!(convert(&text), (game.clone(), vec![]));
    game.take_back().unwrap();
    assert_eq!(game, Game::new());
}

#[test]
fn a_takeback_offer_is_for_the_askers_last_move() {
    let mut game = play(Game::new(), "e4");
    assert_eq!(
        game.offer_takeback(Black),
        Err(ActionError::NothingToTakeBack)
    );
    game.offer_takeback(White).unwrap();
    assert_eq!(
        game.offer_takeback(White),
        Err(ActionError::AlreadyAskedTakeback(White))
    );
    assert_eq!(
        game.accept_takeback(White),
        Err(ActionError::NoTakebackOffer(White))
    );
    assert_eq!(game.clone().accept_takeback(Black), Ok(1));
    game = play(game, "e5");
    assert_eq!(
        game.decline_takeback(Black),
        Err(ActionError::NoTakebackOffer(Black))
    );
    game.offer_takeback(White).unwrap();
    assert_eq!((game.accept_takeback(Black), game), (Ok(2), Game::new()));
}

#[test]
fn draw_odds_make_every_draw_a_win() {
    let armageddon = Rules::FIDE.with_draw_odds(Some(Black));
    let stalemate = game(armageddon, "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7");
    assert_eq!(ending(&stalemate), Some((BlackWins, Reason::Stalemate)));
    let mut flagged = game(armageddon, QUEEN_UP, "");
    assert_eq!(
        flagged.time_out(White).unwrap().to_string(),
        "black wins on draw odds: white ran out of time, but black cannot mate"
    );
    let mut agreed = game(armageddon, START, "e4 e5");
    agreed.offer_draw(Black).unwrap();
    assert!(agreed.accept_draw(White).unwrap().is_by_draw_odds());
    let mut lost = game(armageddon, START, "");
    assert_eq!(lost.resign(Black).unwrap().result(), WhiteWins);
    [stalemate, flagged, agreed, lost]
        .iter()
        .for_each(check_pgn);
}

#[test]
fn a_ground_is_the_termination_where_the_standard_has_one() {
    let tags = GROUNDS.map(|ground| {
        let mut game = Game::new();
        assert_eq!(game.decide_on(Draw, ground).unwrap().ground(), Some(ground));
        check_pgn(&game);
        let tree = game.to_pgn();
        Vec::from_iter(tree.tags().iter().skip(7).map(|(_, value)| value)).join(", ")
    });
    assert_eq!(
        tags,
        [
            "abandoned",
            "rules infraction",
            "emergency",
            "death",
            "adjudication, decision score",
            "adjudication, decision length",
            "adjudication, decision tablebase"
        ]
    );
    for value in [
        "Abandoned",
        "Anna won - game abandoned",
        "stalled connection",
    ] {
        let (game, _) = convert(&format!("[Termination \"{value}\"] 1. e4 1-0"));
        assert_eq!(game.outcome().unwrap().ground(), Some(Ground::Abandonment));
    }
}
