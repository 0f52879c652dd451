//! Diagrams for terminals and plain files.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use super::{Diagram, caption};
use crate::types::{Piece, Square};

impl Diagram {
    /// The diagram in FEN letters, with `.` for a light square and `:` for a dark one, and no final line end.
    ///
    /// A king in check is marked `!K!`, a highlighted square `(.)` and the last move `[.]`. Arrows are
    /// listed below the board. In crazyhouse `Q~` is a promoted piece. A pocket, `[P P N]`, and the
    /// checks given in three-check, `+ 2/3`, are on their player's side of the board.
    ///
    /// ```text
    /// 8  r  n  b [:] k  b  n  r
    /// 7  p  p  p  p  :  p  p  p
    /// 6  .  :  .  :  .  :  .  :
    /// 5  :  .  :  .  p  .  :  .
    /// 4  .  :  .  :  .  :  P [q]
    /// 3  :  .  :  .  :  P (:) .
    /// 2  P  P  P  P  P  :  .  P
    /// 1  R  N  B  Q !K! B  N  R
    ///    a  b  c  d  e  f  g  h
    /// h4->e1
    /// ```
    #[must_use]
    pub fn ascii(&self) -> impl fmt::Display {
        Text {
            diagram: self,
            symbol: Piece::to_char,
            light: '.',
            dark: ':',
            arrow: "->",
        }
    }

    /// As [`ascii`](Self::ascii), in figurines, with `·` for a light square and `░` for a dark one.
    #[must_use]
    pub fn unicode(&self) -> impl fmt::Display {
        Text {
            diagram: self,
            symbol: Piece::figurine,
            light: '·',
            dark: '░',
            arrow: "→",
        }
    }
}

struct Text<'a> {
    diagram: &'a Diagram,
    symbol: fn(Piece) -> char,
    light: char,
    dark: char,
    arrow: &'static str,
}

impl Text<'_> {
    fn cell(&self, square: Square) -> [char; 3] {
        let Diagram {
            setup,
            checked_kings,
            highlights,
            last_move,
            ..
        } = self.diagram;
        let empty = if square.is_light() {
            self.light
        } else {
            self.dark
        };
        let content = setup.piece_at(square).map_or(empty, self.symbol);
        if checked_kings.contains(square) {
            ['!', content, '!']
        } else if highlights
            .iter()
            .any(|highlight| highlight.square == square)
        {
            ['(', content, ')']
        } else if last_move.contains(square) {
            ['[', content, ']']
        } else if setup.promoted().contains(square) {
            [' ', content, '~']
        } else {
            [' ', content, ' ']
        }
    }

    fn line(&self, label: char, cells: [[char; 3]; 8]) -> String {
        let margin = self.diagram.has_coordinates.then_some([label, ' ']);
        let line = String::from_iter(margin.iter().flatten().chain(cells.as_flattened()));
        line.trim_end().into()
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Diagram {
            language, arrows, ..
        } = self.diagram;
        let rows = self.diagram.rows();
        let mut lines =
            Vec::from(rows.map(|row| {
                self.line(row[0].rank().to_char(), row.map(|square| self.cell(square)))
            }));
        if self.diagram.has_coordinates {
            lines.push(self.line(
                ' ',
                rows[0].map(|square| [' ', language.file(square.file()), ' ']),
            ));
        }
        let tray = |color| self.diagram.tray_line(color, self.symbol);
        lines.splice(..0, tray(!self.diagram.bottom));
        lines.extend(tray(self.diagram.bottom));
        if !arrows.is_empty() {
            let listed = arrows.iter().map(|arrow| {
                format!(
                    "{}{}{}",
                    language.square(arrow.from),
                    self.arrow,
                    language.square(arrow.to)
                )
            });
            lines.push(Vec::from_iter(listed).join(" "));
        }
        lines.extend(caption::lines(&self.diagram.caption));
        f.write_str(&lines.join("\n"))
    }
}
