//! What a variant adds to a diagram: promoted marks, and on each player's side a tray with the pocket
//! or the checks given. Trays have no words, so they suit every language.

use alloc::{format, string::String, vec::Vec};
use core::{
    fmt::{self, Formatter},
    iter,
};

use super::{
    Diagram,
    svg::{BOARD, CHECK, INK, LAST_MOVE, LIGHT, SQUARE, Svg, draw_piece},
};
use crate::{
    types::{Color, Piece},
    variant::{Position, Variant},
};

const CHECKS_TO_WIN: u32 = 3;
/// Between a tray, which is a square high, and the board.
const GAP: i32 = 12;
/// The width of a kind's place in a pocket.
const SLOT: i32 = 145;
const GROUND: &str = "#b7c1b3";

fn checks_given(position: &Position, color: Color) -> Option<u32> {
    Some(CHECKS_TO_WIN - position.remaining_checks(color)?)
}

impl Diagram {
    fn position_with_trays(&self) -> Option<&Position> {
        let has_trays =
            |it: &&Position| matches!(it.variant(), Variant::Crazyhouse | Variant::ThreeCheck);
        self.variant.as_ref().filter(has_trays)
    }

    /// A pocket as `[P P N]`, or the checks as `+ 2/3`.
    pub(super) fn tray_line(&self, color: Color, symbol: fn(Piece) -> char) -> Option<String> {
        let position = self.position_with_trays()?;
        let margin = if self.has_coordinates { "  " } else { "" };
        if let Some(given) = checks_given(position, color) {
            return Some(format!("{margin} + {given}/{CHECKS_TO_WIN}"));
        }
        let spell =
            |(kind, count)| iter::repeat_n(String::from(symbol(Piece::new(color, kind))), count);
        let pieces = Vec::from_iter(position.pocket(color).iter().flat_map(spell));
        Some(format!("{margin}[{}]", pieces.join(" ")))
    }
}

impl Svg<'_> {
    /// The height that each tray adds.
    pub(super) fn tray_height(&self) -> i32 {
        self.0.position_with_trays().map_or(0, |_| SQUARE + GAP)
    }

    /// This goes inside the group of the pieces, and shares their outline.
    pub(super) fn trays_and_marks(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(position) = self.0.position_with_trays() else {
            return Ok(());
        };
        for (x, y) in position
            .promoted()
            .into_iter()
            .map(|square| self.corner(square))
        {
            circle(f, (x + 86, y + 14), 7, LAST_MOVE)?;
        }
        let (bottom, below) = (self.0.bottom, BOARD + self.margin().max(GAP));
        tray(f, position, !bottom, -GAP - SQUARE)?;
        tray(f, position, bottom, below)
    }
}

fn tray(f: &mut Formatter<'_>, position: &Position, color: Color, top: i32) -> fmt::Result {
    writeln!(
        f,
        r#"<rect y="{top}" width="{BOARD}" height="{SQUARE}" rx="10" fill="{GROUND}" stroke="none"/>"#
    )?;
    if let Some(given) = checks_given(position, color) {
        for (index, x) in (0..CHECKS_TO_WIN).zip((60..).step_by(70)) {
            circle(
                f,
                (x, top + SQUARE / 2),
                24,
                if index < given { CHECK } else { LIGHT },
            )?;
        }
        label(
            f,
            (260, top + 61),
            format_args!("+ {given}/{CHECKS_TO_WIN}"),
        )?;
    }
    for (kind, count) in position.pocket(color).iter() {
        let x = SQUARE / 2 + SLOT * kind as i32;
        draw_piece(f, Piece::new(color, kind), (x, top))?;
        if count > 1 {
            label(f, (x + 90, top + 86), count)?;
        }
    }
    Ok(())
}

fn circle(f: &mut Formatter<'_>, (x, y): (i32, i32), radius: i32, fill: &str) -> fmt::Result {
    writeln!(
        f,
        r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#
    )
}

fn label(f: &mut Formatter<'_>, (x, y): (i32, i32), text: impl fmt::Display) -> fmt::Result {
    writeln!(
        f,
        r#"<text x="{x}" y="{y}" fill="{INK}" stroke="none" font-family="sans-serif" font-size="32" font-weight="bold">{text}</text>"#
    )
}
