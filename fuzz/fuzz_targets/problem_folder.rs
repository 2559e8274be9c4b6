//! The metadata of a problem folder, and the search for a problem's name in a path.
#![no_main]

use gridreach_run::Library;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let root = std::env::temp_dir().join(format!("gridreach-fuzz-{}", std::process::id()));
    std::fs::create_dir_all(root.join("1000")).unwrap();
    std::fs::write(root.join("1000/metadata.yaml"), bytes).unwrap();
    let library = Library::new(Some(root.clone())).unwrap();
    let _ = library.find("1000");
    let _ = library.problem_in(std::path::Path::new(&*String::from_utf8_lossy(bytes)));
    std::fs::remove_dir_all(root).unwrap();
});
