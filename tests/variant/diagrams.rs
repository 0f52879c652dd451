use roxmltree::Document;
use skaki::{
    Board, Color,
    diagram::Diagram,
    variant::{Position, Variant::*},
};

use crate::variant::position;

#[test]
fn text_shows_pockets_marks_and_the_drop() {
    let mut zh = position(Crazyhouse, "4k3/8/8/8/8/8/8/Q~3K3[PPNNq] w");
    let drop = zh.parse_san("N@f6").unwrap();
    zh.play(drop).unwrap();
    let expected = [
        "  [q]",
        "8  .  :  .  : !k! :  .  :",
        "7  :  .  :  .  :  .  :  .",
        "6  .  :  .  :  . [N] .  :",
        "5  :  .  :  .  :  .  :  .",
        "4  .  :  .  :  .  :  .  :",
        "3  :  .  :  .  :  .  :  .",
        "2  .  :  .  :  .  :  .  :",
        "1  Q~ .  :  .  K  .  :  .",
        "   a  b  c  d  e  f  g  h",
        "  [P P N]",
    ];
    assert_eq!(
        Diagram::new(zh).last_move(drop).ascii().to_string(),
        expected.join("\n")
    );
    assert_eq!(Diagram::new(zh.to_setup()), Diagram::new(zh));
    assert!(format!("{zh:#}").ends_with("\nwhite's pocket: P P N\nblack's pocket: q"));
}

#[test]
fn checks_are_counted_on_each_players_side() {
    let counted = position(ThreeCheck, "4k3/8/8/8/8/8/8/4K3 w - - 1+3");
    let diagram = Diagram::new(counted).viewed_from(Color::Black);
    let text = diagram.unicode().to_string();
    assert!(text.starts_with("   + 2/3\n") && text.ends_with("\n   + 0/3"));
    assert!(diagram.svg().to_string().contains(">+ 2/3<"));
}

#[test]
fn svg_draws_each_kind_in_a_pocket_once_with_its_count() {
    let zh = position(Crazyhouse, "4k3/8/8/8/8/8/8/4K3[PPPq] w");
    let text = Diagram::new(zh).svg().to_string();
    let svg = Document::parse(&text).unwrap();
    let used = Vec::from_iter(svg.descendants().filter_map(|node| node.attribute("href")));
    assert_eq!(used.len(), 4);
    assert!(used.iter().all(|href| {
        svg.descendants()
            .any(|node| node.attribute("id") == Some(&href[1..]))
    }));
    assert!(
        text.contains(&format!("<desc>{zh}</desc>")) && text.contains(r#"font-weight="bold">3<"#)
    );
}

#[test]
fn check_is_marked_by_the_variants_rules() {
    for variant in [Atomic, Antichess] {
        let touching = position(variant, "4r3/8/8/8/8/8/3k4/4K3 w");
        assert!(!Diagram::new(touching).ascii().to_string().contains("!K"));
    }
    assert_eq!(
        Diagram::new(Position::default()),
        Diagram::new(Board::START)
    );
}
