//! Weak components by union-find, with the edges shared among threads.
//!
//! In a large graph nearly every edge joins two vertices that are together already, and the time
//! goes into finding that out. A union leaves both of its ends right below their root, so most such
//! edges are dismissed by comparing two parents.
//!
//! Once the parents outgrow the cache, even that is slow. So the edges are taken in *rounds*, and
//! each round is sampled first (as in Sutton, Ben-Nun and Barak's Afforest, 2018). If many of its
//! edges touch one set, that set becomes the [`Giant`], and those edges never reach the forest.

use super::blocks::{Block, Buffer};
use super::edges::{Graph, MAX_VERTICES};
use super::forest::{Forest, Sets};
use super::giant::Giant;
use super::pace::Pace;
use crate::support::{parallel, union_find};
use crate::{Control, Result};
use std::ops::Range;

/// The parents of this many vertices fit the second-level cache, where sifting edges gains nothing.
const MAX_CACHED_VERTICES: usize = 1 << 17;

/// Below this many edges, starting a thread costs more than it saves.
const MIN_EDGES_PER_THREAD: usize = 1 << 16;

/// A giant forms before there is an edge for each vertex, so that stretch is cut into this many
/// rounds. More rounds notice the giant sooner, and restart the threads more often.
const EARLY_ROUNDS: usize = 8;

/// The edges that are sampled in a round. More give a surer choice, and each costs cache misses.
const SAMPLED_EDGES: usize = 128;

/// Without a declared size, the forest grows by one part in so many beyond the highest id so far.
/// Fewer parts mean fewer restarts of the threads, and more memory.
const SPARE_PARTS: usize = 16;

/// Each vertex's component, from 1 by lowest vertex, and the number of components.
pub(super) fn label(graph: &Graph, control: &Control) -> Result<(Vec<u32>, usize)> {
    let mut joiner = Joiner { graph, control, forest: Forest::default(), giant: None };
    let mut vertices = graph.least_vertices()?;
    joiner.forest.grow(vertices)?;

    let least_round = if control.split_small_work { 1 } else { 2 * MIN_EDGES_PER_THREAD };
    let mut start = 0;
    while start < graph.edges() {
        let len = if start < vertices { vertices / EARLY_ROUNDS } else { start };
        let round = start..graph.edges().min(start + len.max(least_round));
        if start > 0 {
            let sample = joiner.sample(round.clone())?;
            joiner.choose_giant(&sample)?;
        }
        vertices = vertices.max(joiner.join_round(round.clone())?);
        start = round.end;
    }
    joiner.unite_giant()?;

    let mut parents = joiner.forest.into_parents();
    parents.truncate(vertices);
    let count = union_find::number(&mut parents, 0);
    Ok((parents, count as usize))
}

struct Joiner<'a> {
    graph: &'a Graph<'a>,
    control: &'a Control,
    forest: Forest,
    giant: Option<Giant>,
}

/// One thread's edges, and its copy of the giant.
struct Part {
    edges: Range<usize>,
    giant: Option<Giant>,
}

impl Joiner<'_> {
    /// Joins the ends of `edges`, and returns one more than their highest id.
    fn join_round(&mut self, edges: Range<usize>) -> Result<usize> {
        // A part must also be long enough to pay for its copy of the giant.
        let least = MIN_EDGES_PER_THREAD.max(self.forest.len() / 64);
        let mut parts = Vec::new();
        for part in parallel::split(self.control, edges.len(), least) {
            let giant = self.giant.as_ref().map(Giant::copy).transpose()?;
            parts.push(Part { edges: edges.start + part.start..edges.start + part.end, giant });
        }
        let (is_shared, mut vertices) = (parts.len() > 1, 0);
        while parts.iter().any(|part| !part.edges.is_empty()) {
            let found = parallel::map(self.control, &mut parts, |part| match is_shared {
                true => self.join_part::<true>(part),
                false => self.join_part::<false>(part),
            })?;
            vertices = found.into_iter().fold(vertices, usize::max);
            self.cover(vertices)?;
            let mut giants = parts.iter_mut().flat_map(|part| &mut part.giant);
            giants.try_for_each(|giant| giant.cover(self.forest.len()))?;
        }
        self.giant = parts.into_iter().filter_map(|part| part.giant).reduce(|mut giant, copy| {
            giant.merge(&copy);
            giant
        });
        Ok(vertices)
    }

    /// Takes edges from the front of a part until one is beyond the forest, which can grow only
    /// while no thread is at work. Returns one more than the highest id that it has seen.
    fn join_part<const SHARED: bool>(&self, Part { edges, giant }: &mut Part) -> Result<usize> {
        let (mut buffer, mut vertices, sets) = (Buffer::new(), 0, self.forest.sets());
        let is_large = sets.len() > MAX_CACHED_VERTICES || self.control.split_small_work;
        let mut pace = Pace::new("joining", self.graph.edges(), self.control);
        // The parts of a round go at about the same speed, so the progress of any is near enough.
        pace.add(edges.start)?;
        while edges.start < edges.end {
            let mut block = self.graph.first_block(edges.clone(), &mut buffer, self.control)?;
            vertices = block.vertices.max(vertices);
            if vertices > sets.len() {
                break;
            }
            edges.start += block.edges().len();
            pace.add(block.edges().len())?;
            if let Some(giant) = giant {
                giant.absorb(&mut block, self.control);
            }
            if is_large {
                sift(&mut block, sets);
            }
            for &[a, b] in block.edges() {
                if sets.parent(a) != sets.parent(b) {
                    sets.union::<SHARED>(a, b);
                }
            }
        }
        Ok(vertices)
    }

    /// Makes room for so many `vertices`.
    fn cover(&mut self, vertices: usize) -> Result<()> {
        if vertices > self.forest.len() {
            self.forest.grow(vertices.saturating_add(vertices / SPARE_PARTS).min(MAX_VERTICES))?;
        }
        self.giant.iter_mut().try_for_each(|giant| giant.cover(self.forest.len()))
    }

    /// Edges from all over a `round`. The forest grows to hold them, so that where the ids rise
    /// with the edges, the threads seldom have to stop for it.
    fn sample(&mut self, round: Range<usize>) -> Result<Vec<[u32; 2]>> {
        let (graph, mut buffer, mut sample) = (self.graph, Buffer::new(), Vec::new());
        for edge in round.clone().rev().step_by(round.len().div_ceil(SAMPLED_EDGES)) {
            let block = graph.first_block(edge..edge + 1, &mut buffer, self.control)?;
            self.cover(block.vertices)?;
            sample.extend(block.edges());
        }
        Ok(sample)
    }

    /// Keeps the giant while it touches a quarter of the sampled edges. Otherwise a set that touches
    /// half of them becomes the giant, if there is one.
    fn choose_giant(&mut self, sample: &[[u32; 2]]) -> Result<()> {
        let touches = |giant: &Giant| {
            sample.iter().filter(|&&[a, b]| giant.contains(a) || giant.contains(b)).count()
        };
        if self.giant.as_ref().is_some_and(|giant| 4 * touches(giant) >= sample.len()) {
            return Ok(());
        }
        self.unite_giant()?;

        let (sets, mut roots) = (self.forest.sets(), Vec::new());
        for [a, b] in sample.iter().map(|edge| edge.map(|end| sets.root(end))) {
            roots.extend(&[a, b][usize::from(a == b)..]);
        }
        roots.sort_unstable();
        let commonest = roots.chunk_by(u32::eq).max_by_key(|equal| equal.len());
        if let Some(equal) = commonest.filter(|equal| 2 * equal.len() >= sample.len()) {
            self.giant = Some(Giant::of_set(equal[0], sets, self.control)?);
        }
        Ok(())
    }

    fn unite_giant(&mut self) -> Result<()> {
        self.giant.take().map_or(Ok(()), |giant| giant.unite(self.forest.sets(), self.control))
    }
}

/// Drops edges that join nothing, and fetches what the unions of the others will read.
#[inline(always)]
fn sift(block: &mut Block, sets: Sets) {
    block.retain(|[a, b]| sets.parent(a) != sets.parent(b));
    let ends = block.edges().as_flattened();
    ends.iter().for_each(|&end| sets.prefetch(sets.parent(end)));
    ends.iter().for_each(|&end| sets.prefetch(sets.parent(sets.parent(end))));
}
