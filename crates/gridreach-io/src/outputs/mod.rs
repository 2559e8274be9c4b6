//! Output files that appear whole or not at all. Each is first written as a *draft*, a temporary
//! file in its destination's folder. When the last is complete, all are renamed into place.

mod destination;

use crate::ros_yaml;
use destination::{Destination, expect_replaceable, folder_of, unwritable_folder};
use gridreach_text::{Error, Result, escape};
use std::fs::{self, File};
use std::io::{BufWriter, IsTerminal, LineWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::TempPath;

/// The write buffer. A larger one makes fewer system calls, and no longer stays in the cache.
const BUFFER_BYTES: usize = 1 << 16;

/// Boxed, so that the code that opens an output is compiled once and not for each caller.
type Fill<'a> = Box<dyn FnOnce(&mut dyn Write) -> Result<()> + 'a>;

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
    /// The error from a closed standard output. It is held back until the files are in place, since
    /// they are still wanted.
    closed_pipe: Option<Error>,
}

impl Outputs {
    /// Checks, before any work is done, that each output can be made and replaces neither an input
    /// nor another output.
    pub fn plan<'a>(
        inputs: impl IntoIterator<Item = &'a Path>,
        outputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self> {
        // A ROS map's image is an input too, and its name is a likely choice for `--picture`.
        let with_image = |path| {
            [identity(path), ros_yaml::image_beside(path).and_then(|image| identity(&image))]
        };
        let inputs: Vec<_> = inputs.into_iter().flat_map(with_image).flatten().collect();
        let mut destinations = Vec::new();
        for output in outputs {
            let refuse = |cause| Err(Error::new(cause).with_help("choose another name"));
            let check = |destination| {
                if !is_standard(output) && identity(output).is_some_and(|it| inputs.contains(&it)) {
                    return refuse("this is an input, and inputs are never replaced");
                }
                if destinations.contains(&destination) {
                    return refuse("two outputs would be written to this one place");
                }
                if let Destination::File(place) = &destination {
                    expect_replaceable(place)?;
                    // Only trying is reliable: permissions miss a read-only file system, and do not
                    // bind root.
                    create_draft(place)?;
                }
                Ok(destination)
            };
            let checked = Destination::of(output).and_then(check);
            destinations.push(checked.map_err(|error| error.in_file(output.display()))?);
        }
        Ok(Self { written: Vec::new(), closed_pipe: None })
    }

    /// Writes one output with `fill`; `-` is standard output.
    pub fn write(
        &mut self,
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        match self.write_to(path, Box::new(fill)) {
            Err(error) if error.is_closed_pipe() => self.closed_pipe = Some(error),
            Err(error) if is_standard(path) => return Err(error.in_file("standard output")),
            outcome => outcome.map_err(|error| error.in_file(path.display()))?,
        }
        Ok(())
    }

    fn write_to(&mut self, path: &Path, fill: Fill) -> Result<()> {
        match Destination::of(path)? {
            Destination::StandardOutput => pour(std::io::stdout().lock(), fill),
            #[cfg(unix)]
            Destination::Descriptor(number) => pour(destination::duplicate(number)?, fill),
            Destination::Device(place) => pour(File::options().write(true).open(place)?, fill),
            Destination::File(place) => {
                let (file, draft) = create_draft(&place)?;
                if let Ok(existing) = fs::metadata(&place) {
                    file.set_permissions(existing.permissions())?;
                }
                pour(file, fill)?;
                self.written.push((draft, place));
                Ok(())
            }
        }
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

/// Whether an output goes to a descriptor, a pipe or a device, whose name has no extension to go by.
pub(crate) fn is_stream(path: &Path) -> bool {
    Destination::of(path).is_ok_and(|destination| !matches!(destination, Destination::File(_)))
}

fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// The identity of a regular file, which is the same under any name, link or redirection.
fn identity(path: &Path) -> Option<same_file::Handle> {
    if is_standard(path) {
        return same_file::Handle::stdin().ok();
    }
    path.is_file().then(|| same_file::Handle::from_path(path).ok())?
}

fn create_draft(place: &Path) -> Result<(File, TempPath)> {
    let (mut drafts, folder) = (drafts(), folder_of(place));
    let draft = tempfile::Builder::new()
        .prefix(".gridreach-")
        .make_in(folder, |path| File::create_new(path))
        .map_err(|error| unwritable_folder(folder, &error).with_help("choose another folder"))?;
    drafts.push(draft.path().into());
    Ok(draft.into_parts())
}

/// Lets `fill` write to `stream`. A terminal gets the text with its control characters escaped.
fn pour(mut stream: impl Write + IsTerminal, fill: Fill) -> Result<()> {
    if stream.is_terminal() {
        let mut lines = LineWriter::with_capacity(BUFFER_BYTES, Escaping(stream));
        fill(&mut lines)?;
        return Ok(lines.flush()?);
    }
    let mut buffered = BufWriter::with_capacity(BUFFER_BYTES, &mut stream);
    fill(&mut buffered)?;
    Ok(buffered.flush()?)
}

struct Escaping<W>(W);

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.write_all(escape::terminal_lines(&String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        self.0.flush()
    }
}
