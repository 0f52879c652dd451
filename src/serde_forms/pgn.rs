//! PGN trees and their parts.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    as_form, as_name, as_text,
    game::{Version, require},
    visitors,
};
use crate::{
    Board, GameResult, UciMove,
    pgn::{
        Annotations, Arrow, Comment, CommentKind, Date, Eval, GameTree, Highlight, Limits,
        MarkColor, Nag, NodeId, Rating, Reader, Score, TagValue, Tags, WarningKind,
    },
};

as_text!(Date: "a date", Eval: "an evaluation", Arrow: "an arrow", Highlight: "a coloured square");
as_name!(MarkColor: "green, red, yellow or blue", "green" => Green, "red" => Red, "yellow" => Yellow, "blue" => Blue);
as_name!(CommentKind: "braces or line", "braces" => Braces, "line" => Line);
as_form!(Nag: u8, |nag| nag.number(), |number| Ok(Nag::new(number)));
as_form!(Rating: u16, |rating| rating.0, |rating| Ok(Rating(rating)));
as_form!(Score: Eval, |&score| score.into(), |eval| require(eval.depth.is_none(), "a score has no depth").map(|()| eval.score));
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
        AnnotationsForm { comments_before, nags, comments }
    },
    |AnnotationsForm { comments_before, nags, comments }| Ok(Annotations { comments_before, nags, comments }));

/// The nodes are in one list, depth first, so that nothing recurses on a tree's depth.
#[derive(Serialize, Deserialize)]
#[serde(rename = "GameTree", deny_unknown_fields)]
struct TreeForm {
    version: Version,
    tags: Tags,
    result: Option<GameResult>,
    start: Board,
    /// For each node but the root: how many plies back from the node before its parent is, and its move.
    moves: Vec<(usize, Option<UciMove>)>,
    /// For each node that has any: its place in the order, where the root is 0, and its annotations.
    annotations: Vec<(usize, Annotations)>,
}

impl Serialize for GameTree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            write_tree(self).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for GameTree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            visitors::long_text(deserializer, "one game in PGN", parse_tree)
        } else {
            read_tree(TreeForm::deserialize(deserializer)?).map_err(de::Error::custom)
        }
    }
}

/// Whatever the reader would pass over is refused: a tree's own text has nothing of the kind.
fn parse_tree(text: &str) -> Result<GameTree, String> {
    let limits = Limits::new()
        .game_bytes(usize::MAX)
        .variation_depth(usize::MAX)
        .warnings(usize::MAX);
    let mut games = Reader::new().limits(limits).stream(text.as_bytes());
    let (Some(game), None) = (games.next(), games.next()) else {
        return Err("expected exactly one game in PGN".into());
    };
    let tree = game.to_tree().map_err(|broken| broken.to_string())?;
    require(
        game.has_result_token(),
        "the game is cut short: it does not end with a result or *",
    )?;
    match tree
        .warnings()
        .iter()
        .find(|warning| loses_text(warning.kind()))
    {
        Some(warning) => Err(warning.to_string()),
        None => Ok(tree),
    }
}

fn loses_text(kind: &WarningKind) -> bool {
    use WarningKind::{DroppedVariation, EscapeLine, OutsideComment, OutsideText};
    matches!(
        kind,
        DroppedVariation { .. } | EscapeLine | OutsideComment | OutsideText
    )
}

fn write_tree(tree: &GameTree) -> TreeForm {
    let pairs = tree.nodes().zip(tree.nodes().skip(1));
    let annotated = tree.nodes().map(|node| node.annotations()).enumerate();
    TreeForm {
        version: Version,
        tags: tree.tags().clone(),
        result: tree.result(),
        start: tree.root().board(),
        moves: pairs
            .map(|(before, node)| (before.ply() + 1 - node.ply(), node.mv().map(UciMove::from)))
            .collect(),
        annotations: annotated
            .filter(|(_, annotations)| **annotations != Annotations::default())
            .map(|(place, annotations)| (place, annotations.clone()))
            .collect(),
    }
}

fn read_tree(form: TreeForm) -> Result<GameTree, String> {
    require(
        form.tags.describe(&form.start),
        "the FEN and Variant tags do not describe the start",
    )?;
    let mut tree = GameTree::with_tags(form.start, form.tags, form.result);
    let mut ids = vec![NodeId::ROOT];
    for (place, (back, mv)) in form.moves.into_iter().enumerate() {
        let id = append(&mut tree, ids[place], back, mv);
        ids.push(id.map_err(|refusal| format!("move {}: {refusal}", place + 1))?);
    }
    require(
        form.annotations.is_sorted_by(|(a, _), (b, _)| a < b),
        "the annotations are out of order",
    )?;
    for (place, annotations) in form.annotations {
        let id = *ids
            .get(place)
            .ok_or_else(|| format!("there is no move {place} to annotate"))?;
        *tree
            .annotations_mut(id)
            .map_err(|error| error.to_string())? = annotations;
    }
    Ok(tree)
}

fn append(
    tree: &mut GameTree,
    last: NodeId,
    back: usize,
    mv: Option<UciMove>,
) -> Result<NodeId, String> {
    let mut ancestry = core::iter::successors(tree.node(last), |node| node.parent());
    let parent = ancestry.nth(back).ok_or("it would come before the start")?;
    let mv = mv
        .map(|mv| mv.resolve(&parent.board()))
        .transpose()
        .map_err(|reason| reason.to_string())?;
    tree.append(parent.id(), mv)
        .map_err(|error| error.to_string())
}
