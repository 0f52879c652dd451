//! The game as the players see it.

use std::time::Duration;

use skaki::{
    Color, Game, Piece, Rules, Square,
    diagram::Diagram,
    game::{Claims, Ply},
};

use crate::tongue::{Tongue, say};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Men {
    /// ♔ for White and ♚ for Black
    Figurines,
    /// K for White and k for Black, as in FEN
    Letters,
}

pub(crate) struct View {
    pub(crate) tongue: Tongue,
    men: Men,
    bottom: Color,
}

impl View {
    pub(crate) fn new(tongue: Tongue, men: Men) -> Self {
        Self {
            tongue,
            men,
            bottom: Color::White,
        }
    }

    pub(crate) fn flip(&mut self) {
        self.bottom = !self.bottom;
    }

    /// The board between its two players, and how the game stands.
    pub(crate) fn game(&self, game: &Game) -> String {
        let mut diagram = Diagram::new(*game.board())
            .viewed_from(self.bottom)
            .language(self.tongue.notation());
        if let Some(ply) = game.last_ply() {
            diagram = diagram.last_move(ply.mv());
        }
        let board = match self.men {
            Men::Figurines => diagram.unicode().to_string(),
            Men::Letters => diagram.ascii().to_string(),
        };
        let [top, bottom] = [!self.bottom, self.bottom].map(|player| self.seat(game, player));
        format!(
            "\n   {top}\n{board}\n   {bottom}\n\n{}",
            self.standing(game)
        )
    }

    /// A player's name, time and captures.
    fn seat(&self, game: &Game, player: Color) -> String {
        let draw = match self.men {
            Men::Figurines => Piece::figurine,
            Men::Letters => Piece::to_char,
        };
        let mut words = vec![self.tongue.player(player).to_owned()];
        words.extend(
            game.clock()
                .map(|clock| minutes_and_seconds(clock.remaining(player))),
        );
        words.extend(game.captured_pieces(player).map(|piece| draw(piece).into()));
        words.join(" ")
    }

    fn standing(&self, game: &Game) -> String {
        let tongue = self.tongue;
        if let Some(outcome) = game.outcome() {
            return tongue.outcome(outcome);
        }
        let mut lines: Vec<String> = Vec::new();
        if game.board().is_check() {
            lines.push(tongue.pick("Check!", "Ρουά!").into());
        }
        lines.extend(self.offer(game));
        if game.claims().contains(Claims::THREEFOLD) {
            lines.push(say!(
                tongue,
                "The position has occurred three times: type claim for a draw.",
                "Η θέση εμφανίστηκε τρεις φορές: γράψτε «απαίτηση» για Ισοπαλία."
            ));
        }
        if game.claims().contains(Claims::FIFTY_MOVES) {
            lines.push(say!(
                tongue,
                "Fifty moves have passed without progress: type claim for a draw.",
                "Πέρασαν πενήντα κινήσεις χωρίς πρόοδο: γράψτε «απαίτηση» για Ισοπαλία."
            ));
        }
        let player = tongue.player(game.turn());
        lines.push(say!(tongue, "{player} to move.", "Παίζουν τα {player}."));
        lines.join("\n")
    }

    pub(crate) fn offer(&self, game: &Game) -> Option<String> {
        let offerer = game.draw_offer()?;
        let [offerer, other] = [offerer, !offerer].map(|player| self.tongue.player(player));
        Some(say!(
            self.tongue,
            "{offerer} offers a draw. {other}: accept or decline?",
            "Τα {offerer} προτείνουν Ισοπαλία. {other}: «αποδοχή» ή «άρνηση»;"
        ))
    }

    pub(crate) fn rules(&self, rules: &Rules) -> String {
        let name = match *rules {
            Rules::FIDE => "επίσημοι",
            Rules::FIDE_ONLINE => "επίσημοι διαδικτυακοί",
            Rules::LICHESS => "του Lichess",
            Rules::HOME => "του σπιτιού",
            _ => "προσαρμοσμένοι",
        };
        say!(self.tongue, "Rules: {rules}.", "Κανόνες: {name}.")
    }

    /// The move with its number, and what was special about it.
    pub(crate) fn report(&self, ply: &Ply) -> String {
        let (mv, tongue) = (ply.mv(), self.tongue);
        let remarks = [
            (mv.is_castling(), tongue.pick(" (castling)", " (Ροκέ)")),
            (
                mv.is_en_passant(),
                tongue.pick(" (en passant)", " (αν πασάν)"),
            ),
            (
                mv.promotion().is_some(),
                tongue.pick(" (promotion)", " (προαγωγή)"),
            ),
        ];
        let remark = remarks.into_iter().find(|&(applies, _)| applies);
        self.numbered(ply) + remark.map_or("", |(_, remark)| remark)
    }

    fn numbered(&self, ply: &Ply) -> String {
        let dots = [".", "..."][ply.player().index()];
        format!(
            "{}{dots} {}",
            ply.before().fullmove_number(),
            self.tongue.san(ply.san())
        )
    }

    pub(crate) fn history(&self, game: &Game) -> String {
        let mut lines: Vec<String> = Vec::new();
        for ply in game.history() {
            match (ply.player(), lines.last_mut()) {
                (Color::Black, Some(line)) => {
                    *line = format!("{line:<12} {}", self.tongue.san(ply.san()))
                }
                _ => lines.push(self.numbered(&ply)),
            }
        }
        if lines.is_empty() {
            return say!(
                self.tongue,
                "No move has been played.",
                "Δεν έχει παιχτεί καμία κίνηση."
            );
        }
        lines.join("\n")
    }

    pub(crate) fn moves(&self, game: &Game, from: Option<Square>) -> String {
        let moves = game
            .legal_moves()
            .into_iter()
            .filter(|mv| from.is_none_or(|from| mv.from() == from));
        let mut sans = Vec::from_iter(
            moves
                .flat_map(|mv| game.san(mv))
                .map(|san| self.tongue.san(san)),
        );
        sans.sort();
        let list = Tongue::list(sans);
        say!(
            self.tongue,
            "Legal moves: {list}",
            "Επιτρεπτές κινήσεις: {list}"
        )
    }
}

/// Rounded up, so that it shows 0:00 only when no time is left.
fn minutes_and_seconds(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
