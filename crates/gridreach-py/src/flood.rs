//! Dry regions at one water level and at all of them, flood levels, peaks and the watershed.

use crate::arrays::{Array, MaskArray, Shaped, any_vector, signed};
use crate::call::{call, neighbours};
use gridreach::internal::with_capacity;
use gridreach::{
    Control, FloodOptions, Grid, LabelOptions, Neighbours, PeaksOptions, Samples, Value, Volume,
    VolumeMask, WaterOptions, WatershedOptions, with_samples,
};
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
    fn volume(&self, control: &Control) -> gridreach::Result<Volume<'_>> {
        self.volume_of(self.0.samples(), control)
    }

    /// As [`volume`](Self::volume), but copied, so that later writes to the array do not change it.
    fn snapshot(&self, control: &Control) -> gridreach::Result<Volume<'static>> {
        let copy = with_samples!(self.0.samples(), values => {
            let mut copy = with_capacity(values.len())?;
            copy.extend_from_slice(&values);
            Samples::from(copy)
        });
        self.volume_of(copy, control)
    }

    fn volume_of<'a>(
        &self,
        samples: Samples<'a>,
        control: &Control,
    ) -> gridreach::Result<Volume<'a>> {
        let Self(heights, missing, nodata) = self;
        let grid = Grid::new(samples, heights.shape.stacked_rows(), heights.shape.cols())?;
        let grid = nodata.iter().copied().fold(grid, Grid::with_nodata);
        let grid = missing
            .iter()
            .try_fold(grid, |grid, missing| grid.with_missing(missing.mask(control)?));
        Volume::from_stacked(grid?, heights.shape)
    }
}

fn optional_mask(
    mask: Option<&MaskArray>,
    control: &Control,
) -> gridreach::Result<Option<VolumeMask>> {
    mask.map(|mask| mask.select(control)).transpose()
}

/// Water from the sources, or else from the edge.
fn flowing(sources: Option<&VolumeMask>, neighbours: Neighbours) -> WaterOptions<'_> {
    let water = WaterOptions::new().with_neighbours(neighbours);
    sources.map_or(water, |sources| water.with_sources(sources))
}

/// The labels of the dry regions at one level, and their count.
#[pyfunction]
pub fn flood_at(
    py: Python,
    terrain: Terrain,
    level: Option<Number>,
    #[pyo3(from_py_with = neighbours)] connectivity: Neighbours,
    from_edge: bool,
    sources: Option<MaskArray>,
    threads: usize,
) -> PyResult<(Shaped, usize)> {
    call(py, threads, |control| {
        let (heights, sources) =
            (terrain.volume(control)?, optional_mask(sources.as_ref(), control)?);
        let water = flowing(sources.as_ref(), connectivity);
        let water =
            if from_edge || sources.is_some() { water } else { water.with_water_everywhere() };
        let dry = gridreach::dry_voxels(&heights, level.map(Value::from), &water, control)?;
        let options = LabelOptions::new().with_neighbours(connectivity);
        let regions = gridreach::label_volume(&dry, &options, control)?;
        let count = regions.count();
        Ok((Shaped::new(regions.into_labels(control)?, terrain.0.shape), count))
    })
}

#[pyfunction]
pub fn flood_levels(
    py: Python,
    terrain: Terrain,
    sources: Option<MaskArray>,
    #[pyo3(from_py_with = neighbours)] connectivity: Neighbours,
    threads: usize,
) -> PyResult<Shaped> {
    call(py, threads, |control| {
        let (heights, sources) =
            (terrain.volume(control)?, optional_mask(sources.as_ref(), control)?);
        let levels =
            gridreach::flood_levels(&heights, &flowing(sources.as_ref(), connectivity), control)?;
        Ok(Shaped::new(levels.into_levels(), terrain.0.shape))
    })
}

#[pyfunction]
pub fn peaks(
    py: Python,
    terrain: Terrain,
    prominence: f64,
    #[pyo3(from_py_with = neighbours)] connectivity: Neighbours,
    threads: usize,
) -> PyResult<(Shaped, usize)> {
    let options = PeaksOptions::new().with_neighbours(connectivity);
    call(py, threads, |control| {
        let summits = gridreach::peaks(&terrain.volume(control)?, prominence, &options, control)?;
        let count = summits.count();
        Ok((Shaped::new(summits.into_labels(), terrain.0.shape), count))
    })
}

#[pyfunction]
pub fn watershed(
    py: Python,
    terrain: Terrain,
    seeds: Array,
    mask: Option<MaskArray>,
    #[pyo3(from_py_with = neighbours)] connectivity: Neighbours,
    threads: usize,
) -> PyResult<Shaped> {
    call(py, threads, |control| {
        let (heights, mask) = (terrain.volume(control)?, optional_mask(mask.as_ref(), control)?);
        let options = WatershedOptions::new().with_neighbours(connectivity);
        let options = mask.as_ref().map_or(options, |mask| options.with_mask(mask));
        let labels = gridreach::watershed(&heights, &seeds.volume()?, &options, control)?;
        Ok(Shaped::new(labels, terrain.0.shape))
    })
}

type BorrowedFlood<'a> = gridreach::Flood<'a>;

self_cell!(
    struct HeldFlood {
        owner: Volume<'static>,
        #[covariant]
        dependent: BorrowedFlood,
    }
);

/// A flood that keeps a copy of its heights, to read them again if its curve is asked for.
#[pyclass(frozen, module = "gridreach._native")]
pub struct Flood(HeldFlood);

#[pymethods]
impl Flood {
    #[new]
    fn new(
        py: Python,
        terrain: Terrain,
        #[pyo3(from_py_with = neighbours)] connectivity: Neighbours,
        threads: usize,
    ) -> PyResult<Self> {
        let options = FloodOptions::new().with_neighbours(connectivity);
        call(py, threads, |control| {
            let held = HeldFlood::try_new(terrain.snapshot(control)?, |heights| {
                gridreach::flood_volume(heights, &options, control)
            });
            held.map(Self)
        })
    }

    /// The best level and its count.
    fn best(&self) -> (Option<Number>, usize) {
        let flood = self.0.borrow_dependent();
        let level = flood.best_level().map(|level| match level {
            Value::Int(level) => Number::Int(level),
            level => Number::Float(level.to_f64()),
        });
        (level, flood.best_count())
    }

    /// The levels, with the regions and the dry cells at each.
    fn curve<'py>(&self, py: Python<'py>, threads: usize) -> PyResult<Curve<'py>> {
        let (levels, counts, dry) = call(py, threads, |control| {
            let (levels, counts, dry) = self.0.borrow_dependent().curve(control)?.into_parts();
            Ok((levels, signed(counts)?, signed(dry)?))
        })?;
        Ok((any_vector(py, levels), any_vector(py, counts), any_vector(py, dry)))
    }
}

type Curve<'py> = (Bound<'py, PyAny>, Bound<'py, PyAny>, Bound<'py, PyAny>);
