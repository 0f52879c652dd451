//! Players' names, as people vary them.

use alloc::string::String;
use core::iter;

/// Whether two names, as PGN's `White` and `Black` tags spell them, may be the same player's.
///
/// The surnames must be the same, before a comma or else at either end. The given names must agree as far
/// as both go, where one letter, or a word with a full stop after it, stands for any name that begins so.
/// Case, Latin accents, punctuation and a leading title play no part, nor does a note in brackets
/// unless both have one.
///
/// It takes no guesses beyond that. Transliterations such as `Kortschnoj` and `Korchnoi` differ; a name
/// with a digit, such as an engine's, must agree in every word; and an unknown player agrees only with another.
///
/// ```
/// use skaki::search::same_player;
///
/// for name in ["Tal, M.", "Mikhail Tal", "TAL Mikhail (LAT)", "GM M. Tal", "Tal"] {
///     assert!(same_player("Tal, Mikhail", name));
/// }
/// assert!(!same_player("Lasker, Emanuel", "Lasker, Edward"));
/// assert!(!same_player("Stockfish 16", "Stockfish 16.1"));
/// ```
#[must_use]
pub fn same_player(a: &str, b: &str) -> bool {
    let [mut plain_a, mut plain_b] = [String::new(), String::new()];
    push_plain(&mut plain_a, a);
    push_plain(&mut plain_b, b);
    Name(&plain_a).agrees_with(Name(&plain_b))
}

/// A longer name without a comma is compared whole, which bounds the work.
const MOST_WORDS: usize = 6;
const TITLES: [&str; 8] = ["GM ", "IM ", "FM ", "WGM ", "WIM ", "WFM ", "Dr ", "Dr. "];
/// The letters from U+00C0 to U+017F, without their accents.
const UNACCENTED: &[u8; 192] = b"\
    aaaaaaaceeeeiiiidnoooooxouuuuytsaaaaaaaceeeeiiiidnoooooxouuuuyty\
    aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll\
    lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/// Appends the [`Name`] of `text`.
pub(super) fn push_plain(out: &mut String, text: &str) {
    let text = text.trim();
    let text = (TITLES.iter().find_map(|title| text.strip_prefix(title))).unwrap_or(text);
    let (name, note) = match text.split_once('(') {
        Some((name, note)) if note.find(')').is_none_or(|end| end + 1 == note.len()) => {
            (name, note)
        }
        _ => (text, ""),
    };
    let (name, start) = (name.trim_end(), out.len());
    if name.bytes().any(|byte| byte.is_ascii_digit()) || !name.contains([' ', ',', '.']) {
        // An account, a program or a bare surname has no parts to leave out.
        push_words(out, name, Words::Joined);
    } else if let Some((surname, given)) = name.split_once(',').filter(|(it, _)| !it.is_empty()) {
        push_words(out, surname, Words::Joined);
        out.push(',');
        push_words(out, given, Words::Apart);
    } else {
        push_words(out, name, Words::Apart);
    }
    // `?`, `NN` and `N.N.` all say that the player is unknown.
    if matches!(&out[start..], "nn" | "n. n." | "?") {
        out.truncate(start);
    }
    if !note.is_empty() {
        out.push('(');
        push_words(out, note.trim_end_matches(')'), Words::Joined);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Words {
    Joined,
    Apart,
}

fn push_words(out: &mut String, text: &str, words: Words) {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || ".,-()".contains(c);
    let start = out.len();
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        let follows_digit = out[start..].ends_with(|c: char| c.is_ascii_digit());
        match words {
            _ if word.is_empty() => continue,
            Words::Apart if out.len() > start => out.push(' '),
            // Version 1.1 is not version 11.
            Words::Joined if follows_digit && word.starts_with(|c: char| c.is_ascii_digit()) => {
                out.push('-');
            }
            _ => {}
        }
        let begin = out.len();
        word.chars().for_each(|c| push_letter(out, c));
        // One character of a script without capitals may well be a whole name.
        let mut letters = out[begin..].chars();
        let is_initial = letters.next().is_some_and(char::is_lowercase) && letters.next().is_none();
        if words == Words::Apart && out.len() > begin && (is_initial || piece.ends_with('.')) {
            out.push('.');
        }
    }
}

#[inline]
fn push_letter(out: &mut String, c: char) {
    match c {
        '\'' | '`' | '´' | '’' | '\u{300}'..='\u{36f}' => {}
        '\0'..='\x7f' => out.push(c.to_ascii_lowercase()),
        'ß' => out.push_str("ss"),
        'Æ' | 'æ' => out.push_str("ae"),
        'Œ' | 'œ' => out.push_str("oe"),
        'Ș' | 'ș' => out.push('s'),
        'Ț' | 'ț' => out.push('t'),
        'ς' => out.push('σ'),
        '\u{c0}'..='\u{17f}' => out.push(UNACCENTED[c as usize - 0xc0].into()),
        _ => out.extend(c.to_lowercase()),
    }
}

/// A name in plain lower case, such as `vanwely,l.(ned` or `loek van wely`. An abbreviation ends in a full
/// stop, a known surname in a comma, and a note follows a bracket. It holds no control character.
#[derive(Clone, Copy)]
pub(super) struct Name<'a>(pub(super) &'a str);

/// One way to take a name apart.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    surname: &'a str,
    given: &'a str,
}

impl<'a> Name<'a> {
    pub(super) fn agrees_with(self, other: Self) -> bool {
        let (ours, theirs) = (self.split_note().1, other.split_note().1);
        self.0 == other.0
            || (ours == theirs || ours.is_empty() || theirs.is_empty())
                && (self.readings()).any(|a| other.readings().any(|b| a.agrees_with(b)))
    }

    fn split_note(self) -> (&'a str, &'a str) {
        self.0.split_once('(').unwrap_or((self.0, ""))
    }

    /// Without a comma, the surname may be the whole name, its first words or its last.
    pub(super) fn readings(self) -> impl Iterator<Item = Reading<'a>> + Clone {
        let (name, _) = self.split_note();
        let (surname, given) = name.split_once(',').unwrap_or((name, ""));
        let is_open = surname.len() == name.len() && name.split(' ').nth(MOST_WORDS).is_none();
        let gaps = if is_open { name } else { "" }.match_indices(' ');
        let splits = gaps.flat_map(move |(at, _)| {
            let (first, last) = (&name[..at], &name[at + 1..]);
            [(first, last), (last, first)]
        });
        iter::once((surname, given))
            .chain(splits.filter(|(surname, _)| !surname.contains('.')))
            .map(|(surname, given)| Reading { surname, given })
    }
}

impl Reading<'_> {
    /// `Van Wely` is `VanWely`.
    pub(super) fn surname(self) -> impl Iterator<Item = u8> {
        self.surname.bytes().filter(|&byte| byte != b' ')
    }

    fn agrees_with(self, other: Self) -> bool {
        let stands_for = |short: &str, long: &str| {
            (short.strip_suffix('.')).is_some_and(|start| long.starts_with(start))
        };
        let mut given = (self.given.split_whitespace()).zip(other.given.split_whitespace());
        self.surname().eq(other.surname())
            && given.all(|(a, b)| a == b || stands_for(a, b) || stands_for(b, a))
    }
}
