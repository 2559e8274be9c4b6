//! The number of dry regions at every water level, in one pass.

use super::curve::{self, FloodCurve};
use super::merge::{self, Steps};
use super::relief::Relief;
use super::tally::Cells;
use crate::grid::keys::with_key_type;
use crate::{AnyGrid, Connectivity, Control, Grid, Mask, Neighbours, Result, Selection, Value};

/// How [`flood`] forms regions. By default, cells that share a side are neighbours.
#[derive(Clone, Copy, Debug, Default)]
pub struct FloodOptions {
    neighbours: Neighbours,
}

impl FloodOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Which cells of a grid are neighbours.
    #[must_use]
    pub fn with_connectivity(self, connectivity: Connectivity) -> Self {
        self.with_neighbours(connectivity.into())
    }

    /// Which cells of a grid or a volume are neighbours.
    #[must_use]
    pub fn with_neighbours(self, neighbours: Neighbours) -> Self {
        Self { neighbours }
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
    flood_volume(heights, options, control)
}

/// As [`flood`], for a volume or a grid.
pub fn flood_volume<'a>(
    heights: &'a impl AnyGrid,
    options: &FloodOptions,
    control: &Control,
) -> Result<Flood<'a>> {
    let (lattice, heights) = (options.neighbours.on(heights.shape())?, heights.stacked());
    let present = heights.select(&Selection::All, control)?;
    let steps = merge::steps(&Relief::new(heights.samples(), &present, lattice)?, control)?;
    Ok(Flood::new(heights, present, None, steps))
}

/// How a terrain breaks up as the water rises.
#[derive(Clone, Debug)]
pub struct Flood<'a> {
    heights: &'a Grid<'a>,
    present: Mask,
    /// The level at which each cell gets wet, where that is not simply its height.
    flood_levels: Option<Cells<'a>>,
    steps: Steps,
    best_level: Option<Value>,
    best_count: usize,
}

impl<'a> Flood<'a> {
    pub(super) fn new(
        heights: &'a Grid<'a>,
        present: Mask,
        flood_levels: Option<Cells<'a>>,
        steps: Steps,
    ) -> Self {
        let mut best = (None, steps.without_water);
        for (&key, &count) in steps.keys.iter().zip(&steps.counts) {
            if count > best.1 {
                best = (Some(key), count);
            }
        }
        let best_level = best.0.map(|key| heights.samples().encoding().value_of_key(key));
        Self { heights, present, flood_levels, steps, best_level, best_count: best.1 as usize }
    }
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

    /// The number of regions with no water, then each level at which it changes, ascending, with
    /// the new number. Unlike the curve, this costs no pass over the cells.
    #[doc(hidden)]
    pub fn changes(&self) -> (usize, impl DoubleEndedIterator<Item = (Value, usize)> + Clone) {
        let (steps, encoding) = (&self.steps, self.heights.samples().encoding());
        let changes = steps.keys.iter().zip(&steps.counts);
        let changes =
            changes.map(move |(&key, &count)| (encoding.value_of_key(key), count as usize));
        (steps.without_water as usize, changes)
    }

    /// The regions and dry cells at each distinct height. If there are many, they are sorted for it.
    pub fn curve(&self, control: &Control) -> Result<FloodCurve> {
        let ground = Cells { heights: self.heights.samples(), present: &self.present };
        with_key_type!(ground.heights, Key => {
            curve::curve::<Key>(ground, self.flood_levels, &self.steps, control)
        })
    }
}
