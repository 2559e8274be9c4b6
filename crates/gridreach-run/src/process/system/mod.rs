//! Every system call of the runner. Each system has a `Process` that can be watched, and that takes
//! all its descendants with it when it is finished.

#![allow(unsafe_code, reason = "the standard library does not report a child's use of resources")]

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod other_unix;
#[cfg(unix)]
mod unix;
mod usage;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(crate) use unix::{Process, command, crash, end_all};
pub(super) use usage::Usage;
#[cfg(windows)]
pub(crate) use windows::{Process, command, crash, end_all};
