//! Breadth-first search from many sources, four steps at a time, in vector registers.
//!
//! Growing a set of cells is the same as growing its pieces and uniting them. So the front is cut
//! into pieces of 8 by 8 cells, and each grows four steps on its own inside a [`window`] of 16 by 16
//! bits. [`search`] keeps the list of windows that hold a piece, so a winding corridor still takes
//! linear time, and a front of one cell is followed along its [`corridor`]. What is reached goes
//! through a [`log`] into the [`distances`]. A [`volume`] has a search of its own.

mod corridor;
mod distances;
mod log;
mod outcome;
mod recorder;
mod search;
#[cfg(test)]
mod tests;
mod volume;
mod window;

pub use outcome::Spread;

use crate::grid::neighbours::Lattice;
use crate::{AnyMask, Connectivity, Control, Error, Mask, Neighbours, Result};
use distances::Distances;
use recorder::Recorder;
use search::Search;

/// How [`spread`] moves, and what it keeps. By default neighbours share a side, and only the
/// summary is kept.
#[derive(Clone, Copy, Debug, Default)]
pub struct SpreadOptions {
    neighbours: Neighbours,
    distances: bool,
}

impl SpreadOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Which cells are neighbours. A diagonal step counts 1 and passes between diagonal walls.
    #[must_use]
    pub fn with_connectivity(self, connectivity: Connectivity) -> Self {
        self.with_neighbours(connectivity.into())
    }

    /// As [`with_connectivity`](Self::with_connectivity), for a grid or a volume.
    #[must_use]
    pub fn with_neighbours(self, neighbours: Neighbours) -> Self {
        Self { neighbours, ..self }
    }

    /// Whether to keep every cell's distance, at 4 bytes a cell.
    #[must_use]
    pub fn with_distances(self, distances: bool) -> Self {
        Self { distances, ..self }
    }
}

/// Spreads from all `sources` at once, one step at a time, through the `open` cells.
///
/// Sources count as open. The masks must have the same shape. Time is linear in the cells.
///
/// ```
/// use gridreach::{Control, Mask, SpreadOptions, spread};
///
/// let open = Mask::from_fn(1, 5, |cell| cell.col != 3)?;
/// let sources = Mask::from_fn(1, 5, |cell| cell.col == 0)?;
/// let options = SpreadOptions::new().with_distances(true);
/// let spread = spread(&open, &sources, &options, &Control::new())?;
/// assert_eq!(spread.distances(), Some(&[0, 1, 2, -1, -1][..]));
/// assert_eq!((spread.steps(), spread.unreached()), (2, 1));
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn spread(
    open: &Mask,
    sources: &Mask,
    options: &SpreadOptions,
    control: &Control,
) -> Result<Spread> {
    spread_volume(open, sources, options, control)
}

/// As [`spread`], for a volume or a grid.
///
/// ```
/// use gridreach::{Control, Shape, SpreadOptions, VolumeMask, Voxel, spread_volume};
///
/// let open = VolumeMask::from_fn(Shape::volume(2, 3, 4), |_| true)?;
/// let corner = VolumeMask::from_fn(Shape::volume(2, 3, 4), |it| it == Voxel::new(0, 0, 0))?;
/// assert_eq!(spread_volume(&open, &corner, &SpreadOptions::new(), &Control::new())?.steps(), 6);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn spread_volume(
    open: &impl AnyMask,
    sources: &impl AnyMask,
    options: &SpreadOptions,
    control: &Control,
) -> Result<Spread> {
    open.shape().expect(sources.shape())?;
    let lattice = options.neighbours.on(open.shape())?;
    let search = if lattice.shape.is_volume() { volume::spread } else { spread_in_grid };
    search(open.stacked(), sources.stacked(), lattice, options.distances, control)
}

fn spread_in_grid(
    open: &Mask,
    sources: &Mask,
    lattice: Lattice,
    wants_distances: bool,
    control: &Control,
) -> Result<Spread> {
    let mut search = Search::new(open, sources, control)?;
    let mut distances = wants_distances
        .then(|| Distances::new(sources, &search.ground.open, control))
        .transpose()?;
    let mut run = |recorder: Option<&mut Recorder>| match lattice.max_axes {
        1 => search.run::<false>(recorder, control),
        _ => search.run::<true>(recorder, control),
    };
    let steps = match &mut distances {
        Some(distances) => {
            recorder::record(distances, control, &mut |recorder| run(Some(recorder)))
        }
        None => run(None),
    }?;
    if wants_distances && i32::try_from(steps).is_err() {
        return Err(Error::Limit { what: "steps for a distance array", limit: i32::MAX as u64 });
    }
    let (reached, unreached) = search.reached_and_not(control);
    let distances = distances.map(|distances| distances.finish(control)).transpose()?;
    Ok(Spread { sources: sources.count(), steps, reached, unreached, distances })
}
