//! The level at which water first reaches each cell.
//!
//! Every cell drains to a pit, and gets wet at its own height or when that pit does, whichever is
//! later. So only the pits need solving. They are the peaks of the terrain turned upside down.

use super::relief::Relief;
use super::rise::Flood;
use super::spill::Spills;
use super::tally::Cells;
use super::terrain::{Link, Terrain};
use super::water::WaterOptions;
use super::{depth, merge, scan};
use crate::grid::keys::{Key, with_key_type};
use crate::grid::neighbours::Lattice;
use crate::label::Labelling;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{
    AnyGrid, AnyMask, Control, Error, Grid, Mask, Result, Samples, Selection, Shape, VolumeMask,
};
use std::borrow::Cow;

/// Finds the lowest water level at which each cell gets wet. That is the terrain with its sinks filled.
///
/// A cell is dry at a level exactly when its flood level is higher, so one result answers every
/// level. Time is close to linear in the cells, of which there may be up to 2^32 - 1. Memory is that
/// of the result, and up to about 10 bytes a cell more on noise.
///
/// ```
/// use gridreach::{Control, Grid, Samples, WaterOptions, flood_levels};
///
/// let crater = Grid::new(vec![5u8, 4, 5,
///                             5,   0, 5,
///                             5,   5, 1], 3, 3)?;
/// let filled = flood_levels(&crater, &WaterOptions::new(), &Control::new())?;
/// assert_eq!(*filled.levels(), Samples::from(vec![5u8, 4, 5,
///                                                 5,   4, 5,
///                                                 5,   5, 1]));
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn flood_levels(
    heights: &impl AnyGrid,
    options: &WaterOptions,
    control: &Control,
) -> Result<FloodLevels> {
    FloodLevels::new(heights.stacked(), heights.shape(), options, control)
}

/// The result of [`flood_levels`].
#[derive(Clone, Debug)]
pub struct FloodLevels {
    levels: Samples<'static>,
    reached: VolumeMask,
    present: Mask,
    lattice: Lattice,
}

impl FloodLevels {
    fn new(
        heights: &Grid,
        shape: Shape,
        options: &WaterOptions,
        control: &Control,
    ) -> Result<Self> {
        let lattice = options.neighbours.on(shape)?;
        let present = heights.select(&Selection::All, control)?;
        let relief = Relief::new(heights.samples(), &present, lattice)?.upside_down();
        let inlets = options.inlets(&present, lattice)?;
        let (levels, reached) =
            with_key_type!(heights.samples(), K => solve::<K>(&relief, &inlets, control)?);
        Ok(Self { levels, reached: VolumeMask::from_stacked(reached, shape)?, present, lattice })
    }

    /// The level of each cell, in row-major order and in the type of the heights. A missing cell
    /// keeps its stored value. A cell that water never reaches gets infinity, or the largest integer.
    pub fn levels(&self) -> &Samples<'static> {
        &self.levels
    }

    /// The levels, without a copy.
    pub fn into_levels(self) -> Samples<'static> {
        self.levels
    }

    /// The cells that get wet at some level. The others are missing, or missing cells cut them off
    /// from every source.
    pub fn reached(&self) -> &VolumeMask {
        &self.reached
    }

    /// The levels in a float type that holds them, with NaN in missing cells and infinity in those
    /// that water never reaches.
    pub fn to_floats(&self, control: &Control) -> Result<Samples<'static>> {
        depth::in_floats(&self.levels, self.reached.stacked(), &self.present, control)
    }

    /// How far the levels lie above `heights`, which they were found for: the depth of each sink when
    /// it is full. NaN in missing cells, and 0 in those that water never reaches.
    pub fn depths(&self, heights: &impl AnyGrid, control: &Control) -> Result<Vec<f32>> {
        let (heights, wet) = (self.own(heights)?.samples(), self.reached.stacked());
        depth::below(depth::Surface::Levels(&self.levels), heights, wet, &self.present, control)
    }

    /// As [`flood`](crate::flood) on `heights`, which the levels were found for, but with each cell
    /// dry until its flood level.
    pub fn flood<'a>(&'a self, heights: &'a impl AnyGrid, control: &Control) -> Result<Flood<'a>> {
        self.flood_stacked(self.own(heights)?, control)
    }

    fn flood_stacked<'a>(&'a self, heights: &'a Grid, control: &Control) -> Result<Flood<'a>> {
        let reached = self.reached.stacked();
        let mut steps = merge::steps(&Relief::new(&self.levels, reached, self.lattice)?, control)?;
        // The cells that water never reaches are whole regions, at every level.
        let mut cut_off = self.present.try_clone()?;
        cut_off.remove(reached)?;
        let always_dry = Labelling::on(Cow::Owned(cut_off), None, self.lattice, control)?.count();
        for count in steps.counts.iter_mut().chain([&mut steps.without_water]) {
            *count += always_dry as u32;
        }
        let levels = Cells { heights: &self.levels, present: reached };
        Ok(Flood::new(heights, self.present.try_clone()?, Some(levels), steps))
    }

    /// The stacked heights, unless their shape or type shows that the levels are not theirs.
    fn own<'a>(&self, heights: &'a impl AnyGrid) -> Result<&'a Grid<'a>> {
        self.lattice.shape.expect(heights.shape())?;
        let heights = heights.stacked();
        if std::mem::discriminant(heights.samples()) != std::mem::discriminant(&self.levels) {
            return Err(Error::Invalid("the heights differ in type from their levels".into()));
        }
        Ok(heights)
    }
}

/// The levels and the reached cells of an upside-down relief.
fn solve<K: Key>(
    relief: &Relief,
    inlets: &Mask,
    control: &Control,
) -> Result<(Samples<'static>, Mask)> {
    let (present, cols, encoding) = (relief.present, inlets.cols(), relief.heights.encoding());
    let (hills, Terrain { mut uphill, peaks, mut links }) = scan::scan::<K>(relief, control)?;
    let sea = peaks.len() as u32;
    drop(peaks);
    for row in 0..inlets.rows() {
        memory::reserve(&mut links, cols)?;
        hills.for_each_cell(row, inlets.row(row), |col, hill| {
            let (key, ends) =
                (relief.key::<K>(row * cols + col), [uphill.peak_of(hill as u32), sea]);
            match links.last_mut() {
                Some(last) if { last.ends } == ends => last.key = key.max(last.key),
                _ => links.push(Link { key, ends }),
            }
        });
        control.check()?;
    }
    let spills = Spills::new(links, sea as usize + 1, control)?;

    let mut reached = present.try_clone()?;
    if let Some(is_reached) = spills.reached()? {
        for (row, words) in reached.words_mut().chunks_exact_mut(present.stride()).enumerate() {
            hills.for_each_cell(row, present.row(row), |col, hill| {
                let is_cut_off = !is_reached[uphill.peak_of(hill as u32) as usize];
                words[col / 64] ^= u64::from(is_cut_off) << (col % 64);
            });
        }
    }
    let never = !K::truncate(encoding.key_limits().1 as u64);
    let of_hills = uphill.hand_down(&spills.keys(never)?)?;
    drop(spills);

    let mut levels = memory::zeroed::<K>(relief.heights.len())?;
    relief.fill_bands(&mut levels, "filling", control, &|top, levels| {
        dispatch!(control, _ => for (row, keys) in (top..).zip(levels.chunks_exact_mut(cols)) {
            K::convert(encoding, &relief.heights.raw()[row * cols..][..cols], keys);
            hills.for_each_cell(row, present.row(row), #[inline(always)] |col, hill| {
                keys[col] = keys[col].max(!of_hills[hill]);
            });
            K::restore(encoding, keys);
        });
        Ok(())
    })?;
    Ok((encoding.samples_of_raw(levels), reached))
}
