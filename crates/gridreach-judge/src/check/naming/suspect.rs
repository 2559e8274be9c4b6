//! One model of one mistake, and how well it has explained the runs so far.

use crate::check::crashes::overflowed_stack;
use crate::check::report::{NamedMistake, Verdict};
use crate::check::runner::End;
use crate::check::task::Input;
use crate::check::trials::Trial;
use crate::mistake::{Guess, Mistake, Model, Sign};
use crate::output::{is_same_when_joined, lines};

/// The failures that a suspect must explain. With fewer, chance would name mistakes; with more, rare
/// ones would stay unnamed. Large inputs are few, so a mistake that needs them gets a lower bar.
const ENOUGH_FAILURES: usize = 5;
const ENOUGH_LARGE_FAILURES: usize = 2;

/// A suspect that never predicts the exact output must also predict this many right answers.
/// Otherwise a solution that fails everywhere would fit it.
const ENOUGH_RIGHT: usize = 12;

/// How many inputs are tried on which a suspect predicts garbage; it needs at least half as many.
/// More runs measure the share of failures better.
pub(super) const GARBLED_PROBES: usize = 24;

pub(super) struct Suspect<'a> {
    pub named: NamedMistake,
    pub is_size_bound: bool,
    pub sign: Sign,
    enough_failures: usize,
    model: &'a Model,
    pub is_probed: bool,
    /// Failures whose exact output it predicted.
    exact: usize,
    /// Other failures that it explains.
    vague: usize,
    /// Right answers that it predicted.
    right: usize,
    /// Whether it allowed for a time-out that then came.
    foresaw_a_time_out: bool,
    /// The length of the shortest input on which it was sure of a time-out, and was right.
    pub shortest_hang: Option<usize>,
    /// Probes on which it predicted garbage.
    garbled: usize,
    /// The failures among those, less the failures that it predicted, in hundredths.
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
    /// Every model of the mistake with this index, unless the source rules the mistake out.
    pub fn all(index: usize, mistake: &'a Mistake, source: &str) -> impl Iterator<Item = Self> {
        let sign = (mistake.sign)(source);
        let Mistake { id, name, hint, is_size_bound, has_one_input, .. } = *mistake;
        let enough_failures = match (has_one_input, is_size_bound) {
            (true, _) => 1,
            (_, true) => ENOUGH_LARGE_FAILURES,
            _ => ENOUGH_FAILURES,
        };
        let models = mistake.models.iter().enumerate().filter(move |_| sign != Sign::Absent);
        models.map(move |(model_index, model)| Self {
            named: NamedMistake { id, name, hint, mistake: index, model: model_index },
            is_size_bound,
            sign,
            enough_failures,
            model,
            is_probed: false,
            exact: 0,
            vague: 0,
            right: 0,
            foresaw_a_time_out: false,
            shortest_hang: None,
            garbled: 0,
            surplus: 0,
        })
    }

    pub fn guess(&self, input: &Input) -> Guess {
        input.case.as_deref().map_or(Guess::Unknown, |case| self.model.guess(case))
    }

    pub fn explains(&mut self, trial: &Trial, is_probe: bool) -> bool {
        let guess = self.guess(&trial.input);
        let Some(fit) = fit(&guess, trial) else { return false };
        self.foresaw_a_time_out |= guess.may_hang() && trial.is_exhausted();
        match (guess, fit) {
            (Guess::Hangs, _) => {
                let len = trial.input.text.len();
                self.shortest_hang = Some(self.shortest_hang.map_or(len, |least| least.min(len)));
            }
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

    pub fn is_supported(&self) -> bool {
        let enough = self.enough_failures;
        let is_garbled = self.garbled >= GARBLED_PROBES / 2 && self.surplus >= 0;
        self.exact >= enough
            || self.right >= ENOUGH_RIGHT
                && (self.exact + self.vague >= enough || self.shortest_hang.is_some() || is_garbled)
    }

    /// The suspect with the highest standing is tested next.
    pub fn standing(&self) -> impl Ord + use<> {
        (self.is_probed, self.exact, self.foresaw_a_time_out, self.sign)
    }

    /// A model that predicts the exact output has no rival in one that does not.
    pub fn rivals(&self, leader: &Self) -> bool {
        self.named.id != leader.named.id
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
    match guess {
        Guess::Right => is_right.then_some(Fit::Right),
        Guess::Prints(text) => printed(is_same_when_joined(output, text)),
        Guess::PrintsMoreAfter(text) => {
            let count = lines(text).count();
            printed(lines(output).take(count).eq(lines(text)) && lines(output).count() > count)
        }
        Guess::PrintsSuch(test) => printed(!is_right && test.0(output)),
        Guess::Crashes => failed(trial.verdict == Verdict::RuntimeError),
        Guess::OverflowsStack => failed(overflowed_stack(&trial.run)),
        Guess::Hangs => failed(trial.is_exhausted()),
        Guess::ExhaustsMemory => failed(trial.verdict == Verdict::MemoryLimit),
        Guess::Fails => failed(!is_right),
        Guess::GivesUp(answers) => failed(
            !is_right && !output.trim().parse().is_ok_and(|number| answers.contains(&number)),
        ),
        Guess::Garbled { .. } => Some(if is_right { Fit::Silent } else { Fit::Vague }),
        Guess::Unknown => Some(Fit::Silent),
        Guess::OneOf(guesses) => guesses.iter().filter_map(|guess| fit(guess, trial)).max(),
    }
}
