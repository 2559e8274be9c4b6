//! Strong components by Tarjan's search, with its stack on the heap and one word a vertex (Pearce,
//! "A space-efficient algorithm for finding strongly connected components", 2016).
//!
//! A vertex's word is 0 before its visit, then the lowest rank that it is known to reach, and at
//! last its component. Components count down from the top while ranks count up and are used again,
//! so a finished vertex never lowers anything and needs no test of its own.

use super::WORK_PER_STEP;
use super::adjacency::Adjacency;
use crate::{Control, Result, memory};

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
            for edge in visit.next_edge..starts[vertex + 1] {
                let next = targets[edge];
                let word = words[next as usize];
                if word == 0 {
                    words[vertex] = low;
                    memory::push(&mut path, Visit { next_edge: edge + 1, ..visit })?;
                    ranks += 1;
                    (words[next as usize], low) = (ranks, ranks);
                    visit = Visit { vertex: next, rank: ranks, next_edge: starts[next as usize] };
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
            low = low.min(words[parent.vertex as usize]);
            visit = parent;
        }
    }
    words.iter_mut().for_each(|word| *word = u32::MAX - *word);
    Ok((words, count as usize))
}
