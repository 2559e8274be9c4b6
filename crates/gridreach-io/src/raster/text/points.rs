//! A grid that is saved as a row of x, y and z for each cell, as GDAL's XYZ format has it.

use crate::raster::georeference::Georeference;
use crate::raster::model::{Cells, Raster};
use crate::raster::options::ReadOptions;
use gridreach::internal::{filled, with_capacity};
use gridreach_text::lines::first_line;
use gridreach_text::{Error, Hint, Result};

/// Printed coordinates may be off their lattice by this share of a cell.
const TOLERANCE: f64 = 0.01;

/// Evenly spaced coordinates.
struct Axis {
    least: f64,
    step: f64,
    len: usize,
}

impl Axis {
    fn of(coordinates: impl ExactSizeIterator<Item = f64>) -> Result<Option<Self>> {
        let mut sorted = with_capacity(coordinates.len())?;
        sorted.extend(coordinates);
        sorted.sort_unstable_by(f64::total_cmp);
        sorted.dedup();
        let [least, .., most] = sorted[..] else { return Ok(None) };
        let axis =
            Self { least, step: (most - least) / (sorted.len() - 1) as f64, len: sorted.len() };
        let is_even =
            (0..).zip(&sorted).all(|(at, &it)| (axis.place(it) - f64::from(at)).abs() < TOLERANCE);
        Ok(is_even.then_some(axis))
    }

    fn place(&self, coordinate: f64) -> f64 {
        (coordinate - self.least) / self.step
    }
}

/// Turns a `table` of `x, y, z` rows into the grid of those points, or returns it unchanged. If
/// `is_xyz`, it must be such a grid. Otherwise it counts as one only if the points fill their
/// lattice, and either that has three or more points a side or `text` starts with `x,y,z`.
pub fn into_grid(table: Raster, text: &str, is_xyz: bool, options: &ReadOptions) -> Result<Raster> {
    if table.cols() != 3 || table.cells != Cells::Numbers || table.rows() < 4 {
        return Ok(table);
    }
    let letters = first_line(text.trim_start()).0.chars().filter(|c| c.is_alphanumeric());
    let is_declared = is_xyz || letters.map(|c| c.to_ascii_lowercase()).eq("xyz".chars());
    let as_table =
        Hint::default().choice("format", "numbers").text(" takes the three columns as cells");
    let samples = table.store.samples();
    let field =
        |row: usize, col: usize| samples.get(3 * row + col).map_or(f64::NAN, |it| it.to_f64());
    let follows =
        |col: usize| field(0, col) == field(1, col) && field(0, 1 - col) != field(1, 1 - col);
    if !is_declared && !follows(0) && !follows(1) {
        return Ok(table);
    }
    let [x, y] = [0, 1].map(|col| Axis::of((0..table.rows()).map(|row| field(row, col))));
    let is_filled = |x: &Axis, y: &Axis| {
        (is_declared || x.len.max(y.len) > 2) && x.len.checked_mul(y.len) == Some(table.rows())
    };
    let grid = |(x, y): (Axis, Axis)| -> Result<Option<Raster>> {
        let mut heights = filled(options.cells(y.len, x.len)?, f64::NAN)?;
        for point in 0..table.rows() {
            let [col, row] =
                [x.place(field(point, 0)), y.place(field(point, 1))].map(|it| it.round() as usize);
            if !std::mem::replace(&mut heights[(y.len - 1 - row) * x.len + col], field(point, 2))
                .is_nan()
            {
                return Ok(None);
            }
        }
        let (left, top) = (x.least - x.step / 2.0, y.least + y.step * (y.len as f64 - 0.5));
        let mut raster = Raster::new(heights.into(), y.len, x.len, "text, points x y z");
        raster.georeference = Some(Georeference::new([[x.step, 0.0, left], [0.0, -y.step, top]]));
        Ok(Some(raster))
    };
    match x?.zip(y?).filter(|(x, y)| is_xyz || is_filled(x, y)).map_or(Ok(None), grid)? {
        Some(mut raster) => {
            let note =
                Hint::from("the rows were read as points x, y, z of a grid; ").then(as_table);
            raster.notes.extend((!is_xyz).then_some(note));
            Ok(raster)
        }
        None if is_xyz => Err(Error::new("these points x, y, z do not lie on an even grid")
            .with_help(Hint::from("make a grid of them, as with gdal_grid; ").then(as_table))),
        None => Ok(table),
    }
}
