use proptest::prelude::*;
use skaki::{
    Board, Color, PieceKind, Playable, Setup,
    search::{Duplicates, ExactPosition, Fingerprint, Material, Pattern, same_player},
};

use crate::{
    common::{
        board,
        boards::{any_board, choices},
        seeded,
    },
    formats::line,
};

/// The positions of a random game that promotes whenever it can, and now and then passes.
fn positions<P: Playable>(mut position: P, choices: &[u16]) -> Vec<P> {
    use skaki::PlayableMove;
    let mut positions = vec![position];
    for &choice in choices {
        let mut moves = position.legal_moves().to_vec();
        if moves.iter().any(|mv| mv.promotion().is_some()) {
            moves.retain(|mv| mv.promotion().is_some());
        }
        if moves.is_empty() {
            break;
        } else if choice % 61 != 0 || position.play_null().is_err() {
            position.play_unchecked(moves[usize::from(choice) % moves.len()]);
        }
        positions.push(position);
    }
    positions
}

/// Makes the three kinds of value from some of a game's positions. Each must match just what a plain
/// comparison does, and be reachable from every position before one that it matches.
fn check_game<P: Playable>(game: &[P], kept_squares: u64) {
    let counts =
        |it: &P| Color::ALL.map(|side| PieceKind::ALL.map(|kind| it.pieces(side, kind).len()));
    for wanted in game.iter().rev().step_by(13) {
        let mut part = wanted.to_setup();
        for square in skaki::Bitboard::new(!kept_squares) {
            part.remove(square);
        }
        let (exact, pattern, material) = (
            ExactPosition::new(wanted),
            Pattern::new(&part),
            Material::of(wanted),
        );
        assert_eq!(pattern.to_string().parse(), Ok(pattern));
        assert_eq!(material.to_string().parse(), Ok(material));
        let has_kings = counts(wanted).iter().all(|side| side[5] > 0);
        let mut matches_later = [false; 3];
        for it in game.iter().rev() {
            let found = [exact.matches(it), pattern.matches(it), material.matches(it)];
            let mut squares = part.occupied().into_iter();
            assert_eq!(found[0], it.same_position(wanted), "{wanted} in {it}");
            assert_eq!(
                found[1],
                squares.all(|at| it.piece_at(at) == part.piece_at(at))
            );
            if has_kings || counts(it) == counts(wanted) {
                assert_eq!(found[2], counts(it) == counts(wanted), "{material} in {it}");
            }
            let reachable = [
                exact.is_reachable_from(it),
                pattern.is_reachable_from(it),
                material.is_reachable_from(it),
            ];
            for kind in 0..3 {
                matches_later[kind] |= found[kind];
                assert!(
                    reachable[kind] || !matches_later[kind],
                    "{kind}: {wanted} from {it}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn leaving_early_never_changes_an_answer(start in any_board(), choices in choices(200), kept: u64) {
        check_game(&positions(start, &choices), kept);
    }

    #[test]
    #[cfg(feature = "variant")]
    fn leaving_early_never_changes_an_answer_in_a_variant(choices in choices(200), kept: u64) {
        use skaki::variant::{Position, Variant};
        for &variant in Variant::ALL {
            check_game(&positions(Position::new(variant), &choices), kept);
        }
    }

    #[test]
    fn flipping_follows_the_board(board in any_board()) {
        let flipped = board.flipped();
        prop_assert_eq!(ExactPosition::new(&board).flipped(), ExactPosition::new(&flipped));
        prop_assert_eq!(Pattern::new(&board.into()).flipped(), Pattern::new(&flipped.into()));
        prop_assert_eq!(Material::of(&board).flipped(), Material::of(&flipped));
    }
}

#[test]
fn a_game_is_left_for_each_reason() {
    let now = board("4k3/7p/8/8/3P4/8/8/R3K3 w - - 0 1");
    for (fen, is_reachable) in [
        ("4k3/7p/8/8/3P4/8/8/R3K3 w Q - 0 1", false),
        ("4k3/7p/8/8/8/3P4/8/R3K3 w - - 0 1", false),
        ("4k3/7p/8/1P6/8/8/8/R3K3 w - - 0 1", false),
        ("4k3/7p/1P6/8/8/8/8/R3K3 w - - 0 1", true),
        ("4k3/7p/8/8/3P4/8/8/RQ2K3 w - - 0 1", false),
        ("4k3/7p/8/8/8/8/8/RQ2K3 w - - 0 1", true),
        ("4k3/7p/8/8/8/8/8/NQ2K3 w - - 0 1", false),
    ] {
        let wanted: ExactPosition = fen.parse().unwrap();
        assert_eq!(wanted.is_reachable_from(&now), is_reachable, "{fen}");
    }

    // Only the pawn on d2 could capture on e3, so it cannot stay there too.
    let now = board("4k3/8/8/8/4P3/8/3P4/4K3 w - - 0 1");
    let is_reachable = |text: &str| text.parse::<Pattern>().unwrap().is_reachable_from(&now);
    assert!(is_reachable("8/8/8/8/8/4P3/8/8") && !is_reachable("8/8/8/8/8/4P3/3P4/8"));
}

#[test]
fn material_is_read_as_people_write_it() {
    let ending = board("4k3/6pp/8/r7/3P4/8/8/R3K3 w - - 0 1");
    let matches = |text: &str| text.parse::<Material>().unwrap().matches(&ending);
    for text in [
        "KRPvKRPP",
        "kprVkppr",
        " KRP v KRPP\n",
        "RPvRPP",
        "KRP*vKRP*",
        "KRPP*vKR*N*PP*",
    ] {
        assert!(matches(text), "{text}");
    }
    for text in [
        "KRPPvKRP",
        "KRvKRP*",
        "KRPPP*vKRP*",
        "KKRPvKRPP",
        "KP*vKP*",
        "KQP*vKRP*",
    ] {
        assert!(!matches(text), "{text}");
    }
    for (text, message) in [
        ("KRKR", "needs a v"),
        ("", "needs a v"),
        ("KXvK", "'X' at byte 1"),
        ("KvKvK", "'v' at byte 3"),
        ("KP**vK", "'*' at byte 3"),
        ("Kv*", "'*' at byte 2"),
        (&"P".repeat(300), "more than 64"),
    ] {
        let error = text.parse::<Material>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_pattern_says_only_where_pieces_stand() {
    assert_eq!(
        " 8/8/8/8/8/8/8/8/\n".parse(),
        Ok(Pattern::new(&Setup::EMPTY))
    );
    for rest in [" w", "_b_-_-", "[Q]", "/Q"] {
        let error = format!("8/8/8/8/8/8/8/8{rest}")
            .parse::<Pattern>()
            .unwrap_err();
        assert!(error.to_string().ends_with("more at byte 15"), "{error}");
    }
    for text in ["", "8/8/8", "8/8/8/8/8/8/8/7X", "8/8/8/8/8/8/8/8P"] {
        assert!(text.parse::<Pattern>().is_err(), "{text}");
    }
}

#[test]
fn only_a_legal_capture_en_passant_tells_positions_apart() {
    let matches = |wanted: &str, fen| {
        wanted
            .parse::<ExactPosition>()
            .unwrap()
            .matches(&board(fen))
    };
    assert!(matches(
        "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1",
        "4k3/8/8/8/4P3/8/8/4K3 b - - 7 9"
    ));
    assert!(!matches(
        "4k3/8/8/8/3pP3/8/8/4K3 b - e3",
        "4k3/8/8/8/3pP3/8/8/4K3 b - - 0 1"
    ));
}

#[test]
#[cfg(feature = "variant")]
fn the_variants_have_their_own_positions_and_kings() {
    use skaki::variant::{Position, Variant};
    let position = |variant, fen| Position::from_fen(variant, fen).unwrap();
    let start = ExactPosition::new(&Board::START);
    assert!(start.matches(&Position::default()) && !start.matches(&Position::new(Variant::Atomic)));

    let [white, black] = ["4k3/8/8/8/8/8/8/Q~3K3[N] w", "q~3k3/8/8/8/8/8/8/4K3[n] b"]
        .map(|fen| position(Variant::Crazyhouse, fen));
    assert!(ExactPosition::new(&white).flipped().matches(&black));

    let antichess = position(Variant::Antichess, "8/P7/8/8/8/8/8/K6r w - - 0 1");
    let material = |text: &str| text.parse::<Material>().unwrap();
    assert!(material("KPvR").matches(&antichess) && !material("PvR").matches(&antichess));
    assert!(material("KKvR").is_reachable_from(&antichess));
}

#[test]
fn names_agree_as_people_vary_them() {
    let groups: [&[&str]; 9] = [
        &[
            "Tal, Mikhail",
            "Tal, M.",
            "Tal,M",
            "Mikhail Tal",
            "M.Tal",
            "Tal M",
            "TAL, Mikhail N.",
            "Tal, Mikh.",
            "GM Mikhail Tal",
            " Tal  Mikhail (URS)",
            "Tal",
        ],
        &[
            "Van Wely, Loek",
            "Loek van Wely",
            "Van Wely L",
            "VanWely, L.",
        ],
        &[
            "Vachier-Lagrave, Maxime",
            "Vachier Lagrave, M.",
            "Maxime Vachier-Lagrave",
            "Vachier-Lagrave",
        ],
        &["Duda, Jan-Krzysztof", "Duda, J.-K.", "Jan Krzysztof Duda"],
        &["Réti, Richard", "Reti, R", "Re\u{301}ti Richard"],
        &["O'Kelly, Albéric", "O’Kelly, A.", "Alberic OKelly"],
        &["Таль, Михаил", "М. Таль", "ТАЛЬ М"],
        &["Stockfish 16.1", "stockfish 16.1"],
        &["?", "", "NN", "N.N."],
    ];
    for (index, group) in groups.iter().enumerate() {
        for (other, names) in groups.iter().enumerate() {
            for (a, b) in group.iter().flat_map(|a| names.iter().map(move |b| (a, b))) {
                assert_eq!(same_player(a, b), index == other, "{a} and {b}");
            }
        }
    }
}

#[test]
fn other_players_are_not_taken_for_the_same() {
    for (a, b) in [
        ("Lasker, Emanuel", "Lasker, Edward"),
        ("Polgar, J.", "Polgar, S."),
        ("Polgar, Ju.", "Polgar, Jo."),
        ("Wang, Yu", "Wang, Yue"),
        ("Wang, Hao", "Hao, Wang"),
        ("Mikhail Tal", "Mikhail Botvinnik"),
        ("M. Tal", "M. Talbot"),
        ("Tal M", "Talm"),
        ("Tal, Mikhail", "Mikhail"),
        ("Van Wely Loek", "Van Vliet Louis"),
        ("Ivanov, Alexander V", "Ivanov, Alexander A"),
        ("Ivanov, A (RUS)", "Ivanov, A (USA)"),
        ("Stockfish (level 1)", "Stockfish (level 2)"),
        ("Stockfish", "Stockfish 16"),
        ("Crafty 1.1", "Crafty 11"),
        ("player1", "player12"),
        ("dark-knight", "dark"),
        ("dark_knight", "knight_dark"),
        ("王 皓", "王 皓然"),
    ] {
        assert!(!same_player(a, b) && !same_player(b, a), "{a} and {b}");
    }
}

#[test]
fn duplicates_are_found_among_any_number_of_strangers() {
    let fingerprint = |sans| {
        let mut fingerprint = Fingerprint::new(&Board::START);
        line(Board::START, sans)
            .into_iter()
            .for_each(|mv| fingerprint.push(mv));
        fingerprint
    };
    let (draw, transposed) = (fingerprint("e4 e5 Nf3"), fingerprint("Nf3 e5 e4"));
    let word =
        |n: usize| String::from_iter([n % 26, n / 26, 0].map(|at| char::from(b'a' + at as u8)));
    let mut seen = Duplicates::new();
    for is_new in [true, false] {
        for n in 0..300 {
            let white = if is_new {
                format!("{}, Anna", word(n))
            } else {
                format!("A. {}", word(n))
            };
            assert_eq!(seen.insert(draw, &white, "Tal, M."), is_new, "{white}");
            let namesake = format!("Smith, {}", word(n));
            assert_eq!(
                seen.insert(draw, &namesake, "Tal, M."),
                is_new,
                "{namesake}"
            );
        }
    }
    assert!(seen.insert(transposed, "aaa, Anna", "Tal, M."));
    assert!(seen.insert(draw, "Tal, M.", "aaa, Anna"));
    assert!(seen.insert(draw, "aaa, Anna\nTal, M.", "?"));
}
