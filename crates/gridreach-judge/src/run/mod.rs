//! Runs one program under limits. This is not a sandbox.
//!
//! Its three streams are files, so nothing can block on a pipe, and a watch that wakes every
//! [`TICK`] enforces every limit in the same way on every system. A run is charged for the time in
//! which it computes or sleeps, but not for waiting for a core, so a busy machine fails nobody.

mod scratch;
mod system;

pub(crate) use scratch::Scratch;

use gridreach_text::{Error, Result};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use system::{Process, Usage};

const TICK: Duration = Duration::from_millis(10);

/// A run that gets no core at all is ended after this many times its limit, and as many seconds.
const STARVED: u32 = 30;

pub(crate) const MAX_OUTPUT_BYTES: u64 = 8 << 20;

/// Judges ignore standard error, so debugging output gets far more room. It also bounds any file.
const MAX_FILE_BYTES: u64 = 128 << 20;

/// How much is kept of each end of standard error.
const ERROR_END_BYTES: u64 = 8 << 10;

/// The names under which a solution finds its input in its working folder.
const INPUT_NAMES: [&str; 3] = ["input.txt", "sample_input.txt", "res/input.txt"];

/// What the runtimes say when an allocation fails.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "out of memory", "memory allocation of"];

/// Ends every running solution with its children, removes their files, and blocks new runs. The
/// process must exit next.
pub fn end_all_solutions() {
    system::end_all();
    scratch::remove_all();
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Finished,
    /// With the exit status or the signal, in words.
    Crashed(String),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    /// Its result was no longer wanted.
    Abandoned,
}

pub(crate) struct Run {
    pub end: End,
    pub output: String,
    /// Standard error, without its middle when it is long.
    pub errors: String,
    pub time: Duration,
}

/// A folder and three streams, for one run at a time. The files are reused because making and
/// closing them would cost more than a small run does.
pub(crate) struct Seat {
    folder: PathBuf,
    input: File,
    output: File,
    errors: File,
}

impl Seat {
    pub fn new(folder: PathBuf) -> Result<Self> {
        let make = || {
            let input = Self::make_input(&folder)?;
            let (output, errors) =
                (tempfile::tempfile_in(&folder)?, tempfile::tempfile_in(&folder)?);
            Ok(Self { folder: folder.clone(), input, output, errors })
        };
        make().map_err(|error: io::Error| Error::from(error).in_file(folder.display()))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Runs a solution on `input`. `is_wanted` is asked at every tick.
    pub fn run(
        &mut self,
        mut command: Command,
        input: &str,
        limits: Limits,
        is_wanted: impl Fn() -> bool,
    ) -> Result<Run> {
        self.connect(&mut command, input)
            .map_err(|error| Error::from(error).in_file(self.folder.display()))?;
        let started = Instant::now();
        let process = Process::spawn(&mut command).map_err(|error| {
            Error::new(format!("cannot start {}: {error}", command.get_program().display()))
                .with_help("check that it is a program on PATH, or give its path, as in ./a.out")
        })?;
        // These hold even if the watch below is killed.
        process
            .cap(limits.time.saturating_mul(STARVED).as_secs().saturating_add(1), MAX_FILE_BYTES);

        let (mut asleep, mut last_look, mut time) = (Duration::ZERO, started, Duration::ZERO);
        let mut breach = |usage: Usage| {
            let since = std::mem::replace(&mut last_look, Instant::now()).elapsed();
            asleep += if usage.is_asleep { since } else { Duration::ZERO };
            let elapsed = started.elapsed();
            time = time.max(elapsed.min(usage.cpu + asleep));
            let is_longer =
                |file: &File, most| file.metadata().is_ok_and(|file| file.len() >= most);
            if is_longer(&self.output, MAX_OUTPUT_BYTES) || is_longer(&self.errors, MAX_FILE_BYTES)
            {
                Some(End::TooMuchOutput)
            } else if usage.memory_bytes > limits.memory_bytes {
                Some(End::OutOfMemory)
            } else if time > limits.time
                || (elapsed / STARVED).saturating_sub(Duration::from_secs(1)) > limits.time
            {
                Some(End::OutOfTime)
            } else {
                (!is_wanted()).then_some(End::Abandoned)
            }
        };
        let mut stopped = None;
        while stopped.is_none() && !process.ends_within(TICK) {
            stopped = breach(process.usage());
        }
        let (status, usage) = process.finish()?;
        let stopped = stopped.or_else(|| breach(usage));
        self.collect(stopped, status, time)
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

    fn collect(&self, stopped: Option<End>, status: ExitStatus, time: Duration) -> Result<Run> {
        let errors = match self.errors.metadata()?.len() {
            0 => String::new(),
            len if len <= 2 * ERROR_END_BYTES => read(&self.errors, 0, len)?,
            len => {
                let [head, tail] = [0, len - ERROR_END_BYTES]
                    .map(|start| read(&self.errors, start, ERROR_END_BYTES));
                format!("{}\n…\n{}", head?, tail?)
            }
        };
        let end = match stopped {
            Some(end) => end,
            None if status.success() => End::Finished,
            None if OUT_OF_MEMORY.iter().any(|words| errors.contains(words)) => End::OutOfMemory,
            None => End::Crashed(system::describe(status)),
        };
        Ok(Run { end, output: read(&self.output, 0, MAX_OUTPUT_BYTES)?, errors, time })
    }
}

fn read(mut file: &File, start: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
