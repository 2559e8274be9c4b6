//! Where the water comes in.

use crate::grid::neighbours::Lattice;
use crate::{AnyMask, Error, Mask, Neighbours, Result, Shape};

/// Where water comes from, and how it flows. By default it comes in at the border and beside missing
/// cells, and flows between cells that share a side.
#[derive(Clone, Copy, Debug, Default)]
pub struct WaterOptions<'a> {
    pub(super) neighbours: Neighbours,
    inflow: Inflow<'a>,
}

#[derive(Clone, Copy, Debug, Default)]
enum Inflow<'a> {
    #[default]
    Edge,
    Sources(&'a Mask, Shape),
    Everywhere,
}

impl<'a> WaterOptions<'a> {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Between which cells water flows.
    #[must_use]
    pub fn with_neighbours(self, neighbours: Neighbours) -> Self {
        Self { neighbours, ..self }
    }

    /// Water comes in only at these cells, once it is as high as they are. The border and missing
    /// cells are then walls, and a source on a missing cell is an error.
    #[must_use]
    pub fn with_sources(self, sources: &'a impl AnyMask) -> Self {
        Self { inflow: Inflow::Sources(sources.stacked(), sources.shape()), ..self }
    }

    /// Water rises in every cell, as ground water does.
    #[must_use]
    pub fn with_water_everywhere(self) -> Self {
        Self { inflow: Inflow::Everywhere, ..self }
    }

    pub(super) fn is_everywhere(&self) -> bool {
        matches!(self.inflow, Inflow::Everywhere)
    }

    /// The cells of `present` at which water comes in.
    pub(super) fn inlets(&self, present: &Mask, lattice: Lattice) -> Result<Mask> {
        match self.inflow {
            Inflow::Edge => shore(present, lattice),
            Inflow::Everywhere => present.try_clone(),
            Inflow::Sources(sources, shape) => {
                lattice.shape.expect(shape)?;
                let mut lost = sources.try_clone()?;
                lost.remove(present)?;
                let Some(cell) = lost.cells().next() else { return sources.try_clone() };
                let voxel = shape.voxel(cell.row * shape.cols() + cell.col);
                let place = if shape.is_volume() { voxel.to_string() } else { cell.to_string() };
                Err(Error::Invalid(format!("the source {place} is on a missing cell")))
            }
        }
    }
}

/// The cells of `present` that have a neighbour outside it, or beyond the border.
fn shore(present: &Mask, lattice: Lattice) -> Result<Mask> {
    let (shape, steps) = (lattice.shape, lattice.steps().collect::<Vec<_>>());
    let mut shore = Mask::new(present.rows(), present.cols())?;
    for (row, words) in shore.words_mut().chunks_exact_mut(present.stride().max(1)).enumerate() {
        for &[planes, rows, cols] in &steps {
            let plane = (row / shape.rows()).wrapping_add_signed(planes);
            let in_plane = (row % shape.rows()).wrapping_add_signed(rows);
            let is_inside = plane < shape.planes() && in_plane < shape.rows();
            let other = if is_inside { plane * shape.rows() + in_plane } else { usize::MAX };
            for (index, (word, cells)) in words.iter_mut().zip(present.row(row)).enumerate() {
                *word |= cells & !present.shifted_word(other, index, cols);
            }
        }
    }
    Ok(shore)
}
