//! Names a mistake from behaviour alone. Every model of every mistake starts as a suspect, and one
//! run that it does not explain clears it. The likeliest suspect is then tested on inputs where it
//! predicts a failure, on inputs where it predicts none, and on inputs where it differs from its
//! rivals. It is named only if it survives with enough failures explained, and without a rival.

use super::trials::{Next, Purpose, Stream, Trial, Trials};
use super::{Verdict, is_same, lines};
use crate::mistake::{Guess, Mistake, Model};
use crate::problem::Sample;
use crate::run::End;
use crate::{Problem, Size, Text};
use gridreach_text::Result;
use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// The failures that a suspect must explain; fewer for one that needs large inputs.
const ENOUGH_FAILURES: usize = 5;
const ENOUGH_LARGE_FAILURES: usize = 2;

/// A suspect that never predicts the very output must also predict this many right answers.
const ENOUGH_RIGHT: usize = 12;

/// The probes for each kind of prediction that a suspect makes, besides the edge cases.
const PROBES_OF_A_KIND: usize = 10;
const RIGHT_PROBES: usize = 32;
const GARBLED_PROBES: usize = 24;

/// Probes are chosen among this many generated inputs, or fewer if they would take this much room.
const POOL: usize = 2000;
const POOL_BYTES: usize = 20 << 20;

/// How many suspects get probes of their own.
const MAX_ROUNDS: usize = 12;

/// Naming is given up once this many probes have each cost a whole time limit.
const MAX_TIMEOUTS: usize = 3;

/// What the runtimes say when recursion goes too deep.
const STACK_OVERFLOW: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack",
    "stack overflow",
    "overflowed its stack",
];

pub(super) fn name(
    trials: &mut Trials,
    failures: [&Arc<Trial>; 2],
) -> Result<Option<(&'static str, Text)>> {
    let mistakes = trials.problem.rules.mistakes();
    let mut inquiry = Inquiry {
        suspects: mistakes.iter().flat_map(Suspect::all).collect(),
        seen: HashSet::new(),
    };
    let mut evidence: Vec<_> =
        failures.into_iter().cloned().chain(trials.evidence.trials.drain(..)).collect();
    // Small inputs clear most suspects at little cost.
    evidence.sort_by_key(|trial| trial.sample.text.len());
    evidence.iter().for_each(|trial| inquiry.learn(trial, false));

    let pool = Pool::new(trials.problem, trials.stream(Purpose::Naming));
    let mut timeouts = 0;
    for round in 0..MAX_ROUNDS {
        trials.control.step("diagnosing", round, MAX_ROUNDS)?;
        inquiry.suspects.retain(|suspect| !suspect.is_probed || suspect.is_supported());
        inquiry
            .suspects
            .sort_by_key(|suspect| (!suspect.is_probed, std::cmp::Reverse(suspect.exact)));
        let [leader, others @ ..] = &mut inquiry.suspects[..] else { break };
        let probes = if !std::mem::replace(&mut leader.is_probed, true) {
            pool.probes_for(leader, &inquiry.seen)
        } else if let Some(rival) = others.iter().find(|other| other.rivals(leader)) {
            pool.probes_between(leader, rival, &inquiry.seen)
        } else {
            return Ok(Some((leader.mistake.id, leader.mistake.hint)));
        };
        let next = |index| Ok(probes.get(index).cloned().map_or(Next::End, Next::Try));
        trials.until(trials.limits.time, next, |trial| {
            inquiry.learn(trial, true);
            timeouts += usize::from(trial.verdict == Verdict::TimeLimit);
            if timeouts == MAX_TIMEOUTS {
                inquiry.suspects.clear();
            }
            inquiry.suspects.is_empty()
        })?;
    }
    Ok(None)
}

struct Inquiry<'a> {
    suspects: Vec<Suspect<'a>>,
    seen: HashSet<Arc<str>>,
}

impl Inquiry<'_> {
    fn learn(&mut self, trial: &Trial, is_probe: bool) {
        if self.seen.insert(Arc::clone(&trial.sample.text)) {
            self.suspects.retain_mut(|suspect| suspect.explains(trial, is_probe));
        }
    }
}

struct Suspect<'a> {
    mistake: &'a Mistake,
    model: &'a Model,
    is_probed: bool,
    /// Failures whose very output it predicted, other failures that it explains, and right answers.
    exact: usize,
    vague: usize,
    right: usize,
    has_hung: bool,
    /// Probes that it called garbled, and by how many percent their failures exceed its prediction in all.
    garbled: usize,
    surplus: i64,
}

/// How a guess agrees with a run, from the weakest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Silent,
    Right,
    Vague,
    Exact,
}

impl<'a> Suspect<'a> {
    fn all(mistake: &'a Mistake) -> impl Iterator<Item = Self> {
        mistake.models.iter().map(move |model| Self {
            mistake,
            model,
            is_probed: false,
            exact: 0,
            vague: 0,
            right: 0,
            has_hung: false,
            garbled: 0,
            surplus: 0,
        })
    }

    fn guess(&self, sample: &Sample) -> Guess {
        self.model.guess(&*sample.case)
    }

    fn explains(&mut self, trial: &Trial, is_probe: bool) -> bool {
        let guess = self.guess(&trial.sample);
        let Some(fit) = fit(&guess, trial) else { return false };
        match (guess, fit) {
            (Guess::Hangs, _) => self.has_hung = true,
            // Shrinking seeks failures, so only probes show how often they come.
            (Guess::Garbled { percent }, fit) if is_probe => {
                self.garbled += 1;
                self.surplus += 100 * i64::from(fit == Fit::Vague) - i64::from(percent);
            }
            (Guess::Garbled { .. }, _) | (_, Fit::Silent) => {}
            (_, Fit::Right) => self.right += 1,
            // Any slow solution explains a run that might have been slow.
            (guess, Fit::Vague) => self.vague += usize::from(!guess.may_hang()),
            (_, Fit::Exact) => self.exact += 1,
        }
        true
    }

    fn is_supported(&self) -> bool {
        let enough =
            if self.mistake.is_size_bound { ENOUGH_LARGE_FAILURES } else { ENOUGH_FAILURES };
        let is_garbled = self.garbled >= GARBLED_PROBES / 2 && self.surplus >= 0;
        self.exact >= enough
            || self.right >= ENOUGH_RIGHT
                && (self.exact + self.vague >= enough || self.has_hung || is_garbled)
    }

    /// A model that predicts the very output outweighs one that does not.
    fn rivals(&self, leader: &Self) -> bool {
        self.mistake.id != leader.mistake.id
            && self.is_supported()
            && (self.exact > 0 || leader.exact == 0)
    }
}

/// `None` when the guess is refuted.
fn fit(guess: &Guess, trial: &Trial) -> Option<Fit> {
    let (is_right, output) = (trial.verdict == Verdict::Accepted, &trial.run.output);
    let printed = |agrees: bool| {
        (agrees && trial.run.end == End::Finished).then_some(if is_right {
            Fit::Right
        } else {
            Fit::Exact
        })
    };
    let failed = |agrees: bool| agrees.then_some(Fit::Vague);
    let overflowed = || match &trial.run.end {
        End::Crashed(how) => STACK_OVERFLOW
            .iter()
            .any(|words| trial.run.errors.contains(words) || how.contains(words)),
        _ => false,
    };
    match guess {
        Guess::Right => is_right.then_some(Fit::Right),
        Guess::Prints(text) => printed(is_same(output, text)),
        Guess::PrintsMoreAfter(text) => {
            let count = lines(text).count();
            printed(lines(output).take(count).eq(lines(text)) && lines(output).count() > count)
        }
        Guess::PrintsSuch(test) => printed(!is_right && test.0(output)),
        Guess::Crashes => failed(trial.verdict == Verdict::RuntimeError),
        Guess::OverflowsStack => failed(overflowed()),
        Guess::Hangs => failed(trial.is_exhausted()),
        Guess::Fails => failed(!is_right),
        Guess::GivesUp(answers) => failed(
            !is_right && !output.trim().parse().is_ok_and(|number| answers.contains(&number)),
        ),
        Guess::Garbled { .. } => Some(if is_right { Fit::Silent } else { Fit::Vague }),
        Guess::Unknown => Some(Fit::Silent),
        Guess::OneOf(guesses) => guesses.iter().filter_map(|guess| fit(guess, trial)).max(),
    }
}

/// An input, and its right output.
type Solved = (Sample, String);

/// The inputs that probes are chosen from. Each is made when it is first looked at.
struct Pool<'p> {
    problem: &'p Problem,
    stream: Stream<'p>,
    edges: OnceCell<Vec<Solved>>,
    generated: Vec<OnceCell<Option<Solved>>>,
    largest: OnceCell<Vec<Solved>>,
}

impl<'p> Pool<'p> {
    fn new(problem: &'p Problem, stream: Stream<'p>) -> Self {
        let generated = vec![
            OnceCell::new();
            POOL.min(POOL_BYTES / problem.example().map_or(1, |text| text.len()))
        ];
        Self { problem, stream, edges: OnceCell::new(), generated, largest: OnceCell::new() }
    }

    fn built_in<'a>(
        &self,
        store: &'a OnceCell<Vec<Solved>>,
        texts: impl Fn() -> Vec<String>,
    ) -> &'a [Solved] {
        store.get_or_init(|| {
            texts().iter().filter_map(|text| solved(self.problem.sample_from(text).ok()?)).collect()
        })
    }

    fn generated(&self) -> impl Iterator<Item = &Solved> {
        self.generated.iter().enumerate().filter_map(|(index, slot)| {
            slot.get_or_init(|| {
                solved(self.stream.get(index, [Size::Tiny, Size::Medium][index % 2]).ok()?)
            })
            .as_ref()
        })
    }

    fn probes_for(&self, suspect: &Suspect, seen: &HashSet<Arc<str>>) -> Vec<Sample> {
        let largest = if suspect.mistake.is_size_bound {
            self.built_in(&self.largest, || self.problem.rules.largest())
        } else {
            &[]
        };
        let built_in =
            self.built_in(&self.edges, || self.problem.rules.edges()).iter().chain(largest);
        let candidates = self
            .generated()
            .map(|solved| (solved, false))
            .chain(built_in.map(|solved| (solved, true)));
        let (mut probes, mut taken, mut chosen) = (Vec::new(), HashMap::new(), seen.clone());
        for ((sample, expected), is_built_in) in candidates {
            let guess = match suspect.guess(sample) {
                Guess::Prints(text) if is_same(&text, expected) => Guess::Right,
                guess => guess,
            };
            let quota = match guess {
                // Each costs a whole time limit.
                Guess::Hangs => usize::from(!suspect.has_hung),
                _ if guess.may_hang() => 0,
                _ if is_built_in => usize::MAX,
                Guess::Unknown => 0,
                Guess::Right => RIGHT_PROBES,
                Guess::Garbled { .. } => GARBLED_PROBES,
                _ => PROBES_OF_A_KIND,
            };
            let is_right = guess.may_be_right(|text| is_same(text, expected));
            let taken = taken.entry((std::mem::discriminant(&guess), is_right)).or_insert(0);
            if *taken < quota && chosen.insert(Arc::clone(&sample.text)) {
                *taken += 1;
                probes.push(sample.clone());
            }
        }
        probes.sort_by_key(|sample| sample.text.len());
        probes
    }

    fn probes_between(
        &self,
        one: &Suspect,
        other: &Suspect,
        seen: &HashSet<Arc<str>>,
    ) -> Vec<Sample> {
        let tells_apart = |(sample, expected): &&Solved| {
            let [a, b] = [one, other].map(|suspect| match suspect.guess(sample) {
                Guess::Right => Guess::Prints(expected.clone()),
                guess => guess,
            });
            a != b && !a.may_hang() && !b.may_hang() && !seen.contains(&sample.text)
        };
        self.generated()
            .filter(tells_apart)
            .take(PROBES_OF_A_KIND)
            .map(|(sample, _)| sample.clone())
            .collect()
    }
}

fn solved(sample: Sample) -> Option<Solved> {
    let expected = sample.case.solve(&gridreach::Control::new().with_threads(1)).ok()?;
    Some((sample, expected))
}
