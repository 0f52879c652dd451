//! However the input is cut up and whichever way it is read, the games are the same.

use proptest::prelude::*;
use skaki::pgn::{self, Batch, Limits, Reader};

use crate::{
    common::seeded,
    pgn::{
        support::{read_chunked, read_whole},
        ways::{
            assert_batches_agree, assert_stream_and_tree_agree, read_batches, split_chunked,
            summaries,
        },
    },
};

/// Knight moves that stay legal for a while in any order, and everything that can confuse a reader.
const FRAGMENTS: &[&str] = &[
    "\n\n[Event \"x\"]\n",
    "\n\n[Event \"y\"]\n[Site \"z\"]\n\n1. ",
    "\r\n\r\n\u{feff}[Event \"",
    "[A \"b\"]",
    "[A \"b\\\"]",
    "[A",
    "[FEN \"4k3/8/8/8/8/8/8/4K2R w K -\"]",
    "[",
    "]",
    "\"",
    "\\",
    "[%clk 0:01:00]",
    "1. Nf3 Nf6 2. Ng1 Ng8 ",
    "Nf3 Nf6 Ng1 Ng8 ",
    "Nc3 {a} Nc6 {b} Nb1 {c} Nb8 ",
    "Nf3 (Nc3 Nc6) Nf6 Ng1 Ng8 ",
    "Nf3",
    "e4 ",
    "O-O ",
    "0-0",
    "1.",
    "1. ",
    "12...",
    "1234.",
    "0.5-0.5",
    "{",
    "}",
    "{ a comment that is long enough to reach from one block of bytes into the next }",
    "{[%eval 1-0]}",
    ";",
    "\n%",
    "(",
    ")",
    " 1-0\n",
    " 1-0",
    " 1/2-1/2\n\n",
    " *\n",
    "*",
    "½",
    " Black resigns ",
    " ",
    " ",
    " ",
    "\n",
    "\n",
    "\r",
    "\r\n",
    "\r\r\n",
    "\t",
    "\u{a0}",
    "…",
    "$1",
    "!?",
    "+-",
    "+",
    "--",
    " e.p. ",
    "text ",
    "é",
    "😀",
    "\0",
    "\u{1a}",
    ".",
    ",",
    "\n\n[Result \"0-0\"]\n",
    " 0-0\n",
    "[A b \"c\"]",
    "[É",
    "\"]",
    "---",
    "(=)",
    "\nA \"b\"]",
    " Sf3 ",
    " 5254 ",
    " D ",
    "... ",
];

fn soup() -> impl Strategy<Value = String> {
    let fragment = prop_oneof![2 => prop::sample::select(FRAGMENTS), 1 => prop::sample::select(&FRAGMENTS[12..16])];
    prop::collection::vec(fragment, 0..120).prop_map(|fragments| fragments.concat())
}

fn encoded_soup() -> impl Strategy<Value = Vec<u8>> {
    (soup(), 0..6).prop_map(|(text, encoding)| match encoding {
        0 => format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        1 => text.chars().map(|c| c as u8).collect(),
        _ => text.into_bytes(),
    })
}

fn readers() -> impl Strategy<Value = Reader> {
    let small =
        (0..400usize).prop_map(|bytes| Reader::new().limits(Limits::new().game_bytes(bytes)));
    let named = prop::sample::select(
        &[
            "windows-1251",
            "shift_jis",
            "gb18030",
            "euc-jp",
            "utf-8",
            "utf-16be",
        ][..],
    )
    .prop_map(|label| Reader::new().charset(label.parse().unwrap()));
    prop_oneof![3 => Just(Reader::new()), 2 => named, 1 => Just(Reader::new().strict()), 1 => small]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn chunked_and_whole_reads_agree(bytes in encoded_soup(), reader in readers(), sizes in prop::collection::vec(1..200usize, 1..5)) {
        prop_assert_eq!(read_chunked(&reader, &bytes, &sizes), read_whole(&reader, &bytes));
    }

    #[test]
    fn split_and_whole_reads_agree(bytes in encoded_soup(), reader in readers(), size in 0..500usize, chunk in 1..300usize) {
        assert_batches_agree(&reader, &bytes, size, chunk);
    }

    /// Each worker sees the file only from the start of its own range.
    #[test]
    fn byte_ranges_see_each_game_once(text in soup(), step in 1..400usize) {
        let bytes = format!("[A \"\"]{text}").into_bytes();
        let border = |at: usize| match bytes.get(at..) {
            _ if at == 0 => 0,
            Some(rest) => pgn::sync_point_in(rest).map_or(bytes.len(), |found| at + found),
            None => bytes.len(),
        };
        let pieces = (0..bytes.len()).step_by(step).map(|at| &bytes[border(at)..border(at + step)]);
        let games: Vec<_> = pieces.flat_map(|piece| Reader::new().stream(piece)).map(|game| game.as_bytes().to_vec()).collect();
        prop_assert_eq!(games, Reader::new().stream(&bytes).map(|game| game.as_bytes().to_vec()).collect::<Vec<_>>());
    }

    #[test]
    fn the_games_and_the_text_between_them_are_the_whole_input(text in soup()) {
        let visible = |text: &str| text.replace(|c: char| c.is_whitespace() || "\u{feff}\u{1a}".contains(c), "");
        let parts = Reader::new().stream(&text).map(|game| [game.text_before(), game.own_text(), game.text_after()].concat());
        prop_assume!(!text.as_bytes()[..text.len().min(4)].contains(&0));
        prop_assert_eq!(visible(&parts.collect::<String>()), visible(&text));
    }

    #[test]
    fn the_stream_and_the_tree_agree(bytes in encoded_soup()) {
        assert_stream_and_tree_agree(&bytes);
    }
}

#[test]
fn games_that_are_not_taken_come_again() {
    let mut feed = Reader::new().feed();
    assert_eq!(
        feed.push("1. e4 *\n".repeat(100).as_bytes())
            .next()
            .unwrap()
            .number(),
        1
    );
    assert_eq!(feed.push(b"1. d4 *").next().unwrap().number(), 2);
    assert!(feed.finish().map(|game| game.number()).eq(3..=101));
}

#[test]
fn a_splitter_gives_small_batches_with_or_without_sync_points() {
    let [tagged, bare] = ["\n[Event \"?\"]\n1. d4", "1. e4"]
        .map(|start| format!("{start} {{{}}} *\n", "x".repeat(300)).repeat(2000));
    let text = [&*tagged, &bare, &tagged].concat();
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        let batches = split_chunked(&Reader::new(), &bytes, 10_000, 4096);
        let text_len = |batch: &Batch<'_>| {
            batch
                .stream()
                .map(|game| game.as_bytes().len())
                .sum::<usize>()
        };
        assert!(
            batches
                .iter()
                .all(|batch| text_len(batch) <= 10_000 + (256 << 10))
        );
        assert!(
            batches
                .windows(2)
                .all(|pair| pair[0].span().end == pair[1].span().start)
        );
        assert_eq!(
            read_batches(batches),
            summaries(Reader::new().stream(&bytes))
        );
    }
}
