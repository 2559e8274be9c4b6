//! The two ways in which a TIFF is refused.

use crate::raster::errors;
use gridreach_text::{Error, Kind};
use std::fmt::Display;

pub fn corrupt(cause: impl Display) -> Error {
    errors::corrupt("TIFF", cause)
}

pub fn unsupported(variant: impl Display) -> Error {
    Error::new(format!("TIFF with {variant} is not supported"))
        .of_kind(Kind::Unsupported)
        .with_help("convert it first, as with: gdal_translate -co COMPRESS=DEFLATE in.tif out.tif")
}
