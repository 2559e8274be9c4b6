//! `gridreach grade`

mod sheet;
mod sources;

use crate::check_args::{SearchArgs, case_paths, confinement, confinement_json, expect_no_source};
use crate::practice_args::LangArg;
use crate::session::{Session, Verdict};
use gridreach_io::{Outputs, expect_extension};
use gridreach_judge::{class_page, say};
use gridreach_run::{Definition, Grader, Submission};
use gridreach_text::{Error, Result};
use serde_json::{Value, json};
use sheet::Entry;
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

/// Shorter than that of `check`, since a class has many solutions.
const DEFAULT_BUDGET: Duration = Duration::from_secs(3);

/// Check every solution of a class, and make one table of them
///
/// Each solution's problem is told from its path, as in maze/kim.py or lee_2178.java. On Linux,
/// building and running can write only in their own folder and open no network connection.
#[derive(clap::Args)]
#[command(
    mut_arg("budget", |budget| budget.help("Search for S seconds on each solution [default: 3]")),
    after_help = "Examples:\n  gridreach grade homework -o marks.csv --report class.html\n  gridreach grade week3/*.py --problem maze"
)]
pub struct Args {
    /// Source files, and folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The problem of all the solutions [default: told from each path]
    #[arg(long)]
    problem: Option<String>,

    /// Write the table
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,

    /// Write the table and each failure as one page
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,

    #[command(flatten)]
    search: SearchArgs,

    /// Run the solutions with all your rights
    #[arg(long)]
    no_confine: bool,

    #[command(flatten)]
    lang: LangArg,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let (lang, library) = (args.lang.get(), args.search.library()?);
    let options = args.search.options(DEFAULT_BUDGET)?;
    let problem = args.problem.as_deref().map(|name| library.find(name)).transpose()?;
    let own_files = problem.as_ref().map(|problem| problem.files()).unwrap_or_default();
    let files = sources::find(&args.paths, &own_files)?;
    expect_extension(args.output.as_deref(), "csv")?;
    let written = || args.output.iter().chain(&args.report).map(PathBuf::as_path);
    let inputs = files.iter().map(PathBuf::as_path).chain(case_paths(&options)).chain(own_files);
    let mut outputs = Outputs::plan(inputs, written())?;
    expect_no_source(written())?;

    let confinement = confinement(!args.no_confine, lang);
    // The progress that is shown is that through the class.
    let control = session.control.clone().with_progress(|_| {});
    let prepare = |problem: &Definition| {
        Grader::new(problem, confinement, &control)
            .map(|grader| grader.with_encoding(session.encoding))
    };
    // Each problem is made ready once, or fails once.
    let mut graders: HashMap<String, Result<Grader>> = HashMap::new();
    if let Some(problem) = &problem {
        graders.insert(problem.name().into(), Ok(prepare(problem)?));
    }
    let mut entries = Vec::new();
    for file in &files {
        session.control.step("grading", entries.len(), files.len())?;
        let name = match &problem {
            Some(problem) => Ok(problem.name().into()),
            None => library.problem_in(&sources::with_its_folder(file)),
        };
        let problem = name.as_ref().ok().cloned();
        let submission = Submission::Source(file.clone());
        let outcome = name.and_then(|name| {
            let grader =
                graders.entry(name).or_insert_with_key(|name| prepare(&library.find(name)?));
            grader.as_ref().map_err(Error::new)?.check(&submission, &options, &control)
        });
        let repeat = args.search.repeated(problem.as_deref(), &[], &submission, !args.no_confine);
        entries.push(Entry { file, problem, outcome, repeat });
    }

    let rows: Vec<_> = entries.iter().map(|entry| entry.row(lang)).collect();
    let (accepted, all) = (rows.iter().filter(|row| row.is_accepted).count(), rows.len());
    let headline = say!(lang, "{accepted} of {all} accepted", "{all}개 중 {accepted}개 통과");
    let note = match confinement {
        Some(confinement) => confinement.words().get(lang).into(),
        None => say!(lang, "Not confined, as was asked.", "요청에 따라 격리하지 않았습니다."),
    };
    if let Some(path) = &args.output {
        outputs.write(path, |file| sheet::write_csv(&entries, lang, file))?;
    }
    if let Some(path) = &args.report {
        let page = class_page(&headline, &note, &rows, lang);
        outputs.write(path, |file| Ok(file.write_all(page.as_bytes())?))?;
    }
    outputs.commit()?;
    let json = || {
        let results: Value = entries.iter().map(|entry| entry.json(lang)).collect();
        json!({ "results": results, "accepted": accepted, "confinement": confinement_json(confinement) })
    };
    session.answer(written(), json, || sheet::for_terminal(&headline, &note, &rows, lang))?;
    Ok(match entries.iter().any(|entry| entry.outcome.is_err()) {
        true => Verdict::BadInputReported,
        false if accepted == all => Verdict::Answered,
        false => Verdict::Failed,
    })
}
