//! Weak components by union-find, with the edges shared among threads.
//!
//! In a large graph nearly every edge joins two vertices that are together already, and the time
//! goes into finding that out. A union leaves both of its ends right below their root, so most such
//! edges are dismissed by comparing two parents.
//!
//! Once the parents outgrow the cache, even that is slow. So the edges are taken in *rounds* of
//! doubling length. If one set has swallowed most of them by the start of a round, as in nearly all
//! real graphs, its members get a bit each, and an edge between two of them is dismissed by those
//! bits alone (as in Sutton, Ben-Nun and Barak's Afforest, 2018).

use super::blocks::{Block, Buffer};
use super::edges::{Graph, MAX_VERTICES};
use super::forest::{Forest, Sets};
use super::pace::Pace;
use crate::support::bits::set_bits;
use crate::support::{memory, parallel, union_find};
use crate::{Control, Error, Result};
use std::ops::Range;

/// The parents of this many vertices fit the second-level cache, where sifting edges gains nothing.
const MAX_CACHED_VERTICES: usize = 1 << 17;

/// The first round's length. Below this many edges, starting a thread costs more than it saves.
const MIN_EDGES_PER_THREAD: usize = 1 << 18;

/// Without a declared size, the forest grows by one part in so many beyond the highest id so far.
/// Fewer parts mean fewer restarts of the threads, and more memory.
const SPARE_PARTS: usize = 16;

/// Each vertex's component, from 1 by lowest vertex, and the number of components.
pub(super) fn label(graph: &Graph, control: &Control) -> Result<(Vec<u32>, usize)> {
    let mut joiner = Joiner { graph, control, forest: Forest::default(), giant: Giant::default() };
    let mut vertices = graph.least_vertices()?;
    joiner.forest.grow(vertices)?;

    let least_round = if control.split_small_work { 1 } else { MIN_EDGES_PER_THREAD };
    let mut start = 0;
    while start < graph.edges() {
        let round = start..graph.edges().min(start + start.max(vertices).max(least_round));
        if start >= vertices / 2 && round.len() >= vertices / 2 && joiner.is_large() {
            joiner.find_giant(round.clone())?;
        }
        vertices = vertices.max(joiner.join_round(round.clone())?);
        start = round.end;
    }

    let mut parents = joiner.forest.into_parents();
    parents.truncate(vertices);
    let count = union_find::number(&mut parents, 0);
    Ok((parents, count as usize))
}

/// Vertices that are known to be in one set.
#[derive(Default)]
struct Giant {
    member: u32,
    /// A bit for each vertex; empty if no set is large enough to pay for them.
    words: Vec<u64>,
}

struct Joiner<'a> {
    graph: &'a Graph<'a>,
    control: &'a Control,
    forest: Forest,
    giant: Giant,
}

impl Joiner<'_> {
    fn is_large(&self) -> bool {
        self.forest.len() > MAX_CACHED_VERTICES || self.control.split_small_work
    }

    /// Joins the ends of `edges`, and returns one more than their highest id.
    fn join_round(&mut self, edges: Range<usize>) -> Result<usize> {
        let mut parts = parallel::split(self.control, edges.len(), MIN_EDGES_PER_THREAD / 2);
        parts.iter_mut().for_each(|part| *part = edges.start + part.start..edges.start + part.end);
        let mut vertices = 0;
        while !parts.is_empty() {
            let is_shared = parts.len() > 1;
            let found = parallel::map(self.control, &mut parts, |part| match is_shared {
                true => self.join_part::<true>(part),
                false => self.join_part::<false>(part),
            })?;
            vertices = found.into_iter().fold(vertices, usize::max);
            if vertices > self.forest.len() {
                self.forest
                    .grow(vertices.saturating_add(vertices / SPARE_PARTS).min(MAX_VERTICES))?;
                self.cover_forest()?;
            }
            parts.retain(|part| !part.is_empty());
        }
        Ok(vertices)
    }

    /// Takes edges from the front of `edges` until one is beyond the forest, which can grow only
    /// while no thread is at work. Returns one more than the highest id that it has seen.
    fn join_part<const SHARED: bool>(&self, edges: &mut Range<usize>) -> Result<usize> {
        let (mut buffer, mut vertices, sets) = (Buffer::new(), 0, self.forest.sets());
        let mut pace = Pace::new("joining", self.graph.edges(), self.control);
        // The parts of a round go at about the same speed, so the progress of any is near enough.
        pace.add(edges.start)?;
        while edges.start < edges.end {
            let mut block = self.graph.first_block(edges.clone(), &mut buffer, self.control)?;
            vertices = block.vertices.max(vertices);
            if vertices > self.forest.len() {
                break;
            }
            edges.start += block.edges().len();
            pace.add(block.edges().len())?;
            if self.is_large() {
                self.sift(&mut block, sets);
            }
            for &[a, b] in block.edges() {
                if sets.parent(a) != sets.parent(b) {
                    sets.union::<SHARED>(a, b);
                }
            }
        }
        Ok(vertices)
    }

    /// Drops edges that join nothing, and fetches what the unions of the others will read.
    #[inline(always)]
    fn sift(&self, block: &mut Block, sets: Sets) {
        let words = &self.giant.words[..];
        if !words.is_empty() {
            let bit = |vertex: u32| words[vertex as usize / 64] >> (vertex % 64);
            block.retain(|[a, b]| bit(a) & bit(b) & 1 == 0);
        }
        block.retain(|[a, b]| sets.parent(a) != sets.parent(b));
        let ends = block.edges().as_flattened();
        ends.iter().for_each(|&end| sets.prefetch(sets.parent(end)));
        ends.iter().for_each(|&end| sets.prefetch(sets.parent(sets.parent(end))));
    }

    /// Gives bits to the set that holds most of the first `edges`, if there is one.
    fn find_giant(&mut self, edges: Range<usize>) -> Result<()> {
        let mut buffer = Buffer::new();
        let (block, sets) =
            (self.graph.first_block(edges, &mut buffer, self.control)?, self.forest.sets());
        if block.vertices > self.forest.len() {
            return Ok(());
        }
        let roots: Vec<_> =
            block.edges().iter().map(|edge| edge.map(|end| sets.root(end))).collect();
        let root = majority(roots.as_flattened());
        if 2 * roots.iter().filter(|&&ends| ends == [root; 2]).count() < roots.len() {
            self.giant.words.clear();
            return Ok(());
        }
        if self.giant.words.is_empty() || sets.root(self.giant.member) != root {
            let words = memory::zeroed(self.forest.len().div_ceil(64))?;
            self.giant = Giant { member: root, words };
        }

        let (vertices, words) = (self.forest.len(), &mut self.giant.words);
        let share = parallel::split(self.control, words.len(), MIN_EDGES_PER_THREAD / 64)[0].len();
        parallel::map(self.control, words.chunks_mut(share).enumerate(), |(part, words)| {
            for (first, word) in (64 * share * part..).step_by(64).zip(words) {
                for bit in set_bits(!*word).take_while(|bit| first + bit < vertices) {
                    *word |= u64::from(sets.root((first + bit) as u32) == root) << bit;
                }
            }
            Ok::<_, Error>(())
        })?;
        Ok(())
    }

    fn cover_forest(&mut self) -> Result<()> {
        let (words, len) = (&mut self.giant.words, self.forest.len().div_ceil(64));
        if !words.is_empty() {
            memory::reserve(words, len - words.len())?;
            words.resize(len, 0);
        }
        Ok(())
    }
}

/// The value that fills more than half of `values`, if one does (Boyer and Moore's vote).
fn majority(values: &[u32]) -> u32 {
    let vote = |(leader, lead): (u32, usize), &value: &u32| match lead {
        0 => (value, 1),
        _ if value == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    values.iter().fold((0, 0), vote).0
}
