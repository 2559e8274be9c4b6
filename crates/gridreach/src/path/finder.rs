//! Shortest paths on a uniform map, and the choice of a method for each query.

use super::batch;
use super::board::Board;
use super::corners::landmarks::Landmarks;
use super::corners::{self, CornerGraph};
use super::detours::Detours;
use super::jumps::Search;
use super::metric::{self, Metric, Point, STRAIGHT};
use super::regions::{Monitor, Regions};
use super::route::Route;
use crate::grid::tiles::Tiles;
use crate::support::pool::Pool;
use crate::{Cell, Connectivity, Control, Error, Mask, Result};
use std::sync::OnceLock;

/// A map counts as cluttered if it has fewer open cells than this for each corner, as with 3% of
/// random walls. Jumps are then too short to beat counting detours.
const MIN_CELLS_PER_CORNER: usize = 10;

/// The queries that a thread takes at a time. Fewer balance the threads better, and cost more in
/// scheduling.
const QUERIES_PER_TASK: usize = 32;

/// Batches of at least this many queries are sampled, to learn whether preprocessing would pay. For
/// shorter ones it rarely does.
const MIN_QUERIES_TO_SAMPLE: usize = 48;

/// Finding the costs from a shared end to all corners takes about as long as this many A*
/// expansions for each corner. It is done only for batches that are expected to need more.
const EXPANSIONS_FOR_SHARED_END: usize = 40;
/// The same break-even point for placing landmarks, which finds such costs once for each of them.
const EXPANSIONS_FOR_LANDMARKS: usize = 200;

/// An edit that changes more than one cell in this many discards all the remembered jumps, which is
/// then quicker than finding the affected ones.
const CELLS_PER_REPAIR: usize = 128;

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

/// Answers shortest-path queries on one map. Making it takes little more than a copy of the map's
/// bits, and queries get faster as it is used. It may be shared between threads.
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
    board: Board,
    regions: Regions,
    method: Method,
    /// Landmarks are used for lengths only, since they would change which of two equally short
    /// paths is found. Whenever they are set, `regions` is labelled too.
    landmarks: OnceLock<Landmarks>,
}

enum Method {
    Jumps(Pool<Search>),
    Detours(Tiles, Pool<Detours>),
}

/// A shortest path that has just been found, and can still be traced.
enum Found<'a> {
    Direct,
    Jumps(&'a Search),
    Detours(&'a Tiles, &'a Detours),
}

impl PathFinder {
    /// A finder for the map whose `open` cells can be walked on. It has at most 2^31 cells.
    pub fn new(open: &Mask, options: &PathOptions, control: &Control) -> Result<Self> {
        if open.rows().max(1).saturating_mul(open.cols().max(1)) as u64 > metric::MAX_CELLS {
            return Err(Error::Limit { what: "cells in a map", limit: metric::MAX_CELLS });
        }
        control.check()?;
        let metric = Metric::new(options.connectivity);
        let is_cluttered = |(corners, cells)| corners > cells / MIN_CELLS_PER_CORNER;
        let method = if !metric.has_diagonals && is_cluttered(corners::count_roughly(open)) {
            Method::Detours(Tiles::new(open, control)?, Pool::new())
        } else {
            Method::Jumps(Pool::new())
        };
        let board = Board::new(open, metric, control)?;
        Ok(Self { board, regions: Regions::default(), method, landmarks: OnceLock::new() })
    }

    /// Opens each cell that comes with `true`, and closes the others. The finder forgets only what it
    /// has learnt within sight of them. A cell outside the map is an error, and changes nothing.
    pub fn update(&mut self, cells: &[(Cell, bool)]) -> Result<()> {
        cells.iter().try_for_each(|&(cell, _)| self.board.shape.index(cell).map(drop))?;
        if let Method::Jumps(searches) = &mut self.method
            && cells.len() > (self.board.shape.cells() / CELLS_PER_REPAIR).max(8)
        {
            searches.all().clear();
        }
        for &(cell, is_open) in cells {
            let point = Point::from(cell);
            if self.board.is_open(point) == is_open {
                continue;
            }
            self.board.flip(point);
            (self.regions, self.landmarks) = Default::default();
            match &mut self.method {
                Method::Jumps(searches) => {
                    searches.all().retain_mut(|search| search.forget_near(&self.board, point));
                }
                Method::Detours(open, searches) => {
                    Detours::set(open, searches.all(), point, is_open)
                }
            }
        }
        Ok(())
    }

    /// A shortest path, or `None` when there is none or an end is closed. An end outside the map is
    /// an error. The same query always gets the same path, until the map is changed.
    pub fn path(&self, start: Cell, goal: Cell, control: &Control) -> Result<Option<Route>> {
        let Some(ends @ [start, goal]) = self.ends((start, goal))? else { return Ok(None) };
        let metric = self.board.metric;
        self.find(ends, None, control, |cost, found| match found {
            Found::Direct => Route::through([goal, start].into_iter(), cost, metric),
            Found::Jumps(search) => Route::through(search.trace_back(ends), cost, metric),
            Found::Detours(open, search) => {
                let steps = cost / STRAIGHT;
                Ok(Route { length: steps as f64, cells: search.cells(open, goal, steps)? })
            }
        })
    }

    /// The length of a shortest path for each `(start, goal)`, using all of the control's threads.
    /// A long batch is faster than as many calls of [`path`](Self::path), and more so if all its
    /// queries share a start or a goal.
    pub fn lengths(&self, queries: &[(Cell, Cell)], control: &Control) -> Result<Vec<Option<f64>>> {
        if let Some((per_corner, origin, open)) = self.forecast(queries, control)? {
            let graph = |open| CornerGraph::new(open, self.board.metric, control);
            let shared = batch::shared_end(queries.iter().map(|&ends| ends.into()));
            if let Some(shared) = shared.filter(|_| per_corner >= EXPANSIONS_FOR_SHARED_END) {
                return self.lengths_from_one_end(&graph(open)?, queries, shared, control);
            }
            // Placing landmarks takes one thread, so it must beat one thread's share of the
            // searches.
            if per_corner / control.threads() >= EXPANSIONS_FOR_LANDMARKS
                && matches!(self.method, Method::Jumps(_))
                && self.landmarks.get().is_none()
                && let Some(landmarks) = Landmarks::new(graph(open)?, origin, control)?
            {
                self.regions.label(&self.board, control)?;
                self.landmarks.get_or_init(|| landmarks);
            }
        }
        let landmarks = self.landmarks.get();
        batch::answer(queries, QUERIES_PER_TASK, control, |&query| {
            let Some(ends) = self.ends(query)? else { return Ok(None) };
            self.find(ends, landmarks, control, |cost, _| Ok(metric::length(cost)))
        })
    }

    /// The ends of a query, unless it is already known to have no path.
    fn ends(&self, (start, goal): (Cell, Cell)) -> Result<Option<[Point; 2]>> {
        self.board.shape.index(start)?;
        self.board.shape.index(goal)?;
        let ends = [start, goal].map(Point::from);
        let are_open = ends.iter().all(|&end| self.board.is_open(end));
        Ok((are_open && !self.regions.separates(ends)).then_some(ends))
    }

    /// Searches for a shortest path. If there is one, returns what `read` makes of it and its cost.
    fn find<T>(
        &self,
        ends @ [start, goal]: [Point; 2],
        landmarks: Option<&Landmarks>,
        control: &Control,
        read: impl FnOnce(u64, Found) -> Result<T>,
    ) -> Result<Option<T>> {
        let (board, cross) = (&self.board, self.board.cross(goal));
        if board.is_direct(start, &cross) {
            return read(board.metric.between(start, goal), Found::Direct).map(Some);
        }
        let mut monitor = Monitor::new(&self.regions, board, ends, control);
        let answer = match &self.method {
            Method::Jumps(searches) => searches.lend(
                || Search::new(board),
                |search| {
                    let cost = search.run(board, (start, &cross), landmarks, &mut monitor)?;
                    cost.map(|cost| read(cost, Found::Jumps(search))).transpose()
                },
            ),
            Method::Detours(open, searches) => searches.lend(
                || Detours::new(open),
                |search| {
                    let cost = search.run(open, ends, &mut monitor)?.map(|steps| steps * STRAIGHT);
                    cost.map(|cost| read(cost, Found::Detours(open, search))).transpose()
                },
            ),
        }?;
        if answer.is_none() {
            monitor.fail()?;
        }
        Ok(answer)
    }

    /// Samples a batch. If it is long and hard, returns its expected expansions for each corner of
    /// the map, the start of a hard query, and the map as a mask.
    fn forecast(
        &self,
        queries: &[(Cell, Cell)],
        control: &Control,
    ) -> Result<Option<(usize, Point, Mask)>> {
        if queries.len() < MIN_QUERIES_TO_SAMPLE {
            return Ok(None);
        }
        let landmarks = self.landmarks.get();
        let forecast = batch::forecast(queries, |&query| {
            // An end outside the map is reported later, when its query is answered.
            let Ok(Some(ends)) = self.ends(query) else { return Ok(None) };
            self.find(ends, landmarks, control, |_, found| match found {
                Found::Jumps(search) => Ok((search.expansions, ends[0])),
                Found::Detours(_, search) => Ok((search.tiles_touched(), ends[0])),
                Found::Direct => Ok((0, ends[0])),
            })
        })?;
        // Counting the corners takes a pass over the map, which an easy batch must not pay for.
        let is_hard =
            |&(expansions, _): &(usize, Point)| expansions > self.board.shape.cells() / 64;
        let Some((expansions, origin)) = forecast.filter(is_hard) else { return Ok(None) };
        let open = self.board.to_mask()?;
        let per_corner = expansions / corners::count_roughly(&open).0.max(1);
        Ok(Some((if control.split_small_work { usize::MAX } else { per_corner }, origin, open)))
    }

    /// The lengths of queries that all have the same end: their start if `shared` is 0, else their goal.
    fn lengths_from_one_end(
        &self,
        graph: &CornerGraph,
        queries: &[(Cell, Cell)],
        shared: usize,
        control: &Control,
    ) -> Result<Vec<Option<f64>>> {
        let origin = Point::from(<[Cell; 2]>::from(queries[0])[shared]);
        let (corner_costs, cross) = (graph.costs_from(origin, control)?, self.board.cross(origin));
        batch::answer(queries, QUERIES_PER_TASK, control, |&query| {
            let Some(point) = self.ends(query)?.map(|ends| ends[1 - shared]) else {
                return Ok(None);
            };
            if self.board.is_direct(point, &cross) {
                return Ok(Some(metric::length(self.board.metric.between(point, origin))));
            }
            Ok(graph.cost_via_corners(&corner_costs, point, control)?.map(metric::length))
        })
    }

    #[cfg(test)]
    pub(super) fn counts_detours(&self) -> bool {
        matches!(self.method, Method::Detours(..))
    }

    #[cfg(test)]
    pub(super) fn has_landmarks(&self) -> bool {
        self.landmarks.get().is_some()
    }
}

impl std::fmt::Debug for PathFinder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("PathFinder")
            .field("rows", &self.board.shape.rows())
            .field("cols", &self.board.shape.cols())
            .finish_non_exhaustive()
    }
}
