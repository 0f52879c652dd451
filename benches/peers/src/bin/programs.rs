//! `referee` and `reformat` as whole processes, beside a bare replay by pgn-reader and shakmaty.
//!
//! `SKAKI_EXAMPLES` names the folder with the built examples. The peer is this program, started
//! again with `--peer FILE`: it only plays the moves, and neither checks their marks nor adjudicates.
//! Both sides unpack `.zst` with the `zstd` crate.

use std::{
    env,
    fs::{self, File},
    hint::black_box,
    io::Read,
    ops::ControlFlow,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use pgn_reader::{SanPlus, Visitor};
use shakmaty::{Chess, Position};
use skaki_peers::{Collection, Race, collections, is_wanted};

/// A smaller file is repeated up to this size, so that starting a process counts for little.
const LEAST_BYTES: usize = 24 << 20;
/// The level of Lichess's dumps.
const ZSTD_LEVEL: i32 = 19;

fn main() {
    if let [_, flag, file] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--peer"
    {
        let source = File::open(file).expect("the file opens");
        return if file.ends_with(".zst") {
            bare_replay(zstd::Decoder::new(source).expect("there is memory for a decoder"))
        } else {
            bare_replay(source)
        };
    }
    let examples = env::var_os("SKAKI_EXAMPLES").expect("SKAKI_EXAMPLES names a folder");
    let examples = PathBuf::from(examples);
    let this = env::current_exe().expect("the program has a path");
    let peer = |file: &Path| command(&this, &["--peer"], file);
    let example = |line: &str, file: &Path| {
        let words = Vec::from_iter(line.split(' '));
        command(&examples.join(words[0]), &words[1..], file)
    };
    let referee = "referee --summary --threads=1";

    for Collection { name: corpus, text } in collections() {
        let repeats = LEAST_BYTES.div_ceil(text.len());
        let [plain, packed, output] = ["pgn", "zst", "output"].map(|end| this.with_extension(end));
        // Each repeat is a frame of its own. Packed together, they would cost nothing to unpack.
        let frame = zstd::encode_all(&text[..], ZSTD_LEVEL).expect("any bytes can be packed");
        for (file, bytes) in [(&plain, &text), (&packed, &frame)] {
            fs::write(file, bytes.repeat(repeats)).expect("the build folder is writable");
        }

        let totals = last_line(peer(&plain));
        for program in [
            peer(&packed),
            example(referee, &plain),
            example(referee, &packed),
        ] {
            assert_eq!(last_line(program), totals, "{corpus}: referee");
        }
        let written = File::create(&output).expect("the build folder is writable");
        run(example("reformat", &plain), written.into());
        assert_eq!(last_line(peer(&output)), totals, "{corpus}: reformat");

        let race =
            |row: &str, ours: &str, file: &Path, rival, theirs: &dyn Fn(&Path) -> Command| {
                let name = format!("{row}, {corpus}");
                if is_wanted(&name) {
                    Race::new(name, (text.len() * repeats) as u64, "byte")
                        .enter("skaki", || run(example(ours, file), Stdio::null()))
                        .enter(rival, || run(theirs(file), Stdio::null()))
                        .run()
                        .print();
                }
            };
        race("referee on .zst", referee, &packed, "pgn-reader", &peer);
        race("referee", referee, &plain, "pgn-reader", &peer);
        let by_fide = format!("{referee} --rules=fide");
        race(
            "referee --rules fide",
            &by_fide,
            &plain,
            "pgn-reader",
            &peer,
        );
        race("reformat", "reformat", &plain, "pgn-reader", &peer);
        let on_two = "referee --summary --threads=2";
        race(
            "two threads on .zst",
            on_two,
            &packed,
            "one thread",
            &|file| example(referee, file),
        );
    }
}

fn command(program: &Path, flags: &[&str], file: &Path) -> Command {
    let mut command = Command::new(program);
    command.args(flags).arg(file).stderr(Stdio::null());
    command
}

/// Gives the exit status, which must be 0.
fn run(mut command: Command, output: Stdio) -> u64 {
    let status = command.stdout(output).status().expect("the program starts");
    assert!(status.success(), "{command:?}: {status}");
    0
}

fn last_line(mut command: Command) -> String {
    let output = command.output().expect("the program starts");
    assert!(output.status.success(), "{command:?}: {}", output.status);
    let text = String::from_utf8_lossy(&output.stdout);
    text.lines().last().unwrap_or_default().into()
}

fn bare_replay(source: impl Read) {
    let mut reader = pgn_reader::Reader::new(source);
    let (mut games, mut replay) = (0, BareReplay { plies: 0 });
    while let Some(()) = reader.read_game(&mut replay).expect("the file is readable") {
        games += 1;
    }
    println!("games {games}, plies {}, errors 0", replay.plies);
}

struct BareReplay {
    plies: u64,
}

impl Visitor for BareReplay {
    type Tags = ();
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<(), Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, san: SanPlus) -> ControlFlow<()> {
        let mv = san.san.to_move(position).expect("the corpus has no errors");
        position.play_unchecked(mv);
        self.plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, position: Chess) {
        black_box(&position);
    }
}
