//! Reading and writing the words of a line.

use alloc::{string::String, vec::Vec};
use core::{
    fmt::{self, Write},
    time::Duration,
};

use crate::{File, Rank, Square, UciMove};

/// The protocol's spelling of an empty string.
pub(super) const EMPTY: &str = "<empty>";

/// What is left of a line. Spaces and control bytes part its words.
#[derive(Clone, Copy)]
pub(super) struct Words<'a>(&'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let bytes = self.0.as_bytes();
        let start = bytes.iter().position(|&byte| byte > b' ')?;
        let length = bytes[start..]
            .iter()
            .take_while(|&&byte| byte > b' ')
            .count();
        let word;
        (word, self.0) = self.0[start..].split_at(length);
        Some(word)
    }
}

impl<'a> Words<'a> {
    pub(super) fn within(text: &'a str) -> Self {
        Self(text)
    }

    /// The words of a whole line, which may follow a byte order mark.
    pub(super) fn of_line(line: &'a str) -> Self {
        Self(line.trim_start_matches(|c| c <= ' ' || c == '\u{feff}'))
    }

    /// Takes the next word only if `read` makes something of it.
    #[inline]
    pub(super) fn read<T>(&mut self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let mut rest = *self;
        let value = read(rest.next()?)?;
        *self = rest;
        Some(value)
    }

    /// Takes the next word only if it is `keyword`.
    pub(super) fn keyword(&mut self, keyword: &str) -> Option<()> {
        self.read(|word| (word == keyword).then_some(()))
    }

    /// Takes words for as long as they are moves.
    pub(super) fn moves(&mut self) -> Vec<UciMove> {
        // A move and its space take five bytes or more, and few lines have a hundred moves.
        let mut moves = Vec::with_capacity((self.0.len() / 5).min(100));
        while let Some(mv) = self
            .plain_move()
            .or_else(|| self.read(|word| word.parse().ok()))
        {
            moves.push(mv);
        }
        moves
    }

    /// Takes a move of two squares after one space, as nearly all are, with no search for the word's end.
    #[inline]
    fn plain_move(&mut self) -> Option<UciMove> {
        let &[b' ', a, b, c, d, ..=b' ', ..] = self.0.as_bytes() else {
            return None;
        };
        let square = |file: u8, rank: u8| {
            let file = File::from_index(file.wrapping_sub(b'a').into())?;
            Some(Square::new(
                file,
                Rank::from_index(rank.wrapping_sub(b'1').into())?,
            ))
        };
        let mv = UciMove::new(square(a, b)?, square(c, d)?, None);
        self.0 = &self.0[5..];
        Some(mv)
    }

    /// Takes the next word only if it is a number.
    #[inline]
    pub(super) fn number<T: Number>(&mut self) -> Option<T> {
        self.plain_number().or_else(|| self.read(T::read))
    }

    /// Takes digits after one space, in one pass. Nine of them fit any [`Number`].
    #[inline]
    fn plain_number<T: Number>(&mut self) -> Option<T> {
        let mut value = 0;
        for (digits, &byte) in self.0.as_bytes().strip_prefix(b" ")?.iter().enumerate() {
            match byte {
                b'0'..=b'9' if digits < 9 => value = value * 10 + u32::from(byte - b'0'),
                ..=b' ' if digits > 0 => {
                    self.0 = &self.0[1 + digits..];
                    return Some(T::from_whole(value));
                }
                _ => break,
            }
        }
        None
    }

    /// Takes the words before the first one that `is_end` accepts.
    pub(super) fn until(&mut self, is_end: impl Fn(&str) -> bool) -> Self {
        let taken = self
            .split_where(|word, _| is_end(word))
            .map_or(*self, |(before, _)| before);
        self.0 = &self.0[taken.0.len()..];
        taken
    }

    /// The words before and after the first one for which `is_divider` holds, given it and what follows it.
    pub(super) fn split_where(
        self,
        is_divider: impl Fn(&'a str, Self) -> bool,
    ) -> Option<(Self, Self)> {
        let mut after = self;
        loop {
            let before = Self(&self.0[..self.0.len() - after.0.len()]);
            if is_divider(after.next()?, after) {
                return Some((before, after));
            }
        }
    }

    /// The words before the first `keyword`, and those after it if it is there.
    pub(super) fn split(self, keyword: &str) -> (Self, Option<Self>) {
        self.split_where(|word, _| word == keyword)
            .map_or((self, None), |(before, after)| (before, Some(after)))
    }

    /// All the words, with the spaces between them as they are, since a path may have two in a row.
    pub(super) fn text(self) -> String {
        self.0
            .trim_matches(|c| c <= ' ')
            .chars()
            .map(harmless)
            .collect()
    }

    /// The [`text`](Self::text) of an option's value.
    pub(super) fn value(self) -> String {
        Some(self.text())
            .filter(|text| text != EMPTY)
            .unwrap_or_default()
    }
}

/// Adds a word that was not understood to the others.
#[cold]
pub(super) fn keep(unknown: &mut String, word: &str) {
    if !unknown.is_empty() {
        unknown.push(' ');
    }
    unknown.extend(word.chars().map(harmless));
}

/// `c`, or a stand-in if some program may take it for a line's end or an escape code.
pub(super) fn harmless(c: char) -> char {
    match c {
        '\t' => c,
        ..' ' => ' ',
        '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// Prints a space and then a text that stays on its line; or nothing, if the text is empty.
pub(super) struct Text<'a>(pub(super) &'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.0.is_empty() {
            f.write_char(' ')?;
        }
        self.0.chars().try_for_each(|c| f.write_char(harmless(c)))
    }
}

/// Prints a space, `keyword` and the moves; or nothing, if there are none.
pub(super) fn write_moves(
    f: &mut fmt::Formatter<'_>,
    keyword: &str,
    moves: &[impl fmt::Display],
) -> fmt::Result {
    if !moves.is_empty() {
        write!(f, " {keyword}")?;
    }
    moves.iter().try_for_each(|mv| write!(f, " {mv}"))
}

/// A value that the protocol writes as a whole number.
pub(super) trait Number: Copy {
    fn from_whole(number: u32) -> Self;

    fn read(word: &str) -> Option<Self>;

    fn written(self) -> u64;

    /// The value as it is once written and read.
    fn rounded(self) -> Self {
        self
    }
}

impl Number for u32 {
    fn from_whole(number: u32) -> Self {
        number
    }

    fn read(word: &str) -> Option<Self> {
        word.parse().ok()
    }

    fn written(self) -> u64 {
        self.into()
    }
}

impl Number for u64 {
    fn from_whole(number: u32) -> Self {
        number.into()
    }

    fn read(word: &str) -> Option<Self> {
        word.parse().ok()
    }

    fn written(self) -> u64 {
        self
    }
}

/// In milliseconds.
impl Number for Duration {
    fn from_whole(number: u32) -> Self {
        Self::from_millis(number.into())
    }

    fn read(word: &str) -> Option<Self> {
        // Some programs send a clock that has run below zero, or a fraction.
        let untidy = || {
            word.parse()
                .ok()
                .filter(|time: &f64| time.is_finite())
                .map(|time| time as u64)
        };
        word.parse().ok().or_else(untidy).map(Self::from_millis)
    }

    fn written(self) -> u64 {
        // Engines take a time of zero for no limit, so a short time must not become that.
        let least = u64::from(!self.is_zero());
        self.as_millis().try_into().unwrap_or(u64::MAX).max(least)
    }

    fn rounded(self) -> Self {
        Self::from_millis(self.written())
    }
}

/// Declares `Numbers`, the fields of `$message` that are a keyword and a [`Number`], with a getter and a
/// setter for each.
macro_rules! numbers {
    ($message:ident { $($(#[$doc:meta])* $keyword:literal $vis:vis fn $name:ident, $with:ident: $type:ty;)* }) => {
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
        struct Numbers {
            $($name: Option<$type>,)*
        }

        impl Numbers {
            /// `None` if `keyword` is none of these, or lacks its number.
            #[inline]
            fn read(&mut self, keyword: &str, words: &mut Words<'_>) -> Option<()> {
                match keyword {
                    $($keyword => self.$name = Some(words.number()?),)*
                    _ => return None,
                }
                Some(())
            }
        }

        impl fmt::Display for Numbers {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                $(if let Some(number) = self.$name {
                    write!(f, " {} {}", $keyword, number.written())?;
                })*
                Ok(())
            }
        }

        impl $message {$(
            #[doc = concat!("`", $keyword, "`:")]
            $(#[$doc])*
            #[must_use]
            $vis fn $name(&self) -> Option<$type> {
                self.numbers.$name
            }

            #[doc = concat!("Sets [`", stringify!($name), "`](Self::", stringify!($name), ").")]
            #[must_use]
            $vis fn $with(mut self, $name: $type) -> Self {
                self.numbers.$name = Some($name.rounded());
                self
            }
        )*}
    };
}
pub(super) use numbers;
