//! macOS and the BSDs: the clock measures time, and a child that leaves its group is not followed.

use super::usage::Usage;
use rustix::process::Pid;
use std::time::Duration;

pub struct Exit;

impl Exit {
    pub fn of(_: Pid) -> Self {
        Self
    }

    pub fn comes_within(&self, _: Duration) -> Option<bool> {
        None
    }
}

pub fn cap(_: Pid, _cpu_seconds: u64, _file_bytes: u64) {}

pub fn adopt_orphans() {}

pub fn end_orphans(_: &[Pid]) {}

pub fn usage(leader: Pid) -> Usage {
    Usage { cpu: Duration::ZERO, memory_bytes: resident_bytes(leader), is_asleep: true }
}

#[cfg(target_os = "macos")]
fn resident_bytes(process: Pid) -> u64 {
    // SAFETY: `proc_taskinfo` holds only integers, for which zero is a value.
    let mut task: libc::proc_taskinfo = unsafe { std::mem::zeroed() };
    let size = size_of_val(&task) as libc::c_int;
    // SAFETY: the buffer is a live `proc_taskinfo`, and `size` is its size.
    unsafe {
        libc::proc_pidinfo(
            process.as_raw_pid(),
            libc::PROC_PIDTASKINFO,
            0,
            (&raw mut task).cast(),
            size,
        )
    };
    task.pti_resident_size
}

/// Known only once the process has ended.
#[cfg(not(target_os = "macos"))]
fn resident_bytes(_: Pid) -> u64 {
    0
}
