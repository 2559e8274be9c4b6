//! Every grid reader. Seeds are in seeds/grid.
#![no_main]

use gridreach::{Control, Selection};
use gridreach_io::Input;
use gridreach_io::raster::{self, ReadOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let control = Control::new().with_threads(1);
    // The length picks the options, so that whole files still serve as seeds.
    let options = ReadOptions {
        max_cells: 1 << 16,
        keep_colours: true,
        band: bytes.len().is_multiple_of(5).then_some(2),
        header: [None, None, Some(true), Some(false)][bytes.len() % 4],
        index: bytes.len().is_multiple_of(7),
        has_small_cells: bytes.len().is_multiple_of(11),
        volume: bytes.len().is_multiple_of(3),
        scaled: bytes.len().is_multiple_of(2),
        ..ReadOptions::default()
    };
    let read = |input| raster::read(input, &options, &control);
    if let Ok(raster) = Input::from_bytes("fuzz", bytes.to_vec()).and_then(read) {
        let valid = raster.volume().unwrap().select(&Selection::All, &control).unwrap();
        assert!(valid.count() <= raster.classes().unwrap().into_stacked().samples().len());
    }
});
