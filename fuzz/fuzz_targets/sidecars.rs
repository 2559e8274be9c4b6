//! The files beside an image: a world file, a .prj and GDAL's .aux.xml.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let folder = std::env::temp_dir().join(format!("gridreach-fuzz-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    let names = ["a.wld", "a.prj", "a.pgm.aux.xml"];
    for (name, contents) in names.into_iter().zip(gridreach_fuzz::parts::<3>(text)) {
        std::fs::write(folder.join(name), contents).unwrap();
    }
    // The spaces let the length pick the options.
    let image = format!("P2 2 2 9 1 2 3 4{}", " ".repeat(text.len() % 6));
    gridreach_fuzz::read_grid(&folder.join("a.pgm").to_string_lossy(), image.as_bytes());
    std::fs::remove_dir_all(folder).unwrap();
});
