//! Writes a PNG row by row, so that the whole image is never held a second time.

use gridreach::Control;
use gridreach::internal::zeroed;
use gridreach_text::{Error, Result};
use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};
use std::io::Write;

/// The size of a PNG data chunk. Larger chunks spend fewer bytes on framing, and need a larger
/// buffer.
const CHUNK_BYTES: usize = 1 << 16;

/// The shape of an image of 8 or 16 bits a sample.
pub struct PngRows {
    pub rows: usize,
    pub cols: usize,
    pub colour: ColorType,
    pub depth: BitDepth,
    /// The contents of the `PLTE` chunk, if any.
    pub palette: Vec<u8>,
    /// The contents of the `tRNS` chunk, if any.
    pub transparency: Vec<u8>,
}

impl PngRows {
    pub fn new(rows: usize, cols: usize, colour: ColorType, depth: BitDepth) -> Self {
        Self { rows, cols, colour, depth, palette: Vec::new(), transparency: Vec::new() }
    }

    /// Writes the file, with `fill` giving the bytes of each row.
    pub fn write(
        &self,
        sink: &mut dyn Write,
        control: &Control,
        mut fill: impl FnMut(usize, &mut [u8]) -> Result<()>,
    ) -> Result<()> {
        let side = |len: usize| {
            i32::try_from(len)
                .map(i32::cast_unsigned)
                .map_err(|_| Error::new("a side of a PNG is below 2^31 cells"))
        };
        let mut encoder = Encoder::new(sink, side(self.cols)?, side(self.rows)?);
        encoder.set_color(self.colour);
        encoder.set_depth(self.depth);
        if !self.palette.is_empty() {
            encoder.set_palette(&self.palette[..]);
        }
        if !self.transparency.is_empty() {
            encoder.set_trns(&self.transparency[..]);
        }
        // Results are mostly flat areas, which this pair packs well at a high speed.
        encoder.set_deflate_compression(DeflateCompression::Level(2));
        encoder.set_filter(Filter::Up);
        let mut writer = encoder.write_header().map_err(failure)?;
        let mut stream = writer.stream_writer_with_size(CHUNK_BYTES).map_err(failure)?;
        let mut bytes = zeroed(self.cols * self.colour.samples() * (self.depth as usize / 8))?;
        for row in 0..self.rows {
            fill(row, &mut bytes)?;
            stream.write_all(&bytes)?;
            control.step("writing", row, self.rows)?;
        }
        stream.finish().map_err(failure)?;
        writer.finish().map_err(failure)
    }
}

fn failure(error: EncodingError) -> Error {
    match error {
        EncodingError::IoError(error) => error.into(),
        error => Error::new(error),
    }
}
