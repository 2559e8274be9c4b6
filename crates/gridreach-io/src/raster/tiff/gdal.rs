//! The fields in which GDAL and other GIS tools say what the samples mean and where they lie.

use super::directory::Directory;
use super::tag;
use crate::raster::georeference::Georeference;
use crate::raster::model::Scale;
use crate::raster::xml;
use gridreach::Value;
use gridreach_text::{Hint, Result, escape};

/// The nodata value, or a note if the field holds no number.
pub fn nodata(directory: &Directory) -> Result<Option<Value>, Hint> {
    match directory.text(tag::NODATA).trim() {
        "" => Ok(None),
        // Old Windows builds spell infinity and NaN with a #.
        text if text.starts_with("-1.#INF") => Ok(Some(f64::NEG_INFINITY.into())),
        text if text.contains("1.#INF") => Ok(Some(f64::INFINITY.into())),
        text if text.contains("1.#") || text.contains("nan(") => Ok(Some(f64::NAN.into())),
        text => text.replace(',', ".").parse().map(Some).map_err(|_| {
            Hint::from(format!(
                "the nodata value {} is no number, so none was taken; ",
                escape::quoted(text)
            ))
            .option("nodata")
            .text(" gives one")
        }),
    }
}

/// The scale and offset of a band, from 0.
pub fn scale(directory: &Directory, band: usize) -> Option<Scale> {
    let items = xml::elements(&directory.text(tag::GDAL_METADATA))?;
    let number = |role| {
        let is_wanted = |item: &&xml::Element| {
            item.attribute("role") == Some(role) && item.number("sample") == Some(band)
        };
        items.iter().find(is_wanted)?.text.trim().parse().ok()
    };
    Scale::new(number("scale"), number("offset"))
}

pub fn georeference(directory: &Directory) -> Result<Option<Georeference>> {
    let place = Georeference {
        pixel_scale: directory.reals(tag::PIXEL_SCALE)?,
        tie_points: directory.reals(tag::TIE_POINTS)?,
        transformation: directory.reals(tag::TRANSFORMATION)?,
        keys: directory.numbers(tag::GEO_KEYS)?.into_iter().map(|key| key as u16).collect(),
        key_doubles: directory.reals(tag::GEO_DOUBLES)?,
        key_text: directory.bytes(tag::GEO_TEXT)?.to_vec(),
        rational_polynomials: directory.reals(tag::RATIONAL_POLYNOMIALS)?,
    };
    Ok((place != Georeference::default()).then_some(place))
}
