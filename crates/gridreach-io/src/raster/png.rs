//! PNG. Samples and palette indices are kept as stored, at every bit depth.

use super::bands::Bands;
use super::errors::corrupt;
use super::model::Raster;
use super::options::ReadOptions;
use super::output::{Coding, Output};
use super::palette;
use super::pixels::Pixels;
use super::store::{Endian, SampleType, Store, unpack_bits};
use super::tiff::exif;
use crate::deflate;
use crate::png_rows::PngRows;
use gridreach::internal::zeroed;
use gridreach::{Control, Value, with_samples};
use gridreach_text::{Error, Hint, Kind, Result};
use png::{BitDepth, ColorType, Decoder, DecodingError, Info, Limits, Reader};
use std::io::{Cursor, Write};

/// The most memory that the decoder may take for one row or one chunk of metadata.
const MAX_DECODER_BYTES: usize = 128 << 20;

/// Rows between two reports of progress.
const ROWS_PER_STEP: usize = 256;

pub fn read(file: &[u8], options: &ReadOptions, control: &Control) -> Result<Raster> {
    if file.get(12..16) == Some(b"CgBI") {
        return Err(Error::new("Apple's CgBI variant of PNG is not supported")
            .of_kind(Kind::Unsupported)
            .with_help("save it as a plain PNG"));
    }
    let mut decoder =
        Decoder::new_with_limits(Cursor::new(file), Limits { bytes: MAX_DECODER_BYTES });
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let info = decoder.read_header_info().map_err(refusal)?;
    let (rows, cols) = (info.height as usize, info.width as usize);
    let (bits, bands) = (info.bit_depth as usize, Bands::of_image(info.color_type.samples()));
    let cells = options.cells(rows, cols)?;
    if cells.saturating_mul(bits * bands.count) / 8 / deflate::MAX_RATIO > file.len() {
        let cause = format!("{} bytes cannot hold {rows} rows of {cols} pixels", file.len());
        return Err(corrupt("PNG", cause));
    }

    let mut reader = decoder.read_info().map_err(refusal)?;
    let mut store = Store::zeroed(SampleType::unsigned(bits), cells * bands.count)?;
    decode(&mut reader, store.bytes_mut(), control)?;
    reader.finish().map_err(refusal)?;

    let info = reader.info();
    let transparent = transparent_values(info);
    let mut pixels = Pixels::new(store, rows, cols, bands);
    if bands.colour {
        pixels.missing_colour = transparent.first_chunk().copied();
    }
    let kind = match info.color_type {
        ColorType::Indexed => "palette indices",
        _ if bands.colour => "colour",
        _ => "grey",
    };
    let mut raster = pixels.into_raster(format!("PNG, {bits}-bit {kind}"), options, control)?;
    raster.white = Some(u16::MAX >> (16 - bits));
    if !bands.colour {
        raster.nodata = transparent;
    }
    if let (ColorType::Indexed, Some(palette)) = (info.color_type, &info.palette) {
        let colours = palette::from_bytes(palette.as_chunks().0.iter().copied());
        raster.notes.extend(palette::note(&colours, &raster.store.samples()));
        raster.palette = Some(colours);
    }
    raster.notes.extend(info.exif_metadata.as_deref().and_then(exif::orientation_note));
    if let Some(frames) = info.animation_control.map(|it| it.num_frames).filter(|&it| it > 1) {
        raster.notes.push(format!("only frame 1 of {frames} was read").into());
    }
    Ok(raster)
}

fn decode(reader: &mut Reader<Cursor<&[u8]>>, samples: &mut [u8], control: &Control) -> Result<()> {
    let info = reader.info();
    let (rows, bits, interlaced) = (info.height as usize, info.bit_depth as usize, info.interlaced);
    let packed_row = info.raw_row_length() - 1;
    let mut packed =
        zeroed(if bits >= 8 { 0 } else { packed_row * if interlaced { rows } else { 1 } })?;
    if interlaced {
        reader.next_frame(if bits < 8 { &mut packed } else { samples }).map_err(refusal)?;
    }
    for (row, samples) in samples.chunks_exact_mut(samples.len() / rows).enumerate() {
        if !interlaced {
            let place = if bits < 8 { &mut packed[..] } else { &mut *samples };
            let found = reader.read_row(place).map_err(refusal)?;
            found.ok_or_else(|| corrupt("PNG", format!("row {row} is absent")))?;
        }
        match bits {
            8.. => Endian::Big.make_native(samples, bits / 8),
            _ => {
                unpack_bits(&packed[if interlaced { row * packed_row } else { 0 }..], bits, samples)
            }
        }
        if row.is_multiple_of(ROWS_PER_STEP) {
            control.step("reading", row, rows)?;
        }
    }
    Ok(())
}

/// The fully transparent palette indices, or the transparent grey, or its red, green and blue.
fn transparent_values(info: &Info) -> Vec<Value> {
    let entries = info.trns.as_deref().unwrap_or_default();
    if info.color_type == ColorType::Indexed {
        let clear = (0..=u8::MAX).zip(entries).filter(|(_, alpha)| **alpha == 0);
        return clear.map(|(index, _)| index.into()).collect();
    }
    let size = (info.bit_depth as usize).div_ceil(8);
    let entries = entries.chunks_exact(size).take(info.color_type.samples());
    entries.map(|entry| Endian::Big.read(entry).into()).collect()
}

fn refusal(error: DecodingError) -> Error {
    match error {
        DecodingError::LimitsExceeded => Error::new(format!(
            "a row or a chunk of this PNG passes the limit of {} MiB",
            MAX_DECODER_BYTES >> 20
        ))
        .of_kind(Kind::Limit),
        error => corrupt("PNG", error),
    }
}

/// Writes bytes as 8-bit grey or palette indices and wider numbers as 16-bit grey, or refuses
/// values that these cannot hold. The nodata value is transparent.
#[allow(clippy::unnecessary_cast, reason = "u16 and i64 are among the sample types")]
pub fn write(output: &Output, sink: &mut dyn Write, control: &Control) -> Result<()> {
    let coded = output.coded(Coding::IMAGE, control)?;
    let refuse = |found: String| {
        Error::new(format!(
            "a PNG holds only 16 bits a cell, 0 to 65535, and the result has {found}"
        ))
        .with_help(
            Hint::from("write .tif, .npy or .csv instead, or draw it with ").option("picture"),
        )
    };
    if coded.sample_type.is_float() {
        return Err(refuse("floating-point numbers".into()));
    }
    let is_narrow = coded.sample_type == SampleType::U8;
    let mut farthest = 0;
    coded.for_each_block(control, |bytes| {
        with_samples!(coded.sample_type.view(bytes), values => {
            // As an unsigned number, a negative one is above all others.
            farthest = values.iter().map(|&value| value as i64 as u64).fold(farthest, u64::max);
        });
        Ok(())
    })?;
    if farthest > u16::MAX.into() {
        return Err(refuse(format!("the value {}", farthest.cast_signed())));
    }
    let (rows, cols) = (output.shape.rows(), output.shape.cols());
    let depth = if is_narrow { BitDepth::Eight } else { BitDepth::Sixteen };
    let mut image = PngRows::new(rows, cols, ColorType::Grayscale, depth);
    let clear = coded.nodata.and_then(|value| match value {
        Value::Int(value) => u16::try_from(value).ok().filter(|&value| !is_narrow || value < 256),
        _ => None,
    });
    if let Some(palette) = output.palette.filter(|_| is_narrow) {
        image.colour = ColorType::Indexed;
        image.palette = palette.as_flattened().iter().map(|part| (part >> 8) as u8).collect();
        image.palette.resize(3 * 256, 0);
        let opacities = |clear| (0..=clear).map(|at| if at == clear { 0 } else { 255 }).collect();
        image.transparency = clear.map(opacities).unwrap_or_default();
    } else {
        image.transparency = clear.iter().flat_map(|value| value.to_be_bytes()).collect();
    }
    image.write(sink, control, |row, bytes| {
        let stored = coded.rows(row..row + 1)?;
        if is_narrow {
            bytes.copy_from_slice(stored.bytes());
            return Ok(());
        }
        with_samples!(coded.sample_type.view(stored.bytes()), values => {
            for (pair, &value) in bytes.as_chunks_mut().0.iter_mut().zip(values.iter()) {
                *pair = (value as u16).to_be_bytes();
            }
        });
        Ok(())
    })
}
