//! The cells that stay dry at one level.

use crate::{
    Connectivity, Control, Error, Grid, LabelOptions, Mask, Result, Selection, Value, label,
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
/// error. [`label`] gives their regions.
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
    if level.is_some_and(|level| level.to_f64().is_nan()) {
        return Err(Error::Invalid("the water level must be a number, not NaN".into()));
    }
    let high = heights.select(&level.map_or(Selection::All, Selection::Above), control)?;
    if !options.from_edge {
        return Ok(high);
    }
    let mut present = heights.select(&Selection::All, control)?;
    let shore = outline(&present, options.connectivity)?;
    let mut low = present.try_clone()?;
    low.remove(&high)?;
    let hollows =
        label(&low, &LabelOptions::new().with_connectivity(options.connectivity), control)?;
    present.remove(&hollows.regions_touching(&shore, control)?)?;
    Ok(present)
}

/// The cells of `mask` that have a neighbour outside it.
fn outline(mask: &Mask, connectivity: Connectivity) -> Result<Mask> {
    let corners = connectivity.joins_corners();
    Mask::from_words(mask.rows(), mask.cols(), |row, index| {
        let across = |row, wide: bool| {
            let word = |shift| mask.shifted_word(row, index, shift);
            if wide { word(-1) & word(0) & word(1) } else { word(0) }
        };
        across(row, false)
            & !(across(row.wrapping_sub(1), corners) & across(row, true) & across(row + 1, corners))
    })
}
