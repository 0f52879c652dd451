//! A whole PGN tree.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    Board, GameResult, Playable, UciMove,
    notation::UciError,
    pgn::{
        Annotations, GameTree, Limits, Node, NodeId, OutsideText, Reader, RecordedResult, Tags,
        Warning, WarningKind, Writer,
    },
    serde_forms::{require, version::Version, visitors},
};

/// The nodes are in one list, depth first, so that nothing recurses on a tree's depth.
#[derive(Serialize, Deserialize)]
#[serde(rename = "GameTree", deny_unknown_fields)]
struct TreeForm<P, M> {
    version: Version,
    tags: Tags,
    /// A place in [`RESULTS`], or [`AS_TAGGED`].
    result: Option<u8>,
    start: P,
    /// For each node but the root: how many plies back from the node before its parent is, and its move.
    moves: Vec<(usize, Option<M>)>,
    /// For each node that has any: its place in the order, where the root is 0, and its annotations.
    /// The comments after its first variation are one more entry with that place, and so on.
    annotations: Vec<(usize, Annotations)>,
}

const RESULTS: [GameResult; 3] = [
    GameResult::WhiteWins,
    GameResult::BlackWins,
    GameResult::Draw,
];
/// An arbiter's result, whose text is the `Result` tag's.
const AS_TAGGED: u8 = 3;

/// Stores trees of `$position`, with each move as a `$move` that `$resolve` finds again.
macro_rules! as_tree {
    ($position:ty: $move:ty, $store:expr, $resolve:expr) => {
        impl Serialize for GameTree<$position> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if serializer.is_human_readable() {
                    serializer.collect_str(
                        &Writer::new()
                            .outside_text(OutsideText::Omitted)
                            .display(self),
                    )
                } else {
                    write_tree::<_, $move>(self, $store).serialize(serializer)
                }
            }
        }

        impl<'de> Deserialize<'de> for GameTree<$position> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                if deserializer.is_human_readable() {
                    visitors::long_text(deserializer, "one game in PGN", parse_tree)
                } else {
                    let form = TreeForm::<$position, $move>::deserialize(deserializer)?;
                    read_tree(form, $resolve).map_err(de::Error::custom)
                }
            }
        }
    };
}

as_tree!(Board: UciMove, UciMove::from, |board, mv| Ok(mv.resolve(board)?));

#[cfg(feature = "variant")]
as_tree!(crate::variant::Position: String, |mv| mv.to_string(), |position, mv| position.parse_uci(&mv));

/// Whatever the reader would pass over is refused: a tree's own text has nothing of the kind.
fn parse_tree<P: Playable>(text: &str) -> Result<GameTree<P>, String> {
    let limits = Limits::new()
        .game_bytes(usize::MAX)
        .tokens(usize::MAX)
        .variation_depth(usize::MAX)
        .warnings(usize::MAX);
    let reader = Reader::new().limits(limits);
    // 0.1.0 read a board editor's `HQkq` as Chess960, so a game that it stored may castle that way.
    parse_with(&reader, text).or_else(|error| parse_with(&reader.chess960(), text).or(Err(error)))
}

fn parse_with<P: Playable>(reader: &Reader, text: &str) -> Result<GameTree<P>, String> {
    let game = reader.clone().of().only_game(text);
    let game = game.map_err(|error| error.to_string())?;
    let tree = game.to_tree().map_err(|broken| broken.to_string())?;
    require(
        game.has_result_token(),
        "the game is cut short: it does not end with a result or *",
    )?;
    let loss = tree.warnings().iter().find_map(loss);
    loss.map_or(Ok(tree), Err)
}

fn loss(warning: &Warning) -> Option<String> {
    use WarningKind::{DroppedVariation, EscapeLine, OutsideComment, OutsideText};
    match warning.kind() {
        DroppedVariation { cause, .. } => Some(format!(
            "{}: {cause}; this costs the variation its further moves",
            warning.place()
        )),
        EscapeLine | OutsideComment | OutsideText => Some(warning.to_string()),
        _ => None,
    }
}

fn write_tree<P: Playable, M>(tree: &GameTree<P>, store: fn(P::Move) -> M) -> TreeForm<P, M> {
    let pairs = tree.nodes().zip(tree.nodes().skip(1));
    let annotated = tree
        .nodes()
        .enumerate()
        .filter(|(_, node)| !node.annotations().is_empty());
    let place = (0..)
        .zip(RESULTS)
        .find(|&(_, result)| tree.result() == Some(result));
    let arbiters = (!tree.recorded_result().is_standard()).then_some(AS_TAGGED);
    TreeForm {
        version: Version,
        tags: tree.tags().clone(),
        result: place.map(|(place, _)| place).or(arbiters),
        start: tree.root().board(),
        moves: pairs
            .map(|(before, node)| (before.ply() + 1 - node.ply(), node.mv().map(store)))
            .collect(),
        annotations: annotated
            .flat_map(|(place, node)| entries(node).map(move |entry| (place, entry)))
            .collect(),
    }
}

/// A node's annotations, parted at its variations.
fn entries<P: Playable>(node: Node<'_, P>) -> impl Iterator<Item = Annotations> {
    let mut parts = node
        .comments_by_place()
        .map(|comments| comments.to_vec().into());
    let first = Annotations {
        comments: parts.next().unwrap_or_default(),
        ..node.annotations().clone()
    };
    core::iter::once(first).chain(parts.map(|comments| Annotations {
        comments,
        ..Annotations::default()
    }))
}

type Resolve<P, M> = fn(&P, M) -> Result<<P as Playable>::Move, UciError>;

fn read_tree<P: Playable, M>(
    mut form: TreeForm<P, M>,
    resolve: Resolve<P, M>,
) -> Result<GameTree<P>, String> {
    // As in `parse_tree`, the stored start may be the Chess960 reading of the FEN.
    if form.tags.describe_as_chess960(&form.start) {
        form.tags.fit_start(&form.start);
    }
    require(
        form.tags.describe(&form.start),
        "the FEN and Variant tags do not describe the start",
    )?;
    let result = read_result(form.result, &form.tags)?;
    let mut tree = GameTree::with_tags(form.start, form.tags, result);
    let mut ids = vec![NodeId::ROOT];
    for (place, (back, mv)) in form.moves.into_iter().enumerate() {
        let id = append(&mut tree, ids[place], back, mv, resolve);
        ids.push(id.map_err(|refusal| format!("move {}: {refusal}", place + 1))?);
    }
    require(
        form.annotations.is_sorted_by(|(a, _), (b, _)| a <= b),
        "the annotations are out of order",
    )?;
    let (mut last, mut variations) = (None, 0u32);
    for (place, mut entry) in form.annotations {
        let id = *ids
            .get(place)
            .ok_or_else(|| format!("there is no move {place} to annotate"))?;
        let annotations = tree
            .annotations_mut(id)
            .map_err(|error| error.to_string())?;
        if last.replace(place) != Some(place) {
            (*annotations, variations) = (entry, 0);
            continue;
        }
        let has_only_comments = entry.comments_before.is_empty() && entry.nags.is_empty();
        require(has_only_comments, "only comments can follow a variation")?;
        variations = variations.saturating_add(1);
        entry
            .comments
            .iter_mut()
            .for_each(|comment| comment.variations_before = variations);
        annotations.comments.extend(entry.comments);
    }
    Ok(tree)
}

fn read_result(stored: Option<u8>, tags: &Tags) -> Result<RecordedResult, &'static str> {
    let result = match stored {
        None => Some(RecordedResult::default()),
        Some(AS_TAGGED) => tags
            .get("Result")
            .and_then(|tag| tag.parse::<RecordedResult>().ok())
            .filter(|result| !result.is_standard()),
        Some(place) => RESULTS.get(usize::from(place)).map(|&result| result.into()),
    };
    result.ok_or("expected 1-0, 0-1, 1/2-1/2 or an arbiter's result in the Result tag")
}

fn append<P: Playable, M>(
    tree: &mut GameTree<P>,
    last: NodeId,
    back: usize,
    mv: Option<M>,
    resolve: Resolve<P, M>,
) -> Result<NodeId, String> {
    let mut ancestry = core::iter::successors(tree.node(last), |node| node.parent());
    let parent = ancestry.nth(back).ok_or("it would come before the start")?;
    let mv = mv
        .map(|mv| resolve(&parent.board(), mv))
        .transpose()
        .map_err(|reason| reason.to_string())?;
    tree.append(parent.id(), mv)
        .map_err(|error| error.to_string())
}
