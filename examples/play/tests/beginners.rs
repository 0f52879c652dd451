//! What someone types who has only read the leaflet of a boxed set.

use std::fs;

use clap::Parser;

use super::{GREEK, Scratch, assert_greek, last_line, talk};
use crate::{Arguments, Status, converse};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const CASTLING: &str = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1";
const SHORT_CASTLING: &str = "4k3/pppppppp/8/8/8/8/PPPPPPPP/RN2K2R w KQ - 0 1";
const PROMOTING: &str = "8/P6k/8/8/8/8/7P/4K3 w - - 0 1";
/// The bishop and the pawn on b3 can each take on c4.
const TWO_CAPTURES: &str = "4k3/8/8/8/2p5/1P6/8/4KB2 w - - 0 1";

fn from(fen: &str, lang: &str, script: &str) -> (String, Status) {
    talk(&["--lang", lang, "--fen", fen], script)
}

/// The moves that `script` leaves on the scoresheet, where nothing in it is refused.
#[track_caller]
fn played(fen: &str, lang: &str, script: &str) -> String {
    let (text, status) = from(fen, lang, &format!("{script}; history"));
    assert!(status == Status::Fine, "{script}: {text}");
    Vec::from_iter(text.lines().last().unwrap().split_whitespace()).join(" ")
}

#[test]
fn whatever_has_one_legal_reading_is_played() {
    for (fen, lang, lines, expected) in [
        (
            START,
            "en",
            "e2 e4|E2E4|E4|e2-e4|e2, e4|e2 to e4|pawn to e4|Pawn e2 to e4.|pe4|ε4",
            "1. e4",
        ),
        (
            START,
            "en",
            "nf3|NF3|N f3|knight f3|Knight to F3|g1 f3|ng1f3|♘f3|ιζ3",
            "1. Nf3",
        ),
        (START, "en", "e4; E7E5|e4; 1... E5", "1. e4 e5"),
        (
            START,
            "el",
            "ιζ3|ΙΖ3|Ίζ3|ίππος ζ3|ΙΠΠΟΣ ΣΤΟ Ζ3|άλογο στο ζ3|η1 ζ3|Iζ3|nf3",
            "1. Ιζ3",
        ),
        (START, "el", "ε2 ε4|Ε2Ε4|E4|πιόνι στο ε4", "1. ε4"),
        (
            SHORT_CASTLING,
            "en",
            "castle|Castles|castle short|castle king side|o-o|0 0|e1 g1|kg1|ροκέ",
            "1. O-O",
        ),
        (
            SHORT_CASTLING,
            "el",
            "ροκέ|ΡΟΚΕ|μικρό ροκέ|ο-ο|ρη1",
            "1. O-O",
        ),
        (
            CASTLING,
            "el",
            "μεγάλο ροκέ|castle queenside|μεγάλο|long|ooo",
            "1. O-O-O",
        ),
        (TWO_CAPTURES, "en", "Bxc4|bishop takes c4|F1 C4", "1. Bxc4"),
        (TWO_CAPTURES, "en", "bxc4|pawn takes c4|b3 x c4", "1. bxc4"),
        (
            "4k3/8/8/8/2p5/8/8/4KB2 w - - 0 1",
            "en",
            "bxc4|bc4|BC4",
            "1. Bxc4",
        ),
        (
            "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1",
            "en",
            "Exd5|ED5",
            "1. exd5",
        ),
        (PROMOTING, "en", "a8 q|A8=Q|a7 a8 queen|a8=queen", "1. a8=Q"),
    ] {
        for line in lines.split('|') {
            assert_eq!(played(fen, lang, line), expected, "{line}");
        }
    }
}

#[test]
fn otherwise_the_likely_moves_are_offered() {
    for (fen, lang, line, expected) in [
        (
            TWO_CAPTURES,
            "en",
            "BC4",
            "That could be Bxc4 or bxc4: type the one you mean.",
        ),
        (CASTLING, "en", "castle", "or long (O-O-O) for the queen's."),
        (
            START,
            "en",
            "e2 e5",
            "A pawn does not move from e2 to e5.\nDid you mean e4?",
        ),
        (
            START,
            "en",
            "nf4",
            "to f4 from b1 and g1.\nDid you mean Nf3?",
        ),
        (START, "en", "e2", "\nDid you mean e3 or e4?"),
        (
            START,
            "en",
            "knight",
            "\nDid you mean Na3, Nc3, Nf3 or Nh3?",
        ),
        (
            "4k3/7p/8/8/8/8/3B4/4K3 w - - 0 1",
            "en",
            "b2b4",
            "on b2.\nDid you mean Bb4?",
        ),
        (START, "el", "ιζ4", "\nΜήπως εννοείτε Ιζ3;"),
        (
            START,
            "en",
            "hello",
            "That is neither a legal move nor a command.\nType a move, such as e4 or Nf3, or help.",
        ),
        (
            START,
            "el",
            "ροκέ",
            "Δεν γίνεται Ροκέ: το εμποδίζει η λευκή Βασίλισσα στο δ1.",
        ),
        // A capital that is plainly meant is not read as a file, nor a square as a capture.
        ("4k3/8/8/8/2p5/1P6/8/2B1K3 w - - 0 1", "en", "Bxc4", "bxc4?"),
        (
            "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1",
            "en",
            "d5",
            "Did you mean exd5?",
        ),
        // A Latin B is a bishop, and looks like the Greek queen.
        (
            "4k3/8/8/8/8/8/8/3QKB2 w - - 0 1",
            "el",
            "Bε2",
            "Αυτό μπορεί να είναι Αε2 ή Βε2+: γράψτε την κίνηση που εννοείτε.",
        ),
        ("4k3/8/8/8/8/8/8/3QKB2 w - - 0 1", "el", "βγ4", ";"),
    ] {
        let (text, status) = from(fen, lang, line);
        assert!(
            status == Status::InputErrors && text.trim_end().ends_with(expected),
            "{line}: {text}"
        );
    }
    assert_eq!(last_line(&[], "nf4; yes; history"), "1. Nf3");
    assert_eq!(
        last_line(&[], "nf4; no; history"),
        "No move has been played."
    );
    assert_eq!(last_line(&[], "nf4; e4; yes; history"), "1. e4");
}

#[test]
fn yes_and_no_answer_a_draw_offer() {
    assert_eq!(
        last_line(&[], "e4; e5; draw; yes"),
        "Draw: agreement (1/2-1/2)."
    );
    assert_eq!(last_line(&[], "e4; e5; draw; n"), "The offer is declined.");
    assert_eq!(
        last_line(&GREEK, "ε4; ε5; ισοπαλία; Ναι!"),
        "Ισοπαλία: συμφωνία των παικτών (1/2-1/2)."
    );
    assert!(
        talk(&[], "yes")
            .0
            .contains("There is no question to answer.")
    );
}

#[test]
fn a_promotion_asks_for_its_piece() {
    let question =
        "Which piece does the pawn become: queen (Q), rook (R), bishop (B) or knight (N)?";
    let (text, status) = from(PROMOTING, "en", "a8; king; help");
    assert!(
        status == Status::InputErrors
            && text.matches(question).count() == 3
            && text.ends_with("No move was played.\n")
    );
    for (lang, script, expected) in [
        ("en", "a8; queen", "1. a8=Q"),
        ("en", "A7 A8; n", "1. a8=N"),
        ("en", "a8; board; b", "1. a8=B"),
        ("en", "a8; a8=R", "1. a8=R"),
        ("en", "a8; undo; h3", "1. h3"),
        ("el", "α8; β", "1. α8=Β"),
        ("el", "α8; Πύργο", "1. α8=Π"),
    ] {
        assert_eq!(played(PROMOTING, lang, script), expected, "{script}");
    }
    assert_greek(&from(PROMOTING, "el", "α8; Ρ; όχι").0);
}

#[test]
fn castling_rook_first_is_caught_before_the_rook_moves() {
    let (text, _) = from(CASTLING, "en", "h1 f1; undo");
    assert!(
        text.contains("Do you want to castle? That is one move, written O-O")
            && !text.contains("1. ")
    );
    for (script, expected) in [
        ("h1 f1; yes", "1. O-O"),
        ("h1 f1; e1 g1", "1. O-O"),
        ("Rd1; castle", "1. O-O-O"),
        ("Rd1; help; O-O-O", "1. O-O-O"),
        ("Rf1; no", "1. Rf1"),
        ("Rf1; Rf1", "1. Rf1"),
        ("Rf1; e5", "1. Rf1 e5"),
        ("Rf1", "1. Rf1"),
        ("Rf1; e4", "1. e4"),
        ("e4; a8 d8; ναι", "1. e4 O-O-O"),
    ] {
        assert_eq!(played(CASTLING, "en", script), expected, "{script}");
    }
    assert!(from(CASTLING, "en", "Rf1").0.ends_with("Black to move.\n"));
    assert!(!from(CASTLING, "en", "Rg1").0.contains("castle?"));
    assert_greek(&from(CASTLING, "el", "Πζ1; ναι").0);
}

#[test]
fn a_hint_is_the_one_thing_that_matters() {
    for (fen, script, english, greek) in [
        (
            START,
            "f3; e5; g4",
            "You can give checkmate in one move: Qh4#.",
            "Μπορείτε να κάνετε ματ σε μία κίνηση: Βθ4#.",
        ),
        (
            START,
            "e4; f6; d1h5",
            "Your king is in check: save it with g6.",
            "Ο Βασιλιάς σας δέχεται Ρουά: σώστε τον με η6.",
        ),
        (
            START,
            "e4; e5; f1c4; b8c6; d1h5",
            "White threatens checkmate with Qxf7#: stop it with",
            "Τα Λευκά απειλούν ματ με Βxζ7#: αμυνθείτε με",
        ),
        (
            START,
            "e4; d5; d1g4",
            "You can win material by taking the queen: Bxg4.",
            "Μπορείτε να κερδίσετε υλικό παίρνοντας τη Βασίλισσα: Αxη4.",
        ),
        (
            START,
            "e4; e5; f1b5; c6",
            "Watch out: your bishop on b5 is in danger from the pawn on c6.",
            "Προσοχή: ο Αξιωματικός σας στο β5 κινδυνεύει από τον Στρατιώτη στο γ6.",
        ),
        (
            PROMOTING,
            "",
            "You can promote a pawn: a8=Q.",
            "Μπορείτε να προαγάγετε έναν Στρατιώτη: α8=Β.",
        ),
        (
            START,
            "",
            "There is no immediate threat, so take the centre",
            "Δεν υπάρχει άμεση απειλή, οπότε πιάστε το κέντρο",
        ),
        // Taking the knight would allow mate on the back rank.
        (
            "4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w - - 0 1",
            "",
            "There is no immediate threat",
            "Δεν υπάρχει άμεση απειλή",
        ),
    ] {
        for (lang, expected) in [("en", english), ("el", greek)] {
            let hint = from(fen, lang, &format!("{script}; hint"))
                .0
                .replace(&from(fen, lang, script).0, "");
            assert!(
                hint.starts_with(expected) && hint.lines().count() == 1,
                "{hint}"
            );
        }
    }
}

#[test]
fn new_asks_before_it_discards_a_game() {
    let empty = "No move has been played.";
    assert!(last_line(&[], "e4; new").ends_with("Are you sure? Type yes or no."));
    assert_eq!(last_line(&[], "e4; new; no; history"), "1. e4");
    assert_eq!(last_line(&[], "e4; new; history"), "1. e4");
    assert_eq!(last_line(&[], "e4; new; yes; history"), empty);
    assert_eq!(last_line(&[], "e4; new; new; history"), empty);
    assert_eq!(last_line(&[], "f3; e5; g4; Qh4; new; d4; history"), "1. d4");
    assert_greek(&talk(&GREEK, "ε4; νέα; όχι; νέα; ναι").0);

    // Nothing is lost of a game that is saved.
    let file = Scratch::new("discarded");
    assert_eq!(
        last_line(&[], &format!("e4; save {}; new; history", file.name())),
        empty
    );
}

#[test]
fn at_a_keyboard_load_and_quit_ask_too() {
    let file = Scratch::new("attended");
    fs::write(file.name(), "1. d4 *").unwrap();
    let (mut session, _) = Arguments::parse_from(["play"]).begin().unwrap();
    session.is_attended = true;
    let script = format!(
        "e4;quit;no;load {};yes;history;d5;quit;yes;help",
        file.name()
    );
    let mut out = Vec::new();
    converse(
        &mut session,
        script.split(';').map(|line| Ok(line.into())),
        "",
        &mut out,
    )
    .unwrap();
    let text = String::from_utf8(out).unwrap();
    assert!(
        text.matches("Are you sure?").count() == 3
            && text.contains("\n1. d4\n")
            && text.ends_with("yes or no.\n"),
        "{text}"
    );
}

#[test]
fn the_clock_says_what_it_counts() {
    let opening = |clock| talk(&["--clock", clock], "").0;
    assert!(opening("5s+3").contains("Each player has 5 seconds, plus 3 seconds a move."));
    assert!(
        opening("0.5d2").contains("Each player has 30 seconds, with a delay of 2 seconds a move.")
    );
    assert!(opening("1 day per move").contains("1440 minutes for each move"));
    for clock in ["5+3", "5m+3", "5min+3s", "300s+3"] {
        let text = opening(clock);
        assert!(
            text.contains("Each player has 5 minutes, plus 3 seconds a move.")
                && text.contains("White 5:00")
        );
    }
    assert!(opening("40/1.5h:30").contains("90 minutes for 40 moves; then 30 minutes."));
    assert!(
        talk(&["--lang", "el", "--clock", "1m+0.5"], "")
            .0
            .contains("Κάθε παίκτης έχει 1 λεπτό, συν 0,5 δευτερόλεπτα ανά κίνηση.")
    );
    for clock in ["1h30m", "5x", "m"] {
        assert!(
            Arguments::try_parse_from(["play", "--clock", clock]).is_err(),
            "{clock}"
        );
    }
}

#[test]
fn the_help_teaches_the_notation_that_is_printed() {
    let fen = "k7/4P3/8/3p4/4P3/8/8/4K2R w K - 0 1";
    for lang in ["en", "el"] {
        let (help, _) = from(fen, lang, "help");
        for mv in ["e4d5", "e1g1", "e7e8q"] {
            let printed = played(fen, lang, mv);
            assert!(
                help.contains(printed.trim_start_matches("1. ").trim_end_matches('+')),
                "{printed}"
            );
        }
    }
}

#[test]
fn escape_codes_do_not_reach_the_terminal() {
    let file = Scratch::new("\u{1b}[2J\u{9b}");
    let name = file.name();
    for options in [&[][..], &GREEK] {
        let _ = fs::remove_file(name);
        let (text, _) = talk(
            options,
            &format!("load {name}; save {name}; \u{1b}[31me4; claim \u{7}; undo\u{b}\u{1b}"),
        );
        assert!(
            text.contains("\\u{1b}[2J") && !text.contains(|c: char| c.is_control() && c != '\n'),
            "{text:?}"
        );
    }
}

#[test]
fn every_preset_and_a_style_of_pieces_are_taken() {
    for rules in [
        "fide",
        "fide-online",
        "lichess",
        "chess.com",
        "us-chess",
        "home",
    ] {
        assert!(
            talk(&["--rules", rules], "")
                .0
                .contains(&format!("Rules: {rules}."))
        );
        assert!(
            !talk(&["--rules", rules, "--lang", "el"], "")
                .0
                .contains("προσαρμοσμένοι")
        );
    }
    assert_ne!(talk(&["--pieces", "letters"], "").0, talk(&[], "").0);
}
