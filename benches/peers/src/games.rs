//! The games to time, from the PGN files that `SKAKI_PGN` lists, and positions drawn from them.

use skaki::pgn::{CommentKind, Event, RawGame, Reader};

use crate::host;

/// No more of a file is timed, so that a round stays short.
const MOST_BYTES: usize = 16 << 20;
const SAMPLES: usize = 50_000;

/// The games of one file.
pub struct Collection {
    /// The file's name, without its folder and ending.
    pub name: String,
    pub text: Vec<u8>,
}

/// Each file's games, but for those that [`all_can_play`] refuses.
pub fn collections() -> Vec<Collection> {
    let paths = host::variable("SKAKI_PGN").expect("SKAKI_PGN lists PGN files, one a line");
    paths.lines().map(read_collection).collect()
}

fn read_collection(path: &str) -> Collection {
    let mut bytes = host::read(path);
    bytes.truncate(MOST_BYTES);
    let (mut text, mut left_out) = (Vec::new(), 0);
    for game in Reader::new().stream(&bytes) {
        if all_can_play(&game) {
            text.extend_from_slice(game.as_bytes().trim_ascii());
            text.extend_from_slice(b"\n\n");
        } else {
            left_out += 1;
        }
    }
    assert!(
        !text.is_empty(),
        "{path}: no game is plain PGN of standard chess"
    );
    if left_out > 0 {
        host::say(&format!(
            "{path}: {left_out} games are left out, since not every contestant reads them"
        ));
    }
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    Collection {
        name: file.strip_suffix(".pgn").unwrap_or(file).into(),
        text,
    }
}

/// Whether a game is tidy PGN from the usual start, with no null move and no comment that a peer would drop.
fn all_can_play(game: &RawGame<'_>) -> bool {
    let mut replay = game.replay();
    let is_plain = replay.all(|event| match event {
        Ok(Event::Comment(comment)) => comment.kind() == CommentKind::Braces,
        Ok(Event::NullMove) | Err(_) => false,
        Ok(_) => true,
    });
    is_plain && replay.warnings().is_empty() && game.tag("FEN").is_none()
}

/// About 50,000 positions at even steps through the first file, each as a FEN with the SAN that was played there.
pub fn samples() -> Vec<(String, String)> {
    let text = collections().swap_remove(0).text;
    let mut plies = Vec::new();
    for game in Reader::new().stream(&text) {
        let mut board = skaki::Board::START;
        for event in game.mainline() {
            if let Ok(Event::Move(mv)) = event {
                plies.push((board, mv));
                board.play_unchecked(mv);
            }
        }
    }
    // An odd step, so that both colours come up.
    let drawn = plies.iter().step_by((plies.len() / SAMPLES) | 1);
    (drawn.map(|&(board, mv)| (board.to_string(), board.san(mv).to_string()))).collect()
}
