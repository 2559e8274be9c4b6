//! Who can reach whom?

use super::adjacency::Adjacency;
use super::closure;
use super::condensation::Condensation;
use super::edges::{Graph, MAX_VERTICES, too_many_vertices};
use super::pace::Pace;
use super::search::{Predecessors, Searcher};
use crate::support::pool::Pool;
use crate::{Control, Error, Mask, Result};
use std::sync::OnceLock;

/// Queries are answered by a search each until those have cost this many passes over the graph,
/// which is a small part of what condensing it costs.
const MAX_SEARCH_PASSES: usize = 2;

/// A graph, prepared for questions of reachability.
///
/// A vertex *reaches* another, or itself, by a path of at least one edge. Only
/// [`matrix`](Self::matrix) takes more than linear memory. A vertex outside the graph is an
/// [`Error::Invalid`].
///
/// ```
/// use gridreach::{Control, Graph, Reach};
///
/// let control = Control::new();
/// let reach = Reach::new(&Graph::new(vec![0, 1, 1, 0, 1, 2])?, &control)?;
/// assert_eq!(reach.pairs(&control)?, 6);
/// assert_eq!(reach.query(&[(0, 0), (2, 2)], &control)?, [true, false]);
/// assert_eq!(reach.path(0, 2, &control)?, Some(vec![0, 1, 2]));
/// # Ok::<(), gridreach::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reach {
    adjacency: Adjacency,
    is_undirected: bool,
    is_one_sided: bool,
    /// These two are made on first use, because many questions need neither.
    transposed: OnceLock<Adjacency>,
    condensation: OnceLock<Condensation>,
    searchers: Pool<Searcher>,
}

impl Reach {
    /// Sorts the edges by their source, in linear time.
    pub fn new(graph: &Graph, control: &Control) -> Result<Self> {
        Ok(Self {
            adjacency: Adjacency::new(graph, control)?,
            is_undirected: graph.is_undirected,
            is_one_sided: false,
            transposed: OnceLock::new(),
            condensation: OnceLock::new(),
            searchers: Pool::new(),
        })
    }

    /// For a caller with a single path to find, for which sorting the edges by their target costs
    /// more than it saves. The path is the same.
    #[doc(hidden)]
    #[must_use]
    pub fn for_one_path(self) -> Self {
        Self { is_one_sided: true, ..self }
    }

    /// How many vertices the graph has.
    pub fn vertices(&self) -> usize {
        self.adjacency.vertices()
    }

    /// The number of ordered pairs `(u, v)` in which `u` reaches `v`.
    ///
    /// The time is close to linear for trees, and for graphs that are long and narrow. At worst it
    /// is one pass over the edges between strong components for every 512 components that have
    /// several predecessors.
    pub fn pairs(&self, control: &Control) -> Result<u64> {
        closure::count_pairs(self.condensation(control)?, control)
    }

    /// Whether `from` reaches `to`, for each `(from, to)`. A few queries cost a search each, as in
    /// [`path`](Self::path). Many share their work: one pass over the edges serves 512 targets.
    pub fn query(&self, queries: &[(u32, u32)], control: &Control) -> Result<Vec<bool>> {
        queries.iter().try_for_each(|&(from, to)| self.expect_vertices(&[from, to]))?;
        let mut answers = Vec::new();
        if queries.len() <= closure::COLUMNS {
            let budget = MAX_SEARCH_PASSES * self.adjacency.size();
            let mut pace = Pace::new("searching", budget, control);
            while let Some(&(from, to)) = queries.get(answers.len())
                && pace.done() <= budget
            {
                answers.push(self.find_path(&[from], to, &mut pace, control)?.is_some());
            }
        }
        match &queries[answers.len()..] {
            [] => Ok(answers),
            rest => {
                let mut others = closure::answer(self.condensation(control)?, rest, control)?;
                others.splice(..0, answers);
                Ok(others)
            }
        }
    }

    /// Every answer, one bit each: the cell in row `u` and column `v` is set when `u` reaches `v`.
    pub fn matrix(&self, control: &Control) -> Result<Mask> {
        closure::matrix(self.condensation(control)?, control)
    }

    /// Refuses a matrix that is too large to hand out at a byte or more for each pair.
    #[doc(hidden)]
    pub fn expect_writable_matrix(&self) -> Result<()> {
        const MAX_VERTICES: u64 = 50_000;
        if self.vertices() as u64 > MAX_VERTICES {
            return Err(Error::Limit { what: "vertices for a reach matrix", limit: MAX_VERTICES });
        }
        Ok(())
    }

    /// The vertices that `from` reaches, nearest first. The search costs only what it visits.
    pub fn reached_from(&self, from: u32, control: &Control) -> Result<Vec<u32>> {
        self.reached_from_any(&[from], control)
    }

    /// The vertices that at least one of `sources` reaches, nearest first.
    pub fn reached_from_any(&self, sources: &[u32], control: &Control) -> Result<Vec<u32>> {
        self.expect_vertices(sources)?;
        self.search(|searcher| searcher.flood(&self.adjacency, sources, control))
    }

    /// The vertices that reach at least one of `goals`, nearest first. The first call sorts the
    /// edges by their target.
    pub fn reaching_any(&self, goals: &[u32], control: &Control) -> Result<Vec<u32>> {
        self.expect_vertices(goals)?;
        let predecessors = self.predecessors(control)?;
        self.search(|searcher| searcher.flood(predecessors, goals, control))
    }

    /// The vertices of a shortest path, both ends included. From a vertex to itself that is a
    /// shortest cycle. Among equals it is the one that takes the earliest edge at each step.
    ///
    /// The search runs from both ends, and costs only what it visits. The first one that visits
    /// much sorts the edges by their target.
    pub fn path(&self, from: u32, to: u32, control: &Control) -> Result<Option<Vec<u32>>> {
        self.path_from_any(&[from], to, control)
    }

    /// As [`path`](Self::path), from the nearest of `sources`; the earlier one wins a tie.
    pub fn path_from_any(
        &self,
        sources: &[u32],
        to: u32,
        control: &Control,
    ) -> Result<Option<Vec<u32>>> {
        self.expect_vertices(sources)?;
        self.expect_vertices(&[to])?;
        let mut pace = Pace::new("searching", self.adjacency.size(), control);
        self.find_path(sources, to, &mut pace, control)
    }

    fn find_path(
        &self,
        sources: &[u32],
        to: u32,
        pace: &mut Pace,
        control: &Control,
    ) -> Result<Option<Vec<u32>>> {
        let make = || self.predecessors(control);
        let predecessors = match self.transposed.get() {
            Some(transposed) => Predecessors::Ready(transposed),
            None if self.is_undirected => Predecessors::Ready(&self.adjacency),
            None if self.is_one_sided => Predecessors::Never,
            None => Predecessors::OnDemand(&make),
        };
        self.search(|searcher| searcher.path(&self.adjacency, predecessors, sources, to, pace))
    }

    fn search<T>(&self, work: impl FnOnce(&mut Searcher) -> Result<T>) -> Result<T> {
        self.searchers.lend(|| Searcher::new(self.vertices()), work)
    }

    fn predecessors(&self, control: &Control) -> Result<&Adjacency> {
        if self.is_undirected {
            return Ok(&self.adjacency);
        }
        get_or_make(&self.transposed, || self.adjacency.transposed(control))
    }

    fn condensation(&self, control: &Control) -> Result<&Condensation> {
        get_or_make(&self.condensation, || Condensation::new(&self.adjacency, control))
    }

    fn expect_vertices(&self, ids: &[u32]) -> Result<()> {
        let vertices = self.vertices();
        match ids.iter().find(|&&id| id as usize >= vertices) {
            Some(id) => Err(Error::Invalid(format!(
                "there is no vertex {id}: the graph has {vertices} vertices, numbered from 0"
            ))),
            // A search numbers the places in its queue with 32 bits.
            None if ids.len().saturating_sub(1) > MAX_VERTICES - vertices => {
                Err(too_many_vertices())
            }
            None => Ok(()),
        }
    }
}

fn get_or_make<T>(cell: &OnceLock<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    if let Some(value) = cell.get() {
        return Ok(value);
    }
    let value = make()?;
    Ok(cell.get_or_init(|| value))
}
