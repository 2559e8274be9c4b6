//! Many queries of one map: how hard they will be, and sharing them among threads.

use crate::support::{memory, parallel};
use crate::{Control, Error, Result};

/// The most queries of a batch that are tried first, and the queries that each must stand for.
const MAX_SAMPLES: usize = 6;
const QUERIES_PER_SAMPLE: usize = 12;

/// The answer to each query. Neighbouring queries tend to be equally hard, so threads take only
/// `per_task` at a time.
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

/// The work that all queries will take, judged from a few, and the start of the hardest of those.
/// `sample` gives the work and the start of one query, unless it needs no search.
pub(super) fn forecast<Q, P>(
    queries: &[Q],
    mut sample: impl FnMut(&Q) -> Result<Option<(usize, P)>>,
) -> Result<Option<(usize, P)>> {
    let pitch = queries.len().div_ceil(MAX_SAMPLES).max(QUERIES_PER_SAMPLE);
    let mut samples = Vec::new();
    for query in queries.iter().skip(pitch / 2).step_by(pitch) {
        samples.extend(sample(query)?);
    }
    let total = samples.iter().map(|sample| sample.0).sum::<usize>().saturating_mul(pitch);
    Ok(samples.into_iter().max_by_key(|sample| sample.0).map(|(_, start)| (total, start)))
}

/// 0 if all queries have the same start, and 1 if they have the same goal.
pub(super) fn shared_end<P: PartialEq>(
    queries: impl Iterator<Item = [P; 2]> + Clone,
) -> Option<usize> {
    let first = queries.clone().next()?;
    (0..2).find(|&end| queries.clone().all(|ends| ends[end] == first[end]))
}
