//! The cells that stay dry at one level.

use super::water::WaterOptions;
use crate::label::regions_touching;
use crate::{
    AnyGrid, AnyMask, Connectivity, Control, Error, Grid, Mask, Result, Selection, Shape, Value,
    VolumeMask,
};

/// Where [`dry_cells`] lets the water go. By default it covers every low cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct DryOptions {
    connectivity: Connectivity,
    from_edge: bool,
}

impl DryOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Between which cells water from the edge can flow.
    #[must_use]
    pub fn with_connectivity(self, connectivity: Connectivity) -> Self {
        Self { connectivity, ..self }
    }

    /// Water covers only the low cells that it can reach from the grid's border or from beside a
    /// missing cell, so a hollow behind a dyke stays dry.
    #[must_use]
    pub fn with_from_edge(self, from_edge: bool) -> Self {
        Self { from_edge, ..self }
    }
}

/// The cells of `heights` that are dry with the water at `level`; `None` is no water, and NaN an
/// error. [`label`](crate::label) gives their regions.
///
/// ```
/// use gridreach::{Control, DryOptions, Grid, dry_cells};
///
/// let crater = Grid::new(vec![5u8, 5, 5,
///                             5,   0, 5,
///                             5,   5, 5], 3, 3)?;
/// let dry = |options| dry_cells(&crater, Some(2.into()), &options, &Control::new());
/// assert_eq!(dry(DryOptions::new())?.count(), 8);
/// assert_eq!(dry(DryOptions::new().with_from_edge(true))?.count(), 9);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn dry_cells(
    heights: &Grid,
    level: Option<Value>,
    options: &DryOptions,
    control: &Control,
) -> Result<Mask> {
    let water = WaterOptions::new().with_neighbours(options.connectivity.into());
    let water = if options.from_edge { water } else { water.with_water_everywhere() };
    dry(heights, heights.shape(), level, &water, control)
}

/// As [`dry_cells`], for a volume or a grid, and for water from sources too.
///
/// ```
/// use gridreach::{Cell, Control, Grid, Mask, WaterOptions, dry_voxels};
///
/// let coast = Grid::new(vec![0u8, 1, 5, 0], 1, 4)?;
/// let sea = Mask::from_fn(1, 4, |cell| cell == Cell::new(0, 0))?;
/// let water = WaterOptions::new().with_sources(&sea);
/// assert_eq!(dry_voxels(&coast, Some(2.into()), &water, &Control::new())?.count(), 2);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn dry_voxels(
    heights: &impl AnyGrid,
    level: Option<Value>,
    options: &WaterOptions,
    control: &Control,
) -> Result<VolumeMask> {
    let shape = heights.shape();
    VolumeMask::from_stacked(dry(heights.stacked(), shape, level, options, control)?, shape)
}

fn dry(
    heights: &Grid,
    shape: Shape,
    level: Option<Value>,
    options: &WaterOptions,
    control: &Control,
) -> Result<Mask> {
    let lattice = options.neighbours.on(shape)?;
    if level.is_some_and(|level| level.to_f64().is_nan()) {
        return Err(Error::Invalid("the water level must be a number, not NaN".into()));
    }
    let high = heights.select(&level.map_or(Selection::All, Selection::Above), control)?;
    if options.is_everywhere() {
        return Ok(high);
    }
    let mut present = heights.select(&Selection::All, control)?;
    let inlets = options.inlets(&present, lattice)?;
    let mut low = present.try_clone()?;
    low.remove(&high)?;
    present.remove(&regions_touching(&low, &inlets, lattice, control)?)?;
    Ok(present)
}
