//! Names a mistake from its behaviour. Every model of every mistake starts as a suspect, and one
//! run that it does not explain clears it. The likeliest suspect is then tested on inputs where it
//! predicts a failure, on inputs where it predicts none, and on inputs where it differs from its
//! rivals. It is named only if it survives with enough failures explained, and without a rival.
//! The source is read only to rule a mistake out, or to choose between two that no input separates.

mod probes;
mod suspect;

use super::report::{NamedMistake, Verdict};
use super::task::Source;
use super::trials::{Trial, Trials};
use gridreach_text::Result;
use probes::Pool;
use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;
use suspect::Suspect;

/// The most batches of probes. More would reach less likely suspects, at up to a hundred runs each.
const MAX_ROUNDS: usize = 12;

/// Naming is given up after this many probes have timed out. Each one more can clear another
/// suspect, and keeps the user waiting for a whole time limit.
const MAX_TIMEOUTS: usize = 3;

pub(super) async fn name(
    trials: &Trials<'_>,
    source: &str,
    failures: [&Rc<Trial>; 2],
) -> Result<Option<NamedMistake>> {
    let Some(problem) = trials.task.built_in() else { return Ok(None) };
    let mistakes = problem.rules.mistakes();
    let suspects = mistakes
        .iter()
        .enumerate()
        .flat_map(|(index, mistake)| Suspect::all(index, mistake, source));
    let mut inquiry = Inquiry { suspects: suspects.collect(), seen: HashSet::new() };
    let mut evidence = trials.evidence.borrow().clone();
    evidence.splice(0..0, failures.map(Rc::clone));
    // Small inputs clear most suspects at little cost.
    evidence.sort_by_key(|trial| trial.input.text.len());
    evidence.iter().for_each(|trial| inquiry.learn(trial, false));

    let pool = Pool::new(problem, trials);
    let mut timeouts = 0;
    for round in 0..MAX_ROUNDS {
        trials.control.step("diagnosing", round, MAX_ROUNDS)?;
        inquiry.suspects.retain(|suspect| !suspect.is_probed || suspect.is_supported());
        inquiry.suspects.sort_by_key(|suspect| std::cmp::Reverse(suspect.standing()));
        let [leader, others @ ..] = &mut inquiry.suspects[..] else { break };
        let probes = if !std::mem::replace(&mut leader.is_probed, true) {
            pool.probes_for(leader, &inquiry.seen)
        } else {
            let rivals = || others.iter().filter(|other| other.rivals(leader));
            let mut between =
                rivals().map(|rival| pool.probes_between(leader, rival, &inquiry.seen));
            match between.find(|probes| !probes.is_empty()) {
                Some(probes) => probes,
                None => {
                    return Ok(rivals()
                        .all(|rival| rival.sign < leader.sign)
                        .then_some(leader.named));
                }
            }
        };
        let mut learn = |trial: &Rc<Trial>| {
            inquiry.learn(trial, true);
            if trial.verdict != Verdict::TimeLimit {
                return inquiry.suspects.is_empty();
            }
            timeouts += 1;
            // The probes of a suspect that has just been cleared would only time out again.
            timeouts == MAX_TIMEOUTS || !inquiry.suspects.iter().any(|suspect| suspect.is_probed)
        };
        let probes = probes.into_iter().map(Source::Ready).collect();
        trials.first_of(&mut trials.in_full(), probes, &mut learn).await?;
        if timeouts == MAX_TIMEOUTS {
            break;
        }
    }
    Ok(None)
}

struct Inquiry<'a> {
    suspects: Vec<Suspect<'a>>,
    seen: HashSet<Arc<str>>,
}

impl Inquiry<'_> {
    fn learn(&mut self, trial: &Trial, is_probe: bool) {
        if self.seen.insert(Arc::clone(&trial.input.text)) {
            self.suspects.retain_mut(|suspect| suspect.explains(trial, is_probe));
        }
    }
}
