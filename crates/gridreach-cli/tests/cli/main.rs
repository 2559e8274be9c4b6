//! The command line, run as a user runs it. One module per command, in one binary to keep linking short.

mod check;
mod components;
mod contain;
mod costs;
mod flood;
mod graph_formats;
mod habits;
mod label;
mod ladder;
mod mishaps;
mod omok;
mod order;
mod path;
mod reach;
mod real_rasters;
mod regions;
#[cfg(unix)]
mod replay;
mod solve;
mod spread;
mod support;
mod water;
