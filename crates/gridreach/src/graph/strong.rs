//! Strong components by Tarjan's search, with its stack on the heap and one word a vertex (Pearce,
//! "A space-efficient algorithm for finding strongly connected components", 2016).
//!
//! A vertex's word is 0 before its visit, then the lowest rank that it is known to reach, and at
//! last its component. Components count down from the top while ranks count up and are used again,
//! so a finished vertex never lowers anything and needs no test of its own.

use super::adjacency::Adjacency;
use super::pace::WORK_PER_STEP;
use crate::support::memory::{self, prefetch};
use crate::{Control, Result};

/// The search waits for memory, so it prefetches this many successors, or places on its path. More
/// would fetch many that it never needs.
const LOOKAHEAD: usize = 8;

/// A vertex on the search's path.
struct Visit {
    vertex: u32,
    rank: u32,
    /// Where its successors go on in the adjacency's targets.
    next_edge: usize,
}

/// Each vertex's component, and the number of components. They are numbered from 0 so that every
/// edge between two of them leads to the lower.
pub(super) fn label(adjacency: &Adjacency, control: &Control) -> Result<(Vec<u32>, usize)> {
    let Adjacency { starts, targets } = adjacency;
    let vertices = adjacency.vertices();
    let mut words: Vec<u32> = memory::zeroed(vertices)?;
    let mut path: Vec<Visit> = Vec::new();
    // Vertices that have been left, and whose component is still open.
    let mut waiting: Vec<u32> = Vec::new();
    let (mut ranks, mut count, mut left) = (0, 0, 0);

    for root in 0..vertices {
        if words[root] != 0 {
            continue;
        }
        ranks += 1;
        words[root] = ranks;
        let mut visit = Visit { vertex: root as u32, rank: ranks, next_edge: starts[root] };
        let mut low = ranks;
        'search: loop {
            let vertex = visit.vertex as usize;
            let edges = visit.next_edge..starts[vertex + 1];
            for (edge, &next) in edges.clone().zip(&targets[edges]) {
                let word = words[next as usize];
                if word == 0 {
                    words[vertex] = low;
                    memory::push(&mut path, Visit { next_edge: edge + 1, ..visit })?;
                    ranks += 1;
                    (words[next as usize], low) = (ranks, ranks);
                    visit = Visit { vertex: next, rank: ranks, next_edge: starts[next as usize] };
                    fetch_ahead(adjacency, &words, next);
                    continue 'search;
                }
                low = low.min(word);
            }

            if low == visit.rank {
                low = u32::MAX - count;
                count += 1;
                while let Some(member) = waiting.pop_if(|it| words[*it as usize] >= visit.rank) {
                    words[member as usize] = low;
                }
                ranks = visit.rank - 1;
            } else {
                memory::push(&mut waiting, visit.vertex)?;
            }
            words[vertex] = low;

            if left % WORK_PER_STEP == 0 {
                control.step("condensing", left, vertices)?;
            }
            left += 1;
            let Some(parent) = path.pop() else { break };
            if let Some(above) = path.get(path.len().wrapping_sub(LOOKAHEAD)) {
                prefetch(targets.as_ptr().wrapping_add(above.next_edge));
                prefetch(&raw const starts[above.vertex as usize + 1]);
                prefetch(&raw const words[above.vertex as usize]);
            }
            low = low.min(words[parent.vertex as usize]);
            visit = parent;
        }
    }
    words.iter_mut().for_each(|word| *word = u32::MAX - *word);
    Ok((words, count as usize))
}

/// The vertices of component 0, lowest first, then those of component 1, and so on; and how many
/// each component has.
pub(super) fn members(labels: &[u32], count: usize) -> Result<(Vec<u32>, Vec<u32>)> {
    let mut sizes: Vec<u32> = memory::zeroed(count)?;
    labels.iter().for_each(|&label| sizes[label as usize] += 1);
    let mut next: Vec<u32> = memory::with_capacity(count)?;
    next.extend(sizes.iter().scan(0, |total, size| Some(std::mem::replace(total, *total + size))));
    let mut members = memory::zeroed(labels.len())?;
    for (vertex, &label) in (0..).zip(labels) {
        members[next[label as usize] as usize] = vertex;
        next[label as usize] += 1;
    }
    Ok((members, sizes))
}

#[inline(always)]
fn fetch_ahead(adjacency: &Adjacency, words: &[u32], vertex: u32) {
    for &next in adjacency.successors(vertex).iter().take(LOOKAHEAD) {
        prefetch(&raw const words[next as usize]);
        prefetch(&raw const adjacency.starts[next as usize]);
    }
}
