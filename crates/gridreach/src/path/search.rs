//! A* over the corners of a map. Nothing is cleared between queries: a node's cost counts only while
//! it carries the current query's stamp.

use super::buckets::Buckets;
use super::jumps::Map;
use super::metric::{Point, STRAIGHT};
use crate::simd::dispatch;
use crate::{Cell, Control, Error, Result, memory};

/// Expansions between two checks for cancellation.
const EXPANSIONS_PER_CHECK: u32 = 1 << 16;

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
    /// Where this corner's list starts in `Search::jumps`; 0 until it is first expanded.
    jumps: u32,
    is_queued: bool,
    sees_goal: bool,
}

pub(super) struct Search {
    nodes: Vec<Node>,
    /// Lists of corners, each after its length.
    jumps: Vec<u32>,
    open: Buckets,
    stamp: u32,
    /// The last corner of the path just found, or `START` when it has none.
    last: u32,
}

impl Search {
    pub fn new(map: &Map) -> Result<Self> {
        // A jump raises the estimate by at most twice its own cost.
        let open = Buckets::new(2 * STRAIGHT * (map.open.rows() + map.open.cols()) as u64)?;
        Ok(Self {
            nodes: memory::zeroed(map.corners)?,
            jumps: vec![0],
            open,
            stamp: 0,
            last: START,
        })
    }

    /// The cost of a shortest path between two points of one region.
    pub fn run(&mut self, map: &Map, start: Point, goal: Point, control: &Control) -> Result<u64> {
        self.last = START;
        if map.is_direct(start, goal) {
            return Ok(map.metric.between(start, goal));
        }
        self.stamp = self.stamp.wrapping_add(1);
        if self.stamp == 0 {
            self.nodes.iter_mut().for_each(|node| node.stamp = 0);
            self.stamp = 1;
        }
        let near_start = self.list_jumps(map, start, control)?;
        let near_goal = self.list_jumps(map, goal, control)?;
        let goal_list = self.jumps.split_off(near_goal as usize);
        let start_list = self.jumps.split_off(near_start as usize);
        goal_list[1..].iter().for_each(|&corner| self.nodes[corner as usize].sees_goal = true);
        let cost =
            dispatch!(control, _ => self.search(map, start, &start_list[1..], goal, control));
        goal_list[1..].iter().for_each(|&corner| self.nodes[corner as usize].sees_goal = false);
        cost
    }

    #[inline(always)]
    fn search(
        &mut self,
        map: &Map,
        start: Point,
        near_start: &[u32],
        goal: Point,
        control: &Control,
    ) -> Result<u64> {
        let (metric, stamp) = (map.metric, self.stamp);
        // No path can beat the first estimate, nor at connectivity 4 differ from another by less than two steps.
        let lowest = metric.between(start, goal);
        let slack = if metric.has_diagonals { 0 } else { STRAIGHT };
        self.open.restart(lowest);
        let relax = |nodes: &mut [Node],
                     open: &mut Buckets,
                     parent,
                     from: Point,
                     cost: u64,
                     corners: &[u32]| {
            for &corner in corners {
                let node = &mut nodes[corner as usize];
                let cost = cost + metric.between(from, node.point);
                if (node.stamp != stamp) | (cost < node.cost) {
                    *node = Node { cost, stamp, parent, is_queued: true, ..*node };
                    open.push(corner, cost + metric.between(node.point, goal))?;
                }
            }
            Ok::<_, Error>(())
        };
        relax(&mut self.nodes, &mut self.open, START, start, 0, near_start)?;

        let (mut best, mut expansions) = (u64::MAX, 0u32);
        while let Some(corner) = self.open.pop_below(best - slack) {
            let node = self.nodes[corner as usize];
            if !node.is_queued {
                continue;
            }
            self.nodes[corner as usize].is_queued = false;
            let estimate = node.cost + metric.between(node.point, goal);
            if estimate >= best {
                continue;
            }
            if node.sees_goal {
                (best, self.last) = (estimate, corner);
                continue;
            }
            expansions = expansions.wrapping_add(1);
            if expansions % EXPANSIONS_PER_CHECK == 0 {
                control.check()?;
            }
            let mut list = node.jumps;
            if list == 0 {
                list = self.list_jumps(map, node.point, control)?;
                self.nodes[corner as usize].jumps = list;
            }
            let corners = &self.jumps[list as usize + 1..][..self.jumps[list as usize] as usize];
            relax(&mut self.nodes, &mut self.open, corner, node.point, node.cost, corners)?;
        }
        Ok(best)
    }

    /// Appends the list of the corners one jump from `origin`, and returns where it starts.
    #[inline(never)]
    fn list_jumps(&mut self, map: &Map, origin: Point, control: &Control) -> Result<u32> {
        let list = self.jumps.len();
        let mut outcome = memory::push(&mut self.jumps, 0);
        dispatch!(control, _ => map.for_each_jump(origin, #[inline(always)] |point| {
            let corner = map.corner_number(point);
            self.nodes[corner as usize].point = point;
            if let Err(error) = memory::push(&mut self.jumps, corner) {
                outcome = Err(error);
            }
        }));
        outcome?;
        self.jumps[list] = (self.jumps.len() - list - 1) as u32;
        u32::try_from(list)
            .map_err(|_| Error::Limit { what: "jumps between corners", limit: u32::MAX.into() })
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
