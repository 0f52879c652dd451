//! The fast path restates parts of the grammar; these tests hold the two equal.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use proptest::prelude::*;

use super::{Lexeme, Lexer, Plain, blocks, number};
use crate::{Color, San, pgn::values::chars::ends_line_at, simd::dispatch, testing::seeded};

/// Mostly clean movetext, often longer than a batch, with a little of everything else.
pub(in crate::pgn) fn movetext() -> impl Strategy<Value = String> {
    const CLEAN: &str =
        "e4 |Nbd7+ |O-O\n|12. |7...|{ [%clk 0:01:00] } |{}|(d4) |{ a ; 1-0 { ( é } ";
    const ODD: &str = "{~}|{|}|(|)|;|\n%|\n|\n\n|\r|\r\n|1. |\n1 |1234.|0000|\u{1a}|\u{c}|e4\u{1a}|12|...|0.5-0.5|1-0| 1-0 | 1/2-1/2 | * |1 - 0|1:0|½|.|e4|x|\0|\t|!?|$1|+-|\u{a0}|e8(Q)";
    let pick = |list: &'static str| prop::sample::select(list.split('|').collect::<Vec<_>>());
    let parts = |odds, most| {
        prop::collection::vec(prop_oneof![odds => pick(CLEAN), 1 => pick(ODD)], 0..most)
    };
    prop_oneof![5 => parts(2, 30), 1 => parts(100, 400)].prop_map(|parts| parts.concat())
}

/// Every token but the move numbers.
fn tokens(mut lexer: Lexer<'_>) -> Vec<(Lexeme, Range<usize>)> {
    let mut tokens = Vec::new();
    loop {
        lexer.refill();
        match lexer.peek() {
            Some(Plain::Word(word)) if San::parse_spaced(word.bytes).is_some() => {
                let len = San::parse_spaced(word.bytes).unwrap().1;
                assert_eq!(word.spaced_len(), Some(len));
                let end = lexer.take_word(word, len);
                tokens.push((Lexeme::Word, end - len..end));
            }
            Some(Plain::Word(word))
                if word
                    .delimited_len()
                    .is_some_and(|len| San::parse_plain(word.bits(), len).is_some()) =>
            {
                let len = word.delimited_len().unwrap();
                let end = lexer.take_word(word, len);
                lexer.mind_glued_token();
                tokens.push((Lexeme::Word, end - len..end));
            }
            Some(Plain::Comment(text, end)) => {
                lexer.take_comment(end);
                tokens.push((Lexeme::BraceComment, end - text.len() - 2..end));
            }
            _ => match lexer.next() {
                (Lexeme::End, _) => return tokens,
                (Lexeme::Number(_), _) => {}
                token => tokens.push(token),
            },
        }
    }
}

/// The same, by stepping.
fn stepped_tokens(mut lexer: Lexer<'_>) -> Vec<(Lexeme, Range<usize>)> {
    let mut tokens = Vec::new();
    loop {
        let before = lexer.offset();
        let short = dispatch!(|simd| lexer.step_over_short_comment(simd));
        if let Some(text) = short {
            tokens.push((Lexeme::BraceComment, before..before + text.len() + 2));
        } else if let Some(text) = lexer.step_over_comment() {
            tokens.push((
                Lexeme::BraceComment,
                lexer.offset() - text.len() - 2..lexer.offset(),
            ));
        } else if let Some(word) =
            lexer.look(|word| number::plain_number_len(word, 12, Color::White))
            && let Some(len) = word.delimited_len()
            && San::parse_plain(word.bits(), len).is_some()
        {
            lexer.step_to(word.start + len + usize::from(word.spaced_len() == Some(len)));
            tokens.push((Lexeme::Word, word.start..word.start + len));
        } else {
            match lexer.next() {
                (Lexeme::End, _) => return tokens,
                (Lexeme::Number(_), _) => {}
                token => tokens.push(token),
            }
        }
    }
}

#[test]
fn a_plain_number_is_the_one_that_is_due_with_its_dots() {
    for (written, due) in (1..300).flat_map(|n| [(n, n), (n, n + 1), (n, n / 10 + 1), (10 * n, n)])
    {
        for (turn, own_dots) in [(Color::White, "."), (Color::Black, "...")] {
            for dots in [" ", ".", "..", "..."] {
                let text = alloc::format!("{written}{dots}e4      ");
                let word = u64::from_le_bytes(*text.as_bytes().first_chunk().unwrap());
                let spelling = alloc::format!("{due}{own_dots}");
                let expected = (due < 256 && text.starts_with(&spelling)).then_some(spelling.len());
                assert_eq!(
                    number::plain_number_len(word, due, turn),
                    expected,
                    "{text}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn all_paths_give_the_same_tokens(text in movetext()) {
        let fast = Lexer::new(text.as_bytes(), 0..text.len());
        let mut slow = fast.clone();
        slow.stop_running_ahead();
        let expected = tokens(slow);
        prop_assert_eq!(&stepped_tokens(fast.clone()), &expected);
        prop_assert_eq!(tokens(fast), expected);
    }

    #[test]
    fn the_survey_counts_each_line_end(text in movetext(), ends: [prop::sample::Index; 2]) {
        let bytes = text.as_bytes();
        let [a, b] = ends.map(|end| end.index(bytes.len() + 1));
        let range = a.min(b)..a.max(b);
        let survey = blocks::survey(bytes, range.clone());
        prop_assert!(!survey.is_surely_ascii || bytes[range.clone()].is_ascii());
        prop_assert_eq!(survey.line_ends, range.filter(|&at| ends_line_at(bytes, at)).count());
    }
}
