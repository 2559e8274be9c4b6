//! Lower bounds on the cost from a place to the goal, which lead a search towards it.

use super::entry::Found;
use super::layout::Layout;
use super::steps;
use super::terrain::Terrain;
use crate::support::simd::dispatch;
use crate::{Control, Voxel};

/// Adding this and taking it away again rounds a float to a whole number.
const ROUNDER: f64 = (3u64 << 51) as f64;

/// The costs of a place from all landmarks fill half a cache line.
pub(super) const LANDMARKS: usize = 8;

/// The cost of a place from each landmark.
#[derive(Clone, Copy, bytemuck_derive::Zeroable)]
#[repr(align(32))]
pub(super) struct LandmarkCosts(pub [f32; LANDMARKS]);

pub(super) struct Estimate<'a> {
    pub goal: u32,
    layout: Layout,
    goal_at: [f64; 3],
    /// The pitches of the layout, each with its reciprocal.
    pitches: [(f64, f64); 2],
    /// The least cost of a step along each axis.
    straight: [f64; 3],
    /// What a diagonal step across each axis saves on two straight ones.
    savings: [f64; 3],
    /// What a step along all axes costs more than those savings suggest.
    overlap: f64,
    landmarks: Option<(&'a [LandmarkCosts], LandmarkCosts)>,
    /// 1 if a way costs the same in both directions, and otherwise 0.
    symmetry: f32,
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
            goal_at: [plane, row, col].map(|along| along as f64),
            pitches: layout.pitches.map(f64::from).map(|pitch| (pitch, pitch.recip())),
            straight,
            savings,
            overlap,
            landmarks: landmarks.map(|costs| (costs, costs[goal as usize])),
            symmetry: if steps.is_symmetric() { 1.0 } else { 0.0 },
        }
    }

    pub fn has_landmarks(&self) -> bool {
        self.landmarks.is_some()
    }

    pub fn from(&self, place: u32) -> f64 {
        let direct = self.direct(place, self.layout.shape.is_volume());
        let Some((costs, goal)) = &self.landmarks else { return direct };
        larger(self.by_landmarks(&costs[place as usize], goal).into(), direct)
    }

    /// Sets the keys of the first `count` ways to their costs plus [`from`](Self::from) their places.
    #[inline(never)]
    pub fn set_keys(&self, found: &Found, count: usize, keys: &mut [f64], control: &Control) {
        dispatch!(control, _ => {
            // Whole vectors are quicker than a loop over the rest, and the spare keys do no harm.
            let whole = count.next_multiple_of(4);
            let ways = found.ways[..whole].as_chunks::<4>().0.iter().zip(found.costs.as_chunks::<4>().0);
            for (keys, (ways, costs)) in keys.as_chunks_mut::<4>().0.iter_mut().zip(ways) {
                if self.layout.shape.is_volume() {
                    for lane in 0..4 {
                        keys[lane] = costs[lane] + self.direct(ways[lane].place(), true);
                    }
                } else {
                    for lane in 0..4 {
                        keys[lane] = costs[lane] + self.direct(ways[lane].place(), false);
                    }
                }
            }
            let Some((costs, goal)) = &self.landmarks else { return };
            for (key, (way, cost)) in keys[..count].iter_mut().zip(found.ways.iter().zip(&found.costs)) {
                let bound = self.by_landmarks(&costs[way.place() as usize], goal);
                *key = larger(cost + f64::from(bound), *key);
            }
        });
    }

    /// The cost if every cell were as cheap as the cheapest. It is all in floats, which have a vector
    /// form of each operation.
    #[inline(always)]
    fn direct(&self, place: u32, is_volume: bool) -> f64 {
        // Centred so, no quotient is near a half.
        let divided = |index: f64, (pitch, reciprocal): (f64, f64)| {
            let quotient = (index - (pitch - 1.0) / 2.0) * reciprocal + ROUNDER - ROUNDER;
            (quotient, index - quotient * pitch)
        };
        let float = |number: u32| f64::from_bits(ROUNDER.to_bits() | u64::from(number)) - ROUNDER;
        let Layout { row_bits, col_bits, margin, .. } = self.layout;
        let tile = float(place >> (row_bits + col_bits)) - float(margin);
        let (plane, tile) = if is_volume { divided(tile, self.pitches[0]) } else { (0.0, tile) };
        let ((down, across), [row, col]) =
            (divided(tile, self.pitches[1]), self.layout.within_tile(place));
        let row = down * float(1 << row_bits) + float(row);
        let col = across * float(1 << col_bits) + float(col);
        let (rows, cols) = ((row - self.goal_at[1]).abs(), (col - self.goal_at[2]).abs());
        let flat = rows * self.straight[1] + cols * self.straight[2]
            - smaller(rows, cols) * self.savings[0];
        if !is_volume {
            return flat;
        }
        let planes = (plane - self.goal_at[0]).abs();
        flat + planes * self.straight[0]
            - smaller(planes, cols) * self.savings[1]
            - smaller(planes, rows) * self.savings[2]
            + smaller(planes, smaller(rows, cols)) * self.overlap
    }

    /// No way to the goal is cheaper than the difference of the costs from a landmark (Goldberg and
    /// Harrelson, 2005), less what rounding may have added. An unreached place gives NaN, which
    /// [`larger`] passes over.
    #[inline(always)]
    fn by_landmarks(&self, here: &LandmarkCosts, goal: &LandmarkCosts) -> f32 {
        let mut bounds = [0.0; LANDMARKS];
        for (bound, (here, goal)) in bounds.iter_mut().zip(here.0.iter().zip(&goal.0)) {
            let rounding = (here + goal) * (2.0 * f32::EPSILON) + f32::MIN_POSITIVE;
            *bound = larger(larger((here - goal) * self.symmetry, goal - here) - rounding, 0.0);
        }
        let half: [f32; 4] = std::array::from_fn(|lane| larger(bounds[lane], bounds[lane + 4]));
        larger(larger(half[0], half[2]), larger(half[1], half[3]))
    }
}

/// `b` if `a` is NaN. Unlike `max`, this is one instruction.
#[inline(always)]
fn larger<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

#[inline(always)]
fn smaller(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
