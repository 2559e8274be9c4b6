//! Exact shortest paths on a uniform grid, by jumping from corner to corner.
//!
//! A shortest path needs to turn only beside the corner of a wall, so only those cells become nodes.
//! [`jumps`] finds the corners in direct sight of a cell by scanning bit rows and bit columns, as
//! block-based jump point search does (Harabor and Grastien, 2014). A corner's jumps do not depend on
//! the query, so [`search`] remembers them: over many queries it grows the simple subgoal graph of
//! Uras, Koenig and Hernández (2013), but only where paths have gone, and with no preprocessing.

mod buckets;
mod jumps;
mod metric;
mod search;
#[cfg(test)]
mod tests;

use crate::{
    Cell, Connectivity, Control, Error, LabelOptions, Labelling, Mask, Result, memory, parallel,
};
use jumps::Map;
use metric::{Metric, Point};
use search::Search;
use std::borrow::Cow;
use std::sync::{Mutex, PoisonError};

/// Queries that a thread takes at a time. Neighbouring queries tend to be equally hard, so long
/// shares would end unevenly.
const QUERIES_PER_TASK: usize = 32;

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
    map: Map,
    /// No diagonal step cuts a corner, so the 4-connected regions say who reaches whom.
    regions: Labelling<'static>,
    idle: Mutex<Vec<Search>>,
}

impl PathFinder {
    /// A finder for the map whose `open` cells can be walked on. It has at most 2^31 cells.
    pub fn new(open: &Mask, options: &PathOptions, control: &Control) -> Result<Self> {
        if open.rows().max(1).saturating_mul(open.cols().max(1)) as u64 > metric::MAX_CELLS {
            return Err(Error::Limit { what: "cells in a map", limit: metric::MAX_CELLS });
        }
        let regions =
            Labelling::new(Cow::Owned(open.try_clone()?), None, &LabelOptions::new(), control)?;
        let map = Map::new(open, Metric::new(options.connectivity), control)?;
        Ok(Self { map, regions, idle: Mutex::default() })
    }

    /// A shortest path, or `None` when there is none or an end is closed. An end outside the map is
    /// an error. The same query always gets the same path.
    pub fn path(&self, start: Cell, goal: Cell, control: &Control) -> Result<Option<Route>> {
        let Some((start, goal)) = self.connected(start, goal)? else { return Ok(None) };
        self.with_search(|search| {
            let length = metric::length(search.run(&self.map, start, goal, control)?);
            Ok(Some(Route { length, cells: search.cells(&self.map, start, goal)? }))
        })
    }

    /// The length of a shortest path for each `(start, goal)`, using all of the control's threads.
    pub fn lengths(&self, queries: &[(Cell, Cell)], control: &Control) -> Result<Vec<Option<f64>>> {
        let mut lengths = memory::filled(queries.len(), None)?;
        let tasks = queries.chunks(QUERIES_PER_TASK).zip(lengths.chunks_mut(QUERIES_PER_TASK));
        parallel::map(control, tasks.enumerate(), |(task, (share, lengths))| {
            control.step("finding paths", task * QUERIES_PER_TASK, queries.len())?;
            self.with_search(|search| {
                for (&(start, goal), length) in share.iter().zip(lengths) {
                    if let Some((start, goal)) = self.connected(start, goal)? {
                        *length =
                            Some(metric::length(search.run(&self.map, start, goal, control)?));
                    }
                }
                Ok(())
            })
        })?;
        Ok(lengths)
    }

    fn connected(&self, start: Cell, goal: Cell) -> Result<Option<(Point, Point)>> {
        self.map.open.expect_inside(start)?;
        self.map.open.expect_inside(goal)?;
        let region = self.regions.get(start);
        Ok((region != Some(0) && region == self.regions.get(goal))
            .then(|| (start.into(), goal.into())))
    }

    /// Lends out a search with all that it has learnt. One that fails part-way is not taken back.
    fn with_search<T>(&self, work: impl FnOnce(&mut Search) -> Result<T>) -> Result<T> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let lent = idle().pop();
        let mut search = lent.map_or_else(|| Search::new(&self.map), Ok)?;
        let result = work(&mut search)?;
        idle().push(search);
        Ok(result)
    }
}

impl std::fmt::Debug for PathFinder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let open = &self.map.open;
        f.debug_struct("PathFinder")
            .field("rows", &open.rows())
            .field("cols", &open.cols())
            .finish_non_exhaustive()
    }
}
