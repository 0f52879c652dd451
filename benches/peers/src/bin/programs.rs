//! `referee` and `reformat` as whole processes, beside a bare replay by pgn-reader and shakmaty.
//!
//! `SKAKI_EXAMPLES` names the folder with the built examples. The peer is this program, started
//! again with `--peer FILE`: it only plays the moves, and neither checks their marks nor adjudicates.

use std::{
    env,
    fs::{self, File},
    hint::black_box,
    ops::ControlFlow,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use pgn_reader::{SanPlus, Visitor};
use shakmaty::{Chess, Position};
use skaki_peers::{Race, is_wanted, read_data};

/// A smaller corpus is repeated up to this size, so that starting a process counts for little.
const LEAST_BYTES: usize = 16 << 20;

/// Gives the command for a file.
type Program<'a> = &'a dyn Fn(&Path) -> Command;

fn main() {
    if let [_, flag, file] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--peer"
    {
        return bare_replay(Path::new(file));
    }
    let examples = env::var_os("SKAKI_EXAMPLES").expect("SKAKI_EXAMPLES names a folder");
    let examples = PathBuf::from(examples);
    let this = env::current_exe().expect("the program has a path");
    let peer = |file: &Path| command(&this, &["--peer"], file);
    let referee = |file: &Path| {
        command(
            &examples.join("referee"),
            &["--summary", "--threads=1"],
            file,
        )
    };
    let reformat = |file: &Path| command(&examples.join("reformat"), &[], file);

    for corpus in ["masters", "lichess"] {
        let text = read_data(&format!("games/{corpus}.pgn"));
        let text = text.repeat(LEAST_BYTES.div_ceil(text.len()));
        let [input, output] = ["input", "output"].map(|name| this.with_extension(name));
        fs::write(&input, &text).expect("the build folder is writable");

        let totals = last_line(peer(&input));
        assert_eq!(last_line(referee(&input)), totals, "{corpus}: referee");
        let written = File::create(&output).expect("the build folder is writable");
        run(reformat(&input), written.into());
        assert_eq!(last_line(peer(&output)), totals, "{corpus}: reformat");

        let programs: [(_, Program<'_>); 2] = [("referee", &referee), ("reformat", &reformat)];
        for (program, ours) in programs {
            let name = format!("{program}, {corpus}");
            if is_wanted(&name) {
                Race::new(name, text.len() as u64, "byte")
                    .enter("skaki", || run(ours(&input), Stdio::null()))
                    .enter("pgn-reader", || run(peer(&input), Stdio::null()))
                    .run()
                    .print();
            }
        }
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

fn bare_replay(file: &Path) {
    let mut reader = pgn_reader::Reader::new(File::open(file).expect("the file opens"));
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
