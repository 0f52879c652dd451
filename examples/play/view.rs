//! The game as the players see it.

use std::time::Duration;

use skaki::{
    Color, Piece, Rules, Square,
    diagram::Diagram,
    game::{Claims, Ply},
};

use crate::{
    Game, clock,
    locale::{Locale, say},
    variants::{self, Position},
};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum PieceStyle {
    /// ♔ for White and ♚ for Black
    Figurines,
    /// K for White and k for Black, as in FEN
    Letters,
}

pub(crate) struct View {
    pub(crate) locale: Locale,
    style: PieceStyle,
    bottom: Color,
}

impl View {
    pub(crate) fn new(locale: Locale, style: PieceStyle) -> Self {
        Self {
            locale,
            style,
            bottom: Color::White,
        }
    }

    pub(crate) fn flip(&mut self) {
        self.bottom = !self.bottom;
    }

    /// The board between its two players, and how the game stands.
    pub(crate) fn game(&self, game: &Game) -> String {
        let mut diagram = Diagram::new(game.board())
            .viewed_from(self.bottom)
            .language(self.locale.notation());
        if let Some(ply) = game.last_ply() {
            diagram = diagram.last_move(ply.mv());
        }
        let board = match self.style {
            PieceStyle::Figurines => diagram.unicode().to_string(),
            PieceStyle::Letters => diagram.ascii().to_string(),
        };
        let [top, bottom] = [!self.bottom, self.bottom].map(|player| self.seat(game, player));
        format!(
            "\n   {top}\n{board}\n   {bottom}\n\n{}",
            self.standing(game)
        )
    }

    /// A player's name, time and captures, or what the variant counts instead.
    fn seat(&self, game: &Game, player: Color) -> String {
        let draw = match self.style {
            PieceStyle::Figurines => Piece::figurine,
            PieceStyle::Letters => Piece::to_char,
        };
        let mut words = vec![self.locale.player(player).to_owned()];
        words.extend(
            game.clock()
                .map(|clock| minutes_and_seconds(clock.remaining(player))),
        );
        match variants::holdings(game.board(), player, self.locale, draw) {
            Some(holdings) => words.push(holdings),
            None => words.extend(game.captured_pieces(player).map(|piece| draw(piece).into())),
        }
        words.join(" ")
    }

    fn standing(&self, game: &Game) -> String {
        let locale = self.locale;
        if let Some(outcome) = game.outcome() {
            return locale.outcome(outcome);
        }
        if game.is_aborted() {
            return say!(locale, "The game was aborted.", "Η παρτίδα ακυρώθηκε.");
        }
        let mut lines: Vec<String> = Vec::new();
        if game.board().is_check() {
            lines.push(locale.pick("Check!", "Ρουά!").into());
        }
        lines.extend(self.offer(game));
        if game.claims().contains(Claims::THREEFOLD) {
            lines.push(say!(
                locale,
                "The position has occurred three times: type claim for a draw.",
                "Η θέση εμφανίστηκε τρεις φορές: γράψτε «απαίτηση» για Ισοπαλία."
            ));
        }
        if game.claims().contains(Claims::FIFTY_MOVES) {
            lines.push(say!(
                locale,
                "Fifty moves have passed without progress: type claim for a draw.",
                "Πέρασαν πενήντα κινήσεις χωρίς πρόοδο: γράψτε «απαίτηση» για Ισοπαλία."
            ));
        }
        let player = locale.player(game.turn());
        lines.push(say!(locale, "{player} to move.", "Παίζουν τα {player}."));
        lines.join("\n")
    }

    pub(crate) fn offer(&self, game: &Game) -> Option<String> {
        let offerer = game.draw_offer()?;
        let [offerer, other] = [offerer, !offerer].map(|player| self.locale.player(player));
        Some(say!(
            self.locale,
            "{offerer} offers a draw. {other}: accept or decline?",
            "Τα {offerer} προτείνουν Ισοπαλία. {other}: «αποδοχή» ή «άρνηση»;"
        ))
    }

    /// The variant, the rules and the time control.
    pub(crate) fn conditions(&self, game: &Game) -> String {
        let lines = [
            variants::introduction(game.board(), self.locale).map(String::from),
            Some(self.rules(game.rules())),
            game.clock().and_then(|clock| {
                let [white, black] = Color::ALL.map(|player| clock.control(player));
                (white == black).then(|| clock::describe(white, self.locale))
            }),
        ];
        Vec::from_iter(lines.into_iter().flatten()).join("\n")
    }

    fn rules(&self, rules: &Rules) -> String {
        let name = match *rules {
            Rules::FIDE => "επίσημοι",
            Rules::FIDE_ONLINE => "επίσημοι διαδικτυακοί",
            Rules::LICHESS => "του Lichess",
            Rules::CHESS_COM => "του chess.com",
            Rules::US_CHESS => "της σκακιστικής ομοσπονδίας των ΗΠΑ",
            Rules::HOME => "του σπιτιού",
            _ => "προσαρμοσμένοι",
        };
        say!(self.locale, "Rules: {rules}.", "Κανόνες: {name}.")
    }

    /// The move with its number, and what was special about it.
    pub(crate) fn report(&self, ply: &Ply<Position>) -> String {
        let (mv, locale) = (ply.mv(), self.locale);
        let remarks = [
            (
                mv.castling_side().is_some(),
                locale.pick(" (castling)", " (Ροκέ)"),
            ),
            (
                mv.is_en_passant(),
                locale.pick(" (en passant)", " (αν πασάν)"),
            ),
            (
                mv.promotion().is_some(),
                locale.pick(" (promotion)", " (προαγωγή)"),
            ),
        ];
        let remark = remarks.into_iter().find(|&(applies, _)| applies);
        self.numbered(ply) + remark.map_or("", |(_, remark)| remark)
    }

    fn numbered(&self, ply: &Ply<Position>) -> String {
        let dots = [".", "..."][ply.player().index()];
        format!(
            "{}{dots} {}",
            ply.before().fullmove_number(),
            self.locale.san(ply.san())
        )
    }

    pub(crate) fn history(&self, game: &Game) -> String {
        let mut lines: Vec<String> = Vec::new();
        for ply in game.history() {
            match (ply.player(), lines.last_mut()) {
                (Color::Black, Some(line)) => {
                    *line = format!("{line:<12} {}", self.locale.san(ply.san()))
                }
                _ => lines.push(self.numbered(&ply)),
            }
        }
        if lines.is_empty() {
            return say!(
                self.locale,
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
            .filter(|&mv| from.is_none() || variants::origin(mv) == from);
        let mut sans = Vec::from_iter(
            moves
                .flat_map(|mv| game.san(mv))
                .map(|san| self.locale.san(san)),
        );
        sans.sort();
        let list = Locale::list(sans);
        say!(
            self.locale,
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
