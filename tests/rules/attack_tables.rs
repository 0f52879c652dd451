use skaki::{Bitboard, Color, Square, attacks};

const STRAIGHT: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const DIAGONAL: [(i32, i32); 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];

fn ray(from: Square, (files, ranks): (i32, i32)) -> impl Iterator<Item = Square> {
    (1..).map_while(move |steps| from.offset(steps * files, steps * ranks))
}

fn walk(from: Square, steps: [(i32, i32); 4], blockers: Bitboard) -> Bitboard {
    let mut attacked = Bitboard::EMPTY;
    for step in steps {
        for square in ray(from, step) {
            attacked |= square;
            if blockers.contains(square) {
                break;
            }
        }
    }
    attacked
}

#[test]
fn magic_lookups_equal_ray_walks_for_every_square_and_blocker_set() {
    let sliders: [(_, fn(_, _) -> _); 2] = [(STRAIGHT, attacks::rook), (DIAGONAL, attacks::bishop)];
    for ((steps, look_up), square) in sliders
        .into_iter()
        .flat_map(|slider| Square::ALL.map(|square| (slider, square)))
    {
        let rays = walk(square, steps, Bitboard::EMPTY);
        let mut blockers = Bitboard::EMPTY;
        loop {
            let expected = walk(square, steps, blockers);
            assert_eq!(look_up(square, blockers), expected, "{square} {blockers:?}");
            assert_eq!(
                look_up(square, blockers | !rays),
                expected,
                "{square} {blockers:?}"
            );
            blockers = Bitboard::new(blockers.bits().wrapping_sub(rays.bits())) & rays;
            if blockers.is_empty() {
                break;
            }
        }
    }
}

#[test]
fn leapers_attack_by_their_shape() {
    for from in Square::ALL {
        let shape = |fits: fn(i32, i32) -> bool| -> Bitboard {
            let offset = |to: Square| {
                (
                    to.file() as i32 - from.file() as i32,
                    to.rank() as i32 - from.rank() as i32,
                )
            };
            Square::ALL
                .into_iter()
                .filter(|&to| fits(offset(to).0.abs(), offset(to).1))
                .collect()
        };
        assert_eq!(
            attacks::knight(from),
            shape(|files, ranks| files * ranks.abs() == 2)
        );
        assert_eq!(
            attacks::king(from),
            shape(|files, ranks| files.max(ranks.abs()) == 1)
        );
        assert_eq!(
            attacks::pawn(Color::White, from),
            shape(|files, ranks| (files, ranks) == (1, 1))
        );
        assert_eq!(
            attacks::pawn(Color::Black, from),
            shape(|files, ranks| (files, ranks) == (1, -1))
        );
    }
}

#[test]
fn sets_of_leapers_attack_the_union() {
    let pieces = Square::A1.bitboard() | Square::B1 | Square::H5 | Square::E8;
    let union = |of: fn(Square) -> Bitboard| pieces.into_iter().flat_map(of).collect::<Bitboard>();
    assert_eq!(attacks::knights(pieces), union(attacks::knight));
    assert_eq!(attacks::kings(pieces), union(attacks::king));
    assert_eq!(
        attacks::pawns(Color::Black, pieces),
        union(|from| attacks::pawn(Color::Black, from))
    );
}

#[test]
fn lines_and_the_squares_between_follow_the_rays() {
    for (a, b) in Square::ALL
        .into_iter()
        .flat_map(|a| Square::ALL.map(|b| (a, b)))
    {
        let step = STRAIGHT
            .into_iter()
            .chain(DIAGONAL)
            .find(|&step| ray(a, step).any(|square| square == b));
        let (between, line) = step.map_or_else(Default::default, |(files, ranks)| {
            let between: Bitboard = ray(a, (files, ranks))
                .take_while(|&square| square != b)
                .collect();
            (
                between,
                ray(a, (files, ranks))
                    .chain(ray(b, (-files, -ranks)))
                    .collect(),
            )
        });
        assert_eq!(
            (attacks::between(a, b), attacks::line(a, b)),
            (between, line),
            "{a} {b}"
        );
    }
}
