//! One search as learners write it, with their slips as settings. It serves grids, graphs, number
//! lines and states alike, and drives both the models of mistakes and the replays.

use std::collections::VecDeque;

const NO_PARENT: u32 = u32::MAX;

/// Which waiting node is taken next, and when a node is marked as visited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    /// The earliest, marked when it is pushed.
    Queue,
    /// The latest, marked when it is pushed.
    Stack,
    /// The first neighbour of the latest, marked when it is entered.
    Recursion,
    /// Free moves go to the front of the queue, and a node is marked when it is taken.
    Deque,
    /// The same, but marked when it is pushed.
    EagerDeque,
}

/// Where a move leads, and what it costs.
pub(crate) type Move = (usize, u32);

/// Lists the moves from a place, which has been reached at this distance.
pub(crate) type Moves<'a> = &'a mut dyn FnMut(usize, u32, &mut Vec<Move>);

pub(crate) struct Search {
    pub order: Order,
    /// Without a mark, a source can be entered again.
    pub marks_sources: bool,
    /// The nodes that can still be entered.
    pub open: Vec<bool>,
    /// The distance at which each node was taken.
    pub distance: Vec<Option<u32>>,
    parent: Vec<u32>,
}

impl Search {
    pub fn new(open: Vec<bool>, order: Order) -> Self {
        let (distance, parent) = (vec![None; open.len()], vec![NO_PARENT; open.len()]);
        Self { order, marks_sources: true, open, distance, parent }
    }

    /// Searches from all `sources` at once, and returns the nodes in the order they were taken.
    ///
    /// A place is a node plus any multiple of the number of nodes. So a walker can carry something
    /// that the marks do not see, such as a negative index.
    pub fn run(&mut self, sources: &[usize], moves: Moves) -> Vec<usize> {
        let (order, nodes) = (self.order, self.open.len());
        let marks_late = matches!(order, Order::Recursion | Order::Deque);
        sources.iter().for_each(|&source| self.open[source] &= !self.marks_sources);
        let mut waiting: VecDeque<_> = sources.iter().map(|&node| (node, NO_PARENT, 0)).collect();
        let (mut taken, mut listed) = (Vec::new(), Vec::new());
        while let Some((place, parent, distance)) = match order {
            Order::Stack | Order::Recursion => waiting.pop_back(),
            _ => waiting.pop_front(),
        } {
            let node = place % nodes;
            if marks_late && parent != NO_PARENT && !std::mem::take(&mut self.open[node]) {
                continue;
            }
            (self.distance[node], self.parent[node]) = (Some(distance), parent);
            taken.push(node);
            moves(place, distance, &mut listed);
            if order == Order::Recursion {
                listed.reverse();
            }
            for (to, cost) in listed.drain(..) {
                if self.open[to % nodes] {
                    self.open[to % nodes] = marks_late;
                    let entry = (to, node as u32, distance + cost);
                    match order {
                        Order::Deque | Order::EagerDeque if cost == 0 => waiting.push_front(entry),
                        _ => waiting.push_back(entry),
                    }
                }
            }
        }
        taken
    }

    /// The node from which `node` was reached.
    pub fn parent(&self, node: usize) -> Option<usize> {
        (self.parent[node] != NO_PARENT).then_some(self.parent[node] as usize)
    }

    /// The nodes from a source to `goal`; none if it was not reached.
    pub fn route(&self, goal: usize) -> Vec<usize> {
        let reached = self.distance[goal].map(|_| goal);
        let back = std::iter::successors(reached, |&node| self.parent(node));
        // A source that was entered again has a parent, and the way back would be a circle.
        let mut route: Vec<_> = back.take(self.open.len()).collect();
        route.reverse();
        route
    }

    /// The greatest distance of any node.
    pub fn farthest(&self) -> u32 {
        self.distance.iter().flatten().copied().max().unwrap_or(0)
    }
}
