//! The ALT heuristic for A* (Goldberg and Harrelson, 2005). The exact costs from a few distant
//! corners, the *landmarks*, to every corner are stored. By the triangle inequality, no path from
//! `a` to `b` is cheaper than the difference between their costs from a landmark.

use super::graph::CornerGraph;
use super::map::Map;
use crate::path::metric::Point;
use crate::support::memory;
use crate::{Control, Result};
use fearless_simd::{f64x8, prelude::*};

/// The number of landmarks. More give tighter estimates, but eight already fill a cache line for
/// each corner.
const COUNT: usize = 8;

/// Costs are stored as floats, because every instruction set has vector operations for those. They
/// are exact below this value.
const MAX_EXACT_COST: u64 = 1 << 52;

const UNREACHED: Costs = Costs([f64::INFINITY; COUNT]);

/// The cost from each landmark.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(in crate::path) struct Costs([f64; COUNT]);

pub(in crate::path) struct Landmarks {
    map: Map,
    /// Infinite outside the region of the landmarks.
    corners: Vec<Costs>,
}

impl Landmarks {
    /// Places each landmark at the corner that is furthest from those before it, in the region of
    /// `origin`. `None` when memory is short or paths are millions of steps long.
    pub fn new(graph: CornerGraph, origin: Point, control: &Control) -> Result<Option<Self>> {
        let Ok(mut corners) = memory::filled(graph.map.corners, UNREACHED) else { return Ok(None) };
        let mut nearest = graph.costs_from(origin, control)?;
        for landmark in 0..COUNT {
            control.step("placing landmarks", landmark, COUNT)?;
            let reached = nearest.iter().enumerate().filter(|(_, cost)| **cost != u64::MAX);
            let Some((furthest, _)) = reached.max_by_key(|(_, cost)| **cost) else {
                return Ok(None);
            };
            let costs = graph.costs_from(graph.points[furthest], control)?;
            for ((corner, nearest), cost) in corners.iter_mut().zip(&mut nearest).zip(costs) {
                if cost < MAX_EXACT_COST {
                    corner.0[landmark] = cost as i64 as f64;
                    *nearest = if landmark == 0 { cost } else { cost.min(*nearest) };
                } else if cost != u64::MAX {
                    return Ok(None);
                }
            }
        }
        Ok(Some(Self { map: graph.map, corners }))
    }

    #[inline(always)]
    pub fn of_corner(&self, point: Point) -> &Costs {
        &self.corners[self.map.corner_number(point) as usize]
    }

    /// The costs of any open point; `None` outside the region of the landmarks.
    #[inline(always)]
    pub fn of(&self, point: Point) -> Option<Costs> {
        let mut least = UNREACHED;
        if self.map.is_corner(point) {
            least = *self.of_corner(point);
        } else {
            self.map.for_each_jump(
                point,
                #[inline(always)]
                |corner| {
                    let jump = self.map.metric.between(point, corner) as f64;
                    for (least, cost) in least.0.iter_mut().zip(self.of_corner(corner).0) {
                        *least = least.min(cost + jump);
                    }
                },
            );
        }
        least.0.iter().all(|&cost| cost < MAX_EXACT_COST as f64).then_some(least)
    }
}

/// No path between the points with these costs is cheaper than this.
#[inline(always)]
pub(in crate::path) fn bound<S: Simd>(simd: S, a: &Costs, b: &Costs) -> u64 {
    let differences = (f64x8::from_slice(simd, &a.0) - f64x8::from_slice(simd, &b.0)).abs();
    // Adding 2^52 leaves the whole number in the low bits, which is quicker than a conversion.
    (differences.reduce_max() + MAX_EXACT_COST as f64).to_bits() % MAX_EXACT_COST
}
