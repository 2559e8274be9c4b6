//! The transitive closure of a condensation, 512 columns at a time.
//!
//! A *sweep* gives each of up to 512 nodes a bit, then goes up through the nodes and ORs each one's
//! successors into it. A row is one cache line, so memory stays linear in the nodes, and sweeps are
//! independent, so threads share them. The three questions differ only in which nodes get a column.
//!
//! Many sweeps take quadratic time, so a question that needs many tries [`intervals`] first.

use super::condensation::Condensation;
use super::intervals;
use crate::support::bits::set_bits;
use crate::support::pool::Pool;
use crate::support::simd::dispatch;
use crate::support::{memory, parallel};
use crate::{Control, Mask, Result};
use bytemuck::Zeroable;
use fearless_simd::{prelude::*, u64x8};
use std::ops::Range;
use std::sync::Mutex;

/// The words of a row, which fill one cache line. More would need fewer sweeps, and more memory.
const WORDS: usize = 8;
pub(super) const COLUMNS: usize = 64 * WORDS;

/// Intervals are given up after one for each of this many steps that the sweeps would take. A lower
/// number would suit wider graphs, and waste more on those that have no narrow shape.
const SWEEP_STEPS_PER_INTERVAL: usize = 32;

/// Below this many edges, starting a thread costs more than it saves.
const MIN_EDGES_PER_THREAD: usize = 1 << 17;

type Row = [u64; WORDS];

/// One thread's rows.
struct Sweep<'c> {
    graph: &'c Condensation,
    /// The nodes that can reach a column at all.
    nodes: Range<usize>,
    /// Spare words, then a row of zeros for all nodes below `nodes`, then a row for each of them.
    words: Vec<u64>,
}

impl Sweep<'_> {
    /// Gives node `columns[i]` bit `i`, and each node the bits that it reaches by zero or more edges.
    fn run(&mut self, columns: &[u32], control: &Control) {
        let Condensation { edges, last_ancestors, .. } = self.graph;
        let first = columns.iter().min().map_or(0, |&node| node as usize);
        let last = columns.iter().map(|&node| last_ancestors[node as usize] as usize).max();
        self.nodes = first..last.map_or(0, |last| last + 1);

        let start = self.aligned_start();
        let rows = &mut self.words[start..].as_chunks_mut::<WORDS>().0[..=self.nodes.len()];
        rows.fill(Row::zeroed());
        for (column, &node) in columns.iter().enumerate() {
            rows[node as usize + 1 - first][column / 64] |= 1 << (column % 64);
        }
        dispatch!(control, simd => {
            for node in self.nodes.clone() {
                let mut row = u64x8::from_slice(simd, &rows[node + 1 - first]);
                for &next in edges.successors(node as u32) {
                    row |= u64x8::from_slice(simd, &rows[(next as usize + 1).saturating_sub(first)]);
                }
                rows[node + 1 - first] = row.into();
            }
        });
    }

    /// The first word that starts a cache line.
    fn aligned_start(&self) -> usize {
        self.words.as_ptr().addr().wrapping_neg() % size_of::<Row>() / size_of::<u64>()
    }

    /// The rows of `nodes`.
    fn rows(&self) -> &[Row] {
        &self.words[self.aligned_start()..].as_chunks().0[1..=self.nodes.len()]
    }

    fn row(&self, node: u32) -> Row {
        let index = (node as usize).wrapping_sub(self.nodes.start);
        self.rows().get(index).copied().unwrap_or_default()
    }
}

/// Calls `work` with the number of each block of columns and a sweep to use.
fn for_each_block<R: Send>(
    graph: &Condensation,
    blocks: usize,
    control: &Control,
    work: impl Fn(usize, &mut Sweep) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let min_blocks = MIN_EDGES_PER_THREAD.div_ceil(graph.edges.size().max(1));
    let threads = parallel::split(control, blocks, min_blocks).len();
    let sweeps = Pool::new();
    let new =
        || Ok(Sweep { graph, nodes: 0..0, words: memory::zeroed((graph.nodes() + 2) * WORDS)? });
    parallel::map(&control.clone().with_threads(threads), 0..blocks, |block| {
        control.step("closing", block, blocks)?;
        sweeps.lend(new, |sweep| work(block, sweep))
    })
}

/// How many intervals it is worth merging to spare the sweeps for so many columns.
fn interval_budget(graph: &Condensation, columns: usize) -> usize {
    (columns / COLUMNS).saturating_mul(graph.edges.size()) / SWEEP_STEPS_PER_INTERVAL
}

fn block_of<T>(items: &[T], block: usize) -> &[T] {
    &items[block * COLUMNS..items.len().min((block + 1) * COLUMNS)]
}

/// Counts the pairs of vertices with a path of at least one edge.
///
/// Only *joins*, the nodes with several predecessors, need a column. A node with one predecessor is
/// reached just when that one is, so it adds to that one's weight; chains and trees need no sweep.
pub(super) fn count_pairs(graph: &Condensation, control: &Control) -> Result<u64> {
    let Condensation { sizes, is_cyclic, edges, .. } = graph;
    let mut predecessors: Vec<u8> = memory::zeroed(graph.nodes())?;
    for &next in &edges.targets {
        predecessors[next as usize] = predecessors[next as usize].saturating_add(1);
    }
    let (mut weights, mut joins) = (memory::with_capacity::<u32>(graph.nodes())?, Vec::new());
    let mut pairs = 0;
    for (node, &size) in sizes.iter().enumerate() {
        let weight_if_sole =
            |&next: &u32| weights[next as usize] * u32::from(predecessors[next as usize] == 1);
        let below: u32 = edges.successors(node as u32).iter().map(weight_if_sole).sum();
        weights.push(size + below);
        let own = if is_cyclic[node] { size } else { 0 };
        pairs += u64::from(size) * u64::from(own + below);
        if predecessors[node] > 1 {
            memory::push(&mut joins, node as u32)?;
        }
    }

    let budget = interval_budget(graph, joins.len());
    if let Some(pairs) = intervals::count_pairs(graph, budget, control)? {
        return Ok(pairs);
    }
    let counts = for_each_block(graph, joins.len().div_ceil(COLUMNS), control, |block, sweep| {
        let mut columns = block_of(&joins, block).to_vec();
        // Sorted by weight, the few columns that weigh more than 1 share the last words, so there
        // are few terms.
        columns.sort_by_key(|&node| weights[node as usize]);
        sweep.run(&columns, control);
        let terms = extra_weight_terms(columns.iter().map(|&node| weights[node as usize]));
        let with_own_columns = dispatch!(control, _ => {
            let mut total = 0;
            for (row, &size) in sweep.rows().iter().zip(&sizes[sweep.nodes.clone()]) {
                let mut weight: u64 = row.iter().map(|word| u64::from(word.count_ones())).sum();
                for &(word, bits, shift) in &terms {
                    weight += u64::from((row[word % WORDS] & bits).count_ones()) << shift;
                }
                total += weight * u64::from(size);
            }
            total
        });
        let own = |&node: &u32| u64::from(sizes[node as usize]) * u64::from(weights[node as usize]);
        Ok(with_own_columns - columns.iter().map(own).sum::<u64>())
    })?;
    Ok(pairs + counts.iter().sum::<u64>())
}

/// What columns weigh beyond 1, in binary: each of `bits` in that word of a row adds `1 << shift`.
fn extra_weight_terms(weights: impl Iterator<Item = u32>) -> Vec<(usize, u64, usize)> {
    let mut planes = [[0; 32]; WORDS];
    for (column, weight) in weights.enumerate() {
        for shift in set_bits((weight - 1).into()) {
            planes[column / 64][shift] |= 1 << (column % 64);
        }
    }
    let terms = (0..WORDS).flat_map(|word| (0..32).map(move |shift| (word, shift)));
    terms.map(|(word, shift)| (word, planes[word][shift], shift)).filter(|it| it.1 != 0).collect()
}

/// Answers each query `(from, to)`. The columns are the nodes that are asked for.
pub(super) fn answer(
    graph: &Condensation,
    queries: &[(u32, u32)],
    control: &Control,
) -> Result<Vec<bool>> {
    let nodes_of = |query: usize| {
        let (from, to) = queries[query];
        (graph.node_of[from as usize], graph.node_of[to as usize])
    };
    let is_open = |(from, to): (u32, u32)| to < from && from <= graph.last_ancestors[to as usize];

    let mut answers = memory::with_capacity(queries.len())?;
    let mut column_of: Vec<u32> = memory::zeroed(graph.nodes())?;
    for (from, to) in (0..queries.len()).map(nodes_of) {
        answers.push(from == to && graph.is_cyclic[from as usize]);
        column_of[to as usize] |= u32::from(is_open((from, to)));
    }
    let mut columns = Vec::new();
    for (node, column) in (0..).zip(&mut column_of).filter(|(_, is_asked)| **is_asked != 0) {
        *column = columns.len() as u32;
        memory::push(&mut columns, node)?;
    }
    let budget = interval_budget(graph, columns.len());
    if let Some(answers) = intervals::answer(graph, queries, budget, control)? {
        return Ok(answers);
    }
    let mut by_block = vec![Vec::new(); columns.len().div_ceil(COLUMNS)];
    for query in (0..queries.len()).filter(|&query| is_open(nodes_of(query))) {
        let (from, to) = nodes_of(query);
        let column = column_of[to as usize] as usize;
        memory::push(&mut by_block[column / COLUMNS], (query, from, (column % COLUMNS) as u32))?;
    }

    let shared = Mutex::new(&mut answers);
    for_each_block(graph, by_block.len(), control, |block, sweep| {
        sweep.run(block_of(&columns, block), control);
        let mut answers = shared.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        for &(query, from, column) in &by_block[block] {
            answers[query] = sweep.row(from)[column as usize / 64] >> (column % 64) & 1 != 0;
        }
        Ok(())
    })?;
    Ok(answers)
}

/// The whole matrix. The columns are the vertices, in order.
pub(super) fn matrix(graph: &Condensation, control: &Control) -> Result<Mask> {
    let Condensation { node_of, is_cyclic, .. } = graph;
    let mut matrix = Mask::new(node_of.len(), node_of.len())?;
    let stride = matrix.stride();
    let shared = Mutex::new(matrix.words_mut());
    for_each_block(graph, node_of.len().div_ceil(COLUMNS), control, |block, sweep| {
        sweep.run(block_of(node_of, block), control);
        let mut words = shared.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        for (row, &node) in words.chunks_exact_mut(stride).zip(node_of) {
            row[block * WORDS..].iter_mut().zip(sweep.row(node)).for_each(|(to, word)| *to = word);
        }
        Ok(())
    })?;
    for (vertex, &node) in node_of.iter().enumerate() {
        matrix.set(crate::Cell::new(vertex, vertex), is_cyclic[node as usize])?;
    }
    Ok(matrix)
}
