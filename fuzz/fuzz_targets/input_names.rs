//! The search of a solution's source for the files that it reads. The runner writes to each name,
//! so none may leave its temporary folder.
#![no_main]

// The runner offers this only as a step of compiling.
#[path = "../../crates/gridreach-run/src/build/input_names.rs"]
mod input_names;

use std::path::Component;

libfuzzer_sys::fuzz_target!(|source: &str| {
    for name in input_names::input_names(source) {
        // The working folder lies three levels deep.
        let depth = name.components().try_fold(3_usize, |depth, part| match part {
            Component::Normal(_) => Some(depth + 1),
            Component::ParentDir => depth.checked_sub(1),
            _ => None,
        });
        assert!(depth.is_some() && name.file_name().is_some(), "{name:?}");
    }
});
