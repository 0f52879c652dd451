//! Carrying out commands. `Game` decides every question of the rules.

use std::{path::Path, time::Duration};

use skaki::{
    Game,
    game::{ActionError, MoveError},
    notation::SanError,
};

use crate::{
    command::{self, Command},
    hints::Hints,
    storage::{Loaded, Storage},
    tongue::{Tongue, say},
    view::View,
};

pub(crate) struct Session {
    /// What `new` goes back to.
    fresh: Game,
    game: Game,
    storage: Storage,
    view: View,
}

/// Why a command was not carried out.
enum Refusal {
    Rules(ActionError),
    File(String),
}

impl<E: Into<ActionError>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Rules(error.into())
    }
}

impl Session {
    pub(crate) fn new(game: Game, view: View) -> Self {
        Self {
            fresh: game.clone(),
            game,
            storage: Storage::default(),
            view,
        }
    }

    pub(crate) fn tongue(&self) -> Tongue {
        self.view.tongue
    }

    /// Runs the clock, if there is one and the game goes on, and tells if a flag falls.
    pub(crate) fn elapse(&mut self, time: Duration) -> Option<String> {
        let outcome = self.game.elapse(time).ok()??;
        Some(self.tongue().outcome(outcome))
    }

    /// The reply, or why the command is refused.
    pub(crate) fn obey(&mut self, command: Command<'_>) -> Result<String, String> {
        let tongue = self.tongue();
        self.carry_out(command).map_err(|refusal| match refusal {
            Refusal::Rules(ActionError::Move(MoveError::San(SanError::UnexpectedCharacter {
                found,
                ..
            }))) => {
                let (found, advice) = (found.escape_debug(), command::invitation(tongue));
                say!(
                    tongue,
                    "That is no command, and '{found}' does not belong in the move.\n{advice}",
                    "Αυτό δεν είναι εντολή, και το «{found}» δεν έχει θέση στην κίνηση.\n{advice}"
                )
            }
            Refusal::Rules(error) => tongue.refusal(error),
            Refusal::File(message) => message,
        })
    }

    fn carry_out(&mut self, command: Command<'_>) -> Result<String, Refusal> {
        let (game, view) = (&mut self.game, &mut self.view);
        let (tongue, mover) = (view.tongue, game.turn());
        let answerer = game.draw_offer().map_or(mover, |offerer| !offerer);
        Ok(match command {
            Command::Move(text) => {
                let ply = game.play(game.parse_san_in(text, tongue.notation())?)?;
                format!("{}\n{}", view.report(&ply), view.game(game))
            }
            Command::Undo => {
                let undone = view.report(&game.take_back()?);
                let board = view.game(game);
                say!(
                    tongue,
                    "Taken back: {undone}\n{board}",
                    "Αναιρέθηκε: {undone}\n{board}"
                )
            }
            Command::Offer(player) => match game.offer_draw(player.unwrap_or(mover))? {
                Some(agreement) => tongue.outcome(agreement),
                None => view.offer(game).unwrap_or_default(),
            },
            Command::Accept => tongue.outcome(game.accept_draw(answerer)?),
            Command::Decline => {
                game.decline_draw(answerer)?;
                say!(tongue, "The offer is declined.", "Η πρόταση απορρίφθηκε.")
            }
            Command::Claim(None) => tongue.outcome(game.claim_draw(mover)?),
            Command::Claim(Some(text)) => {
                game.claim_draw_with(mover, game.parse_san_in(text, tongue.notation())?)?;
                view.game(game)
            }
            Command::Resign(player) => tongue.outcome(game.resign(player.unwrap_or(mover))?),
            Command::Hint => {
                game.require_turn(mover)?;
                Hints { game, tongue }.all()
            }
            Command::Moves(from) => view.moves(game, from),
            Command::History => view.history(game),
            Command::Board => view.game(game),
            Command::Flip => {
                view.flip();
                view.game(game)
            }
            Command::Save(path) => self
                .storage
                .save(game, path, tongue)
                .map_err(Refusal::File)?,
            Command::Load(path) => self.load(path).map_err(Refusal::File)?,
            Command::New => self.take_up(self.fresh.clone(), Storage::default()),
            Command::Help => command::help(tongue),
            Command::Quit => String::new(),
        })
    }

    fn load(&mut self, path: &Path) -> Result<String, String> {
        let Loaded {
            game,
            storage,
            mut notes,
        } = Storage::load(path, *self.fresh.rules(), self.tongue())?;
        notes.push(self.take_up(game, storage));
        Ok(notes.join("\n"))
    }

    fn take_up(&mut self, game: Game, storage: Storage) -> String {
        (self.game, self.storage) = (game, storage);
        format!(
            "{}\n{}",
            self.view.rules(self.game.rules()),
            self.view.game(&self.game)
        )
    }
}
