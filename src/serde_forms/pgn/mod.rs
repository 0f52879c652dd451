//! PGN trees and their parts.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde::{Deserialize, Serialize};

use super::{as_form, as_name, as_text, require};
use crate::pgn::{
    Annotations, Arrow, Comment, CommentKind, Comments, Date, Eval, Highlight, MarkColor, Nag,
    NodePath, Rating, RecordedResult, TagValue, Tags,
};

mod tree;

as_text!(Date: "a date", Eval: "an evaluation", Arrow: "an arrow", Highlight: "a coloured square");
as_text!(NodePath: "a node's path", RecordedResult: "a result");
as_name!(MarkColor: "green, red, yellow or blue", "green" => Green, "red" => Red, "yellow" => Yellow, "blue" => Blue);
as_name!(CommentKind: "braces or line", "braces" => Braces, "line" => Line);
as_form!(Nag: u8, |nag| nag.number(), |number| Ok(Nag::new(number)));
as_form!(Rating: u16, |rating| rating.0, |rating| Ok(Rating(rating)));
as_text!(crate::Score: "a score");
as_form!(TagValue: String, ToString::to_string, read_tag_value);
as_form!(Tags: Vec<(String, TagValue)>, |tags| tags.iter().map(|(name, value)| (name.into(), value.into())).collect(), read_tags);

fn read_tag_value(text: String) -> Result<TagValue, String> {
    let value = TagValue::from(text.as_str());
    require(
        value.as_str() == text,
        "a tag's value cannot hold a line end",
    )
    .map(|()| value)
}

fn read_tags(pairs: Vec<(String, TagValue)>) -> Result<Tags, String> {
    Tags::from_pairs(pairs).map_err(|name| format!("{name:?} cannot stand here as a tag's name"))
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Comment", deny_unknown_fields)]
struct CommentForm {
    kind: CommentKind,
    text: String,
}

as_form!(Comment: CommentForm, |comment| CommentForm { kind: comment.kind(), text: comment.as_str().into() }, read_comment);

fn read_comment(CommentForm { kind, text }: CommentForm) -> Result<Comment, String> {
    let comment = Comment::of_kind(kind, &text);
    require(
        comment.as_str() == text,
        "PGN cannot write this comment as it is",
    )
    .map(|()| comment)
}

as_form!(Comments: Vec<Comment>, |comments| comments.to_vec(), |list: Vec<_>| Ok(list.into()));

#[derive(Serialize, Deserialize)]
#[serde(rename = "Annotations", deny_unknown_fields)]
struct AnnotationsForm {
    comments_before: Vec<Comment>,
    nags: Vec<Nag>,
    comments: Vec<Comment>,
}

as_form!(Annotations: AnnotationsForm,
    |annotations| {
        let Annotations { comments_before, nags, comments } = annotations.clone();
        AnnotationsForm { comments_before: comments_before.into(), nags, comments: comments.into() }
    },
    |AnnotationsForm { comments_before, nags, comments }| Ok(Annotations { comments_before: comments_before.into(), nags, comments: comments.into() }));
