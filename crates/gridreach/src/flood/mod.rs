//! The number of dry regions at every water level, in one pass.
//!
//! As the water falls, each peak adds a region, and each saddle between two different regions takes
//! one away; no other cell changes the count. [`scan`] finds the peaks and saddles with vector
//! comparisons and joins every other cell to a higher neighbour. [`merge`] then sorts only the
//! saddles and runs Kruskal's algorithm on them.

mod curve;
mod dry;
mod keys;
mod merge;
mod scan;
#[cfg(test)]
mod tests;

pub use curve::FloodCurve;
pub use dry::{DryOptions, dry_cells};

use crate::{Connectivity, Control, Error, Grid, Mask, Result, Selection, Value};
use keys::with_key_type;
use merge::Steps;

/// How [`flood`] forms regions. The default is connectivity 4.
#[derive(Clone, Copy, Debug, Default)]
pub struct FloodOptions {
    connectivity: Connectivity,
}

impl FloodOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Which cells are neighbours.
    #[must_use]
    pub fn with_connectivity(self, connectivity: Connectivity) -> Self {
        Self { connectivity }
    }
}

/// Counts the dry regions of `heights` at every water level.
///
/// A cell is dry when its height is above the level; missing cells are never dry. The levels are
/// "no water" and every distinct height. Time is linear in the cells, of which there may be up to
/// 2^32 - 1; memory depends on how rough the terrain is.
///
/// ```
/// use gridreach::{Control, FloodOptions, Grid, flood};
///
/// let heights = Grid::new(vec![5u8, 1, 7, 3, 9], 1, 5)?;
/// let flood = flood(&heights, &FloodOptions::new(), &Control::new())?;
/// assert_eq!((flood.best_level(), flood.best_count()), (Some(3.into()), 3));
/// assert_eq!(flood.curve(&Control::new())?.counts(), [2, 3, 2, 1, 0]);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn flood<'a>(
    heights: &'a Grid<'a>,
    options: &FloodOptions,
    control: &Control,
) -> Result<Flood<'a>> {
    if u32::try_from(heights.samples().len()).is_err() {
        return Err(Error::Limit { what: "cells to flood", limit: u32::MAX.into() });
    }
    let present = heights.select(&Selection::All, control)?;
    let steps = with_key_type!(heights, Key => {
        merge::steps(scan::scan::<Key>(heights, &present, options.connectivity, control)?, control)?
    });
    let mut best = (None, steps.without_water);
    for (&key, &count) in steps.keys.iter().zip(&steps.counts) {
        if count > best.1 {
            best = (Some(key), count);
        }
    }
    let best_level = best.0.map(|key| heights.samples().encoding().value_of_key(key));
    Ok(Flood { heights, present, steps, best_level, best_count: best.1 as usize })
}

/// How a terrain breaks up as the water rises.
#[derive(Clone, Debug)]
pub struct Flood<'a> {
    heights: &'a Grid<'a>,
    present: Mask,
    steps: Steps,
    best_level: Option<Value>,
    best_count: usize,
}

impl Flood<'_> {
    /// The lowest level with the most regions; `None` when that is "no water".
    pub fn best_level(&self) -> Option<Value> {
        self.best_level
    }

    /// The number of regions at that level.
    pub fn best_count(&self) -> usize {
        self.best_count
    }

    /// The number of regions with no water, then each level at which it may change, ascending, with
    /// the new number. Unlike the curve, this costs no pass over the cells.
    #[doc(hidden)]
    pub fn changes(&self) -> (usize, impl DoubleEndedIterator<Item = (Value, usize)> + Clone) {
        let (steps, encoding) = (&self.steps, self.heights.samples().encoding());
        let changes = steps.keys.iter().zip(&steps.counts);
        let changes =
            changes.map(move |(&key, &count)| (encoding.value_of_key(key), count as usize));
        (steps.without_water as usize, changes)
    }

    /// The regions and dry cells at each distinct height. Heights wider than 16 bits are sorted for it.
    pub fn curve(&self, control: &Control) -> Result<FloodCurve> {
        with_key_type!(self.heights, Key => curve::curve::<Key>(self, control))
    }
}
