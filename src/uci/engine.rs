use alloc::{
    collections::VecDeque,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt::Display, mem};

use super::{
    analysis::Analysis,
    engine_option::{EngineOption, OptionKind},
    from_engine::{BestMove, FromEngine},
    go::Go,
    history::History,
    position::{Position, spell},
    to_engine::ToEngine,
    words::Words,
};
use crate::{Board, CastlingSide, Color, IllegalMove, PieceKind, Playable, UciMove};

const CHESS960: &str = "UCI_Chess960";
const VARIANT: &str = "UCI_Variant";
const STANDARD: &str = "chess";
/// Far more than any engine declares, tuning builds included.
const MOST_OPTIONS: usize = 10_000;

/// Our side of a conversation with an engine. It does no I/O: write each [`next_command`](Self::next_command)
/// to the engine as a line, and hand each line that comes back to [`receive`](Self::receive).
///
/// Commands wait here until the engine may have them, so ask for them again after every line. How long to wait
/// for an engine is for the caller to decide.
///
/// ```
/// use skaki::{Board, uci::{Engine, Go}};
///
/// let mut engine = Engine::new();
/// assert_eq!(engine.next_command().unwrap().to_string(), "uci");
/// engine.receive("uciok")?;
///
/// engine.go(&Board::default(), Go::new().with_depth(1))?;
/// assert_eq!(engine.next_command().unwrap().to_string(), "position startpos");
/// assert_eq!(engine.next_command().unwrap().to_string(), "go depth 1");
/// engine.receive("info depth 1 score cp 18 pv e2e4")?;
/// engine.receive("bestmove e2e4")?;
///
/// assert!(!engine.is_busy());
/// assert_eq!(engine.analysis().score().unwrap().to_string(), "0.18");
/// # Ok::<(), skaki::uci::EngineError>(())
/// ```
#[doc(alias("SimpleEngine", "UciProtocol"))]
#[derive(Clone, Debug)]
pub struct Engine<P: Playable = Board> {
    name: Option<String>,
    author: Option<String>,
    /// Each with the value that it will have once the queue has been sent, if that is known.
    options: Vec<(EngineOption, Option<String>)>,
    queue: VecDeque<ToEngine>,
    has_greeted: bool,
    awaits_ready: bool,
    search: Search,
    analysis: Analysis<P>,
}

/// What became of the last `go` that was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Search {
    Ended,
    Running,
    /// It still runs, but nobody wants its output.
    Abandoned,
}

/// What a line from the engine meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "events are matched, not stored")]
pub enum Event {
    /// The line at this index of [`Analysis::lines`] is new.
    Line(usize),
    /// The search has ended, and the [`Analysis`] has its best move.
    Finished,
    /// It was output of a search that had been abandoned, and is dropped.
    Stale,
    /// Anything else, such as `uciok`, a banner, `info string` or a report of progress.
    Message(FromEngine),
}

/// What an engine cannot be asked, or should not have answered. The conversation can go on after it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// The engine's options are not known yet.
    #[error("the engine has not answered uci with uciok yet")]
    NotStarted,
    /// The engine declared no option of this name.
    #[error("the engine has no option {0:?}")]
    UnknownOption(String),
    /// An option does not take this value.
    #[error("the option {:?} takes {}, not {value:?}", option.name(), option.kind())]
    #[non_exhaustive]
    BadValue {
        /// The option.
        option: EngineOption,
        /// The value.
        value: String,
    },
    /// The engine does not play this variant, which is named as in `UCI_Variant`, or `Chess960`.
    #[error("the engine does not play {0}")]
    Unsupported(&'static str),
    /// One of the [`search_moves`](Go::search_moves) is illegal.
    #[error("{0} cannot be searched: {1}")]
    IllegalSearchMove(UciMove, IllegalMove),
    /// The engine's `bestmove` is illegal.
    #[error("the engine's best move {0} is illegal: {1}")]
    IllegalBestMove(UciMove, IllegalMove),
    /// The engine ended its search with this line, which has no move although the game goes on.
    #[error("the engine's {0:?} names no move")]
    NoBestMove(String),
    /// The engine has declared more than 10,000 options.
    #[error("the engine declares more than {MOST_OPTIONS} options")]
    TooManyOptions,
}

impl<P: Playable> Default for Engine<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Playable> Engine<P> {
    /// A new conversation, whose first command is `uci`. Until the engine has answered that, and is no longer
    /// [busy](Self::is_busy), it takes no option and no search.
    #[must_use]
    pub fn new() -> Self {
        Self {
            name: None,
            author: None,
            options: Vec::new(),
            queue: [ToEngine::Uci].into(),
            has_greeted: false,
            awaits_ready: false,
            search: Search::Ended,
            analysis: Analysis::new(P::default()),
        }
    }

    /// The name that the engine gave.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The author that the engine gave.
    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// The options that the engine declared, in its order.
    pub fn options(&self) -> impl ExactSizeIterator<Item = &EngineOption> {
        self.options.iter().map(|(option, _)| option)
    }

    /// What the latest search has found. Before the first search it is empty.
    pub fn analysis(&self) -> &Analysis<P> {
        &self.analysis
    }

    /// Whether the engine owes an answer, or will once it has had the waiting commands.
    pub fn is_busy(&self) -> bool {
        let is_question =
            |command: &ToEngine| matches!(command, ToEngine::IsReady | ToEngine::Go(_));
        !self.has_greeted
            || self.awaits_ready
            || self.search != Search::Ended
            || self.queue.iter().any(is_question)
    }

    /// The next command to write, if the engine may have it now. It prints without a line end.
    pub fn next_command(&mut self) -> Option<ToEngine> {
        let may_send = match self.queue.front()? {
            ToEngine::Uci | ToEngine::Stop | ToEngine::PonderHit => true,
            _ if !self.has_greeted || self.awaits_ready => false,
            ToEngine::IsReady => true,
            _ => self.search == Search::Ended,
        };
        let command = may_send.then(|| self.queue.pop_front())??;
        match command {
            ToEngine::IsReady => self.awaits_ready = true,
            ToEngine::Go(_) => self.search = Search::Running,
            _ => {}
        }
        Some(command)
    }

    /// Sets an option, once any search has ended. Its name may be in any case. A button takes `""`.
    ///
    /// `UCI_Chess960` and `UCI_Variant` need no setting: [`go`](Self::go) makes them fit each position.
    ///
    /// # Errors
    ///
    /// The engine has no such option, or the option does not take the value. Nothing is sent.
    #[doc(alias("configure", "setoption"))]
    pub fn set_option(&mut self, name: &str, value: impl Display) -> Result<(), EngineError> {
        let index = self
            .find(name)?
            .ok_or_else(|| EngineError::UnknownOption(name.into()))?;
        let (option, value) = (&self.options[index].0, value.to_string());
        let value = option.spell(&value).ok_or_else(|| EngineError::BadValue {
            option: option.clone(),
            value,
        })?;
        self.assign(index, value);
        Ok(())
    }

    /// Says that the next position is from another game, which clears most engines' hash tables. Any search
    /// is abandoned. This can take an engine a while, so start its clock when it is no longer busy.
    #[doc(alias = "ucinewgame")]
    pub fn new_game(&mut self) {
        self.abandon();
        self.prepare(ToEngine::NewGame);
    }

    /// Asks `isready`, which a live engine answers at once, during a search too.
    #[doc(alias = "isready")]
    pub fn ping(&mut self) {
        self.queue.push_back(ToEngine::IsReady);
    }

    /// Starts a search of a `&Game`, a `&History` or a bare position such as a `&Board`, with a new
    /// [`analysis`](Self::analysis). An earlier search is abandoned: it is stopped, and the rest of its output dropped.
    ///
    /// # Errors
    ///
    /// The engine does not play the position's variant, or one of the search moves is illegal. Nothing changes.
    #[doc(alias("analyse", "analyze", "play", "search"))]
    pub fn go(&mut self, position: impl Into<History<P>>, go: Go) -> Result<(), EngineError> {
        let history = position.into();
        let (chess960, variant) = (self.find(CHESS960)?, self.variant_setting(history.start())?);
        let needs_chess960 = has_unusual_castling(history.start());
        if needs_chess960 && chess960.is_none() {
            return Err(EngineError::Unsupported("Chess960"));
        }
        let is_chess960 = chess960.is_some() && (needs_chess960 || history.is_marked_chess960());
        let respell = |&mv: &UciMove| match mv.resolve(history.board()) {
            Ok(legal) => Ok(spell(legal, is_chess960)),
            Err(reason) => Err(EngineError::IllegalSearchMove(mv, reason)),
        };
        let search_moves: Vec<_> = go
            .search_moves()
            .iter()
            .map(respell)
            .collect::<Result<_, _>>()?;

        self.abandon();
        let chess960 = chess960.map(|index| (index, is_chess960.to_string()));
        for (index, value) in variant.into_iter().chain(chess960) {
            if self.options[index].1.as_ref() != Some(&value) {
                self.assign(index, value);
            }
        }
        self.queue
            .push_back(ToEngine::Position(Position::new(&history, is_chess960)));
        self.queue
            .push_back(ToEngine::Go(go.with_search_moves(search_moves)));
        self.analysis = Analysis::new(*history.board());
        Ok(())
    }

    /// Asks for the best move now. The search's last lines still count. With no search, it does nothing.
    pub fn stop(&mut self) {
        self.interrupt(ToEngine::Stop);
    }

    /// Says that the move that was [pondered](Go::with_ponder) has been played, so that the search goes on as an
    /// ordinary one. After any other move, just call [`go`](Self::go).
    #[doc(alias = "ponderhit")]
    pub fn ponder_hit(&mut self) {
        self.interrupt(ToEngine::PonderHit);
    }

    /// Takes one line from the engine, with or without its end.
    ///
    /// # Errors
    ///
    /// The search has ended without a legal move, although the game goes on; or there are too many options.
    pub fn receive(&mut self, line: &str) -> Result<Event, EngineError> {
        let message = FromEngine::parse(line);
        match &message {
            FromEngine::Name(name) => self.name = Some(name.clone()),
            FromEngine::Author(author) => self.author = Some(author.clone()),
            FromEngine::Option(option) => self.declare(option.clone())?,
            FromEngine::UciOk => self.has_greeted = true,
            FromEngine::ReadyOk => self.awaits_ready = false,
            _ if self.search == Search::Ended => {}
            FromEngine::Info(info) if self.search == Search::Running => {
                if let Some(index) = self.analysis.update(info) {
                    return Ok(Event::Line(index));
                }
            }
            FromEngine::Info(info) if info.string().is_none() => return Ok(Event::Stale),
            FromEngine::BestMove(best) => return self.finish(Some(best), line),
            FromEngine::Unknown(_) if Words::of_line(line).next() == Some("bestmove") => {
                return self.finish(None, line);
            }
            _ => {}
        }
        Ok(Event::Message(message))
    }

    /// Ends the search at a `bestmove` line, which is `best` unless it is malformed.
    fn finish(&mut self, best: Option<&BestMove>, line: &str) -> Result<Event, EngineError> {
        if mem::replace(&mut self.search, Search::Ended) == Search::Abandoned {
            return Ok(Event::Stale);
        }
        match best.map(|best| (best.mv(), best.ponder())) {
            Some((Some(mv), ponder)) => {
                self.analysis
                    .finish(mv, ponder)
                    .map_err(|reason| EngineError::IllegalBestMove(mv, reason))?;
            }
            Some((None, _)) if self.analysis.board().status().is_over() => {}
            _ => return Err(EngineError::NoBestMove(Words::of_line(line).text())),
        }
        Ok(Event::Finished)
    }

    fn declare(&mut self, option: EngineOption) -> Result<(), EngineError> {
        // Fairy-Stockfish declares `UCI_Variant` again when it has loaded more variants.
        if let Ok(Some(index)) = self.find(option.name()) {
            self.options[index].0 = option;
        } else if self.options.len() < MOST_OPTIONS {
            let value = option.default();
            self.options.push((option, value));
        } else {
            return Err(EngineError::TooManyOptions);
        }
        Ok(())
    }

    /// The index of the option called `name`.
    fn find(&self, name: &str) -> Result<Option<usize>, EngineError> {
        if !self.has_greeted {
            return Err(EngineError::NotStarted);
        }
        Ok(self.options().position(|option| option.is_named(name)))
    }

    /// The index of `UCI_Variant` and its value for `position`, if the engine has that option.
    fn variant_setting(&self, position: &P) -> Result<Option<(usize, String)>, EngineError> {
        let name = variant_name(position);
        let setting = self.find(VARIANT)?.and_then(|index| {
            let option = &self.options[index].0;
            let standard = || option.default().filter(|_| name == STANDARD);
            Some((index, option.spell(name).or_else(standard)?))
        });
        if setting.is_none() && name != STANDARD {
            return Err(EngineError::Unsupported(name));
        }
        Ok(setting)
    }

    fn assign(&mut self, index: usize, value: String) {
        let (option, current) = &mut self.options[index];
        *current = (*option.kind() != OptionKind::Button).then_some(value);
        let command = ToEngine::SetOption {
            name: option.name().into(),
            value: current.clone(),
        };
        self.prepare(command);
    }

    /// Queues a command that the engine must have finished before it searches.
    fn prepare(&mut self, command: ToEngine) {
        if self.queue.back() == Some(&ToEngine::IsReady) {
            self.queue.pop_back();
        }
        self.queue.extend([command, ToEngine::IsReady]);
    }

    /// Queues a command for the latest search, ahead of those that wait for its end.
    fn interrupt(&mut self, command: ToEngine) {
        match self
            .queue
            .iter()
            .position(|command| matches!(command, ToEngine::Go(_)))
        {
            Some(go) => self.queue.insert(go + 1, command),
            None if self.search == Search::Running => self.queue.push_front(command),
            None => {}
        }
    }

    fn abandon(&mut self) {
        // Only the `stop` for a search that was abandoned before is still wanted.
        let owes_stop =
            self.search == Search::Abandoned && self.queue.front() == Some(&ToEngine::Stop);
        self.queue.retain(|command| {
            !matches!(
                command,
                ToEngine::Position(_) | ToEngine::Go(_) | ToEngine::Stop | ToEngine::PonderHit
            )
        });
        if owes_stop || self.search == Search::Running {
            self.search = Search::Abandoned;
            self.queue.push_front(ToEngine::Stop);
        }
    }
}

/// Whether a side may castle in a way that standard chess does not have.
fn has_unusual_castling(position: &impl Playable) -> bool {
    Color::ALL.into_iter().any(|color| {
        let is_usual = |rook| {
            position
                .pieces(color, PieceKind::King)
                .into_iter()
                .any(|king| CastlingSide::is_standard(king, rook))
        };
        !position
            .castling_rights()
            .of(color)
            .rooks()
            .into_iter()
            .all(is_usual)
    })
}

#[cfg_attr(not(feature = "variant"), allow(unused_variables))]
fn variant_name(position: &impl Playable) -> &'static str {
    #[cfg(feature = "variant")]
    if let Some(position) = position.as_variant() {
        return position.variant().uci_name();
    }
    STANDARD
}
