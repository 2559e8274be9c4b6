//! The rising water: the order in which cells flood.
//!
//! The seeds come first, and then the buckets from the lowest up. At each level the cells that have
//! been waiting flood first, and then the [`Front`] of those that they have brought under water.

use super::buckets::Buckets;
use super::canvas::Canvas;
use super::front::{Claim, Front, LOOKAHEAD, Queues};
use crate::grid::keys::{Key, with_key_type};
use crate::grid::samples::Encoding;
use crate::support::bits::set_bits;
use crate::support::{memory, radix};
use crate::{Control, Mask, Result, Samples};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Cells between two reports of progress.
const CELLS_PER_STEP: usize = 1 << 18;

/// Spreads the canvas's seeds over the `open` cells, and returns the labels.
pub(super) fn flood(
    heights: &Samples,
    open: &Mask,
    mut canvas: Canvas,
    control: &Control,
) -> Result<Vec<i32>> {
    if canvas.seeds.is_empty() {
        return Ok(canvas.into_labels());
    }
    let keys = Keys { bytes: heights.raw(), encoding: heights.encoding() };
    let cells = open.count();
    let buckets = Buckets::new(&sample(open, cells, Buckets::sample_len(cells), keys));
    let (queues, is_level) = with_key_type!(heights, K => open_cells::<K>(heights, open, &buckets, &mut canvas, control)?);
    let total = cells + canvas.seeds.len();
    let water = Water { keys, canvas: &mut canvas, flooded: 0, total, control };
    match water.canvas.steps.len() {
        4 => water.rise::<4>(queues, &is_level),
        6 => water.rise::<6>(queues, &is_level),
        8 => water.rise::<8>(queues, &is_level),
        18 => water.rise::<18>(queues, &is_level),
        _ => water.rise::<26>(queues, &is_level),
    }?;
    Ok(canvas.into_labels())
}

/// The heights, as keys of any width.
#[derive(Clone, Copy)]
struct Keys<'a> {
    bytes: &'a [u8],
    encoding: Encoding,
}

impl Keys<'_> {
    #[inline(always)]
    fn prefetch(self, index: usize) {
        memory::prefetch(
            self.bytes.as_ptr().wrapping_add(index * (self.encoding.bits as usize / 8)),
        );
    }

    #[inline(always)]
    fn at(self, index: usize) -> u64 {
        fn read<K: Key>(Keys { bytes, encoding }: Keys, index: usize) -> u64 {
            let bytes = &bytes[index * size_of::<K>()..][..size_of::<K>()];
            K::of(encoding, bytemuck::pod_read_unaligned(bytes)).into()
        }
        match self.encoding.bits {
            8 => read::<u8>(self, index),
            16 => read::<u16>(self, index),
            32 => read::<u32>(self, index),
            _ => read::<u64>(self, index),
        }
    }
}

/// The keys of about `len` of the `cells` of `open`, evenly spread.
fn sample(open: &Mask, cells: usize, len: usize, keys: Keys) -> Vec<u64> {
    // An odd gap is less likely to fall in step with the rows.
    let (gap, mut skip, mut sample) = ((cells / len) | 1, 0, Vec::new());
    for row in 0..open.rows() {
        for (index, &word) in open.row(row).iter().enumerate() {
            let count = word.count_ones() as usize;
            while skip < count {
                let bit = set_bits(word).nth(skip).expect("the word has more bits than that");
                sample.push(keys.at(row * open.cols() + index * 64 + bit));
                skip += gap;
            }
            skip -= count;
        }
    }
    sample
}

/// Writes each open cell's bucket on the canvas, and makes queues with room for them all. Also says
/// which buckets hold only one key, as all do for bytes, and so need no sorting.
fn open_cells<K: Key>(
    heights: &Samples,
    open: &Mask,
    buckets: &Buckets,
    canvas: &mut Canvas,
    control: &Control,
) -> Result<(Queues, Vec<bool>)> {
    // For each bucket: its size, the bits that are set in any key, and those that are clear in any.
    let mut tallies = memory::filled(buckets.count(), (0u32, 0u64, 0u64))?;
    let mut keys = memory::zeroed::<K>(open.cols())?;
    for (row, raw) in heights.raw().chunks_exact(open.cols()).enumerate() {
        if row % CELLS_PER_STEP.div_ceil(raw.len()) == 0 {
            control.step("ranking heights", row, open.rows())?;
        }
        K::convert(heights.encoding(), raw, &mut keys);
        let start = canvas.row_start(row);
        let (cells, tallies) = (&mut canvas.cells[start..][..keys.len()], &mut tallies[..]);
        for (index, &word) in open.row(row).iter().enumerate() {
            for col in set_bits(word).map(|bit| index * 64 + bit) {
                let key = keys[col].into();
                let bucket = buckets.of(key);
                cells[col] = !bucket as i32;
                let (size, ones, zeros) = &mut tallies[bucket as usize];
                (*size, *ones, *zeros) = (*size + 1, *ones | key, *zeros | !key);
            }
        }
    }
    let (sizes, is_level) =
        tallies.into_iter().map(|(size, ones, zeros)| (size, ones & zeros == 0)).unzip();
    Ok((Queues::new(sizes)?, is_level))
}

/// The cells that were claimed after their bucket was sorted, by key, order of claim and place.
type Latecomers = BinaryHeap<Reverse<(u64, u32, u32)>>;

struct Water<'a> {
    keys: Keys<'a>,
    canvas: &'a mut Canvas,
    flooded: usize,
    total: usize,
    control: &'a Control,
}

impl Water<'_> {
    fn rise<const STEPS: usize>(mut self, queues: Queues, is_level: &[bool]) -> Result<()> {
        let mut front = Front::<STEPS>::new(self.canvas, queues)?;
        let (mut waiting, mut sorted) = (std::mem::take(&mut self.canvas.seeds), Vec::new());
        self.flood_level(&mut front, &waiting)?;
        for (bucket, &is_level) in (0..).zip(is_level) {
            front.deal();
            front.dry_from = bucket + 1;
            let places = front.queues.of(bucket);
            if is_level {
                waiting.clear();
                memory::reserve(&mut waiting, places.len())?;
                waiting.extend_from_slice(places);
                self.flood_level(&mut front, &waiting)?;
            } else if !places.is_empty() {
                sorted.clear();
                memory::reserve(&mut sorted, places.len())?;
                // The indices stand in for the keys until all of those have been asked for.
                sorted.extend(places.iter().map(|&place| (self.canvas.index(place) as u64, place)));
                sorted.iter().for_each(|&(index, _)| self.keys.prefetch(index as usize));
                sorted.iter_mut().for_each(|(key, _)| *key = self.keys.at(*key as usize));
                for &place in places.iter().take(4 * LOOKAHEAD) {
                    front.prefetch(&self.canvas.cells, place);
                }
                radix::sort_by_key(&mut sorted, |&(key, _)| key, self.control)?;
                self.flood_sorted(&mut front, bucket, &sorted)?;
            }
        }
        Ok(())
    }

    /// Floods cells of one level, and all that they bring under water.
    #[inline(never)]
    fn flood_level<const STEPS: usize>(
        &mut self,
        front: &mut Front<STEPS>,
        waiting: &[u32],
    ) -> Result<()> {
        for (next, &place) in waiting.iter().enumerate() {
            self.flood(front, place, waiting.get(next + LOOKAHEAD).copied())?;
        }
        while let Some(claim) = front.pop() {
            self.flood(front, claim.place, front.upcoming())?;
        }
        Ok(())
    }

    /// Floods a bucket one level after another.
    #[inline(never)]
    fn flood_sorted<const STEPS: usize>(
        &mut self,
        front: &mut Front<STEPS>,
        present: u32,
        sorted: &[(u64, u32)],
    ) -> Result<()> {
        let (mut late, mut late_count) = (Latecomers::new(), 0);
        let mut rest = sorted;
        loop {
            let level = match (rest.first(), late.peek()) {
                (Some(&(key, _)), Some(&Reverse((late_key, ..)))) => key.min(late_key),
                (Some(&(key, _)), None) | (None, Some(&Reverse((key, ..)))) => key,
                (None, None) => return Ok(()),
            };
            while let Some(&(_, place)) = rest.first().filter(|first| first.0 == level) {
                rest = &rest[1..];
                self.flood(front, place, rest.get(LOOKAHEAD).map(|later| later.1))?;
            }
            while let Some(&Reverse((.., place))) = late.peek().filter(|first| first.0.0 == level) {
                late.pop();
                self.flood(front, place, None)?;
            }
            while let Some(Claim { place, bucket }) = front.pop() {
                match (bucket == present).then(|| self.key(place)) {
                    Some(key) if key > level => {
                        late.push(Reverse((key, late_count, place)));
                        late_count += 1;
                    }
                    _ => self.flood(front, place, front.upcoming())?,
                }
            }
        }
    }

    #[inline(always)]
    fn flood<const STEPS: usize>(
        &mut self,
        front: &mut Front<STEPS>,
        place: u32,
        upcoming: Option<u32>,
    ) -> Result<()> {
        upcoming.inspect(|&place| front.prefetch(&self.canvas.cells, place));
        self.flooded += 1;
        if self.flooded.is_multiple_of(CELLS_PER_STEP) {
            self.control.step("flooding", self.flooded, self.total)?;
        }
        front.flood(&mut self.canvas.cells, place)
    }

    #[inline(always)]
    fn key(&self, place: u32) -> u64 {
        self.keys.at(self.canvas.index(place))
    }
}
