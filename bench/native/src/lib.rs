//! What the peers share: their arguments, their clock and their report.

use std::fmt::Debug;
use std::time::{Duration, Instant};

/// A peer is run again, warm, until it has had this long.
const WARM_TIME: Duration = Duration::from_millis(100);

/// Command-line argument `index`, from 1.
pub fn argument<T: std::str::FromStr<Err: Debug>>(index: usize) -> T {
    std::env::args().nth(index).expect("too few arguments").parse().unwrap()
}

/// The bare numbers in the file that argument `index` names.
pub fn raw_file<T: bytemuck::Pod>(index: usize) -> Vec<T> {
    bytemuck::pod_collect_to_vec(&std::fs::read(argument::<String>(index)).unwrap())
}

/// Prints the best time of `run`, its `answer` (whose debug form must be JSON), and how far the
/// resident memory rose in the first run.
pub fn report<R, A: Debug>(mut run: impl FnMut() -> R, answer: impl FnOnce(R) -> A) {
    std::fs::write("/proc/self/clear_refs", "5").unwrap();
    let (before, started) = (status_bytes("VmRSS"), Instant::now());
    let result = run();
    let (mut best, peak) = (started.elapsed(), status_bytes("VmHWM").saturating_sub(before));
    let answer = answer(result);
    let warm = Instant::now();
    while best + warm.elapsed() < WARM_TIME {
        let started = Instant::now();
        let _result = std::hint::black_box(run());
        best = best.min(started.elapsed());
    }
    println!(
        r#"{{"seconds": {}, "peak_bytes": {peak}, "answer": {answer:?}}}"#,
        best.as_secs_f64()
    );
}

/// `len` copies of `value` on huge pages, which gridreach and NumPy ask for too.
pub fn huge_vec<T: Clone>(len: usize, value: T) -> Vec<T> {
    let mut items = Vec::<T>::with_capacity(len);
    let start = items.as_mut_ptr().cast::<libc::c_void>();
    let lead = start.addr() % 4096;
    // SAFETY: this advice changes neither the contents nor the validity of any memory.
    unsafe {
        libc::madvise(
            start.wrapping_byte_sub(lead),
            len * size_of::<T>() + lead,
            libc::MADV_HUGEPAGE,
        )
    };
    items.resize(len, value);
    items
}

fn status_bytes(key: &str) -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with(key)).unwrap();
    1024 * line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()
}
