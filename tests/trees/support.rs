//! Trees from text and at random, and their movetext.

use proptest::{prelude::*, sample::Index};
use skaki::{
    Playable,
    pgn::{GameTree, Nag, NodeId, Writer},
};

#[track_caller]
pub(crate) fn tree(text: &str) -> GameTree {
    text.parse().unwrap()
}

/// The game on one line, without its tags.
pub(crate) fn written<P: Playable>(game: &GameTree<P>, writer: Writer) -> String {
    let writer = writer.without_tags().line_width(usize::MAX);
    let text = writer.display(game).to_string();
    let moves = text
        .split_once("\"]\n\n")
        .map_or(&*text, |(_, moves)| moves);
    moves.trim_end().into()
}

pub(crate) fn movetext<P: Playable>(game: &GameTree<P>) -> String {
    written(game, Writer::new())
}

#[track_caller]
pub(crate) fn at(game: &GameTree, path: &str) -> NodeId {
    game.node_at(&path.parse().unwrap()).unwrap().id()
}

/// For each move: after which of the last few nodes, which legal move, and with which annotations.
pub(crate) type Plan = Vec<(Index, Index, [bool; 4])>;

pub(crate) fn plan() -> impl Strategy<Value = Plan> {
    prop::collection::vec(any::<(Index, Index, [bool; 4])>(), 4..40)
}

/// Each comment's prose is unique, and starts with `label`.
pub(crate) fn grow<P: Playable>(start: P, plan: &Plan, label: &str) -> GameTree<P> {
    let (mut game, mut ids) = (GameTree::from_position(start), vec![NodeId::ROOT]);
    for (number, (parent, mv, [before, nag, clock, after])) in plan.iter().enumerate() {
        let parent = *parent.get(&ids[ids.len().saturating_sub(3)..]);
        let moves = game.node(parent).unwrap().board().legal_moves();
        if moves.is_empty() {
            continue;
        }
        let id = game.add_move(parent, *mv.get(&moves)).unwrap();
        ids.push(id);
        let notes = game.annotations_mut(id).unwrap();
        let comment = |place: &str| format!("{label}{number}{place}").into();
        notes.comments_before.extend(before.then(|| comment("b")));
        notes.nags.extend(nag.then(|| Nag::new(number as u8)));
        notes.comments.extend(after.then(|| comment("a")));
        if *clock {
            notes.set_clock(Some(std::time::Duration::from_secs(number as u64)));
        }
    }
    game
}

/// The prose of every comment that has any.
pub(crate) fn prose(game: &GameTree) -> Vec<String> {
    let notes = game.nodes().map(|node| node.annotations());
    notes
        .flat_map(|notes| notes.comments_before.iter().chain(&notes.comments))
        .map(|comment| comment.prose())
        .filter(|prose| !prose.is_empty())
        .collect()
}
