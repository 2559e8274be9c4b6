//! Tells a file's format, and hands over to its reader.

use super::format::Format;
use super::model::Raster;
use super::options::ReadOptions;
use super::{bmp, esri, hgt, jpeg, moving_ai, npy, pixels, png, pnm, text, tiff, xlsx};
use crate::input::Input;
use gridreach::{Control, Shape};
use gridreach_text::Result;

/// Reads a grid or a volume in any format. The input is taken so that uncompressed samples can stay
/// where they are.
pub fn read(input: Input, options: &ReadOptions, control: &Control) -> Result<Raster> {
    let name = input.name().to_owned();
    let decode = || {
        let format = options.format.map_or_else(|| Format::of(&input), Ok)?;
        if matches!(format, Format::EsriAscii | Format::Hgt | Format::MovingAi | Format::Text(_)) {
            pixels::Bands::plain(1).choose(options.band)?;
        }
        match format {
            Format::Bmp => bmp::read(input.into_bytes(), options, control),
            Format::EsriAscii => esri::read(&input.text()?, &name, options, control),
            Format::Hgt => hgt::read(input.into_bytes(), &name, options),
            Format::Jpeg => jpeg::read(input.bytes(), options, control),
            Format::MovingAi => moving_ai::read(&input.text()?, options),
            Format::Npy => npy::read(input.into_bytes(), options, control),
            Format::Png => png::read(input.bytes(), options, control),
            Format::Pnm => pnm::read(input.into_bytes(), options, control),
            Format::Text(cells) => text::read(&input, cells, options, control),
            Format::Tiff => tiff::read(input.into_bytes(), options, control),
            Format::Xlsx => xlsx::read(input.bytes(), options, control),
        }
    };
    let mut raster = decode().map_err(|error| error.in_file(&name))?;
    if options.volume && !raster.shape.is_volume() {
        raster.shape = Shape::volume(1, raster.shape.rows(), raster.shape.cols());
    }
    Ok(raster)
}
