//! Writes a volume a few columns at a time, so that it is never held twice. Threads transpose and
//! compress these slabs in parallel, and the pieces join into one gzip stream.

use super::header::{Header, UNITS};
use crate::deflate::{self, Gzip};
use crate::raster::orientation::Orientation;
use crate::raster::output::{Coding, Output};
use crate::raster::strides;
use gridreach::Control;
use gridreach::internal::map;
use gridreach_text::Result;
use std::io::Write;

/// The columns in a slab. Fewer are read in pieces too short to stream; more take memory.
const SLAB_COLS: usize = 32;

/// Thin volumes get wider slabs, since a compressor needs this many cells to do well.
const MIN_SLAB_CELLS: usize = 1 << 18;

/// The slabs in memory at one time hold at most the volume divided by this, but there is always at
/// least one. A higher value saves memory, and keeps fewer threads busy.
const MAX_SHARE: usize = 8;

pub fn write(
    output: &Output,
    compress: bool,
    sink: &mut dyn Write,
    control: &Control,
) -> Result<()> {
    let (coded, shape) = (output.coded(Coding::ARRAY, control)?, output.shape);
    let (sample_type, orientation) = (coded.sample_type, orientation(output));
    let (planes, rows, cols) = (shape.planes(), shape.rows(), shape.cols());
    let sides = if orientation.is_flat { vec![rows, cols] } else { vec![planes, rows, cols] };
    let head = Header { sides, sample_type, orientation }.to_bytes();

    let mut gzip = compress.then(|| Gzip::start(sink)).transpose()?;
    match &mut gzip {
        Some(gzip) => gzip.add(&deflate::piece(&head)?, sink)?,
        None => sink.write_all(&head)?,
    }
    let all = coded.rows(0..shape.stacked_rows())?;
    let width = MIN_SLAB_CELLS.div_ceil(shape.stacked_rows()).next_multiple_of(SLAB_COLS);
    let lefts: Vec<_> = (0..cols).step_by(width).collect();
    let alone = control.clone().with_threads(1).with_progress(|_| ());
    for lefts in lefts.chunks(control.threads().min(lefts.len() / MAX_SHARE).max(1)) {
        control.step("writing", lefts[0], cols)?;
        let slabs = map(control, lefts, |&left| {
            let [across, down, deep] =
                [(width.min(cols - left), 1), (rows, cols), (planes, rows * cols)];
            let axes = if planes == 1 { &[across, down][..] } else { &[across, down, deep] };
            let from = &all.bytes()[left * sample_type.size()..];
            let slab = strides::gather(from, sample_type, axes, &alone)?;
            let piece = compress.then(|| deflate::piece(slab.bytes())).transpose()?;
            Result::<_>::Ok((slab, piece))
        })?;
        for (slab, piece) in slabs {
            match gzip.as_mut().zip(piece) {
                Some((gzip, piece)) => gzip.add(&piece, sink)?,
                None => sink.write_all(slab.bytes())?,
            }
        }
    }
    gzip.map_or(Ok(()), |gzip| gzip.finish(sink))
}

/// The input's own orientation, or else only the size of a voxel.
fn orientation(output: &Output) -> Orientation {
    let placement = output.placement.cloned().unwrap_or_default();
    if let Some(orientation) = placement.orientation {
        return orientation;
    }
    let is_flat = !output.shape.is_volume();
    let spacing = placement.spacing(output.shape).unwrap_or_default();
    let sizes = spacing.on(output.shape).unwrap_or([1.0; 3]);
    // A unit that NIfTI has no code for becomes micrometres.
    let (unit, factor) = match UNITS.iter().position(|&unit| placement.unit() == Some(unit)) {
        Some(index) => (index as u8 + 1, 1.0),
        None => placement.micrometres_per_unit().map_or((0, 1.0), |factor| (3, factor)),
    };
    let [plane, row, col] = sizes.map(|size| size * factor);
    let pixdim = if is_flat { [1.0, row, col, 1.0] } else { [1.0, plane, row, col] };
    Orientation { pixdim, unit, is_flat, ..Orientation::default() }
}
