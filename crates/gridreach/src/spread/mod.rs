//! Breadth-first search from many sources, four steps at a time, in vector registers.
//!
//! Growing a set of cells is the same as growing its pieces and uniting them. So the front is cut
//! into pieces of 8 by 8 cells, and each grows four steps on its own inside a [`window`] of 16 by 16
//! bits. [`search`] keeps the list of windows that hold a piece, so a winding corridor still takes
//! linear time.

mod distances;
mod search;
#[cfg(test)]
mod tests;
mod window;

use crate::{Connectivity, Control, Error, Mask, Result};
use distances::Distances;
use search::Search;

/// How [`spread`] moves, and what it keeps. The default is connectivity 4 and the summary alone.
#[derive(Clone, Copy, Debug, Default)]
pub struct SpreadOptions {
    connectivity: Connectivity,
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
        Self { connectivity, ..self }
    }

    /// Whether to keep every cell's distance, at 4 bytes a cell.
    #[must_use]
    pub fn with_distances(self, distances: bool) -> Self {
        Self { distances, ..self }
    }
}

/// How far a spread got, and how long it took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    sources: usize,
    steps: usize,
    reached: usize,
    unreached: usize,
    distances: Option<Vec<i32>>,
}

impl Spread {
    /// The number of source cells.
    pub fn sources(&self) -> usize {
        self.sources
    }

    /// The largest distance; 0 when there is no source.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The number of cells reached, sources included.
    pub fn reached(&self) -> usize {
        self.reached
    }

    /// The number of open cells never reached.
    pub fn unreached(&self) -> usize {
        self.unreached
    }

    /// If they were asked for, the distances row by row: 0 at a source, -1 where closed or unreached.
    pub fn distances(&self) -> Option<&[i32]> {
        self.distances.as_deref()
    }

    /// The distances, without a copy.
    pub fn into_distances(self) -> Option<Vec<i32>> {
        self.distances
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
    sources.expect_shape(open.rows(), open.cols())?;
    let mut search = Search::new(open, sources, control)?;
    let mut distances =
        options.distances.then(|| Distances::new(sources, &search.ground.open)).transpose()?;
    let steps = match options.connectivity {
        Connectivity::Four => search.run::<false>(distances.as_mut(), control),
        Connectivity::Eight => search.run::<true>(distances.as_mut(), control),
    }?;
    if options.distances && i32::try_from(steps).is_err() {
        return Err(Error::Limit { what: "steps for a distance array", limit: i32::MAX as u64 });
    }
    let (reached, unreached) = search.reached_and_not(control);
    let distances = distances.map(|distances| distances.finish(control)).transpose()?;
    Ok(Spread { sources: sources.count(), steps, reached, unreached, distances })
}
