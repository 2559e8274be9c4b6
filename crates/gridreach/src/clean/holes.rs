//! A hole is a region of the background that does not reach the border.

use crate::label::with_enclosed;
use crate::{AnyMask, Control, Neighbours, Result};

/// What [`fill_holes`] takes for a hole. By default the background joins by sides only.
#[derive(Clone, Copy, Debug, Default)]
pub struct HoleOptions {
    neighbours: Neighbours,
}

impl HoleOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Which cells of the background are neighbours. With diagonal ones, a gap that is open only at
    /// a corner is no hole.
    #[must_use]
    pub fn with_neighbours(self, neighbours: Neighbours) -> Self {
        Self { neighbours }
    }
}

/// `mask`, with all background that does not reach the border set, as in
/// `scipy.ndimage.binary_fill_holes`. Memory: 3 bits a cell.
///
/// ```
/// use gridreach::{Cell, Control, HoleOptions, Mask, fill_holes};
///
/// let ring = Mask::from_fn(3, 3, |cell| cell != Cell::new(1, 1))?;
/// assert_eq!(fill_holes(&ring, &HoleOptions::new(), &Control::new())?.count(), 9);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn fill_holes<M: AnyMask>(mask: &M, options: &HoleOptions, control: &Control) -> Result<M> {
    let lattice = options.neighbours.on(mask.shape())?;
    M::from_stacked(with_enclosed(mask.stacked(), lattice, control)?, mask.shape())
}
