use std::io::Cursor;

use crate::{gui::Gui, serve};

fn talk(script: &str) -> String {
    let mut out = Vec::new();
    serve(&mut Gui::new(&mut out, Cursor::new(script.to_owned()))).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn escape_codes_do_not_reach_the_terminal() {
    let commands = [
        "position startpos moves",
        "position fen",
        "go depth 1",
        "setoption name SyzygyPath value",
        "",
    ];
    for command in commands {
        let text = talk(&format!("{command} \u{1b}[2J\u{9b}\n"));
        assert!(
            text.contains("error: ") && !text.contains(|c: char| c.is_control() && c != '\n'),
            "{text:?}"
        );
    }
}

#[cfg(feature = "syzygy")]
#[test]
fn the_tables_of_syzygy_path_decide_the_score() {
    use std::fs;

    // A WDL table of KRvK that calls every position a draw, whoever is to move.
    let mut table = vec![
        0x71, 0xe8, 0x23, 0x5d, 0x31, 0, 0x66, 0x44, 0xee, 0, 128, 2, 128, 2,
    ];
    table.resize(80, 0);
    let folder = std::env::temp_dir().join(format!("skaki  Engine {}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("KRvK.rtbw"), &table).unwrap();
    fs::write(folder.join("KQvK.rtbw"), &table).unwrap();
    fs::write(folder.join("KBvK.rtbw"), &table[..20]).unwrap();
    let search = "position fen 8/8/8/4k3/8/8/8/KR6 w - - 0 1\ngo depth 1\n";
    let set = |value: &str| format!("setoption name SyzygyPath value {value}\n");
    let with_tables = talk(&(set(folder.to_str().unwrap()) + search));
    let cleared = talk(&(set(folder.to_str().unwrap()) + &set("<empty>") + search));
    fs::remove_dir_all(&folder).unwrap();

    for expected in [
        "KBvK.rtbw: the table is damaged at byte 20",
        "KQvK.rtbw: its header is that of KRvK.rtbw",
        "tables found: 1",
        "score cp 0 ",
    ] {
        assert!(with_tables.contains(expected), "{expected}: {with_tables}");
    }
    assert!(
        cleared.contains("bestmove") && !cleared.contains("score cp 0 "),
        "{cleared}"
    );
}
