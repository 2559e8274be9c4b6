//! `gridreach check`

mod layout;
mod watch;

use crate::check_args::{
    SearchArgs, case_paths, confinement, confinement_json, expect_no_source, without_leading_dash,
};
use crate::practice_args::LangArg;
use crate::session::{Session, Verdict};
use gridreach::Control;
use gridreach_io::Outputs;
use gridreach_judge::{Lang, Report, report_page};
use gridreach_run::{Confinement, Definition, Grader, Submission};
use gridreach_text::{Error, Result};
use serde_json::{Value, json};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A longer search finds rarer faults, and every right solution waits for all of it.
const DEFAULT_BUDGET: Duration = Duration::from_secs(10);

/// How much of a wrong output goes into the JSON.
const MAX_ACTUAL_BYTES: usize = 64 << 10;

/// Find the smallest input that breaks your solution of a judge problem
///
/// Builds C, C++, C#, Java, Python, Rust, Go, Kotlin, Swift and JavaScript by extension, runs small
/// cases first and the largest before it accepts, shrinks a failure, and names the mistake or gives
/// a hint. Without --confine, the solution runs with all your rights.
#[derive(clap::Args)]
#[command(
    override_usage = "gridreach check [OPTIONS] <PROBLEM> <SOURCE>\n       gridreach check [OPTIONS] <PROBLEM> -- <COMMAND>...\n       gridreach check [OPTIONS] <SOURCE> --reference <SOURCE> --generator <SOURCE>",
    after_help = "Examples:\n  gridreach check maze Main.java --report maze.html\n  gridreach check 7576 -- pypy3 tomato.py\n  gridreach check 1753 main.cpp --library testcase-ac --watch\n  gridreach check fast.cpp --reference slow.py --generator gen.py"
)]
pub struct Args {
    /// A name (maze), a number (2178), a Korean title or a problem folder; see `gridreach problems`
    problem: PathBuf,

    /// The solution's source file
    #[arg(required_unless_present_any = ["command", "reference"], conflicts_with = "command")]
    source: Option<PathBuf>,

    /// A command that runs the solution, instead of a source file
    #[arg(last = true)]
    command: Vec<OsString>,

    #[command(flatten)]
    search: SearchArgs,

    /// Write the failing input
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Write the verdict and a replay of the failing input as one page
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,

    /// Check again whenever the source is saved, until Ctrl-C
    #[arg(long, conflicts_with = "command")]
    watch: bool,

    /// Let building and running write only in their own folder, and open no connection (Linux)
    #[arg(long)]
    confine: bool,

    #[command(flatten)]
    lang: LangArg,

    /// A right solution, whose outputs are the answers
    #[arg(long, value_name = "SOURCE", help_heading = "Any problem")]
    reference: Option<PathBuf>,

    /// Prints an input for the seed in its first argument; may be repeated
    #[arg(long, value_name = "SOURCE", help_heading = "Any problem")]
    generator: Vec<PathBuf>,

    /// Exits with 0 for a valid input; with it, a failing input is shrunk
    #[arg(long, value_name = "SOURCE", help_heading = "Any problem")]
    validator: Option<PathBuf>,

    /// Judges an output, given the files INPUT OUTPUT ANSWER, as with testlib
    #[arg(long, value_name = "SOURCE", help_heading = "Any problem")]
    checker: Option<PathBuf>,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let (lang, submission, problem) = (args.lang.get(), args.submission(), args.definition()?);
    let options = args.search.options(DEFAULT_BUDGET)?;
    let written = || args.save.iter().chain(&args.report).map(PathBuf::as_path);
    let plan = || {
        let solution = match &submission {
            Submission::Source(path) => vec![path.as_path()],
            Submission::Command(words) => words.iter().map(Path::new).collect(),
        };
        Outputs::plan(
            solution.into_iter().chain(case_paths(&options)).chain(problem.files()),
            written(),
        )
    };
    plan()?;
    expect_no_source(written())?;
    let confinement = confinement(args.confine, lang);
    let grader =
        Grader::new(&problem, confinement, &session.control)?.with_encoding(session.encoding);
    let name = Some(problem.name()).filter(|_| !args.has_no_problem());
    let repeat = args.search.repeated(name, &args.programs(), &submission, args.confine);

    let check = |control: &Control| {
        let mut report = grader.check(&submission, &options, control)?;
        report.notes.extend(confinement.map(Confinement::words));
        let (account, mut outputs) = (report.account(lang, &repeat), plan()?);
        if let (Some(path), Some(failure)) = (&args.save, &report.failure) {
            outputs.write(path, |file| Ok(file.write_all(failure.input.as_bytes())?))?;
        }
        if let Some(path) = &args.report {
            let page = report_page(&report, &account, lang, control)?;
            outputs.write(path, |file| Ok(file.write_all(page.as_bytes())?))?;
        }
        outputs.commit()?;

        let is_accepted = report.verdict == gridreach_judge::Verdict::Accepted;
        let json = || json(&report, confinement, lang);
        session.answer(written(), json, || layout::for_terminal(&account, is_accepted))?;
        Ok(if is_accepted { Verdict::Answered } else { Verdict::Failed })
    };
    match &submission {
        Submission::Source(path) if args.watch => watch::at_each_save(path, session, lang, check),
        _ => check(&session.control),
    }
}

fn json(report: &Report, confinement: Option<Confinement>, lang: Lang) -> Value {
    let failure = report.failure.as_ref();
    let start = |text: &str| text[..text.floor_char_boundary(MAX_ACTUAL_BYTES)].to_owned();
    json!({
        "verdict": report.verdict.id(),
        "cases": report.cases,
        "seed": report.seed,
        "input": failure.map(|failure| &failure.input),
        "expected": failure.map(|failure| &failure.expected),
        "actual": failure.map(|failure| start(&failure.actual)),
        "mistake": report.mistake().map(|mistake| mistake.id),
        "symptom": report.symptom.as_ref().map(|symptom| symptom.id),
        "hint": report.hint(lang),
        "message": report.message,
        "time_limit": report.limits.time.as_secs_f64(),
        "memory_limit": report.limits.memory_bytes >> 20,
        "confinement": confinement_json(confinement),
        "notes": report.notes.iter().map(|note| note.get(lang)).collect::<Value>(),
    })
}

impl Args {
    /// Whether the only name on the command line is the solution's, as it is with --reference.
    fn has_no_problem(&self) -> bool {
        self.source.is_none() && self.command.is_empty()
    }

    fn submission(&self) -> Submission {
        match (&self.source, &self.command[..]) {
            (Some(source), _) => Submission::Source(without_leading_dash(source)),
            (None, []) => Submission::Source(without_leading_dash(&self.problem)),
            // By habit, `--` also guards a file name that starts with a dash.
            (None, [word]) if word.as_encoded_bytes().starts_with(b"-") => {
                Submission::Source(without_leading_dash(word.as_ref()))
            }
            (None, words) => Submission::Command(words.into()),
        }
    }

    /// The problem, in which the programs that are named by flags replace a folder's own.
    fn definition(&self) -> Result<Definition> {
        let library = self.search.library()?;
        let mut problem = match &self.reference {
            Some(reference) if self.has_no_problem() => {
                Definition::Files(library.blank_problem(reference.display().to_string()).into())
            }
            _ => library.find(&self.problem.to_string_lossy())?,
        };
        match (&mut problem, self.programs().first()) {
            (Definition::Files(files), _) => {
                if let Some(reference) = &self.reference {
                    files.references = vec![reference.clone()];
                }
                if !self.generator.is_empty() {
                    files.generators.clone_from(&self.generator);
                }
                files.validator = self.validator.clone().or(files.validator.take());
                files.checker = self.checker.clone().or(files.checker.take());
            }
            (Definition::BuiltIn(problem), Some((flag, _))) => {
                return Err(Error::new(format!(
                    "{} is built in, and takes no {flag}",
                    problem.name
                ))
                .with_help("leave out the problem, and give --reference and --generator"));
            }
            (Definition::BuiltIn(_), None) => {}
        }
        Ok(problem)
    }

    /// The flags that name a problem's programs, each with its value.
    fn programs(&self) -> Vec<(&'static str, &Path)> {
        let flags = [
            ("--reference", self.reference.as_slice()),
            ("--generator", &self.generator),
            ("--validator", self.validator.as_slice()),
            ("--checker", self.checker.as_slice()),
        ];
        flags
            .into_iter()
            .flat_map(|(flag, paths)| paths.iter().map(move |path| (flag, &**path)))
            .collect()
    }
}
