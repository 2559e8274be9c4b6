//! The steps from a cell to its neighbours: where each leads, how long it is and what it needs.

use super::entry::{MAX_STEPS, Way};
use super::layout::{Layout, TILE_SIDE};
use super::options::{CostOptions, CostRule};
use crate::Result;

/// The steps along one axis come first, then those along two, then three.
pub(super) struct Steps {
    pub vectors: [[isize; 3]; MAX_STEPS],
    /// What each step adds to a [`Way`], by the low bits of the place that it leaves.
    pub onward: Vec<[u64; TILE_SIDE * TILE_SIDE]>,
    pub lengths: [f64; MAX_STEPS],
    /// One bit for each shorter step whose end must be open too.
    pub needs: [u32; MAX_STEPS],
    /// A step costs `factor * (left_weight * the cell left + the cell entered)`.
    pub factors: [f64; MAX_STEPS],
    pub left_weight: f64,
    /// The size of a cell along each axis.
    pub sizes: [f64; 3],
    pub has_diagonals: bool,
}

impl Steps {
    pub fn new(layout: &Layout, options: &CostOptions) -> Result<Self> {
        let lattice = options.neighbours.on(layout.shape)?;
        let sizes = options.spacing.on(layout.shape)?;
        let mut listed: Vec<_> = lattice.steps().collect();
        listed.sort_by_key(|step| step.iter().filter(|&&along| along != 0).count());
        let vectors = std::array::from_fn(|step| listed.get(step).copied().unwrap_or_default());
        let onward = |(&step, arrival)| {
            let offset = |place: usize| layout.offset(place as u32, layout.flattened(step));
            std::array::from_fn(|place| Way::increment(offset(place), arrival))
        };
        let needs = |step: [isize; 3]| {
            let is_part = |part: &[isize; 3]| {
                *part != step && (0..3).all(|axis| part[axis] == 0 || part[axis] == step[axis])
            };
            listed.iter().rev().fold(0, |bits, part| bits << 1 | u32::from(is_part(part)))
        };
        let has_diagonals = lattice.max_axes > 1;
        let lengths = vectors.map(|step| length(sizes, step.map(|along| along != 0)));
        let left_weight = match options.rule {
            CostRule::Mean => 1.0,
            CostRule::Enter => 0.0,
        };
        Ok(Self {
            vectors: vectors.map(|step| layout.flattened(step)),
            onward: listed.iter().zip(1..).map(onward).collect(),
            lengths,
            needs: if options.cuts_corners { [0; MAX_STEPS] } else { vectors.map(needs) },
            factors: lengths.map(|length| length / (1.0 + left_weight)),
            left_weight,
            sizes,
            has_diagonals,
        })
    }

    /// Whether a way costs the same in both directions.
    pub fn is_symmetric(&self) -> bool {
        self.left_weight == 1.0
    }

    pub fn shortest(&self) -> f64 {
        self.lengths[..self.onward.len()].iter().copied().fold(f64::INFINITY, f64::min)
    }
}

/// The length of a step along the axes that `moves` marks.
pub(super) fn length(sizes: [f64; 3], moves: [bool; 3]) -> f64 {
    (0..3).filter(|&axis| moves[axis]).map(|axis| sizes[axis].powi(2)).sum::<f64>().sqrt()
}
