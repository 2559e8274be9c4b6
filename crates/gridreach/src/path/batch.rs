//! Batches of queries on one map: estimating their work, and sharing them among threads.

use crate::support::{memory, parallel};
use crate::{Control, Error, Result};

/// The most queries that are run as a sample. More give a better estimate, but are solved twice.
const MAX_SAMPLES: usize = 6;
/// At most one query in this many is sampled, which bounds the overhead on a short batch.
const QUERIES_PER_SAMPLE: usize = 12;

/// Answers every query, in parallel. Threads take only `per_task` queries at a time, because hard
/// queries tend to come together.
pub(super) fn answer<Q: Sync, T: Send + Clone>(
    queries: &[Q],
    per_task: usize,
    control: &Control,
    answer: impl Fn(&Q) -> Result<Option<T>> + Sync,
) -> Result<Vec<Option<T>>> {
    let mut answers = memory::filled(queries.len(), None)?;
    let tasks = queries.chunks(per_task).zip(answers.chunks_mut(per_task));
    parallel::map(control, tasks.enumerate(), |(task, (share, answers))| {
        control.step("finding paths", task * per_task, queries.len())?;
        for (query, slot) in share.iter().zip(answers) {
            *slot = answer(query)?;
        }
        Ok::<_, Error>(())
    })?;
    Ok(answers)
}

/// Estimates the work of all queries from a sample. Returns it with the start of the hardest
/// sampled query. `sample` gives the work and the start of one query, or `None` if it needs no
/// search.
pub(super) fn forecast<Q, P>(
    queries: &[Q],
    mut sample: impl FnMut(&Q) -> Result<Option<(usize, P)>>,
) -> Result<Option<(usize, P)>> {
    let interval = queries.len().div_ceil(MAX_SAMPLES).max(QUERIES_PER_SAMPLE);
    let mut samples = Vec::new();
    for query in queries.iter().skip(interval / 2).step_by(interval) {
        samples.extend(sample(query)?);
    }
    let total = samples.iter().map(|sample| sample.0).sum::<usize>().saturating_mul(interval);
    Ok(samples.into_iter().max_by_key(|sample| sample.0).map(|(_, start)| (total, start)))
}

/// 0 if all queries have the same start, and 1 if they have the same goal.
pub(super) fn shared_end<P: PartialEq>(
    queries: impl Iterator<Item = [P; 2]> + Clone,
) -> Option<usize> {
    let first = queries.clone().next()?;
    (0..2).find(|&end| queries.clone().all(|ends| ends[end] == first[end]))
}
