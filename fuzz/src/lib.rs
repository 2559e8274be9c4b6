//! What the fuzz targets share.

use gridreach::{Control, Selection};
use gridreach_io::Input;
use gridreach_io::raster::{self, ReadOptions};

/// Reads a file of any grid format, and uses what the reader says of its cells and their place.
pub fn read_grid(name: &str, bytes: &[u8]) {
    let plain = ReadOptions { max_cells: 1 << 16, ..ReadOptions::default() };
    // The length picks the options, so that whole files still serve as seeds.
    let varied = ReadOptions {
        keep_colours: true,
        band: bytes.len().is_multiple_of(5).then_some(2),
        header: [None, None, Some(true), Some(false)][bytes.len() % 4],
        index: bytes.len().is_multiple_of(7),
        has_small_cells: bytes.len().is_multiple_of(11),
        volume: !bytes.len().is_multiple_of(3),
        scaled: bytes.len().is_multiple_of(2),
        ..plain.clone()
    };
    let control = Control::new().with_threads(1);
    for options in [plain, varied] {
        let read = |input| raster::read(input, &options, &control);
        let Ok(raster) = Input::from_bytes(name, bytes.to_vec()).and_then(read) else { continue };
        let valid = raster.volume().unwrap().select(&Selection::All, &control).unwrap();
        assert!(valid.count() <= raster.classes().unwrap().into_stacked().samples().len());
        let (place, shape) = (raster.placement(), raster.shape());
        let _ = (place.spacing(shape), place.note_on_lengths(shape), place.area_on_map());
        let _ = place.locator().and_then(|locator| locator.voxel_at(&[1.0, 2.0], shape));
    }
}

/// The first `N` parts of `text` between lines of `====`. Those that are absent are empty.
pub fn parts<const N: usize>(text: &str) -> [&str; N] {
    let mut parts = text.split("====\n");
    std::array::from_fn(|_| parts.next().unwrap_or_default())
}
