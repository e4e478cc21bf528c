//! Records on disk.

use super::Playable;
use anyhow::{Context, Result, bail};
use grid_core::{Game, History, text};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io::ErrorKind, io::Write};

pub(super) fn load(path: &Path) -> Result<Value> {
    let read = || anyhow::Ok(serde_json::from_str(&text::decode(&fs::read(path)?))?);
    read().with_context(|| format!("{} cannot be read as a saved game", path.display()))
}

/// Where a game is saved.
#[derive(Debug)]
pub(crate) struct SaveFile {
    path: PathBuf,
    /// Whether what the file holds is this run's to replace.
    claimed: bool,
    written: bool,
}

impl SaveFile {
    pub(super) fn new(path: PathBuf, loaded: Option<&Path>) -> Self {
        // Through a link, it is the file itself that is to be replaced.
        let real = fs::canonicalize(&path).ok();
        let claimed =
            real.is_some() && real == loaded.and_then(|loaded| fs::canonicalize(loaded).ok());
        Self { path: real.filter(|_| path.is_symlink()).unwrap_or(path), claimed, written: false }
    }

    /// A name in the current folder that no file has.
    pub(super) fn unused(game: &str) -> Self {
        let mut paths = (1..).map(|number| PathBuf::from(format!("{game}-{number}.json")));
        Self::new(paths.find(|path| !path.exists()).unwrap_or_default(), None)
    }

    pub(super) fn is_written(&self) -> bool {
        self.written
    }

    /// Replaces the file in one step, so that it is never half written.
    pub(super) fn write<G: Playable>(&mut self, history: &History<G>) -> Result<()> {
        if !self.claimed {
            self.check_nothing_is_lost::<G>()
                .with_context(|| format!("{self} is left as it is"))?;
        }
        let write = || {
            let folder =
                std::path::absolute(&self.path)?.parent().map(PathBuf::from).unwrap_or_default();
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all((serde_json::to_string(history)? + "\n").as_bytes())?;
            file.as_file().sync_all()?;
            anyhow::Ok(file.persist(&self.path)?)
        };
        write().with_context(|| format!("{self} cannot be written"))?;
        (self.claimed, self.written) = (true, true);
        Ok(())
    }

    fn check_nothing_is_lost<G: Playable>(&self) -> Result<()> {
        match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            Ok(found) if !found.is_file() => bail!("it is not a plain file"),
            Ok(found) if found.len() == 0 => return Ok(()),
            _ => {}
        }
        let history = crate::replay::history::<G>(&load(&self.path)?)?;
        if !history.status().is_over() && !history.actions().is_empty() {
            bail!(
                "it holds an unfinished game; resume that with --load {self}, or choose another file"
            );
        }
        Ok(())
    }
}

impl fmt::Display for SaveFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(f)
    }
}
