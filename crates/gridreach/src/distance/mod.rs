//! The exact Euclidean distance transform, one axis at a time.
//!
//! A squared distance is a sum over the axes, so each axis can be minimised in turn (Saito and
//! Toriwaki, 1994). [`sweep`] finds the nearest clear cell along one axis, with vectors across whole
//! rows. [`slice`] then finishes each slice across that axis while it is in the cache, by taking the
//! [`envelope`] of parabolas along its lines. Bands of slices are independent, and go to the threads.

mod envelope;
mod slice;
mod square;
mod sweep;
#[cfg(test)]
mod tests;

use crate::support::{memory, parallel};
use crate::{AnyMask, Control, Error, Mask, Result, Shape, Spacing};
use slice::Slice;
use square::Square;
use std::sync::atomic::{AtomicUsize, Ordering};
use sweep::{Band, Layout};

/// Below this many cells, starting a thread costs more than it saves.
const MIN_CELLS_PER_THREAD: usize = 1 << 16;

/// The longest side allowed, so that any gap and the marker `NO_GAP` fit in 32 bits.
const MAX_SIDE: usize = i32::MAX as usize;

/// What [`distance`] measures. By default cells have size 1, and only distances are found.
#[derive(Clone, Copy, Debug, Default)]
pub struct DistanceOptions {
    spacing: Spacing,
    nearest: bool,
}

impl DistanceOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The size of a cell along each axis.
    #[must_use]
    pub fn with_spacing(self, spacing: Spacing) -> Self {
        Self { spacing, ..self }
    }

    /// Also finds which clear cell is the nearest, for 8 more bytes a cell.
    #[must_use]
    pub fn with_nearest(self, nearest: bool) -> Self {
        Self { nearest, ..self }
    }
}

/// The result of [`distance`], with one entry for each cell in row-major order.
#[derive(Clone, Debug, PartialEq)]
pub struct DistanceMap {
    distances: Vec<f32>,
    nearest: Option<Vec<i64>>,
}

impl DistanceMap {
    /// The distance to the nearest clear cell: 0 on a clear cell, infinite if there is none.
    pub fn distances(&self) -> &[f32] {
        &self.distances
    }

    /// The flat index of that cell, or -1 if there is none. `None` unless it was asked for.
    pub fn nearest(&self) -> Option<&[i64]> {
        self.nearest.as_deref()
    }

    /// The distances and the nearest cells, without a copy.
    pub fn into_parts(self) -> (Vec<f32>, Option<Vec<i64>>) {
        (self.distances, self.nearest)
    }
}

/// The Euclidean distance from the centre of each set cell to that of the nearest clear cell.
///
/// What lies beyond the border does not count as clear, as in `scipy.ndimage.distance_transform_edt`.
/// Squares are summed in integers or in `f64`, and only the root is rounded to `f32`. Of several
/// nearest cells, the same one is chosen on every machine. Memory: a little over 4 bytes a cell.
///
/// ```
/// use gridreach::{Cell, Control, DistanceOptions, Mask, distance};
///
/// let mask = Mask::from_fn(4, 5, |cell| cell != Cell::new(0, 0))?;
/// let map = distance(&mask, &DistanceOptions::new(), &Control::new())?;
/// assert_eq!(map.distances()[..5], [0.0, 1.0, 2.0, 3.0, 4.0]);
/// assert_eq!(map.distances()[19], 5.0);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn distance(
    mask: &impl AnyMask,
    options: &DistanceOptions,
    control: &Control,
) -> Result<DistanceMap> {
    transform(mask.stacked(), mask.shape(), options, control)
}

pub(crate) fn transform(
    mask: &Mask,
    shape: Shape,
    options: &DistanceOptions,
    control: &Control,
) -> Result<DistanceMap> {
    let sizes = options.spacing.on(shape)?;
    if shape.sides().iter().any(|&side| side > MAX_SIDE) {
        return Err(Error::Limit { what: "cells along one side", limit: MAX_SIDE as u64 });
    }
    let mut map = DistanceMap {
        distances: memory::zeroed(shape.cells())?,
        nearest: options.nearest.then(|| memory::zeroed(shape.cells())).transpose()?,
    };
    if shape.cells() > 0 {
        let layout = Layout::new(shape, sizes);
        if square::fits_integers(&layout) {
            fill::<u32>(mask, &layout, &mut map, control)?;
        } else {
            fill::<f64>(mask, &layout, &mut map, control)?;
        }
    }
    Ok(map)
}

/// Fills the map. Each thread takes a share of the bands, and keeps one [`Slice`] for them all.
fn fill<T: Square>(
    mask: &Mask,
    layout: &Layout,
    map: &mut DistanceMap,
    control: &Control,
) -> Result<()> {
    let min_slices = MIN_CELLS_PER_THREAD.div_ceil(layout.lines * layout.cols);
    let threads = parallel::split(control, layout.slices, min_slices).len();
    let control = &control.clone().with_threads(threads);
    let bands = Band::all(mask, layout, &mut map.distances, map.nearest.as_deref_mut(), control)?;

    // Round-robin shares keep the load even when the set cells crowd into one part of the grid.
    let mut shares: Vec<Vec<Band>> = (0..threads.min(bands.len())).map(|_| Vec::new()).collect();
    for (index, band) in bands.into_iter().enumerate() {
        shares[index % threads].push(band);
    }
    let done = AtomicUsize::new(0);
    let finish_share = |share: Vec<Band>| {
        let mut slice = Slice::<T>::new(layout, share[0].finds_nearest())?;
        for mut band in share {
            band.sweep_back(mask, layout, control);
            for index in band.slices.clone() {
                slice.finish(mask, layout, &mut band, index, control)?;
            }
            let done = done.fetch_add(band.slices.len(), Ordering::Relaxed);
            control.step("measuring distances", done, layout.slices)?;
        }
        Ok(())
    };
    parallel::map(control, shares, finish_share).map(drop)
}
