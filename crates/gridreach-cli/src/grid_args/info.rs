//! What a command knows of its input besides the cells.

use super::position::{Point, Position, joined};
use crate::session::Session;
use crate::summary::{Summary, counted, shape};
use gridreach::{Shape, Spacing, Voxel};
use gridreach_io::Outputs;
use gridreach_io::raster::{Output, OutputFormat, Placement, Raster};
use gridreach_text::{Error, Result};
use serde_json::{Value, json};
use std::path::Path;

/// The shape, placement and description of a raster, kept after its cells are dropped to save
/// memory.
pub struct GridInfo {
    pub shape: Shape,
    pub placement: Placement,
    description: Vec<String>,
}

impl GridInfo {
    pub fn of(raster: &Raster) -> Self {
        let description = raster.description.clone();
        Self { shape: raster.shape(), placement: raster.placement(), description }
    }

    /// The size of a cell, if the user or the file gave one. A grid in degrees has none.
    pub fn spacing(&self) -> Option<Spacing> {
        self.placement.spacing(self.shape)
    }

    /// The size of a cell along each of the shape's axes: 1 where none is known.
    pub fn cell_sides(&self) -> Vec<f64> {
        let sizes = self.spacing().and_then(|spacing| spacing.on(self.shape).ok());
        sizes.unwrap_or([1.0; 3])[3 - self.shape.sides().len()..].to_vec()
    }

    /// Adds the spacing to a summary, if there is one.
    pub fn describe_spacing(&self, summary: Summary) -> Summary {
        match self.spacing() {
            Some(_) => summary.line("spacing", joined(self.cell_sides())),
            None => summary,
        }
    }

    /// Checks, before any work, that the format of `path` can hold a result of this shape.
    pub fn expect_fit(&self, path: &Path) -> Result<()> {
        OutputFormat::of(path)?.expect_fit(self.shape).map_err(|e| e.in_file(path.display()))
    }

    /// The spacing to measure lengths by: 1 where none is known. What makes them doubtful is noted.
    pub fn spacing_for_lengths(&self, session: &Session) -> Spacing {
        session.add_notes(&self.placement.note_on_lengths(self.shape));
        self.spacing().unwrap_or_default()
    }

    /// The area or volume of a cell: 1 where none is known.
    pub fn cell_measure(&self) -> f64 {
        self.placement.area_on_map().unwrap_or_else(|| self.cell_sides().iter().product())
    }

    /// The cell that `flag` gave, if it is inside.
    pub fn voxel(&self, flag: &str, position: &Position) -> Result<Voxel> {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let (whole, form) = match self.shape.is_volume() {
            true => (format!("the {}", self.shape), "PLANE,ROW,COL"),
            false => (format!("the grid, which has {rows} rows and {cols} columns"), "ROW,COL"),
        };
        let refuse = |fault| {
            Error::new(format!("{flag} {position} {fault} {whole}"))
                .with_help(format!("a cell is {form}, each counted from 0 at the top left"))
        };
        let voxel = match (&position.0[..], self.shape.is_volume()) {
            (&[row, col], false) => Voxel::new(0, row, col),
            (&[plane, row, col], true) => Voxel::new(plane, row, col),
            _ => return Err(refuse("is no cell of")),
        };
        self.shape.index(voxel).map(|_| voxel).map_err(|_| refuse("is outside"))
    }

    /// The cell that holds the point that `flag` gave.
    pub fn voxel_at(&self, flag: &str, point: &Point) -> Result<Voxel> {
        let Some(locator) = self.placement.locator() else {
            return Err(Error::new(format!("{flag} needs coordinates, and the file has none"))
                .with_help(format!("name the cell with {}", flag.trim_end_matches("-xy"))));
        };
        let form = locator.names().join(",").to_uppercase();
        if point.0.len() != locator.names().len() {
            return Err(Error::new(format!("{flag} {point}: a point of this file is {form}")));
        }
        locator.voxel_at(&point.0, self.shape).ok_or_else(|| {
            let [first, last] = [0, self.shape.cells() - 1]
                .map(|index| joined(locator.centre_of(self.shape.voxel(index))));
            Error::new(format!("{flag} {point} is outside the {}", self.shape)).with_help(format!(
                "a point is {form} in the file's coordinates; its cells run from {first} to {last}"
            ))
        })
    }

    /// A cell as JSON and CSV give it: `[row, col]` or `[plane, row, col]`.
    pub fn indices(&self, voxel: Voxel) -> impl Iterator<Item = usize> + use<> {
        [voxel.plane, voxel.row, voxel.col].into_iter().skip(usize::from(!self.shape.is_volume()))
    }

    /// A cell as the user would type it.
    pub fn show(&self, voxel: Voxel) -> String {
        joined(self.indices(voxel))
    }

    /// `planes` for a volume, `rows` and `cols`, and then the keys of `answer`.
    pub fn json(&self, answer: Value) -> Value {
        let names = ["planes", "rows", "cols"].into_iter().skip(3 - self.shape.sides().len());
        let sides = names.zip(self.shape.sides()).map(|(name, side)| (name.into(), json!(side)));
        let answer = if let Value::Object(keys) = answer { keys } else { Default::default() };
        Value::Object(sides.chain(answer).collect())
    }

    /// Writes a result that lies on top of the input, in the format that `path` names.
    pub fn write(
        &self,
        files: &mut Outputs,
        path: &Path,
        output: Output,
        session: &Session,
    ) -> Result<()> {
        let (output, format) = (output.placed(&self.placement), OutputFormat::of(path)?);
        session.add_notes(&output.note(format, path));
        files.write(path, |sink| output.write(format, sink, &session.control))
    }

    /// Ends a summary with what was read.
    pub fn describe(&self, summary: Summary) -> String {
        let plane = shape(self.shape.rows(), self.shape.cols());
        let (name, size) = match self.shape.is_volume() {
            true => ("volume", format!("{} × {plane}", counted(self.shape.planes(), "plane"))),
            false => ("grid", plane),
        };
        summary.line(name, format!("{size}; {}", self.description.join("; "))).finish()
    }
}
