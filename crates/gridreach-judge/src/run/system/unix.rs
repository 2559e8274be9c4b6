//! Each run leads a process group of its own, which is killed as a whole.

use super::Usage;
#[cfg(target_os = "linux")]
use super::linux as flavour;
#[cfg(not(target_os = "linux"))]
use super::other_unix as flavour;
use rustix::process::{Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

/// Judges allow deep recursion. This is below every memory limit, so that endless recursion is a crash.
const STACK_BYTES: u64 = 64 << 20;

/// The leaders of the groups that are running.
static LEADERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn leaders() -> MutexGuard<'static, Vec<Pid>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Process {
    leader: Pid,
    exit: flavour::Exit,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // Children inherit these. Setting them in each child would rule out the quick `posix_spawn`.
        static PREPARE: Once = Once::new();
        PREPARE.call_once(|| {
            for (resource, wanted) in [(Resource::Stack, STACK_BYTES), (Resource::Core, 0)] {
                let maximum = rustix::process::getrlimit(resource).maximum;
                let current = Some(wanted.min(maximum.unwrap_or(wanted)));
                let _ = rustix::process::setrlimit(resource, Rlimit { current, maximum });
            }
            flavour::adopt_orphans();
        });
        let mut leaders = leaders();
        let leader = Pid::from_child(&command.process_group(0).spawn()?);
        leaders.push(leader);
        Ok(Self { leader, exit: flavour::Exit::of(leader) })
    }

    /// Has the system itself end the process at these figures, where it can.
    pub fn cap(&self, cpu_seconds: u64, file_bytes: u64) {
        flavour::cap(self.leader, cpu_seconds, file_bytes);
    }

    pub fn ends_within(&self, time: Duration) -> bool {
        if let Some(has_ended) = self.exit.comes_within(time) {
            return has_ended;
        }
        // Without reaping, so that the number of the group cannot pass to a stranger.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let started = Instant::now();
        while let Ok(None) = rustix::process::waitid(WaitId::Pid(self.leader), options) {
            if started.elapsed() >= time {
                return false;
            }
            std::thread::sleep(time / 40 + started.elapsed() / 4);
        }
        true
    }

    pub fn usage(&self) -> Usage {
        flavour::usage(self.leader)
    }

    /// Ends the process if it still runs, and all that it has left behind.
    pub fn finish(self) -> io::Result<(ExitStatus, Usage)> {
        kill(self.leader);
        let ended = reap(self.leader);
        let mut leaders = leaders();
        leaders.retain(|&leader| leader != self.leader);
        flavour::end_orphans(&leaders);
        ended
    }
}

pub fn end_all() {
    let leaders = leaders();
    leaders.iter().for_each(|&leader| kill(leader));
    for &leader in leaders.iter() {
        // Its children become orphans only once it is dead.
        let _ = rustix::process::waitid(
            WaitId::Pid(leader),
            WaitIdOptions::EXITED | WaitIdOptions::NOWAIT,
        );
    }
    flavour::end_orphans(&[]);
    std::mem::forget(leaders);
}

pub fn describe(status: ExitStatus) -> String {
    match (status.code(), status.signal().and_then(Signal::from_named_raw)) {
        (Some(code), _) => format!("exit status {code}"),
        (_, Some(Signal::SEGV)) => "SIGSEGV, segmentation fault".into(),
        (_, Some(Signal::ABORT)) => "SIGABRT, aborted".into(),
        (_, Some(Signal::FPE)) => "SIGFPE, division by zero".into(),
        _ => status.to_string(),
    }
}

fn kill(leader: Pid) {
    let _ = rustix::process::kill_process_group(leader, Signal::KILL);
    // It may have left its group.
    let _ = rustix::process::kill_process(leader, Signal::KILL);
}

fn reap(child: Pid) -> io::Result<(ExitStatus, Usage)> {
    // SAFETY: `rusage` holds only integers, for which zero is a value.
    let (mut status, mut used, mut own) = unsafe { (0, std::mem::zeroed(), std::mem::zeroed()) };
    // SAFETY: both pointers are to live values of the right types.
    while unsafe { libc::wait4(child.as_raw_pid(), &raw mut status, 0, &raw mut used) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    // SAFETY: the pointer is to a live `rusage`.
    unsafe { libc::getrusage(libc::RUSAGE_SELF, &raw mut own) };
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    // A child's peak starts at its parent's, so only a higher one is its own.
    let peak = if used.ru_maxrss > own.ru_maxrss { used.ru_maxrss as u64 } else { 0 };
    let usage = Usage {
        cpu: duration(used.ru_utime) + duration(used.ru_stime),
        memory_bytes: if cfg!(target_vendor = "apple") { peak } else { peak << 10 },
        is_asleep: false,
    };
    Ok((ExitStatus::from_raw(status), usage))
}
