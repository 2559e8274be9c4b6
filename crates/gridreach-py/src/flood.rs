//! Dry regions at one water level and at all of them.

use crate::arrays::{Array, Matrix, any_vector, matrix, signed};
use crate::call::{call, connectivity};
use gridreach::{
    Connectivity, Control, DryOptions, FloodOptions, Grid, LabelOptions, Value, with_samples,
};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use self_cell::self_cell;

#[derive(Clone, Copy, FromPyObject, IntoPyObject)]
pub enum Number {
    Int(i128),
    Float(f64),
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        match number {
            Number::Int(number) => Self::Int(number),
            Number::Float(number) => Self::Float(number),
        }
    }
}

/// The heights, the mask of a masked array, and the nodata value.
#[derive(FromPyObject)]
pub struct Terrain(Array, Option<Array>, Option<Number>);

impl Terrain {
    fn grid(&self, control: &Control) -> gridreach::Result<Grid<'_>> {
        let Self(heights, missing, nodata) = self;
        let grid = nodata.iter().copied().fold(heights.grid()?, Grid::with_nodata);
        missing.iter().try_fold(grid, |grid, missing| grid.with_missing(missing.mask(control)?))
    }

    /// A Fletcher sum of the heights in eight lanes, which runs at the speed of memory.
    fn checksum(&self) -> [[u64; 8]; 2] {
        let samples = self.0.samples();
        let bytes: &[u8] = with_samples!(&samples, values => bytemuck::cast_slice(values));
        let (blocks, tail) = bytes.as_chunks::<64>();
        let mut last = [0; 64];
        last[..tail.len()].copy_from_slice(tail);
        let (mut sums, mut weighed) = ([0u64; 8], [0u64; 8]);
        let mut add = |block: &[u8; 64]| {
            for (lane, word) in bytemuck::cast::<_, [u64; 8]>(*block).into_iter().enumerate() {
                // Changes to the top bits, such as signs, would soon be carried out of the sums.
                sums[lane] = sums[lane].wrapping_add(word ^ word >> 32);
                weighed[lane] = weighed[lane].wrapping_add(sums[lane]);
            }
        };
        blocks.iter().for_each(&mut add);
        add(&last);
        [sums, weighed]
    }
}

/// The labels of the dry regions at one level, and their count.
#[pyfunction]
pub fn flood_at(
    py: Python<'_>,
    terrain: Terrain,
    level: Option<Number>,
    #[pyo3(from_py_with = connectivity)] connectivity: Connectivity,
    from_edge: bool,
    threads: usize,
) -> PyResult<(Matrix<'_, i32>, usize)> {
    let water = DryOptions::new().with_connectivity(connectivity).with_from_edge(from_edge);
    let options = LabelOptions::new().with_connectivity(connectivity);
    let (count, labels) = call(py, threads, |control| {
        let heights = terrain.grid(control)?;
        let dry = gridreach::dry_cells(&heights, level.map(Value::from), &water, control)?;
        let regions = gridreach::label(&dry, &options, control)?;
        Ok((regions.count(), regions.into_labels(control)?))
    })?;
    Ok((matrix(py, labels, [terrain.0.shape.rows(), terrain.0.shape.cols()])?, count))
}

type BorrowedFlood<'a> = gridreach::Flood<'a>;

self_cell!(
    struct HeldGrid {
        owner: Terrain,
        #[covariant]
        dependent: Grid,
    }
);

self_cell!(
    struct HeldFlood {
        owner: HeldGrid,
        #[covariant]
        dependent: BorrowedFlood,
    }
);

/// A flood that keeps the caller's heights, to read them again if its curve is asked for.
#[pyclass(frozen, module = "gridreach._native")]
pub struct Flood {
    held: HeldFlood,
    checksum: [[u64; 8]; 2],
}

#[pymethods]
impl Flood {
    #[new]
    fn new(
        py: Python,
        terrain: Terrain,
        #[pyo3(from_py_with = connectivity)] connectivity: Connectivity,
        threads: usize,
    ) -> PyResult<Self> {
        let options = FloodOptions::new().with_connectivity(connectivity);
        call(py, threads, |control| {
            let checksum = terrain.checksum();
            let grid = HeldGrid::try_new(terrain, |terrain| terrain.grid(control))?;
            let held = HeldFlood::try_new(grid, |grid| {
                gridreach::flood(grid.borrow_dependent(), &options, control)
            })?;
            Ok(Self { held, checksum })
        })
    }

    /// The best level and its count.
    fn best(&self) -> (Option<Number>, usize) {
        let flood = self.held.borrow_dependent();
        let level = flood.best_level().map(|level| match level {
            Value::Int(level) => Number::Int(level),
            level => Number::Float(level.to_f64()),
        });
        (level, flood.best_count())
    }

    /// The levels, with the regions and the dry cells at each.
    fn curve<'py>(&self, py: Python<'py>, threads: usize) -> PyResult<Curve<'py>> {
        let curve = call(py, threads, |control| {
            if self.held.borrow_owner().borrow_owner().checksum() != self.checksum {
                return Ok(None);
            }
            let (levels, counts, dry) = self.held.borrow_dependent().curve(control)?.into_parts();
            Ok(Some((levels, signed(counts)?, signed(dry)?)))
        })?;
        let (levels, counts, dry) = curve.ok_or_else(|| {
            PyRuntimeError::new_err(
                "the heights have changed since flood(); read the curve first, or pass a copy",
            )
        })?;
        Ok((any_vector(py, levels), any_vector(py, counts), any_vector(py, dry)))
    }
}

type Curve<'py> = (Bound<'py, PyAny>, Bound<'py, PyAny>, Bound<'py, PyAny>);
