//! The watershed of heights and seeds that the caller has.

use super::canvas::Canvas;
use super::flooding;
use crate::support::bits::set_bits;
use crate::{
    AnyGrid, AnyMask, Control, Error, Grid, Mask, Neighbours, Result, Selection, Shape,
    with_samples,
};

/// Where [`watershed`] lets labels spread. By default, over every side of every cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct WatershedOptions<'a> {
    neighbours: Neighbours,
    mask: Option<(&'a Mask, Shape)>,
}

impl<'a> WatershedOptions<'a> {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Which cells are neighbours.
    #[must_use]
    pub fn with_neighbours(self, neighbours: Neighbours) -> Self {
        Self { neighbours, ..self }
    }

    /// Labels only these cells. Seeds outside them are left out.
    #[must_use]
    pub fn with_mask(self, mask: &'a impl AnyMask) -> Self {
        Self { mask: Some((mask.stacked(), mask.shape())), ..self }
    }
}

/// Gives each cell the label of a seed that reaches it at the lowest water level.
///
/// `seeds` holds labels from 1 to 2^31 - 1, and 0 or nothing elsewhere. A seed's own height does not
/// count, so it need not lie at the bottom of its basin. A plateau is shared by the number of steps
/// from its rim, and what is still tied goes by the row-major order of the seeds. Cells that no seed
/// reaches get 0, as do missing cells, which are walls. The labels are in row-major order.
///
/// The flooding runs on one thread. Memory: about 8 bytes a cell, the result included.
///
/// ```
/// use gridreach::{Control, Grid, WatershedOptions, watershed};
///
/// let heights = Grid::new(vec![0u8, 5, 5, 5, 5, 1], 1, 6)?;
/// let seeds = Grid::new(vec![7u8, 0, 0, 0, 0, 9], 1, 6)?;
/// let basins = watershed(&heights, &seeds, &WatershedOptions::new(), &Control::new())?;
/// assert_eq!(basins, [7, 7, 7, 9, 9, 9]);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn watershed(
    heights: &impl AnyGrid,
    seeds: &impl AnyGrid,
    options: &WatershedOptions,
    control: &Control,
) -> Result<Vec<i32>> {
    expect_like(heights.shape(), "seeds", seeds.shape())?;
    basins(heights.stacked(), seeds.stacked(), heights.shape(), options, control)
}

fn basins(
    heights: &Grid,
    seeds: &Grid,
    shape: Shape,
    options: &WatershedOptions,
    control: &Control,
) -> Result<Vec<i32>> {
    let lattice = options.neighbours.on(shape)?;
    let mut open = heights.select(&Selection::All, control)?;
    if let Some((mask, mask_shape)) = options.mask {
        expect_like(shape, "mask", mask_shape)?;
        open.words_mut().iter_mut().zip(mask.words()).for_each(|(open, mask)| *open &= mask);
    }
    let mut canvas = Canvas::new(lattice)?;
    plant(seeds, &mut open, &mut canvas, control)?;
    flooding::flood(heights.samples(), &open, canvas, control)
}

fn expect_like(heights: Shape, name: &str, found: Shape) -> Result<()> {
    if heights == found {
        return Ok(());
    }
    let cause =
        format!("the {name} must have the shape of the heights, a {heights}, not a {found}");
    Err(Error::Invalid(cause))
}

/// Plants the seeds that lie on `open` cells, and takes those cells out of `open`.
pub(super) fn plant(
    seeds: &Grid,
    open: &mut Mask,
    canvas: &mut Canvas,
    control: &Control,
) -> Result<()> {
    let marked = seeds.select(&Selection::NonZero, control)?;
    for row in 0..marked.rows() {
        for (index, (&marked, &open)) in marked.row(row).iter().zip(open.row(row)).enumerate() {
            for bit in set_bits(marked) {
                let col = index * 64 + bit;
                let label = label_at(seeds, row * seeds.cols() + col)?;
                if open >> bit & 1 != 0 {
                    canvas.plant(row, col, label)?;
                }
            }
        }
    }
    open.remove(&marked)
}

#[inline(always)]
fn label_at(seeds: &Grid, index: usize) -> Result<i32> {
    #[allow(clippy::unnecessary_cast, reason = "one of the ten types is f64 already")]
    let seed = with_samples!(seeds.samples(), values => values[index] as f64);
    if seed >= 1.0 && f64::from(seed as i32) == seed {
        return Ok(seed as i32);
    }
    let seed = seeds.samples().get(index).unwrap_or(seed.into());
    Err(Error::Invalid(format!("a seed must be a whole number from 1 to {}, not {seed}", i32::MAX)))
}
