use std::fs;

use skaki::variant::Variant;

use super::{Scratch, assert_greek, last_line, talk};
use crate::Status;

const EXCHANGE: &str = "e4; d5; e4d5; d8d5";

#[test]
fn pockets_and_checks_are_shown_and_pieces_dropped() {
    let options = ["--variant", "crazyhouse", "--pieces", "letters"];
    for drop in ["P@e4", "@e4", "p@E4", "drop pawn on e4"] {
        let (text, status) = talk(&options, &format!("{EXCHANGE}; {drop}"));
        assert!(
            status == Status::Fine && text.contains("White (pocket: P)") && text.contains("@e4\n"),
            "{text}"
        );
    }
    assert!(last_line(&options, &format!("{EXCHANGE}; e4")).ends_with("@e4?"));
    let (text, status) = talk(
        &["--variant", "crazyhouse", "--lang", "el"],
        &format!("{EXCHANGE}; @ε4; δ5 ε5; ιζ3; ε5 ε6; ιε5; ε6 ε5; α3; ι@ζ3"),
    );
    assert!(
        text.contains("Λευκά (εφεδρεία: ♙)") && text.contains("3. @ε4\n"),
        "{text}"
    );
    assert!(
        status == Status::Fine && text.contains("6... Ι@ζ3+\n"),
        "{text}"
    );
    assert_greek(&text);

    let (text, _) = talk(&["--variant", "three-check"], "e4; f6; Qh5");
    assert!(
        text.contains("Rules: lichess.") && text.contains("White (checks to win: 2)"),
        "{text}"
    );
}

#[test]
fn each_variant_has_its_reasons_in_both_languages() {
    let exchange = |mv| format!("{EXCHANGE}; {mv}");
    for (variant, fen, script, english, greek) in [
        (
            "antichess",
            None,
            "e4; d5; a3".into(),
            "capture is compulsory",
            "υποχρεωτικό, και μπορείτε να πάρετε από το ε4",
        ),
        (
            "antichess",
            None,
            "castle".into(),
            "has no castling",
            "δεν υπάρχει Ροκέ",
        ),
        (
            "atomic",
            Some("4k3/8/8/8/8/8/4p3/4K3 w - - 0 1"),
            "e1 e2".into(),
            "it would explode",
            "θα ανατιναζόταν",
        ),
        (
            "atomic",
            Some("4k3/8/8/8/8/8/R3p3/4K3 w - - 0 1"),
            "a2 e2".into(),
            "your own king",
            "τον δικό σας Βασιλιά",
        ),
        (
            "atomic",
            Some("4r2k/8/8/3p4/4N3/8/8/3RK3 w - - 0 1"),
            "d1 d5".into(),
            "would expose",
            "μετά την έκρηξη",
        ),
        (
            "racing-kings",
            Some("8/8/8/8/8/8/k7/6RK w - - 0 1"),
            "g1 g2".into(),
            "racing kings forbids",
            "εδώ το Ρουά απαγορεύεται",
        ),
        (
            "horde",
            None,
            "@a6".into(),
            "only in crazyhouse",
            "μόνο στο Κρέιζιχαουζ",
        ),
        (
            "crazyhouse",
            None,
            "♘@f3".into(),
            "no knight in the pocket",
            "δεν έχουν Ίππο στην εφεδρεία",
        ),
        (
            "crazyhouse",
            None,
            exchange("@d5"),
            "stands there",
            "εκεί βρίσκεται η μαύρη Βασίλισσα",
        ),
        (
            "crazyhouse",
            None,
            exchange("@d8"),
            "ranks 2 to 7",
            "γραμμές 2 έως 7",
        ),
    ] {
        for (lang, expected) in [("en", english), ("el", greek)] {
            let mut options = vec!["--variant", variant, "--lang", lang];
            options.extend(fen.into_iter().flat_map(|fen| ["--fen", fen]));
            let (text, status) = talk(&options, &script);
            assert!(
                status == Status::InputErrors
                    && text.to_lowercase().contains(&expected.to_lowercase()),
                "{script}: {text}"
            );
        }
    }
}

#[test]
fn each_ending_is_hinted_at_and_announced() {
    for (variant, fen, mv, greek) in [
        (
            "atomic",
            "4k3/3p4/8/8/8/8/8/3RK3 w - - 0 1",
            "d1d7",
            "ο αντίπαλος Βασιλιάς ανατινάχθηκε",
        ),
        (
            "three-check",
            "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1",
            "a1a8",
            "έκαναν το τρίτο Ρουά",
        ),
        (
            "king-of-the-hill",
            "4k3/8/8/8/8/4K3/8/8 w - - 0 1",
            "e3e4",
            "έφτασε στον λόφο",
        ),
        (
            "horde",
            "r3k3/8/8/8/8/8/P7/8 b - - 0 1",
            "a8a2",
            "πήραν όλη την ορδή",
        ),
        (
            "racing-kings",
            "8/7K/8/8/8/8/k7/8 w - - 0 1",
            "h7h8",
            "τερμάτισε πρώτος",
        ),
    ] {
        assert!(
            last_line(&["--variant", variant, "--fen", fen], "hint")
                .starts_with("You can win at once with"),
            "{variant}"
        );
        let (text, _) = talk(&["--variant", variant, "--fen", fen, "--lang", "el"], mv);
        assert!(text.contains(greek), "{text}");
    }
    let antichess = [
        "--variant",
        "antichess",
        "--fen",
        "8/P7/8/8/8/8/8/7r w - - 0 1",
    ];
    assert!(talk(&antichess, "a8; king").0.contains("1. a8=K"));
}

#[test]
fn every_variant_is_played_in_greek_saved_and_resumed() {
    for variant in Variant::ALL {
        let file = Scratch::new(variant.name());
        let first = if *variant == Variant::RacingKings {
            "h2h3"
        } else if *variant == Variant::Horde {
            "a4a5"
        } else {
            "e2e3"
        };
        let options = ["--variant", variant.name(), "--lang", "el"];
        let (text, status) = talk(&options, &format!("{first}; συμβουλή; κινήσεις; βοήθεια"));
        assert!(status == Status::Fine, "{text}");
        assert_greek(&text);

        talk(&options, &format!("{first}; save {}", file.name()));
        let is_tagged = fs::read_to_string(file.name())
            .unwrap()
            .contains(&format!("[Variant \"{}\"]", variant.pgn_name()));
        assert_eq!(is_tagged, *variant != Variant::Standard);
        let resumed = last_line(&["--load", file.name(), "--lang", "el"], "moves");
        assert_eq!(resumed, last_line(&options, &format!("{first}; moves")));
    }
}
