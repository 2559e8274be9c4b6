//! What is measured on a grid, as CSV.

use super::Georeference;
use crate::CsvWriter;
use gridreach::{Cell, Control, FloodCurve, RegionStats, Value};
use gridreach_text::Result;
use std::io::Write;

const ROWS_PER_STEP: usize = 1 << 16;

fn step(control: &Control, row: usize, rows: usize) -> Result<()> {
    if row.is_multiple_of(ROWS_PER_STEP) {
        control.step("writing", row, rows)?;
    }
    Ok(())
}

/// A row for each region. A place adds the centroid's `x,y` and, when projected, `map_area`.
pub fn write_stats(
    stats: &RegionStats,
    place: Option<&Georeference>,
    sink: &mut dyn Write,
    control: &Control,
) -> Result<()> {
    let (locate, cell_area) =
        (place.and_then(Georeference::locator), place.and_then(Georeference::cell_area));
    let mut names =
        vec!["label", "area", "top", "left", "bottom", "right", "centroid_row", "centroid_col"];
    names.extend(locate.iter().flat_map(|_| ["x", "y"]));
    names.extend(cell_area.map(|_| "map_area"));
    let mut csv = CsvWriter::new(sink);
    csv.header(&names)?;
    for index in 0..stats.len() {
        csv.integer(index + 1)?;
        for column in [stats.area(), stats.top(), stats.left(), stats.bottom(), stats.right()] {
            csv.integer(column[index])?;
        }
        let (row, col) = (stats.centroid_row()[index], stats.centroid_col()[index]);
        let position = locate.iter().flat_map(|locate| locate(row, col));
        let map_area = cell_area.map(|cell| cell * stats.area()[index] as f64);
        for number in [row, col].into_iter().chain(position).chain(map_area) {
            csv.real(number)?;
        }
        csv.end_row()?;
        step(control, index, stats.len())?;
    }
    Ok(())
}

/// A row for each distinct height.
pub fn write_curve(curve: &FloodCurve, sink: &mut dyn Write, control: &Control) -> Result<()> {
    let mut csv = CsvWriter::new(sink);
    csv.header(&["level", "count", "dry"])?;
    for (index, (&count, &dry)) in curve.counts().iter().zip(curve.dry()).enumerate() {
        match curve.levels().get(index) {
            Some(Value::Int(level)) => csv.integer(level)?,
            level => csv.real(level.map_or(f64::NAN, Value::to_f64))?,
        };
        csv.integer(count)?.integer(dry)?.end_row()?;
        step(control, index, curve.counts().len())?;
    }
    Ok(())
}

/// A row for each cell.
pub fn write_cells(cells: &[Cell], sink: &mut dyn Write) -> Result<()> {
    let mut csv = CsvWriter::new(sink);
    csv.header(&["row", "col"])?;
    cells.iter().try_for_each(|cell| csv.integer(cell.row)?.integer(cell.col)?.end_row())
}
