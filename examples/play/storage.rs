//! Saving and resuming. The file is standard PGN, with English letters, in either language.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use skaki::{
    Rules,
    pgn::{self, GameTree, Reader},
};

use crate::{
    Game, common, greek,
    locale::{Locale, say},
    variants::{Move, Position},
};

/// The tags for people that a resumed game keeps.
const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];

/// What is known of the present game's files.
#[derive(Default)]
pub(crate) struct Storage {
    roster: Vec<(&'static str, String)>,
    /// What has been saved of this game. A file that still holds one of these texts may be replaced.
    saves: Vec<Vec<u8>>,
    /// The moves as they were last saved or loaded.
    moves: Vec<Move>,
}

/// A resumed game, with a line for each thing that was repaired or left out.
pub(crate) struct Loaded {
    pub(crate) game: Game,
    pub(crate) storage: Storage,
    pub(crate) notes: Vec<String>,
}

impl Storage {
    pub(crate) fn save(
        &mut self,
        game: &Game,
        path: &Path,
        locale: Locale,
    ) -> Result<String, String> {
        let (name, text) = (common::safe(path.display()), self.text(game).into_bytes());
        let is_own = path.is_file() && fs::read(path).is_ok_and(|held| self.saves.contains(&held));
        match write_whole(path, &text, is_own) {
            Ok(()) => {
                self.saves.push(text);
                self.moves = moves(game);
                Ok(say!(
                    locale,
                    "Saved as {name}.",
                    "Η παρτίδα αποθηκεύτηκε στο {name}."
                ))
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(say!(
                locale,
                "{name} exists and holds something else: choose another name.",
                "Το {name} υπάρχει ήδη και περιέχει κάτι άλλο: διαλέξτε άλλο όνομα."
            )),
            Err(error) => {
                let cause = locale.pick(error.to_string(), greek::file_error(&error));
                Err(say!(
                    locale,
                    "Cannot save {name}: {cause}.",
                    "Το {name} δεν αποθηκεύτηκε: {cause}."
                ))
            }
        }
    }

    /// Whether a file has all the moves of `game`.
    pub(crate) fn holds(&self, game: &Game) -> bool {
        self.moves.starts_with(&moves(game))
    }

    /// Resumes a file's first game, under `rules` unless it names its own.
    pub(crate) fn load(
        path: &Path,
        rules: Option<Rules>,
        locale: Locale,
    ) -> Result<Loaded, String> {
        let name = common::safe(path.display());
        let refuse = |english: String, greek: String| {
            say!(
                locale,
                "Cannot load {name}: {english}.",
                "Το {name} δεν φορτώθηκε: {greek}."
            )
        };
        let bytes =
            fs::read(path).map_err(|error| refuse(error.to_string(), greek::file_error(&error)))?;
        let reader = Reader::new();
        #[cfg(feature = "variant")]
        let reader = reader.variants();
        let mut games = reader.games(&bytes);
        let tree = (games.next())
            .ok_or_else(|| refuse("it holds no game".into(), "δεν περιέχει παρτίδα".into()))?
            .map_err(|broken| {
                refuse(broken.error().to_string(), greek::pgn_error(broken.error()))
            })?;
        let converted = match (tree.tags().get("SkakiRules"), rules) {
            (None, Some(rules)) => Game::from_pgn_under(&tree, rules),
            _ => Game::from_pgn(&tree),
        };
        let (game, omissions) =
            converted.map_err(|error| refuse(error.to_string(), greek::convert_error(&error)))?;

        let mut notes = repairs(&tree, locale);
        notes.extend(omissions.into_iter().map(|omission| {
            let greek = greek::omission(omission);
            say!(locale, "Left out: {omission}.", "Δεν φορτώθηκε: {greek}.")
        }));
        if games.next().is_some() {
            notes.push(say!(
                locale,
                "This is the first of the file's games.",
                "Αυτή είναι η πρώτη από τις παρτίδες του αρχείου."
            ));
        }
        let roster = ROSTER
            .into_iter()
            .filter_map(|tag| Some((tag, tree.tags().get(tag)?.into())));
        let mut storage = Self {
            roster: roster.collect(),
            saves: Vec::new(),
            moves: moves(&game),
        };
        storage.saves.push(storage.text(&game).into_bytes());
        Ok(Loaded {
            game,
            storage,
            notes,
        })
    }

    fn text(&self, game: &Game) -> String {
        let mut tree = game.to_pgn();
        for (tag, value) in &self.roster {
            tree.set_tag(tag, value.as_str())
                .expect("these tags take any value");
        }
        tree.to_string()
    }
}

/// Writes a file beside `path` and renames it, so that a failure leaves an earlier save as it was.
fn write_whole(path: &Path, text: &[u8], replaces: bool) -> io::Result<()> {
    // A link to the earlier save stays a link.
    let path = if replaces {
        fs::canonicalize(path)?
    } else {
        std::path::absolute(path)?
    };
    let folder = path.parent().unwrap_or(&path);
    // Made this way, it has a new file's usual permissions.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    draft.write_all(text)?;
    draft.as_file().sync_all()?;
    if replaces {
        fs::set_permissions(draft.path(), fs::metadata(&path)?.permissions())?;
        draft.persist(&path)?;
    } else {
        draft.persist_noclobber(&path)?;
    }
    Ok(())
}

fn moves(game: &Game) -> Vec<Move> {
    game.history().map(|ply| ply.mv()).collect()
}

fn repairs(tree: &GameTree<Position>, locale: Locale) -> Vec<String> {
    let note = |warning: &pgn::Warning| {
        let line = warning.place().line();
        say!(
            locale,
            "Warning: {warning}.",
            "Προσοχή: κάτι διορθώθηκε ή παραλείφθηκε στη γραμμή {line} του αρχείου."
        )
    };
    tree.warnings().iter().map(note).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_never_writes_into_the_earlier_one() {
        let folder = tempfile::tempdir().unwrap();
        let [path, earlier] = ["game.pgn", "earlier.pgn"].map(|name| folder.path().join(name));
        write_whole(&path, b"first", false).unwrap();
        fs::hard_link(&path, &earlier).unwrap();
        write_whole(&path, b"second", true).unwrap();
        let refusal = write_whole(&path, b"third", false).unwrap_err();
        assert_eq!(refusal.kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(
            [path, earlier].map(|path| fs::read_to_string(path).unwrap()),
            ["second", "first"]
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}
