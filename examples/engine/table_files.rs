//! Maps the Syzygy files of a folder into memory, for `engine` and `probe`.

use std::{
    error::Error,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use memmap2::Mmap;
use skaki::syzygy::Tablebase;

/// A file that was left out, and why.
pub(crate) type Refusal = (PathBuf, Box<dyn Error>);

/// Adds every table in `folder`, and gives the files that it could not add.
pub(crate) fn add_folder(tables: &mut Tablebase<Mmap>, folder: &Path) -> io::Result<Vec<Refusal>> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|error| io::Error::other(format!("{}: {error}", folder.display())))?;
    paths.retain(|path| is_table(&file_name(path)));
    paths.sort();
    let refusal = |path: PathBuf| add_file(tables, &path).err().map(|error| (path, error));
    Ok(paths.into_iter().filter_map(refusal).collect())
}

/// In lower case, since some file systems do not keep the case.
pub(crate) fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// macOS puts a hidden file of its own beside each one that it copies.
fn is_table(name: &str) -> bool {
    !name.starts_with('.') && (name.ends_with(".rtbw") || name.ends_with(".rtbz"))
}

fn add_file(tables: &mut Tablebase<Mmap>, path: &Path) -> Result<(), Box<dyn Error>> {
    #[allow(unsafe_code, reason = "mapping a file is unsafe")]
    // SAFETY: tables are written once, and nothing changes them while a program runs.
    let map = unsafe { Mmap::map(&File::open(path)?)? };
    // Damage can make one table look like another, whose place it must not take.
    let name = Tablebase::new().add(&map)?.to_string();
    if name.to_lowercase() != file_name(path) {
        return Err(format!("its header is that of {name}").into());
    }
    tables.add(map)?;
    Ok(())
}
