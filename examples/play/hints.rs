//! What a beginner should notice, from the `analysis` module.

use skaki::{
    Bitboard, CastlingSide, Color, Game, Move, Rank,
    analysis::{self, CastlingStatus, Phase, PieceValues},
};

use crate::{
    greek,
    tongue::{Tongue, say},
};

pub(crate) struct Hints<'a> {
    pub(crate) game: &'a Game,
    pub(crate) tongue: Tongue,
}

impl Hints<'_> {
    pub(crate) fn all(&self) -> String {
        let mut lines = vec![self.phase()];
        lines.extend(self.escapes());
        for player in [self.game.turn(), !self.game.turn()] {
            lines.push(self.tongue.player(player).into());
            lines.extend(
                self.facts(player)
                    .map(|(label, fact)| format!("  {label}: {fact}")),
            );
        }
        lines.join("\n")
    }

    fn phase(&self) -> String {
        let phase = analysis::phase(self.game.board());
        let name = match phase {
            Phase::Opening => "άνοιγμα",
            Phase::Middlegame => "μέσο της παρτίδας",
            Phase::Endgame => "φινάλε",
        };
        say!(self.tongue, "Phase: {phase}", "Φάση: {name}")
    }

    fn escapes(&self) -> Option<String> {
        let escapes = analysis::check_escapes(self.game.board())?;
        let (king, blocks, captures) = (
            self.moves(escapes.king_moves()),
            self.moves(escapes.blocks()),
            self.moves(escapes.captures()),
        );
        Some(say!(
            self.tongue,
            "Ways out of check\n  Move the king: {king}\n  Block: {blocks}\n  Capture: {captures}",
            "Άμυνες στο Ρουά\n  Φεύγει ο Βασιλιάς: {king}\n  Μπαίνει κομμάτι ανάμεσα: {blocks}\n  Παίρνεται το κομμάτι που απειλεί: {captures}"
        ))
    }

    fn facts(&self, player: Color) -> [(&'static str, String); 7] {
        let (board, tongue) = (self.game.board(), self.tongue);
        let camp =
            Bitboard::rank(Rank::Third.relative_to(player)) | Rank::Fourth.relative_to(player);
        [
            (
                tongue.pick("Can be won", "Κινδυνεύουν"),
                self.threats(player),
            ),
            (
                tongue.pick("Undefended", "Αφύλακτα"),
                self.men(analysis::undefended(board, player)),
            ),
            (tongue.pick("Castling", "Ροκέ"), self.castling(player)),
            (
                tongue.pick("Pawns before the king", "Στρατιώτες μπροστά στον Βασιλιά"),
                self.cover(player),
            ),
            (
                tongue.pick(
                    "Near squares that no pawn guards",
                    "Κοντινά τετράγωνα που δεν φυλάει Στρατιώτης",
                ),
                self.squares(analysis::unguarded_by_pawns(board, player) & camp),
            ),
            (
                tongue.pick(
                    "Holes that no pawn can guard",
                    "Τρύπες που δεν μπορεί να φυλάξει Στρατιώτης",
                ),
                self.holes(player),
            ),
            (
                tongue.pick("Controlled squares", "Ελεγχόμενα τετράγωνα"),
                self.squares(analysis::controlled_squares(board, player)),
            ),
        ]
    }

    fn threats(&self, player: Color) -> String {
        let board = self.game.board();
        Tongue::list(
            analysis::threats(board, player, &PieceValues::CLASSIC).map(|threat| {
                let [victim, taker] = [threat.victim, threat.capture.from()]
                    .map(|square| self.tongue.man(board, square));
                say!(
                    self.tongue,
                    "{victim} (by {taker})",
                    "{victim} (απειλεί: {taker})"
                )
            }),
        )
    }

    fn castling(&self, player: Color) -> String {
        let (tongue, moves) = (self.tongue, self.game.history().map(|ply| ply.mv()));
        let status = analysis::castling_status(self.game.start(), moves, player)
            .expect("a game's moves are legal");
        let (english, greek, side) = match status {
            CastlingStatus::Castled(side) => ("castled", "έγινε", side),
            CastlingStatus::StillMay {
                kingside: true,
                queenside: true,
            } => {
                return say!(
                    tongue,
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
            CastlingStatus::Lost => return say!(tongue, "the right is lost", "το δικαίωμα χάθηκε"),
            CastlingStatus::CastledOrLost => {
                return say!(tongue, "no longer possible", "δεν γίνεται πια");
            }
        };
        let name = greek::castling(side);
        say!(tongue, "{english} {side}", "{greek} {name}")
    }

    fn cover(&self, player: Color) -> String {
        let cover = analysis::pawn_cover(self.game.board(), player);
        let pawns = self.squares(cover.pawns());
        if cover.gaps().next().is_none() {
            return pawns;
        }
        let gaps = Tongue::list(
            cover
                .gaps()
                .map(|file| self.tongue.notation().file(file).into()),
        );
        say!(
            self.tongue,
            "{pawns} (files with none: {gaps})",
            "{pawns} (ακάλυπτες στήλες: {gaps})"
        )
    }

    fn holes(&self, player: Color) -> String {
        Tongue::list(analysis::holes(self.game.board(), player).map(|hole| {
            let (square, defenders) = (self.tongue.square(hole.square), self.men(hole.defenders));
            if hole.defenders.is_empty() {
                square
            } else {
                say!(
                    self.tongue,
                    "{square} (covered by {defenders})",
                    "{square} (καλύπτει: {defenders})"
                )
            }
        }))
    }

    fn moves(&self, moves: impl Iterator<Item = Move>) -> String {
        Tongue::list(
            moves
                .flat_map(|mv| self.game.san(mv))
                .map(|san| self.tongue.san(san)),
        )
    }

    fn men(&self, squares: Bitboard) -> String {
        Tongue::list(
            squares
                .into_iter()
                .map(|square| self.tongue.man(self.game.board(), square)),
        )
    }

    fn squares(&self, squares: Bitboard) -> String {
        Tongue::list(squares.into_iter().map(|square| self.tongue.square(square)))
    }
}
