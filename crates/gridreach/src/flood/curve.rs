//! The distinct heights of a terrain, with the regions and dry cells at each.

use super::Flood;
use super::keys::Key;
use crate::support::bits::set_bits;
use crate::support::simd::dispatch;
use crate::support::{memory, radix};
use crate::{Control, Result, Samples};

/// Cells between two reports of progress.
const CELLS_PER_STEP: usize = 1 << 22;

/// Counting beats sorting until the table has this many slots for each cell.
const MAX_SLOTS_PER_CELL: usize = 8;

/// One entry for each distinct height, ascending.
#[derive(Clone, Debug, PartialEq)]
pub struct FloodCurve {
    levels: Samples<'static>,
    counts: Vec<u32>,
    dry: Vec<u32>,
}

impl FloodCurve {
    /// The heights, in the type of the grid.
    pub fn levels(&self) -> &Samples<'static> {
        &self.levels
    }

    /// The number of dry regions with the water at each level.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// The number of dry cells with the water at each level.
    pub fn dry(&self) -> &[u32] {
        &self.dry
    }

    /// The levels, counts and dry cells, without a copy.
    pub fn into_parts(self) -> (Samples<'static>, Vec<u32>, Vec<u32>) {
        (self.levels, self.counts, self.dry)
    }
}

pub(super) fn curve<K: Key>(flood: &Flood, control: &Control) -> Result<FloodCurve> {
    let cells = flood.present.count();
    let can_count = size_of::<K>() <= 2 && 1 << (8 * size_of::<K>()) <= cells * MAX_SLOTS_PER_CELL;
    let (mut levels, dry) =
        if can_count { count::<K>(flood, cells, control)? } else { sort(flood, cells, control)? };

    let (steps, encoding) = (&flood.steps, flood.heights.samples().encoding());
    let mut counts = memory::with_capacity(levels.len())?;
    let mut count = steps.without_water;
    for (&key, &next_count) in steps.keys.iter().zip(&steps.counts) {
        let rest = &levels[counts.len()..];
        let unchanged = rest.iter().position(|&level| level.into() >= key).unwrap_or(rest.len());
        counts.resize(counts.len() + unchanged, std::mem::replace(&mut count, next_count));
    }
    counts.resize(levels.len(), count);
    dispatch!(control, _ => K::restore(encoding, &mut levels));
    Ok(FloodCurve { levels: encoding.samples_of_raw(levels), counts, dry })
}

/// The distinct keys and the cells above each, from a histogram.
fn count<K: Key>(flood: &Flood, mut cells: usize, control: &Control) -> Result<(Vec<K>, Vec<u32>)> {
    let mut histogram = memory::zeroed::<u32>(1 << (8 * size_of::<K>()).min(16))?;
    for_each_row_of_keys(flood, control, &mut |keys: &[K]| {
        keys.iter().for_each(|&key| histogram[key.into() as usize] += 1);
    })?;
    let used = histogram.into_iter().zip(0..).filter(|&(count, _)| count > 0);
    Ok(used
        .map(|(count, key)| {
            cells -= count as usize;
            (K::truncate(key), cells as u32)
        })
        .unzip())
}

/// The distinct keys and the cells above each, by sorting.
fn sort<K: Key>(flood: &Flood, cells: usize, control: &Control) -> Result<(Vec<K>, Vec<u32>)> {
    let mut keys = memory::with_capacity(cells)?;
    for_each_row_of_keys(flood, control, &mut |row: &[K]| keys.extend_from_slice(row))?;
    radix::sort_by_key(&mut keys, |&key| key.into(), control)?;
    let changes = || keys.iter().zip(keys.get(1..).unwrap_or_default()).filter(|(a, b)| a != b);
    let distinct = dispatch!(control, _ => changes().count()) + cells.min(1);
    let mut dry = memory::zeroed(distinct)?;
    let (mut level, mut previous) = (0, keys.first().copied().unwrap_or(K::zeroed()));
    for index in 0..cells {
        let key = keys[index];
        level += usize::from(key != std::mem::replace(&mut previous, key));
        keys[level] = key;
        dry[level] = (cells - 1 - index) as u32;
    }
    keys.truncate(distinct);
    keys.shrink_to_fit();
    Ok((keys, dry))
}

/// Calls `visit` with the keys of each row's present cells.
fn for_each_row_of_keys<K: Key>(
    flood: &Flood,
    control: &Control,
    visit: &mut dyn FnMut(&[K]),
) -> Result<()> {
    let (samples, cols) = (flood.heights.samples(), flood.heights.cols().max(1));
    let mut keys = memory::zeroed(cols.min(samples.len()))?;
    for (row, raw) in samples.raw().chunks_exact(cols).enumerate() {
        if row % CELLS_PER_STEP.div_ceil(cols) == 0 {
            control.step("listing levels", row, flood.heights.rows())?;
        }
        dispatch!(control, _ => K::convert(samples.encoding(), raw, &mut keys));
        let mut kept = 0;
        for (index, &word) in flood.present.row(row).iter().enumerate() {
            if kept == index * 64 && word & word.wrapping_add(1) == 0 {
                kept += word.trailing_ones() as usize;
                continue;
            }
            for bit in set_bits(word) {
                keys[kept] = keys[index * 64 + bit];
                kept += 1;
            }
        }
        visit(&keys[..kept]);
    }
    Ok(())
}
