//! Finding the language of a game's moves, where the caller has named none.

use alloc::{boxed::Box, vec::Vec};
use core::{cmp::Reverse, ops::Range};

use super::{Event, Lines, Replay};
use crate::{
    Playable,
    notation::{Language, San},
    pgn::{
        lex::{Lexeme, blocks, lexemes},
        read::{
            error::Error,
            framed_game::FramedGame,
            kinds::{ErrorKind, WarningKind},
            parser::Parser,
            raw_game::RawGame,
            reader::Strictness,
        },
    },
};

/// How well a language fits a game. Greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// The offset of the main line's error, or [`LEGAL`].
    reach: u64,
    dropped_variations: Reverse<usize>,
}

const LEGAL: u64 = u64::MAX;

impl FramedGame<'_> {
    fn after_tags(&self) -> Range<usize> {
        let moves = &self.frame.movetext;
        moves.start.max(self.frame.header.span.end).min(moves.end)..moves.end
    }

    /// No other built-in language has `N`, `B` or `Q`, so the first few moves nearly always tell.
    #[inline]
    fn is_surely_english(&self) -> bool {
        blocks::first_telling_letter(&self.bytes, self.after_tags()).is_none_or(|at| {
            matches!(
                self.bytes[at..],
                [b'N' | b'B' | b'Q', b'a'..=b'h' | b'1'..=b'8' | b'x', ..]
            )
        })
    }

    fn words(&self) -> impl Iterator<Item = Range<usize>> {
        let Range { start, end } = self.after_tags();
        lexemes(&self.bytes[..end], start)
            .filter_map(|(lexeme, span)| (lexeme == Lexeme::Word).then_some(span))
    }

    fn san(&self, word: &Range<usize>, language: &Language) -> Option<San> {
        let read = San::parse_in(&self.text_at(word.clone()).to_str(), *language);
        read.ok().map(|(san, _)| san)
    }

    /// Whether `word` has a letter that standard SAN lacks, and is a move in some language.
    fn is_foreign_move(&self, word: &Range<usize>) -> bool {
        let is_foreign =
            |c: char| c.is_alphabetic() && !c.is_ascii_lowercase() && !"KQRBNOX".contains(c);
        let text = self.text_at(word.clone()).to_str();
        // `P` is a Dutch knight, but a pawn's drop is standard with it.
        text.trim_start_matches("P@").contains(is_foreign)
            && Language::BUILT_IN
                .iter()
                .any(|(_, language)| self.san(word, language).is_some())
    }

    /// The first word that is one piece's move in `first` and another's in `second`.
    fn difference(&self, first: &Language, second: &Language) -> Option<(Range<usize>, [San; 2])> {
        self.words().find_map(|word| {
            let sans = [self.san(&word, first)?, self.san(&word, second)?];
            let [one, other] = sans.map(|san| (san.piece_kind(), san.promotion()));
            (one != other).then_some((word, sans))
        })
    }
}

impl<P: Playable> RawGame<'_, P> {
    /// Gives `parser` this game's language before it has read anything, since `R` may be a rook or a king.
    #[inline]
    pub(in crate::pgn::read) fn settle_language(&self, parser: &mut Parser<'_>) {
        let game = &self.framed;
        let is_open =
            game.options.language.is_none() && !game.frame.is_fragment && !parser.has_failed();
        if is_open
            && !game.is_surely_english()
            && let Err(error) = self.try_languages(parser)
        {
            parser.fail_at_once(error);
        }
    }

    /// Where no reading is legal, the one that gets furthest has the error that is most likely the real one.
    #[cold]
    fn try_languages(&self, parser: &mut Parser<'_>) -> Result<(), Error> {
        let game = &self.framed;
        let Some(foreign) = game.words().find(|word| game.is_foreign_move(word)) else {
            return Ok(());
        };
        let fits = Vec::from_iter(
            Language::BUILT_IN
                .iter()
                .map(|(_, language)| (self.fit(language), language)),
        );
        let best = fits.iter().map(|&(fit, _)| fit).max();
        let mut rivals = fits.into_iter().filter(|&(fit, _)| Some(fit) == best);
        let Some((fit, language)) = rivals.next() else {
            return Ok(());
        };
        for (_, rival) in rivals.filter(|_| fit.reach == LEGAL) {
            if let Some((word, [one, other])) = game.difference(language, rival) {
                let readings = Box::new([(*language, one), (*rival, other)]);
                return Err(parser
                    .report
                    .error(ErrorKind::AmbiguousLanguage { readings }, word));
            }
        }
        if language.is_english() {
            return Ok(());
        }
        parser.set_language(language);
        parser
            .report
            .warn(WarningKind::Language(*language), foreign)
    }

    fn fit(&self, language: &'static Language) -> Fit {
        let mut replay = Replay::at_start(self, Lines::All, Strictness::Forgiving);
        replay.parser.set_language(language);
        let mut dropped = 0;
        let end = replay.try_for_each(|event| {
            event.map(|event| dropped += usize::from(event == Event::VariationDropped))
        });
        Fit {
            reach: end.map_or_else(|error| error.place().span().start, |()| LEGAL),
            dropped_variations: Reverse(dropped),
        }
    }
}
