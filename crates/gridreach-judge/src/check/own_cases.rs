//! The user's own `.in` and `.out` files.

use super::is_same;
use crate::Problem;
use crate::problem::Sample;
use gridreach::Control;
use gridreach_io::Input;
use gridreach_text::{Error, Result};
use std::path::{Path, PathBuf};

/// The `.in` files of a folder, the smallest first.
pub fn case_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>();
    let mut files = list().map_err(|error| error.in_file(folder.display()))?;
    files.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
    });
    files.sort_by_cached_key(|path| (path.metadata().map_or(0, |file| file.len()), path.clone()));
    if files.is_empty() {
        return Err(Error::new("this folder has no .in file")
            .in_file(folder.display())
            .with_help("name each input NAME.in, and its output, if you have it, NAME.out"));
    }
    Ok(files)
}

/// A solution is not blamed for an input that the judge would never give, or for a wrong `.out`.
pub(super) fn read(problem: &Problem, path: &Path) -> Result<Sample> {
    let sample = problem.sample_from(&Input::open(path)?.text()?).map_err(|error| {
        error
            .in_file(path.display())
            .with_help("mend or remove this case: the judge gives only valid inputs")
    })?;
    if let Some(given) = ["out", "OUT"]
        .map(|extension| path.with_extension(extension))
        .into_iter()
        .find(|path| path.exists())
        && !is_same(
            &Input::open(&given)?.text()?,
            &sample.case.solve(&Control::new().with_threads(1))?,
        )
    {
        return Err(Error::new(format!("this is not the right output for {}", path.display()))
            .in_file(given.display())
            .with_help(format!(
                "gridreach solve {} prints the right one; or remove this file",
                problem.name
            )));
    }
    Ok(sample)
}
