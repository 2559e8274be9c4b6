//! Windows bitmaps. Palette indices are kept, as in a PNG.

use super::pixels::{Bands, Pixels};
use super::store::{Endian, SampleType, Store};
use super::{Raster, ReadOptions, corrupt, cut_short};
use crate::Result;
use gridreach::Control;
use image::ImageDecoder;
use image::codecs::bmp::BmpDecoder;
use std::io::Cursor;

/// Whether the second header has one of the sizes that bitmaps use. `BM` alone could be text.
pub fn has_known_header(file: &[u8]) -> bool {
    matches!(file.get(14..18), Some([12 | 40 | 52 | 56 | 64 | 108 | 124, 0, 0, 0]))
}

pub fn read(file: &[u8], options: &ReadOptions, control: &Control) -> Result<Raster> {
    let mut decoder = BmpDecoder::new(Cursor::new(file)).map_err(|error| corrupt("BMP", error))?;
    let (cols, rows) = decoder.dimensions();
    let (rows, cols) = (rows as usize, cols as usize);
    let cells = options.cells(rows, cols)?;

    let field = |at: usize, len: usize| {
        file.get(at..at + len).map_or(0, |b| Endian::Little.read(b) as usize)
    };
    let (bits, is_run_length) = match field(14, 4) {
        12 => (field(24, 2), false),
        _ => (field(28, 2), matches!(field(30, 4), 1 | 2)),
    };
    let (promised, present) = (cells * bits / 8, file.len().saturating_sub(field(10, 4)));
    // Two bytes give a run of at most 255 pixels, and four skip at most 255 rows.
    if if is_run_length { rows / 64 > present } else { promised > present } {
        return Err(cut_short(promised, present));
    }

    let palette = decoder.get_palette();
    let has_palette = palette.is_some();
    let is_white_first = bits == 1 && palette.is_some_and(|p| p.starts_with(&[[255; 3], [0; 3]]));
    decoder.set_indexed_color(has_palette);
    let bands = Bands::of_image(decoder.color_type().channel_count().into());
    let mut store = Store::zeroed(SampleType::U8, cells * bands.count)?;
    decoder.read_image(store.bytes_mut()).map_err(|error| corrupt("BMP", error))?;
    let kind = if is_white_first {
        store.bytes_mut().iter_mut().for_each(|index| *index ^= 1);
        "black = 0"
    } else if has_palette {
        "palette indices"
    } else {
        "colour"
    };
    Pixels::new(store, rows, cols, bands).into_raster(format!("BMP, {kind}"), options, control)
}
