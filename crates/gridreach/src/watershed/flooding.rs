//! The rising water. A flooded cell *claims* its open neighbours, which take its label at once. Each
//! of them floods in turn: straight away if it is under water, or else when the water comes to it.
//!
//! Cells flood in batches. All claims of a batch are made without a branch, and only then sent to
//! their queues, so that the cache misses of a large image overlap.

use super::buckets::Buckets;
use super::canvas::Canvas;
use crate::grid::keys::{Key, with_key_type};
use crate::grid::samples::Encoding;
use crate::support::bits::set_bits;
use crate::support::{memory, radix};
use crate::{Control, Mask, Result, Samples};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

/// The most cells that flood together. Their claims stay in the first cache.
const BATCH: usize = 256;

/// How many cells ahead the neighbours are asked for.
const LOOKAHEAD: usize = 12;

/// Cells between two reports of progress.
const CELLS_PER_STEP: usize = 1 << 18;

/// Spreads the canvas's seeds over the `open` cells, and returns the labels.
pub(super) fn flood(
    heights: &Samples,
    open: &Mask,
    mut canvas: Canvas,
    control: &Control,
) -> Result<Vec<i32>> {
    if !canvas.seeds.is_empty() {
        with_key_type!(heights, K => Flooding::<K>::new(heights, open, &mut canvas, control)?.run()?);
    }
    Ok(canvas.into_labels())
}

/// Which claimed cells are under water.
#[derive(Clone, Copy)]
enum Level<K> {
    /// Those of the buckets below this one.
    Below(u32),
    /// Those of lower buckets, and those of this bucket up to this key.
    Within(u32, K),
}

struct Flooding<'a, K> {
    heights: &'a [K],
    encoding: Encoding,
    canvas: &'a mut Canvas,
    buckets: Buckets,
    /// The claimed cells that wait for the water. Each bucket has a stretch with room for all its cells.
    waiting: Vec<u32>,
    /// Where each bucket's stretch starts, and how far it is filled.
    starts: Vec<u32>,
    ends: Vec<u32>,
    /// The cells that were claimed after their bucket was sorted, by key, order of claim and place.
    late: BinaryHeap<Reverse<(K, u32, u32)>>,
    late_count: u32,
    /// The cells that flood at the present level, in order.
    front: Vec<u32>,
    /// The place and the bucket of each claim of a batch.
    claims: Vec<(u32, u32)>,
    flooded: usize,
    next_report: usize,
    control: &'a Control,
}

impl<'a, K: Key> Flooding<'a, K> {
    /// Writes each open cell's bucket on the canvas, and makes room in the queues.
    fn new(
        heights: &'a Samples,
        open: &Mask,
        canvas: &'a mut Canvas,
        control: &'a Control,
    ) -> Result<Self> {
        let (encoding, heights, cols) = (heights.encoding(), heights.raw::<K>(), open.cols());
        let key = |index: usize| K::of(encoding, heights[index]).into();
        let cells = open.count();
        let buckets = Buckets::new(&sample(open, cells, Buckets::sample_len(cells), key));
        let mut starts = memory::zeroed::<u32>(buckets.count())?;
        for (row, heights) in heights.chunks_exact(cols).enumerate() {
            control.check()?;
            let start = canvas.row_start(row);
            let places = &mut canvas.cells[start..][..cols];
            for (index, &word) in open.row(row).iter().enumerate() {
                for col in set_bits(word).map(|bit| index * 64 + bit) {
                    let bucket = buckets.of(K::of(encoding, heights[col]).into());
                    places[col] = !bucket as i32;
                    starts[bucket as usize] += 1;
                }
            }
        }
        starts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        Ok(Self {
            heights,
            encoding,
            buckets,
            waiting: memory::zeroed(cells)?,
            ends: starts.clone(),
            starts,
            late: BinaryHeap::new(),
            late_count: 0,
            front: std::mem::take(&mut canvas.seeds),
            claims: vec![(0, 0); BATCH * canvas.steps.len()],
            canvas,
            flooded: 0,
            next_report: 0,
            control,
        })
    }

    fn run(mut self) -> Result<()> {
        self.flood_front(Level::Below(0))?;
        let mut sorted = Vec::new();
        for bucket in 0..self.buckets.count() as u32 {
            let stretch =
                self.starts[bucket as usize] as usize..self.ends[bucket as usize] as usize;
            let places = &self.waiting[stretch];
            if self.buckets.is_level(bucket) {
                memory::reserve(&mut self.front, places.len())?;
                self.front.extend_from_slice(places);
                self.flood_front(Level::Below(bucket + 1))?;
            } else if !places.is_empty() {
                sorted.clear();
                memory::reserve(&mut sorted, places.len())?;
                sorted.extend(places.iter().map(|&place| (self.key(place), place)));
                radix::sort_by_key(&mut sorted, |&(key, _)| key.into(), self.control)?;
                self.flood_sorted(bucket, &sorted)?;
            }
        }
        Ok(())
    }

    /// Floods a bucket one level after another.
    fn flood_sorted(&mut self, bucket: u32, sorted: &[(K, u32)]) -> Result<()> {
        sorted.iter().take(LOOKAHEAD).for_each(|&(_, place)| self.prefetch_round(place));
        let mut next = 0;
        loop {
            let level = match (sorted.get(next), self.late.peek()) {
                (Some(&(key, _)), Some(&Reverse((late, ..)))) => key.min(late),
                (Some(&(key, _)), None) | (None, Some(&Reverse((key, ..)))) => key,
                (None, None) => return Ok(()),
            };
            while let Some(&(_, place)) = sorted.get(next).filter(|&&(key, _)| key == level) {
                memory::push(&mut self.front, place)?;
                sorted.get(next + LOOKAHEAD).inspect(|&&(_, place)| self.prefetch_round(place));
                next += 1;
            }
            while let Some(&Reverse((_, _, place))) =
                self.late.peek().filter(|late| late.0.0 == level)
            {
                memory::push(&mut self.front, place)?;
                self.late.pop();
            }
            self.flood_front(Level::Within(bucket, level))?;
        }
    }

    /// Floods the front, and all that joins it, until it is empty.
    #[inline(always)]
    fn flood_front(&mut self, level: Level<K>) -> Result<()> {
        let mut next = 0;
        while next < self.front.len() {
            let end = self.front.len().min(next + BATCH);
            let claims = self.claim(next, end);
            self.send_claims(claims, level)?;
            self.flooded += end - next;
            next = end;
            if self.flooded >= self.next_report {
                self.next_report += CELLS_PER_STEP;
                let total = self.waiting.len();
                self.control.step("flooding", self.flooded.min(total), total)?;
                // A wide plateau would otherwise keep all its cells in the front.
                if next > self.front.len() / 2 {
                    self.front.drain(..std::mem::take(&mut next));
                }
            }
        }
        self.front.clear();
        Ok(())
    }

    /// Lets the cells from `start` to `end` of the front claim their neighbours, and counts the claims.
    #[inline(always)]
    fn claim(&mut self, start: usize, end: usize) -> usize {
        let mut count = 0;
        for next in start..end {
            self.front.get(next + LOOKAHEAD).inspect(|&&place| self.prefetch_round(place));
            let (place, cells) = (self.front[next], &mut self.canvas.cells[..]);
            let (label, claims) = (cells[place as usize], &mut self.claims[..]);
            for &step in &self.canvas.steps {
                let beside = place.wrapping_add(step);
                let cell = &mut cells[beside as usize];
                claims[count] = (beside, !*cell as u32);
                count += usize::from(*cell < 0);
                *cell = select_unpredictable(*cell < 0, label, *cell);
            }
        }
        count
    }

    /// Sends each of the first `count` claims to the front, or to where it waits.
    #[inline(always)]
    fn send_claims(&mut self, count: usize, level: Level<K>) -> Result<()> {
        memory::reserve(&mut self.front, count)?;
        for &(place, bucket) in &self.claims[..count] {
            match level {
                Level::Within(present, level) if bucket == present => match self.key(place) {
                    key if key <= level => self.front.push(place),
                    key => {
                        self.late.push(Reverse((key, self.late_count, place)));
                        self.late_count += 1;
                    }
                },
                Level::Below(dry) | Level::Within(dry, _) if bucket < dry => self.front.push(place),
                _ => {
                    let end = &mut self.ends[bucket as usize];
                    self.waiting[*end as usize] = place;
                    *end += 1;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn key(&self, place: u32) -> K {
        K::of(self.encoding, self.heights[self.canvas.index(place)])
    }

    #[inline(always)]
    fn prefetch_round(&self, place: u32) {
        for &step in &self.canvas.row_steps {
            memory::prefetch(
                self.canvas.cells.as_ptr().wrapping_add(place.wrapping_add(step) as usize),
            );
        }
    }
}

/// The keys of about `len` of the `cells` of `open`, evenly spread.
fn sample(open: &Mask, cells: usize, len: usize, key: impl Fn(usize) -> u64) -> Vec<u64> {
    // An odd gap is less likely to fall in step with the rows.
    let (gap, mut skip, mut keys) = ((cells / len) | 1, 0, Vec::new());
    for row in 0..open.rows() {
        for (index, &word) in open.row(row).iter().enumerate() {
            let count = word.count_ones() as usize;
            while skip < count {
                let bit = set_bits(word).nth(skip).expect("the word has more bits than that");
                keys.push(key(row * open.cols() + index * 64 + bit));
                skip += gap;
            }
            skip -= count;
        }
    }
    keys
}
