//! Every reader of grids and volumes.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridreach_fuzz::read_grid("fuzz", bytes));
