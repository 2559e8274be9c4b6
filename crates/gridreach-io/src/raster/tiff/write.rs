//! Writes a page for each plane, in Deflate strips that all threads compress. A volume, or a grid
//! whose cells have a size but no place, is described as ImageJ does it.

use super::fields::{self, Field, Page, field};
use super::{imagej, tag};
use crate::deflate;
use crate::raster::georeference::Georeference;
use crate::raster::output::{Coded, Coding, Output};
use crate::raster::placement::CellSize;
use crate::raster::store::SampleType;
use gridreach::Control;
use gridreach::internal::map;
use gridreach_text::{Error, Kind, Result};
use std::io::Write;

/// The size of a strip. Larger strips compress better, but make a viewer decode more for one
/// window.
const CELLS_PER_STRIP: usize = 1 << 16;

pub fn write(output: &Output, sink: &mut dyn Write, control: &Control) -> Result<()> {
    let (shape, coded) = (output.shape, output.coded(Coding::IMAGE, control)?);
    let rows = shape.rows();
    let strip_rows = CELLS_PER_STRIP.div_ceil(shape.cols()).min(rows);
    let strips_of = |plane: usize| {
        let end = (plane + 1) * rows;
        (plane * rows..end).step_by(strip_rows).map(move |top| top..end.min(top + strip_rows))
    };
    let strips = map(control, (0..shape.planes()).flat_map(strips_of), |strip| {
        control.step("writing", strip.start, shape.stacked_rows())?;
        deflate::zlib(coded.rows(strip)?.bytes())
    })?;

    let placement = output.placement.cloned().unwrap_or_default();
    let cell_size = placement.cell_size.filter(|_| placement.georeference.is_none());
    let mut fields = sample_fields(&coded, strip_rows)?;
    fields.extend(cell_size.iter().flat_map(resolution_fields));
    let page = |strips: &[Vec<u8>]| Page {
        fields: fields.clone(),
        strip_sizes: strips.iter().map(Vec::len).collect(),
    };
    let mut pages: Vec<_> = strips.chunks(rows.div_ceil(strip_rows)).map(page).collect();
    pages[0].fields.extend(placement.georeference.into_iter().flat_map(place_fields));
    if shape.is_volume() || cell_size.is_some() {
        let description = imagej::describe(shape.planes(), cell_size.as_ref());
        pages[0].fields.push(text(tag::DESCRIPTION, description));
    }
    sink.write_all(&fields::head(&pages))?;
    Ok(strips.iter().try_for_each(|strip| sink.write_all(strip))?)
}

fn text(tag: u16, text: impl std::fmt::Display) -> Field {
    field(tag, tag::ASCII, format!("{text}\0").as_bytes())
}

fn short(tag: u16, number: u16) -> Field {
    field(tag, tag::SHORT, &[number])
}

fn sample_fields(coded: &Coded, strip_rows: usize) -> Result<Vec<Field>> {
    let Coded { output, sample_type, nodata, .. } = *coded;
    let long = |tag, number: usize| {
        let too_long = |_| Error::new("a side of a TIFF is below 2^32 cells").of_kind(Kind::Limit);
        u32::try_from(number).map(|number| field(tag, tag::LONG, &[number])).map_err(too_long)
    };
    let bits = 8 * sample_type.size() as u16;
    let palette =
        output.palette.filter(|_| matches!(sample_type, SampleType::U8 | SampleType::U16));
    let photometric = if palette.is_some() { tag::PALETTE } else { tag::BLACK_IS_ZERO };
    let deflate = 8;
    let sample_format =
        if sample_type.is_float() { 3 } else { 1 + u16::from(sample_type.is_signed()) };
    let mut fields = vec![
        long(tag::WIDTH, output.shape.cols())?,
        long(tag::HEIGHT, output.shape.rows())?,
        long(tag::ROWS_PER_STRIP, strip_rows)?,
        short(tag::BITS_PER_SAMPLE, bits),
        short(tag::COMPRESSION, deflate),
        short(tag::PHOTOMETRIC, photometric as u16),
        short(tag::SAMPLES_PER_PIXEL, 1),
        short(tag::PLANAR, 1),
        short(tag::SAMPLE_FORMAT, sample_format),
    ];
    fields.extend(nodata.map(|nodata| text(tag::NODATA, nodata.to_string().to_lowercase())));
    if let Some(palette) = palette {
        let part = |part: usize| {
            (0..1 << bits).map(move |at| palette.get(at).map_or(0, |rgb: &[u16; 3]| rgb[part]))
        };
        fields.push(field(tag::COLOUR_MAP, tag::SHORT, &(0..3).flat_map(part).collect::<Vec<_>>()));
    }
    Ok(fields)
}

/// Pixels per unit, as a ratio that is exact for a size with few decimals.
fn resolution_fields(&CellSize { sizes: [_, row, col], .. }: &CellSize) -> [Field; 3] {
    let ratio = |tag, size: f64| {
        let mut pixels = 1_000_000_000;
        while pixels > 1 && f64::from(pixels) * size > u32::MAX.into() {
            pixels /= 10;
        }
        let units = (f64::from(pixels) * size).round().max(1.0) as u32;
        field(tag, tag::RATIONAL, &[[pixels, units]])
    };
    let no_unit = 1;
    [
        ratio(tag::Y_RESOLUTION, row),
        ratio(tag::X_RESOLUTION, col),
        short(tag::RESOLUTION_UNIT, no_unit),
    ]
}

fn place_fields(place: Georeference) -> [Field; 7] {
    let place = place.without_height_scale();
    [
        field(tag::PIXEL_SCALE, tag::DOUBLE, &place.pixel_scale),
        field(tag::TIE_POINTS, tag::DOUBLE, &place.tie_points),
        field(tag::TRANSFORMATION, tag::DOUBLE, &place.transformation),
        field(tag::GEO_KEYS, tag::SHORT, &place.keys),
        field(tag::GEO_DOUBLES, tag::DOUBLE, &place.key_doubles),
        field(tag::GEO_TEXT, tag::ASCII, &place.key_text),
        field(tag::RATIONAL_POLYNOMIALS, tag::DOUBLE, &place.rational_polynomials),
    ]
}
