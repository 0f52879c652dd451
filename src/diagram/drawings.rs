//! The pieces, each drawn once on a square of 100 units.
//!
//! A drawing takes its fill and outline from where it is used. Its inner lines take `currentColor`,
//! so they can be dark on a white piece and light on a black one.

use crate::types::PieceKind;

#[derive(Clone, Copy)]
pub(super) struct Drawing {
    /// The filled shapes, from back to front.
    pub(super) shapes: &'static [&'static str],
    pub(super) inner_lines: &'static str,
}

const BASE: &str = "M23 88h54v-3c0-5-3-8-8-8H31c-5 0-8 3-8 8z";

const PAWN: Drawing = Drawing {
    shapes: &[
        "M43 50c0 12-3 20-10 27h34c-7-7-10-15-10-27z",
        "M50 20a12.5 12.5 0 0 0 0 25 12.5 12.5 0 0 0 0-25z",
        "M39 43h22a4 4 0 0 1 0 8H39a4 4 0 0 1 0-8z",
        "M27 88h46v-3c0-5-3-8-8-8H35c-5 0-8 3-8 8z",
    ],
    inner_lines: "M37 77h26",
};

const KNIGHT: Drawing = Drawing {
    shapes: &[
        "M31 77c0-11 6-16 12-22 3-3 5-6 5-9-4 4-9 5-13 6-3 1-4 7-9 7-4 0-11-4-11-9 0-4 4-8 7-13 3-5 4-10 10-14l1-12 9 8 6-8 3 9c21 4 29 26 22 57z",
        BASE,
    ],
    inner_lines: "M35 77h33M54 28c11 6 15 21 12 40M33.5 35a1.1 1.1 0 1 0 1.6-1.5 1.1 1.1 0 0 0-1.6 1.5M22 49l1-1",
};

const BISHOP: Drawing = Drawing {
    shapes: &[
        "M41 67c0 4-3 8-7 10h32c-4-2-7-6-7-10z",
        "M50 19C39 27 31 37 31 47c0 7 4 12 8 14h22c4-2 8-7 8-14 0-10-8-20-19-28z",
        "M50 9a5 5 0 0 0 0 10 5 5 0 0 0 0-10z",
        "M37 60h26a4 4 0 0 1 0 8H37a4 4 0 0 1 0-8z",
        BASE,
    ],
    inner_lines: "M37 77h26M41 60h18M58 32l-9 14",
};

const ROOK: Drawing = Drawing {
    shapes: &[
        "M35 39l-2 30-4 8h42l-4-8-2-30z",
        "M26 16h11v8h7.5v-8h11v8H63v-8h11v16l-9 8H35l-9-8z",
        BASE,
    ],
    inner_lines: "M33 77h34M37 69h26M38 40h24M32 32h36",
};

const QUEEN: Drawing = Drawing {
    shapes: &[
        "M29 68L15 31l18 20-2-31 13 28 6-33 6 33 13-28-2 31 18-20-14 37z",
        "M14 23a4.5 4.5 0 0 0 0 9 4.5 4.5 0 0 0 0-9zM31 13a4.5 4.5 0 0 0 0 9 4.5 4.5 0 0 0 0-9z",
        "M86 23a4.5 4.5 0 0 0 0 9 4.5 4.5 0 0 0 0-9zM69 13a4.5 4.5 0 0 0 0 9 4.5 4.5 0 0 0 0-9z",
        "M50 8a4.5 4.5 0 0 0 0 9 4.5 4.5 0 0 0 0-9z",
        BAND,
        BASE,
    ],
    inner_lines: "M33 77h34M33 67q17-5 34 0",
};

const KING: Drawing = Drawing {
    shapes: &[
        "M46.5 7h7v7H61v7h-7.5v11h-7V21H39v-7h7.5z",
        "M50 28c-6 0-9 4-9 9l9 22 9-22c0-5-3-9-9-9z",
        "M29 68c-3-7-14-12-14-22 0-7 6-12 13-12 11 0 19 9 22 18 3-9 11-18 22-18 7 0 13 5 13 12 0 10-11 15-14 22z",
        BAND,
        BASE,
    ],
    inner_lines: "M33 77h34M33 67q17-5 34 0M50 64V52q-3-8-8-12M50 52q3-8 8-12",
};

/// The rim of both crowns.
const BAND: &str = "M29 68q21-7 42 0l-1 9H30z";

pub(super) const fn drawing(kind: PieceKind) -> Drawing {
    [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING][kind.index()]
}
