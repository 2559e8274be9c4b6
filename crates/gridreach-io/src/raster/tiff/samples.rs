//! What the samples of a pixel are.

use super::directory::Directory;
use super::errors::{corrupt, unsupported};
use super::tag;
use crate::raster::bands::Bands;
use crate::raster::store::SampleType;
use gridreach_text::Result;

/// The sample formats.
pub const UNSIGNED: usize = 1;
const SIGNED: usize = 2;
pub const FLOAT: usize = 3;
const UNDEFINED: usize = 4;

/// The value of a field that has one for each band, and 1 by default.
pub fn shared(directory: &Directory, tag: u16) -> Result<usize> {
    match directory.numbers(tag)?.split_first() {
        None => Ok(1),
        Some((first, rest)) if rest.iter().all(|other| other == first) => Ok(*first),
        _ => Err(unsupported("bands of different types")),
    }
}

pub fn sample_type(bits: usize, format: usize) -> Result<SampleType> {
    let (found, kind) = match format {
        // GDAL and libtiff disagree on the order of the bytes in 24 bits.
        UNSIGNED | UNDEFINED => {
            (matches!(bits, 1..=23 | 25..=32 | 64).then(|| SampleType::unsigned(bits)), "unsigned")
        }
        SIGNED => (SampleType::signed(bits), "signed"),
        FLOAT => (SampleType::float(bits), "floating-point"),
        _ => (None, "complex"),
    };
    found.ok_or_else(|| unsupported(format!("{bits}-bit {kind} samples")))
}

pub fn bands(directory: &Directory, is_cmyk: bool, is_rgb: bool) -> Result<Bands> {
    let count = directory.number_or(tag::SAMPLES_PER_PIXEL, 1)?;
    if !(1..=u16::MAX.into()).contains(&count) {
        return Err(corrupt(format!("it claims {count} bands")));
    }
    let extras = directory.numbers(tag::EXTRA_SAMPLES)?;
    let (colour, first_extra) =
        (is_cmyk || is_rgb && count >= 3, count.saturating_sub(extras.len()));
    let alpha =
        extras.iter().position(|kind| matches!(kind, 1 | 2)).map(|extra| first_extra + extra);
    // OpenCV does not declare its fourth band, which libtiff then takes as alpha.
    let alpha = alpha.or((is_rgb && count == 4 && extras.is_empty()).then_some(3));
    let first_free = if colour { 3 } else { 1 };
    Ok(Bands { count, colour, alpha: alpha.filter(|band| (first_free..count).contains(band)) })
}
