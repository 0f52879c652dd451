//! Named encodings, compressed bytes, reading through a closure, and places in batches.

use std::io::Read;

use skaki::{
    notation::Language,
    pgn::{Charset, ErrorKind, Reader, WarningKind},
};

use crate::pgn::{
    support::{Reading, game, read_chunked, read_whole},
    ways::{assert_batches_agree, split_chunked},
};

fn named(label: &str) -> Reader {
    Reader::new().charset(label.parse().unwrap())
}

fn encode(text: &str, label: &str) -> Vec<u8> {
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
    encoding.encode(text).0.into()
}

#[test]
fn a_named_encoding_gives_the_text_and_its_places() {
    // The second bytes of 表, 本 and 倍 in Shift_JIS are a backslash and braces.
    for (label, words) in [
        ("windows-1251", "Таль"),
        ("koi8-r", "Таль"),
        ("windows-1253", "Ζυγούρης"),
        ("latin2", "Dvořák"),
        ("shift_jis", "ｱ本倍表"),
        ("gb18030", "丁😀立人"),
        ("euc-kr", "체스"),
        ("utf-8", "é"),
    ] {
        let before = format!("[Event \"{words}\"]\n\n1. e4 {{{words}}} *\n\n").repeat(9)
            + &format!("[Event \"\"] {{{words}}} 1. ");
        let (bytes, reader) = (encode(&format!("{before}Ke2 *"), label), named(label));
        let games = read_whole(&reader, &bytes);
        assert_eq!(
            games[8].read.as_ref().unwrap(),
            &game(format!("[Event \"{words}\"] 1. e4 {{{words}}} *"))
        );
        assert_eq!(games[8].warnings, []);
        let place = games[9].read.as_ref().unwrap_err().error().place();
        let start = encode(&before, label).len() as u64;
        assert_eq!(
            (place.span(), place.column()),
            (start..start + 3, 18 + words.chars().count() as u64),
            "{label}"
        );
        for size in 1..8 {
            assert_eq!(read_chunked(&reader, &bytes, &[size]), games, "{label}");
        }
        assert_batches_agree(&reader, &bytes, 60, 5);
    }
}

#[test]
fn moves_are_read_in_a_named_encoding() {
    let reader = named("windows-1253").language(Language::GREEK);
    let bytes = encode("1. ε4 ε5 2. Ιζ3 *", "windows-1253");
    let game = reader.stream(&bytes).next().unwrap();
    assert_eq!(
        (game.encoding(), &*game.text()),
        ("windows-1253".parse().unwrap(), "1. ε4 ε5 2. Ιζ3 *")
    );
    assert_eq!(game.mainline().map(Result::unwrap).count(), 3);
}

#[test]
fn a_byte_order_mark_outranks_the_name() {
    let text = "\u{feff}[A \"é\"] *";
    for bytes in [
        text.into(),
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes)),
    ] {
        let game = named("windows-1251").stream(&bytes).next().unwrap();
        assert_eq!(game.tag("A").unwrap(), "é");
    }
    for label in ["iso-2022-jp", "replacement", "", "utf-32"] {
        assert!(label.parse::<Charset>().is_err());
    }
}

#[test]
fn a_bad_byte_costs_only_itself() {
    let cases: [(_, &[u8], _); 3] = [
        (Reader::new(), b"[A \"M\xc3\xbcller\"] {a\xe9b} *", "Müller"),
        (named("utf-8"), b"[A \"Muller\"] {a\xe9b} *", "Muller"),
        (named("windows-1253"), b"[A \"\xe1\"] {a\xffb} *", "α"),
    ];
    for (reader, bytes, name) in cases {
        let game = reader.games(bytes).next().unwrap().unwrap();
        assert_eq!(
            game.to_string(),
            format!("[A \"{name}\"]\n\n{{ a\u{fffd}b }} *\n\n")
        );
        let [warning] = game.warnings() else {
            panic!("{:?}", game.warnings())
        };
        let at = bytes.len() as u64 - 5;
        assert_eq!(
            (warning.kind(), warning.place().span()),
            (&WarningKind::DamagedCharacter, at..at + 1)
        );
    }
}

#[test]
fn a_games_text_is_decoded_with_the_text_around_it() {
    let game = Reader::new()
        .stream(b"Caf\xe9\n[A \"\xc3\xa9\"] 1. Ke2 *\n")
        .next()
        .unwrap();
    assert_eq!(game.text(), "Café\n[A \"é\"] 1. Ke2 *\n");
}

#[test]
fn compressed_bytes_are_one_error_that_names_their_format() {
    let starts: [(&[u8], _); 6] = [
        (b"\x1f\x8b\x08\0", "gzip"),
        (b"\x28\xb5\x2f\xfd", "zstd"),
        (b"\x50\x2a\x4d\x18", "zstd"),
        (b"BZh91AY&SY", "bzip2"),
        (b"\xfd7zXZ\0", "xz"),
        (b"PK\x03\x04", "zip"),
    ];
    for (start, name) in starts {
        let bytes = [start, "\n\n[Event \"x\"] 1. e4 *".repeat(20).as_bytes()].concat();
        for reader in [Reader::new(), named("windows-1251")] {
            let games = read_whole(&reader, &bytes);
            let [
                Reading {
                    read: Err(broken), ..
                },
            ] = &games[..]
            else {
                panic!("{games:?}")
            };
            assert!(
                matches!(broken.error().kind(), ErrorKind::Compressed { format, .. } if *format == name)
            );
            assert_eq!(read_chunked(&reader, &bytes, &[1]), games);
            assert_batches_agree(&reader, &bytes, 10, 3);
            let mut endless = start.chain(std::io::repeat(b' '));
            assert_eq!(reader.stream_from(|buffer| endless.read(buffer)).count(), 1);
        }
    }
}

#[test]
fn a_closure_gives_the_same_games_and_then_its_error() {
    let text = "[Event \"?\"]\n\n1. e4 e5 *\n\n".repeat(300);
    let reader = Reader::new();
    let whole = read_whole(&reader, text.as_bytes());
    let source = |end: Result<usize, &'static str>| {
        let mut rest = text.as_bytes();
        move |buffer: &mut [u8]| match rest.read(&mut buffer[..1000]).unwrap() {
            0 => end,
            len => Ok(len),
        }
    };
    let games = reader
        .stream_from(source(Ok(0)))
        .map(|game| Reading::from(game.unwrap()));
    assert_eq!(games.collect::<Vec<_>>(), whole);

    let mut games: Vec<_> = reader
        .stream_from(source(Err("cut")))
        .map(|game| game.map(|_| 1))
        .collect();
    let batches = reader.split_from(source(Err("cut")), 5000);
    let mut batches: Vec<_> = batches
        .map(|batch| batch.map(|batch| batch.stream().count()))
        .collect();
    for counts in [&mut games, &mut batches] {
        assert_eq!(counts.pop(), Some(Err("cut")));
        assert_eq!(
            counts.iter().map(|count| count.unwrap()).sum::<usize>(),
            300
        );
    }
    let batches = reader.split_from(source(Ok(0)), 5000);
    assert_eq!(
        batches
            .map(|batch| batch.unwrap().stream().count())
            .sum::<usize>(),
        300
    );
}

#[test]
fn an_error_in_a_batch_names_no_wrong_game() {
    for game in ["[Event \"?\"]\n\n1. e5 *\n\n", "[A \"?\"]\n\n1. e5 *\n\n"] {
        let (text, reader) = (game.repeat(40), Reader::new());
        let sliced: Vec<_> = reader.split(&text, 100).collect();
        for batches in [sliced, split_chunked(&reader, text.as_bytes(), 100, 30)] {
            let mut number = 0;
            for (index, batch) in batches.iter().enumerate() {
                for game in batch.stream() {
                    number += 1;
                    let line = format!("line {}, column 4", 4 * number - 1);
                    let expected = if index == 0 {
                        format!("game {number}, {line}")
                    } else {
                        line
                    };
                    assert_eq!(
                        game.mainline().finish().unwrap_err().place().to_string(),
                        expected
                    );
                }
            }
            assert_eq!(number, 40);
        }
    }
}

#[test]
fn an_encoding_that_is_not_named_is_found_and_named() {
    for (label, words) in [
        ("windows-1251", "Ботвинник, Михаил"),
        ("windows-1253", "Παπαϊωάννου, Ιωάννης"),
        ("windows-1252", "Hübner, Robert"),
        ("windows-1252", "Réti"),
        ("windows-1252", "Br\u{81}ssel"),
        ("windows-1252", "Ólafsson, Friðrik"),
        ("windows-1252", "Muñoz, José"),
        ("windows-1252", "Sämisch – Grünfeld, ½"),
        ("Shift_JIS", "日本のチェスでは、これは二倍よい手です"),
    ] {
        let text = format!("[White \"{words}\"]\n\n1. e4 {{{words}}} *");
        let read = game(encode(&text, label));
        assert_eq!(read, game(&text));
        assert_eq!(
            read.warnings()[0].kind(),
            &WarningKind::Encoding(label.parse().unwrap())
        );
    }
    let greek = game(encode(
        "[White \"Πύργου, Ελένη\"] 1. ε4 ε5 2. Ιζ3 *",
        "windows-1253",
    ));
    assert_eq!(greek.end().ply(), 3);
}

#[test]
fn spaces_are_those_of_the_encoding_that_is_found() {
    // The bytes of `а` in the first, and of `В` and a no-break space in the second, look like a space.
    for (label, prose) in [
        ("ibm866", "атака на короля началась"),
        ("windows-1251", "В\u{a0}партии началась атака на короля"),
    ] {
        for own in [
            "[White \"Tal\"]\n\n1. e4 *".into(),
            format!("[White\u{a0}\"Таль, Михаил\"]\n[Event {prose}]\n\n1.\u{a0}e4 *"),
        ] {
            let bytes = encode(&format!("{prose}\n\n{own}\n\n{prose}\n"), label);
            let raw = Reader::new().stream(&bytes).next().unwrap();
            assert_eq!([raw.text_before(), raw.text_after()], [prose; 2], "{label}");
            let (read, clean) = (raw.to_tree().unwrap(), game(&own));
            assert!(read.tags().iter().eq(clean.tags().iter()), "{read}");
            assert_eq!(read.end().board(), clean.end().board());
        }
    }
}

#[test]
fn a_read_error_comes_after_every_whole_game() {
    let text = "[Event \"?\"]\n\n1. e4 e5 1/2-1/2\n\n".repeat(2);
    for cut in 0..text.len() {
        let mut rest = &text.as_bytes()[..cut];
        let fill = |buffer: &mut [u8]| {
            Some(rest.read(buffer).unwrap())
                .filter(|&len| len > 0)
                .ok_or("cut")
        };
        let results: Vec<_> = (Reader::new().stream_from(fill))
            .map(|game| game.map(|game| game.result()))
            .collect();
        let mut expected =
            vec![Ok(Some(skaki::GameResult::Draw)); text[..cut].matches("1/2-1/2").count()];
        expected.push(Err("cut"));
        assert_eq!(results, expected, "{cut}");
    }
}
