//! Recognises a map of costs, so that a caller who passes one as a map of open cells can be warned.

use crate::{Control, Grid, Result, Selection, with_samples};

/// Whether the open cells, which are neither zero nor missing, differ in value or are infinite.
pub fn looks_like_costs(grid: &Grid, control: &Control) -> Result<bool> {
    // The shape does not matter here, and one long row is quicker to scan than many narrow ones.
    let samples = with_samples!(grid.samples(), values => crate::Samples::from(&values[..]));
    let mut row = Grid::new(samples, 1, grid.samples().len())?;
    row.nodata.clone_from(&grid.nodata);
    let grid = if grid.missing.is_some() { grid } else { &row };
    let open = grid.select(&Selection::NonZero, control)?;
    let Some(first) = open.cells().next().and_then(|cell| grid.get(cell)) else { return Ok(false) };
    Ok(first.to_f64().is_infinite()
        || grid.select(&Selection::Equal(vec![first]), control)? != open)
}
