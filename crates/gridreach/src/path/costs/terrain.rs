//! What a search reads and never changes.

use super::cells::{Cells, MAX_COST};
use super::layout::Layout;
use super::steps::{Step, Steps};

#[derive(Clone, Copy)]
pub(super) struct Terrain<'a> {
    pub layout: &'a Layout,
    pub cells: &'a Cells,
    pub steps: &'a Steps,
}

impl Terrain<'_> {
    pub fn is_open(&self, place: u32) -> bool {
        self.cells.get(place).is_finite()
    }

    /// What `step` costs from each of the `N` places from `from` on, whose own costs are `left`.
    /// Infinite where it is not allowed.
    #[inline(always)]
    pub fn step_costs<const N: usize>(
        &self,
        from: usize,
        left: &[f64; N],
        step: &Step,
    ) -> [f64; N] {
        let mut costs = self.cells.load::<N>(from.wrapping_add_signed(step.offset));
        let (left_weight, factor) = (self.steps.left_weight, step.factor);
        for (cost, &left) in costs.iter_mut().zip(left) {
            // Capped, because a closed cell with a weight of zero would give NaN.
            *cost = (*cost + smaller(left, MAX_COST) * left_weight) * factor;
        }
        for &offset in &step.needs {
            let passed = self.cells.load::<N>(from.wrapping_add_signed(offset));
            for (cost, passed) in costs.iter_mut().zip(passed) {
                *cost += if passed == f64::INFINITY { passed } else { 0.0 };
            }
        }
        costs
    }
}

/// `b` if `a` is NaN. Unlike `min`, this is one instruction.
#[inline(always)]
pub(super) fn smaller(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
