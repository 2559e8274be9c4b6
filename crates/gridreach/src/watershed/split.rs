//! Touching objects apart: a watershed from the places that lie deepest inside them.

use super::canvas::Canvas;
use super::{flooding, seeded};
use crate::distance::transform;
use crate::flood::peaks::{Prominence, summits};
use crate::flood::relief::Relief;
use crate::{
    AnyMask, Control, DistanceOptions, Grid, Markers, Mask, Neighbours, Result, Shape, Spacing,
};

/// How readily [`split`] cuts. The defaults are a prominence of 1, cells of size 1, and neighbours
/// that share a side.
#[derive(Clone, Copy, Debug)]
pub struct SplitOptions {
    prominence: f64,
    spacing: Spacing,
    neighbours: Neighbours,
}

impl Default for SplitOptions {
    fn default() -> Self {
        Self { prominence: 1.0, spacing: Spacing::default(), neighbours: Neighbours::default() }
    }
}

impl SplitOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// A neck is cut when the radius of the smaller part exceeds the neck's by at least this much, in
    /// the unit of the spacing. A higher value cuts less.
    #[must_use]
    pub fn with_prominence(self, prominence: f64) -> Self {
        Self { prominence, ..self }
    }

    /// The size of a cell along each axis.
    #[must_use]
    pub fn with_spacing(self, spacing: Spacing) -> Self {
        Self { spacing, ..self }
    }

    /// Which cells are neighbours.
    #[must_use]
    pub fn with_neighbours(self, neighbours: Neighbours) -> Self {
        Self { neighbours, ..self }
    }

    /// The spacing and the prominence, in a cell's shortest side. Many necks are narrower by exactly
    /// the prominence, and in any other unit it would be rounding that decides them.
    fn in_cells(&self, shape: Shape) -> Result<(Spacing, Prominence)> {
        Prominence::new(self.prominence)?;
        let sizes = &self.spacing.on(shape)?[3 - shape.sides().len()..];
        let shortest = sizes.iter().copied().fold(f64::INFINITY, f64::min);
        // Distances have only the digits of an `f32`, and to that many digits 0.9 / 0.3 is 3.
        let in_cells = |length: f64| f64::from((length / shortest) as f32);
        let sizes: Vec<_> = sizes.iter().map(|&size| in_cells(size)).collect();
        Ok((Spacing::new(&sizes)?, Prominence::new(in_cells(self.prominence))?))
    }
}

/// Labels the objects of `mask`, cutting those that touch at their necks.
///
/// The result is the [`watershed`](crate::watershed) of the negated [`distance`](crate::distance)
/// within the mask, from the [`peaks`](crate::peaks) of that distance within the mask. Every set cell
/// gets a label, and labels run in row-major order of the peaks. Lengths are counted in a cell's
/// shortest side, so the unit does not change the result. Memory: about 12 bytes a cell.
///
/// ```
/// use gridreach::{Control, Mask, SplitOptions, split};
///
/// let in_disc = |row: usize, col: usize| row.abs_diff(7).pow(2) + col.pow(2) <= 36;
/// let pair = Mask::from_fn(15, 26, |cell| {
///     in_disc(cell.row, cell.col.abs_diff(7)) || in_disc(cell.row, cell.col.abs_diff(18))
/// })?;
/// assert_eq!(split(&pair, &SplitOptions::new(), &Control::new())?.count(), 2);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn split(mask: &impl AnyMask, options: &SplitOptions, control: &Control) -> Result<Markers> {
    split_stacked(mask.stacked(), mask.shape(), options, control)
}

fn split_stacked(
    mask: &Mask,
    shape: Shape,
    options: &SplitOptions,
    control: &Control,
) -> Result<Markers> {
    let (lattice, (spacing, least)) = (options.neighbours.on(shape)?, options.in_cells(shape)?);
    let mut canvas = Canvas::new(lattice)?;
    let measure = DistanceOptions::new().with_spacing(spacing);
    let (mut distances, _) = transform(mask, shape, &measure, control)?.into_parts();
    let Markers { labels, count } =
        summits(&Relief::new(&distances[..].into(), mask, lattice)?, least, control)?;

    let mut open = mask.try_clone()?;
    seeded::plant(&Grid::new(labels, mask.rows(), mask.cols())?, &mut open, &mut canvas, control)?;
    distances.iter_mut().for_each(|distance| *distance = -*distance);
    Ok(Markers { labels: flooding::flood(&distances.into(), &open, canvas, control)?, count })
}
