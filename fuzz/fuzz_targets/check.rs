//! What a check reads of programs: an input to shrink, two outputs to compare, a solution's messages
//! and its source.
#![no_main]

use gridreach::Control;
use gridreach_judge::{
    CheckOptions, Comparison, Crash, Effort, End, ExternalProblem, GivenCase, Helper, Job, Lang,
    Language, NamedText, PendingRun, Program, Run, Runner, Solution, Task, check, report_page,
};
use std::cell::Cell;
use std::time::Duration;

/// So long that the time for shrinking is soon used up.
const RUN_TIME: Duration = Duration::from_millis(400);

/// Its programs print the same whatever their input, and its validator accepts everything.
struct Parrot<'a> {
    expected: &'a str,
    actual: &'a str,
    errors: &'a str,
    clock: Cell<Duration>,
}

impl Runner for Parrot<'_> {
    fn width(&self) -> usize {
        1
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn run(&self, job: Job) -> PendingRun<'_> {
        self.clock.update(|now| now + RUN_TIME);
        let (output, errors) = match job.program {
            Program::Solution => (self.actual, self.errors),
            Program::Helper(_) => (self.expected, ""),
        };
        let end = if errors.is_empty() { End::Finished } else { End::Crashed(Crash::Exit(1)) };
        let run = Run { end, output: output.into(), errors: errors.into(), time: RUN_TIME };
        Box::pin(std::future::ready(Ok(run)))
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let [input, expected, actual, errors, source, rejection] = gridreach_fuzz::parts(text);
    let helper = |number| Helper { number, name: "helper".into() };
    let input = NamedText { name: "fuzz.in".into(), text: input.into() };
    let task = Task::External(ExternalProblem {
        name: "fuzz".into(),
        title: None,
        time_limit: Duration::from_secs(1),
        megabytes: 256,
        reference: helper(0),
        generators: Vec::new(),
        single_generators: Vec::new(),
        cases: vec![GivenCase { input, output: None }],
        validator: Some(helper(1)),
        comparison: [Comparison::Lines, Comparison::JoinedLines][text.len() % 2].clone(),
    });
    let solution = Solution {
        language: Some([Language::Python, Language::Cpp, Language::Java][text.len() % 3]),
        source: source.into(),
        rejection: (!rejection.is_empty()).then(|| rejection.into()),
    };
    let effort = Effort::Count(1);
    let options =
        CheckOptions { seed: 1, effort, time_limit: None, megabytes: None, cases: Vec::new() };
    let runner = Parrot { expected, actual, errors, clock: Cell::default() };
    let control = Control::new().with_threads(1);
    if let Ok(report) = pollster::block_on(check(&task, &solution, &runner, &options, &control)) {
        report_page(&report, &report.account(Lang::En, ""), Lang::En, &control).unwrap();
    }
});
