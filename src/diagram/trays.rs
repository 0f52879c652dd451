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
    board::{Extras, Setup},
    types::{Color, Piece},
};

const CHECKS_TO_WIN: u32 = Extras::CHECKS_TO_WIN as u32;
/// Between a tray, which is a square high, and the board.
const GAP: i32 = 12;
/// The width of a kind's place in a pocket.
const SLOT: i32 = 145;
const GROUND: &str = "#b7c1b3";

fn checks_given(setup: &Setup, color: Color) -> Option<u32> {
    Some(CHECKS_TO_WIN - setup.remaining_checks(color)?)
}

impl Diagram {
    fn has_trays(&self) -> bool {
        self.setup.has_pockets() || self.setup.remaining_checks(Color::White).is_some()
    }

    /// A pocket as `[P P N]`, or the checks as `+ 2/3`.
    pub(super) fn tray_line(&self, color: Color, symbol: fn(Piece) -> char) -> Option<String> {
        let margin = if self.has_coordinates { "  " } else { "" };
        let spell =
            |(kind, count)| iter::repeat_n(String::from(symbol(Piece::new(color, kind))), count);
        let pieces = Vec::from_iter(self.setup.pocket(color).iter().flat_map(spell));
        let pocket = (self.setup.has_pockets()).then(|| format!("[{}]", pieces.join(" ")));
        let checks =
            checks_given(&self.setup, color).map(|given| format!(" + {given}/{CHECKS_TO_WIN}"));
        let parts = String::from_iter(pocket.into_iter().chain(checks));
        self.has_trays().then(|| format!("{margin}{parts}"))
    }
}

impl Svg<'_> {
    /// The height that each tray adds.
    pub(super) fn tray_height(&self) -> i32 {
        (SQUARE + GAP) * i32::from(self.0.has_trays())
    }

    /// This goes inside the group of the pieces, and shares their outline.
    pub(super) fn trays_and_marks(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let setup = &self.0.setup;
        for (x, y) in setup
            .promoted()
            .into_iter()
            .map(|square| self.corner(square))
        {
            circle(f, (x + 86, y + 14), 7, LAST_MOVE)?;
        }
        if !self.0.has_trays() {
            return Ok(());
        }
        let (bottom, below) = (self.0.bottom, BOARD + self.margin().max(GAP));
        tray(f, setup, !bottom, -GAP - SQUARE)?;
        tray(f, setup, bottom, below)
    }
}

fn tray(f: &mut Formatter<'_>, setup: &Setup, color: Color, top: i32) -> fmt::Result {
    writeln!(
        f,
        r#"<rect y="{top}" width="{BOARD}" height="{SQUARE}" rx="10" fill="{GROUND}" stroke="none"/>"#
    )?;
    match checks_given(setup, color) {
        // No variant has both, but a setup may. The count then fits beside the queens.
        Some(given) if setup.has_pockets() => {
            label(f, (BOARD - 54, top + 40), format_args!("+{given}"))?
        }
        Some(given) => {
            for (index, x) in (0..CHECKS_TO_WIN).zip((60..).step_by(70)) {
                let fill = if index < given { CHECK } else { LIGHT };
                circle(f, (x, top + SQUARE / 2), 24, fill)?;
            }
            label(
                f,
                (260, top + 61),
                format_args!("+ {given}/{CHECKS_TO_WIN}"),
            )?;
        }
        None => {}
    }
    for (kind, count) in setup.pocket(color).iter() {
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
