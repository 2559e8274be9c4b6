//! Every system call of the runner. Each system has a `Process` that can be watched, and that takes
//! all its descendants with it when it is finished.

#![allow(unsafe_code, reason = "the standard library does not report a child's use of resources")]

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod other_unix;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(crate) use unix::{Process, command, crash, end_all};
#[cfg(windows)]
pub(crate) use windows::{Process, command, crash, end_all};

/// What a process and its descendants have used, as far as the system tells.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub cpu: std::time::Duration,
    pub memory_bytes: u64,
    /// None of them wants a core. A system that cannot tell says so always, and the clock decides.
    pub is_asleep: bool,
}
