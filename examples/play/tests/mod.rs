//! Whole conversations, as from a pipe.

mod beginners;
#[cfg(feature = "variant")]
mod variants;

use std::{fs, path::PathBuf, time::Duration};

use clap::Parser;

use super::{Arguments, Status, converse};

const GREEK: [&str; 2] = ["--lang", "el"];

/// All that is printed for `script`, whose lines are separated by semicolons.
fn talk(options: &[&str], script: &str) -> (String, Status) {
    let (arguments, mut out) = (
        Arguments::parse_from(["play"].iter().chain(options)),
        Vec::new(),
    );
    let (mut session, opening) = arguments.begin().unwrap();
    super::show(&opening, &mut out).unwrap();
    let lines = script.split(';').map(|line| Ok(line.into()));
    let status = converse(&mut session, lines, "", &mut out).unwrap();
    (String::from_utf8(out).unwrap(), status)
}

fn last_line(options: &[&str], script: &str) -> String {
    talk(options, script).0.lines().last().unwrap().into()
}

/// Only castling's `O`, a capture's `x` and the name Lichess are the same in Greek.
#[track_caller]
fn assert_greek(text: &str) {
    assert!(
        !text
            .replace("Lichess", "")
            .contains(|c: char| c.is_ascii_alphabetic() && !"Ox".contains(c)),
        "{text}"
    );
}

/// A file that is removed when the test ends.
struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Self {
        Self(std::env::temp_dir().join(format!("skaki play {} {name}.pgn", std::process::id())))
    }

    fn name(&self) -> &str {
        self.0.to_str().unwrap()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

#[test]
fn check_and_mate_are_announced() {
    let (text, status) = talk(&[], "1. e4; 1... f6;; d2d4; a6; Qh5; undo; UNDO; g5; Qh5");
    assert!(
        status == Status::Fine
            && text.contains("3. Qh5+\n")
            && text.contains("Check!\nBlack to move.")
    );
    assert!(text.ends_with("Checkmate! White wins (1-0).\n"));

    let (text, status) = talk(
        &GREEK,
        "ε4; ζ6; d4; α6; Βθ5; αναίρεση; ΑΝΑΙΡΕΣΗ; η5; Βθ5; ιστορικό; ΕΞΟΔΟΣ; α3",
    );
    assert!(status == Status::Fine && text.contains("Ρουά!\nΠαίζουν τα Μαύρα."));
    assert!(text.contains("Ρουά Ματ! Νικούν τα Λευκά (1-0).") && text.ends_with("3. Βθ5#\n"));
    assert_greek(&text);
}

#[test]
fn each_way_to_end_a_game() {
    let repeat = "g1f3; g8f6; f3g1; f6g8; g1f3; g8f6; f3g1";
    for (script, english, greek) in [
        (
            "e4; resign",
            "White wins: black resigned (1-0).",
            "Νικούν τα Λευκά: τα Μαύρα παραιτήθηκαν (1-0).",
        ),
        (
            "e4; resign white",
            "Black wins: white resigned (0-1).",
            "Νικούν τα Μαύρα: τα Λευκά παραιτήθηκαν (0-1).",
        ),
        (
            "e4; offer; e5; accept",
            "Draw: agreement (1/2-1/2).",
            "Ισοπαλία: συμφωνία των παικτών (1/2-1/2).",
        ),
        (
            "e4; e5; offer; decline; accept",
            "White has no draw offer to answer.",
            "Δεν εκκρεμεί πρόταση ισοπαλίας.",
        ),
        (
            &format!("{repeat}; claim f6g8"),
            "Draw: threefold repetition (1/2-1/2).",
            "Ισοπαλία: τριπλή επανάληψη της θέσης (1/2-1/2).",
        ),
        (
            &format!("{repeat}; f6g8; claim"),
            "Draw: threefold repetition (1/2-1/2).",
            "Ισοπαλία: τριπλή επανάληψη της θέσης (1/2-1/2).",
        ),
    ] {
        assert_eq!(
            [last_line(&[], script), last_line(&GREEK, script)],
            [english, greek]
        );
    }
    let stalemate = ["--lang", "el", "--fen", "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"];
    assert_eq!(last_line(&stalemate, "Βζ7"), "Ισοπαλία: Πατ (1/2-1/2).");
}

#[test]
fn a_flag_falls() {
    let (mut session, _) = Arguments::parse_from(["play", "--clock", "1"])
        .begin()
        .unwrap();
    assert_eq!(session.elapse(Duration::from_secs(59)), None);
    assert_eq!(
        session.elapse(Duration::from_secs(1)).unwrap(),
        "Black wins: white ran out of time (0-1)."
    );
}

#[test]
fn each_refusal_has_its_own_greek() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let promoting = "4k3/P7/8/8/8/8/8/4K3 w - - 0 1";
    for (fen, line, cause) in [
        (start, "e4e5", "Δεν υπάρχει κομμάτι στο ε4"),
        (start, "d8d5", "η μαύρη Βασίλισσα, αλλά παίζουν τα Λευκά"),
        (promoting, "Πα1", "Τα Λευκά δεν έχουν Πύργο."),
        (
            start,
            "Ιε4",
            "Ίππο που να φτάνει στο ε4 από το β1 και το η1",
        ),
        (start, "Ρε3", "Ο Βασιλιάς δεν κινείται από το ε1 στο ε3"),
        (
            start,
            "ζ1γ4",
            "Ο Αξιωματικός στο ζ1 δεν φτάνει στο γ4: τον εμποδίζει ο λευκός Στρατιώτης στο ε2",
        ),
        (
            start,
            "Βδ4",
            "Η Βασίλισσα στο δ1 δεν φτάνει στο δ4: την εμποδίζει",
        ),
        (start, "Βδ2", "δικό σας κομμάτι, ο Στρατιώτης"),
        (start, "e2d3", "τίποτα να πάρει στο δ3"),
        (
            "4k3/8/8/3pP3/8/8/8/4K3 w - - 0 2",
            "εχδ6",
            "μόνο αμέσως μετά από διπλό βήμα",
        ),
        (
            "4k3/8/8/r2pP2K/8/8/8/8 w - d6 0 2",
            "εχδ6",
            "θα έκανε Ρουά ο μαύρος Πύργος στο α5",
        ),
        (
            "4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1",
            "Ιγ3",
            "τον καρφώνει ο μαύρος Πύργος στο ε7",
        ),
        (
            "3rk3/8/8/8/8/8/8/4K3 w - - 0 1",
            "Ρδ1",
            "θα δεχόταν Ρουά από το δ8",
        ),
        (
            "4k3/4r3/8/8/8/8/P7/4K3 w - - 0 1",
            "α3",
            "θα έμενε σε Ρουά από το ε7",
        ),
        (promoting, "α8=Ρ", "δεν προάγεται σε Βασιλιά"),
        (start, "e2e4q", "δεν γίνεται προαγωγή"),
        (promoting, "0-0", "δικαίωμα για μικρό Ροκέ"),
        (
            "4k3/4r3/8/8/8/8/8/4K2R w K - 0 1",
            "0-0",
            "όσο ο Βασιλιάς δέχεται Ρουά",
        ),
        (start, "0-0", "Δεν γίνεται Ροκέ: το εμποδίζει"),
        (
            "4kr2/8/8/8/8/8/8/4K2R w K - 0 1",
            "0-0",
            "θα περνούσε από το ζ1",
        ),
        (
            "4k1r1/8/8/8/8/8/8/4K2R w K - 0 1",
            "0-0",
            "στο η1 ο Βασιλιάς θα δεχόταν Ρουά",
        ),
        ("4k3/8/8/8/8/8/8/1N2KN2 w - - 0 1", "Ιδ2", "Ιβδ2 ή Ιζδ2"),
        (start, "Ιω3", "ούτε επιτρεπτή κίνηση ούτε εντολή"),
        (start, "απαίτηση", "για 1η φορά"),
        (start, "απαίτηση", "οι ημικινήσεις χωρίς πρόοδο"),
        (start, "αναίρεση", "Δεν υπάρχει κίνηση"),
        (start, "αποθήκευση", "δεν γράφεται έτσι"),
    ] {
        let (text, status) = talk(&["--lang", "el", "--fen", fen], line);
        assert!(
            status == Status::InputErrors && text.contains(cause),
            "{line}: {text}"
        );
        assert_greek(&text);
    }
}

#[test]
fn home_rules_have_no_en_passant_and_no_claims() {
    let script = "e4; a6; e5; d5; exd6";
    assert!(talk(&[], script).0.contains("3. exd6 (en passant)"));
    assert!(
        talk(&["--rules", "home"], script)
            .0
            .contains("these rules have no en passant.\n")
    );
    assert!(
        talk(&["--rules", "home", "--lang", "el"], script)
            .0
            .contains("δεν έχουν αν πασάν.\n")
    );
    assert_eq!(
        last_line(&["--rules", "home"], "claim"),
        "These rules have no draws by claim."
    );
}

#[test]
fn the_facts_tell_the_first_lessons() {
    let script = "e2e4; e7e5; g1f3; d7d6; f1b5; facts; c7c6; e1g1; ανάλυση; moves b5; help";
    let (english, _) = talk(&[], script);
    for fact in [
        "Phase: opening",
        "Move the king: Ke7",
        "Capture: –",
        "Can be won: bishop b5 (by pawn c6)",
        "Castling: castled kingside",
    ] {
        assert!(english.contains(fact), "{fact}: {english}");
    }
    let (greek, _) = talk(&GREEK, script);
    assert!(greek.contains("Κινδυνεύουν: Αξιωματικός β5") && greek.contains("έγινε μικρό Ροκέ"));
    assert_greek(&greek);
}

#[test]
fn a_saved_game_resumes_with_its_rules_and_offer() {
    let file = Scratch::new("resumed");
    let name = file.name();
    talk(
        &["--rules", "home", "--lang", "el"],
        &format!("ε4; α6; ε5; πρόταση; δ5; αποθήκευση {name}"),
    );
    let (text, _) = talk(&["--load", name], "exd6");
    assert!(text.contains("Black offers a draw") && text.contains("no en passant.\n"));
    assert!(talk(&[], &format!("load {name}; accept; save {name}")).1 == Status::Fine);
    assert!(
        fs::read_to_string(name)
            .unwrap()
            .ends_with("1. e4 a6 2. e5 d5 1/2-1/2\n\n")
    );
}

#[test]
fn a_save_that_something_else_has_changed_is_not_replaced() {
    let file = Scratch::new("changed");
    let (mut session, _) = Arguments::parse_from(["play"]).begin().unwrap();
    let mut save = || session.obey(crate::Command::Save(file.name().as_ref()));
    assert!(save().is_ok() && save().is_ok());
    fs::write(file.name(), "notes").unwrap();
    assert!(save().is_err());
    assert_eq!(fs::read_to_string(file.name()).unwrap(), "notes");
}

#[test]
fn a_file_with_anything_else_in_it_is_never_replaced() {
    let (file, copy) = (Scratch::new("annotated"), Scratch::new("copy"));
    let (name, pgn) = (
        file.name(),
        "[White \"A\"]\n\n1. e4 {best by test} *\n\n[White \"B\"]\n\n1. d4 *\n",
    );
    fs::write(name, pgn).unwrap();
    let (text, _) = talk(
        &[],
        &format!(
            "save {name}; load {name}; save {name}; save {}",
            copy.name()
        ),
    );
    assert!(
        text.matches("choose another name").count() == 2
            && text.contains("first of the file's games")
    );
    assert_eq!(fs::read_to_string(name).unwrap(), pgn);
    assert!(
        fs::read_to_string(copy.name())
            .unwrap()
            .contains("[White \"A\"]")
    );
}

#[test]
fn a_bad_file_leaves_the_game_as_it_was() {
    let file = Scratch::new("bad");
    let script = format!("d4; load {}; history", file.name());
    assert!(
        talk(&GREEK, &script)
            .0
            .ends_with("δεν υπάρχει τέτοιο αρχείο ή φάκελος.\n1. δ4\n")
    );
    fs::write(file.name(), "1. e4 e5\n2. Ke3 *").unwrap();
    assert!(
        talk(&GREEK, &script)
            .0
            .ends_with("γραμμή 2, στήλη 4: ο Βασιλιάς δεν κινείται από το ε1 στο ε3.\n1. δ4\n")
    );
}
