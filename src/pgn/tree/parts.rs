//! Combining what several trees say about one move, part by part.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};
use core::mem::take;

use super::annotations::Annotations;
use crate::pgn::{
    Commands, Comment, Comments, Eval, Nag,
    values::commands::{
        self,
        syntax::{self, Command},
    },
};

const LISTS: [&str; 2] = [commands::HIGHLIGHTS, commands::ARROWS];

/// A list in a longer comment is not extended, so that adding to it takes a bounded time.
const LONG_COMMENT: usize = 1000;

/// What two comments can have in common.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    /// All of a comment's prose, since a piece of it can mean the opposite. It has single spaces,
    /// because writers refill comments.
    Prose(String),
    /// The name of a list of arrows or highlights, and one entry.
    Mark(&'static str, String),
    /// The name and the argument of any other command.
    Command(String, String),
}

/// A command's name or argument, which is cut from a `str` at ASCII characters.
fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}

fn list_name(command: &Command<'_>) -> Option<&'static str> {
    LISTS.into_iter().find(|name| command.is(name))
}

fn commands_of(comment: &Comment) -> impl Iterator<Item = Command<'_>> {
    syntax::each(comment.as_str().as_bytes())
}

/// The comment with the parts that `keep` accepts, unless that leaves nothing.
fn filter(comment: &Comment, mut keep: impl FnMut(Part) -> bool) -> Option<Comment> {
    let rest = syntax::replace(comment.as_str(), |command| {
        let argument = text(command.argument);
        let Some(name) = list_name(command) else {
            let part = Part::Command(text(command.name).into(), argument.into());
            return (!keep(part)).then(String::new);
        };
        let entries = syntax::entries(argument);
        let kept = Vec::from_iter(
            entries
                .clone()
                .filter(|&entry| keep(Part::Mark(name, entry.into()))),
        );
        match kept.len() {
            0 => Some(String::new()),
            len => (len < entries.count()).then(|| format!("[%{name} {}]", kept.join(","))),
        }
    });
    let prose = Vec::from_iter(comment.prose().split_whitespace()).join(" ");
    let rest = if prose.is_empty() || keep(Part::Prose(prose)) {
        rest
    } else {
        syntax::only_commands(&rest).into()
    };
    (!rest.is_empty()).then(|| comment.with_text(&rest))
}

fn parts(comments: &[Comment]) -> BTreeSet<Part> {
    let mut parts = BTreeSet::new();
    for comment in comments {
        filter(comment, |part| parts.insert(part));
    }
    parts
}

fn add_new_nags(ours: &mut Vec<Nag>, new: impl Iterator<Item = Nag>) {
    let mut new = new.peekable();
    if new.peek().is_some() {
        let mut known = BTreeSet::from_iter(ours.iter().copied());
        ours.extend(new.filter(|&nag| known.insert(nag)));
    }
}

/// What a move's comments hold, so that a merge costs only as much as it brings.
#[derive(Clone, Default)]
pub(super) struct CommentIndex {
    /// All parts but the commands after the move, which are replaced rather than added to.
    parts: BTreeSet<Part>,
    /// For each name, which of the comments after the move have such a command.
    commands: BTreeMap<String, Vec<usize>>,
}

impl CommentIndex {
    pub(super) fn new(annotations: &Annotations) -> Self {
        let mut index = Self {
            parts: parts(&annotations.comments),
            ..Self::default()
        };
        index
            .parts
            .retain(|part| !matches!(part, Part::Command(..)));
        index.parts.extend(parts(&annotations.comments_before));
        index.note_commands(&annotations.comments, 0);
        index
    }

    fn note_commands(&mut self, comments: &[Comment], from: usize) {
        for (at, comment) in (from..).zip(&comments[from..]) {
            for command in commands_of(comment) {
                let places = self.commands.entry(text(command.name).into()).or_default();
                if places.last() != Some(&at) {
                    places.push(at);
                }
            }
        }
    }

    /// Adds `theirs` to `ours`, of which this is the index, as [`GameTree::merge`](super::GameTree::merge) describes.
    pub(super) fn merge(&mut self, ours: &mut Annotations, theirs: &Annotations) {
        add_new_nags(&mut ours.nags, theirs.nags.iter().copied());
        let before = theirs.comments_before.iter();
        let before = before.filter_map(|comment| filter(comment, |part| self.parts.insert(part)));
        ours.comments_before.extend(before);

        let (ours, theirs) = (&mut ours.comments, &theirs.comments);
        self.replace_commands(ours, theirs);
        for name in LISTS {
            self.extend_list(name, ours, theirs);
        }
        let mut is_new = |part| match part {
            Part::Command(name, _) => !self.commands.contains_key(&name),
            part => self.parts.insert(part),
        };
        let len = ours.len();
        ours.extend(
            theirs
                .iter()
                .filter_map(|comment| filter(comment, &mut is_new)),
        );
        self.note_commands(ours, len);
    }

    /// Where both have commands of one name, theirs take the place of our first.
    fn replace_commands(&mut self, ours: &mut Comments, theirs: &[Comment]) {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for comment in theirs {
            for command in commands_of(comment).filter(|command| list_name(command).is_none()) {
                let written = &comment.as_str()[command.span];
                by_name
                    .entry(text(command.name))
                    .or_default()
                    .push((command.argument, written));
            }
        }
        let mut has_emptied = false;
        for (name, new) in by_name {
            let Some(places) = self.commands.get_mut(name) else {
                continue;
            };
            let old = places.iter().flat_map(|&at| commands_of(&ours[at]));
            let old = Vec::from_iter(
                old.filter(|command| command.is(name))
                    .map(|command| command.argument),
            );
            let (new, written): (Vec<_>, Vec<_>) = new.into_iter().unzip();
            if old == new || name == commands::EVAL && depth(&old) > depth(&new) {
                continue;
            }
            let mut written = written.join(" ");
            for &at in places.iter() {
                let comment = &mut ours[at];
                *comment = comment.with_text(&syntax::replace(comment.as_str(), |command| {
                    command.is(name).then(|| take(&mut written))
                }));
                has_emptied |= comment.as_str().is_empty();
            }
            places.truncate(1);
        }
        if has_emptied {
            ours.retain(|comment| !comment.as_str().is_empty());
            self.commands.clear();
            self.note_commands(ours, 0);
        }
    }

    /// Puts their new arrows or highlights into our last list of them, if there is one.
    fn extend_list(&mut self, name: &'static str, ours: &mut [Comment], theirs: &[Comment]) {
        let last = self.commands.get(name).and_then(|places| places.last());
        let Some(comment) = last
            .map(|&at| &mut ours[at])
            .filter(|comment| comment.as_str().len() < LONG_COMMENT)
        else {
            return;
        };
        let entries = Commands::in_comments(theirs).entries(name).flatten();
        let mut new = Vec::from_iter(
            entries.filter(|&entry| self.parts.insert(Part::Mark(name, entry.into()))),
        );
        *comment = comment.with_text(&syntax::replace(comment.as_str(), |command| {
            (command.is(name) && !new.is_empty()).then(|| {
                let all = syntax::entries(text(command.argument)).chain(take(&mut new));
                format!("[%{name} {}]", Vec::from_iter(all).join(","))
            })
        }));
    }
}

/// Orders the first of some `[%eval]` arguments: unreadable, then without a depth, then by depth.
fn depth(arguments: &[&[u8]]) -> Option<Option<u16>> {
    Some(text(arguments.first()?).parse::<Eval>().ok()?.depth)
}

impl Annotations {
    /// Makes the changes that turned `previous` into `next`, and keeps whatever else is here.
    pub(super) fn follow(&mut self, previous: &Self, next: &Self) {
        if self == previous {
            return self.clone_from(next);
        }
        let [old, new] = [previous, next].map(|state| BTreeSet::from_iter(&state.nags));
        self.nags
            .retain(|nag| new.contains(nag) || !old.contains(nag));
        add_new_nags(
            &mut self.nags,
            next.nags.iter().copied().filter(|nag| !old.contains(nag)),
        );
        follow(
            &mut self.comments_before,
            &previous.comments_before,
            &next.comments_before,
        );
        follow(&mut self.comments, &previous.comments, &next.comments);
    }
}

fn follow(ours: &mut Comments, previous: &[Comment], next: &[Comment]) {
    let [old, new] = [previous, next].map(parts);
    let stays = |part| new.contains(&part) || !old.contains(&part);
    *ours = ours
        .iter()
        .filter_map(|comment| filter(comment, stays))
        .collect();

    let mut known = parts(ours);
    let set_by_user: BTreeSet<_> = (known.difference(&old))
        .filter_map(|part| match part {
            Part::Command(name, _) => Some(name.clone()),
            _ => None,
        })
        .collect();
    let mut is_new = |part| match part {
        Part::Command(ref name, _) if set_by_user.contains(name) => false,
        part => !old.contains(&part) && known.insert(part),
    };
    ours.extend(
        next.iter()
            .filter_map(|comment| filter(comment, &mut is_new)),
    );
}
