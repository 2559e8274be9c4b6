//! Writes Deflate strips, which all threads compress; as BigTIFF when 4 GiB do not hold it.

use super::tag;
use crate::raster::output::{Coded, Coding, Output};
use crate::raster::store::Endian;
use bytemuck::Pod;
use flate2::{Compress, Compression, FlushCompress, Status};
use gridreach::Control;
use gridreach::internal::{map, with_capacity};
use gridreach_text::{Error, Result};
use std::io::Write;

/// Large enough to compress well, and small enough for a viewer that wants one window.
const CELLS_PER_STRIP: usize = 1 << 16;

struct Field {
    tag: u16,
    field_type: u16,
    count: usize,
    bytes: Vec<u8>,
}

fn field<T: Pod>(tag: u16, field_type: u16, values: &[T]) -> Field {
    Field { tag, field_type, count: values.len(), bytes: bytemuck::cast_slice(values).to_vec() }
}

pub fn write(output: &Output, sink: &mut dyn Write, control: &Control) -> Result<()> {
    let (rows, coded) = (output.shape.rows(), output.coded(Coding::IMAGE, control)?);
    let strip_rows = CELLS_PER_STRIP.div_ceil(output.shape.cols()).min(rows);
    let strips = map(control, (0..rows).step_by(strip_rows), |top| {
        control.step("writing", top, rows)?;
        deflate(coded.rows(top..rows.min(top + strip_rows))?.bytes())
    })?;
    let sizes: Vec<_> = strips.iter().map(Vec::len).collect();
    let mut head = head(&coded, strip_rows, &sizes, false)?;
    if (head.len() + sizes.iter().sum::<usize>()) as u64 > u32::MAX.into() {
        head = self::head(&coded, strip_rows, &sizes, true)?;
    }
    sink.write_all(&head)?;
    Ok(strips.iter().try_for_each(|strip| sink.write_all(strip))?)
}

fn deflate(bytes: &[u8]) -> Result<Vec<u8>> {
    // The fastest level spends at most nine bits on a byte.
    let mut packed = with_capacity(bytes.len() + bytes.len() / 8 + 64)?;
    let mut compressor = Compress::new(Compression::fast(), true);
    match compressor.compress_vec(bytes, &mut packed, FlushCompress::Finish) {
        Ok(Status::StreamEnd) => packed.shrink_to_fit(),
        _ => return Err(Error::new("a strip could not be compressed")),
    }
    Ok(packed)
}

/// The header and the directory, in the machine's byte order. The strips come straight after them.
fn head(coded: &Coded, strip_rows: usize, sizes: &[usize], is_big: bool) -> Result<Vec<u8>> {
    let word = |number: usize| match is_big {
        true => (number as u64).to_ne_bytes().to_vec(),
        false => (number as u32).to_ne_bytes().to_vec(),
    };
    let (word_size, word_type) = if is_big { (8, tag::LONG8) } else { (4, tag::LONG) };
    let words = |tag, numbers: &[usize]| {
        let bytes = numbers.iter().flat_map(|&number| word(number)).collect();
        Field { tag, field_type: word_type, count: numbers.len(), bytes }
    };
    let lay_out = |offsets: &[usize]| {
        let mut fields = description(coded, strip_rows)?;
        fields.extend([words(tag::STRIP_OFFSETS, offsets), words(tag::STRIP_BYTES, sizes)]);
        fields.retain(|field| field.count > 0);
        fields.sort_by_key(|field| field.tag);

        let mut head = if Endian::NATIVE == Endian::Big { b"MM" } else { b"II" }.to_vec();
        let version: &[u16] = if is_big { &[43, 8, 0] } else { &[42] };
        head.extend(bytemuck::cast_slice::<_, u8>(version));
        head.extend(word(2 * word_size));
        head.extend(if is_big {
            word(fields.len())
        } else {
            (fields.len() as u16).to_ne_bytes().into()
        });
        let values_start = head.len() + fields.len() * (4 + 2 * word_size) + word_size;
        let mut values = Vec::new();
        for Field { tag, field_type, count, mut bytes } in fields {
            if bytes.len() > word_size {
                let offset = word(values_start + values.len());
                values.extend(std::mem::replace(&mut bytes, offset));
                values.resize(values.len().next_multiple_of(2), 0);
            }
            bytes.resize(word_size, 0);
            head.extend(
                [&tag.to_ne_bytes()[..], &field_type.to_ne_bytes(), &word(count), &bytes].concat(),
            );
        }
        Ok::<_, Error>([head, word(0), values].concat())
    };
    // The length of the head does not depend on the offsets in it.
    let mut end = lay_out(sizes)?.len();
    let start_of = |size: &usize| {
        end += size;
        end - size
    };
    lay_out(&sizes.iter().map(start_of).collect::<Vec<_>>())
}

fn description(coded: &Coded, strip_rows: usize) -> Result<Vec<Field>> {
    let Coded { output, sample_type, nodata, .. } = *coded;
    let long = |tag, number: usize| {
        let number =
            u32::try_from(number).map_err(|_| Error::new("a side of a TIFF is below 2^32 cells"));
        number.map(|number| field(tag, tag::LONG, &[number]))
    };
    let short = |tag, number: u16| field(tag, tag::SHORT, &[number]);
    let (deflate, black_is_zero) = (8, 1);
    let sample_format =
        if sample_type.is_float() { 3 } else { 1 + u16::from(sample_type.is_signed()) };
    let mut fields = vec![
        long(tag::WIDTH, output.shape.cols())?,
        long(tag::HEIGHT, output.shape.rows())?,
        long(tag::ROWS_PER_STRIP, strip_rows)?,
        short(tag::BITS_PER_SAMPLE, 8 * sample_type.size() as u16),
        short(tag::COMPRESSION, deflate),
        short(tag::PHOTOMETRIC, black_is_zero),
        short(tag::SAMPLES_PER_PIXEL, 1),
        short(tag::PLANAR, 1),
        short(tag::SAMPLE_FORMAT, sample_format),
    ];
    if let Some(nodata) = nodata {
        fields.push(field(tag::NODATA, tag::ASCII, format!("{nodata}\0").as_bytes()));
    }
    if let Some(place) = output.placement.and_then(|place| place.georeference.as_ref()) {
        fields.extend([
            field(tag::PIXEL_SCALE, tag::DOUBLE, &place.pixel_scale),
            field(tag::TIE_POINTS, tag::DOUBLE, &place.tie_points),
            field(tag::TRANSFORMATION, tag::DOUBLE, &place.transformation),
            field(tag::GEO_KEYS, tag::SHORT, &place.keys),
            field(tag::GEO_DOUBLES, tag::DOUBLE, &place.key_doubles),
            field(tag::GEO_TEXT, tag::ASCII, &place.key_text),
            field(tag::RATIONAL_POLYNOMIALS, tag::DOUBLE, &place.rational_polynomials),
        ]);
    }
    Ok(fields)
}
