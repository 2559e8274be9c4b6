//! Work shared among scoped threads. There is no pool, so nothing is left behind to break after `fork`.

use crate::{Control, Error};
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

/// More threads than this only cost stacks, whatever the caller asks for.
const MAX_THREADS: usize = 256;

/// How often the calling thread asks about cancellation while it waits for the workers.
const WAIT_POLL: Duration = Duration::from_millis(20);

/// Cuts `0..len` into even ranges of at least `min_len` items, one for each thread that is worth
/// starting.
pub fn split(control: &Control, len: usize, min_len: usize) -> Vec<Range<usize>> {
    let min_len = if control.split_small_work { 1 } else { min_len.max(1) };
    even_ranges(len, (len / min_len).clamp(1, control.threads().min(MAX_THREADS)))
}

/// Cuts `0..len` into this many `parts`, whose lengths differ by one at most.
pub fn even_ranges(len: usize, parts: usize) -> Vec<Range<usize>> {
    let edge = |part: usize| len / parts * part + (len % parts).min(part);
    (0..parts).map(|part| edge(part)..edge(part + 1)).collect()
}

/// Runs `work` on every task, each taken by the next free thread, and returns the results in order.
/// On failure it returns the error of the earliest task that failed.
pub fn map<T: Send, R: Send, E: Send + From<Error>>(
    control: &Control,
    tasks: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    let tasks: Vec<T> = tasks.into_iter().collect();
    let threads = control.threads().min(tasks.len()).min(MAX_THREADS);
    let checked = |task| control.check().map_err(E::from).and_then(|()| work(task));
    if threads <= 1 {
        return tasks.into_iter().map(checked).collect();
    }

    let mut results: Vec<_> = tasks.iter().map(|_| None).collect();
    let queue = Mutex::new(tasks.into_iter().zip(&mut results));
    let failed = AtomicBool::new(false);
    run_on_threads(control, threads, &|| {
        while !failed.load(Ordering::Relaxed) {
            let Some((task, slot)) = queue.lock().ok().and_then(|mut queue| queue.next()) else {
                break;
            };
            if slot.insert(checked(task)).is_err() {
                failed.store(true, Ordering::Relaxed);
            }
        }
    });
    results.into_iter().flatten().collect()
}

fn run_on_threads(control: &Control, threads: usize, drain: &(dyn Fn() + Sync)) {
    std::thread::scope(|scope| {
        let (alive, all_done) = channel::<()>();
        for _ in 1..threads {
            let alive = alive.clone();
            // A thread that cannot start leaves its share to the others.
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                drain();
                drop(alive);
            });
        }
        drop(alive);
        drain();
        // Python sees Ctrl-C only on the calling thread, so that one keeps asking.
        while all_done.recv_timeout(WAIT_POLL) == Err(RecvTimeoutError::Timeout) {
            let _ = control.check();
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_the_order_of_the_tasks() {
        let squares = map(&Control::new().with_threads(3), 0..100, |n| Ok::<_, Error>(n * n));
        assert_eq!(squares, Ok((0..100).map(|n| n * n).collect()));
    }

    #[test]
    fn the_earliest_error_wins() {
        let fail_from_ten = |n| if n < 10 { Ok(n) } else { Err(Error::Invalid(format!("{n}"))) };
        let result = map(&Control::new().with_threads(3), 0..100, fail_from_ten);
        assert_eq!(result, Err(Error::Invalid("10".into())));
    }

    #[test]
    fn small_work_is_not_split() {
        let control = Control::new().with_threads(4);
        assert_eq!(split(&control, 10, 5), [0..5, 5..10]);
        assert_eq!(split(&control, 10, 1), [0..3, 3..6, 6..8, 8..10]);
        assert_eq!(split(&control, 0, 5).len(), 1);
    }
}
