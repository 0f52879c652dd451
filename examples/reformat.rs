//! Reads games into the editable tree and writes them back as tidy UTF-8.

mod common;

use std::{
    fs,
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use common::{Input, PgnOptions, Status, Warnings};
use skaki::{
    Playable,
    openings::Openings,
    pgn::{BrokenGame, ErrorKind, GameTree, Node, OutsideText, RawGame, Writer},
};

/// Rewrite PGN as tidy UTF-8, keeping every tag, comment, glyph and variation.
///
/// A game with an error is reported and copied as it stands, and so is any text between games.
/// Games of the Lichess variants need a build with --all-features.
#[derive(Parser)]
struct Arguments {
    /// Write the PGN standard's export format
    #[arg(long)]
    export: bool,
    /// Set the ECO and Opening tags from this folder's .tsv files (eco, name, pgn)
    #[arg(long, value_name = "FOLDER")]
    openings: Option<PathBuf>,
    #[command(flatten)]
    pgn: PgnOptions,
    /// A PGN file, maybe .gz or .zst, or - for standard input
    file: PathBuf,
}

const BUFFER_BYTES: usize = 64 << 10;

fn main() -> ExitCode {
    let arguments = common::arguments::<Arguments>();
    common::run(|out| {
        let input = Input::open(&arguments.file)?;
        reformat(&arguments, Warnings::new(), &input.name.clone(), input, out)
    })
}

fn reformat(
    arguments: &Arguments,
    warnings: Warnings,
    name: &str,
    mut input: impl Read,
    out: &mut dyn Write,
) -> io::Result<Status> {
    let folder = arguments.openings.as_deref();
    let writer = if arguments.export {
        Writer::export()
    } else {
        Writer::new()
    };
    let mut job = Job {
        name,
        writer: writer.outside_text(OutsideText::Kept),
        openings: folder.map(read_openings).transpose()?,
        out: BufWriter::with_capacity(BUFFER_BYTES, out),
        warnings,
        status: Status::Fine,
    };
    let reader = arguments.pgn.reader().remainders();
    let mut games = reader.stream_from(|buffer| input.read(buffer));
    let written = games.try_for_each(|game| job.rewrite(&game?));
    job.out.flush().and(written).map(|()| job.status)
}

fn read_openings(folder: &Path) -> io::Result<Openings> {
    let failure = |path: &Path, cause: &dyn std::fmt::Display| {
        io::Error::other(format!("{}: {cause}", path.display()))
    };
    let mut paths: Vec<_> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|error| failure(folder, &error))?;
    paths.retain(|path| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("tsv"))
    });
    if paths.is_empty() {
        return Err(failure(folder, &"there is no .tsv file here"));
    }
    paths.sort();
    let mut openings = Openings::new();
    for path in paths {
        let lines: Vec<_> = common::lines(common::open(&path)?).collect::<Result<_, _>>()?;
        let added = openings.add_tsv(&lines.join("\n"));
        added.map_err(|error| failure(&path, &error))?;
    }
    Ok(openings)
}

struct Job<'a> {
    name: &'a str,
    writer: Writer,
    openings: Option<Openings>,
    out: BufWriter<&'a mut dyn Write>,
    warnings: Warnings,
    status: Status,
}

impl Job<'_> {
    fn rewrite(&mut self, game: &RawGame<'_>) -> io::Result<()> {
        if game.is_remainder() {
            return self.out.write_all(game.text().as_bytes());
        }
        // A variant's position would read standard chess too, but a board is faster.
        match game.to_tree() {
            #[cfg(feature = "variant")]
            Err(broken) if *broken.error().kind() == ErrorKind::UnsupportedVariant => {
                drop(broken);
                self.write(game.variants().to_tree())
            }
            read => self.write(read),
        }
    }

    fn write<P: Playable>(&mut self, read: Result<GameTree<P>, BrokenGame<P>>) -> io::Result<()> {
        let mut tree = match read {
            Ok(tree) => tree,
            Err(broken) => return self.report(&broken),
        };
        self.warnings.add(self.name, tree.warnings());
        if let Some(openings) = &self.openings {
            name_opening(&mut tree, openings).map_err(io::Error::other)?;
        }
        write!(self.out, "{}", self.writer.display(&tree))
    }

    fn report<P: Playable>(&mut self, broken: &BrokenGame<P>) -> io::Result<()> {
        let (name, error) = (self.name, broken.error());
        let place = error.place();
        let (line, column, game) = (place.line(), place.column(), place.game());
        self.status = Status::InputErrors;
        self.warnings.add(name, broken.game().warnings());
        self.warnings.line(format_args!(
            "{name}:{line}:{column}: error: game {game}: {}",
            error.message()
        ));
        match error.kind() {
            // The whole input is an archive, and has no text to copy.
            ErrorKind::Compressed { .. } => Ok(()),
            // The remainders follow.
            ErrorKind::GameTooLarge { .. } => self.out.write_all(broken.text().as_bytes()),
            _ => {
                let is_margin = |c: char| c.is_whitespace() || c == '\u{feff}';
                write!(self.out, "{}\n\n", broken.text().trim_matches(is_margin))
            }
        }
    }
}

/// A game that the list does not name keeps its tags.
fn name_opening<P: Playable>(
    game: &mut GameTree<P>,
    openings: &Openings,
) -> Result<(), skaki::pgn::EditError> {
    let standard = |node: Node<'_, P>| node.board().as_standard().copied();
    let boards = game.mainline().map_while(standard);
    if let Some((opening, _)) =
        standard(game.root()).and_then(|start| openings.of_game(&start, boards))
    {
        game.set_tag("ECO", opening.eco())?;
        game.set_tag("Opening", opening.name())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn run(flags: &[&str], input: &[u8]) -> io::Result<(String, bool)> {
        let arguments = Arguments::parse_from([&["reformat"], flags, &["-"]].concat());
        let mut out = Vec::new();
        let status = reformat(
            &arguments,
            Warnings::to(io::sink()),
            "test",
            input,
            &mut out,
        )?;
        Ok((String::from_utf8(out).unwrap(), status == Status::Fine))
    }

    #[test]
    fn a_broken_game_is_copied() {
        let broken = "[Event \"b\"]\n1.e4 {Café} e4 {open";
        let input = format!("\u{feff}{broken}\n\n[Event \"g\"]\n1.d4 *");
        let good = "[Event \"g\"]\n\n1. d4 *\n\n";
        assert_eq!(
            run(&[], input.as_bytes()).unwrap(),
            (format!("{broken}\n\n{good}"), false)
        );
    }

    /// Pieces of good and bad files. Each `W` becomes a word of its own.
    #[rustfmt::skip]
    const PIECES: [&str; 36] = [
        "\n\n[Event \"W\"]\n[W \"W W\"]\n\n1. e4 e5 ",
        "\n\n[Event \"W\"]\n[Result \"W\"]\n[Date \"W\"]\n[event \"W\"]\n\n1. e4 e5 ",
        "\n\n[Event \"W\"]\n% W\n{W}\nW W\n[Site \"W\"]\n\n1. e4 e5 ",
        "\n\n[Event \"W\"]\n[W W]\n[W \"W]\n[W: W\n[Site \"W\" W]\n\n1. e4 e5 ",
        "\n\n[Event \"W\"]\n[FEN \"W\"]\n\n",
        "\n\n[Event \"W\"]\n[Variant \"W\"]\n\n",
        "\n\n[Event \"W\"]\n[SetUp \"W\"]\n\n1. e4 e5 ",
        "\n\n1. e4 e5 ", "2. Nf3 Nc6 ", "3. Bb5 a6 ", "Ke7 ", "$1 ", "(1... c5 {W}) ", "({W} 1... Ke3 W) ",
        "( ", ") ", "{W} ", "{W\n\nW} ", "{[%W W] W} ", "{W {W} W} ", "{W ", "} ", "; W\n", "\n% W\n",
        "W ", "<W> ", "[W \"W\"] ", "\n", "\n\n", "\n\nW W.\n\n", "* ", "* W ", "1-0\n", "1-0\n\n", "0-1 {W}\n\n", "*\n\n",
    ];

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_word_of_the_input_is_in_the_output(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 1..10)) {
            let (mut input, mut words) = (String::new(), Vec::new());
            for c in pieces.concat().chars() {
                if c == 'W' {
                    words.push(format!("word{}z", words.len()));
                    input += &words[words.len() - 1];
                } else {
                    input.push(c);
                }
            }
            for flags in [&[][..], &["--export"]] {
                let output = run(flags, input.as_bytes()).unwrap().0;
                let lost = words.iter().find(|word| !output.contains(*word));
                prop_assert_eq!(lost, None, "{:?} became {:?}", input, output);
            }
        }
    }

    #[test]
    fn text_between_games_stays_in_its_place() {
        let games = [
            "[Event \"a\"]\n\n1. e4 *\n\n",
            "[Event \"b\"]\n\n1. e5 *\n\n",
        ];
        let text = format!(
            "Title\n\n{}% one\n{{two}}\n\n{}The end.\n\n",
            games[0], games[1]
        );
        assert_eq!(run(&[], text.as_bytes()).unwrap().0, text);
        let export = run(&["--export"], text.as_bytes()).unwrap().0;
        assert!(
            export.starts_with("Title\n\n[")
                && export.ends_with(text.split_once("1. e4").unwrap().1)
        );
    }

    #[test]
    fn a_named_encoding_becomes_utf8_in_broken_games_too() {
        let input = b"[White \"\xd2\xe0\xeb\xfc\"] e4 *\n\n[White \"\xd2\"] e5 *";
        let (text, _) = run(&["--encoding", "windows-1251"], input).unwrap();
        assert_eq!(
            text,
            "[White \"Таль\"]\n\n1. e4 *\n\n[White \"Т\"] e5 *\n\n"
        );
    }

    #[test]
    fn a_faulty_variation_is_kept() {
        assert_eq!(
            run(&[], b"1. e4 e5 (1... c5 {prose} 2. Nf3 d6 3. Ke3) *").unwrap(),
            (
                "1. e4 e5 (1... c5 { prose } 2. Nf3 d6 { 3. Ke3 }) *\n\n".into(),
                true
            )
        );
    }

    #[test]
    fn variants_are_read_with_their_feature() {
        let games = "[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *\n\n[Event \"?\"]\n\n1. e4 *\n\n";
        let (text, is_fine) = run(&[], games.as_bytes()).unwrap();
        assert_eq!((text.as_str(), is_fine), (games, cfg!(feature = "variant")));
    }

    #[test]
    fn openings_are_named_by_position() {
        let folder = std::env::temp_dir().join(format!("skaki-openings-{}", std::process::id()));
        let flags = ["--openings", folder.to_str().unwrap()];
        fs::create_dir_all(&folder).unwrap();
        let without_list = run(&flags, b"");
        let list = "eco\tname\tpgn\r\nC00\tFrench Defense\t1. e4 e6 2. d4\r\n";
        fs::write(folder.join("c.tsv"), list).unwrap();
        let named = run(&flags, b"[ECO \"?\"] d4 e6 e4 a5 *\n\n[ECO \"A00\"] a3 *");
        fs::remove_dir_all(&folder).unwrap();

        assert!(without_list.unwrap_err().to_string().contains("no .tsv"));
        assert_eq!(
            named.unwrap().0,
            "[ECO \"C00\"]\n[Opening \"French Defense\"]\n\n1. d4 e6 2. e4 a5 *\n\n\
             [ECO \"A00\"]\n\n1. a3 *\n\n"
        );
    }
}
