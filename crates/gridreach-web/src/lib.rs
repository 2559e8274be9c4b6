//! The judge and two puzzles for the practice site. It is internal: `web/src/judge` is its only caller.
//!
//! The whole interface is one JSON request in and one JSON answer out. That needs no generated glue,
//! and so no tool beyond the compiler.

mod checking;
mod grid;
mod problems;
mod puzzles;
mod relay;
mod requests;

use std::cell::RefCell;

thread_local! {
    /// The request, and then its answer.
    static MESSAGE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of `length` bytes, and says where to write it.
#[allow(unsafe_code, reason = "nothing else in the module has this name")]
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        *message = vec![0; length];
        message.as_mut_ptr()
    })
}

/// Answers the request, and says where the answer starts.
#[allow(unsafe_code, reason = "nothing else in the module has this name")]
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> *const u8 {
    MESSAGE.with_borrow_mut(|message| {
        *message = requests::answer(message).to_string().into_bytes();
        message.as_ptr()
    })
}

/// The length of the answer.
#[allow(unsafe_code, reason = "nothing else in the module has this name")]
#[unsafe(no_mangle)]
pub extern "C" fn answer_length() -> usize {
    MESSAGE.with_borrow(Vec::len)
}
