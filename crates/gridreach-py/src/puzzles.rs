//! Walls, rectangles, five in a row and ladders.

use crate::arrays::{Array, Matrix, any_vector, cell_matrix};
use crate::call::call;
use gridreach::internal::collect;
use gridreach::{
    ContainOptions, Decimal, OmokBoard, OmokOptions, OmokRule, Rectangles, RegionsOptions,
};
use pyo3::prelude::*;
use std::time::Duration;

/// The walls, the safe cells and the bound.
#[pyfunction]
pub fn contain(
    py: Python<'_>,
    passable: Array,
    sources: Array,
    walls: usize,
    seconds: f64,
    threads: usize,
) -> PyResult<(Matrix<'_, i64>, usize, usize)> {
    let time_limit = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    let options = ContainOptions::new().with_walls(walls).with_time_limit(time_limit);
    let best = call(py, threads, |control| {
        gridreach::contain(&passable.mask(control)?, &sources.mask(control)?, &options, control)
    })?;
    Ok((cell_matrix(py, best.walls())?, best.safe(), best.bound()))
}

/// The areas, as `int64` if the coordinates are `whole` numbers and otherwise as `float64`.
#[pyfunction]
pub fn regions(
    py: Python<'_>,
    rectangles: Array,
    sheet: Option<Array>,
    whole: bool,
    threads: usize,
) -> PyResult<Bound<'_, PyAny>> {
    let areas = call(py, threads, |control| {
        let sheet = sheet.as_ref().map(|sheet| Rectangles::from_samples(&sheet.samples()));
        let sheet = sheet.transpose()?.and_then(|sheet| sheet.iter().next());
        let options = sheet.into_iter().fold(RegionsOptions::new(), RegionsOptions::with_sheet);
        let rectangles = Rectangles::from_samples(&rectangles.samples())?;
        let free = gridreach::regions(&rectangles, &options, control)?;
        Ok(if whole {
            collect(free.areas().map(|area| area.units() as i64))?.into()
        } else {
            collect(free.areas().map(Decimal::to_f64))?.into()
        })
    })?;
    Ok(any_vector(py, areas))
}

#[derive(IntoPyObject)]
pub struct Verdict<'py> {
    rule: &'static str,
    winner: Option<String>,
    reason: Option<String>,
    stones: Matrix<'py, i64>,
    /// The cell, the colour and the kind of each.
    forbidden: Vec<((usize, usize), String, String)>,
}

#[pyfunction]
pub fn omok<'py>(
    py: Python<'py>,
    board: Array,
    rule: &str,
    threads: usize,
) -> PyResult<Verdict<'py>> {
    let (rule, verdict) = call(py, threads, |control| {
        let (rule, board) = (rule.parse::<OmokRule>()?, OmokBoard::from_grid(&board.grid()?)?);
        Ok((rule, gridreach::omok(&board, &OmokOptions::new().with_rule(rule), control)?))
    })?;
    let forbidden = verdict.forbidden().iter().map(|point| {
        ((point.cell.row, point.cell.col), point.colour.to_string(), point.kind.to_string())
    });
    Ok(Verdict {
        rule: rule.name(),
        winner: verdict.winner().map(|winner| winner.to_string()),
        reason: verdict.reason().map(|reason| reason.to_string()),
        stones: cell_matrix(py, verdict.stones())?,
        forbidden: forbidden.collect(),
    })
}

/// The starts, the ends and the marked start.
#[pyfunction]
pub fn ladder(
    py: Python,
    grid: Array,
    threads: usize,
) -> PyResult<(Vec<usize>, Vec<usize>, Option<usize>)> {
    let ladder = call(py, threads, |control| gridreach::ladder(&grid.grid()?, control))?;
    Ok((ladder.starts().to_vec(), ladder.ends().to_vec(), ladder.marked_start()))
}
