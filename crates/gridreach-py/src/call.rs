//! Makes an engine call behave as Python expects: it releases the interpreter lock, responds to
//! Ctrl-C, and turns errors into fitting exceptions.

use gridreach::{Connectivity, Control, Neighbours, Spacing};
use gridreach_text::{Audience, Error, Kind};
use pyo3::exceptions::{PyMemoryError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread::{self, ThreadId};
use std::time::Instant;

/// How often to check for signals. A shorter interval answers Ctrl-C sooner, but each check takes
/// the interpreter lock, which can mean a wait of 5 ms if another thread is busy.
const MILLIS_BETWEEN_CHECKS: u64 = 100;

/// Runs Python's signal handlers now and then, and keeps what they raise.
struct Signals {
    caller: ThreadId,
    started: Instant,
    next_check: AtomicU64,
    raised: OnceLock<PyErr>,
}

impl Signals {
    fn have_raised(&self) -> bool {
        let now = self.started.elapsed().as_millis() as u64;
        if now >= self.next_check.load(Ordering::Relaxed) && thread::current().id() == self.caller {
            self.next_check.store(now + MILLIS_BETWEEN_CHECKS, Ordering::Relaxed);
            if let Some(Err(raised)) = Python::try_attach(|py| py.check_signals()) {
                let _ = self.raised.set(raised);
            }
        }
        self.raised.get().is_some()
    }
}

/// Runs `work` on at most `threads` threads; 0 means all cores.
pub fn call<T: Send>(
    py: Python,
    threads: usize,
    work: impl FnOnce(&Control) -> gridreach::Result<T> + Send,
) -> PyResult<T> {
    let signals = Arc::new(Signals {
        caller: thread::current().id(),
        started: Instant::now(),
        next_check: MILLIS_BETWEEN_CHECKS.into(),
        raised: OnceLock::new(),
    });
    let watched = Arc::clone(&signals);
    let control = Control::new().with_threads(threads).with_cancel(move || watched.have_raised());
    let result = py.detach(|| work(&control));
    match signals.raised.get() {
        Some(raised) => Err(raised.clone_ref(py)),
        None => result.map_err(exception),
    }
}

/// The exception that fits an error's kind. Its hint names options as keyword arguments.
pub fn exception(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    let message = match &error.help {
        Some(help) => format!("{error}; {}", help.words(Audience::Python)),
        None => error.to_string(),
    };
    match error.kind {
        Kind::Memory => PyMemoryError::new_err(message),
        Kind::System(kind) => std::io::Error::new(kind, message).into(),
        _ => PyValueError::new_err(message),
    }
}

/// Reads the argument `connectivity` of a call that takes only grids. `None` is 4.
pub fn connectivity(argument: &Bound<PyAny>) -> PyResult<Connectivity> {
    let count = argument.extract::<Option<usize>>().ok();
    count.and_then(|count| Connectivity::from_neighbours(count.unwrap_or(4))).ok_or_else(|| {
        PyValueError::new_err(format!(
            "connectivity must be 4 (sides) or 8 (sides and corners), not {argument:?}"
        ))
    })
}

/// Reads the argument `connectivity` of a call that takes volumes too. `None` is the neighbours
/// that share a side. The engine checks that the choice fits the dimension.
pub fn neighbours(argument: &Bound<PyAny>) -> PyResult<Neighbours> {
    if argument.is_none() {
        return Ok(Neighbours::Sides);
    }
    argument.extract().ok().and_then(Neighbours::from_count).ok_or_else(|| {
        PyValueError::new_err(format!(
            "connectivity must be 4 (sides) or 8 (sides and corners) in a grid, and 6, 18 or 26 in \
             a volume, not {argument:?}"
        ))
    })
}

/// Reads the argument `spacing`: `None`, one size for all axes, or a size for each.
pub fn spacing(argument: &Bound<PyAny>) -> PyResult<Option<Spacing>> {
    if argument.is_none() {
        return Ok(None);
    }
    let sizes =
        argument.extract::<Vec<f64>>().or_else(|_| argument.extract().map(|size| vec![size]));
    let sizes = sizes.map_err(|_| {
        PyTypeError::new_err(format!(
            "spacing must be a number, or a number for each axis, not {argument:?}"
        ))
    })?;
    Spacing::new(&sizes).map(Some).map_err(exception)
}
