//! Finds the solutions under the paths that the user names.

use gridreach_run::is_source;
use gridreach_text::{Error, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf, absolute};

/// Folders that archives and tools add, besides the hidden ones.
const CLUTTER: [&str; 4] = ["__MACOSX", "__pycache__", "node_modules", "venv"];

/// The sources in the order of `paths`, and within a folder of their names, without the problem's
/// `own_files`. What is named but is no readable folder stays in the list, to get its row.
pub fn find(paths: &[PathBuf], own_files: &[&Path]) -> Result<Vec<PathBuf>> {
    let identity = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    let own: HashSet<_> = own_files.iter().map(|path| identity(path)).collect();
    let (mut found, mut visited) = (Vec::new(), HashSet::new());
    let mut waiting: Vec<_> = paths.iter().rev().cloned().collect();
    while let Some(path) = waiting.pop() {
        match path.read_dir() {
            // Links may lead to a folder twice, or in a circle.
            Ok(_) if !visited.insert(identity(&path)) => {}
            Ok(entries) => {
                let mut inside: Vec<_> = entries
                    .flatten()
                    .map(|entry| entry.path())
                    .filter(|path| is_wanted(path))
                    .collect();
                inside.sort();
                waiting.extend(inside.into_iter().rev());
            }
            Err(_) if own.contains(&identity(&path)) && !paths.contains(&path) => {}
            Err(_) => found
                .extend(visited.insert(absolute(&path).unwrap_or(path.clone())).then_some(path)),
        }
    }
    if found.is_empty() {
        return Err(Error::new("there is no source file under these paths")
            .with_help("a solution is told by its extension, such as .py, .java or .cpp"));
    }
    Ok(found)
}

/// The path with the name of the current folder before it, since that may name the problem, unless
/// the path leads out of that folder.
pub fn with_its_folder(file: &Path) -> PathBuf {
    if file.iter().any(|part| part == "..") {
        return file.into();
    }
    let current = std::env::current_dir().unwrap_or_default();
    Path::new(current.file_name().unwrap_or_default()).join(file)
}

fn is_wanted(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !name.starts_with('.') && !CLUTTER.contains(&&*name) && (path.is_dir() || is_source(path))
}
