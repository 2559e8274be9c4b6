//! Makes a failing input simpler, one edit at a time, for as long as it stays valid and fails in
//! the same way.

use super::report::Verdict;
use super::search::Found;
use super::task::Source;
use super::trials::{Allowance, Evidence, Next, Purpose, Trial, Trials};
use crate::Size;
use gridreach_text::Result;
use std::cell::RefCell;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;
use std::time::Duration;

/// The run time that shrinking may take. More gives a slow solution a smaller input, after a longer
/// wait.
const ALLOWANCE: Duration = Duration::from_secs(16);

/// Nobody traces a longer input by hand.
pub(super) const READABLE_BYTES: usize = 2500;

/// An edit of an unreadable input is run only if it saves one part in this many. Smaller gains
/// would use up the allowance and leave it just as unreadable.
const MIN_GAIN: usize = 200;

/// A tiny input shrinks further than a large one, so shrinking first looks for a tiny failure, for
/// at most this many inputs and this much of its allowance. What is spent here is lost to the
/// edits.
const TINY_TRIES: usize = 600;
const TINY_ALLOWANCE: Duration = Duration::from_secs(3);

/// While an endless loop is shrunk, a run counts as endless after this many times the quickest
/// run's time, and no sooner than [`MIN_PATIENCE`]. Less patience allows more edits, but may end on
/// an input that is only slow and then has to be discarded.
const PATIENCE: u32 = 5;
const MIN_PATIENCE: Duration = Duration::from_millis(250);

/// The run time for shrinking an endless loop. It is short, since every good edit waits in full.
const ENDLESS_ALLOWANCE: Duration = Duration::from_secs(4);

/// The simplest failure that can be found. `None` for a time-out that does not happen again, as
/// when only the first start of a program is slow.
pub(super) async fn shrink(trials: &Trials<'_>, found: &Found) -> Result<Option<Rc<Trial>>> {
    let first = &found.trial;
    let mut shrinker = Shrinker {
        trials,
        best: Rc::clone(first),
        allowance: trials.within(Duration::MAX, TINY_ALLOWANCE),
        tried: RefCell::default(),
        evidence: Evidence::default(),
    };
    if !first.is_exhausted() {
        if found.size != Some(Size::Tiny) && trials.task.can_draw() {
            shrinker.look_among_tiny().await?;
        }
        shrinker.allowance.left += ALLOWANCE - TINY_ALLOWANCE;
        shrinker.apply_edits().await?;
        trials.evidence.borrow_mut().append(&mut shrinker.evidence.trials);
        return Ok(Some(shrinker.best));
    }
    // Of a large input, the size is what is wrong.
    if found.is_small() {
        let patience = trials.start_up().map_or(2 * MIN_PATIENCE, |time| PATIENCE * time);
        shrinker.allowance = trials.within(patience.max(MIN_PATIENCE), ENDLESS_ALLOWANCE);
        shrinker.apply_edits().await?;
    }
    // What is reported has failed under the real limits, and a time-out was not the only one.
    if !Rc::ptr_eq(&shrinker.best, first)
        && let Some(again) = repeat(trials, &shrinker.best).await?
        && again.verdict == first.verdict
    {
        return Ok(Some(again));
    }
    match first.verdict {
        Verdict::TimeLimit => repeat(trials, first).await,
        _ => Ok(Some(Rc::clone(first))),
    }
}

/// Another run on the same input under the real limits, if it fails.
async fn repeat(trials: &Trials<'_>, trial: &Trial) -> Result<Option<Rc<Trial>>> {
    let again = vec![Source::Ready(trial.input.clone())];
    let mut fails = |trial: &Rc<Trial>| trial.verdict != Verdict::Accepted;
    trials.first_of(&mut trials.in_full(), again, &mut fails).await
}

struct Shrinker<'a> {
    trials: &'a Trials<'a>,
    best: Rc<Trial>,
    allowance: Allowance,
    /// Hashes of the inputs that have been run.
    tried: RefCell<HashSet<u64>>,
    evidence: Evidence,
}

impl Shrinker<'_> {
    async fn look_among_tiny(&mut self) -> Result<()> {
        let (trials, mut start) = (self.trials, 0);
        loop {
            let longest = self.best.input.text.len().saturating_sub(1);
            let tiny = |index| {
                let seed = trials.seed(Purpose::Shrinking, start + index);
                Some(Source::Drawn { seed, size: Size::Tiny, longest })
            };
            match self.take_first(TINY_TRIES - start, &tiny).await? {
                // An external generator cannot be asked for a tiny input, so its shortest is sought.
                Some(index) if trials.task.built_in().is_none() => start += index + 1,
                _ => return Ok(()),
            }
        }
    }

    async fn apply_edits(&mut self) -> Result<()> {
        // Edits near the last good one are the likeliest to be good, and the earlier have just failed.
        let mut start = 0;
        let example = self.trials.task.built_in().and_then(|problem| problem.example());
        let readable = READABLE_BYTES.max(2 * example.unwrap_or_default().len());
        loop {
            let best = Rc::clone(&self.best);
            self.tried.get_mut().insert(hash(&best.input.text));
            let edits = self.trials.task.simpler(&best.input);
            let place = |index: usize| (start + index) % edits.len();
            let len = best.input.text.len();
            let is_worth_a_run =
                |text: &String| len <= readable || text.len() + len / MIN_GAIN < len;
            let candidate =
                |index| Some(edits[place(index)]()).filter(is_worth_a_run).map(Source::Candidate);
            match self.take_first(edits.len(), &candidate).await? {
                // After a great step, the bold edits get another turn.
                Some(_) if 3 * self.best.input.text.len() < 2 * len => start = 0,
                Some(index) => start = place(index).saturating_sub(1),
                None => return Ok(()),
            }
        }
    }

    /// Keeps the first of `count` candidates that fails as the best does, and returns its index.
    async fn take_first(
        &mut self,
        count: usize,
        candidate: &dyn Fn(usize) -> Option<Source<'static>>,
    ) -> Result<Option<usize>> {
        let Self { trials, best, allowance, tried, evidence } = self;
        let spent = ALLOWANCE.saturating_sub(allowance.left);
        let (done, total) = (spent.as_millis() as usize, ALLOWANCE.as_millis() as usize);
        trials.control.step("shrinking", done, total)?;
        let mut next = |index| {
            Ok(match (index < count).then(|| candidate(index)) {
                None => Next::End,
                Some(Some(Source::Candidate(text))) if tried.borrow().contains(&hash(&text)) => {
                    Next::Skip
                }
                Some(source) => source.map_or(Next::Skip, Next::Try),
            })
        };
        let mut is_alike = |_, trial: &Rc<Trial>| {
            if !tried.borrow_mut().insert(hash(&trial.input.text)) {
                return false;
            }
            evidence.offer(trial);
            if best.is_exhausted() { trial.is_exhausted() } else { trial.verdict == best.verdict }
        };
        let Some((index, trial)) = trials.until(allowance, &mut next, &mut is_alike).await? else {
            return Ok(None);
        };
        *best = trial;
        Ok(Some(index))
    }
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}
