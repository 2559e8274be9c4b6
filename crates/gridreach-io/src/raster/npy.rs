//! NumPy's `.npy`: any real type, in either byte order and either memory order.

use super::pixels::Bands;
use super::store::{Endian, SampleType, Store, copy_strided};
use super::{Output, Raster, ReadOptions, corrupt};
use crate::input::Bytes;
use gridreach::Control;
use gridreach::internal::map;
use gridreach_text::{Error, Result, escape};
use std::io::Write;

const MAGIC: &[u8] = b"\x93NUMPY";

/// The side of the squares in which a column-major array is turned, so that both sides stay in cache.
const TURN_BLOCK: usize = 64;

struct Header {
    sample_type: SampleType,
    is_half: bool,
    is_bool: bool,
    endian: Endian,
    /// The length of each axis, and the samples between two steps along it.
    axes: Vec<(usize, usize)>,
    data_start: usize,
}

pub fn read(file: Bytes, options: &ReadOptions, control: &Control) -> Result<Raster> {
    let Header { sample_type, is_half, is_bool, endian, axes, data_start } = Header::parse(&file)?;
    let (row_axis, col_axis, (count, band_step)) = match axes[..] {
        [rows, cols] => (rows, cols, (1, 0)),
        [bands @ (1, _), rows, cols] | [rows, cols, bands @ (1, _)] => (rows, cols, bands),
        [bands, rows, cols] if options.band.is_some() && bands.0 < cols.0 => (rows, cols, bands),
        [rows, cols, bands] if options.band.is_some() => (rows, cols, bands),
        _ => {
            let shape: Vec<_> = axes.iter().map(|axis| axis.0).collect();
            return Err(Error::new(format!("a grid has 2 dimensions, but the shape is {shape:?}"))
                .with_help(match shape.len() {
                    3 => {
                        "pick one layer with --band N, along the shorter of the first and last axes"
                    }
                    _ => "save a 2-D array",
                }));
        }
    };
    let ((rows, row_step), (cols, col_step)) = (row_axis, col_axis);
    let cells = options.cells(rows, cols)?;
    let bands = Bands::plain(count);
    let band = bands.choose(options.band)?.unwrap_or(0);

    let mut store =
        Store::in_file(file, data_start, cells.saturating_mul(count), sample_type, endian)?;
    if count > 1 || (row_step, col_step) != (cols, 1) {
        let size = sample_type.size();
        let from = &store.bytes()[band * band_step * size..];
        let mut gathered = Store::zeroed(sample_type, cells)?;
        let blocks = gathered.bytes_mut().chunks_mut(TURN_BLOCK * cols * size).enumerate();
        map(control, blocks, |(block, to)| {
            for left in (0..cols).step_by(TURN_BLOCK) {
                for (row, to) in (block * TURN_BLOCK..).zip(to.chunks_exact_mut(cols * size)) {
                    let to = &mut to[left * size..cols.min(left + TURN_BLOCK) * size];
                    copy_strided(
                        &from[(row * row_step + left * col_step) * size..],
                        col_step,
                        to,
                        1,
                        size,
                    );
                }
            }
            control.step("reading", block * TURN_BLOCK, rows)
        })?;
        store = gathered;
    }
    // Any byte but 0 is true, and Pillow writes 255.
    if is_bool && store.bytes().iter().fold(0, |bits, byte| bits | byte) > 1 {
        store.bytes_mut().iter_mut().for_each(|byte| *byte = u8::from(*byte != 0));
    }
    if is_half {
        store = store.widen_halves()?;
    }
    let format = format!("NumPy, {}", store.sample_type.name());
    let mut raster = Raster::new(store, rows, cols, format);
    raster.description.extend(bands.note(Some(band)));
    Ok(raster)
}

impl Header {
    fn parse(file: &[u8]) -> Result<Self> {
        let bad = |cause: &str| corrupt(".npy", cause);
        let text_start = match file.strip_prefix(MAGIC) {
            Some([1, ..]) => 10,
            Some([2 | 3, ..]) => 12,
            _ => return Err(bad("it does not start as versions 1 to 3 of the format do")),
        };
        let text = (file.get(8..text_start))
            .and_then(|len| file[text_start..].get(..Endian::Little.read(len) as usize))
            .ok_or_else(|| bad("the file ends inside its header"))?;
        let data_start = text_start + text.len();
        let text = str::from_utf8(text).map_err(|_| bad("the header is not text"))?;
        let field = |key: &str| {
            let value = text.split_once(key).and_then(|(_, rest)| rest.split_once(':'));
            value
                .map(|(_, value)| value.trim_start())
                .ok_or_else(|| bad(&format!("the header has no {key}")))
        };

        let descr = field("descr")?
            .strip_prefix(['\'', '"'])
            .and_then(|rest| rest.split(['\'', '"']).next());
        let code = descr.unwrap_or("").trim_start_matches(['<', '>', '|', '=']);
        let sample_type = match code.as_bytes() {
            b"b1" | b"?" => Some(SampleType::U8),
            &[kind, size @ (b'1' | b'2' | b'4' | b'8')] => {
                match (kind, usize::from(size - b'0') * 8) {
                    (b'u', bits) => Some(SampleType::unsigned(bits)),
                    (b'i', bits) => SampleType::signed(bits),
                    (b'f', bits) => SampleType::float(bits),
                    _ => None,
                }
            }
            _ => None,
        };
        let sample_type = sample_type.ok_or_else(|| {
            let name = descr.map_or("structured".into(), escape::quoted);
            Error::new(format!("the {name} dtype is not supported"))
                .with_help("save booleans, integers or floats of up to 64 bits")
        })?;
        let endian =
            if descr.is_some_and(|d| d.starts_with('>')) { Endian::Big } else { Endian::Little };

        let lengths = field("shape")?.strip_prefix('(').and_then(|rest| rest.split_once(')'));
        let lengths = lengths.ok_or_else(|| bad("the shape is not a tuple"))?.0.split(',');
        // Python 2 wrote an `L` after each length.
        let lengths =
            lengths.map(|len| len.trim().trim_end_matches('L')).filter(|len| !len.is_empty());
        let axes: Result<Vec<(usize, usize)>, _> =
            lengths.take(64).map(|len| len.parse().map(|len| (len, 1))).collect();
        let mut axes = axes.map_err(|_| bad("the shape is not made of lengths"))?;
        let mut step = 1usize;
        let set_step =
            |axis: &mut (usize, usize)| (axis.1, step) = (step, step.saturating_mul(axis.0));
        if field("fortran_order")?.starts_with("True") {
            axes.iter_mut().for_each(set_step);
        } else {
            axes.iter_mut().rev().for_each(set_step);
        }
        if axes.iter().any(|axis| axis.0 == 0) {
            return Err(Error::new("the grid is empty: an axis has length 0"));
        }
        let (is_half, is_bool) = (code == "f2", matches!(code, "b1" | "?"));
        Ok(Self { sample_type, is_half, is_bool, endian, axes, data_start })
    }
}

/// Writes all that comes before the cells of a row-major array. `descr` is a dtype such as `|b1`.
pub fn write_header(sink: &mut dyn Write, descr: &str, rows: usize, cols: usize) -> Result<()> {
    const ALIGNMENT: usize = 64;
    let text =
        format!("{{'descr': '{descr}', 'fortran_order': False, 'shape': ({rows}, {cols}), }}");
    let before = MAGIC.len() + 4;
    let len = (before + text.len() + 1).next_multiple_of(ALIGNMENT) - before;
    sink.write_all(&[MAGIC, &[1, 0], &(len as u16).to_le_bytes()].concat())?;
    Ok(writeln!(sink, "{text:width$}", width = len - 1)?)
}

pub fn write(output: &Output, sink: &mut dyn Write, control: &Control) -> Result<()> {
    const CELLS_PER_STEP: usize = 1 << 22;
    let descr = if Endian::NATIVE == Endian::Big { ">i4" } else { "<i4" };
    write_header(sink, descr, output.rows, output.cols)?;
    for (step, values) in output.values.chunks(CELLS_PER_STEP).enumerate() {
        control.step("writing", step * CELLS_PER_STEP, output.values.len())?;
        sink.write_all(bytemuck::cast_slice(values))?;
    }
    Ok(())
}
