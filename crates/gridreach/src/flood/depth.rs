//! Depths and levels as floats, with NaN in the missing cells.

use crate::grid::samples::Kind;
use crate::support::bits::set_bits;
use crate::support::memory;
use crate::{AnyGrid, AnyMask, Control, Mask, Result, Samples, Selection, Value, with_samples};
use bytemuck::Zeroable;

/// The depth of the water at `level` over each cell of `heights`, in row-major order. It is 0 in the
/// `dry` cells, as [`dry_voxels`](crate::dry_voxels) finds them, and NaN in the missing ones.
///
/// ```
/// use gridreach::{Control, Grid, WaterOptions, dry_voxels, water_depths};
///
/// let (shore, level, control) = (Grid::new(vec![0u8, 1, 5], 1, 3)?, 2.5.into(), Control::new());
/// let dry = dry_voxels(&shore, Some(level), &WaterOptions::new(), &control)?;
/// assert_eq!(water_depths(&shore, level, &dry, &control)?, [2.5, 1.5, 0.0]);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn water_depths(
    heights: &impl AnyGrid,
    level: Value,
    dry: &impl AnyMask,
    control: &Control,
) -> Result<Vec<f32>> {
    heights.shape().expect(dry.shape())?;
    let heights = heights.stacked();
    let present = heights.select(&Selection::All, control)?;
    let mut wet = present.try_clone()?;
    wet.remove(dry.stacked())?;
    below(Surface::Flat(level), heights.samples(), &wet, &present, control)
}

/// The top of the water.
#[derive(Clone, Copy)]
pub(super) enum Surface<'a> {
    Flat(Value),
    Levels(&'a Samples<'a>),
}

/// How far the `wet` cells of `heights` lie below `surface`, as a difference of two `f64`.
pub(super) fn below(
    surface: Surface,
    heights: &Samples,
    wet: &Mask,
    present: &Mask,
    control: &Control,
) -> Result<Vec<f32>> {
    // A level is rounded to the type of float heights, as it is when it is compared with them.
    let flat = match (surface, heights) {
        (Surface::Flat(level), Samples::F32(_)) => f64::from(level.to_f64() as f32),
        (Surface::Flat(level), _) => level.to_f64(),
        (Surface::Levels(_), _) => 0.0,
    };
    let (mut tops, mut ground) = (memory::filled(wet.cols(), flat)?, memory::zeroed(wet.cols())?);
    floats(wet, present, [0.0, f32::NAN], control, |first, depths| {
        if let Surface::Levels(levels) = surface {
            widen(levels, first, &mut tops);
        }
        widen(heights, first, &mut ground);
        for (depth, (&top, &ground)) in depths.iter_mut().zip(tops.iter().zip(&ground)) {
            *depth = if top > ground { (top - ground) as f32 } else { 0.0 };
        }
    })
}

/// `levels` in the narrowest float type that holds them, and infinite where they are not `reached`.
pub(super) fn in_floats(
    levels: &Samples,
    reached: &Mask,
    present: &Mask,
    control: &Control,
) -> Result<Samples<'static>> {
    let encoding = levels.encoding();
    if encoding.bits > if encoding.kind == Kind::Float { 32 } else { 16 } {
        let fill = |first, row: &mut [f64]| widen(levels, first, row);
        return Ok(floats(reached, present, [f64::INFINITY, f64::NAN], control, fill)?.into());
    }
    let mut wide = memory::zeroed(reached.cols())?;
    let narrow = floats(reached, present, [f32::INFINITY, f32::NAN], control, |first, row| {
        widen(levels, first, &mut wide);
        row.iter_mut().zip(&wide).for_each(|(narrow, &wide)| *narrow = wide as f32);
    });
    Ok(narrow?.into())
}

/// A float for each cell. `fill` gets each row and its first index; the cells outside `wet` then
/// become `dry`, and those outside `present` `missing`.
fn floats<T: Copy + Zeroable>(
    wet: &Mask,
    present: &Mask,
    [dry, missing]: [T; 2],
    control: &Control,
    mut fill: impl FnMut(usize, &mut [T]),
) -> Result<Vec<T>> {
    let mut floats = memory::zeroed(wet.rows() * wet.cols())?;
    for (row, values) in floats.chunks_exact_mut(wet.cols().max(1)).enumerate() {
        control.check()?;
        fill(row * wet.cols(), values);
        for (mask, otherwise) in [(wet, dry), (present, missing)] {
            for (values, &word) in values.chunks_mut(64).zip(mask.row(row)) {
                if word == 0 {
                    values.fill(otherwise);
                } else {
                    let outside = !word & u64::MAX >> (64 - values.len());
                    set_bits(outside).for_each(|bit| values[bit] = otherwise);
                }
            }
        }
    }
    Ok(floats)
}

/// Fills `wide` with the samples from `first` on.
#[allow(clippy::unnecessary_cast, reason = "one of the ten types is f64 already")]
fn widen(samples: &Samples, first: usize, wide: &mut [f64]) {
    with_samples!(samples, values => {
        wide.iter_mut().zip(&values[first..]).for_each(|(wide, &value)| *wide = value as f64);
    });
}
