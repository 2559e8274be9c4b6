//! Ctrl-C and its kin end the process at once, even in a blocked read, and leave nothing behind.

/// The shell's convention for a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub fn clean_up_on_signal() {
    // Without a handler the signal still ends the process, so a failure here is not fatal.
    let _ = ctrlc::set_handler(|| {
        gridreach_judge::end_all_solutions();
        gridreach_io::discard_unfinished_outputs();
        std::process::exit(INTERRUPTED);
    });
}
