//! The outlines of the free regions, for pictures. The sweep gives their vertical edges.

use crate::support::memory;
use crate::support::rings::Rings;
use crate::{Error, Result};
use std::cmp::Reverse;

/// A picture with more edges would be too large for a viewer to open.
const MAX_EDGES: usize = 2_000_000;

/// A vertical edge of a region, in ranks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub x: u32,
    pub span: [u32; 2],
    /// The region lies to its right.
    pub is_left: bool,
}

impl Edge {
    #[cold]
    pub fn add_to(self, edges: &mut Vec<Self>) -> Result<()> {
        if edges.len() == MAX_EDGES {
            return Err(Error::Limit { what: "vertical edges to draw", limit: MAX_EDGES as u64 });
        }
        memory::push(edges, self)
    }
}

/// A closed line round a region, or round a hole in one.
#[derive(Clone, Debug)]
pub struct Outline {
    /// What it encloses, in square units; negative for a hole.
    pub area: i128,
    /// The line runs horizontally to each `x`, then vertically to its `y`. Both are measured from
    /// the sheet's lower corner, as fractions of its longer side.
    pub steps: Vec<[f64; 2]>,
}

/// Joins `edges` into outlines, each before those that lie inside it.
pub(super) fn join(edges: &[Edge], xs: &[i64], ys: &[i64]) -> Result<Vec<Outline>> {
    // End `2 * n` is the lower one of edge `n`. Where two regions meet at a corner, the right edge
    // sorts first and so turns left, into its own region.
    let mut ends: Vec<usize> = memory::with_capacity(2 * edges.len())?;
    ends.extend(0..2 * edges.len());
    ends.sort_unstable_by_key(|&end| {
        let Edge { x, span, is_left } = edges[end / 2];
        (span[end % 2], x, is_left)
    });
    let mut rings = Rings::new(edges.len(), 1)?;
    for end in ends {
        rings.add_end(0, (end / 2) as u32, edges[end / 2].is_left == (end % 2 == 0));
    }

    let side = (xs[xs.len() - 1] - xs[0]).max(ys[ys.len() - 1] - ys[0]) as f64;
    let mut outlines = Vec::new();
    for first in 0..edges.len() {
        let mut outline = Outline { area: 0, steps: Vec::new() };
        for (index, _) in rings.take_ring(first) {
            // Up the right edges and down the left ones.
            let (edge, exit) = (edges[index], usize::from(!edges[index].is_left));
            let x = xs[edge.x as usize] - xs[0];
            let [from, to] = [1 - exit, exit].map(|end| ys[edge.span[end] as usize] - ys[0]);
            outline.area = outline.area.wrapping_add(i128::from(x) * i128::from(to - from));
            memory::push(&mut outline.steps, [x as f64 / side, to as f64 / side])?;
        }
        if !outline.steps.is_empty() {
            memory::push(&mut outlines, outline)?;
        }
    }
    outlines.sort_by_key(|outline| Reverse(outline.area.unsigned_abs()));
    Ok(outlines)
}
