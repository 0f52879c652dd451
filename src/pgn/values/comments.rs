use alloc::vec::{self, Vec};
use core::{
    fmt,
    mem::take,
    ops::{Deref, DerefMut},
    slice,
};

use super::comment::Comment;

/// The comments on one side of a move. It is used like a `Vec`, and converts to and from one.
///
/// Most moves have at most one comment, which takes no allocation here.
///
/// ```
/// use skaki::pgn::{Comment, Comments};
///
/// let mut comments = Comments::from(vec![Comment::new("Bold.")]);
/// comments.push("Too bold.".into());
/// comments.retain(|comment| comment.as_str() != "Bold.");
/// assert_eq!((comments.len(), comments[0].as_str()), (1, "Too bold."));
/// ```
#[derive(Clone)]
pub struct Comments(List);

#[derive(Clone)]
enum List {
    One(Comment),
    Any(Vec<Comment>),
}

impl Comments {
    /// No comments.
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        Self(List::Any(Vec::new()))
    }

    /// Adds a comment at the end.
    pub fn push(&mut self, comment: Comment) {
        if self.is_empty() {
            *self = comment.into();
        } else {
            self.edit(|list| list.push(comment));
        }
    }

    /// Adds a comment before the one at `index`.
    ///
    /// # Panics
    /// `index` is greater than the length.
    pub fn insert(&mut self, index: usize, comment: Comment) {
        self.edit(|list| list.insert(index, comment));
    }

    /// Takes out the comment at `index`.
    ///
    /// # Panics
    /// There is none.
    pub fn remove(&mut self, index: usize) -> Comment {
        self.edit(|list| list.remove(index))
    }

    /// Takes out the last comment.
    pub fn pop(&mut self) -> Option<Comment> {
        self.edit(Vec::pop)
    }

    /// Keeps the comments that `keep` accepts.
    pub fn retain(&mut self, keep: impl FnMut(&Comment) -> bool) {
        self.edit(|list| list.retain(keep));
    }

    /// Removes all comments.
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    fn edit<T>(&mut self, edit: impl FnOnce(&mut Vec<Comment>) -> T) -> T {
        let mut list = Vec::from(take(self));
        let outcome = edit(&mut list);
        *self = list.into();
        outcome
    }
}

impl Default for Comments {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl Deref for Comments {
    type Target = [Comment];

    #[inline]
    fn deref(&self) -> &[Comment] {
        match &self.0 {
            List::One(comment) => slice::from_ref(comment),
            List::Any(list) => list,
        }
    }
}

impl DerefMut for Comments {
    fn deref_mut(&mut self) -> &mut [Comment] {
        match &mut self.0 {
            List::One(comment) => slice::from_mut(comment),
            List::Any(list) => list,
        }
    }
}

impl From<Comment> for Comments {
    #[inline]
    fn from(comment: Comment) -> Self {
        Self(List::One(comment))
    }
}

impl From<Vec<Comment>> for Comments {
    fn from(list: Vec<Comment>) -> Self {
        Self(List::Any(list))
    }
}

impl From<Comments> for Vec<Comment> {
    fn from(comments: Comments) -> Self {
        match comments.0 {
            List::One(comment) => [comment].into(),
            List::Any(list) => list,
        }
    }
}

impl Extend<Comment> for Comments {
    fn extend<I: IntoIterator<Item = Comment>>(&mut self, comments: I) {
        comments.into_iter().for_each(|comment| self.push(comment));
    }
}

impl FromIterator<Comment> for Comments {
    fn from_iter<I: IntoIterator<Item = Comment>>(comments: I) -> Self {
        Vec::from_iter(comments).into()
    }
}

impl IntoIterator for Comments {
    type Item = Comment;
    type IntoIter = vec::IntoIter<Comment>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from(self).into_iter()
    }
}

impl<'a> IntoIterator for &'a Comments {
    type Item = &'a Comment;
    type IntoIter = slice::Iter<'a, Comment>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a> IntoIterator for &'a mut Comments {
    type Item = &'a mut Comment;
    type IntoIter = slice::IterMut<'a, Comment>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl AsRef<[Comment]> for Comments {
    fn as_ref(&self) -> &[Comment] {
        self
    }
}

impl<T: AsRef<[Comment]>> PartialEq<T> for Comments {
    fn eq(&self, other: &T) -> bool {
        **self == *other.as_ref()
    }
}

impl Eq for Comments {}

impl fmt::Debug for Comments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
