//! Makes a failing input simpler, one of the problem's own edits at a time, for as long as it stays
//! valid and fails in the same way.

use super::Verdict;
use super::search::Found;
use super::trials::{Evidence, Next, Purpose, Trial, Trials};
use crate::Size;
use gridreach_text::Result;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// The run time that is spent on shrinking. It is counted in run time, and not by the clock, so
/// that a busy machine gets the same result.
const ALLOWANCE: Duration = Duration::from_secs(16);

/// What a run is charged for making and judging a megabyte of input.
const TIME_PER_MEGABYTE: Duration = Duration::from_millis(60);

/// Nobody traces a longer input by hand, so an edit of one must save a part in [`MIN_GAIN`] of it.
const READABLE_BYTES: usize = 2500;
const MIN_GAIN: usize = 200;

/// A tiny input shrinks further than a large one, so a share of the allowance goes to looking for one.
const TINY_TRIES: usize = 600;
const TINY_ALLOWANCE: Duration = Duration::from_secs(3);

/// While an endless loop is shrunk, a run counts as endless after this many times a quick run's time.
const PATIENCE: u32 = 5;
const MIN_PATIENCE: Duration = Duration::from_millis(250);
const ENDLESS_ALLOWANCE: Duration = Duration::from_secs(4);

pub(super) fn shrink(trials: &mut Trials, found: &Found) -> Result<Arc<Trial>> {
    let first = &found.trial;
    let mut shrinker = Shrinker {
        best: Arc::clone(first),
        time_limit: trials.limits.time,
        left: ALLOWANCE,
        tried: Mutex::default(),
        hasher: RandomState::new(),
        evidence: Evidence::default(),
    };
    if !first.is_exhausted() {
        if found.size != Some(Size::Tiny) {
            shrinker.look_among_tiny(trials)?;
        }
        shrinker.apply_edits(trials)?;
        trials.evidence.trials.append(&mut shrinker.evidence.trials);
        return Ok(shrinker.best);
    }
    // The size is what is wrong.
    if found.size == Some(Size::Max) {
        return Ok(shrinker.best);
    }
    let quickest = trials.evidence.trials.iter().map(|trial| trial.run.time).min();
    let patience = quickest.map_or(2 * MIN_PATIENCE, |time| (PATIENCE * time).max(MIN_PATIENCE));
    (shrinker.time_limit, shrinker.left) = (patience.min(trials.limits.time), ENDLESS_ALLOWANCE);
    shrinker.apply_edits(trials)?;
    if Arc::ptr_eq(&shrinker.best, first) {
        return Ok(shrinker.best);
    }
    // What is reported has failed under the real limit.
    let again =
        |index| Ok(if index == 0 { Next::Try(shrinker.best.sample.clone()) } else { Next::End });
    let confirmed =
        trials.until(trials.limits.time, again, |trial| trial.verdict == first.verdict)?;
    Ok(confirmed.map_or_else(|| Arc::clone(first), |(_, trial)| trial))
}

struct Shrinker {
    best: Arc<Trial>,
    time_limit: Duration,
    left: Duration,
    /// Hashes of the inputs that have been run.
    tried: Mutex<HashSet<u64>>,
    hasher: RandomState,
    evidence: Evidence,
}

impl Shrinker {
    fn look_among_tiny(&mut self, trials: &mut Trials) -> Result<()> {
        let (stream, longest) = (trials.stream(Purpose::Shrinking), self.best.sample.text.len());
        let tiny = |index| {
            Some(stream.get(index, Size::Tiny).ok()?.text.to_string())
                .filter(|text| text.len() <= longest)
        };
        let rest = std::mem::replace(&mut self.left, TINY_ALLOWANCE) - TINY_ALLOWANCE;
        self.take_first(trials, TINY_TRIES, tiny)?;
        self.left += rest;
        Ok(())
    }

    fn apply_edits(&mut self, trials: &mut Trials) -> Result<()> {
        // Edits near the last good one are the likeliest to be good, and the earlier have just failed.
        let mut start = 0;
        let readable = READABLE_BYTES.max(2 * trials.problem.example().unwrap_or_default().len());
        loop {
            let best = Arc::clone(&self.best);
            self.tried
                .get_mut()
                .unwrap_or_else(PoisonError::into_inner)
                .insert(self.hasher.hash_one(&*best.sample.text));
            let edits = best.sample.case.simpler();
            let place = |index: usize| (start + index) % edits.len();
            let len = best.sample.text.len();
            let is_worth_a_run =
                |text: &String| len <= readable || text.len() + len / MIN_GAIN < len;
            let candidate = |index| Some(edits[place(index)]()).filter(is_worth_a_run);
            match self.take_first(trials, edits.len(), candidate)? {
                // After a great step, the bold edits get another turn.
                Some(_) if 3 * self.best.sample.text.len() < 2 * len => start = 0,
                Some(index) => start = place(index).saturating_sub(1),
                None => return Ok(()),
            }
        }
    }

    /// Keeps the first of `count` candidates that fails as the best does, and returns its index.
    fn take_first(
        &mut self,
        trials: &mut Trials,
        count: usize,
        candidate: impl Fn(usize) -> Option<String> + Sync,
    ) -> Result<Option<usize>> {
        let (best, left, evidence) = (&mut self.best, &mut self.left, &mut self.evidence);
        if left.is_zero() {
            return Ok(None);
        }
        trials.control.step(
            "shrinking",
            (ALLOWANCE - *left).as_millis() as usize,
            ALLOWANCE.as_millis() as usize,
        )?;
        let (problem, hasher, tried) = (trials.problem, &self.hasher, &self.tried);
        let tried = || tried.lock().unwrap_or_else(PoisonError::into_inner);
        let next = |index| {
            if index >= count {
                return Ok(Next::End);
            }
            let is_new = |text: &String| !tried().contains(&hasher.hash_one(text.as_str()));
            let valid =
                candidate(index).filter(is_new).and_then(|text| problem.sample_from(&text).ok());
            Ok(valid.map_or(Next::Skip, Next::Try))
        };
        let is_alike = |trial: &Trial| match best.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit => trial.is_exhausted(),
            verdict => trial.verdict == verdict,
        };
        let last = trials.until(self.time_limit, next, |trial| {
            if !tried().insert(hasher.hash_one(&*trial.sample.text)) {
                return false;
            }
            let making = TIME_PER_MEGABYTE.mul_f64(trial.sample.text.len() as f64 / 1e6);
            *left = left.saturating_sub(trial.run.time + making);
            evidence.offer(trial);
            left.is_zero() || is_alike(trial)
        })?;
        let Some((index, trial)) = last.filter(|(_, trial)| is_alike(trial)) else {
            return Ok(None);
        };
        *best = trial;
        Ok(Some(index))
    }
}
