//! A bound for many walls. If walls are not counted but cost a price each, the least total of price
//! and reached cells is a minimum cut (Hayrapetyan, Kempe, Pál and Svitkina, 2005): the sources pour
//! in water, each cell passes on at most the price, and soaks up its weight. So whatever the price,
//! `count` walls leave reached at least the water soaked up, less their price. Newton's method
//! finds the price with the best bound, and the cuts on the way are best for their own counts.

use super::effort::{Effort, Stop};
use super::field::Field;
use super::terrain::{Plan, Spot, Width};
use crate::Result;
use crate::support::memory;
use std::collections::VecDeque;

/// The network takes 120 bytes a cell. Larger grids go without, and would not get far in time.
const MAX_CELLS: usize = 1 << 22;

/// The cuts next to `count` on either side, and the bound.
pub(super) struct Relaxation {
    /// At most `count` walls.
    pub under: Plan,
    /// More than `count` walls.
    pub over: Plan,
    pub least_reached: usize,
}

impl Relaxation {
    /// No walls, and a wall on every entry, of which there are more than `count`.
    pub fn new(field: &Field, count: usize) -> Self {
        Self {
            under: Plan { walls: Vec::new(), reached: field.reached },
            over: Plan { walls: field.entries.clone(), reached: 0 },
            least_reached: field.entries.len() - count,
        }
    }

    pub fn tighten(
        &mut self,
        field: &Field,
        count: usize,
        effort: &mut Effort<'_>,
    ) -> Result<(), Stop> {
        while field.weights.len() <= MAX_CELLS && self.under.walls.len() < count {
            // At this price the two cuts cost the same. Weights are scaled to keep it whole.
            let price = (self.under.reached - self.over.reached) as i64;
            let scale = (self.over.walls.len() - self.under.walls.len()) as i64;
            let mut network = Network::new(field, price, scale)?;
            let outcome = network.pour(effort);
            let soaked = field.reached as i64 * scale - network.thirst();
            let least = ((soaked - price * count as i64).max(0) as u64).div_ceil(scale as u64);
            self.least_reached = self.least_reached.max(least as usize);
            outcome?;
            if soaked == self.over.reached as i64 * scale + self.over.walls.len() as i64 * price {
                break;
            }
            let cut = network.cut(field)?;
            let side = if cut.walls.len() <= count { &mut self.under } else { &mut self.over };
            *side = cut;
        }
        Ok(())
    }
}

/// Node `2 * spot` is a cell's way in, and the next its way out.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The room left on the arcs to the opposite nodes of the four neighbours and of its own cell.
    room: [i64; 5],
    /// Negative while the cell can soak up more.
    water: i64,
    /// No more than the steps to a thirsty node.
    height: u32,
}

const OWN: usize = 4;
const ENDLESS: i64 = i64::MAX / 2;
const CUT_OFF: u32 = u32::MAX;

/// First-in, first-out push-relabel (Goldberg and Tarjan), with heights measured afresh now and then.
struct Network {
    width: Width,
    nodes: Vec<Node>,
    /// The nodes of the core.
    used: Vec<u32>,
    queue: VecDeque<u32>,
}

impl Network {
    fn new(field: &Field, price: i64, scale: i64) -> Result<Self> {
        let mut nodes = memory::filled(2 * field.weights.len(), Node::default())?;
        let mut used = memory::with_capacity(2 * field.core.len())?;
        for &spot in &field.core {
            let way_in = 2 * spot as usize;
            nodes[way_in].room[OWN] = price;
            nodes[way_in + 1].water = -i64::from(field.weight(&[spot])) * scale;
            for (side, next) in field.width.neighbours(spot).into_iter().enumerate() {
                nodes[way_in + 1].room[side] = if field.weight(&[next]) > 0 { ENDLESS } else { 0 };
            }
            used.extend([2 * spot, 2 * spot + 1]);
        }
        for &entry in &field.entries {
            nodes[2 * entry as usize].room[OWN] = 0;
            nodes[2 * entry as usize + 1].water += price;
        }
        let queue = memory::with_capacity(used.len())?.into();
        Ok(Self { width: field.width, nodes, used, queue })
    }

    /// For each arc of `node`, its head and the number of the opposite arc there.
    fn arcs(&self, node: u32) -> [(usize, usize); 5] {
        let [up, left, right, down] = self.width.neighbours(node / 2);
        let opposite = |spot: Spot| ((2 * spot + node % 2) ^ 1) as usize;
        [(up, 3), (left, 2), (right, 1), (down, 0), (node / 2, OWN)]
            .map(|(spot, back)| (opposite(spot), back))
    }

    fn thirst(&self) -> i64 {
        self.used.iter().map(|&node| -self.nodes[node as usize].water.min(0)).sum()
    }

    /// Moves water until none of it can get to a thirsty node.
    fn pour(&mut self, effort: &mut Effort<'_>) -> Result<(), Stop> {
        loop {
            effort.spend(self.used.len())?;
            self.measure_heights();
            if self.queue.is_empty() {
                return Ok(());
            }
            for _ in 0..self.used.len() {
                let Some(node) = self.queue.pop_front() else { break };
                self.discharge(node);
                effort.spend(1)?;
            }
        }
    }

    /// Sets the exact heights, and queues the nodes whose water can still be soaked up.
    fn measure_heights(&mut self) {
        self.queue.clear();
        for &number in &self.used {
            let node = &mut self.nodes[number as usize];
            node.height = if node.water < 0 { 0 } else { CUT_OFF };
            self.queue.extend((node.water < 0).then_some(number));
        }
        while let Some(node) = self.queue.pop_front() {
            let height = self.nodes[node as usize].height + 1;
            for (tail, arc) in self.arcs(node) {
                if self.nodes[tail].height == CUT_OFF && self.nodes[tail].room[arc] > 0 {
                    self.nodes[tail].height = height;
                    self.queue.push_back(tail as u32);
                }
            }
        }
        let is_active = |node: &Node| node.water > 0 && node.height != CUT_OFF;
        self.queue.extend(self.used.iter().filter(|&&node| is_active(&self.nodes[node as usize])));
    }

    /// Pushes the water of `node` to its lowest neighbours, and rises to just above them.
    fn discharge(&mut self, node: u32) {
        let (arcs, node) = (self.arcs(node), node as usize);
        while self.nodes[node].water > 0 {
            let Node { room, water, .. } = self.nodes[node];
            let lowest = (0..5)
                .filter(|&arc| room[arc] > 0)
                .map(|arc| (self.nodes[arcs[arc].0].height, arc))
                .min();
            let Some((height, arc)) = lowest.filter(|&(height, _)| height != CUT_OFF) else {
                self.nodes[node].height = CUT_OFF;
                return;
            };
            let (amount, (head, back)) = (water.min(room[arc]), arcs[arc]);
            let tail = &mut self.nodes[node];
            (tail.height, tail.water, tail.room[arc]) =
                (height + 1, water - amount, room[arc] - amount);
            let target = &mut self.nodes[head];
            target.room[back] += amount;
            target.water += amount;
            if (1..=amount).contains(&target.water) {
                self.queue.push_back(head as u32);
            }
        }
    }

    /// The minimum cut, once all is poured: a wall wherever the water stops inside a cell.
    fn cut(&self, field: &Field) -> Result<Plan> {
        let mut plan = Plan { walls: Vec::new(), reached: 0 };
        for &spot in &field.core {
            match [0, 1].map(|way| self.nodes[2 * spot as usize + way].height == CUT_OFF) {
                [_, true] => plan.reached += field.weight(&[spot]) as usize,
                [true, false] => memory::push(&mut plan.walls, spot)?,
                [false, false] => {}
            }
        }
        Ok(plan)
    }
}
