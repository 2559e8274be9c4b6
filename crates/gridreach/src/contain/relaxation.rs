//! A lower bound on the cells reached, by Lagrangian relaxation (Hayrapetyan, Kempe, Pál and
//! Svitkina, 2005).
//!
//! Suppose that any number of walls may be built, at a `price` each. Minimising the cells reached
//! plus the price of the walls is then a minimum cut: flow leaves the sources, each cell lets at
//! most `price` through, and each cell absorbs up to its weight. For every price, any `count` walls
//! leave at least `maximum flow - price * count` cells reached. Newton's method finds the price
//! with the best bound. Each cut found on the way is an optimal placement for its own number of
//! walls.

use super::limits::{Limits, Stop};
use super::padded_grid::{Placement, Stride, Vertex};
use super::reduction::Core;
use crate::Result;
use crate::support::memory;
use std::collections::VecDeque;

/// The network takes 120 bytes a cell, or 500 MB at this size. Larger grids keep the trivial bound,
/// since their flows would rarely finish in time anyway.
const MAX_CELLS: usize = 1 << 22;

/// The two known cuts whose numbers of walls are closest to `count`, and the bound so far.
pub(super) struct Relaxation {
    /// At most `count` walls.
    pub under: Placement,
    /// More than `count` walls.
    pub over: Placement,
    pub least_reached: usize,
}

impl Relaxation {
    /// Starts from the two extremes: no walls, and a wall on each of the more than `count` entries.
    pub fn new(core: &Core, count: usize) -> Self {
        Self {
            under: Placement { walls: Vec::new(), reached: core.reached },
            over: Placement { walls: core.entries.clone(), reached: 0 },
            least_reached: core.entries.len() - count,
        }
    }

    /// Takes Newton steps until the bound cannot improve. Even an unfinished flow gives a valid
    /// bound.
    pub fn tighten(
        &mut self,
        core: &Core,
        count: usize,
        limits: &mut Limits<'_>,
    ) -> Result<(), Stop> {
        while core.weights.len() <= MAX_CELLS && self.under.walls.len() < count {
            // At `price / scale` for a wall, the two cuts cost the same. Multiplying the weights by
            // `scale` keeps everything in integers.
            let price = (self.under.reached - self.over.reached) as i64;
            let scale = (self.over.walls.len() - self.under.walls.len()) as i64;
            let mut network = Network::new(core, price, scale)?;
            let outcome = network.maximise_flow(limits);
            let flow = core.reached as i64 * scale - network.deficit();
            let least = ((flow - price * count as i64).max(0) as u64).div_ceil(scale as u64);
            self.least_reached = self.least_reached.max(least as usize);
            outcome?;
            if flow == self.over.reached as i64 * scale + self.over.walls.len() as i64 * price {
                break;
            }
            let cut = network.cut(core)?;
            let side = if cut.walls.len() <= count { &mut self.under } else { &mut self.over };
            *side = cut;
        }
        Ok(())
    }
}

/// A vertex is split in two, so that its capacity can be that of an arc: flow enters at node
/// `2 * vertex`, and leaves at the next node.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The residual capacities of the arcs to the opposite nodes of the four neighbours, and to the
    /// other node of the same vertex.
    residual: [i64; 5],
    /// Inflow minus outflow. It is negative, a deficit, while the cell can absorb more.
    excess: i64,
    /// A lower bound on the number of arcs to a node with a deficit.
    height: u32,
}

/// The index of the arc between the two nodes of one vertex.
const OWN: usize = 4;
const UNLIMITED: i64 = i64::MAX / 2;
/// The height of a node from which no deficit can be reached.
const CUT_OFF: u32 = u32::MAX;

/// Maximum flow by first-in, first-out push-relabel (Goldberg and Tarjan), with global relabelling.
struct Network {
    stride: Stride,
    nodes: Vec<Node>,
    /// The nodes of the core.
    used: Vec<u32>,
    queue: VecDeque<u32>,
}

impl Network {
    fn new(core: &Core, price: i64, scale: i64) -> Result<Self> {
        let mut nodes = memory::filled(2 * core.weights.len(), Node::default())?;
        let mut used = memory::with_capacity(2 * core.vertices.len())?;
        for &vertex in &core.vertices {
            let in_node = 2 * vertex as usize;
            nodes[in_node].residual[OWN] = price;
            nodes[in_node + 1].excess = -i64::from(core.weight(&[vertex])) * scale;
            for (side, next) in core.stride.neighbours(vertex).into_iter().enumerate() {
                nodes[in_node + 1].residual[side] =
                    if core.weight(&[next]) > 0 { UNLIMITED } else { 0 };
            }
            used.extend([2 * vertex, 2 * vertex + 1]);
        }
        for &entry in &core.entries {
            nodes[2 * entry as usize].residual[OWN] = 0;
            nodes[2 * entry as usize + 1].excess += price;
        }
        let queue = memory::with_capacity(used.len())?.into();
        Ok(Self { stride: core.stride, nodes, used, queue })
    }

    /// For each arc of `node`, its head and the number of the opposite arc there.
    fn arcs(&self, node: u32) -> [(usize, usize); 5] {
        let [up, left, right, down] = self.stride.neighbours(node / 2);
        let opposite = |vertex: Vertex| ((2 * vertex + node % 2) ^ 1) as usize;
        [(up, 3), (left, 2), (right, 1), (down, 0), (node / 2, OWN)]
            .map(|(vertex, back)| (opposite(vertex), back))
    }

    fn deficit(&self) -> i64 {
        self.used.iter().map(|&node| -self.nodes[node as usize].excess.min(0)).sum()
    }

    /// Pushes flow until no excess can reach a deficit.
    fn maximise_flow(&mut self, limits: &mut Limits<'_>) -> Result<(), Stop> {
        loop {
            limits.spend(self.used.len())?;
            self.relabel_all();
            if self.queue.is_empty() {
                return Ok(());
            }
            for _ in 0..self.used.len() {
                let Some(node) = self.queue.pop_front() else { break };
                self.discharge(node);
                limits.spend(1)?;
            }
        }
    }

    /// Sets exact heights by a backward search, and queues the nodes whose excess can reach a
    /// deficit.
    fn relabel_all(&mut self) {
        self.queue.clear();
        for &number in &self.used {
            let node = &mut self.nodes[number as usize];
            node.height = if node.excess < 0 { 0 } else { CUT_OFF };
            self.queue.extend((node.excess < 0).then_some(number));
        }
        while let Some(node) = self.queue.pop_front() {
            let height = self.nodes[node as usize].height + 1;
            for (tail, arc) in self.arcs(node) {
                if self.nodes[tail].height == CUT_OFF && self.nodes[tail].residual[arc] > 0 {
                    self.nodes[tail].height = height;
                    self.queue.push_back(tail as u32);
                }
            }
        }
        let is_active = |node: &Node| node.excess > 0 && node.height != CUT_OFF;
        self.queue.extend(self.used.iter().filter(|&&node| is_active(&self.nodes[node as usize])));
    }

    /// Pushes the excess of `node` to its lowest neighbours, and relabels it to just above them.
    fn discharge(&mut self, node: u32) {
        let (arcs, node) = (self.arcs(node), node as usize);
        while self.nodes[node].excess > 0 {
            let Node { residual, excess, .. } = self.nodes[node];
            let lowest = (0..5)
                .filter(|&arc| residual[arc] > 0)
                .map(|arc| (self.nodes[arcs[arc].0].height, arc))
                .min();
            let Some((height, arc)) = lowest.filter(|&(height, _)| height != CUT_OFF) else {
                self.nodes[node].height = CUT_OFF;
                return;
            };
            let (amount, (head, back)) = (excess.min(residual[arc]), arcs[arc]);
            let tail = &mut self.nodes[node];
            (tail.height, tail.excess, tail.residual[arc]) =
                (height + 1, excess - amount, residual[arc] - amount);
            let target = &mut self.nodes[head];
            target.residual[back] += amount;
            target.excess += amount;
            if (1..=amount).contains(&target.excess) {
                self.queue.push_back(head as u32);
            }
        }
    }

    /// The minimum cut of a finished flow. It has a wall wherever it passes between the two nodes
    /// of a vertex.
    fn cut(&self, core: &Core) -> Result<Placement> {
        let mut placement = Placement { walls: Vec::new(), reached: 0 };
        for &vertex in &core.vertices {
            match [0, 1].map(|way| self.nodes[2 * vertex as usize + way].height == CUT_OFF) {
                [_, true] => placement.reached += core.weight(&[vertex]) as usize,
                [true, false] => memory::push(&mut placement.walls, vertex)?,
                [false, false] => {}
            }
        }
        Ok(placement)
    }
}
