//! Each run leads a process group of its own, which is killed as a whole.

#[cfg(target_os = "linux")]
use super::linux as flavour;
#[cfg(not(target_os = "linux"))]
use super::other_unix as flavour;
use super::usage::Usage;
use gridreach_judge::{Crash, Limits};
use rustix::process::{Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use std::ffi::OsString;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// The leaders of the groups that are running.
static LEADERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn leaders() -> MutexGuard<'static, Vec<Pid>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The command for a program and its arguments, with a stack of this size.
pub fn command(words: &[OsString], stack_bytes: u64) -> Command {
    // Children inherit these. Setting them in each child would rule out the quick `posix_spawn`.
    static HAS_USUAL_STACK: OnceLock<bool> = OnceLock::new();
    let has_usual_stack = *HAS_USUAL_STACK.get_or_init(|| {
        flavour::adopt_orphans();
        set_limit(Resource::Core, 0);
        set_limit(Resource::Stack, Limits::STACK_BYTES)
    });
    let mut command = Command::new(&words[0]);
    // macOS refuses to change the limit of a process that was linked with a stack of its own size,
    // as Python is. A shell in between is free of that.
    if !has_usual_stack || stack_bytes != Limits::STACK_BYTES {
        let kilobytes = allowed(Resource::Stack, stack_bytes) >> 10;
        command = Command::new("/bin/sh");
        command
            .arg("-c")
            .arg(format!("ulimit -S -s {kilobytes}; exec \"$0\" \"$@\""))
            .arg(&words[0]);
    }
    command.args(&words[1..]);
    command
}

fn allowed(resource: Resource, wanted: u64) -> u64 {
    rustix::process::getrlimit(resource).maximum.map_or(wanted, |maximum| maximum.min(wanted))
}

/// Whether the system has agreed.
fn set_limit(resource: Resource, wanted: u64) -> bool {
    let current = Some(allowed(resource, wanted));
    rustix::process::setrlimit(resource, Rlimit { current, ..rustix::process::getrlimit(resource) })
        .is_ok()
}

pub struct Process {
    leader: Pid,
    exit: flavour::Exit,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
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

/// `None` for a process that something else has killed.
pub fn crash(status: ExitStatus) -> Option<Crash> {
    Some(match (status.code(), status.signal().and_then(Signal::from_named_raw)) {
        (Some(code), _) => Crash::Exit(code),
        (_, Some(Signal::SEGV)) => Crash::BadAccess("SIGSEGV"),
        (_, Some(Signal::BUS)) => Crash::BadAccess("SIGBUS"),
        (_, Some(Signal::ABORT)) => Crash::Abort("SIGABRT"),
        (_, Some(Signal::FPE)) => Crash::Division("SIGFPE"),
        (_, Some(Signal::KILL)) => return None,
        _ => Crash::Other(status.to_string()),
    })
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
