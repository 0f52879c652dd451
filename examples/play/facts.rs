//! All that a beginner might notice in a position, from the `analysis` module.

use skaki::{
    Bitboard, Board, CastlingSide, Color, Move, Playable, Rank,
    analysis::{self, CastlingStatus, Phase, PieceValues},
};

use crate::{
    Game, greek,
    locale::{Locale, say},
    variants,
};

/// The facts rest on the rules of standard chess, so a variant has none.
pub(crate) fn list(game: &Game, locale: Locale) -> Result<String, String> {
    match [game.start(), game.board()].map(Playable::as_standard) {
        [Some(start), Some(board)] => Ok(Facts {
            game,
            start,
            board,
            locale,
        }
        .all()),
        _ => Err(say!(
            locale,
            "The facts are for standard chess only: try hint.",
            "Ανάλυση υπάρχει μόνο για το κανονικό σκάκι: δοκιμάστε «συμβουλή»."
        )),
    }
}

struct Facts<'a> {
    game: &'a Game,
    start: &'a Board,
    board: &'a Board,
    locale: Locale,
}

impl Facts<'_> {
    fn all(&self) -> String {
        let mut lines = vec![self.phase()];
        lines.extend(self.escapes());
        for player in [self.game.turn(), !self.game.turn()] {
            lines.push(self.locale.player(player).into());
            lines.extend(
                self.facts(player)
                    .map(|(label, fact)| format!("  {label}: {fact}")),
            );
        }
        lines.join("\n")
    }

    fn phase(&self) -> String {
        let phase = analysis::phase(self.board);
        let name = match phase {
            Phase::Opening => "άνοιγμα",
            Phase::Middlegame => "μέσο της παρτίδας",
            Phase::Endgame => "φινάλε",
        };
        say!(self.locale, "Phase: {phase}", "Φάση: {name}")
    }

    fn escapes(&self) -> Option<String> {
        let escapes = analysis::check_escapes(self.board)?;
        let (king, blocks, captures) = (
            self.moves(escapes.king_moves()),
            self.moves(escapes.blocks()),
            self.moves(escapes.captures()),
        );
        Some(say!(
            self.locale,
            "Ways out of check\n  Move the king: {king}\n  Block: {blocks}\n  Capture: {captures}",
            "Άμυνες στο Ρουά\n  Φεύγει ο Βασιλιάς: {king}\n  Μπαίνει κομμάτι ανάμεσα: {blocks}\n  Παίρνεται το κομμάτι που απειλεί: {captures}"
        ))
    }

    fn facts(&self, player: Color) -> [(&'static str, String); 7] {
        let (board, locale) = (self.board, self.locale);
        let camp =
            Bitboard::rank(Rank::Third.relative_to(player)) | Rank::Fourth.relative_to(player);
        [
            (
                locale.pick("Can be won", "Κινδυνεύουν"),
                self.threats(player),
            ),
            (
                locale.pick("Undefended", "Αφύλακτα"),
                self.pieces(analysis::undefended(board, player)),
            ),
            (locale.pick("Castling", "Ροκέ"), self.castling(player)),
            (
                locale.pick("Pawns before the king", "Στρατιώτες μπροστά στον Βασιλιά"),
                self.cover(player),
            ),
            (
                locale.pick(
                    "Near squares that no pawn guards",
                    "Κοντινά τετράγωνα που δεν φυλάει Στρατιώτης",
                ),
                self.squares(analysis::unguarded_by_pawns(board, player) & camp),
            ),
            (
                locale.pick(
                    "Holes that no pawn can guard",
                    "Τρύπες που δεν μπορεί να φυλάξει Στρατιώτης",
                ),
                self.holes(player),
            ),
            (
                locale.pick("Controlled squares", "Ελεγχόμενα τετράγωνα"),
                self.squares(analysis::controlled_squares(board, player)),
            ),
        ]
    }

    fn threats(&self, player: Color) -> String {
        let board = self.board;
        Locale::list(
            analysis::threats(board, player, &PieceValues::CLASSIC).map(|threat| {
                let [victim, taker] = [threat.victim, threat.capture.from()]
                    .map(|square| self.locale.piece(board, square));
                say!(
                    self.locale,
                    "{victim} (by {taker})",
                    "{victim} (απειλεί: {taker})"
                )
            }),
        )
    }

    fn castling(&self, player: Color) -> String {
        let (locale, moves) = (
            self.locale,
            self.game
                .history()
                .filter_map(|ply| variants::standard(ply.mv())),
        );
        let status =
            analysis::castling_status(self.start, moves, player).expect("a game's moves are legal");
        let (english, greek, side) = match status {
            CastlingStatus::Castled(side) => ("castled", "έγινε", side),
            CastlingStatus::StillMay {
                kingside: true,
                queenside: true,
            } => {
                return say!(
                    locale,
                    "still may, on either side",
                    "επιτρέπεται ακόμη, και μικρό και μεγάλο"
                );
            }
            CastlingStatus::StillMay { kingside, .. } => {
                let side = if kingside {
                    CastlingSide::Kingside
                } else {
                    CastlingSide::Queenside
                };
                ("still may, but only", "επιτρέπεται μόνο", side)
            }
            CastlingStatus::Lost => return say!(locale, "the right is lost", "το δικαίωμα χάθηκε"),
            CastlingStatus::CastledOrLost => {
                return say!(locale, "no longer possible", "δεν γίνεται πια");
            }
        };
        let name = greek::castling(side);
        say!(locale, "{english} {side}", "{greek} {name}")
    }

    fn cover(&self, player: Color) -> String {
        let cover = analysis::pawn_cover(self.board, player);
        let pawns = self.squares(cover.pawns());
        if cover.gaps().next().is_none() {
            return pawns;
        }
        let gaps = Locale::list(
            cover
                .gaps()
                .map(|file| self.locale.notation().file(file).into()),
        );
        say!(
            self.locale,
            "{pawns} (files with none: {gaps})",
            "{pawns} (ακάλυπτες στήλες: {gaps})"
        )
    }

    fn holes(&self, player: Color) -> String {
        Locale::list(analysis::holes(self.board, player).map(|hole| {
            let (square, defenders) =
                (self.locale.square(hole.square), self.pieces(hole.defenders));
            if hole.defenders.is_empty() {
                square
            } else {
                say!(
                    self.locale,
                    "{square} (covered by {defenders})",
                    "{square} (καλύπτει: {defenders})"
                )
            }
        }))
    }

    fn moves(&self, moves: impl Iterator<Item = Move>) -> String {
        Locale::list(
            moves
                .flat_map(|mv| self.game.san(variants::from_standard(mv)))
                .map(|san| self.locale.san(san)),
        )
    }

    fn pieces(&self, squares: Bitboard) -> String {
        Locale::list(
            squares
                .into_iter()
                .map(|square| self.locale.piece(self.board, square)),
        )
    }

    fn squares(&self, squares: Bitboard) -> String {
        Locale::list(squares.into_iter().map(|square| self.locale.square(square)))
    }
}
