//! Joining what two trees say about one move, without saying anything twice.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use crate::pgn::{
    Commands, Comment,
    tree::annotations::{Annotations, list, remove_commands, set_command},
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

/// What some comments say.
struct Said {
    /// With single spaces, since other programs refill comments.
    sentences: BTreeSet<String>,
    commands: BTreeSet<[Vec<u8>; 2]>,
}

fn key(command: &syntax::Command<'_>) -> [Vec<u8>; 2] {
    [command.name, command.argument].map(Vec::from)
}

const VALUES: [&str; 3] = [commands::CLOCK, commands::ELAPSED, commands::EVAL];
const LISTS: [&str; 2] = [commands::HIGHLIGHTS, commands::ARROWS];

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// An editor may join or part comments. A part of a sentence can mean its opposite, so those stay whole.
fn sentences(words: &str) -> impl Iterator<Item = &str> {
    words.split_inclusive(['.', '!', '?']).map(str::trim)
}

/// Other programs also join the comments on a move.
fn joined_prose<'a>(comments: impl Iterator<Item = &'a Comment>) -> String {
    words(&comments.map(Comment::prose).collect::<Vec<_>>().join(" "))
}

impl Said {
    fn in_comments<'a>(comments: impl Iterator<Item = &'a Comment> + Clone) -> Self {
        let mut said = BTreeSet::from([joined_prose(comments.clone())]);
        let mut commands = BTreeSet::new();
        for comment in comments {
            said.extend(sentences(&words(&comment.prose())).map(String::from));
            commands.extend(syntax::each(comment.as_str().as_bytes()).map(|command| key(&command)));
        }
        Self {
            sentences: said,
            commands,
        }
    }

    fn has_prose(&self, comment: &Comment) -> bool {
        sentences(&words(&comment.prose())).all(|sentence| self.sentences.contains(sentence))
    }

    fn merge(&self, ours: &mut Vec<Comment>, theirs: &[Comment]) {
        // A typed command that both have is settled in our comments. Any other comes along in
        // theirs, and ours of its name go.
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

        let commands = || {
            theirs
                .iter()
                .flat_map(|comment| syntax::each(comment.as_str().as_bytes()))
        };
        let names: BTreeSet<_> = commands().map(|command| command.name).collect();
        let current: BTreeSet<_> = commands()
            .map(|command| (command.name, command.argument))
            .collect();
        remove_commands(ours, |command| {
            names.contains(command.name)
                && !current.contains(&(command.name, command.argument))
                && !settled.iter().any(|name| command.is(name))
        });

        let is_all_said = self.sentences.contains(&joined_prose(theirs.iter()));
        for comment in theirs {
            let text = comment.as_str();
            let is_known = |command: &syntax::Command<'_>| {
                settled.iter().any(|name| command.is(name)) || self.commands.contains(&key(command))
            };
            let mut rest = syntax::without(text, is_known);
            if is_all_said || self.has_prose(comment) {
                rest = syntax::only_commands(&rest);
            }
            if !rest.is_empty() {
                ours.push(Comment::of_kind(comment.kind(), &rest));
            }
        }
    }
}
