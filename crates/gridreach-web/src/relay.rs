//! A runner that runs nothing itself: the page takes each job, and brings back what happened.

use gridreach_judge::{Crash, End, Job, Limits, PendingRun, Run, Runner};
use serde::Deserialize;
use serde_json::{Value, json};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::task::Poll;
use std::time::Duration;

type Slot = RefCell<Option<Run>>;

#[derive(Default)]
pub struct Relay {
    /// Each job, with the slot for its result. The check drops the slot if it no longer wants the job.
    waiting: RefCell<VecDeque<(Job, Weak<Slot>)>>,
    now: Cell<Duration>,
}

impl Relay {
    /// The oldest job that is still wanted.
    pub fn next_job(&self) -> Option<Value> {
        let mut waiting = self.waiting.borrow_mut();
        waiting.retain(|(_, slot)| slot.strong_count() > 0);
        waiting
            .front()
            .map(|(job, _)| json!({ "input": &*job.input, "limits": limits(job.limits) }))
    }

    /// Takes the run of the job that [`next_job`](Self::next_job) gave, and the page's clock.
    pub fn deliver(&self, ran: Ran, now: f64) {
        self.now.set(Duration::try_from_secs_f64(now).unwrap_or_default());
        if let Some(slot) =
            self.waiting.borrow_mut().pop_front().and_then(|(_, slot)| slot.upgrade())
        {
            slot.replace(Some(ran.into()));
        }
    }
}

impl Runner for Relay {
    fn width(&self) -> usize {
        1
    }

    fn now(&self) -> Duration {
        self.now.get()
    }

    fn run(&self, job: Job) -> PendingRun<'_> {
        let slot = Rc::new(Slot::default());
        self.waiting.borrow_mut().push_back((job, Rc::downgrade(&slot)));
        // No waker is kept, since the check is polled after every delivery.
        Box::pin(std::future::poll_fn(move |_| {
            slot.take().map_or(Poll::Pending, |run| Poll::Ready(Ok(run)))
        }))
    }
}

pub fn limits(limits: Limits) -> Value {
    json!({
        "seconds": limits.time.as_secs_f64(),
        "memory_bytes": limits.memory_bytes,
        "output_bytes": limits.output_bytes,
        "error_bytes": Limits::ERROR_BYTES,
    })
}

/// A run as the sandbox tells it.
#[derive(Deserialize)]
pub struct Ran {
    end: Ending,
    output: String,
    errors: String,
    seconds: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ending {
    Exit(i32),
    Crash(String),
    BadAccess,
    Division,
    Abort,
    TooDeep,
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    TooManyErrors,
}

impl From<Ran> for Run {
    fn from(Ran { end, output, errors, seconds }: Ran) -> Self {
        let end = match end {
            Ending::Exit(0) => End::Finished,
            Ending::Exit(status) => End::Crashed(Crash::Exit(status)),
            Ending::Crash(words) => End::Crashed(Crash::Other(words)),
            Ending::BadAccess => End::Crashed(Crash::BadAccess("trap")),
            Ending::Division => End::Crashed(Crash::Division("trap")),
            Ending::Abort => End::Crashed(Crash::Abort("trap")),
            Ending::TooDeep => End::Crashed(Crash::StackOverflow),
            Ending::OutOfTime => End::OutOfTime,
            Ending::OutOfMemory => End::OutOfMemory,
            Ending::TooMuchOutput => End::TooMuchOutput,
            Ending::TooManyErrors => End::TooManyErrors,
        };
        Self { end, output, errors, time: Duration::try_from_secs_f64(seconds).unwrap_or_default() }
    }
}
