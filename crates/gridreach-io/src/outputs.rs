//! Files that appear whole or not at all: each is written beside its place, and all of a command's
//! files are renamed into place together once the last is complete.

use gridreach_text::{Error, Result};
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::TempPath;

const BUFFER_BYTES: usize = 1 << 16;

/// The drafts of this process, for the signal handler.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every draft and blocks new ones. The process must exit next.
pub fn discard_unfinished_outputs() {
    let drafts = drafts();
    for draft in drafts.iter() {
        let _ = fs::remove_file(draft);
    }
    std::mem::forget(drafts);
}

/// The files that one command writes. Dropping it without [`commit`](Self::commit) leaves none.
pub struct Outputs {
    written: Vec<(TempPath, PathBuf)>,
    /// The reader of standard output has gone. The files are still wanted, so this waits for them.
    closed_pipe: Option<Error>,
}

impl Outputs {
    /// Checks, before any work is done, that each output can be made and replaces neither an input
    /// nor another output.
    pub fn plan<'a>(
        inputs: impl IntoIterator<Item = &'a Path>,
        outputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self> {
        let inputs: Vec<_> = inputs.into_iter().filter_map(identity).collect();
        let mut places = Vec::new();
        for output in outputs {
            let refuse = |cause| {
                Error::new(cause).in_file(output.display()).with_help("choose another name")
            };
            let place = if is_standard(output) { output.into() } else { resolve(output)? };
            if output.is_dir() {
                return Err(refuse("this is a folder, not a file"));
            }
            if !is_standard(output) && identity(output).is_some_and(|file| inputs.contains(&file)) {
                return Err(refuse("this is an input, and inputs are never replaced"));
            }
            if places.contains(&place) {
                return Err(refuse("two outputs would be written to this one place"));
            }
            places.push(place);
        }
        Ok(Self { written: Vec::new(), closed_pipe: None })
    }

    /// Writes one output with `fill`; `-` is standard output.
    pub fn write(
        &mut self,
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        let fill = |sink: &mut dyn Write| -> Result<()> {
            let mut writer = BufWriter::with_capacity(BUFFER_BYTES, sink);
            fill(&mut writer)?;
            Ok(writer.flush()?)
        };
        if is_standard(path) {
            match fill(&mut std::io::stdout().lock()) {
                Err(error) if error.is_closed_pipe() => self.closed_pipe = Some(error),
                outcome => outcome.map_err(|error| error.in_file("standard output"))?,
            }
            return Ok(());
        }
        let write = |written: &mut Vec<_>| {
            let existing = fs::metadata(path).ok();
            if existing.as_ref().is_some_and(|file| !file.is_file()) {
                // A pipe or a device cannot be replaced by a rename.
                return fill(&mut File::options().write(true).open(path)?);
            }
            let place = resolve(path)?;
            let (mut file, draft) = create_draft(&place)?;
            if let Some(existing) = existing {
                file.set_permissions(existing.permissions())?;
            }
            fill(&mut file)?;
            written.push((draft, place));
            Ok(())
        };
        write(&mut self.written).map_err(|error: Error| error.in_file(path.display()))
    }

    /// Moves every written file into place.
    pub fn commit(self) -> Result<()> {
        let _no_interrupt = drafts();
        for (draft, place) in self.written {
            draft
                .persist(&place)
                .map_err(|error| Error::from(error.error).in_file(place.display()))?;
        }
        self.closed_pipe.map_or(Ok(()), Err)
    }
}

/// Refuses the name of an output whose extension promises another format than `wanted`.
pub fn expect_extension(path: Option<&Path>, wanted: &str) -> Result<()> {
    let is_other =
        |path: &&Path| path.extension().is_some_and(|it| !it.eq_ignore_ascii_case(wanted));
    path.filter(is_other).map_or(Ok(()), |path| {
        Err(Error::new(format!("this is written as {}", wanted.to_uppercase()))
            .in_file(path.display())
            .with_help(format!("end the name with .{wanted}")))
    })
}

fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// What makes a regular file the same under any name, links and redirection included.
fn identity(path: &Path) -> Option<same_file::Handle> {
    if is_standard(path) {
        return same_file::Handle::stdin().ok();
    }
    path.is_file().then(|| same_file::Handle::from_path(path).ok())?
}

/// The absolute place of an output, through any symbolic links.
fn resolve(path: &Path) -> Result<PathBuf> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
    path.canonicalize()
        .or_else(|_| {
            folder.canonicalize().map(|folder| folder.join(path.file_name().unwrap_or_default()))
        })
        .map_err(|error| {
            Error::new(format!("cannot write into the folder {}: {error}", folder.display()))
                .in_file(path.display())
                .with_help("create the folder first")
        })
}

fn create_draft(place: &Path) -> Result<(File, TempPath)> {
    let mut drafts = drafts();
    let draft = tempfile::Builder::new()
        .prefix(".gridreach-")
        .make_in(place.parent().unwrap_or(".".as_ref()), |path| File::create_new(path))?;
    drafts.push(draft.path().into());
    Ok(draft.into_parts())
}
