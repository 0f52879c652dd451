//! Diagrams as SVG. The board's top left corner is the origin, and a square is 100 units wide.

use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use super::{
    Diagram,
    caption::{self, Escaped},
    drawings::drawing,
};
use crate::types::{Arrow, Bitboard, Color, MarkColor, Piece, PieceKind, Square};

pub(super) const SQUARE: i32 = 100;
pub(super) const BOARD: i32 = 8 * SQUARE;
/// The frame that holds the coordinates.
const MARGIN: i32 = 36;
const CAPTION_FONT: i32 = 26;
const CAPTION_LINE: i32 = 36;
const CAPTION_PADDING: i32 = 16;

pub(super) const LIGHT: &str = "#eee3cc";
const DARK: &str = "#7f9f9a";
const FRAME: &str = "#2f3e40";
pub(super) const INK: &str = "#1f2226";
pub(super) const LAST_MOVE: &str = "#f2d541";
pub(super) const CHECK: &str = "#e8281e";

impl Diagram {
    /// The diagram as an SVG document, fit for a file or for inlining in HTML.
    ///
    /// It refers to nothing outside itself and has no script or style sheet. The pieces are drawn as
    /// paths; only coordinates and a caption use the viewer's sans-serif font.
    #[must_use]
    pub fn svg(&self) -> impl fmt::Display {
        Svg(self)
    }
}

pub(super) struct Svg<'a>(pub(super) &'a Diagram);

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let paragraphs = caption::lines(&self.0.caption);
        let ems = (BOARD / CAPTION_FONT).unsigned_abs();
        let lines = Vec::from_iter(paragraphs.iter().flat_map(|line| caption::wrap(line, ems)));
        self.frame(f, &paragraphs.join(" "), lines.len())?;
        self.definitions(f)?;
        self.squares(f)?;
        self.pieces(f)?;
        self.0
            .arrows
            .iter()
            .try_for_each(|&arrow| self.arrow(f, arrow))?;
        self.words(f, &lines)?;
        f.write_str("</svg>")
    }
}

impl Svg<'_> {
    pub(super) fn margin(&self) -> i32 {
        if self.0.has_coordinates { MARGIN } else { 0 }
    }

    /// The top left corner of `square`.
    pub(super) fn corner(&self, square: Square) -> (i32, i32) {
        let seen = self.0.as_seen(square);
        (SQUARE * seen.file() as i32, SQUARE * seen.rank() as i32)
    }

    fn frame(&self, f: &mut Formatter<'_>, title: &str, caption_lines: usize) -> fmt::Result {
        let (start, width) = (-self.margin(), i64::from(BOARD + 2 * self.margin()));
        let caption_height = match caption_lines as i64 {
            0 => 0,
            lines => i64::from(CAPTION_LINE) * lines + i64::from(2 * CAPTION_PADDING),
        };
        let top = start - self.tray_height();
        let height = width + i64::from(2 * self.tray_height()) + caption_height;
        let pixels = self.0.width;
        let pixels_high = height.saturating_mul(pixels.into()) / width;
        let title = Escaped(if title.is_empty() {
            "Chess diagram"
        } else {
            title
        });
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{pixels_high}" viewBox="{start} {top} {width} {height}" role="img">"#
        )?;
        let fen = &self.0.setup;
        writeln!(f, "<title>{title}</title>\n<desc>{fen}</desc>")?;
        writeln!(
            f,
            r#"<rect x="{start}" y="{top}" width="{width}" height="{height}" rx="{}" fill="{FRAME}"/>"#,
            self.margin() / 3
        )
    }

    /// An id means the same in every diagram, so several can share a page.
    fn definitions(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "<defs>")?;
        if !self.0.checked_kings.is_empty() {
            writeln!(
                f,
                r#"<radialGradient id="skaki-check" r=".68"><stop offset=".3" stop-color="{CHECK}"/><stop offset="1" stop-color="{CHECK}" stop-opacity="0"/></radialGradient>"#
            )?;
        }
        let is_used = |&kind: &PieceKind| {
            let setup = &self.0.setup;
            let is_in_pocket = |color| setup.pocket(color).count(kind) > 0;
            !setup.by_kind(kind).is_empty() || Color::ALL.into_iter().any(is_in_pocket)
        };
        for kind in PieceKind::ALL.into_iter().filter(is_used) {
            let drawing = drawing(kind);
            write!(f, r#"<g id="skaki-{kind}">"#)?;
            for shape in drawing.shapes {
                write!(f, r#"<path d="{shape}"/>"#)?;
            }
            writeln!(
                f,
                r#"<path d="{}" fill="none" stroke="currentColor" stroke-width="2.5"/></g>"#,
                drawing.inner_lines
            )?;
        }
        writeln!(f, "</defs>")
    }

    fn squares(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            r#"<rect width="{BOARD}" height="{BOARD}" fill="{LIGHT}"/>"#
        )?;
        self.paint(f, Bitboard::DARK_SQUARES, DARK, "1")?;
        self.paint(f, self.0.last_move, LAST_MOVE, ".55")?;
        for highlight in &self.0.highlights {
            let ((x, y), color) = (self.corner(highlight.square), mark_color(highlight.color));
            writeln!(
                f,
                r#"<rect x="{}" y="{}" width="92" height="92" rx="10" fill="{color}" fill-opacity=".3" stroke="{color}" stroke-width="5"/>"#,
                x + 4,
                y + 4
            )?;
        }
        // One at a time, since a gradient spans whatever it fills.
        (self.0.checked_kings.into_iter())
            .try_for_each(|king| self.paint(f, king.bitboard(), "url(#skaki-check)", "1"))
    }

    fn paint(
        &self,
        f: &mut Formatter<'_>,
        squares: Bitboard,
        fill: &str,
        opacity: &str,
    ) -> fmt::Result {
        if squares.is_empty() {
            return Ok(());
        }
        write!(f, r#"<path fill="{fill}" opacity="{opacity}" d=""#)?;
        for (x, y) in squares.into_iter().map(|square| self.corner(square)) {
            write!(f, "M{x} {y}h{SQUARE}v{SQUARE}h-{SQUARE}z")?;
        }
        writeln!(f, r#""/>"#)
    }

    fn pieces(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            r#"<g stroke="{INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">"#
        )?;
        for piece in Piece::ALL {
            for square in self.0.setup.pieces(piece.color(), piece.kind()) {
                draw_piece(f, piece, self.corner(square))?;
            }
        }
        self.trays_and_marks(f)?;
        writeln!(f, "</g>")
    }

    /// The arrow is drawn along the x-axis, then turned and moved to the middle of its first square.
    fn arrow(&self, f: &mut Formatter<'_>, arrow: Arrow) -> fmt::Result {
        /// The tail starts off centre, to leave the piece on that square in view.
        const TAIL: i32 = 28;
        const HEAD: i32 = 40;
        let ((x, y), (tip_x, tip_y)) = (self.corner(arrow.from), self.corner(arrow.to));
        let (dx, dy) = (tip_x - x, tip_y - y);
        let length = (dx * dx + dy * dy).isqrt();
        let (cos, sin) = (dx as f32 / length as f32, dy as f32 / length as f32);
        let (x, y, neck, color) = (
            x + SQUARE / 2,
            y + SQUARE / 2,
            length - HEAD,
            mark_color(arrow.color),
        );
        writeln!(
            f,
            r#"<path d="M{TAIL} -8H{neck}v-16l{HEAD} 24-{HEAD} 24v-16H{TAIL}a8 8 0 0 1 0-16z" transform="matrix({cos:.4} {sin:.4} {:.4} {cos:.4} {x} {y})" fill="{color}" opacity=".82"/>"#,
            0.0 - sin
        )
    }

    fn words(&self, f: &mut Formatter<'_>, caption: &[&str]) -> fmt::Result {
        if !self.0.has_coordinates && caption.is_empty() {
            return Ok(());
        }
        writeln!(
            f,
            r#"<g font-family="sans-serif" font-size="21" text-anchor="middle" fill="{LIGHT}">"#
        )?;
        if self.0.has_coordinates {
            self.coordinates(f)?;
        }
        let first_baseline =
            i64::from(BOARD + self.margin() + self.tray_height() + CAPTION_PADDING + CAPTION_FONT);
        for (line, y) in caption
            .iter()
            .zip((first_baseline..).step_by(CAPTION_LINE as usize))
        {
            writeln!(
                f,
                r#"<text x="{}" y="{y}" font-size="{CAPTION_FONT}">{}</text>"#,
                BOARD / 2,
                Escaped(line)
            )?;
        }
        writeln!(f, "</g>")
    }

    fn coordinates(&self, f: &mut Formatter<'_>) -> fmt::Result {
        /// From the middle of a letter down to its baseline.
        const DROP: i32 = 7;
        let mut label = |x: i32, y: i32, name: char| {
            writeln!(f, r#"<text x="{x}" y="{}">{name}</text>"#, y + DROP)
        };
        // A long diagonal meets every file and every rank once.
        for square in Square::ALL.into_iter().step_by(9) {
            let (x, y) = self.corner(square);
            label(
                x + SQUARE / 2,
                BOARD + MARGIN / 2,
                self.0.language.file(square.file()),
            )?;
            label(-MARGIN / 2, y + SQUARE / 2, square.rank().to_char())?;
        }
        Ok(())
    }
}

pub(super) fn draw_piece(f: &mut Formatter<'_>, piece: Piece, (x, y): (i32, i32)) -> fmt::Result {
    let (fill, inner_lines) = match piece.color() {
        Color::White => ("#fffdf7", INK),
        Color::Black => ("#3a3f47", "#d9dde2"),
    };
    writeln!(
        f,
        r##"<use href="#skaki-{}" x="{x}" y="{y}" fill="{fill}" color="{inner_lines}"/>"##,
        piece.kind()
    )
}

const fn mark_color(color: MarkColor) -> &'static str {
    match color {
        MarkColor::Green => "#1d7d35",
        MarkColor::Red => "#c9302c",
        MarkColor::Yellow => "#e89a0c",
        MarkColor::Blue => "#2262c6",
    }
}
