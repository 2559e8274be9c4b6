//! The command line, run as a user runs it. One module per command, in one binary to keep linking short.

mod contain;
mod habits;
mod ladder;
mod omok;
mod regions;
mod solve;
mod support;
