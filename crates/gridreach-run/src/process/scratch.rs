//! A temporary folder that goes away on Ctrl-C too.

use gridreach_text::{Error, Result};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn folders() -> MutexGuard<'static, Vec<PathBuf>> {
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        let mut folders = folders();
        let folder = tempfile::Builder::new().prefix("gridreach-").tempdir().map_err(|error| {
            Error::new(format!("cannot make a temporary folder: {error}"))
                .with_help("set TMPDIR to a folder that you can write to")
        })?;
        folders.push(folder.path().into());
        Ok(Self(folder.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut folders = folders();
        folders.retain(|folder| *folder != self.0);
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

/// Removes every folder and blocks new ones.
pub(super) fn remove_all() {
    let folders = folders();
    for folder in folders.iter() {
        // A thread may be adding a file just now, which fails the first try.
        let _ = std::fs::remove_dir_all(folder).or_else(|_| std::fs::remove_dir_all(folder));
    }
    std::mem::forget(folders);
}
