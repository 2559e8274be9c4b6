//! Breadth-first search from many sources, on tiles of 8 by 8 cells in one word each.
//!
//! The front is a list of tiles, so a step costs the same whether a tile holds one cell of it or
//! thirty, and a winding corridor still takes linear time. A step has no branch that depends on the
//! map: mispredictions are what makes a queue of cells slow.

#[cfg(test)]
mod tests;
mod tiles;

use crate::bits::set_bits;
use crate::{Connectivity, Control, Error, Mask, Result, memory};
use tiles::Tiles;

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
    let mut tiles = Tiles::new(open, sources, control)?;
    let (cells, cols) = (open.rows() * open.cols(), open.cols());
    let mut distances = options.distances.then(|| memory::filled(cells, -1)).transpose()?;
    let fronts = match (&mut distances, options.connectivity) {
        (None, Connectivity::Four) => tiles.run::<false>(control, |_, _, _| {}),
        (None, Connectivity::Eight) => tiles.run::<true>(control, |_, _, _| {}),
        (Some(distances), Connectivity::Four) => {
            tiles.run::<false>(control, recorder(distances, cols))
        }
        (Some(distances), Connectivity::Eight) => {
            tiles.run::<true>(control, recorder(distances, cols))
        }
    }?;
    let steps = fronts.saturating_sub(1);
    if options.distances && i32::try_from(steps).is_err() {
        return Err(Error::Limit { what: "steps for a distance array", limit: i32::MAX as u64 });
    }
    let (reached, unreached) = (tiles.reached(), tiles.unreached());
    Ok(Spread { sources: sources.count(), steps, reached, unreached, distances })
}

/// Writes a distance to some cells of the tile whose first cell is at `first`.
fn recorder(distances: &mut [i32], cols: usize) -> impl FnMut(usize, u64, usize) {
    let offsets: [usize; 64] = std::array::from_fn(|bit| bit / 8 * cols + bit % 8);
    #[inline(always)]
    move |first, cells, distance| {
        for bit in set_bits(cells) {
            distances[first + offsets[bit]] = distance as i32;
        }
    }
}
