//! Windows bitmaps. Palette indices are kept, as in a PNG.

use super::bands::Bands;
use super::errors::{corrupt, cut_short};
use super::model::Raster;
use super::options::ReadOptions;
use super::palette::{self, Palette};
use super::pixels::Pixels;
use super::store::{Endian, SampleType, Store};
use crate::input::Bytes;
use gridreach::Control;
use gridreach_text::{Error, Kind, Result};
use image::codecs::bmp::BmpDecoder;
use image::{ImageDecoder, ImageError};
use std::io::Cursor;

const FILE_HEADER_SIZE: usize = 14;

/// Whether the second header has one of the sizes that bitmaps use. `BM` alone could be text.
pub fn has_known_header(file: &[u8]) -> bool {
    matches!(file.get(14..18), Some([12 | 40 | 52 | 56 | 64 | 108 | 124, 0, 0, 0]))
}

pub fn read(mut file: Bytes, options: &ReadOptions, control: &Control) -> Result<Raster> {
    let field = |at: usize, len: usize| {
        file.get(at..at + len).map_or(0, |bytes| Endian::Little.read(bytes) as usize)
    };
    let (header_size, data_start) = (field(14, 4), field(10, 4));
    let (bits, is_run_length, entry_size) = match header_size {
        12 => (field(24, 2), false, 3),
        _ => (field(28, 2), matches!(field(30, 4), 1 | 2), 4),
    };
    let palette = file.get_mut(FILE_HEADER_SIZE + header_size..data_start).filter(|_| bits <= 8);
    let indexed = palette.map(|palette| number_the_colours(palette, entry_size, bits));

    let decoder = BmpDecoder::new(Cursor::new(&file[..])).map_err(refusal)?;
    let (cols, rows) = decoder.dimensions();
    let (rows, cols) = (rows as usize, cols as usize);
    let cells = options.cells(rows, cols)?;
    let (promised, present) = (cells * bits / 8, file.len().saturating_sub(data_start));
    // Two bytes give a run of at most 255 pixels, and four skip at most 255 rows.
    let is_cut = if is_run_length { rows / 64 > present } else { promised > present };
    if is_cut {
        return Err(cut_short(promised, present));
    }

    let bands = Bands::of_image(decoder.color_type().channel_count().into());
    let mut store = Store::zeroed(SampleType::U8, cells * bands.count)?;
    decoder.read_image(store.bytes_mut()).map_err(refusal)?;
    drop(file);
    let pixels = Pixels::new(store, rows, cols, bands);
    match indexed {
        Some((kind, palette)) => {
            let band = Bands::plain(1).choose(options.band)?;
            let mut raster = pixels.reduce(band, format!("BMP, {kind}"), options, control)?;
            raster.notes.extend(palette::note(&palette, &raster.store.samples()));
            Ok(Raster { palette: Some(palette), ..raster })
        }
        None => pixels.into_raster("BMP, colour", options, control),
    }
}

fn refusal(error: ImageError) -> Error {
    match error {
        ImageError::Unsupported(_) => {
            Error::new(error).of_kind(Kind::Unsupported).with_help("save it as PNG or TIFF")
        }
        _ => corrupt("BMP", error),
    }
}

/// Replaces each palette entry by the grey of its own index, so that decoding yields the indices.
/// Returns a description of the cells, and the original palette. The decoder has an option for
/// this, but it panics below 8 bits a pixel.
fn number_the_colours(
    palette: &mut [u8],
    entry_size: usize,
    bits: usize,
) -> (&'static str, Palette) {
    let entries = || palette.chunks_exact(entry_size).take(2).map(|entry| &entry[..3]);
    let is_white_first = bits == 1 && entries().eq([[255; 3], [0; 3]]);
    let rgb = |entry: &[u8]| [entry[2], entry[1], entry[0]];
    let mut colours = palette::from_bytes(palette.chunks_exact(entry_size).take(256).map(rgb));
    if is_white_first {
        colours.swap(0, 1);
    }
    for (index, entry) in (0..=u8::MAX).zip(palette.chunks_exact_mut(entry_size)) {
        entry.fill(index ^ u8::from(is_white_first));
    }
    (if is_white_first { "black = 0" } else { "palette indices" }, colours)
}
