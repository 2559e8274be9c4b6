//! The distinct heights of some cells, and how many cells lie above each.
//!
//! Narrow integers are counted in a histogram. Wider types often hold few distinct heights too, such
//! as whole metres saved as floats, so they are first counted in a hash table, and sorted only if
//! that fills up.

use crate::grid::keys::Key;
use crate::support::bits::set_bits;
use crate::support::simd::dispatch;
use crate::support::{memory, radix};
use crate::{Control, Mask, Result, Samples};

/// Cells between two reports of progress.
const CELLS_PER_STEP: usize = 1 << 22;

/// A histogram is used unless it has more than this many slots for each cell. Beyond that, clearing
/// and reading it takes longer than sorting.
const MAX_SLOTS_PER_CELL: usize = 8;

/// A larger hash table would leave the cache, and be no quicker than sorting.
const MAX_HASHED_SLOTS: usize = 1 << 17;

/// The hash table gives up after trying so many slots for one height, which bounds its time.
const MAX_PROBES: usize = 64;

/// The heights of some cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cells<'a> {
    pub heights: &'a Samples<'a>,
    pub present: &'a Mask,
}

/// The distinct keys in ascending order, and the number of cells above each.
pub(super) type Tally<K> = (Vec<K>, Vec<u32>);

pub(super) fn tally<K: Key>(ground: Cells, control: &Control) -> Result<Tally<K>> {
    let cells = ground.present.count();
    let counted = if size_of::<K>() > 2 {
        count_in_hash_table(ground, cells, control)?
    } else if 1 << (8 * size_of::<K>()) <= cells * MAX_SLOTS_PER_CELL {
        Some(count_in_histogram(ground, control)?)
    } else {
        None
    };
    let Some(counts) = counted else { return sort(ground, cells, control) };
    let mut above = cells as u32;
    let level = |(key, count): (K, u32)| {
        above -= count;
        (key, above)
    };
    Ok(counts.into_iter().map(level).unzip())
}

/// The cells at each distinct key, in ascending order.
fn count_in_histogram<K: Key>(ground: Cells, control: &Control) -> Result<Vec<(K, u32)>> {
    let mut histogram = memory::zeroed::<u32>(1 << (8 * size_of::<K>()).min(16))?;
    for_each_row_of_keys(ground, control, &mut |keys: &[K]| {
        let histogram = &mut histogram[..1 << (8 * size_of::<K>()).min(16)];
        add_keys(keys, |key, count| histogram[key.into() as usize] += count);
        true
    })?;
    let used = (0..).zip(histogram).filter(|&(_, count)| count > 0);
    Ok(used.map(|(key, count)| (K::truncate(key), count)).collect())
}

/// As [`count_in_histogram`]; `None` if the keys repeat too seldom for that to pay.
fn count_in_hash_table<K: Key>(
    ground: Cells,
    cells: usize,
    control: &Control,
) -> Result<Option<Vec<(K, u32)>>> {
    let slots = (cells / 2).clamp(2, MAX_HASHED_SLOTS).next_power_of_two();
    let (mut table, mut distinct, mut seen) = (memory::zeroed::<(K, u32)>(slots)?, 0, 0);
    let is_whole = for_each_row_of_keys(ground, control, &mut |keys: &[K]| {
        let (table, mut fits) = (&mut table[..slots], true);
        add_keys(keys, |key, count| {
            // Fibonacci hashing: the high bits of this product depend on all bits of the key.
            let hash = key.into().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - slots.ilog2());
            for slot in hash as usize..hash as usize + MAX_PROBES {
                let (held, total) = &mut table[slot & (slots - 1)];
                if (*held == key) | (*total == 0) {
                    distinct += usize::from(*total == 0);
                    return (*held, *total) = (key, *total + count);
                }
            }
            fits = false;
        });
        seen += keys.len();
        // Even keys that repeat a lot are all new at first.
        fits && distinct <= (slots / 16 + seen / 2).min(slots / 2)
    })?;
    if !is_whole {
        return Ok(None);
    }
    table.retain(|&(_, count)| count > 0);
    radix::sort_by_key(&mut table, |&(key, _)| key.into(), control)?;
    Ok(Some(table))
}

/// Calls `add` with each key and a count, which is more than 1 only on flat ground such as the sea.
#[inline(always)]
fn add_keys<K: Key>(keys: &[K], mut add: impl FnMut(K, u32)) {
    let (chunks, rest) = keys.as_chunks::<32>();
    for chunk in chunks {
        if chunk.iter().fold(true, |is_flat, &key| is_flat & (key == chunk[0])) {
            add(chunk[0], 32);
        } else {
            chunk.iter().for_each(|&key| add(key, 1));
        }
    }
    rest.iter().for_each(|&key| add(key, 1));
}

fn sort<K: Key>(ground: Cells, cells: usize, control: &Control) -> Result<Tally<K>> {
    let mut keys = memory::with_capacity(cells)?;
    for_each_row_of_keys(ground, control, &mut |row: &[K]| {
        keys.extend_from_slice(row);
        true
    })?;
    radix::sort_by_key(&mut keys, |&key| key.into(), control)?;
    let Some(&highest) = keys.last() else { return Ok(Tally::default()) };

    // A bit for the last of each stretch of equal keys.
    let mut lasts = memory::zeroed::<u64>(cells.div_ceil(64))?;
    dispatch!(control, simd => for (first, word) in (0..).step_by(64).zip(&mut lasts) {
        *word = match (keys[first..].first_chunk(), keys[first + 1..].first_chunk()) {
            (Some(own), Some(next)) => !K::at_least(simd, own, next),
            _ => (keys[first..].iter().rev()).fold((0, !highest), |(bits, next), &key| {
                (bits << 1 | u64::from(key != next), key)
            }).0,
        };
    });
    let distinct = lasts.iter().map(|word| word.count_ones() as usize).sum();
    let (mut above, mut level) = (memory::zeroed(distinct)?, 0);
    for (first, word) in (0..).step_by(64).zip(lasts) {
        for index in set_bits(word).map(|bit| first + bit) {
            (keys[level], above[level]) = (keys[index], (cells - 1 - index) as u32);
            level += 1;
        }
    }
    keys.truncate(distinct);
    keys.shrink_to_fit();
    Ok((keys, above))
}

/// Calls `visit` with the keys of each row's present cells, for as long as it returns true. Returns
/// whether it did so to the end.
fn for_each_row_of_keys<K: Key>(
    ground: Cells,
    control: &Control,
    visit: &mut dyn FnMut(&[K]) -> bool,
) -> Result<bool> {
    let (samples, cols) = (ground.heights, ground.present.cols().max(1));
    let mut keys = memory::zeroed(cols.min(samples.len()))?;
    for (row, raw) in samples.raw().chunks_exact(cols).enumerate() {
        if row % CELLS_PER_STEP.div_ceil(cols) == 0 {
            control.step("listing levels", row, ground.present.rows())?;
        }
        dispatch!(control, _ => K::convert(samples.encoding(), raw, &mut keys));
        let mut kept = 0;
        for (index, &word) in ground.present.row(row).iter().enumerate() {
            if kept == index * 64 && word & word.wrapping_add(1) == 0 {
                kept += word.trailing_ones() as usize;
                continue;
            }
            for bit in set_bits(word) {
                keys[kept] = keys[index * 64 + bit];
                kept += 1;
            }
        }
        if !visit(&keys[..kept]) {
            return Ok(false);
        }
    }
    Ok(true)
}
