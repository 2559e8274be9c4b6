//! Sources and cases on disk.

use gridreach_judge::{GivenCase, NamedText};
use gridreach_text::encoding::{Encoding, decode};
use gridreach_text::{Error, Kind, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// No judge takes a longer source or case.
const MAX_FILE_BYTES: u64 = 128 << 20;

/// The text of a file. One that is in no known encoding is left for its compiler or validator to
/// refuse.
pub(crate) fn read_text(path: &Path, encoding: Option<Encoding>) -> Result<String> {
    let read = || {
        let file = fs::metadata(path)?;
        if file.is_dir() {
            return Err(Error::new("this is a folder, not a file"));
        }
        // A pipe could keep a whole class waiting.
        if !file.is_file() {
            return Err(Error::new("this is not an ordinary file"));
        }
        if file.len() > MAX_FILE_BYTES {
            let cause = format!("this file is larger than {} MB", MAX_FILE_BYTES >> 20);
            return Err(Error::new(cause).of_kind(Kind::Limit));
        }
        let bytes = fs::read(path)?;
        let text = decode(&bytes, encoding).map(|(text, _)| text);
        Ok(text.unwrap_or_else(|_| String::from_utf8_lossy(&bytes)).into_owned())
    };
    read().map_err(|error| error.in_file(path.display()))
}

/// What a folder holds, in the order of the names.
pub(crate) fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>();
    let mut paths = list().map_err(|error| error.in_file(folder.display()))?;
    paths.sort();
    Ok(paths)
}

/// The `.in` files of a folder, the smallest first.
pub fn case_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = entries(folder)?;
    files.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
    });
    files.sort_by_cached_key(|path| path.metadata().map_or(0, |file| file.len()));
    if files.is_empty() {
        return Err(Error::new("this folder has no .in file")
            .in_file(folder.display())
            .with_help("name each input NAME.in, and its output, if you have it, NAME.out"));
    }
    Ok(files)
}

/// An input, with the output that has `.out` for the `.in` of its name, if there is one.
pub fn read_case(input: &Path) -> Result<GivenCase> {
    let named = |path: &Path| {
        Result::<_>::Ok(NamedText {
            name: path.display().to_string(),
            text: read_text(path, None)?,
        })
    };
    let name = input.file_name().unwrap_or_default().to_string_lossy();
    let in_the_middle = input.with_file_name(name.replacen(".in.", ".out.", 1));
    let is_at_the_end = name.to_ascii_lowercase().ends_with(".in");
    let at_the_end = ["out", "OUT"].map(|extension| input.with_extension(extension));
    let mut outputs = at_the_end.into_iter().filter(|_| is_at_the_end).chain([in_the_middle]);
    let output = outputs.find(|path| path != input && path.exists());
    Ok(GivenCase { input: named(input)?, output: output.as_deref().map(named).transpose()? })
}
