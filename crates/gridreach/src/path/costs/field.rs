//! The cheapest ways from some sources to every cell.

use super::arrivals::{Labelled, SOURCE};
use super::label::Label;
use super::search::Search;
use super::steps::MAX_STEPS;
use super::terrain::Terrain;
use crate::support::memory;
use crate::{Control, Result, Shape, Voxel};

/// Cells between two checks for cancellation.
const CELLS_PER_CHECK: usize = 1 << 20;

/// The least cost from a source to every cell, and the way back. Memory: 9 bytes a cell.
#[derive(Clone, Debug)]
pub struct CostField {
    costs: Vec<f64>,
    flow: Flow,
}

/// The next step from every cell towards its nearest source.
#[derive(Clone, Debug)]
pub struct Flow {
    shape: Shape,
    /// The step, counted from 1, by which each cell is reached; 0 if it is not, and [`SOURCE`] at a source.
    arrivals: Vec<u8>,
    /// What each step adds to a flat index.
    offsets: [isize; MAX_STEPS],
    /// The flat index of each source.
    sources: Vec<u32>,
}

impl CostField {
    pub(super) fn new(
        terrain: Terrain,
        mut sources: Vec<u32>,
        limit: f64,
        control: &Control,
    ) -> Result<Self> {
        let (layout, shape) = (terrain.layout, terrain.layout.shape);
        let mut search = Search::new(layout)?;
        search.spread(terrain, &sources, limit, control)?;

        let labels = search.into_labels();
        let mut arrivals =
            Labelled { terrain, labels: &labels }.arrivals(&sources, limit, control)?;

        // The padding is squeezed out in place, so the costs are never held twice.
        let mut costs: Vec<f64> = bytemuck::cast_vec(labels);
        for (index, place) in layout.rows() {
            let row = place..place + shape.cols();
            for label in &mut costs[row.clone()] {
                let cost = bytemuck::cast::<_, Label>(*label).cost();
                *label = if cost <= limit { cost } else { f64::INFINITY };
            }
            costs.copy_within(row.clone(), index);
            arrivals.copy_within(row, index);
        }
        costs.truncate(shape.cells());
        arrivals.truncate(shape.cells());
        for source in &mut sources {
            *source = shape.index(layout.voxel(*source))? as u32;
        }
        let pitches = [shape.rows() * shape.cols(), shape.cols(), 1];
        let mut offsets = [0; MAX_STEPS];
        for (offset, step) in offsets.iter_mut().zip(&terrain.steps.all) {
            *offset = (0..3).map(|axis| step.vector[axis] * pitches[axis] as isize).sum();
        }
        Ok(Self { costs, flow: Flow { shape, arrivals, offsets, sources } })
    }

    /// The cost of each cell in row-major order; infinite where it was not reached.
    pub fn costs(&self) -> &[f64] {
        &self.costs
    }

    /// The ways back to the sources.
    pub fn flow(&self) -> &Flow {
        &self.flow
    }

    /// The [`costs`](Self::costs) and the [`flow`](Self::flow).
    pub fn into_parts(self) -> (Vec<f64>, Flow) {
        (self.costs, self.flow)
    }
}

impl Flow {
    /// The cell after this one on the way to its source; `None` at a source, and for a cell that
    /// was not reached or is outside the map.
    pub fn next(&self, cell: impl Into<Voxel>) -> Option<Voxel> {
        self.after(self.shape.index(cell).ok()?).map(|index| self.shape.voxel(index))
    }

    /// Two arrays in row-major order: the flat index of each cell's [`next`](Self::next), and the
    /// source that its way leads to, counted from 0. Both hold -1 where there is none.
    pub fn into_toward_and_nearest(self, control: &Control) -> Result<(Vec<i32>, Vec<i32>)> {
        let cells = self.arrivals.len();
        let mut toward = memory::with_capacity(cells)?;
        toward.extend((0..cells).map(|index| self.after(index).map_or(-1, |next| next as i32)));
        let Self { arrivals, mut sources, .. } = self;
        for source in &mut sources {
            if arrivals[*source as usize] != SOURCE {
                *source = u32::MAX;
            }
        }
        drop(arrivals);

        let mut nearest = memory::filled(cells, -1)?;
        // Backwards, so that a cell that is listed twice keeps its first number.
        for (number, &source) in sources.iter().enumerate().rev() {
            if let Some(slot) = nearest.get_mut(source as usize) {
                *slot = number as i32;
            }
        }
        for first in 0..cells {
            if first.is_multiple_of(CELLS_PER_CHECK) {
                control.step("finding the nearest sources", first, cells)?;
            }
            if toward[first] < 0 {
                continue;
            }
            // Each way is walked as far as a cell that knows its source, and then once more.
            let mut known = first;
            while nearest[known] < 0 {
                known = toward[known] as usize;
            }
            let mut cell = first;
            while cell != known {
                nearest[cell] = nearest[known];
                cell = toward[cell] as usize;
            }
        }
        Ok((toward, nearest))
    }

    #[inline]
    fn after(&self, index: usize) -> Option<usize> {
        // Neither an unreached cell's arrival nor a source's is the number of a step.
        let offset = self.offsets.get(usize::from(self.arrivals[index].wrapping_sub(1)))?;
        Some(index.wrapping_add_signed(-offset))
    }
}
