//! Checks against a runner of closures, which has no processes and no real time.

use super::*;
use crate::case::Case;
use crate::mistake::Guess;
use crate::{Lang, find};
use std::cell::Cell;
use std::task::{Context, Poll, Waker};

/// What a pretended program does on a job.
type Behaviour<'a> = &'a dyn Fn(&Job) -> Run;

/// Its runs end out of order, and its clock goes by their times.
struct Pretender<'a> {
    width: usize,
    /// How many times longer a run takes by the clock than it is charged.
    load: u32,
    clock: Cell<Duration>,
    solution: Behaviour<'a>,
    helpers: &'a [Behaviour<'a>],
}

impl Runner for Pretender<'_> {
    fn width(&self) -> usize {
        self.width
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn run(&self, job: Job) -> PendingRun<'_> {
        let mut run = match job.program {
            Program::Solution => (self.solution)(&job),
            Program::Helper(number) => self.helpers[number](&job),
        };
        if run.time > job.limits.time {
            run = Run { end: End::OutOfTime, time: job.limits.time, ..prints("") };
        }
        self.clock.update(|now| now + run.time * self.load / self.width as u32);
        let mut delay = job.input.bytes().map(usize::from).sum::<usize>() % self.width;
        Box::pin(std::future::poll_fn(move |_| match delay.checked_sub(1) {
            Some(less) => {
                delay = less;
                Poll::Pending
            }
            None => Poll::Ready(Ok(run.clone())),
        }))
    }
}

fn prints(output: impl ToString) -> Run {
    let time = Duration::from_millis(10);
    Run { end: End::Finished, output: output.to_string(), errors: String::new(), time }
}

fn exits(status: i32, errors: &str) -> Run {
    Run { end: End::Crashed(Crash::Exit(status)), errors: errors.into(), ..prints("") }
}

fn checked(
    task: &Task,
    width: usize,
    solution: Behaviour,
    helpers: &[Behaviour],
) -> Result<Report> {
    checked_by(task, "", &Pretender { width, load: 1, clock: Cell::default(), solution, helpers })
}

fn checked_by(task: &Task, source: &str, runner: &Pretender) -> Result<Report> {
    let effort = Effort::Budget(Duration::from_secs(2));
    let options =
        CheckOptions { seed: 1, effort, time_limit: None, megabytes: None, cases: Vec::new() };
    let solution = Solution { source: source.into(), ..Solution::default() };
    let control = Control::new();
    let mut future = std::pin::pin!(check(task, &solution, runner, &options, &control));
    loop {
        if let Poll::Ready(report) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return report;
        }
    }
}

/// Checks a solution of the maze that is given its job and the right answer.
fn maze(width: usize, solution: impl Fn(&Job, usize) -> Run) -> Report {
    let problem = find("maze").unwrap();
    let answer =
        |job: &Job| problem.solve(&job.input, &Control::new()).unwrap().trim().parse().unwrap();
    checked(&Task::BuiltIn(problem.clone()), width, &|job| solution(job, answer(job)), &[]).unwrap()
}

/// Checks a solution of a built-in problem that is right, but never ends where `hangs` says so.
fn hanging(name: &str, source: &str, hangs: impl Fn(&dyn Case, &Job) -> bool) -> Report {
    let problem = find(name).unwrap();
    let solution = |job: &Job| {
        let case = problem.sample_from(&job.input).unwrap().case;
        match hangs(&*case, job) {
            true => Run { time: Duration::MAX, ..prints("") },
            false => prints(case.solve(&Control::new()).unwrap()),
        }
    };
    let runner =
        Pretender { width: 1, load: 1, clock: Cell::default(), solution: &solution, helpers: &[] };
    checked_by(&Task::BuiltIn(problem.clone()), source, &runner).unwrap()
}

fn numbers(job: &Job) -> Vec<i64> {
    job.input.split_whitespace().map_while(|token| token.parse().ok()).collect()
}

fn sum(job: &Job) -> i64 {
    numbers(job)[1..].iter().sum()
}

/// The problem of adding up a list. Its helpers are those of [`add_up`].
fn sums(has_validator: bool, comparison: Comparison) -> Task {
    let helper = |number, name: &str| Helper { number, name: name.into() };
    Task::External(ExternalProblem {
        name: "sums".into(),
        title: None,
        time_limit: Duration::from_secs(1),
        megabytes: 256,
        reference: helper(0, "reference"),
        generators: vec![helper(1, "generator")],
        single_generators: Vec::new(),
        cases: Vec::new(),
        validator: has_validator.then(|| helper(2, "validator")),
        comparison,
    })
}

fn list(job: &Job) -> Run {
    let Argument::Word(seed) = &job.arguments[0] else { panic!("a seed is wanted") };
    let mut random = gridreach::internal::Random::new(seed.parse().unwrap());
    let count = 3 + random.bits() % 30;
    let items: Vec<_> = (0..count).map(|_| (1 + random.bits() % 99).to_string()).collect();
    prints(format!("{count}\n{}\n", items.join(" ")))
}

fn validate(job: &Job) -> Run {
    match &numbers(job)[..] {
        [count @ (1..), items @ ..] if items.len() as i64 == *count && !items.contains(&0) => {
            prints("")
        }
        _ => exits(1, "not a list"),
    }
}

fn add_up(task: &Task, width: usize, solution: Behaviour) -> Report {
    checked(task, width, solution, &[&|job| prints(sum(job)), &list, &validate]).unwrap()
}

#[test]
fn the_input_and_the_mistake_do_not_depend_on_the_runners_width() {
    let outcome = |report: Report| {
        (report.cases, report.mistake().map(|it| it.id), report.failure.unwrap().input)
    };
    let rare = |_: &Job, answer: usize| prints(answer + usize::from(answer % 7 == 6));
    let [one, few, many] = [1, 3, 16].map(|width| {
        let named = outcome(maze(width, |_, answer| prints(answer - 1)));
        let external =
            add_up(&sums(true, Comparison::Lines), width, &|job| prints(sum(job) % 1500));
        (named, outcome(maze(width, rare)), outcome(external))
    });
    assert!(
        one.0.1 == Some("steps-not-cells") && one == few && one == many,
        "{one:?} {few:?} {many:?}"
    );
}

/// The quickest machine times out only where a model is sure of it, and the slowest wherever the
/// model allows it. Every real machine lies between the two.
#[test]
fn a_mistake_that_costs_time_is_named_on_the_quickest_machine_and_the_slowest() {
    let mistakes = [
        ("maze", "mark-on-pop"),
        ("maze", "every-route-tried"),
        ("game-map", "mark-on-pop"),
        ("knight", "mark-on-pop"),
        ("tomato", "rescan-per-day"),
        ("hide-and-seek", "no-visited-check"),
        ("seek-route", "route-copied"),
        ("free-jumps", "zero-jump-loop"),
        ("break-wall", "search-per-wall"),
        ("laboratory", "walls-in-every-order"),
    ];
    let machines: [fn(&Guess) -> bool; 2] = [|guess| *guess == Guess::Hangs, Guess::may_hang];
    let mut faults = Vec::new();
    for (name, id) in mistakes {
        let all = find(name).unwrap().rules.mistakes();
        let model = &all.iter().find(|mistake| mistake.id == id).unwrap().models[0];
        for (machine, times_out) in machines.into_iter().enumerate() {
            let report =
                hanging(name, "permutations(empty, 3)", |case, _| times_out(&model.guess(case)));
            let named = report.mistake().map(|mistake| mistake.id);
            faults.extend((named != Some(id)).then(|| format!("{name} {id} {machine}: {named:?}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_sound_method_that_is_a_little_too_slow_gets_no_name() {
    // Each has time for about half of its largest inputs.
    for (name, bytes) in [("tomato", 1_000_000), ("break-wall", 500_000), ("maze", 5000)] {
        let report = hanging(name, "", |_, job| job.input.len() > bytes);
        assert_eq!((report.verdict, report.mistake().map(|it| it.id)), (Verdict::TimeLimit, None));
    }
    let is_open = |_: &dyn Case, job: &Job| job.input.matches('0').count() > 45;
    let report = hanging("laboratory", "combinations(empty, 3)", is_open);
    assert_eq!((report.verdict, report.mistake().map(|it| it.id)), (Verdict::TimeLimit, None));
}

#[test]
fn a_fault_on_one_side_is_told_only_where_the_problem_has_no_sides() {
    let symptom = |name, is_wrong: fn(&str) -> bool| {
        let problem = find(name).unwrap();
        let solution = |job: &Job| match is_wrong(&job.input) {
            true => exits(1, ""),
            false => prints(problem.solve(&job.input, &Control::new()).unwrap()),
        };
        let report = checked(&Task::BuiltIn(problem.clone()), 1, &solution, &[]).unwrap();
        assert_eq!(report.verdict, Verdict::RuntimeError);
        report.symptom.map(|symptom| symptom.id)
    };
    assert_eq!(symptom("paintings", |text| text.ends_with("0 1\n")), Some("depends-on-direction"));
    assert_eq!(symptom("components", |text| text.contains("\n2 1\n")), Some("depends-on-order"));
    // A maze leads from one corner to another, so its mirror image is another maze.
    let has_wall_by_the_start =
        |text: &str| text.lines().nth(2).is_some_and(|row| &row[1..2] == "0");
    assert_eq!(symptom("maze", has_wall_by_the_start), None);
}

#[test]
fn a_checker_sees_no_blanks_at_the_ends_of_lines() {
    let checker = |job: &Job| {
        let has_blanks =
            |file: &Argument| matches!(file, Argument::File(text) if text.contains(" \n"));
        if job.arguments.iter().any(has_blanks) { exits(3, "Expected EOLN") } else { prints("") }
    };
    let task = sums(true, Comparison::Checker(Helper { number: 3, name: "checker".into() }));
    let helpers: [Behaviour; 4] = [&|_| prints("1 2 \n"), &list, &validate, &checker];
    let report = checked(&task, 1, &|_| prints("2 1 "), &helpers).unwrap();
    assert_eq!(report.verdict, Verdict::Accepted);
}

#[test]
fn a_slow_first_start_is_no_time_limit() {
    let is_first = Cell::new(true);
    let report = maze(2, |_, answer| match is_first.replace(false) {
        true => Run { time: Duration::from_secs(9), ..prints(answer) },
        false => prints(answer),
    });
    assert_eq!(report.verdict, Verdict::Accepted);
    assert!(report.notes[0].get(Lang::En).contains("not when it was repeated"));
}

#[test]
fn slow_large_cases_leave_the_budget_to_small_ones() {
    let time = |job: &Job| Duration::from_millis(if job.input.len() > 5000 { 900 } else { 10 });
    let report = maze(1, |job, answer| Run { time: time(job), ..prints(answer) });
    assert!(report.cases > 170 && report.notes.is_empty(), "{}", report.cases);

    let report = maze(1, |_, answer| Run { time: Duration::from_millis(900), ..prints(answer) });
    assert!(report.cases > 64 && report.notes[0].get(Lang::En).starts_with("Only "));
}

#[test]
fn a_busy_machine_does_not_cut_the_search_short() {
    let problem = find("maze").unwrap();
    let solution = |job: &Job| Run {
        time: Duration::from_millis(1),
        ..prints(problem.solve(&job.input, &Control::new()).unwrap())
    };
    let runner = Pretender {
        width: 1,
        load: 100,
        clock: Cell::default(),
        solution: &solution,
        helpers: &[],
    };
    assert_eq!(checked_by(&Task::BuiltIn(problem.clone()), "", &runner).unwrap().cases, 500);
}

#[test]
fn each_symptom_is_told_and_chance_is_not() {
    let slow = |millis, job: &Job| Run { time: Duration::from_millis(millis), ..prints(sum(job)) };
    let symptoms: [(Option<&str>, Behaviour); 16] = [
        (Some("no-output"), &|_| prints("")),
        (Some("answer-on-standard-error"), &|job| Run {
            errors: sum(job).to_string(),
            ..prints("")
        }),
        (Some("prompt"), &|job| prints(format!("Enter N: {}", sum(job)))),
        (Some("extra-output"), &|job| prints(format!("{:?}\n{}", numbers(job), sum(job)))),
        (Some("layout"), &|job| prints(format!("[{}]", sum(job)))),
        (Some("decimals"), &|job| prints(format!("{}.0", sum(job)))),
        (Some("off-by-one"), &|job| prints(sum(job) + 1)),
        (Some("too-high"), &|job| prints(sum(job) + numbers(job)[0])),
        (Some("too-low"), &|job| prints(sum(job) - numbers(job)[1])),
        (Some("overflow"), &|job| prints(sum(job) - (1 << 32))),
        (Some("one-wrong-value"), &|job| prints(if sum(job) % 2 == 0 { -1 } else { sum(job) })),
        (Some("crash-after-answer"), &|job| Run {
            output: sum(job).to_string(),
            ..exits(1, "EOFError")
        }),
        (Some("exit-status"), &|job| Run { output: sum(job).to_string(), ..exits(1, "") }),
        (Some("index-out-of-range"), &|_| exits(1, "IndexError: list index out of range")),
        (Some("time-on-small-input"), &|job| slow(9000, job)),
        (None, &|job| prints(sum(job) + sum(job) % 7 - 3)),
    ];
    for (id, solution) in symptoms {
        let report = add_up(&sums(true, Comparison::Lines), 2, solution);
        assert_ne!(report.verdict, Verdict::Accepted);
        assert_eq!(report.symptom.map(|symptom| symptom.id), id);
    }
}

#[test]
fn quadratic_growth_is_told_from_a_constant_factor() {
    let symptom = |micros: fn(u64) -> u64| {
        let time = |job: &Job| Duration::from_micros(micros(job.input.len() as u64));
        let report = maze(2, |job, answer| Run { time: time(job), ..prints(answer) });
        assert_eq!(report.verdict, Verdict::TimeLimit);
        report.symptom.map(|symptom| symptom.id)
    };
    assert_eq!(symptom(|bytes| bytes * bytes / 10), Some("steep-growth"));
    assert_eq!(symptom(|bytes| bytes * 150), None);
}

#[test]
fn only_a_validator_allows_edits() {
    let wrong = |job: &Job| {
        let is_wrong = numbers(job)[1..].iter().any(|&item| item > 90);
        prints(sum(job) + i64::from(is_wrong))
    };
    let input = |has_validator| {
        add_up(&sums(has_validator, Comparison::Lines), 1, &wrong).failure.unwrap().input
    };
    let generated = input(false);
    assert!(generated.len() < 16 && generated.split_whitespace().count() > 3, "{generated}");
    assert_eq!(input(true), "1\n91\n");
}

#[test]
fn a_fault_of_a_helper_is_an_error_and_no_verdict() {
    let (right, wrong) = (|job: &Job| prints(sum(job)), |_: &Job| prints(0));
    let refusal = |comparison, helpers: &[Behaviour]| {
        checked(&sums(true, comparison), 2, &wrong, helpers).err().unwrap().to_string()
    };
    let checker = || Comparison::Checker(Helper { number: 3, name: "checker".into() });
    let refusals = [
        (
            refusal(Comparison::Lines, &[&right, &|_| prints("0"), &validate]),
            "generator: this generator gave no valid",
        ),
        (
            refusal(Comparison::Lines, &[&|_| exits(1, "oops"), &list, &validate]),
            "reference solution failed: oops",
        ),
        (
            refusal(checker(), &[&right, &list, &validate, &|_| exits(1, "no")]),
            "rejects the reference's own",
        ),
        (
            refusal(checker(), &[&right, &list, &validate, &|_| exits(3, "FAIL")]),
            "checker failed: FAIL",
        ),
        (refusal(Comparison::Undecidable, &[&right, &list, &validate]), "no checker"),
    ];
    for (message, words) in refusals {
        assert!(message.contains(words), "{message}");
    }
}
