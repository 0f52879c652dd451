//! Where the sites and federations differ.

use skaki::{
    Color::{Black, White},
    Game,
    GameResult::{Draw, WhiteWins},
    Rules,
    game::{ActionError, Claims, Ground, Reason},
    pgn::Omission,
};

use crate::game::{KNIGHTS_OUT_AND_BACK, QUEEN_UP, START, ending, game, pgn::tree, random::play};

#[test]
fn the_new_presets_have_names() {
    for (name, rules) in [
        ("chess.com", Rules::CHESS_COM),
        ("us-chess", Rules::US_CHESS),
    ] {
        assert_eq!(
            (name.parse(), rules.to_string().as_str()),
            (Ok(rules), name)
        );
    }
}

#[test]
fn online_and_at_home_a_draw_may_be_agreed_at_once() {
    for (rules, may) in [
        (Rules::FIDE, false),
        (Rules::FIDE_ONLINE, true),
        (Rules::LICHESS, false),
        (Rules::HOME, true),
    ] {
        let mut game = game(rules, START, "");
        game.offer_draw(White).unwrap();
        assert_eq!(game.accept_draw(Black).is_ok(), may, "{rules}");
    }
}

#[test]
fn on_lichess_either_player_may_claim() {
    let mut game = game(Rules::LICHESS, START, &KNIGHTS_OUT_AND_BACK.repeat(2));
    let mv = game.parse_san("Nf3").unwrap();
    assert_eq!(
        game.claim_draw_with(Black, mv),
        Err(ActionError::NotToMove(Black))
    );
    assert_eq!(
        game.claim_draw(Black).unwrap().reason(),
        Reason::ThreefoldRepetition
    );
}

#[test]
fn on_lichess_an_offer_to_a_side_that_cannot_mate_draws() {
    let offer = |rules, player| game(rules, QUEEN_UP, "").offer_draw(player).unwrap();
    assert_eq!(offer(Rules::LICHESS, White).unwrap().result(), Draw);
    assert_eq!(
        [
            offer(Rules::LICHESS, Black),
            offer(Rules::FIDE, White),
            offer(Rules::HOME, White)
        ],
        [None; 3]
    );
}

#[test]
fn on_lichess_a_draw_by_time_forfeit_is_a_claim_against_a_player_who_left() {
    let text = "[Termination \"Time forfeit\"] 1. e4 1/2-1/2";
    let (game, omissions) = Game::from_pgn_under(&tree(text), Rules::LICHESS).unwrap();
    assert_eq!(
        (game.outcome().unwrap().ground(), omissions),
        (Some(Ground::Abandonment), vec![])
    );
    let (_, omissions) = Game::from_pgn_under(&tree(text), Rules::FIDE).unwrap();
    assert_eq!(omissions, [Omission::Result(Draw)]);
}

#[test]
fn who_wins_when_blacks_flag_falls() {
    for (case, fen, [fide, chess_com, us_chess]) in [
        ("a rook", "4k3/8/8/8/8/8/8/R3K3 b", [true, true, true]),
        (
            "a bare king",
            "r3k3/8/8/8/8/8/8/4K3 b",
            [false, false, false],
        ),
        (
            "a knight against a pawn",
            "4k3/p7/8/8/8/8/8/1N2K3 b",
            [true, false, false],
        ),
        (
            "a bishop against a pawn",
            "4k3/p7/8/8/8/8/8/2B1K3 b",
            [true, false, false],
        ),
        (
            "a knight that mates at once",
            "8/8/8/8/3N4/8/p7/k1K5 w",
            [true, false, true],
        ),
        (
            "Stamma's mate",
            "8/8/8/8/8/p2N4/k1K5/8 w",
            [true, false, true],
        ),
        (
            "two knights against a pawn",
            "4k3/p7/8/8/8/8/8/1N2K1N1 b",
            [true, true, true],
        ),
        (
            "two knights against a rook",
            "r3k3/8/8/8/8/8/8/1N2K1N1 b",
            [true, true, false],
        ),
        (
            "a queen that must be taken",
            "8/p7/8/8/4K3/8/1Q6/k7 b",
            [false, true, false],
        ),
    ] {
        let wins = [Rules::FIDE, Rules::CHESS_COM, Rules::US_CHESS].map(|rules| {
            let rules = rules.with_budget(skaki::winnability::Budget::from_nodes(30_000));
            let outcome = game(rules, &format!("{fen} - - 0 1"), "").time_out(Black);
            outcome.unwrap().result() == WhiteWins
        });
        assert_eq!(wins, [fide, chess_com, us_chess], "{case}");
    }
}

#[test]
fn us_chess_finds_a_longer_forced_mate_within_the_default_budget() {
    let mut game = game(Rules::US_CHESS, "8/8/8/8/pN6/8/2K5/k7 w - - 0 1", "");
    assert_eq!(game.time_out(Black).unwrap().result(), WhiteWins);
}

#[test]
fn chess_com_draws_by_the_count_of_pieces() {
    for (fen, is_drawn) in [
        ("1n2k3/8/8/8/8/8/8/2B1K3", true),
        ("2b1k3/8/8/8/8/8/8/2B1K3", true),
        ("4k3/8/8/8/8/8/8/1N2K1N1", true),
        ("1n2k3/8/8/8/8/8/8/1N2K1N1", false),
        ("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3", false),
    ] {
        let game = game(Rules::CHESS_COM, &format!("{fen} w - - 0 1"), "");
        assert_eq!(
            ending(&game),
            is_drawn.then_some((Draw, Reason::DeadPosition)),
            "{fen}"
        );
    }
}

#[test]
fn in_us_chess_no_repetition_or_count_draws_without_a_claim() {
    let mut game = game(Rules::US_CHESS, START, "");
    // The game grows longer than repetitions are looked for board by board, and shrinks again.
    for cycles in 1..=50 {
        game = play(game, KNIGHTS_OUT_AND_BACK);
        assert_eq!((game.outcome(), game.repetitions()), (None, cycles + 1));
    }
    assert_eq!(game.claims(), Claims::all());
    assert_eq!(
        game.claims_after(game.parse_san("Nc3").unwrap()),
        Ok(Claims::FIFTY_MOVES)
    );
    assert_eq!(
        game.claims_after(game.parse_san("Nf3").unwrap()),
        Ok(Claims::all())
    );
    (0..20).for_each(|_| _ = game.take_back());
    game = play(game, "Nc3 Nc6 Nb1 Nb8 Nc3");
    assert_eq!(game.repetitions(), 2);
    assert_eq!(play(game, "Nc6 Nb1 Nb8").repetitions(), 48);
}
