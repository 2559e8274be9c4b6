//! Lower bounds on the cost from a place to the goal, which lead a search towards it.

use super::cells::Cells;
use super::layout::Layout;
use super::steps;
use super::terrain::{Terrain, smaller};
use crate::Voxel;

/// The costs of a place from all landmarks fill one vector. More landmarks would give better bounds,
/// and each takes a field to place.
pub(super) const LANDMARKS: usize = 8;

/// The cost of a place from each landmark.
#[derive(Clone, Copy, bytemuck_derive::Zeroable)]
#[repr(align(32))]
pub(super) struct LandmarkCosts(pub [f32; LANDMARKS]);

pub(super) struct Estimate<'a> {
    pub goal: u32,
    layout: Layout,
    goal_at: [usize; 3],
    /// The least cost of a step along each axis.
    straight: [f64; 3],
    /// What a diagonal step across each axis saves on two straight ones.
    savings: [f64; 3],
    /// What a step along all axes costs more than those savings suggest.
    overlap: f64,
    landmarks: Option<(&'a [LandmarkCosts], LandmarkCosts)>,
    cells: &'a Cells,
    /// See [`Steps::reversal`](steps::Steps::reversal).
    reversal: Option<f64>,
    goal_cost: f64,
}

impl<'a> Estimate<'a> {
    pub fn new(terrain: Terrain<'a>, goal: u32, landmarks: Option<&'a [LandmarkCosts]>) -> Self {
        let Terrain { layout, cells, steps } = terrain;
        let least = |moves: [bool; 3]| cells.least * steps::length(steps.sizes, moves);
        let straight = [0, 1, 2].map(|axis| least([0, 1, 2].map(|other| other == axis)));
        let (mut savings, mut overlap) = ([0.0; 3], 0.0);
        if steps.has_diagonals {
            savings = [0, 1, 2].map(|axis| {
                let apart = straight[(axis + 1) % 3] + straight[(axis + 2) % 3];
                apart - least([0, 1, 2].map(|other| other != axis))
            });
            overlap = least([true; 3]) - straight.iter().sum::<f64>() + savings.iter().sum::<f64>();
        }
        let Voxel { plane, row, col } = layout.voxel(goal);
        Self {
            goal,
            layout: *layout,
            goal_at: [plane, row, col],
            straight,
            savings,
            overlap,
            landmarks: landmarks.map(|costs| (costs, costs[goal as usize])),
            cells,
            reversal: steps.reversal(),
            goal_cost: cells.get(goal),
        }
    }

    /// The bound for the cell at a row and a column of the sheet.
    #[inline(always)]
    pub fn from(&self, position: [usize; 2]) -> f64 {
        let direct = self.direct(position);
        let Some((costs, goal)) = &self.landmarks else { return direct };
        let place = self.layout.place_at(position);
        let mut bound = larger(largest_gap(goal, &costs[place]), direct);
        if let Some(reversal) = self.reversal {
            let ends = reversal * (self.goal_cost - self.cells.get(place as u32));
            bound = larger(largest_gap(&costs[place], goal) + ends, bound);
        }
        bound
    }

    /// The cost if every cell were as cheap as the cheapest.
    #[inline(always)]
    fn direct(&self, [row, col]: [usize; 2]) -> f64 {
        let Layout { shape, plane_rows, .. } = self.layout;
        let is_volume = shape.is_volume();
        let (plane, row) = if is_volume { (row / plane_rows, row % plane_rows) } else { (0, row) };
        let apart =
            |along: usize, axis: usize| f64::from(along.abs_diff(self.goal_at[axis]) as u32);
        let (rows, cols) = (apart(row, 1), apart(col, 2));
        let flat = rows * self.straight[1] + cols * self.straight[2]
            - smaller(rows, cols) * self.savings[0];
        if !is_volume {
            return flat;
        }
        let planes = apart(plane, 0);
        flat + planes * self.straight[0]
            - smaller(planes, cols) * self.savings[1]
            - smaller(planes, rows) * self.savings[2]
            + smaller(planes, smaller(rows, cols)) * self.overlap
    }
}

/// A way from one cell to another costs at least the amount by which the second is `further` from a
/// landmark than the first (Goldberg and Harrelson, 2005), less what rounding may have added. An
/// unreached place gives NaN, which [`larger`] passes over.
#[inline(always)]
fn largest_gap(further: &LandmarkCosts, nearer: &LandmarkCosts) -> f64 {
    let mut gaps = [0.0; LANDMARKS];
    for (gap, (further, nearer)) in gaps.iter_mut().zip(further.0.iter().zip(&nearer.0)) {
        let rounding = (further + nearer) * (2.0 * f32::EPSILON) + f32::MIN_POSITIVE;
        *gap = larger(further - nearer - rounding, f32::NEG_INFINITY);
    }
    let half: [f32; 4] = std::array::from_fn(|lane| larger(gaps[lane], gaps[lane + 4]));
    larger(larger(half[0], half[2]), larger(half[1], half[3])).into()
}

/// `b` if `a` is NaN. Unlike `max`, this is one instruction.
#[inline(always)]
fn larger<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}
