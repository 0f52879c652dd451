//! Draws a position, from a FEN or from a game, as SVG or as text.

mod common;
#[path = "common/variant.rs"]
mod variant;

use std::{
    error::Error,
    io,
    num::{NonZeroU32, NonZeroUsize},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, ValueEnum};
use common::Status;
use skaki::{
    Color,
    diagram::{Arrow, Diagram, Highlight},
    notation::{FenErrorKind, Language},
    pgn::{self, Annotations, BrokenGame, ErrorKind},
};
use variant::{Position, VariantOptions};

/// Draw a position on standard output.
#[derive(Parser)]
struct Arguments {
    /// The position, quoted or not, playable or not [default: the starting position]
    #[arg(value_name = "FEN")]
    position: Vec<String>,
    /// Play these moves first, in SAN or UCI with spaces between, and mark the last
    #[arg(long)]
    moves: Option<String>,
    /// Draw a game from this file (- for standard input), with its [%cal] and [%csl] marks
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "moves", "chess960", "variant"])]
    pgn: Option<PathBuf>,
    /// Which game of the file [default: 1]
    #[arg(long, value_name = "N", requires = "pgn")]
    game: Option<NonZeroUsize>,
    /// Stop the game after so many plies [default: at its end]
    #[arg(long, value_name = "N", requires = "pgn")]
    ply: Option<usize>,
    /// Arrows in green, red, yellow or blue, such as Ge2e4,Rd8h4
    #[arg(long, value_delimiter = ',', value_parser = |text: &str| text.trim().parse::<Arrow>())]
    arrows: Vec<Arrow>,
    /// Coloured squares, such as Yd4,Be5
    #[arg(long, value_delimiter = ',', value_parser = |text: &str| text.trim().parse::<Highlight>())]
    highlights: Vec<Highlight>,
    /// Words below the board
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
    /// The side at the bottom
    #[arg(long, value_name = "COLOR", default_value = "white")]
    bottom: Color,
    /// Leave out the names of files and ranks
    #[arg(long)]
    no_coordinates: bool,
    /// The language of the moves and the files' names: en, el, de, fr, es, it, nl, ru, or five letters
    #[arg(long, default_value = "en")]
    lang: Language,
    /// The kind of picture
    #[arg(long, value_enum, default_value = "svg")]
    format: Format,
    /// The SVG's width
    #[arg(long, value_name = "PIXELS", default_value = "480")]
    width: NonZeroU32,
    #[command(flatten)]
    rules: VariantOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Svg,
    Ascii,
    Unicode,
}

type Drawn = Result<Diagram, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments = common::arguments::<Arguments>();
    common::run(|out| {
        let drawn = match &arguments.pgn {
            Some(path) => {
                let mut bytes = Vec::new();
                io::copy(&mut common::open(path)?, &mut bytes)?;
                from_game(&bytes, &arguments)
            }
            None => from_position(&arguments),
        };
        let diagram = match drawn {
            Ok(diagram) => decorate(diagram, &arguments),
            Err(error) => {
                common::warn(format_args!("error: {error}"));
                return Ok(Status::InputErrors);
            }
        };
        match arguments.format {
            Format::Svg => writeln!(out, "{}", diagram.svg())?,
            Format::Ascii => writeln!(out, "{}", diagram.ascii())?,
            Format::Unicode => writeln!(out, "{}", diagram.unicode())?,
        }
        Ok(Status::Fine)
    })
}

fn from_position(arguments: &Arguments) -> Drawn {
    let Arguments {
        position,
        moves,
        rules,
        ..
    } = arguments;
    // Only a bare setup of standard chess is drawn without being playable.
    if moves.is_none() && !position.is_empty() && !rules.is_given() {
        let (setup, repairs) = rules.fen.reader().read_setup(&position.join(" "))?;
        if !repairs.is_empty() {
            common::warn(format_args!("warning: the FEN: repaired {repairs}"));
        }
        return Ok(Diagram::new(setup));
    }
    let (mut board, mut last_move) = (rules.start(position, "the FEN")?, None);
    for (ply, text) in (1..).zip(moves.as_deref().unwrap_or_default().split_whitespace()) {
        let mv = (board.parse_san_in(text, arguments.lang))
            .map_err(|error| format!("ply {ply}, {text:?}: {error}"))?;
        board.play(mv)?;
        last_move = Some(mv);
    }
    Ok(last_move
        .into_iter()
        .fold(Diagram::new(board), Diagram::last_move))
}

fn from_game(bytes: &[u8], arguments: &Arguments) -> Drawn {
    let number = arguments.game.map_or(1, NonZeroUsize::get);
    let reader = pgn::Reader::new();
    #[cfg(feature = "variant")]
    let reader = reader.variants();
    let game = reader.games(bytes).nth(number - 1);
    let game = match game.ok_or(format!("the file has no game {number}"))? {
        Ok(game) => game,
        Err(broken) => return from_unplayable_chapter(&broken, arguments),
    };
    for warning in game.warnings() {
        common::warn(format_args!("warning: {warning}"));
    }
    let plies = game.end().ply();
    let node = ([game.root()].into_iter().chain(game.mainline()))
        .nth(arguments.ply.unwrap_or(plies))
        .ok_or(format!("the game ends at ply {plies}"))?;
    with_marks(
        (node.mv().into_iter()).fold(Diagram::new(node.board()), Diagram::last_move),
        node.annotations(),
        node.ply(),
    )
}

/// A lesson's diagram may have no kings. Its setup can be drawn, though no move can follow.
fn from_unplayable_chapter(broken: &BrokenGame<Position>, arguments: &Arguments) -> Drawn {
    let error = broken.error();
    match (error.kind(), broken.setup(), arguments.ply) {
        (ErrorKind::Fen(cause), Some(&setup), None | Some(0))
            if matches!(cause.kind(), FenErrorKind::Unplayable(_)) =>
        {
            common::warn(format_args!("warning: only the setup is drawn: {error}"));
            with_marks(Diagram::new(setup), broken.game().root().annotations(), 0)
        }
        (ErrorKind::UnsupportedVariant, ..) if !cfg!(feature = "variant") => {
            Err(format!("{error} (build with --all-features for Lichess's variants)").into())
        }
        _ => Err(error.clone().into()),
    }
}

fn with_marks(diagram: Diagram, annotations: &Annotations, ply: usize) -> Drawn {
    let commands = annotations.commands();
    let locate = |error| format!("the marks at ply {ply}: {error}");
    Ok(diagram
        .arrows(commands.arrows().map_err(locate)?)
        .highlights(commands.highlights().map_err(locate)?))
}

fn decorate(diagram: Diagram, arguments: &Arguments) -> Diagram {
    let diagram = diagram
        .viewed_from(arguments.bottom)
        .language(arguments.lang)
        .arrows(arguments.arrows.iter().copied())
        .highlights(arguments.highlights.iter().copied())
        .caption(arguments.caption.as_deref().unwrap_or_default())
        .width(arguments.width.get());
    if arguments.no_coordinates {
        diagram.without_coordinates()
    } else {
        diagram
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(pgn: &str, flags: &[&str]) -> Result<String, String> {
        let arguments = Arguments::parse_from([&["diagram", "--pgn", "-"], flags].concat());
        let diagram = from_game(pgn.as_bytes(), &arguments).map_err(|error| error.to_string())?;
        Ok(diagram.ascii().to_string())
    }

    #[test]
    fn a_chapter_with_no_kings_is_drawn_with_its_marks() {
        let chapter = "[FEN \"8/8/8/8/3N4/8/8/8 w - - 0 1\"]\n\n{ The knight [%cal Gd4e6] } *";
        let text = drawn(chapter, &[]).unwrap();
        assert!(text.contains(" N ") && text.ends_with("d4->e6"), "{text}");
        assert!(
            drawn(chapter, &["--ply", "1"])
                .unwrap_err()
                .contains("no king")
        );
        assert!(drawn("[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 0 1\"]\n\n1. e4 *", &[]).is_err());
    }

    #[test]
    fn a_variants_game_is_drawn_with_its_feature() {
        let game = drawn("[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 *", &[]);
        let expected = if cfg!(feature = "variant") {
            "[P]"
        } else {
            "variants)"
        };
        assert!(game.unwrap_or_else(|error| error).ends_with(expected));
    }
}
