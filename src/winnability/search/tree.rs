//! The positions that a search has met, stored exactly, each with the move that first led to it.

use alloc::vec::Vec;

use hashbrown::{HashTable, hash_table::Entry};

use crate::{
    board::{Board, Placement, Setup},
    types::{Bitboard, CastlingRights, Color, Move, PieceKind, Square},
};

/// The index of a node.
pub(super) type NodeId = u32;

/// The root's index.
pub(super) const ROOT: NodeId = 0;

/// Nodes are allocated so many at a time, so that growing never copies many or doubles the memory.
const CHUNK: usize = 1 << 14;

/// All that makes a position itself under the repetition rule, without loss.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(Rust, packed(2))]
struct Key {
    /// Black's pieces, then the three bits of each piece's kind counted from one.
    planes: [u64; 4],
    castling: CastlingRights,
    en_passant: Option<Square>,
    turn: Color,
}

impl Key {
    fn of(board: &Board) -> Self {
        let [pawns, knights, bishops, rooks, queens, kings] =
            PieceKind::ALL.map(|kind| board.by_kind(kind));
        let planes = [
            board.by_color(Color::Black),
            pawns | bishops | queens,
            knights | bishops | kings,
            rooks | queens | kings,
        ];
        Self {
            planes: planes.map(Bitboard::bits),
            castling: board.castling_rights(),
            en_passant: board.en_passant(),
            turn: board.turn(),
        }
    }

    fn board(self) -> Option<Board> {
        let [black, ones, twos, fours] = self.planes.map(Bitboard::new);
        let kinds = [
            ones - twos - fours,
            twos - ones - fours,
            ones & twos,
            fours - ones - twos,
            ones & fours,
            twos & fours,
        ];
        let placement = Placement {
            kinds,
            colors: [(ones | twos | fours) - black, black],
        };
        let Self {
            castling,
            en_passant,
            turn,
            ..
        } = self;
        Board::try_from(Setup {
            placement,
            turn,
            castling,
            en_passant,
            ..Setup::EMPTY
        })
        .ok()
    }
}

struct Node {
    key: Key,
    parent: NodeId,
    /// The move from the parent, which the root lacks.
    mv: Option<Move>,
    ply: u16,
    wants_proof: bool,
    closed: bool,
}

/// An entry of the hash table. The tag only saves comparisons: keys alone decide identity.
#[derive(Clone, Copy)]
struct Slot {
    tag: u32,
    node: NodeId,
}

impl Slot {
    /// The table reads both ends of a hash.
    fn hash(&self) -> u64 {
        u64::from(self.tag) << 32 | u64::from(self.tag)
    }
}

pub(super) struct Tree {
    chunks: Vec<Vec<Node>>,
    slots: HashTable<Slot>,
}

impl Tree {
    /// The most nodes that a tree may be given.
    pub(super) const CAPACITY: u64 = 1 << 31;

    pub(super) fn new(root: &Board) -> Self {
        let mut tree = Self {
            chunks: Vec::new(),
            slots: HashTable::with_capacity(768),
        };
        tree.insert(
            root,
            Node {
                key: Key::of(root),
                parent: ROOT,
                mv: None,
                ply: 0,
                wants_proof: true,
                closed: false,
            },
        );
        tree
    }

    pub(super) fn len(&self) -> usize {
        self.slots.len()
    }

    /// Adds the position that `mv` leads to from `parent`, unless it is there already.
    pub(super) fn add(
        &mut self,
        board: &Board,
        parent: NodeId,
        mv: Move,
        wants_proof: bool,
    ) -> Option<NodeId> {
        let ply = self.ply(parent).saturating_add(1);
        self.insert(
            board,
            Node {
                key: Key::of(board),
                parent,
                mv: Some(mv),
                ply,
                wants_proof,
                closed: false,
            },
        )
    }

    fn insert(&mut self, board: &Board, new: Node) -> Option<NodeId> {
        let len = self.len();
        let slot = Slot {
            tag: board.position_hash() as u32,
            node: len as NodeId,
        };
        let is_same = |old: &Slot| old.tag == slot.tag && at(&self.chunks, old.node).key == new.key;
        let Entry::Vacant(entry) = self.slots.entry(slot.hash(), is_same, Slot::hash) else {
            return None;
        };
        entry.insert(slot);
        if len.is_multiple_of(CHUNK) {
            self.chunks
                .push(Vec::with_capacity(if len == 0 { 512 } else { CHUNK }));
        }
        self.chunks[len / CHUNK].push(new);
        Some(slot.node)
    }

    fn node(&self, node: NodeId) -> &Node {
        at(&self.chunks, node)
    }

    pub(super) fn board(&self, node: NodeId) -> Option<Board> {
        self.node(node).key.board()
    }

    /// Marks `node` as expanded, and tells whether that is news.
    pub(super) fn close(&mut self, node: NodeId) -> bool {
        !core::mem::replace(
            &mut self.chunks[node as usize / CHUNK][node as usize % CHUNK].closed,
            true,
        )
    }

    /// Whether a proof is worth trying at `node`.
    pub(super) fn wants_proof(&self, node: NodeId) -> bool {
        self.node(node).wants_proof
    }

    pub(super) fn ply(&self, node: NodeId) -> u16 {
        self.node(node).ply
    }

    /// The moves from the root to `node`.
    pub(super) fn line(&self, node: NodeId) -> Vec<Move> {
        let ancestors =
            core::iter::successors(Some(self.node(node)), |node| Some(self.node(node.parent)));
        let mut line: Vec<_> = ancestors.map_while(|node| node.mv).collect();
        line.reverse();
        line
    }
}

fn at(chunks: &[Vec<Node>], node: NodeId) -> &Node {
    &chunks[node as usize / CHUNK][node as usize % CHUNK]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Key;
    use crate::testing::{boards::any_board, seeded};

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_key_gives_its_position_back(board in any_board()) {
            prop_assert!(Key::of(&board).board().is_some_and(|back| back.same_position(&board)));
        }
    }
}
