//! Telling a map of costs from a map of open cells, so that one is not taken for the other in silence.

use crate::{Control, Grid, Result, Selection, with_samples};

/// Whether the cells that are neither zero nor missing are infinite, or differ.
pub fn looks_like_costs(grid: &Grid, control: &Control) -> Result<bool> {
    // As one row, a narrow grid is as quick as any.
    let samples = with_samples!(grid.samples(), values => crate::Samples::from(&values[..]));
    let mut row = Grid::new(samples, 1, grid.samples().len())?;
    row.nodata.clone_from(&grid.nodata);
    let grid = if grid.missing.is_some() { grid } else { &row };
    let open = grid.select(&Selection::NonZero, control)?;
    let Some(first) = open.cells().next().and_then(|cell| grid.get(cell)) else { return Ok(false) };
    Ok(first.to_f64().is_infinite()
        || grid.select(&Selection::Equal(vec![first]), control)? != open)
}
