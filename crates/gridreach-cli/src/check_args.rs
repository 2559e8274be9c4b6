//! The arguments that `check` and `grade` share.

use gridreach_judge::{CheckOptions, Effort};
use gridreach_run::{Confinement, Library, Submission, case_files, is_source, read_case};
use gridreach_text::{Error, Result};
use std::ffi::{OsStr, OsString};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A longer time is a slip, and would overflow when it is multiplied.
const MAX_SECONDS: f64 = 1e9;

#[derive(clap::Args)]
pub struct SearchArgs {
    /// Decides the generated cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// Search for S seconds [default: 10]
    #[arg(long, value_name = "S", value_parser = seconds, conflicts_with = "count")]
    budget: Option<Duration>,

    /// Run N cases, besides those of --cases
    #[arg(long, value_name = "N")]
    count: Option<usize>,

    /// Seconds for one run [default: the judge's, with the language's allowance]
    #[arg(long, value_name = "S", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Megabytes for one run [default: the judge's, with the language's allowance]
    #[arg(long, value_name = "MB")]
    memory_limit: Option<NonZeroU32>,

    /// Run your own .in files first; a .out beside one must be its right output
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,

    /// A folder of problem folders in the format of testcase.ac; GRIDREACH_LIBRARY sets it too
    #[arg(long, value_name = "DIR")]
    library: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().filter(|seconds: &f64| *seconds > 0.0);
    let time = time.map(|seconds| Duration::from_secs_f64(seconds.min(MAX_SECONDS)));
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds")
}

impl SearchArgs {
    pub fn library(&self) -> Result<Library> {
        let variable = || std::env::var_os("GRIDREACH_LIBRARY").filter(|path| !path.is_empty());
        Library::new(self.library.clone().or_else(|| variable().map(PathBuf::from)))
    }

    pub fn options(&self, usual_budget: Duration) -> Result<CheckOptions> {
        let files = self.cases.as_deref().map(case_files).transpose()?.unwrap_or_default();
        if self.count == Some(0) && files.is_empty() {
            return Err(Error::new("--count 0 leaves nothing to run")
                .with_help("add --cases DIR, or raise the count"));
        }
        Ok(CheckOptions {
            seed: self.seed,
            effort: self
                .count
                .map_or(Effort::Budget(self.budget.unwrap_or(usual_budget)), Effort::Count),
            time_limit: self.time_limit,
            megabytes: self.memory_limit.map(u32::from),
            cases: files.iter().map(|path| read_case(path)).collect::<Result<_>>()?,
        })
    }

    /// The command that runs the same cases under the same limits. `problem` is absent when
    /// `programs`, which are flags with their values, define it.
    pub fn repeated(
        &self,
        problem: Option<&str>,
        programs: &[(&str, &Path)],
        submission: &Submission,
        is_confined: bool,
    ) -> String {
        let mut words: Vec<OsString> =
            ["gridreach", "check"].into_iter().chain(problem).map(OsString::from).collect();
        if let Submission::Source(path) = submission {
            words.push(without_leading_dash(path).into());
        }
        let seconds = |time: Duration| time.as_secs_f64().to_string().into();
        let path = |path: &Path| without_leading_dash(path).into();
        let options: [(&str, Option<OsString>); 7] = [
            ("--library", self.library.as_deref().map(path)),
            ("--seed", Some(self.seed.to_string().into())),
            ("--budget", self.budget.map(seconds)),
            ("--count", self.count.map(|count| count.to_string().into())),
            ("--time-limit", self.time_limit.map(seconds)),
            ("--memory-limit", self.memory_limit.map(|limit| limit.to_string().into())),
            ("--cases", self.cases.as_deref().map(path)),
        ];
        let programs = programs.iter().map(|&(flag, file)| (flag, Some(path(file))));
        let given = programs.chain(options).filter_map(|(flag, value)| Some([flag.into(), value?]));
        words.extend(given.flatten().chain(is_confined.then(|| "--confine".into())));
        if let Submission::Command(command) = submission {
            words.extend(["--".into()].into_iter().chain(command.iter().cloned()));
        }
        words.iter().map(|word| for_shell(word)).collect::<Vec<_>>().join(" ")
    }
}

/// The files of the user's own cases.
pub fn case_paths(options: &CheckOptions) -> impl Iterator<Item = &Path> {
    let files = options.cases.iter().flat_map(|case| [&case.input].into_iter().chain(&case.output));
    files.map(|file| Path::new(&file.name))
}

/// What the system enforces, if confinement is wanted. Where it falls short, the user is warned
/// before anything runs.
pub fn confinement(is_wanted: bool, lang: gridreach_judge::Lang) -> Option<Confinement> {
    let confinement = is_wanted.then(Confinement::available)?;
    if !(confinement.files && confinement.network) {
        let yellow = anstyle::AnsiColor::Yellow.on_default().bold();
        anstream::eprintln!("{yellow}warning:{yellow:#} {}", confinement.words().get(lang));
    }
    Some(confinement)
}

pub fn confinement_json(confinement: Option<Confinement>) -> serde_json::Value {
    let Confinement { files, network } = confinement.unwrap_or_default();
    serde_json::json!({ "files": files, "network": network })
}

pub fn without_leading_dash(path: &Path) -> PathBuf {
    if path.as_os_str().as_encoded_bytes().starts_with(b"-") {
        Path::new(".").join(path)
    } else {
        path.into()
    }
}

/// One word of a command line, whatever it holds.
fn for_shell(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_plain =
        |c: char| c.is_alphanumeric() || "_-./:+=".contains(c) || (cfg!(windows) && c == '\\');
    match () {
        () if !word.is_empty() && word.chars().all(is_plain) => word.into(),
        () if cfg!(windows) => format!("\"{}\"", word.replace('"', "\"\"")),
        () => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// Refuses to write over a source, as `--report *.py` would if the page's name is forgotten.
pub fn expect_no_source<'a>(mut outputs: impl Iterator<Item = &'a Path>) -> Result<()> {
    outputs.find(|path| is_source(path) && path.is_file()).map_or(Ok(()), |path| {
        Err(Error::new("this is a source file, and it would be overwritten")
            .in_file(path.display())
            .with_help("name the file to write first, as in --report page.html"))
    })
}
