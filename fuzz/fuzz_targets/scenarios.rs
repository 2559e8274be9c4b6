//! The reader of Moving AI scenario files.
#![no_main]

use gridreach_io::Input;
use gridreach_io::scenarios::Scenarios;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = |input| Scenarios::read(&input, 2, 5);
    if let Ok(scenarios) = Input::from_bytes("fuzz", bytes.to_vec()).and_then(read) {
        let mut ends = scenarios.queries.iter().flat_map(|&(start, goal)| [start, goal]);
        assert!(ends.all(|cell| cell.row < 2 && cell.col < 5));
    }
});
