//! Large inputs mapped into memory, and a clean end when one is cut short meanwhile.
//!
//! On Unix, touching a page beyond a file's new end raises SIGBUS, and the work cannot continue. So
//! files are mapped only if the program has registered a way to exit in that case. Otherwise they
//! are read.

use gridreach_text::Error;
use memmap2::{MmapMut, MmapOptions};
use std::fs::File;
use std::ops::{Deref, DerefMut, Range};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

static END_PROCESS: OnceLock<fn(&Error) -> !> = OnceLock::new();

/// The addresses of each mapping, and the error that a fault among them means.
static MAPPED: Mutex<Vec<(Range<usize>, Error)>> = Mutex::new(Vec::new());

fn mapped() -> MutexGuard<'static, Vec<(Range<usize>, Error)>> {
    MAPPED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Lets large inputs be mapped instead of copied. If one shrinks while it is in use, `end_process`
/// gets the error, on the thread that met the file's end.
pub fn map_large_inputs(end_process: fn(&Error) -> !) {
    if END_PROCESS.set(end_process).is_ok() {
        #[cfg(unix)]
        catch_bus_errors();
    }
}

pub(crate) fn shrunk(name: &str) -> Error {
    Error::new("the file shrank or became unreadable while it was read")
        .in_file(name)
        .with_help("wait until it has been written, and try again")
}

/// A private copy-on-write view of a file.
pub(crate) struct Mapping(MmapMut);

impl Mapping {
    /// `None` where the file has to be read instead.
    #[allow(unsafe_code)]
    pub(crate) fn of(file: &File, name: &str) -> Option<Self> {
        END_PROCESS.get()?;
        // SAFETY: the mapping is private, and gridreach never writes to an input. Another program
        // could, which no mapping can rule out; the manual asks that inputs stay as they are.
        let mapping = unsafe { MmapOptions::new().map_copy(file) }.ok()?;
        let start = mapping.as_ptr().addr();
        mapped().push((start..start + mapping.len(), shrunk(name)));
        Some(Self(mapping))
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        mapped().retain(|(addresses, _)| addresses.start != self.0.as_ptr().addr());
    }
}

impl Deref for Mapping {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for Mapping {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn catch_bus_errors() {
    /// This signal interrupts only a read of mapped cells, never the allocator or a holder of the
    /// list, so the handler may use both. It keeps the list locked, which parks other threads that fault.
    extern "C" fn handle(_: libc::c_int, fault: *mut libc::siginfo_t, _: *mut libc::c_void) {
        // SAFETY: with SA_SIGINFO the system passes a valid description of the fault.
        let address = unsafe { (*fault).si_addr() }.addr();
        let mapped = mapped();
        let input = mapped.iter().find(|(addresses, _)| addresses.contains(&address));
        if let Some(((_, error), end_process)) = input.zip(END_PROCESS.get()) {
            end_process(error);
        }
        // SAFETY: the fault is not an input's, so it takes its default action, which runs no code.
        unsafe {
            libc::signal(libc::SIGBUS, libc::SIG_DFL);
            libc::raise(libc::SIGBUS);
        }
    }

    // SAFETY: all zeros are a valid `sigaction`, and the handler has the form that SA_SIGINFO asks for.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = handle as *const () as libc::sighandler_t;
        action.sa_flags = libc::SA_SIGINFO;
        libc::sigaction(libc::SIGBUS, &action, std::ptr::null_mut());
    }
}

#[cfg(all(test, unix))]
mod tests {
    use crate::input::Input;
    use std::process::Command;

    /// The test runs itself as a child, since the handler ends the process.
    #[test]
    fn an_input_that_shrinks_ends_the_process_with_a_message() {
        const VARIABLE: &str = "GRIDREACH_TEST_SHRINKING_FILE";
        if let Some(path) = std::env::var_os(VARIABLE) {
            super::map_large_inputs(|error| {
                eprintln!("{error}");
                std::process::exit(2);
            });
            let input = Input::open(path.as_ref()).unwrap();
            std::fs::write(&path, "").unwrap();
            assert_eq!(input.bytes().last(), Some(&b'1'));
            return;
        }
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, vec![b'1'; 5 << 20]).unwrap();
        let child = Command::new(std::env::current_exe().unwrap())
            .args(["an_input_that_shrinks", "--nocapture"])
            .env(VARIABLE, file.path())
            .output()
            .unwrap();
        assert_eq!(child.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&child.stderr).contains("the file shrank"));
    }
}
