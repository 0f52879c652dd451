//! What is asked of a game, and the scan of one batch.

use std::io;

use skaki::{
    Playable,
    notation::FenReader,
    pgn::{Batch, Error, Event, RawGame, Replay},
    search::{ExactPosition, Fingerprint, Material, Pattern},
};

use crate::{
    Arguments,
    common::{self, Notes, is_of_variant, message},
};

/// Asking whether a match is still possible costs half as much as reading a move, so it is done only so often.
const EVENTS_BETWEEN_LOOKS: u32 = 12;

#[derive(clap::Args)]
pub(crate) struct FilterOptions {
    /// This position by the repetition rule, whatever the move counters
    #[arg(long, value_name = "FEN")]
    position: Option<String>,
    /// These pieces on these squares, as in a FEN's first field; its empty squares may hold anything
    #[arg(long, value_name = "BOARD")]
    pattern: Option<Pattern>,
    /// White's pieces, v and Black's, as in KRPvKR; P* is any number of pawns
    #[arg(long, value_name = "TEXT")]
    material: Option<Material>,
    /// The tests may also hold together with the colours swapped and the board turned over
    #[arg(long)]
    either_color: bool,
    /// The tag NAME contains TEXT; may be given several times
    #[arg(long = "tag", value_name = "NAME=TEXT", value_parser = parse_tag)]
    tags: Vec<(String, String)>,
    /// Leave out a game with the same moves and players as an earlier match
    #[arg(long)]
    unique: bool,
    /// For files that are known to be sound: leave a game as soon as it cannot match. The matches are
    /// the same, but errors in what is left unread are not reported
    #[arg(long)]
    quick: bool,
}

fn parse_tag(text: &str) -> Result<(String, String), &'static str> {
    match text.split_once('=') {
        Some((name, text)) if !name.is_empty() => Ok((name.into(), text.into())),
        _ => Err("expected a tag's name, = and a text, as in White=Tal"),
    }
}

/// What one position must pass.
#[derive(Clone, Copy)]
struct Test {
    position: Option<ExactPosition>,
    pattern: Option<Pattern>,
    material: Option<Material>,
}

impl Test {
    #[inline(always)]
    fn matches(&self, board: &impl Playable) -> bool {
        self.position.as_ref().is_none_or(|it| it.matches(board))
            && self.pattern.as_ref().is_none_or(|it| it.matches(board))
            && self.material.as_ref().is_none_or(|it| it.matches(board))
    }

    fn is_reachable_from(&self, board: &impl Playable) -> bool {
        (self.position.iter()).all(|it| it.is_reachable_from(board))
            && self.pattern.iter().all(|it| it.is_reachable_from(board))
            && self.material.iter().all(|it| it.is_reachable_from(board))
    }

    fn flipped(self) -> Self {
        Self {
            position: self.position.map(ExactPosition::flipped),
            pattern: self.pattern.map(Pattern::flipped),
            material: self.material.map(Material::flipped),
        }
    }
}

/// What a batch holds.
#[derive(Default)]
pub(crate) struct Found {
    pub(crate) games: u64,
    pub(crate) errors: u64,
    pub(crate) matches: Vec<Match>,
}

pub(crate) struct Match {
    /// Empty if the games are only counted.
    pub(crate) text: Vec<u8>,
    /// The fingerprint and the players, if duplicates are left out.
    pub(crate) identity: Option<(Fingerprint, [String; 2])>,
}

pub(crate) struct Filter<'a> {
    options: &'a FilterOptions,
    keeps_text: bool,
    /// A game must pass one of the tests for its kind.
    standard: Vec<Test>,
    #[cfg(feature = "variant")]
    variants: Vec<Test>,
}

impl<'a> Filter<'a> {
    pub(crate) fn new(arguments: &'a Arguments) -> io::Result<Self> {
        let options = &arguments.filter;
        let tests = |positions: &[ExactPosition]| {
            let none = options.position.is_none().then_some(None);
            let tests = (positions.iter().copied().map(Some).chain(none)).map(|position| Test {
                position,
                pattern: options.pattern,
                material: options.material,
            });
            let flipped = tests.clone().filter(|_| options.either_color);
            Vec::from_iter(tests.chain(flipped.map(Test::flipped)))
        };
        let [standard, _variants] = match &options.position {
            Some(fen) => read_position(arguments.pgn.fen_reader(), fen)?,
            None => Default::default(),
        };
        Ok(Self {
            options,
            keeps_text: !arguments.count,
            standard: tests(&standard),
            #[cfg(feature = "variant")]
            variants: tests(&_variants),
        })
    }

    pub(crate) fn search(&self, batch: &Batch<'_>, notes: &mut Notes) -> Found {
        let mut found = Found::default();
        for game in batch.stream() {
            found.games += 1;
            let result = self.examine(&game, &self.standard, notes);
            // A `Position` would read standard chess too, but a `Board` is faster.
            #[cfg(feature = "variant")]
            let result = match result {
                Err(error) if is_of_variant(&error) => {
                    self.examine(&game.variants(), &self.variants, notes)
                }
                result => result,
            };
            match result {
                Ok(game) => found.matches.extend(game),
                Err(error) => {
                    found.errors += 1;
                    (notes.remarks.at(&notes.file, error.place(), "error"))
                        .add(format_args!("{}\n", message(&error)));
                }
            }
        }
        notes.games = found.games;
        found
    }

    fn examine<P: Playable>(
        &self,
        game: &RawGame<'_, P>,
        tests: &[Test],
        notes: &mut Notes,
    ) -> Result<Option<Match>, Error> {
        let tag = |name: &str| game.tag(name).map(|value| value.to_str());
        let has_tags = (self.options.tags.iter())
            .all(|(name, text)| tag(name).is_some_and(|value| value.contains(text)));
        if self.options.quick && !has_tags {
            return Ok(None);
        }
        let mut replay = game.mainline();
        let mut fingerprint = (self.options.unique).then(|| Fingerprint::new(replay.board()));
        let tests = if has_tags { tests } else { &[] };
        let result = scan(&mut replay, tests, &mut fingerprint, self.options.quick);
        if !result.as_ref().is_err_and(is_of_variant) {
            notes.warnings.add(replay.warnings());
        }
        let players = || ["White", "Black"].map(|name| tag(name).unwrap_or_default().into_owned());
        Ok(result?.then(|| Match {
            text: if self.keeps_text {
                game.as_bytes()
            } else {
                &[]
            }
            .to_vec(),
            identity: fingerprint.map(|fingerprint| (fingerprint, players())),
        }))
    }
}

/// Whether a position passes one of `tests`.
///
/// A game that matches is always read to its end, so that none with an error is written. Another is left
/// early only if `quick`: an error in the rest could not change the answer, but it would go unreported.
fn scan<P: Playable>(
    replay: &mut Replay<'_, P>,
    tests: &[Test],
    fingerprint: &mut Option<Fingerprint>,
    quick: bool,
) -> Result<bool, Error> {
    let mut is_match = false;
    'search: while (tests.iter()).any(|test| test.is_reachable_from(replay.board())) {
        for _ in 0..EVENTS_BETWEEN_LOOKS {
            if tests.iter().any(|test| test.matches(replay.board())) {
                is_match = true;
                break 'search;
            }
            if !advance(replay, fingerprint)? {
                return Ok(false);
            }
        }
    }
    if is_match || !quick {
        while advance(replay, fingerprint)? {}
    }
    Ok(is_match)
}

/// Reads the next event, if there is one.
#[inline(always)]
fn advance<P: Playable>(
    replay: &mut Replay<'_, P>,
    fingerprint: &mut Option<Fingerprint>,
) -> Result<bool, Error> {
    match (replay.next().transpose()?, fingerprint) {
        (None, _) => return Ok(false),
        (Some(Event::Move(mv)), Some(fingerprint)) => fingerprint.push(mv),
        (Some(Event::NullMove), Some(fingerprint)) => fingerprint.push_null(),
        _ => {}
    }
    Ok(true)
}

/// The position as one of standard chess, if it is one, and as one of each variant that has it.
fn read_position(reader: FenReader, fen: &str) -> io::Result<[Vec<ExactPosition>; 2]> {
    let standard = reader.read(fen);
    let mut positions = [Vec::new(), Vec::new()];
    let mut repaired = None;
    if let Ok((board, repairs)) = &standard {
        positions[0].push(ExactPosition::new(board));
        repaired = Some(*repairs);
    }
    #[cfg(feature = "variant")]
    for &variant in skaki::variant::Variant::ALL {
        if let Ok((position, repairs)) = reader.read_variant(variant, fen) {
            positions[1].push(ExactPosition::new(&position));
            if repaired.is_none() {
                let error = standard.as_ref().expect_err("or there would be repairs");
                common::warn(format_args!(
                    "warning: --position: only a variant's game can match: {error}"
                ));
                repaired = Some(repairs);
            }
        }
    }
    match (repaired, standard) {
        (None, Err(error)) => return Err(io::Error::other(format!("--position: {error}"))),
        (Some(repairs), _) if !repairs.is_empty() => {
            common::warn(format_args!("warning: --position: repaired {repairs}"));
        }
        _ => {}
    }
    Ok(positions)
}
