//! A path as a table or as a line on a map.

use crate::csv_out::CsvWriter;
use crate::geojson::GeoJson;
use crate::raster::Placement;
use gridreach::{Shape, Voxel};
use gridreach_text::{Error, Result};
use std::fmt::Display;
use std::io::Write;
use std::path::Path;

/// A format that a path is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteFormat {
    /// A row for each cell.
    Csv,
    /// One LineString.
    GeoJson,
}

impl RouteFormat {
    /// The format that a name asks for. One without an extension gets CSV.
    pub fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().map(|it| it.to_string_lossy().to_ascii_lowercase());
        match extension.as_deref() {
            None | Some("csv") => Ok(Self::Csv),
            Some("geojson" | "json") => Ok(Self::GeoJson),
            Some(_) => Err(Error::new("a path is written as CSV or GeoJSON")
                .in_file(path.display())
                .with_help("end the name with .csv or .geojson")),
        }
    }
}

/// The length of a path through cells of these `sizes` along planes, rows and columns.
pub fn length(cells: impl Iterator<Item = Voxel> + Clone, sizes: [f64; 3]) -> f64 {
    let step = |(a, b): (Voxel, Voxel)| {
        let moves = [a.plane != b.plane, a.row != b.row, a.col != b.col];
        (0..3).filter(|&axis| moves[axis]).map(|axis| sizes[axis].powi(2)).sum::<f64>().sqrt()
    };
    cells.clone().zip(cells.skip(1)).map(step).fold(0.0, |sum, step| sum + step)
}

/// A row for each cell, with the coordinates of its centre if the map is placed.
pub fn write_csv(
    cells: impl Iterator<Item = Voxel>,
    shape: Shape,
    placement: &Placement,
    sink: &mut dyn Write,
) -> Result<()> {
    let (mut csv, locator) = (CsvWriter::new(sink), placement.locator());
    let first_axis = usize::from(!shape.is_volume());
    let coordinates = locator.as_ref().map_or(&[][..], |locator| locator.names());
    csv.header(&[&["plane", "row", "col"][first_axis..], coordinates].concat())?;
    for cell in cells {
        for &index in &[cell.plane, cell.row, cell.col][first_axis..] {
            csv.integer(index)?;
        }
        for coordinate in locator.iter().flat_map(|locator| locator.centre_of(cell)) {
            csv.real(coordinate)?;
        }
        csv.end_row()?;
    }
    Ok(())
}

/// A line through the centres of the cells, whose `properties` are a JSON object. Without cells the
/// collection is empty.
pub fn write_geojson(
    cells: impl Iterator<Item = Voxel> + Clone,
    properties: impl Display,
    placement: &Placement,
    sink: &mut dyn Write,
) -> Result<()> {
    let mut json = GeoJson::new(sink, placement.georeference.as_ref())?;
    if let Some(start) = cells.clone().next() {
        // A line needs two points, even if its start is its goal.
        let again = cells.clone().nth(1).is_none().then_some(start);
        let centre = |cell: Voxel| [cell.col, cell.row].map(|index| index as f64 + 0.5);
        json.feature(properties, "LineString", |json| {
            json.list(cells.chain(again), |json, cell| json.point(centre(cell)))
        })?;
    }
    json.finish()
}
