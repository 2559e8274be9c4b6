//! The check that is under way. It moves on each time that the page brings a run.

use crate::problems::replay;
use crate::relay::{Ran, Relay, limits};
use gridreach::Control;
use gridreach_judge::{
    CheckOptions, Effort, Lang, Language, Report, Solution, Task, Verdict, check, find,
};
use gridreach_text::{Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Mutex;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

/// Every check draws the same cases, so a learner sees whether a change has mended the failure.
const SEED: u64 = 1;

/// How long the search goes on. A longer one finds rarer faults, and keeps a right solution waiting.
const BUDGET: Duration = Duration::from_secs(6);

#[derive(Deserialize)]
pub struct Attempt {
    problem: String,
    language: String,
    source: String,
}

impl Attempt {
    fn language(&self) -> Result<Language> {
        let offered = [Language::Python, Language::JavaScript, Language::C, Language::Cpp];
        let found = offered.into_iter().find(|language| language.name() == self.language);
        found.ok_or_else(|| Error::new(format!("{} does not run in a browser", self.language)))
    }
}

struct Checking {
    relay: Rc<Relay>,
    report: Pin<Box<dyn Future<Output = Result<Value>>>>,
}

thread_local! {
    static CURRENT: RefCell<Option<Checking>> = const { RefCell::new(None) };
}

/// How much of the search is done. It is 1 once a failure has been found.
static PROGRESS: Mutex<f64> = Mutex::new(0.0);

/// The whole program to build, and its limits.
pub fn prepare(attempt: &Attempt) -> Result<Value> {
    let (problem, language) = (find(&attempt.problem)?, attempt.language()?);
    let program = match problem.function {
        Some(function) => function.driver(language.name(), &attempt.source),
        None => Some(attempt.source.clone()),
    };
    let program =
        program.ok_or_else(|| Error::new(format!("{} cannot be called here", language.name())))?;
    Ok(
        json!({ "program": program, "limits": limits(language.limits(problem.time_limit, problem.megabytes)) }),
    )
}

/// Starts a check in place of any earlier one. `command` is the command line that repeats it.
pub fn start(
    attempt: Attempt,
    rejection: Option<String>,
    lang: Lang,
    command: String,
) -> Result<Value> {
    let task = Task::BuiltIn(find(&attempt.problem)?);
    let solution =
        Solution { language: Some(attempt.language()?), source: attempt.source, rejection };
    let control = Control::new().with_threads(1).with_progress(|progress| {
        let share = progress.done as f64 / (progress.total + 1) as f64;
        if let Ok(mut known) = PROGRESS.lock() {
            *known = if progress.stage == "checking" { share } else { 1.0 };
        }
    });
    let relay = Rc::new(Relay::default());
    let runner = Rc::clone(&relay);
    let report = async move {
        let options = CheckOptions {
            seed: SEED,
            effort: Effort::Budget(BUDGET),
            time_limit: None,
            megabytes: None,
            cases: Vec::new(),
        };
        let report = check(&task, &solution, &*runner, &options, &control).await?;
        describe(&report, lang, &format!("{command} --seed {SEED}"))
    };
    advance(Checking { relay, report: Box::pin(report) })
}

pub fn go_on(ran: Ran, now: f64) -> Result<Value> {
    let checking = CURRENT.take().ok_or_else(|| Error::new("no check is under way"))?;
    checking.relay.deliver(ran, now);
    advance(checking)
}

/// The next job, or the report.
fn advance(mut checking: Checking) -> Result<Value> {
    if let Poll::Ready(report) =
        checking.report.as_mut().poll(&mut Context::from_waker(Waker::noop()))
    {
        return Ok(json!({ "report": report? }));
    }
    let job = checking.relay.next_job().ok_or_else(|| Error::new("the check waits for nothing"))?;
    CURRENT.set(Some(checking));
    Ok(json!({ "job": job, "progress": PROGRESS.lock().map_or(0.0, |share| *share) }))
}

fn describe(report: &Report, lang: Lang, command: &str) -> Result<Value> {
    let mut account = report.account(lang, command);
    // Advice about the command's flags is of no use here.
    account.notes.retain(|(_, note)| note == command || !note.contains("--"));
    let replays = match report.failure {
        Some(_) => report.replays(&account, lang, &Control::new().with_threads(1))?,
        None => Vec::new(),
    };
    Ok(json!({
        "verdict": report.verdict.id(),
        "findings": account.html(report.verdict == Verdict::Accepted),
        "input": report.failure.as_ref().map(|failure| &failure.input),
        "message": report.message,
        "replays": replays.into_iter().map(replay).collect::<Value>(),
    }))
}
