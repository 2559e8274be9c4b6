//! Each run is put in a job object, which counts the memory of all its processes and ends them
//! together. The clock measures time.

use super::usage::Usage;
use gridreach_judge::Crash;
use std::ffi::OsString;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use windows_sys::Win32::Foundation::{HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION as Information,
    JobObjectExtendedLimitInformation as INFORMATION, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, WaitForSingleObject,
};

const INFORMATION_BYTES: u32 = size_of::<Information>() as u32;

// The standard library keeps the handle of a child's first thread to itself, so the process is
// resumed as a whole.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// The jobs that are running.
static JOBS: Mutex<Vec<Arc<Job>>> = Mutex::new(Vec::new());

fn jobs() -> MutexGuard<'static, Vec<Arc<Job>>> {
    JOBS.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Job(OwnedHandle);

impl Job {
    fn new() -> io::Result<Self> {
        // SAFETY: null asks for the default security and no name.
        let handle = unsafe { CreateJobObjectW(null(), null()) };
        if handle.is_null() {
            return Err(io::Error::last_os_error());
        }
        let mut rules = Information::default();
        rules.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the handle is open, and the buffer has the type and the size that are named.
        unsafe {
            SetInformationJobObject(
                handle,
                INFORMATION,
                (&raw const rules).cast(),
                INFORMATION_BYTES,
            )
        };
        // SAFETY: the handle is open, and nothing else owns it.
        Ok(Self(unsafe { OwnedHandle::from_raw_handle(handle) }))
    }

    fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }
}

/// The command for a program and its arguments. Here the size of the stack is part of the program.
pub fn command(words: &[OsString], _stack_bytes: u64) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

pub struct Process {
    child: Child,
    job: Arc<Job>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let (job, mut jobs) = (Arc::new(Job::new()?), jobs());
        // In a group of its own, Ctrl-C does not look like a crash of the solution.
        // It starts suspended, so that it cannot start a child before it is in the job.
        let mut child =
            command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED).spawn()?;
        // SAFETY: both handles are open.
        let is_running = unsafe {
            AssignProcessToJobObject(job.0.as_raw_handle(), child.as_raw_handle()) != 0
                && NtResumeProcess(child.as_raw_handle()) >= 0
        };
        if !is_running {
            let error = io::Error::last_os_error();
            let _ = child.kill().and_then(|()| child.wait());
            return Err(error);
        }
        jobs.push(Arc::clone(&job));
        Ok(Self { child, job })
    }

    /// Nothing to add: the job ends with this process, however that ends.
    pub fn cap(&self, _cpu_seconds: u64, _file_bytes: u64) {}

    pub fn ends_within(&self, time: Duration) -> bool {
        // SAFETY: the handle is open.
        unsafe {
            WaitForSingleObject(self.child.as_raw_handle(), time.as_millis() as u32) != WAIT_TIMEOUT
        }
    }

    pub fn usage(&self) -> Usage {
        let (job, mut used) = (self.job.0.as_raw_handle(), Information::default());
        // SAFETY: the handle is open, and the buffer has the type and the size that are named.
        unsafe {
            QueryInformationJobObject(
                job,
                INFORMATION,
                (&raw mut used).cast(),
                INFORMATION_BYTES,
                null_mut(),
            )
        };
        Usage { cpu: Duration::ZERO, memory_bytes: used.PeakJobMemoryUsed as u64, is_asleep: true }
    }

    /// Ends the process if it still runs, and all that it has left behind.
    pub fn finish(mut self) -> io::Result<(ExitStatus, Usage)> {
        self.job.end();
        let _ = self.child.kill();
        let status = self.child.wait();
        jobs().retain(|job| !Arc::ptr_eq(job, &self.job));
        Ok((status?, self.usage()))
    }
}

pub fn end_all() {
    let jobs = jobs();
    jobs.iter().for_each(|job| job.end());
    std::mem::forget(jobs);
}

/// Windows does not tell a process that something else has killed, so this is never `None`.
pub fn crash(status: ExitStatus) -> Option<Crash> {
    Some(match status.code().unwrap_or(1).cast_unsigned() {
        0xc000_0005 => Crash::BadAccess("STATUS_ACCESS_VIOLATION"),
        0xc000_0094 => Crash::Division("STATUS_INTEGER_DIVIDE_BY_ZERO"),
        0xc000_00fd => Crash::StackOverflow,
        0xc000_0409 => Crash::Abort("STATUS_STACK_BUFFER_OVERRUN"),
        code => Crash::Exit(code.cast_signed()),
    })
}
