//! The distinct heights of a terrain, with the regions and dry cells at each.

use super::merge::Steps;
use crate::grid::keys::Key;
use crate::support::bits::set_bits;
use crate::support::simd::dispatch;
use crate::support::{memory, radix};
use crate::{Control, Mask, Result, Samples};

/// Cells between two reports of progress.
const CELLS_PER_STEP: usize = 1 << 22;

/// Heights are counted in a table unless it has more than this many slots for each cell. Beyond
/// that, clearing and reading the table takes longer than sorting.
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

/// The heights of some cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cells<'a> {
    pub heights: &'a Samples<'a>,
    pub present: &'a Mask,
}

/// The curve at the heights of `ground`. Its cells get wet at those heights, or else at their
/// `flood_levels`, which leave out the cells that never do.
pub(super) fn curve<K: Key>(
    ground: Cells,
    flood_levels: Option<Cells>,
    steps: &Steps,
    control: &Control,
) -> Result<FloodCurve> {
    let (mut levels, mut dry) = tally::<K>(ground, control)?;
    if let Some(flood_levels) = flood_levels {
        let (cells, (keys, above)) = (ground.present.count(), tally::<K>(flood_levels, control)?);
        let never_wet = (cells - flood_levels.present.count()) as u32;
        let changes =
            keys.into_iter().zip(above).map(|(key, above)| (key.into(), above + never_wet));
        dry = at_levels(&levels, cells as u32, changes)?;
    }
    let changes = steps.keys.iter().copied().zip(steps.counts.iter().copied());
    let counts = at_levels(&levels, steps.without_water, changes)?;
    let encoding = ground.heights.encoding();
    dispatch!(control, _ => K::restore(encoding, &mut levels));
    Ok(FloodCurve { levels: encoding.samples_of_raw(levels), counts, dry })
}

/// The values at `levels` of a step function that starts at `value`, and `changes` at rising keys.
fn at_levels<K: Key>(
    levels: &[K],
    mut value: u32,
    changes: impl Iterator<Item = (u64, u32)>,
) -> Result<Vec<u32>> {
    let mut values = memory::with_capacity(levels.len())?;
    for (key, next) in changes {
        let rest = &levels[values.len()..];
        let unchanged = rest.iter().position(|&level| level.into() >= key).unwrap_or(rest.len());
        values.resize(values.len() + unchanged, std::mem::replace(&mut value, next));
    }
    values.resize(levels.len(), value);
    Ok(values)
}

/// The distinct keys and the cells above each.
fn tally<K: Key>(ground: Cells, control: &Control) -> Result<(Vec<K>, Vec<u32>)> {
    let cells = ground.present.count();
    let can_count = size_of::<K>() <= 2 && 1 << (8 * size_of::<K>()) <= cells * MAX_SLOTS_PER_CELL;
    if can_count { count(ground, cells, control) } else { sort(ground, cells, control) }
}

/// The tally from a histogram.
fn count<K: Key>(ground: Cells, mut cells: usize, control: &Control) -> Result<(Vec<K>, Vec<u32>)> {
    let mut histogram = memory::zeroed::<u32>(1 << (8 * size_of::<K>()).min(16))?;
    for_each_row_of_keys(ground, control, &mut |keys: &[K]| {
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

/// The tally by sorting.
fn sort<K: Key>(ground: Cells, cells: usize, control: &Control) -> Result<(Vec<K>, Vec<u32>)> {
    let mut keys = memory::with_capacity(cells)?;
    for_each_row_of_keys(ground, control, &mut |row: &[K]| keys.extend_from_slice(row))?;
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
    ground: Cells,
    control: &Control,
    visit: &mut dyn FnMut(&[K]),
) -> Result<()> {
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
        visit(&keys[..kept]);
    }
    Ok(())
}
