//! Replaying PGN. Both sides find each game's start from its tags, and play every move.

use std::{hint::black_box, marker::PhantomData, ops::ControlFlow};

use pgn_reader::{RawTag, SanPlus, Visitor};
use skaki::{
    pgn::{Event, Reader},
    variant::Variant,
};
use skaki_peers::{Race, Standings, digest, read_data};

use crate::Peer;

pub fn race<P: Peer>(variant: Variant) -> Standings {
    let text = read_data(&format!("variants/{variant}.pgn"));
    Race::new(format!("PGN replay, {variant}"), text.len() as u64, "byte")
        .enter("skaki", || ours(black_box(&text)))
        .enter("pgn-reader", || theirs::<P>(black_box(&text)))
        .run()
}

#[inline(never)]
fn ours(text: &[u8]) -> u64 {
    Reader::new().variants().stream(text).fold(0, |all, game| {
        let (mut sum, mut replay) = (0, game.mainline());
        for event in &mut replay {
            if let Event::Move(mv) = event.expect("the games have no errors") {
                sum = digest(sum, mv.from().map_or(64, |from| from.index() as u64));
            }
        }
        digest(all, sum ^ black_box(replay.board()).occupied().bits())
    })
}

#[inline(never)]
fn theirs<P: Peer>(text: &[u8]) -> u64 {
    let (mut reader, mut all) = (pgn_reader::Reader::new(text), 0);
    while let Some(sum) = reader
        .read_game(&mut Replay::<P>(PhantomData))
        .expect("the text is in memory")
    {
        all = digest(all, sum);
    }
    all
}

struct Replay<P>(PhantomData<P>);

impl<P: Peer> Visitor for Replay<P> {
    type Tags = Option<P>;
    type Movetext = (P, u64);
    type Output = u64;

    fn begin_tags(&mut self) -> ControlFlow<u64, Option<P>> {
        ControlFlow::Continue(None)
    }

    fn tag(&mut self, start: &mut Option<P>, name: &[u8], value: RawTag<'_>) -> ControlFlow<u64> {
        if name == b"FEN" {
            *start = Some(P::read(value.as_bytes()));
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Option<P>) -> ControlFlow<u64, (P, u64)> {
        ControlFlow::Continue((start.unwrap_or_default(), 0))
    }

    fn san(&mut self, (position, sum): &mut (P, u64), san: SanPlus) -> ControlFlow<u64> {
        let mv = san.san.to_move(position).expect("the games have no errors");
        position.play_unchecked(mv);
        *sum = digest(*sum, mv.from().map_or(64, u64::from));
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, (position, sum): (P, u64)) -> u64 {
        sum ^ u64::from(black_box(&position).board().occupied())
    }
}
