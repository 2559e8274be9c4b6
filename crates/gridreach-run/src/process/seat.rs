//! A seat is a working folder and the three standard streams, for one run at a time.
//!
//! The streams are files, so nothing can block on a pipe, and a watch that wakes at every tick
//! enforces every limit in the same way on every system. The files are reused because making and
//! closing them would cost more than a small run does.

use super::system::{self, Process, Usage};
use super::watch::{STARVED, TICK, Watch};
use gridreach_judge::{End, Limits, Run};
use gridreach_text::{Error, Kind, Result};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Instant;

/// How much is kept of each end of standard error: enough for a stack trace, while hundreds of runs
/// are held in memory.
const ERROR_END_BYTES: u64 = 8 << 10;

/// Where programs work. It lies deep, so that a name such as `../input.txt` is still in the seat.
const WORKING_FOLDER: &str = "1/2/3";

/// The names under which every program finds its input in its working folder.
const INPUT_NAMES: [&str; 3] = ["input.txt", "sample_input.txt", "res/input.txt"];

/// What the runtimes say when an allocation fails.
const OUT_OF_MEMORY: [&str; 5] =
    ["MemoryError", "OutOfMemory", "bad_alloc", "out of memory", "memory allocation of"];

pub(crate) struct Seat {
    folder: PathBuf,
    input: File,
    output: File,
    errors: File,
}

impl Seat {
    pub fn new(root: &Path) -> Result<Self> {
        let make = || {
            let folder = nested(root);
            let input = Self::make_input(&folder)?;
            let (output, errors) = (tempfile::tempfile_in(root)?, tempfile::tempfile_in(root)?);
            Ok(Self { folder, input, output, errors })
        };
        make().map_err(|error| unwritable(error, root))
    }

    /// The working folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Another working folder, in which no input is supplied.
    pub fn bare_folder(&self) -> Result<PathBuf> {
        let folder = nested(&self.folder.join("bare"));
        fs::create_dir_all(&folder).map_err(|error| unwritable(error, &folder))?;
        Ok(folder)
    }

    /// Puts a file into the working folder, and returns its path.
    pub fn write(&self, name: impl AsRef<Path>, contents: &[u8]) -> Result<PathBuf> {
        let path = self.folder.join(name);
        // Some file systems write a file that was emptied to disk at once, but not a new one.
        let _ = fs::remove_file(&path);
        let parent = path.parent().unwrap_or(&self.folder);
        let written = fs::write(&path, contents)
            .or_else(|_| fs::create_dir_all(parent).and_then(|()| fs::write(&path, contents)));
        written.map_err(|error| unwritable(error, &path))?;
        Ok(path)
    }

    /// Supplies the input under one more name. The name is a guess, so one that no file can have is
    /// passed over.
    pub fn supply(&self, name: &Path, input: &str) -> Result<()> {
        let is_taken = |taken: &&str| Path::new(taken).starts_with(name) || name.starts_with(taken);
        let no_room = [io::ErrorKind::StorageFull, io::ErrorKind::QuotaExceeded].map(Kind::System);
        if !INPUT_NAMES.iter().any(is_taken)
            && let Err(error) = self.write(name, input.as_bytes())
            && no_room.contains(&error.kind)
        {
            return Err(error);
        }
        Ok(())
    }

    /// Runs a program on `input`. `is_wanted` is asked at every tick, and a no ends the run with an
    /// error.
    pub fn run(
        &mut self,
        mut command: Command,
        input: &str,
        limits: Limits,
        is_wanted: impl Fn() -> bool,
    ) -> Result<Run> {
        self.connect(&mut command, input).map_err(|error| unwritable(error, &self.folder))?;
        let mut last_look = Instant::now();
        let process = Process::spawn(&mut command).map_err(|error| {
            Error::new(format!("cannot start {}: {error}", command.get_program().display()))
                .with_help("check that it is a program on PATH, or give its path, as in ./a.out")
        })?;
        // These hold even if the watch below is killed or suspended.
        let most_cpu = limits.time.saturating_mul(STARVED);
        let most_bytes = limits.output_bytes.max(Limits::ERROR_BYTES);
        process.cap(most_cpu.as_secs().saturating_add(2), most_bytes);

        let mut watch = Watch::default();
        let mut breach = |watch: &mut Watch, usage: Usage| {
            watch.look(std::mem::replace(&mut last_look, Instant::now()).elapsed(), usage);
            let reaches = |file: &File, most| file.metadata().is_ok_and(|file| file.len() >= most);
            if reaches(&self.output, limits.output_bytes) {
                Some(End::TooMuchOutput)
            } else if reaches(&self.errors, Limits::ERROR_BYTES) {
                Some(End::TooManyErrors)
            } else if usage.memory_bytes > limits.memory_bytes {
                Some(End::OutOfMemory)
            } else {
                (watch.charged > limits.time || usage.cpu > most_cpu).then_some(End::OutOfTime)
            }
        };
        let mut stopped = None;
        while stopped.is_none() && !process.ends_within(TICK) {
            if !is_wanted() || watch.is_starved(limits.time) {
                process.finish()?;
                return Err(Error::new("a run was suspended, or got no processor, for too long")
                    .with_help("try again when the machine is less busy"));
            }
            stopped = breach(&mut watch, process.usage());
        }
        let (status, usage) = process.finish()?;
        let stopped = stopped.or_else(|| breach(&mut watch, usage));
        let (output, errors) = (read(&self.output, 0, limits.output_bytes)?, self.read_errors()?);
        let end = match stopped {
            Some(end) => end,
            None => self.own_end(status, &errors)?,
        };
        Ok(Run { end, output, errors, time: watch.charged })
    }

    /// How a run ended that was not stopped, unless the machine is to blame.
    fn own_end(&self, status: ExitStatus, errors: &str) -> Result<End> {
        // A program whose output did not fit on the disk may well end as if all were fine.
        let mut output = &self.output;
        let has_room = output.seek(SeekFrom::End(0)).and_then(|_| output.write_all(&[0; 4096]));
        has_room.map_err(|error| unwritable(error, &self.folder))?;
        if status.success() {
            Ok(End::Finished)
        } else if OUT_OF_MEMORY.iter().any(|words| errors.contains(words)) {
            Ok(End::OutOfMemory)
        } else {
            system::crash(status).map(End::Crashed).ok_or_else(|| {
                Error::new("a run was killed from outside, perhaps because memory ran short")
                    .with_help("close other programs, or run fewer cases at a time")
            })
        }
    }

    fn make_input(folder: &Path) -> io::Result<File> {
        fs::create_dir_all(folder.join("res"))?;
        let [first, others @ ..] = INPUT_NAMES.map(|name| folder.join(name));
        let input = File::create(&first)?;
        for other in others {
            // Not every file system has links, and few solutions need these names.
            let _ = fs::remove_file(&other);
            let _ = fs::hard_link(&first, other);
        }
        Ok(input)
    }

    fn connect(&mut self, command: &mut Command, input: &str) -> io::Result<()> {
        let path = self.folder.join(INPUT_NAMES[0]);
        if !path.exists() {
            self.input = Self::make_input(&self.folder)?;
        }
        for (mut file, text) in [(&self.input, input), (&self.output, ""), (&self.errors, "")] {
            file.rewind()?;
            file.write_all(text.as_bytes())?;
            file.set_len(text.len() as u64)?;
        }
        command
            .stdin(File::open(path)?)
            .stdout(self.output.try_clone()?)
            .stderr(self.errors.try_clone()?);
        Ok(())
    }

    fn read_errors(&self) -> io::Result<String> {
        match self.errors.metadata()?.len() {
            0 => Ok(String::new()),
            len if len <= 2 * ERROR_END_BYTES => read(&self.errors, 0, len),
            len => {
                let [head, tail] = [0, len - ERROR_END_BYTES]
                    .map(|start| read(&self.errors, start, ERROR_END_BYTES));
                Ok(format!("{}\n…\n{}", head?, tail?))
            }
        }
    }
}

fn nested(root: &Path) -> PathBuf {
    WORKING_FOLDER.split('/').fold(root.to_owned(), |path, part| path.join(part))
}

fn read(mut file: &File, start: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn unwritable(error: io::Error, path: &Path) -> Error {
    Error::from(error)
        .in_file(path.display())
        .with_help("make room in the temporary folder, or set TMPDIR to another")
}
