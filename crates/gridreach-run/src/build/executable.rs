//! A program that is ready to run, and how one run of it is set up.

use crate::process::{self, Seat};
use gridreach_judge::{Argument, End, Job, Limits, Run};
use gridreach_text::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// How a program is started.
pub(crate) enum Launch {
    /// The user's own command, which runs as it is, in the current folder.
    Command(Vec<OsString>),
    /// A program that was built, or a runtime with its arguments.
    Built(Vec<OsString>),
    /// The limits go between the runtime and the other words.
    Jvm {
        runtime: PathBuf,
        words: Vec<OsString>,
    },
    Python {
        interpreter: PathBuf,
        script: Script,
    },
    /// Where the system cannot give Node a larger stack, `starter` runs the script on a thread.
    Node {
        node: PathBuf,
        starter: Option<PathBuf>,
        script: Script,
    },
}

/// A script runs from the working folder, since it may look for its input beside itself.
pub(crate) struct Script {
    pub name: &'static str,
    pub contents: Vec<u8>,
}

pub(crate) struct Executable {
    pub launch: Launch,
    /// The relative names that its source may open to read the input.
    pub input_names: Vec<PathBuf>,
    /// The path under which the compiler saw the source, and the name that the user knows it by.
    pub names: Option<(String, String)>,
}

impl Executable {
    pub fn of_command(words: Vec<OsString>) -> Self {
        Self { launch: Launch::Command(words), input_names: Vec::new(), names: None }
    }

    pub fn run(
        &self,
        job: &Job,
        seat: &mut Seat,
        is_confined: bool,
        is_wanted: impl Fn() -> bool,
    ) -> Result<Run> {
        for name in &self.input_names {
            seat.supply(name, &job.input)?;
        }
        let folder = seat.folder().to_owned();
        let run = self.run_in(&folder, job, seat, is_confined, &is_wanted)?;
        // A common template writes to a file when it finds its input file, and else to standard
        // output. So a run that prints nothing is repeated without the file, as on a judge.
        let is_silent = |run: &Run| run.end == End::Finished && run.output.is_empty();
        if is_silent(&run) && !self.input_names.is_empty() {
            let bare = self.run_in(&seat.bare_folder()?, job, seat, is_confined, &is_wanted)?;
            if bare.end == End::Finished && !is_silent(&bare) {
                return Ok(bare);
            }
        }
        Ok(run)
    }

    fn run_in(
        &self,
        folder: &Path,
        job: &Job,
        seat: &mut Seat,
        is_confined: bool,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Run> {
        let mut words = self.launch.words(job.limits);
        let script = self
            .launch
            .script()
            .map(|script| seat.write(folder.join(script.name), &script.contents));
        let script = script.transpose()?;
        words.extend(script.clone().map(OsString::from));
        for (index, argument) in job.arguments.iter().enumerate() {
            words.push(match argument {
                Argument::Word(word) => word.into(),
                Argument::File(text) => {
                    seat.write(format!("argument{index}"), text.as_bytes())?.into()
                }
            });
        }
        let mut command = process::command(&words, job.limits.stack_bytes);
        if !matches!(self.launch, Launch::Command(_)) {
            set_environment(command.current_dir(folder));
        }
        if is_confined {
            command.env("TMPDIR", seat.folder());
        }
        let mut run = seat.run(command, &job.input, job.limits, is_wanted)?;
        if let Some((copy, original)) = self.names.as_ref().filter(|_| !run.errors.is_empty()) {
            let script = script.map(|path| path.display().to_string());
            for ours in script.iter().chain([copy]).filter(|path| !path.is_empty()) {
                run.errors = run.errors.replace(ours, original);
            }
        }
        Ok(run)
    }
}

impl Launch {
    fn script(&self) -> Option<&Script> {
        match self {
            Self::Python { script, .. } | Self::Node { script, .. } => Some(script),
            _ => None,
        }
    }

    /// The command, up to the script if there is one.
    fn words(&self, limits: Limits) -> Vec<OsString> {
        let stack_kilobytes = limits.stack_bytes >> 10;
        match self {
            Self::Command(words) | Self::Built(words) => words.clone(),
            Self::Jvm { runtime, words } => {
                // The runtime does not start with less.
                let megabytes = (limits.memory_bytes >> 20).clamp(16, 1 << 16);
                // A small heap to begin with, so that garbage is collected before it counts.
                let sizes = [
                    format!("-Xmx{megabytes}m"),
                    format!("-Xms{}m", (megabytes / 4).min(256)),
                    format!("-Xss{stack_kilobytes}k"),
                ];
                let flags = [
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-Dfile.encoding=UTF-8",
                    "-DONLINE_JUDGE=1",
                    "-DBOJ=1",
                ];
                let flags = sizes.map(OsString::from).into_iter().chain(flags.map(OsString::from));
                [runtime.into()].into_iter().chain(flags).chain(words.iter().cloned()).collect()
            }
            Self::Python { interpreter, .. } => vec![interpreter.into(), "-S".into()],
            Self::Node { node, starter: Some(starter), .. } => {
                vec![node.into(), starter.into(), (stack_kilobytes >> 10).to_string().into()]
            }
            // A little less than the stack that the system gives, so that Node notices first.
            Self::Node { node, .. } => {
                vec![node.into(), format!("--stack-size={}", stack_kilobytes / 8 * 7).into()]
            }
        }
    }
}

/// The settings for our tools and for what they have built.
pub(super) fn set_environment(command: &mut Command) {
    // Containers often set this, and it makes every `print` a system call.
    command.env_remove("PYTHONUNBUFFERED");
    // The first makes .NET map a huge file, which the limit on files forbids. The second opens a socket.
    command
        .envs(["DOTNET_EnableWriteXorExecute", "DOTNET_EnableDiagnostics"].map(|name| (name, "0")));
    command.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
    // Under the C locale a Java runtime cannot open the file of a class with a Korean name.
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
}
