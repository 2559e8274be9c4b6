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
}

/// Labels the objects of `mask`, cutting those that touch at their necks.
///
/// The result is the [`watershed`](crate::watershed) of the negated [`distance`](crate::distance)
/// within the mask, from the [`peaks`](crate::peaks) of that distance within the mask. Every set cell
/// gets a label, and labels run in row-major order of the peaks. Memory: about 12 bytes a cell.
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
    let (lattice, least) = (options.neighbours.on(shape)?, Prominence::new(options.prominence)?);
    let mut canvas = Canvas::new(lattice)?;
    let measure = DistanceOptions::new().with_spacing(options.spacing);
    let (mut distances, _) = transform(mask, shape, &measure, control)?.into_parts();
    let Markers { labels, count } =
        summits(&Relief::new(&distances[..].into(), mask, lattice)?, least, control)?;

    let mut open = mask.try_clone()?;
    seeded::plant(&Grid::new(labels, mask.rows(), mask.cols())?, &mut open, &mut canvas, control)?;
    distances.iter_mut().for_each(|distance| *distance = -*distance);
    Ok(Markers { labels: flooding::flood(&distances.into(), &open, canvas, control)?, count })
}
