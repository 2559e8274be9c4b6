//! Ends the process cleanly on Ctrl-C and other termination signals, even during a blocked read,
//! and leaves no partial files or running solutions. The same happens if a mapped input is
//! truncated.

/// The shell's convention for a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub fn clean_up_on_signal() {
    let were_ignored = ignore_hangups();
    // Without a handler the signal still ends the process, so a failure here is not fatal.
    let _ = ctrlc::set_handler(|| {
        gridreach_run::end_all_solutions();
        gridreach_io::discard_unfinished_outputs();
        std::process::exit(INTERRUPTED);
    });
    gridreach_io::map_large_inputs(|error| {
        gridreach_io::discard_unfinished_outputs();
        crate::report(error);
        std::process::exit(crate::BAD_USAGE_OR_INPUT.into());
    });
    // A command under `nohup` must outlive its terminal.
    if were_ignored {
        ignore_hangups();
    }
}

/// Ignores SIGHUP, and returns whether it was ignored already.
#[cfg(unix)]
#[allow(unsafe_code)]
fn ignore_hangups() -> bool {
    // SAFETY: ignoring a signal runs no code.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

#[cfg(not(unix))]
fn ignore_hangups() -> bool {
    false
}
