//! The order of the cases: the user's own, a floor of small ones, the largest, and then a mix for
//! as long as the effort lasts. The case at each place depends only on the seed, so that a failure
//! can be repeated.

use super::options::{CheckOptions, Effort};
use super::report::Verdict;
use super::task::Source;
use super::trials::{Evidence, Next, Purpose, Trial, Trials};
use crate::Size;
use gridreach_text::Result;
use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use std::time::Duration;

/// The generated cases that run before the largest, however short the budget. More would catch
/// rarer faults in a slow solution, and make every check of one longer.
const OPENING: [(Size, usize); 2] = [(Size::Tiny, 48), (Size::Medium, 16)];

/// The mix goes in rounds of three: a medium case, the next of the very smallest inputs, and a tiny
/// case. Once in this many rounds, a case at the limits replaces the tiny one. Such a case finds
/// faults of size, but takes the time of hundreds of small ones.
const MAX_EVERY: usize = 13;

/// A busy machine, or slow medium cases, can use up the budget while few cases have run. So the
/// search of a built-in problem goes on to this many cases, unless the tiny ones have had as large a
/// share of the run time as the costly ones may. A higher floor misses less, and overruns the budget
/// further.
const FLOOR: usize = 500;

/// How many of the very smallest inputs are listed. A quick solution does not get through more in
/// the usual budget, and listing them takes time.
const MAX_EXHAUSTIVE: usize = 4000;

/// The largest cases are charged at most one part in this many of the budget. So a slow solution
/// keeps its time for small cases, at the price of a check that outlasts the budget.
const LARGEST_SHARE: u32 = 10;

/// In the mix, the medium cases get at most one part in this many of the run time, and so do those
/// at the limits. The rest goes to tiny cases, which find the most faults for their time.
const COSTLY_SHARE: u32 = 4;

pub(super) struct Found {
    pub trial: Rc<Trial>,
    /// Known only for the problem's own cases of a built-in problem.
    pub size: Option<Size>,
    pub case_file: Option<String>,
}

impl Found {
    /// Whether the input is far below the problem's limits. Where its size is not known, it must
    /// be short and hold no large number.
    pub fn is_small(&self) -> bool {
        const MAX_BYTES: usize = 100;
        const MAX_DIGITS: usize = 2;
        let text = &self.trial.input.text;
        let mut numbers = text.split(|c: char| !c.is_ascii_digit());
        match self.size {
            Some(size) => size != Size::Max,
            None => text.len() <= MAX_BYTES && numbers.all(|number| number.len() <= MAX_DIGITS),
        }
    }
}

pub(super) struct Search<'a> {
    pub cases: usize,
    pub slowest: Duration,
    trials: &'a Trials<'a>,
    options: &'a CheckOptions,
    /// The cases before the mix, and where the largest start among them.
    plan: Vec<(Source<'a>, Size)>,
    first_largest: usize,
    exhaustive: OnceCell<Vec<String>>,
    /// The place of the next case.
    place: usize,
    /// The part of the budget that is gone.
    spent: Duration,
    /// The time that tiny cases have run.
    tiny_time: Duration,
}

impl<'a> Search<'a> {
    pub fn new(trials: &'a Trials<'a>, options: &'a CheckOptions) -> Self {
        let count = match options.effort {
            Effort::Budget(_) => usize::MAX,
            Effort::Count(count) => count,
        };
        // The largest cases get up to half of the count, and what the small ones cannot fill.
        let (edges, mut largest) = (trials.task.edges(), trials.task.largest());
        let most_small =
            if trials.task.can_draw() { count / 2 } else { edges.len().min(count / 2) };
        largest.drain(..largest.len().saturating_sub(count - most_small));

        let sizes = OPENING.into_iter().flat_map(|(size, count)| std::iter::repeat_n(size, count));
        let opening = (edges.len()..).zip(sizes).filter(|_| trials.task.can_draw());
        let small = (edges.into_iter().map(|source| (source, Size::Tiny)))
            .chain(opening.map(|(index, size)| (trials.draw(Purpose::Search, index, size), size)));
        let own = options.cases.iter().map(|case| (Source::Given(case), Size::Tiny));
        let mut plan: Vec<_> = own.chain(small.take(count - largest.len())).collect();
        let first_largest = plan.len();
        plan.extend(largest.into_iter().map(|source| (source, Size::Max)));

        let (slowest, spent, exhaustive) = (Duration::ZERO, Duration::ZERO, OnceCell::new());
        Self {
            cases: 0,
            slowest,
            trials,
            options,
            plan,
            first_largest,
            exhaustive,
            place: 0,
            spent,
            tiny_time: Duration::ZERO,
        }
    }

    /// Goes on from the last failure to the next.
    pub async fn next_failure(&mut self) -> Result<Option<Found>> {
        let budget = match self.options.effort {
            Effort::Budget(budget) => budget,
            Effort::Count(_) => Duration::MAX,
        };
        let stages = [
            (self.first_largest, Duration::MAX),
            (self.plan.len(), budget / LARGEST_SHARE),
            (if self.trials.task.can_draw() { usize::MAX } else { 0 }, Duration::MAX),
        ];
        for (end, most_charged) in stages {
            let started = self.trials.runner.now();
            let failure = self.run_to(end, budget).await?;
            self.spent += (self.trials.runner.now() - started).min(most_charged);
            if let Some((place, trial)) = failure {
                self.place = place + 1;
                let case_file = self.options.cases.get(place).map(|case| case.input.name.clone());
                let is_known = case_file.is_none() && self.trials.task.built_in().is_some();
                return Ok(Some(Found {
                    trial,
                    size: is_known.then(|| self.size(place)),
                    case_file,
                }));
            }
            self.place = self.place.max(end);
        }
        Ok(None)
    }

    /// Runs the cases before the place `end`, and returns the first that fails, with its place.
    async fn run_to(&mut self, end: usize, budget: Duration) -> Result<Option<(usize, Rc<Trial>)>> {
        let Trials { runner, control, .. } = *self.trials;
        let (first, started) = (self.place, runner.now());
        let share = budget.saturating_mul(runner.width() as u32) / COSTLY_SHARE;
        // The run time of each size in this stage.
        let costs = [Duration::ZERO; 3].map(Cell::new);
        // A case at the limits is likely to cost what the slowest so far did.
        let is_too_costly = |size: Size| match size {
            Size::Tiny => false,
            Size::Medium => costs[size as usize].get() > share,
            Size::Max => costs[size as usize].get() + self.slowest > share,
        };
        let is_starved = |place: usize| {
            let has_run = self.tiny_time + costs[Size::Tiny as usize].get();
            place < self.options.cases.len() + FLOOR
                && matches!(self.options.effort, Effort::Budget(_))
                && self.trials.task.built_in().is_some()
                && has_run < budget.saturating_mul(runner.width() as u32) / COSTLY_SHARE
        };
        let mut next = |index: usize| {
            let place = first + index;
            let (done, total) = match self.options.effort {
                Effort::Budget(budget) => {
                    let spent = self.spent + (runner.now() - started);
                    (spent.as_millis() as usize, budget.as_millis() as usize)
                }
                Effort::Count(count) => (place, self.options.cases.len().saturating_add(count)),
            };
            control.step("checking", done.min(total), total)?;
            Ok(match (self.plan.get(place), self.size(place)) {
                _ if place >= end => Next::End,
                (Some((source, _)), _) => Next::Try(source.clone()),
                _ if done >= total && !is_starved(place) => Next::End,
                (_, size) if is_too_costly(size) => Next::Skip,
                (_, size) => Next::Try(self.mixed(place, size)),
            })
        };
        let (mut cases, mut slowest, mut evidence) = (0, self.slowest, Evidence::default());
        let mut stops = |index: usize, trial: &Rc<Trial>| {
            cases += 1;
            costs[self.size(first + index) as usize].update(|cost| cost + trial.run.time);
            if trial.verdict == Verdict::Accepted {
                slowest = slowest.max(trial.run.time);
                evidence.offer(trial);
            }
            trial.verdict != Verdict::Accepted
        };
        let failure = self.trials.until(&mut self.trials.in_full(), &mut next, &mut stops).await?;
        self.tiny_time += costs[Size::Tiny as usize].get();
        (self.cases, self.slowest) = (self.cases + cases, slowest);
        self.trials.evidence.borrow_mut().append(&mut evidence.trials);
        Ok(failure.map(|(index, trial)| (first + index, trial)))
    }

    fn size(&self, place: usize) -> Size {
        match place.checked_sub(self.plan.len()) {
            None => self.plan[place].1,
            Some(turn) if (turn + 1).is_multiple_of(3 * MAX_EVERY) => Size::Max,
            Some(turn) if turn.is_multiple_of(3) => Size::Medium,
            Some(_) => Size::Tiny,
        }
    }

    fn mixed(&self, place: usize, size: Size) -> Source<'static> {
        let turn = place - self.plan.len();
        let smallest = || {
            let problem = self.trials.task.built_in().filter(|_| turn % 3 == 1)?;
            self.exhaustive.get_or_init(|| problem.rules.exhaustive(MAX_EXHAUSTIVE)).get(turn / 3)
        };
        match smallest() {
            Some(text) => Source::Candidate(text.clone()),
            // Numbered without the user's own cases, so that these do not change the rest.
            None => self.trials.draw(Purpose::Search, place - self.options.cases.len(), size),
        }
    }
}
