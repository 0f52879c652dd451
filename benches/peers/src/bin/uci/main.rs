//! Parsing an engine's `info` lines. `info.txt` has those of two searches by Stockfish 15.1, one of them with
//! three lines. None has `wdl`, after which vampirc-uci reads no further.
//!
//! Each contestant parses whole messages, and all must agree on the depth, the nodes, the score and the line's length.

use std::hint::black_box;

use skaki::{Color, uci::FromEngine};
use skaki_peers::{Race, digest, is_wanted};
use vampirc_uci::{UciInfoAttribute, UciMessage};

const REPEATS: usize = 50;

type Facts = [u64; 4];

fn main() {
    let name = "UCI info lines";
    if !is_wanted(name) {
        return;
    }
    let text = include_str!("info.txt").repeat(REPEATS);
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let run = |parse: fn(&str) -> Facts| {
        black_box(&lines)
            .iter()
            .flat_map(|line| parse(line))
            .fold(0, digest)
    };
    Race::new(name, lines.len() as u64, "line")
        .enter("skaki", || run(with_skaki))
        .enter("ruci", || run(with_ruci))
        .enter("vampirc-uci", || run(with_vampirc))
        .run()
        .print();
}

fn with_skaki(line: &str) -> Facts {
    let FromEngine::Info(info) = black_box(FromEngine::parse(line)) else {
        panic!("{line} is no info");
    };
    let score = info
        .score(Color::White)
        .and_then(|score| score.centipawns_for(Color::White));
    [
        info.depth().unwrap_or(0).into(),
        info.nodes().unwrap_or(0),
        score.unwrap_or(0) as u64,
        info.pv().len() as u64,
    ]
}

fn with_ruci(line: &str) -> Facts {
    let Ok(ruci::engine::Message::Info(info)) = black_box(line.parse()) else {
        panic!("{line} is no info");
    };
    let score = match info.score.map(|score| score.kind) {
        Some(ruci::Score::Centipawns(score)) => score,
        _ => 0,
    };
    [
        info.depth.map_or(0, |depth| depth.depth),
        info.nodes.unwrap_or(0),
        score as usize,
        info.pv.len(),
    ]
    .map(|fact| fact as u64)
}

fn with_vampirc(line: &str) -> Facts {
    let UciMessage::Info(attributes) = black_box(vampirc_uci::parse_one(line)) else {
        panic!("{line} is no info");
    };
    let mut facts = [0; 4];
    for attribute in &attributes {
        match attribute {
            UciInfoAttribute::Depth(depth) => facts[0] = (*depth).into(),
            UciInfoAttribute::Nodes(nodes) => facts[1] = *nodes,
            UciInfoAttribute::Score { cp, .. } => facts[2] = cp.unwrap_or(0) as u64,
            UciInfoAttribute::Pv(moves) => facts[3] = moves.len() as u64,
            _ => {}
        }
    }
    facts
}
