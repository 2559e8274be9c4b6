//! Checks a solution: search for a failing input, shrink it, and name the mistake or give a hint.
//!
//! A check never runs a program or reads a clock itself. It is a future that asks a [`Runner`], so
//! the same code serves processes on a computer and workers in a browser.

mod account;
mod crashes;
mod diff;
mod hints;
mod in_order;
mod language;
mod naming;
mod options;
mod phrase;
mod report;
mod runner;
mod search;
mod shrink;
mod task;
mod trials;

#[cfg(test)]
mod tests;

pub use account::Account;
pub use diff::{Mark, Row, Span};
pub use language::Language;
pub use options::{CheckOptions, Effort, GivenCase, NamedText, Solution};
pub use phrase::Phrase;
pub use report::{Failure, NamedMistake, Report, Symptom, Verdict};
pub use runner::{Argument, Crash, End, Job, Limits, PendingRun, Program, Run, Runner};
pub use task::{Comparison, ExternalProblem, Helper, Task};

use crate::phrase;
use gridreach::Control;
use gridreach_text::{Error, Hint, Result};
use search::Search;
use std::rc::Rc;
use std::time::Duration;
use trials::{Allowance, Trial, Trials};

/// An `accepted` on fewer cases than this comes with a note. A higher value would put the note on
/// most Java solutions, and then nobody would read it.
const FEW_CASES: usize = 150;

/// The stack that SW Expert Academy gives.
const SWEA_STACK_BYTES: u64 = 1 << 20;

/// Checks the solution that `runner` holds as [`Program::Solution`].
pub async fn check(
    task: &Task,
    solution: &Solution,
    runner: &dyn Runner,
    options: &CheckOptions,
    control: &Control,
) -> Result<Report> {
    let limits = limits(task, solution, options);
    let mut report = Report {
        problem: task.built_in().cloned(),
        name: task.name().into(),
        title: task.external().and_then(|problem| problem.title.clone()),
        verdict: Verdict::Accepted,
        cases: 0,
        seed: options.seed,
        language: solution.language,
        limits,
        slowest: Duration::ZERO,
        message: String::new(),
        failure: None,
        symptom: None,
        notes: Vec::from_iter(note_on_the_function(task, solution)),
    };
    if let Some(message) = solution.rejection.clone() {
        let symptom = hints::of_rejection(&message);
        return Ok(Report { verdict: Verdict::CompileError, message, symptom, ..report });
    }

    let (seed, evidence) = (options.seed, Default::default());
    let trials = Trials { task, runner, limits, control, seed, evidence };
    let mut search = Search::new(&trials, options);
    let mut had_a_slow_run = false;
    while let Some(found) = search.next_failure().await? {
        let Some(shown) = shrink::shrink(&trials, &found).await? else {
            had_a_slow_run = true;
            continue;
        };
        let mistake = naming::name(&trials, &solution.source, [&shown, &found.trial]).await?;
        if mistake.is_none() {
            report.symptom = hints::symptom(&trials, solution, &found, &shown).await?;
        }
        (report.verdict, report.message) = (shown.verdict, shown.run.errors.clone());
        report.failure = Some(Failure {
            input: shown.input.text.to_string(),
            expected: shown.input.expected.to_string(),
            actual: shown.run.output.clone(),
            end: shown.run.end.clone(),
            objection: shown.objection.clone(),
            mistake,
            case_file: found.case_file,
        });
        break;
    }
    (report.cases, report.slowest) = (search.cases, search.slowest);
    if report.cases == 0 {
        let help =
            Hint::from("give it a ").option("generator").text(", or your own ").option("cases");
        return Err(Error::new("this problem has no input to try").with_help(help));
    }
    if report.verdict == Verdict::Accepted {
        report.notes.clear();
        report.notes.extend(had_a_slow_run.then(|| {
            phrase!(
                "A run exceeded the time limit, but not when it was repeated. Either it started slowly, or the solution is close to the limit.",
                "제한 시간을 넘긴 실행이 있었지만 다시 실행했을 때는 넘기지 않았습니다. 시작이 느렸거나 풀이가 제한 시간에 가깝습니다.",
            )
        }));
        report.notes.extend(note_on_few_cases(task, report.cases, options.cases.len()));
        report.notes.extend(note_on_the_stack(&trials).await?);
    }
    Ok(report)
}

fn limits(task: &Task, solution: &Solution, options: &CheckOptions) -> Limits {
    let (time, megabytes) = task.stated_limits();
    let allowed = solution.language.unwrap_or(Language::C).limits(time, megabytes);
    Limits::new(
        options.time_limit.unwrap_or(allowed.time),
        options.megabytes.map_or(allowed.memory_bytes, |megabytes| u64::from(megabytes) << 20),
    )
}

/// Why the function that a problem wants was never called.
fn note_on_the_function(task: &Task, solution: &Solution) -> Option<Phrase> {
    let function = task.built_in()?.function?;
    if solution.source.is_empty() {
        return Some(phrase!(
            "This problem wants a function, which is called only if you give its source file. A command must read the arguments and print the result itself.",
            "이 문제는 함수를 요구하며, 함수는 소스 파일을 지정해야 호출됩니다. 명령으로 실행하면 인자를 읽고 결과를 출력하는 일을 직접 해야 합니다.",
        ));
    }
    let signature = function.signature(solution.language?.name())?;
    (!solution.source.contains("solution")).then(|| {
        phrase!(
            "This problem wants a function of exactly this name: {signature}",
            "이 문제는 정확히 이 이름의 함수를 요구합니다: {signature}",
        )
    })
}

/// Of the `cases` that have run, some were the user's `own`.
fn note_on_few_cases(task: &Task, cases: usize, own: usize) -> Option<Phrase> {
    let fixed = task.external().map_or(0, |it| it.cases.len() + it.single_generators.len());
    let left_out = (own + fixed).saturating_sub(cases);
    match task.can_draw() {
        false if left_out > 0 => Some(phrase!(
            "This problem has only fixed cases, and {left_out} of them did not run. A higher count runs them all.",
            "이 문제에는 고정된 케이스만 있는데, 그중 {left_out}개는 실행하지 않았습니다. 케이스 수를 늘리면 모두 실행합니다.",
        )),
        false => Some(phrase!(
            "This problem has no generator, so only its fixed cases were run.",
            "이 문제에는 생성기가 없어 고정된 케이스만 실행했습니다.",
        )),
        true => (cases < FEW_CASES).then(|| {
            phrase!(
                "Only {cases} of the many possible cases were run, so a rare fault may have been missed. A longer search is surer.",
                "케이스를 {cases}개만 실행했으므로 드물게 나타나는 오류는 놓쳤을 수 있습니다. 더 오래 검사하면 더 확실합니다.",
            )
        }),
    }
}

/// A solution that passes here may still overflow the far smaller stack of its own judge.
async fn note_on_the_stack(trials: &Trials<'_>) -> Result<Option<Phrase>> {
    if !trials.task.built_in().is_some_and(|problem| problem.id.starts_with("swea-")) {
        return Ok(None);
    }
    let limits = Limits { stack_bytes: SWEA_STACK_BYTES, ..trials.limits };
    let mut allowance = Allowance { limits, left: Duration::MAX };
    let mut crashes = |trial: &Rc<Trial>| trial.verdict == Verdict::RuntimeError;
    let crash = trials.first_of(&mut allowance, trials.task.largest(), &mut crashes).await?;
    Ok(crash.map(|_| {
        phrase!(
            "SWEA's stack is 1 MB, and this solution needs more on the longest routes. It may crash there unless a loop replaces its recursion.",
            "SWEA의 스택은 1 MB인데, 이 풀이는 가장 긴 경로에서 그보다 많이 씁니다. 재귀를 반복문으로 바꾸지 않으면 그곳에서는 런타임 오류가 날 수 있습니다.",
        )
    }))
}
