//! The jumps between all corners: the simple subgoal graph of Uras, Koenig and Hernández (2013).

use super::map::Map;
use crate::path::buckets::Buckets;
use crate::path::metric::{Metric, Point};
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Mask, Result};

/// Corners between two checks for cancellation.
const CORNERS_PER_CHECK: usize = 1 << 14;

pub(in crate::path) struct CornerGraph {
    pub(super) map: Map,
    pub(super) points: Vec<Point>,
    /// The jumps from corner `n` are `jumps[starts[n]..starts[n + 1]]`, each a corner and a cost.
    starts: Vec<usize>,
    jumps: Vec<(u32, u64)>,
    sides: [usize; 2],
}

impl CornerGraph {
    pub fn new(open: Mask, metric: Metric, control: &Control) -> Result<Self> {
        let sides = [open.rows(), open.cols()];
        let map = Map::new(open, metric, control)?;
        let mut points = memory::with_capacity(map.corners)?;
        points.extend(map.corner_points());
        let (mut starts, mut jumps) = (memory::with_capacity(map.corners + 1)?, Vec::new());
        for (corner, &point) in points.iter().enumerate() {
            if corner.is_multiple_of(CORNERS_PER_CHECK) {
                control.step("joining corners", corner, map.corners)?;
            }
            starts.push(jumps.len());
            add_jumps(&map, point, &mut jumps, control)?;
        }
        starts.push(jumps.len());
        Ok(Self { map, points, starts, jumps, sides })
    }

    /// The cost from an open point to each corner, by Dijkstra's algorithm; `u64::MAX` if
    /// unreachable.
    pub fn costs_from(&self, origin: Point, control: &Control) -> Result<Vec<u64>> {
        let mut costs = memory::filled(self.points.len(), u64::MAX)?;
        let mut open = Buckets::new(self.sides[0], self.sides[1])?;
        let mut first = Vec::new();
        add_jumps(&self.map, origin, &mut first, control)?;
        if self.map.is_corner(origin) {
            costs[self.map.corner_number(origin) as usize] = 0;
        }
        let (mut jumps, mut so_far) = (&first[..], 0);
        for expansions in 1usize.. {
            for &(corner, jump) in jumps {
                if so_far + jump < costs[corner as usize] {
                    costs[corner as usize] = so_far + jump;
                    open.push((corner as usize, so_far + jump), so_far + jump)?;
                }
            }
            let mut waiting =
                std::iter::from_fn(|| open.pop_below(u64::MAX).map(|it| *open.get(it)));
            let Some((corner, cost)) = waiting.find(|&(corner, cost)| cost == costs[corner]) else {
                break;
            };
            (jumps, so_far) = (&self.jumps[self.starts[corner]..self.starts[corner + 1]], cost);
            if expansions.is_multiple_of(CORNERS_PER_CHECK) {
                control.check()?;
            }
        }
        Ok(costs)
    }

    /// The least cost of a path to an open point that passes at least one corner. `corner_costs`
    /// comes from [`costs_from`](Self::costs_from), and determines where the path starts.
    pub fn cost_via_corners(
        &self,
        corner_costs: &[u64],
        point: Point,
        control: &Control,
    ) -> Result<Option<u64>> {
        let mut jumps = Vec::new();
        add_jumps(&self.map, point, &mut jumps, control)?;
        jumps.extend(self.map.is_corner(point).then(|| (self.map.corner_number(point), 0)));
        let costs =
            jumps.iter().map(|&(corner, jump)| corner_costs[corner as usize].saturating_add(jump));
        Ok(costs.min().filter(|&cost| cost != u64::MAX))
    }
}

#[inline(never)]
fn add_jumps(
    map: &Map,
    origin: Point,
    jumps: &mut Vec<(u32, u64)>,
    control: &Control,
) -> Result<()> {
    let mut outcome = Ok(());
    dispatch!(control, _ => map.for_each_jump(origin, #[inline(always)] |point| {
        let jump = (map.corner_number(point), map.metric.between(origin, point));
        if let Err(error) = memory::push(jumps, jump) {
            outcome = Err(error);
        }
    }));
    outcome
}
