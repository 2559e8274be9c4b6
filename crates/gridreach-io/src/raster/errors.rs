//! The errors that the binary formats share.

use gridreach_text::Error;

/// The error for a file that ends before its header says it should.
pub fn cut_short(promised: impl std::fmt::Display, present: usize) -> Error {
    Error::new(format!(
        "the file is truncated: its header promises {promised} bytes of cells, but it holds {present}"
    ))
    .with_help(FETCH_AGAIN)
}

/// The error for data that a decoder rejects.
pub fn corrupt(format: &str, cause: impl std::fmt::Display) -> Error {
    // A decoder's message may quote any amount of the file, so it is cut short.
    const MAX_CHARS: usize = 300;
    Error::new(format!("corrupt or truncated {format}: {:.MAX_CHARS$}", cause.to_string()))
        .with_help(FETCH_AGAIN)
}

const FETCH_AGAIN: &str = "copy or export the file again";
