//! Keeping a tree in step with a live game.

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};

use super::{
    annotations::NONE,
    arena::{Link, play},
    error::EditError,
    game_tree::GameTree,
    merge::Unmatched,
    node::Node,
    node_id::NodeId,
    tags::{START_TAGS, Tags},
};
use crate::Playable;

/// One position in the three trees.
struct Step<'a, P: Playable> {
    ours: Link,
    previous: Option<Node<'a, P>>,
    next: Option<Node<'a, P>>,
    board: P,
    /// Whether it is on the next state's main line.
    is_played: bool,
}

impl<P: Playable> GameTree<P> {
    /// Follows a live game: makes the changes that turned the feed's `previous` state into its `next`,
    /// and keeps what the user has added to this tree. Gives the node of the last move played.
    ///
    /// Start with a clone of the feed's first state. Nodes that stay keep their ids.
    ///
    /// - The main line becomes the feed's. The user's moves beyond its end move to a variation that
    ///   repeats the last move, and move back when play goes on. Before the first move there is
    ///   nothing to repeat, so there only the node that this gives shows where the game stands.
    /// - What the feed has withdrawn or corrected goes: moves, comments, commands, glyphs, tags and
    ///   the result. A withdrawn move that the user has annotated or continued stays as a variation.
    /// - What the user has deleted stays deleted, but for the moves of the main line. A command that
    ///   the user has set, such as an `[%eval]`, is kept in place of the feed's.
    ///
    /// ```
    /// use skaki::pgn::GameTree;
    ///
    /// let previous: GameTree = "1. e4 { [%clk 1:30:00] } e6 *".parse()?;
    /// let mut game = previous.clone();
    /// let e4 = game.mainline().next().unwrap().id();
    /// game.add_san(e4, "c5")?;
    ///
    /// let next: GameTree = "1. e4 { [%clk 1:29:58] } e5 2. Nf3 *".parse()?;
    /// game.follow(&previous, &next)?;
    /// assert_eq!(game.to_string(), "1. e4 { [%clk 1:29:58] } 1... e5 (1... c5) 2. Nf3 *\n\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// One of the states starts from another position than this tree.
    #[doc(alias = "broadcast", alias = "relay", alias = "update")]
    pub fn follow(&mut self, previous: &Self, next: &Self) -> Result<NodeId, EditError> {
        let start = self.root().board();
        if [previous, next]
            .iter()
            .any(|state| !state.root().board().same_position(&start))
        {
            return Err(EditError::OtherPosition);
        } else if !self.arena.has_room(next.nodes().count()) {
            return Err(EditError::Full);
        }
        self.indexes.clear();
        if !previous
            .mainline()
            .map(Node::mv)
            .eq(next.mainline().map(Node::mv))
        {
            self.bring_back_continuations(previous.end());
        }
        let end = self.follow_moves(previous, next)?;
        self.make_mainline(end)?;
        self.set_aside_continuations(self.link(end)?)?;
        self.follow_tags(previous, next);
        Ok(end)
    }

    fn follow_moves(&mut self, previous: &Self, next: &Self) -> Result<NodeId, EditError> {
        let (mut end, mut withdrawn) = (NodeId::ROOT, Vec::new());
        let mut steps = vec![Step {
            ours: Link::ROOT,
            previous: Some(previous.root()),
            next: Some(next.root()),
            board: self.root().board(),
            is_played: true,
        }];
        while let Some(step) = steps.pop() {
            let [old, new] =
                [step.previous, step.next].map(|node| node.map_or(&NONE, Node::annotations));
            if old != new {
                self.arena.annotations_mut(step.ours).follow(old, new);
            }
            if step.is_played {
                end = self.arena.id(step.ours);
            } else if step.next.is_none() {
                withdrawn.push(self.arena.id(step.ours));
            }

            let mut ours = Unmatched::new(self.at(step.ours));
            let mut earlier = step.previous.map(Unmatched::new).unwrap_or_default();
            for child in step.next.into_iter().flat_map(Node::children) {
                let is_played = step.is_played && child.previous_sibling().is_none();
                let was = earlier.take(child).map(|(link, _)| previous.at(link));
                let mut board = step.board;
                play(&mut board, child.mv());
                let (ours, previous) = match ours.take(child) {
                    Some((link, _)) => (link, was),
                    None if was.is_some() && !is_played => continue,
                    None => {
                        let link = self.arena.append(step.ours, child.slot().played, &board);
                        (link.ok_or(EditError::Full)?, None)
                    }
                };
                steps.push(Step {
                    ours,
                    previous,
                    next: Some(child),
                    board,
                    is_played,
                });
            }
            // Nothing is added below a withdrawn move, so its board is never used.
            steps.extend(
                earlier
                    .rest()
                    .map(|link| previous.at(link))
                    .filter_map(|child| {
                        let (ours, _) = ours.take(child)?;
                        Some(Step {
                            ours,
                            previous: Some(child),
                            next: None,
                            is_played: false,
                            ..step
                        })
                    }),
            );
        }
        // In reverse, children come before their parents.
        for id in withdrawn.into_iter().rev() {
            let node = self.at(self.link(id)?);
            if node.first_child().is_none() && node.annotations().is_empty() {
                self.arena.delete(node.link);
            }
        }
        Ok(end)
    }

    /// PGN can show moves beyond the game's `end` only in a variation that repeats the last move.
    fn set_aside_continuations(&mut self, end: Link) -> Result<(), EditError> {
        let slot = &self.arena[end];
        if let (Some(parent), Some(_)) = (slot.parent, slot.first_child) {
            let repeat = self
                .arena
                .append(parent, slot.played, &self.arena.board(end));
            self.arena
                .move_children(end, repeat.ok_or(EditError::Full)?);
        }
        Ok(())
    }

    /// Undoes [`set_aside_continuations`](Self::set_aside_continuations) at the feed's previous `end`.
    fn bring_back_continuations(&mut self, end: Node<'_, P>) {
        let repeats = |node: Node<'_, P>| -> Vec<_> {
            let siblings = node.parent().into_iter().flat_map(Node::children);
            siblings
                .filter(|sibling| sibling.mv() == end.mv())
                .map(Node::id)
                .collect()
        };
        let Some(ours) = self.node_at(&end.path()) else {
            return;
        };
        let id = ours.id();
        for repeat in repeats(ours).into_iter().skip(repeats(end).len()) {
            if let (Some(from), Some(to)) = (self.arena.find(repeat), self.arena.find(id))
                && self.arena.annotations(from).is_empty()
            {
                self.arena.move_children(from, to);
                self.arena.delete(from);
            }
        }
    }

    fn follow_tags(&mut self, previous: &Self, next: &Self) {
        let [old, new] = [&previous.tags, &next.tags].map(by_name);
        let has_new_result =
            (previous.result, old.get("result")) != (next.result, new.get("result"));
        if has_new_result {
            self.result = next.result;
        }
        let is_changed = |name: &str| {
            let describes_start = START_TAGS.iter().any(|tag| name.eq_ignore_ascii_case(tag));
            !describes_start && old.get(name) != new.get(name) || has_new_result && name == "result"
        };
        let mut tags = Tags::default();
        let mut added = new.clone();
        added.retain(|name, _| is_changed(name));
        // The next state's tags come last, for the names that this tree lacks.
        let ours = self.tags.iter().map(|tag| (tag, true));
        for ((name, value), is_ours) in ours.chain(next.tags.iter().map(|tag| (tag, false))) {
            let key = name.to_ascii_lowercase();
            if let Some(value) = added
                .remove(&key)
                .or((is_ours && !is_changed(&key)).then_some(value))
            {
                tags.push(name, value.into());
            }
        }
        self.tags = tags;
    }
}

/// The first value of each name, which is in small letters.
fn by_name(tags: &Tags) -> BTreeMap<String, &str> {
    let mut values = BTreeMap::new();
    for (name, value) in tags.iter() {
        values.entry(name.to_ascii_lowercase()).or_insert(value);
    }
    values
}
