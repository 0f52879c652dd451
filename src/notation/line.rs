//! A line of moves with their numbers.

use alloc::{format, string::String};

use crate::{
    board::{Board, IllegalMove},
    types::{Color, Move},
};

impl Board {
    /// `moves`, played one after another from here, as numbered SAN: `1. e4 e5 2. Nf3`, or `1... e5 2. Nf3`.
    ///
    /// ```
    /// let board: skaki::Board = "7k/8/6K1/8/8/8/8/R7 b - - 0 40".parse()?;
    /// let mut next = board;
    /// let first = next.parse_uci("h8g8")?;
    /// next.play(first)?;
    /// assert_eq!(board.variation_san([first, next.parse_uci("a1a8")?])?, "40... Kg8 41. Ra8#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Says why the first illegal move among `moves` is illegal.
    #[doc(alias("pv", "line"))]
    pub fn variation_san(
        &self,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<String, IllegalMove> {
        let (mut board, mut text) = (*self, String::new());
        for mv in moves {
            let before = board;
            board.play(mv)?;
            let number = before.fullmove_number();
            match (before.turn(), text.is_empty()) {
                (Color::White, true) => text += &format!("{number}. "),
                (Color::White, false) => text += &format!(" {number}. "),
                (Color::Black, true) => text += &format!("{number}... "),
                (Color::Black, false) => text.push(' '),
            }
            text += before.san(mv).as_str();
        }
        Ok(text)
    }
}

/// `word` without a leading `1.` or `1...`.
pub(crate) fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    match rest.trim_start_matches(['.', '…']) {
        after_dots if after_dots.len() < rest.len() => after_dots,
        _ => word,
    }
}
