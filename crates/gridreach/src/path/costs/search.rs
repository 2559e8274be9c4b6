//! The one search behind fields and paths: Dijkstra's algorithm, or A* when there is a goal.
//!
//! The cells of a bucket are expanded in batches and in no order, which is what makes the search
//! fast. Where steps are cheaper than a bucket is wide, a cell may be improved after it was
//! expanded. It then waits until its key is the least of all, when its cost is final. So the result
//! is exact for any costs, zero included, and a cell is expanded twice at most.

use super::aim::{Aim, Everywhere, Towards};
use super::entry::{BATCH, Batch, Entry, Found, Label, MAX_FOUND};
use super::estimate::Estimate;
use super::layout::{Layout, TILE_SIDE};
use super::queue::{Next, Queue};
use super::relax::relax;
use super::terrain::Terrain;
use crate::support::bits::set_bits;
use crate::support::memory;
use crate::{Control, Result};
use bytemuck::Zeroable;

/// The arrival of a place where a search began.
pub(super) const SOURCE: u8 = u8::MAX;

/// Expansions between two reports of progress.
const EXPANSIONS_PER_REPORT: usize = 1 << 18;

/// The places that are cleared together after a path search.
const PATCH: usize = 64;

/// Buckets for each low-cost step when there is a goal. A step towards the goal hardly raises the
/// key, so with wider buckets many cells are expanded twice; narrower ones give small batches.
const BUCKETS_PER_STEP: f64 = 4.0;

/// The same with landmarks, under which the key rises still less.
const BUCKETS_PER_STEP_WITH_LANDMARKS: f64 = 64.0;

/// Handing out a batch takes about as long as expanding this many cells.
const WORK_PER_BATCH: usize = 20;

/// The share of the start's estimate below which a saving is taken for rounding. Equally cheap ways
/// add up their steps in different orders, and would otherwise keep displacing each other.
const ROUNDING: f64 = 1.0 / (1u64 << 40) as f64;

pub(super) struct Search {
    pub labels: Vec<Label>,
    /// The step, counted from 1, by which each place was reached when it was last expanded; 0 if it
    /// never was.
    pub arrivals: Vec<u8>,
    queue: Box<Queue>,
    found: Box<Found>,
    keys: Vec<f64>,
    /// No entry with a higher key is expanded.
    max_key: f64,
    /// The patches in which the last path search set labels, as flags and as a list.
    is_touched: Vec<bool>,
    touched: Vec<u32>,
    /// The time that the last search took, in expansions of one cell.
    pub work: usize,
}

impl Search {
    pub fn new(layout: &Layout) -> Result<Self> {
        let patches = layout.len.div_ceil(PATCH);
        Ok(Self {
            labels: memory::zeroed(patches * PATCH)?,
            arrivals: memory::zeroed(patches * PATCH)?,
            queue: Box::new(Queue::new()),
            found: bytemuck::zeroed_box(),
            keys: vec![0.0; MAX_FOUND],
            max_key: 0.0,
            is_touched: memory::zeroed(patches)?,
            touched: Vec::new(),
            work: 0,
        })
    }

    /// Expands every place within `limit` of the open ones among `sources`. The search must be new.
    pub fn spread(
        &mut self,
        terrain: Terrain,
        sources: &[u32],
        limit: f64,
        control: &Control,
    ) -> Result<()> {
        self.queue.restart(0.0, terrain.cells.low * terrain.steps.shortest());
        self.run(terrain, sources, &Everywhere { limit }, control)
    }

    /// The cost of a cheapest way from `start` to the estimate's goal, both of which are open.
    pub fn find(
        &mut self,
        terrain: Terrain,
        start: u32,
        estimate: &Estimate,
        control: &Control,
    ) -> Result<Option<f64>> {
        for patch in self.touched.drain(..).map(|patch| patch as usize) {
            self.labels[patch * PATCH..][..PATCH].fill(Label::UNREACHED);
            self.arrivals[patch * PATCH..][..PATCH].fill(0);
            self.is_touched[patch] = false;
        }
        let (lowest, shortest) = (estimate.from(start), terrain.steps.shortest());
        let buckets = match estimate.has_landmarks() {
            true => BUCKETS_PER_STEP_WITH_LANDMARKS,
            false => BUCKETS_PER_STEP,
        };
        self.queue.restart(lowest, terrain.cells.low * shortest / buckets);
        let slack = (lowest + 256.0 * terrain.cells.least * shortest) * ROUNDING;
        self.touched.push(start / PATCH as u32);
        self.run(terrain, &[start], &Towards { estimate, slack }, control)?;
        Ok(Some(self.labels[estimate.goal as usize].cost()).filter(|cost| cost.is_finite()))
    }

    /// The places from `end` back to a source, each with the index of the step that led to it.
    pub fn way_back<'a>(
        &'a self,
        terrain: Terrain<'a>,
        end: u32,
    ) -> impl Iterator<Item = (u32, Option<usize>)> {
        let with_step = |place: u32| {
            let arrival = self.arrivals[place as usize];
            (place, (arrival != SOURCE).then(|| usize::from(arrival - 1)))
        };
        std::iter::successors(Some(with_step(end)), move |&(place, step)| {
            let back = terrain.steps.vectors[step?].map(|along| -along);
            Some(with_step(place.wrapping_add(terrain.layout.offset(place, back) as u32)))
        })
    }

    fn run(
        &mut self,
        terrain: Terrain,
        sources: &[u32],
        aim: &impl Aim,
        control: &Control,
    ) -> Result<()> {
        for &place in sources.iter().filter(|&&place| terrain.is_open(place)) {
            self.labels[place as usize] = Label::new(0.0);
        }
        let best = aim.goal().map_or(f64::INFINITY, |goal| self.labels[goal as usize].cost());
        (self.max_key, self.work) = (aim.max_key(best), 0);
        let mut batch = Batch::zeroed();
        let (mut sources, mut expansions, mut next_report) = (sources.chunks(BATCH), 0, 0);
        loop {
            // Sources skip the queue, which would take 16 bytes for each cell of a large mask.
            if let Some(sources) = sources.next() {
                let open = sources.iter().filter(|&&place| terrain.is_open(place));
                let is_new = |&&place: &&u32| {
                    std::mem::replace(&mut self.arrivals[place as usize], SOURCE) == 0
                };
                batch.fill(open.filter(is_new).map(|&place| (place, 0.0)));
            } else if !self.next_batch(terrain, aim, &mut batch)? {
                return Ok(());
            }
            let count =
                relax(terrain, &mut self.labels, aim.slack(), &mut batch, &mut self.found, control);
            self.queue_found(count, aim, control)?;
            self.work += WORK_PER_BATCH + batch.len;
            expansions += batch.len;
            if expansions >= next_report {
                next_report += EXPANSIONS_PER_REPORT;
                aim.report(expansions, terrain.layout.shape.cells(), control)?;
            }
        }
    }

    /// Fills `batch` with the next entries that are still worth expanding; false when the queue is
    /// empty.
    #[inline(never)]
    fn next_batch(&mut self, terrain: Terrain, aim: &impl Aim, batch: &mut Batch) -> Result<bool> {
        let (labels, arrivals) = (&self.labels[..], &mut self.arrivals[..self.labels.len()]);
        let least;
        let (entries, is_final) = match self.queue.pop()? {
            None => return Ok(false),
            Some(Next::Block(block)) => (block, false),
            Some(Next::Least(entry)) => {
                least = [entry];
                (&least[..], true)
            }
        };
        // As in `relax`, bits take the place of branches.
        let (mut live, mut seen) = (0, 0);
        for entry in entries.iter().rev() {
            let place = entry.way.place() as usize;
            // The rows above and below in the tile, which `relax` is about to read.
            for near in [place.wrapping_sub(TILE_SIDE), place + TILE_SIDE] {
                memory::prefetch(labels.as_ptr().wrapping_add(near));
                terrain.cells.prefetch(near);
            }
            live = 2 * live + u64::from(labels[place] == Label::new(entry.cost));
            seen = 2 * seen + u64::from(arrivals[place] != 0);
        }
        // The bound falls when the goal is reached, after these entries were queued.
        if aim.goal().is_some() && self.max_key.is_finite() {
            for bit in set_bits(live) {
                live ^= u64::from(aim.key(entries[bit]) > self.max_key) << bit;
            }
        }
        let repeated = if is_final { 0 } else { live & seen };
        batch.fill(set_bits(live & !repeated).map(|bit| {
            let Entry { cost, way } = entries[bit];
            arrivals[way.place() as usize] = way.arrival();
            (way.place(), cost)
        }));
        for (index, bit) in set_bits(repeated).enumerate() {
            (self.found.costs[index], self.found.ways[index]) =
                (entries[bit].cost, entries[bit].way);
        }
        for entry in (0..repeated.count_ones() as usize).map(|index| self.found.entry(index)) {
            self.queue.push_ordered(aim.key(entry), entry)?;
        }
        Ok(true)
    }

    #[inline(never)]
    fn queue_found<A: Aim>(&mut self, count: usize, aim: &A, control: &Control) -> Result<()> {
        let found = &*self.found;
        let keys = aim.keys(found, count, &mut self.keys, control);
        if A::CLEARS_AFTER {
            for patch in found.ways[..count].iter().map(|way| way.place() as usize / PATCH) {
                if !self.is_touched[patch] {
                    self.is_touched[patch] = true;
                    memory::push(&mut self.touched, patch as u32)?;
                }
            }
        }
        if let Some(goal) = aim.goal()
            && let best = self.labels[goal as usize]
            && best != Label::UNREACHED
            && let Some(last) = (0..count)
                .map(|index| found.entry(index))
                .find(|it| it.way.place() == goal && Label::new(it.cost) == best)
        {
            (self.max_key, self.arrivals[goal as usize]) =
                (aim.max_key(best.cost()), last.way.arrival());
        }
        let max_key = self.max_key;
        let keyed = keys.iter().enumerate().filter(|(_, key)| **key <= max_key);
        self.queue.extend(keyed.map(|(index, &key)| (key, found.entry(index))))
    }
}
