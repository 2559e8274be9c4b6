//! What every reader gives: cells, and what the file said about them.

use super::georeference::Georeference;
use super::orientation::Orientation;
use super::palette::Palette;
use super::placement::{CellSize, Placement};
use super::store::{SampleType, Store};
use gridreach::{Control, Grid, Mask, Samples, Selection, Shape, Value, Volume};
use gridreach_text::{Error, Hint, Result, escape};
use std::fmt;

/// The linear map from stored samples to the values that they stand for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Scale {
    factor: f64,
    offset: f64,
}

impl Scale {
    /// `None` if it would change nothing.
    pub fn new(factor: Option<f64>, offset: Option<f64>) -> Option<Self> {
        let factor = factor.filter(|factor| factor.is_normal()).unwrap_or(1.0);
        let offset = offset.filter(|offset| offset.is_finite()).unwrap_or(0.0);
        ((factor, offset) != (1.0, 0.0)).then_some(Self { factor, offset })
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "scale {} and offset {}", Value::from(self.factor), Value::from(self.offset))
    }
}

/// What the cells of a grid are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cells {
    /// Numbers.
    Numbers,
    /// Characters, stored as their code points.
    Characters,
    /// The terrain characters of a Moving AI map.
    MapTerrain,
}

/// A grid or a volume as a file held it, with what the file said about it.
pub struct Raster {
    pub(super) store: Store,
    pub(super) shape: Shape,
    pub(super) nodata: Vec<Value>,
    /// Cells that are missing whatever their value, with the planes stacked.
    pub(super) missing: Option<Mask>,
    pub(super) colours: Option<Store>,
    pub(super) palette: Option<Palette>,
    /// The value of white in an image, where that may not be the largest of the sample type.
    pub(super) white: Option<u16>,
    pub(super) cell_size: Option<CellSize>,
    pub(super) orientation: Option<Orientation>,
    /// A scale that the file gives, and that has not been applied.
    pub(super) scale: Option<Scale>,
    /// The values are made from three bands.
    pub(super) is_luma: bool,
    /// What the cells are.
    pub cells: Cells,
    /// Where the grid lies on the Earth.
    pub georeference: Option<Georeference>,
    /// The format, then what else the file said about itself, for the summary.
    pub description: Vec<String>,
    /// What was left out or assumed where another reading was plausible.
    pub notes: Vec<Hint>,
}

impl Raster {
    pub(super) fn new(store: Store, rows: usize, cols: usize, format: impl ToString) -> Self {
        Self::with_shape(store, Shape::grid(rows, cols), format)
    }

    pub(super) fn with_shape(store: Store, shape: Shape, format: impl ToString) -> Self {
        Self {
            store,
            shape,
            palette: None,
            white: None,
            cell_size: None,
            orientation: None,
            scale: None,
            is_luma: false,
            nodata: Vec::new(),
            missing: None,
            colours: None,
            cells: Cells::Numbers,
            georeference: None,
            description: vec![format.to_string()],
            notes: Vec::new(),
        }
    }

    /// The size and the dimension.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.shape.rows()
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.shape.cols()
    }

    /// Where the cells lie and how large they are, as far as the file says.
    pub fn placement(&self) -> Placement {
        Placement {
            georeference: self.georeference.clone(),
            cell_size: self.cell_size.clone(),
            orientation: self.orientation.clone(),
            is_resized: false,
        }
    }

    /// The cells of a grid or a volume, for the engine. The samples are not copied.
    pub fn volume(&self) -> Result<Volume<'_>> {
        let grid =
            self.nodata.iter().fold(self.stack(&self.store)?, |grid, &v| grid.with_nodata(v));
        let grid = match &self.missing {
            Some(missing) => grid.with_missing(missing.clone())?,
            None => grid,
        };
        Ok(Volume::from_stacked(grid, self.shape)?)
    }

    /// The cells, for a question that only a grid has. A volume is an error.
    pub fn grid(&self) -> Result<Grid<'_>> {
        if self.shape.is_volume() {
            return Err(Error::new(format!("this is a {}, and a 2-D grid is needed", self.shape)));
        }
        Ok(self.volume()?.into_stacked())
    }

    /// Cells that are equal where the file's values, or colours, are equal.
    pub fn classes(&self) -> Result<Volume<'_>> {
        let classes = self.stack(self.colours.as_ref().unwrap_or(&self.store))?;
        Ok(Volume::from_stacked(classes, self.shape)?)
    }

    /// Whether [`classes`](Self::classes) are colours, which one band cannot tell apart.
    pub fn has_colours(&self) -> bool {
        self.colours.is_some()
    }

    fn stack<'a>(&self, store: &'a Store) -> Result<Grid<'a>> {
        Ok(Grid::new(store.samples(), self.shape.stacked_rows(), self.shape.cols())?)
    }

    /// The cells that have no value, with the planes stacked, unless there are none.
    pub fn missing_cells(&self, control: &Control) -> Result<Option<Mask>> {
        let mut cells = self.volume()?.select(&Selection::All, control)?.into_stacked();
        cells.invert();
        Ok((cells.count() > 0).then_some(cells))
    }

    /// Replaces the samples by the values that they stand for. Missing cells stay missing.
    pub(super) fn apply(&mut self, scale: Scale, control: &Control) -> Result<()> {
        self.missing = self.missing_cells(control)?;
        self.nodata.clear();
        self.palette = None;
        // A small whole offset, such as that of Hounsfield units, is exact in half the memory.
        let Scale { factor, offset } = scale;
        let is_small = factor == 1.0 && offset.fract() == 0.0 && offset.abs() < f64::from(1 << 23);
        let fits = is_small && self.store.sample_type.size() <= 2;
        let sample_type = if fits { SampleType::F32 } else { SampleType::F64 };
        self.store = Store::converted(&self.store.samples(), sample_type, [factor, offset])?;
        self.description.push(format!("{scale} applied"));
        Ok(())
    }

    /// The samples, and the cells that are missing, unless there are none.
    pub fn into_parts(self, control: &Control) -> Result<(Samples<'static>, Option<Mask>)> {
        let missing = self.missing_cells(control)?;
        Ok((self.store.into_samples()?, missing))
    }

    /// Makes the cells of this value missing too.
    pub(super) fn add_nodata(&mut self, value: Value) {
        self.nodata.push(value);
    }

    /// Takes the nodata value that the file gives.
    pub(super) fn declare_nodata(&mut self, value: Value) {
        self.description.push(format!("nodata {value}"));
        self.add_nodata(value);
        // Many writers print the largest float32, a common nodata value, with too few digits.
        let largest = f64::from(f32::MAX).copysign(value.to_f64());
        if (value.to_f64() / largest - 1.0).abs() < 1e-5 {
            self.add_nodata(largest.into());
        }
    }

    pub(super) fn add_missing(&mut self, mut cells: Mask) -> Result<()> {
        if let Some(earlier) = &self.missing {
            cells.add(earlier)?;
        }
        self.missing = Some(cells);
        Ok(())
    }

    /// The cell value that a user means by `text`: a number, or in a character grid a character.
    pub fn parse_value(&self, text: &str) -> Result<Value> {
        let mut characters = text.chars();
        match (self.cells, characters.next(), characters.next()) {
            (Cells::Numbers, ..) => text.parse().map_err(|_| {
                Error::new(format!("{} is not a number, as the cells are", escape::quoted(text)))
            }),
            (_, Some(only), None) => Ok(u32::from(only).into()),
            _ => Err(Error::new(format!(
                "{} is not one character, as the cells are",
                escape::quoted(text)
            ))),
        }
    }
}
