//! Carrying out commands, and taking answers. `Game` decides every question of the rules.

use std::time::Duration;

use skaki::{Rules, game::ActionError};

use crate::{
    Game,
    command::{self, Command},
    facts,
    hint::hint,
    locale::{Locale, say},
    question::{Departure, Question},
    reading::{self, Reading},
    storage::{Loaded, Storage},
    variants::Move,
    view::View,
};

/// What the program says, or why it refuses.
pub(crate) type Reply = Result<String, String>;

pub(crate) struct Session {
    /// What `new` goes back to.
    fresh: Game,
    /// The rules that were asked for, which hold for a loaded game that names none.
    rules: Option<Rules>,
    game: Game,
    storage: Storage,
    view: View,
    question: Option<Question>,
    /// Someone is there to be asked before `load` or `quit` discards a game.
    pub(crate) is_attended: bool,
    pub(crate) has_quit: bool,
}

impl Session {
    pub(crate) fn new(game: Game, rules: Option<Rules>, view: View) -> Self {
        Self {
            fresh: game.clone(),
            rules,
            game,
            storage: Storage::default(),
            view,
            question: None,
            is_attended: false,
            has_quit: false,
        }
    }

    pub(crate) fn locale(&self) -> Locale {
        self.view.locale
    }

    /// Runs the clock, if there is one and the game goes on, and tells if a flag falls.
    pub(crate) fn elapse(&mut self, time: Duration) -> Option<String> {
        let outcome = self.game.elapse(time).ok()??;
        self.question
            .take_if(|question| !matches!(question, Question::Discard(_)));
        Some(self.locale().outcome(outcome))
    }

    pub(crate) fn obey(&mut self, command: Command<'_>) -> Reply {
        // To the question of a promotion, `n` is a knight.
        let is_no = matches!(command, Command::Move("n" | "N"))
            && !matches!(self.question, Some(Question::Promotion(_)));
        let command = if is_no { Command::No } else { command };
        match self.question.take() {
            Some(question) => self.answer(question, command),
            None => self.carry_out(command),
        }
    }

    /// Settles a move that is half made when the input ends.
    pub(crate) fn finish(&mut self) -> Option<Reply> {
        match self.question.take()? {
            Question::Castling { rook_move, .. } => Some(self.play(rook_move)),
            Question::Promotion(_) => Some(Err(self.nothing_played())),
            Question::Suggestion(_) | Question::Discard(_) => None,
        }
    }

    fn answer(&mut self, question: Question, command: Command<'_>) -> Reply {
        use Command::{No, Undo, Yes};
        use Question::{Castling, Discard, Promotion, Suggestion};
        let locale = self.locale();
        match (question, command) {
            (Castling { castling: mv, .. }, Yes) | (Castling { rook_move: mv, .. }, No) => {
                self.play(mv)
            }
            (Suggestion(mv), Yes) => self.propose(mv),
            (Castling { .. } | Promotion(_), Undo) | (Promotion(_) | Suggestion(_), No) => {
                Ok(self.nothing_played())
            }
            (question @ (Castling { .. } | Promotion(_)), _) if command.only_shows() => {
                let shown = self.carry_out(command);
                self.ask_again(shown, question)
            }
            (
                Castling {
                    rook_move,
                    castling,
                },
                _,
            ) => self.after_rook_move(rook_move, castling, command),
            (question @ Promotion(_), Yes) => Err(self.ask(question)),
            (Promotion(moves), Command::Move(text)) => {
                match reading::promotions_to(&moves, text, locale)[..] {
                    [mv] => self.play(mv),
                    _ if is_move(&self.game, text, locale) => self.carry_out(command),
                    _ => Err(self.ask(Promotion(moves))),
                }
            }
            (Discard(departure), Yes)
            | (Discard(departure @ Departure::New), Command::New)
            | (Discard(departure @ Departure::Quit), Command::Quit) => Ok(self.depart(departure)),
            // A finished game takes no move, so one can only be meant for the next.
            (Discard(Departure::New), Command::Move(text))
                if self.game.is_over() && is_move(&self.fresh, text, locale) =>
            {
                let opening = self.depart(Departure::New);
                following(&opening, self.carry_out(command))
            }
            (Discard(_), No) => Ok(self.game_kept()),
            (Discard(_), _) => following(&self.game_kept(), self.carry_out(command)),
            _ => self.carry_out(command),
        }
    }

    /// Whoever simply plays on, as a script does, meant the rook's move.
    fn after_rook_move(&mut self, rook_move: Move, castling: Move, command: Command<'_>) -> Reply {
        if let Command::Move(text) = command {
            let (locale, mut next) = (self.locale(), self.game.clone());
            match reading::read(&self.game, text, locale) {
                Reading::Move(mv) if mv == rook_move || mv == castling => return self.play(mv),
                Reading::Ambiguous(moves) if moves.contains(&castling) => {
                    return self.play(castling);
                }
                _ if next.play(rook_move).is_ok() && is_move(&next, text, locale) => {}
                _ if is_move(&self.game, text, locale) => return self.carry_out(command),
                _ => {
                    return Err(self.ask(Question::Castling {
                        rook_move,
                        castling,
                    }));
                }
            }
        }
        let played = self.play(rook_move)?;
        following(&played, self.carry_out(command))
    }

    fn ask(&mut self, question: Question) -> String {
        self.question
            .insert(question)
            .text(&self.game, self.view.locale)
    }

    fn ask_again(&mut self, reply: Reply, question: Question) -> Reply {
        let question = self.ask(question);
        let append = |reply| format!("{reply}\n{question}");
        reply.map(append).map_err(append)
    }

    fn nothing_played(&self) -> String {
        say!(
            self.locale(),
            "No move was played.",
            "Δεν παίχτηκε καμία κίνηση."
        )
    }

    fn game_kept(&self) -> String {
        say!(self.locale(), "The game is kept.", "Η παρτίδα παραμένει.")
    }

    fn carry_out(&mut self, command: Command<'_>) -> Reply {
        let (game, view) = (&mut self.game, &mut self.view);
        let (locale, mover) = (view.locale, game.turn());
        let refusal = |error: ActionError| locale.refusal(error);
        let answerer = game.draw_offer().map_or(mover, |offerer| !offerer);
        Ok(match command {
            Command::Move(text) => {
                let moves = self.read(text)?;
                match moves[..] {
                    [mv] => self.propose(mv)?,
                    _ => self.ask(Question::Promotion(moves)),
                }
            }
            Command::Undo => {
                let undone = view.report(&game.take_back().map_err(refusal)?);
                let board = view.game(game);
                say!(
                    locale,
                    "Taken back: {undone}\n{board}",
                    "Αναιρέθηκε: {undone}\n{board}"
                )
            }
            Command::Offer(player) => {
                match game.offer_draw(player.unwrap_or(mover)).map_err(refusal)? {
                    Some(agreement) => locale.outcome(agreement),
                    None => view.offer(game).unwrap_or_default(),
                }
            }
            Command::Yes | Command::No if game.draw_offer().is_none() => {
                let advice = command::invitation(locale);
                return Err(say!(
                    locale,
                    "There is no question to answer.\n{advice}",
                    "Δεν εκκρεμεί καμία ερώτηση.\n{advice}"
                ));
            }
            Command::Accept | Command::Yes => {
                locale.outcome(game.accept_draw(answerer).map_err(refusal)?)
            }
            Command::Decline | Command::No => {
                game.decline_draw(answerer).map_err(refusal)?;
                say!(locale, "The offer is declined.", "Η πρόταση απορρίφθηκε.")
            }
            Command::Claim(None) => locale.outcome(game.claim_draw(mover).map_err(refusal)?),
            Command::Claim(Some(text)) => {
                // A plain yes must not play a suggested move without the claim.
                let moves = self.read(text).inspect_err(|_| self.question = None)?;
                self.game
                    .claim_draw_with(mover, moves[0])
                    .map_err(refusal)?;
                self.view.game(&self.game)
            }
            Command::Resign(player) => {
                locale.outcome(game.resign(player.unwrap_or(mover)).map_err(refusal)?)
            }
            Command::Hint | Command::Facts => {
                game.require_turn(mover).map_err(refusal)?;
                match command {
                    Command::Hint => hint(game, locale),
                    _ => facts::list(game, locale)?,
                }
            }
            Command::Moves(from) => view.moves(game, from),
            Command::History => view.history(game),
            Command::Board => view.game(game),
            Command::Flip => {
                view.flip();
                view.game(game)
            }
            Command::Save(path) => self.storage.save(game, path, locale)?,
            Command::Load(path) => {
                let loaded = Storage::load(path, self.rules, locale)?;
                self.leave(Departure::Load(Box::new(loaded)))
            }
            Command::New => self.leave(Departure::New),
            Command::Quit => self.leave(Departure::Quit),
            Command::Help => command::help(game, locale),
        })
    }

    /// The move that `text` names, or the promotions among which it does not choose.
    fn read(&mut self, text: &str) -> Result<Vec<Move>, String> {
        let locale = self.locale();
        let (reasons, likely) = match reading::read(&self.game, text, locale) {
            Reading::Move(mv) => return Ok(vec![mv]),
            Reading::Promotions(moves) => return Ok(moves),
            Reading::Ambiguous(moves) if moves.iter().all(|mv| mv.castling_side().is_some()) => {
                return Err(say!(
                    locale,
                    "Which way? Type short (O-O) for the king's side, or long (O-O-O) for the queen's.",
                    "Ποιο Ροκέ; Γράψτε «μικρό» (O-O) για την πλευρά του Βασιλιά, ή «μεγάλο» (O-O-O) για της Βασίλισσας."
                ));
            }
            Reading::Ambiguous(moves) => {
                let moves = locale.alternatives(&self.game, &moves);
                return Err(say!(
                    locale,
                    "That could be {moves}: type the one you mean.",
                    "Αυτό μπορεί να είναι {moves}: γράψτε την κίνηση που εννοείτε."
                ));
            }
            Reading::Refused { reasons, likely } => (reasons, likely),
        };
        let mut lines = Vec::from_iter(reasons.iter().map(|&reason| locale.refusal(reason.into())));
        if reasons.is_empty() {
            lines.push(say!(
                locale,
                "That is neither a legal move nor a command.",
                "Αυτό δεν είναι ούτε επιτρεπτή κίνηση ούτε εντολή."
            ));
        }
        match likely[..] {
            [] if reasons.is_empty() => lines.push(command::invitation(locale).into()),
            [] => {}
            [mv] => lines.push(self.ask(Question::Suggestion(mv))),
            _ => {
                let moves = locale.alternatives(&self.game, &likely);
                lines.push(say!(
                    locale,
                    "Did you mean {moves}?",
                    "Μήπως εννοείτε {moves};"
                ));
            }
        }
        Err(lines.join("\n"))
    }

    fn propose(&mut self, mv: Move) -> Reply {
        match Question::before(&self.game, mv) {
            Some(question) => Ok(self.ask(question)),
            None => self.play(mv),
        }
    }

    fn play(&mut self, mv: Move) -> Reply {
        let ply = self
            .game
            .play(mv)
            .map_err(|error| self.view.locale.refusal(error.into()))?;
        Ok(format!(
            "{}\n{}",
            self.view.report(&ply),
            self.view.game(&self.game)
        ))
    }

    /// Asks first, if moves would be lost.
    fn leave(&mut self, departure: Departure) -> String {
        let asks = self.is_attended || matches!(departure, Departure::New);
        if asks && self.game.last_ply().is_some() && !self.storage.holds(&self.game) {
            self.ask(Question::Discard(departure))
        } else {
            self.depart(departure)
        }
    }

    fn depart(&mut self, departure: Departure) -> String {
        let mut lines = Vec::new();
        (self.game, self.storage) = match departure {
            Departure::New => (self.fresh.clone(), Storage::default()),
            Departure::Load(loaded) => {
                let Loaded {
                    game,
                    storage,
                    notes,
                } = *loaded;
                lines = notes;
                (game, storage)
            }
            Departure::Quit => {
                self.has_quit = true;
                return String::new();
            }
        };
        lines.extend([self.view.conditions(&self.game), self.view.game(&self.game)]);
        lines.join("\n")
    }
}

fn is_move(game: &Game, text: &str, locale: Locale) -> bool {
    matches!(
        reading::read(game, text, locale),
        Reading::Move(_) | Reading::Promotions(_)
    )
}

fn following(first: &str, reply: Reply) -> Reply {
    let prepend = |reply: String| format!("{first}\n{reply}").trim_end().to_owned();
    reply.map(prepend).map_err(prepend)
}
