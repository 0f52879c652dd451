//! Winnability beside chasolver: speed, strength, memory, and agreement on unpublished positions.
//!
//! The rows are `unseen`, `finals`, `misjudged`, `hard`, `memory` and `mutations`. A query is a position
//! and a side. The positions of `unseen` are held out: no score of the playouts is fitted to them.

use std::{
    env, fs,
    hint::black_box,
    time::{Duration, Instant},
};

use skaki::{
    Board, CastlingRights, Color, Square,
    pgn::Reader,
    winnability::{self, Budget, Winnability},
};
use skaki_peers::{Race, collections, digest, is_wanted, read_data};

/// One question, in both crates' types.
struct Query {
    board: Board,
    side: Color,
    peer_board: chess::Board,
    peer_side: chess::Color,
}

impl Query {
    /// The questions for White and Black, unless chasolver cannot read the position.
    fn pair(board: Board) -> Option<[Self; 2]> {
        let peer_board = board.to_string().parse().ok()?;
        let query = |side, peer_side| Self {
            board,
            side,
            peer_board,
            peer_side,
        };
        Some([
            query(Color::White, chess::Color::White),
            query(Color::Black, chess::Color::Black),
        ])
    }

    fn ours(&self) -> Option<bool> {
        match winnability::analyze(&self.board, self.side, Budget::DEFAULT) {
            Winnability::Winnable(_) => Some(true),
            Winnability::Unwinnable(_) => Some(false),
            Winnability::Unknown => None,
        }
    }

    fn theirs(&self) -> Option<bool> {
        let answer = chasolver::winnability(&self.peer_board, self.peer_side)?;
        Some(matches!(answer, chasolver::Winnability::Winnable { .. }))
    }

    fn ours_quick(&self) -> bool {
        winnability::analyze_quick(&self.board, self.side).is_some()
    }

    fn theirs_quick(&self) -> bool {
        chasolver::is_unwinnable_fast(&self.peer_board, self.peer_side)
    }
}

/// Each query of a file, with whether the side can mate.
fn load(name: &str) -> Vec<(Query, bool)> {
    let text = String::from_utf8(read_data(&format!("winnability/{name}.tsv")))
        .expect("the file is UTF-8");
    let queries = text.lines().flat_map(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        let pair = Query::pair(fields[0].parse().expect("skaki reads the FEN"))
            .expect("chasolver reads the FEN");
        pair.into_iter().zip([fields[1] == "1", fields[2] == "1"])
    });
    queries.collect()
}

/// The queries on the last positions of the first PGN file's games, with chasolver's answers for labels.
fn last_positions() -> Vec<(Query, bool)> {
    let text = collections().swap_remove(0).text;
    let games = Reader::new().stream(&text);
    let boards = games.map(|game| game.mainline().finish().expect("the corpus has no errors"));
    let queries = boards.flat_map(|board| Query::pair(board).expect("chasolver reads the FEN"));
    let labelled = queries.map(|query| {
        let label = query.theirs().expect("chasolver decides real positions");
        (query, label)
    });
    labelled.collect()
}

fn main() {
    // First, since the peak covers the whole life of the process.
    if is_wanted("memory") {
        memory();
    }
    if is_wanted("unseen") {
        let queries = last_positions();
        race("unseen", &queries, 2);
        survey("unseen", &queries);
    }
    if is_wanted("finals") {
        let queries = load("lichess-final");
        race("finals", &queries, 2);
        survey("finals", &queries);
    }
    if is_wanted("misjudged") {
        survey("misjudged", &load("lichess-misjudged"));
    }
    if is_wanted("hard") {
        survey("hard", &load("hard"));
    }
    if is_wanted("mutations") {
        mutations(
            env::var("MUTATIONS").map_or(2000, |text| text.parse().expect("MUTATIONS is a number")),
        );
    }
}

/// Times whole passes over the queries, for those too short to time one by one.
fn race(name: &str, queries: &[(Query, bool)], rounds: usize) {
    let pass = |ask: fn(&Query) -> bool| {
        move || {
            queries
                .iter()
                .fold(0, |all, (query, _)| digest(all, ask(query).into()))
        }
    };
    let new = |mode| Race::new(format!("{name}, {mode}"), queries.len() as u64, "query");
    new("quick")
        .enter("skaki", pass(Query::ours_quick))
        .enter("chasolver", pass(Query::theirs_quick))
        .run()
        .print();
    let full = new("full").enter("skaki", pass(|query| query.ours() == Some(true)));
    full.enter("chasolver", pass(|query| query.theirs() == Some(true)))
        .run_rounds(rounds)
        .print();
}

/// One contestant's record over a file.
#[derive(Default)]
struct Tally {
    decided: usize,
    wrong: usize,
    total: Duration,
    worst: Duration,
}

impl Tally {
    fn ask(&mut self, truth: bool, ask: impl Fn() -> Option<bool>) -> Option<bool> {
        let timed = || {
            let start = Instant::now();
            (black_box(ask()), start.elapsed())
        };
        let (answer, mut time) = timed();
        // An interruption must not pass for the worst case.
        if time > self.worst {
            time = time.min(timed().1).min(timed().1);
        }
        self.decided += usize::from(answer.is_some());
        self.wrong += usize::from(answer == Some(!truth));
        self.total += time;
        self.worst = self.worst.max(time);
        answer
    }
}

/// Puts each query to both crates in turn, in both modes, and checks the answers against the labels.
fn survey(name: &str, queries: &[(Query, bool)]) {
    let [mut quick, mut full] = <[[Tally; 2]; 2]>::default();
    for (query, truth) in queries {
        quick[0].ask(*truth, || query.ours_quick().then_some(false));
        quick[1].ask(*truth, || query.theirs_quick().then_some(false));
        if full[0].ask(*truth, || query.ours()).is_none() {
            println!("undecided for {}: {}", query.side, query.board);
        }
        full[1].ask(*truth, || query.theirs());
    }
    let unwinnable = queries.iter().filter(|(_, truth)| !truth).count();
    for (mode, [ours, theirs], goal) in
        [("quick", quick, unwinnable), ("full", full, queries.len())]
    {
        let (total, worst) = (
            theirs.total.div_duration_f64(ours.total),
            theirs.worst.div_duration_f64(ours.worst),
        );
        println!(
            "{name}, {mode}, query by query: {total:.2}x in total, {worst:.1}x in the worst case"
        );
        for (
            contestant,
            Tally {
                decided,
                wrong,
                total,
                worst,
            },
        ) in [("skaki", &ours), ("chasolver", &theirs)]
        {
            println!(
                "    {contestant:<10} {decided} of {goal} decided, {wrong} wrong, total {total:.2?}, worst {worst:.2?}"
            );
        }
        assert_eq!(ours.wrong, 0, "skaki contradicts the labels");
    }
}

fn memory() {
    let queries = load("hard");
    let answers = queries.iter().map(|(query, _)| query.ours());
    let spent = answers.filter(Option::is_none).count();
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .map_or("known only on Linux", str::trim);
    println!("peak resident memory, with {spent} queries that spent the whole budget: {peak}");
}

/// `board` with one piece moved or removed, as `choice` decides, if that is playable.
fn mutate(board: &Board, choice: u64) -> Option<Board> {
    let [index, target, removal, ..] = choice.to_be_bytes().map(usize::from);
    let mut setup = board.to_setup();
    let piece = setup.remove(
        board
            .occupied()
            .into_iter()
            .nth(index % board.occupied().len())?,
    )?;
    if removal % 4 != 0 && setup.put(Square::ALL[target % 64], piece).is_some() {
        return None;
    }
    Board::try_from(setup).ok().or_else(|| {
        setup.set_en_passant(None);
        setup.set_castling_rights(CastlingRights::empty());
        Board::try_from(setup).ok()
    })
}

/// Checks that the two crates never contradict each other on `count` one-piece changes to the hard positions.
fn mutations(count: usize) {
    let hard: Vec<Board> = load("hard")
        .iter()
        .step_by(2)
        .map(|(query, _)| query.board)
        .collect();
    let choices = (1..).map(|index: u64| index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let pairs = hard
        .iter()
        .cycle()
        .zip(choices)
        .filter_map(|(board, choice)| Query::pair(mutate(board, choice)?));
    let (mut unwinnable, mut contradictions, mut undecided) = (0, 0, [0; 2]);
    for query in pairs.take(count).flatten() {
        let answers = [
            query.ours(),
            query.theirs(),
            query.ours_quick().then_some(false),
        ];
        if answers.contains(&Some(true)) && answers.contains(&Some(false)) {
            contradictions += 1;
            println!(
                "contradiction for {}: {} (skaki, chasolver, skaki's quick test: {answers:?})",
                query.side, query.board
            );
        }
        if answers[0].is_none() {
            println!(
                "undecided for {}: {} (chasolver: {:?})",
                query.side, query.board, answers[1]
            );
        }
        unwinnable += usize::from(answers.contains(&Some(false)));
        undecided = [0, 1].map(|place| undecided[place] + usize::from(answers[place].is_none()));
    }
    let [ours, theirs] = undecided;
    println!(
        "mutations: {} queries, {unwinnable} unwinnable, {contradictions} contradictions; undecided: skaki {ours}, chasolver {theirs}",
        2 * count
    );
    assert_eq!(contradictions, 0);
}
