//! What Linux adds: a wait without polling, the use of a whole tree of processes from `/proc`, and
//! the adoption of orphans, so that not even a child that leaves its group outlives the run.

use super::usage::Usage;
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::fd::OwnedFd;
use rustix::process::{Pid, PidfdFlags, Resource, Rlimit, Signal, WaitOptions};
use std::fs;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

/// Children that this process had before its first run, as from a shell's `2> >(tee log)`.
static BYSTANDERS: OnceLock<Vec<Pid>> = OnceLock::new();

/// The end of a process, as something to wait for.
pub struct Exit(Option<OwnedFd>);

impl Exit {
    pub fn of(process: Pid) -> Self {
        Self(rustix::process::pidfd_open(process, PidfdFlags::empty()).ok())
    }

    /// `None` on a kernel that cannot wait in this way.
    pub fn comes_within(&self, time: Duration) -> Option<bool> {
        let mut waits = [PollFd::new(self.0.as_ref()?, PollFlags::IN)];
        Some(rustix::event::poll(&mut waits, Some(&Timespec::try_from(time).ok()?)).ok()? > 0)
    }
}

pub fn cap(process: Pid, cpu_seconds: u64, file_bytes: u64) {
    for (resource, most) in [(Resource::Cpu, cpu_seconds), (Resource::Fsize, file_bytes)] {
        let _ = rustix::process::prlimit(
            Some(process),
            resource,
            Rlimit { current: Some(most), maximum: Some(most) },
        );
    }
}

pub fn adopt_orphans() {
    BYSTANDERS.get_or_init(adopted);
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// Kills and reaps every orphan that is not in the group of one of the `leaders`.
pub fn end_orphans(leaders: &[Pid]) {
    let Some(bystanders) = BYSTANDERS.get() else { return };
    let is_stray = |child: &Pid| {
        let is_in_a_run =
            || rustix::process::getpgid(Some(*child)).is_ok_and(|group| leaders.contains(&group));
        !bystanders.contains(child) && !leaders.contains(child) && !is_in_a_run()
    };
    // Each death can leave new orphans.
    loop {
        let mut strays = adopted();
        strays.retain(|child| {
            is_stray(child) && rustix::process::kill_process(*child, Signal::KILL).is_ok()
        });
        if strays.is_empty() {
            return;
        }
        for stray in strays {
            let _ = rustix::process::waitpid(Some(stray), WaitOptions::empty());
        }
    }
}

pub fn usage(leader: Pid) -> Usage {
    // Fields of `stat`, counted from the one after the name.
    const STATE: usize = 0;
    const TICKS: std::ops::Range<usize> = 11..15;
    const RESIDENT_PAGES: usize = 21;

    let mut usage = Usage { is_asleep: true, ..Usage::default() };
    let mut waiting = vec![leader];
    while let Some(process) = waiting.pop() {
        let folder = Path::new("/proc").join(process.as_raw_pid().to_string());
        let fields = stat(&folder);
        let number =
            |field: usize| fields.get(field).and_then(|text| text.parse().ok()).unwrap_or(0u64);
        let ticks: u64 = TICKS.map(number).sum();
        usage.cpu += Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
        usage.memory_bytes += number(RESIDENT_PAGES) * rustix::param::page_size() as u64;
        for thread in fs::read_dir(folder.join("task")).into_iter().flatten().flatten() {
            // Running, suspended, or waiting for a core or a disk.
            usage.is_asleep = usage.is_asleep
                && !stat(&thread.path())
                    .get(STATE)
                    .is_some_and(|state| ["R", "D", "T"].contains(&state.as_str()));
            waiting.extend(children(&thread.path()));
        }
    }
    usage
}

fn stat(folder: &Path) -> Vec<String> {
    let line = fs::read(folder.join("stat")).unwrap_or_default();
    let after_name = line.rsplit(|&byte| byte == b')').next().unwrap_or_default();
    String::from_utf8_lossy(after_name).split_whitespace().map(String::from).collect()
}

/// The kernel makes adopted orphans children of the first thread.
fn adopted() -> Vec<Pid> {
    children(format!("/proc/self/task/{}", std::process::id()).as_ref())
}

fn children(thread: &Path) -> Vec<Pid> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().filter_map(|number| Pid::from_raw(number.parse().ok()?)).collect()
}
