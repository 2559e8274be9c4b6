//! Detects a file's format, and calls the reader for it.

use super::bands::Bands;
use super::format::Format;
use super::model::Raster;
use super::options::ReadOptions;
use super::{
    bmp, esri, hgt, jpeg, moving_ai, nifti, npy, png, pnm, ros, sidecars, text, tiff, xlsx,
};
use crate::input::Input;
use gridreach::{Control, Shape};
use gridreach_text::{Error, Hint, Result};

/// Reads a grid or a volume in any format. The input is taken so that uncompressed samples can stay
/// where they are.
pub fn read(input: Input, options: &ReadOptions, control: &Control) -> Result<Raster> {
    let name = input.name().to_owned();
    let read = || {
        let format = options.format.map_or_else(|| Format::of(&input), Ok)?;
        let mut raster = decode(input, format, options, control)?;
        if format.has_sidecars() {
            sidecars::apply(&mut raster, &name, options.band.unwrap_or(1));
        }
        for text in &options.nodata {
            raster.add_nodata(raster.value_of("nodata", text)?);
        }
        match raster.scale.take() {
            Some(scale) if options.scaled => raster.apply(scale, control)?,
            Some(scale) => raster.notes.push(
                Hint::from(format!("the cells are as stored, without the file's {scale}; "))
                    .switch("scaled")
                    .text(" applies them"),
            ),
            None => {}
        }
        if options.volume && !raster.shape.is_volume() {
            raster.shape = Shape::volume(1, raster.rows(), raster.cols());
        }
        raster.description.extend(raster.cell_size.as_ref().map(|it| it.describe(raster.shape)));
        Result::<_>::Ok(raster)
    };
    read().map_err(|error| error.in_file(&name))
}

fn decode(
    input: Input,
    format: Format,
    options: &ReadOptions,
    control: &Control,
) -> Result<Raster> {
    let name = input.name().to_owned();
    if matches!(
        format,
        Format::EsriAscii | Format::Hgt | Format::MovingAi | Format::Ros | Format::Text(_)
    ) {
        Bands::plain(1).choose(options.band)?;
    }
    match format {
        Format::Bmp => bmp::read(input.into_bytes(), options, control),
        Format::EsriAscii => esri::read(&input.text()?, options, control),
        Format::Hgt => hgt::read(input.into_bytes(), &name, options),
        Format::Jpeg => jpeg::read(input.bytes(), options, control),
        Format::MovingAi => moving_ai::read(&input.text()?, options),
        Format::Nifti => nifti::read(input.into_bytes(), options, control),
        Format::Npy => npy::read(input.into_bytes(), options, control),
        Format::Png => png::read(input.bytes(), options, control),
        Format::Pnm => pnm::read(input.into_bytes(), options, control),
        Format::Ros => {
            ros::read(&input, options, control, |image, options| match Format::of(&image)? {
                format @ (Format::Bmp | Format::Jpeg | Format::Png | Format::Pnm) => {
                    decode(image, format, options, control)
                }
                _ => Err(Error::new(
                    "this is not an image that a map can have: PGM, PNG, BMP or JPEG",
                )),
            })
        }
        Format::Text(cells) => text::read(&input, cells, options, control),
        Format::Tiff => tiff::read(input.into_bytes(), options, control),
        Format::Xlsx => xlsx::read(input.bytes(), options, control),
    }
}
