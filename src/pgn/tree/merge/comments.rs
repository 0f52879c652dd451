//! Joining what two trees say about one move, without saying anything twice.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use crate::pgn::{
    Commands, Comment,
    tree::annotations::{Annotations, list, set_command},
    values::commands::{self, syntax},
};

impl Annotations {
    /// Adds what `other` says and this does not, as [`GameTree::merge`](crate::pgn::GameTree::merge) describes.
    pub(super) fn merge(&mut self, other: &Self) {
        let known: BTreeSet<_> = self.nags.iter().copied().collect();
        let new = other.nags.iter().filter(|nag| !known.contains(nag));
        self.nags.extend(new);

        let said = Said::in_comments(self.comments_before.iter().chain(&self.comments));
        said.merge(&mut self.comments_before, &other.comments_before);
        said.merge(&mut self.comments, &other.comments);
    }
}

/// The prose and the commands of some comments, whatever their spacing, which other programs change.
struct Said(BTreeSet<String>);

const VALUES: [&str; 3] = [commands::CLOCK, commands::ELAPSED, commands::EVAL];
const LISTS: [&str; 2] = [commands::HIGHLIGHTS, commands::ARROWS];

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Other programs also join the comments on a move.
fn joined_prose<'a>(comments: impl Iterator<Item = &'a Comment>) -> String {
    words(&comments.map(Comment::prose).collect::<Vec<_>>().join(" "))
}

impl Said {
    fn in_comments<'a>(comments: impl Iterator<Item = &'a Comment> + Clone) -> Self {
        let mut said = BTreeSet::from([joined_prose(comments.clone())]);
        for comment in comments {
            let text = comment.as_str();
            said.insert(words(&comment.prose()));
            said.extend(syntax::each(text.as_bytes()).map(|command| words(&text[command.span])));
        }
        Self(said)
    }

    fn has(&self, text: &str) -> bool {
        self.0.contains(&words(text))
    }

    fn merge(&self, ours: &mut Vec<Comment>, theirs: &[Comment]) {
        // A command that both have is settled in our comments. Any other comes along in theirs.
        let mut settled = Vec::new();
        for name in VALUES.into_iter().chain(LISTS) {
            let [old, new] = [ours.as_slice(), theirs].map(Commands::in_comments);
            let (Ok(Some(old_value)), Ok(Some(new_value))) = (old.get(name), new.get(name)) else {
                continue;
            };
            let argument = if LISTS.contains(&name) {
                let mut seen: BTreeSet<_> = old.entries(name).flatten().collect();
                let added = new.entries(name).flatten();
                let added: Vec<_> = added.filter(|&entry| seen.insert(entry)).collect();
                let all: Vec<_> = old.entries(name).flatten().chain(added.clone()).collect();
                list(&all).filter(|_| !added.is_empty())
            } else {
                (old_value != new_value).then(|| new_value.into())
            };
            if argument.is_some() {
                set_command(ours, name, argument);
            }
            settled.push(name);
        }

        let is_all_said = self.0.contains(&joined_prose(theirs.iter()));
        for comment in theirs {
            let text = comment.as_str();
            let is_known = |command: &syntax::Command<'_>| {
                settled.iter().any(|name| command.is(name)) || self.has(&text[command.span.clone()])
            };
            let mut rest = syntax::without(text, is_known);
            if is_all_said || self.has(&comment.prose()) {
                rest = syntax::only_commands(&rest);
            }
            if !rest.is_empty() {
                ours.push(Comment::of_kind(comment.kind(), &rest));
            }
        }
    }
}
