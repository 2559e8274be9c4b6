//! JPEG, alone or inside a TIFF. Pixels stay as stored: an Exif orientation is not applied.

use super::bands::Bands;
use super::errors::corrupt;
use super::model::Raster;
use super::options::ReadOptions;
use super::pixels::Pixels;
use super::store::{SampleType, Store};
use super::tiff::exif;
use gridreach::Control;
use gridreach_text::{Error, Kind, Result};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// Each block of 64 pixels takes at least a bit, and a pixel has at most four bands.
pub const MAX_RATIO: usize = 64 * 8 * 4;

/// A strip may be padded to whole blocks, of up to this many rows.
const MAX_BLOCK_ROWS: usize = 32;

/// What the header of a stream's frame says about its coding.
#[derive(Clone, Copy, Default)]
struct Frame {
    marker: u8,
    bits: u8,
    bands: u8,
}

impl Frame {
    fn of(stream: &[u8]) -> Option<Self> {
        let mut rest = stream.get(2..)?;
        loop {
            rest = match *rest {
                [0xff, 0xff, ..] => &rest[1..],
                // The three other markers in this range are those of tables.
                [0xff, marker @ 0xc0..=0xcf, _, _, bits, _, _, _, _, bands, ..]
                    if !matches!(marker, 0xc4 | 0xc8 | 0xcc) =>
                {
                    return Some(Self { marker, bits, bands });
                }
                [0xff, _, high, low, ..] => {
                    rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?
                }
                _ => return None,
            };
        }
    }

    /// The error for a failed decoding. A rare coding is reported as unsupported, and only a common
    /// one as corrupt.
    fn refusal(self, cause: impl std::fmt::Display) -> Error {
        match self.marker {
            0xc3 | 0xcb => unsupported("lossless"),
            0xc9 | 0xca => unsupported("arithmetic-coded"),
            0xc5..=0xcf => unsupported("hierarchical"),
            _ => corrupt("JPEG", cause),
        }
    }
}

fn unsupported(variant: &str) -> Error {
    Error::new(format!("{variant} JPEG is not supported"))
        .of_kind(Kind::Unsupported)
        .with_help("convert it first, as with: gdal_translate in.jpg out.tif")
}

/// A stream whose headers are read.
struct Jpeg<'a> {
    decoder: JpegDecoder<ZCursor<&'a [u8]>>,
    rows: usize,
    cols: usize,
    bands: usize,
    frame: Frame,
}

impl<'a> Jpeg<'a> {
    /// With `as_colour`, three or four bands become RGB; without, they stay as stored.
    fn open(stream: &'a [u8], as_colour: bool) -> Result<Self> {
        let side = u16::MAX.into();
        // A lenient decoder would fill a truncated picture with grey.
        let options = DecoderOptions::default()
            .set_strict_mode(true)
            .set_max_width(side)
            .set_max_height(side);
        let frame = Frame::of(stream).unwrap_or_default();
        if frame.bits > 8 {
            return Err(unsupported(&format!("{}-bit", frame.bits)));
        }
        // The strict decoder refuses the header of two bands, which it can decode.
        let for_headers = options.set_strict_mode(frame.bands != 2);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(stream), for_headers);
        decoder.decode_headers().map_err(|error| frame.refusal(error))?;
        let ((cols, rows), stored) = (decoder.dimensions().zip(decoder.input_colorspace()))
            .ok_or_else(|| corrupt("JPEG", "it has no frame"))?;
        let wanted = match stored.num_components() {
            1 => ColorSpace::Luma,
            3 | 4 if as_colour => ColorSpace::RGB,
            _ => stored,
        };
        decoder.set_options(options.jpeg_set_out_colorspace(wanted));
        Ok(Self { decoder, rows, cols, bands: wanted.num_components(), frame })
    }

    fn decode(mut self) -> Result<Store> {
        let mut store = Store::zeroed(SampleType::U8, self.rows * self.cols * self.bands)?;
        let bytes = store.bytes().len();
        self.decoder.decode_into(store.bytes_mut()).map_err(|error| {
            // Only the text of the decoder's error distinguishes a lack of memory from damage.
            match error.to_string().contains("not allocate") {
                true => gridreach::internal::out_of_memory::<i16>(bytes).into(),
                false => self.frame.refusal(error),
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
    let note = jpeg.decoder.exif().and_then(|bytes| exif::orientation_note(bytes));
    let bands = if bands == 2 { Bands::plain(2) } else { Bands::of_image(bands) };
    let pixels = Pixels::new(jpeg.decode()?, rows, cols, bands);
    let mut raster = pixels.into_raster("JPEG", options, control)?;
    raster.notes.extend(note);
    Ok(raster)
}

/// Fills `rows` from the top of a TIFF's strip or tile, which has `cols` pixels of `bands` bytes in
/// a row and at most `full_bytes` in all. Only YCbCr is converted: other bands stay as stored.
pub fn decode_chunk(
    stream: &[u8],
    is_y_cb_cr: bool,
    cols: usize,
    bands: usize,
    full_bytes: usize,
    rows: &mut [u8],
) -> Result<()> {
    let jpeg = Jpeg::open(stream, is_y_cb_cr && bands == 3)?;
    if (jpeg.cols, jpeg.bands) != (cols, bands)
        || !(rows.len()..=full_bytes + MAX_BLOCK_ROWS * cols * bands)
            .contains(&(jpeg.rows * cols * bands))
    {
        return Err(corrupt(
            "TIFF",
            "a JPEG strip or tile has another size than the directory says",
        ));
    }
    rows.copy_from_slice(&jpeg.decode()?.bytes()[..rows.len()]);
    Ok(())
}
