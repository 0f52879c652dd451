use skaki::{Board, notation::FenReader};

use crate::common::{board, shared};

#[test]
fn shallow_depths_and_divide() {
    let start = Board::default();
    assert_eq!(
        [0, 1, 2, 3, 5].map(|depth| start.perft(depth)),
        [1, 20, 400, 8_902, 4_865_609]
    );
    assert_eq!(start.divide(0).count(), 0);
    assert!(start.divide(1).all(|(_, leaves)| leaves == 1));
    let e4 = start.parse_san("e4").unwrap();
    assert_eq!(start.divide(3).find(|(mv, _)| *mv == e4), Some((e4, 600)));
    assert_eq!(board("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1").perft(u8::MAX), 0);
}

/// The `perft` example checks the deeper counts.
#[test]
#[ignore = "reads ../shared"]
fn published_counts_up_to_a_million_leaves() {
    let mut checked = 0;
    for name in ["standard", "tricky", "fischer"] {
        for line in std::fs::read_to_string(shared(&format!("public/perft/{name}.epd")))
            .unwrap()
            .lines()
        {
            let mut fields = line.split(';').map(str::trim);
            let (board, _) = FenReader::forgiving().read(fields.next().unwrap()).unwrap();
            for (depth, leaves) in fields.map(|field| field[1..].split_once(' ').unwrap()) {
                let leaves: u64 = leaves.parse().unwrap();
                if leaves <= 1_000_000 {
                    assert_eq!(board.perft(depth.parse().unwrap()), leaves, "{line}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 4_000, "only {checked} counts were read");
}
