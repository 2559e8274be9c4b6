//! The command line, run as a user runs it. One module per command, in one binary to keep linking short.

mod habits;
mod solve;
mod support;
