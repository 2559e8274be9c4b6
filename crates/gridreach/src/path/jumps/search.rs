//! A* over jump points.
//!
//! The remembered lists of jumps are the same for every goal, so they never include it. Instead, a
//! path is complete at the first node from which the direct path to the goal is clear.

use super::graph::{Graph, Jump};
use crate::Result;
use crate::path::board::{Board, Cross};
use crate::path::buckets::Buckets;
use crate::path::corners::landmarks::{self, Landmarks};
use crate::path::metric::{Metric, Point, STRAIGHT};
use crate::path::regions::Monitor;
use crate::support::simd::dispatch;

/// Finding a list of jumps takes about as long as this many expansions.
const WORK_PER_LIST: usize = 8;

/// The parent of the visits that follow the start.
const START: u32 = u32::MAX;

/// A path to a jump point, linked to the visit before it.
#[derive(Clone, Copy)]
struct Visit {
    cost: u64,
    jump: Jump,
    /// The list of the jumps that follow, if it was known.
    list: u32,
    /// The number of the visit before.
    parent: u32,
}

pub(in crate::path) struct Search {
    graph: Graph,
    open: Buckets<Visit>,
    /// The last visit of the path just found.
    last: u32,
    /// How many nodes the last search expanded.
    pub expansions: usize,
}

impl Search {
    pub fn new(board: &Board) -> Result<Self> {
        let open = Buckets::new(board.shape.rows(), board.shape.cols())?;
        Ok(Self { graph: Graph::new(board.shape)?, open, last: START, expansions: 0 })
    }

    /// Forgets what a change of the cell at `point` may alter. Returns whether the search is still
    /// worth keeping.
    pub fn forget_near(&mut self, board: &Board, point: Point) -> bool {
        self.graph.discard_near(board, point).unwrap_or(false)
    }

    /// The cost of a shortest path from an open point to the centre of `goal`. The direct path
    /// between them must be blocked. If `landmarks` are given, the two must lie in the same region.
    pub fn run(
        &mut self,
        board: &Board,
        (start, goal): (Point, &Cross),
        landmarks: Option<&Landmarks>,
        monitor: &mut Monitor,
    ) -> Result<Option<u64>> {
        let (metric, control) = (board.metric, monitor.control);
        let direct = |point| metric.between(point, goal.centre);
        dispatch!(control, simd => {
            if let Some(landmarks) = landmarks
                && let Some(from_goal) = landmarks.of(goal.centre)
            {
                return self.search(board, (start, goal), monitor, #[inline(always)] |point| {
                    landmarks::bound(simd, landmarks.of_corner(point), &from_goal).max(direct(point))
                });
            }
            self.search(board, (start, goal), monitor, direct)
        })
    }

    /// The goal, the jump points and the start of the path that [`run`](Self::run) has just found.
    pub fn trace_back(&self, [start, goal]: [Point; 2]) -> impl Iterator<Item = Point> {
        let visit = |number| (number != START).then(|| self.open.get(number));
        let visits = std::iter::successors(visit(self.last), move |later| visit(later.parent));
        [goal].into_iter().chain(visits.map(|visit| visit.jump.point)).chain([start])
    }

    /// `remaining` is a consistent estimate of the cost from a jump point to the goal.
    #[inline(always)]
    fn search(
        &mut self,
        board: &Board,
        (start, goal): (Point, &Cross),
        monitor: &mut Monitor,
        remaining: impl Fn(Point) -> u64,
    ) -> Result<Option<u64>> {
        for visit in self.open.items() {
            self.graph.costs[visit.jump.arrival.node()] = u64::MAX;
        }
        let metric = board.metric;
        let list = self.graph.add_list(board, start, None, monitor.control)?;
        let mut lowest = u64::MAX;
        for jump in self.graph.lists.get(list) {
            lowest = lowest.min(metric.between(start, jump.point) + remaining(jump.point));
        }
        self.open.restart(lowest);
        self.expand(metric, (START, start, 0), list, &remaining)?;
        self.graph.lists.remove(list);

        // At connectivity 4, two lengths differ by at least two steps, so the search can stop
        // earlier.
        let slack = if metric.has_diagonals { 0 } else { STRAIGHT };
        let mut best = u64::MAX;
        self.expansions = 0;
        while let Some(number) = self.open.pop_below(best - slack) {
            let Visit { cost, jump: Jump { point, arrival }, mut list, .. } =
                *self.open.get(number);
            if cost != self.graph.costs[arrival.node()] {
                continue;
            }
            if best != u64::MAX && cost + remaining(point) >= best {
                continue;
            }
            if board.is_direct(point, goal) {
                (best, self.last) = (cost + metric.between(point, goal.centre), number);
                continue;
            }
            if list == 0 {
                list = self.graph.add_list(board, point, Some(arrival), monitor.control)?;
                monitor.work += WORK_PER_LIST;
            }
            self.expand(metric, (number, point, cost), list, &remaining)?;
            self.expansions += 1;
            if monitor.gives_up_after(1)? {
                break;
            }
        }
        Ok((best != u64::MAX).then_some(best))
    }

    /// Relaxes the jumps of `list`, and queues each node whose cost falls.
    #[inline(always)]
    fn expand(
        &mut self,
        metric: Metric,
        (parent, from, so_far): (u32, Point, u64),
        list: u32,
        remaining: &impl Fn(Point) -> u64,
    ) -> Result<()> {
        let (costs, lists) = (&mut self.graph.costs[..], &self.graph.lists);
        for &jump in lists.get(list) {
            let (cost, known) =
                (so_far + metric.between(from, jump.point), &mut costs[jump.arrival.node()]);
            if cost < *known {
                *known = cost;
                let visit = Visit { cost, jump, list: lists.after(jump.arrival), parent };
                self.open.push(visit, cost + remaining(jump.point))?;
            }
        }
        Ok(())
    }
}
