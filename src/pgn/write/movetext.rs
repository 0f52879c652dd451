//! The moves, with their numbers, glyphs and variations.

use alloc::{string::ToString, vec::Vec};

use super::{
    comments,
    lines::Lines,
    writer::{Form, Parts, Writer},
};
use crate::{
    Color, Playable, San,
    pgn::{Annotations, Comment, Nag, Node, values::commands::syntax},
};

/// What the last token was.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    /// A move: Black's reply needs no number.
    Move,
    /// The game's start or an annotation: a comment here would read back as part of those.
    Annotation,
    Opening,
    /// A comment here, as after `Opening`, reads back as standing before the next move.
    Closing,
}

struct Movetext<'a, 'out> {
    writer: &'a Writer,
    lines: &'a mut Lines<'out>,
    after: After,
    is_english: bool,
    /// Twice the root's move number, plus one if Black is to move there.
    first_ply: usize,
}

/// Writes all but the result, with a `remark` at the end.
pub(super) fn write<P: Playable>(
    writer: &Writer,
    root: Node<'_, P>,
    remark: Option<Comment>,
    lines: &mut Lines<'_>,
) {
    let start = root.board();
    let mut text = Movetext {
        writer,
        lines,
        after: After::Annotation,
        is_english: writer.language.is_english(),
        first_ply: 2 * start.fullmove_number() as usize + usize::from(start.turn() == Color::Black),
    };
    text.nags(&root.annotations().nags);
    text.comments(&root.annotations().comments_before);
    text.comments(&root.annotations().comments);
    text.moves(root);
    text.comments(remark.as_slice());
}

impl Movetext<'_, '_> {
    fn moves<P: Playable>(&mut self, root: Node<'_, P>) {
        let has_variations = self.writer.parts.contains(Parts::VARIATIONS);
        // For each open variation, the move that it replaces and its own first move.
        let mut open = Vec::new();
        let mut next = root.first_child();
        loop {
            let (replaced, variation) = if let Some(node) = next {
                self.node(node);
                let is_replaced = |_: &_| has_variations && node.previous_sibling().is_none();
                (node, node.next_sibling().filter(is_replaced))
            } else if let Some((replaced, first)) = open.pop() {
                self.lines.close_bracket();
                self.after = After::Closing;
                (replaced, Node::next_sibling(first))
            } else {
                return;
            };
            next = variation.or(replaced.first_child());
            if let Some(first) = variation {
                open.push((replaced, first));
                self.lines.open_bracket();
                self.after = After::Opening;
            }
        }
    }

    #[inline(always)]
    fn node<P: Playable>(&mut self, node: Node<'_, P>) {
        let (ply, annotations) = (self.first_ply + node.ply() - 1, node.annotations());
        if !annotations.comments_before.is_empty() && self.writer.parts.contains(Parts::COMMENTS) {
            return self.introduced_move(ply, node.san(), annotations);
        }
        self.number_if_due(ply);
        self.san(node.san());
        if !annotations.is_empty() {
            self.nags(&annotations.nags);
            self.comments(&annotations.comments);
        }
    }

    /// A move with comments before it.
    #[inline(never)]
    fn introduced_move(&mut self, ply: usize, san: Option<San>, annotations: &Annotations) {
        let (before, after) = (&annotations.comments_before, &annotations.comments);
        let mut following = [&[][..], after];
        match (self.after, self.writer.form) {
            (After::Opening, _) | (After::Closing, Form::Kept) => {
                self.comments(before);
                self.number(ply);
            }
            // Only the number can part a comment before this move from one after the last.
            (_, Form::Kept) => {
                self.number(ply);
                self.comments(before);
            }
            // Other programs would give it to the last move all the same, so it follows its own.
            (_, Form::Export) => {
                self.number_if_due(ply);
                // Of two commands with one name the first counts, which must stay the move's own.
                let has_command =
                    |comment: &Comment| syntax::each(comment.as_str().as_bytes()).next().is_some();
                following[0] = before;
                if before.iter().any(has_command) {
                    following.reverse();
                }
            }
        }
        self.san(san);
        self.nags(&annotations.nags);
        following.iter().for_each(|list| self.comments(list));
    }

    #[inline(always)]
    fn number_if_due(&mut self, ply: usize) {
        if is_whites(ply) || self.after != After::Move {
            self.number(ply);
        }
    }

    #[inline(always)]
    fn number(&mut self, ply: usize) {
        let dots = if is_whites(ply) {
            *b".\0\0\0"
        } else {
            *b"...\0"
        };
        // A board's move counter stops at its greatest value.
        let number = u16::try_from(ply / 2).unwrap_or(u16::MAX);
        self.lines
            .word(digits_before(number, u32::from_le_bytes(dots).into()));
    }

    #[inline(always)]
    fn san(&mut self, san: Option<San>) {
        match san {
            Some(san) if self.is_english => self.lines.word(san.to_word()),
            _ => self.unusual_move(san),
        }
        self.after = After::Move;
    }

    #[inline(never)]
    fn unusual_move(&mut self, san: Option<San>) {
        let text = san.map(|san| san.in_language(self.writer.language).to_string());
        self.lines.token([text.as_deref().unwrap_or("--")]);
    }

    #[inline]
    fn nags(&mut self, nags: &[Nag]) {
        if !self.writer.parts.contains(Parts::NAGS) {
            return;
        }
        for nag in nags {
            self.lines
                .word(digits_before(nag.number().into(), 0) << 8 | u64::from(b'$'));
            // The standard counts a glyph among the annotations after which Black's move has a number.
            if self.writer.form == Form::Export {
                self.after = After::Annotation;
            }
        }
    }

    #[inline]
    fn comments(&mut self, list: &[Comment]) {
        if !self.writer.parts.contains(Parts::COMMENTS) {
            return;
        }
        for comment in list {
            comments::write(self.writer, comment, self.lines);
            self.after = After::Annotation;
        }
    }
}

#[inline(always)]
fn is_whites(ply: usize) -> bool {
    ply.is_multiple_of(2)
}

/// The decimal digits of `number` and then the bytes of `word`, as a little-endian word.
#[inline(always)]
fn digits_before(mut number: u16, mut word: u64) -> u64 {
    loop {
        word = word << 8 | u64::from(b'0' + (number % 10) as u8);
        number /= 10;
        if number == 0 {
            return word;
        }
    }
}
