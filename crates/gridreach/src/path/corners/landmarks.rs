//! A better estimate for A*, from the exact costs between every corner and a few far-apart ones: no
//! way from `a` to `b` is cheaper than the difference of their costs from a landmark (Goldberg and
//! Harrelson, 2005).

use super::jumps::Map;
use super::search::Search;
use crate::path::metric::Point;
use crate::support::memory;
use crate::{Control, Result};
use fearless_simd::{f64x8, prelude::*};

/// The costs of one corner fill one cache line.
const COUNT: usize = 8;

/// Costs are kept as floats, which have vector instructions for all this, and are exact below here.
const MAX_EXACT_COST: u64 = 1 << 52;

/// The cost from each landmark.
#[derive(Clone, Copy, bytemuck_derive::Zeroable)]
#[repr(align(64))]
pub(super) struct Costs([f64; COUNT]);

pub(super) struct Landmarks {
    corners: Vec<Costs>,
}

impl Landmarks {
    /// Whether placing them costs clearly less than so many expansions.
    pub fn would_pay(map: &Map, expansions: usize) -> bool {
        expansions / (3 * COUNT) > map.corners
    }

    /// Places each landmark at the corner that is furthest from those before it, in the region of
    /// `origin`. `None` when memory is short or paths are millions of steps long.
    pub fn new(
        map: &Map,
        origin: Point,
        search: &mut Search,
        control: &Control,
    ) -> Result<Option<Self>> {
        let Ok(mut corners) = memory::zeroed::<Costs>(map.corners) else { return Ok(None) };
        let (mut furthest, mut is_exact) = ((0, origin), true);
        search.survey(map, origin, control, |_, point, cost| {
            furthest = if cost >= furthest.0 { (cost, point) } else { furthest };
        })?;
        for landmark in 0..COUNT {
            control.step("placing landmarks", landmark, COUNT)?;
            furthest.0 = 0;
            search.survey(map, furthest.1, control, |corner, point, cost| {
                is_exact &= cost < MAX_EXACT_COST;
                let costs = &mut corners[corner].0[..=landmark];
                costs[landmark] = cost as i64 as f64;
                let nearest = costs.iter().fold(cost as i64, |least, &cost| least.min(cost as i64));
                furthest =
                    if nearest as u64 >= furthest.0 { (nearest as u64, point) } else { furthest };
            })?;
        }
        Ok(is_exact.then_some(Self { corners }))
    }

    #[inline(always)]
    pub fn of(&self, corner: u32) -> &Costs {
        &self.corners[corner as usize]
    }

    /// The costs of a point, from the corners one jump away and the cost of each jump.
    pub fn beyond(&self, jumps: impl Iterator<Item = (u32, u64)>) -> Costs {
        jumps.fold(Costs([f64::INFINITY; COUNT]), |least, (corner, jump)| {
            Costs(std::array::from_fn(|n| least.0[n].min(self.of(corner).0[n] + jump as f64)))
        })
    }
}

/// No path between the points with these costs is cheaper than this.
#[inline(always)]
pub(super) fn bound<S: Simd>(simd: S, a: &Costs, b: &Costs) -> u64 {
    let differences = (f64x8::from_slice(simd, &a.0) - f64x8::from_slice(simd, &b.0)).abs();
    // Adding 2^52 leaves the whole number in the low bits, which is quicker than a conversion.
    (differences.reduce_max() + MAX_EXACT_COST as f64).to_bits() % MAX_EXACT_COST
}
