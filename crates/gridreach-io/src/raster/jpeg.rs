//! JPEG, alone or inside a TIFF. Pixels stay as stored: an Exif orientation is not applied.

use super::pixels::{Bands, Pixels};
use super::store::{SampleType, Store};
use super::{Raster, ReadOptions, corrupt};
use gridreach::Control;
use gridreach_text::Result;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// Each block of 64 pixels takes at least a bit, and a pixel has at most four bands.
pub const MAX_RATIO: usize = 64 * 8 * 4;

/// A stream whose headers are read.
struct Jpeg<'a> {
    decoder: JpegDecoder<ZCursor<&'a [u8]>>,
    rows: usize,
    cols: usize,
    bands: usize,
}

impl<'a> Jpeg<'a> {
    /// With `as_photo`, four bands are inks and become RGB; without, they stay as stored.
    fn open(stream: &'a [u8], as_photo: bool) -> Result<Self> {
        let side = u16::MAX.into();
        // A lenient decoder would fill a truncated picture with grey.
        let options = DecoderOptions::default()
            .set_strict_mode(true)
            .set_max_width(side)
            .set_max_height(side);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(stream), options);
        decoder.decode_headers().map_err(|error| corrupt("JPEG", error))?;
        let ((cols, rows), stored) = (decoder.dimensions().zip(decoder.input_colorspace()))
            .ok_or_else(|| corrupt("JPEG", "it has no frame"))?;
        let wanted = match stored.num_components() {
            1 => ColorSpace::Luma,
            2 | 4 if !as_photo => stored,
            _ => ColorSpace::RGB,
        };
        decoder.set_options(options.jpeg_set_out_colorspace(wanted));
        Ok(Self { decoder, rows, cols, bands: wanted.num_components() })
    }

    fn decode(mut self) -> Result<Store> {
        let mut store = Store::zeroed(SampleType::U8, self.rows * self.cols * self.bands)?;
        let bytes = store.bytes().len();
        self.decoder.decode_into(store.bytes_mut()).map_err(|error| {
            // The decoder tells a lack of memory from damage only by its words.
            match error.to_string().contains("not allocate") {
                true => gridreach::internal::out_of_memory::<i16>(bytes).into(),
                false => corrupt("JPEG", error),
            }
        })?;
        Ok(store)
    }
}

pub fn read(file: &[u8], options: &ReadOptions, control: &Control) -> Result<Raster> {
    let jpeg @ Jpeg { rows, cols, bands, .. } = Jpeg::open(file, true)?;
    if options.cells(rows, cols)? * bands / MAX_RATIO > file.len() {
        return Err(corrupt(
            "JPEG",
            format!("{} bytes cannot hold {rows} rows of {cols} pixels", file.len()),
        ));
    }
    Pixels::new(jpeg.decode()?, rows, cols, Bands::of_image(bands))
        .into_raster("JPEG", options, control)
}

/// Fills `rows` from the top of a TIFF's strip or tile, which has `cols` pixels of `bands` bytes in
/// a row and at most `full_bytes` in all.
pub fn decode_chunk(
    stream: &[u8],
    cols: usize,
    bands: usize,
    full_bytes: usize,
    rows: &mut [u8],
) -> Result<()> {
    let jpeg = Jpeg::open(stream, false)?;
    if (jpeg.cols, jpeg.bands) != (cols, bands)
        || !(rows.len()..=full_bytes).contains(&(jpeg.rows * cols * bands))
    {
        return Err(corrupt(
            "TIFF",
            "a JPEG strip or tile has another size than the directory says",
        ));
    }
    rows.copy_from_slice(&jpeg.decode()?.bytes()[..rows.len()]);
    Ok(())
}
