//! What is measured on a grid, as CSV.

use crate::CsvWriter;
use gridreach::{Control, FloodCurve, Value};
use gridreach_text::Result;
use std::io::Write;

/// Rows between two reports of progress.
const ROWS_PER_STEP: usize = 1 << 16;

pub(super) fn step(control: &Control, row: usize, rows: usize) -> Result<()> {
    if row.is_multiple_of(ROWS_PER_STEP) {
        control.step("writing", row, rows)?;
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
