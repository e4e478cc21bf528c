//! Records on disk.

use super::replace::{lock_folder, replace};
use anyhow::{Context, Result, bail, ensure};
use grid_core::{HeaderError, RecordHeader, text};
use grid_games::{AnyGame, AnyRules, AnySetup, Game, Generator, History, Match};
use serde::Deserialize;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io::ErrorKind};

/// Replays a record of the game that `rules` are for, solo or not.
pub fn history(record: &Value, rules: &AnyRules) -> Result<History<AnyGame>> {
    let (found, info) = (RecordHeader::deserialize(record)?.game, rules.info());
    if found != info.name && Some(&*found) != info.solo {
        bail!(HeaderError::Game { found, expected: info.name });
    }
    Ok(AnyGame::load(record)?)
}

fn parse(bytes: &[u8], path: &Path, rules: &AnyRules) -> Result<History<AnyGame>> {
    let record = serde_json::from_str(&grid_formats::decode(bytes));
    let record =
        record.with_context(|| format!("{} cannot be read as a saved game", path.display()))?;
    history(&record, rules).context(path.display().to_string())
}

/// Reads a saved game. If it is in `file` too, it is then this run's to replace.
pub(super) fn load(
    path: &Path,
    rules: &AnyRules,
    file: Option<&mut SaveFile>,
) -> Result<History<AnyGame>> {
    let bytes = fs::read(path)
        .with_context(|| format!("{} cannot be read as a saved game", path.display()))?;
    let history = parse(&bytes, path, rules)?;
    if let Some(file) =
        file.filter(|file| fs::canonicalize(&file.path).ok() == fs::canonicalize(path).ok())
    {
        file.ours = Some(bytes);
    }
    Ok(history)
}

/// Where a game is saved.
#[derive(Debug)]
pub(crate) struct SaveFile {
    path: PathBuf,
    /// What this run last read from the file or wrote to it.
    ours: Option<Vec<u8>>,
}

impl SaveFile {
    pub(super) fn new(path: PathBuf) -> Self {
        // Through a link, it is the file itself that is to be replaced.
        let real = fs::canonicalize(&path).ok().filter(|_| path.is_symlink());
        Self { path: real.unwrap_or(path), ours: None }
    }

    /// A name in the current folder that no file has.
    pub(super) fn unused(game: &str) -> Self {
        let mut paths = (1..).map(|number| PathBuf::from(format!("{game}-{number}.json")));
        Self::new(paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default())
    }

    /// Replaces the file in one step, so that it is never half written.
    pub(super) fn write(&mut self, game: &Match) -> Result<()> {
        let record = format!("{}\n", game.record()?).into_bytes();
        let _lock = lock_folder(&self.path);
        self.check_nothing_is_lost(game.rules(), &record)?;
        replace(&self.path, &record).with_context(|| format!("{self} cannot be written"))?;
        self.ours = Some(record);
        Ok(())
    }

    /// Says whether `record` may take the place of what the file holds.
    pub(super) fn check_nothing_is_lost(&self, rules: &AnyRules, record: &[u8]) -> Result<()> {
        let check = || {
            let found = match fs::metadata(&self.path) {
                Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
                Ok(found) if !found.is_file() => bail!("it is not a plain file"),
                _ => fs::read(&self.path)?,
            };
            if found.is_empty() || found == record || Some(&found) == self.ours.as_ref() {
                return Ok(());
            }
            ensure!(self.ours.is_none(), "another program has changed it");
            let history = parse(&found, &self.path, rules)?;
            ensure!(
                history.status().is_over() || is_blank(&history),
                "it holds an unfinished game; resume that with --load {self}, or choose another file"
            );
            Ok(())
        };
        check().with_context(|| format!("{self} is left as it is"))
    }
}

/// Whether a record holds nothing but rules: no action, no layout and no position of its own.
fn is_blank(history: &History<AnyGame>) -> bool {
    let rules = history.setup().rules();
    history.actions().is_empty()
        && rules.info().hides.is_none()
        && AnySetup::random(&rules, 0, &mut Generator::new(0)).as_ref() == Ok(history.setup())
}

impl fmt::Display for SaveFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::printable(&self.path.to_string_lossy()).fmt(f)
    }
}
