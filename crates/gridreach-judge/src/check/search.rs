//! The order of the cases. It depends only on the seed, so that a failure can be repeated.

use super::trials::{Evidence, Next, Purpose, Trial, Trials};
use super::{CheckOptions, Effort, Verdict, own_cases};
use crate::Size;
use gridreach_text::Result;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The generated cases that come before the largest.
const OPENING: [(Size, usize); 2] = [(Size::Tiny, 48), (Size::Medium, 16)];

/// After the largest cases, one in this many is medium, and one in this many is at the limits.
const MEDIUM_EVERY: usize = 3;
const MAX_EVERY: usize = 40;

pub(super) struct Search {
    pub cases: usize,
    pub slowest: Duration,
    pub found: Option<Found>,
}

pub(super) struct Found {
    pub trial: Arc<Trial>,
    /// Unknown for the user's own case.
    pub size: Option<Size>,
    pub case_file: Option<PathBuf>,
}

#[derive(Clone)]
enum Entry<'a> {
    Own(&'a PathBuf),
    BuiltIn(&'a str, Size),
    Generated(Size),
}

pub(super) fn search(trials: &mut Trials, options: &CheckOptions) -> Result<Search> {
    let (problem, control, stream) =
        (trials.problem, trials.control, trials.stream(Purpose::Search));
    let mut edges = problem.rules.edges();
    edges.extend(problem.example());
    let largest = problem.rules.largest();
    let plan = plan(options, &edges, &largest);
    let entry = |index: usize| match plan.get(index) {
        Some(entry) => entry.clone(),
        None if index.is_multiple_of(MAX_EVERY) => Entry::Generated(Size::Max),
        None if index.is_multiple_of(MEDIUM_EVERY) => Entry::Generated(Size::Medium),
        None => Entry::Generated(Size::Tiny),
    };

    let started = Instant::now();
    let next = |index: usize| {
        let (done, total) = match options.effort {
            Effort::Budget(budget) => {
                (started.elapsed().as_millis() as usize, budget.as_millis() as usize)
            }
            Effort::Count(count) => (index, options.cases.len().saturating_add(count)),
        };
        control.step("checking", done.min(total), total)?;
        Ok(match entry(index) {
            Entry::Own(path) => Next::Try(own_cases::read(problem, path)?),
            Entry::BuiltIn(text, _) => Next::Try(problem.sample_from(text)?),
            // Numbered without the user's own, so that these do not change the rest.
            Entry::Generated(size) if done < total => {
                Next::Try(stream.get(index - options.cases.len(), size)?)
            }
            Entry::Generated(_) if index < plan.len() => Next::Skip,
            Entry::Generated(_) => Next::End,
        })
    };
    let (mut cases, mut slowest, mut evidence) = (0, Duration::ZERO, Evidence::default());
    let failed = trials.until(trials.limits.time, next, |trial| {
        cases += 1;
        if trial.verdict == Verdict::Accepted {
            slowest = slowest.max(trial.run.time);
            evidence.offer(trial);
        }
        trial.verdict != Verdict::Accepted
    })?;
    trials.evidence = evidence;
    let found = failed.map(|(index, trial)| match entry(index) {
        Entry::Own(path) => Found { trial, size: None, case_file: Some(path.clone()) },
        Entry::BuiltIn(_, size) | Entry::Generated(size) => {
            Found { trial, size: Some(size), case_file: None }
        }
    });
    Ok(Search { cases, slowest, found })
}

/// The cases up to and including the largest.
fn plan<'a>(
    options: &'a CheckOptions,
    edges: &'a [String],
    largest: &'a [String],
) -> Vec<Entry<'a>> {
    let count = match options.effort {
        Effort::Budget(_) => usize::MAX,
        Effort::Count(count) => count,
    };
    // However few cases are asked for, up to half of them are of the largest.
    let largest = &largest[largest.len().saturating_sub(count.div_ceil(2))..];
    let opening = OPENING
        .into_iter()
        .flat_map(|(size, count)| std::iter::repeat_n(Entry::Generated(size), count));
    let small = edges.iter().map(|text| Entry::BuiltIn(text, Size::Tiny)).chain(opening);
    let own = options.cases.iter().map(Entry::Own);
    own.chain(small.take(count - largest.len()))
        .chain(largest.iter().map(|text| Entry::BuiltIn(text, Size::Max)))
        .collect()
}
