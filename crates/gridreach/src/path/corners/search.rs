//! A* over the corners of a map. Nothing is cleared between queries: a node's cost counts only while
//! it carries the current query's stamp.

use super::buckets::Buckets;
use super::jumps::Map;
use super::landmarks::{self, Costs, Landmarks};
use super::lists::Lists;
use super::moves::Moves;
use crate::path::metric::{Metric, Point, STRAIGHT};
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Cell, Control, Result};
use bytemuck::Zeroable;
use fearless_simd::Simd;

/// Expansions between two checks for cancellation.
const EXPANSIONS_PER_CHECK: usize = 1 << 16;

/// The parent of the corners that the start sees.
const START: u32 = u32::MAX;

#[derive(Clone, Copy, bytemuck_derive::Zeroable)]
struct Node {
    cost: u64,
    /// Known once a jump has landed here.
    point: Point,
    /// The query that set `cost`.
    stamp: u32,
    parent: u32,
    /// Where this corner's list starts; 0 until it is first expanded.
    list: u32,
    /// The steps of the jump from the parent.
    arrival: Moves,
    is_queued: bool,
    sees_goal: bool,
}

/// A point, and the jumps from it.
type Outlook<'a> = (Point, &'a [(u32, Moves)]);

pub(super) struct Search {
    nodes: Vec<Node>,
    lists: Lists,
    open: Buckets,
    stamp: u32,
    /// The last corner of the path just found, or `START` when it has none.
    last: u32,
    /// Corners expanded so far, in all queries.
    pub expansions: usize,
}

impl Search {
    pub fn new(map: &Map) -> Result<Self> {
        // A jump raises the estimate by at most twice its own cost.
        let open = Buckets::new(2 * STRAIGHT * (map.open.rows() + map.open.cols()) as u64)?;
        Ok(Self {
            nodes: memory::zeroed(map.corners)?,
            lists: Lists::new(),
            open,
            stamp: 0,
            last: START,
            expansions: 0,
        })
    }

    /// The cost of a shortest path between two points of one region, which is that of any `landmarks`.
    pub fn run(
        &mut self,
        map: &Map,
        [start, goal]: [Point; 2],
        landmarks: Option<&Landmarks>,
        control: &Control,
    ) -> Result<u64> {
        self.last = START;
        if map.is_direct(start, goal) {
            return Ok(map.metric.between(start, goal));
        }
        let near_start = self.corners_near(map, start, control)?;
        let near_goal = self.corners_near(map, goal, control)?;
        near_goal.iter().for_each(|&(corner, _)| self.nodes[corner as usize].sees_goal = true);
        let (start, direct) = ((start, &near_start[..]), |point| map.metric.between(point, goal));
        let cost = match landmarks {
            None => dispatch!(control, simd => {
                self.search(simd, map, start, direct(start.0), #[inline(always)] |_, point| direct(point), control)
            }),
            Some(landmarks) => {
                let from_goal = self.landmark_costs(map, landmarks, (goal, &near_goal));
                let from_start = self.landmark_costs(map, landmarks, start);
                dispatch!(control, simd => {
                    let lowest = landmarks::bound(simd, &from_start, &from_goal).max(direct(start.0));
                    self.search(simd, map, start, lowest, #[inline(always)] |corner, point| {
                        landmarks::bound(simd, landmarks.of(corner), &from_goal).max(direct(point))
                    }, control)
                })
            }
        };
        near_goal.iter().for_each(|&(corner, _)| self.nodes[corner as usize].sees_goal = false);
        cost
    }

    /// Calls `visit` with the number, place and cost of each corner in the region of `origin`.
    pub fn survey(
        &mut self,
        map: &Map,
        origin: Point,
        control: &Control,
        mut visit: impl FnMut(usize, Point, u64),
    ) -> Result<()> {
        let near = self.corners_near(map, origin, control)?;
        dispatch!(control, simd => self.search(simd, map, (origin, &near), 0, |_, _| 0, control))?;
        for (corner, node) in self.nodes.iter().enumerate() {
            if node.stamp == self.stamp {
                visit(corner, node.point, if node.point == origin { 0 } else { node.cost });
            }
        }
        Ok(())
    }

    fn corners_near(
        &mut self,
        map: &Map,
        origin: Point,
        control: &Control,
    ) -> Result<Vec<(u32, Moves)>> {
        let list = self.list_jumps(map, origin, control)?;
        Ok(self.lists.remove(list))
    }

    fn list_jumps(&mut self, map: &Map, origin: Point, control: &Control) -> Result<u32> {
        self.lists
            .add(map, origin, control, |corner, point| self.nodes[corner as usize].point = point)
    }

    /// The costs from the landmarks to any open point, given the corners near it.
    fn landmark_costs(&self, map: &Map, landmarks: &Landmarks, (point, near): Outlook) -> Costs {
        if map.is_corner(point) {
            return *landmarks.of(map.corner_number(point));
        }
        let jump = |corner: u32| map.metric.between(point, self.nodes[corner as usize].point);
        landmarks.beyond(near.iter().map(|&(corner, _)| (corner, jump(corner))))
    }

    /// Searches until no path can be cheaper than the best to a corner that sees the goal. `remaining`
    /// must be consistent, and exact at those corners; `lowest` is its value at the start.
    #[inline(always)]
    fn search<S: Simd>(
        &mut self,
        simd: S,
        map: &Map,
        (start, near_start): Outlook,
        lowest: u64,
        remaining: impl Fn(u32, Point) -> u64,
        control: &Control,
    ) -> Result<u64> {
        self.stamp = self.stamp.wrapping_add(1);
        if self.stamp == 0 {
            self.nodes.iter_mut().for_each(|node| node.stamp = 0);
            self.stamp = 1;
        }
        let (metric, stamp) = (map.metric, self.stamp);
        // At connectivity 4, no path differs from another by less than two steps.
        let slack = if metric.has_diagonals { 0 } else { STRAIGHT };
        self.open.restart(lowest);
        let origin = Node { point: start, stamp, ..Node::zeroed() };
        for &jump in near_start {
            relax(&mut self.nodes, &mut self.open, metric, (START, &origin), jump, &remaining)?;
        }

        let mut best = u64::MAX;
        while let Some(corner) = self.open.pop_below(best - slack) {
            let node = self.nodes[corner as usize];
            if !node.is_queued {
                continue;
            }
            self.nodes[corner as usize].is_queued = false;
            let estimate = node.cost + remaining(corner, node.point);
            if estimate >= best {
                continue;
            }
            if node.sees_goal {
                (best, self.last) = (estimate, corner);
                continue;
            }
            self.expansions = self.expansions.wrapping_add(1);
            if self.expansions.is_multiple_of(EXPANSIONS_PER_CHECK) {
                control.check()?;
            }
            let mut list = node.list;
            if list == 0 {
                list = self.list_jumps(map, node.point, control)?;
                self.nodes[corner as usize].list = list;
            }
            let (nodes, open) = (&mut self.nodes[..], &mut self.open);
            self.lists.for_each_after(
                simd,
                map,
                (list, node.arrival),
                #[inline(always)]
                |next, moves| {
                    self.lists.prefetch(nodes[next as usize].list);
                    relax(nodes, open, metric, (corner, &node), (next, moves), &remaining)
                },
            )?;
        }
        Ok(best)
    }

    /// The cells of the path that [`run`](Self::run) has just found.
    pub fn cells(&self, map: &Map, start: Point, goal: Point) -> Result<Vec<Cell>> {
        let mut cells = vec![goal.cell()];
        let mut corner = self.last;
        let mut later = goal;
        if corner != START {
            // This jump alone was found from its far end.
            let node = self.nodes[corner as usize];
            map.metric
                .walk(goal, node.point)
                .try_for_each(|point| memory::push(&mut cells, point.cell()))?;
            (later, corner) = (node.point, node.parent);
        }
        loop {
            let node = self.nodes.get(corner as usize);
            let earlier = node.map_or(start, |node| node.point);
            cells.pop();
            let jump = cells.len();
            for point in std::iter::once(earlier).chain(map.metric.walk(earlier, later)) {
                memory::push(&mut cells, point.cell())?;
            }
            cells[jump..].reverse();
            let Some(node) = node else { break };
            (later, corner) = (earlier, node.parent);
        }
        cells.reverse();
        Ok(cells)
    }
}

/// Queues `corner` if the jump from `parent` is the cheapest way to it so far.
#[inline(always)]
fn relax(
    nodes: &mut [Node],
    open: &mut Buckets,
    metric: Metric,
    (parent, from): (u32, &Node),
    (corner, arrival): (u32, Moves),
    remaining: &impl Fn(u32, Point) -> u64,
) -> Result<()> {
    let node = &mut nodes[corner as usize];
    let cost = from.cost + metric.between(from.point, node.point);
    if (node.stamp != from.stamp) | (cost < node.cost) {
        *node = Node { cost, stamp: from.stamp, parent, arrival, is_queued: true, ..*node };
        open.push(corner, cost + remaining(corner, node.point))?;
    }
    Ok(())
}
