//! Deleted nodes give their memory back.

#![allow(unsafe_code, reason = "counting bytes takes a global allocator")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use skaki::pgn::{GameTree, NodeId};

thread_local! {
    static HELD: Cell<isize> = const { Cell::new(0) };
}

struct Weighing;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Weighing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.set(HELD.get() + layout.size() as isize);
        // SAFETY: `layout` is the caller's.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        // SAFETY: `block` and `layout` are the caller's.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static WEIGHING: Weighing = Weighing;

const MOVES: usize = 20_000;

#[test]
fn adding_and_deleting_in_turn_does_not_grow_a_tree() {
    let (before, mut game) = (HELD.get(), GameTree::new());
    for _ in 0..MOVES {
        let id = game.add_san(NodeId::ROOT, "e4").unwrap();
        game.annotations_mut(id).unwrap().set_prose("again");
        game.delete(id).unwrap();
    }
    assert!(HELD.get() - before < 1000);
}

#[test]
fn a_large_tree_shrinks_around_its_newest_node() {
    let (before, mut game) = (HELD.get(), GameTree::new());
    let pass = |node, _| game.add_null_move(node).unwrap();
    (0..MOVES).fold(NodeId::ROOT, pass);
    let newest = game.add_san(NodeId::ROOT, "e4").unwrap();
    assert!(HELD.get() - before > 40 * MOVES as isize);
    game.delete(game.mainline().next().unwrap().id()).unwrap();
    assert!(HELD.get() - before < 1000);
    assert_eq!(game.end().id(), newest);
}
