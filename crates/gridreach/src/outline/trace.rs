//! Joins the runs of each piece into rings. Run `n` has the left edge `2n` and the right edge
//! `2n + 1`.

use crate::support::memory;
use crate::support::rings::Rings;
use crate::{Control, Labelling, Result};

/// Edges between two reports of progress.
const EDGES_PER_STEP: usize = 1 << 18;

#[derive(Clone, Copy)]
struct Run {
    /// The x of the left edge and of the right edge.
    sides: [u32; 2],
    row: u32,
    piece: u32,
}

/// One end of an edge. Ends sort from left to right, and at one x the left edges come first.
#[derive(Clone, Copy)]
struct End {
    order: u64,
    edge: u32,
    piece: u32,
}

/// A sentinel that sorts after every real end.
const NO_MORE: End = End { order: u64::MAX, edge: 0, piece: 0 };

#[derive(Clone, Copy)]
pub(super) struct Ring {
    pub start: usize,
    pub len: u32,
    pub piece: u32,
}

/// The rings, in row-major order of their first edges.
pub(super) struct Traced {
    pub corners: Vec<[u32; 2]>,
    pub rings: Vec<Ring>,
}

pub(super) fn trace(pieces: &Labelling, rows: usize, control: &Control) -> Result<Traced> {
    let mut runs = memory::with_capacity(pieces.run_count())?;
    pieces.for_each_span(control, |row, span, piece| {
        let sides = [span.start as u32, span.end as u32];
        runs.push(Run { sides, row: row as u32, piece: piece as u32 });
    })?;
    let mut joined = join(&runs, pieces.count(), rows, control)?;

    // Each edge gives at most two corners, and each ring one more; a ring has two edges or more.
    let mut corners = memory::with_capacity(5 * runs.len())?;
    let mut rings = Vec::new();
    let x_of = |edge: usize| runs[edge / 2].sides[edge % 2];
    for first in 0..2 * runs.len() {
        if first % EDGES_PER_STEP == 0 {
            control.step("tracing", first, 2 * runs.len())?;
        }
        let start = corners.len();
        for (edge, next) in joined.take_ring(first) {
            if x_of(edge) != x_of(next) {
                let y = runs[edge / 2].row + edge as u32 % 2;
                corners.extend([[x_of(edge), y], [x_of(next), y]]);
            }
        }
        if let Some(&corner) = corners.get(start) {
            corners.push(corner);
            let len = (corners.len() - start) as u32;
            memory::push(&mut rings, Ring { start, len, piece: runs[first / 2].piece })?;
        }
    }
    Ok(Traced { corners, rings })
}

/// Joins the edges. On each grid line, the edge ends of the row above and of the row below are
/// merged from left to right.
fn join(runs: &[Run], pieces: usize, rows: usize, control: &Control) -> Result<Rings> {
    let mut rings = Rings::new(2 * runs.len(), pieces + 1)?;
    let (mut above, mut below, mut next_run) = (vec![NO_MORE], Vec::new(), 0);
    for line in 0..=rows {
        let first_run = next_run;
        next_run += runs[next_run..].iter().take_while(|run| run.row as usize == line).count();
        if 2 * first_run / EDGES_PER_STEP != 2 * next_run / EDGES_PER_STEP {
            control.step("joining", line, rows)?;
        }
        list_ends(&runs[first_run..next_run], first_run, &mut below)?;
        let (mut upper, mut lower) = (0, 0);
        for _ in 0..above.len() + below.len() - 2 {
            let is_upper = above[upper].order <= below[lower].order;
            let end = if is_upper { &above[upper] } else { &below[lower] };
            let is_right = end.edge % 2 == 1;
            rings.add_end(end.piece as usize, end.edge, is_right == is_upper);
            upper += usize::from(is_upper);
            lower += usize::from(!is_upper);
        }
        std::mem::swap(&mut above, &mut below);
    }
    Ok(rings)
}

/// Lists the ends of one row's edges in order, then [`NO_MORE`].
fn list_ends(runs: &[Run], first_run: usize, ends: &mut Vec<End>) -> Result<()> {
    ends.clear();
    memory::reserve(ends, 2 * runs.len() + 1)?;
    for (number, &Run { sides, piece, .. }) in (first_run as u32..).zip(runs) {
        let end = |side: u32| {
            let order = 2 * u64::from(sides[side as usize]) + u64::from(side);
            End { order, edge: 2 * number + side, piece }
        };
        let left = ends.len();
        ends.extend([end(0), end(1)]);
        if left > 0 && ends[left - 1].order > ends[left].order {
            ends.swap(left - 1, left);
        }
    }
    ends.push(NO_MORE);
    Ok(())
}
