//! Draws a position, from a FEN or from a game, as SVG or as text.

mod common;

use std::{
    error::Error,
    io,
    num::{NonZeroU32, NonZeroUsize},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, ValueEnum};
use common::{FenOptions, Status};
use skaki::{
    Board, Color,
    diagram::{Arrow, Diagram, Highlight},
    notation::Language,
    pgn,
};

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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "moves", "chess960"])]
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
    fen: FenOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Svg,
    Ascii,
    Unicode,
}

type Drawn = Result<Diagram, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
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
    let fen = match arguments.position.as_slice() {
        [] => Board::START.to_string(),
        words => words.join(" "),
    };
    let Some(moves) = &arguments.moves else {
        let (setup, repairs) = arguments.fen.reader().read_setup(&fen)?;
        if !repairs.is_empty() {
            common::warn(format_args!("warning: the FEN: repaired {repairs}"));
        }
        return Ok(Diagram::new(setup));
    };
    let mut board = arguments.fen.read(&fen, "the FEN")?;
    let mut diagram = Diagram::new(board);
    for (ply, text) in (1..).zip(moves.split_whitespace()) {
        let mv = (board.parse_san_in(text, arguments.lang))
            .map_err(|error| format!("ply {ply}, {text:?}: {error}"))?;
        board.play(mv)?;
        diagram = Diagram::new(board).last_move(mv);
    }
    Ok(diagram)
}

fn from_game(bytes: &[u8], arguments: &Arguments) -> Drawn {
    let number = arguments.game.map_or(1, NonZeroUsize::get);
    let game = pgn::Reader::new().games(bytes).nth(number - 1);
    let game = game.ok_or(format!("the file has no game {number}"))??;
    for warning in game.warnings() {
        common::warn(format_args!("warning: {warning}"));
    }
    let plies = game.end().ply();
    let node = ([game.root()].into_iter().chain(game.mainline()))
        .nth(arguments.ply.unwrap_or(plies))
        .ok_or(format!("the game ends at ply {plies}"))?;
    let commands = node.annotations().commands();
    let locate = |error| format!("the marks at ply {}: {error}", node.ply());
    let diagram = Diagram::new(node.board())
        .arrows(commands.arrows().map_err(locate)?)
        .highlights(commands.highlights().map_err(locate)?);
    Ok(node.mv().into_iter().fold(diagram, Diagram::last_move))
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
