//! The dictionary of a stream. A symbol stands for one value, or for the values of two other symbols in turn.

use alloc::{boxed::Box, vec};

/// In place of the right child, this marks a leaf. So it is also the most symbols that there can be.
pub(super) const LEAF: usize = 0xfff;
/// The most values that a symbol stands for.
const MAX_SPAN: usize = 256;

/// Twelve bits for the left child or a leaf's value, twelve for the right child, and eight for the
/// left child's span less one.
#[derive(Clone, Copy)]
struct Node(u32);

impl Node {
    #[inline]
    fn left(self) -> usize {
        self.0 as usize & LEAF
    }

    #[inline]
    fn right(self) -> usize {
        (self.0 >> 12) as usize & LEAF
    }

    #[inline]
    fn left_span(self) -> u32 {
        (self.0 >> 24) + 1
    }
}

#[derive(Clone)]
pub(super) struct Symbols {
    /// How many values each symbol stands for, less one.
    spans: Box<[u8]>,
    nodes: Box<[Node]>,
}

impl Symbols {
    /// Fails with the number of a symbol that is invalid.
    pub(super) fn new(entries: &[[u8; 3]]) -> Result<Self, usize> {
        let node =
            |&[low, middle, high]: &[u8; 3]| Node(u32::from_le_bytes([low, middle, high, 0]));
        let mut nodes: Box<[Node]> = entries.iter().map(node).collect();
        let mut spans = vec![0; nodes.len()];
        for symbol in 0..nodes.len() {
            measure(symbol, &mut nodes, &mut spans, MAX_SPAN).ok_or(symbol)?;
        }
        let spans = spans.iter().map(|span| (span - 1) as u8).collect();
        Ok(Self { spans, nodes })
    }

    /// How many values `symbol` stands for, if there is such a symbol.
    #[inline]
    pub(super) fn span(&self, symbol: usize) -> Option<u32> {
        self.spans.get(symbol).map(|&span| u32::from(span) + 1)
    }

    /// The value at `place` among those of `symbol`.
    #[inline]
    pub(super) fn value(&self, symbol: usize, mut place: u32) -> u16 {
        let mut node = self.nodes[symbol];
        while node.right() != LEAF {
            let goes_right = place >= node.left_span();
            place -= node.left_span() * u32::from(goes_right);
            node =
                self.nodes[core::hint::select_unpredictable(goes_right, node.right(), node.left())];
        }
        node.left() as u16
    }
}

/// Finds the span of `symbol`, which is zero until then, and completes its node. No valid symbol is
/// deeper than its span, so running out of `depth` also finds the cycles.
fn measure(symbol: usize, nodes: &mut [Node], spans: &mut [u16], depth: usize) -> Option<u16> {
    let node = *nodes.get(symbol)?;
    if spans[symbol] != 0 {
        return Some(spans[symbol]);
    }
    let mut span = 1;
    if node.right() != LEAF {
        let depth = depth.checked_sub(1)?;
        let left_span = measure(node.left(), nodes, spans, depth)?;
        span = left_span + measure(node.right(), nodes, spans, depth)?;
        // A run of one value becomes a leaf, so that a lookup need not descend into it.
        let (left, right) = (nodes[node.left()], nodes[node.right()]);
        let is_run = left.right() == LEAF && left.0 == right.0;
        nodes[symbol] = if is_run {
            left
        } else {
            Node(node.0 | u32::from(left_span - 1) << 24)
        };
    }
    spans[symbol] = span;
    (usize::from(span) <= MAX_SPAN).then_some(span)
}
