//! The judge's runner: a queue of jobs, and a thread with a seat for each that may run at a time.

use crate::build::Executable;
use crate::confine::Confinement;
use crate::process::Seat;
use futures_channel::oneshot;
use gridreach_judge::{Job, PendingRun, Program, Run, Runner};
use gridreach_text::{Error, Result};
use std::path::Path;
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

/// The most runs at a time. More would be quicker on a large machine, but each may take a whole
/// memory limit.
const MAX_SEATS: usize = 16;

type Request = (Job, oneshot::Sender<Result<Run>>);

/// The programs of a check, and the conditions under which they run.
pub(crate) struct Pool<'a> {
    /// Absent when it did not compile, and then it is never asked for.
    pub solution: Option<&'a Executable>,
    pub helpers: &'a [Executable],
    pub folder: &'a Path,
    pub confinement: Option<Confinement>,
    pub control: &'a gridreach::Control,
}

struct Queue {
    requests: mpsc::Sender<Request>,
    width: usize,
    started: Instant,
}

impl Runner for Queue {
    fn width(&self) -> usize {
        self.width
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn run(&self, job: Job) -> PendingRun<'_> {
        let (reply, result) = oneshot::channel();
        // A request that nobody takes is dropped, and the result then says so.
        let _ = self.requests.send((job, reply));
        Box::pin(async { result.await.map_err(|_| Error::new("the runner has stopped"))? })
    }
}

impl Pool<'_> {
    /// Lends a runner to `work`. Every run has ended when this returns.
    pub fn serve<T>(&self, work: impl FnOnce(&dyn Runner) -> Result<T>) -> Result<T> {
        let (requests, waiting) = mpsc::channel();
        let waiting = &Mutex::new(waiting);
        std::thread::scope(|scope| {
            let mut queue = Queue { requests, width: 0, started: Instant::now() };
            for number in 0..self.control.threads().min(MAX_SEATS) {
                let root = self.folder.join(format!("run{number}"));
                let seat = Seat::new(&root)?;
                let attend = move || self.attend(seat, &root, waiting);
                match std::thread::Builder::new().spawn_scoped(scope, attend) {
                    Ok(_) => queue.width += 1,
                    // Without another thread the work is only slower.
                    Err(_) if number > 0 => break,
                    Err(error) => return Err(error.into()),
                }
            }
            work(&queue)
        })
    }

    fn attend(&self, mut seat: Seat, root: &Path, waiting: &Mutex<mpsc::Receiver<Request>>) {
        let entered = self.confinement.map_or(Ok(()), |confinement| confinement.enter(root));
        let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
        for (job, reply) in std::iter::from_fn(next).filter(|(_, reply)| !reply.is_canceled()) {
            let program = match job.program {
                Program::Solution => self.solution,
                Program::Helper(number) => self.helpers.get(number),
            };
            let is_wanted = || !reply.is_canceled() && self.control.check().is_ok();
            let run = match (&entered, program) {
                (Err(refusal), _) => Err(Error::new(refusal)),
                (_, None) => Err(Error::new("this program has not been built")),
                (_, Some(program)) => {
                    program.run(&job, &mut seat, self.confinement.is_some(), is_wanted)
                }
            };
            let _ = reply.send(self.control.check().map_err(Error::from).and(run));
        }
    }
}
