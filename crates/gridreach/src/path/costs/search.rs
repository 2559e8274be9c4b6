//! The one search behind fields and paths: Dijkstra's algorithm, or A* when there is a goal, with
//! tiles in the place of cells.
//!
//! A visit [settles](Settler) a tile, and then takes the steps that leave it from the cells that changed.
//! Each tile in which that lowers a label is queued, with the least such label, plus the estimate, as
//! its key. The label with the least key of all is final, so every visit finishes at least one cell,
//! whatever the costs. Most tiles of a grid need only one visit.

use super::estimate::Estimate;
use super::label::{self, Label};
use super::layout::{Layout, SIDE};
use super::queue::Queue;
use super::settle::Settler;
use super::steps::Step;
use super::terrain::Terrain;
use crate::support::bits::set_bits;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Result};
use fearless_simd::{f64x4, prelude::*};

/// Visits between two reports of progress. Fewer make Ctrl-C quicker, and cost more time in the callback.
const VISITS_PER_REPORT: usize = 1 << 13;

/// The share of the start's estimate below which a saving is taken for rounding. Equally cheap ways
/// add up their steps in different orders, and would otherwise keep displacing each other.
const ROUNDING: f64 = 1.0 / (1u64 << 40) as f64;

#[derive(Clone, Copy, bytemuck_derive::Zeroable)]
struct TileState {
    /// Its key in the queue, if it waits there.
    key: Label,
    /// The cells that were lowered from outside since its last visit.
    lowered: u64,
    is_touched: bool,
}

/// What a search is for.
#[derive(Clone, Copy)]
struct Aim<'a> {
    estimate: Option<&'a Estimate<'a>>,
    /// No tile with a higher key is visited.
    limit: f64,
    /// A saving of no more than this is not passed on.
    slack: f64,
}

pub(super) struct Search {
    pub labels: Vec<Label>,
    tiles: Vec<TileState>,
    /// The tiles in which labels are set.
    touched: Vec<u32>,
    queue: Box<Queue>,
    settler: Box<Settler>,
    /// The visits of the last search.
    pub work: usize,
}

impl Search {
    pub fn new(layout: &Layout) -> Result<Self> {
        Ok(Self {
            labels: memory::zeroed(layout.len)?,
            tiles: memory::zeroed(layout.tiles)?,
            touched: Vec::new(),
            queue: Box::new(Queue::new()),
            settler: bytemuck::zeroed_box(),
            work: 0,
        })
    }

    /// Labels every place within `limit` of the open ones among `sources`, and some beyond it.
    pub fn spread(
        &mut self,
        terrain: Terrain,
        sources: &[u32],
        limit: f64,
        control: &Control,
    ) -> Result<()> {
        self.run(terrain, sources, Aim { estimate: None, limit, slack: 0.0 }, control)
    }

    /// Labels a cheapest way from `start` to the estimate's goal, both of which are open.
    pub fn find(
        &mut self,
        terrain: Terrain,
        start: u32,
        estimate: &Estimate,
        control: &Control,
    ) -> Result<()> {
        let lowest = estimate.from(terrain.layout.position(start));
        let slack = (lowest + 256.0 * terrain.cells.least * terrain.steps.shortest()) * ROUNDING;
        let aim = Aim { estimate: Some(estimate), limit: f64::INFINITY, slack };
        self.run(terrain, &[start], aim, control)
    }

    /// The label of a place, if it was reached.
    pub fn cost(&self, place: u32) -> Option<f64> {
        Some(self.labels[place as usize].cost()).filter(|cost| cost.is_finite())
    }

    pub fn into_labels(self) -> Vec<Label> {
        self.labels
    }

    /// Undoes the last search, in time that depends only on how far that went.
    fn clear(&mut self, layout: &Layout) {
        for tile in self.touched.drain(..) {
            let first = layout.place_at(layout.corner(tile));
            for row in 0..SIDE {
                self.labels[first + row * layout.pitch..][..SIDE].fill(Label::UNREACHED);
            }
            self.tiles[tile as usize] = bytemuck::Zeroable::zeroed();
        }
        self.queue.clear();
        self.work = 0;
    }

    fn run(
        &mut self,
        terrain: Terrain,
        sources: &[u32],
        aim: Aim,
        control: &Control,
    ) -> Result<()> {
        let layout = terrain.layout;
        self.clear(layout);
        for &place in sources.iter().filter(|&&place| terrain.is_open(place)) {
            self.labels[place as usize] = Label::new(0.0);
            let (tile, cell) = layout.tile_of(place);
            self.enqueue(tile, cell, 0.0)?;
        }
        while let Some(tile) = self.next_tile(aim)? {
            if self.work.is_multiple_of(VISITS_PER_REPORT) {
                match aim.estimate {
                    None => control.step("spreading costs", self.touched.len(), layout.tiles)?,
                    // One of a batch of paths has no progress of its own.
                    Some(_) => control.check()?,
                }
            }
            self.work += 1;
            let state = &mut self.tiles[tile as usize];
            state.key = Label::UNREACHED;
            let (labels, first) = (&mut self.labels[..], layout.place_at(layout.corner(tile)));
            if let Some(next) = self.queue.guess() {
                prefetch_round(terrain, labels, layout.place_at(layout.corner(next)));
            }
            let changed = std::mem::take(&mut state.lowered)
                | match terrain.steps.has_diagonals {
                    false => {
                        dispatch!(control, simd => self.settler.settle::<_, false>(simd, terrain, labels, first))
                    }
                    true => {
                        dispatch!(control, simd => self.settler.settle::<_, true>(simd, terrain, labels, first))
                    }
                };
            dispatch!(control, simd => self.leave(simd, terrain, aim, tile, changed))?;
        }
        Ok(())
    }

    /// The waiting tile with the least key, unless it is not worth a visit.
    fn next_tile(&mut self, aim: Aim) -> Result<Option<u32>> {
        let tile = self.queue.pop(|key, tile| self.tiles[tile as usize].key == Label::new(key))?;
        let best = aim.estimate.map_or(Label::UNREACHED, |it| self.labels[it.goal as usize]).cost();
        let key = self.queue.last();
        Ok(tile.filter(|_| key <= aim.limit && key + aim.slack < best))
    }

    /// Takes every step that leaves the tile from one of its `changed` cells.
    #[inline(always)]
    fn leave<S: Simd>(
        &mut self,
        simd: S,
        terrain: Terrain,
        aim: Aim,
        tile: u32,
        changed: u64,
    ) -> Result<()> {
        let [row, col] = terrain.layout.corner(tile);
        let first = terrain.layout.place_at([row, col]);
        let mut sums = [0.0; SIDE * SIDE];
        for step in &terrain.steps.all {
            let from = (first, changed & step.leaving);
            let improving = self.relax(simd, terrain, step, from, aim.slack, &mut sums);
            if improving == 0 {
                continue;
            }
            for exit in step.exits.iter().filter(|exit| improving & exit.cells != 0) {
                let (cells, mut key) = (improving & exit.cells, f64::INFINITY);
                for cell in set_bits(cells) {
                    let reached = [
                        (row + cell / SIDE).wrapping_add_signed(step.shift[0]),
                        (col + cell % SIDE).wrapping_add_signed(step.shift[1]),
                    ];
                    let mut bound = sums[cell % sums.len()];
                    if let Some(estimate) = aim.estimate {
                        bound += estimate.from(reached);
                    }
                    key = if bound < key { bound } else { key };
                }
                // Keys that differ only by rounding become equal, and so the newest goes first.
                let key = if key > self.queue.last() + aim.slack { key } else { self.queue.last() };
                let next = (tile as usize).wrapping_add_signed(exit.tile_offset);
                self.enqueue(next, cells.rotate_left(exit.rotation), key)?;
            }
        }
        Ok(())
    }

    /// Takes one step from some `cells` of the tile at `first`, four at a time. Returns the cells
    /// from which it lowered a label, and leaves those new labels in `sums`.
    #[inline(always)]
    fn relax<S: Simd>(
        &mut self,
        simd: S,
        terrain: Terrain,
        step: &Step,
        (first, cells): (usize, u64),
        slack: f64,
        sums: &mut [f64; SIDE * SIDE],
    ) -> u64 {
        // The first bit of each group of four that has one of the cells.
        let pairs = cells | cells >> 1;
        let groups = (pairs | pairs >> 2) & 0x1111_1111_1111_1111;
        let (labels, pitch, mut improving) = (&mut self.labels[..], terrain.layout.pitch, 0);
        for cell in set_bits(groups).map(|cell| cell & 60) {
            let from = first + cell / SIDE * pitch + cell % SIDE;
            let to = from.wrapping_add_signed(step.offset);
            let [so_far, left] = self.settler.four_cells(cell / 4);
            let step_costs = terrain.step_costs(from, left, step);
            let sum = f64x4::from_slice(simd, so_far) + f64x4::from_slice(simd, &step_costs);
            let known = f64x4::from_slice(simd, &label::load::<4>(labels, to));
            label::store(&sum.min(known).to_array(), labels, to);
            let improves = (sum + slack).simd_lt(known);
            sum.store_slice(&mut sums[cell..cell + 4]);
            improving |= improves.to_bitmask() << cell;
        }
        improving
    }

    /// Notes that some `cells` of a tile were lowered, and moves it up the queue to `key`.
    #[inline(always)]
    fn enqueue(&mut self, tile: usize, cells: u64, key: f64) -> Result<()> {
        let state = &mut self.tiles[tile];
        state.lowered |= cells;
        if key < state.key.cost() {
            state.key = Label::new(key);
            self.queue.push(key, tile as u32)?;
        }
        if !std::mem::replace(&mut state.is_touched, true) {
            memory::push(&mut self.touched, tile as u32)?;
        }
        Ok(())
    }
}

/// Asks for the memory of the tile at `first`, and of the cells round it in its plane.
#[inline(always)]
fn prefetch_round(terrain: Terrain, labels: &[Label], first: usize) {
    let pitch = terrain.layout.pitch;
    for row in 0..SIDE + 2 {
        let west = (first + row * pitch).wrapping_sub(pitch + 1);
        for place in [west, west.wrapping_add(SIDE + 1)] {
            memory::prefetch(labels.as_ptr().wrapping_add(place));
            terrain.cells.prefetch(place);
        }
    }
}
