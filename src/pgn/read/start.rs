//! The position that a game starts from.

use alloc::borrow::Cow;

use super::{
    error::Error,
    kinds::{ErrorKind, WarningKind},
    raw_game::RawGame,
    report::Report,
};
use crate::{
    Playable, Setup, SetupError,
    notation::{FenError, FenErrorKind},
    pgn::values::{
        Text,
        setup::{self, StartError},
    },
};

impl<P: Playable> RawGame<'_, P> {
    /// The values of the `FEN` and `Variant` tags.
    fn start_tags(&self) -> [Option<Cow<'_, str>>; 2] {
        ["FEN", "Variant"].map(|name| self.tag(name).map(Text::to_str))
    }

    /// What the `FEN` tag shows, playable or not.
    pub(in crate::pgn) fn setup(&self) -> Option<Setup> {
        let [fen, variant] = self.start_tags();
        let reader = setup::fen_reader(self.framed.options.fen_reader(), variant.as_deref());
        reader.read_setup(&fen?).ok().map(|(setup, _)| setup)
    }
}

impl Report<'_> {
    /// Sets `position` from the game's tags. It is set even if a strict reader then refuses a repair.
    #[cold]
    pub(super) fn set_up<P: Playable>(&mut self, position: &mut P) -> Result<(), Error> {
        let game = self.game;
        let [fen, variant] = ["FEN", "Variant"].map(|name| game.find_tag(name));
        let values = [&fen, &variant].map(|tag| Some(game.tag_value(tag.as_ref()?).to_str()));
        let [fen_text, variant_text] = values.each_ref().map(Option::as_deref);
        let repairs;
        (*position, repairs) = setup::start(game.options.fen_reader(), fen_text, variant_text)
            .map_err(|error| {
                let (kind, tag) = match error {
                    StartError::UnsupportedVariant => (ErrorKind::UnsupportedVariant, &variant),
                    StartError::MissingFen => (ErrorKind::MissingFen, &variant),
                    StartError::Fen(cause) => (fault_of_fen(cause, variant.is_some()), &fen),
                };
                self.error(kind, tag.as_ref().map_or(0..0, |tag| tag.value.clone()))
            })?;
        let Some(fen) = fen else { return Ok(()) };
        if let Some(variant) = variant.filter(|_| setup::names_other_start(variant_text)) {
            self.warn(WarningKind::VariantAsStart, variant.value)?;
        }
        if !repairs.is_empty() {
            self.warn(WarningKind::Fen(repairs), fen.value)?;
        }
        if game.tag("SetUp").is_none_or(|value| value != "1") {
            self.warn(WarningKind::FenWithoutSetUp, fen.span)?;
        }
        Ok(())
    }
}

fn fault_of_fen(cause: FenError, has_variant_tag: bool) -> ErrorKind {
    let variant = match cause.kind() {
        _ if has_variant_tag => return ErrorKind::Fen(cause),
        FenErrorKind::Unplayable(SetupError::NeedsCrazyhouse) => "Crazyhouse",
        FenErrorKind::Unplayable(SetupError::NeedsThreeCheck) => "Three-check",
        _ => return ErrorKind::Fen(cause),
    };
    ErrorKind::MissingVariant { variant }
}
