//! Runs one program under limits, and leaves nothing of it behind.

mod scratch;
mod seat;
mod system;
mod watch;

pub(crate) use scratch::Scratch;
pub(crate) use seat::Seat;
pub(crate) use system::command;

/// Ends every running solution with its children, removes their files, and blocks new runs. The
/// process must exit next.
pub fn end_all_solutions() {
    system::end_all();
    scratch::remove_all();
}
