use std::collections::BTreeSet;

use proptest::prelude::*;
use roxmltree::{Document, Node};
use skaki::{Board, Color, Setup, Square, diagram::Diagram, notation::Language, pgn};

use crate::common::{
    board,
    boards::{after, any_board},
    seeded,
};

fn setup(placement: &str) -> Setup {
    placement.parse().unwrap()
}

/// The last position of a game, with its marks.
fn from_pgn(text: &str) -> Diagram {
    let game = pgn::games(text).next().unwrap().unwrap();
    let (end, commands) = (game.end(), game.end().annotations().commands());
    Diagram::new(end.board())
        .last_move(end.mv().unwrap())
        .arrows(commands.arrows().unwrap())
        .highlights(commands.highlights().unwrap())
}

fn elements<'a>(svg: &'a Document<'_>, name: &str) -> Vec<Node<'a, 'a>> {
    svg.descendants()
        .filter(|node| node.has_tag_name(name))
        .collect()
}

fn number(node: Node<'_, '_>, name: &str) -> i32 {
    node.attribute(name).unwrap().parse().unwrap()
}

fn corner(square: Square, bottom: Color) -> (i32, i32) {
    let (x, y) = (
        100 * square.file().index() as i32,
        100 * square.rank().index() as i32,
    );
    if bottom == Color::White {
        (x, 700 - y)
    } else {
        (700 - x, y)
    }
}

#[test]
fn a_board_is_taken_by_reference_too() {
    let game = skaki::Game::new();
    assert_eq!(Diagram::new(game.board()), Diagram::new(*game.board()));
}

#[test]
fn ascii_shows_every_kind_of_mark() {
    let diagram =
        from_pgn("1. f3 e5 2. g4 Qh4# { [%cal Rh4e1] [%csl Yg3] } 0-1").caption("Fool's mate");
    let expected = [
        "8  r  n  b [:] k  b  n  r",
        "7  p  p  p  p  :  p  p  p",
        "6  .  :  .  :  .  :  .  :",
        "5  :  .  :  .  p  .  :  .",
        "4  .  :  .  :  .  :  P [q]",
        "3  :  .  :  .  :  P (:) .",
        "2  P  P  P  P  P  :  .  P",
        "1  R  N  B  Q !K! B  N  R",
        "   a  b  c  d  e  f  g  h",
        "h4->e1",
        "Fool's mate",
    ];
    assert_eq!(diagram.ascii().to_string(), expected.join("\n"));
    assert!(!diagram.without_check().ascii().to_string().contains('!'));
}

#[test]
fn unicode_shows_a_kingless_lesson_from_blacks_side_in_greek() {
    let diagram = Diagram::new(setup("P7/8/8/8/8/8/8/6n1"))
        .viewed_from(Color::Black)
        .language(Language::GREEK);
    let text = diagram.unicode().to_string();
    let lines = Vec::from_iter(text.lines());
    assert_eq!(lines[0], "1  ·  ♞  ·  ░  ·  ░  ·  ░");
    assert_eq!(
        lines[7..],
        ["8  ░  ·  ░  ·  ░  ·  ░  ♙", "   θ  η  ζ  ε  δ  γ  β  α"]
    );
    assert!(
        diagram
            .without_coordinates()
            .unicode()
            .to_string()
            .ends_with("\n ░  ·  ░  ·  ░  ·  ░  ♙")
    );
}

#[test]
fn every_attacked_king_of_a_setup_is_marked() {
    let text = Diagram::new(setup("k6R/8/8/8/8/8/K7/K6r"))
        .ascii()
        .to_string();
    assert_eq!(
        (text.matches("!k!").count(), text.matches("!K!").count()),
        (1, 1)
    );
}

#[test]
fn castling_without_a_king_step_marks_the_rook() {
    let before = board("k7/8/8/8/8/8/8/6KR w H - 0 1");
    let mv = before.parse_san("O-O").unwrap();
    let text = Diagram::new(after(before, mv))
        .last_move(mv)
        .ascii()
        .to_string();
    assert!(text.contains("[R] K [.]"), "{text}");
}

#[test]
fn a_light_square_is_at_each_players_right_hand() {
    for bottom in Color::ALL {
        let text = Diagram::new(Setup::EMPTY)
            .viewed_from(bottom)
            .svg()
            .to_string();
        let svg = Document::parse(&text).unwrap();
        let dark = elements(&svg, "path")[0].attribute("d").unwrap();
        assert_eq!(dark.matches('M').count(), 32);
        assert!(dark.contains("M0 700h") && !dark.contains("M700 700h") && !dark.contains("M0 0h"));

        let labels = elements(&svg, "text");
        let place = |name, axis| {
            number(
                *labels
                    .iter()
                    .find(|label| label.text() == Some(name))
                    .unwrap(),
                axis,
            ) / 100
                * 100
        };
        assert_eq!(
            (place("b", "x"), place("3", "y")),
            corner(Square::B3, bottom)
        );
    }
}

#[test]
fn arrows_point_at_their_squares() {
    for bottom in Color::ALL {
        let text = from_pgn("1. e4 { [%cal Gg8f6,Ra1a1] } *")
            .viewed_from(bottom)
            .svg()
            .to_string();
        let svg = Document::parse(&text).unwrap();
        let transforms = Vec::from_iter(
            svg.descendants()
                .filter_map(|node| node.attribute("transform")),
        );
        let expected = match bottom {
            Color::White => "matrix(-0.4484 0.8969 -0.8969 -0.4484 650 50)",
            Color::Black => "matrix(0.4484 -0.8969 0.8969 0.4484 150 750)",
        };
        assert_eq!(transforms, [expected]);
        let ring = *elements(&svg, "rect").last().unwrap();
        assert_eq!(
            (number(ring, "x") - 4, number(ring, "y") - 4),
            corner(Square::A1, bottom)
        );
    }
}

#[test]
fn a_caption_stays_text() {
    let diagram = Diagram::new(Board::START).caption("<b>\"K\" & 'Q'</b>\r\n]]>\t\0\u{1b}\u{ffff}");
    let shown = ["<b>\"K\" & 'Q'</b>", r"]]> \u{0}\u{1b}\u{ffff}"];
    assert!(diagram.ascii().to_string().ends_with(&shown.join("\n")));
    let text = diagram.without_coordinates().svg().to_string();
    let svg = Document::parse(&text).unwrap();
    assert_eq!(
        Vec::from_iter(elements(&svg, "text").iter().filter_map(Node::text)),
        shown
    );
}

#[test]
fn a_long_caption_wraps_inside_the_picture() {
    let caption = ["White to play and win,"; 9].join(" ");
    let text = Diagram::new(Board::START)
        .without_coordinates()
        .caption(&caption)
        .width(800)
        .svg()
        .to_string();
    let svg = Document::parse(&text).unwrap();
    let lines = elements(&svg, "text");
    assert!(lines.len() > 2);
    assert_eq!(
        Vec::from_iter(lines.iter().filter_map(Node::text)).join(" "),
        caption
    );
    assert!(number(lines[lines.len() - 1], "y") < number(svg.root_element(), "height"));
}

#[test]
fn the_picture_in_the_docs_is_current() {
    let diagram = from_pgn(
        "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ { [%cal Gc3d5,Re8e7] [%csl Bd7] } *",
    );
    let svg = diagram
        .caption("Légal's mate: 6... Ke7 7. Nd5#")
        .svg()
        .to_string();
    assert!(
        include_str!("../../docs/board.svg").lines().eq(svg.lines()),
        "src/guide/teaching.md has the command"
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_svg_shows_each_man_and_needs_nothing_else(board in any_board(), bottom in prop::sample::select(&Color::ALL)) {
        let text = Diagram::new(board).viewed_from(bottom).svg().to_string();
        let svg = Document::parse(&text).unwrap();
        let ids = BTreeSet::from_iter(svg.descendants().filter_map(|node| node.attribute("id")));
        let mut drawn = BTreeSet::new();
        for man in elements(&svg, "use") {
            let id = man.attribute("href").unwrap().strip_prefix('#').unwrap();
            prop_assert!(ids.contains(id));
            drawn.insert(((number(man, "x"), number(man, "y")), id.to_owned(), man.attribute("fill").unwrap().starts_with("#ff")));
        }
        let expected = board.occupied().into_iter().map(|square| {
            let piece = board.piece_at(square).unwrap();
            (corner(square, bottom), format!("skaki-{}", piece.kind()), piece.color() == Color::White)
        });
        prop_assert_eq!(drawn, expected.collect());
        prop_assert_eq!([ids.contains("skaki-check"), text.contains("url(#skaki-check)")], [board.is_check(); 2]);
    }

    #[test]
    fn any_caption_gives_well_formed_xml(caption in "([\\x00-\\xa0\u{fffe}\u{ffff}<&\" ]|\\PC){0,150}") {
        let diagram = Diagram::new(Setup::EMPTY).caption(caption);
        let text = diagram.svg().to_string();
        for node in Document::parse(&text).unwrap().descendants().filter(Node::is_element) {
            prop_assert!(["svg", "title", "desc", "defs", "rect", "path", "g", "text"].contains(&node.tag_name().name()));
        }
        prop_assert!(!diagram.ascii().to_string().contains(|c: char| c.is_control() && c != '\n'));
    }
}

#[test]
fn a_setup_with_pockets_and_checks_shows_both() {
    let mut setup: skaki::Setup = "8/8/8/8/8/8/8/Q~7[Nq] w".parse().unwrap();
    setup.set_remaining_checks(Color::White, 1);
    let diagram = Diagram::new(setup);
    let (text, svg) = (diagram.ascii().to_string(), diagram.svg().to_string());
    assert!(
        text.starts_with("  [q] + 0/3\n") && text.ends_with("\n  [N] + 2/3"),
        "{text}"
    );
    assert!(text.contains("Q~") && svg.contains(">+2<") && svg.contains("#skaki-knight"));
}
