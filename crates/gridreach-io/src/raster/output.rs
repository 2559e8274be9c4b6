//! A result for every cell, and the samples that a file stores for it.

use super::model::Raster;
use super::palette::Palette;
use super::placement::Placement;
use super::store::{SampleType, Store};
use gridreach::{
    AnyMask, Cell, Control, Grid, Mask, Samples, Selection, Shape, Value, with_samples,
};
use gridreach_text::{Error, Result};
use std::ops::Range;

/// The cells that are converted and written at a time. Larger blocks mean fewer writes, but would
/// not stay in the cache.
const CELLS_PER_BLOCK: usize = 1 << 18;

enum Content<'a> {
    Numbers(Samples<'a>),
    Mask(&'a Mask),
}

/// A grid or a volume to be written.
pub struct Output<'a> {
    content: Content<'a>,
    pub(super) shape: Shape,
    nodata: Option<Value>,
    missing: Option<Mask>,
    pub(super) palette: Option<&'a Palette>,
    pub(super) placement: Option<&'a Placement>,
}

impl<'a> Output<'a> {
    /// One number of any type for each cell of `shape`, in row-major order.
    pub fn new(values: impl Into<Samples<'a>>, shape: Shape) -> Self {
        Self::of(Content::Numbers(values.into()), shape)
    }

    /// A mask: 255 and 0 in an image, so that a viewer shows it, and 1 and 0 in other formats.
    pub fn mask(mask: &'a impl AnyMask) -> Self {
        Self::of(Content::Mask(mask.stacked()), mask.shape())
    }

    fn of(content: Content<'a>, shape: Shape) -> Self {
        Self { content, shape, nodata: None, missing: None, palette: None, placement: None }
    }

    /// Declares the value that stands for "none", in formats that can say so.
    #[must_use]
    pub fn with_nodata(self, value: impl Into<Value>) -> Self {
        Self { nodata: Some(value.into()), ..self }
    }

    /// Writes these cells, from [`Raster::missing_cells`], as missing whatever their numbers are.
    #[must_use]
    pub fn with_missing(self, missing: Option<Mask>) -> Self {
        Self { missing, ..self }
    }

    /// For values that are the raster's own: keeps its missing cells, nodata value and palette.
    pub fn like(self, raster: &'a Raster, control: &Control) -> Result<Self> {
        let (nodata, palette) = (raster.nodata.first().copied(), raster.palette.as_ref());
        Ok(Self { nodata, palette, missing: raster.missing_cells(control)?, ..self })
    }

    /// Says where the cells lie and how large they are, in formats that can.
    #[must_use]
    pub fn placed(self, placement: &'a Placement) -> Self {
        Self { placement: Some(placement), ..self }
    }

    pub(super) fn is_mask(&self) -> bool {
        matches!(self.content, Content::Mask(_))
    }

    /// Settles the sample type, and the value of missing cells, for one kind of format.
    pub(super) fn coded(&self, coding: Coding, control: &Control) -> Result<Coded<'_>> {
        let Content::Numbers(values) = &self.content else {
            return Ok(Coded { output: self, coding, sample_type: SampleType::U8, nodata: None });
        };
        let grid = Grid::new(
            SampleType::of(values).view(bytes_of(values)),
            self.shape.stacked_rows(),
            self.shape.cols(),
        )?;
        let sample_type = SampleType::of(values);
        let nodata = match (self.nodata, &self.missing) {
            (None, None) => None,
            (Some(value), None) => Some(value),
            (Some(value), _) if sample_type.is_float() && coding.declares_nodata => Some(value),
            _ if sample_type.is_float() => Some(f64::NAN.into()),
            (Some(value), _) if sample_type.holds(value) => Some(value),
            (_, Some(missing)) => Some(spare_value(&grid, missing, control)?),
        };
        Ok(Coded { output: self, coding, sample_type, nodata })
    }
}

/// Finds a value to use as nodata: a high one of the grid's integer type that no present cell has.
fn spare_value(grid: &Grid, missing: &Mask, control: &Control) -> Result<Value> {
    let sample_type = SampleType::of(grid.samples());
    let bits = 8 * sample_type.size() - usize::from(sample_type.is_signed());
    for value in (1..=256).map(|below| Value::Int((1 << bits) - below)) {
        let mut taken = grid.select(&Selection::Equal(vec![value]), control)?;
        taken.remove(missing)?;
        if taken.count() == 0 {
            return Ok(value);
        }
    }
    Err(Error::new(format!("no {} value is left to mark the missing cells", sample_type.name()))
        .with_help("give the input a nodata value"))
}

fn bytes_of<'a>(samples: &'a Samples) -> &'a [u8] {
    with_samples!(samples, values => bytemuck::cast_slice(values))
}

/// How a family of formats stores masks and missing cells.
#[derive(Clone, Copy)]
pub(super) struct Coding {
    /// The value of a mask's set cells.
    set: u8,
    /// Where no nodata value can be declared, a missing float is NaN.
    declares_nodata: bool,
}

impl Coding {
    pub const IMAGE: Self = Self { set: 255, declares_nodata: true };
    pub const ARRAY: Self = Self { set: 1, declares_nodata: false };
}

/// An output as the samples of a file.
#[derive(Clone, Copy)]
pub(super) struct Coded<'a> {
    pub output: &'a Output<'a>,
    coding: Coding,
    pub sample_type: SampleType,
    pub nodata: Option<Value>,
}

/// Some rows of samples, which are copied only where they must change.
pub(super) enum Rows<'a> {
    Same(&'a [u8]),
    Changed(Store),
}

impl Rows<'_> {
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Same(bytes) => bytes,
            Self::Changed(store) => store.bytes(),
        }
    }
}

impl Coded<'_> {
    /// These rows of the stacked planes.
    pub fn rows(&self, rows: Range<usize>) -> Result<Rows<'_>> {
        let (cols, size) = (self.output.shape.cols(), self.sample_type.size());
        let values = match &self.output.content {
            Content::Numbers(values) => values,
            Content::Mask(mask) => {
                let mut store = Store::zeroed(SampleType::U8, rows.len() * cols)?;
                for (row, bytes) in rows.zip(store.bytes_mut().chunks_exact_mut(cols)) {
                    mask.unpack_row(row, bytes);
                    bytes.iter_mut().for_each(|byte| *byte *= self.coding.set);
                }
                return Ok(Rows::Changed(store));
            }
        };
        let bytes = &bytes_of(values)[rows.start * cols * size..rows.end * cols * size];
        let (Some(missing), Some(nodata)) = (&self.output.missing, self.nodata) else {
            return Ok(Rows::Same(bytes));
        };
        let mut store = Store::zeroed(self.sample_type, rows.len() * cols)?;
        store.bytes_mut().copy_from_slice(bytes);
        let nodata = self.sample_type.bytes_of(nodata);
        for (row, bytes) in rows.zip(store.bytes_mut().chunks_exact_mut(cols * size)) {
            for col in (0..cols).filter(|&col| missing.contains(Cell::new(row, col))) {
                bytes[col * size..][..size].copy_from_slice(&nodata);
            }
        }
        Ok(Rows::Changed(store))
    }

    /// Hands all samples to `take`, some whole rows at a time.
    pub fn for_each_block(
        &self,
        control: &Control,
        mut take: impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<()> {
        let shape = self.output.shape;
        let (rows, block) = (shape.stacked_rows(), CELLS_PER_BLOCK.div_ceil(shape.cols()));
        (0..rows).step_by(block).try_for_each(|top| {
            control.step("writing", top, rows)?;
            take(self.rows(top..rows.min(top + block))?.bytes())
        })
    }
}
