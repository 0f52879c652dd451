//! The moves, with their numbers, glyphs and variations.

use alloc::{string::ToString, vec::Vec};

use super::{
    comments,
    lines::Lines,
    writer::{Form, Parts, Writer},
};
use crate::{
    Color, Playable, San,
    pgn::{
        Annotations, Comment, Nag, Node,
        tree::CommentsByPlace,
        values::{commands::syntax, comment::SHORT},
    },
};

/// What the last token was.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    /// A move: Black's reply needs no number.
    Move,
    /// The game's start, an annotation or a variation: a comment here would read back as the last move's.
    Annotation,
    /// The start of a variation: a comment here reads back as standing before the next move.
    Opening,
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
        // For each open variation: the move that it replaces, its own first move, and the comments still to come.
        let mut open = Vec::new();
        let mut next = root.first_child();
        loop {
            let (replaced, variation, comments) = if let Some(node) = self.plain_moves(next) {
                let mut comments = node.comments_by_place();
                if has_variations {
                    self.node(node, comments.next().unwrap_or_default());
                } else {
                    self.node(node, &node.annotations().comments);
                }
                (
                    node,
                    node.first_variation().filter(|_| has_variations),
                    comments,
                )
            } else if let Some((replaced, first, mut comments)) = open.pop() {
                self.lines.close_bracket();
                self.after = After::Annotation;
                self.comments(CommentsByPlace::next(&mut comments).unwrap_or_default());
                (replaced, Node::next_sibling(first), comments)
            } else {
                return;
            };
            next = variation.or(replaced.first_child());
            if let Some(first) = variation {
                open.push((replaced, first, comments));
                self.lines.open_bracket();
                self.after = After::Opening;
            }
        }
    }

    /// Writes the line from `next` while its moves have no variation and at most one short comment,
    /// as nearly all do. Gives the first move that is left.
    #[inline(never)]
    fn plain_moves<'t, P: Playable>(
        &mut self,
        mut next: Option<Node<'t, P>>,
    ) -> Option<Node<'t, P>> {
        let Writer {
            form,
            parts,
            time_decimals,
            ..
        } = *self.writer;
        let copies_comments =
            form == Form::Kept && parts.contains(Parts::COMMENTS) && time_decimals.is_none();
        let Some(mut run) = self.lines.run().filter(|_| self.is_english) else {
            return next;
        };
        let mut ply = self.first_ply + next?.ply() - 1;
        let mut after = self.after;
        while let Some(node) = next
            && let Some(san) = node.san()
            && node.next_sibling().is_none()
            && run.has_room()
        {
            let comment = match node.own_annotations().map(only_short_comment) {
                Some(None) => break,
                Some(Some(_)) if !copies_comments => break,
                comment => comment.flatten(),
            };
            if is_whites(ply) || after != After::Move {
                run.word(number(ply));
            }
            run.word(san.to_word());
            after = After::Move;
            if let Some((text, len)) = comment {
                run.comment(text, len);
                after = After::Annotation;
            }
            (next, ply) = (node.first_child(), ply + 1);
        }
        self.after = after;
        next
    }

    /// Writes a move, with those of its `comments` that come before any variation.
    fn node<P: Playable>(&mut self, node: Node<'_, P>, comments: &[Comment]) {
        let (ply, annotations) = (self.first_ply + node.ply() - 1, node.annotations());
        if !annotations.comments_before.is_empty() && self.writer.parts.contains(Parts::COMMENTS) {
            return self.introduced_move(ply, node.san(), annotations, comments);
        }
        self.number_if_due(ply);
        self.san(node.san());
        self.nags(&annotations.nags);
        self.comments(comments);
    }

    /// A move with comments before it.
    #[inline(never)]
    fn introduced_move(
        &mut self,
        ply: usize,
        san: Option<San>,
        annotations: &Annotations,
        after: &[Comment],
    ) {
        let before = &annotations.comments_before;
        let mut following = [&[][..], after];
        match (self.after, self.writer.form) {
            (After::Opening, _) => {
                self.comments(before);
                self.lines.word(number(ply));
            }
            // Only the number can part a comment before this move from one after the last.
            (_, Form::Kept) => {
                self.lines.word(number(ply));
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
            self.lines.word(number(ply));
        }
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
fn only_short_comment(annotations: &Annotations) -> Option<(&[u8; SHORT], usize)> {
    match (
        &*annotations.comments_before,
        &*annotations.nags,
        &*annotations.comments,
    ) {
        ([], [], [comment]) => comment.as_short(),
        _ => None,
    }
}

#[inline(always)]
const fn is_whites(ply: usize) -> bool {
    ply.is_multiple_of(2)
}

/// The move number with its dots, as a little-endian word.
#[inline(always)]
fn number(ply: usize) -> u64 {
    static COMMON: [u64; 256] = {
        let (mut words, mut ply) = ([0; 256], 0);
        while ply < words.len() {
            (words[ply], ply) = (spell_number(ply), ply + 1);
        }
        words
    };
    COMMON
        .get(ply)
        .copied()
        .unwrap_or_else(|| spell_number(ply))
}

#[cold]
const fn spell_number(ply: usize) -> u64 {
    let dots = if is_whites(ply) {
        *b".\0\0\0"
    } else {
        *b"...\0"
    };
    // A board's move counter stops at its greatest value.
    let number = if ply / 2 < u16::MAX as usize {
        (ply / 2) as u16
    } else {
        u16::MAX
    };
    digits_before(number, u32::from_le_bytes(dots) as u64)
}

/// The decimal digits of `number` and then the bytes of `word`, as a little-endian word.
const fn digits_before(mut number: u16, mut word: u64) -> u64 {
    loop {
        word = word << 8 | (b'0' as u16 + number % 10) as u64;
        number /= 10;
        if number == 0 {
            return word;
        }
    }
}
