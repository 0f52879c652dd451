//! What is added to a game.

use std::fmt;

use skaki::{
    ByColor, Color, Playable, Score,
    pgn::{Eval, GameTree, Nag, Node, NodeId},
    uci::{Analysis, History, Judgement, game_accuracy},
};

use crate::{Position, process::Fault};

type Move = <Position as Playable>::Move;

/// The most plies of a better line that are shown.
const VARIATION_PLIES: usize = 12;
const ACCURACY_TAGS: ByColor<&str> = ByColor::new("WhiteAccuracy", "BlackAccuracy");
const OF_THIS_TREE: &str = "the node is of this tree, and the engine's moves have been checked";

/// What is known of one position of the main line.
struct Step {
    node: NodeId,
    turn: Color,
    /// The move that led here.
    mv: Option<Move>,
    score: Score,
    depth: Option<u16>,
    /// The engine's line, which is empty if the position ends the game.
    best: Vec<Move>,
}

/// How each side played.
pub(crate) struct Summary {
    accuracy: ByColor<Option<f64>>,
    faults: ByColor<Vec<Judgement>>,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sides = [(Color::White, "White"), (Color::Black, "Black")].map(|(side, name)| {
            let count = |kind| {
                self.faults[side]
                    .iter()
                    .filter(|&&fault| fault == kind)
                    .count()
            };
            let [dubious, bad, worst] = [
                Judgement::Inaccuracy,
                Judgement::Mistake,
                Judgement::Blunder,
            ]
            .map(count);
            Some(format!(
                "{name} {:.1}% ({dubious} ?!, {bad} ?, {worst} ??)",
                self.accuracy[side]?
            ))
        });
        f.write_str(&Vec::from_iter(sides.into_iter().flatten()).join(", "))
    }
}

/// Whether the game has no move, or has the accuracies and all the evaluations that a review gives.
pub(crate) fn is_done(tree: &GameTree<Position>) -> bool {
    let mut history = History::new(tree.root().board());
    tree.mainline().all(|node| {
        let mover = history.board().turn();
        follow(&mut history, node);
        tree.tag(ACCURACY_TAGS[mover]).is_some()
            && (has_eval(node) || final_score(&history).is_some())
    })
}

/// Has every position analysed, and only then changes the game.
pub(crate) fn review(
    tree: &mut GameTree<Position>,
    analyse: impl FnMut(&History<Position>) -> Result<Analysis<Position>, Fault>,
) -> Result<Summary, Fault> {
    let steps = steps(tree, analyse)?;
    let mut faults = ByColor::<Vec<_>>::default();
    for (before, after) in steps.iter().zip(&steps[1..]) {
        if !after.best.is_empty() && !has_eval(tree.node(after.node).expect(OF_THIS_TREE)) {
            let eval = Eval {
                score: after.score,
                depth: after.depth,
            };
            tree.annotations_mut(after.node)
                .expect(OF_THIS_TREE)
                .set_eval(Some(eval));
        }
        if after
            .mv
            .zip(before.best.first())
            .is_some_and(|(played, &best)| played != best)
            && let Some(judgement) = Judgement::of(before.turn, before.score, after.score)
        {
            faults[before.turn].push(judgement);
            mark(tree, before, after.node, judgement);
        }
    }
    let accuracy = game_accuracy(
        steps[0].turn,
        &Vec::from_iter(steps.iter().map(|step| step.score)),
    );
    for (tag, accuracy) in ACCURACY_TAGS.into_iter().zip(accuracy) {
        if let Some(accuracy) = accuracy.filter(|_| tree.tag(tag).is_none()) {
            tree.set_tag(tag, format!("{accuracy:.1}").as_str())
                .expect("the tag's name is valid");
        }
    }
    Ok(Summary { accuracy, faults })
}

/// The start, and the position after each move.
fn steps(
    tree: &GameTree<Position>,
    mut analyse: impl FnMut(&History<Position>) -> Result<Analysis<Position>, Fault>,
) -> Result<Vec<Step>, Fault> {
    let mut history = History::new(tree.root().board());
    let variant = tree.tag("Variant").unwrap_or_default().to_lowercase();
    if variant.contains("960") || variant.starts_with("fischer") {
        history = history.with_chess960();
    }
    let step = |node: Node<'_, Position>| {
        follow(&mut history, node);
        let (score, depth, best) = match final_score(&history) {
            Some(score) => (score, None, Vec::new()),
            None => {
                let analysis = analyse(&history)?;
                let (line, best) = analysis
                    .lines()
                    .first()
                    .zip(analysis.best_move())
                    .ok_or(Fault::NoScore)?;
                // A search that is cut off may choose a move that it has no whole line for.
                let moves = if line.moves().first() == Some(&best) {
                    line.moves()
                } else {
                    &[best]
                };
                let depth = line.info().depth().and_then(|depth| depth.try_into().ok());
                (
                    line.score(),
                    depth,
                    moves.iter().copied().take(VARIATION_PLIES).collect(),
                )
            }
        };
        Ok(Step {
            node: node.id(),
            turn: history.board().turn(),
            mv: node.mv(),
            score,
            depth,
            best,
        })
    };
    [tree.root()]
        .into_iter()
        .chain(tree.mainline())
        .map(step)
        .collect()
}

fn follow(history: &mut History<Position>, node: Node<'_, Position>) {
    let played = match node.mv() {
        Some(mv) => history.play(mv),
        None if node.is_null_move() => history.play_null(),
        None => Ok(()),
    };
    played.expect("a tree's moves are legal");
}

/// The score of a position that ends the game without a claim.
fn final_score(history: &History<Position>) -> Option<Score> {
    let board = history.board();
    let is_fivefold = || {
        history
            .positions()
            .filter(|earlier| earlier.same_position(board))
            .count()
            >= 5
    };
    match board.status().result().map(|result| result.winner()) {
        Some(Some(winner)) => Some(Score::mated(!winner)),
        None if !is_fivefold() => None,
        _ => Some(Score::centipawns(Color::White, 0)),
    }
}

/// One that cannot be read counts too, since a new one would replace it.
fn has_eval(node: Node<'_, Position>) -> bool {
    node.annotations().commands().eval() != Ok(None)
}

/// Adds the glyph and the better line, unless the game has its own.
fn mark(tree: &mut GameTree<Position>, before: &Step, played: NodeId, judgement: Judgement) {
    let nags = &mut tree.annotations_mut(played).expect(OF_THIS_TREE).nags;
    let is_about_the_move = |nag: &Nag| (1..=6).contains(&nag.number());
    if !nags.iter().any(is_about_the_move) {
        nags.insert(0, judgement.into());
    }
    let mut alternatives = tree.node(before.node).expect(OF_THIS_TREE).children();
    if !alternatives.any(|node| node.mv() == before.best.first().copied()) {
        tree.add_line(before.node, &before.best)
            .expect(OF_THIS_TREE);
    }
}
