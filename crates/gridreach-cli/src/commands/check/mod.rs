//! `gridreach check`

mod layout;

use crate::practice_args::{LangArg, ProblemArg};
use crate::session::{Session, Verdict};
use gridreach_io::Outputs;
use gridreach_judge::{
    CheckOptions, Effort, Problem, Report, Solution, case_files, check, report_page,
};
use gridreach_text::{Error, Result};
use serde_json::{Value, json};
use std::ffi::{OsStr, OsString};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

const DEFAULT_BUDGET: Duration = Duration::from_secs(10);

/// Find the smallest input that breaks your solution of a judge problem
///
/// Builds C, C++, Java, Python, Rust, Go, Kotlin and JavaScript by extension, runs small cases first
/// and the largest before it accepts, shrinks a failure, and names the mistake if it is a known one.
/// This is not a sandbox: check only code that you would run yourself.
#[derive(clap::Args)]
#[command(
    override_usage = "gridreach check [OPTIONS] <PROBLEM> <SOURCE>\n       gridreach check [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "Examples:\n  gridreach check maze Main.java --report maze.html\n  gridreach check 7576 -- pypy3 tomato.py"
)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,

    /// The solution's source file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,

    /// A command that runs the solution, instead of a source file
    #[arg(last = true)]
    command: Vec<OsString>,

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

    /// Write the failing input
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Write the verdict and a replay of the failing input as one page
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,

    #[command(flatten)]
    lang: LangArg,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds")
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let (problem, lang, solution) = (args.problem.find()?, args.lang.get(), args.solution());
    let options = CheckOptions {
        seed: args.seed,
        effort: args
            .count
            .map_or(Effort::Budget(args.budget.unwrap_or(DEFAULT_BUDGET)), Effort::Count),
        time_limit: args.time_limit,
        megabytes: args.memory_limit.map(u32::from),
        cases: args.cases.as_deref().map(case_files).transpose()?.unwrap_or_default(),
    };
    if args.count == Some(0) && options.cases.is_empty() {
        return Err(Error::new("--count 0 leaves nothing to run")
            .with_help("add --cases DIR, or raise the count"));
    }
    let written = || args.save.iter().chain(&args.report).map(PathBuf::as_path);
    let answers: Vec<_> = options.cases.iter().map(|input| input.with_extension("out")).collect();
    let files = args.source.iter().chain(&options.cases).chain(&answers).map(PathBuf::as_path);
    let mut outputs = Outputs::plan(files.chain(args.command.iter().map(Path::new)), written())?;

    let report = check(&problem, &solution, &options, &session.control)?;
    let account = report.account(lang, &args.repeated(&problem, &solution));
    if let (Some(path), Some(failure)) = (&args.save, &report.failure) {
        outputs.write(path, |file| Ok(file.write_all(failure.input.as_bytes())?))?;
    }
    if let Some(path) = &args.report {
        let page = report_page(&report, &account, lang, &session.control)?;
        outputs.write(path, |file| Ok(file.write_all(page.as_bytes())?))?;
    }
    outputs.commit()?;

    let is_accepted = report.verdict == gridreach_judge::Verdict::Accepted;
    session.answer(written(), || json(&report), || layout::for_terminal(&account, is_accepted))?;
    Ok(if is_accepted { Verdict::Answered } else { Verdict::Failed })
}

fn json(report: &Report) -> Value {
    let failure = report.failure.as_ref();
    json!({
        "verdict": report.verdict.id(),
        "cases": report.cases,
        "seed": report.seed,
        "input": failure.map(|failure| &failure.input),
        "expected": failure.map(|failure| &failure.expected),
        "actual": failure.map(|failure| &failure.actual),
        "mistake": failure.and_then(|failure| failure.mistake).map(|(id, _)| id),
        "message": report.message,
        "time_limit": report.time_limit.as_secs_f64(),
        "memory_limit": report.megabytes,
    })
}

impl Args {
    fn solution(&self) -> Solution {
        match (&self.source, &self.command[..]) {
            (Some(source), _) => Solution::Source(without_leading_dash(source)),
            // By habit, `--` also guards a file name that starts with a dash.
            (None, [word]) if word.as_encoded_bytes().starts_with(b"-") => {
                Solution::Source(without_leading_dash(word.as_ref()))
            }
            (None, words) => Solution::Command(words.into()),
        }
    }

    /// The command that runs the same cases under the same limits.
    fn repeated(&self, problem: &Problem, solution: &Solution) -> String {
        let mut words: Vec<OsString> =
            ["gridreach", "check", &problem.name].map(OsString::from).into();
        if let Solution::Source(path) = solution {
            words.push(path.into());
        }
        let seconds = |time: Duration| time.as_secs_f64().to_string().into();
        let options: [(&str, Option<OsString>); 6] = [
            ("--seed", Some(self.seed.to_string().into())),
            ("--budget", self.budget.map(seconds)),
            ("--count", self.count.map(|count| count.to_string().into())),
            ("--time-limit", self.time_limit.map(seconds)),
            ("--memory-limit", self.memory_limit.map(|limit| limit.to_string().into())),
            ("--cases", self.cases.as_deref().map(|folder| without_leading_dash(folder).into())),
        ];
        words.extend(
            options.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten(),
        );
        if let Solution::Command(command) = solution {
            words.extend(["--".into()].into_iter().chain(command.iter().cloned()));
        }
        words.iter().map(|word| for_shell(word)).collect::<Vec<_>>().join(" ")
    }
}

fn without_leading_dash(path: &Path) -> PathBuf {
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
