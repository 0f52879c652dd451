//! Answers, on tables that the tests have solved or made up.

use std::cell::Cell;

use skaki::{
    Board, Color,
    syzygy::{Metric, ProbeError, Source, TableError, Tablebase, Verdict, Wdl},
};

use crate::{
    common::board,
    syzygy::{
        encode::{self, IN_PLIES, MAPPED, Stream, WIDE_MAPS},
        heap,
        naive_index::Layout,
        solve::{self, ENDINGS, FILES, Solved},
        support::Reads,
    },
};

fn sample(step: usize) -> impl Iterator<Item = Solved> {
    ENDINGS
        .iter()
        .flat_map(|ending| ending.positions.iter().flatten())
        .step_by(step)
        .copied()
}

fn with_clock(board: &Board, clock: u32) -> Board {
    let mut setup = board.to_setup();
    setup.set_halfmove_clock(clock);
    setup.try_into().unwrap()
}

/// Plays the best moves of both sides, and gives the side that mates before the fifty-move rule draws.
pub(crate) fn winner<S: Source>(
    tables: &Tablebase<S>,
    mut board: Board,
) -> Result<Option<Color>, ProbeError<S::Error>> {
    while let Some(best) = tables.best_move(&board)? {
        if board.halfmove_clock() >= 100 {
            return Ok(None);
        }
        board.play(best.mv()).unwrap();
    }
    Ok(board.is_checkmate().then_some(!board.turn()))
}

#[test]
fn the_tables_that_the_guide_and_the_examples_read_are_the_solver_s() {
    for (name, bytes) in ["KRvK.rtbw", "KRvK.rtbz"].into_iter().zip(&FILES[2..]) {
        let path = format!("tests/data/syzygy/{name}");
        assert!(std::fs::read(path).unwrap() == *bytes, "{name}");
    }
}

#[test]
fn the_solver_finds_the_known_longest_mates() {
    let longest = |ending: usize| {
        ENDINGS[ending]
            .positions
            .iter()
            .flatten()
            .map(|solved| solved.plies)
            .max()
    };
    assert_eq!([longest(0), longest(1)], [Some(2 * 10), Some(2 * 16)]);
}

#[test]
fn results_and_distances_are_the_solver_s() {
    let (slices, reads) = (solve::tablebase(|bytes| bytes), solve::tablebase(Reads));
    let mut rounded_away = 0;
    for Solved {
        board, sign, plies, ..
    } in sample(41)
    {
        let dtz = slices.dtz(&board).unwrap();
        assert_eq!(slices.wdl(&board).unwrap() as i32, 2 * sign, "{board}");
        assert_eq!(
            (dtz.wdl() as i32, dtz.plies().signum()),
            (2 * sign, sign),
            "{board}"
        );
        let lost = i32::from(plies.max(1)) * sign.abs() - dtz.plies().abs();
        assert!(
            lost == 0 || lost == 1 && dtz.is_rounded(),
            "{board}: {dtz:?}, not {plies}"
        );
        rounded_away += lost;
        assert_eq!(reads.dtz(&board.flipped().mirrored()), Ok(dtz), "{board}");
    }
    assert!(rounded_away > 0);
}

#[test]
fn moves_are_ranked_by_what_they_lead_to() {
    let tables = solve::tablebase(|bytes| bytes);
    for Solved { board, sign, .. } in sample(499) {
        let ranked = tables.ranked_moves(&board).unwrap();
        assert_eq!(ranked.len(), board.legal_moves().len());
        assert_eq!(
            tables.best_move(&board).unwrap(),
            ranked.first().copied(),
            "{board}"
        );
        assert!(
            ranked
                .first()
                .is_none_or(|best| best.dtz().plies().signum() == sign)
        );
        assert!(
            ranked.is_sorted_by_key(|ranked| (-ranked.verdict(), ranked.dtz().plies())),
            "{ranked:?}"
        );
        for ranked in &ranked {
            let mut child = board;
            child.play(ranked.mv()).unwrap();
            let (sign, plies) = solve::solution(ENDINGS.iter(), &child)
                .map_or((0, 0), |child| (-child.sign, child.plies));
            let plies = if child.halfmove_clock() == 0 {
                1
            } else {
                i32::from(plies) + 1
            };
            let lost = plies * sign.abs() - ranked.dtz().plies() * sign;
            assert_eq!(ranked.dtz().plies().signum(), sign, "{board}: {ranked:?}");
            assert!(
                lost == 0 || lost == 1 && ranked.dtz().is_rounded(),
                "{board}: {ranked:?}"
            );
        }
    }
}

#[test]
fn a_verdict_is_what_best_play_reaches_under_the_clock() {
    let tables = solve::tablebase(|bytes| bytes);
    let mut doubts = 0;
    for Solved {
        board, sign, plies, ..
    } in sample(2_003).filter(|solved| solved.sign != 0 && solved.plies > 0)
    {
        let for_white = |verdict: Verdict| if sign > 0 { verdict } else { -verdict };
        let last_chance = 100 - u32::from(plies);
        for (clock, expected) in [
            (last_chance - 1, Verdict::Win),
            (last_chance, Verdict::Win),
            (last_chance + 1, Verdict::CursedWin),
        ] {
            let board = with_clock(&board, clock);
            let verdict = for_white(tables.verdict(&board).unwrap());
            if verdict == Verdict::MaybeWin && clock >= last_chance {
                doubts += 1;
            } else {
                assert_eq!(verdict, expected, "{board}");
                assert_eq!(
                    winner(&tables, board).unwrap(),
                    (verdict == Verdict::Win).then_some(Color::White),
                    "{board}"
                );
            }
        }
    }
    assert!(doubts > 0);
}

#[test]
fn mate_stands_whatever_the_clock() {
    let tables = solve::tablebase(|bytes| bytes);
    let mated = board("k7/1Q6/1K6/8/8/8/8/8 b - - 120 90");
    assert_eq!(tables.verdict(&mated), Ok(Verdict::Loss));
    assert_eq!(tables.dtz(&mated).unwrap().plies(), -1);
    assert_eq!(tables.best_move(&mated), Ok(None));
    assert!(tables.ranked_moves(&mated).unwrap().is_empty());

    let mate_in_one = board("k7/7Q/1K6/8/8/8/8/8 w - - 99 90");
    assert_eq!(tables.verdict(&mate_in_one), Ok(Verdict::Win));
    let best = tables
        .best_move(&with_clock(&mate_in_one, 120))
        .unwrap()
        .unwrap();
    assert_eq!((best.verdict(), best.dtz().plies()), (Verdict::Win, 1));
    assert_eq!(
        tables.verdict(&board("k7/2Q5/1K6/8/8/8/8/8 b - - 3 90")),
        Ok(Verdict::Draw)
    );
}

#[test]
fn en_passant_overrides_the_stored_value() {
    let pawns = Layout::new("PpKk", 0, Some(1));
    let with_stored = |wdl: Wdl| {
        let mut tables = solve::tablebase(Vec::from);
        tables
            .add(encode::file(
                Metric::Wdl,
                &vec![Stream::constant(&pawns, 0, (wdl as i8 + 2) as u8); 4],
            ))
            .unwrap();
        tables
    };
    // The capture wins, so no DTZ table is needed.
    let tables = with_stored(Wdl::Loss);
    assert_eq!(
        tables.wdl(&board("7k/8/8/Pp6/8/8/8/7K w - - 0 1")),
        Ok(Wdl::Loss)
    );
    assert_eq!(
        tables
            .dtz(&board("7k/8/8/Pp6/8/8/8/7K w - b6 0 1"))
            .unwrap()
            .plies(),
        1
    );

    // Only the capture is legal, and it loses where the table sees a stalemate.
    let mut tables = with_stored(Wdl::Draw);
    let forced = board("5N1k/5K2/8/8/1pP5/1P6/8/8 b - c3 0 1");
    let constants = |list, values: [u8; 2]| {
        let layout = Layout::new(list, 0, Some(1));
        let streams = values.map(|value| Stream::constant(&layout, 0, value));
        encode::file(
            Metric::Wdl,
            &Vec::from_iter(streams.iter().cycle().take(8).cloned()),
        )
    };
    tables.add(constants("pPPNKk", [2, 2])).unwrap();
    tables.add(constants("PpNKk", [4, 0])).unwrap();
    assert_eq!(forced.legal_moves().len(), 1);
    assert_eq!(tables.wdl(&forced), Ok(Wdl::Loss));
    assert_eq!(tables.dtz(&forced).unwrap().plies(), -1);
}

#[test]
fn cursed_results_and_wide_maps() {
    let layout = Layout::new("KRk", 0, None);
    let mut distances = Stream::constant(&layout, MAPPED | WIDE_MAPS | IN_PLIES, 0);
    distances.maps[2] = vec![450];
    let mut tables = Tablebase::new();
    tables
        .add(encode::file(
            Metric::Wdl,
            &[3, 1].map(|value| Stream::constant(&layout, 0, value)),
        ))
        .unwrap();
    let [white, black] =
        ["w", "b"].map(|turn| board(&format!("8/8/8/4k3/8/8/8/KR6 {turn} - - 7 9")));
    assert_eq!(
        [white, black].map(|board| tables.verdict(&board)),
        [Ok(Verdict::CursedWin), Ok(Verdict::BlessedLoss)]
    );

    tables.add(encode::file(Metric::Dtz, &[distances])).unwrap();
    let dtz = [white, black].map(|board| tables.dtz(&board).unwrap());
    assert_eq!(
        dtz.map(|dtz| (dtz.plies(), dtz.is_rounded())),
        [(1_001, true), (-1_002, true)]
    );
    assert_eq!(dtz.map(|dtz| dtz.wdl()), [Wdl::CursedWin, Wdl::BlessedLoss]);
}

#[test]
fn each_refusal_has_its_own_error() {
    let mut tables = Tablebase::new();
    assert_eq!(
        tables.wdl(&board("k7/8/K7/8/8/8/8/8 w - - 0 1")),
        Ok(Wdl::Draw)
    );
    assert_eq!((tables.max_pieces(), tables.tables().count()), (2, 0));
    for file in [&FILES[2], &FILES[4], &FILES[5], &FILES[2]] {
        tables.add(file).unwrap();
    }
    assert_eq!(
        format!("{tables:?}"),
        "Tablebase {KRvK.rtbw, KPvK.rtbw, KPvK.rtbz}"
    );
    assert_eq!(tables.max_pieces(), 3);

    assert_eq!(
        tables.wdl(&Board::default()),
        Err(ProbeError::TooManyPieces(32))
    );
    assert_eq!(
        tables.wdl(&board("4k3/8/8/8/8/8/8/R3K3 b Q - 0 1")),
        Err(ProbeError::CastlingRights)
    );
    let missing = |fen| tables.dtz(&board(fen)).unwrap_err().to_string();
    assert_eq!(
        missing("4k3/8/8/8/8/8/8/R3K3 b - - 0 1"),
        "the table KRvK.rtbz is missing"
    );
    assert_eq!(
        missing("4k3/8/8/8/8/8/8/B3K3 w - - 0 1"),
        "the table KBvK.rtbw is missing"
    );
    assert_eq!(
        missing("3nkr2/p7/8/8/8/8/1q6/2Q1K3 w - - 0 1"),
        "the table KQRNPvKQ.rtbw is missing"
    );
    assert_eq!(
        missing("4kr2/p7/8/8/8/8/8/1RN1K3 w - - 0 1"),
        "the table KRNvKRP.rtbw is missing"
    );

    // A rook wins, so it does not matter what a queen would do, until all moves are to be ranked.
    let promotion = board("8/4P3/8/8/8/k7/8/K7 w - - 0 1");
    assert_eq!(tables.dtz(&promotion).unwrap().plies(), 1);
    assert_eq!(
        tables
            .best_move(&promotion)
            .unwrap()
            .unwrap()
            .mv()
            .to_string(),
        "e7e8r"
    );
    assert!(matches!(
        tables.ranked_moves(&promotion),
        Err(ProbeError::MissingTable(_))
    ));
}

struct Flaky<'a>(&'a [u8], &'a Cell<bool>);

impl Source for Flaky<'_> {
    type Error = &'static str;

    fn size(&self) -> u64 {
        self.0.size()
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Self::Error> {
        let Ok(()) = self.0.read_at(offset, buffer);
        if self.1.get() { Ok(()) } else { Err("offline") }
    }
}

#[test]
fn a_source_s_own_error_comes_back() {
    let is_online = Cell::new(false);
    let mut tables = Tablebase::new();
    let refused = tables.add(Flaky(&FILES[2], &is_online));
    assert!(matches!(
        refused,
        Err(TableError::Read {
            offset: 0,
            error: "offline",
            ..
        })
    ));

    is_online.set(true);
    let name = tables.add(Flaky(&FILES[2], &is_online)).unwrap();
    let position = board("8/8/8/4k3/8/8/8/KR6 w - - 0 1");
    is_online.set(false);
    assert!(
        matches!(tables.wdl(&position), Err(ProbeError::Read { table, error: "offline", .. }) if table == name)
    );
    is_online.set(true);
    assert_eq!(tables.wdl(&position), Ok(Wdl::Win));
}

#[test]
fn threads_share_the_tables_and_probes_do_not_allocate() {
    let (tables, bytes) = heap::measured(|| solve::tablebase(Reads));
    assert!(bytes > 0);
    let probe = || {
        for Solved { board, .. } in sample(5_003) {
            let board = with_clock(&board, 5);
            let all = || {
                (
                    tables.verdict(&board).is_ok(),
                    tables.best_move(&board).is_ok(),
                    tables.ranked_moves(&board).is_ok(),
                )
            };
            assert_eq!(heap::measured(all), ((true, true, true), 0));
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(probe);
        probe();
    });
}
