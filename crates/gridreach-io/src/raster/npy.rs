//! NumPy's `.npy`: any real type, in either byte order and either memory order.

use super::bands::Bands;
use super::errors::corrupt;
use super::model::Raster;
use super::options::ReadOptions;
use super::output::{Coding, Output};
use super::store::{Endian, SampleType, Store};
use super::strides::{self, Axis};
use crate::input::Bytes;
use gridreach::Control;
use gridreach_text::{Error, Hint, Kind, Result, escape};
use std::io::Write;

const MAGIC: &[u8] = b"\x93NUMPY";

struct Header {
    sample_type: SampleType,
    is_half: bool,
    is_bool: bool,
    endian: Endian,
    axes: Vec<Axis>,
    data_start: usize,
}

pub fn read(file: Bytes, options: &ReadOptions, control: &Control) -> Result<Raster> {
    let Header { sample_type, is_half, is_bool, endian, axes, data_start } = Header::parse(&file)?;
    let (axes, (count, band_step)) = split_off_bands(&axes, options)?;
    let shape = strides::shape(&axes);
    let cells = options.cells_of(shape)?;
    let bands = Bands::plain(count);
    let band = bands.choose(options.band)?.unwrap_or(0);

    let len = cells.saturating_mul(count);
    let end = data_start.saturating_add(len.saturating_mul(sample_type.size()));
    let has_more = file.get(end..).is_some_and(|rest| rest.starts_with(MAGIC));
    let mut store = Store::in_file(file, data_start, len, sample_type, endian)?;
    if count > 1 || !strides::is_row_major(&axes) {
        let from = &store.bytes()[band * band_step * sample_type.size()..];
        store = strides::gather(from, sample_type, &axes, control)?;
    }
    // Any byte but 0 is true, and Pillow writes 255.
    if is_bool && store.bytes().iter().fold(0, |bits, byte| bits | byte) > 1 {
        store.bytes_mut().iter_mut().for_each(|byte| *byte = u8::from(*byte != 0));
    }
    if is_half {
        store = store.widen_halves()?;
    }
    let format = format!("NumPy, {}", store.sample_type.name());
    let mut raster = Raster::with_shape(store, shape, format);
    raster.description.extend(bands.describe(Some(band)));
    raster.notes.extend(has_more.then(|| "only the first of the file's arrays was read".into()));
    Ok(raster)
}

/// The two or three axes of the cells, and the axis of the bands.
fn split_off_bands(axes: &[Axis], options: &ReadOptions) -> Result<(Vec<Axis>, Axis)> {
    let shape: Vec<_> = axes.iter().map(|axis| axis.0).collect();
    let pick = |what: &str| {
        Hint::from(format!("pick one {what} with "))
            .option("band")
            .text(", along the shorter of the first and last axes")
    };
    let (first, last) = match shape[..] {
        [first, _, last] | [first, _, _, last] => (first, last),
        [_, _] => return Ok((axes.to_vec(), (1, 0))),
        _ => {
            let cause = "a grid has 2 dimensions and a volume 3";
            return Err(Error::new(format!("{cause}, but the shape is {shape:?}"))
                .with_help("save a 2-D or 3-D array"));
        }
    };
    let has_bands = options.band.is_some() || first == 1 || last == 1;
    match shape.len() {
        3 if options.volume || !(has_bands || matches!(last, 3 | 4)) => Ok((axes.to_vec(), (1, 0))),
        _ if has_bands && (first < last || first == 1) => Ok((axes[1..].to_vec(), axes[0])),
        len if has_bands => Ok((axes[..len - 1].to_vec(), axes[len - 1])),
        3 => Err(Error::new(format!("the shape {shape:?} may be a colour image or a volume"))
            .of_kind(Kind::Ambiguous)
            .with_help(Hint::from("say ").switch("volume").text(", or ").then(pick("layer")))),
        _ => Err(Error::new(format!("a volume has 3 dimensions, but the shape is {shape:?}"))
            .with_help(pick("channel"))),
    }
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
                .of_kind(Kind::Unsupported)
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
    write_header_of(sink, descr, &[rows, cols])
}

fn write_header_of(sink: &mut dyn Write, descr: &str, sides: &[usize]) -> Result<()> {
    const ALIGNMENT: usize = 64;
    let sides = sides.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let text = format!("{{'descr': '{descr}', 'fortran_order': False, 'shape': ({sides}), }}");
    let before = MAGIC.len() + 4;
    let len = (before + text.len() + 1).next_multiple_of(ALIGNMENT) - before;
    sink.write_all(&[MAGIC, &[1, 0], &(len as u16).to_le_bytes()].concat())?;
    Ok(writeln!(sink, "{text:width$}", width = len - 1)?)
}

pub fn write(output: &Output, sink: &mut dyn Write, control: &Control) -> Result<()> {
    let coded = output.coded(Coding::ARRAY, control)?;
    let size = coded.sample_type.size();
    let order = match Endian::NATIVE {
        _ if size == 1 => '|',
        Endian::Big => '>',
        Endian::Little => '<',
    };
    // NumPy's letter for a kind of number is the first of its name.
    let kind = if output.is_mask() { "b" } else { &coded.sample_type.name()[..1] };
    write_header_of(sink, &format!("{order}{kind}{size}"), output.shape.sides())?;
    coded.for_each_block(control, |bytes| Ok(sink.write_all(bytes)?))
}
