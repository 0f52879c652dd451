//! The one thing that matters most in a position, in a sentence.

use skaki::{
    Board, Color, PieceKind, Playable,
    analysis::{self, Phase, PieceValues, Threat},
};

use crate::{
    Game, greek,
    locale::{Locale, say},
    variants::{self, Move},
};

/// More moves than this are too many for a sentence.
const MAX_MOVES: usize = 4;

pub(crate) fn hint(game: &Game, locale: Locale) -> String {
    let mut safe = game.legal_moves().to_vec();
    safe.retain(|&mv| {
        after(game, mv)
            .is_some_and(|next| !has_won(&next, !game.turn()) && winning_move(&next).is_none())
    });
    let adviser = Adviser { game, locale, safe };
    let board = Playable::as_standard(game.board());
    (adviser.win())
        .or_else(|| adviser.check())
        .or_else(|| adviser.threat_to_win())
        .or_else(|| adviser.material(board?))
        .or_else(|| adviser.plan(board?))
        .unwrap_or_else(|| adviser.in_variant())
}

fn after(game: &Game, mv: Move) -> Option<Game> {
    let mut next = Game::from_position(*game.board(), *game.rules());
    next.play(mv).ok().map(|_| next)
}

fn has_won(game: &Game, player: Color) -> bool {
    game.outcome()
        .is_some_and(|outcome| outcome.winner() == Some(player))
}

/// A move with which the side to move wins at once.
fn winning_move(game: &Game) -> Option<Move> {
    // Only a move that is marked as mate can win, and that is quicker to see.
    let is_marked = |&mv: &Move| game.san(mv).is_ok_and(|san| san.as_str().ends_with('#'));
    let wins = |&mv: &Move| after(game, mv).is_some_and(|next| has_won(&next, game.turn()));
    game.legal_moves().into_iter().filter(is_marked).find(wins)
}

struct Adviser<'a> {
    game: &'a Game,
    locale: Locale,
    /// The moves after which the opponent cannot win at once.
    safe: Vec<Move>,
}

impl Adviser<'_> {
    fn win(&self) -> Option<String> {
        let mv = winning_move(self.game)?;
        let san = self.locale.alternatives(self.game, &[mv]);
        Some(if after(self.game, mv)?.board().is_checkmate() {
            say!(
                self.locale,
                "You can give checkmate in one move: {san}.",
                "Μπορείτε να κάνετε ματ σε μία κίνηση: {san}."
            )
        } else {
            say!(
                self.locale,
                "You can win at once with {san}.",
                "Μπορείτε να νικήσετε αμέσως με {san}."
            )
        })
    }

    fn check(&self) -> Option<String> {
        let all = self.game.legal_moves();
        let ways = self.examples(if self.safe.is_empty() {
            &all
        } else {
            &self.safe
        });
        self.game.board().is_check().then(|| {
            say!(
                self.locale,
                "Your king is in check: save it with {ways}.",
                "Ο Βασιλιάς σας δέχεται Ρουά: σώστε τον με {ways}."
            )
        })
    }

    fn threat_to_win(&self) -> Option<String> {
        let mut passed = *self.game.board();
        passed.play_null().ok()?;
        let passed = Game::from_position(passed, *self.game.rules());
        let mv = winning_move(&passed)?;
        let (opponent, san) = (
            self.locale.player(passed.turn()),
            self.locale.alternatives(&passed, &[mv]),
        );
        let threat = if after(&passed, mv)?.board().is_checkmate() {
            say!(
                self.locale,
                "{opponent} threatens checkmate with {san}",
                "Τα {opponent} απειλούν ματ με {san}"
            )
        } else {
            say!(
                self.locale,
                "{opponent} threatens to win with {san}",
                "Τα {opponent} απειλούν να νικήσουν με {san}"
            )
        };
        let ways = self.examples(&self.safe);
        Some(if self.safe.is_empty() {
            say!(
                self.locale,
                "{threat}, and nothing stops it.",
                "{threat}, και δεν υπάρχει άμυνα."
            )
        } else {
            say!(
                self.locale,
                "{threat}: stop it with {ways}.",
                "{threat}: αμυνθείτε με {ways}."
            )
        })
    }

    /// The greatest gain or loss by an exchange, a promotion being a gain too.
    fn material(&self, board: &Board) -> Option<String> {
        let (locale, values) = (self.locale, &PieceValues::CLASSIC);
        let gains = board
            .tactical_moves()
            .into_iter()
            .map(|mv| (board.exchange_value(mv, values), mv));
        let gain = gains
            .filter(|&(gain, mv)| gain > 0 && self.is_sound(mv))
            .max_by_key(|&(gain, _)| gain);
        let danger =
            analysis::threats(board, board.turn(), values).max_by_key(|threat| threat.gain);
        let kind = |square| board.piece_at(square).map(|piece| piece.kind());
        match (gain, danger) {
            (Some((gain, mv)), danger) if danger.is_none_or(|threat| gain >= threat.gain) => {
                let san = locale.alternatives(self.game, &[variants::from_standard(mv)]);
                let Some(victim) = board.captured_by(mv) else {
                    return Some(say!(
                        locale,
                        "You can promote a pawn: {san}.",
                        "Μπορείτε να προαγάγετε έναν Στρατιώτη: {san}."
                    ));
                };
                let name = greek::the_accusative(victim);
                Some(say!(
                    locale,
                    "You can win material by taking the {victim}: {san}.",
                    "Μπορείτε να κερδίσετε υλικό παίρνοντας {name}: {san}."
                ))
            }
            (_, danger) => {
                let Threat {
                    victim, capture, ..
                } = danger?;
                let (own, other) = (kind(victim)?, capture.piece_kind());
                let [at, from] = [victim, capture.from()].map(|square| locale.square(square));
                let (subject, agent) = (greek::the(own), greek::the_accusative(other));
                Some(say!(
                    locale,
                    "Watch out: your {own} on {at} is in danger from the {other} on {from}.",
                    "Προσοχή: {subject} σας στο {at} κινδυνεύει από {agent} στο {from}."
                ))
            }
        }
    }

    /// Whether `mv` neither allows mate nor throws the game away by stalemate.
    fn is_sound(&self, mv: skaki::Move) -> bool {
        let mv = variants::from_standard(mv);
        self.safe.contains(&mv)
            && after(self.game, mv).is_some_and(|next| !next.board().is_stalemate())
    }

    fn plan(&self, board: &Board) -> Option<String> {
        let has_pawns = !board.pieces(board.turn(), PieceKind::Pawn).is_empty();
        let castling = board
            .legal_moves()
            .into_iter()
            .find(|&mv| mv.is_castling() && self.is_sound(mv));
        let castling = castling.map(|mv| {
            self.locale
                .alternatives(self.game, &[variants::from_standard(mv)])
        });
        let advice = match (analysis::phase(board), castling) {
            (Phase::Endgame, _) if has_pawns => say!(
                self.locale,
                "bring your king forward, and help a pawn to promote",
                "φέρτε μπροστά τον Βασιλιά σας και βοηθήστε έναν Στρατιώτη να προαχθεί"
            ),
            (Phase::Endgame, _) => say!(
                self.locale,
                "bring your king towards the centre",
                "φέρτε τον Βασιλιά σας προς το κέντρο"
            ),
            (_, Some(san)) => say!(
                self.locale,
                "make your king safe by castling, {san}",
                "προφυλάξτε τον Βασιλιά σας με Ροκέ, {san}"
            ),
            (Phase::Opening, None) => say!(
                self.locale,
                "take the centre with pawns, and bring out your knights and bishops",
                "πιάστε το κέντρο με τους Στρατιώτες και βγάλτε τους Ίππους και τους Αξιωματικούς"
            ),
            (Phase::Middlegame, None) => say!(
                self.locale,
                "find your least active piece, and give it a better square",
                "βρείτε το πιο αδρανές κομμάτι σας και δώστε του καλύτερο τετράγωνο"
            ),
        };
        Some(say!(
            self.locale,
            "There is no immediate threat, so {advice}.",
            "Δεν υπάρχει άμεση απειλή, οπότε {advice}."
        ))
    }

    /// What is good in standard chess may be bad here, so this tells only what is certain.
    fn in_variant(&self) -> String {
        let ways = self.examples(&self.safe);
        if self.safe.is_empty() {
            say!(
                self.locale,
                "Every move lets your opponent win at once.",
                "Με όποια κίνηση κι αν παίξετε, ο αντίπαλος νικά αμέσως."
            )
        } else {
            say!(
                self.locale,
                "You cannot win at once; you can go on with {ways}.",
                "Δεν υπάρχει άμεση νίκη· μπορείτε να συνεχίσετε με {ways}."
            )
        }
    }

    /// All of `moves` if they are few, or else some.
    fn examples(&self, moves: &[Move]) -> String {
        let some = self
            .locale
            .alternatives(self.game, &moves[..moves.len().min(MAX_MOVES)]);
        if moves.len() <= MAX_MOVES {
            some
        } else {
            say!(
                self.locale,
                "a move such as {some}",
                "μια κίνηση όπως {some}"
            )
        }
    }
}
