//! Exact shortest paths on a uniform grid. Most maps are searched from corner to corner
//! ([`corners`]); a cluttered one at connectivity 4, by counting [`detours`].

mod corners;
mod detours;
mod metric;
#[cfg(test)]
mod tests;

use crate::grid::tiles::Tiles;
use crate::support::pool::Pool;
use crate::support::{memory, parallel};
use crate::{Cell, Connectivity, Control, Error, LabelOptions, Labelling, Mask, Result};
use corners::{CornerFinder, Map};
use detours::Detours;
use metric::{Metric, Point};
use std::borrow::Cow;

/// A map is cluttered when more than this share of its open cells are corners, as with 3% of walls
/// at random.
const MAX_CORNER_SHARE: f64 = 0.1;

/// Queries that a thread takes at a time. Neighbouring queries tend to be equally hard, so long
/// shares would end unevenly.
const QUERIES_PER_TASK: usize = 32;

/// Queries of a batch that are tried first, to learn whether landmarks would pay.
const SAMPLES: usize = 6;

/// Fewer queries never pay for landmarks.
const MIN_QUERIES_FOR_LANDMARKS: usize = 48;

/// How a [`PathFinder`] moves. The default is connectivity 4.
#[derive(Clone, Copy, Debug, Default)]
pub struct PathOptions {
    connectivity: Connectivity,
}

impl PathOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Which cells are neighbours. A diagonal step is √2 long and needs both cells beside it open.
    #[must_use]
    pub fn with_connectivity(self, connectivity: Connectivity) -> Self {
        Self { connectivity }
    }
}

/// A shortest path.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    length: f64,
    cells: Vec<Cell>,
}

impl Route {
    /// 1 for each straight step and √2 for each diagonal one.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// Every cell on the way, both ends included.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

/// Answers shortest-path queries on one map. Making it takes a few passes over the map's bits, and
/// queries get faster as it is used. It may be shared between threads.
///
/// ```
/// use gridreach::{Cell, Control, Mask, PathFinder, PathOptions};
///
/// let control = Control::new();
/// let open = Mask::from_fn(3, 3, |cell| cell != Cell::new(1, 1))?;
/// let finder = PathFinder::new(&open, &PathOptions::new(), &control)?;
/// let route = finder.path(Cell::new(0, 0), Cell::new(2, 2), &control)?.unwrap();
/// assert_eq!((route.length(), route.cells().len()), (4.0, 5));
/// # Ok::<(), gridreach::Error>(())
/// ```
pub struct PathFinder {
    /// No diagonal step cuts a corner, so the 4-connected regions say who reaches whom.
    regions: Labelling<'static>,
    method: Method,
}

enum Method {
    Corners(Box<CornerFinder>),
    Detours(Tiles, Pool<Detours>),
}

/// Two points of one region.
#[derive(Clone, Copy)]
struct Query {
    region: usize,
    ends: [Point; 2],
}

impl PathFinder {
    /// A finder for the map whose `open` cells can be walked on. It has at most 2^31 cells.
    pub fn new(open: &Mask, options: &PathOptions, control: &Control) -> Result<Self> {
        if open.rows().max(1).saturating_mul(open.cols().max(1)) as u64 > metric::MAX_CELLS {
            return Err(Error::Limit { what: "cells in a map", limit: metric::MAX_CELLS });
        }
        let regions =
            Labelling::new(Cow::Owned(open.try_clone()?), None, &LabelOptions::new(), control)?;
        let metric = Metric::new(options.connectivity);
        let method = if metric.has_diagonals || Map::corner_share(open) <= MAX_CORNER_SHARE {
            Method::Corners(Box::new(CornerFinder::new(Map::new(open, metric, control)?)))
        } else {
            Method::Detours(Tiles::new(open, control)?, Pool::new())
        };
        Ok(Self { regions, method })
    }

    /// A shortest path, or `None` when there is none or an end is closed. An end outside the map is
    /// an error. The same query always gets the same path.
    pub fn path(&self, start: Cell, goal: Cell, control: &Control) -> Result<Option<Route>> {
        let route = |query: Query| match &self.method {
            Method::Corners(finder) => finder.route(query, control),
            Method::Detours(open, pool) => pool.lend(
                || Detours::new(open),
                |search| {
                    let steps = search.run(open, query.ends, control)?;
                    Ok(Route {
                        length: steps as f64,
                        cells: search.cells(open, query.ends[1], steps)?,
                    })
                },
            ),
        };
        self.query(start, goal)?.map(route).transpose()
    }

    /// The length of a shortest path for each `(start, goal)`, using all of the control's threads.
    /// A long batch is much faster than as many calls of [`path`](Self::path).
    pub fn lengths(&self, queries: &[(Cell, Cell)], control: &Control) -> Result<Vec<Option<f64>>> {
        if let Method::Corners(finder) = &self.method
            && queries.len() >= MIN_QUERIES_FOR_LANDMARKS
            && !finder.has_landmarks()
        {
            let pitch = queries.len() / SAMPLES;
            // An end outside the map is reported in its turn.
            let samples = queries.iter().skip(pitch / 2).step_by(pitch);
            let samples = samples.filter_map(|&(start, goal)| self.query(start, goal).ok()?);
            finder.consider_landmarks(samples, pitch / control.threads(), control)?;
        }
        let length = |query: Query| match &self.method {
            Method::Corners(finder) => finder.length(query, control),
            Method::Detours(open, pool) => pool.lend(
                || Detours::new(open),
                |search| Ok(search.run(open, query.ends, control)? as f64),
            ),
        };
        let mut lengths = memory::filled(queries.len(), None)?;
        let tasks = queries.chunks(QUERIES_PER_TASK).zip(lengths.chunks_mut(QUERIES_PER_TASK));
        parallel::map(control, tasks.enumerate(), |(task, (share, lengths))| {
            control.step("finding paths", task * QUERIES_PER_TASK, queries.len())?;
            for (&(start, goal), slot) in share.iter().zip(lengths) {
                *slot = self.query(start, goal)?.map(length).transpose()?;
            }
            Ok::<_, Error>(())
        })?;
        Ok(lengths)
    }

    fn query(&self, start: Cell, goal: Cell) -> Result<Option<Query>> {
        self.regions.mask().expect_inside(start)?;
        self.regions.mask().expect_inside(goal)?;
        let shared = |&region: &usize| region > 0 && self.regions.get(goal) == Some(region);
        let ends = [start.into(), goal.into()];
        Ok(self.regions.get(start).filter(shared).map(|region| Query { region, ends }))
    }
}

impl std::fmt::Debug for PathFinder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let open = self.regions.mask();
        f.debug_struct("PathFinder")
            .field("rows", &open.rows())
            .field("cols", &open.cols())
            .finish_non_exhaustive()
    }
}
