//! Reading PGN, beside pgn-reader and shakmaty.
//!
//! Both sides hand over every tag, move, glyph, comment and result: the tokens of all lines, and the
//! replay of the main line. Before any timing, they must
//! agree on the text of every move and on every final position.

use std::{hint::black_box, ops::ControlFlow};

use pgn_reader::{Nag, Outcome, RawComment, RawTag, SanPlus, Skip, Visitor};
use shakmaty::{Chess, EnPassantMode, Position, fen::Fen};
use skaki::pgn::{Event, RawGame, Reader, Token};
use skaki_peers::{Collection, Race, collections, digest, is_wanted};

fn main() {
    println!("back end: {}", skaki::Backend::active());
    for Collection { name: corpus, text } in collections() {
        assert!(
            our_transcripts(&text) == their_transcripts(&text),
            "{corpus}: the readers disagree"
        );
        let race = |job: &str, ours: fn(&[u8]) -> u64, theirs: fn(&[u8]) -> u64| {
            let name = format!("PGN {job}, {corpus}");
            if is_wanted(&name) {
                let race = Race::new(name, text.len() as u64, "byte");
                let race = race.enter("skaki", || ours(black_box(&text)));
                race.enter("pgn-reader", || theirs(black_box(&text)))
                    .run()
                    .print();
            }
        };
        race("tokens", our_tokens, |text| their_digest(text, Tokens));
        race("replay", our_replay, |text| their_digest(text, Replay));
    }
}

/// The digest of a game's tags.
#[inline]
fn our_tags(game: &RawGame<'_>) -> u64 {
    let lengths = game
        .tags()
        .map(|tag| tag.name.as_bytes().len() << 8 | tag.value.as_bytes().len());
    lengths.fold(0, |sum, lengths| digest(sum, lengths as u64))
}

fn our_result(game: &RawGame<'_>) -> u64 {
    game.result()
        .and_then(|result| result.winner())
        .map_or(0, |winner| 1 + winner.index() as u64)
}

#[inline(never)]
fn our_tokens(text: &[u8]) -> u64 {
    Reader::new().stream(text).fold(0, |all, game| {
        let mut sum = our_tags(&game);
        for token in game.tokens() {
            let answer = match token.expect("the corpus has no errors") {
                Token::San(san) => u64::from(black_box(san).check_mark().is_some()),
                Token::Nag(nag) => nag.number().into(),
                Token::Comment(comment) => comment.text().as_bytes().len() as u64,
                _ => continue,
            };
            sum = digest(sum, answer);
        }
        digest(all, digest(sum, our_result(&game)))
    })
}

#[inline(never)]
fn our_replay(text: &[u8]) -> u64 {
    Reader::new().stream(text).fold(0, |all, game| {
        let mut sum = our_tags(&game);
        let mut replay = game.mainline();
        for event in &mut replay {
            let answer = match event.expect("the corpus has no errors") {
                Event::Move(mv) => mv.from().index() as u64,
                Event::Nag(nag) => nag.number().into(),
                Event::Comment(comment) => comment.text().as_bytes().len() as u64,
                _ => unreachable!("the corpus has no null moves"),
            };
            sum = digest(sum, answer);
        }
        let sum = digest(sum, our_result(&game));
        digest(all, sum ^ black_box(replay.board()).occupied().bits())
    })
}

/// What the peer does with each move, and what it has to show at the end of a game.
trait Job {
    type State: Default;
    const SKIPS_VARIATIONS: bool = true;
    fn san(&mut self, state: &mut Self::State, san: SanPlus) -> u64;
    fn end(&mut self, state: Self::State) -> u64;
}

struct Tokens;

impl Job for Tokens {
    type State = ();
    const SKIPS_VARIATIONS: bool = false;

    fn san(&mut self, (): &mut (), san: SanPlus) -> u64 {
        u64::from(black_box(san).suffix.is_some())
    }

    fn end(&mut self, (): ()) -> u64 {
        0
    }
}

struct Replay;

impl Job for Replay {
    type State = Chess;

    fn san(&mut self, position: &mut Chess, san: SanPlus) -> u64 {
        let mv = san.san.to_move(position).expect("the corpus has no errors");
        position.play_unchecked(mv);
        mv.from().map_or(0, u64::from)
    }

    fn end(&mut self, position: Chess) -> u64 {
        black_box(&position).board().occupied().into()
    }
}

/// Each game's moves and its final position, as text.
struct Transcribe<'a>(&'a mut Vec<String>);

impl Job for Transcribe<'_> {
    type State = (Chess, String);

    fn san(&mut self, (position, moves): &mut Self::State, san: SanPlus) -> u64 {
        *moves += &format!("{san} ");
        Replay.san(position, san)
    }

    fn end(&mut self, (position, moves): Self::State) -> u64 {
        self.0.push(format!(
            "{moves}{}",
            Fen::from_position(&position, EnPassantMode::Legal)
        ));
        0
    }
}

fn their_transcripts(text: &[u8]) -> Vec<String> {
    let mut transcripts = Vec::new();
    their_digest(text, Transcribe(&mut transcripts));
    transcripts
}

fn our_transcripts(text: &[u8]) -> Vec<String> {
    let transcribe = |game: RawGame<'_>| {
        let (mut depth, mut moves) = (0, String::new());
        for token in game.tokens() {
            match token.expect("the corpus has no errors") {
                Token::San(san) if depth == 0 => moves += &format!("{san} "),
                Token::VariationStart => depth += 1,
                Token::VariationEnd => depth -= 1,
                _ => {}
            }
        }
        let end = game.mainline().finish().expect("the corpus has no errors");
        format!("{moves}{end}")
    };
    Reader::new().stream(text).map(transcribe).collect()
}

#[inline(never)]
fn their_digest(text: &[u8], job: impl Job) -> u64 {
    let (mut reader, mut visitor) = (pgn_reader::Reader::new(text), Digester(job));
    let mut all = 0;
    while let Some(sum) = reader
        .read_game(&mut visitor)
        .expect("the corpus has no errors")
    {
        all = digest(all, sum);
    }
    all
}

struct Digester<J>(J);

fn add(sum: &mut u64, answer: u64) -> ControlFlow<u64> {
    *sum = digest(*sum, answer);
    ControlFlow::Continue(())
}

impl<J: Job> Visitor for Digester<J> {
    type Tags = u64;
    type Movetext = (u64, J::State);
    type Output = u64;

    fn begin_tags(&mut self) -> ControlFlow<u64, u64> {
        ControlFlow::Continue(0)
    }

    fn tag(&mut self, sum: &mut u64, name: &[u8], value: RawTag<'_>) -> ControlFlow<u64> {
        add(sum, (name.len() << 8 | value.as_bytes().len()) as u64)
    }

    fn begin_movetext(&mut self, sum: u64) -> ControlFlow<u64, Self::Movetext> {
        ControlFlow::Continue((sum, J::State::default()))
    }

    fn san(&mut self, (sum, state): &mut Self::Movetext, san: SanPlus) -> ControlFlow<u64> {
        add(sum, self.0.san(state, san))
    }

    fn nag(&mut self, (sum, _): &mut Self::Movetext, nag: Nag) -> ControlFlow<u64> {
        add(sum, nag.0.into())
    }

    fn comment(
        &mut self,
        (sum, _): &mut Self::Movetext,
        comment: RawComment<'_>,
    ) -> ControlFlow<u64> {
        add(sum, comment.as_bytes().len() as u64)
    }

    fn begin_variation(&mut self, _: &mut Self::Movetext) -> ControlFlow<u64, Skip> {
        ControlFlow::Continue(Skip(J::SKIPS_VARIATIONS))
    }

    fn outcome(&mut self, (sum, _): &mut Self::Movetext, outcome: Outcome) -> ControlFlow<u64> {
        add(
            sum,
            outcome.winner().map_or(0, |winner| winner.fold_wb(1, 2)),
        )
    }

    fn end_game(&mut self, (sum, state): Self::Movetext) -> u64 {
        sum ^ self.0.end(state)
    }
}
