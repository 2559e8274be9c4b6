//! A map of costs, and the questions that it answers.

use super::arrivals::{self, Labelled};
use super::cells::{self, Cells};
use super::estimate::{Estimate, LandmarkCosts};
use super::field::CostField;
use super::layout::Layout;
use super::options::CostOptions;
use super::search::Search;
use super::steps::Steps;
use super::terrain::Terrain;
use crate::support::memory;
use crate::support::pool::Pool;
use crate::{AnyGrid, AnyMask, Control, Error, Result, Shape, Voxel};
use std::sync::OnceLock;

/// A cheapest path.
#[derive(Clone, Debug, PartialEq)]
pub struct CostRoute {
    cost: f64,
    length: f64,
    cells: Vec<Voxel>,
}

impl CostRoute {
    /// The sum of the costs of its steps.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// The sum of the lengths of its steps, in the units of the spacing.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// Every cell on the way, both ends included. Those of a grid are in plane 0.
    pub fn cells(&self) -> &[Voxel] {
        &self.cells
    }

    /// The same way backwards, under a rule by which that costs the same.
    pub(super) fn reversed(mut self) -> Self {
        self.cells.reverse();
        self
    }
}

/// Answers cheapest-path queries on a grid or a volume whose cells have costs. It keeps its own copy
/// of them, in 4 bytes a cell or 8 if they need double precision, and may be shared between threads.
///
/// A step costs its length times the mean of its two cells, or as [`CostOptions`] says. Zero is free.
/// Infinite, NaN and missing cells are closed. Costs are added in double precision.
///
/// ```
/// use gridreach::{Cell, Control, CostMap, CostOptions, Grid};
///
/// let control = Control::new();
/// let costs = Grid::new(vec![1u8, 9, 1,
///                            1,   1, 1], 2, 3)?;
/// let map = CostMap::new(&costs, &CostOptions::new(), &control)?;
/// let route = map.path(Cell::new(0, 0), Cell::new(0, 2), &control)?.unwrap();
/// assert_eq!((route.cost(), route.cells().len()), (4.0, 5));
/// let field = map.field([Cell::new(0, 0)], None, &control)?;
/// assert_eq!(field.costs(), [0.0, 5.0, 4.0,
///                            1.0, 2.0, 3.0]);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub struct CostMap {
    layout: Layout,
    steps: Steps,
    cells: Cells,
    searches: Pool<Search>,
    /// They serve batches alone, since they would change which of two equally cheap paths is found.
    /// `None` if there was no memory for them.
    pub(super) landmarks: OnceLock<Option<Vec<LandmarkCosts>>>,
}

impl CostMap {
    /// A map of fewer than 2^31 cells. A negative cost is an error, and so is a finite one above 1e250.
    pub fn new(costs: &impl AnyGrid, options: &CostOptions, control: &Control) -> Result<Self> {
        Self::of(costs.shape(), options, &|layout| Cells::of_grid(layout, costs.stacked(), control))
    }

    /// A map whose `open` cells cost 1. For a grid with square cells whose corners are not cut,
    /// [`PathFinder`](crate::PathFinder) is much faster.
    pub fn uniform(open: &impl AnyMask, options: &CostOptions, control: &Control) -> Result<Self> {
        Self::of(open.shape(), options, &|layout| Cells::of_mask(layout, open.stacked(), control))
    }

    fn of(
        shape: Shape,
        options: &CostOptions,
        cells: &dyn Fn(&Layout) -> Result<Cells>,
    ) -> Result<Self> {
        let layout = Layout::new(shape)?;
        let (steps, cells) = (Steps::new(&layout, options)?, cells(&layout)?);
        Ok(Self { layout, steps, cells, searches: Pool::new(), landmarks: OnceLock::new() })
    }

    /// The size of the map.
    pub fn shape(&self) -> Shape {
        self.layout.shape
    }

    /// The cost of one cell, infinite if it is closed. A cell outside the map is an error.
    pub fn cost(&self, cell: impl Into<Voxel>) -> Result<f64> {
        Ok(self.cells.get(self.layout.place(cell.into())?))
    }

    /// Gives each cell a new cost, in time that on average does not depend on the size of the map.
    /// After an error nothing has changed.
    pub fn update<P: Into<Voxel>>(
        &mut self,
        costs: impl IntoIterator<Item = (P, f64)>,
    ) -> Result<()> {
        let (mut changes, shape) = (Vec::new(), self.shape());
        for (cell, cost) in costs {
            let cell = cell.into();
            let cost = cells::checked(cost, shape.index(cell)?, shape)?;
            memory::push(&mut changes, (self.layout.place(cell)?, cost))?;
        }
        // Bounds from landmarks hold for as long as no cell gets cheaper.
        if changes.iter().any(|&(place, cost)| cost < self.cells.get(place)) {
            self.landmarks.take();
        }
        self.cells.set(&changes)
    }

    /// A cheapest path, or `None` when there is none or an end is closed. An end outside the map is
    /// an error. Time and memory go only to the part of the map that the search visits.
    pub fn path(
        &self,
        start: impl Into<Voxel>,
        goal: impl Into<Voxel>,
        control: &Control,
    ) -> Result<Option<CostRoute>> {
        let ends = [self.layout.place(start.into())?, self.layout.place(goal.into())?];
        self.search(ends, None, control, |search| self.route(search, ends))
    }

    /// The least cost of a way from any of the `sources` to each cell, as far as `limit`. A closed
    /// source reaches nothing, and one outside the map is an error.
    pub fn field<P: Into<Voxel>>(
        &self,
        sources: impl IntoIterator<Item = P>,
        limit: Option<f64>,
        control: &Control,
    ) -> Result<CostField> {
        let limit = limit.unwrap_or(f64::INFINITY);
        if limit < 0.0 || limit.is_nan() {
            return Err(Error::Invalid(format!("the limit must be 0 or more, not {limit}")));
        }
        let mut places = Vec::new();
        for source in sources {
            memory::push(&mut places, self.layout.place(source.into())?)?;
        }
        if i32::try_from(places.len()).is_err() {
            return Err(Error::Limit { what: "sources", limit: i32::MAX as u64 });
        }
        CostField::new(self.terrain(), places, limit, control)
    }

    pub(super) fn terrain(&self) -> Terrain<'_> {
        Terrain { layout: &self.layout, cells: &self.cells, steps: &self.steps }
    }

    /// Searches from one end to the other, and lets `read` look at the search. `None` when an end is
    /// closed.
    pub(super) fn search<T>(
        &self,
        [start, goal]: [u32; 2],
        landmarks: Option<&[LandmarkCosts]>,
        control: &Control,
        read: impl FnOnce(&Search) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let terrain = self.terrain();
        if !terrain.is_open(start) || !terrain.is_open(goal) {
            return Ok(None);
        }
        let estimate = Estimate::new(terrain, goal, landmarks);
        self.searches.lend(
            || Search::new(&self.layout),
            |search| {
                search.find(terrain, start, &estimate, control)?;
                read(search)
            },
        )
    }

    /// The route that a finished search has found, if any.
    pub(super) fn route(
        &self,
        search: &Search,
        [start, goal]: [u32; 2],
    ) -> Result<Option<CostRoute>> {
        let Some(cost) = search.cost(goal) else { return Ok(None) };
        let way =
            Labelled { terrain: self.terrain(), labels: &search.labels }.way_back(start, goal)?;
        let (mut cells, mut place) = (memory::with_capacity(way.len() + 1)?, goal);
        cells.push(self.layout.voxel(place));
        for step in &way {
            place = arrivals::before(place, step);
            cells.push(self.layout.voxel(place));
        }
        cells.reverse();
        let length = way.iter().fold(0.0, |length, step| length + step.length);
        Ok(Some(CostRoute { cost, length, cells }))
    }
}

impl std::fmt::Debug for CostMap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("CostMap").field("shape", &self.shape()).finish_non_exhaustive()
    }
}
